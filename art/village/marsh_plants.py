"""What grows, and has died, in the marsh."""

import numpy as np

from art.colours import gradient, mix, rgb
from art.maths import xyz
from art.village.fittings import streamer
from art.village.model import UP, Model, Path, Vector, unit
from art.village.paint import bark, noise, plain
from art.village.plants import bough, crow, roots_of

WITHERED = ("#4c4c40", "#7c7c64", "#b0b090")


def _dead_willow(model: Model, trunk: Path, ends: Path) -> None:
    """Bare whips hang from each limb like wet hair."""
    paint = bark("#4c4c44", "#8c8c7c")
    roots_of(model, 0.36, paint)
    model.tube(trunk, [0.5, 0.34, 0.32, 0.24], paint, gnarl=0.45)
    model.ball(np.add(trunk[1], (0, -0.3, 0)), (0.13, 0.08, 0.3), plain("#100e10"))
    t = np.linspace(0, 1, 7)[:, None]
    for end in np.array(ends):
        limb = bough(model, np.subtract(trunk[-1], (0, 0, 0.3)), end, 0.2, paint)
        for out in unit(model.directions(9) * (1, 0.6, 0) + (end - trunk[-1]) * (0.5, 0.3, 0)):
            fall = model.random.uniform(0.9, 2.5)
            arch = out * model.random.uniform(0.3, 0.9) * (1 - (1 - t) ** 3) + UP * (1.2 * t - (fall + 1.2) * t**1.8)
            whip = limb[model.random.integers(3, 5)] + arch + t * t * (0.2, 0, 0)
            model.tube(whip, [0.028, 0.014, 0.008], plain(gradient(np.array(model.random.random()), *WITHERED)))
            moss = whip[2] + model.directions(7) * 0.08
            reach = (model.directions(7) * 0.08 - UP) * model.random.uniform(0.3, 0.9, (7, 1))
            model.blades(moss, reach, gradient(model.random.random(7), "#586850", "#98a888"), 0.035)


def dead_willow_a(model: Model) -> None:
    trunk = [(0, 0, 0), (0.25, 0, 1.0), (-0.2, 0, 2.0), (0, 0, 2.9)]
    _dead_willow(model, trunk, [(-1.6, 0, 3.7), (-0.6, 0.4, 4.7), (0.8, 0.2, 4.8), (1.7, -0.1, 3.6)])
    streamer(model, (0.9, -0.3, 3.1), 1.3, "#ece6d6", 0.15)


def dead_willow_b(model: Model) -> None:
    trunk = [(0, 0, 0), (-0.15, 0, 0.9), (-0.7, 0, 1.7), (-1.0, 0, 2.5)]
    _dead_willow(model, trunk, [(-2.2, 0, 3.2), (-1.1, 0.3, 4.2), (0.6, 0, 3.7)])
    crow(model, (-0.1, -0.35, 3.15), 0)


def _reed_bed(model: Model, half_x: float, stalks: int, height: float) -> None:
    feet = model.random.normal(0, 0.45, (stalks, 3)).clip(-1, 1) * (half_x, 0.55, 0)
    for foot in feet:
        tall = height * model.random.uniform(0.62, 1) * (1 - 0.25 * abs(foot[0]) / half_x)
        rise = xyz(model.random.normal(0.16, 0.13) + foot[0] * 0.18, 0, tall)
        model.blades(foot, rise[None], gradient(model.random.random(1), "#787848", "#c0b070"), 0.03)
        joints = foot + rise * model.random.uniform(0.1, 0.75, (5, 1))
        leaves = unit(model.directions(5) * (1, 0.5, 0) + (0.3, 0, 0.9)) * 0.55
        model.blades(joints, leaves, gradient(joints[:, 2] / height + 0.1, "#3c5030", "#808c4c", "#c0b070"), 0.04, 0.5)
        plume = unit(model.directions(10) * 0.3 + (0.55, 0, 0.8)) * 0.38
        model.blades(foot + rise * 0.95, plume, gradient(model.random.random(10), "#98806c", "#e0d4bc"), 0.032, 0.6)


def reed_bed(model: Model) -> None:
    _reed_bed(model, 1.35, 75, 2.5)


def reed_clump(model: Model) -> None:
    _reed_bed(model, 0.55, 22, 1.75)


def cattails(model: Model) -> None:
    feet = model.random.normal(0, 0.2, (46, 3)) * (1, 1, 0)
    reach = (feet * 1.1 + model.directions(46) * 0.15 + UP) * model.random.uniform(0.6, 1.3, (46, 1))
    model.blades(feet, reach, gradient(model.random.random(46), "#40603c", "#90a058"), 0.045, 0.15)
    for foot in feet[:7]:
        tip = foot * 1.9 + UP * model.random.uniform(1.1, 1.55)
        model.tube([foot, tip + UP * 0.14], [0.013], plain("#8c9858"))
        model.tube([tip - UP * 0.26, tip], [0.025, 0.045, 0.045, 0.025], plain("#74482c"))


def _lotus_leaf(model: Model, at: Vector, size: float, withered: bool) -> None:
    def dish(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        angle = v * 2 * np.pi
        rim = u * u * (0.14 * np.sin(angle * 5) + (-0.9 if withered else 0.25))
        return xyz(np.cos(angle) * u, np.sin(angle) * u, rim) * size

    def veined(p: np.ndarray, uv: np.ndarray) -> np.ndarray:
        shades = ("#54402c", "#98784c") if withered else ("#2c5840", "#6c9c64")
        leaf = gradient(uv[:, 0] * 0.6 + noise(p, 6) * 0.4, *shades)
        return mix(leaf, "#b0c488", (np.cos(uv[:, 1] * 69) > 0.8) * 0.3)

    model.tube([np.multiply(at, (0.7, 0.7, 0)), np.multiply(at, (0.8, 0.8, 0.6)), at], [0.016], plain("#6c8048"))
    with model.placed(at, yaw=model.random.uniform(-180, 0), lean=model.random.uniform(5, 28)):
        model.patch(dish, veined)


def lotus_petals(model: Model, heart: np.ndarray, size: float, colours: tuple[str, str, str]) -> None:
    for rise, colour in zip((0.25, 0.9, 2.2), colours, strict=True):
        angle = np.arange(9) * 0.7 + rise
        model.blades(heart, unit(xyz(np.cos(angle), np.sin(angle), rise)) * size, rgb(colour), size * 0.45)


def lotus_stand(model: Model) -> None:
    for index, at in enumerate(model.random.uniform((-0.85, -0.55, 0.15), (0.85, 0.55, 0.8), (11, 3))):
        _lotus_leaf(model, at, model.random.uniform(0.22, 0.38), withered=index % 5 == 0)
    for heart in np.array([(-0.35, -0.1, 1.05), (0.5, -0.35, 0.8)]):
        model.tube([heart * (0.8, 1, 0), heart], [0.014], plain("#6c8048"))
        lotus_petals(model, heart, 0.22, ("#c87094", "#e8a8c0", "#f8dce4"))


MARSH_PLANTS = (dead_willow_a, dead_willow_b, reed_bed, reed_clump, cattails, lotus_stand)
