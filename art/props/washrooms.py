"""The restroom and the infirmary."""

import numpy as np

from art.maths import Array, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH
from art.props.kit.openers import door, drawer, opening
from art.props.kit.prop import Lamp, Prop, prop
from art.props.offices import blanket
from art.props.trinkets import bottle

PORCELAIN = f.plastic("#c8ccc4", 1.4)
WARD_WHITE = f.enamel("#bcc2b8", 0.45)


@prop("concrete", "bodies", "wall")
def sink(m: Prop) -> None:
    m.lathe(PORCELAIN, [(0.12, 0), (0.08, 0.1), (0.09, 0.66)], (0, 0, 0.16))
    bowl = m.lathe(
        PORCELAIN, [(0.09, 0.62), (0.24, 0.72), (0.27, 0.85), (0.23, 0.85), (0.15, 0.76), (0, 0.75)], (0, 0, 0.26), 10
    )
    bowl.top.disc(0, 0, 0.17, "#3c0a08").blood(0.15, -0.15, 0.07)
    bowl.front.blood(0.1, 0.84, 0.05, 0.2)
    m.box(PORCELAIN, (0.5, 0.12, 0.1), (0, 0.76, 0.05), 0.015)
    m.rod(f.STEEL, 0.014, (0, 0.87, 0.06), (0, 0.98, 0.08), (0, 0.95, 0.19))
    m.box(f.STEEL, (0.56, 0.76, 0.02), (0, 1.15, 0.01)).front.glass(0, 0.38, 0.52, 0.72, "#34444a", cracked=True)
    m.size = (0.56, 0.86, 0.53)


@prop("concrete", mount="wall", side=128)
def urinal(m: Prop) -> None:
    body = m.prism(PORCELAIN, [(0, 0), (0.2, 0.03), (0.33, 0.22), (0.17, 0.8), (0, 0.8)], 0.4, (0, 0.35, 0), 0.03)
    body.front.panel(0, 0.48, 0.27, 0.48, "#7c7c64", -1.5).disc(0, 0.3, 0.03, f.INK)
    m.rod(f.STEEL, 0.016, (0, 1.15, 0.07), (0, 1.4, 0.07), (0, 1.42, 0))


def _toilet(m: Prop, finish: f.Finish) -> None:
    bowl = m.lathe(
        finish, [(0.16, 0), (0.12, 0.15), (0.21, 0.34), (0.22, 0.41), (0.15, 0.41), (0, 0.3)], (0, 0, 0.12), 9
    )
    bowl.top.disc(0, 0, 0.135, "#1c140c")
    m.box(finish, (0.42, 0.42, 0.2), (0, 0.36, -0.2), 0.025)
    m.box(finish, (0.2, 0.38, 0.26), (0, 0, -0.13))


@prop("metal", "bodies", side=128)
def cell_toilet(m: Prop) -> None:
    _toilet(m, f.metal("#8c9090", 0.6))


@prop("wood", "shots", side=512)
def stalls(m: Prop) -> None:
    laminate = f.enamel("#7f9c90", 0.2)
    m.box(laminate, (0.04, 1.9, 1.36), (-1.48, 0.12, -0.02)).row(4, (0.987, 0, 0))
    m.box(laminate, (0.2, 2.02, 0.04), (-0.493, 0, 0.68)).again((0.987, 0, 0), (-0.92, 0, 0), (1.9, 0, 0))
    m.rod(f.STEEL, 0.025, (-1.5, 2.04, 0.68), (1.5, 2.04, 0.68))
    doors = [
        m.box(laminate, (0.74, 1.75, 0.03), (x, 0.2, 0.68)).front.panel(0.29, 0.85, 0.08, 0.05, "#b03028")
        for x in (-0.95, 0.95)
    ]
    doors[0].text("빨간 휴지 줄까\n파란 휴지 줄까", (0, 1.25), (0.66, 0.42), f.BLOOD, BRUSH, turn=5)
    doors[1].label("고장", (0, 1.4), (0.26, 0.16)).talisman(-0.3, 1, 0.3, 70).talisman(0.2, 0.55, 0.3, -10).hand(
        0, 0.2, 170, 0
    )
    with m.placed((-0.39, 0.2, 0.68), (0, 62, 0)):
        m.box(laminate, (0.76, 1.75, 0.03), (0.38, 0, 0)).front.blood(0, 1, 0.2, 0.9)
    with m.placed((0.05, 0, -0.35)):
        _toilet(m, PORCELAIN)
    m.size = (3, 2.05, 1.4)


@prop("cloth", side=128)
def mop_bucket(m: Prop) -> None:
    m.lathe(f.plastic("#a83a28", 1.3), [(0.15, 0), (0.2, 0.32), (0.18, 0.32), (0, 0.26)], sides=9).top.disc(
        0, 0, 0.175, "#241410"
    )
    m.rod(f.PINE, 0.014, (0, 0.2, 0.05), (0.1, 1.4, -0.24))


def _bed(m: Prop) -> None:
    for x, top in ((-1, 1.05), (1, 0.85)):
        m.rod(
            WARD_WHITE,
            0.022,
            (x, 0, -0.42),
            (x, top - 0.06, -0.42),
            (x, top, -0.34),
            (x, top, 0.34),
            (x, top - 0.06, 0.42),
            (x, 0, 0.42),
            sides=5,
        )
        m.rod(WARD_WHITE, 0.012, (x, 0.45, -0.24), (x, top, -0.24), sides=3).row(4, (0, 0, 0.16))
    m.box(WARD_WHITE, (2, 0.05, 0.86), (0, 0.42, 0))
    m.size = (2.05, 0.62, 0.9)


@prop("cloth", "bodies")
def medical_bed(m: Prop) -> None:
    _bed(m)
    m.box(f.cloth("#bcc0b4"), (1.94, 0.15, 0.84), (0, 0.47, 0), 0.04)
    m.box(f.cloth("#ccccc0"), (0.34, 0.1, 0.54), (-0.76, 0.62, 0), 0.04, (0, -6, 0))
    blanket(m, "#5c8894", (0.7, 0.86), (0.58, 0.625, 0))
    # The first fifth of the clip is the search of the case, and the rest is the bed being used up.
    m.box(f.WHITE, (0.36, 0.12, 0.26), (0.62, 0.64, 0)).top.plate(0, 0, 0.32, 0.22, "#343836")
    with opening(m, (0.62, 0.76, -0.13), (0.03, 0.18), "", (-105, 0, 0), (0, 0.3, 0)):
        m.box(f.WHITE, (0.37, 0.04, 0.27), (0.62, 0.76, 0), 0.01).top.cross(0, 0, 0.18, "#1f8850")
    m.rod(f.STEEL, 0.012, (-0.98, 0.5, -0.4), (-0.98, 1.85, -0.4), (-0.6, 1.85, -0.25))
    for index, (x, z) in enumerate(((-0.64, -0.27), (-0.82, -0.34))):
        m.rod(f.WHITE, 0.004, (x, 1.85, z), (x, 1.3, z), (x + 0.15, 0.8, z + 0.05), (-0.3, 0.63, -0.3), sides=3)
        with opening(m, (x, 1.8, z), (0.21 + 0.39 * index, 0.59 + 0.39 * index), ".scale", (0.5, 0.25, 0.2), (0, 0, 0)):
            m.box(f.lit("#70e0a0", 0.8), (0.14, 0.26, 0.06), (x, 1.54, z), 0.025).front.cross(0, 0.14, 0.08, f.CHALK)
    for index, (x, z) in enumerate(((-0.3, 0.15), (0.05, -0.1), (-0.05, 0.26), (-0.45, -0.15))):
        with opening(m, (x, 0.5, z), (0.22 + 0.2 * index, 0.3 + 0.2 * index), ".move", (0, 0.1, 0), (0, 0.2, 0)):
            m.ball(f.cloth("#c8c0b0"), (0.15, 0.05, 0.09), (x, 0.54, z), 6, (0, 70 * index, 0)).top.blood(0, 0, 0.08)


@prop("cloth", "bodies")
def medical_bed_occupied(m: Prop) -> None:
    _bed(m)
    m.box(f.cloth("#a8aca0"), (1.94, 0.15, 0.84), (0, 0.47, 0))
    blanket(m, "#c8c8bc", (1.9, 0.86), (0, 0.625, 0), 0.24).blood(-0.25, -0.05, 0.22).talisman(-0.72, 0, 0.28, 90)
    skin = f.plastic("#8c9490")
    m.rod(skin, 0.032, (-0.25, 0.56, 0.4), (-0.2, 0.42, 0.49), (-0.18, 0.25, 0.49), sides=5)
    m.rod(skin, 0.009, (-0.21, 0.26, 0.49), (-0.215, 0.17, 0.5), (-0.21, 0.13, 0.48), sides=3).row(4, (0.02, 0, 0))


@prop("cloth", "shots")
def ward_screen(m: Prop) -> None:
    def pleats(u: Array, v: Array) -> Array:
        return xyz((u - 0.5) * 1.66, 0.3 + 1.45 * v, 0.035 * np.cos(u * 16 * np.pi))

    m.rod(WARD_WHITE, 0.018, (-0.86, 0.05, 0), (-0.86, 1.78, 0), (0.86, 1.78, 0), (0.86, 0.05, 0))
    m.rod(WARD_WHITE, 0.018, (-0.86, 0, -0.2), (-0.86, 0.07, 0), (-0.86, 0, 0.2)).again((1.72, 0, 0))
    m.sheet(f.cloth("#9cb8a8"), pleats, (16, 1)).front.blood(0.3, 1.2, 0.22, 0.8).hand(-0.35, 1.3, 10, 0.6)
    m.size = (1.75, 1.8, 0.2)


@prop("metal", side=128)
def drip_stand(m: Prop) -> None:
    for yaw in (0, 90):
        with m.placed(turn=(0, yaw, 0)):
            m.rod(f.STEEL, 0.014, (-0.25, 0, 0), (0, 0.1, 0), (0.25, 0, 0))
    m.rod(f.STEEL, 0.012, (0, 0.08, 0), (0, 1.85, 0))
    m.rod(f.STEEL, 0.008, (-0.16, 1.88, 0), (-0.13, 1.83, 0), (0.13, 1.83, 0), (0.16, 1.88, 0), sides=3)
    m.box(f.plastic("#701414"), (0.12, 0.22, 0.045), (0.13, 1.6, 0), 0.018).front.label("O", (0, 0.12), (0.07, 0.08))
    m.rod(f.plastic("#701414"), 0.005, (0.13, 1.6, 0), (0.16, 0.9, 0.05), (0.28, 0.7, 0.1), (0.34, 0.3, 0.1), sides=3)


@prop("glass", "shots")
def medicine_cabinet(m: Prop) -> None:
    m.box(WARD_WHITE, (1, 0.85, 0.5), bevel=0.012).front.keys(0, 0.45, 0.94, 0.72, (2, 3), None, 1, 0.92).keys(
        0, 0.45, 0.94, 0.72, (2, 3), "#55585a", 1, 0.16
    )
    face = m.box(WARD_WHITE, (1, 1, 0.28), (0, 0.85, -0.11), 0.012).front.cross(-0.22, 0.91, 0.11, "#1f8850")
    face.text("의약품", (0.05, 0.91), (0.34, 0.1), "#1f6840").plate(0, 0.44, 0.9, 0.76, "#242826")
    for y in (0.1, 0.34, 0.58):
        face.plate(0, y, 0.9, 0.014, "#8c948c")
    for side, span in ((-1, (0.03, 0.25)), (1, (0.3, 0.52))):
        leaf = door(m, WARD_WHITE, (0.47, 0.8, 0.015), (side * 0.237, 0.89, 0.03), span, side * 108)
        leaf.glass(0, 0.4, 0.41, 0.74, cracked=side > 0)
        for y in (0.06, 0.3, 0.54):
            leaf.plate(0, y, 0.41, 0.014, "#8c948c")
            for x in (-0.14, -0.04, 0.05, 0.14):
                height, colour = m.random.uniform(0.07, 0.15), ("#6c4018", "#a8a898", "#38587c")[m.random.integers(3)]
                leaf.plate(x, y + height / 2, 0.055, height, colour).plate(x, y + height, 0.03, 0.03, "#b8b8a8")
                leaf.plate(x, y + 0.04, 0.05, 0.03, "#c8c4b0")
    pulled, _ = drawer(m, WARD_WHITE, (0.44, 0.22, 0.42), (0.235, 0.58, 0.25), (0.62, 0.85), 0.3)
    pulled.panel(0, 0.11, 0.075, 0.04, "#55585a")
    m.size = (1, 1.85, 0.5)


@prop("metal", "bodies", side=128)
def trolley(m: Prop) -> None:
    m.legs(f.STEEL, 0.025, (0.7, 0.85, 0.44))
    m.box(f.STEEL, (0.72, 0.03, 0.46), (0, 0.25, 0))
    m.box(f.STEEL, (0.72, 0.03, 0.46), (0, 0.77, 0)).top.panel(0, 0, 0.66, 0.4, relief=-1).blood(0.15, 0, 0.09)
    bottle(m, (-0.28, 0.8, -0.15), "#6c4018")
    m.can(f.WHITE, 0.09, 0.14, (0.1, 0.28, 0))
    m.size = (0.72, 0.8, 0.46)


@prop("glass", mount="wall")
def xray_viewer(m: Prop) -> None:
    face = m.box(WARD_WHITE, (0.9, 0.6, 0.08), (0, 1.4, 0.04), 0.01).front.plate(0, 0.3, 0.82, 0.52, "#c8e8e8", 1)
    face.plate(-0.2, 0.3, 0.36, 0.46, "#0c1820", 0.6).line("#a0c4d0", 0.03, (-0.2, 0.1), (-0.2, 0.5))
    for side in (-1, 1):
        for y in np.linspace(0.2, 0.46, 6):
            face.line(
                "#88acbc", 0.014, (-0.2, y), (-0.2 + side * 0.08, y + 0.015), (-0.2 + side * (0.2 - y * 0.2), y - 0.04)
            )
    face.plate(0.2, 0.3, 0.36, 0.46, "#0c1820", 0.6).disc(0.2, 0.33, 0.11, "#98bcc8", 1).keys(
        0.2, 0.2, 0.12, 0.08, (5, 2), "#b0d0d8"
    )
    for side in (-1, 1):
        face.disc(0.2 + side * 0.048, 0.32, 0.03, "#0c1820").line(
            "#98bcc8", 0.025, (0.2 + side * 0.07, 0.4), (0.2 + side * 0.12, 0.46), (0.2 + side * 0.11, 0.51)
        )
    m.lamp = Lamp((0, 1.7, 0.5), "#a8e0e0", 4.5, flicker=0.25)
