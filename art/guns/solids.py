"""Machined parts: bevelled plates, extrusions and turned pieces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from art.bake.mesh import Mesh
from art.guns.finishes import Finish
from art.maths import TAU, Array, Vec, length, rotation, unit, xyz

CREASE = np.cos(np.radians(62))  # faces that meet more gently share a normal, so that a bevel shades as if round


@dataclass(frozen=True)
class Solid:
    points: Array
    faces: Array
    finish: Finish
    bone: str = "gun"
    wears_from: float = 28  # degrees: edges that are sharper lose their finish
    density: float = 1

    def placed(self, at: Vec = (0, 0, 0), turn: Vec = (0, 0, 0)) -> "Solid":
        return replace(self, points=self.points @ rotation(turn).T + at)


class Unwrapped(NamedTuple):
    mesh: Mesh
    edges: Array  # points along the sharp outer edges


def on(bone: str, *solids: Solid) -> list[Solid]:
    return [replace(solid, bone=bone) for solid in solids]


def _face_normals(points: Array, faces: Array) -> Array:
    return np.cross(points[faces[:, 1]] - points[faces[:, 0]], points[faces[:, 2]] - points[faces[:, 0]])


def _winding(outline: Array) -> float:
    return float(np.sign(np.cross(outline, np.roll(outline, -1, 0)).sum()))


def _ears(outline: Array) -> Array:
    """Triangles that fill a simple polygon, the smallest ear first."""
    left, triangles, sign = list(range(len(outline))), [], _winding(outline)

    def cost(ear: list[int]) -> float:
        a = outline[ear]
        sides, others = np.roll(a, -1, 0) - a, outline[[i for i in left if i not in ear]]
        covers = (sign * np.cross(sides, others[:, None] - a) > -1e-9).all(1).any()
        return np.inf if covers or sign * np.cross(sides[0], sides[1]) <= 0 else float(length(sides[2]))

    while len(left) > 2:
        triangles.append(min(([left[i - 2], left[i - 1], left[i]] for i in range(len(left))), key=cost))
        left.remove(triangles[-1][1])
    return np.array(triangles)


def lofted(rings: Array, finish: Finish, cap: Array | None = None, wears_from: float = 28) -> Solid:
    """A skin over closed rings of points. `cap` is a ring's flat outline, with which both ends are closed."""
    index, points = np.arange(rings.size // 3).reshape(rings.shape[:2]), rings.reshape(-1, 3)
    beside = np.roll(index, -1, 1)
    quads = np.stack([index[:-1], beside[:-1], beside[1:], index[1:]], -1).reshape(-1, 4)
    faces = np.vstack([quads[:, :3], quads[:, (0, 2, 3)]])
    if cap is not None:
        faces = np.vstack([faces, _ears(cap)[:, ::-1], _ears(cap) + index[-1, 0]])
    normals = _face_normals(points, faces)
    outward = (normals * (points[faces[:, 0]] - points.mean(0))).sum() > 0
    return Solid(points, faces[length(normals) > 1e-6, :: 1 if outward else -1], finish, wears_from=wears_from)


def _mitres(before: Array, after: Array) -> Array:
    """The step to the left at each corner that moves both of its sides by one."""
    direction = (before + after) / (1 + (before * after).sum(1, keepdims=True)).clip(0.5)
    return direction[:, ::-1] * (-1, 1)


def plate(finish: Finish, half_width: float, bevel: float, *outline: Vec, x: float = 0) -> Solid:
    """A side view of (y, z) or (y, z, half width) corners, given thickness. A bevel over 4 mm is rounded."""
    flat = np.array([corner[:2] for corner in outline], float)
    widths = np.array([corner[2] if len(corner) > 2 else half_width for corner in outline])
    sides = unit(np.roll(flat, -1, 0) - flat)
    inward = _mitres(np.roll(sides, 1, 0), sides) * _winding(flat)
    steps = np.array([(1, 0), (0.3, 0.3), (0, 1)]) if bevel > 4 else np.eye(2)[: 1 + (bevel > 0)]
    half = [(widths - bevel * thinner, flat + inward * bevel * inset) for inset, thinner in steps]
    rings = [xyz(x - w, *p.T) for w, p in half] + [xyz(x + w, *p.T) for w, p in half[::-1]]
    return lofted(np.array(rings), finish, flat, 38 if bevel > 4 else 28)


def box(finish: Finish, xs: Vec, ys: Vec, zs: Vec, bevel: float = 0) -> Solid:
    corners = (ys[0], zs[0]), (ys[1], zs[0]), (ys[1], zs[1]), (ys[0], zs[1])
    return plate(finish, abs(xs[1] - xs[0]) / 2, bevel, *corners, x=(xs[0] + xs[1]) / 2)


def strap(finish: Finish, half_width: float, thickness: float, *path: Vec) -> Solid:
    """A bent strip along (y, z) points, such as a trigger or its guard."""
    line = np.array(path, float)
    sides = unit(np.diff(line, axis=0))
    step = _mitres(np.vstack([sides[:1], sides]), np.vstack([sides, sides[-1:]])) * thickness / 2
    return plate(finish, half_width, 0, *(line + step), *(line - step)[::-1])


def extruded(finish: Finish, half_section: Sequence[Vec], *stations: Vec) -> Solid:
    """The right half of an (x, z) section, mirrored and run through (y, scale) or (y, scale, lift) stations."""
    half = np.array(half_section, float)
    section = np.vstack([half, half[half[:, 0] > 0][::-1] * (-1, 1)])
    middle = (0, (section[:, 1].min() + section[:, 1].max()) / 2)
    rings = []
    for y, scale, *lift in stations:
        x, z = ((section - middle) * scale + middle).T
        rings.append(xyz(x, y, z + sum(lift)))
    return lofted(np.array(rings), finish, section, 33)


def turned(finish: Finish, sides: int, *profile: Vec, x: float = 0, z: float = 0) -> Solid:
    """(y, radius) points spun about a line along the barrel. A radius of 0 closes an end."""
    angle = (np.arange(sides) + 0.5) * TAU / sides
    rings = [xyz(x + radius * np.sin(angle), y, z + radius * np.cos(angle)) for y, radius in profile]
    return lofted(np.array(rings), finish, wears_from=max(360 / sides + 3, 35))


def stud(finish: Finish, sides: int, radius: float, height: float, at: Vec, turn: Vec) -> Solid:
    """A knob that stands on `at`, along +Y before it is turned."""
    return turned(finish, sides, (0, radius), (height - 1, radius), (height, radius - 1), (height, 0)).placed(at, turn)


def _sharp_edges(solid: Solid, normals: Array) -> Array:
    seen: dict[frozenset[tuple[float, ...]], int] = {}
    found, corners = [np.full((1, 3), 1e5)], solid.points[solid.faces].round(3)
    for face, triangle in enumerate(corners):
        for a, b in zip(triangle, np.roll(triangle, -1, 0), strict=True):
            other = seen.setdefault(frozenset((tuple(a), tuple(b))), face)
            sharp = normals[face] @ normals[other] < np.cos(np.radians(solid.wears_from))
            if sharp and (corners[other].mean(0) - a) @ normals[face] < 0:
                found.append(np.linspace(a, b, int(length(b - a) * 2) + 2))
    return np.vstack(found)


def unwrap(solid: Solid, side_shares: Vec) -> Unwrapped:
    """Projects each face along its nearest axis. `side_shares` scales the texels of -X, +X, -Y, +Y, -Z and +Z."""
    weighted = _face_normals(solid.points, solid.faces)
    flat, corners = unit(weighted), solid.points[solid.faces].reshape(-1, 3)
    place, face = np.unique(corners.round(3), axis=0, return_inverse=True)[1], np.arange(len(corners)) // 3
    smooth = (place[:, None] == place) & (flat[face] @ flat[face].T > CREASE)
    normals = unit(smooth @ weighted[face])
    axis = abs(flat * (1, 0.98, 1.02)).argmax(1)
    side = (2 * axis + (flat[np.arange(len(flat)), axis] > 0))[face]
    chart = np.take_along_axis(corners, np.array([(1, 2), (0, 2), (0, 1)])[side // 2], 1)
    chart = chart * np.asarray(side_shares)[side, None] * solid.density
    keys = np.column_stack([place, side, normals.round(2)])
    _, first, faces = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    mesh = Mesh(corners[first], normals[first], faces.reshape(-1, 3), chart[first], chart[first] * 0)
    return Unwrapped(mesh, _sharp_edges(solid, flat))
