"""Everything whose job is to give light."""

import numpy as np

from art.props.kit import finishes as f
from art.props.kit.prop import FORWARD, SIDEWAYS, Lamp, Prop, prop

COLD = "#d5ecd8"


def _tubes(m: Prop) -> None:
    m.box(f.enamel("#b4b4a6"), (1.3, 0.06, 0.28), (0, -0.06, 0), taper=(1, 0.8))
    m.rod(f.lit("#e6f6e4"), 0.024, (-0.6, -0.09, -0.07), (0.6, -0.09, -0.07), sides=5).again((0, 0, 0.14))
    m.box(f.BEIGE, (0.03, 0.065, 0.22), (-0.61, -0.125, 0)).again((1.22, 0, 0))


@prop("glass", mount="ceiling", side=128)
def lamp_tube(m: Prop) -> None:
    _tubes(m)
    m.lamp = Lamp((0, -0.4, 0), COLD, 7, "mains", 0.05)


@prop("glass", mount="ceiling", side=128)
def lamp_tube_hanging(m: Prop) -> None:
    m.rod(f.BLACK, 0.008, (0.55, 0, 0), (0.57, -0.3, 0.02), (0.53, -0.6, 0), sides=3)
    with m.placed((0, -0.32, 0), (10, 0, -28)):
        _tubes(m)
    m.lamp = Lamp((0, -0.75, 0), COLD, 6, "mains", 0.85)


@prop("glass", mount="ceiling", side=128)
def lamp_bay(m: Prop) -> None:
    m.rod(f.IRON, 0.008, (-0.45, 0, 0), (-0.45, -0.25, 0), sides=3).again((0.9, 0, 0))
    with m.placed((0, -0.25, 0)):
        _tubes(m)
    m.lamp = Lamp((0, -1, 0), "#b8e0c8", 7, "mains", 0.2)


def _caged_bulb(m: Prop, colour: str) -> None:
    """Points up from its base."""
    m.lathe(f.IRON, [(0.1, 0), (0.1, 0.05), (0, 0.06)])
    m.lathe(f.lit(colour), [(0.06, 0.05), (0.07, 0.15), (0.045, 0.2), (0, 0.215)], sides=7)
    for yaw in (45, 135):
        with m.placed(turn=(0, yaw, 0)):
            m.rod(
                f.IRON,
                0.007,
                (-0.09, 0.05, 0),
                (-0.085, 0.19, 0),
                (0, 0.245, 0),
                (0.085, 0.19, 0),
                (0.09, 0.05, 0),
                sides=3,
            )


@prop("glass", mount="ceiling", side=128)
def lamp_cage(m: Prop) -> None:
    with m.placed(turn=(180, 0, 0)):
        _caged_bulb(m, "#ffdf9c")
    m.lamp = Lamp((0, -0.45, 0), "#ffc884", 7, "mains", 0.1)


@prop("glass", mount="wall", side=128)
def lamp_red(m: Prop) -> None:
    with m.placed((0, 2.55, 0), FORWARD):
        _caged_bulb(m, "#ff3a24")
    m.lamp = Lamp((0, 2.5, 0.45), "#ff2c1c", 6.5, flicker=0.08)


@prop("glass", mount="wall", side=128)
def lamp_emergency(m: Prop) -> None:
    case = m.box(f.BEIGE, (0.36, 0.17, 0.11), (0, 2.42, 0.055), 0.012).front
    case.text("비상조명등", (-0.02, 0.085), (0.24, 0.06), f.CINNABAR).disc(0.14, 0.085, 0.012, "#50ff70", 1)
    for side in (-1, 1):
        head = m.lathe(
            f.BEIGE, [(0, 0), (0.04, 0.01), (0.07, 0.09), (0, 0.1)], (side * 0.11, 2.67, 0.04), 8, (112, side * 20, 0)
        )
        head.top.disc(0, 0, 0.056, "#ffe8b0", 1)
    m.lamp = Lamp((0, 2.45, 0.55), "#f4cf90", 5.5, flicker=0.2)


@prop("glass", mount="wall", side=128)
def exit_sign(m: Prop) -> None:
    white = "#e2ffe8"
    face = m.box(f.BEIGE, (0.56, 0.24, 0.08), (0, 2.5, 0.04), 0.008).front.plate(0, 0.12, 0.52, 0.2, "#18b058", 1)
    face.text("비상구", (0.085, 0.14), (0.3, 0.11), white, glow=1).text(
        "EXIT", (0.085, 0.052), (0.2, 0.04), white, glow=1
    )
    face.plate(-0.165, 0.12, 0.14, 0.17, white, 1).disc(-0.18, 0.18, 0.016, "#0a5a2c")
    runner = np.array([(-0.215, 0.14), (-0.19, 0.135), (-0.17, 0.155), (-0.14, 0.155), (-0.125, 0.13)])
    face.line("#0a5a2c", 0.015, *runner).line(
        "#0a5a2c", 0.02, (-0.17, 0.15), (-0.158, 0.105), (-0.185, 0.08), (-0.19, 0.045)
    )
    face.line("#0a5a2c", 0.018, (-0.158, 0.105), (-0.14, 0.07), (-0.11, 0.07)).sharp(2.4)
    m.lamp = Lamp((0, 2.55, 0.4), "#2cc070", 3.4)


@prop("metal", mount="ceiling", side=128)
def lamp_pendant(m: Prop) -> None:
    m.rod(f.BLACK, 0.008, (0, 0, 0), (0, -0.95, 0), sides=3)
    m.lathe(f.enamel("#35553f"), [(0.26, -1.17), (0.2, -1.07), (0.05, -1), (0.04, -0.93), (0, -0.92)], sides=12)
    m.ball(f.lit("#ffeab8"), (0.055, 0.07, 0.055), (0, -1.16, 0))
    m.lamp = Lamp((0, -1.35, 0), "#ffd694", 4.2, flicker=0.35)


@prop("metal", "bodies", side=128)
def lamp_work(m: Prop) -> None:
    for yaw in (60, 180, 300):
        with m.placed(turn=(0, yaw, 0)):
            m.rod(f.enamel(f.WARNING), 0.016, (0, 0, 0.34), (0, 0.6, 0))
    m.rod(f.STEEL, 0.018, (0, 0.5, 0), (0, 1.5, 0))
    head = m.box(f.enamel(f.WARNING), (0.32, 0.24, 0.13), (0, 1.48, 0), 0.02, (12, 0, 0))
    head.front.plate(0, 0.12, 0.26, 0.18, "#fff0c8", 1)
    m.can(f.BLACK, 0.06, 0.2, (-0.1, 0.7, -0.06), 6, SIDEWAYS)
    m.size, m.lamp = (0.4, 1.7, 0.4), Lamp((0, 1.6, 0.6), "#ffdca0", 6.5, flicker=0.12)


@prop("metal", mount="wall", side=128)
def lamp_flood(m: Prop) -> None:
    m.rod(f.IRON, 0.025, (0, 2.7, 0), (0, 2.95, 0.1), (0, 3, 0.35))
    head = m.box(f.GREY, (0.42, 0.3, 0.16), (0, 2.8, 0.25), 0.025, (40, 0, 0))
    head.front.plate(0, 0.15, 0.34, 0.22, "#d8e8ff", 1)
    m.lamp = Lamp((0, 2.6, 1.8), "#c0d4ff", 13, flicker=0.04)


@prop("glass", mount="ceiling", side=128)
def lamp_chandelier(m: Prop) -> None:
    m.rod(f.BRASS, 0.018, (0, 0, 0), (0, -1.75, 0))
    m.lathe(f.BRASS, [(0, -1.95), (0.12, -1.8), (0.03, -1.65)], sides=6)
    for yaw in range(0, 360, 72):
        with m.placed(turn=(0, yaw, 0)):
            m.rod(f.BRASS, 0.015, (0, -1.8, 0), (0.35, -1.62, 0), (0.62, -1.75, 0), sides=3)
            m.lathe(f.lit("#f0e0b4"), [(0, -0.13), (0.13, -0.07), (0.13, 0.05), (0, 0.12)], (0.62, -1.86, 0), 6)
    m.lamp = Lamp((0, -3, 0), "#fff0cc", 9, "mains", 0.04)


@prop("metal", side=128)
def lamp_uplight(m: Prop) -> None:
    m.box(f.IRON, (0.24, 0.05, 0.24))
    m.can(f.IRON, 0.1, 0.2, (0, 0.05, -0.03), 8, (25, 0, 0)).top.disc(0, 0, 0.08, "#cfe0f0", 1)
    m.lamp = Lamp((0, 2.6, 0), "#b4c8dc", 4.2)
