#!/usr/bin/env python3
"""Times Massicot beside bare Typst, in one run, and prints a Markdown table.

    cargo build --release
    benches/speed.py target/release/massicot PATH_TO_TYPST [--runs 3] [--only WORD]

Each figure is the best of the runs, from process start. It needs a Unix, for peak memory.
"""

import argparse
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
WORDS = (
    "la cible subit un éclat de givre et perd son prochain tour si elle reste dans la zone "
    "où vos alliés gagnent deux cartes"
).split()

Row = tuple[str, str, str, bool]


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass
class Bench:
    massicot: str
    typst: str
    runs: int
    folder: Path

    def measure(self, command: list[str], before: Callable[[], object] = lambda: None) -> Cost:
        costs = []
        for _ in range(self.runs):
            before()
            start = time.perf_counter()
            child = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                raise SystemExit(f"failed: {' '.join(command)}")
            costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1024))
        return min(costs, key=lambda cost: cost.seconds)

    def ours(self, line: str, before: Callable[[], object] = lambda: None) -> Cost:
        return self.measure([self.massicot, *line.split()], before)

    def output(self, line: str) -> str:
        command = [self.massicot, *line.split()]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def baseline(self, cards: int) -> Cost:
        deck = self.write(f"deck{cards}.toml", make_deck(cards))
        template = str(REPOSITORY / "benches/plain.typ")
        options = ["--ignore-system-fonts", "--root", "/", "--input", f"deck={deck}"]
        return self.measure([self.typst, "compile", *options, template, "plain.pdf"])

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def clear(self) -> None:
        shutil.rmtree(self.folder / "output", ignore_errors=True)


def make_deck(count: int) -> str:
    """A Totem catalog, no two entries alike."""
    rng = random.Random(1)
    return "".join(
        f"""[[capacites]]
nom = "Sortilège {number}"
couleur = "{rng.choice(["cœur", "carreau", "trèfle", "pique"])}"
caracteristique = "{rng.choice(["force", "agilite", "esprit", "social"])}"
cout = {rng.randint(4, 20)}
valeur = "Dégâts = {rng.randint(1, 6)}d6 + {rng.randint(1, 9)}"
description = "{" ".join(rng.choices(WORDS, k=25)).capitalize()}."

"""
        for number in range(count)
    )


def ratio(work: str, ours: float, reference: float, target: float, details: str) -> Row:
    return work, f"{target:g} ×", f"{ours / reference:.2f} × ({details})", ours <= target * reference


def cards(bench: Bench) -> Iterator[Row]:
    plain, deck = {}, {}
    for count in (1_000, 10_000):
        plain[count] = bench.baseline(count)
        deck[count] = bench.ours(f"cards totem capacites --from deck{count}.toml -o deck{count}.pdf", bench.clear)
    small, large = deck[1_000], deck[10_000]
    size = (bench.folder / "deck1000.pdf").stat().st_size / 1e6
    yield ratio("1,000 cards: time, to Typst's", small.seconds, plain[1_000].seconds, 2, f"{small}; {plain[1_000]}")
    yield "1,000 cards: size", "3 MB", f"{size:.2f} MB", size <= 3
    yield ratio("10,000 cards: time, to 1,000's", large.seconds, small.seconds, 12, str(large))
    yield ratio("10,000 cards: memory, to Typst's", large.megabytes, plain[10_000].megabytes, 0.5, str(plain[10_000]))


def sheet(bench: Bench) -> Iterator[Row]:
    shutil.copy(REPOSITORY / "data/aubaine/characters/selene.toml", bench.folder)
    plain, ours = bench.baseline(9), bench.ours("sheet selene.toml -o sheet.pdf")
    yield ratio("One fillable sheet: time, to one page of Typst's", ours.seconds, plain.seconds, 3, f"{ours}; {plain}")


def in_proportion(work: str, tenth: Cost, whole: Cost) -> Iterator[Row]:
    yield ratio(f"{work}: time, to a tenth's", whole.seconds, tenth.seconds, 10, f"{whole}; {tenth}")
    yield ratio(f"{work}: memory, to a tenth's", whole.megabytes, tenth.megabytes, 10, "as above")


def party(bench: Bench) -> Iterator[Row]:
    costs = []
    for count in (20, 200):
        game = f"party{count}"
        bench.output(f"new game {game} --lang fr")
        hero = (bench.folder / f"data/{game}/characters/alix.toml").read_text(encoding="utf-8")
        for number in range(1, count):
            bench.write(f"data/{game}/characters/{number}.toml", hero.replace("Alix", f"Alix {number}"))
        costs.append(bench.ours(f"build {game}", bench.clear))
    yield from in_proportion("`build` with 200 characters", *costs)


def book(bench: Bench) -> Iterator[Row]:
    rng, costs = random.Random(1), []
    for chapters in (7, 70):
        game = f"book{chapters}"
        bench.output(f"new game {game} --lang fr")
        for number in range(chapters):
            sections = (f"## Section {number}.{at}\n\n{' '.join(rng.choices(WORDS, k=200))}.\n\n" for at in range(20))
            bench.write(f"data/{game}/book/{number + 10}.md", f"# Chapitre {number}\n\n{''.join(sections)}")
        costs.append(bench.ours(f"book {game} -o book.pdf"))
    pages = (bench.folder / "book.pdf").read_bytes().count(b"/StructParents")
    yield from in_proportion(f"A book of {pages} pages", *costs)


def table(bench: Bench) -> Iterator[Row]:
    rng = random.Random(1)
    for look in ("plain", "classic"):
        costs = []
        for count in (200, 2_000):
            rows = (f"| {row} | {rng.choice(WORDS)} | {' '.join(rng.choices(WORDS, k=6))} |\n" for row in range(count))
            bench.write("table.md", f"# Table\n\n| Row | Name | Effect |\n|-|-|-|\n{''.join(rows)}")
            costs.append(bench.ours(f"book --from table.md --look {look} -o table.pdf"))
        short, long = costs
        yield ratio(f"A table of 2,000 rows, {look}: time, to 200's", long.seconds, short.seconds, 12, f"{long}; {short}")


def rebuild(bench: Bench) -> Iterator[Row]:
    shutil.copytree(REPOSITORY / "data", bench.folder / "data")
    full, idle = bench.ours("build", bench.clear), bench.ours("build")
    yield ratio("`build` with nothing changed: time, to a full one's", idle.seconds, full.seconds, 0.1, f"{idle}; {full}")
    documents = len(list((bench.folder / "output").rglob("*.pdf")))
    symbols = bench.folder / "data/frudge/symboles.toml"
    symbols.write_text(symbols.read_text(encoding="utf-8").replace('description = "', 'description = "Oui. ', 1), "utf-8")
    remade = sorted(Path(path).name for path in bench.output("build").splitlines())
    found = f"{', '.join(remade)}, of {documents} documents"
    yield "`build` after one entry changed", "its deck and its books", found, remade == ["book.pdf", "gm-book.pdf", "symboles.pdf"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("massicot", type=os.path.abspath)
    parser.add_argument("typst")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="")
    arguments = parser.parse_args()
    print("| Work | Target | Measured | Met |\n|---|---|---|---|")
    for part in (part for part in (cards, sheet, party, book, table, rebuild) if arguments.only in part.__name__):
        with tempfile.TemporaryDirectory() as folder:
            for work, target, found, is_met in part(Bench(arguments.massicot, arguments.typst, arguments.runs, Path(folder))):
                print(f"| {work} | {target} | {found} | {'yes' if is_met else '**no**'} |", flush=True)


if __name__ == "__main__":
    main()
