"""What lies flat on the mountain and in the marsh, and the planks that boardwalks are laid from."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.decals import litter, lying
from art.village.fittings import grass
from art.village.marsh import sodden
from art.village.model import ORIGIN, UP, Model, unit
from art.village.paint import bark, granite, noise, plain, rope, timber
from art.village.weather import snow_on


def cones(model: Model) -> None:
    def scales(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        return mix("#38241c", "#a87850", noise(p, 45))

    for at, way in zip(litter(model, 4, 0.22), lying(model, 4, 0.19), strict=True):
        model.tube([at + UP * 0.04, at + way + UP * 0.03], [0.03, 0.065, 0.05, 0.015], scales)


def fallen_bough(model: Model) -> None:
    wood = bark("#7c5c48", "#7c5c48")
    model.tube([(-0.6, -0.1, 0.04), (-0.1, 0.08, 0.05), (0.55, 0, 0.03)], [0.045, 0.018], wood)
    for x, y in ((-0.1, 0.4), (0.25, -0.35), (0.55, 0.15)):
        tip = np.array([x + 0.2, y, 0.05])
        model.tube([(x - 0.2, 0.04, 0.04), tip], [0.018], wood)
        model.blades(tip, lying(model, 26, 0.18), gradient(model.random.random(26), "#2c4838", "#688458"), 0.018)


def frosted_tuft(model: Model) -> None:
    grass(model, ORIGIN, 0.16, 30, 0.42, dry=0.95)
    snow_on(model, 0.3, above=0.15)


def scree(model: Model) -> None:
    for at in litter(model, 7, 0.24):
        model.stone(at, np.array([1.3, 1, 0.7]) * model.random.uniform(0.05, 0.17), granite("#a4a4a4", 0))
    snow_on(model, 0.45)


def tiger_tracks(model: Model) -> None:
    hollow = plain("#7888a8", 0.2)
    for step in range(4):
        heel = np.array([step * 0.6 - 0.9, step * 0.2 + step % 2 * 0.4 - 0.5, 0])
        model.ball(heel, (0.1, 0.13, 0.002), hollow, glows=True)
        for angle in (-0.8, -0.15, 0.5, 1.15):
            toe = heel + xyz(np.cos(angle) * 0.19, np.sin(angle) * 0.25, 0)
            model.ball(toe, (0.045, 0.05, 0.002), hollow, glows=True)


def duckweed(model: Model) -> None:
    roots = litter(model, 1500, 0.42)
    roots = roots[noise(roots, (2, 4, 1), 2) > 0.36 + np.linalg.norm(roots, axis=1) * 0.28]
    model.blades(roots, lying(model, len(roots), 0.06), gradient(noise(roots, 7, 2), "#48683c", "#8ca058"), 0.05)


def rushes(model: Model) -> None:
    roots = litter(model, 16, 0.16)
    reach = unit(model.directions(16) * 0.25 + UP) * model.random.uniform(0.3, 0.75, (16, 1))
    model.blades(roots, reach, gradient(model.random.random(16), "#506c40", "#a8a868"), 0.028, 0.1)


def driftwood(model: Model) -> None:
    wood = sodden("#a09884", upright=False)
    model.tube([(-0.65, -0.15, 0.04), (0, 0.05, 0.07), (0.6, 0.05, 0.04)], [0.09, 0.07, 0.03], wood, gnarl=0.4)
    model.tube([(-0.1, 0.03, 0.07), (0.15, -0.1, 0.25), (0.4, -0.2, 0.3)], [0.04, 0.012], wood)


def drowned_hair(model: Model) -> None:
    """The top of a head, and its hair spread on the water."""
    model.ball(ORIGIN, (0.15, 0.15, 0.1), timber("#20222a"))
    for way in lying(model, 26, 0.62):
        drift = np.array([0.25, 0, 0])
        curl = model.directions(1)[0] * (0.12, 0.12, 0)
        model.tube([ORIGIN, way * 0.4 + curl, way * 0.7 + drift], [0.022, 0.006], plain("#14161c"))


def _plank(model: Model, tint: str, length: float) -> None:
    """The game turns and stretches it, so it is lit evenly and 120 px long."""

    def worn(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        ends = ramp(np.abs(p[:, 0]) + noise(p, 6, 2) * 0.5, 0.95, 1.3)
        nails = np.hypot(np.abs(p[:, 0]) - 0.72, p[:, 1] * 0.6) < 0.028
        return mix(mix(timber(tint, upright=False)(p + length * 9, uv), "#485434", ends * 0.7), "#241c18", nails)

    model.box((1 - length / 2, 0, 0), (length, 0.42, 0.07), worn)


def plank_a(model: Model) -> None:
    _plank(model, "#b49c78", 2)


def plank_b(model: Model) -> None:
    _plank(model, "#9c907c", 1.97)


def plank_c(model: Model) -> None:
    _plank(model, "#a48460", 1.88)


def pile(model: Model) -> None:
    model.tube([ORIGIN, (0.02, 0, 0.55)], [0.1, 0.09], sodden())
    model.ball((0.02, 0, 0.55), (0.09, 0.09, 0.02), plain("#c0b08c", 0.6))
    model.tube([(0.01, 0, 0.28), (0.01, 0, 0.38)], [0.115], rope)


WILD_DECALS = (
    *(cones, fallen_bough, frosted_tuft, scree, tiger_tracks),
    *(duckweed, rushes, driftwood, drowned_hair, plank_a, plank_b, plank_c, pile),
)
