"""What the White Tiger leaves in the air and on the ground."""

import numpy as np

from art.maths import ramp
from art.paint.brush import halo, outline, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, petal
from art.paint.fields import WHITE, gradient
from art.paint.motifs import burn, cloud_curl, flame_heat
from art.sheets import Frame

SPIRIT = "#1838a8 #3878f0 #80c8ff #e0f6ff #ffffff"
# Each claw's distance from the point of the cone, and the width of its cut.
CLAWS = ((130, 15), (185, 21), (240, 26), (292, 24))


def _cone() -> Canvas:
    """As `sorcery/cone`: the point is at the middle of the left edge, and the far end is the whole of the right."""
    c = Canvas(320, 368, 2)
    c.view(0, 1, 0j, 184j)
    return c


def paw() -> Frame:
    """White: a print with its claws out."""
    c = Canvas(200, 200, 2).centred()
    marks = c.shape("8,0 -4,24 -26,46 -52,40 -56,18 -66,0 -56,-18 -52,-40 -26,-46 -4,-24")
    for degrees, reach in (-56, 62), (-19, 72), (19, 72), (56, 62):
        way = heading(degrees)
        toe = -22 + reach * way
        marks += c.shape(toe + arc(0j, 21, down=15) * way, petal(toe + 25 * way, toe + 49 * way, 0.2))
    c.fill(c.roughen(marks.clip(0, 1), 0.35, 7) * (0.92 + 0.04 * c.noise(7)).clip(0, 1), WHITE)
    return c.frame()


def rake() -> Frame:
    """Four crescents, which trail off toward the top."""
    c = _cone()
    cuts, wake = np.zeros_like(c.x), np.zeros_like(c.x)
    for seed, (reach, width) in enumerate(CLAWS):
        sweep = arc(0j, reach, -31, 29)
        cuts += stroke(c, sweep, (0.5, width * 0.5, width, width * 0.9, 0.5), (0.4, 0.12, 0, 0), seed)
        wake += stroke(c, sweep - width * 0.7, (1, width * 1.5, width * 1.7, 1), (0.75, 0.5, 0.4), seed + 4)
    c.fill(0.6 * wake.clip(0, 1), "#ff2a48")
    c.fill(cuts, gradient(0.3 + c.depth(cuts) / 7, SPIRIT))
    halo(c, 4, "#ff2a48", 0.9)
    return c.frame(184j)


def gouges() -> Frame:
    """The furrows that the rake leaves, still hot."""
    c = _cone()
    for seed, (reach, width) in enumerate(CLAWS):
        furrow = c.line((0.5, width * 0.7, width * 0.9, width * 0.6, 0.5), arc(0j, reach, -28, 28))
        furrow = c.roughen(furrow, 2.2, 5)
        c.fill(0.55 * c.blur(furrow, 5), "#140c08")
        c.fill(0.7 * np.roll(furrow, 5, axis=1), "#a89068")
        heat = ramp(c.depth(furrow) + 1.2 * c.noise(6, seed=seed), 3.5, 13)
        c.fill(furrow, gradient(heat, "#060304 #801418 #ff6028 #ffd890"))
    return c.frame(184j)


def cloud() -> Frame:
    """The scrolled cloud that it rides in old murals. It drifts to the right."""
    c = Canvas(176, 88, 2)
    tail = stroke(c, "104,58 66,68 38,52 4,62", (24, 15, 9, 0.5), (0, 0.1, 0.3))
    c.fill(tail * (0.8 + 0.1 * c.noise(9, 1.5)), "#c8e4ff")
    for centre, radius, start, turns in (
        (82 + 48j, 17, 20, 1.2),
        (112 + 32j, 24, 120, 1.4),
        (148 + 50j, 20, 170, -1.3),
        (114 + 62j, 17, -30, 1.3),
    ):
        cloud_curl(c, centre, radius, start, turns, "#f0f8ff")
    outline(c, 1.4, "#3868c8")
    return c.frame()


def _jagged(start: complex, end: complex, rng: np.random.Generator) -> np.ndarray:
    points = np.array([start, end])
    for _ in range(5):
        middles = (points[:-1] + points[1:]) / 2 + 1j * np.diff(points) * rng.uniform(-0.22, 0.22, len(points) - 1)
        points = np.insert(points, np.arange(1, len(points)), middles)
    return points


def bolt(seed: int) -> Frame:
    """Lightning, with its anchor where it strikes."""
    c, rng = Canvas(160, 440, 2), np.random.default_rng(seed)
    trunk = _jagged(80 + 0j, 80 + 424j, rng)
    trunk = 80 + (trunk.real - 80) * 40 / np.abs(trunk.real - 80).max() + 1j * trunk.imag
    forks = [_jagged(root, rng.choice((24, 136)) + 1j * (root.imag + 110), rng) for root in trunk[[7, 14, 21]]]
    light = (c.line((2, 4, 6), trunk) + c.line((2.6, 0.4), *forks)).clip(0, 1) * ramp(c.y, 0, 110)
    c.fill(light, WHITE)
    halo(c, 2.5, "#a0d8ff", 2)
    halo(c, 8, "#3870ff", 1.3)
    return c.frame(80 + 424j)


def spirit_fire(phase: float) -> Frame:
    c = Canvas(72, 128)
    c.view(0, 1, 0j, 36 + 98j)
    burn(c, flame_heat(c, 20, 88, phase), SPIRIT)
    halo(c, 3, "#3878f0", 0.7)
    return c.frame(36 + 116j)


ALL = [paw, rake, gouges, cloud]
