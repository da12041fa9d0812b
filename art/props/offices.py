"""The detectives' office, the duty room and the interrogation room."""

import numpy as np

from art.maths import Array, ramp, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import PEN, Side
from art.props.kit.openers import HOLLOW, door, drawer
from art.props.kit.prop import Lamp, Prop, prop
from art.props.trinkets import binders, bottle, cup, files, keyboard, monitor, telephone

DESK_TOP = 0.76


def _desk(m: Prop, opens: bool = False) -> Side:
    pedestal = m.box(f.GREY, (0.42, 0.72, 0.66), (0.47, 0, 0)).front.keys(0, 0.38, 0.4, 0.63, (1, 3), None, 1, 0.92)
    pedestal.keys(0, 0.42, 0.4, 0.63, (1, 3), "#c0c2bc", 1, 0.2)
    if opens:
        for y, span, out in ((0.49, (0.03, 0.25), 0.27), (0.07, (0.5, 0.75), 0.42)):
            face, top = drawer(m, f.GREY, (0.37, 0.2, 0.5), (0.47, y, 0.33), span, out)
            face.panel(0, 0.13, 0.1, 0.04, "#c0c2bc")
            top.note(0.02, -0.1, 0.18, 0.22, 40 * y)
    m.box(f.GREY, (0.04, 0.72, 0.66), (-0.66, 0, 0))
    m.box(f.GREY, (0.9, 0.5, 0.02), (-0.19, 0.22, -0.31))
    m.box(f.GREY, (0.9, 0.09, 0.6), (-0.19, 0.63, 0.02)).front.panel(0, 0.045, 0.8, 0.07)
    m.size = (1.4, DESK_TOP, 0.72)
    return m.box(f.enamel("#8c9088", 0.1), (1.4, 0.04, 0.72), (0, 0.72, 0), 0.012).top.panel(
        0, 0, 1.3, 0.62, "#3a6650", -0.5
    )


@prop("metal", "shots", side=512)
def desk_computer(m: Prop) -> None:
    _desk(m).note(0.35, -0.15, 0.21, 0.29, -12)
    monitor(m, (-0.3, DESK_TOP, -0.13), 8).note(0.16, 0.3, 0.06, 0.06, 8, "#d8c850")
    keyboard(m, (-0.25, DESK_TOP, 0.24), 5)
    telephone(m, (0.5, DESK_TOP, -0.2), -15)
    cup(m, (0.1, DESK_TOP, 0))


@prop("metal", "shots", side=512)
def desk_glowing(m: Prop) -> None:
    _desk(m).blood(-0.1, -0.2, 0.22).hand(0.3, -0.1, 20, 0.2)
    screen = monitor(m, (-0.3, DESK_TOP, -0.13), 14).plate(0, 0.19, 0.29, 0.22, "#1838c0", 1).sharp(3)
    screen.text("문을 열지 마\n문을 열지 마\n문을 열지 마\n문을 열어 줘", (0, 0.19), (0.25, 0.19), "#e0e8ff", glow=1)
    keyboard(m, (-0.3, DESK_TOP, 0.25), -16)
    binders(m, (0.42, DESK_TOP, -0.22), 6)
    m.lamp = Lamp((-0.2, 1.1, 0.4), "#5878e8", 3, flicker=0.3)


@prop("metal", "shots")
def desk_papers(m: Prop) -> None:
    _desk(m).note(-0.1, -0.1, 0.21, 0.29, 10).note(0.1, -0.14, 0.21, 0.29, -25)
    files(m, (-0.5, DESK_TOP, -0.12), 7)
    binders(m, (0.05, DESK_TOP, -0.22), 7)
    telephone(m, (0.52, DESK_TOP, -0.15), -10, "#26262a")


@prop("metal", "shots")
def desk_lamp(m: Prop) -> None:
    _desk(m, opens=True).note(-0.25, -0.1, 0.21, 0.29, 4).note(-0.03, -0.1, 0.21, 0.29, 4)
    m.can(f.BLACK, 0.08, 0.025, (-0.55, DESK_TOP, -0.2))
    m.rod(f.STEEL, 0.01, (-0.55, DESK_TOP, -0.2), (-0.6, 1.05, -0.22), (-0.42, 1.22, -0.12))
    with m.placed((-0.36, 1.12, -0.06), (-20, 0, 20)):
        m.lathe(f.enamel("#2c6a48"), [(0.11, 0), (0.08, 0.08), (0.03, 0.13), (0, 0.13)])
        m.ball(f.lit("#ffe4a8"), (0.05,) * 3, (0, 0, 0), 5)
    telephone(m, (0.52, DESK_TOP, -0.2), -10)
    m.lamp = Lamp((-0.25, 1.2, 0.15), "#ffcc84", 3, flicker=0.06)


@prop("metal", "shots")
def desk_overturned(m: Prop) -> None:
    with m.placed((0, 0.36, -0.38), (90, 0, 0)):
        _desk(m).claws(0.1, 0, 0.6).claws(-0.35, 0.03, 0.5, 15).blood(0.45, 0.1, 0.12, 0.4)
    m.size = (1.4, 0.72, 0.76)


def _swivel_chair(m: Prop) -> None:
    fabric = f.cloth("#3c4c68")
    for index in range(5):
        with m.placed(turn=(0, 72 * index, 0)):
            m.rod(f.BLACK, 0.024, (0, 0.13, 0), (0, 0.08, 0.28), (0, 0, 0.29))
    m.rod(f.STEEL, 0.028, (0, 0.1, 0), (0, 0.43, 0), sides=5)
    m.box(fabric, (0.47, 0.09, 0.46), (0, 0.42, 0.02), 0.035)
    m.box(fabric, (0.43, 0.4, 0.07), (0, 0.6, -0.22), 0.03, (-8, 0, 0), (0.85, 1))
    m.rod(f.BLACK, 0.024, (0, 0.41, -0.1), (0, 0.43, -0.27), (0, 0.75, -0.29))
    m.rod(f.BLACK, 0.018, (-0.25, 0.44, 0.12), (-0.26, 0.66, 0.13), (-0.26, 0.66, -0.12), (-0.25, 0.44, -0.14)).again(
        (0.51, 0, 0)
    )


@prop("cloth", side=128)
def chair(m: Prop) -> None:
    _swivel_chair(m)


@prop("cloth", side=128)
def chair_fallen(m: Prop) -> None:
    with m.placed((0.45, 0.27, 0), (0, 15, 91)):
        _swivel_chair(m)


@prop("metal", side=128)
def chair_folding(m: Prop) -> None:
    m.rod(f.STEEL, 0.014, (-0.21, 0, 0.24), (-0.21, 0.84, -0.22), (0.21, 0.84, -0.22), (0.21, 0, 0.24))
    m.rod(f.STEEL, 0.014, (-0.19, 0.5, 0), (-0.19, 0.01, -0.26), (0.19, 0.01, -0.26), (0.19, 0.5, 0))
    m.box(f.cloth("#5c3424"), (0.38, 0.04, 0.37), (0, 0.43, 0.06), 0.015)
    m.box(f.cloth("#5c3424"), (0.4, 0.18, 0.03), (0, 0.66, -0.12), 0.012, (-28, 0, 0))


def _drawers(m: Prop) -> Side:
    face = m.box(f.enamel("#7d8672", 0.45), (0.94, 1.34, 0.6), bevel=0.012).front.keys(
        0, 0.69, 0.9, 1.24, (2, 4), None, 1, 0.92
    )
    face.keys(0, 0.76, 0.9, 1.24, (2, 4), "#d0c8b0", -1, 0.2)
    m.size = (0.94, 1.34, 0.62)
    return face


@prop("metal", "shots")
def filing_cabinet(m: Prop) -> None:
    _drawers(m)
    m.box(f.STEEL, (0.14, 0.02, 0.025), (-0.225, 0.17, 0.31)).again((0, 0.62, 0)).again((0.45, 0.31, 0))
    for index, (x, y, out) in enumerate(
        ((-0.225, 1.01, 0.3), (0.225, 0.7, 0.42), (-0.225, 0.39, 0.2), (0.225, 0.08, 0.46))
    ):
        span = (0.03 + 0.23 * index, 0.18 + 0.23 * index)
        face, top = drawer(m, f.enamel("#7d8672", 0.45), (0.41, 0.29, 0.52), (x, y, 0.3), span, out)
        face.panel(0, 0.21, 0.09, 0.06, "#d0c8b0").panel(0, 0.09, 0.14, 0.025, "#b0b4b0")
        top.plate(0, -0.16, 0.35, 0.12, "#c4b488").slats(0, -0.16, 0.35, 0.12, 3)


@prop("metal", "shots")
def filing_cabinet_open(m: Prop) -> None:
    _drawers(m).blood(0.25, 0.75, 0.08, 0.6)
    m.box(f.STEEL, (0.14, 0.02, 0.025), (-0.225, 0.17, 0.31)).row(4, (0, 0.31, 0)).again((0.45, 0, 0))
    for x, y, out in ((-0.225, 1.02, 0.3), (0.225, 0.4, 0.2)):
        pulled = m.box(f.enamel("#7d8672", 0.45), (0.4, 0.27, out), (x, y, 0.3 + out / 2))
        pulled.top.plate(0, 0, 0.36, out - 0.03, "#c4b488").slats(0, 0, 0.36, out - 0.03, 7)
        pulled.front.panel(0, 0.2, 0.09, 0.06, "#d0c8b0").panel(0, 0.1, 0.14, 0.025, "#b0b4b0")
    files(m, (0.2, 1.34, 0), 5)


@prop("metal", "shots")
def bookcase(m: Prop) -> None:
    m.box(f.CREAM, (1.2, 0.8, 0.42), bevel=0.01).front.keys(0, 0.42, 1.16, 0.7, (2, 1), None, 1, 0.96).label(
        "대외비", (0.3, 0.6), (0.26, 0.1), f.CINNABAR
    )
    m.box(f.CREAM, (0.03, 1.14, 0.42), (-0.585, 0.8, 0)).again((1.17, 0, 0))
    m.box(f.CREAM, (1.14, 0.03, 0.4), (0, 1.15, 0)).row(3, (0, 0.38, 0))
    m.box(f.CREAM, (1.14, 1.14, 0.02), (0, 0.8, -0.2)).detail = 0.5
    for x, y, count in ((-0.1, 0.8, 13), (0.24, 1.18, 9), (-0.17, 1.56, 11)):
        binders(m, (x, y, 0.05), count)
    files(m, (-0.38, 1.18, 0), 3)


@prop("cloth", "shots")
def partition(m: Prop) -> None:
    panel = m.box(f.cloth("#566a72"), (1.4, 1.22, 0.05), (0, 0.06, 0))
    panel.side("front", "back").note(-0.35, 0.98, 0.21, 0.29, 3).note(0.05, 1, 0.15, 0.2, -6).note(
        0.45, 0.95, 0.1, 0.1, 9, "#d8c850"
    )
    m.rod(f.STEEL, 0.035, (-0.7, 0, 0), (-0.7, 1.29, 0), (0.7, 1.29, 0), (0.7, 0, 0))


@prop("metal", "bodies", side=512)
def whiteboard(m: Prop) -> None:
    m.rod(f.STEEL, 0.022, (-0.92, 0.06, 0), (-0.92, 1.95, 0)).again((1.84, 0, 0))
    m.rod(f.STEEL, 0.022, (-0.92, 0, -0.25), (-0.92, 0.08, 0), (-0.92, 0, 0.25)).again((1.84, 0, 0))
    m.box(f.STEEL, (1.6, 0.02, 0.07), (0, 0.78, 0.04))
    board = m.box(f.WHITE, (1.8, 1.15, 0.03), (0, 0.8, 0)).front.panel(0, 0.575, 1.74, 1.09, relief=-1)
    board.text("당산마을 연쇄 실종 사건", (-0.1, 1.01), (1.3, 0.15), "#1c2c6c", PEN)
    spots = [(-0.68, 0.74), (-0.38, 0.36), (-0.15, 0.72), (0.12, 0.3), (-0.7, 0.25)]
    for x, y in spots:
        board.panel(x, y, 0.17, 0.22, "#d8d4c4").plate(x, y + 0.01, 0.14, 0.17, "#6c8090").disc(
            x, y + 0.035, 0.045, f.INK
        )
        board.plate(x, y - 0.05, 0.11, 0.05, "#2c2c34").disc(x, y + 0.02, 0.034, "#b89878").plate(
            x, y + 0.025, 0.08, 0.016, f.INK
        )
    board.line(f.CINNABAR, 0.009, *((x, y + 0.1) for x, y in spots), (0.35, 0.5))
    board.text("실종 13명\n전원 자정 무렵\n무당 진술 확보", (0.48, 0.7), (0.62, 0.36), f.INK, PEN)
    board.text("귀문?", (0.55, 0.33), (0.45, 0.26), f.CINNABAR, PEN, turn=8).hand(0.72, 0.16, -30, 0.1)


@prop("cloth", "bodies")
def sofa(m: Prop) -> None:
    vinyl = f.cloth("#4a3026")._replace(worn="#a88c58")
    m.box(vinyl, (1.6, 0.24, 0.74), (0, 0.04, 0))
    m.box(vinyl, (0.2, 0.58, 0.8), (-0.86, 0.02, 0), 0.06).again((1.72, 0, 0))
    for x in (-0.38, 0.38):
        seat = m.box(vinyl, (0.76, 0.17, 0.62), (x, 0.27, 0.09), 0.05).top
        back = m.box(vinyl, (0.76, 0.52, 0.2), (x, 0.33, -0.24), 0.06, (-9, 0, 0)).front.keys(
            0, 0.32, 0.7, 0.34, (3, 2), f.INK, 1, 0.1
        )
    seat.blood(0, 0, 0.16)
    back.claws(0, 0.3, 0.4)


@prop("wood", "bodies")
def low_table(m: Prop) -> None:
    m.legs(f.WALNUT, 0.05, (1, 0.4, 0.45))
    m.box(f.WALNUT, (1.15, 0.05, 0.6), (0, 0.4, 0), 0.012).top.note(0, 0, 0.5, 0.4, 12, "#b8b4a4")
    for x, z in ((-0.4, 0.1), (-0.2, -0.15)):
        m.lathe(f.WHITE, [(0.05, 0), (0.1, 0.07), (0, 0.05)], (x, 0.45, z)).top.disc(0, 0, 0.075, "#24140a")
    m.rod(f.PINE, 0.005, (-0.5, 0.53, 0.05), (-0.28, 0.53, 0.16), sides=3).again((0, 0, 0.02))
    bottle(m, (0.45, 0.45, -0.18))
    m.size = (1.15, 0.45, 0.6)


def blanket(m: Prop, colour: str, size: tuple[float, float], at: tuple[float, float, float], lump: float = 0) -> Side:
    """Hangs over the front and back of a bed that runs along X. `lump` is the height of whoever is under it."""

    def draped(u: Array, v: Array) -> Array:
        across = 1 - 2 * v
        body = (
            lump
            * ramp(abs(across), 0.6, 0.1)
            * np.interp(u, (0, 0.1, 0.2, 0.3, 0.6, 0.8, 0.9, 1), (0, 1, 0.55, 1, 0.7, 0.4, 0.9, 0))
        )
        rise = 0.012 * (1 + np.sin(u * 23 + v * 9)) + body - 0.22 * ramp(abs(across), 0.76, 1)
        return xyz((u - 0.5) * size[0], rise, (across / 0.75).clip(-1.04, 1.04) * size[1] / 2 + 0.012 * np.sin(u * 31))

    return m.sheet(f.cloth(colour), draped, (10 if lump else 5, 8), at).top


@prop("cloth", "bodies")
def cot(m: Prop) -> None:
    m.legs(f.IRON, 0.035, (1.8, 0.32, 0.7))
    m.box(f.cloth("#8c8670"), (1.95, 0.12, 0.78), (0, 0.3, 0), 0.03)
    m.box(f.cloth("#b8b4a0"), (0.32, 0.1, 0.5), (-0.75, 0.42, 0), 0.04, (0, 8, 0))
    blanket(m, "#4c5838", (1.3, 0.8), (0.28, 0.425, 0))
    m.size = (1.95, 0.45, 0.8)


@prop("metal", "shots", side=512)
def lockers(m: Prop) -> None:
    paint = f.enamel("#6c7c88", 0.5)
    inside = m.box(paint, (1.2, 1.85, 0.48), (0, 0, -0.01), 0.01).front
    for index, name in enumerate(("김 경장", "박 순경", "이 경사")):
        x, span = 0.39 * (index - 1), (0.03 + 0.31 * index, 0.22 + 0.31 * index)
        inside.plate(x, 0.96, 0.35, 1.68, HOLLOW).plate(x, 1.56, 0.35, 0.02, "#4c565c").plate(
            x, 0.4, 0.35, 0.02, "#4c565c"
        )
        inside.line("#70787c", 0.008, (x, 1.54), (x, 1.47), (x - 0.13, 1.4), (x + 0.13, 1.4), (x, 1.47))
        face = door(m, paint, (0.375, 1.72, 0.02), (x, 0.1, 0.23), span, (-105, 62, 112)[index])
        face.slats(0, 1.55, 0.22, 0.14, 4).slats(0, 0.2, 0.22, 0.14, 4).label(name, (0, 1.33), (0.22, 0.07))
        face.panel(-0.12 if index else 0.12, 0.9, 0.035, 0.16, "#b0b4b0")
        if index == 1:
            face.talisman(0.03, 1, 0.3, 8).blood(0, 0.18, 0.07, 0.3)
    inside.plate(0.39, 1.05, 0.24, 0.7, "#1c2640")
    m.size = (1.2, 1.85, 0.5)


@prop("metal", "shots")
def television(m: Prop) -> None:
    m.box(f.WALNUT, (0.8, 0.6, 0.45), bevel=0.012).front.keys(0, 0.3, 0.74, 0.5, (2, 1), None, 1, 0.92)
    face = m.box(f.BLACK, (0.62, 0.48, 0.42), (0, 0.6, 0), 0.03).front.glass(-0.05, 0.25, 0.44, 0.35).sharp(2)
    for index, colour in enumerate(("#c0c0c0", "#c0c030", "#30c0c0", "#30b030", "#b030b0", "#b03030", "#3030b0")):
        face.plate(-0.05 + 0.06 * (index - 3), 0.25, 0.061, 0.33, colour, 0.9)
    face.label("긴급 재난 방송", (-0.05, 0.18), (0.42, 0.08), "#ffffff", "#101018", 1).dial(0.235, 0.37, 0.035).slats(
        0.235, 0.17, 0.07, 0.2, 7
    )
    m.rod(f.STEEL, 0.005, (-0.25, 1.45, -0.1), (0, 1.08, -0.1), (0.18, 1.5, -0.1), sides=3)
    m.size, m.lamp = (0.8, 1.08, 0.45), Lamp((0, 0.95, 0.6), "#9cb8e0", 3.8, flicker=0.45)


@prop("metal", "bodies")
def interrogation_table(m: Prop) -> None:
    m.legs(f.IRON, 0.05, (1.35, 0.72, 0.72))
    top = m.box(f.enamel("#6c706a", 0.6), (1.5, 0.05, 0.86), (0, 0.71, 0), 0.012).top
    top.claws(0.1, -0.2, 0.35, 5).blood(0.25, -0.1, 0.17).note(-0.15, 0.15, 0.21, 0.29, 170).hand(-0.2, -0.25, 5, 0.15)
    typewriter = m.prism(
        f.BLACK, [(-0.18, 0), (0.16, 0), (0.16, 0.14), (0.02, 0.14), (-0.18, 0.04)], 0.36, (-0.5, 0.76, -0.15)
    )
    typewriter.top.keys(0, 0.08, 0.3, 0.15, (9, 4), "#b8b4a0").sharp(2)
    m.card(f.PAPER, (0.21, 0.2), (-0.5, 0.99, -0.02), (15, 0, 0)).note(0, 0, 0.21, 0.2)
    angles = np.linspace(0, 6.28, 8)
    m.rod(f.STEEL, 0.007, *xyz(0.5 + 0.04 * np.cos(angles), 0.77, 0.25 + 0.04 * np.sin(angles)), sides=3).again(
        (0.1, 0, 0.03)
    )
    m.size = (1.5, DESK_TOP, 0.86)


@prop("glass", mount="wall")
def one_way_mirror(m: Prop) -> None:
    face = m.box(f.IRON, (2.2, 1.1, 0.05), (0, 1, 0.025)).front.glass(0, 0.55, 2.08, 0.98, cracked=True)
    for x, y, turn in ((-0.7, 0.6, 10), (-0.45, 0.68, -12), (0.75, 0.45, -5)):
        face.hand(x, y, turn, 0.35)


@prop("wood", mount="wall")
def key_board(m: Prop) -> None:
    face = m.box(f.PINE, (0.6, 0.7, 0.04), (0, 1.2, 0.02), 0.008).front.label("열쇠 보관함", (0, 0.62), (0.44, 0.09))
    for index in range(15):
        x, y = 0.105 * (index % 5 - 2), 0.5 - 0.17 * (index // 5)
        face.disc(x, y, 0.008, f.INK)
        if index % 4 != 1:
            face.line(f.GOLD, 0.014, (x, y - 0.015), (x, y - 0.1)).panel(
                x + 0.015, y - 0.05, 0.03, 0.05, ("#b03028", "#d0c8b0", "#3058a0")[index % 3]
            )
