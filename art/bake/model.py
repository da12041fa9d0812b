"""One textured, skinned mesh from a list of groups."""

from typing import NamedTuple

import numpy as np

from art.bake.atlas import pack, paint
from art.bake.cache import cached
from art.bake.mesh import Mesh, mesh_parts
from art.sculpt import Array, Clay, Group, Sheet, Skeleton, rotation


class Model(NamedTuple):
    points: Array
    normals: Array
    faces: Array
    uv: Array  # in texels
    owner: Array  # the index of each point's part
    texture: Array  # bytes: RGBA, glow, normal


def parts_of(groups: list[Group]) -> list[tuple[Group, Clay | Sheet]]:
    return [(group, part) for group in groups for part in group.parts]


def _build(groups: list[Group], side: int) -> Model:
    parts = parts_of(groups)
    placed, first = [], 0
    for (group, part), m in zip(parts, mesh_parts([part for _, part in parts]), strict=True):
        normals = m.normals @ rotation(group.turn).T
        placed.append(Mesh(group.place(m.points), normals, m.faces + first, m.chart * part.density, m.param))
        first += len(m.points)
    mesh = Mesh(*(np.concatenate(column) for column in zip(*placed, strict=True)))
    owner = np.repeat(np.arange(len(placed)), [len(m.points) for m in placed])
    uv = pack(mesh, side)
    return Model(mesh.points, mesh.normals, mesh.faces, uv, owner, paint(mesh, uv, owner, parts, side))


def build_model(groups: list[Group], side: int = 512) -> Model:
    """Cached, so a change to the skeleton or the clips alone costs nothing."""
    return cached(_build, groups, side)


def skin_weights(model: Model, groups: list[Group], skeleton: Skeleton) -> Array:
    """A row per point and a column per bone, with at most four bones in a row."""
    bones, weights = list(skeleton), np.zeros((len(model.points), len(skeleton)))
    for i, (group, part) in enumerate(parts_of(groups)):
        own = model.owner == i
        p = group.local(model.points[own]) if isinstance(part, Clay) else model.points[own]
        for bone, weight in part.weights(p, skeleton).items():
            weights[own, bones.index(bone)] = weight
    np.put_along_axis(weights, np.argsort(-weights, 1)[:, 4:], 0, 1)
    return weights / weights.sum(1, keepdims=True)
