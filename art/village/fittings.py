"""Small things that several props carry: fire, cloth, masonry, weeds."""

import numpy as np

from art.colours import gradient, mix
from art.maths import ramp, xyz
from art.village.model import Model, Path, Vector, spline, unit
from art.village.paint import FIVE_COLOURS, flame, granite, noise, plain, rope, timber

STONE_TINTS = ("#a09c92", "#8a8a88", "#a8987e", "#787a78", "#b4ae9e", "#94846e")


def field_stone(model: Model, centre: Vector, radii: Vector, moss: float = 0.25) -> None:
    model.stone(centre, radii, granite(model.random.choice(STONE_TINTS), moss), facets=9)


def masonry(model: Model, left: float, right: float, y: float, base: float, height: float, rows: int) -> None:
    """A south face of uncut stones."""
    rise = height / rows
    for row in range(rows):
        widths = model.random.uniform(0.7, 1.5, max(2, int((right - left) / rise / 1.5)))
        edges = left + np.r_[0, np.cumsum(widths)] / widths.sum() * (right - left)
        for west, east in zip(edges, edges[1:], strict=False):
            centre = ((west + east) / 2, y, base + rise * (row + 0.5 + model.random.uniform(-0.1, 0.1)))
            field_stone(model, centre, ((east - west) / 2, 0.11, rise * model.random.uniform(0.44, 0.58)))


def grass(model: Model, at: Vector, spread: float, count: int, height: float, dry: float = 0.2) -> None:
    outward = model.random.normal(0, 0.5, (count, 3)) * (1, 1, 0)
    reach = (outward * 0.75 + (0.1, 0, 1.25)) * height * model.random.uniform(0.5, 1, (count, 1))
    green = gradient(model.random.random(count), "#587044", "#7c9058", "#a0ac70")
    colours = mix(green, "#c4b078", model.random.random(count) < dry)
    model.blades(at + outward * spread, reach, colours, width=0.03, droop=0.3)


def weeds(model: Model, half_x: float, half_y: float, clumps: int) -> None:
    """Grass around the front of a footprint, which ties a prop to the ground."""
    for angle in model.random.uniform(-0.2, np.pi + 0.2, clumps):
        at = (np.cos(angle) * half_x, -(abs(np.sin(angle)) ** 0.5) * half_y, 0)
        grass(model, at, 0.12, 16, model.random.uniform(0.18, 0.36))


def candle(model: Model, foot: Vector, height: float = 0.2) -> None:
    model.tube([foot, np.add(foot, (0, 0, height))], [0.04, 0.032], plain("#f4ead0"))
    wick = np.add(foot, (0, 0, height + 0.01))
    model.ball(wick + (0, 0, 0.08), (0.036, 0.036, 0.085), flame, glows=True)
    model.lamp(wick + (0, -0.1, 0.1), 0.7)


def fire(model: Model, foot: Vector, size: float = 1) -> None:
    """Tongues of flame on a bed of coals."""

    def coals(p: np.ndarray, _: np.ndarray) -> np.ndarray:
        return gradient(noise(p, 16), "#200c08", "#a02c10", "#ffb040")

    model.ball(foot, np.array([0.34, 0.34, 0.07]) * size, coals, glows=True)
    tongues = ((-0.19, 0, 0.48), (0.19, 0.02, 0.58), (0, 0.05, 0.9), (-0.08, -0.1, 0.6), (0.08, -0.15, 0.34))
    for x, y, height in tongues:
        sway = model.random.normal(0, 0.035, 4) * (0, 1, 1, 1)
        path = xyz(x * np.array([1, 1.15, 0.9, 0.75]) + sway, y, np.linspace(0.02, height, 4)) * size + foot
        model.tube(path, np.array([0.07, 0.11, 0.055, 0.004]) * size, flame, gnarl=0.4)
        model.parts[-1].glows = True
    model.lamp(np.add(foot, (0, -0.3, 0.2)), 1.2 * size)


def turf(model: Model, roots: np.ndarray, outward: np.ndarray) -> None:
    """Short, half-withered grass, as on a grave."""
    tone = noise(roots, 2.2, 3) * 0.7 + model.random.random(len(roots)) * 0.2 + roots[:, 2] * 0.2
    reach = unit(outward + (0, 0, 0.6) + model.directions(len(roots)) * 0.6) * (0.06 + 0.14 * noise(roots, 6))[:, None]
    model.blades(roots, reach, gradient(tone, "#384830", "#6c7448", "#b4a070"), 0.022, 0.4, outward)


def streamer(model: Model, top: Vector, length: float, colour: str, width: float = 0.11) -> None:
    """A strip of cloth, blown a little to the east."""
    phase = model.random.uniform(0, 6)

    def surface(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        wave = np.sin(u * length * 7 + phase)
        across = (v - 0.5) * width * (0.5 + 0.5 * ramp(u, 0, 0.3)) * (1 - 0.6 * ramp(u, 0.85, 1))
        return xyz(across + 0.2 * length * u * u + 0.035 * wave * u, wave * across * 0.8 - 0.1 * u, -u * length) + top

    model.patch(surface, plain(colour, 0.45))


def hung_rope(model: Model, path: Path, strips: int, length: float, colours: tuple[str, ...] = FIVE_COLOURS) -> None:
    """Geumjul: the straw rope, hung with strips, that marks a sacred place."""
    model.tube(path, [0.04], rope)
    for index, top in enumerate(spline(path)(np.linspace(0.05, 0.95, strips))):
        streamer(model, top + (0, -0.04, 0), length * model.random.uniform(0.65, 1.15), colours[index % len(colours)])


def silk_lantern(model: Model, hook: Vector, size: float = 1) -> None:
    """Cheongsachorong: red silk above blue."""

    def silk(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        heat = ramp(np.hypot(uv[:, 0] - 0.5, (uv[:, 1] - 0.5) * 1.2), 0.62, 0) * (0.85 + 0.15 * noise(p, 20))
        red, blue = gradient(heat, "#b82418", "#ff6430", "#ffe0a0"), gradient(heat, "#22389c", "#4f7ce8", "#e8e8ff")
        return mix(mix(blue, red, uv[:, 1] > 0.38), "#38140c", (np.abs(uv[:, 0] - 0.5) > 0.45) * 0.8)

    half, height = 0.15 * size, 0.56 * size
    with model.placed(np.subtract(hook, (0, 0, height + 0.16)), yaw=28):
        model.panel((0, -half, 0), half * 2, height, silk, glows=True)
        model.quad((-half, -half, 0), (0, half * 2, 0), (0, 0, height), silk, glows=True)
        model.lathe((0, 0, height), [(half * 1.1, 0), (half * 1.1, 0.03), (0.01, 0.1), (0.01, 0.18)], timber(), 4)
        model.box((0, 0, -0.03), (half * 2.15, half * 2.15, 0.035), timber("#40281c"))
        model.tube([(0, -half, -0.03), (0.01, -half, -0.24)], [0.012, 0.032], plain("#d2342a"))
    model.lamp(np.subtract(hook, (0, 0.3, 0.4)), 1.3)


def jar(model: Model, foot: Vector, height: float) -> None:
    """Onggi, with the wave that the potter's fingers wipe through its glaze."""
    tint = model.random.choice(["#5c3c2a", "#48322a", "#6c4c32"])

    def glaze(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        wave = np.abs(uv[:, 0] - 0.55 - 0.05 * np.sin(uv[:, 1] * 38)) < 0.018
        return mix(plain(tint, 0.6)(p, uv), "#b88c54", wave * 0.6)

    body = np.array([(0.25, 0), (0.38, 0.28), (0.45, 0.6), (0.38, 0.82), (0.27, 0.92)]) * height
    lid = np.array([(0.32, 0.88), (0.33, 0.95), (0.24, 1.02), (0.12, 1.03), (0, 1.03)]) * height
    model.lathe(foot, body, glaze, gloss=0.55)
    model.lathe(foot, lid, plain(tint, 0.7), gloss=0.25)
