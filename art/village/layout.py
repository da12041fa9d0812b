"""Reads the grounds in data/, and checks the rules that keep a horde from jamming and every screen lit."""

import tomllib
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components

from art.paths import ROOT

GROUNDS = {"village": "village.toml", "mountain": "ground_mountain.toml", "marsh": "ground_marsh.toml"}
MIN_GAP = 260
EDGE_CLEARANCE = 300
START_CLEARANCE = 350
MIN_LIGHTS = 3
SCREEN = (1920, 1080)


@dataclass
class Layout:
    ground: dict[str, Any]
    props: dict[str, Any]

    @property
    def placed(self) -> list[tuple[str, int, int]]:
        return [(name, x, y) for name, places in self.ground["places"].items() for x, y in places]


def load_layout(ground: str) -> Layout:
    documents = {name: tomllib.loads((ROOT / "data" / file).read_text()) for name, file in GROUNDS.items()}
    props = {name: prop for document in documents.values() for name, prop in document["props"].items()}
    return Layout(documents[ground]["grounds"][ground], props)


def faults(layout: Layout) -> list[str]:
    return _crowding(layout) + _dark_screens(layout)


def _dark_screens(layout: Layout) -> list[str]:
    lamps = np.array([(x, y) for name, x, y in layout.placed for _ in layout.props[name].get("lights", [])])
    width, height = layout.ground["size"]
    corners = product(range(0, width - SCREEN[0] + 1, 120), range(0, height - SCREEN[1] + 1, 120))
    return [
        f"the screen from {corner} has fewer than {MIN_LIGHTS} lights"
        for corner in corners
        if ((lamps >= corner) & (lamps - corner <= SCREEN)).all(1).sum() < MIN_LIGHTS
    ]


def _crowding(layout: Layout) -> list[str]:
    blockers = [
        place for place in layout.placed if layout.props[place[0]]["radius"] or any(layout.props[place[0]]["half"])
    ]
    at = np.array([place[1:] for place in blockers])
    half = np.array([layout.props[name]["half"] for name, _, _ in blockers])
    radius = np.array([layout.props[name]["radius"] for name, _, _ in blockers])

    apart = np.maximum(np.abs(at[:, None] - at) - half[:, None] - half, 0)
    gaps = np.linalg.norm(apart, axis=-1) - radius[:, None] - radius
    island = connected_components(gaps <= 0)[1]
    slots = np.argwhere(np.triu((gaps < MIN_GAP) & (island[:, None] != island)))
    to_edge = (np.minimum(at, layout.ground["size"] - at) - half).min(1) - radius
    to_start = np.linalg.norm(np.maximum(np.abs(at - layout.ground["start"]) - half, 0), axis=1) - radius
    return [
        *(f"{blockers[a]} and {blockers[b]} leave a slot of {gaps[a, b]:.0f} px" for a, b in slots),
        *(f"{blockers[i]} is {to_edge[i]:.0f} px from the edge" for i in np.flatnonzero(to_edge < EDGE_CLEARANCE)),
        *(f"{blockers[i]} is {to_start[i]:.0f} px from the start" for i in np.flatnonzero(to_start < START_CLEARANCE)),
    ]
