"""Plates and sheets of paper, and what years on a damp wall do to them."""

import numpy as np

from art.kit.lettering import box
from art.maths import ramp
from art.paint.brush import halo
from art.paint.canvas import Canvas
from art.paint.fields import Paint, bell, mix

CHALK = "#cfccbe"
NAVY = "#1f3358"
RED = "#a52a22"
YELLOW = "#c9a42e"
BLACK = "#1c1b1a"
MARGIN = 4  # left clear for the shadow


def blank(width: int, height: int, paint: Paint) -> Canvas:
    c = Canvas(width, height, 2)
    c.fill(c.inset() > MARGIN, paint)
    return c


def soil(c: Canvas, seed: int) -> None:
    c.glaze(0.3 * ramp(c.noise(34, seed=seed, octaves=5), -0.6, 2.2), "#4a3c26")
    c.glaze(0.3 * ramp(c.noise(3.5, 70, seed + 1) + c.noise(50, 200, seed + 2, 1), 0.8, 3), "#3e2c18")
    c.glaze(0.3 * ramp(c.noise(1.2, seed=seed, octaves=1), 1.4, 3), "#1c1812")


def enamel(c: Canvas, seed: int = 0, frame: Paint = "#8c8e88") -> Canvas:
    """Finishes a blank as a framed plate that is screwed to the wall."""
    edge = c.inset() - MARGIN
    c.glaze(0.4 * ramp(edge, 7, 2), "#14120e")
    c.glaze(edge < 2.6, mix(frame, "#34342f", 0.6 * ramp(c.y, c.height - 9, c.height - 6) + 0.12 * c.noise(9)))
    for screw in (complex(x, y) for x in (11, c.width - 11) for y in (11, c.height - 11)):
        c.glaze(0.55 * bell(c.x - screw.real, 2) * ramp(c.y - screw.imag, 26, 0) * (c.y > screw.imag), "#63381a")
        c.fill(c.disc(screw, 1.9), "#70665a")
    c.glaze(0.9 * ramp(c.noise(5, seed=seed + 4) - edge * 0.1, 1.3, 1.5), "#47301e")
    soil(c, seed)
    halo(c, 1.8, "#0a0908", 1.2)
    return c


def pasted(c: Canvas, seed: int = 0) -> Canvas:
    """Finishes a blank as paper: creased, water-stained, taped up and torn at a corner."""
    edge = c.inset() - MARGIN
    c.glaze(0.35 * ramp(edge + 3 * c.noise(20, seed=seed), 12, -2), "#7a5c30")
    damp = c.noise(60, seed=seed + 3, octaves=4)
    c.glaze(0.3 * ramp(damp, 0.6, 0.66) * ramp(damp, 1.3, 0.6), "#7c5826")
    fold = c.y - c.height * 0.52 + 0.03 * c.x
    c.glaze(0.3 * bell(fold, 0.7), "#e8e2d0")
    c.glaze(0.16 * ramp(fold, 22, 0) * (fold > 0), "#282018")
    corner = (c.x if seed % 2 else c.width - c.x) + 1.3 * (c.height - c.y) + 3 * c.noise(8, seed=seed)
    c.glaze(corner < 32, "#d4ceba")
    c.keep((corner > 29) * (edge > 0.4 * c.noise(5)))
    soil(c, seed)
    halo(c, 1.5, "#0a0908", 0.9)
    for left in (2, c.width - 20):
        c.fill(0.55 * c.roughen(box(c, left, 1, 18, 9), 0.5), "#a8925a")
    return c


def small_print(c: Canvas, left: float, top: float, width: float, rows: int) -> np.ndarray:
    """Lines of type too small to read."""
    row, within = np.divmod(c.y - top, 6)
    ends = left + width * (1 - 0.35 * (np.sin(row * 12.9 + left) * 43.7 % 1) ** 2)
    letters = ramp(c.noise(1.1, 1.6, octaves=1), -1, 0.4) * ((c.x + row * 37) % 19 > 2.5)
    return 0.75 * (row >= 0) * (row < rows) * (within < 3) * (c.x > left) * (c.x < ends) * letters
