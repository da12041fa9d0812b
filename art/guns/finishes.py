"""What a part is made of, and the marks cut or stuck on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from art.colours import gradient, mix, rgb
from art.maths import Array, Vec, length, ramp
from art.sculpt import noise, veins

FONT = "/usr/share/fonts/truetype/nanum/NanumGothicBold.ttf"
TOWARD_LIGHT = np.array([0, -0.7, 0.7])
Region = Callable[[Array], Array]  # signed distance
Mark = Callable[[Array, Array], Array]  # points and colours -> colours


class Coat(NamedTuple):
    colour: Array
    shine: Array
    glow: Array


@dataclass(frozen=True)
class Finish:
    colour: str
    bare: str  # what shows where it is worn through
    shine: float
    wear: float = 1
    marks: tuple[Mark, ...] = ()
    glows: Region | None = None

    def marked(self, *marks: Mark) -> "Finish":
        return replace(self, marks=self.marks + marks)

    def luminous(self, region: Region, colour: str) -> "Finish":
        """With a dab of the paint that lets sights be seen in the dark."""
        return replace(self.marked(inlay(region, colour, 0)), glows=region, wear=0.3)

    def coat(self, p: Array, to_edge: Array) -> Coat:
        blotch, speck = noise(p, (0.07, 0.025, 0.07), 3), noise(p, 0.8)
        colour = rgb(self.colour) * (0.55 + 0.56 * blotch + 0.16 * speck + 0.18 * noise(p, (0.5, 0.04, 0.5)))[:, None]
        colour = mix(colour, "#3a2a1e", 0.5 * ramp(noise(p + 50, 0.05, 4), 0.54, 0.72))
        for mark in self.marks:
            colour = mark(p, colour)
        rubbed = ramp(to_edge, 0.5 + 2.4 * ramp(noise(p, 0.11, 3), 0.4, 0.8), 0.1) * (0.35 + 0.65 * speck)
        slanted = p + p[:, (1, 2, 1)] * (0.2, 0.5, 0.3)
        scratches = veins(slanted, (0.1, 0.012, 0.1), 0.014) * ramp(noise(p + 9, 0.08), 0.48, 0.65)
        colour = mix(colour, self.bare, self.wear * (0.85 * rubbed + 0.35 * scratches))
        glow = ramp(self.glows(p), 0.35, -0.35) if self.glows else np.zeros(len(p))
        return Coat(colour, self.shine * (0.45 + 1.1 * blotch) * ramp(colour.max(1), 0.04, 0.16), glow)


def patch(ys: Vec, zs: Vec, rounding: float = 0.5, xs: Vec = (-999, 999)) -> Region:
    """A rounded box, which by default goes right through the gun."""
    lo, hi = np.array([xs, ys, zs], float).T

    def distance(p: Array) -> Array:
        q = abs(p - (lo + hi) / 2) - (hi - lo) / 2 + rounding
        return length(q.clip(0)) + q.max(1).clip(None, 0) - rounding

    return distance


def row(region: Region, count: int, pitch: float, axis: int = 1, start: float = 0) -> Region:
    """Copies of a region whose middle is at `start` along the axis."""

    def distance(p: Array) -> Array:
        q = p.copy()
        q[:, axis] -= np.round((p[:, axis] - start) / pitch).clip(0, count - 1) * pitch
        return region(q)

    return distance


def inlay(region: Region, tone: float | str, relief: float = -1) -> Mark:
    """Shades or colours a region, and lights its rim as if it were sunk (relief below 0) or raised."""

    def mark(p: Array, colour: Array) -> Array:
        inside, beyond = ramp(region(p), 0.35, -0.35), ramp(region(p + TOWARD_LIGHT * 1.2), 0.35, -0.35)
        filled = rgb(tone) * (0.75 + 0.4 * noise(p, 0.2))[:, None] if isinstance(tone, str) else colour * tone
        return mix(colour, filled, inside) * (1 + 0.7 * relief * (inside - beyond))[:, None]

    return mark


def grooves(first: float, count: int, pitch: float, zs: Vec, tone: float = 0.35) -> Mark:
    return inlay(row(patch((first - pitch / 4, first + pitch / 4), zs), count, pitch, start=first), tone)


def pin(y: float, z: float, radius: float = 2.4) -> Mark:
    def head(p: Array) -> Array:
        return length(p[:, 1:] - (y, z)) - radius

    ring, face = inlay(lambda p: head(p) - 0.9, 0.3, 0), inlay(head, "#7d8084", 0.6)
    return lambda p, colour: face(p, ring(p, colour))


def chequer(region: Region, pitch: float = 4) -> Mark:
    border = inlay(region, 0.8)

    def mark(p: Array, colour: Array) -> Array:
        across, along = p[:, 2] * np.pi / pitch, p[:, 1] * np.pi / pitch
        diamonds = abs(np.sin(along + across) * np.sin(along - across)) - 0.4
        return border(p, colour) * (1 + 0.9 * diamonds * ramp(region(p), -1, -2))[:, None]

    return mark


def lettering(text: str, front: float, top: float, height: float, ink: str = "#b4b4a8") -> Mark:
    """Worn writing on the left side, which reads from `front` towards the butt."""

    def mark(p: Array, colour: Array) -> Array:
        image = Image.new("L", (34 * len(text), 40))
        ImageDraw.Draw(image).text((1, 1), text, 255, ImageFont.truetype(FONT, 32))
        at = np.array([top - p[:, 2], front - p[:, 1]]) * 32 / height
        cover = ndimage.map_coordinates(np.asarray(image) / 255, at, order=1)
        return mix(colour, ink, cover * (p[:, 0] < 0) * (0.45 + 0.7 * noise(p, 0.3)))

    return mark


def talisman(middle: float, half_width: float, axis_z: float) -> Mark:
    """A strip of yellow paper with cinnabar writing, pasted round the gun."""

    def mark(p: Array, colour: Array) -> Array:
        across = (p[:, 1] - middle + 0.12 * p[:, 2]) / half_width
        along = np.arctan2(p[:, 0], p[:, 2] - axis_z) * 26
        flat = np.column_stack([abs(across) * half_width, along, along * 0 + middle])
        strokes = np.maximum(veins(flat, (0.1, 0.2, 1), 0.07), ramp(abs(along % 13 - 6), 1.2, 0.6))
        writing = np.maximum(strokes * (abs(across) < 0.58), ramp(abs(abs(across) - 0.76), 0.07, 0.03))
        paper = mix(gradient(noise(p, 0.09, 3), "#54411f", "#a2843c", "#bda560"), "#7a1612", 0.9 * writing)
        torn = abs(across) + 0.35 * (noise(p, 0.25) - 0.5)
        return mix(colour * (1 - 0.5 * ramp(torn, 1.15, 1))[:, None], paper, ramp(torn, 1, 0.95))

    return mark


def _grain(p: Array, colour: Array) -> Array:
    rings = np.sin(34 * noise(p, (0.03, 0.0035, 0.04)))
    return colour * (0.72 + 0.15 * rings + 0.55 * noise(p, (0.7, 0.03, 0.7)))[:, None]


FRONT_DOT, REAR_DOT = "#ff9040", "#9cf080"
BLUED = Finish("#383c42", "#b9bec4", 0.85)
PARKERISED = Finish("#3e4141", "#adb0ac", 0.55)
BLACKENED = Finish("#2a2c30", "#93979c", 0.5)
BRIGHT = Finish("#686b70", "#dadde0", 1)
POLYMER = Finish("#303133", "#6c6d6c", 0.35, 0.8)
RUBBER = Finish("#222223", "#4a4846", 0.15, 0.6)
OLIVE = Finish("#454b38", "#9a9c84", 0.3)
WALNUT = Finish("#573622", "#a8825a", 0.4, 0.7, (_grain,))
BRASS = Finish("#856a38", "#f4dc94", 0.9, 0.7)
COPPER = Finish("#a35e38", "#e8a878", 0.8, 0.5)
RED_HULL = Finish("#84221b", "#d06a58", 0.45, 0.5)
