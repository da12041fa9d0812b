"""The workshop, the evidence room and the armoury."""

import numpy as np

from art.maths import Vec
from art.props.kit import finishes as f
from art.props.kit.marks import PEN
from art.props.kit.openers import HOLLOW, door, opening
from art.props.kit.prop import FORWARD, SIDEWAYS, Prop, prop
from art.props.trinkets import binders, bottle

SHELF = f.enamel("#6a7478", 0.7)


@prop("wood", "shots")
def workbench(m: Prop) -> None:
    m.legs(f.IRON, 0.07, (1.85, 0.84, 0.65))
    m.box(f.PINE, (2, 0.07, 0.8), (0, 0.83, 0), 0.012).top.panel(0, -0.05, 0.7, 0.45, "#2c4c3c").note(
        0.55, -0.15, 0.21, 0.29, 20
    )
    m.box(f.PINE, (1.85, 0.03, 0.65), (0, 0.2, 0))
    m.box(f.RED, (0.6, 0.55, 0.6), (0.55, 0.23, 0)).front.keys(0, 0.275, 0.56, 0.5, (1, 4), None, 1, 0.9)
    m.can(f.STEEL, 0.1, 0.22, (-0.6, 0.23, 0.1)).again((0.26, 0, -0.06))
    m.box(f.NAVY, (0.12, 0.1, 0.24), (-0.78, 0.9, 0.26), 0.02)
    m.box(f.NAVY, (0.17, 0.09, 0.05), (-0.78, 0.98, 0.25)).again((0, 0, 0.09))
    m.rod(f.STEEL, 0.009, (-0.78, 0.95, 0.36), (-0.78, 0.95, 0.46), (-0.74, 0.8, 0.46))
    m.box(f.RED, (0.42, 0.17, 0.2), (0.7, 0.9, -0.25), 0.025).front.plate(0, 0.11, 0.42, 0.008, f.INK).panel(
        0, 0.1, 0.04, 0.05, "#b0b0a8"
    )
    m.size = (2, 0.9, 0.8)


@prop("wood", mount="wall")
def tool_board(m: Prop) -> None:
    face = m.box(f.plastic("#8c7450", 1.2), (1.8, 1, 0.03), (0, 1.15, 0.015)).front
    face.keys(0, 0.42, 1.7, 0.8, (22, 10), "#3c3020", 0, 0.12).label(
        "정리 정돈", (0, 0.91), (0.5, 0.12), f.CHALK, "#2c6a48"
    )
    for index in range(6):
        x, foot = -0.78 + 0.1 * index, 0.55 - 0.04 * index
        face.line(f.INK, 0.036, (x + 0.008, 0.74), (x + 0.008, foot)).line("#b4b8b8", 0.024, (x, 0.75), (x, foot))
        face.disc(x, 0.76, 0.032, "#b4b8b8").plate(x, 0.785, 0.02, 0.04, "#4c4028")
        face.line("#a8acac", 0.01, (x, 0.06), (x, 0.18)).line(
            ("#b03020", "#d0a020")[index % 2], 0.03, (x, 0.18), (x, 0.26)
        )
    m.rod(f.PINE, 0.018, (0, 1.4, 0.05), (0, 1.85, 0.05))
    m.box(f.IRON, (0.16, 0.06, 0.05), (0, 1.83, 0.055))
    m.box(f.STEEL, (0.14, 0.55, 0.01), (0.25, 1.8, 0.04), turn=(0, 0, 180), taper=(0.45, 1))
    m.box(f.WALNUT, (0.13, 0.14, 0.03), (0.25, 1.8, 0.045), 0.01).front.plate(0, 0.07, 0.07, 0.04, f.INK)
    angles = np.linspace(0, 12.6, 17)
    m.rod(
        f.plastic("#c8601c"),
        0.012,
        *np.column_stack(
            [0.62 + 0.14 * np.sin(angles), 1.65 + (0.2 + 0.004 * angles) * np.cos(angles), 0.04 + 0.003 * angles]
        ),
        sides=3,
    )


def _carton(m: Prop, at: Vec, size: Vec, words: str, yaw: float = 0) -> None:
    carton = m.box(f.CARDBOARD, size, at, turn=(0, yaw, 0))
    face = carton.side("front", "back").plate(0, size[1] - 0.03, size[0], 0.008, "#4c3a20")
    face.plate(0, size[1] * 0.45, size[0] * 0.7, size[1] * 0.5, "#d0c8b0").text(
        words, (0, size[1] * 0.45), (size[0] * 0.62, size[1] * 0.42), font=PEN
    )
    carton.top.plate(0, 0, 0.06, size[2], "#b03428")


def _shelving(m: Prop) -> None:
    m.legs(SHELF, 0.045, (1.96, 2.3, 0.56))
    m.box(SHELF, (2, 0.04, 0.6), (0, 0.1, 0)).row(5, (0, 0.53, 0)).detail = 0.5
    m.size = (2, 2.3, 0.6)


@prop("metal", "shots", side=512)
def evidence_rack(m: Prop) -> None:
    _shelving(m)
    for shelf in range(4):
        for x in (-0.72, -0.24, 0.24, 0.72):
            if m.random.random() < 0.85:
                size = (m.random.uniform(0.36, 0.44), m.random.uniform(0.26, 0.42), 0.48)
                case = f"증거물\n9{m.random.integers(1, 8)}-{m.random.integers(100, 999)}"
                _carton(m, (x, 0.14 + 0.53 * shelf, 0), size, case, m.random.uniform(-7, 7))


@prop("metal", "bodies", side=512)
def evidence_rack_relics(m: Prop) -> None:
    """What was seized from the shaman. The middle shelf is left free for loot."""
    _shelving(m)
    for at, words in (
        ((-0.7, 0.14, 0), "압수품"),
        ((0.1, 0.14, 0), "미제"),
        ((0.7, 1.73, 0), "열지 말 것"),
        ((-0.72, 0.67, 0), "당산마을"),
    ):
        _carton(m, at, (0.44, 0.34, 0.46), words, 5)
    binders(m, (-0.5, 1.73, 0.12), 10)
    chest = f.wood("#5c2014")
    m.box(chest, (0.86, 0.45, 0.5), (0, 0.67, 0.02)).front.plate(0, 0.23, 0.78, 0.37, HOLLOW)
    for side, span in ((-1, (0.05, 0.35)), (1, (0.4, 0.75))):
        leaf = door(m, chest, (0.42, 0.43, 0.02), (side * 0.212, 0.68, 0.27), span, side * 112).sharp(1.6)
        leaf.panel(0, 0.215, 0.34, 0.35).disc(-side * 0.21, 0.215, 0.09, f.GOLD).talisman(
            0.02 * side, 0.22, 0.3, 9 * side
        )
    jar = [(0.09, 0), (0.17, 0.14), (0.16, 0.26), (0.1, 0.33), (0.12, 0.36), (0, 0.38)]
    m.lathe(f.plastic("#4c2c1c"), jar, (0.7, 0.14, 0)).again((0, 0.53, 0), (-0.55, 1.59, 0)).side(
        "front", "back"
    ).talisman(0, 0.2)
    drum = m.lathe(
        f.wood("#7c2418"), [(0, 0), (0.19, 0), (0.22, 0.1), (0.19, 0.2), (0, 0.2)], (-0.7, 1.42, -0.1), 10, FORWARD
    )
    drum.top.disc(0, 0, 0.18, "#c4b084").taegeuk(0, 0, 0.11)
    mask = m.ball(f.wood("#b08c54"), (0.13, 0.18, 0.07), (0.72, 1.38, 0.1), 8, (-15, 0, 8)).front.sharp(2)
    for side in (-1, 1):
        mask.line(f.INK, 0.02, (side * 0.025, 0.04), (side * 0.06, 0.06), (side * 0.1, 0.02)).disc(
            side * 0.075, -0.03, 0.024, f.CINNABAR
        )
    mask.line(f.INK, 0.028, (-0.06, -0.08), (0, -0.115), (0.06, -0.08))


@prop("cloth", "shots")
def cartons(m: Prop) -> None:
    _carton(m, (-0.28, 0, 0), (0.54, 0.42, 0.6), "수사 기록", 4)
    _carton(m, (0.3, 0, 0.02), (0.52, 0.42, 0.56), "1994", -6)
    _carton(m, (-0.14, 0.42, 0), (0.5, 0.38, 0.48), "폐기", 17)
    m.size = (1.1, 0.8, 0.62)


@prop("wood", "shots")
def crate(m: Prop) -> None:
    body = m.box(f.PINE, (0.94, 0.86, 0.94), (0, 0.02, 0))
    body.side("front", "back", "left", "right").keys(0, 0.43, 1, 0.86, (1, 5), None, 0.6, 0.95).text(
        "취급 주의", (0, 0.45), (0.6, 0.16), "#2c2018"
    ).sharp(1.1)
    body.top.keys(0, 0, 0.94, 1, (5, 1), None, 0.6, 0.95)
    batten = f.wood("#a08050", upright=True)
    m.box(batten, (0.1, 0.89, 0.1), (-0.45, 0, -0.45)).again((0.9, 0, 0)).again((0, 0, 0.9))
    m.box(f.PINE, (0.8, 0.1, 0.03), (0, 0, -0.48)).again((0, 0.79, 0)).again((0, 0, 0.96))
    m.size = (1, 0.89, 1)


@prop("metal", "shots")
def safe(m: Prop) -> None:
    paint = f.enamel("#2c4038", 0.5)
    inside = m.box(paint, (0.8, 1.15, 0.7), bevel=0.035).front.plate(0, 0.58, 0.6, 0.92, HOLLOW)
    inside.plate(0, 0.45, 0.6, 0.02, "#585c58").plate(0, 0.76, 0.6, 0.02, "#585c58")
    with opening(m, (0.32, 0, 0.37), (0.7, 0.97), "", (0, 104, 0)):
        face = m.box(paint, (0.64, 0.96, 0.05), (0, 0.1, 0.355), 0.01).front
        face.text("압수 금고", (0, 0.82), (0.4, 0.1), f.GOLD).talisman(0.14, 0.25, 0.32, 75)
        m.can(f.STEEL, 0.07, 0.04, (0, 0.66, 0.38), 10, FORWARD).top.dial(0, 0, 0.06)
        m.rod(f.STEEL, 0.014, (-0.2, 0.55, 0.37), (-0.2, 0.55, 0.41), (-0.2, 0.38, 0.41))
    m.size = (0.8, 1.15, 0.84)


@prop("metal", "shots")
def rifle_rack(m: Prop) -> None:
    m.box(f.OLIVE, (1.8, 0.5, 0.45), bevel=0.012).front.keys(0, 0.26, 1.74, 0.4, (3, 1), None, 1, 0.94)
    back = m.box(f.wood("#8c7850", upright=True), (1.8, 1.45, 0.04), (0, 0.5, -0.2)).front
    back.label("예비군 총기 · 반출 금지", (0, 1.33), (1.3, 0.16), f.CHALK, "#7c1e18")
    m.box(f.OLIVE, (0.04, 1.45, 0.4), (-0.88, 0.5, 0)).again((1.76, 0, 0))
    m.rod(f.RED, 0.014, (-0.88, 1.1, 0.12), (0.88, 1.1, 0.12))
    with m.placed((-0.7, 0.5, 0.06), (-9, 0, 0)):
        slots = [(0.2 * index, 0, 0) for index in (1, 2, 4, 5, 7)]
        m.box(f.wood("#6c3c1c", upright=True), (0.13, 0.34, 0.045), taper=(0.4, 1)).again(*slots)
        m.box(f.wood("#6c3c1c", upright=True), (0.065, 0.48, 0.045), (0, 0.33, 0), taper=(0.65, 1)).again(*slots)
        m.box(f.BLACK, (0.12, 0.06, 0.03), (0.05, 0.45, 0)).again(*slots)
        m.rod(f.BLACK, 0.013, (-0.015, 0.4, 0.015), (-0.01, 1.08, 0), sides=3).again(*slots)


def _ammunition_crate(m: Prop, at: Vec, yaw: float) -> None:
    with m.placed(at, (0, yaw, 0)):
        case = m.box(f.wood("#56603a"), (0.9, 0.3, 0.48), bevel=0.008)
        case.side("front", "back").plate(0, 0.24, 0.9, 0.01, f.INK).text(
            "보통탄 5.56mm\n1,680발", (0, 0.12), (0.56, 0.18), "#d8c050"
        )
        m.box(f.OLIVE, (0.05, 0.305, 0.5), (-0.36, 0, 0)).again((0.72, 0, 0))


@prop("wood", "shots")
def ammunition_crates(m: Prop) -> None:
    for at, yaw in (
        ((-0.47, 0, 0), 0),
        ((0.47, 0, 0.02), -3),
        ((-0.42, 0.3, 0), 4),
        ((0.5, 0.3, 0), 0),
    ):
        _ammunition_crate(m, at, yaw)
    olive = f.wood("#56603a")
    case = m.box(olive, (0.9, 0.25, 0.48), (-0.42, 0.6, 0), 0.008)
    case.front.text("보통탄 5.56mm\n1,680발", (0, 0.12), (0.56, 0.18), "#d8c050")
    case.top.plate(0, 0, 0.84, 0.42, HOLLOW).keys(0, 0, 0.84, 0.42, (4, 2), "#30281a", 0, 0.85)
    with opening(m, (-0.42, 0.85, -0.22), (0.3, 0.7), "", (-88, 0, 0), (0, 0.5, 0)):
        m.box(olive, (0.92, 0.05, 0.5), (-0.42, 0.85, 0), 0.008).top.plate(0, 0, 0.1, 0.5, "#d8c050")
    m.size = (1.9, 0.61, 0.55)


def _shield(m: Prop, at: Vec, turn: Vec) -> None:
    with m.placed(at, turn):
        face = m.sheet(
            f.enamel("#4a545c", 0.15),
            lambda u, v: np.column_stack([0.56 * u - 0.28, 1.1 * v, 0.07 * np.sin(u * np.pi)]),
            (4, 1),
        ).front
    face.glass(0, 0.93, 0.34, 0.1).plate(0, 0.6, 0.6, 0.26, f.CHALK).text("경 찰", (0, 0.6), (0.42, 0.2)).text(
        "POLICE", (0, 0.38), (0.4, 0.1), f.CHALK
    )


@prop("metal")
def riot_shields(m: Prop) -> None:
    for x, yaw in ((-0.58, 4), (0, -3), (0.6, 8)):
        _shield(m, (x, 0, 0.12), (-15, yaw, 0))
    helmet = m.lathe(f.plastic("#22262c"), [(0.15, 0), (0.14, 0.11), (0.09, 0.19), (0, 0.21)], (0.3, 0, 0.38))
    helmet.front.wire(0, 0.06, 0.2, 0.09, 0.03, 0.012, turn=False).badge(0, 0.14, 0.03)


@prop("metal", side=128)
def riot_shield_dropped(m: Prop) -> None:
    _shield(m, (0, 0.01, 0.55), (-90, 0, 0))
    m.parts[-1].front.claws(0, 0.55, 0.7).blood(0.1, 0.25, 0.12)


@prop("cloth", "bodies")
def tyres(m: Prop) -> None:
    profile = [(0.2, 0.02), (0.3, 0), (0.33, 0.05), (0.33, 0.15), (0.3, 0.2), (0.2, 0.18), (0.19, 0.04)]
    tyre = m.lathe(f.plastic("#3c3c3c"), profile, sides=9).again((0.03, 0.2, 0.02), (-0.02, 0.4, 0.03))
    tyre.side("front", "back", "left", "right").keys(0, 0.1, 0.66, 0.12, (14, 2), None)


@prop("metal", "bodies")
def supply_shelf(m: Prop) -> None:
    _shelving(m)
    for shelf, x, colour in ((0, -0.7, "#8c9090"), (3, 0.1, "#a8842c"), (2, -0.78, "#38608c")):
        m.can(f.enamel(colour, 0.6), 0.11, 0.26, (x, 0.14 + 0.53 * shelf, 0.1), 7).row(
            3 - shelf // 2, (0.27, 0, -0.03)
        ).front.plate(0, 0.13, 0.14, 0.12, f.CHALK)
    _carton(m, (0.6, 0.14, 0), (0.5, 0.36, 0.46), "부품")
    _carton(m, (-0.6, 1.73, 0), (0.5, 0.3, 0.46), "형광등", -6)
    m.can(f.plastic("#2c5c94"), 0.12, 0.7, (0.15, 0.79, 0), 7, SIDEWAYS)
    bottle(m, (0.8, 1.2, 0.1))
