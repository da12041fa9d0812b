"""The pine mountain: granite, red pines under snow, and what pilgrims and woodcutters have built."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.buildings import lattice_door, painted_frame, stone_terrace
from art.village.fittings import candle, field_stone, fire, grass, hung_rope, streamer
from art.village.model import ORIGIN, UP, Model, Vector
from art.village.objects import cairn
from art.village.paint import FIVE_COLOURS, bark, flame, granite, noise, plain, talisman, timber
from art.village.plants import bough, branch_out, crow, needle_pad, red_pine, roots_of
from art.village.roofs import tiled_roof
from art.village.weather import snow_on

Block = tuple[float, float, float, float, float]  # x, y, half width, half depth, height


def _cliff(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """Pale granite, jointed and streaked by meltwater."""
    colour = granite("#8c8884", 0.1)(p, uv) * (0.7 + 0.5 * noise(p, (5, 5, 0.5), 3))[:, None]
    colour = mix(colour, "#a07c5c", ramp(noise(p + 8, (1.4, 1.4, 0.5), 3), 0.6, 0.85) * 0.45)
    joints = np.minimum(np.abs(noise(p, (1.1, 1.1, 0.25), 3) - 0.5), np.abs(noise(p + 4, (0.2, 0.2, 1), 3) - 0.5))
    return mix(colour, "#2c2a30", ramp(joints, 0.016, 0.004) * 0.75)


def _outcrop(model: Model, blocks: list[Block], half_x: float, half_y: float) -> None:
    """Blocks that lean one way, as strata do, in a skirt of fallen stones."""
    for x, y, width, depth, height in blocks:
        with model.placed((x, y, 0), yaw=model.random.uniform(-35, 35), lean=model.random.uniform(2, 12)):
            model.stone((0, 0, height * 0.36), (width, depth, height * 0.66), _cliff, facets=16)
    for angle in np.linspace(-0.3, np.pi + 0.3, int(half_x * 5)):
        at = xyz(np.cos(angle) * half_x, -np.sin(angle) * half_y, 0.06) * model.random.uniform(0.86, 1)
        model.stone(at, np.array([1.2, 1, 0.9]) * model.random.uniform(0.1, 0.28), _cliff)
        grass(model, at + (0.25, -0.1, 0), 0.12, 14, 0.34, dry=0.9)


def _dwarf_pine(model: Model, foot: Vector, reach: Vector, size: float) -> None:
    path = bough(model, np.array(foot), np.add(foot, reach), 0.09, bark("#8a5838", "#b8663e"))
    needle_pad(model, path[4], size)
    needle_pad(model, path[2] + (-np.sign(reach[0]) * size * 0.7, -0.1, 0.05), size * 0.6)


def crag_a(model: Model) -> None:
    blocks = [(-0.45, 0.6, 0.85, 0.85, 2.5), (0.75, 0.2, 0.75, 0.9, 1.7), (-0.75, -0.6, 0.7, 0.7, 1.2)]
    _outcrop(model, [*blocks, (0.4, -0.95, 0.7, 0.55, 0.75)], 1.6, 1.7)
    snow_on(model, 0.72)


def crag_b(model: Model) -> None:
    blocks = [(0.4, 0.55, 0.95, 0.9, 1.9), (-0.85, 0.2, 0.65, 0.85, 1.35), (0.1, -0.8, 1.0, 0.7, 0.95)]
    _outcrop(model, blocks, 1.6, 1.7)
    _dwarf_pine(model, (-0.5, 0.2, 1.1), (-0.45, 0, 1.3), 0.6)
    snow_on(model, 0.66)


def crag_c(model: Model) -> None:
    blocks = [(0.1, 0.6, 0.6, 0.7, 3.2), (-0.8, 0.3, 0.55, 0.7, 2.1), (0.9, 0, 0.55, 0.8, 1.9)]
    _outcrop(model, [*blocks, (-0.15, -0.85, 0.85, 0.65, 1.15)], 1.6, 1.7)
    snow_on(model, 0.72)


def ridge_a(model: Model) -> None:
    back = [(-1.75, 0.3, 0.9, 0.9, 1.6), (-0.35, 0.6, 0.85, 0.85, 2.6), (0.9, 0.5, 0.7, 0.85, 2.1)]
    front = [(2.0, -0.1, 0.7, 0.85, 1.3), (-0.9, -0.8, 0.95, 0.65, 1.0), (0.85, -0.85, 0.75, 0.6, 0.8)]
    _outcrop(model, back + front, 2.7, 1.65)
    snow_on(model, 0.72)


def ridge_b(model: Model) -> None:
    back = [(-1.6, 0.4, 1.0, 0.9, 2.1), (0, 0.5, 0.8, 0.9, 1.4), (1.55, 0.35, 1.05, 0.95, 1.9)]
    front = [(-1.7, -0.75, 0.65, 0.55, 0.8), (0.1, -0.75, 1.1, 0.7, 0.9), (1.8, -0.8, 0.5, 0.5, 0.6)]
    _outcrop(model, back + front, 2.7, 1.65)
    _dwarf_pine(model, (0, 0.3, 1.2), (0.4, 0, 1.4), 0.7)
    snow_on(model, 0.66)


def boulder(model: Model) -> None:
    """A rocking stone, roped as sacred."""
    _outcrop(model, [(0, 0, 0.85, 0.85, 0.6)], 1.05, 1.15)
    model.stone((0.05, 0, 1.25), (0.85, 0.75, 0.72), _cliff, facets=30)
    snow_on(model, 0.7)
    angle = np.linspace(-0.2, np.pi + 0.2, 9)
    hung_rope(model, xyz(np.cos(angle) * 0.9 + 0.05, -np.sin(angle) * 0.84, 1.3), 7, 0.45, ("#ece6d6", "#d2342a"))


def snow_pine_a(model: Model) -> None:
    trunk = [(0, 0, 0), (0.08, 0, 1.5), (-0.08, 0, 3.0), (0.15, 0, 4.4), (0, 0, 5.9)]
    red_pine(model, [trunk], [(0, 0, 6.0, 0.95), (-1.15, 0, 5.0, 0.8), (1.2, 0.1, 4.5, 0.85), (-1.0, -0.2, 3.5, 0.55)])
    snow_on(model, 0.72)


def snow_pine_b(model: Model) -> None:
    """Bent by the wind."""
    trunk = [(0, 0, 0), (-0.2, 0, 0.9), (0.2, 0, 1.9), (0.9, 0, 2.7), (0.8, 0, 3.6), (1.3, 0, 4.4)]
    red_pine(model, [trunk], [(1.3, 0, 4.6, 1.1), (-0.4, 0.2, 3.7, 0.75), (2.1, -0.2, 3.2, 0.7)])
    snow_on(model, 0.72)


def snow_pine_c(model: Model) -> None:
    left = [(0, 0, 0), (-0.25, 0, 1.2), (-0.7, 0, 2.5), (-0.5, 0, 3.8), (-0.8, 0, 5.1)]
    right = [(0, 0, 0), (0.25, 0, 1.0), (0.7, 0, 2.0), (0.6, 0, 3.0), (1.0, 0, 3.9)]
    red_pine(model, [left, right], [(-0.8, 0, 5.3, 1.0), (1.05, -0.1, 4.1, 0.9), (-1.6, -0.1, 3.7, 0.6)])
    snow_on(model, 0.6)


def snag(model: Model) -> None:
    """A dead pine that the Tiger has clawed."""

    def clawed(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        rake = ((p[:, 0] + p[:, 2] * 0.2) / 0.11 % 1 < 0.4) & (np.abs(p[:, 2] - 1.5 + p[:, 0]) < 0.4)
        return mix(bark("#686060", "#a8a4a0")(p, uv), "#f0c890", rake)

    roots_of(model, 0.27, clawed)
    model.tube([ORIGIN, (0.05, 0, 1.6), (-0.05, 0, 3.1), (0.1, 0, 4.4)], [0.33, 0.27, 0.2, 0.03], clawed, gnarl=0.25)
    for z, reach in ((2.2, (1.2, 0, 0.2)), (2.7, (-1.1, 0, 0.3)), (3.4, (0.7, 0, 0.4))):
        branch_out(model, UP * z, np.array(reach), 0.085, clawed)
    snow_on(model, 0.8)
    crow(model, (0.7, -0.15, 2.38), 180)


def sapling(model: Model) -> None:
    _dwarf_pine(model, ORIGIN, (0.15, 0, 0.95), 0.42)
    needle_pad(model, np.array([0.4, -0.1, 0.4]), 0.32)
    snow_on(model, 0.6)


def _stone_tiger(model: Model, at: Vector) -> None:
    """The mountain god's messenger, sitting guard."""

    def striped(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(granite("#c4bcac", 0.1)(p, uv), "#484040", (np.sin(p[:, 2] * 34 + p[:, 0] * 14) > 0.6) * 0.6)

    with model.placed(at):
        model.box(ORIGIN, (0.66, 0.7, 0.2), granite())
        model.ball((0, 0.08, 0.55), (0.28, 0.3, 0.42), striped)
        model.ball((0, -0.12, 1.05), (0.26, 0.22, 0.22), striped)
        model.ball((0, -0.3, 0.98), (0.14, 0.1, 0.09), plain("#d8d0c0"))
        model.ball((0, -0.38, 0.95), (0.1, 0.03, 0.035), plain("#601818"))
        for side in (-1, 1):
            model.tube([(side * 0.16, -0.16, 0.75), (side * 0.16, -0.26, 0.2)], [0.09, 0.07, 0.1], striped)
            model.ball((side * 0.2, -0.08, 1.25), 0.07, striped)
            model.ball((side * 0.1, -0.31, 1.13), 0.034, plain("#ffc040", 0), glows=True)


def mountain_shrine(model: Model) -> None:
    """Sansingak: the mountain god's hall."""
    stone_terrace(model, 2.75, 1.75)
    model.box((0, 0, 0.42), (4.2, 2.3, 2.7), timber("#7c3426"))
    painted_frame(model, np.array([-2.1, -0.85, 0.85, 2.1]), -1.2, 2.08)
    lattice_door(model, (0, -1.22, 0.5), 1.45, 1.56, leaves=4)
    for side in (-1, 1):
        lattice_door(model, (side * 1.48, -1.22, 1.15), 0.7, 0.75, leaves=1)
        model.panel((side * 0.85, -1.35, 1.0), 0.16, 0.6, talisman)
        _stone_tiger(model, (side * 2.1, -2.0, 0))
        candle(model, (side * 1.15, -1.6, 0.44), 0.22)
    hung_rope(model, [(-2.1, -1.4, 2.1), (0, -1.45, 1.92), (2.1, -1.4, 2.1)], 13, 0.32)
    tiled_roof(model, 3.3, 1.9, 3.02, 1.6, 1.0)
    snow_on(model, 1.0, above=3.2)
    for x in model.random.uniform(-2.9, 2.9, 22):
        eave = np.array([x, -1.95, 2.98 + abs(x / 3.3) ** 2.6 * 0.64])
        model.tube([eave, eave - UP * model.random.uniform(0.2, 0.55)], [0.035, 0.004], plain("#d0e8ff"))


def stone_tower(model: Model) -> None:
    """Doltap: a spire of unmortared stones, each laid with a prayer, and a candle in its niche."""
    model.lathe(ORIGIN, [(0.74, 0), (0.5, 1.2), (0.05, 2.3)], plain("#34302c"))
    for z in np.arange(0.08, 2.3, 0.17):
        radius = 0.76 * (1 - (z / 2.45) ** 1.5)
        for angle in np.linspace(-0.3, np.pi + 0.3, int(radius * 10) + 2) + model.random.uniform(-0.15, 0.15):
            centre = (np.cos(angle) * radius, -np.sin(angle) * radius, z)
            field_stone(model, centre, model.random.uniform((0.13, 0.12, 0.07), (0.19, 0.16, 0.1)), moss=0.05)
    for level in range(5):
        field_stone(model, (0, 0, 2.4 + level * 0.13), np.array([0.22, 0.2, 0.08]) * (1 - level * 0.13), moss=0)
    snow_on(model, 0.6)
    model.ball((0, -0.84, 0.62), (0.2, 0.08, 0.26), plain("#20140c"))
    candle(model, (0, -0.95, 0.42), 0.16)


def snow_cairn(model: Model) -> None:
    cairn(model)
    snow_on(model, 0.62)


def wish_stones(model: Model) -> None:
    for x, y, count in ((-0.35, 0.1, 5), (0.1, 0.2, 7), (0.4, -0.15, 4), (-0.05, -0.3, 3)):
        for level in range(count):
            size = np.array([0.19, 0.17, 0.07]) * (1 - level / count * 0.65)
            field_stone(model, (x + model.random.normal(0, 0.012), y, 0.05 + level * 0.1), size, moss=0)
    snow_on(model, 0.5)


def way_lantern(model: Model) -> None:
    """A slim, square stone lantern that marks a trail."""
    stone = granite("#a4a29c", 0.15)
    with model.placed(ORIGIN, yaw=12):
        post = [(0.3, 0), (0.3, 0.12), (0.12, 0.16), (0.11, 0.8), (0.26, 0.92), (0.26, 0.98), (0.2, 0.98), (0.2, 1.5)]
        model.lathe(ORIGIN, post, stone, 4)
        model.lathe((0, 0, 1.5), [(0.2, 0), (0.34, 0.02), (0.34, 0.08), (0.06, 0.24), (0, 0.24)], stone, 4)
        model.ball((0, 0, 1.8), 0.085, stone)
        model.panel((0, -0.21, 1.03), 0.26, 0.34, lambda p, uv: flame(p, uv[:, ::-1] * 0.7), glows=True)
    snow_on(model, 0.95)
    model.lamp((0, -0.5, 1.15), 0.8)
    grass(model, (0.25, -0.25, 0), 0.1, 14, 0.3, dry=0.9)


def prayer_pole(model: Model) -> None:
    """Lines of five-colour cloth, which mark a pass."""
    model.tube([ORIGIN, (0.03, 0, 1.5), (0, 0, 2.9)], [0.06, 0.035], timber("#a08868"))
    for side in (-1, 1):
        hung_rope(model, [(0, -0.05, 2.7), (side * 0.45, -0.1, 1.5), (side * 1.1, -0.2, 0.45)], 7, 0.45)
        model.tube([(side * 1.15, -0.2, 0), (side * 1.08, -0.2, 0.55)], [0.04], timber())
    streamer(model, (0, -0.06, 2.9), 0.9, FIVE_COLOURS[1], 0.16)
    wish_stones(model)


def campfire(model: Model) -> None:
    """A woodcutter's fire and his carrying frame. He is gone."""
    for angle in np.arange(9) * 0.7:
        field_stone(model, (np.cos(angle) * 0.48, np.sin(angle) * 0.48, 0.06), (0.15, 0.14, 0.11), moss=0)
    with model.placed((1.05, 0.35, 0), yaw=-20):
        for side in (-1, 1):
            model.tube([(side * 0.28, -0.2, 0), (side * 0.12, 0.2, 1.45)], [0.04], timber("#a08058"))
            model.tube([(side * 0.23, -0.08, 0.45), (side * 0.23, -0.55, 0.7)], [0.035], timber("#a08058"))
        for y, z in ((-0.18, 0.62), (-0.36, 0.7), (-0.14, 0.8), (-0.3, 0.88), (-0.1, 0.98)):
            ends = model.random.uniform(0.4, 0.55, 2)
            model.tube([(-ends[0], y, z), (ends[1], y, z)], [0.08], bark("#8a5838", "#b8663e"))
    snow_on(model, 0.7, above=0.7)
    fire(model, (0, 0, 0.1), 0.95)


def charcoal_kiln(model: Model) -> None:
    def mouth(_: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return gradient(uv[:, 0], "#fff0b0", "#fff0b0", "#ffa030", "#c03810", "#401008")

    model.ball(ORIGIN, (1.5, 1.45, 1.55), plain("#8c7058", 0.8))
    for row, radius in enumerate((1.5, 1.44, 1.34)):
        for angle in np.linspace(-105, 105, 13) + row % 2 * 8:
            with model.placed(ORIGIN, angle):
                field_stone(model, (0, -radius, 0.14 + row * 0.26), (0.22, 0.14, 0.15), moss=0.1)
    model.lathe((0.5, 0.4, 1.3), [(0.26, 0), (0.2, 0.7), (0.24, 0.75), (0.14, 0.75), (0.12, 0.3)], plain("#504038"))
    snow_on(model, 0.85, above=0.7)
    model.ball((0, -1.62, 0.2), (0.36, 0.08, 0.52), mouth, glows=True)
    model.stone((0, -1.55, 0.84), (0.55, 0.22, 0.12), granite())
    model.lamp((0, -2.1, 0.5), 1.6)


MOUNTAIN = (
    *(crag_a, crag_b, crag_c, ridge_a, ridge_b, boulder),
    *(snow_pine_a, snow_pine_b, snow_pine_c, snag, sapling),
    *(mountain_shrine, stone_tower, snow_cairn, wish_stones, way_lantern, prayer_pole, campfire, charcoal_kiln),
)
