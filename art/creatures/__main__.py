"""python3 -m art.creatures {preview,bake,closeup,export} [NAME...]"""

import argparse

from art.bake.preview import screen_size, write_preview
from art.bake.sprites import Puppet, bake_sheet
from art.creatures.catalogue import CREATURES
from art.creatures.close.bodies import describe, write_bodies
from art.creatures.close.cast import CLOSE_UPS
from art.creatures.close.export import write_close_up, write_model
from art.creatures.close.figure import Figure


def _for_field(name: str, preview: bool) -> str:
    puppet = Puppet(CREATURES[name]())
    path = write_preview(name, puppet) if preview else bake_sheet(name, puppet)
    width, height = screen_size(puppet)
    return f"{path}: {len(puppet.model.faces)} triangles, {width}x{height} px on screen"


def _for_station(name: str, preview: bool) -> str:
    figure = Figure(CLOSE_UPS[name]())
    path = write_close_up(name, figure) if preview else write_model(name, figure)
    if not preview:
        write_bodies([describe(name, figure)])
    return f"{path}: {len(figure.model.faces)} triangles, {path.stat().st_size // 1000} kB"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.creatures")
    parser.add_argument("command", choices=("preview", "bake", "closeup", "export"))
    parser.add_argument("names", nargs="*", metavar="NAME", help="all creatures if none is given")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CREATURES]:
        parser.error(f"no creature named {', '.join(unknown)}; there are: {', '.join(CREATURES)}")
    make = _for_field if arguments.command in ("preview", "bake") else _for_station
    for name in arguments.names or CREATURES:
        print(make(name, preview=arguments.command in ("preview", "closeup")), flush=True)


if __name__ == "__main__":
    main()
