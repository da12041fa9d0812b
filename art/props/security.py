"""The cells, the camera room and the radio room."""

import numpy as np

from art.maths import Vec
from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import FORWARD, Lamp, Prop, prop
from art.props.offices import blanket
from art.props.trinkets import cup, telephone

RACK = f.enamel("#3c4246", 0.15)
LEDS = ("#40ff60", "#ffb030", "#ff3820")


@prop("metal", "bodies")
def cell_bunk(m: Prop) -> None:
    paint = f.enamel("#5c6a62", 0.8)
    m.legs(paint, 0.045, (1.92, 1.7, 0.78))
    m.box(paint, (1.95, 0.06, 0.8), (0, 0.36, 0)).again((0, 0.95, 0))
    m.box(f.cloth("#8c846c", 1.8), (1.86, 0.08, 0.74), (0, 0.42, 0), 0.025).top.blood(-0.4, 0, 0.18)
    m.box(f.cloth("#7c7864", 1.8), (1.86, 0.08, 0.74), (0, 1.37, 0))
    blanket(m, "#3c4c64", (1.1, 0.82), (0.3, 1.46, 0))
    m.rod(paint, 0.016, (0.96, 0.7, -0.39), (0.96, 0.7, 0.39)).row(4, (0, 0.31, 0))
    m.size = (1.96, 1.5, 0.82)


@prop("metal", side=128)
def meal_tray(m: Prop) -> None:
    top = m.box(f.STEEL, (0.4, 0.025, 0.3), taper=(1.06, 1.06)).top.keys(0, 0.08, 0.38, 0.12, (3, 1), "#5c5c54", -1)
    top.disc(-0.09, -0.06, 0.07, "#c4c0a8").disc(0.09, -0.06, 0.07, "#4c3418").disc(0, 0.08, 0.035, "#8c2c14")
    m.rod(f.STEEL, 0.008, (-0.09, 0.02, 0.06), (-0.09, 0.2, 0.06), sides=3)


@prop("metal", mount="wall", side=64)
def security_camera(m: Prop) -> None:
    """The bracket. The game turns `camera_head` on it, about (0, 2.86, 0.28)."""
    m.box(f.CREAM, (0.12, 0.2, 0.03), (0, 2.56, 0.015))
    m.rod(f.CREAM, 0.024, (0, 2.66, 0.02), (0, 2.66, 0.22), (0, 2.72, 0.28), (0, 2.8, 0.28))
    m.rod(f.BLACK, 0.009, (0.03, 2.6, 0.03), (0.06, 2.53, 0.13), (0.04, 2.64, 0.24), (0, 2.78, 0.27), sides=3)


def _camera_case(m: Prop, paint: f.Finish) -> Side:
    case = m.box(paint, (0.16, 0.14, 0.38), (0, -0.07, 0), 0.014)
    case.side("left", "right").text("CCTV", (0, 0.07), (0.2, 0.07), "#28407c").sharp(1.5)
    return case.front.plate(0, 0.07, 0.135, 0.115, f.INK)


@prop("metal", side=128)
def camera_head(m: Prop) -> None:
    _camera_case(m, f.CREAM)
    m.can(f.BLACK, 0.044, 0.06, (0, 0, 0.18), 7, FORWARD).top.disc(0, 0, 0.03, "#3c5c7c")
    m.box(f.CREAM, (0.185, 0.014, 0.48), (0, 0.07, 0.045))


@prop("metal", side=128)
def camera_head_broken(m: Prop) -> None:
    scorched = f.plastic("#8a8472", 1.6)
    _camera_case(m, scorched).glass(0, 0.07, 0.13, 0.11, cracked=True)
    m.box(scorched, (0.185, 0.014, 0.4), (0.03, 0.12, 0.02), turn=(-18, 14, 12))
    for x, colour in ((-0.03, "#b02818"), (0.01, "#d0b030"), (0.04, "#284c9c")):
        m.rod(f.plastic(colour), 0.006, (x, 0, 0.18), (2 * x, 0.02 + x, 0.27), (x, x, 0.33 + x), sides=3)


def _radio(m: Prop, at: Vec, width: float, reading: str) -> None:
    face = m.box(f.enamel("#4a5244", 0.2), (width, 0.24, 0.36), at).front.panel(0, 0.12, width - 0.03, 0.21, "#26282a")
    face.label(reading, (-width * 0.14, 0.165), (0.24, 0.075), "#70ff90", "#061408", 1).dial(
        width * 0.32, 0.15, 0.055, 30, 0.8
    )
    face.keys(-0.05, 0.06, width - 0.2, 0.055, (7, 1), "#a8a898", 1, 0.6).disc(
        width * 0.42, 0.05, 0.011, LEDS[2], 1
    ).sharp(2.4)


@prop("metal", "shots", side=512)
def radio_console(m: Prop) -> None:
    m.box(f.GREY, (2.3, 0.72, 0.6), (0, 0, -0.1)).front.keys(0, 0.38, 2.24, 0.6, (4, 1), None, 1, 0.94)
    m.box(f.enamel("#5d655f"), (2.4, 0.04, 0.9), (0, 0.72, 0), 0.012).top.note(0.3, -0.25, 0.21, 0.29, -15).blood(
        -0.3, -0.3, 0.14
    )
    for at, width, reading in (
        ((-0.75, 0.76, -0.22), 0.7, "148.25"),
        ((0, 0.76, -0.24), 0.7, "444.44"),
        ((0.75, 0.76, -0.22), 0.7, "152.10"),
        ((-0.6, 1, -0.24), 0.6, "응답 없음"),
        ((0.1, 1, -0.25), 0.66, "CH 04"),
    ):
        _radio(m, at, width, reading)
    m.box(f.WALNUT, (0.3, 0.36, 0.24), (0.8, 1, -0.25), 0.015).front.panel(0, 0.18, 0.24, 0.3, "#5c5444").slats(
        0, 0.18, 0.22, 0.28, 10
    )
    m.box(f.BLACK, (0.8, 0.16, 0.1), (-0.25, 1.24, -0.22)).front.label(
        "112 지령 중", (0, 0.08), (0.74, 0.12), "#ffd8c0", "#b01c10", 1
    )
    m.can(f.BLACK, 0.06, 0.025, (-0.1, 0.76, 0.15))
    m.rod(f.STEEL, 0.008, (-0.1, 0.78, 0.15), (-0.1, 0.95, 0.17), (-0.1, 1.02, 0.26))
    m.ball(f.BLACK, (0.028, 0.028, 0.04), (-0.1, 1.03, 0.28), 5)
    telephone(m, (-0.95, 0.76, 0.2), 15, "#9a2a20")
    cup(m, (0.55, 0.76, 0.1))
    m.size, m.lamp = (2.4, 0.76, 0.9), Lamp((0, 1.2, 0.5), "#70e890", 4, flicker=0.2)


def _cabinet(m: Prop) -> Side:
    case = m.box(RACK, (0.7, 2, 0.7), bevel=0.015)
    case.side("left", "right").slats(0, 1.7, 0.45, 0.25, 6).sharp(0.6)
    return case.front.keys(0, 1.02, 0.62, 1.84, (1, 8), "#5c6264", 1, 0.92).sharp(1.8)


@prop("metal", "shots")
def server_rack(m: Prop) -> None:
    face = _cabinet(m)
    for row in range(8):
        y = 0.215 + 0.23 * row
        face.keys(-0.1, y, 0.32, 0.14, (1, 4) if row % 3 else (8, 2), f.INK)
        for column in range(4):
            face.disc(0.09 + 0.05 * column, y + 0.03, 0.012, LEDS[m.random.integers(3)], float(m.random.random() < 0.6))
    for x, colour in ((-0.2, "#b8a030"), (-0.08, "#3060a8")):
        m.rod(
            f.plastic(colour),
            0.008,
            (x, 1.6, 0.35),
            (x + 0.03, 1.3, 0.41),
            (x + 0.1, 0.8, 0.4),
            (x + 0.06, 0.9, 0.35),
            sides=3,
        )


@prop("metal", "shots")
def tape_rack(m: Prop) -> None:
    face = _cabinet(m).panel(0, 1.6, 0.57, 0.66, "#a8a898").label("무전 녹음", (0, 1.85), (0.3, 0.08))
    for x in (-0.14, 0.14):
        face.disc(x, 1.62, 0.13, "#5c6060").disc(x, 1.62, 0.1 + x * 0.15, "#3c2414").disc(
            x, 1.62, 0.035, "#c0c0b8"
        ).dial(x, 1.14, 0.07, x * 300, 0.8)
    for y in np.arange(4) * 0.23 + 0.215:
        face.panel(-0.08, y + 0.02, 0.3, 0.06, f.INK, -1).label(
            "12:00", (0.18, y + 0.02), (0.15, 0.06), "#50f0d0", f.INK, 1
        )


@prop("wood", "shots")
def tape_shelf(m: Prop) -> None:
    face = m.box(f.WALNUT, (1.2, 1.9, 0.32)).front.sharp(1.6)
    for row in range(6):
        y, count = 0.25 + 0.285 * row, int(m.random.integers(14, 27))
        middle = (count * 0.04 - 1.1) / 2
        face.panel(0, y, 1.1, 0.25, "#120c08", -1).keys(
            middle, y - 0.025, count * 0.04, 0.2, (count, 1), "#30303a", 1, 0.9
        )
        face.keys(middle, y - 0.02, count * 0.04, 0.22, (count, 1), "#c0baa4", 0, 0.55)
