#!/usr/bin/env python3
"""Copies icons of game-icons.net into templates/icons, where the binary embeds them.

    npm install --prefix DIR @iconify-json/game-icons
    scripts/add-icons.py DIR fireball oak
"""

import json
import sys
from pathlib import Path


def main(prefix: str, *names: str) -> int:
    source = Path(prefix) / "node_modules/@iconify-json/game-icons/icons.json"
    icons = json.loads(source.read_text(encoding="utf-8"))["icons"]
    folder = Path(__file__).resolve().parents[1] / "templates/icons"
    for name in names:
        if name not in icons:
            print(f"no icon named {name}", file=sys.stderr)
            continue
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[name]["body"]}</svg>\n'
        (folder / f"{name}.svg").write_text(svg, encoding="utf-8")
    return 0 if all(name in icons for name in names) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
