"""Triangles that come already unwrapped, so that no prop needs Blender."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull

from art.maths import TAU, Array, Vec, length, unit, xyz
from art.sculpt import Surface

# Each side's outward direction, then the viewer's right and up when facing it.
SIDES = {
    "front": np.array([(0, 0, 1), (1, 0, 0), (0, 1, 0)]),
    "back": np.array([(0, 0, -1), (-1, 0, 0), (0, 1, 0)]),
    "right": np.array([(1, 0, 0), (0, 0, -1), (0, 1, 0)]),
    "left": np.array([(-1, 0, 0), (0, 0, 1), (0, 1, 0)]),
    "top": np.array([(0, 1, 0), (1, 0, 0), (0, 0, -1)]),
    "bottom": np.array([(0, -1, 0), (1, 0, 0), (0, 0, 1)]),
}
FRAMES = np.array(list(SIDES.values()))


class Solid(NamedTuple):
    corners: Array  # triangle, corner, axis
    chart: Array  # each corner unwrapped, in metres
    island: Array  # the piece of the unwrapping that each triangle belongs to
    crease: float  # faces that meet at fewer degrees are shaded as one
    planes: Array | None = None  # of a convex solid: outward normal and offset


def face_normals(corners: Array) -> Array:
    cross = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    return cross / (length(cross)[:, None] + 1e-18)


def corner_normals(solid: Solid) -> Array:
    """Weighted by the area of each flat, so that a bevel looks round and the faces beside it stay flat."""
    corners, normals = solid.corners, face_normals(solid.corners)
    ahead, behind = np.roll(corners, -1, 1) - corners, np.roll(corners, 1, 1) - corners
    alike = normals @ normals.T
    area = (alike > 0.9999) @ length(np.cross(ahead[:, 0], behind[:, 0]))
    weight = np.arccos((unit(ahead) * unit(behind)).sum(2).clip(-1, 1)) * (area / area.max())[:, None]
    _, point = np.unique(corners.reshape(-1, 3).round(5) + 0, axis=0, return_inverse=True)
    shared = (point[:, None] == point) & (alike > np.cos(np.radians(solid.crease))).repeat(3, 0).repeat(3, 1)
    return unit(shared @ (weight[..., None] * normals[:, None]).reshape(-1, 3) * 1e3).reshape(-1, 3, 3)


def hull(points: Sequence[Vec] | Array) -> Solid:
    convex = ConvexHull(np.array(points, float))
    corners, outward = convex.points[convex.simplices], convex.equations[:, :3]
    inverted = (face_normals(corners) * outward).sum(1) < 0
    corners[inverted] = corners[inverted, ::-1]
    side = (outward @ FRAMES[:, 0].T - 1e-3 * np.arange(6)).argmax(1)
    chart = np.einsum("tck,tak->tca", corners, FRAMES[side, 1:])
    return Solid(corners, chart, side, 50, np.unique(convex.equations.round(5) + 0, axis=0))


def box(size: Vec, bevel: float, taper: Vec) -> Solid:
    """Stands on the origin. `taper` scales the top's width and depth."""
    half, signs = np.array(size) / 2, np.array(list(itertools.product((-1, 1), repeat=3)))
    points = np.vstack([signs * (half - bevel * (1 - axis)) for axis in np.eye(3)]) + (0, half[1], 0)
    points[:, ::2] *= 1 + (points[:, 1:2] / size[1]) * (np.array(taper) - 1)
    return hull(points)


def prism(outline: Sequence[Vec], width: float, bevel: float) -> Solid:
    """A convex outline of (z, y) drawn out along X."""
    rim = np.array(outline, float)
    inset = rim - bevel * 1.4 * unit(rim - rim.mean(0))
    rings = [(sign * x, ring) for sign in (-1, 1) for x, ring in ((width / 2 - bevel, rim), (width / 2, inset))]
    return hull(np.vstack([xyz(x, ring[:, 1], ring[:, 0]) for x, ring in rings]))


def _lattice(points: Array, chart: Array) -> tuple[Array, Array]:
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    quads = np.stack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]], -1).reshape(-1, 4)
    faces = np.vstack([quads[:, :3], quads[:, (0, 2, 3)]])
    corners = points.reshape(-1, 3)[faces]
    real = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])) > 1e-10
    return corners[real], chart.reshape(-1, 2)[faces][real]


def _unrolled(points: Array, crease: float) -> Solid:
    steps = [length(np.diff(points, axis=axis)).mean(1 - axis) for axis in (0, 1)]
    chart = np.stack(np.meshgrid(*(np.r_[0, step.cumsum()] for step in steps), indexing="ij"), -1)
    corners, charted = _lattice(points, chart)
    return Solid(corners, charted, np.zeros(len(corners), int), crease)


def lathe(profile: Sequence[Vec], sides: int) -> Solid:
    """(radius, y) from the bottom up, turned about Y. A radius of 0 closes an end."""
    knots, angle = np.array(profile, float), (np.arange(sides + 1)[:, None] + 0.5) * TAU / sides + np.pi
    rings = xyz(knots[:, 0] * np.sin(angle), knots[:, 1], knots[:, 0] * np.cos(angle))
    pieces, first = [], 0
    for (flat, _), run in itertools.groupby(np.diff(knots, axis=0), lambda s: _slope(*s)):
        count = len(list(run))
        band, first = rings[:, first : first + count + 1], first + count
        pieces.append(_lattice(band, band[..., ::2]) if flat else _unrolled(band, 0)[:2])
    island = np.repeat(np.arange(len(pieces)), [len(corners) for corners, _ in pieces])
    corners, chart = (np.concatenate(column) for column in zip(*pieces, strict=True))
    return Solid(corners, chart, island, max(50, 360 / sides + 4))


def _slope(outward: float, upward: float) -> tuple[bool, bool]:
    flat = abs(outward) > 1.5 * abs(upward)
    return flat, flat and outward > 0


def rod(path: Sequence[Vec], radius: float, sides: int) -> Solid:
    """An open tube, mitred at its bends."""
    points = np.array(path, float)
    steps = unit(np.diff(points, axis=0))
    along = unit(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
    across, angle = np.eye(3)[abs(steps[0]).argmin()], (np.arange(sides + 1)[:, None] + 0.5) * TAU / sides
    rings = []
    for point, tangent, step in zip(points, along, np.vstack([steps[:1], steps]), strict=True):
        across = unit(across - tangent * (across @ tangent))
        ring = across * np.cos(angle) + np.cross(tangent, across) * np.sin(angle)
        rings.append(point + ring * radius / max(tangent @ step, 0.6) ** 0.5)
    return _unrolled(np.stack(rings, 1), 360 / sides + 10)


def sheet(surface: Surface, grid: tuple[int, int]) -> Solid:
    u, v = np.indices((grid[0] + 1, grid[1] + 1)).reshape(2, -1) / np.array(grid)[:, None]
    return _unrolled(surface(u, v).reshape(grid[0] + 1, grid[1] + 1, 3), 85)
