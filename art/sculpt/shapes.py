"""Distance fields for `Clay` and parametric surfaces for `Sheet`s."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.maths import FLIP, Array, Vec, length, rotation, spline, unit, xyz
from art.sculpt.paint import noise

Surface = Callable[[Array, Array], Array]  # (u, v) in 0..1 -> points


class Shape(NamedTuple):
    distance: Callable[[Array], Array]
    lo: Array
    hi: Array

    def mirrored(self) -> Shape:
        box = np.array([self.lo, self.hi]) * FLIP
        return Shape(lambda p: self.distance(p * FLIP), box.min(0), box.max(0))

    def grown(self, by: float) -> Shape:
        return Shape(lambda p: self.distance(p) - by, self.lo - by, self.hi + by)


def egg(centre: Vec, radii: float | Vec, turn: Vec = (0, 0, 0)) -> Shape:
    c, r, matrix = np.array(centre), np.ones(3) * radii, rotation(turn)

    def distance(p: Array) -> Array:
        q = (p - c) @ (matrix / r) + 1e-9
        k = length(q)
        return k * (k - 1) / length(q / r)

    reach = length(matrix * r)
    return Shape(distance, c - reach, c + reach)


def block(centre: Vec, half_size: Vec, turn: Vec = (0, 0, 0), rounding: float = 0) -> Shape:
    c, half, matrix = np.array(centre), np.array(half_size), rotation(turn)

    def distance(p: Array) -> Array:
        q = abs((p - c) @ matrix) - half + rounding
        return length(q.clip(0)) + q.max(1).clip(None, 0) - rounding

    return Shape(distance, c - abs(matrix) @ half, c + abs(matrix) @ half)


def limb(*knots: Vec) -> Shape:
    """A curved, tapering sausage through (x, y, z, radius) knots."""
    k = spline(knots, np.linspace(0, 1, 3 * len(knots) - 4))

    def distance(p: Array) -> Array:
        d = np.full(len(p), np.inf)
        for a, ab in zip(k, np.diff(k, axis=0), strict=False):
            q = p - a[:3]
            t = np.clip(q @ ab[:3] / (ab[:3] @ ab[:3] + 1e-12), 0, 1)
            d = np.minimum(d, length(q - t[:, None] * ab[:3]) - a[3] - t * ab[3])
        return d

    return Shape(distance, (k[:, :3] - k[:, 3:]).min(0), (k[:, :3] + k[:, 3:]).max(0))


def drip(x: float, top: float, end: float, width: float) -> Shape:
    """A wavering run of liquid projected onto the front (y < 0), for `Clay.dab`."""

    def distance(p: Array) -> Array:
        t = (p[:, 2] - top) / (end - top)
        gap = abs(p[:, 0] - x + 2 * width * (noise(p * (0, 0, 1) + x, 4 / (top - end)) - 0.5))
        return np.where((t > 0) & (t < 1) & (p[:, 1] < 0), gap - width * (1 - 1.1 * t), 1)

    return Shape(distance, np.array([x - 3 * width, -1, end]), np.array([x + 3 * width, 0, top]))


def tube(*knots: Vec) -> Surface:
    """Horn, finger or rope through (x, y, z, radius) knots: u around, v along."""
    steps = unit(np.diff(np.array(knots)[:, :3], axis=0))
    across = np.eye(3)[np.abs(steps).max(0).argmin()]

    def surface(u: Array, v: Array) -> Array:
        k, angle = spline(knots, v), 2 * np.pi * u[:, None]
        along = unit((spline(knots, v + 0.01) - spline(knots, v - 0.01))[:, :3])
        side = unit(np.cross(along, across))
        return k[:, :3] + k[:, 3:] * (side * np.cos(angle) + np.cross(along, side) * np.sin(angle))

    return surface


def ribbon(across: Vec, *knots: Vec) -> Surface:
    """Hair card or cloth strip through (x, y, z, half width) knots."""

    def surface(u: Array, v: Array) -> Array:
        k = spline(knots, v)
        return k[:, :3] + k[:, 3:] * (2 * u[:, None] - 1) * unit(np.array(across))

    return surface


def lathe(*knots: Vec, centre: Vec = (0, 0, 0), depth: float = 1, arc: tuple[float, float] = (-180, 180)) -> Surface:
    """Hat or skirt through (radius, z) knots: v along them, u over `arc` degrees, where 0 is the front."""

    def surface(u: Array, v: Array) -> Array:
        (r, z), angle = spline(knots, v).T, np.radians(arc[0] + u * (arc[1] - arc[0]))
        return xyz(r * np.sin(angle), -depth * r * np.cos(angle), z) + centre

    return surface
