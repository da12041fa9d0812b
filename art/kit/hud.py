"""The marks and icons of the Station's HUD, at the size they have on a 1920x1080 screen."""

from collections.abc import Callable

import numpy as np

from art.kit.lettering import box
from art.kit.stains import fissures
from art.maths import ramp
from art.paint.brush import outline, spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, spiral
from art.paint.fields import CINNABAR, INDIGO, INK, WHITE, bell, gradient
from art.paint.materials import cord, grime, solid, tarnished
from art.paint.motifs import burn, flame_heat
from art.sheets import Frame, Sprite

ITEM = 64


def _mark(c: Canvas, mask: np.ndarray) -> Frame:
    """White for the game to tint, in a dark edge that keeps it readable on a lit wall."""
    c.fill(mask, WHITE)
    outline(c, 2)
    return c.frame()


def health_frame(cracked: bool) -> Frame:
    """A lotus roof-end tile for the number, and an eave for the bar, whose window is 280x18 from (54, -9)."""
    c = Canvas(420, 112)
    c.view(0, 1, 0j, 56 + 56j)
    brass = tarnished(c, "#a8894c", "#3c4434")
    eave = box(c, 40, -13, 298, 26) + c.shape("330,-13! 346,-16 359,-26! 355,-4 338,13! 330,13!")
    curl = c.line(1.4, spiral(345 - 5j, 6, 90, -1.2))
    solid(c, np.minimum(eave, 1) * (1 - box(c, 54, -9, 280, 18)), brass, 2, 0.4, -curl)
    solid(c, c.disc(0j, 50), brass, 3, 0.4)
    solid(c, c.disc(0j, 47), "#2c2a2a", 2, 0.1)
    for turn in range(0, 360, 20):
        solid(c, c.shape(petal(30 * heading(turn), 47 * heading(turn), 0.38)), brass, 2, 0.3, ink=0.6)
    solid(c, c.disc(0j, 37), brass, 2, 0.4)
    c.fill(c.disc(0j, 35), gradient(np.abs(c.z) / 35, "#1c1214 #0a0708"))
    if cracked:
        c.glaze(0.8 * ramp(c.noise(16, seed=2), -0.2, 0.6) * (np.abs(c.z) > 35), "#6a0c0c")
        starts = ((30 - 44j, 130), (-50 + 14j, -10), (14 + 50j, -100), (150 - 18j, 70), (262 + 18j, -60))
        c.keep(
            1 - sum(fissures(c, at, turn, 40, 5, seed) for seed, (at, turn) in enumerate(starts)) * (np.abs(c.z) > 33)
        )
    grime(c)
    return c.frame(56 + 56j)


def checkbox() -> Frame:
    c = Canvas(32, 32, 4)
    return _mark(c, c.roughen(c.line((3.4, 2.6, 3.4, 2.6, 3), "6,6.5! 26,6! 25.5,26! 6.5,25.5! 6,5!"), 0.25, 6))


def tick() -> Frame:
    c = Canvas(44, 44, 4)
    return _mark(c, stroke(c, "11,20 19,31! 27,17 40,5", (4, 8, 6, 4, 1.5), 0))


def _rays(turns: range, inner: float, outer: float, widths: tuple[float, ...]) -> tuple[Canvas, np.ndarray]:
    c = Canvas(104, 104).centred()
    return c, c.line(widths, *(np.linspace(inner, outer, 8) * heading(turn) for turn in turns))


def hit() -> Frame:
    return _mark(*_rays(range(45, 360, 90), 15, 33, (2, 5, 3)))


def hit_head() -> Frame:
    """The same four strokes, each split in two."""
    c, one = _rays(range(35, 360, 90), 19, 41, (1.5, 4.6, 3))
    return _mark(c, one + _rays(range(55, 360, 90), 19, 41, (1.5, 4.6, 3))[1])


def hit_armour() -> Frame:
    """Strokes that stop against a plate."""
    c, rays = _rays(range(45, 360, 90), 17, 28, (2, 4))
    return _mark(c, rays + c.line(4.6, *(arc(0j, 30, turn - 19, turn + 19) for turn in range(45, 360, 90))))


def kill() -> Frame:
    """One closing turn of the brush, crossed out."""
    c = Canvas(128, 128).centred()
    ring = stroke(c, arc(0j, 38, -110, 225), (7, 10, 8, 7, 3), (0, 0.1, 0.3), 2)
    cuts = c.line((1, 8, 5, 1), *(np.linspace(24, 60, 9) * heading(turn) for turn in range(45, 360, 90)))
    return _mark(c, ring + cuts)


def head() -> Frame:
    c = Canvas(40, 40, 4)
    skull = c.shape(mirrored("20,4 30,7 34,17 32,25! 28,28! 27,36! 20,36", 20))
    holes = c.disc(14 + 20j, 4) + c.disc(26 + 20j, 4) + c.line(1.6, "17.5,31 17.5,37", "22.5,31 22.5,37")
    return _mark(c, skull * (1 - holes - c.shape("20,24! 22,28! 18,28!")))


def shove() -> Frame:
    c = Canvas(64, 44, 4)
    palm = c.shape("14,24! 25,22 30,15! 43,17 42,34 32,40 14,38!")
    fingers = c.line(4.4, "31,20 29,7", "36,20 35.5,4.5", "40.5,22 42,6", "26,25 21,15")
    return _mark(c, palm + fingers + c.line((1, 4, 1), arc(32 + 22j, 20, -40, 45), arc(32 + 22j, 28, -35, 38)))


def blast() -> Frame:
    c = Canvas(44, 44, 4).centred()
    star = np.resize([19, 8, 15, 9, 18, 7], 18) * np.exp(2j * np.pi * np.arange(18) / 18)
    return _mark(c, c.shape(star) * (1 - c.shape(star * 0.36)))


def toad() -> Frame:
    """Seen from the front, squatting."""
    c = Canvas(64, 44, 4)
    body = c.shape(mirrored("32,9 43,11 51,20 50,32 42,38 32,39", 32)) + c.disc(23 + 10j, 5.5) + c.disc(41 + 10j, 5.5)
    legs = c.line((6, 6, 3.5), "16,26 8,25 9,37", "48,26 56,25 55,37") + c.line(2.6, "4,39 22,39", "42,39 60,39")
    face = c.line(2, "19,24 24,19.5 40,19.5 45,24", "20.5,9 25.5,11", "43.5,9 38.5,11")
    return _mark(c, np.minimum(body + legs, 1) * (1 - face - c.line(1.4, arc(32 + 24j, 8, 15, 165))))


def gas() -> Frame:
    c = Canvas(44, 44, 4)
    bottle = c.shape(mirrored("22,11 29,13 32,20! 32,38! 29,41! 22,41", 22)) + c.line(3, "22,12 22,5", "16,4.5 28,4.5")
    return _mark(c, np.minimum(bottle, 1) * (1 - c.line(1.6, "10,21 34,21", "10,33 34,33")))


def waypoint() -> Frame:
    """The lozenge of a knot, with its tail."""
    c = Canvas(44, 56, 4)
    knot = c.line(3.6, "22,5! 37,20! 22,35! 7,20! 22,5!") + c.shape("22,14! 28,20! 22,26! 16,20!")
    return _mark(c, knot + c.shape("14,39! 22,43! 30,39! 22,52!"))


def bead() -> Frame:
    c = Canvas(14, 14, 6)
    return _mark(c, c.disc(c.centre, 4.4))


def wound() -> Frame:
    """A swipe that lies on a circle of radius 200, to the right of its middle."""
    c = Canvas(96, 220, 2)
    swipe = stroke(c, arc(-152 + 110j, 200, -29, 29), (1, 12, 22, 12, 1), (0.35, 0.1, 0, 0.1, 0.35), 3)
    swipe += c.shape("52,92! 64,104 84,110! 64,116 52,128!") + spatter(c, 52 + 110j, 34 + 0j, 14, 2, 2)
    return _mark(c, swipe)


def scope() -> Frame:
    """The inside of the tube, which is black from a radius of 250."""
    c = Canvas(512, 512, 1).centred()
    reach = np.abs(c.z)
    c.fill(0.8 * ramp(reach, 150, 262) ** 3, "#03060a")
    c.fill(0.25 * bell(reach - 236, 4) * ramp(np.cos(np.angle(c.z) * 2 - 1.4), 0, 1), "#4a7c9c")
    c.fill(ramp(reach, 242, 249), "#000000")
    return c.frame()


def ember() -> Frame:
    c = Canvas(36, 44, 4)
    c.view(0, 0.5, 0j, 18 + 31j)
    burn(c, flame_heat(c, 19, 58, 0.3, 2), "#5a1406 #c8480e #f59a2c #ffe2a0")
    c.view()
    outline(c, 1.6)
    return c.frame()


def _bell(c: Canvas) -> None:
    """A shaman's rattle of brass bells."""
    c.view(24, 0.4, 80 + 80j)
    cord(c, "80,124 64,138 56,156", 8, INDIGO)
    cord(c, "80,124 94,138 108,146", 8, CINNABAR)
    solid(c, c.line(13, "80,70 80,126"), "#7a3a22")
    for at in (80 + 24j, 54 + 38j, 106 + 38j, 48 + 66j, 112 + 66j, 80 + 56j):
        solid(c, c.disc(at, 18), tarnished(c, "#d8b05a"), gloss=0.8, ink=2)
        c.glaze(c.line(3.5, at + np.array([-10 + 5j, 8j, 10 + 5j])), INK)


def _item(paint: Callable[[Canvas], None]) -> Frame:
    c = Canvas(ITEM, ITEM, 5)
    c.view(0, 0.4, 80 + 80j)
    paint(c)
    grime(c)
    c.view()
    outline(c, 1.5)
    return c.frame()


def sprites() -> dict[str, Sprite]:
    marks = (checkbox, tick, hit, hit_head, hit_armour, kill, head, shove, blast, waypoint, bead, wound, scope, ember)
    return {
        "station/health_frame": Sprite([health_frame(False), health_frame(True)], trim=False),
        **{f"station/{paint.__name__}": Sprite([paint()], trim=False) for paint in (*marks, toad, gas)},
        "station/item_bell": Sprite([_item(_bell)], trim=False),
    }
