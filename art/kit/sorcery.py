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
    """A laughing Hahoe mask of gilded wood, with its jaw hanging loose."""
    c = Canvas(160, 160, 2).centred()
    wood = gradient(0.6 + 0.12 * c.noise(2.5, 14, 3, 2), "#58300c #b07c28 #ecc868")
    c.fill(c.shape("-44,10! 44,10! 34,52 0,66 -34,52"), "#280404")
    solid(c, c.shape("-47,22! -26,45 0,52 26,45 47,22! 36,58 0,75 -36,58"), wood)
    solid(c, c.shape("0,-74 38,-64 54,-28 55,8! 26,25 0,29 -26,25 -55,8! -54,-28 -38,-64"), wood, bulge=24)
    for side in -1, 1:
        solid(c, c.disc(side * 33 + 2j, 16, 12), wood, ink=0.5)
        c.fill(stroke(c, arc(side * 25 - 12j, 18, 195, 345, 14), (1, 9, 9, 1), (0.1, 0.05, 0.1), 2 + side), "#140404")
        c.fill(c.disc(side * 24 - 25j, 2.2), "#ff4020")
        c.fill(c.line((0.5, 6, 0.5), arc(side * 27 - 24j, 26, 215, 330, 24)), "#201008")
    solid(c, c.shape("0,-32 5,-14 14,10 0,17 -14,10 -5,-14"), wood)
    c.fill(c.line((0.4, 2, 0.4), "-26,-56 0,-61 26,-56"), "#583010")
    halo(c, 2.5, "#ffd84a", 0.7)
    return c.frame()


def sprites() -> dict[str, Sprite]:
    return {f"station/{paint.__name__}": Sprite([paint()], trim=False) for paint in (curtain, rime, bonds, grin)}
