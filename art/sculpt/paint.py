"""Colour as a function of position."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from art import colours
from art.colours import Colour
from art.maths import Array, Vec, ramp

_LATTICE = np.pad(np.random.default_rng(1).random((32, 32, 32)), (0, 1), "wrap")


class Texels(NamedTuple):
    """What a paint function sees: local position, and (u, v) on sheets."""

    p: Array
    u: Array
    v: Array


Brush = Callable[[Texels], Array]
Paint = str | Brush


def rgba(colour: Colour) -> Array:
    """A code may end in an alpha: "#rrggbbaa"."""
    return colours.rgb(colour.ljust(9, "f") if isinstance(colour, str) else colour)


def mix(under: Colour, over: Colour, amount: Array) -> Array:
    return colours.mix(rgba(under), rgba(over), amount)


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
