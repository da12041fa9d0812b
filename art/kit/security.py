"""Marks and effects of the security cameras and of glass."""

import numpy as np

from art.maths import ramp
from art.paint.brush import outline
from art.paint.canvas import Canvas
from art.paint.fields import WHITE
from art.sheets import Frame, Sprite


def camera() -> Frame:
    c = Canvas(56, 48, 4)
    body = c.shape("12,6! 48,18! 43,31! 8,19!") * (1 - c.disc(17 + 14j, 2)) + c.shape("49,22! 54,22! 50,35! 46,31!")
    c.fill(np.minimum(body + c.line(3.4, "22,25 17,36", "17,36 6,36", "5,29 5,43"), 1), WHITE)
    outline(c, 2)
    return c.frame()


def cone() -> Frame:
    """A camera's beam, from the left."""
    c = Canvas(96, 64, 1)
    c.fill(ramp(abs(c.y - 32) / (1 + c.x / 3.2), 1, 0.55) * ramp(c.x, 96, -30), WHITE)
    return c.frame()


def shard(index: int) -> Frame:
    c, rng = Canvas(32, 32, 4).centred(), np.random.default_rng(index)
    corners = np.exp(1j * (np.arange(3) * 2.1 + rng.uniform(0, 1, 3))) * np.array([15, *rng.uniform(5, 12, 2)])
    c.fill(0.55 * c.shape(corners), "#a8c4c8")
    c.fill(c.line(1.2, corners[:2]), WHITE)
    return c.frame()


def sprites() -> dict[str, Sprite]:
    return {
        **{f"station/{paint.__name__}": Sprite([paint()], trim=False) for paint in (camera, cone)},
        "station/shard": Sprite([shard(index) for index in range(5)], fps=0, trim=False),
    }
