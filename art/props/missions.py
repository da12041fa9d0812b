"""The large things that the missions send the player to."""

import numpy as np

from art.colours import Colour, mix
from art.maths import TAU, Array, ramp, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH, Side, Spot
from art.props.kit.prop import SIDEWAYS, Lamp, Prop, prop
from art.props.trinkets import candle, keyboard, telephone
from art.sculpt import Pose, keyed


@prop("metal", "bodies", side=512)
def weapon_locker(m: Prop) -> None:
    paint = f.enamel("#4c5e52", 0.45)
    back = m.box(f.enamel("#c4c4ac", 0), (1.22, 1.03, 0.03), (0, 0.72, -0.235)).front
    back.keys(0, 0.5, 1.2, 1, (8, 7), "#77786a", 0, 0.06)
    m.box(paint, (0.04, 1.03, 0.5), (-0.63, 0.71, 0)).again((1.26, 0, 0))
    base = m.box(paint, (1.3, 0.72, 0.5), bevel=0.012).front.keys(0, 0.39, 1.24, 0.6, (2, 1), None, 1, 0.95)
    base.slats(-0.31, 0.25, 0.3, 0.12, 4).slats(0.31, 0.25, 0.3, 0.12, 4).label(
        "정 당직관\n부 상황실장", (0.3, 0.55), (0.3, 0.15)
    )
    m.box(paint, (1.3, 0.17, 0.5), (0, 1.73, 0), 0.012).front.label(
        "총기 보관함", (0, 0.085), (0.7, 0.125), f.CHALK, "#8c1e18"
    )
    m.rod(f.STEEL, 0.012, (-0.25, 1.17, -0.22), (-0.25, 1.17, 0.06), (-0.25, 1.22, 0.09)).again((0.5, 0, 0))
    m.box(f.lit("#ffe2a8"), (0.7, 0.025, 0.04), (0, 1.705, 0.12))
    for side, bone in ((-1, "left"), (1, "right")):
        with m.moving(bone, (side * 0.62, 1, 0.25)):
            door = m.card(paint, (0.61, 1.01), (side * 0.31, 1.225, 0.25)).panel(0, 0, 0.52, 0.89, relief=-1)
            door.wire(0, 0, 0.52, 0.89, 0.2, 0.018).sharp(1.5)
            m.box(f.STEEL, (0.03, 0.14, 0.03), (side * 0.03, 1.1, 0.265))
    m.clips["use"] = keyed(
        (0, {}), (0.8, {"left": (0, -118, 0), "right": (0, 112, 0)}), (1, {"left": (0, -110, 0), "right": (0, 106, 0)})
    )
    m.shadow = 0.45
    m.size, m.lamp = (1.3, 1.9, 0.5), Lamp((0, 1.55, 0.4), "#ffd8a0", 2.6)


@prop("metal", "shots", side=512)
def generator(m: Prop) -> None:
    paint = f.enamel("#b08a24", 0.62)
    m.box(f.IRON, (2.4, 0.16, 1.2)).side("front", "left", "right").hazard(0, 0.08, 2.4, 0.13)
    radiator = m.box(paint, (0.26, 1.34, 1.08), (-1.05, 0.16, 0), 0.04)
    radiator.side("left", "right").panel(0, 0.67, 0.9, 1.1, "#55554c").slats(0, 0.67, 0.86, 1.06, 18)
    engine = m.box(f.enamel("#3f5548", 0.8), (1.15, 0.8, 0.66), (-0.33, 0.16, 0), 0.06).front
    engine.keys(0, 0.3, 1, 0.3, (4, 1), None).label("비상 발전기", (0, 0.61), (0.6, 0.13), f.INK, "#c8c0a0")
    m.box(paint, (0.22, 0.2, 0.46), (-0.72, 0.96, 0), 0.04).row(4, (0.26, 0, 0))
    m.rod(f.IRON, 0.035, (-0.72, 1.05, 0.2), (-0.72, 1.05, 0.36), (-0.72, 1.24, 0.36), sides=5).row(4, (0.26, 0, 0))
    m.rod(
        f.enamel("#5a4030", 1),
        0.07,
        (-0.9, 1.27, 0.36),
        (0.14, 1.27, 0.36),
        (0.2, 1.4, -0.3),
        (0.2, 3.2, -0.3),
        sides=7,
    )
    m.lathe(paint, [(0.46, 0), (0.46, 0.8), (0.36, 0.9), (0, 0.9)], (0.26, 0.62, -0.08), 12, SIDEWAYS)
    m.can(f.RED, 0.08, 0.3, (-0.62, 0.2, 0.43)).again((0.2, 0, 0))
    panel = m.box(f.GREY, (0.84, 1.2, 0.24), (0.72, 0.4, 0.48), 0.015).front.panel(0, 0.6, 0.77, 1.13)
    for x, reading in ((-0.24, -60), (0, -50), (0.24, -65)):
        panel.dial(x, 1.02, 0.085, reading)
    panel.label("퓨즈 2개", (0, 0.85), (0.4, 0.1), f.CHALK, "#8c1e18").keys(0, 0.6, 0.5, 0.42, (2, 1), "#151412", -1)
    panel.keys(0, 0.6, 0.5, 0.5, (2, 2), f.GOLD, 1, 0.22).label(
        "고압 위험", (-0.1, 0.2), (0.44, 0.13), f.INK, f.WARNING
    )
    panel.disc(0.26, 0.2, 0.045, "#ff3820", 1).sharp(2.2)
    m.size, m.lamp = (2.4, 1.6, 1.2), Lamp((0.9, 0.9, 0.95), "#ff5030", 2.6, flicker=0.2)


def _camera_view(side: Side, x: float, y: float, seed: int) -> None:
    """A corridor in perspective, or snow; somebody stands in one of them."""

    def shader(s: Spot) -> tuple[Colour, Array]:
        a, b = s.x / 0.19 + 0.3 * np.sin(seed * 2), s.y / 0.14 - 0.2
        deep = np.maximum(abs(a), abs(b)).clip(0.22)
        walls = 0.42 + 0.25 * (np.sin(2.4 / deep + seed) > 0.3) - 0.2 * (b < -0.3 * deep)
        value = np.where(abs(a) > abs(b), walls, 0.5 - 0.25 * np.sign(b)) * (0.15 + deep).clip(0, 1)
        figure = (abs(a) < 0.1 - 0.08 * b) & (abs(b + 0.15) < 0.45) & (seed == 5)
        value = np.where(figure, np.where(b > 0.02, 0, 1), value)
        value = s.noise(150, seed) ** 2 * 1.5 if seed % 4 == 2 else value + 0.2 * (s.noise((20, 170, 1)) - 0.5)
        return mix("#04100e", "#a8e4d0", value), s.within(s.rect(0.38, 0.28))

    side.panel(x, y, 0.4, 0.3, f.INK, -1).draw((x, y), (0.38, 0.28), shader, glow=1)
    side.text(f"CAM {seed + 1}", (x - 0.11, y + 0.11), (0.12, 0.035), "#e0fff0", glow=1)


@prop("metal", "shots", side=512)
def cctv_desk(m: Prop) -> None:
    m.box(f.GREY, (0.6, 0.72, 0.85), (-0.85, 0, 0)).again((1.7, 0, 0)).front.keys(
        0, 0.38, 0.56, 0.62, (1, 3), None, 1, 0.92
    )
    m.box(f.GREY, (1.1, 0.72, 0.04), (0, 0, -0.3))
    m.box(f.enamel("#5d655f"), (2.4, 0.05, 1), (0, 0.72, 0), 0.015).top.note(0.55, -0.3, 0.21, 0.28, 14).blood(
        -0.4, -0.35, 0.13
    )
    console = m.prism(f.BLACK, [(-0.48, 0), (0.16, 0), (0.16, 0.04), (-0.05, 0.2), (-0.48, 0.2)], 2.1, (0, 0.77, 0))
    console.top.keys(-0.5, -0.06, 0.8, 0.14, (10, 2), "#a8a490").keys(0.5, -0.06, 0.5, 0.14, (6, 2), "#a04830")
    for index in range(10):
        x, y = (index % 4 - 1.5, index // 4) if index < 8 else (index - 8.5, 2)
        monitor = m.box(
            f.enamel("#55574f", 0), (0.49, 0.4, 0.42), (x * 0.505, 0.97 + y * 0.405, -0.27), 0, (0, -x * 5, 0)
        )
        _camera_view(monitor.front, 0, 0.22, index)
        monitor.front.keys(0.12, 0.035, 0.16, 0.035, (4, 1), "#99988c")
        monitor.detail = 0.6
        monitor.front.sharp(3)
    keyboard(m, (0, 0.77, 0.32))
    telephone(m, (-0.95, 0.77, 0.32), 15)
    m.size, m.lamp = (2.4, 2.2, 1), Lamp((0, 1.5, 0.7), "#78d8c0", 5, "mains", 0.25)


def _burning(t: float) -> Pose:
    def fall(start: float, end: float) -> float:
        return float(ramp(np.array(t), start, end))

    left = max(1 - fall(0.15, 0.55), 0.001)
    return {
        "charms.scale": (left,) * 3,
        "post.scale": (1, 1 - 0.88 * fall(0.4, 0.95), 1),
    }


@prop("wood", "bodies", side=512)
def seal(m: Prop) -> None:
    for index in range(7):
        angle = index * TAU / 7
        m.ball(
            f.stone("#66645c"),
            (0.19, 0.13, 0.15),
            (0.24 * np.cos(angle), 0.08, 0.24 * np.sin(angle)),
            5,
            (10, index * 70, 8),
        )
    with m.moving("post", (0, 0.15, 0)):
        timber = f.wood("#4a3226", upright=True)
        post = m.box(timber, (0.27, 1.15, 0.24), (0, 0.1, 0), 0.04).front
        post.text("귀\n문\n봉\n인", (0, 0.5), (0.19, 0.66), "#ff4a24", BRUSH, 1).sharp(2)
        face = m.box(f.wood("#7a2a1c", upright=True), (0.33, 0.46, 0.3), (0, 1.24, 0), 0.05, taper=(1.12, 1)).front
        for side in (-1, 1):
            face.plate(side * 0.085, 0.3, 0.12, 0.06, f.INK, turn=side * 20).disc(
                side * 0.08, 0.297, 0.021, "#ffd040", 1
            )
            face.line(f.INK, 0.025, (side * 0.02, 0.345), (side * 0.15, 0.41)).blood(side * 0.085, 0.255, 0.016, 0.12)
        face.plate(0, 0.1, 0.25, 0.1, "#120606").keys(0, 0.1, 0.24, 0.1, (6, 2), "#cfc4a0", 1, 0.72).sharp(2.2)
        m.prism(timber, [(0, 0), (0.07, 0.01), (0, 0.14)], 0.07, (0, 1.41, 0.15))
    with m.moving("charms", (0, 1.1, 0)):
        angles = np.linspace(0, 2 * TAU, 15)
        m.rod(f.STRAW, 0.032, *xyz(0.19 * np.sin(angles), 1.12 + angles * 0.01, 0.18 * np.cos(angles)), sides=5)
        for side in (-1, 1):
            m.rod(f.STRAW, 0.018, (side * 0.17, 1.2, 0), (side * 0.36, 0.98, 0.05), (side * 0.56, 1, 0.1))
            m.rod(timber, 0.018, (side * 0.5, 0, 0.1), (side * 0.58, 1.45, 0.1))
            for x, y in ((0.23, 0.97), (0.35, 0.83), (0.48, 0.84)):
                m.card(f.PAPER, (0.1, 0.28), (side * x, y, 0.1), (-8, side * 15, side * 4)).talisman(0, 0, 0.28).sharp(
                    2
                )
            for colour, swing in (("#b3261c", 0.1), ("#2f4f98", -0.04), ("#d8d0bc", 0.2)):
                m.rod(
                    f.cloth(colour),
                    0.022,
                    (side * 0.58, 1.42, 0.1),
                    (side * (0.6 + swing / 2), 1.2, 0.14),
                    (side * (0.6 + swing / 2), 0.8 + swing, 0.1),
                    sides=3,
                )
        for x, z, height in ((-0.36, 0.36, 0.2), (-0.18, 0.46, 0.11), (0.2, 0.45, 0.16), (0.38, 0.33, 0.24)):
            candle(m, (x, 0, z), height)
    m.clips["use"] = _burning
    m.size, m.lamp = (0.7, 1.7, 0.7), Lamp((0, 0.8, 0.7), "#ff6230", 4.5, flicker=0.4)
