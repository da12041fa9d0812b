"""python3 -m art.creatures {preview,bake} [NAME...]"""

import argparse
import time

from art.bake.gltf import Rig, write_glb
from art.bake.preview import screen_size, write_preview
from art.bake.sprites import Puppet, bake_sheet
from art.creatures.catalogue import CREATURES
from art.paths import ASSETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.creatures")
    parser.add_argument("command", choices=("preview", "bake"))
    parser.add_argument("names", nargs="*", metavar="NAME", help="all creatures if none is given")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CREATURES]:
        parser.error(f"no creature named {', '.join(unknown)}; there are: {', '.join(CREATURES)}")
    for name in arguments.names or CREATURES:
        started, puppet = time.process_time(), Puppet(CREATURES[name]())
        if arguments.command == "preview":
            path = write_preview(name, puppet)
        else:
            path = bake_sheet(name, puppet)
            rig = Rig(puppet.skeleton, puppet.weights, puppet.creature.clips)
            write_glb(ASSETS / "models" / "creatures" / f"{name}.glb", puppet.model, rig, puppet.creature.scale)
        (width, height), seconds = screen_size(puppet), time.process_time() - started
        print(f"{path}: {len(puppet.model.faces)} triangles, {width}x{height} px on screen, {seconds:.1f} s of CPU")


if __name__ == "__main__":
    main()
