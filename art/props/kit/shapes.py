"""Shapes for small things that lie flat and are seen from above."""

from collections.abc import Sequence

import numpy as np

from art.maths import TAU, Array, Vec, spline, unit, xyz
from art.props.kit import solids
from art.props.kit.finishes import Finish
from art.props.kit.prop import ORIGIN, Part, Prop


def slab(
    m: Prop, finish: Finish, outline: Sequence[Vec] | Array, height: float, bevel: float, at: Vec = ORIGIN
) -> Part:
    """A convex outline of (right, away), as its top's marks are placed, with a rounded upper edge."""
    rim = np.array(outline, float)
    inset = rim - 1.4 * bevel * unit(rim - rim.mean(0))
    rings = (0, rim), (max(height - bevel, 0), rim), (height, inset)
    return m.add(finish, solids.hull(np.vstack([xyz(ring[:, 0], y, -ring[:, 1]) for y, ring in rings])), at)


def swept(m: Prop, finish: Finish, *knots: Vec, grid: tuple[int, int] = (6, 10), squash: float = 1) -> Part:
    """A smooth tube through (x, y, z, radius) knots. It must never run straight up."""

    def surface(u: Array, v: Array) -> Array:
        here = spline(knots, v)
        along = unit(spline(knots, (v + 0.01).clip(0, 1)) - spline(knots, (v - 0.01).clip(0, 1)))[:, :3]
        beside = unit(np.cross(along, (0, 1, 0)))
        ring = np.cross(beside, along) * squash * np.cos(TAU * u)[:, None] + beside * np.sin(TAU * u)[:, None]
        return here[:, :3] + ring * here[:, 3:].clip(0)

    return m.sheet(finish, surface, grid)


def cord(m: Prop, finish: Finish, radius: float, *path: Vec) -> Part:
    """A string on the floor, through (x, z) points."""
    return swept(m, finish, *((x, radius, z, radius) for x, z in path), grid=(4, 3 * len(path)))
