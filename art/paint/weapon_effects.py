"""What the player's weapons throw, in gold, white and blue. A phase runs from 0 up to 1 over the frames."""

import numpy as np

from art.maths import ramp
from art.paint.brush import bristles, halo, outline, spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, petal, spiral, spline
from art.paint.fields import GOLD, INDIGO, WHITE, bell, flowing, gradient, mix, noise
from art.paint.materials import solid
from art.paint.motifs import SPIRIT_FIRE, bujeok, burn, flame_heat
from art.sheets import Frame


def talisman(phase: float) -> Frame:
    c = Canvas(60, 40, 6)
    c.view(90, 0.36, 80 + 80j)
    bujeok(c, 4.2, "#ffe25a")
    c.view()
    wave, slack = c.x / 6.5 + 2 * np.pi * phase, ramp(c.x, 60, 6)
    lift = 3.2 * slack * np.sin(wave) + (c.y - 20) * 0.14 * slack * (np.cos(wave) - 1)
    c.pixels = np.stack([c.warp(c.pixels[..., channel], 0, lift) for channel in range(4)], axis=-1)
    c.glaze(0.35 * slack * np.cos(wave), "#8a4a10")
    c.glaze(-0.35 * slack * np.cos(wave), "#fff6c8")
    halo(c, 2.2, GOLD, 0.9)
    return c.frame()


def gust(phase: float) -> Frame:
    c = Canvas(120, 180)
    seed, air = int(phase * 4), gradient((c.x - 20 + np.square(c.y - 90) / 110) / 88, "#3fa6d8 #9aeaf4 #ffffff")
    c.fill(
        stroke(c, arc(24 + 90j, 66, -84, 84, 74), (2, 34, 48, 34, 2), (0.6, 0.3, 0.6), seed)
        * (0.3 + 0.1 * c.noise(3, 40)),
        "#7fe0f8",
    )
    c.fill(stroke(c, arc(22 + 90j, 84, -86, 86, 84), (1, 11, 20, 11, 1), (0.45, 0.1, 0.1, 0.45), seed + 4), air)
    curls = ((40 + 46j, 15, -1), (52 + 92j, 19, -1), (38 + 134j, 15, 1))
    for index, (centre, radius, turn) in enumerate(curls):
        swell = np.sin(2 * np.pi * (phase + index / 3))
        coil = spiral(centre - 3 * swell, radius + 1.5 * swell, 90 * turn, turn * (1.45 + 0.2 * swell))
        lead = coil[0] + np.array([34 - 10j * turn, 22 - 4j * turn, 10 - 0.5j * turn])
        c.fill(
            stroke(c, np.append(spline(lead), coil), (1, 6, 6, 4, 3), (0.3, 0.1), index),
            mix("#7fdcf0", WHITE, c.x / 70),
        )
    halo(c, 3, "#2a90d0", 0.7)
    for index in range(7):
        age = (phase + index * 0.37) % 1
        root = complex(86 - 62 * age - abs(index - 3) * 4, 24 + index * 22 + 6 * np.sin(age * 6))
        leaf = petal(root, root + 11 * (1 - age * 0.4) * heading(index * 70 + age * 260), 0.36)
        solid(c, c.shape(leaf), "#fff0d2" if index % 2 else "#ffdc82", ink=0.25)
    return c.frame()


def slash(phase: float) -> Frame:
    c = Canvas(280, 280, 2).centred()
    step = round(phase * 5)
    head, tail = (5, 52, 68, 70, 71)[step], (-68, -68, -66, -56, -36)[step]
    radius, degrees = np.abs(c.z), np.degrees(np.angle(c.z))
    along = np.clip((degrees - tail) / (head - tail), 0, 1)
    thickness = (44, 68, 66, 52, 34)[step] * np.abs(np.sin(np.pi * along**1.6)) ** 0.8 + 1e-3
    inward = (137 - radius) / thickness
    dryness = (0.02, 0, 0.08, 0.24, 0.4)[step] + 0.5 * np.clip(inward, 0, 1) ** 1.5 + 0.25 * (1 - along) ** 2
    band = (inward > 0) * ramp(inward, 1.05, 0.9) * (along > 0) * (along < 1)
    steel = gradient(inward + 0.09 * noise(radius / 2, degrees / 40), "#ffffff #f4fbff #b4d4ea #6690c0 #2c4a80")
    c.fill(band * bristles(radius, degrees * 2.4, dryness, 3), steel)
    c.fill(stroke(c, arc(0j, 66, tail + 14, head - 10), (0.5, 1.5, 4, 0.5), 0.25 + step * 0.1) * 0.8, "#b4d4ea")
    if step:
        c.fill(spatter(c, 112 * heading(head - 40), (40 + step * 9) * heading(head + 66), 26, 2.2, 1), "#e4f4ff")
    halo(c, 2.5, "#14284c", 0.7)
    return c.frame()


def wisp(phase: float) -> Frame:
    c, core = Canvas(56, 84, 4), 28 + 60j
    c.view(origin=0j, at=core)
    burn(c, flame_heat(c, 17, 58, phase) * 1.08, SPIRIT_FIRE.replace("#0b1a5c", "#1634a8"))
    halo(c, 3, "#2a7cff", 0.9)
    return c.frame(core)


def pulse(_phase: float) -> Frame:
    c = Canvas(400, 400, 2).centred()
    radius = np.abs(c.z)
    gilt = gradient(0.55 + 0.2 * c.noise(30) + 0.5 * bell(radius - 189, 4), "#c87a1c #f6c64e #fff6cc")
    c.fill(0.34 * ramp(radius, 120, 192) ** 2 * (radius < 190), GOLD)
    for degrees in np.arange(0, 360, 15):
        for turn, root, tip in ((7.5, 163, 184), (0, 146, 184)):
            leaf = petal(root * heading(degrees + turn), tip * heading(degrees + turn), 0.4)
            c.fill(c.shape(leaf) * ramp(radius, 140, 190) * 0.5, GOLD)
            c.fill(c.line((0.3, 1.6, 2.6, 1.6, 0.3), leaf) * ramp(radius, 142, 165), gilt)
    for seed, (size, width, dryness) in enumerate(((189, 10, 0.12), (140, 3.5, 0.4), (128, 2, 0.52))):
        ring = stroke(c, arc(0j, size, seed * 100, seed * 100 + 362), (width * 0.8, width, width * 0.8), dryness, seed)
        c.fill(ring * (1 - seed * 0.25), gilt)
    halo(c, 2.5, "#e89a20", 0.6)
    return c.frame()


def bowl(_phase: float) -> Frame:
    c = Canvas(36, 36, 8)
    body = c.shape("3,14! 18,10 33,14! 30,23 23,28! 24,31! 12,31! 13,28! 6,23")
    solid(c, body, mix("#f6f6ee", INDIGO, c.line(1.2, arc(18 + 17j, 14, 15, 165, 7))), gloss=0.8, ink=0)
    solid(c, c.disc(18 + 13.5j, 15.3, 6.5), WHITE, 1, ink=0.3)
    c.fill(c.disc(18 + 13.6j, 13, 4.7), gradient(np.abs(c.z - (15 + 14j)) / 13, "#e6ffff #4cc0f0 #1e66bc"))
    outline(c, 1.1)
    return c.frame()


def pool(phase: float) -> Frame:
    c = Canvas(240, 240, 2).centred()
    radius = np.abs(c.z)
    shore = 112 - radius + 1.8 * c.noise(22, octaves=2)
    drift = 0.22 * np.exp(1j * (2 * np.pi * phase + 2 * c.noise(40, octaves=1)))
    caustics = sum(bell(noise(c.x / 17 + drift.real, c.y / 13 + drift.imag, seed), 0.16) for seed in (1, 2))
    ripples = ramp(np.sin(radius / 4.6 - 2 * np.pi * phase), 0.86, 1) * ramp(c.noise(36, octaves=1), -0.4, 0.8)
    shine = 0.24 * caustics * ramp(c.noise(30, seed=5), -1.5, 1) + 0.5 * ripples + 0.6 * ramp(shore, 36, 0) ** 2
    c.fill(ramp(shore, 0, 1.2) * (0.36 + 0.6 * shine), gradient(shine + 0.22, "#1c74c4 #62d2f2 #eaffff"))
    foam = bell(shore - 1.5, 1.6 + 0.6 * flowing(c.x / 14, c.y / 14, phase, 1).clip(-2, 2))
    waves = [spiral(99 * heading(a), 9, a + 10, 1.2 + 0.12 * np.sin(a + 2 * np.pi * phase)) for a in range(0, 360, 24)]
    c.fill(0.85 * np.maximum(foam, c.line((1, 2.6, 1), *waves)), "#dcfbff")
    return c.frame()
