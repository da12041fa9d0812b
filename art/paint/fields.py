"""Noise and pigments, as functions of arrays."""

from functools import cache

import numpy as np
from scipy import ndimage

from art import colours

Paint = str | np.ndarray
Amount = float | np.ndarray

INK = "#17100f"
WHITE = "#ffffff"
BONE = "#efe4c8"
CINNABAR = "#c4281c"
BRASS = "#c79a42"
GOLD = "#f2c14e"
INDIGO = "#27509b"
JADE = "#2f9a72"

NOISE_CELL = 8  # texels of the table to one unit of noise, which therefore repeats every 128 units


@cache
def _noise_table() -> np.ndarray:
    white = np.random.default_rng(7).standard_normal((1024, 1024)).astype(np.float32)
    table = ndimage.gaussian_filter(white, NOISE_CELL * 0.4, mode="wrap")
    return np.pad(table / table.std(), (0, 1), mode="wrap")


def noise(u: np.ndarray, v: np.ndarray, seed: int = 0) -> np.ndarray:
    """Smooth noise with features one unit wide, a mean of 0 and a deviation of 1."""
    where = [(v * NOISE_CELL + seed * 379) % 1024, (u * NOISE_CELL + seed * 211) % 1024]
    return ndimage.map_coordinates(_noise_table(), where, order=1)


def fractal(u: np.ndarray, v: np.ndarray, seed: int = 0, octaves: int = 3) -> np.ndarray:
    return np.sum([0.8 * 0.58**i * noise(u * 2**i, v * 2**i, seed + 17 * i) for i in range(octaves)], axis=0)


def flowing(u: np.ndarray, v: np.ndarray, phase: float, travel: float, seed: int = 0) -> np.ndarray:
    """Noise that moves `travel` units towards smaller v as the phase goes from 0 to 1, and loops."""
    early, late = noise(u, v + phase * travel, seed), noise(u, v + (phase - 1) * travel, seed)
    return early * (1 - phase) ** 0.5 + late * phase**0.5


def bell(value: np.ndarray, width: Amount) -> np.ndarray:
    return np.exp(-np.square(value / width))


def rgb(paint: Paint) -> np.ndarray:
    """In single precision like the canvas, as are the results of `mix` and `gradient`."""
    return colours.rgb(paint).astype(np.float32) if isinstance(paint, str) else paint


def mix(under: Paint, over: Paint, amount: np.ndarray) -> np.ndarray:
    return colours.mix(rgb(under), rgb(over), amount.astype(np.float32))


def gradient(value: np.ndarray, stops: str) -> np.ndarray:
    """`stops` is written "#rrggbb #rrggbb ..."."""
    return colours.gradient(value, *map(rgb, stops.split())).astype(np.float32)
