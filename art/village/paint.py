"""Noise, and the weathered materials that props share."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import map_coordinates

from art.colours import Colour, gradient, mix, rgb
from art.maths import ramp

# Takes positions (n, 3) and patch coordinates (n, 2); gives colours (n, 3) in 0..1.
Paint = Callable[[np.ndarray, np.ndarray], np.ndarray]

_LATTICE = np.random.default_rng(1).random((33, 33, 33))
_LATTICE[32], _LATTICE[:, 32], _LATTICE[:, :, 32] = _LATTICE[0], _LATTICE[:, 0], _LATTICE[:, :, 0]

FIVE_COLOURS = ("#2f5fb8", "#d2342a", "#ecc040", "#ece6d6", "#2f8f58")


def noise(points: np.ndarray, frequency: float | tuple[float, float, float], octaves: int = 1) -> np.ndarray:
    """Smooth noise in 0..1."""
    total = np.zeros(points.shape[:-1])
    for octave in range(octaves):
        cell, within = np.divmod(points * frequency * 2.1**octave + 7.3 * (octave + 1), 1)
        at = np.moveaxis(cell % 32 + ramp(within, 0, 1), -1, 0)
        total += (map_coordinates(_LATTICE, at, order=1) - 0.5) * 0.62**octave
    return np.clip(total * (1 if octaves == 1 else 0.85) + 0.5, 0, 1)


def plain(colour: Colour, wear: float = 0.3) -> Paint:
    return lambda p, _: rgb(colour) * (1 + wear * (noise(p, 7, 3)[:, None] - 0.55) * 1.6)


def granite(tint: Colour = "#a09c92", moss: float = 0.3) -> Paint:
    def paint(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        colour = rgb(tint) * (0.62 + 0.42 * noise(p, (5, 5, 2.5), 3) + 0.22 * noise(p, 34))[:, None]
        colour = mix(colour, "#cdcfb4", ramp(noise(p + 3, 8, 2), 0.7, 0.76) * 0.55)
        damp = noise(p + 9, 2.2, 4) + 0.2 * ramp(p[:, 2], 0.35, 0)
        return mix(colour, mix("#3e4a2e", "#6c7844", noise(p, 22)), ramp(damp, 0.85 - moss * 0.6, 0.95 - moss * 0.6))

    return paint


def timber(tint: Colour = "#74523a", upright: bool = True) -> Paint:
    def paint(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        colour = rgb(tint) * (0.6 + 0.75 * noise(p, (26, 26, 1.6) if upright else (1.6, 26, 26), 2))[:, None]
        return mix(colour, "#8c8270", ramp(noise(p, 3, 3), 0.62, 0.85) * 0.45)

    return paint


def plaster(tint: str) -> Paint:
    """Rain-streaked, cracked, and fallen away in patches."""

    def paint(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        colour = rgb(tint) * (0.72 + 0.26 * noise(p, 3, 4) + 0.2 * noise(p, (12, 12, 0.9), 2))[:, None]
        decay = noise(p + 5, 1.5, 4) + 0.22 * ramp(p[:, 2], 1.1, 0.4)
        colour = mix(colour, mix("#59422c", "#86683f", noise(p, (6, 6, 24))), ramp(decay, 0.7, 0.73) * 0.85)
        return mix(colour, "#3c2c20", ramp(np.abs(noise(p + 2, 1.3, 3) - 0.5), 0.012, 0.003) * 0.5)

    return paint


def bark(foot: str, crown: str) -> Paint:
    def paint(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        plates = ramp(np.abs(noise(p, (11, 11, 3.5), 2) - 0.5), 0.01, 0.14)
        colour = mix(foot, crown, p[:, 2] / 2.2 + noise(p, 2) - 0.55) * (0.55 + 0.55 * plates)[:, None]
        return mix(colour, "#5f7340", ramp(noise(p, 2.5, 3) + 0.25 * ramp(p[:, 2], 0.9, 0), 0.68, 0.85) * 0.8)

    return paint


def bloodied(paint: Paint, amount: float) -> Paint:
    def stained(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        soak = noise(p + 13, (2.6, 2.6, 1.5), 2) * 0.7 + noise(p, (20, 20, 3)) * 0.3 + amount * 0.3
        return mix(paint(p, uv), mix("#481010", "#8c1c18", noise(p, 9)), ramp(soak, 0.7, 0.74) * 0.9)

    return stained


def writing(paint: Paint, characters: int) -> Paint:
    """A column of marks that read as brushed characters from a distance."""

    def inked(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        strokes = np.maximum(noise(p, (8, 1, 30)), noise(p + 3, (30, 1, 8))) > 0.6
        rows = (uv[:, 1] - 0.08) / 0.76
        column = (np.abs(uv[:, 0] - 0.5) < 0.26) & (rows * characters % 1 > 0.22) & (rows > 0) & (rows < 1)
        return mix(paint(p, uv), "#201c20", (strokes & column) * 0.88)

    return inked


def rope(p: np.ndarray, _: np.ndarray) -> np.ndarray:
    return mix("#6e5630", "#d4b876", 0.55 + 0.45 * np.sin(p.sum(1) * 52))


def flame(_: np.ndarray, uv: np.ndarray) -> np.ndarray:
    return gradient(uv[:, 0], "#fff6cc", "#ffd460", "#ff9226", "#e04a14")


def talisman(_: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """Yellow paper with a cinnabar scrawl."""
    x, y = np.abs(uv[:, 0] - 0.5), uv[:, 1]
    ink = ((x < 0.07) | (np.sin(y * 26 + x * 9) > 0.35) & (x < 0.3)) & (np.abs(y - 0.5) < 0.4)
    return mix("#e6c455", "#b02418", ink)
