"""Usage: python3 -m art.paint [ui] [icons] [effects] [bag] [sorcery] [arsenal] [deeds]"""

import argparse
from importlib import import_module

from art.paint.preview import write_preview
from art.paint.window_icon import write_icon
from art.sheets import write_sheet

SHEETS = ("ui", "icons", "effects", "bag", "sorcery", "arsenal", "deeds")


def main() -> None:
    parser = argparse.ArgumentParser(prog="art.paint", description="Paint sprite sheets into assets/sprites.")
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"any of {', '.join(SHEETS)} (default: all)")
    names = parser.parse_args().sheets or SHEETS
    if unknown := set(names) - set(SHEETS):
        parser.error(f"no such sheet: {', '.join(sorted(unknown))}")
    for name in names:
        sprites = import_module(f"art.paint.{name}").sprites()
        print(write_sheet(name, sprites, palette=name == "deeds"), write_preview(name, sprites))
        if name == "ui":
            print(write_icon(sprites))


if __name__ == "__main__":
    main()
