"""The `bag` sheet: the slots of the Station's bag, and the ink and stamps of its map."""

import numpy as np

from art.maths import ramp
from art.paint import panels
from art.paint.brush import halo, outline, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc, mirrored, trace
from art.paint.fields import BONE, CINNABAR, GOLD, INDIGO, INK, WHITE, gradient, mix
from art.paint.materials import solid
from art.sheets import Sprite

STAMP = 64
PINE = "#1f6b4c"
OCHRE = "#a8641a"
SOOT = "#2c2420"


def focus() -> Canvas:
    """Four gilt corners, which close on a slot."""
    c = Canvas(96, 96)
    corner = trace("8,8! 33,8! 28,13! 13,13! 13,28! 8,33!")
    solid(c, c.shape(*panels.at_corners(c, corner)), "#ffdc80", 1.5, 0.7, ink=0.4)
    halo(c, 3, "#ff9a30", 1.2)
    return c


def line() -> Canvas:
    c = Canvas(256, 12, 4)
    c.fill(stroke(c, "-9,6 80,5.7 170,6.3 265,6", (8, 6.6, 7.6, 6.4, 8), (0.05, 0.22, 0.1)), WHITE)
    return c


def wash() -> Canvas:
    """Thin colour, which has pooled at its edge as it dried."""
    c = Canvas(192, 192, 1)
    c.fill(0.68 + 0.1 * c.noise(40, octaves=5) + 0.3 * ramp(c.inset() + 3 * c.noise(20), 16, 0), WHITE)
    return c


def you() -> Canvas:
    c = Canvas(STAMP, STAMP, 4)
    solid(c, c.shape("57,32! 12,52! 22,32! 12,12!"), "#e8301e", 5, 0.5)
    outline(c, 2.5, BONE)
    outline(c, 1.3)
    return c


def _stamp(c: Canvas, pigment: str, carved: np.ndarray) -> None:
    paste = mix(pigment, INK, 0.14 + 0.1 * c.noise(12))
    c.fill(c.roughen(c.disc(c.centre, 28), 0.6, 7), paste)
    c.glaze(c.roughen(np.clip(carved, 0, 1), 0.25), gradient(c.y / STAMP, f"#fffaec {BONE}"))
    outline(c, 1.5, BONE)


def lock(c: Canvas) -> None:
    body = c.shape("19,29! 45,29! 45,49! 19,49!") + c.line(4.5, "24,30! 24,22 32,15 40,22 40,30!")
    _stamp(c, CINNABAR, np.minimum(body, 1) - c.disc(32 + 36j, 3.2) - c.line(2.6, "32,37 32,44"))


def embers(c: Canvas) -> None:
    flame = c.shape("33,10! 38,23 46,35 42,48 32,52 21,47 19,36 24,25! 27,31! 29,20")
    _stamp(c, "#cf5a14", flame - c.shape("32,34! 37,43 32,49 27,43"))


def ward(c: Canvas) -> None:
    script = c.line(2, "27,19 37,19", "27,25 37,25", "32,16 32,33 27,37 37,41 29,46")
    _stamp(c, "#b8900e", c.shape("23,12! 41,12! 41,52! 23,52!") - script)


def stairs(c: Canvas) -> None:
    _stamp(c, SOOT, c.shape("14,46! 14,38! 23,38! 23,30! 31,30! 31,23! 39,23! 39,16! 47,16! 47,46!"))


def lift(c: Canvas) -> None:
    _stamp(c, SOOT, c.shape("32,12! 45,29! 19,29!", "32,52! 45,35! 19,35!"))


def bench(c: Canvas) -> None:
    _stamp(c, INDIGO, c.line(5.5, "19,46 37,27") + c.shape("26,19! 33,12! 44,19 52,33! 46,38! 38,29"))


def bed(c: Canvas) -> None:
    _stamp(c, PINE, c.shape("27,15! 37,15! 37,27! 49,27! 49,37! 37,37! 37,49! 27,49! 27,37! 15,37! 15,27! 27,27!"))


def shrine(c: Canvas) -> None:
    roof = c.shape(mirrored("32,15 39,17 45,23 53,22! 48,30! 32,30", 32))
    _stamp(c, "#64348a", roof + c.line(4, "23,30 23,46", "41,30 41,46", "18,47 46,47") + c.disc(32 + 39j, 3.4))


def seal(c: Canvas) -> None:
    lids = c.line(3.4, "12,32! 22,22 32,19 42,22 52,32! 42,42 32,45 22,42 12,32!")
    _stamp(c, "#5c0c10", lids + c.shape("32,21! 37,32 32,43! 27,32"))


def crate(c: Canvas) -> None:
    _stamp(c, "#4d6420", c.line(3.6, "18,19! 46,19! 46,45! 18,45! 18,19!", "18,19 46,45", "46,19 18,45"))


def search(c: Canvas) -> None:
    _stamp(c, OCHRE, c.line(4, arc(28 + 28j, 11)) + c.line(6, "37,37 46,46"))


def goal(c: Canvas) -> None:
    solid(c, c.shape("32,5! 56,32! 32,59! 8,32!"), GOLD, 4, 0.6)
    c.glaze(c.line((7, 4), "32,20 32,34") + c.disc(32 + 43j, 3.4), INK)
    outline(c, 2)


STAMPS = (lock, embers, ward, stairs, lift, bench, bed, shrine, seal, crate, search, goal)


def sprites() -> dict[str, Sprite]:
    canvases = {"bag/slot": panels.slot(144, 24), "plan/line": line(), "plan/wash": wash(), "plan/you": you()}
    for paint in STAMPS:
        paint(canvases.setdefault(f"plan/{paint.__name__}", Canvas(STAMP, STAMP, 4)))
    whole = {name: Sprite([canvas.frame()], trim=False) for name, canvas in canvases.items()}
    return whole | {"bag/focus": Sprite([focus().frame()], border=42, trim=False)}
