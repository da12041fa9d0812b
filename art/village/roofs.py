"""Thatch and tile."""

from functools import partial

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.fittings import grass
from art.village.model import Model, Surface, unit
from art.village.paint import noise, plain, rope

TILE_PITCH = 0.27
LIME = "#d8d4c4"


def straw_colours(model: Model, points: np.ndarray, tone: np.ndarray | float = 0) -> np.ndarray:
    value = 0.12 + 0.42 * noise(points, 1.1, 3) + 0.42 * model.random.random(len(points)) + tone
    colours = gradient(value, "#403424", "#78623e", "#a89060", "#d0bc8c")
    colours = mix(colours, "#544e44", ramp(noise(points + 4, (1.3, 0.5, 0.5), 3), 0.48, 0.75) * 0.6)
    return mix(colours, "#525e38", ramp(noise(points + 11, 1.3, 4), 0.66, 0.8) * 0.6)


def thatch_surface(model: Model, surface: Surface, straws: int, courses: int) -> None:
    """Lays straw in courses on a surface whose u runs from its top to its hem."""
    model.patch(surface, plain("#57432a"))
    u, v = model.random.random(straws) ** 0.6, model.random.random(straws)
    roots = surface(u, v)
    down, around = unit(roots - surface(u * 0.99, v)), unit(surface(u, v + 0.002) - roots)
    outward = unit(np.cross(around, down))
    outward *= np.sign((outward * (roots - roots.mean(0))).sum(1))[:, None]
    course = (u * courses + noise(roots, 1.5) * 0.6) % 1
    length = model.random.uniform(0.16, 0.36, (straws, 1))
    reach = (down + outward * 0.1 + model.directions(straws) * 0.14) * length
    roots = roots + outward * (0.01 + course[:, None] * 0.06) - reach * 0.5
    model.blades(roots, reach, straw_colours(model, roots, course * 0.2 - 0.08), facing=outward)


def thatched_roof(model: Model, half_x: float, half_y: float, eave: float, rise: float) -> Surface:
    """The low, round, rope-netted roof of a choga. Returns a function from x and y to the point on top of it."""

    def top(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        out = np.minimum((np.abs(x / half_x) ** 3.6 + np.abs(y / half_y) ** 3.6) ** (1 / 3.6), 1)
        sag = noise(xyz(x, y, 0), 0.7) * 0.2 - 0.1
        return xyz(x, y, eave + 0.3 + rise * (1 - out**2.1) ** 0.85 + sag)

    def shell(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        across, along = np.sin(v * 2 * np.pi), np.cos(v * 2 * np.pi)
        out = np.minimum(u / 0.88, 1) / (np.abs(across) ** 3.6 + np.abs(along) ** 3.6) ** (1 / 3.6)
        hem = np.clip((u - 0.88) / 0.12, 0, 1)
        return top(across * out * half_x, along * out * half_y) - xyz(0, 0, hem * 0.26)

    thatch_surface(model, shell, int(half_x * half_y * 3400), 6)
    t = np.linspace(-1, 1, 15)
    lift = (0, -0.04, 0.1)
    for x in np.linspace(-0.8, 0.8, int(half_x * 2.2)):
        depth = (1 - abs(x) ** 3.6) ** (1 / 3.6)
        wander = model.random.normal(0, 0.02, len(t))
        model.tube(top(x * half_x * (0.9 + 0.1 * t * t) + wander, t * depth * half_y) + lift, [0.02], rope)
    around = np.linspace(0.1, 0.9, 40)
    for down in (0.56, 0.83):
        model.tube(shell(np.full(40, down), around) + lift, [0.024], rope)

    # The plaited cap along the ridge.
    x = model.random.uniform(-0.56, 0.56, 2400) * half_x
    roots = top(x, x * 0) + xyz(0, 0, 0.27 + 0.035 * np.sin(x * 22))
    reach = xyz(0.1, model.random.choice([-0.36, 0.36], len(x)), -0.16) + model.directions(len(x)) * 0.05
    model.blades(roots, reach, straw_colours(model, roots, 0.14 + 0.14 * np.sin(x * 22)))
    model.tube(top(t * 0.57 * half_x, t * 0) + (0, 0, 0.27), [0.06], rope)
    return top


def clay_tiles(p: np.ndarray, _: np.ndarray) -> np.ndarray:
    cell = np.floor(p / (TILE_PITCH / 2, 0.3, 9))
    colour = gradient(0.3 * noise(cell, 1.7) + 0.7 * noise(p, (2, 0.8, 0.8), 4), "#30343c", "#545c66", "#888e92")
    colour *= (0.68 + 0.32 * ramp(p[:, 1] / 0.3 % 1, 0, 0.3))[:, None]
    colour = mix(colour, "#a0a088", ramp(noise(p, 9, 2), 0.76, 0.84) * 0.4)
    return mix(colour, mix("#3e4a30", "#6a7446", noise(p, 16)), ramp(noise(p + 6, (1.2, 0.7, 1), 4), 0.66, 0.76) * 0.8)


def ridge(model: Model, path: np.ndarray, courses: int = 3) -> None:
    """Stacked tiles on a bed of lime, with an upturned tile at each end."""
    model.tube(path, [0.085], plain(LIME, 0.6))
    for course in range(1, courses + 1):
        model.tube(path + (0, 0, 0.08 * course), [0.085], plain("#5a626e", 0.7))
    for end in path[[0, -1]]:
        model.ball(end + (0, -0.02, 0.08 * courses + 0.03), (0.12, 0.1, 0.17), plain("#7c848c", 0.6))


def tiled_roof(model: Model, half_x: float, half_y: float, eave: float, rise: float, hip: float) -> None:
    """Hip and gable, with eaves that sweep up at the corners. The hips run `hip` metres in from each end."""

    def point(x: np.ndarray, y: np.ndarray, inward: np.ndarray | float) -> np.ndarray:
        t = inward / half_y
        corner = (y / half_y) ** 2
        # The far corners stay low and tucked in, or they would hide the line of the ridge.
        sweep = np.abs(x / half_x) ** 2.6 * (0.34 + corner * np.where(y < 0, 0.3, -0.42))
        flare = 0.92 + corner * np.where(y < 0, 0.09, 0.03)
        return xyz(x * flare, y, eave + rise * (0.5 * t + 0.5 * t * t) + sweep)

    def slope(u: np.ndarray, v: np.ndarray, side: int, is_end: bool) -> np.ndarray:
        half = half_y if is_end else half_x
        along, inward = (u * 2 - 1) * half, v * (hip if is_end else half_y)
        x, y = (side * (half_x - inward), along) if is_end else (along, side * (half_y - inward))
        rib = 0.1 * np.sqrt(np.maximum(1 - (((along / TILE_PITCH + 0.5) % 1 - 0.5) / 0.3) ** 2, 0))
        outside = np.abs(along) > half - np.minimum(inward, hip)
        return point(x, y, inward) + xyz(0, 0, np.where(outside, np.nan, rib))

    t = np.linspace(0, 1, 9)
    for side in (-1, 1):
        model.patch(partial(slope, side=side, is_end=False), clay_tiles, gloss=0.1)
        model.patch(partial(slope, side=side, is_end=True), clay_tiles, gloss=0.1)
        for face in (-1, 1):
            inward = 0.1 + t * (hip - 0.1)
            ridge(model, point(side * (half_x - inward), face * (half_y - inward), inward) + (0, 0, 0.09), 2)
            if hip < half_y:
                inward = hip + t * (half_y - hip)
                ridge(model, point(side * (half_x - hip) + t * 0, face * (half_y - inward), inward) + (0, 0, 0.1), 2)
    ridge(model, point((t * 2 - 1) * (half_x - hip + 0.05), t * 0, half_y) + (0, 0, 0.14), 4)

    for x, inward in model.random.uniform(
        (hip - half_x, 0.2), (half_x - hip, half_y * 0.7), (int(half_x - hip + 0.5), 2)
    ):
        grass(model, point(x, inward - half_y, inward), 0.1, 16, 0.32, dry=0.7)

    def fascia(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        return point((u * 2 - 1) * (half_x - v * 0.15), v * 0.04 - half_y, 0) - xyz(0, 0, v * 0.24 - 0.02)

    model.patch(fascia, lambda p, uv: gradient(uv[:, 1], "#333840", "#333840", "#8c3424", "#27594c", "#1d3f38"))
    ribs = int(half_x / TILE_PITCH - 0.3)
    for x in np.arange(-ribs, ribs + 1) * TILE_PITCH:
        edge = point(x, np.array(-half_y), 0)
        model.ball(edge + (0, -0.01, 0.01), (0.07, 0.04, 0.07), plain(LIME, 1.1))
        model.ball(edge + (0.1, 0, -0.2), (0.062, 0.05, 0.062), plain("#4fa084"))
        model.ball(edge + (0.1, -0.05, -0.19), 0.028, plain("#f0b060"))
