"""Paints the textures, and renders props and decals into their sheets."""

import zlib
from collections.abc import Callable, Collection

import numpy as np

from art.paths import BUILD
from art.sheets import Frame, Sprite, write_sheet
from art.village.buildings import BUILDINGS
from art.village.decals import DECALS
from art.village.ground import SURFACES, write_texture
from art.village.marsh import MARSH
from art.village.marsh_plants import MARSH_PLANTS
from art.village.model import Model
from art.village.mountain import MOUNTAIN
from art.village.objects import OBJECTS
from art.village.omens import OMENS
from art.village.plants import PLANTS
from art.village.render import render
from art.village.wild_decals import WILD_DECALS
from art.village.wild_ground import WILD_SURFACES

RENDERS = BUILD / "village"
# Each sheet has its own palette of 256 colours.
SHEETS = {
    "props": OBJECTS,
    "props_buildings": BUILDINGS,
    "props_plants": PLANTS,
    "props_omens": OMENS,
    "props_mountain": MOUNTAIN,
    "props_marsh": MARSH + MARSH_PLANTS,
    "decals": DECALS,
    "decals_wild": WILD_DECALS,
}
TEXTURES = SURFACES | WILD_SURFACES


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
    for seed, (surface, luminance) in enumerate(TEXTURES.items()):
        if "ground" in names or surface.__name__ in names:
            write_texture(surface, seed, luminance)
    for sheet, builders in SHEETS.items():
        stale = [build for build in builders if sheet in names or build.__name__ in names]
        if stale:
            frames = {
                build.__name__: _frame(build, sheet.startswith("props"), build not in stale) for build in builders
            }
            print(write_sheet(sheet, {name: Sprite([frame]) for name, frame in frames.items()}))
