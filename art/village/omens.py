"""What the haunting has left behind: a burnt house, an abandoned funeral, the unburied dead."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.buildings import dancheong, earth_terrace
from art.village.fittings import field_stone, fire, hung_rope, jar, masonry, streamer, turf, weeds
from art.village.model import ORIGIN, UP, Model, Vector
from art.village.paint import FIVE_COLOURS, Paint, bloodied, granite, noise, plain, plaster, timber, writing
from art.village.roofs import thatch_surface

HEMP = "#ddd6c2"


def _scorched(paint: Paint) -> Paint:
    return lambda p, uv: mix(paint(p, uv), "#3c3638", ramp(noise(p, (2, 2, 0.8), 3) + p[:, 2] * 0.17, 0.55, 1.1) * 0.9)


def burnt_house(model: Model) -> None:
    def broken_wall(y: float, left: float, right: float, height: float) -> None:
        def surface(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            x = left + u * (right - left)
            return xyz(x, y, 0.3 + v * height * (0.35 + 0.9 * noise(xyz(x, y, 0), 0.9, 3) - 0.3 * u))

        model.patch(surface, _scorched(plaster("#c09c64")))

    def sagging_roof(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        angle, out = np.pi * (0.97 + v * 0.9), 0.05 + u * 0.95
        return xyz(-1.0 + np.sin(angle) * out * 1.9, np.cos(angle) * out * 1.8, 3.3 - u * u * 1.15 - (1 - v) * u * 0.6)

    def ashes(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        return gradient(noise(p, 5, 3), "#241e20", "#5c5452", "#a09890")

    charred = _scorched(timber("#8c6c50"))
    earth_terrace(model, 2.58, 1.8)
    model.ball((0.2, 0, 0.33), (2.2, 1.5, 0.16), ashes)
    broken_wall(1.2, -2.1, 2.1, 2.3)
    broken_wall(-1.25, -2.1, -0.3, 2.0)
    masonry(model, 0.9, 2.1, -1.27, 0.33, 0.55, 2)
    for x, y, height in ((-2.1, -1.3, 2.3), (-0.3, -1.3, 2.5), (2.1, -1.3, 1.7), (2.1, 1.15, 2.6), (0, 1.15, 2.7)):
        model.tube([(x, y, 0.3), (x + 0.07, y, height)], [0.12, 0.11, 0.1, 0.04], charred, gnarl=0.3)
    model.tube([(-1.4, 0, 3.2), (0.4, 0, 2.9), (2.3, 0, 2.15)], [0.13], charred, gnarl=0.3)
    model.tube([(-0.4, -1.35, 2.3), (1.6, -1.55, 0.4)], [0.1], charred, gnarl=0.3)
    for x in np.linspace(-0.7, 1.9, 6):
        for side in (-1, 1):
            top = np.array([x, 0, 3.1 - (x + 0.7) ** 2 * 0.11])
            reach = np.array([model.random.normal(0.1, 0.15), side * 1.6, -1.1]) * model.random.uniform(0.45, 1)
            model.tube([top, top + reach], [0.06, 0.055, 0.025], charred)
    first = len(model.parts)
    thatch_surface(model, sagging_roof, 7000, 4)
    straws = model.parts[first + 1]
    assert isinstance(straws.paint, np.ndarray)
    straws.paint = mix(straws.paint, "#2a2224", ramp(straws.points[:, 0] + noise(straws.points, 2) - 0.5, -1.7, -0.7))
    for x, y, size in ((0.5, -0.6, 1.15), (1.4, 0.1, 0.8)):
        fire(model, (x, y, 0.48), size)
    model.lamp((0.7, -0.7, 1.0), 3.4)
    model.lamp((0.9, 0.3, 1.2), 2.6)
    jar(model, (-1.5, -1.58, 0.33), 0.5)


def bier(model: Model) -> None:
    """Sangyeo: the painted, flowered litter that carries the dead, dropped by its bearers."""

    def canopy(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        sag = np.sin(u * np.pi) * 0.16 + np.sin(v * np.pi) * 0.08 + 0.015 * np.sin(u * 34)
        return xyz((u - 0.5) * 2.3, v * 0.95 - 0.2, 2.25 - sag)

    with model.placed((0, 0, 0.06), lean=3):
        for y in (-0.5, 0.5):
            model.tube([(-1.6, y, 0.14), (1.6, y, 0.14)], [0.065], timber("#8a6644", upright=False))
            for x in (-1.1, 1.1):
                model.tube([(x, y, 0.15), (x, y * 0.95 + 0.27, 2.3)], [0.035], timber("#98382a"))
        for level, (half, depth) in enumerate(((1.0, 0.45), (0.82, 0.3))):
            model.box((0, 0, 0.2 + level * 0.5), (half * 2, depth * 2, 0.5), timber("#98382a"))
            model.panel((0, -depth - 0.01, 0.24 + level * 0.52), half * 2, 0.3, dancheong(3 - level))
            for index, x in enumerate(np.linspace(-half, half, 11 - level * 2)):
                heart = np.array([x, -depth, 0.7 + level * 0.52])
                petals = gradient(np.full(22, index % 4 / 3), HEMP, "#d84c60", HEMP, "#e8bc48")
                model.blades(heart, model.directions(22) * 0.11, petals, 0.06)
        model.patch(canopy, bloodied(plain(HEMP, 0.5), 0.15))
        hung_rope(model, [(-1.15, -0.22, 2.24), (0, -0.22, 2.08), (1.15, -0.22, 2.24)], 12, 0.3)
        for x in (-1.15, 1.15):
            streamer(model, (x, -0.3, 2.2), 1.1, FIVE_COLOURS[1])


def banners(model: Model) -> None:
    """Manjang: elegies on cloth, carried before the bier."""

    def banner(height: float, colour: str) -> None:
        def cloth(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            drop = v * height * (0.5 + 0.2 * noise(xyz(u, height, 0), 7))
            wave = np.sin(drop * 4.5 + u * 2 + height * 9) * v
            return xyz((u - 0.5) * 0.44 + 0.05 * wave + 0.16 * v * v, 0.08 * wave - 0.16, height - 0.2 - drop)

        model.tube([ORIGIN, (0, 0, height)], [0.04, 0.025], timber("#a89868"))
        model.tube([(-0.28, -0.16, height - 0.2), (0.28, -0.16, height - 0.2)], [0.025], timber())
        model.patch(cloth, writing(plain(colour, 0.6), 5))

    for x, lean, height, colour in ((-0.25, -11, 2.7, "#b03428"), (0, 1, 3.4, HEMP), (0.25, 14, 2.5, "#c8a848")):
        with model.placed((x, 0, 0), lean=lean):
            banner(height, colour)
        field_stone(model, (x, -0.08, 0.05), (0.16, 0.16, 0.12))
    weeds(model, 0.42, 0.25, 3)


def mourning_lantern(model: Model) -> None:
    """The white lantern of a house where someone has died."""

    def paper(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        heat = 1 - np.hypot(p[:, 0] - 0.55, (p[:, 2] - 1.78) * 0.7) * 4
        return mix(gradient(heat, "#b08048", "#f4dca0", "#fffadc"), "#6c4828", (uv[:, 0] * 10 % 1 < 0.2) * 0.4)

    model.tube([ORIGIN, (0.02, 0, 1.4), (0.2, 0, 2.3), (0.62, 0, 2.55)], [0.055, 0.02], timber("#a89868"))
    model.tube([(0.55, 0, 2.52), (0.55, 0, 2.0)], [0.012], timber())
    model.ball((0.55, 0, 1.8), (0.21, 0.21, 0.3), paper, glows=True)
    model.ball((0.55, 0, 2.09), (0.11, 0.11, 0.04), plain("#382820"))
    streamer(model, (0.55, -0.05, 1.52), 0.42, HEMP, 0.09)
    streamer(model, (0.03, -0.06, 1.5), 0.6, HEMP, 0.08)
    field_stone(model, (0, -0.05, 0.05), (0.17, 0.16, 0.12))
    weeds(model, 0.2, 0.15, 2)
    model.lamp((0.5, -0.3, 1.7), 1.2)


def _body(model: Model, at: Vector, yaw: float) -> None:
    def mat(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        bulk = 0.14 + 0.14 * ramp(u, 0.75, 0.3) + 0.07 * np.cos(u * 13) * ramp(u, 0.5, 0.2)
        return xyz((u - 0.55) * 1.5, (v - 0.5) * 0.85, 0.02 + bulk * np.exp(-((v - 0.5) ** 2) * 16) * ramp(u, 0, 0.1))

    def weave(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(gradient(noise(p, (40, 3, 3)), "#7c6438", "#c4a86c"), "#4c3c24", (uv[:, 1] * 6 % 1 < 0.12) * 0.6)

    with model.placed(at, yaw):
        model.patch(mat, bloodied(weave, 0.36))
        for y in (-0.11, 0.11):
            model.tube([(0.6, y, 0.07), (0.86, y * 1.2, 0.07), (0.95, y * 1.7, 0.24)], [0.07, 0.07, 0.04], plain(HEMP))
        model.tube(
            [(-0.25, -0.3, 0.05), (-0.12, -0.55, 0.04), (0.1, -0.66, 0.04)], [0.05, 0.03, 0.05], plain("#a8b0a4")
        )


def shrouds(model: Model) -> None:
    """Two of the dead under straw mats."""
    _body(model, (0.1, 0.52, 0), 8)
    _body(model, (-0.1, -0.48, 0), -7)


def open_grave(model: Model) -> None:
    def spoil(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        flat = xyz(np.sin(v * 2 * np.pi) * 1.22, np.cos(v * 2 * np.pi) * 1.12, 0) * u[..., None]
        bank = np.sin(ramp(u, 0.3, 1) * np.pi) * (0.3 + 0.25 * flat[..., 1]) * (0.6 + 0.8 * noise(flat, 4, 3))
        return flat + xyz(0, 0, bank)

    def earth(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix("#100c10", plain("#80603f", 0.8)(p, uv), ramp(uv[:, 0], 0.3, 0.62))

    model.patch(spoil, earth)
    turf(model, spoil(model.random.uniform(0.72, 1, 1500), model.random.uniform(-0.3, 0.3, 1500)), UP)
    with model.placed((0.35, 0.1, 0.3), yaw=25, lean=-32):
        model.box(ORIGIN, (1.4, 0.5, 0.06), bloodied(timber("#a08460", upright=False), 0.45))
    model.tube(
        [(-0.2, -0.2, 0), (-0.4, -0.6, 0.22), (-0.3, -1.2, 0.06)], [0.11, 0.07, 0.1, 0.03], plain(HEMP, 0.7), 0.6
    )
    weeds(model, 1.25, 1.1, 7)


def washing_line(model: Model) -> None:
    def sheet(left: float, width: float, drop: float) -> None:
        def cloth(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            x = left + u * width
            rags = drop * (0.7 + 0.4 * noise(xyz(x, 0, 0), 9))
            return xyz(
                x + 0.14 * v * v, np.sin(x * 17 + v * 3) * 0.06 * (v + 0.2) - 0.08, 1.75 + x * x * 0.12 - v * rags
            )

        model.patch(cloth, bloodied(plain(HEMP, 0.4), 0.28))

    for side in (-1, 1):
        model.tube([(side * 1.25, 0, 0), (side * 1.38, 0, 2.2)], [0.05, 0.035], timber("#8a6644"))
        field_stone(model, (side * 1.25, -0.06, 0.04), (0.15, 0.14, 0.1))
    hung_rope(model, [(-1.36, 0, 2.0), (0, 0, 1.78), (1.36, 0, 2.0)], 0, 0)
    for left, width, drop in ((-1.1, 0.7, 1.25), (-0.25, 0.42, 0.85), (0.35, 0.68, 1.4)):
        sheet(left, width, drop)


def mireuk(model: Model) -> None:
    """A village's stone Maitreya under its slab hat, weeping blood."""
    stone = granite("#aca696", 0.3)

    def face(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        x, z = np.abs(p[:, 0]), p[:, 2]
        eyes = (np.abs(x - 0.17) < 0.09) & (np.abs(z - 2.17 - (x - 0.17) ** 2 * 4) < 0.024)
        mouth = (x < 0.11) & (np.abs(z - 1.86 + x * x * 2) < 0.02)
        tears = (np.abs(x - 0.18 - 0.01 * np.sin(z * 25)) < (z - 1.65) * 0.06) & (z < 2.17)
        return mix(mix(granite("#b8b2a2", 0.05)(p, uv), "#7c1414", tears * 0.9), "#241e1e", eyes | mouth)

    def robe(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        return mix(stone(p, uv), "#403c38", ((p[:, 2] - p[:, 0] ** 2 * 1.6) / 0.19 % 1 < 0.2) * 0.6)

    field_stone(model, (0, 0, 0.08), (0.72, 0.6, 0.18), moss=0.5)
    model.lathe((0, 0, 0.2), [(0.55, 0), (0.46, 0.7), (0.52, 1.2), (0.3, 1.38)], robe, 8)
    model.lathe((0, -0.08, 1.6), [(0.22, 0), (0.35, 0.14), (0.36, 0.6), (0.31, 0.95)], face, 8)
    model.tube([(0, -0.45, 2.24), (0, -0.5, 2.0)], [0.03, 0.06], stone)
    for side in (-1, 1):
        model.ball((side * 0.4, -0.1, 2.02), (0.07, 0.1, 0.28), stone)
        model.tube(
            [(side * 0.47, -0.1, 1.38), (side * 0.46, -0.3, 0.98), (side * 0.04, -0.55, 1.15)], [0.14, 0.08], stone
        )
    model.lathe(
        (0, 0, 2.5), [(0.28, 0), (0.26, 0.38), (0.52, 0.4), (0.52, 0.5), (0.16, 0.56), (0.14, 0.9), (0, 1.05)], stone, 8
    )
    hung_rope(model, [(-0.52, -0.05, 0.8), (-0.35, -0.42, 0.78), (0.35, -0.42, 0.78), (0.52, -0.05, 0.8)], 5, 0.4)
    weeds(model, 0.8, 0.65, 6)


OMENS = (burnt_house, bier, banners, mourning_lantern, shrouds, open_grave, washing_line, mireuk)
