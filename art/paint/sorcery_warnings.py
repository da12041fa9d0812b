"""White warnings. Each element's ring has its own edge, so that colour is never all that tells them apart."""

from collections.abc import Callable

import numpy as np

from art.maths import ramp
from art.paint.brush import stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, petal, spiral, trace
from art.paint.fields import WHITE, bell, noise
from art.sheets import Frame

EDGE = 152
Edge = Callable[[Canvas], np.ndarray]


def _around(count: int, *curves: str | np.ndarray, closed: bool = False) -> list[np.ndarray]:
    """Copies of curves whose origin is on the ring, with x pointing outward."""
    return [(EDGE + trace(curve, closed)) * heading(360 * i / count) for i in range(count) for curve in curves]


def force(c: Canvas) -> np.ndarray:
    """Arrowheads that fly outward."""
    return c.shape(*_around(14, "-8,0! -30,-19! -23,0! -30,19!", "-30,0! -46,-12! -41,0! -46,12!", closed=True))


def frost(c: Canvas) -> np.ndarray:
    arms = [f"{-along},0 {-along - size},{side * size}" for along, size in ((8, 13), (22, 9)) for side in (-1, 1)]
    return c.line((5, 1.5), *_around(12, "0,0 -48,0", *arms)) + c.shape(
        *(spike * heading(15) for spike in _around(12, "0,-6! -20,0! 0,6!", closed=True))
    )


def dark(c: Canvas) -> np.ndarray:
    """Eyes."""
    lids = c.shape(*_around(9, "-24,-28! -11,0 -24,28! -37,0", closed=True))
    return lids * (1 - c.shape(*_around(9, arc(-24 + 0j, 12, down=5))))


def shadow(c: Canvas) -> np.ndarray:
    """The marks of a sight, about a laughing mask."""
    eye, brow = "14,-12! 34,-34 66,-30! 38,-22", "8,-34 36,-58 76,-52"
    face = c.shape(eye, -trace(eye, closed=True).conj()) + c.line((1, 8, 1), brow, -trace(brow).conj())
    face += c.line((1, 5, 1), "-5,-20 -15,10 0,17 15,10 5,-20")
    teeth = np.array([complex(x, 52 - x * x / 110 + 8 * (-1) ** (x // 10)) for x in range(-60, 61, 10)])
    grin = c.shape("-78,0! 0,36 78,0! 44,58 0,76 -44,58") * (1 - c.line(4, teeth))
    return face + grin + c.shape(*_around(4, "0,-15! -62,0! 0,15!", closed=True))


def charm(c: Canvas) -> np.ndarray:
    petals = c.shape(*_around(10, petal(-58 + 0j, -2 + 0j, 0.5)))
    return petals * (1 - c.shape(*_around(10, petal(-66 + 0j, -13 + 0j, 0.4))))


def wood(c: Canvas) -> np.ndarray:
    """Crooked thorns."""
    thorns = c.line((15, 9, 5, 0.5), *_around(9, "-4,0 -20,9 -36,-3 -62,8"))
    return thorns + c.line((6, 0.5), *_around(9, "-20,9 -27,22 -40,27", "-3,38 -14,44 -24,40"))


def water(c: Canvas) -> np.ndarray:
    """Breaking waves."""
    crest = np.append(trace("-2,-40 -12,-22 -28,-13"), spiral(-24 + 4j, 16, 235, -1.15))
    return c.line((3, 9, 6, 2.5), *_around(12, crest))


EDGES: dict[str, Edge] = {edge.__name__: edge for edge in (force, frost, dark, shadow, charm, wood, water)}


def rim(edge: Edge) -> Frame:
    c = Canvas(320, 320, 2).centred()
    ring = stroke(c, arc(0j, EDGE - 1, -70, 300), (10, 8, 10, 9, 7), (0.03, 0.14, 0.22), 1)
    c.fill(ring + edge(c) * (0.9 + 0.1 * c.noise(3)), WHITE)
    return c.frame()


def lane() -> Frame:
    """One tile: they are laid end to end."""
    c = Canvas(128, 128, 2).centred()
    hairs = noise(np.abs(c.x) / 60, c.y / 1.6, 3)
    edges = ramp(np.abs(c.y) + 0.7 * hairs, 56, 58) * ramp(np.abs(c.y), 64, 62.5)
    chevron = stroke(c, "-30,-42 28,0! -30,42", (5, 17, 24, 17, 5), 0.14, 2)
    c.fill(edges + chevron + 0.12 + 0.04 * hairs, WHITE)
    return c.frame()


def cone() -> Frame:
    """Its point is at the middle of the left edge, and its far end is the whole of the right."""
    c = Canvas(384, 192, 2)
    aside = np.abs(c.y - 96)
    inside = np.minimum((c.x / 4 - aside) * 0.97, 383 - c.x)
    rays = noise(c.x / 150, (c.y - 96) / (c.x + 20) * 70, 2)
    waves = bell((c.x + aside**2 / (c.x + 1) * 2) % 48 - 24, 1.6)
    c.fill(ramp(inside, 0, 1) * (0.26 + 0.07 * rays + 0.3 * waves + 0.3 * ramp(inside, 16, 0) + bell(inside, 3)), WHITE)
    return c.frame(96j)


ALL = [lane, cone]
