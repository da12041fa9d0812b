"""Machinery of the basement and the roof, and the services that run along walls and ceilings."""

import numpy as np

from art.maths import TAU
from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import FORWARD, SIDEWAYS, Lamp, Prop, prop

PIPE = f.enamel("#6c7068", 0.85)
LAGGING = f.cloth("#a8a490", 1.6)
ALL_ROUND = ("front", "back", "left", "right")


def _valve(m: Prop, at: tuple[float, float, float]) -> None:
    with m.placed(at):
        angles = np.linspace(0, TAU, 9)
        m.rod(f.RED, 0.014, *np.column_stack([0.13 * np.cos(angles), 0.13 * np.sin(angles), 0 * angles]), sides=3)
        m.rod(f.RED, 0.011, (-0.13, 0, 0), (0, 0, -0.03), (0.13, 0, 0), sides=3)
        m.rod(f.RED, 0.011, (0, -0.13, 0), (0, 0, -0.03), (0, 0.13, 0), sides=3)
        m.rod(f.IRON, 0.03, (0, 0, -0.02), (0, 0, -0.14))


@prop("metal", "shots", side=512)
def boiler(m: Prop) -> None:
    m.box(f.CONCRETE, (2.1, 0.2, 3.2)).side(*ALL_ROUND).hazard(0, 0.1, 3.2, 0.16).sharp(0.6)
    m.box(f.IRON, (1.4, 0.5, 0.25), (0, 0.2, -0.9), taper=(1.1, 1)).again((0, 0, 1.7))
    shell = m.lathe(
        f.enamel("#5c7078", 0.85), [(0, 0), (0.7, 0.06), (0.92, 0.25), (0.92, 2.7)], (0, 1.3, -1.5), 14, FORWARD
    )
    shell.side(*ALL_ROUND).keys(0, 1.4, 3, 2.7, (1, 3), None, 1, 0.96).sharp(0.7)
    door = m.lathe(
        f.IRON._replace(colour="#4c4a46"), [(0.98, 0), (0.98, 0.1), (0, 0.14)], (0, 1.3, 1.2), 14, FORWARD
    ).top
    for angle in np.arange(14) * TAU / 14:
        door.disc(0.89 * np.cos(angle), 0.89 * np.sin(angle), 0.03, "#94907c")
    door.label("제1호 보일러", (0, 0.55), (0.7, 0.16)).dial(-0.5, 0.25, 0.12, 110).dial(0.5, 0.25, 0.12, 130).talisman(
        0, 0.2, 0.34, 5
    )
    hatch = m.box(f.IRON, (0.8, 0.56, 0.22), (0, 0.62, 1.42), 0.04).front.plate(0, 0.28, 0.62, 0.36, "#e8480c", 1)
    hatch.disc(0, 0.22, 0.13, "#ffb040", 1).keys(0, 0.28, 0.7, 2, (7, 1), "#1c1816", 1, 0.34)
    m.can(f.enamel("#4c4038", 1), 0.28, 1.1, (0, 2.1, -0.9), 9)
    m.rod(LAGGING, 0.1, (0, 2.15, 0.6), (0, 2.75, 0.6), (0.9, 2.85, 0.6), (1, 3.2, 0.6), sides=6)
    m.rod(f.enamel(f.WARNING, 0.7), 0.04, (0.4, 0.85, 1.42), (0.95, 0.85, 1.42), (0.95, 0.2, 1.42), sides=5)
    _valve(m, (0, 2.5, 0.82))
    m.size, m.lamp = (2.1, 2.3, 3.2), Lamp((0, 0.9, 2.1), "#ff6a20", 7, flicker=0.35)


@prop("metal", "shots")
def pressure_tank(m: Prop) -> None:
    m.legs(f.IRON, 0.08, (0.65, 0.5, 0.65))
    profile = [(0, 0.3), (0.4, 0.38), (0.55, 0.6), (0.55, 2), (0.4, 2.22), (0, 2.3)]
    tank = m.lathe(f.enamel("#8c9488", 0.8), profile, sides=12)
    tank.front.label("온수 탱크", (0, 1.7), (0.5, 0.15), f.CHALK, "#8c1e18").dial(0, 1.35, 0.1, 70).plate(
        0, 0.9, 1.2, 0.04, "#44443c"
    )
    m.rod(LAGGING, 0.07, (0, 2.25, 0), (0, 3.2, 0), sides=6)


@prop("metal", "bodies")
def pump(m: Prop) -> None:
    m.box(f.CONCRETE, (1.3, 0.22, 0.6))
    motor = m.lathe(
        f.enamel("#2c5c7c", 0.6),
        [(0, 0), (0.19, 0), (0.21, 0.5), (0.06, 0.55), (0.06, 0.75)],
        (-0.6, 0.43, 0),
        9,
        SIDEWAYS,
    )
    motor.side("front", "left", "back").keys(0, 0.27, 0.42, 0.4, (9, 1), None, 1.4, 0.6)
    m.lathe(f.RED, [(0, 0), (0.25, 0.02), (0.25, 0.18), (0, 0.22)], (0.15, 0.47, 0), 9, SIDEWAYS)
    m.rod(PIPE, 0.07, (0.26, 0.6, 0), (0.26, 3.2, 0), sides=6)
    m.rod(PIPE, 0.07, (0.3, 0.47, 0), (0.56, 0.45, 0), (0.58, 0.2, 0), sides=6)
    _valve(m, (0.26, 1.3, 0.18))
    m.size = (1.3, 0.75, 0.6)


@prop("metal", mount="ceiling")
def pipes_overhead(m: Prop) -> None:
    for finish, radius, z in ((LAGGING, 0.1, -0.25), (f.enamel("#8c2c20", 0.7), 0.05, 0.02), (PIPE, 0.07, 0.24)):
        m.rod(finish, radius, (-3, radius - 0.36, z), (3, radius - 0.36, z), sides=6)
    m.rod(f.IRON, 0.018, (-1.5, 0, -0.4), (-1.5, -0.38, -0.4), (-1.5, -0.38, 0.38), (-1.5, 0, 0.38), sides=3).again(
        (3, 0, 0)
    )


@prop("metal", mount="wall")
def pipes_upright(m: Prop) -> None:
    for finish, radius, x in ((LAGGING, 0.1, -0.3), (f.enamel("#8c2c20", 0.7), 0.05, 0), (PIPE, 0.065, 0.25)):
        m.rod(finish, radius, (x, 0, 0.1), (x, 3.2, 0.1), sides=6)
    m.box(f.IRON, (0.8, 0.05, 0.2), (-0.03, 0.6, 0.1)).again((0, 1.9, 0))
    _valve(m, (0.25, 1.35, 0.27))
    m.can(f.STEEL, 0.08, 0.08, (0, 1.75, 0.12), 8, FORWARD).top.dial(0, 0, 0.07)


@prop("metal", mount="ceiling")
def duct(m: Prop) -> None:
    trunk = m.box(f.metal("#8c908c", 0.6), (6, 0.4, 0.7), (0, -0.45, 0))
    trunk.side("front", "back").keys(0, 0.2, 6, 0.5, (6, 1), None, 1, 0.97)
    trunk.side("bottom").keys(0, 0, 6, 0.8, (6, 1), None, 1, 0.97).panel(0.5, 0, 0.6, 0.45).slats(0.5, 0, 0.55, 0.4, 5)
    m.box(f.IRON, (0.05, 0.48, 0.76), (-2, -0.48, 0)).again((4, 0, 0))


def _drum(m: Prop, colour: str, at: tuple[float, float, float], turn: tuple[float, float, float]) -> None:
    drum = m.lathe(f.enamel(colour, 0.8), [(0, 0), (0.29, 0), (0.29, 0.88), (0.27, 0.88), (0, 0.865)], at, 11, turn)
    drum.side(*ALL_ROUND).keys(0, 0.44, 1, 0.88, (1, 3), None, -1.3, 0.93)
    drum.sides["front"] = Side(list(drum.front.marks)).text("경유", (0, 0.44), (0.3, 0.17), f.CHALK)
    drum.top.disc(0.15, 0.05, 0.035, f.INK)


@prop("metal", "shots")
def drum(m: Prop) -> None:
    _drum(m, "#2c5078", (0, 0, 0), (0, 0, 0))


@prop("metal", "shots")
def drums(m: Prop) -> None:
    _drum(m, "#4f5a38", (-0.31, 0, -0.25), (0, -20, 0))
    _drum(m, "#7c5a24", (0.31, 0, -0.25), (0, 15, 0))
    _drum(m, "#2c5078", (0.44, 0.29, 0.32), (0, 4, 90))


@prop("metal", mount="wall")
def electrical_panel(m: Prop) -> None:
    face = (
        m.box(f.GREY, (0.7, 0.95, 0.16), (0, 1.1, 0.08), 0.012)
        .front.panel(0, 0.475, 0.62, 0.87)
        .label("분전반", (0, 0.8), (0.3, 0.1))
    )
    face.label("감전 주의", (0, 0.22), (0.4, 0.12), f.INK, f.WARNING).panel(0, 0.52, 0.44, 0.3, "#24262a", -1).keys(
        0, 0.52, 0.4, 0.26, (6, 2), "#8c8c84", 1, 0.6
    )
    face.disc(0.24, 0.8, 0.018, "#ff4020", 1)
    m.rod(f.GREY, 0.02, (-0.2, 2.05, 0.04), (-0.2, 3.2, 0.04)).row(3, (0.14, 0, 0))


@prop("metal", "shots")
def switchgear(m: Prop) -> None:
    body = m.box(f.enamel("#8c9484", 0.5), (1.6, 2.1, 0.6), bevel=0.012).front.keys(
        0, 1.08, 1.56, 1.96, (2, 1), None, 1, 0.96
    )
    for x in (-0.39, 0.39):
        body.dial(x - 0.16, 1.72, 0.09, -50).dial(x + 0.16, 1.72, 0.09, -60).slats(x, 0.35, 0.5, 0.3, 6).panel(
            x + 0.28, 1.1, 0.04, 0.2, f.INK
        )
        body.disc(x - 0.1, 1.48, 0.025, "#ff3820", 1).disc(x, 1.48, 0.025, "#284828").disc(
            x + 0.1, 1.48, 0.025, "#685820"
        )
    body.label("특고압\n위험", (-0.42, 1), (0.42, 0.36), f.CINNABAR).label("수전반", (0.36, 1.15), (0.36, 0.12))


@prop("metal", "shots")
def water_tank(m: Prop) -> None:
    m.legs(f.IRON, 0.1, (1.6, 0.7, 1.6))
    m.box(f.IRON, (1.9, 0.1, 1.9), (0, 0.65, 0))
    profile = [(0.95, 0), (0.95, 1.5), (0.8, 1.75), (0.3, 1.95), (0.3, 2.05), (0, 2.08)]
    tank = m.lathe(f.plastic("#c8a028", 1.5), profile, (0, 0.75, 0), 14)
    tank.side(*ALL_ROUND).keys(0, 0.75, 3, 1.5, (1, 4), None, 1, 0.94)
    tank.sides["front"] = (
        Side(list(tank.front.marks)).text("저수조 5톤", (0, 0.94), (1, 0.22), f.POLICE_BLUE).blood(0.3, 1.55, 0.2, 1.3)
    )
    m.rod(PIPE, 0.04, (-0.6, 0.9, 0.7), (-0.7, 0.85, 0.9), (-0.7, 0, 0.9), sides=5)
    m.size = (1.9, 2.7, 1.9)


@prop("metal", "bodies", side=128)
def antenna_mast(m: Prop) -> None:
    m.box(f.CONCRETE, (1.1, 0.3, 1.1))
    for yaw in (0, 120, 240):
        with m.placed(turn=(0, yaw, 0)):
            for index, colour in enumerate(("#a83424", "#c0bcb0", "#a83424")):
                low, high = (0.3 + 2.2 * i for i in (index, index + 1))
                m.rod(f.enamel(colour, 0.6), 0.03, (0, low, 0.5 - 0.06 * low), (0, high, 0.5 - 0.06 * high), sides=3)
            heights = np.linspace(0.3, 6.9, 10)
            turns, reach = np.arange(10) % 2 * TAU / 3, 0.5 - 0.06 * heights
            m.rod(f.GREY, 0.016, *np.column_stack([reach * np.sin(turns), heights, reach * np.cos(turns)]), sides=3)
    m.rod(f.STEEL, 0.02, (-0.9, 5.6, 0), (0.9, 5.6, 0), sides=3)
    m.rod(f.STEEL, 0.012, (-0.8, 5.6, -0.4), (-0.8, 5.6, 0.4), sides=3).row(5, (0.4, 0, 0))
    m.lathe(f.WHITE, [(0, 0), (0.28, 0.05), (0.45, 0.18)], (0, 3.4, 0.3), 10, (75, 20, 0))
    m.ball(f.lit("#ff3020"), (0.11, 0.15, 0.11), (0, 7, 0), 5).again((0, -4.4, 0.42))
    m.size, m.lamp = (1.1, 3, 1.1), Lamp((0, 2.6, 0.9), "#ff3424", 7, flicker=0.3)


@prop("metal", "shots")
def air_conditioner(m: Prop) -> None:
    m.box(f.IRON, (0.08, 0.1, 0.5), (-0.4, 0, 0)).again((0.8, 0, 0))
    case = m.box(f.enamel("#b0ac9c", 0.75), (1.1, 0.8, 0.45), (0, 0.1, 0), 0.02)
    face = case.front.disc(-0.15, 0.4, 0.34, "#6c6a60").disc(-0.15, 0.4, 0.32, "#101010")
    for angle in np.arange(4) * TAU / 4 + 0.4:
        face.disc(-0.15 + 0.17 * np.cos(angle), 0.4 + 0.17 * np.sin(angle), 0.1, "#4c4c48")
    face.draw(
        (-0.15, 0.4),
        (0.66, 0.66),
        lambda s: ("#a09c8c", (np.hypot(s.x, s.y) % 0.055 < 0.016) * (np.hypot(s.x, s.y) < 0.33)),
    )
    face.label("실외기", (0.38, 0.66), (0.22, 0.08), f.POLICE_BLUE).slats(0.38, 0.3, 0.18, 0.36, 8)
    case.side("left", "right", "back").slats(0, 0.4, 0.34, 0.6, 12)


@prop("metal", "bodies")
def roof_vent(m: Prop) -> None:
    m.box(f.CONCRETE, (0.8, 0.5, 0.8), bevel=0.02)
    m.can(f.metal("#8c908c", 0.7), 0.2, 0.4, (0, 0.5, 0))
    cowl = m.lathe(f.STEEL, [(0.2, 0), (0.33, 0.15), (0.3, 0.33), (0, 0.42)], (0, 0.88, 0), 10)
    cowl.side(*ALL_ROUND).keys(0, 0.18, 0.66, 0.3, (9, 1), "#30322f", 1, 0.4)


@prop("metal", side=128)
def extinguisher(m: Prop) -> None:
    body = m.lathe(f.enamel("#b82418", 0.1), [(0.08, 0), (0.08, 0.38), (0.03, 0.46), (0.02, 0.52)])
    body.front.label("소\n화\n기", (0, 0.22), (0.085, 0.24))
    m.rod(f.BLACK, 0.012, (0.1, 0.57, 0), (0, 0.52, 0), (-0.1, 0.46, 0), (-0.11, 0.15, 0))


@prop("metal", mount="wall")
def hydrant(m: Prop) -> None:
    face = m.box(f.enamel("#9c281e", 0.4), (0.7, 1.15, 0.1), (0, 0.6, 0.05), 0.01).front.panel(0, 0.45, 0.62, 0.82)
    face.text("소화전", (0, 0.62), (0.48, 0.18), f.CHALK).panel(0.25, 0.4, 0.04, 0.12, "#b0b0a8").note(
        -0.05, 0.28, 0.26, 0.2
    )
    face.disc(-0.2, 1.01, 0.07, "#c0bcb0").slats(-0.2, 1.01, 0.09, 0.09, 4).disc(0, 1.01, 0.045, f.INK)
    m.ball(f.lit("#ff3420"), (0.05, 0.05, 0.05), (0.2, 1.61, 0.1), 6)
    m.lamp = Lamp((0.2, 1.6, 0.4), "#a82414", 2.2)


@prop("metal", mount="wall", side=128)
def radiator(m: Prop) -> None:
    paint = f.enamel("#a8a89c", 0.8)
    m.box(paint, (0.055, 0.66, 0.13), (-0.45, 0.14, 0.095), taper=(0.8, 0.7)).row(11, (0.09, 0, 0))
    m.rod(paint, 0.028, (-0.56, 0, 0.09), (-0.56, 0.72, 0.09), (0.46, 0.72, 0.09))
    m.rod(paint, 0.028, (0.56, 0, 0.09), (0.56, 0.22, 0.09), (-0.46, 0.22, 0.09))


@prop("metal", mount="ceiling", side=128)
def ceiling_collapse(m: Prop) -> None:
    m.card(f.plastic("#050505"), (1, 1), (0, -0.012, 0), FORWARD).sharp(0.1)
    m.box(f.plastic("#a8a490", 1.8), (0.98, 0.7, 0.02), (0, 0, -0.5), turn=(155, 0, 0)).side("front", "back").blood(
        0.1, 0.1, 0.14
    )
    for x, drop in ((-0.3, 0.9), (0.1, 0.6), (0.25, 1.15)):
        m.rod(
            f.BLACK,
            0.009,
            (x, 0, 0.2),
            (x + 0.05, -drop * 0.6, 0.15),
            (x + 0.14, -drop, 0.1),
            (x + 0.2, -drop * 0.8, 0.05),
            sides=3,
        )
