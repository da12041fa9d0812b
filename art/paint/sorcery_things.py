"""What stands on the ground, with its anchor there, and what flies."""

import numpy as np

from art.maths import ramp
from art.paint import curves
from art.paint.brush import halo, outline, spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading
from art.paint.fields import WHITE, gradient
from art.paint.materials import solid
from art.paint.motifs import burn, flame_heat
from art.paint.sorcery_ground import bark, wander
from art.sheets import Frame

ICE = "#1c4888 #4890d0 #98d8f8 #ffffff"


def _crystal(c: Canvas, foot: complex, tip: complex, width: float, opacity: float = 1) -> None:
    """A prism with a lit face, a shaded one and bright edges."""
    axis = tip - foot
    side = 1j * axis / abs(axis) * width / 2
    along = ((c.z - foot) / axis).real
    ridge = [foot + side * 0.15, foot + axis * 0.68 + side * 0.2, tip]
    for sign, light in (-1, 0.6), (1, 0.2):
        face = np.array([*ridge, foot + axis * 0.74 + side * sign, foot + side * sign * 0.7])
        c.fill(opacity * c.shape(face), gradient(light + 0.3 * along + 0.06 * c.noise(4, 12, 1, 2), ICE))
        c.fill(0.85 * c.line(0.9, *np.c_[face[:-1], face[1:]]), "#f0fcff")


def ice_shell() -> Frame:
    """Clear enough to show who is in it."""
    c = Canvas(130, 160)
    for foot, tip, width in (42 + 138j, 22 + 44j, 40), (88 + 138j, 108 + 36j, 42), (65 + 144j, 62 + 6j, 62):
        _crystal(c, foot, tip, width, 0.4)
    for foot, tip in (34 + 144j, 7 + 104j), (96 + 144j, 123 + 108j), (50 + 152j, 40 + 112j), (78 + 153j, 88 + 118j):
        _crystal(c, foot, tip, 21, 0.92)
    return c.frame(65 + 136j)


def icicle() -> Frame:
    c = Canvas(56, 80)
    for foot, tip, width in (22 + 74j, 5 + 38j, 14), (34 + 74j, 51 + 30j, 15), (28 + 77j, 26 + 3j, 21):
        _crystal(c, foot, tip, width)
    outline(c, 0.8, "#0c2048")
    return c.frame(28 + 73j)


def shard() -> Frame:
    c = Canvas(96, 44, 4)
    for foot, tip, width in (50 + 20j, 20 + 7j, 8), (50 + 24j, 18 + 37j, 8), (58 + 22j, 6 + 22j, 11):
        _crystal(c, foot, tip, width)
    _crystal(c, 44 + 22j, 91 + 22j, 22)
    outline(c, 1.4, "#08143c")
    halo(c, 2, "#08143c", 0.7)
    return c.frame(68 + 22j)


def root_coil() -> Frame:
    c = Canvas(120, 110)
    bark(c, c.line((13, 9, 5, 1), "22,92 16,66 30,44 24,20", "98,92 106,64 90,42 98,14"))
    for coil in "10,98 34,80 72,72 90,56 76,44", "110,98 84,86 48,66 32,52 46,38", "40,104 62,96 86,80 92,68":
        bark(c, c.line((15, 12, 9, 6, 1.5), coil))
    for stalk, tip in (24 + 30j, 8 + 20j), (94 + 30j, 113 + 26j), (72 + 72j, 68 + 54j):
        solid(c, c.shape(curves.petal(stalk, tip)), "#8cc840")
    return c.frame(60 + 90j)


def root() -> Frame:
    c = Canvas(64, 124)
    bark(c, c.line((9, 5, 0.5), "30,84 14,68 9,44", "34,58 50,48 56,28", "28,116 12,110 4,116"))
    bark(c, c.line((24, 17, 13, 8, 0.5), "32,110 27,86 36,58 27,30 36,4"))
    c.keep(ramp(c.y + 2 * c.noise(4), 122, 114))
    return c.frame(32 + 114j)


def splash() -> Frame:
    """A crown of water."""
    c = Canvas(200, 190, 2)
    rng = np.random.default_rng(3)
    for start, light in (185, 0.15), (5, 0.3):
        for foot in arc(100 + 156j, 58, start, start + 170, 22)[::8]:
            tip = foot + complex((foot.real - 100) * 0.5, -rng.uniform(60, 118) * (1 if start > 90 else 0.6))
            jet = c.line((22, 13, 6, 2, 5), wander(foot, tip, 2.5, rng, 4))
            tone = light + 0.7 * ramp(c.y, foot.imag, tip.imag) + 0.13 * c.noise(2.5, 22, 2, 2)
            c.fill(0.88 * jet, gradient(tone, "#02181c #0c6068 #48c0c0 #e8fffc"))
            c.fill(spatter(c, tip, (tip - foot) * 0.18, 3, 2.4, int(foot.real)), "#d0fff8")
    c.keep(ramp(c.inset(), 0, 5))
    return c.frame(100 + 156j)


def foxfire(phase: float) -> Frame:
    c = Canvas(56, 96)
    c.view(0, 1, 0j, 28 + 72j)
    heat = np.maximum(flame_heat(c, 15, 64, phase, 3), ramp(np.abs(c.z), 13, 4))
    burn(c, heat, "#8c1070 #e038a8 #ff90d8 #ffe0f4 #ffffff")
    halo(c, 3, "#ff40a8", 0.7)
    return c.frame(28 + 86j)


def petal() -> Frame:
    c = Canvas(28, 28, 4).centred()
    blush = 0.5 + c.x / 26 + 0.05 * np.sin(np.angle(c.z + 14) * 30)
    c.fill(c.shape("-12,0! -4,-7 7,-8 12,-4 8,0! 12,4 7,8 -4,7"), gradient(blush, "#c01860 #ff78b0 #ffe4f0"))
    return c.frame()


def leaf() -> Frame:
    c = Canvas(32, 20, 4).centred()
    solid(c, c.shape(curves.petal(-12 + 0j, 14 + 0j, 0.28)), gradient(0.5 + c.x / 30, "#48802c #b8d850"), ink=0.6)
    c.fill(c.line((1.2, 0.3), "-15,0 11,0"), "#284018")
    return c.frame()


def splinter() -> Frame:
    """Grey, to be tinted as bark, iron or lacquer."""
    c = Canvas(36, 20, 4).centred()
    chip = c.shape("-16,1! -6,-7! 3,-4! 16,-5! 8,2! 10,6! -5,7!")
    solid(c, chip, gradient(0.8 + 0.14 * c.noise(14, 1.4), "#303030 #ffffff"), bulge=2, gloss=0.4)
    return c.frame()


def flake() -> Frame:
    c = Canvas(40, 40, 4).centred()
    arm = [np.array(ends) for ends in ((0, 18), (8, 13 + 5j), (8, 13 - 5j), (13, 16 + 3j), (13, 16 - 3j))]
    c.fill(c.line((2.4, 1.2), *(line * heading(turn) for line in arm for turn in range(30, 390, 60))), "#e4f8ff")
    halo(c, 1.2, "#2060b0", 0.9)
    return c.frame()


def star() -> Frame:
    c = Canvas(40, 40, 4).centred()
    points = np.array([(17 if i % 2 == 0 else 7.5) * heading(36 * i - 90) for i in range(10)])
    solid(c, c.shape(points), "#ffd84a", gloss=0.9, ink=1.2)
    return c.frame()


def claws() -> Frame:
    """White: three rakes across a circle."""
    c = Canvas(200, 200, 2).centred(50)
    for seed, (aside, reach) in enumerate(((-34, 74), (0, 94), (34, 78))):
        rake = curves.spline(np.array([-reach, -16j, reach]) + 1j * (aside + 8))
        c.fill(stroke(c, rake, (0.5, 12, 19, 11, 0.5), (0.3, 0.08, 0.2), seed), WHITE)
    return c.frame()


def eyes() -> Frame:
    """White: a glare that shows in the dark."""
    c = Canvas(96, 48).centred()
    pair = c.shape("-38,-12! -25,6 -7,7! -20,-4", "38,-12! 25,6 7,7! 20,-4")
    c.fill(pair * (1 - c.disc(-21 + 1j, 1.8, 6) - c.disc(21 + 1j, 1.8, 6)), WHITE)
    halo(c, 4, WHITE, 0.8)
    return c.frame()


def blindness() -> Frame:
    """White, and solid but for a smoky hole, so that it can be continued with plain fills."""
    c = Canvas(256, 256, 1).centred()
    radius = np.abs(c.z)
    swirl = c.z * np.exp(1j * radius / 50)
    smoke = c.warp(c.noise(20, seed=4), (c.z - swirl).real * 0.25, (c.z - swirl).imag * 0.25)
    c.fill(np.maximum(ramp(radius + 7 * smoke, 58, 108), ramp(radius, 104, 122)), WHITE)
    return c.frame()


ALL = [ice_shell, icicle, shard, root_coil, root, splash, petal, leaf, splinter, flake, star, claws, eyes, blindness]
