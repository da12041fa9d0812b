"""What the night has left behind: barricades, the dead, and the charms that did not work."""

import numpy as np

from art.maths import TAU, Array, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import SERIF
from art.props.kit.prop import FLAT, Lamp, Prop, prop
from art.props.trinkets import bottle, candle, cup, files
from art.sculpt import tube

CANDLELIGHT = "#ff9c48"


@prop("cloth")
def body_bag(m: Prop) -> None:
    def filled(u: Array, v: Array) -> Array:
        knots = (0, 0.04, 0.12, 0.17, 0.26, 0.5, 0.72, 0.88, 0.96, 1)
        width = np.interp(u, knots, (0.08, 0.18, 0.22, 0.25, 0.32, 0.29, 0.24, 0.2, 0.19, 0.1))
        height = np.interp(u, knots, (0.01, 0.19, 0.23, 0.17, 0.28, 0.22, 0.18, 0.14, 0.26, 0.01))
        return xyz(1.9 * u - 0.95, height * abs(np.sin(v * np.pi)) ** 1.3 + 0.004, width * np.cos(v * np.pi))

    top = m.sheet(f.cloth("#4c5460"), filled, (17, 6)).top
    top.line("#a0a098", 0.014, (-0.85, 0), (0, 0.01), (0.85, 0)).label("변사 04", (0.3, -0.1), (0.22, 0.09)).talisman(
        -0.72, 0, 0.26, 84
    ).blood(-0.2, -0.2, 0.1)


@prop("cloth")
def fallen_officer(m: Prop) -> None:
    """Slumped with his back towards -Z, and his cap over his face."""
    tunic, trousers, skin = f.cloth("#6c88a8"), f.cloth("#242c44"), f.plastic("#a09884")
    chest = m.box(tunic, (0.36, 0.56, 0.22), (0, 0.1, -0.3), 0.07, (-12, 0, -8), (1.22, 1)).front
    chest.plate(0, 0.3, 0.045, 0.42, "#1c2440").keys(0, 0.38, 0.34, 0.11, (2, 1), None, 1, 0.6).badge(0.1, 0.46, 0.025)
    chest.claws(0, 0.28, 0.36, -35).blood(-0.02, 0.24, 0.13, 0.3).plate(0, 0.04, 0.4, 0.05, f.INK).sharp(1.6)
    with m.placed((0.12, 0.72, -0.32), (42, 0, -24)):
        m.ball(skin, (0.085, 0.115, 0.1), (0, 0, 0))
        cap = m.lathe(trousers, [(0.1, 0.02), (0.1, 0.07), (0.135, 0.11), (0, 0.13)], sides=9)
        cap.front.plate(0, 0.035, 0.2, 0.012, f.GOLD).badge(0, 0.08, 0.028)
        m.box(f.BLACK, (0.16, 0.01, 0.08), (0, 0.01, 0.12), turn=(18, 0, 0))
    arms = (
        ((-0.15, 0.6, -0.4), (-0.27, 0.33, -0.35), (-0.38, 0.06, -0.18)),
        ((0.27, 0.54, -0.4), (0.31, 0.3, -0.28), (0.12, 0.24, -0.1)),
    )
    for shoulder, elbow, wrist in arms:
        m.sheet(tunic, tube((*shoulder, 0.065), (*elbow, 0.052), (*wrist, 0.038)), (6, 4))
        m.ball(skin, (0.05, 0.028, 0.075), np.add(wrist, (-0.03, -0.02, 0.05)), 5, (0, -30, 0)).top.blood(0, 0, 0.03)
    legs = (
        ((-0.1, 0.11, -0.32), (-0.2, 0.1, 0.12), (-0.3, 0.06, 0.52)),
        ((0.1, 0.11, -0.32), (0.25, 0.27, 0.05), (0.2, 0.07, 0.4)),
    )
    for lean, (hip, knee, ankle) in zip((35, -25), legs, strict=True):
        m.sheet(trousers, tube((*hip, 0.105), (*knee, 0.075), (*ankle, 0.055)), (6, 4))
        m.box(f.BLACK, (0.1, 0.26, 0.09), np.add(ankle, (0, -0.05, 0.04)), 0.025, (18, 0, lean), (0.8, 0.6))


@prop("cloth")
def papers(m: Prop) -> None:
    for index in range(9):
        x, z, yaw, curl = m.random.uniform((-0.7, -0.55, 0, 0), (0.7, 0.55, 360, 10))
        page = m.card(f.PAPER, (0.21, 0.3), (x, 0.012 + 0.002 * index + curl * 0.0026, z), (curl - 90, yaw, 0)).note(
            0, 0, 0.21, 0.3
        )
        if index % 4 == 0:
            page.blood(0.03, -0.05, 0.06)
    files(m, (0.2, 0, -0.1), 1)


@prop("concrete", side=128)
def rubble(m: Prop) -> None:
    for _ in range(8):
        x, z, yaw, tilt, size = m.random.uniform((-0.5, -0.4, 0, 0, 0.12), (0.5, 0.4, 360, 9, 0.42))
        m.prism(
            f.plastic("#a8a490", 1.8),
            [(-size / 2, 0), (size / 2, 0), (size / 2, size * 0.4), (0.02, size * 0.85), (-size / 2, size)],
            0.025,
            (x, 0.02, z),
            turn=(0, yaw, 90 - tilt),
        )


@prop("glass", side=128)
def bottles(m: Prop) -> None:
    bottle(m, (0, 0, 0))
    bottle(m, (0.1, 0, -0.08))
    bottle(m, (-0.12, 0.034, 0.12), turn=(90, -60, 0))
    cup(m, (0.14, 0, 0.1))


@prop("cloth", side=128)
def candles(m: Prop) -> None:
    for x, z, height in ((0, 0, 0.24), (0.13, 0.06, 0.14), (-0.11, 0.09, 0.09), (-0.2, -0.06, 0.17)):
        candle(m, (x, 0, z), height)
    m.card(f.PAPER, (0.1, 0.28), (0.2, 0.012, -0.05), (-90, 75, 0)).talisman(0, 0, 0.28)
    m.lamp = Lamp((0, 0.55, 0.1), CANDLELIGHT, 2.8, flicker=0.35)


@prop("wood", "bodies")
def offerings(m: Prop) -> None:
    """A hurried gosa: a pig's head with a banknote in its mouth, rice cake, fruit and drink."""
    lacquer, flesh = f.wood("#6c2418"), f.plastic("#c89c84", 1.1)
    m.legs(lacquer, 0.06, (0.95, 0.32, 0.48))
    m.box(lacquer, (1.15, 0.05, 0.65), (0, 0.3, 0), 0.015)
    face = m.ball(flesh, (0.16, 0.15, 0.17), (0, 0.48, -0.05), 8).front.sharp(2)
    m.can(flesh, 0.07, 0.12, (0, 0.46, 0.07), 7, (75, 0, 0)).top.disc(-0.026, 0, 0.016, "#40201c").disc(
        0.026, 0, 0.016, "#40201c"
    )
    for side in (-1, 1):
        face.line("#40201c", 0.012, (side * 0.04, 0.05), (side * 0.075, 0.065), (side * 0.11, 0.04)).blood(
            side * 0.075, 0.04, 0.012, 0.1
        )
        m.box(flesh, (0.12, 0.15, 0.02), (side * 0.1, 0.57, -0.06), turn=(25, 0, -side * 35), taper=(0.15, 1))
        candle(m, (side * 0.48, 0.35, -0.22), 0.24)
    m.card(f.plastic("#84a87c"), (0.15, 0.07), (0.04, 0.4, 0.17), (-60, 20, 0))
    m.can(f.stone("#6c3430"), 0.12, 0.12, (-0.35, 0.35, 0.1)).side("front", "left", "right").keys(
        0, 0.06, 0.4, 0.12, (1, 3), f.CHALK, 0, 0.5
    )
    m.ball(f.plastic("#a82c1c"), (0.045,) * 3, (0.3, 0.39, 0.15), 5).again(
        (0.09, 0, 0), (0.045, 0, -0.08), (0.045, 0.07, -0.03)
    )
    bottle(m, (0.3, 0.35, -0.18), "#c8c8bc")
    m.size, m.lamp = (1.15, 0.4, 0.65), Lamp((0, 0.95, 0.3), CANDLELIGHT, 4, flicker=0.35)


@prop("cloth", mount="ceiling")
def straw_rope(m: Prop) -> None:
    """A geumjul, which forbids the way. It spans a hall 3 m wide."""
    xs = np.linspace(-1.4, 1.4, 9)
    sag = -0.95 + 0.3 * xs**2
    m.rod(f.STRAW, 0.022, *xyz(xs, sag, 0), sides=4)
    for index, (x, y) in enumerate(zip(xs[1:-1], sag[1:-1], strict=True)):
        strip = m.card(f.PAPER, (0.11, 0.32), (x, y - 0.16, 0), (0, m.random.uniform(-30, 30), m.random.uniform(-6, 6)))
        if index % 2 == 0:
            strip.talisman(0, 0, 0.32)


@prop("cloth")
def salt_ring(m: Prop) -> None:
    """Broken on the side that faces +Z."""

    def heap(u: Array, v: Array) -> Array:
        angle, radius = 0.5 + u * (TAU - 1), 0.95 + (0.5 - v) * (0.11 + 0.04 * np.sin(u * 50))
        return xyz(radius * np.sin(angle), 0.006 + 0.03 * np.sin(v * np.pi), radius * np.cos(angle))

    m.sheet(f.plastic("#e4e2d8", 0.2), heap, (22, 2))
    for angle in (1, 2.4, 3.9, 5.3):
        candle(m, (0.76 * np.sin(angle), 0, 0.76 * np.cos(angle)), 0.08 + 0.025 * angle)
    m.card(f.PAPER, (0.5, 0.5), (0, 0.012, 0), FLAT).text("鬼", (0, 0), (0.4, 0.4), f.CINNABAR, "NanumGothicBold")
    m.lamp = Lamp((0, 0.6, 0), CANDLELIGHT, 3.6, flicker=0.35)


@prop("wood", mount="wall")
def boards(m: Prop) -> None:
    """Nailed across a window."""
    for index, (y, tilt) in enumerate(((1.15, 4), (1.5, -7), (1.85, 10), (2.25, -4))):
        plank = m.box(f.PINE, (2.2, 0.2, 0.03), (0, y, 0.07 + 0.012 * index), turn=(0, 0, tilt)).front
        plank.keys(0, 0.1, 4, 0.2, (2, 2), f.INK, 0, 0.02).disc(-1, 0.1, 0.014, f.INK).disc(1, 0.1, 0.014, f.INK)
    m.card(f.PAPER, (0.11, 0.32), (0.3, 1.78, 0.13), (0, 0, 8)).talisman(0, 0, 0.32)


@prop("cloth", "shots")
def sandbags(m: Prop) -> None:
    sack = f.cloth("#7c7450", 1.4)
    m.box(sack, (0.62, 0.24, 0.44), (-0.6, 0, 0), 0.08).row(3, (0.6, 0, 0)).again((0.03, 0.42, 0.02))
    m.box(sack, (0.62, 0.24, 0.42), (-0.3, 0.21, 0), 0.08, (0, 5, 0)).again((0.6, 0, 0)).again((0.02, 0.42, -0.02))
    m.box(sack, (0.3, 0.24, 0.46), (-0.76, 0.21, 0)).again((1.52, 0, 0))
    m.size = (1.85, 0.87, 0.46)


@prop("cloth")
def wreath(m: Prop) -> None:
    """Funeral chrysanthemums."""
    m.rod(f.PINE, 0.018, (-0.35, 0, 0.15), (0, 1.7, -0.05), (0.35, 0, 0.15))
    m.rod(f.PINE, 0.018, (0, 1.6, -0.05), (0, 0, -0.35))
    for y, radius in ((1.55, 0.36), (0.85, 0.42)):
        bed = m.ball(f.cloth("#24401f"), (radius, radius, 0.13), (0, y, 0.16 - 0.07 * y), 9).front.sharp(1.5)
        for index in range(46):
            far, angle = radius * 0.88 * (index / 46) ** 0.5, index * 2.4
            x, up = far * np.cos(angle), far * np.sin(angle)
            bed.disc(x, up, 0.046, "#d8d8c8" if index % 7 else "#c8b040").disc(x, up, 0.014, "#94905c")
    for side, words in ((-1, "삼\n가\n명\n복\n을"), (1, "빕\n니\n다")):
        m.card(f.PAPER, (0.13, 1), (side * 0.2, 1.05, 0.25), (-6, 0, side * 9)).text(
            words, (0, 0), (0.11, 0.9), font=SERIF
        )
