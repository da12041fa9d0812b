"""Brushed marks: the logo, the seal, strokes and small glyphs."""

import numpy as np

from art.maths import ramp
from art.paint.brush import halo, outline, spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, spiral
from art.paint.fields import BONE, CINNABAR, INK, WHITE, gradient, mix, noise
from art.paint.materials import solid, tarnished
from art.paint.motifs import cloud_curl

CURSOR_TIP = 2 + 2j
# The strokes of 귀문 in writing order: the path, its widths and its dryness.
TITLE = (
    ("72,82 104,82 160,68 212,56", (28, 44, 32, 30, 38), (0.05, 0.2, 0.1)),
    ("210,54 216,78 208,122 192,162", (38, 44, 36, 28, 14), (0, 0.15, 0.35)),
    ("34,222 64,222 150,206 262,184", (26, 48, 36, 30, 24, 8), (0.05, 0.15, 0.26, 0.45)),
    ("134,214 142,244 132,304 96,378", (32, 44, 38, 26, 3), (0, 0.15, 0.32, 0.55)),
    ("272,30 292,54 293,180 288,300 280,392", (18, 54, 46, 42, 40, 36, 26, 3), (0, 0.1, 0.2, 0.36, 0.62)),
    ("398,58 410,78 416,116 424,156", (20, 38, 30, 20), (0, 0.1, 0.3)),
    ("416,72 480,60 550,46", (20, 24, 34), (0.1, 0.3, 0.1)),
    ("550,44 554,68 544,104 532,136", (34, 40, 30, 20), (0, 0.1, 0.3)),
    ("426,146 480,138 548,132", (20, 24, 26), (0.1, 0.3, 0.2)),
    ("346,216 376,218 480,200 590,188 664,194", (20, 44, 32, 27, 32, 34, 8), (0, 0.1, 0.25, 0.35, 0.6)),
    ("488,200 494,228 488,280", (30, 36, 28, 12), (0, 0.1, 0.35)),
    ("396,270 408,292 404,330 424,352 490,351 586,330", (18, 40, 36, 44, 38, 34, 26, 5), (0, 0.1, 0.2, 0.35, 0.6)),
)


def _stamp(c: Canvas) -> None:
    """A tiled gate with a pair of eyes inside it, cut into a block 150 square."""
    block = c.roughen(c.shape("8,10! 75,7 141,8! 143,75 142,141! 75,143 9,142! 7,75"), 0.8, 7)
    carved = c.line(3.5, "18,19! 132,18! 132,132! 18,132! 18,19!")
    carved += c.shape(mirrored("75,33 96,32 106,26! 107,39 116,47 128,44! 120,57 100,60 75,60", 75))
    carved *= 1 - c.line(2, *(f"{75 + i * 8},39 {75 + i * 9},50 {75 + i * 11},61" for i in range(-3, 4)))
    carved += c.line(5, "34,67 116,67", "28,123 122,123") + c.line(8, "40,68 39,121", "110,68 111,121")
    carved += c.shape("49,77! 61,81 71,91! 59,93 52,88", "101,77! 89,81 79,91! 91,93 98,88")
    carved += c.shape("53,100! 75,104 97,100! 91,117! 86,108! 81,113! 75,108! 69,113! 64,108! 59,117!")
    wear = ramp(0.75 * c.noise(1.6, octaves=2) + 0.6 * c.noise(26, seed=4), 1.9, 1.3)
    paste = gradient(0.65 + 0.25 * c.noise(16), "#8e1612 #d0301f")
    c.fill(block * (1 - c.roughen(np.minimum(carved, 1), 0.45)) * wear, paste)


def seal() -> Canvas:
    c = Canvas(150, 150)
    _stamp(c)
    return c


def logo() -> Canvas:
    c = Canvas(680, 400, 2)
    blood = stroke(c, "96,290 250,226 450,168 646,104", (120, 170, 170, 140, 70), (0.42, 0.2, 0.25, 0.42, 0.68), 8)
    blood += stroke(c, "300,230 150,286 20,338", (110, 100, 40), (0.2, 0.4, 0.7), 9)
    blood += spatter(c, 470 + 150j, 190 - 70j, 60, 4, 3) + spatter(c, 230 + 300j, -190 + 60j, 40, 4, 4)
    streaks = noise((c.y + 0.33 * c.x) / 3, c.x / 160)
    c.fill(blood, gradient(0.55 + 0.16 * c.noise(50, octaves=4) + 0.09 * streaks, "#4a0808 #9c1612 #c8281a"))
    letters = np.max([stroke(c, *marks, seed=seed) for seed, marks in enumerate(TITLE)], axis=0)
    hairs = np.max([stroke(c, path, widths, 0.45, seed) for seed, (path, widths, _) in enumerate(TITLE)], axis=0)
    letters += c.line((7, 3, 2, 2, 4.5), "60,236 61,300", "92,92 92,128", "560,200 560,236", "440,362 441,390")
    letters = c.roughen(np.minimum(letters, 1), 0.6, 5)
    for seed, (centre, throw) in enumerate(((90 + 85j, -70 - 50j), (560 + 60j, 90 - 30j), (290 + 50j, 70 - 25j))):
        letters += spatter(c, centre, throw, 22, 3.4, seed)
    letters += spatter(c, 110 + 340j, -80 + 30j, 22, 2.5, 5)
    c.glaze(1.3 * c.blur(np.minimum(letters, 1), 5), "#120506")
    c.fill(
        letters, gradient(0.74 + 0.2 * hairs - c.y / 1100 + 0.09 * c.noise(22, octaves=5), "#b9a57c #e8dcbc #fffaec")
    )
    c.keep(ramp(c.inset(), 0, 5))
    c.view(4, 0.46, 75 + 75j, 622 + 276j)
    _stamp(c)
    halo(c, 4, "#080304", 0.7)
    return c


def brush() -> Canvas:
    c = Canvas(640, 110, 2)
    mark = stroke(c, "56,57 200,54 420,56 606,53", (88, 96, 92, 92, 86, 62), (0.25, 0, 0, 0, 0, 0.05, 0.35, 0.72), 2)
    mark += stroke(c, "300,30 120,26 12,30", (30, 30, 14), (0, 0.2, 0.62), 4)
    mark += stroke(c, "300,74 120,76 8,68", (40, 44, 26), (0, 0.15, 0.65), 5)
    mark += spatter(c, 540 + 55j, 90 + 0j, 26, 2.4)
    c.fill(mark * ramp(c.inset(), 0, 3), gradient(0.95 + 0.035 * c.noise(120, 2.5), "#000000 #ffffff"))
    return c


def rule() -> Canvas:
    c = Canvas(512, 12)
    c.fill(stroke(c, "3,6 150,6.4 360,5.6 509,6", (0.3, 2.6, 4.4, 5.2, 4, 2.4, 0.3), (0.35, 0.1, 0.1, 0.4), 1), WHITE)
    return c


def bar_fill() -> Canvas:
    c = Canvas(256, 24, 2)
    tone = 0.9 + 0.04 * c.noise(60, 1.6) + 0.1 * ramp(c.y, 11, 4) - 0.22 * ramp(c.y, 12, 25)
    c.fill(np.ones_like(tone), gradient(tone, "#000000 #ffffff"))
    return c


def pip() -> Canvas:
    c = Canvas(18, 18, 8).centred()
    for degrees in range(0, 360, 90):
        solid(c, c.shape(petal(0j, 8.8 * heading(degrees), 0.36)), WHITE, 1, ink=0.2)
    solid(c, c.disc(0j, 2.1), WHITE, 1, ink=0.3)
    c.bleach()
    return c


def marker() -> Canvas:
    c = Canvas(56, 56, 4)
    head = c.shape("52,28! 30,17 6,6! 11,17 19,23! 13,28! 19,33! 11,39 6,50! 30,39")
    solid(c, c.roughen(head, 0.25), WHITE, 2, relief=-0.28 * np.abs(c.y - 28), ink=0)
    outline(c, 2.6)
    c.bleach()
    return c


def named() -> Canvas:
    c = Canvas(40, 40, 6)
    face = c.shape(mirrored("20,7 25,8! 29,6 31,1.5! 34,6 33,12! 38,15! 35,19! 38,25! 34,27! 33,34 26,37 20,38.5", 20))
    cuts = c.shape("7.5,14! 13,15 18,20! 12,22 8.5,19.5", "32.5,14! 27,15 22,20! 28,22 31.5,19.5")
    cuts += c.shape("8,25! 14,27.5 20,28 26,27.5 32,25! 29,32.5 20,35 11,32.5") + c.line(1.6, "17,24.5 20,25.3 23,24.5")
    cuts += c.line(1, spiral(20 + 12j, 3, 90, 1))
    teeth = c.shape("11,25! 15.5,26! 13.6,33!", "29,25! 24.5,26! 26.4,33!", "16.6,27! 23.4,27! 23,30.4! 17,30.4!")
    c.fill(face, mix(WHITE, INK, cuts - teeth - c.disc(13 + 18.6j, 1.5) - c.disc(27 + 18.6j, 1.5)))
    outline(c, 1.1)
    return c


def cloud() -> Canvas:
    c = Canvas(220, 90)
    tails = stroke(c, "120,58 156,66 186,56 217,60", (26, 18, 9, 1), (0, 0.2, 0.4))
    tails += stroke(c, "70,64 40,74 20,68 3,72", (20, 13, 6, 1), (0, 0.2, 0.4), 1)
    tails += stroke(c, "130,38 160,42 180,34 198,36", (14, 9, 5, 1), (0, 0.2, 0.4), 2)
    c.fill(np.minimum(tails, 1) * 0.85, WHITE)
    lobes = ((128 + 36j, 19, -1), (96 + 29j, 25, 1), (52 + 54j, 17, 1), (140 + 61j, 16, -1), (76 + 60j, 21, 1))
    for centre, radius, turn in (*lobes, (111 + 63j, 22, -1)):
        cloud_curl(c, centre, radius, 90 - 30 * turn, 1.7 * turn, WHITE)
    return c


def moon() -> Canvas:
    """A wash of pale ink inside one turn of the brush."""
    c = Canvas(224, 224)
    seas = ramp(c.noise(46, seed=3), 0.05, 0.7)
    c.fill(c.roughen(c.disc(112 + 112j, 102), 1.2) * (0.92 - 0.3 * seas + 0.05 * c.noise(4)), WHITE)
    c.fill(0.7 * stroke(c, arc(112 + 112j, 103, -120, 230), (3, 6, 5, 4, 2), (0.15, 0.3, 0.45)), WHITE)
    return c


def cursor() -> Canvas:
    c = Canvas(40, 40, 6)
    c.view(45, 1, 0j, CURSOR_TIP)
    solid(c, c.line(6, "26,0 46,0"), "#c9974a", gloss=0.5, ink=0.5)
    hairs = mix(mix(CINNABAR, BONE, ramp(c.x + 2 * c.noise(9, 0.8), 7, 15)), INK, 0.12 * c.noise(12, 0.7))
    solid(c, c.shape("0,0! 9,3.4 18,6 26,3.6! 26,-3.6! 18,-6 9,-3.4"), hairs, gloss=0.4, ink=0)
    solid(c, c.shape("24,-4.4! 29,-4.4! 29,4.4! 24,4.4!"), tarnished(c), 2, 0.8, ink=0.5)
    outline(c, 1.2)
    return c
