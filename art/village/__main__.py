"""Bakes the art of the Field's grounds, checks their layouts, or previews a screen of one."""

import argparse
import sys

from art.village.bake import RENDERS, SHEETS, TEXTURES, bake
from art.village.layout import GROUNDS, SCREEN, faults, load_layout
from art.village.preview import compose, write_pictures


def main() -> int:
    sprites = [build.__name__ for builders in (TEXTURES, *SHEETS.values()) for build in builders]
    everything = ["ground", *SHEETS, "pictures"]
    parser = argparse.ArgumentParser(prog="python3 -m art.village", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="`ground`, `pictures`, a texture, a sheet or a sprite; all by default"
    )
    parser.add_argument("--check", action="store_true", help="list what breaks the layout rules")
    parser.add_argument("--preview", nargs=2, type=int, metavar=("X", "Y"), help="compose the screen around a point")
    parser.add_argument("--ground", choices=GROUNDS, default="village", help="the ground to preview")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {*everything, *sprites}:
        parser.error(f"no such texture, sheet or sprite: {', '.join(sorted(unknown))}")

    if arguments.check:
        found = [f"{ground}: {fault}" for ground in GROUNDS for fault in faults(load_layout(ground))]
        print("\n".join(found) or "The layouts keep their rules.")
        return 1 if found else 0
    if arguments.preview:
        x, y = arguments.preview
        RENDERS.mkdir(parents=True, exist_ok=True)
        path = RENDERS / f"{arguments.ground}_{x}_{y}.png"
        compose(load_layout(arguments.ground), (x, y), SCREEN).save(path, compress_level=1)
        print(path)
        return 0

    names = arguments.names or everything
    bake(names)
    if "pictures" in names:
        write_pictures()
    return 0


if __name__ == "__main__":
    sys.exit(main())
