"""python3 -m art.creatures {preview,bake,closeup,export,portrait} [NAME...]"""

import argparse
from collections.abc import Callable, Collection
from functools import partial

from art.bake.preview import screen_size, write_preview
from art.bake.sprites import Puppet, bake_sheet
from art.creatures.catalogue import CREATURES
from art.creatures.close.bodies import describe, write_bodies
from art.creatures.close.cast import CLOSE_UPS
from art.creatures.close.export import write_close_up, write_model
from art.creatures.close.figure import Figure
from art.creatures.portraits import SITTINGS, write_portrait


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
    commands: dict[str, tuple[Collection[str], Callable[[str], object]]] = {
        "preview": (CREATURES, partial(_for_field, preview=True)),
        "bake": (CREATURES, partial(_for_field, preview=False)),
        "closeup": (CLOSE_UPS, partial(_for_station, preview=True)),
        "export": (CLOSE_UPS, partial(_for_station, preview=False)),
        "portrait": (SITTINGS, write_portrait),
    }
    parser = argparse.ArgumentParser(prog="python3 -m art.creatures")
    parser.add_argument("command", choices=commands)
    parser.add_argument("names", nargs="*", metavar="NAME", help="all creatures if none is given")
    arguments = parser.parse_args()
    known, make = commands[arguments.command]
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no {arguments.command} for {', '.join(unknown)}; there are: {', '.join(known)}")
    for name in arguments.names or known:
        print(make(name), flush=True)


if __name__ == "__main__":
    main()
