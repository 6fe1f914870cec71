#!/usr/bin/env python3
"""Times Massicot beside bare Typst, and prints the table of docs/performance.md.

    cargo build --release
    benches/speed.py target/release/massicot PATH_TO_TYPST --fifth FOLDER [--only NAME...]

It needs a Unix, Pillow for `photos` and Node.js for `preview`.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from multiprocessing import Process
from pathlib import Path

import inputs
from harness import BENCHES, Bench, Cost

DATA = BENCHES.parent / "data"

# The work, what was measured, its target, and whether that is met.
Row = tuple[str, str, str, bool]


def ratio(work: str, ours: float, reference: float, target: float, details: str) -> Row:
    times = ours / reference
    return work, f"{times:.{1 if times >= 1 else 2}f} ×: {details}", f"{target:g} ×", times <= target


def time_ratio(work: str, ours: Cost, reference: Cost, target: float) -> Row:
    return ratio(work, ours.seconds, reference.seconds, target, f"{ours.time} to {reference.time}")


def memory_ratio(work: str, ours: Cost, reference: Cost, target: float) -> Row:
    return ratio(work, ours.megabytes, reference.megabytes, target, f"{ours.memory} to {reference.memory}")


def memory(work: str, ours: Cost, target: int) -> Row:
    return f"{work}: peak memory", f"{ours.memory}, in {ours.time}", f"{target:,} MB", ours.megabytes <= target


def totem_cards(bench: Bench, count: int, layout: str = "grid") -> Cost:
    bench.write(f"deck{count}.toml", inputs.totem_deck(count))
    return bench.ours(f"cards totem capacites --from deck{count}.toml --layout {layout} -o deck{count}.pdf", bench.clear)


def cards(bench: Bench) -> Iterator[Row]:
    ours = totem_cards(bench, 1_000)
    yield time_ratio("1,000 Totem cards, to bare Typst", ours, bench.baseline(bench.folder / "deck1000.toml"), 2)
    size = bench.megabytes("deck1000.pdf")
    yield "Their PDF", f"{size:.2f} MB", "3 MB", size <= 3


def sheet(bench: Bench) -> Iterator[Row]:
    shutil.copy(DATA / "aubaine/characters/selene.toml", bench.folder)
    plain = bench.baseline(bench.write("deck.toml", inputs.totem_deck(9)))
    yield time_ratio("One fillable sheet, to a bare page", bench.ours("sheet selene.toml -o sheet.pdf"), plain, 5)


def fifth(bench: Bench) -> Iterator[Row]:
    shutil.copytree(DATA / "fifth", bench.folder / "data/fifth")
    for file in bench.fifth.glob("5e-SRD-*.json"):
        shutil.copy(file, bench.folder / "data/fifth")
    spells = bench.ours("cards fifth spells --layout single -o spells.pdf", bench.clear)
    faces = page_count(bench.folder / "spells.pdf")
    ours, totem = spells.seconds / faces, totem_cards(bench, faces, "single").seconds / page_count(bench.folder / f"deck{faces}.pdf")
    details = f"{ours * 1000:.1f} ms to {totem * 1000:.1f} ms, over {faces} faces"
    yield ratio("A face of the SRD's spell deck, to one of Totem's", ours, totem, 2, details)
    wizard, size = bench.ours("sheet data/fifth/characters/ilsa.toml -o ilsa.pdf"), bench.megabytes("ilsa.pdf")
    is_met = wizard.seconds <= 1 and size <= 1.5
    yield "A wizard's fillable sheet, with the whole SRD", f"{wizard.time}, {size:.2f} MB", "1 s, 1.5 MB", is_met


def page_count(pdf: Path) -> int:
    return len(re.findall(rb"/Type ?/Page\b", pdf.read_bytes()))


def new_game(bench: Bench, key: str) -> str:
    """Makes a small game, and gives its folder."""
    bench.output(f"new game {key} --lang fr")
    return f"data/{key}"


def entries(bench: Bench) -> Iterator[Row]:
    game = new_game(bench, "long")
    bench.write(f"{game}/objets.toml", inputs.items(5_000))
    shutil.rmtree(bench.folder / game / "characters")
    yield memory("A book of 5,000 entries", bench.ours("book long -o book.pdf"), 1_000)


def photos(bench: Bench) -> Iterator[Row]:
    game, rng = new_game(bench, "album"), random.Random(1)
    sections = (f"## Vue {at}\n\n![Vue {at}]({at}.jpg)\n\n{inputs.sentence(rng, 100)}\n\n" for at in range(50))
    folder = bench.write(f"{game}/book/02-album.md", f"# Album\n\n{''.join(sections)}").parent
    # A child starts with its parent's peak memory, so this process must stay small.
    maker = Process(target=inputs.write_photos, args=([folder / f"{at}.jpg" for at in range(50)],))
    maker.start()
    maker.join()
    first = bench.ours("build album", bench.clear)
    yield memory("A book with 50 photos of 12 megapixels", first, 600)
    yield time_ratio("Its second `build`, to the first", bench.ours("build album"), first, 0.1)


def slot(bench: Bench) -> Iterator[Row]:
    costs = []
    for count in (1_000, 100):
        game = new_game(bench, f"bag{count}")
        bench.write(f"{game}/objets.toml", inputs.items(count))
        held = json.dumps([f"Objet {number}" for number in range(count)])
        hero = (bench.folder / game / "characters/alix.toml").read_text(encoding="utf-8")
        bench.write(f"{game}/characters/alix.toml", re.sub(r"(?m)^objets = .*", f"objets = {held}", hero))
        costs.append(bench.ours(f"sheet {game}/characters/alix.toml -o sheet.pdf"))
    yield time_ratio("A fillable sheet with 1,000 entries, to one with 100", *costs, 12)


def preview(bench: Bench) -> Iterator[Row]:
    command = ["node", str(BENCHES / "preview.mjs"), bench.massicot]
    for line in subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines():
        work, found, target, verdict = line.strip("| ").split(" | ")
        yield work, found, target, verdict == "yes"


def deck(bench: Bench) -> Iterator[Row]:
    small, large = totem_cards(bench, 1_000), totem_cards(bench, 10_000)
    yield time_ratio("10,000 cards, to 1,000", large, small, 12)
    yield memory_ratio("Their peak memory, to bare Typst's", large, bench.baseline(bench.folder / "deck10000.toml"), 0.5)


def in_proportion(work: str, tenth: Cost, whole: Cost) -> Iterator[Row]:
    yield time_ratio(work, whole, tenth, 10)
    yield memory_ratio("The same, in peak memory", whole, tenth, 10)


def party(bench: Bench) -> Iterator[Row]:
    costs = []
    for count in (20, 200):
        game = new_game(bench, f"party{count}")
        hero = (bench.folder / game / "characters/alix.toml").read_text(encoding="utf-8")
        for number in range(1, count):
            bench.write(f"{game}/characters/{number}.toml", hero.replace("Alix", f"Alix {number}"))
        costs.append(bench.ours(f"build party{count}", bench.clear))
    yield from in_proportion("`build` with 200 characters, to 20", *costs)


def book(bench: Bench) -> Iterator[Row]:
    costs = []
    for chapters in (7, 70):
        game = new_game(bench, f"book{chapters}")
        for number in range(chapters):
            bench.write(f"{game}/book/{number + 10}.md", inputs.chapter(number))
        costs.append(bench.ours(f"book book{chapters} -o book.pdf"))
    yield from in_proportion(f"A book of {page_count(bench.folder / 'book.pdf')} pages, to a tenth of its chapters", *costs)


def table(bench: Bench) -> Iterator[Row]:
    rng = random.Random(1)
    for look in ("plain", "classic"):
        costs = []
        for count in (2_000, 200):
            rows = (f"| {row} | {rng.choice(inputs.WORDS)} | {inputs.sentence(rng, 6)} |\n" for row in range(count))
            bench.write("table.md", f"# Table\n\n| Row | Name | Effect |\n|-|-|-|\n{''.join(rows)}")
            costs.append(bench.ours(f"book --from table.md --look {look} -o table.pdf"))
        yield time_ratio(f"A table of 2,000 rows, to 200, in the {look} look", *costs, 12)


def rebuild(bench: Bench) -> Iterator[Row]:
    shutil.copytree(DATA, bench.folder / "data")
    full, idle = bench.ours("build", bench.clear), bench.ours("build")
    documents = len(list((bench.folder / "output").rglob("*.pdf")))
    yield time_ratio(f"`build` with nothing changed, to one of the games' {documents} documents", idle, full, 0.1)
    symbols = bench.folder / "data/frudge/symboles.toml"
    symbols.write_text(symbols.read_text(encoding="utf-8").replace('description = "', 'description = "Oui. ', 1), "utf-8")
    remade = sorted(Path(path).name for path in bench.output("build").splitlines())
    is_met = remade == ["book.pdf", "gm-book.pdf", "symboles.pdf"]
    yield "`build` after one entry changed", ", ".join(remade), "Its deck and its books", is_met


PARTS = {part.__name__: part for part in (cards, sheet, fifth, entries, photos, slot, preview, deck, party, book, table, rebuild)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("massicot", type=os.path.abspath)
    parser.add_argument("typst", type=lambda name: os.path.abspath(shutil.which(name) or name))
    parser.add_argument("--fifth", type=Path, metavar="FOLDER", help="the folder of the 5e-database's JSON files")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, metavar="NAME", help=", ".join(PARTS))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder in which to leave the inputs, to profile them")
    arguments = parser.parse_args()
    if "fifth" in arguments.only and arguments.fifth is None:
        parser.error("give --fifth FOLDER, or leave `fifth` out with --only")
    print("| Work | Measured | At most | Met | `--only` |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only:
            folder = (arguments.keep or Path(scratch)).resolve() / name
            folder.mkdir(parents=True)
            for work, found, target, is_met in PARTS[name](Bench(arguments.massicot, arguments.typst, arguments.fifth, folder)):
                print(f"| {work} | {found} | {target} | {'yes' if is_met else '**no**'} | `{name}` |", flush=True)


if __name__ == "__main__":
    main()
