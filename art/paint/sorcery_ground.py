"""Pools and bursts, seen from straight above. Each reaches the edge of its frame, which is the edge of what it does."""

import numpy as np
from scipy.spatial import cKDTree

from art.maths import TAU, ramp
from art.paint.brush import bristles, halo, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, spline
from art.paint.fields import WHITE, bell, fractal, gradient, mix, noise
from art.paint.materials import solid
from art.sheets import Frame

RADIUS = 124
BARK = "#24160c #54381c #8c6838 #b89860"


def _ground() -> tuple[Canvas, np.ndarray, np.ndarray]:
    """The canvas, and each sample's distance and direction from the middle."""
    c = Canvas(256, 256, 2).centred()
    return c, np.abs(c.z), np.exp(1j * np.angle(c.z))


def _round(facing: np.ndarray, features: float, seed: int) -> np.ndarray:
    """Noise that depends only on the direction."""
    return noise(facing.real * features, facing.imag * features, seed)


def _plates(c: Canvas, count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """A shattering that is finest in the middle: the distance to a crack, and a number for each plate."""
    rng = np.random.default_rng(seed)
    seeds = rng.random(count) ** 0.85 * 140 * np.exp(1j * TAU * rng.random(count))
    bent = c.z + 0.9 * (c.noise(9, seed=seed, octaves=2) + 1j * c.noise(9, seed=seed + 1, octaves=2))
    gaps, nearest = cKDTree(np.c_[seeds.real, seeds.imag]).query(np.stack([bent.real, bent.imag], -1), 2)
    apart = np.abs(seeds[nearest[..., 1]] - seeds[nearest[..., 0]])
    return (gaps[..., 1] ** 2 - gaps[..., 0] ** 2) / (2 * apart), rng.random(count)[nearest[..., 0]]


def wander(start: complex, end: complex, sway: float, rng: np.random.Generator, knots: int = 6) -> np.ndarray:
    aside = rng.normal(0, sway, knots) * np.linspace(0, 1, knots) ** 0.5
    return spline(np.linspace(start, end, knots) + 1j * aside * (end - start) / abs(end - start))


def bark(c: Canvas, mask: np.ndarray) -> None:
    grain = c.noise(2.2, 7, 3, 2)
    wood = mix(gradient(0.62 + 0.17 * grain, BARK), "#6c9430", 0.8 * ramp(c.noise(12, seed=5), 0.5, 1.1))
    solid(c, mask, wood, relief=0.5 * grain)


def ice() -> Frame:
    c, radius, facing = _ground()
    shore = RADIUS - 3 - radius + 2 * np.abs(_round(facing, 9, 1))
    crack, plate = _plates(c, 46, 2)
    sheen = bell((c.x + c.y + 50 * plate) % 110 - 40, 9)
    tone = 0.26 + 0.3 * plate + 0.2 * sheen + 0.04 * c.noise(14) + 0.3 * ramp(shore + 5 * c.noise(5), 26, 0)
    c.fill(ramp(shore, 0, 1.5) * 0.88, gradient(tone, "#142c54 #3068a0 #70b4dc #c4ecfc #ffffff"))
    c.glaze(0.55 * bell(np.roll(crack, 3, axis=0), 1.5), "#102850")
    c.glaze(0.95 * bell(crack, 0.9) + 0.35 * bell(_plates(c, 170, 5)[0], 0.45), "#f0fcff")
    rng, ferns = np.random.default_rng(1), []
    for degrees in np.arange(0, 360, 9) + rng.uniform(-3, 3, 40):
        root, reach = RADIUS * heading(degrees), -rng.uniform(10, 30) * heading(degrees + rng.uniform(-25, 25))
        ferns.append(np.array([root, root + reach]))
        for share, side in ((share, side) for share in (0.2, 0.45, 0.68) for side in (-50, 50)):
            ferns.append(root + reach * (share + np.array([0, 0.42 * (1 - share) * heading(side)])))
    c.fill(0.9 * c.line((1.8, 0.4), *ferns), WHITE)
    return c.frame()


def dark() -> Frame:
    c, radius, _ = _ground()
    swirl = c.z * np.exp(1j * radius / 42)
    smoke = fractal(swirl.real / 30, swirl.imag / 30, 3, 4)
    shore = RADIUS - 5 - radius + 3 * smoke
    veins = bell(smoke, 0.14) * ramp(radius, 15, 110)
    tone = 0.5 * veins + 0.6 * ramp(shore, 24, 0) ** 2 + 0.4 * bell(shore - 2, 2) + 0.05 * smoke
    c.fill(ramp(shore, -3, 3) * ramp(radius, 128, 124), gradient(tone, "#020004 #1c0834 #54209c #b070ff"))
    for at, size, turn in ((-48 - 30j, 1, 14), (40 + 44j, 0.8, -20), (36 - 62j, 0.6, 8), (-38 + 66j, 0.55, 30)):
        c.view(turn, size, 0j, c.centre + at)
        pair = c.shape("-19,-5! -11,2 -4,2! -10,-3", "19,-5! 11,2 4,2! 10,-3")
        c.fill(0.9 * c.blur(pair, 3) + pair, gradient(pair, "#8030e0 #f4d8ff"))
    return c.frame()


def water() -> Frame:
    c, radius, facing = _ground()
    shore = RADIUS - 3 - radius + 1.6 * _round(facing, 2.5, 4)
    swell = np.sin(radius / 3.4 + 1.1 * c.noise(30, octaves=2)) * ramp(c.noise(34, seed=2, octaves=2), -1.2, 1)
    tone = 0.14 + 0.3 * ramp(shore, 50, 0) ** 2 + 0.08 * swell + 0.4 * ramp(swell, 0.62, 1) * ramp(c.x + c.y, 150, -90)
    c.fill(ramp(shore, 0, 2) * 0.94, gradient(tone, "#01060a #04242c #0c5c64 #38b0b0 #c8fff8"))
    rng = np.random.default_rng(6)
    for degrees in rng.uniform(0, 360, 7):  # The hair of the drowned.
        for _ in range(5):
            hair = wander(116 * heading(degrees + rng.normal(0, 3)), 62 * heading(degrees + 26), 5, rng)
            c.glaze(0.8 * c.line((2.6, 1.6, 0.3), hair), "#020806")
    foam = ramp(shore + 3.5 * c.noise(3.5, seed=7), 6, 2.5) * ramp(shore, -1, 1)
    c.fill(0.8 * foam, "#a8e8e0")
    return c.frame()


def cracks() -> Frame:
    c, radius, facing = _ground()
    crack, plate = _plates(c, 54, 9)
    inside = ramp(radius + 9 * _round(facing, 4, 2), RADIUS - 6, 70) * ramp(radius, 127, 120)
    width = 0.4 + 2.4 * ramp(radius, RADIUS, 0)
    c.fill(inside * (0.16 + 0.3 * plate), "#20160e")
    c.fill(inside * 0.6 * ramp(np.roll(crack, 3, axis=0) - width, 0.5, -0.5), "#b8a078")
    c.fill(inside * ramp(crack - width, 0.5, -0.5), "#080404")
    return c.frame()


def roots() -> Frame:
    c, radius, facing = _ground()
    earth = ramp(radius + 8 * _round(facing, 5, 1), 104, 60)
    c.fill(0.8 * earth, gradient(0.14 + 0.12 * c.noise(4), BARK))
    rng = np.random.default_rng(4)
    for count, reach, girth in (11, 121, 13), (7, 88, 19):
        limbs = np.zeros_like(radius)
        for degrees in np.arange(count) * 360 / count + rng.uniform(-9, 9, count):
            limb = wander(10 * heading(degrees - 50), reach * heading(degrees), 7, rng)
            twig = wander(limb[22], reach * 0.95 * heading(degrees + rng.choice((-17, 17))), 3, rng, 4)
            limbs += c.line((girth, girth * 0.8, girth * 0.45, 1), limb) + c.line((girth * 0.45, 0.6), twig)
        bark(c, limbs.clip(0, 1))
    halo(c, 2.5, "#080402", 0.7)
    return c.frame()


def shockwave() -> Frame:
    c, radius, facing = _ground()
    rays = _round(facing, 16, 3) + 0.6 * _round(facing, 40, 4)
    behind = RADIUS - 3 - radius + 1.6 * np.abs(rays)
    streaks = bristles(np.abs(np.angle(c.z)) * 110, radius, 0.12 + behind / (64 + 12 * rays.clip(-3, 3)), 1)
    c.fill(ramp(behind, 0, 1.5) * np.maximum(streaks * ramp(behind, 70, 0), bell(behind - 3, 5)), WHITE)
    return c.frame()


def ripple() -> Frame:
    c, _, _ = _ground()
    for seed, (reach, width) in enumerate(((121, 5), (106, 3.4), (92, 2))):
        for start in range(seed * 40, 360 + seed * 40, 120):
            c.fill(stroke(c, arc(0j, reach, start, start + 116), (0.5, width, width * 0.7, 0.5), 0.08, seed), WHITE)
    return c.frame()


ALL = [ice, dark, water, cracks, roots, shockwave, ripple]
