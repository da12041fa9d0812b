"""What the later weapons and the evolutions throw, and the chest, jar and shrine."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.maths import ramp
from art.paint import arsenal_icons as things
from art.paint.brush import bristles, halo, outline, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, spiral
from art.paint.fields import BONE, BRASS, CINNABAR, GOLD, INDIGO, JADE, WHITE, bell, gradient, mix
from art.paint.materials import cord, grime, solid, tarnished, wood
from art.paint.weapon_icons import ribbon
from art.sheets import Frame

GILT = "#3a1c04 #b06c10 #f6c040 #fff0b0 #ffffff"
VERDANT = "#04281e #0c7a52 #2ed49a #b4f8d4 #ffffff"
STORM = "#140c48 #3c34b8 #8c8cff #dce0ff #ffffff"


def dyed(paint: Callable[[float], Frame], colours: str, phase: float) -> Frame:
    """The same light and shade in other colours."""
    frame = paint(phase)
    pixels = frame.pixels.copy()
    pixels[..., :3] = np.rint(gradient(pixels[..., :3].mean(axis=-1) / 255, colours) * 85) * 3
    return Frame(pixels, frame.anchor)


def _small(size: complex, zoom: float, origin: complex, paint: Callable[[Canvas], None], glow: str = GOLD) -> Frame:
    """Something painted at an icon's scale, outlined and lit so that it shows over a crowd."""
    c = Canvas(int(size.real), int(size.imag), 4)
    c.view(0, zoom, origin)
    paint(c)
    c.view()
    outline(c, 0.8)
    halo(c, 2, glow, 0.9)
    return c.frame()


def bolt(phase: float) -> Frame:
    c, rng = Canvas(140, 64), np.random.default_rng(int(phase * 40) + 2)
    jags = np.linspace(5, 135, 9) + 1j * (32 + np.r_[0, rng.uniform(4, 13, 7) * (-1) ** np.arange(7), 0])
    forks = [jags[i] + np.cumsum(np.r_[0, 9 + 1j * side * rng.uniform(0, 8, 3)]) for i, side in ((2, 1), (4, -1))]
    for width, colour in ((6.5, "#58b0ff"), (3, WHITE)):
        c.fill(np.maximum(c.line(width, jags), c.line((width * 0.6, 0.3), *forks)), colour)
    halo(c, 3, "#2a7cff", 1.3)
    return c.frame()


def blast(phase: float) -> Frame:
    c = Canvas(160, 160, 2).centred()
    radius, angle = np.abs(c.z), np.angle(c.z)
    edge = (44 + 36 * phase**0.6) * (0.88 + 0.08 * np.sin(angle * 11 + 2 * np.sin(angle * 3)))
    heat = ramp(radius, edge.max() * (phase - 0.35), edge.max() * (phase + 0.2))
    c.fill(
        ramp(radius - edge, 1, -1) * heat * bristles(angle * 60, radius, phase * 0.55),
        gradient(1.25 - radius / edge * 0.8, GILT),
    )
    halo(c, 2, "#e89a20", 0.6)
    return c.frame()


def bean(_phase: float) -> Frame:
    return _small(30 + 26j, 1, 0j, lambda c: things.bean(c, 0j, 0, 9), "#ffe8b0")


def dumpling(_phase: float) -> Frame:
    def paint(c: Canvas) -> None:
        solid(c, c.disc(0j, 10), mix("#fbf5e6", things.BEAN, ramp(c.noise(4, octaves=1) * 2 - c.x, 2, 4)), gloss=0.7)

    return _small(34 + 34j, 1, 0j, paint)


def sword(_phase: float) -> Frame:
    return _small(200 + 56j, 1, 82 + 80j, things.sword, "#bfe0ff")


def sword_wake(_phase: float) -> Frame:
    """What lies behind a blade that points right and turns clockwise. Its anchor is the hilt."""
    c = Canvas(210, 210, 2)
    c.view(origin=0j, at=4 + 204j)
    radius, behind = np.abs(c.z), -np.degrees(np.angle(c.z)) / 88
    inward = (200 - radius) / (130 * np.clip(1 - behind, 0.01, 1) ** 0.8)
    band = (inward > 0) * ramp(inward, 1, 0.6) * ramp(behind, 0, 0.03) * ramp(behind, 1, 0.5)
    ink = bristles(radius, behind * 260, 0.05 + 0.3 * behind + 0.3 * np.clip(inward, 0, 1), 3)
    c.fill(band * ink, gradient(inward, "#ffffff #d8ecff #7ca4dc #3c5ca0"))
    return c.frame(4 + 204j)


def rope(_phase: float) -> Frame:
    c = Canvas(96, 20, 4)
    cord(c, "6,10 48,10 90,10", 9, things.STRAW)
    halo(c, 1.6, GOLD, 0.7)
    return c.frame()


def knot(phase: float) -> Frame:
    def paint(c: Canvas) -> None:
        things.hangings(c, 0j, (0, 1, 0, 2)[int(phase * 4)], 0.85)
        cord(c, "-5,-4 0,0 5,3", 12, things.STRAW)

    return Frame(_small(44 + 66j, 0.9, 18j, paint).pixels, (22, 17))


def streamer(phase: float) -> Frame:
    def paint(c: Canvas) -> None:
        for index, x in enumerate((-10, 10, 0)):
            colour = (INDIGO, GOLD, BONE, JADE, CINNABAR)[(index + int(phase * 4) * 2) % 5]
            ribbon(c, f"0,0 {x - 3},16 {x * 1.4 + 3},32 {x * 1.6},48", colour)
        cord(c, "-6,-4 0,0 6,3", 14, things.STRAW)

    return Frame(_small(60 + 76j, 1, 20j, paint).pixels, (30, 18))


def arrow(_phase: float) -> Frame:
    return _small(124 + 32j, 0.74, 82 + 80j, things.arrow, "#e8f4ff")


def rocket(_phase: float) -> Frame:
    return _small(144 + 36j, 0.86, 82 + 80j, things.fire_arrow)


def bird(plumage: str, phase: float) -> Frame:
    beat = (1, 0.35, -0.7, 0.35)[int(phase * 4)]
    return _small(72 + 76j, 0.46, 80 + 78j, lambda c: things.crow(c, beat, plumage), "#ffd060")


def pole(crowned: bool, _phase: float) -> Frame:
    c, foot = Canvas(96, 176), 48 + 164j
    solid(c, c.line((5, 8), "47,50 49,110 48,162"), wood(c, "#5a381c #b08048"))
    for at, radius in ((35 + 164j, 9), (61 + 164j, 10), (48 + 166j, 8)):
        solid(c, c.disc(at, radius, radius * 0.65), "#9c9ca0")
    ribbon(c, "48,76 60,84 66,98 80,104", GOLD if crowned else CINNABAR)
    ribbon(c, "48,78 38,88 34,102 20,110", BONE if crowned else INDIGO)
    cord(c, "42,75 48,78 54,75", 5, things.STRAW)
    if crowned:
        solid(c, c.disc(48 + 36j, 29), gradient(np.abs(c.z - (48 + 36j)) / 29, "#fff0b0 #ffc040 #e88a1c"), 3, 0)
        c.view(0, 0.5, 80 + 80j, 48 + 42j)
        things.crow(c)
    else:
        c.view(0, 0.66, 78 + 64j, 47 + 52j)
        things.duck(c)
    c.view()
    outline(c, 1)
    halo(c, 2, GOLD, 0.6)
    return c.frame(foot)


def whirlpool(_phase: float) -> Frame:
    c = Canvas(300, 300, 2).centred()
    radius = np.abs(c.z)
    whirl = np.sin(4 * np.angle(c.z) + radius / 11 + 0.5 * c.noise(30))
    c.fill(
        ramp(radius, 143, 138) * (0.45 + 0.2 * whirl),
        gradient(radius / 260 + 0.2 * whirl + 0.15, "#10348c #2a8ce0 #9ce8ff"),
    )
    for turn in range(0, 360, 60):
        c.fill(0.85 * stroke(c, spiral(0j, 138, turn, 0.6), (2, 9, 5, 1), 0.3, turn), "#e4fcff")
    c.fill(0.8 * bell(radius - 141, 2), "#dcfbff")
    return c.frame()


def _standing(c: Canvas, foot: complex) -> Frame:
    grime(c)
    outline(c, 1.3)
    return c.frame(foot)


def chest(phase: float) -> Frame:
    """A bandaji of red lacquer with brass fittings: shut, and then open."""
    c, is_open = Canvas(100, 100), phase > 0
    lacquer = wood(c, "#4a1410 #8e2c1a #c05a2c")
    if is_open:
        solid(c, c.shape("14,42! 10,10! 90,10! 86,42!"), wood(c, "#2c100c #6a2414"), 3)
        solid(
            c, c.shape("15,38! 85,38! 92,54! 8,54!"), gradient(np.abs(c.x - 50) / 44, "#fffbe0 #f6c040 #8a4a10"), 1, 0
        )
    for x in (16, 84):
        solid(c, c.line(11, f"{x},84 {x},90"), "#3a1a10")
    solid(c, c.shape("8,52! 92,52! 91,87! 9,87!"), lacquer, 3, 0.5)
    if not is_open:
        solid(c, c.shape("16,28! 84,28! 94,52! 94,57! 6,57! 6,52!"), mix(lacquer, "#e08848", 0.25 * (c.y < 51)), 3, 0.6)
    for x in (24, 76):
        solid(c, c.shape(petal(complex(x, 56), complex(x, 84), 0.22)), tarnished(c), 2, 0.9, ink=0.6)
    solid(
        c, c.shape(*(petal(50 + 66j, 50 + 66j + 15 * heading(turn), 0.45) for turn in range(0, 360, 90))), GOLD, 2, 0.9
    )
    solid(c, c.line(5, "44,67 56,67"), BRASS, gloss=0.9)
    return _standing(c, 50 + 84j)


def chest_marker(_phase: float) -> Frame:
    """The shut chest at half size, anchored at its middle."""
    return Frame(np.asarray(Image.fromarray(chest(0).pixels).reduce(2)), (25, 29))


def jar(phase: float) -> Frame:
    """An onggi with a paper stocking pasted on against bad luck: whole, and then in pieces."""
    c = Canvas(76, 84)
    glaze = mix("#8a4c26", "#3c2014", ramp(c.noise(12), -1, 2))
    body = c.shape(mirrored("38,18 53,18! 54,24 67,38 66,58 55,77! 38,80", 38))
    if phase > 0:
        solid(c, c.disc(38 + 66j, 22, 8), "#24140e")
        solid(c, body * (c.y > 58 + np.abs(c.x % 17 - 8) * 1.3), glaze, 5, 0.8)
        solid(c, c.shape("4,74! 13,68! 17,79!", "60,79! 66,69! 73,77!"), glaze, 2, 0.8)
        return _standing(c, 38 + 72j)
    solid(c, body, glaze, gloss=0.9)
    solid(c, c.shape("33,64! 33,48 27,44! 34,39 44,42 44,64!"), BONE, 1, 0, ink=0.3)
    cord(c, "19,28 38,33 57,28", 4.5, things.STRAW)
    solid(c, c.disc(38 + 17j, 21, 8), "#a06030", 4, 0.8)
    solid(c, c.disc(38 + 12j, 5, 4), "#a06030", gloss=0.8)
    return _standing(c, 38 + 72j)


def shrine(_phase: float) -> Frame:
    """A wayside cairn under a branch that is hung with the five colours."""
    c, rng = Canvas(170, 200), np.random.default_rng(5)
    bark = wood(c, "#3a2818 #7a5c3c")
    solid(
        c,
        c.line((13, 9, 3), "88,130 82,80 92,44 86,8") + c.line((7, 3), "84,72 54,46 20,40", "90,56 122,36 154,38"),
        bark,
    )
    for x, colour in zip((28, 52, 108, 128, 148), (INDIGO, CINNABAR, GOLD, BONE, JADE), strict=True):
        ribbon(c, f"{x},42 {x - 4},60 {x + 3},78 {x - 1},98", colour)
    for y, count in ((108, 1), (122, 2), (138, 3), (155, 4), (173, 5)):
        for i in range(count):
            at = complex(85 + (i - (count - 1) / 2) * 27 + rng.uniform(-3, 3), y + rng.uniform(-2, 2))
            stone = mix(str(rng.choice(("#9a9894", "#807e84", "#aaa294"))), "#5c7a48", ramp(c.noise(9), 0.8, 1.8))
            solid(c, c.roughen(c.disc(at, rng.uniform(15, 19), 12), 1.2, 9), stone)
    for which, at in enumerate((56 + 142j, 85 + 149j, 114 + 142j)):
        things.hangings(c, at, which * 3, 0.55)
    cord(c, "42,134 62,144 85,148 108,144 128,134", 7, things.STRAW)
    return _standing(c, 85 + 168j)


def prayer_ring(_phase: float) -> Frame:
    c = Canvas(300, 300, 2).centred()
    c.fill(stroke(c, arc(0j, 143, 0, 362), 5, 0.25), WHITE)
    c.fill(c.line((1, 2.6, 1), *(spiral(128 * heading(a), 9, a, 1.3) for a in range(0, 360, 20))) * 0.8, WHITE)
    return c.frame()
