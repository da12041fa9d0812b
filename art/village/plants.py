"""Trees and shrubs."""

import numpy as np

from art.colours import gradient, mix
from art.maths import xyz
from art.village.fittings import candle, field_stone, grass, hung_rope, streamer, weeds
from art.village.model import UP, Model, Path, Vector, spline, unit
from art.village.paint import FIVE_COLOURS, Paint, bark, noise, plain, talisman

NEEDLES = ("#1f3a36", "#3a6048", "#668a5a", "#a0b074")
ZELKOVA = ("#283e30", "#4c6840", "#84904e", "#c0ac64")
AUTUMN = ("#4c4c2c", "#887438", "#b47440", "#d0a858")
SHRUB = ("#283c2e", "#446040", "#708854", "#9ca870")


def roots_of(model: Model, girth: float, paint: Paint) -> None:
    for angle in np.linspace(0, 2 * np.pi, 7, endpoint=False) + model.random.uniform(0, 0.6, 7):
        out = xyz(np.cos(angle), np.sin(angle), 0) * girth
        tip = out * model.random.uniform(2.0, 2.8) + model.directions(1)[0] * (0.15, 0.15, 0)
        path = [out * 0.5 + UP * girth * 1.5, out * 1.15 + UP * girth * 0.4, tip]
        model.tube(path, [girth * 0.45, girth * 0.34, 0.03], paint)
    weeds(model, girth * 2.2, girth * 1.9, 5)


def bough(model: Model, start: np.ndarray, end: np.ndarray, girth: float, paint: Paint) -> np.ndarray:
    """A crooked limb; returns its path."""
    path = np.linspace(start, end, 5)
    path[1:4] += model.directions(3) * np.linalg.norm(end - start) * 0.1
    model.tube(path, [girth, girth * 0.65, girth * 0.3], paint)
    return path


def needle_pad(model: Model, centre: np.ndarray, size: float) -> None:
    tufts = int(size * size * 210)
    outward = model.directions(tufts)
    outward[:, 2] = np.abs(outward[:, 2]) - 0.15
    hearts = centre + outward * (size, size * 0.7, size * 0.36) * model.random.uniform(0.75, 1.1, (tufts, 1))
    tone = 0.12 + 0.55 * outward[:, 2] - 0.15 * outward[:, 0] + 0.3 * model.random.random(tufts)
    facing = np.repeat(unit(outward + UP * 0.5), 16, 0)
    reach = unit(model.directions(len(facing)) + facing * 0.9) * 0.17
    model.blades(np.repeat(hearts, 16, 0), reach, np.repeat(gradient(tone, *NEEDLES), 16, 0), 0.018, facing=facing)
    model.ball(centre, (size * 0.75, size * 0.5, size * 0.18), plain(NEEDLES[0]))


def _leaf_clump(model: Model, centre: Vector, size: float, palette: tuple[str, ...], density: float = 1) -> None:
    count = int(size * size * 1100 * density)
    outward = model.directions(count)
    outward[:, 2] = np.abs(outward[:, 2]) * 1.3 - 0.3
    lumps = 0.6 + 0.6 * noise(outward + centre, 2.2)
    roots = centre + outward * (size, size * 0.85, size * 0.62) * (lumps * model.random.uniform(0.7, 1, count))[:, None]
    tone = 0.4 * outward[:, 2] + 0.25 * model.random.random(count) + 0.45 * noise(roots, 0.6)
    reach = unit(outward * (1, 1, 0.2) + model.directions(count) * 0.8) * 0.16
    model.blades(roots, reach, gradient(tone, *palette), 0.075, 0.3, unit(outward + UP * 0.4))


def red_pine(model: Model, trunks: list[Path], pads: list[tuple[float, float, float, float]]) -> None:
    """Each pad is (x, y, z, size), and grows from the nearest point of a trunk that lies below it."""
    paint = bark("#6a5448", "#b8663e")
    roots_of(model, 0.27, paint)
    for trunk in trunks:
        model.tube(trunk, [0.3, 0.22, 0.19, 0.14, 0.06], paint, gnarl=0.18)
    wood = np.vstack([spline(trunk)(np.linspace(0.3, 1, 30)) for trunk in trunks])
    for *place, size in pads:
        centre = np.array(place)
        fork = wood[np.linalg.norm(wood - centre + UP * 0.6, axis=1).argmin()]
        path = bough(model, fork, centre - UP * 0.1, 0.1, paint)
        needle_pad(model, centre, size * 0.75)
        for angle in np.arange(4) * 1.57 + model.random.uniform(0, 1, 4):
            sprig = centre + xyz(np.cos(angle), np.sin(angle) * 0.55, model.random.uniform(-0.25, 0.05)) * size * 0.85
            bough(model, path[3], sprig, 0.04, paint)
            needle_pad(model, sprig, size * model.random.uniform(0.32, 0.5))


def pine_a(model: Model) -> None:
    trunk = [(0, 0, 0), (-0.15, 0, 1.1), (0.45, 0, 2.3), (0.85, 0, 3.3), (0.3, 0, 4.4), (0.6, 0, 5.7)]
    pads = [(0.6, 0, 5.9, 1.15), (-1.0, 0.2, 4.85, 0.95), (1.85, 0.2, 4.6, 0.9), (-1.2, -0.2, 3.4, 0.75)]
    red_pine(model, [trunk], [*pads, (2.0, -0.3, 3.3, 0.6)])


def pine_b(model: Model) -> None:
    trunk = [(0, 0, 0), (0.2, 0, 0.9), (-0.3, 0, 1.8), (-1.0, 0, 2.5), (-0.55, 0, 3.6), (-0.9, 0, 4.7)]
    pads = [(-0.9, 0, 4.95, 1.2), (0.95, 0.2, 4.0, 1.0), (-2.05, -0.1, 3.5, 0.75), (1.35, -0.3, 2.7, 0.6)]
    red_pine(model, [trunk], pads)


def pine_c(model: Model) -> None:
    tall = [(0, 0, 0), (0.1, 0, 1.3), (0.5, 0, 2.6), (0.3, 0, 3.9), (0.75, 0, 5.2), (0.45, 0, 6.4)]
    short = [(0, 0, 0), (-0.2, 0, 0.9), (-0.8, -0.1, 1.9), (-0.75, -0.1, 3.0), (-1.2, -0.1, 4.1)]
    pads = [(0.4, 0, 6.6, 1.0), (1.5, 0, 5.3, 0.8), (-0.6, 0.3, 5.45, 0.65), (-1.25, -0.1, 4.3, 0.9)]
    red_pine(model, [tall, short], [*pads, (1.35, -0.2, 3.7, 0.6)])


def bamboo(model: Model) -> None:
    def culm(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        joint = (p[:, 2] / 0.5 + p[:, 1] * 9) % 1
        return mix(mix("#5c8844", "#b0b862", noise(p, (6, 6, 0.4)) * joint * 1.4), "#2c3820", joint < 0.09)

    for x in np.linspace(-0.55, 0.55, 10):
        y, height = model.random.uniform(-0.45, 0.45), model.random.uniform(3.6, 6.0)
        lean = x * 1.5 + model.random.normal(0.15, 0.25)
        path = [(x, y, 0), (x + lean * 0.3, y, height * 0.55), (x + lean, y, height)]
        model.tube(path, [0.062, 0.05, 0.015], culm)
        for node in spline(path)(np.linspace(0.52, 1, 8)):
            twig = model.directions(1)[0] * (0.6, 0.4, 0.15)
            roots = node + twig * model.random.uniform(0.3, 1, (11, 1))
            reach = unit(unit(twig) + model.directions(11) * 0.85) * 0.36
            colours = gradient(model.random.random(11) * 0.4 + node[2] / 8, *SHRUB)
            model.blades(roots, reach, colours, 0.065, 0.45)
    weeds(model, 0.65, 0.5, 8)


def guardian_tree(model: Model) -> None:
    paint = bark("#78685a", "#94826c")
    roots_of(model, 0.66, paint)
    model.tube([(0, 0, 0), (-0.08, 0, 1.2), (0.1, 0, 2.3), (0, 0, 3.3)], [0.85, 0.62, 0.64, 0.45], paint, gnarl=0.3)
    for x, y, z in (
        (-2.9, 0, 4.3),
        (-1.7, 0.4, 5.7),
        (0.1, 0.5, 6.4),
        (1.8, 0.3, 5.7),
        (3.0, 0, 4.5),
        (0.2, -0.6, 5.3),
    ):
        path = bough(model, np.array([x * 0.08, 0, 2.2]), np.array([x, y, z]), 0.4, paint)
        _leaf_clump(model, (x, y, z + 0.2), 1.05, ZELKOVA)
        for offset in model.directions(5) * (1.15, 0.8, 0.6):
            bough(model, path[3], path[4] + offset, 0.09, paint)
            _leaf_clump(model, path[4] + offset, model.random.uniform(0.5, 0.75), ZELKOVA)
    angle = np.linspace(-0.3, np.pi + 0.3, 9)
    girdle = xyz(np.cos(angle) * 0.76, -np.sin(angle) * 0.78, 1.75)
    for band, colour in enumerate(FIVE_COLOURS[:3]):
        model.tube(girdle * (0.96, 0.96, 1) + UP * (0.11 + band * 0.11), [0.06], plain(colour, 0.5))
    hung_rope(model, girdle, 8, 0.55, ("#ece6d6",))
    for side in (-1, 1):
        line = [(side * 0.6, -0.6, 2.75), (side * 1.8, -0.7, 2.85), (side * 3.0, -0.5, 3.9)]
        hung_rope(model, line, 12, 1.15)
    model.panel((0.1, -0.86, 0.7), 0.2, 0.48, talisman)
    model.stone((0, -1.35, 0.12), (0.6, 0.28, 0.15), plain("#585450", 0.6))
    for x, height in ((-0.38, 0.22), (-0.15, 0.13), (0.36, 0.26)):
        candle(model, (x, -1.38, 0.26), height)
    model.lamp((0, -1.6, 0.8), 2.8)


def branch_out(model: Model, start: np.ndarray, reach: np.ndarray, girth: float, paint: Paint) -> list[np.ndarray]:
    """Forks until the twigs are thin; returns their tips."""
    path = bough(model, start, start + reach, girth, paint)
    tips = [path[4]]
    if girth > 0.05:
        for fork, side in ((2, -1), (3, 1)):
            aside = np.cross(unit(reach), (0, side, 0)) * 0.8 + model.directions(1)[0] * 0.35 + UP * 0.2
            onward = unit(unit(reach) + aside) * np.linalg.norm(reach) * 0.58
            tips += branch_out(model, path[fork], onward, girth * 0.56, paint)
    return tips


def persimmon(model: Model) -> None:
    paint = bark("#5c4c42", "#74604e")
    roots_of(model, 0.2, paint)
    model.tube([(0, 0, 0), (0.12, 0, 1.0), (-0.05, 0, 2.1)], [0.23, 0.17, 0.16], paint, gnarl=0.2)
    for reach in ((-1.5, 0, 1.2), (-0.3, 0.4, 2.4), (0.7, -0.3, 1.9), (1.6, 0.1, 1.0)):
        for tip in branch_out(model, np.array([-0.03, 0, 1.9]), np.array(reach), 0.13, paint):
            _leaf_clump(model, tip, 0.42, AUTUMN, density=0.3)
            model.ball(tip + model.directions(1)[0] * 0.2 - (0, 0.4, 0.1), 0.095, plain("#ff8424", 0.2))


def willow(model: Model) -> None:
    paint = bark("#5c5448", "#787060")
    roots_of(model, 0.3, paint)
    model.tube([(0, 0, 0), (0.25, 0, 1.1), (-0.15, 0, 2.3), (0, 0, 3.4)], [0.4, 0.28, 0.25, 0.2], paint, gnarl=0.35)
    t = np.linspace(0, 1, 46)[:, None]
    for end in np.array([(-1.5, 0, 4.2), (-0.7, 0.5, 5.2), (0.6, 0.2, 5.4), (1.6, -0.1, 4.4), (0.1, -0.5, 4.6)]):
        bough(model, np.array([0, 0, 2.9]), end, 0.17, paint)
        for out in unit(model.directions(15) * (1, 0.7, 0) + end * (0.3, 0.3, 0)):
            fall = model.random.uniform(1.3, 3.0)
            arch = out * model.random.uniform(0.3, 0.95) * (1 - (1 - t) ** 3) + UP * (1.3 * t - (fall + 1.3) * t**1.8)
            colours = gradient(0.85 - t[:, 0] * 0.45 + model.random.normal(0, 0.15), *SHRUB)
            reach = unit(model.directions(len(t)) * 0.6 - UP) * 0.22
            model.blades(end + arch + t * t * (0.25, 0, 0), reach, colours, 0.04, facing=unit(out + UP * 0.6))


def crow(model: Model, feet: Vector, yaw: float) -> None:
    feathers = plain("#343648", 0.6)
    with model.placed(feet, yaw):
        model.tube([(-0.34, 0, 0.04), (-0.05, 0, 0.17), (0.13, 0, 0.3)], [0.025, 0.06, 0.12, 0.07], feathers)
        model.ball((0.15, 0, 0.36), 0.08, feathers)
        model.tube([(0.2, 0, 0.36), (0.35, 0, 0.33)], [0.035, 0.004], plain("#8c8878"))
        for side in (-1, 1):
            model.ball((0.17, side * 0.07, 0.39), 0.02, plain("#ff4830", 0), glows=True)


def dead_tree(model: Model) -> None:
    paint = bark("#68605a", "#aaa294")
    roots_of(model, 0.3, paint)
    model.tube([(0, 0, 0), (-0.22, 0, 1.0), (0.15, 0, 2.0), (0.05, 0, 3.0)], [0.38, 0.27, 0.23, 0.14], paint, gnarl=0.4)
    for z, reach in ((1.7, (-1.7, 0, 1.0)), (2.1, (1.8, -0.2, 0.8)), (2.8, (-0.6, 0.2, 1.9)), (2.6, (0.9, 0, 1.6))):
        branch_out(model, np.array([0.05, 0, z]), np.array(reach), 0.17, paint)
    model.ball((-0.15, -0.27, 1.15), (0.1, 0.06, 0.22), plain("#181214"))
    crow(model, (1.3, -0.4, 2.85), 0)
    crow(model, (-1.1, -0.4, 2.5), 180)
    streamer(model, (-0.6, -0.15, 2.1), 1.1, "#ece6d6", 0.15)
    streamer(model, (0.65, -0.2, 2.35), 0.8, "#b02c22")


def bush(model: Model) -> None:
    for x, y, z, size in (
        (0, 0.15, 0.5, 0.55),
        (-0.45, -0.1, 0.25, 0.42),
        (0.45, -0.12, 0.27, 0.45),
        (0, -0.3, 0.15, 0.35),
    ):
        model.ball((x, y, z), size * 0.5, plain(SHRUB[0]))
        _leaf_clump(model, (x, y, z), size, SHRUB, density=1.3)


def azalea(model: Model) -> None:
    bush(model)
    outward = model.directions(26)
    outward[:, 2] = np.abs(outward[:, 2])
    hearts = np.repeat(outward * (0.8, 0.58, 0.68) + (0, -0.08, 0.25), 7, 0)
    petals = gradient(model.random.random(len(hearts)), "#98405c", "#d490a8")
    model.blades(hearts, model.directions(len(hearts)) * 0.085, petals, 0.055)


def reeds(model: Model) -> None:
    grass(model, (0, 0, 0), 0.4, 70, 0.95, dry=0.45)
    for x, y in model.random.normal(0, 0.22, (11, 2)):
        tip = np.array([x * 2 + 0.2, y, model.random.uniform(1.0, 1.65)])
        model.tube([(x, y, 0), tip * (0.7, 1, 0.6), tip], [0.012], plain("#b0a468"))
        plume = unit(model.directions(14) * 0.4 + (0.6, 0, 0.8)) * 0.36
        model.blades(tip - UP * 0.06, plume, gradient(model.random.random(14), "#b8a888", "#f0e8d4"), 0.03, 0.45)


def rock_a(model: Model) -> None:
    field_stone(model, (-0.15, 0.15, 0.5), (0.75, 0.62, 0.85), moss=0.45)
    field_stone(model, (0.6, -0.2, 0.2), (0.5, 0.5, 0.48), moss=0.4)
    field_stone(model, (-0.7, -0.5, 0.08), (0.33, 0.3, 0.26))
    weeds(model, 1.1, 0.8, 9)


def rock_b(model: Model) -> None:
    field_stone(model, (-0.1, 0, 0.06), (0.42, 0.34, 0.24), moss=0.4)
    field_stone(model, (0.42, -0.18, 0.03), (0.2, 0.18, 0.14))
    weeds(model, 0.55, 0.36, 4)


PLANTS = (
    *(pine_a, pine_b, pine_c, bamboo, guardian_tree, persimmon, willow, dead_tree),
    *(bush, azalea, reeds, rock_a, rock_b),
)
