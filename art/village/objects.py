"""Lanterns, monuments and farm things."""

import numpy as np

from art.colours import gradient, mix
from art.maths import xyz
from art.village.fittings import candle, field_stone, fire, hung_rope, jar, silk_lantern, streamer, turf, weeds
from art.village.model import ORIGIN, UP, Model, unit
from art.village.paint import FIVE_COLOURS, flame, granite, noise, plain, rope, talisman, timber, writing
from art.village.roofs import straw_colours, thatch_surface


def stone_lantern(model: Model) -> None:
    """Seokdeung: eight-sided, on a lotus base."""
    stone = granite("#989488", 0.4)
    shaft = [(0.46, 0), (0.46, 0.14), (0.34, 0.15), (0.3, 0.28), (0.14, 0.36), (0.14, 0.85), (0.34, 1.03), (0.34, 1.1)]
    model.lathe(ORIGIN, [*shaft, (0.25, 1.1), (0.25, 1.72)], stone, 8)
    for angle in np.arange(8) * np.pi / 4:
        model.ball((np.cos(angle) * 0.28, np.sin(angle) * 0.28, 0.21), (0.11, 0.11, 0.08), stone)
    model.lathe((0, 0, 1.72), [(0.25, 0), (0.45, 0.03), (0.45, 0.09), (0.22, 0.2), (0.08, 0.34), (0, 0.34)], stone, 8)
    model.lathe((0, 0, 2.05), [(0.06, 0), (0.11, 0.1), (0.06, 0.2), (0, 0.27)], stone)
    for yaw, width in ((0, 0.17), (-45, 0.11), (45, 0.11)):
        with model.placed(ORIGIN, yaw):
            model.panel((0, -0.26, 1.17), width, 0.4, lambda p, uv: flame(p, uv[:, ::-1] * 0.7), glows=True)
    model.lamp((0, -0.5, 1.35), 0.65)
    weeds(model, 0.52, 0.5, 4)


def lantern_post(model: Model) -> None:
    model.tube([ORIGIN, (-0.05, 0, 1.2), (0.02, 0, 2.6)], [0.075, 0.05], timber("#8a6644"))
    model.tube([(-0.2, 0, 2.3), (0.25, 0, 2.42), (0.68, 0, 2.42)], [0.045, 0.035], timber("#8a6644", upright=False))
    model.tube([(-0.02, 0, 1.95), (0.3, 0, 2.4)], [0.025], timber())
    model.tube([(0, 0, 2.25), (0, 0, 2.44)], [0.07], rope)
    silk_lantern(model, (0.5, 0, 2.36), 1.15)
    for angle in np.arange(5) * 1.26:
        field_stone(model, (np.cos(angle) * 0.17, np.sin(angle) * 0.17, 0.06), (0.12, 0.11, 0.1))


def brazier(model: Model) -> None:
    iron = plain("#5c504c", 0.7)
    for angle in (0.5, 2.6, 4.7):
        out = xyz(np.cos(angle), np.sin(angle), 0)
        model.tube([out * 0.42, out * 0.2 + UP * 0.4, out * 0.2 + UP * 0.8], [0.04], iron)
    model.lathe((0, 0, 0.7), [(0.05, 0), (0.28, 0.08), (0.38, 0.26), (0.43, 0.32)], iron, gloss=0.2)
    fire(model, (0, 0, 1.0))


def altar(model: Model) -> None:
    for side in (-1, 1):
        model.box((side * 0.42, 0, 0), (0.1, 0.46, 0.36), timber("#7c3426"))
        candle(model, (side * 0.46, 0.1, 0.43), 0.26)
    model.box((0, 0, 0.36), (1.2, 0.6, 0.07), timber("#98442c", upright=False))
    for x, colour in ((-0.2, "#e8842c"), (0.2, "#f0ead8")):
        model.lathe((x, -0.05, 0.43), [(0.06, 0), (0.06, 0.05), (0.16, 0.12)], plain("#c8a048"), gloss=0.4)
        for offset in ((-0.06, -0.03, 0), (0.06, -0.03, 0), (0, 0.02, 0.09)):
            model.ball(np.add((x, -0.05, 0.58), offset), 0.07, plain(colour))
    model.panel((0, -0.31, 0.06), 0.16, 0.36, talisman)


def pagoda(model: Model) -> None:
    stone = granite("#a09a8a", 0.35)
    with model.placed(ORIGIN, yaw=22):
        plinth = [(0.72, 0), (0.72, 0.2), (0.55, 0.2), (0.55, 0.7), (0.68, 0.7), (0.68, 0.82), (0, 0.84)]
        model.lathe(ORIGIN, plinth, stone, 4)
        floor = 0.82
        for half, height in ((0.35, 0.68), (0.28, 0.44), (0.22, 0.4)):
            eave = half + 0.27
            storey = [(half, 0), (half, height - 0.1), (eave, height), (eave, height + 0.07), (0.1, height + 0.25)]
            model.lathe((0, 0, floor), storey, stone, 4)
            floor += height + 0.18
        model.panel((0, -0.36, 0.88), 0.24, 0.32, plain("#38322e"))
    model.tube([(0, 0, floor), (0, 0, floor + 0.7)], [0.15, 0.07, 0.14, 0.05, 0.1, 0.04, 0.07, 0.005], stone)
    weeds(model, 0.9, 0.85, 7)


def well(model: Model) -> None:
    """Long black hair hangs over its rim."""
    for row in range(3):
        for angle in np.arange(11) * 360 / 11 + row * 16:
            with model.placed(ORIGIN, angle):
                field_stone(model, (0, -0.68, 0.12 + row * 0.22), (0.21, 0.15, 0.125), moss=0.4)
    for x, length in ((-0.2, 0.5), (-0.1, 0.68), (-0.02, 0.58), (0.07, 0.42)):
        hair = [(x * 0.5, -0.4, 0.5), (x * 0.7, -0.62, 0.73), (x, -0.86, 0.6), (x * 1.3, -0.89, 0.68 - length)]
        model.tube(hair, [0.06, 0.06, 0.05, 0.008], timber("#1c1c26"))
    model.ball(
        (0, 0, 0.25), (0.6, 0.6, 0.01), lambda p, _: gradient(noise(p, (3, 14, 1)), "#0c141c", "#14242c", "#38586c")
    )
    for side in (-1, 1):
        model.tube([(side * 0.84, 0, 0), (side * 0.8, 0, 2.0)], [0.07, 0.06], timber("#8a6644"))
    model.tube([(-1, 0, 1.85), (0, 0, 1.89), (1, 0, 1.85)], [0.06], timber("#8a6644", upright=False))
    model.tube([(-0.16, 0, 1.89), (0.16, 0, 1.89)], [0.095], rope)
    model.tube([(0, -0.05, 1.85), (0, -0.05, 1.25)], [0.018], rope)
    model.lathe((0, -0.05, 1.0), [(0.12, 0), (0.17, 0.27), (0.14, 0.27), (0.1, 0.05)], timber("#a07850"), 10)
    streamer(model, (0.55, -0.07, 1.85), 0.6, "#ece6d6")
    streamer(model, (-0.6, -0.07, 1.85), 0.5, "#d2342a")
    weeds(model, 0.92, 0.85, 7)


def jars(model: Model) -> None:
    for x in np.linspace(-0.9, 0.9, 4):
        for y in (-0.42, 0.35):
            field_stone(model, (x, y, 0.05), (0.32, 0.42, 0.1))
    for x, y, height in (
        (-0.65, 0.3, 1.05),
        (0.2, 0.35, 1.2),
        (0.88, 0.15, 0.8),
        (-0.8, -0.42, 0.55),
        (-0.2, -0.38, 0.72),
    ):
        jar(model, (x, y, 0.14), height)
    jar(model, (0.5, -0.5, 0.14), 0.5)
    weeds(model, 1.25, 0.85, 6)


def haystack(model: Model) -> None:
    def skirt(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        radius = 0.6 + 0.2 * u
        return xyz(radius * np.sin(v * 2 * np.pi), radius * np.cos(v * 2 * np.pi), 1.15 - u * 1.05)

    def cap(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        radius = 0.04 + 0.8 * u
        return xyz(radius * np.sin(v * 2 * np.pi), radius * np.cos(v * 2 * np.pi), 2.0 - 0.5 * u - 0.42 * u * u)

    thatch_surface(model, skirt, 3000, 3)
    thatch_surface(model, cap, 3000, 3)
    model.tube(cap(np.full(16, 0.68), np.linspace(0, 1, 16)) * (1.1, 1.1, 1.04), [0.028], rope)
    knot = unit(model.directions(80) * 0.5 + UP) * 0.34
    model.blades(UP * 1.98, knot, straw_colours(model, knot, 0.2), 0.02)


def cairn(model: Model) -> None:
    model.lathe(ORIGIN, [(0.66, 0), (0.4, 0.6), (0, 1.15)], plain("#3c3830"))
    for level, radius in enumerate((0.66, 0.58, 0.49, 0.39, 0.27, 0.15)):
        count = int(radius * 17) + 1
        for angle in (np.arange(count) + level * 0.4) * 2 * np.pi / count:
            centre = (np.cos(angle) * radius, np.sin(angle) * radius, 0.1 + level * 0.19)
            field_stone(model, centre, model.random.uniform((0.14, 0.14, 0.09), (0.2, 0.2, 0.125)), moss=0.2)
    field_stone(model, (0, 0, 1.36), (0.12, 0.11, 0.25), moss=0)
    angle = np.linspace(-0.2, np.pi + 0.2, 8)
    hung_rope(model, xyz(np.cos(angle) * 0.58, -np.sin(angle) * 0.62, 0.8), 5, 0.42)
    weeds(model, 0.85, 0.8, 5)


def sotdae(model: Model) -> None:
    wood = timber("#b09874")
    for index, (x, height) in enumerate(((-0.42, 2.3), (0, 3.1), (0.42, 1.85))):
        model.tube([(x * 0.4, 0, 0), (x * 0.8 + 0.04, 0, height / 2), (x, 0, height)], [0.055, 0.032], wood)
        with model.placed((x, 0, height), yaw=180 * (index == 0)):
            model.tube([(-0.32, 0, 0.15), (-0.08, 0, 0.04), (0.2, 0, 0.07)], [0.01, 0.085, 0.095, 0.04], wood)
            model.tube([(0.14, 0, 0.07), (0.15, 0, 0.22), (0.18, 0, 0.36)], [0.038], wood)
            model.tube([(0.1, 0, 0.37), (0.42, 0, 0.35)], [0.03, 0.062, 0.03, 0.012], wood)
        streamer(model, (x, -0.05, height - 0.2), 0.75, FIVE_COLOURS[index])
        field_stone(model, (x * 0.7, -0.1, 0.07), (0.19, 0.19, 0.14))
    weeds(model, 0.45, 0.3, 4)


def scarecrow(model: Model) -> None:
    def coat(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        rags = 0.62 + 0.25 * noise(xyz(u, 0, 0), 13)
        return xyz((u - 0.5) * (0.5 + v * 0.2), -0.12 - 0.04 * np.sin(u * 19) * v, 1.5 - v * rags)

    hemp = plain("#c4b898", 0.7)
    with model.placed(ORIGIN, lean=7):
        model.tube([ORIGIN, (0, 0, 1.6)], [0.04], timber())
        model.patch(coat, hemp)
        model.tube([(-0.62, 0, 1.36), (0, 0, 1.46), (0.62, 0, 1.38)], [0.12, 0.09, 0.1, 0.09, 0.12], hemp)
        model.ball((0, -0.05, 1.7), 0.19, plain("#d8c494", 0.5))
        for side in (-1, 1):
            model.ball((side * 0.075, -0.23, 1.72), 0.04, plain("#201414"))
            hand = unit(model.directions(24) * 0.5 + (side, 0, -0.3)) * 0.26
            model.blades(np.array([side * 0.6, 0, 1.37]), hand, straw_colours(model, hand, 0.2), 0.02)
        model.lathe((0, 0.12, 1.9), [(0.4, 0), (0, 0.25)], timber("#b89858"), 6)
        streamer(model, (0.04, -0.2, 1.45), 0.45, "#b02c22", 0.08)


def grave(model: Model) -> None:
    radii = np.array([1.16, 1.08, 1.05])
    model.ball(ORIGIN, radii, plain("#4c5034"))
    outward = model.directions(6000)
    outward[:, 2] = np.abs(outward[:, 2])
    turf(model, outward * radii, outward)
    for angle in np.linspace(-100, 100, 11):
        with model.placed(ORIGIN, angle):
            field_stone(model, (0, -1.17, 0.1), (0.19, 0.11, 0.16), moss=0.4)
    model.box((0, -1.32, 0.08), (0.8, 0.4, 0.2), granite())
    weeds(model, 1.3, 1.25, 8)


def stele(model: Model) -> None:
    model.box(ORIGIN, (0.74, 0.46, 0.18), granite())
    with model.placed((0, 0, 0.15), yaw=12, lean=4):
        model.box(ORIGIN, (0.46, 0.18, 1.1), writing(granite("#acaeaa", 0.1), 4))
        model.lathe((0, 0, 1.1), [(0.2, 0), (0.31, 0.03), (0.31, 0.08), (0.12, 0.2), (0, 0.22)], granite(), 4)
    weeds(model, 0.42, 0.3, 4)


def cart(model: Model) -> None:
    wood = timber("#9a7650", upright=False)
    angle = np.linspace(0, 2 * np.pi, 17)
    with model.placed((-0.25, 0, 0), yaw=-12):
        with model.placed((0, 0, 0.62), lean=13):
            for y in np.linspace(-0.4, 0.4, 5):
                model.box((0, y, 0), (1.7, 0.18, 0.06), wood)
            for y in (-0.48, 0.48):
                model.tube([(-0.9, y, 0), (1.75, y * 0.8, -0.1)], [0.05], wood)
                model.tube([(-0.85, y, 0.36), (0.85, y, 0.36)], [0.035], wood)
                for x in np.linspace(-0.8, 0.8, 4):
                    model.tube([(x, y, 0), (x, y, 0.45)], [0.03], timber())
            for x, z in ((-0.5, 0.26), (0.05, 0.26), (-0.22, 0.6)):
                model.ball((x, 0, z), (0.3, 0.46, 0.23), lambda p, uv: mix(rope(p, uv), plain("#b89c60")(p, uv), 0.55))
        for y in (-0.62, 0.62):
            rim = xyz(np.cos(angle) * 0.52, y, 0.56 + np.sin(angle) * 0.52)
            model.tube(rim, [0.055], timber("#6c5440"))
            model.ball((0, y, 0.56), 0.11, timber())
            for end in rim[:-1:2]:
                model.tube([(0, y, 0.56), end], [0.028], wood)


OBJECTS = (
    *(stone_lantern, lantern_post, brazier, altar),
    *(pagoda, cairn, sotdae, grave, stele),
    *(well, jars, haystack, scarecrow, cart),
)
