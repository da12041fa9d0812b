"""Colour as a function of position."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from art.sculpt.vectors import Array, Vec

_LATTICE = np.pad(np.random.default_rng(1).random((32, 32, 32)), (0, 1), "wrap")


class Texels(NamedTuple):
    """What a paint function sees: local position, and (u, v) on sheets."""

    p: Array
    u: Array
    v: Array


Paint = str | Callable[[Texels], Array]


def ramp(x: Array, start: float | Array, end: float | Array) -> Array:
    t = np.clip((x - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def rgba(colour: str | Array) -> Array:
    if not isinstance(colour, str):
        return colour
    return np.array(list(bytes.fromhex(colour[1:].ljust(8, "f")))) / 255


def mix(a: str | Array, b: str | Array, t: Array) -> Array:
    return rgba(a) + (rgba(b) - rgba(a)) * np.clip(t, 0, 1)[..., None]


def cutout(colour: Array, keep: Array) -> Array:
    return np.column_stack([colour[:, :3], keep])


def noise(p: Array, frequency: float | Vec, octaves: int = 2) -> Array:
    """Value noise in 0..1. A per-axis frequency gives streaks."""
    q = p * np.asarray(frequency) + 7.3
    cell = np.floor(q)
    f = q - cell
    value = ndimage.map_coordinates(_LATTICE, ((cell.astype(int) & 31) + f * f * (3 - 2 * f)).T, order=1)
    return value if octaves == 1 else 0.65 * value + 0.35 * noise(q, 2.3, octaves - 1)


def veins(p: Array, frequency: float | Vec, width: float = 0.03) -> Array:
    """1 along thin wandering lines, 0 elsewhere."""
    return ramp(abs(noise(p, frequency) - 0.5), width, 0)


def emboss(colour: Array, p: Array, frequency: float | Vec, depth: float) -> Array:
    """Paint in bumps or creases as if lit from above."""
    q = p * np.asarray(frequency)
    return cutout(colour * (1 + depth * (noise(q, 1) - noise(q + (0.1, 0, 0.25), 1)))[:, None], colour[:, 3])


def apply_paint(paint: Paint, texels: Texels) -> Array:
    return np.tile(rgba(paint), (len(texels.p), 1)) if isinstance(paint, str) else paint(texels)
