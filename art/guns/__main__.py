"""python3 -m art.guns {preview,bake} [NAME...]"""

import argparse

import numpy as np

from art.bake.gltf import write_glb
from art.guns.ammunition import CASINGS, grenade
from art.guns.assemble import build_held, build_static, in_sculpt_space
from art.guns.bell import bell
from art.guns.icons import silhouette
from art.guns.launcher import launcher
from art.guns.pistol import pistol
from art.guns.preview import write_preview
from art.guns.rifle import rifle
from art.guns.shotgun import shotgun
from art.guns.sniper import sniper
from art.guns.solids import Solid
from art.paths import ASSETS
from art.sheets import write_sheet

GUNS = {"pistol": pistol, "rifle": rifle, "shotgun": shotgun, "sniper": sniper, "launcher": launcher}
HELD = GUNS | {"bell_hand": bell}
ICON_WIDTHS = {"pistol": 110, "rifle": 200, "shotgun": 204, "sniper": 220, "launcher": 180}
FOLDER = ASSETS / "models" / "guns"


def _write_static(name: str, solids: list[Solid], side: int, sideways: bool = False) -> None:
    model = in_sculpt_space(build_static(solids, side))
    if sideways:
        turn = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]])
        model = model._replace(points=model.points @ turn, normals=model.normals @ turn)
    middle = (model.points.min(0) + model.points.max(0)) / 2
    write_glb(FOLDER / f"{name}.glb", model._replace(points=model.points - middle), quality=78)


def _bake_held(name: str) -> None:
    held = HELD[name]()
    model, rig = build_held(held, 768 if name in GUNS else 384)
    path = write_glb(FOLDER / f"{name}.glb", model, rig, quality=80)
    print(f"{path}: {len(model.faces)} triangles, {len(rig.skeleton)} bones, {path.stat().st_size // 1000} kB")
    write_preview(name, model, rig)
    if name in GUNS:
        _write_static(f"{name}_world", [s for s in held.solids if s.bone != "round"], 256, sideways=True)


def _bake_small() -> None:
    for name, solids in CASINGS.items():
        _write_static(f"casing_{name}", solids, 32)
    _write_static("grenade", grenade(), 64)


def _bake_icons() -> None:
    icons = {f"station/gun_{name}": silhouette(make().solids, ICON_WIDTHS[name]) for name, make in GUNS.items()}
    write_sheet("guns", icons)


def main() -> None:
    others = {"small": _bake_small, "icons": _bake_icons}
    parser = argparse.ArgumentParser(prog="python3 -m art.guns")
    parser.add_argument("command", choices=("preview", "bake"))
    parser.add_argument("names", nargs="*", metavar="NAME", help="everything if none is given")
    arguments = parser.parse_args()
    known = [*HELD, *(others if arguments.command == "bake" else ())]
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"nothing is named {', '.join(unknown)}; there are: {', '.join(known)}")
    for name in arguments.names or known:
        if arguments.command == "preview":
            print(write_preview(name, *build_held(HELD[name](), 512)))
        elif name in others:
            others[name]()
        else:
            _bake_held(name)


if __name__ == "__main__":
    main()
