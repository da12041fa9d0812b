"""Paint and small parts that the furred beasts share."""

from collections.abc import Sequence

import numpy as np

from art.sculpt import Array, Paint, Shape, Sheet, Texels, Vec, limb, mix, noise, ramp, tube, xyz

EVERYWHERE = Shape(lambda p: -np.ones(len(p)), np.full(3, -9.0), np.full(3, 9.0))
MAW = "#2a060c"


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


def enamel(t: Texels) -> Array:
    return mix("#582014", "#fff6dc", t.v * 2.2 + 0.7 * noise(t.p, (200, 200, 30), 1) - 0.35)


def gums(t: Texels) -> Array:
    return mix("#4a0812", "#b02834", noise(t.p, 45, 1) * ramp(t.p[:, 1], -0.05, -0.25))


def tooth(root: Vec, length: float, radius: float, bone: str, splay: float = 0) -> Sheet:
    """A curved fang that hangs from `root`, or stands on it if `length` is negative."""
    x, y, z = root
    curve = tube(
        (x, y, z, radius),
        (x + splay * 0.7, y - abs(length) * 0.12, z - length * 0.5, radius * 0.8),
        (x + splay, y + abs(length) * 0.04, z - length, 0),
    )
    return Sheet(curve, (5, 3) if abs(length) > 0.08 else (3, 2), enamel, bone, 2)


def lock(root: Vec, tip: Vec, radius: float, curl: Vec, paint: Paint, bone: str, grid: tuple[int, int]) -> Sheet:
    """A tuft that wavers like a flame, swinging by `curl` to each side."""
    start, reach, bow = np.array(root), np.subtract(tip, root), np.array(curl)
    profile = (0, 0, 0.75), (0.25, -0.7, 1), (0.5, 0.1, 0.85), (0.72, 0.75, 0.5), (0.88, 0.4, 0.24), (1, -0.6, 0)
    return Sheet(tube(*((*(start + reach * a + bow * b), radius * r) for a, b, r in profile)), grid, paint, bone, 0.8)


def strands(t: Texels, count: float) -> Array:
    """Streaks in 0..1 that run along a tube."""
    return noise(xyz(t.u * count, t.v * 1.6, 0) + t.p * 2, 1)
