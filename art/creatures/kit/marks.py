"""Where and what to paint on a face or a coat."""

from collections.abc import Sequence

import numpy as np

from art.sculpt import Array, Shape, Vec, limb, xyz

VOID, BLOOD = "#08040c", "#7c0a12"
EVERYWHERE = Shape(lambda p: -np.ones(len(p)), np.full(3, -9.0), np.full(3, 9.0))


def on_front(shape: Shape) -> Shape:
    """The outline of `shape` in the plane y = 0, thrown onto everything in front of that plane, for `Clay.dab`."""

    def distance(p: Array) -> Array:
        return np.where(p[:, 1] < 0, shape.distance(p * (1, 0, 1)), 1)

    return Shape(distance, np.array([shape.lo[0], -1, shape.lo[2]]), np.array([shape.hi[0], 0, shape.hi[2]]))


def brush_line(*knots: Vec) -> Shape:
    """A painted line on the front through (x, z, half width) knots."""
    return on_front(limb(*((x, 0, z, radius) for x, z, radius in knots)))


def bearings(p: Array) -> Array:
    """Degrees around from the nose (mirrored) and up from it: a flat map of a head to paint on."""
    return np.degrees(xyz(np.arctan2(abs(p[:, 0]), -p[:, 1]), np.arctan2(p[:, 2], np.hypot(p[:, 0], p[:, 1])), 0))


def brushwork(flat: Array, strokes: Sequence[Sequence[Vec]]) -> Array:
    """Distance to the nearest brush stroke, each given as (x, y, half width) knots."""
    gap = np.full(len(flat), 99.0)
    for knots in strokes:
        shape = limb(*((x, y, 0, width) for x, y, width in knots))
        near = ((flat > shape.lo - 3) & (flat < shape.hi + 3)).all(1)
        gap[near] = np.minimum(gap[near], shape.distance(flat[near]))
    return gap
