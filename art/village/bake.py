"""Renders props and decals into their sheets."""

import zlib
from collections.abc import Callable, Collection

import numpy as np

from art.paths import BUILD
from art.sheets import Frame, Sprite, write_sheet
from art.village.buildings import BUILDINGS
from art.village.decals import DECALS
from art.village.model import Model
from art.village.objects import OBJECTS
from art.village.omens import OMENS
from art.village.plants import PLANTS
from art.village.render import render

RENDERS = BUILD / "village"
# Each sheet has its own palette of 256 colours.
SHEETS = {
    "props": OBJECTS,
    "props_buildings": BUILDINGS,
    "props_plants": PLANTS,
    "props_omens": OMENS,
    "decals": DECALS,
}


def _frame(build: Callable[[Model], None], standing: bool, reuse: bool) -> Frame:
    cache = RENDERS / f"{build.__name__}.npz"
    if not (reuse and cache.exists()):
        model = Model(zlib.crc32(build.__name__.encode()))
        build(model)
        frame = render(model, standing)
        RENDERS.mkdir(parents=True, exist_ok=True)
        np.savez(cache, pixels=frame.pixels, anchor=frame.anchor)
    with np.load(cache) as saved:
        return Frame(saved["pixels"], (saved["anchor"][0], saved["anchor"][1]))


def bake(names: Collection[str]) -> None:
    """Rewrites each sheet that is named or holds a named sprite; its other sprites keep their last render."""
    for sheet, builders in SHEETS.items():
        stale = [build for build in builders if sheet in names or build.__name__ in names]
        if stale:
            frames = {build.__name__: _frame(build, sheet != "decals", build not in stale) for build in builders}
            print(write_sheet(sheet, {name: Sprite([frame]) for name, frame in frames.items()}))
