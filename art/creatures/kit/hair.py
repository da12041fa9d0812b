"""Hair, fur and loose straw."""

import numpy as np

from art.sculpt import Array, Brush, Paint, Sheet, Texels, Vec, cutout, mix, noise, ramp, tube, xyz


def shaggy(root: str, tip: str) -> Paint:
    """A lock of hair or straw that frays towards v = 1."""

    def paint(t: Texels) -> Array:
        strand = noise(xyz(t.u * 16, t.v * 0.8, 0) + 3 * t.p, 1)
        return cutout(mix(root, tip, ramp(strand, 0.2, 0.8) * (0.25 + t.v)), t.v < 0.55 + 0.8 * strand)

    return paint


def strands(dark: str, light: str, count: float = 9) -> Brush:
    """Hair, straw or weed: streaks along a sheet that end at uneven lengths."""

    def paint(t: Texels) -> Array:
        strand = noise(xyz(t.u * count, t.v * 1.2, 0) + t.p * (7, 7, 0), 1)
        shine = ramp(strand, 0.25, 0.8) * (0.75 + 0.25 * np.cos(t.v * 17))
        return cutout(mix(dark, light, shine), t.v < 0.55 + 0.75 * strand)

    return paint


def streaks(t: Texels, count: float) -> Array:
    """Streaks in 0..1 that run along a tube."""
    return noise(xyz(t.u * count, t.v * 1.6, 0) + t.p * 2, 1)


def lock(root: Vec, tip: Vec, radius: float, curl: Vec, paint: Paint, bone: str, grid: tuple[int, int]) -> Sheet:
    """A tuft that wavers like a flame, swinging by `curl` to each side."""
    start, reach, bow = np.array(root), np.subtract(tip, root), np.array(curl)
    profile = (0, 0, 0.75), (0.25, -0.7, 1), (0.5, 0.1, 0.85), (0.72, 0.75, 0.5), (0.88, 0.4, 0.24), (1, -0.6, 0)
    return Sheet(tube(*((*(start + reach * a + bow * b), radius * r) for a, b, r in profile)), grid, paint, bone, 0.8)
