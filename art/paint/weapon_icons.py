"""Icons of the six weapons, each painted in a square of 160."""

import numpy as np

from art.maths import ramp
from art.paint.brush import strokes
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal
from art.paint.fields import BONE, BRASS, CINNABAR, GOLD, INDIGO, INK, bell, gradient, mix
from art.paint.materials import cord, solid, tarnished, wood
from art.paint.motifs import SPIRIT_FIRE, bujeok, burn, flame_heat


def talisman(c: Canvas) -> None:
    c.view(-17, 0.88, at=62 + 82j)
    bujeok(c, paper="#c8922c")
    c.view(13, 0.98, at=92 + 80j)
    bujeok(c)


def ribbon(c: Canvas, curve: str, colour: str) -> None:
    solid(c, c.line((4, 9, 6, 10, 3), curve), colour, 3, 0.2, 0.8 * c.noise(9, octaves=1))


def fan(c: Canvas) -> None:
    ribbon(c, "80,124 60,139 40,130 16,142", INDIGO)
    ribbon(c, "80,124 100,137 120,128 144,138", GOLD)
    ribbon(c, "80,124 88,143 106,150 126,147", CINNABAR)
    pivot = 80 + 113j
    c.view(zoom=1, origin=pivot, at=80 + 112j)
    radius, angle = np.abs(c.z - pivot), np.degrees(np.angle((c.z - pivot) * 1j))
    reach = 94 - 14 * np.square(angle / 62)
    for degrees in np.linspace(-148, -32, 9):
        rib = np.array([pivot - 11 * heading(degrees), pivot + 50 * heading(degrees)])
        solid(c, c.line(4, rib), "#b4813e", ink=0.7)
    pleats = np.abs((angle + 60) % 13.33 - 6.67) / 6.67
    picture = mix(BONE, "#e9b969", ramp(radius, 80, 40))
    picture = mix(mix(picture, CINNABAR, c.disc(107 + 48j, 10)), "#8fb4d8", c.disc(53 + 48j, 9))
    for x, top in ((30, 68), (130, 68), (54, 60), (106, 60), (80, 40)):
        under = c.y - top - np.abs(c.x - x) ** 1.35 * 0.5 + 0.8 * c.noise(5, octaves=1)
        picture = mix(picture, gradient(under / 30, "#0e1c2c #1d4a94 #2a8f86 #58b070 #d5d78c"), ramp(under, 0, 0.6))
    picture = mix(mix(picture, GOLD, radius > reach - 11), CINNABAR, radius > reach - 9)
    leaf = (np.abs(angle) < 60) & (radius > 33) & (radius < reach - 2 * pleats)
    solid(c, leaf * 1.0, picture, 1.5, 0, pleats * radius * 0.05)
    for degrees in (-150, -30):
        guard = np.array([pivot - 13 * heading(degrees), pivot + 82 * heading(degrees)])
        solid(c, c.line((7, 5), guard), "#7a3a1c", gloss=0.5)
    solid(c, c.disc(pivot, 5), BRASS, gloss=0.9)


def jakdu(c: Canvas) -> None:
    solid(c, c.shape("9,126! 146,122! 150,144! 12,149!"), wood(c, "#3a1e10 #7c4a24 #b9824a"), 5)
    for x in (112, 119, 126):
        cord(c, f"{x},122 {x + 2},133 {x + 1},146", 6, "#d8b665")
    c.view(-38, 1, 24 + 112j, 26 + 113j)
    solid(c, c.line((11, 13), "122,92 156,92"), wood(c, "#4a2412 #a86a34"), gloss=0.3)
    blade = c.shape("14,104 22,88 40,80! 80,79 126,78! 127,104 122,124! 80,129 40,125 18,118")
    edge = c.y - 115 + np.square((c.x - 84) / 24) + 0.8 * c.noise(6)
    steel = gradient(0.3 + (c.y - 80) / 70 + 0.13 * c.noise(26, 2), "#2c3440 #5d6c7c #93a3b0")
    steel = mix(steel, "#6e3216", 0.8 * ramp(c.noise(9, seed=4), 0.7, 1.6))
    steel = mix(steel, "#f2f8fb", ramp(edge, -1, 1) * (0.9 + 0.1 * c.noise(1, 9)))
    steel = mix(steel, "#a11212", strokes(c, "52,99 106,97|62,90 64,108|78,88 76,100 82,108|92,89 100,92! 92,108", 4))
    solid(c, blade * (1 - c.disc(98 + 130j, 3.5)), steel, 2.5, 0.5, 1.5 * (c.y < 86))
    solid(c, c.line(15, "130,92 133,92"), tarnished(c), 3, 0.7)
    c.view()
    ribbon(c, "114,28 137,44 135,70 148,96", INDIGO)
    ribbon(c, "114,28 126,54 123,78 134,106", CINNABAR)
    cord(c, "106,20 112,25 117,33", 7, CINNABAR)
    solid(c, c.shape("17,136! 17,110 27,101 37,110 37,136!"), tarnished(c, "#6a7078", "#6e3216"), 4, 0.5)
    solid(c, c.disc(27 + 113j, 5), BRASS, gloss=0.9)


def dokkaebi_fire(c: Canvas) -> None:
    c.view(origin=0j, at=80 + 110j)
    burn(c, flame_heat(c, 43, 108, 0.3, 6), SPIRIT_FIRE)
    face = c.shape("-27,-15! -16,-11 -5,-1! -15,3 -24,-3", "27,-15! 16,-11 5,-1! 15,3 24,-3")
    face += c.shape("-23,9! -14,14! -10,21! -6,15! 6,15! 10,21! 14,14! 23,9! 16,25 7,30! 3,24! -1,31! -14,26")
    c.fill(c.roughen(face, 0.4), "#0b1650")
    c.fill(c.disc(-15 - 4j, 2.4) + c.disc(15 - 4j, 2.4), "#c9faff")


def moktak(c: Canvas) -> None:
    c.view(-28, at=80 + 78j)
    lacquered = wood(c, "#6a2810 #b35c20 #e29a48")
    solid(c, c.line(14, arc(121 + 80j, 24, down=21)), lacquered, gloss=0.6)
    slit = c.line((9, 6, 4), "10,84 36,88 68,83") + c.disc(72 + 82j, 9)
    scales = c.line(1.4, arc(50 + 80j, 45, -48, 48), arc(56 + 80j, 45, -38, 38))
    solid(c, c.disc(60 + 80j, 50, 46), mix(lacquered, "#3a1608", scales * 0.7), gloss=0.75, relief=-scales)
    c.glaze(np.roll(np.minimum(slit, 1), 5, axis=0) * 0.7, "#f3c47c")
    c.glaze(slit, "#150906")
    c.view()
    solid(c, c.line((7, 7, 9), "148,92 110,116 76,138"), "#d9b478", gloss=0.4)
    solid(c, c.shape(petal(60 + 148j, 92 + 128j, 0.3)), "#e4c58c", gloss=0.4)


def water(c: Canvas) -> None:
    solid(c, c.shape("56,128! 104,128! 108,144! 80,149 52,144!"), "#d4d6cc", 5, 0.4)
    cobalt = c.line(2, arc(80 + 76j, 66, 12, 168, 27))
    cobalt += c.line(
        2.2, *(petal(80 + 0.5 * x + 140j, 80 + x + 1j * (110 - x * x / 330), 0.3) for x in range(-48, 49, 24))
    )
    body = c.shape(mirrored("80,56 120,58 149,70! 140,102 116,128 80,138", 80))
    solid(c, body, mix("#f1f2e8", INDIGO, cobalt * 0.9), gloss=0.8)
    solid(c, c.disc(80 + 70j, 70, 26), "#f6f6ee", 3, 0.6, ink=0.6)
    c.fill(c.disc(80 + 70j, 64, 21), mix("#77838f", "#dfe3e0", ramp(c.x, 20, 140)))
    ripple = np.hypot(c.x - 80, (c.y - 73) * 3.2)
    tone = 0.3 + 0.5 * bell(ripple, 34) + 0.17 * np.sin(ripple * 0.42 + c.noise(14, 5))
    c.fill(c.disc(80 + 73j, 59, 18), gradient(tone, "#123c84 #2582cf #6fd3f2 #f0ffff"))
    drop = c.shape("80,9! 86,25 94,41 90,53 80,57 70,53 66,41 74,25", petal(58 + 52j, 42 + 30j, 0.22))
    solid(c, drop + c.shape(petal(102 + 52j, 117 + 33j, 0.22)), gradient(c.y / 60, "#b9f2ff #3aa6ea"), gloss=1)
    c.glaze(c.line(0.7, "124,92 119,103! 123,109! 116,119") * 0.6, INK)


ICONS = (talisman, fan, jakdu, dokkaebi_fire, moktak, water)
