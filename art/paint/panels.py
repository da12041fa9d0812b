"""Panels and frames of hanji, lacquer and brass."""

import numpy as np

from art.maths import ramp
from art.paint.brush import halo, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, spiral, trace
from art.paint.dancheong import beam
from art.paint.fields import INK, bell, gradient, mix
from art.paint.materials import hanji, solid, tarnished

SOOT = "#060405"


def at_corners(c: Canvas, points: np.ndarray) -> list[np.ndarray]:
    """A curve drawn for the top left corner, reflected into all four."""
    across = c.width - points.conj()
    return [points, across, points.conj() + 1j * c.height, across.conj() + 1j * c.height]


def _rounded_inset(c: Canvas, radius: float) -> np.ndarray:
    x = np.abs(c.x - c.width / 2) - c.width / 2 + radius
    y = np.abs(c.y - c.height / 2) - c.height / 2 + radius
    return radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)


def _ink_frame(c: Canvas, left: float, top: float, width: float) -> np.ndarray:
    right, bottom = c.width - left, c.height - top
    corners = np.array([complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)])
    widths = [width * pressure for pressure in (1.3, 0.9, 1.1, 0.8, 1.1)]
    sides = [stroke(c, np.array([corners[i - 1], corners[i]]), widths, (0.1, 0.3, 0.2), i) for i in range(4)]
    return np.max(sides, axis=0)


def paper() -> Canvas:
    c = Canvas(768, 768, 2)
    edge = _rounded_inset(c, 18) - 11 + 1.7 * c.noise(26, octaves=5)
    c.fill(ramp(edge, -0.6, 1), mix(hanji(c, ramp(edge, 70, -25)), "#e9dab4", 0.6 * ramp(edge, 3, 0.5)))
    fret = trace("36,66! 36,36! 66,36! 66,50! 44,50! 44,44! 50,44! 50,66! 36,66!")
    lines = _ink_frame(c, 29, 29, 3.6) + 0.7 * _ink_frame(c, 36, 36, 1.3)
    lines += c.roughen(c.line(1.8, *at_corners(c, fret)), 0.25) * 0.85
    c.glaze(np.minimum(lines, 1) * 0.88, "#261a14")
    halo(c, 3, SOOT, 0.7)
    return c


def card() -> Canvas:
    c = Canvas(420, 620)
    edge = _rounded_inset(c, 6) - 6 + 0.8 * c.noise(18, octaves=4)
    c.fill(
        ramp(edge, -0.5, 0.6),
        hanji(c, 0.9 * ramp(np.minimum(edge, c.height / 2 - 50 - np.abs(c.y - 310)), 52, -20)),
    )
    ring = stroke(c, arc(210 + 190j, 90, -120, 246), (11, 15, 14, 13, 12, 9), (0.25, 0.32, 0.36, 0.45), 3)
    c.glaze(0.3 * ring + 0.08 * c.blur(ring, 3), "#3c2410")
    c.glaze(0.5 * bell(np.abs(c.z - (210 + 190j)), 60), "#fbf4de")
    c.glaze(_ink_frame(c, 19, 68, 1.8) * 0.6, "#7a2016")
    band = beam(420, 1.125)
    band.view()
    band.keep(ramp(_rounded_inset(band, 3), 0, 1))
    for top in (2, 564):
        c.glaze(0.5 * ramp(np.abs(c.y - top - 28), 38, 24), "#2a180c")
        c.paste(band, 0, top)
    for left in (0, 411):
        for top in (1, 563):
            cap = (np.abs(c.x - left - 4.5) < 4) * (np.abs(c.y - top - 28) < 27.5) * 1.0
            solid(c, cap, tarnished(c), 2.5, 0.6, ink=0.5)
    halo(c, 2, SOOT, 0.6)
    return c


def _lacquered(c: Canvas, inset: np.ndarray) -> None:
    tone = 0.36 + 0.05 * c.noise(60, 9) + 0.04 * c.noise(1.5, octaves=1) + 0.3 * ramp(inset, 16, 0)
    colour = mix(gradient(tone, "#070506 #1a1113 #38221f"), "#6a2016", ramp(inset + c.noise(6), 3, 0) * 0.7)
    solid(c, (inset > 1) * 1.0, colour, 3, 0.25)


def _brass_line(c: Canvas, inset: np.ndarray, outer: float, inner: float) -> None:
    solid(c, ((inset > outer) & (inset < inner)) * 1.0, tarnished(c, "#cfa44e", "#6a5428"), gloss=0.5, ink=0.6)


def _fittings(c: Canvas, size: float) -> None:
    """The swallow-tailed corner plates of a Joseon chest."""
    half = trace("1.5,1.5! 26,1.5! 22.5,4.5! 25,8! 19,10 14.5,8.5! 16,13 15.5,15.5")
    plate = np.append(half, 1j * half[::-1].conj()) * size / 26
    chased = c.line(0.8, *at_corners(c, spiral(complex(size, size) * 0.33, size * 0.17, 225, 1.2)))
    solid(c, c.shape(*at_corners(c, plate)), mix(tarnished(c), INK, chased * 0.6), 1.5, 0.6, -0.5 * chased, 0.6)
    for rivet in (0.73 + 0.21j, 0.21 + 0.73j):
        solid(c, c.shape(*at_corners(c, arc(rivet * size, size * 0.06))), "#f0d488", gloss=0.8, ink=0.4)


def lacquer() -> Canvas:
    c = Canvas(192, 192)
    _lacquered(c, _rounded_inset(c, 4))
    _brass_line(c, c.inset(), 5.3, 7)
    _fittings(c, 26)
    return c


def slot(side: int = 76, fittings: float = 15) -> Canvas:
    c = Canvas(side, side, 4)
    inset = _rounded_inset(c, 4)
    _lacquered(c, inset)
    c.glaze(0.5 * bell(np.abs(c.z - c.centre), side * 24 / 76), "#4a3630")
    _brass_line(c, inset, 2, 4.4)
    _fittings(c, fittings)
    return c


def bar_frame() -> Canvas:
    c = Canvas(96, 36, 4)
    inset = _rounded_inset(c, 5)
    _brass_line(c, inset, 0.6, 4.4)
    solid(
        c,
        c.shape(*at_corners(c, trace("1,1! 12,1! 10,2.7! 12,4.4! 4.4,4.4! 4.4,12! 2.7,10! 1,12!"))),
        "#e6c26a",
        1.2,
        0.7,
        ink=0.5,
    )
    c.keep(c.inset() < 5.2)
    return c


def key() -> Canvas:
    c = Canvas(48, 48, 4)
    inset = _rounded_inset(c, 8)
    solid(c, (inset > 1.2) * 1.0, tarnished(c, "#8a6a34"), 2, 0.4)
    cap = (inset > 3) & (np.roll(inset, -3 * c.detail, axis=0) > 3) & (c.y < 43)
    solid(c, cap * 1.0, gradient(c.y / 44 + 0.08 * c.noise(20, 2), "#3e3230 #221a1a"), 3, 0.3, ink=0.7)
    return c
