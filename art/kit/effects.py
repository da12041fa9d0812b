"""What guns and blasts leave in the air and on the walls."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.kit.stains import burst, fissures
from art.maths import ramp
from art.paint.brush import spatter
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading
from art.paint.fields import WHITE, bell, flowing, fractal, gradient, mix
from art.paint.particles import GREYS
from art.sheets import Frame, Sprite

FIRE = "#3a0c04 #a82c08 #ec7414 #ffc04c #fff0b8 #ffffff"


def _around(c: Canvas, spokes: float, length: float, seed: int) -> np.ndarray:
    """Noise in rays from the origin."""
    way = c.z / (np.abs(c.z) + 1e-3) * (spokes + np.abs(c.z) / length)
    return fractal(way.real, way.imag, seed)


def _burning(c: Canvas, heat: np.ndarray, anchor: complex | None = None) -> Frame:
    c.view()
    c.fill(ramp(heat, 0.02, 0.45) * ramp(c.inset(), 0, 8), gradient(heat, FIRE))
    return c.frame(anchor)


def _grey(c: Canvas, cover: np.ndarray, tone: np.ndarray, anchor: complex | None = None) -> Frame:
    c.view()
    c.fill(cover * ramp(c.inset(), 0, 5), gradient(tone, GREYS))
    return c.frame(anchor)


def flash(index: int) -> Frame:
    c = Canvas(160, 160, 1).centred(index * 37)
    petals = np.abs(np.cos(np.angle(c.z) * (2.5, 2, 3, 2.5)[index])) ** 3
    reach = np.maximum(36 + 34 * petals + 7 * _around(c, 3, 90, index), 12)
    heat = 1.3 * np.maximum(1 - np.abs(c.z) / reach, 0) * (1 + 0.16 * c.noise(9, seed=index))
    return _burning(c, heat + 0.2 * bell(np.abs(c.z), 44))


def flash_side(index: int) -> Frame:
    c = Canvas(192, 96, 1)
    along = np.clip((c.x - 8) / (176 - 14 * index), 0, 1)
    girth = 1 + 62 * along**0.7 * (1 - along) + 20 * bell(along - 0.13, 0.06)
    heat = (1 - np.abs(c.y - 48 + 6 * along * c.noise(18, seed=index)) / girth) * (1.35 - along)
    return _burning(c, heat * (1 + 0.2 * c.noise(22, 5, index)) * ramp(c.x, 4, 10), 8 + 48j)


def _billows(c: Canvas, size: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Cauliflower lumps, and how much light from above each catches."""
    lumps = sum(0.55**i * np.abs(c.noise(size / 2**i, seed=seed + i, octaves=1)) for i in range(4)) - 1.3
    return lumps, np.gradient(c.blur(lumps, size * 0.07), axis=0) * c.samples * size * 0.3


def smoke(index: int) -> Frame:
    c = Canvas(128, 128, 1).centred()
    lumps, light = _billows(c, 26, index * 5)
    return _grey(c, 0.85 * ramp(np.abs(c.z) - 9 * lumps, 58, 8) * ramp(np.abs(c.z), 63, 50), 0.85 + 0.1 * light)


def fire(index: int) -> Frame:
    c = Canvas(96, 160, 1)
    rise = np.clip((146 - c.y) / 140, 0, 1)
    licks = sum(0.55**i * flowing(c.x / 13 * 2**i, c.y / 30 * 2**i, index / 8, 3 * 2**i, i) for i in range(3))
    side = (c.x - 48 + 9 * rise * flowing(c.x / 50, c.y / 36, index / 8, 3, 7)) / (36 - 16 * rise)
    heat = 0.95 - side**2 * 0.8 - rise * 0.95 + licks * (0.07 + 0.2 * rise**0.5)
    return _burning(c, heat * ramp(c.y + 10 * side**2, 158, 136), 48 + 148j)


def explosion(index: int) -> Frame:
    age = (index + 1) / 12
    c = Canvas(192, 192, 1).centred(0, 0.35 + 0.65 * (1 - (1 - age) ** 4))
    lumps, light = _billows(c, 30, 3)
    reach = np.abs(c.z) - 9 * lumps
    heat = (
        (1.5 - reach / 85) * (1 - age) ** 1.3 - 0.1 * age + (0.22 * lumps + 0.1 * c.noise(9 + 4 * age)) * (1 - age / 2)
    )
    colour = mix(gradient(0.5 + 0.3 * light - 0.003 * c.y, "#161312 #5a5048"), gradient(heat, FIRE), heat * 4)
    thinning = ramp(lumps + 2.6 - 3.4 * age**2, -0.8, 1.4)
    c.fill(ramp(reach, 82, 66 - 30 * age) * ramp(np.abs(c.z), 95, 84) * thinning, colour)
    return c.frame()


def debris(index: int) -> Frame:
    c, rng = Canvas(24, 24, 4).centred(index * 50), np.random.default_rng(index)
    corners = np.exp(1j * (np.arange(6) + rng.uniform(0, 0.8, 6))) * rng.uniform(5, 10, 6)
    corners = corners.real + 1j * corners.imag * (1, 0.7, 0.3)[index % 3]
    for side in range(6):
        facet = c.shape(np.array([1 - 1j, corners[side - 1], corners[side]]))
        c.fill(facet, gradient(rng.uniform(0.5, 1) + 0.06 * c.noise(2), GREYS))
    return c.frame()


def _flung(c: Canvas, age: float, degrees: float, fan: float, speed: float, fall: float) -> np.ndarray:
    """Drops from the origin at some point of their flight, each drawn out along its path."""
    rng = np.random.default_rng(4)
    drops = np.zeros_like(c.alpha)
    for _ in range(60):
        throw, t = speed * rng.uniform(0.25, 1) * heading(degrees + fan * rng.uniform(-1, 1)), np.linspace(-0.22, 0, 4)
        t = np.maximum(age + t * (1.2 - age), 0.01 + t / 50) ** 0.6
        width = (0.8 + 3.4 * rng.random() ** 3) * (1.2 - 0.7 * age)
        drops += c.line((0.2, width * 0.5, width), throw * t + 1j * fall * t**3)
    return np.minimum(drops, 1) * (1.3 - age)


def splash(index: int) -> Frame:
    c, age = Canvas(96, 96, 2), (index + 1) / 6
    c.view(0, 1, 0j, 48 + 86j)
    drops = _flung(c, age, -90, 24, 112, 62)
    return _grey(c, 0.8 * drops + c.blur(drops, 3), 0.92 + 0.06 * c.noise(4), 48 + 86j)


def blood_spray(index: int) -> Frame:
    c, age = Canvas(128, 128, 2).centred(), (index + 1) / 6
    mist = ramp(np.abs(c.z) + 7 * _around(c, 2.5, 30, 2), 14 + 42 * age**0.6, 0) * (1.05 - age)
    return _grey(c, _flung(c, age, 0, 180, 56, 9) + mist * (1 + 0.25 * c.noise(3)), 0.85 + 0.1 * c.noise(6))


def blood_stain(index: int) -> Frame:
    c = Canvas(128, 128, 2).centred()
    blot = burst(c, 0j, 21, index + 5)
    return _grey(c, 0.95 * blot, 1 - 0.4 * c.blur(blot, 5) + 0.06 * c.noise(6))


def ripple(_index: int) -> Frame:
    c = Canvas(96, 96, 1).centred()
    reach = np.abs(c.z) + 0.5 * c.noise(14)
    c.fill((bell(reach - 42, 1.8) + 0.5 * bell(reach - 33, 1.6)) * (0.75 + 0.15 * c.noise(12)), WHITE)
    return c.frame()


def tracer(_index: int) -> Frame:
    c = Canvas(128, 12, 1)
    c.fill(bell(c.y - 6, 0.8 + c.x / 70) * ramp(c.x, 0, 110) * ramp(c.x, 128, 120), WHITE)
    return c.frame()


def scorch(_index: int) -> Frame:
    c = Canvas(192, 192, 1).centred()
    reach = np.abs(c.z) * (1 + 0.17 * _around(c, 5, 200, 1)) + 4 * c.noise(8)
    c.fill(0.92 * ramp(reach, 88, 18) * ramp(np.abs(c.z), 95, 76), gradient(reach / 80, "#080707 #1c1510"))
    return c.frame()


def _concrete(c: Canvas, seed: int) -> None:
    reach = np.abs(c.z) + 2.2 * c.noise(6, seed=seed)
    c.fill(0.4 * ramp(reach, 29, 8), "#26231e")
    c.fill(0.7 * np.sum([fissures(c, 0j, turn, 30, 1.2, seed + turn) for turn in range(0, 360, 75)], axis=0), "#181614")
    c.fill(ramp(reach, 14, 13), gradient(0.55 + c.y / 30 + 0.15 * c.noise(2.5), "#3c3932 #b8b3a4"))
    c.fill(spatter(c, 0j, 26 + 0j, 8, 1) * 0.6, "#b8b3a4")


def _metal(c: Canvas, seed: int) -> None:
    reach = np.abs(c.z)
    c.fill(0.5 * ramp(reach + 2 * _around(c, 3, 90, seed), 22, 8), "#141210")
    c.fill(ramp(reach + 1.4 * c.noise(4, seed=seed), 12, 11), gradient(0.55 + c.y / 16, "#3a3c40 #d4d8dc"))


def _wood(c: Canvas, seed: int) -> None:
    split = np.hypot(c.x * 2.1, c.y * (1 + 0.3 * c.noise(1.6, 40, seed)))
    c.fill(0.4 * ramp(split, 31, 14) * ramp(np.abs(c.z), 31, 24), "#1c120a")
    c.fill(ramp(split, 21, 19) * ramp(np.abs(c.z), 30, 26), gradient(0.6 + 0.3 * c.noise(1.2, 20), "#54381c #c8a46c"))


def _glass(c: Canvas, seed: int) -> None:
    rng = np.random.default_rng(seed)
    rays = [np.array([0, rng.uniform(18, 31) * heading(turn + rng.uniform(0, 20))]) for turn in range(0, 360, 28)]
    rings = c.line(0.6, arc(0j, 12)[::9], arc(0j, 19, 20, 290)[::12])
    frost = ramp(np.abs(c.z) + 2 * _around(c, 4, 90, seed), 12, 5)
    c.fill(0.8 * np.minimum(c.line((1.4, 0.4), *rays) + 0.7 * rings + frost, 1), "#cfe0e0")


def _cloth(c: Canvas, seed: int) -> None:
    reach = np.abs(c.z) + 2 * _around(c, 4, 90, seed)
    c.fill(0.6 * ramp(reach, 20, 6), "#17120e")
    c.fill(0.7 * bell(reach - 8, 2) * ramp(c.noise(1.2), -0.5, 0.8), "#b4a888")


def _hole(rim: Callable[[Canvas, int], None], index: int) -> Frame:
    c = Canvas(64, 64, 2).centred()
    rim(c, index * 7 + 1)
    c.fill(ramp(np.abs(c.z) + 0.6 * c.noise(4, seed=index), 6.5, 4.5), "#060505")
    return c.frame()


def _sprite(paint: Callable[[int], Frame], count: int = 1, fps: float = 0) -> Sprite:
    return Sprite([paint(index) for index in range(count)], fps=fps, trim=False)


def sprites() -> dict[str, Sprite]:
    rims = (_concrete, _metal, _wood, _glass, _cloth)
    return {
        **{f"station/{paint.__name__}": _sprite(paint, 4) for paint in (flash, flash_side, smoke, blood_stain)},
        **{f"station/{paint.__name__}": _sprite(paint) for paint in (ripple, tracer, scorch)},
        **{f"station/hole{rim.__name__}": _sprite(partial(_hole, rim), 2) for rim in rims},
        "station/fire": _sprite(fire, 8, 14),
        "station/explosion": _sprite(explosion, 12, 16),
        "station/debris": _sprite(debris, 6),
        "station/splash": _sprite(splash, 6, 16),
        "station/blood_spray": _sprite(blood_spray, 6, 20),
    }
