"""What the player picks up: soul jewels and medicine."""

import numpy as np

from art.maths import ramp
from art.paint.brush import halo, outline
from art.paint.canvas import Canvas
from art.paint.curves import petal, spiral
from art.paint.fields import WHITE, bell, gradient, mix
from art.paint.materials import solid
from art.paint.motifs import gourd, plum_blossom
from art.sheets import Frame

BEAD = "0,-41 29,-29 41,0 29,29 0,41 -29,29 -41,0 -29,-29"
TEAR = "4,-47! 16,-24 33,2 28,31 0,43 -28,31 -33,2 -16,-22"
GOGOK = "0,-43 25,-35 38,-10 33,20 10,40 -18,43 -32,36! -14,28 -7,15 -24,5 -33,-14 -23,-35"
FLAMING = "4,-50! 12,-32 22,-24! 30,-38! 39,-10 37,20 20,39 0,43 -20,39 -37,20 -39,-8 -31,-34! -22,-22! -10,-32"
# The size, the outline and the colours, dark to light, of each grade.
JEWELS = (
    (22, BEAD, "#0a5a3a #2cd488 #d0ffe2"),
    (28, TEAR, "#123e9c #40b4ff #e0faff"),
    (34, GOGOK, "#9a4808 #ffb82c #fffad0"),
    (44, FLAMING, "#4a22a8 #b48cff #ffffff"),
)


def gem(grade: int, phase: float) -> Frame:
    """A jewel with a soul turning inside it. Each grade has its own outline as well as its own colour."""
    size, shape, colours = JEWELS[grade]
    c = Canvas(size + 6, size + 6, 6).centred(zoom=size / 94)
    body = c.shape(shape)
    soul = c.blur(c.line((1, 7, 12), spiral(4 - 8j if shape == GOGOK else 8j, 25, phase * 360, 1.2)), 1.5)
    glow = gradient(0.25 + 0.36 * ramp(c.depth(body), 0, 20) + 0.4 * soul + 0.3 * bell(c.x + c.y - 42, 9), colours)
    solid(c, body, glow, gloss=1, ink=0)
    c.glaze(0.45 * body, glow)
    outline(c, 94 / size, mix(colours.split()[0], "#000000", np.array(0.7)))
    twinkle = (7, 24, 13, 0)[int(phase * 4)]
    if twinkle:
        c.fill(c.shape(*(petal(-14 - 26j, -14 - 26j + twinkle * 1j**turn, 0.13) for turn in range(4))), WHITE)
    halo(c, 1.6, colours.split()[1], 0.8)
    return c.frame()


def potion(_phase: float) -> Frame:
    c = Canvas(48, 54, 8)
    c.view(8, 0.32, 80 + 80j)
    drips = 14 * bell(c.x - 74, 5) + 7 * bell(c.x - 90, 4)
    glaze = mix("#fbfaf2", "#ec1c28", plum_blossom(c, 80 + 113j, 29) + ramp(c.y - 36 - drips, 1, -1))
    gourd(c, glaze, 0.9)
    c.glaze(0.35 * c.disc(80 + 116j, 40, 34), glaze)
    outline(c, 3.2)
    halo(c, 1.6, "#ff7060", 0.7)
    return c.frame()
