"""Bakes the village's art, checks its layout, or previews a screen of it."""

import argparse
import sys

from art.village.bake import RENDERS, SHEETS, bake
from art.village.ground import write_ground
from art.village.layout import SCREEN, faults, load_layout
from art.village.preview import compose


def main() -> int:
    sprites = [build.__name__ for builders in SHEETS.values() for build in builders]
    parser = argparse.ArgumentParser(prog="python3 -m art.village", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="`ground`, a sheet or a sprite; all by default")
    parser.add_argument("--check", action="store_true", help="list what breaks the layout rules")
    parser.add_argument("--preview", nargs=2, type=int, metavar=("X", "Y"), help="compose the screen around a point")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {"ground", *SHEETS, *sprites}:
        parser.error(f"no such sheet or sprite: {', '.join(sorted(unknown))}")

    if arguments.check:
        found = faults(load_layout())
        print("\n".join(found) or "The layout keeps its rules.")
        return 1 if found else 0
    if arguments.preview:
        x, y = arguments.preview
        RENDERS.mkdir(parents=True, exist_ok=True)
        path = RENDERS / f"screen_{x}_{y}.png"
        compose(load_layout(), (x, y), SCREEN).save(path, compress_level=1)
        print(path)
        return 0

    names = arguments.names or ["ground", *SHEETS]
    if "ground" in names:
        write_ground()
    bake(names)
    return 0


if __name__ == "__main__":
    sys.exit(main())
