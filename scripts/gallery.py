#!/usr/bin/env python3
"""Redraws the README's pictures from real output.

    pip install pymupdf pillow
    scripts/gallery.py [PATH_TO_MASSICOT]
"""

import subprocess
import sys
from pathlib import Path

import pymupdf
from PIL import Image

REPOSITORY = Path(__file__).resolve().parents[1]
WIDTH, GAP, TABLE = 1800, 18, (226, 222, 214)

# For each picture, its rows; in each row, documents and page numbers from 1.
Row = list[tuple[str, int]]
PICTURES: dict[str, list[Row]] = {
    "overview": [[("aubaine/sheets/selene", 1), ("totem/cards/players/ysolde", 1), ("cortex/screen", 1), ("frudge/book", 6)]],
    "sheets": [[("cortex/sheets/brannoc", 1), ("aubaine/sheets/gaubert", 1), ("totem/sheets/ysolde", 1), ("frudge/sheets/max", 1)]],
    "cards": [[("cortex/cards/loot", 3), ("aubaine/cards/competences", 2), ("totem/cards/capacites", 1), ("frudge/cards/dons", 1)]],
    "screens": [[("cortex/screen", 2), ("aubaine/screen", 1)], [("totem/screen", 1), ("frudge/screen", 1)]],
    "books": [[(f"{game}/book", page) for game in games for page in (1, 4)] for games in (("cortex", "aubaine"), ("totem", "frudge"))],
}


def draw_row(output: Path, row: Row) -> Image.Image:
    """The pages side by side, all of one height."""
    pages = [pymupdf.open(output / f"{name}.pdf")[number - 1] for name, number in row]
    height = (WIDTH - GAP * (len(pages) + 1)) / sum(page.rect.width / page.rect.height for page in pages)
    strip, left = Image.new("RGB", (WIDTH, round(height) + GAP), TABLE), GAP
    for page in pages:
        # It shows only on screen, in readers that run no scripts.
        for notice in [field for field in page.widgets() if field.field_name == "massicot.notice"]:
            page.delete_widget(notice)
        zoom = height / page.rect.height
        pixels = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom))
        strip.paste(Image.frombytes("RGB", (pixels.width, pixels.height), pixels.samples), (left, GAP))
        left += pixels.width + GAP
    return strip


def main(program: list[str]) -> None:
    subprocess.run([*program, "build"], cwd=REPOSITORY, check=True)
    (REPOSITORY / "docs/gallery").mkdir(exist_ok=True)
    for name, rows in PICTURES.items():
        strips = [draw_row(REPOSITORY / "output", row) for row in rows]
        picture, top = Image.new("RGB", (WIDTH, sum(strip.height for strip in strips) + GAP), TABLE), 0
        for strip in strips:
            picture.paste(strip, (0, top))
            top += strip.height
        picture.save(REPOSITORY / f"docs/gallery/{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["cargo", "run", "--"])
