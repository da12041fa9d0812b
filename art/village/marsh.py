"""What the ferrymen and fishers left in the marsh, and the lights that burn there now."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.buildings import lattice_door
from art.village.fittings import field_stone, grass, hung_rope, streamer
from art.village.marsh_plants import lotus_petals
from art.village.model import ORIGIN, UP, Model
from art.village.paint import Paint, flame, noise, plain, rope, talisman, timber, writing
from art.village.roofs import thatched_roof
from art.village.weather import submerge

HEMP = "#ddd6c2"


def sodden(tint: str = "#948468", upright: bool = True) -> Paint:
    """Grey wood, green near the water."""

    def paint(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        slime = ramp(noise(p, 3, 3) + 0.3 * ramp(p[:, 2], 0.5, 0), 0.62, 0.9)
        return mix(timber(tint, upright)(p, uv), "#40522e", slime * 0.8)

    return paint


def _hull(model: Model) -> None:
    """A flat-bottomed ferry, four metres long."""

    def shell(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        along, across = u * 2 - 1, (v * 2 - 1) * np.pi / 2
        beam = 0.72 * (1 - 0.62 * np.abs(along) ** 2.4)
        return xyz(along * 2, np.sin(across) * beam, 0.62 - np.cos(across) ** 0.5 * 0.6 * beam / 0.72 + along**2 * 0.3)

    def strakes(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(timber("#a08c68", upright=False)(p, uv), "#241e18", (uv[:, 1] * 9 % 1 < 0.14) * 0.8)

    model.patch(lambda u, v: shell(u, 0.002 + v * 0.996), strakes)
    t = np.linspace(0, 1, 9)
    for side in (0.002, 0.998):
        model.tube(shell(t, np.full(9, side)), [0.05], sodden("#b0a07c", upright=False))
    for u in (0.0, 0.3, 0.55, 0.78, 1.0):
        edge = shell(np.array(u), np.array(0.998))
        model.box((edge[0], 0, edge[2] - 0.12), (0.24, edge[1] * 2, 0.07), timber("#b0a07c"))


def sunken_boat(model: Model) -> None:
    with model.placed((-0.15, 0, -0.12), yaw=10, lean=-13):
        _hull(model)
        model.tube([(0.3, 0.2, 0.5), (-0.4, -1.2, 0.4)], [0.035, 0.035, 0.04, 0.11], timber("#b0a07c"))
        hung_rope(model, [(1.95, -0.25, 0.9), (1.5, -0.55, 0.5), (1.0, -0.68, 0.68)], 4, 0.35, (HEMP,))
    submerge(model)


def wreck(model: Model) -> None:
    """A sailing boat, down by the bow, with its mat sail in rags."""

    def sail(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        p = xyz(u * 1.5 - 0.75, -0.12 - 0.12 * np.sin(u * 3) * v, 3.1 - v * 1.8 + u * 0.2)
        return np.where((noise(p, (5, 1, 1.6), 3) > 0.12 + v * 0.48)[..., None], p, np.nan)

    def matting(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(plain("#b48c5c", 0.7)(p, uv), "#40301c", (uv[:, 1] * 5 % 1 < 0.1) * 0.8)

    with model.placed((0.1, 0, -0.14), yaw=-8, lean=11):
        _hull(model)
        model.tube([(-0.2, 0, 0.1), (-0.2, 0, 3.5)], [0.075, 0.045], sodden())
        model.patch(sail, matting)
        model.tube([(-0.85, -0.12, 3.09), (0.85, -0.12, 3.31)], [0.035], timber())
        model.tube([(-0.2, 0, 3.4), (-1.2, 0, 1.9), (-1.95, 0, 0.9)], [0.014], rope)
    submerge(model)


def _jangseung(model: Model, height: float, hat: bool) -> None:
    """Bleached, blind and far taller than the monsters of the same shape."""
    wood, face = sodden("#a8a494"), height - 0.55
    model.tube([(0, 0, -0.6), (0, 0, height)], [0.24, 0.23, 0.25, 0.29, 0.25], wood, gnarl=0.1)
    model.ball((0, 0, height), (0.25, 0.25, 0.06), wood)
    model.panel((0, -0.26, 0.15), 0.26, face - 0.65, writing(wood, 5))
    model.tube([(0, -0.27, face + 0.2), (0, -0.36, face - 0.08)], [0.04, 0.09], wood)
    model.ball((0, -0.24, face - 0.3), (0.2, 0.08, 0.1), plain("#241818"))
    for x in (-0.12, -0.04, 0.04, 0.12):
        model.box((x, -0.32, face - 0.3), (0.06, 0.03, 0.09), plain("#d0ccb8"))
    for side in (-1, 1):
        model.ball((side * 0.14, -0.24, face + 0.17), 0.095, plain("#c8c4b0"))
        model.ball((side * 0.14, -0.32, face + 0.2), 0.04, plain("#181414"))
        model.tube([(side * 0.04, -0.3, face + 0.3), (side * 0.26, -0.2, face + 0.42)], [0.035], plain("#383430"))
    if hat:
        model.lathe(
            (0, 0, height), [(0.33, 0), (0.33, 0.05), (0.2, 0.07), (0.18, 0.4), (0, 0.42)], sodden("#484848"), 8
        )
    else:
        model.tube([(-0.48, 0, height - 0.08), (0.48, 0, height)], [0.035], wood)


def jangseung_pair(model: Model) -> None:
    for x, lean, height in ((-0.45, -7, 3.0), (0.45, 11, 2.6)):
        with model.placed((x, 0, 0), lean=lean):
            _jangseung(model, height, hat=x < 0)
    hung_rope(model, [(-0.8, -0.24, 1.6), (0, -0.3, 1.2), (0.9, -0.24, 1.35)], 6, 0.5, (HEMP, "#98342a"))
    submerge(model)
    for x in (-0.75, 0, 0.7):
        grass(model, (x, -0.3, 0), 0.14, 20, 0.5, dry=0.4)


def drowned_jangseung(model: Model) -> None:
    with model.placed((-0.1, 0, -0.1), lean=24):
        _jangseung(model, 1.55, hat=True)
    submerge(model)


def stilt_hut(model: Model) -> None:
    for x in np.linspace(-2.0, 2.0, 5):
        model.tube([(x + model.random.normal(0, 0.06), -1.6, -0.1), (x, -1.55, 0.85)], [0.09], sodden())
    for y in np.arange(-1.6, 1.3, 0.24):
        model.box((model.random.normal(0, 0.05), y, 0.75), (4.4, 0.22, 0.08), sodden(upright=False))
    for x in np.linspace(-1.6, 1.6, 15):
        model.box((x, 0, 0.83), (0.215, 2.0 + model.random.uniform(0, 0.06), 2.2), sodden("#847058"))
    lattice_door(model, (-0.6, -1.08, 0.9), 1.1, 1.3, figure=True)
    model.panel((0.3, -1.08, 1.4), 0.18, 0.45, talisman)
    for x in (0.75, 1.0, 1.25):
        model.tube([(x, -1.15, 2.2), (x, -1.15, 1.55)], [0.008, 0.02, 0.07, 0.06, 0.015, 0.06], plain("#a8b0a8"))
    for side in (-1, 1):
        model.tube([(side * 0.3 - 0.6, -2.1, -0.1), (side * 0.3 - 0.6, -1.7, 0.9)], [0.04], sodden())
    for rung in (0.25, 0.55):
        model.tube([(-0.95, -2.1 + rung * 0.4, rung), (-0.25, -2.1 + rung * 0.4, rung)], [0.035], sodden())
    thatched_roof(model, 2.4, 1.55, 2.9, 1.15)
    submerge(model)


def net_rack(model: Model) -> None:
    for side in (-1, 1):
        model.tube([(side * 1.1, 0, 0), (side * 1.2, 0, 2.0)], [0.055, 0.04], sodden())
        grass(model, (side * 1.1, -0.08, 0), 0.12, 18, 0.45)
    model.tube([(-1.2, -0.08, 1.76), (0, -0.08, 1.6), (1.2, -0.08, 1.76)], [0.03], rope)
    for slope in (-1, 1):
        for start in np.linspace(-1, 1, 12):
            fall = np.linspace(0, model.random.uniform(0.7, 1.3), 4)
            x = (start + slope * fall * 0.55).clip(-1.05, 1.05)
            model.tube(xyz(x, -0.1, 1.6 + x * x * 0.1 - fall), [0.011], plain("#b8ac88"))
    for x in (-0.7, 0.1, 0.75):
        model.ball((x, -0.15, 0.75), (0.09, 0.09, 0.12), plain("#c8a860"))


def fish_weir(model: Model) -> None:
    for x in np.linspace(-1.2, 1.2, 15):
        foot = xyz(x, 0.25 * np.sin(x * 2), -0.05)
        top = foot + (model.random.normal(0, 0.07), 0, model.random.uniform(0.4, 0.95))
        model.tube([foot, top], [0.04, 0.03], sodden("#a89870"))
    x = np.linspace(-1.2, 1.2, 9)
    model.tube(xyz(x, 0.25 * np.sin(x * 2) - 0.04, 0.36), [0.022], rope)
    submerge(model)


def ghost_light(model: Model) -> None:
    """A cold flame over a skull on a stake."""

    def cold(_: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return gradient(uv[:, 0], "#f4fff0", "#c0ffd8", "#60e0b0", "#209080")

    model.tube([(0, 0, -0.05), (0.06, 0, 0.6), (0, 0, 1.1)], [0.055, 0.04], sodden())
    model.ball((0, -0.02, 1.18), (0.15, 0.15, 0.14), plain("#d4ccb0", 0.5))
    model.ball((0, -0.1, 1.05), (0.09, 0.08, 0.07), plain("#d4ccb0", 0.5))
    streamer(model, (0.05, -0.06, 0.95), 0.55, HEMP, 0.1)
    for side in (-1, 1):
        model.ball((side * 0.06, -0.15, 1.2), 0.042, plain("#101814"))
    for x, height in ((-0.09, 0.4), (0.1, 0.48), (0, 0.75)):
        path = xyz(x + np.array([0, x * 0.4 - 0.02, 0.05, 0.0]), 0.06, np.linspace(1.26, 1.26 + height, 4))
        model.tube(path, [0.06, 0.1, 0.045, 0.004], cold, gnarl=0.4)
        model.parts[-1].glows = True
    submerge(model)


def lotus_lanterns(model: Model) -> None:
    """Paper lanterns, set afloat for the drowned."""
    for x, y, size in ((0, 0, 0.34), (0.7, 0.45, 0.25), (-0.6, 0.6, 0.22)):
        model.ball((x, y, 0.02), (size * 1.15, size * 1.15, 0.02), plain("#3c6844"))
        first = len(model.parts)
        lotus_petals(model, np.array([x, y, 0.06]), size, ("#b85860", "#f09880", "#ffd8a0"))
        model.ball(np.array([x, y, 0.12]) + UP * size * 0.7, (0.05, 0.05, 0.11), flame)
        for part in model.parts[first:]:
            part.glows = True


def mooring_lamp(model: Model) -> None:
    def paper(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        heat = 1 - np.hypot(uv[:, 0] - 0.5, uv[:, 1] - 0.45) * 1.4
        frame = (np.abs(uv - 0.5) > 0.42).any(1)
        return mix(gradient(heat + noise(p, 14) * 0.1, "#c06820", "#ffc060", "#fff4c8"), "#38200c", frame)

    model.tube([ORIGIN, (-0.06, 0, 1.1), (0.05, 0, 2.1)], [0.085, 0.06], sodden())
    model.tube([(0.2, -0.05, 0), (0.16, -0.05, 0.7)], [0.07], sodden())
    model.tube([(-0.14, -0.06, 0.45), (0.08, -0.13, 0.5), (0.27, -0.06, 0.52)], [0.04], rope)
    model.tube([(-0.1, 0, 1.9), (0.55, 0, 2.1)], [0.035], sodden(upright=False))
    model.tube([(0.45, 0, 2.06), (0.45, 0, 1.8)], [0.012], rope)
    model.panel((0.45, -0.14, 1.35), 0.3, 0.4, paper, glows=True)
    model.lathe((0.45, 0, 1.76), [(0.2, 0), (0, 0.13)], timber(), 4)
    field_stone(model, (-0.1, -0.1, 0.03), (0.14, 0.12, 0.08), moss=0.6)
    model.lamp((0.4, -0.35, 1.5), 1.3)


MARSH = (
    *(sunken_boat, wreck, jangseung_pair, drowned_jangseung, stilt_hut, net_rack, fish_weir),
    *(ghost_light, lotus_lanterns, mooring_lamp),
)
