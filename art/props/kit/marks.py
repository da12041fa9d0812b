"""Flat detail painted on one side of a part: panels, keys, dials, lettering, blood."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from art.colours import Colour, mix, rgb
from art.maths import Array, Vec, ramp, xyz
from art.props.kit.finishes import BLOOD, CHALK, CINNABAR, GOLD, INK, POLICE_BLUE, WARNING
from art.sculpt import noise

GOTHIC, SERIF, BRUSH, PEN = "NanumGothicExtraBold", "NanumMyeongjoExtraBold", "NanumBrush", "NanumPen"
EM = 64


class Spot(NamedTuple):
    """The texels under a mark, in metres from its middle."""

    x: Array
    y: Array
    texel: float
    under: Array

    def within(self, distance: Array) -> Array:
        return (0.5 - distance / self.texel).clip(0, 1)

    def rect(self, width: float | Array, height: float) -> Array:
        return np.maximum(abs(self.x) - width / 2, abs(self.y) - height / 2)

    def stroke(self, start: Vec, end: Vec) -> Array:
        x, y, (dx, dy) = self.x - start[0], self.y - start[1], np.subtract(end, start)
        t = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)).clip(0, 1)
        return np.hypot(x - t * dx, y - t * dy)

    def noise(self, frequency: float | Vec, seed: float = 0) -> Array:
        return noise(xyz(self.x + seed, self.y - seed, seed), frequency)


Shader = Callable[[Spot], tuple[Colour, Array]]  # gives the colour and how much of it covers each texel


class Mark(NamedTuple):
    at: Vec
    size: Vec
    shader: Shader
    turn: float
    glow: float
    cuts: bool


@cache
def _lettering(words: str, font: str) -> Array:
    face = ImageFont.truetype(f"/usr/share/fonts/truetype/nanum/{font}.ttf", EM)
    lines = words.split("\n")
    image = Image.new("L", (EM * (max(map(len, lines)) + 2), EM * 2 * len(lines) + EM))
    ImageDraw.Draw(image).multiline_text((EM // 2, EM // 2), words, 255, face, align="center", spacing=8)
    return np.pad(np.array(image.crop(image.getbbox())) / 255, 2)


@dataclass
class Side:
    """Marks are placed by their middles: x to the right of the part's origin, and y up from it (or away, on top)."""

    marks: list[Mark]
    detail: float = 1  # its share of the atlas

    def draw(self, at: Vec, size: Vec, shader: Shader, turn: float = 0, glow: float = 0, cuts: bool = False) -> Self:
        self.marks.append(Mark(at, size, shader, turn, glow, cuts))
        return self

    def sharp(self, detail: float) -> Self:
        self.detail = detail
        return self

    def plate(self, x: float, y: float, w: float, h: float, colour: str, glow: float = 0, turn: float = 0) -> Self:
        return self.draw((x, y), (w, h), lambda s: (colour, s.within(s.rect(w, h))), turn, glow)

    def disc(self, x: float, y: float, radius: float, colour: str, glow: float = 0) -> Self:
        size = (2 * radius, 2 * radius)
        return self.draw((x, y), size, lambda s: (colour, s.within(np.hypot(s.x, s.y) - radius)), glow=glow)

    def line(self, colour: str, width: float, *points: Vec) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            gap = np.min([s.stroke(a, b) for a, b in zip(points, points[1:], strict=False)], 0)
            return colour, s.within(gap - width / 2)

        return self.draw((0, 0), 2 * abs(np.array(points)).max(0) + width, shader)

    def panel(self, x: float, y: float, w: float, h: float, colour: str | None = None, relief: float = 1) -> Self:
        """Raised inside a dark seam, or sunk if `relief` is negative."""
        return self.keys(x, y, w, h, (1, 1), colour, relief, 1)

    def keys(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        grid: Vec,
        colour: str | None,
        relief: float = 1,
        fill: float = 0.8,
    ) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            cw, ch, rim = w / grid[0], h / grid[1], max(s.texel, min(w, h, 0.5) / max(grid) * 0.025)
            cx, cy = s.x - _snap(s.x, w, cw), s.y - _snap(s.y, h, ch)
            gap = s._replace(x=cx, y=cy).rect(cw * fill, ch * fill)
            upper = np.where(abs(cy) - ch * fill / 2 >= gap, np.sign(cy), -0.4 * np.sign(cx))
            light = 1 + 0.4 * relief * upper * s.within(-gap - rim)
            face = (rgb(colour) if colour else s.under) * light[:, None]
            return mix(s.under * 0.35, face, s.within(gap)), s.within(gap - 0.8 * rim)

        return self.draw((x, y), (w + 0.03, h + 0.03), shader)

    def slats(self, x: float, y: float, w: float, h: float, count: int) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            phase = (s.y / h + 0.5) * count % 1
            return s.under * (0.14 + 1.15 * ramp(phase, 0.3, 0.6))[:, None], s.within(s.rect(w, h))

        return self.draw((x, y), (w, h), shader)

    def text(
        self, words: str, at: Vec, size: Vec, colour: str = INK, font: str = GOTHIC, glow: float = 0, turn: float = 0
    ) -> Self:
        """As large as fits `size`."""
        ink = _lettering(words, font)
        step = min(size[0] / ink.shape[1], size[1] / ink.shape[0])

        def shader(s: Spot) -> tuple[Colour, Array]:
            soft = ndimage.gaussian_filter(ink, 0.33 * s.texel / step)
            where = [ink.shape[0] / 2 - s.y / step, ink.shape[1] / 2 + s.x / step]
            return colour, ndimage.map_coordinates(soft, where, order=1) * 1.15

        self.detail = max(self.detail, 1.7)
        return self.draw(at, size, shader, turn, glow)

    def label(self, words: str, at: Vec, size: Vec, ink: str = INK, ground: str = CHALK, glow: float = 0) -> Self:
        margin = 0.22 * min(size)
        self.plate(at[0], at[1], size[0], size[1], ground, glow)
        return self.text(words, at, (size[0] - margin, size[1] - margin), ink, glow=glow)

    def note(self, x: float, y: float, w: float, h: float, turn: float = 0, colour: str = "#d6d0ba") -> Self:
        """A typed page, too small to read."""

        def shader(s: Spot) -> tuple[Colour, Array]:
            pitch = max(h / 11, 2.6 * s.texel)
            words = s.noise((9 / w, 1.5 / pitch, 1), x + y) > 0.4
            typed = (s.y / pitch % 1 < 0.42) * words * s.within(s.rect(w * 0.78, h * 0.78))
            page = mix(s.under * 0.5, mix(colour, INK, typed * 0.62), s.within(s.rect(w, h)))
            return page, s.within(s.rect(w, h) - 0.7 * s.texel)

        return self.draw((x, y), (w, h), shader, turn)

    def dial(self, x: float, y: float, radius: float, reading: float = 40, glow: float = 0) -> Self:
        tip = (x + 0.7 * radius * np.sin(np.radians(reading)), y + 0.7 * radius * np.cos(np.radians(reading)))
        self.disc(x, y, radius, INK).disc(x, y, radius * 0.8, "#d8d0b0", glow)
        return self.line(CINNABAR, radius * 0.16, (x, y), tip)

    def glass(self, x: float, y: float, w: float, h: float, tint: str = "#141c22", cracked: bool = False) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            sheen = noise(xyz(s.x * 0.8 - s.y * 0.6, x, y), 4 / max(w, h))
            colour = mix(tint, "#6d8590", 0.3 * ramp(sheen, 0.45, 0.75) + 0.16 * (s.y / h + 0.3))
            if cracked:
                dx, dy = s.x - 0.14 * w, s.y - 0.1 * h
                far, angle = np.hypot(dx, dy), np.arctan2(dy, dx)
                rays = abs(np.sin(angle * 4.5 + 1.3 * np.sin(angle * 3) + s.noise(14))) * far / 4.5
                rings = abs(np.sin(np.sqrt(far / min(w, h)) * 13 + 4 * s.noise(9))) * 0.02 + far * 0.03
                colour = mix(colour, "#b4c4c4", 0.7 * s.within(np.minimum(rays, rings)) * ramp(far, max(w, h) * 0.6, 0))
            return colour, s.within(s.rect(w, h))

        return self.panel(x, y, w, h, relief=-1).draw((x, y), (w, h), shader)

    def hazard(self, x: float, y: float, w: float, h: float, colours: tuple[str, str] = (WARNING, INK)) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            pitch = min(w, h, 0.2) * 1.8
            return mix(*colours, s.within(abs((s.x - s.y) % pitch - pitch / 2) - pitch / 4)), s.within(s.rect(w, h))

        return self.draw((x, y), (w, h), shader)

    def wire(self, x: float, y: float, w: float, h: float, pitch: float, gauge: float, turn: bool = True) -> Self:
        """Cuts a mesh, of diamonds if `turn`."""

        def shader(s: Spot) -> tuple[Colour, Array]:
            a, b = (s.x + s.y, s.x - s.y) if turn else (s.x, s.y)
            return INK, (np.minimum(a % pitch, b % pitch) > gauge) * (s.rect(w, h) < 0)

        return self.draw((x, y), (w, h), shader, cuts=True)

    def blood(self, x: float, y: float, radius: float, runs: float = 0) -> Self:
        """A splash, with drips `runs` long."""

        def shader(s: Spot) -> tuple[Colour, Array]:
            far = np.hypot(s.x, s.y) / radius
            splash = far + 1.5 * (s.noise(2.2 / radius, x + y) - 0.5) < 0.7
            drops = (s.noise(9 / radius, y) > 0.62 + 0.12 * far) & (far < 1.7)
            reach = runs * ramp(s.noise((55, 0.1, 1), x), 0.5, 0.85) * ramp(abs(s.x), radius, 0.3 * radius)
            drips = (s.y < 0) & (-s.y < reach)
            return mix("#2e0807", "#781410", s.noise(3 / radius)), (splash | drops | drips) * 0.92

        return self.draw((x, y), (3.4 * radius, 2 * max(runs, 1.7 * radius)), shader)

    def hand(self, x: float, y: float, turn: float = 0, dragged: float = 0.15) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            tips = ((-0.075, 0.035), (-0.04, 0.115), (-0.008, 0.13), (0.026, 0.12), (0.056, 0.09))
            fingers = np.min([s.stroke(np.multiply(tip, 0.4), tip) for tip in tips], 0) - 0.011
            shape = s.within(np.minimum(fingers, np.hypot(s.x, s.y * 0.9) - 0.042))
            smear = (abs(s.x) < 0.045) * (s.y < 0) * ramp(s.y, -dragged - 0.01, 0) * s.noise((80, 2, 1)) * 1.3
            return BLOOD, np.maximum(shape * (0.6 + s.noise(50)), smear).clip(0, 0.92)

        return self.draw((x, y), (0.2, 2 * max(0.15, dragged)), shader, turn)

    def claws(self, x: float, y: float, span: float, turn: float = -25) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            bent = s.x + 0.35 * s.y**2 / span + 0.01 * s.noise(25)
            across = bent - _snap(bent, span * 0.48, span * 0.12)
            gash = abs(across) - span * 0.02 * (1 - (2.1 * s.y / span + 0.6 * bent / span) ** 2)
            return mix("#b0a890", "#120e0c", s.within(across - span * 0.006)), s.within(gash) * (abs(s.y) < span / 2)

        return self.draw((x, y), (span * 0.8, span), shader, turn)

    def talisman(self, x: float, y: float, h: float = 0.26, turn: float = 0) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            a, b = abs(s.x) / h, s.y / h
            rungs = (np.sin(b * 44 + np.cos(a * 38 + b * 9) * 1.6) > 0.35) & (a < 0.075 + 0.04 * np.sin(b * 12 + x))
            ink = ((a < 0.014) | rungs | (abs(a - 0.135) < 0.009) & (b < 0.2)) & (abs(b) < 0.43)
            return mix("#d9b545", CINNABAR, ink), s.within(s.rect(h * 0.36, h))

        return self.draw((x, y), (h * 0.36, h), shader, turn)

    def badge(self, x: float, y: float, radius: float) -> Self:
        """A rose of Sharon between wings, round a taegeuk."""

        def shader(s: Spot) -> tuple[Colour, Array]:
            a, b = s.x / radius, s.y / radius
            flower = np.hypot(a, b) - 0.5 - 0.2 * abs(np.cos(2.5 * np.arctan2(a, b)))
            sweep = b - 0.32 * abs(a)
            wings = np.maximum(abs(sweep + 0.1) - 0.42 + 0.2 * abs(a), abs(a) - 1.5)
            feathers = np.where(flower < 0, 1 - 0.45 * ramp(flower, -0.1, 0), 0.72 + 0.2 * np.sin(sweep * 34))
            return rgb(GOLD) * feathers[:, None], s.within(np.minimum(flower, wings) * radius)

        return self.draw((x, y), (3 * radius, 2 * radius), shader).taegeuk(x, y, radius * 0.3)

    def taegeuk(self, x: float, y: float, radius: float, turn: float = -34) -> Self:
        def shader(s: Spot) -> tuple[Colour, Array]:
            left, right = (np.hypot(s.x - side * radius / 2, s.y) < radius / 2 for side in (-1, 1))
            return mix(POLICE_BLUE, "#c22a30", ((s.y > 0) | left) & ~right), s.within(np.hypot(s.x, s.y) - radius)

        return self.draw((x, y), (2 * radius, 2 * radius), shader, turn)

    def cross(self, x: float, y: float, span: float, colour: str) -> Self:
        return self.plate(x, y, span, span / 3, colour).plate(x, y, span / 3, span, colour)


def _snap(value: Array, span: float, cell: float) -> Array:
    """The middle of the nearest cell in a row `span` long."""
    return (np.floor((value + span / 2) / cell).clip(0, round(span / cell) - 1) + 0.5) * cell - span / 2


def apply_marks(side: Side, x: Array, y: Array, texel: float, paint: Array) -> Array:
    """Rows of `paint` are red, green, blue, opacity and glow."""
    for mark in side.marks:
        sin, cos = np.sin(np.radians(mark.turn)), np.cos(np.radians(mark.turn))
        dx, dy = x - mark.at[0], y - mark.at[1]
        a, b = dx * cos + dy * sin, dy * cos - dx * sin
        near = np.flatnonzero((abs(a) < mark.size[0] / 2 + 2 * texel) & (abs(b) < mark.size[1] / 2 + 2 * texel))
        if len(near) == 0:
            continue
        colour, cover = mark.shader(Spot(a[near], b[near], texel, paint[near, :3]))
        if mark.cuts:
            paint[near, 3] *= 1 - cover
        else:
            paint[near, :3] = mix(paint[near, :3], colour, cover)
            paint[near, 3:] += (np.array([1, mark.glow]) - paint[near, 3:]) * np.clip(cover, 0, 1)[:, None]
    return paint
