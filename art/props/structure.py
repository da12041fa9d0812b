"""Doors, windows, bars and the lift: the pieces that the building itself is assembled from."""

import numpy as np

from art.maths import xyz
from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import FLAT, FORWARD, Lamp, Prop, prop

CELL_GREEN = f.enamel("#7b8c82", 0.6)
ALUMINIUM = f.metal("#7d8280", 0)


def _leaf(m: Prop, finish: f.Finish) -> Side:
    """Both faces of a door, with a lever on each."""
    for z in (-1, 1):
        m.rod(f.STEEL, 0.016, (1.17, 1.05, 0.03 * z), (1.17, 1.05, 0.085 * z), (1.03, 1.05, 0.085 * z))
        m.box(f.STEEL, (0.07, 0.22, 0.008), (1.17, 0.9, 0.034 * z)).side("front", "back").disc(0, 0.05, 0.012, f.INK)
    m.can(f.IRON, 0.04, 0.12, (0.02, 0.3, 0), 5).again((0, 1.6, 0))
    m.size = (1.3, 2.3, 0.06)
    return m.box(finish, (1.3, 2.3, 0.06), (0.65, 0, 0)).side("front", "back")


@prop("wood", side=512)
def door_wood(m: Prop) -> None:
    face = _leaf(m, f.wood("#6d4a2c", upright=True))
    face.keys(0, 0.72, 1.06, 0.84, (2, 1), None, -1, 0.82).keys(0, 0.72, 1.06, 0.7, (2, 1), None, 1, 0.66)
    face.panel(0, 1.68, 0.92, 0.8).glass(0, 1.68, 0.82, 0.7, "#4a5a58").panel(0, 0.13, 1.22, 0.2, "#77756a")
    face.label("문을 닫아 주세요", (0, 1.19), (0.56, 0.1)).note(-0.2, 1.72, 0.21, 0.3, 4)


@prop("metal", side=512)
def door_steel(m: Prop) -> None:
    face = _leaf(m, f.enamel("#4a6078", 0.62))
    face.panel(0, 1.15, 1.2, 2.2).panel(0, 1.78, 0.56, 0.46, "#8a8f90").glass(0, 1.78, 0.48, 0.38, cracked=True)
    face.panel(0, 0.45, 0.72, 0.36).slats(0, 0.45, 0.66, 0.3, 7).hazard(0, 0.13, 1.18, 0.12)
    face.label("관계자 외\n출입금지", (0, 1.3), (0.46, 0.28), f.CINNABAR)


def _grille(m: Prop, width: float, height: float, rails: tuple[float, ...], left: float) -> None:
    count = round(width / 0.143)
    step = width / count
    m.rod(CELL_GREEN, 0.019, (left + step / 2, 0, 0), (left + step / 2, height, 0)).row(count, (step, 0, 0))
    m.box(CELL_GREEN, (width, 0.07, 0.05), (left + width / 2, 0, 0)).again(*((0, y, 0) for y in rails))
    m.size = (width, height, 0.06)


@prop("metal", blocks="bodies")
def door_bars(m: Prop) -> None:
    _grille(m, 1.3, 2.3, (0.85, 1.2, 2.23), 0)
    m.box(CELL_GREEN, (0.06, 2.3, 0.06), (0.03, 0, 0)).again((1.24, 0, 0))
    lock = m.box(f.IRON, (0.26, 0.3, 0.09), (1.12, 0.91, 0), 0.012).side("front", "back")
    lock.disc(0, 0.16, 0.045, f.GOLD).plate(0, 0.15, 0.014, 0.05, f.INK)


@prop("metal", side=128)
def bars(m: Prop) -> None:
    _grille(m, 1, 3.2, (0.85, 2.3, 3.13), -0.5)


@prop("metal", side=128)
def door_frame(m: Prop) -> None:
    paint = f.enamel("#6a6e64", 0.5)
    m.box(paint, (0.11, 2.29, 0.26), (-0.695, 0, 0)).again((1.39, 0, 0))
    m.box(paint, (1.5, 0.11, 0.26), (0, 2.29, 0))


@prop("metal", side=128)
def window_frame(m: Prop) -> None:
    m.box(f.stone("#8f8c80"), (1, 0.05, 0.3), (0, 0.97, 0))
    m.box(ALUMINIUM, (1, 0.05, 0.08), (0, 1.02, 0)).again((0, 1.1, 0), (0, 1.53, 0))
    m.box(ALUMINIUM, (0.03, 1.58, 0.09), (-0.485, 1.02, 0)).again((0.97, 0, 0))
    m.rod(f.IRON, 0.011, (-0.3, 1.02, 0), (-0.3, 2.6, 0), sides=3).row(4, (0.2, 0, 0))


@prop("metal")
def fence(m: Prop) -> None:
    m.box(f.CONCRETE, (1, 0.92, 0.2))
    m.box(f.stone("#9a978c"), (1, 0.08, 0.28), (0, 0.92, 0))
    m.rod(f.IRON, 0.028, (-0.48, 1, 0), (-0.48, 3.2, 0))
    m.rod(f.IRON, 0.018, (-0.5, 2.8, 0), (0.5, 2.8, 0))
    m.rod(f.IRON, 0.008, (-0.5, 3, 0), (0, 2.97, 0), (0.5, 3, 0), sides=3).again((0, 0.17, 0))
    m.card(f.metal("#7a7f7c", 0.6), (1, 1.8), (0, 1.9, 0)).wire(0, 0, 1.1, 1.9, 1 / 6, 0.032).sharp(1.6)


@prop("metal")
def shutter(m: Prop) -> None:
    slats = m.box(f.enamel("#8a908c", 0.55), (1, 2.7, 0.05), (0, 0.1, 0)).side("front", "back")
    slats.keys(0, 1.35, 1.2, 2.7, (1, 27), None, 1.2, 0.9)
    m.box(f.IRON, (1, 0.139, 0.09)).side("front", "back").hazard(0, 0.07, 1, 0.139)


@prop("metal")
def lift_door(m: Prop) -> None:
    face = m.box(f.metal("#8b8f8a", 0.25), (0.8, 2.3, 0.05)).side("front", "back")
    face.panel(0, 1.15, 0.76, 2.26).plate(0, 0.95, 0.74, 0.05, "#5c4a2a").plate(0, 0.87, 0.74, 0.02, "#5c4a2a")
    face.label("손대지\n마시오", (0, 1.5), (0.28, 0.2), f.CINNABAR)


@prop("metal", side=512)
def lift_car(m: Prop) -> None:
    lining, walls = f.metal("#8f8a78", 0.2), []
    for yaw in (0, 90, -90):
        with m.placed(turn=(0, yaw, 0)):
            wall = m.card(lining, (2.7, 2.5), (0, 1.25, -1.35)).keys(0, 0.45, 2.7, 1.5, (3, 1), None, 1, 0.97)
            walls.append(
                wall.keys(0, -0.72, 2.7, 0.8, (3, 1), "#5a4430", 1, 0.97).plate(0, -1.19, 2.7, 0.12, "#2c2c2a")
            )
            m.rod(f.STEEL, 0.022, (-1.15, 0.95, -1.35), (-1.1, 0.95, -1.27), (1.1, 0.95, -1.27), (1.15, 0.95, -1.35))
    walls[0].glass(0, 0.45, 0.84, 1.3, "#36444a", cracked=True).hand(-0.7, 0.2, 12, 0.5).hand(-0.95, 0.05, -8, 0.4)
    walls[1].note(0, 0.35, 0.3, 0.42).talisman(0.6, 0.5, 0.3, 6).claws(-0.7, 0.3, 0.7)
    walls[2].label("정원 15명 1000kg", (0, 0.8), (0.8, 0.14))
    m.card(f.stone("#5d5a50"), (2.7, 2.75), (0, 0.012, 0.025), FLAT).keys(
        0, 0, 2.7, 2.7, (6, 6), None, 0.3, 0.98
    ).blood(-0.6, 0.8, 0.4)
    m.card(f.CREAM, (2.7, 2.75), (0, 2.5, 0.025), FORWARD).keys(0, 0, 2.7, 2.7, (3, 3), None, 1, 0.97).sharp(0.5)
    m.box(f.lit("#e8e4c4"), (0.8, 0.04, 0.8), (0, 2.455, 0)).detail = 0.5
    m.box(lining, (0.55, 2.5, 0.05), (-1.075, 0, 1.37)).again((2.15, 0, 0))
    m.box(lining, (1.6, 0.2, 0.05), (0, 2.3, 1.37)).side("back").label(
        "B1  1  2", (0, 0.1), (0.5, 0.13), "#ff9a30", f.INK, 1
    )
    panel = m.box(f.STEEL, (0.26, 0.7, 0.03), (1.05, 0.95, 1.33)).side("back")
    for row, floor in enumerate(("B1", "1", "2")):
        panel.disc(0, 0.14 + row * 0.19, 0.07, "#e8b860", 0.8).text(floor, (0, 0.14 + row * 0.19), (0.09, 0.08))
    panel.sharp(3)
    m.shadow = 0
    m.size, m.lamp = (2.8, 2.6, 2.8), Lamp((0, 1.9, 0), "#f0e6c0", 4, "mains", 0.15)


@prop("concrete", "shots")
def pillar(m: Prop) -> None:
    faces = m.box(f.CONCRETE, (0.6, 3.2, 0.6), bevel=0.03).side("front", "back", "left", "right")
    faces.plate(0, 0.55, 0.7, 1.1, "#3c5a50").plate(0, 1.13, 0.7, 0.05, "#b0a878").plate(0, 0.06, 0.7, 0.12, "#2a2a26")


@prop("metal", mount="wall", side=128)
def lift_button(m: Prop) -> None:
    plate = m.box(f.STEEL, (0.16, 0.36, 0.03), (0, 1.1, 0.015), 0.006).front
    for y, arrow in ((0.25, "▲"), (0.11, "▼")):
        plate.disc(0, y, 0.055, f.INK).disc(0, y, 0.046, "#e8a850", 0.9).text(arrow, (0, y), (0.05, 0.05))
    m.lamp = Lamp((0, 1.3, 0.15), "#ffb060", 1, "mains")


@prop("metal", mount="wall", side=128)
def light_switch(m: Prop) -> None:
    plate = m.box(f.BEIGE, (0.14, 0.22, 0.03), (0, 1.18, 0.015), 0.008).front
    plate.panel(0, 0.1, 0.07, 0.11, "#33302a", -1).text("전등", (0, 0.187), (0.08, 0.04)).disc(
        0, 0.025, 0.011, "#ff7a2a", 1
    )
    m.rod(f.GREY, 0.012, (0, 1.4, 0.012), (0, 3.2, 0.012)).detail = 0.3
    with m.moving("rocker", (0, 1.28, 0.03)):
        m.box(f.WHITE, (0.055, 0.09, 0.024), (0, 1.236, 0.038), 0.004, (-12, 0, 0))
    m.clips["use"] = lambda t: {"rocker": (24 * min(1, t * 4), 0, 0)}


@prop("metal", mount="wall")
def shutter_button(m: Prop) -> None:
    case = m.box(f.enamel(f.WARNING), (0.3, 0.46, 0.12), (0, 1.05, 0.06), 0.012).front
    case.label("셔터 개폐", (0, 0.385), (0.25, 0.08)).hazard(0, 0.05, 0.27, 0.06).disc(0, 0.22, 0.085, f.INK)
    m.rod(f.GREY, 0.018, (0, 1.5, 0.03), (0, 3.2, 0.03)).detail = 0.3
    with m.moving("button", (0, 1.27, 0.12)):
        m.lathe(
            f.lit("#d8281c", 0.5),
            [(0.035, 0), (0.035, 0.03), (0.065, 0.035), (0.055, 0.06), (0, 0.07)],
            (0, 1.27, 0.12),
            10,
            FORWARD,
        )
    m.clips["use"] = lambda t: {"button.move": (0, 0, -0.03 * min(1, t * 5))}


@prop("metal", mount="wall")
def vent(m: Prop) -> None:
    m.card(f.plastic("#040405"), (1, 0.8), (0, 0.44, 0.008)).sharp(0.2)
    rim = f.enamel("#6c716c", 0.9)
    m.box(rim, (1.12, 0.07, 0.06), (0, 0.82, 0.03)).front.blood(0.2, 0.02, 0.07)
    m.box(rim, (1.12, 0.05, 0.06), (0, 0, 0.03)).top.blood(-0.1, 0, 0.2)
    m.box(rim, (0.07, 0.78, 0.06), (-0.525, 0.04, 0.03)).again((1.05, 0, 0))
    for side in (-1, 1):
        for y in np.linspace(0.14, 0.74, 6):
            reach, curl, droop = m.random.uniform((0.12, 0.06, -0.12), (0.3, 0.22, 0.08))

            def slat(u: np.ndarray, v: np.ndarray, torn: tuple[float, ...] = (side * reach, curl, droop)) -> np.ndarray:
                return xyz(-torn[0] * u, v * 0.05 * (1 - 0.6 * u) + torn[2] * u**2, torn[1] * u**3 - 0.03 * v)

            m.sheet(rim, slat, (3, 1), (side * 0.5, y, 0.05))
