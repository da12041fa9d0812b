"""Dancheong, the painted pattern of temple beams: a lotus, green coils and graded waves of colour."""

import numpy as np

from art.maths import ramp
from art.paint.canvas import Canvas
from art.paint.curves import heading, petal, spiral
from art.paint.fields import GOLD, INK, gradient, mix, noise

HEIGHT = 48
PERIOD = 256
CHALK = "#eee4cc"
# Each pigment is laid in three steps, from light to dark.
RED = "#f2a078 #dc4a28 #8c1c18"
GREEN = "#9fd0a0 #2f9468 #14503e"
BLUE = "#9cbce0 #3c66b4 #1c2c6c"
YELLOW = "#f6e09a #e8ac34 #b0601c"


def _stepped(pigment: str, value: np.ndarray) -> np.ndarray:
    return gradient(np.clip(np.floor(value * 3), 0, 2) / 2, pigment)


def _lobe(c: Canvas, mask: np.ndarray, pigment: str, reach: float) -> None:
    depth = c.depth(mask)
    c.fill(mask, mix(mix(_stepped(pigment, (depth - 1.4) / reach), CHALK, depth < 1.5), INK, depth < 0.8))


def _lotus(c: Canvas) -> None:
    for side in (-1, 1):
        _lobe(c, c.shape(petal(side * 30 + 0j, side * 55 + 0j, 0.36)), RED, 6)
        for centre in (side * 32 + 10j, side * 32 - 10j, side * 19 + 17j, side * 19 - 17j):
            _lobe(c, c.disc(centre, 9.5), GREEN, 6)
            c.fill(c.line(1, spiral(centre, 7, 90 - side * 90, 1.3 * side * np.sign(centre.imag))), INK)
            c.fill(c.disc(centre, 1.6), GOLD)
    for offset, length, pigment in ((22.5, 24, BLUE), (0, 21, RED)):
        for degrees in np.arange(0, 360, 45) + offset:
            _lobe(c, c.shape(petal(3 * heading(degrees), length * heading(degrees), 0.37)), pigment, 4.5)
    _lobe(c, c.disc(0j, 7.5), YELLOW, 7)
    c.fill(sum((c.disc(3 * heading(degrees), 0.9) for degrees in range(0, 360, 60)), c.disc(0j, 0.9)), "#14503e")


def beam(width: int, zoom: float = 1) -> Canvas:
    """A weathered beam with a lotus at its centre. It tiles when the width is twice the period."""
    c = Canvas(width, round(HEIGHT * zoom)).centred(zoom=zoom)
    reach, side = np.abs((c.x + PERIOD / 2) % PERIOD - PERIOD / 2), np.abs(c.y)
    c.fill(np.ones_like(reach), "#2c6a56")
    c.fill((side < 2.2) * 1.0, mix(INK, CHALK, side < 0.8))
    wave = reach + 0.035 * side**2 - 3.5 * np.abs(np.cos(side * np.pi / 13))
    for index, pigment in enumerate((RED, GREEN, YELLOW, BLUE, RED)):
        inside = 106 - index * 12 - wave
        colour = mix(mix(_stepped(pigment, (inside - 2) / 10), CHALK, inside < 2.2), INK, inside < 1.1)
        c.fill((inside > 0) * 1.0, colour)
    c.fill((wave < 46) * 1.0, "#16302c")
    for shift in (-1, -0.5, 0, 0.5, 1):
        c.view(0, zoom, 0j, c.centre + shift * PERIOD * zoom)
        if shift % 1 == 0:
            _lotus(c)
            continue
        for degrees in range(0, 360, 60):
            _lobe(c, c.disc(7.5 * heading(degrees), 5), YELLOW, 5)
        _lobe(c, c.disc(0j, 4.5), RED, 3)
    c.centred(zoom=zoom)
    c.fill((side > 19.5) * 1.0, mix(mix(INK, GOLD, side > 20.3), "#5c1812", side > 21.6))

    # Noise that is 4, 2 or 1 px wide repeats within two periods, and so does anything made from `reach`.
    grain = noise(reach / 30, c.y / 0.9, 3)
    flaking = (
        0.6 * noise(c.x / 4, c.y / 2, 5) + 0.4 * noise(c.x, c.y, 6) + 0.5 * grain + 0.3 * noise(reach / 20, c.y / 9)
    )
    c.glaze(0.8 * ramp(flaking, 1.35, 1.6), "#5a4028")
    c.glaze(0.13 + 0.06 * grain + 0.05 * noise(c.x / 4, c.y / 8, 8) + 0.35 * ramp(c.y, 8, 26), "#1c120c")
    return c
