"""White particles and lights, which the game tints."""

import numpy as np

from art.maths import ramp
from art.paint.brush import spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import heading, spiral
from art.paint.fields import WHITE, bell, gradient, noise
from art.paint.motifs import flame_heat
from art.sheets import Frame

GREYS = "#000000 #ffffff"


def _white(c: Canvas, mask: np.ndarray, anchor: complex | None = None) -> Frame:
    c.fill(mask, WHITE)
    return c.frame(anchor)


def hit(phase: float) -> Frame:
    c = Canvas(72, 72, 4).centred(-35)
    step = int(phase * 4)
    reach, width, gap = (24, 35, 35, 35)[step], (11, 9, 4.5, 2)[step], (0, 2, 13, 22)[step]
    cut = stroke(c, np.array([-reach, -1.5j, reach]), (0, width * 0.4, width, width * 0.4, 0), step * 0.14, step)
    for degrees, length in ((52, 0.6), (88, 0.85), (135, 0.55), (228, 0.62), (272, 0.75), (312, 0.5)):
        ray = np.linspace(gap * length, reach * length, 5) * heading(degrees)
        cut = cut + c.line((width * 0.45 * (step < 2), width * 0.4, width * 0.15, 0), ray)
    return _white(c, cut + bell(np.abs(c.z), 10) * (1.3, 0.8, 0.2, 0)[step])


def soul(phase: float) -> Frame:
    c = Canvas(56, 96)
    radius = 9 + 6 * np.sin(np.pi * (0.15 + phase * 0.8))
    c.view(180, 1, 0j, complex(28 + 3 * np.sin(phase * 7), 62 - 56 * phase))
    heat = flame_heat(c, radius, 34 + 62 * phase, phase, 2)
    face = c.disc(radius * (-0.38 + 0.1j), 2.1, 3) + c.disc(radius * (0.38 + 0.1j), 2.1, 3)
    face += c.disc(-0.5j * radius, 1.8, 2 + 3 * phase)
    body = ramp(heat, -0.1, 0.5) * (heat > 0) * (1 - 0.9 * face) * ramp(c.noise(3, 12) + 3 - 3.6 * phase, -1, 0.4)
    return _white(c, np.maximum(body, c.blur(body, 2) * 0.6) * (1 - 0.7 * phase**2), 28 + 82j)


def beam(_phase: float) -> Frame:
    c = Canvas(96, 400, 1)
    side, rays = c.x - 48, 1 + 0.2 * c.noise(3, 170, octaves=2)
    shaft = (0.75 * bell(side, 8) + 0.55 * bell(side, 25) * rays) * ramp(c.y, 0, 330) * ramp(c.y, 392, 376)
    foot = 0.8 * bell(np.hypot(side, (c.y - 380) * 2.4), 23)
    motes = ramp(c.noise(2.4, 6, 4, 1), 2.3, 2.9) * ramp(c.y, 0, 200)
    return _white(c, (shaft + foot + motes) * ramp(c.inset(), 0, 10), 48 + 380j)


def glow(_phase: float) -> Frame:
    c = Canvas(128, 128, 1).centred()
    return _white(c, np.maximum(1 - np.square(np.abs(c.z) / 63), 0) ** 3)


def shadow(_phase: float) -> Frame:
    c = Canvas(96, 96, 1).centred()
    return _white(c, ramp(np.abs(c.z), 47, 20))


def spark(_phase: float) -> Frame:
    c = Canvas(32, 8, 4)
    return _white(c, c.blur(c.line((0.3, 1.6, 3.2, 4.6, 0.5), "1,4 31,4"), 0.6) * ramp(c.x, -8, 20))


def ember(_phase: float) -> Frame:
    c = Canvas(12, 12, 4).centred()
    return _white(c, c.shape("-3,-1! 0,-3.5! 3,-1! 2,2.5! -1.5,3!") + 0.7 * ramp(np.abs(c.z), 6, 0))


def smoke(phase: float) -> Frame:
    c, seed = Canvas(80, 80, 2).centred(phase * 360), int(phase * 4)
    radius = np.abs(c.z)
    swirl = c.z * np.exp(1j * radius / 26)
    billows = 0.6 * c.noise(13, seed=seed) + 0.5 * noise(swirl.real / 9, swirl.imag / 16, seed)
    curl = c.blur(c.line((1, 4, 2), spiral(2 + 0j, 21, 0, 1.6)), 1.4)
    density = ramp(radius + 5 * billows, 36, 10) * ramp(radius, 39, 31) * (0.8 - 0.25 * curl)
    c.fill(density, gradient(0.92 - 0.06 * billows, GREYS))
    return c.frame()


def ink(phase: float) -> Frame:
    c, seed = Canvas(90, 90).centred(), int(phase * 4)
    rng = np.random.default_rng(seed)
    blot = (np.abs(c.z) + 4 * c.noise(11, seed=seed, octaves=2) < 17) * 1.0
    for degrees in rng.uniform(0, 360, 10):
        throw = rng.uniform(20, 38) * heading(degrees)
        blot += c.line((13, 7, 2, 1.2, rng.uniform(1, 5)), np.linspace(0, throw, 12))
        blot += spatter(c, throw * 0.5, throw * 0.6, 5, 2.4, int(degrees))
    blot = ramp(c.blur(c.roughen(np.minimum(blot, 1), 0.6, 6), 0.6), 0.35, 0.6)
    return _white(c, blot * (0.92 + 0.07 * c.noise(7)) * ramp(np.abs(c.z), 45, 42))


def drop(_phase: float) -> Frame:
    c = Canvas(14, 14, 6)
    c.fill(c.shape("0.5,7! 5,4.6 10,3.4 13.3,7 10,10.6 5,9.4"), gradient(1.15 - c.y / 26, GREYS))
    return c.frame()


def petal(_phase: float) -> Frame:
    c = Canvas(16, 16, 6)
    veins = 0.04 * np.sin(np.angle(c.z - 10j) * 26)
    c.fill(c.shape("1,10! 5,4.6 11,2.6 15,5 13,7.6! 15,10.4 11,13 5,12.6"), gradient(0.76 + c.x / 50 + veins, GREYS))
    return c.frame()


def mist(_phase: float) -> Frame:
    c = Canvas(512, 256, 1).centred()
    wisps = c.warp(c.noise(110, 30, octaves=4), 16 * c.noise(60, seed=2, octaves=2), 9 * c.noise(70, seed=3, octaves=2))
    return _white(c, ramp(np.hypot(c.x / 254, c.y / 126), 1, 0.15) * (0.2 + 0.7 * ramp(wisps, -1.6, 2)))
