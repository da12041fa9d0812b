"""Low things that the game scatters over the ground. They stay quiet, so that none passes for a pickup."""

import numpy as np

from art.colours import gradient, mix, rgb
from art.maths import ramp, xyz
from art.village import paint
from art.village.fittings import field_stone, grass
from art.village.model import UP, Model, unit
from art.village.paint import noise, plain


def litter(model: Model, count: int, spread: float) -> np.ndarray:
    return model.random.normal(0, spread, (count, 3)).clip(-2 * spread, 2 * spread) * (1, 1.2, 0) + UP * 0.02


def lying(model: Model, count: int, length: float) -> np.ndarray:
    return unit(model.directions(count) * (1, 1, 0)) * length * model.random.uniform(0.7, 1, (count, 1))


def tuft_a(model: Model) -> None:
    grass(model, (0, 0, 0), 0.2, 40, 0.4, dry=0.08)


def tuft_b(model: Model) -> None:
    for at in litter(model, 4, 0.26):
        grass(model, at, 0.12, 18, 0.3, dry=0.15)


def tuft_c(model: Model) -> None:
    grass(model, (0, 0, 0), 0.12, 22, 0.3, dry=0.6)


def fern(model: Model) -> None:
    t = np.linspace(0.15, 1, 12)[:, None]
    for angle in np.arange(8) * 0.79 + model.random.uniform(0, 0.4, 8):
        out = xyz(np.cos(angle), np.sin(angle), 0)
        spine = out * t * 0.55 + UP * (0.8 * t - 0.6 * t * t)
        for side in (-1, 1):
            reach = (np.cross(out, UP) * side + out * 0.5) * (1.15 - t) * 0.15
            model.blades(spine, reach, gradient(t[:, 0], "#487048", "#8cb068"), 0.04)


def _wild_flowers(model: Model, petal: str) -> None:
    angle = np.arange(7) * 2 * np.pi / 7
    for at in litter(model, 9, 0.22):
        grass(model, at, 0.06, 6, 0.22, dry=0)
        head = at + UP * model.random.uniform(0.2, 0.34)
        model.blades(head, xyz(np.cos(angle), np.sin(angle), np.sin(angle) * 0.5) * 0.055, rgb(petal), 0.035)
        model.ball(head + (0, -0.01, 0.01), 0.016, plain("#d8a830"))


def flowers_white(model: Model) -> None:
    _wild_flowers(model, "#dcd8e8")


def flowers_yellow(model: Model) -> None:
    _wild_flowers(model, "#d8bc50")


def spider_lily(model: Model) -> None:
    for at in litter(model, 11, 0.22):
        head = at + (model.random.normal(0, 0.04), 0, model.random.uniform(0.3, 0.52))
        model.tube([at, head], [0.011], plain("#7c9c50"))
        colours = gradient(model.random.random(16), "#b81c20", "#f8483c")
        model.blades(head, lying(model, 16, 0.15) - UP * 0.04, colours, 0.03, droop=-0.8)


def leaves(model: Model) -> None:
    colours = gradient(model.random.random(22), "#6c4c30", "#a0582c", "#b88840", "#948848")
    model.blades(litter(model, 22, 0.34), lying(model, 22, 0.17), colours, 0.09)


def straw(model: Model) -> None:
    colours = gradient(model.random.random(34), "#94784c", "#d8c084")
    model.blades(litter(model, 34, 0.22), lying(model, 34, 0.4) * (1, 0.7, 1), colours, 0.017)


def pebbles(model: Model) -> None:
    for at in litter(model, 6, 0.22):
        field_stone(model, at, np.array([1.2, 1, 0.65]) * model.random.uniform(0.04, 0.1), moss=0)


def moss(model: Model) -> None:
    roots = litter(model, 2200, 0.26)
    roots = roots[noise(roots, 4.5, 2) > 0.42 + np.linalg.norm(roots, axis=1) * 0.3]
    colours = gradient(noise(roots, 9, 2), "#586444", "#8c9860")
    model.blades(roots, unit(model.directions(len(roots)) + UP) * 0.045, colours, 0.03)


def bones(model: Model) -> None:
    bone = plain("#d4ccb0", 0.5)
    model.ball((-0.25, 0, 0.13), (0.13, 0.14, 0.12), bone)
    model.ball((-0.25, -0.11, 0.05), (0.08, 0.07, 0.06), bone)
    for side in (-1, 1):
        model.ball((-0.25 + side * 0.055, -0.115, 0.15), 0.036, plain("#201814"))
    for x in np.linspace(0, 0.3, 4):
        model.tube([(x, 0.18, 0.02), (x + 0.05, 0.03, 0.13), (x, -0.14, 0.02)], [0.018], bone)
    model.tube([(0.05, -0.42, 0.03), (0.52, -0.22, 0.03)], [0.045, 0.02, 0.02, 0.02, 0.045], bone)
    grass(model, (0.4, 0.1, 0), 0.1, 10, 0.25)


def talisman(model: Model) -> None:
    def trodden(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(paint.talisman(p, uv), "#74644c", 0.2 + noise(p, 9) * 0.5)

    with model.placed((0, 0, 0.02), yaw=55):
        model.patch(lambda u, v: xyz((u - 0.5) * 0.18, (v - 0.5) * 0.42, 0.015 * np.sin(v * 7)), trodden)


def puddle(model: Model) -> None:
    def pool(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        rim = xyz(np.cos(v * 2 * np.pi), np.sin(v * 2 * np.pi), 0)
        return rim * (0.8, 0.6, 0) * (u * (0.3 + 1.2 * noise(rim, 1.5, 2)))[..., None]

    def water(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        sky = gradient(noise(p, (1.5, 8, 1), 2) * 0.7 + 0.2 - p[:, 1] * 0.5, "#383e40", "#4c5a60", "#748890")
        return mix(sky, "#5c5446", ramp(uv[:, 0], 0.76, 0.88))

    model.patch(pool, water, glows=True)


def old_blood(model: Model) -> None:
    def smear(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        p = xyz((u - 0.5) * 1.7, (v - 0.5) * 1.2, 0)
        wet = noise(p, (3, 9, 1), 3) - np.hypot(u - 0.5, v - 0.5) * 0.9
        return np.where((wet > 0.27)[..., None], p, np.nan)

    model.patch(smear, lambda p, _: mix("#44302e", "#604038", noise(p, 7, 2)), glows=True)


def shards(model: Model) -> None:
    model.lathe((0, 0, 0), [(0, 0.02), (0.14, 0.02), (0.22, 0.14)], plain("#5c4030", 0.6), 7)
    for at in litter(model, 8, 0.25):
        model.stone(at, (0.09, 0.07, 0.02), plain("#74503a", 0.6), facets=20)


def lotus_pads(model: Model) -> None:
    def veined(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        leaf = gradient(uv[:, 0] * 0.5 + noise(p, 2.5) * 0.5, "#3c6844", "#64945c", "#a0b06c")
        return mix(leaf, "#b0c488", (np.cos(uv[:, 1] * 62) > 0.8) * 0.35)

    def pad(size: float) -> None:
        model.patch(lambda u, v: xyz(np.cos(v * 5.9) * u, np.sin(v * 5.9) * u, u**3 * 0.1) * size, veined)

    for x, y, size in ((0, 0, 0.32), (0.52, 0.3, 0.22), (-0.48, -0.3, 0.2), (0.3, -0.48, 0.14)):
        with model.placed((x, y, 0.02), yaw=model.random.uniform(0, 360)):
            pad(size)


def lotus_flower(model: Model) -> None:
    lotus_pads(model)
    for rise, colour in ((0.4, "#dc84a4"), (1.3, "#f8c8d4")):
        angle = np.arange(9) * 0.7 + rise
        model.blades(UP * 0.15, unit(xyz(np.cos(angle), np.sin(angle), rise)) * 0.22, rgb(colour), 0.1)
    model.ball((0, 0, 0.27), 0.04, plain("#f0d050"))


DECALS = (
    *(tuft_a, tuft_b, tuft_c, fern, flowers_white, flowers_yellow, spider_lily),
    *(leaves, straw, pebbles, moss, bones, talisman, old_blood, shards),
    *(puddle, lotus_pads, lotus_flower),
)
