"""python3 -m art.guns {preview,bake} [NAME...]"""

import argparse
from pathlib import Path

import numpy as np

from art.bake.gltf import UPRIGHT, write_glb
from art.guns.ammunition import CASINGS, grenade
from art.guns.armoury import side_views
from art.guns.assemble import FROM_THE_EYE, build_held, build_static, in_sculpt_space
from art.guns.attachments import FITTED, LOOSE
from art.guns.bell import bell
from art.guns.dressing import dressing
from art.guns.icons import silhouette
from art.guns.launcher import launcher
from art.guns.optics import beam, reticle
from art.guns.pistol import pistol
from art.guns.preview import write_preview
from art.guns.rifle import rifle
from art.guns.shotgun import shotgun
from art.guns.sniper import sniper
from art.guns.solids import Solid
from art.paths import ASSETS
from art.sheets import write_sheet

GUNS = {"pistol": pistol, "rifle": rifle, "shotgun": shotgun, "sniper": sniper, "launcher": launcher}
HELD = GUNS | {"bell_hand": bell, "dressing_hands": dressing}
ICON_WIDTHS = {"pistol": 110, "rifle": 200, "shotgun": 204, "sniper": 220, "launcher": 180}
FOLDER = ASSETS / "models" / "guns"


def _write_static(path: Path, solids: list[Solid], side: int, sideways: bool = False, scale: float = 1) -> None:
    model = in_sculpt_space(build_static(solids, side))
    if sideways:
        turn = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]])
        model = model._replace(points=model.points @ turn, normals=model.normals @ turn)
    middle = (model.points.min(0) + model.points.max(0)) / 2
    write_glb(path, model._replace(points=model.points - middle), scale=scale, quality=78)


def _bake_held(name: str) -> None:
    held = HELD[name]()
    model, rig = build_held(held, 768 if name in GUNS else 384)
    path = write_glb(FOLDER / f"{name}.glb", model, rig, quality=80)
    print(f"{path}: {len(model.faces)} triangles, {len(rig.skeleton)} bones, {path.stat().st_size // 1000} kB")
    write_preview(name, model, rig)
    if name in GUNS:
        _write_static(FOLDER / f"{name}_world.glb", [s for s in held.solids if s.bone != "round"], 256, sideways=True)


def _bake_small() -> None:
    for name, solids in CASINGS.items():
        _write_static(FOLDER / f"casing_{name}.glb", solids, 32)
    _write_static(FOLDER / "grenade.glb", grenade(), 64)


def _bake_icons() -> None:
    icons = {f"station/gun_{name}": silhouette(make().solids, ICON_WIDTHS[name]) for name, make in GUNS.items()}
    write_sheet("guns", icons | {"station/reticle": reticle(), "station/laser_beam": beam()}, palette=False)


def _bake_attachments() -> None:
    """A fitted part is written in the space of its gun's `muzzle` socket, whose axes are those of the sculpt."""
    for name, parts in FITTED.items():
        held = GUNS[name]()
        for part, fitted in parts.items():
            model = fitted.model(256 if part == "scope" else 128, held.hip[:3], FROM_THE_EYE)
            model = in_sculpt_space(model._replace(points=model.points - held.parts["muzzle"].pivot))
            model = model._replace(points=model.points @ UPRIGHT, normals=model.normals @ UPRIGHT)
            write_glb(FOLDER / f"{name}_{part}.glb", model, quality=82)
    for part, solids in LOOSE.items():
        # Larger than life, like the other pick-ups, to be found on a dark floor.
        _write_static(FOLDER.parent / "props" / f"{part}.glb", solids, 128, True, 2 if part == "laser" else 1.4)


def _bake_armoury() -> None:
    views = [side_views(name, [s for s in make().solids if s.bone != "round"]) for name, make in GUNS.items()]
    write_sheet("armoury", {name: sprite for view in views for name, sprite in view.items()}, palette=False)


def main() -> None:
    others = {"small": _bake_small, "icons": _bake_icons, "attachments": _bake_attachments, "armoury": _bake_armoury}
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
