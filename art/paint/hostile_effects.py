"""What monsters throw, in crimson with a white core and a dark rim, and the white warnings under it."""

import numpy as np

from art.maths import TAU, ramp
from art.paint.brush import bristles, halo, outline, spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, spiral
from art.paint.fields import WHITE, bell, flowing, fractal, gradient, noise
from art.paint.motifs import HOSTILE_FIRE, burn, flame_heat, tongue
from art.sheets import Frame

RIM = "#1c020c"
# Even the coolest part is red: a black tip turns grey over the heart of the flame behind it.
GROUND_FIRE = "#50000a #60000e #800212 #c80e1e #ff5c1c #ffa040 #ffe4b0"
# (lean, root, radius, height)
BLAZE_TONGUES = ((-9, 29 + 126j, 17, 78), (8, 81 + 126j, 17, 90), (-3, 44 + 122j, 19, 104), (2, 60 + 118j, 25, 116))
TRIGRAMS = (0b111, 0b110, 0b010, 0b100, 0b000, 0b001, 0b101, 0b011)


def _shot(phase: float, radius: int, licks: int) -> Frame:
    c = Canvas(radius * 6, round(radius * 3.2), 4)
    head = complex(radius * 4.55, c.height / 2)
    c.view(-90, 1, 0j, head)
    heat = flame_heat(c, radius, radius * 4.3, phase, licks)
    burn(c, np.maximum(heat, ramp(np.abs(c.z), radius * 0.9, radius * 0.3)), HOSTILE_FIRE)
    outline(c, 1.3, RIM)
    halo(c, radius * 0.14, RIM, 0.7)
    return c.frame(head)


def flame(phase: float) -> Frame:
    return _shot(phase, 15, 3)


def fireball(phase: float) -> Frame:
    return _shot(phase, 26, 5)


def blaze(phase: float) -> Frame:
    """Dozens burn side by side, so it is darker than the shots and has smoke in place of a rim."""
    c, foot = Canvas(110, 150), 55 + 134j
    licks = np.zeros_like(c.x)
    for lean, at, radius, height in BLAZE_TONGUES:
        c.view(lean, 1, 0j, at)
        licks = np.maximum(licks, flame_heat(c, radius, height, (phase + lean / 24) % 1, 5))
    c.view()
    rise = (foot.imag - c.y) / 130
    draught = flowing(c.x / 5 + 0.9 * np.sin(c.y / 11 + TAU * phase), c.y / 30, phase, 2, 5)
    heart = bell(c.x - foot.real, 15 - 12 * rise.clip(0, 1)) * bell(rise - 0.15 + 0.07 * draught, 0.22)
    heat = c.blur(licks, 0.7) * (0.48 - 0.12 * rise + 0.09 * draught) + 0.5 * heart * ramp(licks, 0.2, 0.6)
    body = ramp(c.blur(licks, 0.6), 0.01, 0.16) * ramp(draught + 3 * licks - 1.7 * rise, -1.7, -0.7)
    c.fill(body, gradient(heat + 0.08, GROUND_FIRE))
    halo(c, 4, "#50000a", 0.35)
    c.keep(ramp(rise + 0.02 * draught, -0.09, 0.06))
    return c.frame(foot)


def _flame_ring(c: Canvas, inner: float, outer: float, count: int, curl: float, seed: int) -> np.ndarray:
    rng, width = np.random.default_rng(seed), min(2 * np.pi * outer / count * 0.85, (outer - inner) * 0.5)
    spines = []
    for degrees in np.arange(count) * 360 / count + rng.uniform(-90, 90, count) / count:
        reach = (outer - inner) * rng.uniform(0.62, 1) * heading(degrees + curl)
        spines.append(tongue(inner * heading(degrees), reach, 0.14, rng.random()))
    return c.line((width * 0.8, width, width * 0.45, 0), *spines)


def burst(phase: float) -> Frame:
    c = Canvas(220, 220, 2).centred()
    step = round(phase * 6)
    size, hollow = (52, 88, 102, 106, 107, 107)[step], (-20, -20, 14, 44, 64, 80)[step]
    radius = np.abs(c.z)
    facing = np.exp(1j * (np.angle(c.z) + radius / 260 + 0.035 * c.noise(16, octaves=2)))
    rays = fractal(facing.real * 4.5, facing.imag * 4.5, 4)
    body = np.maximum(_flame_ring(c, size * 0.3, size, 23, 6, 1), radius < size * 0.6)
    body = c.roughen(body, size / 60, 9) * (radius + 6 * c.noise(14) - 5 * rays > hollow)
    body *= c.noise(11, seed=3) + 0.6 * rays + (9, 9, 3, 1.6, 0.8, 0)[step] > 0
    core = np.clip(1.12 - 1.35 * radius / size + 0.13 * rays + 0.06 * c.noise(7), 0, 1)
    heat = 0.24 + core * (1.3, 0.95, 0.85, 0.95, 0.9, 0.5)[step]
    burn(c, body * (0.02 + (heat + 0.03 * np.sin(heat * 24)) * ramp(c.depth(body), -1, 2.5)), HOSTILE_FIRE)
    for degrees in range(0, 360, 60):
        c.fill(spatter(c, size * 0.55 * heading(degrees), size * 0.42 * heading(degrees), 6, 2.4, degrees), "#ff5aa8")
    outline(c, 1.1, RIM)
    halo(c, 4, RIM, 0.8)
    c.keep(np.full_like(radius, (1, 1, 1, 1, 0.9, 0.6)[step]))
    return c.frame()


def mark(_phase: float) -> Frame:
    c = Canvas(320, 320, 2).centred()
    ink = stroke(c, arc(0j, 152, -70, 300), (12, 9, 12, 10, 7), (0.05, 0.2, 0.35), 1)
    ink += stroke(c, arc(0j, 106, 100, 455), (5, 3, 4, 2), (0.15, 0.3, 0.45), 2)
    for index, trigram in enumerate(TRIGRAMS):
        facing = heading(index * 45 - 90)
        for row in range(3):
            for start, end in ((-19, 19),) if trigram >> row & 1 else ((-19, -5), (5, 19)):
                bar = (118 + row * 9.5 + 1j * np.array([start, end])) * facing
                ink += stroke(c, bar, (6.5, 5, 5.5), (0.05, 0.3), index + row)
        ink += c.line((1, 3, 2), spiral(128 + 0j, 8, 0, 1.4) * facing * heading(22.5))
    c.fill(ink, WHITE)
    return c.frame()


def mark_fill(_phase: float) -> Frame:
    c = Canvas(256, 256, 2).centred()
    radius = np.abs(c.z)
    swirl = c.z * np.exp(1j * radius / 70)
    wash = 0.05 * noise(swirl.real / 22, swirl.imag / 22) + 0.04 * noise(radius / 1.6, np.abs(np.angle(c.z)) * 2, 2)
    shore = 125.5 - radius + 0.7 * c.noise(9)
    c.fill(ramp(shore, 0, 1.5) * (0.42 + wash + 0.3 * ramp(shore, 55, 0) + 0.28 * bell(shore, 8)), WHITE)
    return c.frame()


def shockwave(_phase: float) -> Frame:
    c = Canvas(320, 320, 2).centred()
    radius, facing = np.abs(c.z), np.exp(1j * np.angle(c.z))
    rays = noise(facing.real * 55, facing.imag * 55, 1) + noise(facing.real * 12, facing.imag * 12, 2)
    behind = 152 - radius + 1.3 * rays
    wake = ramp(behind, 34 + 7 * rays.clip(-3, 3), 0) ** 2 * 0.75
    front = bristles(radius, np.abs(np.angle(c.z)) * 150, 0.05 + np.abs(behind) / 24, 2)
    c.fill(ramp(behind, 0, 1.2) * np.maximum(wake, front), WHITE)
    return c.frame()


def aura(_phase: float) -> Frame:
    c = Canvas(256, 256, 2).centred()
    radius = np.abs(c.z)
    for seed, (outer, count, strength) in enumerate(((134, 21, 0.4), (120, 25, 0.55), (105, 29, 0.9))):
        licks = c.blur(_flame_ring(c, 78, outer, count, 30, seed), 0.5)
        c.fill(licks * strength * (1 + 0.12 * c.noise(7)), WHITE)
    c.fill(0.7 * bell(radius - 82, 7), WHITE)
    c.keep(ramp(radius + 2 * c.noise(8), 66, 86) * ramp(radius, 128, 122))
    return c.frame()
