"""What the named's signatures need at eye level, besides the `sorcery` sheet that both modes share."""

import numpy as np

from art.maths import ramp
from art.paint.brush import halo, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, petal
from art.paint.fields import WHITE, bell, gradient
from art.paint.materials import solid
from art.paint.sorcery_ground import bark, wander
from art.sheets import Frame, Sprite

FORKS = ((4, -1), (9, 1), (14, -1), (18, 1))


def curtain() -> Frame:
    """White: light that rises in rays from a bright line on the floor."""
    c = Canvas(96, 64, 1)
    rise = 1 - c.y / 64
    rays = np.clip(0.72 + 0.15 * c.noise(5, 300, 2) * ramp(np.minimum(c.x, 96 - c.x), 0, 6), 0.3, 1)
    c.fill(0.7 * np.maximum(1 - rise / rays, 0) ** 1.6 + 0.5 * bell(rise, 0.06), WHITE)
    return c.frame()


def _fern(root: complex, reach: complex, rng: np.random.Generator) -> list[np.ndarray]:
    stem = wander(root, root + reach, 2, rng, 4)
    barbs = [
        np.array([point, point + reach * heading(turn) * 0.3 * (1.1 - step / len(stem)) * rng.uniform(0.5, 1)])
        for step, point in list(enumerate(stem))[3::3]
        for turn in (-55, 55)
    ]
    return [stem, *barbs]


def rime() -> Frame:
    """Frost that creeps in from the edges of the view and leaves the middle clear."""
    c, rng = Canvas(448, 252, 2), np.random.default_rng(5)
    offset = c.z - c.centre
    out = ((offset.real / 224) ** 4 + (offset.imag / 126) ** 4) ** 0.25
    crust = ramp(out + 0.035 * c.noise(16), 0.74, 1.08)
    c.fill(0.85 * crust, gradient(0.25 + 0.5 * crust + 0.07 * c.noise(7, octaves=2), "#2860a8 #80c0ec #e8f8ff"))
    ferns = []
    for degrees in np.arange(0, 360, 7) + rng.uniform(-3, 3, 52):
        way = heading(degrees) / max(abs(heading(degrees).real), abs(heading(degrees).imag))
        edge = complex(way.real * 224, way.imag * 126)
        ferns += _fern(c.centre + edge, -edge * rng.uniform(0.16, 0.42) * heading(rng.uniform(-22, 22)), rng)
    c.fill(c.line((1.3, 0.5), *ferns) * ramp(out, 0.5, 0.85) * 0.85, "#f0fcff")
    return c.frame()


def bonds() -> Frame:
    """Roots that climb the foot of the view, highest at its sides."""
    c, rng = Canvas(512, 144, 2), np.random.default_rng(8)
    for foot in rng.permutation(np.linspace(-10, 522, 17)):
        aside = (foot - 256) / 256
        tip = complex(foot - 70 * aside + rng.uniform(-55, 55), 92 - 84 * abs(aside) ** 1.3 + rng.uniform(0, 14))
        root = wander(foot + 160j, tip, 9, rng)
        twigs = [wander(root[at], root[at] + 30 * heading(rng.uniform(-170, -10)), 3, rng, 4) for at in (18, 30)]
        bark(c, np.maximum(c.line((27, 19, 13, 7, 1), root), c.line((7, 4, 0.6), *twigs)))
        solid(c, c.shape(petal(twigs[1][-4], twigs[1][-4] + 17 * heading(rng.uniform(-180, 0)))), "#78b038")
    c.glaze(0.6 * ramp(c.y, 70, 150), "#0c0804")
    return c.frame()


def grin() -> Frame:
    """White: the creased eyes and loose jaw of a laughing Hahoe mask."""
    c = Canvas(160, 160, 2).centred()
    for side in -1, 1:
        c.fill(stroke(c, arc(side * 31 - 12j, 22, 195, 345, 17), (1, 10, 10, 1), (0.1, 0.05, 0.1), 2 + side), WHITE)
        c.fill(c.line((0.5, 5, 0.5), arc(side * 35 - 27j, 30, 215, 325, 27)), WHITE)
        c.fill(c.line((0.5, 4, 0.5), arc(side * 50 + 12j, 13, -90 - 40 * side, -90 + 120 * side)), WHITE)
    mouth = c.shape("-52,14! -24,31 0,35 24,31 52,14! 32,52 0,66 -32,52")
    teeth = c.line(1.8, "-44,25 -24,41 0,47 24,41 44,25", *(f"{x},20 {x * 0.9},66" for x in range(-36, 37, 12)))
    c.fill(mouth * (1 - teeth), WHITE)
    halo(c, 3, WHITE, 0.5)
    return c.frame()


def paw() -> Frame:
    """White: the White Tiger's print, with its claws at the top."""
    c = Canvas(64, 64, 3).centred()
    c.fill(c.shape("0,1 11,7 16,19 9,24 0,21 -9,24 -16,19 -11,7"), WHITE)
    for toe in -19 - 1j, -7 - 11j, 7 - 11j, 19 - 1j:
        c.fill(np.maximum(c.disc(toe, 5, 7), c.line((3, 0.4), np.array([toe - 9j, toe * 1.15 - 15j]))), WHITE)
    halo(c, 2, WHITE, 0.5)
    return c.frame()


def _jagged(start: complex, end: complex, knots: int, rng: np.random.Generator) -> np.ndarray:
    drift = np.cumsum(rng.normal(0, 4.5, knots))
    return np.linspace(start, end, knots) + drift - np.linspace(drift[0], drift[-1], knots)


def bolt(seed: int) -> Frame:
    """White: forked lightning that strikes the middle of its foot."""
    c, rng = Canvas(96, 288, 2), np.random.default_rng(seed)
    trunk = _jagged(48 + 0j, 48 + 286j, 26, rng)
    forks = [_jagged(trunk[at], complex(48 + side * 32, trunk[at].imag + 70), 8, rng) for at, side in FORKS]
    c.fill(np.maximum(c.line((2.5, 4.5), trunk), c.line((2.2, 0.4), *forks)), WHITE)
    halo(c, 4, WHITE, 0.9)
    return c.frame()


def sprites() -> dict[str, Sprite]:
    stills = {f"station/{paint.__name__}": Sprite([paint()], trim=False) for paint in (curtain, rime, bonds, grin, paw)}
    return stills | {"station/bolt": Sprite([bolt(seed) for seed in (1, 2, 3)], trim=False)}
