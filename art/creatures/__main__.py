"""python3 -m art.creatures {preview,bake} [NAME...]"""

import argparse
import importlib
import pkgutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from art.bake.gltf import write_glb
from art.bake.sprites import Puppet, bake_sheet, screen_size, write_preview
from art.sculpt import Creature


def find_creatures() -> tuple[dict[str, Callable[[], Creature]], bool]:
    """Every creature by name, and whether all modules loaded. A broken family does not hold up the others."""
    found: dict[str, Callable[[], Creature]] = {}
    complete = True
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.name.startswith("_"):
            try:
                found.update(getattr(importlib.import_module(f"art.creatures.{module.name}"), "CREATURES", {}))
            except Exception as error:
                print(f"art.creatures.{module.name} does not load: {error!r}", file=sys.stderr)
                complete = False
    return found, complete


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.creatures")
    parser.add_argument("command", choices=("preview", "bake"))
    parser.add_argument("names", nargs="*", metavar="NAME", help="all creatures if none is given")
    arguments = parser.parse_args()
    creatures, complete = find_creatures()
    if not arguments.names and not complete:
        parser.error("not every creature module loads")
    if unknown := [name for name in arguments.names if name not in creatures]:
        parser.error(f"no creature named {', '.join(unknown)}; there are: {', '.join(creatures)}")
    for name in arguments.names or creatures:
        started, puppet = time.process_time(), Puppet(creatures[name]())
        if arguments.command == "preview":
            path = write_preview(name, puppet)
        else:
            path = bake_sheet(name, puppet)
            write_glb(name, puppet)
        (width, height), seconds = screen_size(puppet), time.process_time() - started
        print(f"{path}: {len(puppet.model.faces)} triangles, {width}x{height} px on screen, {seconds:.1f} s of CPU")


if __name__ == "__main__":
    main()
