"""Houses, shrine, pavilion, gate and walls."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.fittings import candle, field_stone, hung_rope, jar, masonry, silk_lantern, weeds
from art.village.model import Model, Vector
from art.village.paint import Paint, bloodied, granite, noise, plain, plaster, talisman, timber
from art.village.roofs import LIME, clay_tiles, ridge, thatched_roof, tiled_roof

RED_WOOD = "#98382a"
DARK_WOOD = "#54392a"


def lattice_door(
    model: Model, foot: Vector, width: float, height: float, leaves: int = 2, figure: bool = False
) -> None:
    """Lit paper behind a lattice. `figure` puts the shadow of someone long-haired on it."""

    def paper(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        x, z = (uv[:, 0] - 0.5) * width, uv[:, 1] * height
        heat = 1 - np.hypot(x / width, uv[:, 1] - 0.4) * 1.15 + 0.3 * (noise(p, 5, 2) - 0.5)
        colour = gradient(heat, "#a84c1c", "#e8963c", "#ffcc70", "#fff0b8")
        if figure:
            head = np.hypot(x - 0.12, (z - 0.98) * 0.8) - 0.15
            body = np.maximum(np.abs(x - 0.08) - 0.15 - 0.2 * ramp(z, 0.85, 0.45), z - 0.95)
            colour = mix(colour, "#40180e", ramp(np.minimum(head, body), 0.04, -0.03) * 0.85)
        colour = bloodied(lambda *_: colour, 0.04)(p, uv)
        colour = mix(colour, "#401c10", ramp(noise(p + 2, 6, 2), 0.84, 0.87))  # holes poked in the paper
        across = uv[:, 0] * leaves % 1
        bars = (across * 4 + 0.1) % 1 < 0.2
        bars |= (z / 0.1 % 1 < 0.25) & (np.cos(uv[:, 1] * 4 * np.pi - 0.1) > -0.1)
        frame = (np.abs(across - 0.5) > 0.5 - 0.04 * leaves / width) | (np.abs(z - height / 2) > height / 2 - 0.05)
        return mix(mix(colour, "#5c2e14", bars * 0.78), "#3a2214", frame)

    model.panel(foot, width, height, paper, glows=True)
    model.lamp(np.add(foot, (0, -0.45, height * 0.45)), 1.7)


def _plank_door(model: Model, foot: Vector, width: float, height: float, tint: str = DARK_WOOD) -> None:
    for x in np.linspace(-0.5, 0.5, 6) * width * 5 / 6:
        model.box(np.add(foot, (x, 0, 0)), (width / 6 - 0.022, 0.06, height), timber(tint))
    for z in (0.2, 0.8):
        model.box(np.add(foot, (0, -0.03, z * height)), (width, 0.06, 0.07), timber("#38281e", upright=False))


def dancheong(bays: int) -> Paint:
    """The painted beam: bands of colour at the ends of each bay, green between."""
    bands = ("#c8402c", "#f0d8a8", "#2c56a0", "#e89048", "#c8402c", "#f0d8a8", "#1c4038", "#3f9478", "#3f9478")

    def paint(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        inward = 0.5 - np.abs(uv[:, 0] * bays % 1 - 0.5) + (uv[:, 1] - 0.5) ** 2 * 0.2
        colour = gradient(np.floor(inward * 24) / 8, *bands)
        colour = mix(colour, "#1c3028", np.abs(uv[:, 1] - 0.5) > 0.4)
        return mix(colour, "#6c5840", ramp(noise(p, 6, 3), 0.6, 0.8) * 0.7)

    return paint


def _taegeuk(_: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """Three swirling colours, for a flattened ball seen from the south."""
    rise = (uv[:, 0] - 0.5) * np.pi
    x, z = np.cos(rise) * np.sin(uv[:, 1] * 2 * np.pi), np.sin(rise)
    third = np.floor((np.arctan2(z, x) + np.hypot(x, z) * 3) / (2 * np.pi) % 1 * 3)
    return gradient(third / 2, "#d8382a", "#f0c440", "#2f5fc0")


def earth_terrace(model: Model, half_x: float, half_y: float) -> None:
    model.box((0, 0, 0), (half_x * 2 - 0.1, half_y * 2 - 0.1, 0.33), plain("#94805e", 0.5))
    masonry(model, -half_x, half_x, 0.05 - half_y, 0, 0.36, 1)
    for y in np.arange(0.35 - half_y, half_y, 0.45):
        for side in (-1, 1):
            field_stone(model, (side * (half_x - 0.08), y, 0.18), (0.14, 0.23, 0.19))
    weeds(model, half_x + 0.1, half_y + 0.12, 12)


def stone_terrace(model: Model, half_x: float, half_y: float) -> None:
    model.box((0, 0, 0), (half_x * 2 - 0.06, half_y * 2 - 0.06, 0.42), granite("#8c887e"))
    for row in (0, 1):
        blocks = int(half_x * 2.4) + row
        for x in ((np.arange(blocks) + 0.5) / blocks * 2 - 1) * half_x:
            tint = mix("#8c8880", "#bab4a4", model.random.random())
            model.box((x, 0.15 - half_y, row * 0.23), (half_x * 2 / blocks - 0.035, 0.34, 0.205), granite(tint))
    model.box((0, -half_y - 0.14, 0), (1.3, 0.32, 0.22), granite("#b4ae9e", 0.15))
    weeds(model, half_x + 0.1, half_y + 0.1, 9)


def _mud_walls(model: Model, posts: list[float], front: float) -> None:
    width = posts[-1] - posts[0]
    model.box((0, 0, 0.3), (width, -front * 2, 2.3), bloodied(plaster("#c4a470"), 0.05))
    for x in posts:
        bend = model.random.normal(0, 0.03)
        model.tube([(x, front, 0.3), (x + bend, front, 1.4), (x, front, 2.6)], [0.1, 0.085], timber())
    for z in (0.62, 2.0):
        model.box((0, front, z), (width, 0.08, 0.1), timber(upright=False))


def _porch(model: Model, x: float, y: float, width: float) -> None:
    for plank in range(3):
        model.box((x, y - plank * 0.15, 0.6), (width, 0.135, 0.07), timber("#96704a", upright=False))
    for side in (-1, 1):
        model.box((x + side * (width / 2 - 0.12), y - 0.3, 0.3), (0.1, 0.1, 0.3), timber())


def _drying_string(model: Model, top: Vector, colour: str) -> None:
    for index in range(8):
        at = np.add(top, (model.random.normal(0, 0.025), 0, -index * 0.1))
        model.ball(at, (0.065, 0.05, 0.058), plain(colour, 0.6))


def choga_a(model: Model) -> None:
    earth_terrace(model, 3.3, 1.9)
    _mud_walls(model, [-2.8, -0.9, 1.1, 2.8], -1.35)
    lattice_door(model, (-1.85, -1.41, 0.72), 1.15, 1.28)
    lattice_door(model, (0.12, -1.41, 0.72), 1.15, 1.28, figure=True)
    _plank_door(model, (1.95, -1.42, 0.36), 1.1, 1.62)
    model.panel((1.95, -1.5, 1.05), 0.2, 0.48, talisman)
    _porch(model, -0.85, -1.48, 3.7)
    for x, colour in ((-1.12, "#c42c1c"), (-0.68, "#e8842c"), (0.88, "#c42c1c")):
        _drying_string(model, (x, -1.48, 2.0), colour)
    jar(model, (2.85, -1.62, 0.33), 0.62)
    thatched_roof(model, 3.7, 2.05, 2.62, 1.5)


def choga_b(model: Model) -> None:
    earth_terrace(model, 2.58, 1.8)
    _mud_walls(model, [-2.1, -0.1, 2.1], -1.25)
    masonry(model, -2.0, -0.2, -1.27, 0.33, 0.8, 3)
    lattice_door(model, (0.95, -1.31, 0.72), 1.15, 1.28)
    lattice_door(model, (-1.1, -1.31, 1.35), 0.62, 0.55, leaves=1)
    _porch(model, 1.0, -1.38, 2.0)
    model.panel((-0.1, -1.38, 1.25), 0.18, 0.45, talisman)
    _drying_string(model, (1.8, -1.38, 2.0), "#c42c1c")
    for row in range(3):
        for log in range(6 - row):
            x, z = -2.1 + log * 0.19 + row * 0.095, 0.43 + row * 0.16
            model.tube([(x, -1.7, z), (x, -1.3, z)], [0.09], timber(DARK_WOOD))
            model.ball((x, -1.7, z), (0.08, 0.02, 0.08), plain("#d0ac74", 0.6))
    top = thatched_roof(model, 3.0, 1.95, 2.62, 1.4)

    t = model.random.random(170)
    scatter = model.random.normal(0, 0.13, (2, len(t)))
    vine = top(-2.1 + t * 2.3 + scatter[0], -1.3 + t * 0.6 + 0.3 * np.sin(t * 8) + scatter[1]) + (0, -0.05, 0.16)
    leaves = gradient(model.random.random(len(t)), "#3c5c30", "#7c9c48")
    model.blades(vine, model.directions(len(t)) * (0.26, 0.26, 0.06), leaves, width=0.17)
    for x, y, size in ((-1.65, -1.25, 0.24), (-0.7, -1.3, 0.19), (0.1, -0.85, 0.22)):
        model.ball(
            top(np.array([x]), np.array([y]))[0] + (0, -0.08, 0.28), (size, size, size * 0.88), plain("#c8c890", 0.7)
        )


def painted_frame(model: Model, posts: np.ndarray, front: float, beam: float) -> None:
    for x in posts:
        model.lathe((x, front, 0.42), [(0.2, 0), (0.17, 0.16), (0, 0.16)], granite(), 8)
        model.tube([(x, front, 0.55), (x, front, beam + 0.7)], [0.125], timber(RED_WOOD))
    model.panel((0, front - 0.14, beam), np.ptp(posts) + 0.3, 0.3, dancheong(len(posts) - 1))
    model.panel((0, front - 0.1, beam + 0.3), np.ptp(posts) + 0.3, 0.5, dancheong(len(posts) * 3))


def giwa(model: Model) -> None:
    stone_terrace(model, 3.62, 2.05)
    model.box((0, 0, 0.42), (6.4, 2.9, 2.9), plaster("#e0d8c0"))
    painted_frame(model, np.linspace(-3.2, 3.2, 4), -1.5, 2.2)
    model.box((0, -1.47, 0.45), (6.4, 0.08, 0.34), timber(DARK_WOOD, upright=False))
    _porch(model, 0, -1.6, 1.9)
    lattice_door(model, (0, -1.52, 0.72), 1.8, 1.46, leaves=4)
    for side in (-1, 1):
        lattice_door(model, (side * 2.15, -1.52, 0.92), 1.2, 1.2)
        model.panel((side * 1.07, -1.64, 1.2), 0.15, 0.7, talisman)
        silk_lantern(model, (side * 3.55, -2.0, 2.55), 0.9)
        model.tube([(side * 3.55, -2.0, 2.5), (side * 3.55, -2.0, 3.4)], [0.012], plain(DARK_WOOD))
    tiled_roof(model, 4.25, 2.2, 3.2, 1.85, 1.25)


def shrine(model: Model) -> None:
    stone_terrace(model, 1.9, 1.65)
    model.box((0, 0, 0.42), (2.9, 2.2, 2.7), timber("#7c3426"))
    painted_frame(model, np.array([-1.45, 1.45]), -1.15, 2.08)
    model.panel(
        (0, -1.12, 0.45), 0.4, 1.6, lambda _, uv: gradient(uv[:, 1], "#ffb050", "#e03818", "#400808"), glows=True
    )
    for side in (-1, 1):
        _plank_door(model, (side * 0.6, -1.16, 0.45), 0.96, 1.6, "#3c7c68")
        model.ball((side * 0.6, -1.24, 1.15), (0.3, 0.02, 0.3), _taegeuk)
    hung_rope(model, [(-1.5, -1.35, 2.1), (0, -1.4, 1.85), (1.5, -1.35, 2.1)], 9, 0.36, ("#ece6d6",))
    model.lamp((0, -1.6, 0.9), 1.9)
    for x, z in ((-1.22, 1.2), (1.24, 0.9), (0.85, 0.55)):
        model.panel((x, -1.3, z), 0.16, 0.42, talisman)
    for x, height in ((-1.1, 0.2), (-0.9, 0.12), (1.0, 0.24)):
        candle(model, (x, -1.5, 0.44), height)
    tiled_roof(model, 2.7, 1.8, 3.02, 1.65, 0.9)


def pavilion(model: Model) -> None:
    stone_terrace(model, 2.02, 2.0)
    for y in np.arange(-1.6, 1.7, 0.25):
        model.box((0, y, 0.55), (3.5, 0.23, 0.12), timber("#a07850", upright=False))
    painted_frame(model, np.array([-1.6, -0.6, 0.6, 1.6]), -1.6, 2.25)
    for side in (-1, 1):
        model.tube([(side * 1.6, 1.6, 0.5), (side * 1.6, 1.6, 3.2)], [0.125], timber(RED_WOOD))
        model.box((side * 1.68, 0, 1.1), (0.09, 3.2, 0.07), timber(RED_WOOD))
        model.box((side * 1.1, -1.68, 1.1), (1.1, 0.08, 0.07), timber(RED_WOOD, upright=False))
        for x in np.linspace(0.8, 1.4, 4):
            model.box((side * x, -1.68, 0.66), (0.06, 0.05, 0.45), timber("#3f9478"))
    silk_lantern(model, (0, -1.5, 2.3), 1.1)
    model.lamp((0, -0.6, 1.6), 2.2)
    tiled_roof(model, 2.8, 2.2, 3.4, 1.95, 2.2)
    model.lathe((0, 0, 5.6), [(0.26, 0), (0.3, 0.2), (0.14, 0.4), (0.19, 0.55), (0, 0.8)], plain("#7c848c", 0.6))


def red_gate(model: Model) -> None:
    """Hongsalmun: a row of red arrows that keeps spirits off a road."""
    for side in (-1, 1):
        model.lathe((side * 1.8, 0, 0), [(0.26, 0), (0.22, 0.5), (0, 0.5)], granite(), 8)
        model.tube([(side * 1.8, 0, 0.5), (side * 1.8, 0, 3.75)], [0.12, 0.095], timber("#b03a28"))
        model.ball((side * 1.8, 0, 3.75), (0.095, 0.095, 0.06), plain(RED_WOOD))
        model.panel((side * 1.8, -0.13, 1.3), 0.15, 0.5, talisman)
        model.tube(
            [(0, 0, 3.75), (side * 0.17, 0, 3.9), (side * 0.17, 0, 4.25)], [0.035, 0.035, 0.01], plain("#b03a28")
        )
    for z in (2.8, 3.2):
        model.box((0, 0, z), (3.7, 0.09, 0.1), timber("#b03a28", upright=False))
    for x in np.linspace(-1.5, 1.5, 13):
        tip = 4.4 if x == 0 else 3.8
        model.tube([(x, 0, 2.8), (x, 0, tip)], [0.032, 0.032, 0.032, 0.032, 0.05, 0.005], timber("#b03a28"))
    model.ball((0, -0.1, 3.42), (0.27, 0.03, 0.3), _taegeuk)
    hung_rope(model, [(-1.8, -0.12, 2.7), (0, -0.12, 2.42), (1.8, -0.12, 2.7)], 10, 0.42)


def _dry_wall(model: Model, half_x: float, half_y: float) -> None:
    model.box((0, 0, 0), (half_x * 2 - 0.2, half_y * 2 - 0.16, 0.9), plain("#4c4030"))
    masonry(model, -half_x, half_x, 0.08 - half_y, 0, 0.95, 4)
    for x in np.linspace(0.17 - half_x, half_x - 0.17, round(half_x / 0.18)):
        for y in np.linspace(0.17 - half_y, half_y - 0.17, round(half_y / 0.19)):
            centre = np.add((x, y, 0.95), model.random.normal(0, 0.04, 3))
            field_stone(model, centre, model.random.uniform((0.15, 0.17, 0.09), (0.22, 0.25, 0.16)), moss=0.45)
    weeds(model, half_x + 0.05, half_y + 0.08, int(half_x * 5) + 2)


def wall_ew(model: Model) -> None:
    _dry_wall(model, 1.86, 0.38)


def wall_ns(model: Model) -> None:
    _dry_wall(model, 0.36, 2.2)


def wall_tiled(model: Model) -> None:
    def cap(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        return xyz((u - 0.5) * 3.7, v - 0.5, 1.72 - np.abs(v - 0.5) * 0.62)

    def inlay(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        wave = np.abs((p[:, 2] + 0.07 * np.abs(np.sin(p[:, 0] * 11))) / 0.16 % 1 - 0.5) < 0.15
        return mix(plaster("#d4b47c")(p, uv), "#4c4c52", wave * 0.8)

    model.box((0, 0, 0), (3.6, 0.6, 1.4), inlay)
    masonry(model, -1.82, 1.82, -0.27, 0, 0.78, 3)
    model.patch(cap, clay_tiles)
    for x in np.linspace(-1.68, 1.68, 15):
        model.tube([(x, -0.52, 1.43), (x, 0, 1.74)], [0.065], clay_tiles)
        model.ball((x, -0.53, 1.43), (0.06, 0.03, 0.06), plain(LIME, 0.6))
    ridge(model, np.array([(-1.76, 0, 1.78), (1.76, 0, 1.78)]), 1)
    weeds(model, 1.8, 0.45, 8)


BUILDINGS = (choga_a, choga_b, giwa, shrine, pavilion, red_gate, wall_ew, wall_ns, wall_tiled)
