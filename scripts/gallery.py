#!/usr/bin/env python3
"""Redraws the README's pictures from real output.

    pip install pymupdf pillow
    scripts/gallery.py [PATH_TO_MASSICOT]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pymupdf
from PIL import Image

REPOSITORY = Path(__file__).resolve().parents[1]
WIDTH, GAP, TABLE = 1800, 18, (226, 222, 214)
WEBP_QUALITY = 80

SHEETS = {"aubaine": "gaubert", "cortex": "brannoc", "totem": "ysolde", "frudge": "max", "fifth": "ilsa"}
DECK_PAGES = {"aubaine": ("competences", 2), "cortex": ("loot", 3), "totem": ("capacites", 1), "frudge": ("dons", 1), "fifth": ("spells", 2)}
BOOK_PAGES = {"aubaine": 6, "cortex": 6, "totem": 9, "frudge": 12, "fifth": 4}

# A page is the command that prints its document, and its number from 1.
Page = tuple[str, int]
sheet = {game: (f"sheet data/{game}/characters/{name}.toml --flat", 1) for game, name in SHEETS.items()}
cards = {game: (f"cards {game} {deck}", page) for game, (deck, page) in DECK_PAGES.items()}
screen = {game: (f"screen {game}", 1) for game in SHEETS}
cover = {game: (f"book {game}", 1) for game in BOOK_PAGES}
inside = {game: (f"book {game}", page) for game, page in BOOK_PAGES.items()}

# Each picture is rows of pages.
PICTURES: dict[str, list[list[Page]]] = {
    "overview": [[sheet["fifth"], cards["totem"], screen["cortex"], inside["aubaine"]]],
    "sheets": [list(sheet.values())],
    "cards": [list(cards.values())],
    "screens": [[screen["aubaine"], screen["cortex"]], [screen["totem"], screen["frudge"]]],
    "books": [list(cover.values()), list(inside.values())],
}


def print_document(program: list[str], command: str) -> pymupdf.Document:
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "document.pdf")
        subprocess.run([*program, *command.split(), "-o", pdf], cwd=REPOSITORY, check=True, stdout=subprocess.DEVNULL)
        return pymupdf.open(stream=pdf.read_bytes())


def draw_row(pages: list[pymupdf.Page]) -> Image.Image:
    """The pages side by side, all of one height."""
    height = (WIDTH - GAP * (len(pages) + 1)) / sum(page.rect.width / page.rect.height for page in pages)
    strip, left = Image.new("RGB", (WIDTH, round(height) + GAP), TABLE), GAP
    for page in pages:
        zoom = height / page.rect.height
        pixels = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom))
        strip.paste(Image.frombytes("RGB", (pixels.width, pixels.height), pixels.samples), (left, GAP))
        left += pixels.width + GAP
    return strip


def main(program: list[str]) -> None:
    commands = {command for rows in PICTURES.values() for row in rows for command, _ in row}
    documents = {command: print_document(program, command) for command in sorted(commands)}
    for name, rows in PICTURES.items():
        strips = [draw_row([documents[command][number - 1] for command, number in row]) for row in rows]
        picture, top = Image.new("RGB", (WIDTH, sum(strip.height for strip in strips) + GAP), TABLE), 0
        for strip in strips:
            picture.paste(strip, (0, top))
            top += strip.height
        picture.save(REPOSITORY / f"docs/gallery/{name}.webp", quality=WEBP_QUALITY)


if __name__ == "__main__":
    main([str(Path(sys.argv[1]).resolve())] if sys.argv[1:] else ["cargo", "run", "--"])
