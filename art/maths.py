"""Easing, and vector arithmetic on rows of points."""

from collections.abc import Sequence

import numpy as np

Array = np.ndarray
Vec = Sequence[float] | Array
FLIP = np.array([-1.0, 1.0, 1.0])
TAU = 2 * np.pi


def ramp(value: Array, start: float | Array, end: float | Array) -> Array:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def xyz(x: Array | float, y: Array | float, z: Array | float) -> Array:
    return np.stack(np.broadcast_arrays(x, y, z), -1)


def length(v: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i", v, v))


def unit(v: Array) -> Array:
    return v / (length(v)[..., None] + 1e-9)


def rotation(degrees: Vec) -> Array:
    """The matrix that turns about X, then Y, then Z."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    return np.array(
        [
            (cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz),
            (cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz),
            (-sy, sx * cy, cx * cy),
        ]
    )


def spline(knots: Sequence[Vec] | Array, t: Array) -> Array:
    """Catmull-Rom curve through rows of any width."""
    k = np.array(knots, float)
    k = np.vstack([2 * k[0] - k[1], k, 2 * k[-1] - k[-2]])
    x = t * (len(knots) - 1)
    i = np.clip(x.astype(int), 0, len(knots) - 2)
    f, a, b, c, d = (x - i)[:, None], k[i], k[i + 1], k[i + 2], k[i + 3]
    return b + f / 2 * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a)))
