"""Icons for healing, health, kills and the dash, each painted in a square of 160."""

import numpy as np

from art.maths import ramp
from art.paint.brush import strokes
from art.paint.canvas import Canvas
from art.paint.curves import heading, mirrored, petal, spiral
from art.paint.fields import BONE, GOLD, INDIGO, INK, gradient, mix
from art.paint.materials import cord, solid, tarnished
from art.paint.motifs import plum_blossom

# The lean and the length of each petal of a lotus seen from the side, back to front.
LOTUS = ((-72, 36), (72, 36), (-36, 42), (36, 42), (0, 42))


def rice_cake(c: Canvas) -> None:
    solid(c, c.shape("60,118! 100,118! 112,146! 80,151 48,146!"), tarnished(c), 8, 0.6)
    solid(c, c.disc(80 + 106j, 71, 25), tarnished(c), 5, 0.7, -3 * c.disc(80 + 104j, 62, 18))
    needles = [np.array([80 + 100j, 80 + 100j + 72 * heading(a)]) for a in (-172, -162, -152, -142, -38, -28, -18, -8)]
    solid(c, c.line((3.4, 2), *needles), "#3f8a48", ink=0.5)
    for at, degrees, dough in ((80 + 56j, -4, "#f7f1e0"), (49 + 94j, -16, "#79a850"), (110 + 96j, 14, "#f29aa6")):
        c.view(degrees, 1, 0j, at)
        pinch = c.blur(c.line(2.5, "-36,-4 -18,-9 0,-11 18,-9 36,-4"), 1.3)
        crimps = np.sin(c.x * 0.75) * ramp(c.y - np.square(c.x) / 170, -8, -15)
        cake = c.shape("-39,-5! -22,-18 0,-22 22,-18 39,-5! 26,16 0,24 -26,16")
        solid(c, cake, dough, gloss=0.55, relief=0.7 * crimps - 3.5 * pinch)
        solid(c, c.shape(petal(8 + 7j, -16 + 11j, 0.2), petal(8 + 7j, -10 - 2j, 0.2)), "#2c6a38", ink=0.3)
        solid(c, plum_blossom(c, 11 + 5j, 9), GOLD, ink=0.4)


def heart(c: Canvas) -> None:
    body = c.shape(mirrored("80,44! 94,24 120,19 143,38 144,72 118,110 80,146!", 80))
    leaves = [petal(80 + 98j, 80 + 98j + length * heading(turn - 90), 0.24) for turn, length in LOTUS]
    inlay = np.zeros_like(body)
    for leaf in leaves:
        inlay = np.maximum(inlay * (1 - c.line(3.5, leaf)), c.shape(leaf) * (1 - c.line(1.6, leaf)))
    solid(c, body, tarnished(c), 4, 0.7)
    lacquer = mix(gradient(0.7 + 0.2 * c.noise(14), "#9a0e18 #e02a2c"), GOLD, inlay * 0.85)
    solid(c, (c.depth(body) > 6) * 1.0, lacquer, gloss=0.8, relief=0.4 * np.minimum(inlay, 1))


def skull(c: Canvas) -> None:
    bone = mix(BONE, "#9a7c48", 0.5 * ramp(c.noise(14), -0.3, 2))
    solid(c, c.shape(mirrored("80,100 118,100! 114,132 98,149 80,152", 80)), bone, 8)
    c.fill(c.shape("54,108! 106,108! 104,132 80,138 56,132"), INK)
    hollows = c.shape("34,68 46,62 72,76! 66,92 48,95 36,85", "126,68 114,62 88,76! 94,92 112,95 124,85")
    hollows += c.shape("80,86! 90,105 86,110 80,106! 74,110 70,105")
    cracks = c.line((2.2, 0.6), "94,10 90,24! 98,33! 92,44! 95,54", "98,33 110,38! 113,46")
    cranium = c.shape(mirrored("80,9 112,16 133,42 134,72 131,84! 134,98 116,109 108,120! 80,124", 80))
    brow = c.blur(c.line(8, "32,62 48,57 74,70", "128,62 112,57 86,70"), 2.5)
    solid(c, cranium, mix(bone, INK, cracks), 34, 0.3, 4 * brow - 7 * c.blur(hollows, 2.6) - cracks)
    c.fill(c.roughen(hollows, 0.5), "#1a0e10")
    for x in (57, 66, 75.5, 94, 103):
        solid(c, c.line((8, 7), f"{x},118 {x},{129 - abs(x - 80) / 7}"), "#f3e8c8", gloss=0.4, ink=0.8)
    for eye in (54 + 80j, 106 + 80j):
        c.glaze(ramp(np.abs(c.z - eye), 10, 0), gradient(np.abs(c.z - eye) / 7, "#ffd9a0 #e8281a #701010"))


def dash(c: Canvas) -> None:
    wind = strokes(c, "70,44 40,40 10,46|66,72 36,70 6,78|62,126 36,130 10,126", 10, 0.3)
    wind += c.line((6, 6, 3), np.append(np.array([70 + 108j, 50 + 110j]), spiral(30 + 98j, 12, 90, 1.3)))
    c.fill(wind, gradient(c.x / 70, "#2f8fd0 #c9f4ff"))
    c.view(12, at=84 + 78j)
    beoseon = c.shape(
        "58,16! 82,18 106,14! 101,50 102,80 120,101 138,101 151,88! 147,114 124,134 92,134 64,138 51,120 60,86"
    )
    quilting = c.line(1, "82,20 80,70 86,104 116,120 142,106") * (np.sin((c.x + c.y) * 1.1) > -0.3)
    creases = c.blur(c.line((0, 3, 0), "62,84 76,90 90,86", "76,74 90,78 102,74", "60,98 70,102 80,100"), 1)
    stitched = c.line((1.5, 2.6, 1.5), spiral(112 + 118j, 10, 40, 1.4), "120,124 134,118 143,104")
    mud = ramp(c.y + 5 * c.noise(7), 118, 142)
    cloth = mix(mix(mix("#f4efe0", "#6a6458", quilting), INDIGO, stitched), "#6a5030", mud * 0.7)
    solid(c, beoseon, cloth, gloss=0.05, relief=-2.5 * creases)
    for curve in ("58,54 80,58 102,54", "58,60 80,64 102,60", "100,57 116,46 121,55 101,59", "101,59 114,66 120,78"):
        cord(c, curve, 5.5, INDIGO)


ICONS = (rice_cake, heart, skull, dash)
