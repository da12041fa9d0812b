"""What the player can take, lying at rest."""

import numpy as np

from art.maths import TAU, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import SIDEWAYS, Prop, prop


@prop("metal", side=128)
def flashlight(m: Prop) -> None:
    with m.placed((-0.15, 0.03, 0), (0, 0, -86)):
        body = m.lathe(f.plastic("#c23a20"), [(0, 0), (0.026, 0), (0.026, 0.21), (0.046, 0.25)], sides=10)
        body.side("front", "back", "left").slats(0, 0.08, 0.06, 0.11, 8)
        m.lathe(f.STEEL, [(0.049, 0.25), (0.049, 0.3), (0, 0.295)], sides=10).top.disc(0, 0, 0.04, "#fff0c0", 0.8)
        m.box(f.BLACK, (0.016, 0.04, 0.02), (-0.028, 0.15, 0))


@prop("metal", side=128)
def duty_key(m: Prop) -> None:
    angles = np.linspace(0, TAU, 10)
    m.rod(f.STEEL, 0.004, *xyz(0.032 * np.cos(angles), 0.008, 0.032 * np.sin(angles)), sides=3)
    for yaw in (15, -35):
        with m.placed(turn=(0, yaw, 0)):
            m.can(f.BRASS, 0.024, 0.007, (0.045, 0, 0)).top.disc(-0.01, 0, 0.006, f.INK)
            m.box(f.BRASS, (0.09, 0.006, 0.014), (0.11, 0, 0)).top.plate(0, 0, 0.09, 0.003, "#5c4418")
            m.box(f.BRASS, (0.009, 0.006, 0.012), (0.115, 0, 0.012)).row(3, (0.015, 0, 0))
    m.box(f.plastic("#c42c20"), (0.13, 0.012, 0.06), (-0.09, 0, 0), 0.004).top.label("당직", (-0.008, 0), (0.09, 0.044))


@prop("glass", side=128)
def fuse(m: Prop) -> None:
    with m.placed((-0.1, 0.042, 0), SIDEWAYS):
        body = m.lathe(f.WHITE, [(0.038, 0.03), (0.038, 0.17)], sides=10)
        body.side("left", "front").plate(0, 0.1, 0.1, 0.09, f.CINNABAR).text(
            "60A", (0, 0.1), (0.075, 0.04), f.CHALK, turn=90
        )
        m.lathe(f.BRASS, [(0, 0), (0.042, 0), (0.042, 0.04), (0, 0.04)], sides=10).again((0, 0.16, 0))
        m.box(f.metal("#b8703c", 0), (0.008, 0.3, 0.04), (0, -0.05, 0))


@prop("metal", side=128)
def bell(m: Prop) -> None:
    m.rod(f.wood("#7a2418"), 0.014, (-0.12, 0.016, 0), (0.06, 0.03, 0), sides=6)
    for index in range(7):
        angle = index * TAU / 6
        at = (0.15, 0.055, 0) if index == 6 else (0.115, 0.06 + 0.038 * np.sin(angle), 0.046 * np.cos(angle))
        m.ball(f.metal("#d4a840", 0), (0.024,) * 3, at, 6).side("right").plate(0, 0, 0.04, 0.005, f.INK)
        m.rod(f.BRASS, 0.004, (0.05, 0.03, 0), at, sides=3)
    for index, colour in enumerate(("#2f5fb8", "#d2342a", "#ecc040", "#ece6d6", "#2f8f58")):
        streamer = f.cloth(colour, 0.4)
        at, turn = (-0.11, 0.004 + 0.002 * index, 0), (0, 18 * index - 20, 0)
        m.sheet(
            streamer,
            lambda u, v: xyz(-0.2 * u, 0.008 * np.sin(u * 8) ** 2, 0.024 * v + 0.02 * np.sin(u * 6)),
            (5, 1),
            at,
            turn,
        )


@prop("metal", side=128)
def first_aid(m: Prop) -> None:
    case = m.box(f.plastic("#dcdcd0"), (0.34, 0.14, 0.24), bevel=0.016)
    case.top.cross(0, 0.03, 0.12, "#1f9850").text("구급함", (0, -0.07), (0.18, 0.055), "#1f7a44")
    case.side("front", "left", "right", "back").plate(0, 0.095, 0.4, 0.008, f.INK).cross(0, 0.048, 0.06, "#1f9850")
    m.rod(f.BLACK, 0.008, (-0.07, 0.1, 0.12), (-0.06, 0.08, 0.15), (0.06, 0.08, 0.15), (0.07, 0.1, 0.12))


def _carton(m: Prop, colour: str, size: tuple[float, float, float], calibre: str) -> Side:
    carton = m.box(f.plastic(colour), size, bevel=0.004)
    carton.side("front", "back").label(calibre, (0, size[1] / 2), (size[0] * 0.8, size[1] * 0.6))
    return carton.top


def _rounds(m: Prop, radius: float, height: float, at: tuple[float, float, float], count: int) -> None:
    profile = [(radius, 0), (radius, height * 0.65), (radius * 0.6, height * 0.85), (0, height)]
    m.lathe(f.metal("#d4a840", 0), profile, at, 5).row(count, (radius * 2.5, 0, 0))


@prop("cloth", side=128)
def ammo_pistol(m: Prop) -> None:
    _carton(m, "#2f62b0", (0.19, 0.07, 0.12), "9mm").text("권총탄", (0, 0), (0.15, 0.07), f.CHALK)
    _rounds(m, 0.009, 0.045, (-0.01, 0, 0.085), 4)


@prop("metal", side=128)
def ammo_rifle(m: Prop) -> None:
    tin = m.box(f.enamel("#566638"), (0.28, 0.16, 0.11), bevel=0.006)
    tin.side("front", "back").text("소총탄\n5.56mm", (0, 0.075), (0.22, 0.115), "#e8cc50")
    m.box(f.OLIVE, (0.295, 0.025, 0.122), (0, 0.15, 0), 0.005)
    m.rod(f.IRON, 0.005, (-0.06, 0.175, 0), (-0.05, 0.2, 0), (0.05, 0.2, 0), (0.06, 0.175, 0))


@prop("cloth", side=128)
def ammo_shotgun(m: Prop) -> None:
    _carton(m, "#b8301e", (0.17, 0.1, 0.13), "12 GA").text("산탄", (0, 0), (0.13, 0.08), "#f0d880")
    shell = m.can(f.plastic("#c8281c"), 0.013, 0.075, (-0.02, 0, 0.09), 6).row(3, (0.032, 0, 0))
    shell.side("front", "back", "left", "right").plate(0, 0.01, 0.1, 0.024, f.GOLD)


@prop("cloth", side=128)
def ammo_sniper(m: Prop) -> None:
    _carton(m, "#30302c", (0.2, 0.055, 0.13), "7.62mm").label("저격탄", (0, 0), (0.17, 0.07), f.INK, "#e08a28")
    _rounds(m, 0.009, 0.1, (-0.04, 0, 0.085), 5)


@prop("metal", side=128)
def ammo_launcher(m: Prop) -> None:
    _carton(m, "#566638", (0.22, 0.06, 0.09), "유탄 40mm")
    profile = [(0.028, 0), (0.028, 0.06), (0.022, 0.09), (0, 0.105)]
    shell = m.lathe(f.OLIVE, profile, (-0.068, 0.05, 0), 8).row(3, (0.068, 0, 0))
    shell.side("front", "back", "left", "right").plate(0, 0.09, 0.1, 0.05, f.GOLD)
    shell.top.disc(0, 0, 0.03, f.GOLD)
