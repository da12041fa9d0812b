"""What hangs on walls and from ceilings, and the larger clutter of a working building."""

import numpy as np

from art.maths import TAU, Array, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH
from art.props.kit.prop import FORWARD, SIDEWAYS, Prop, prop

ATRIUM_HEIGHT = 6.5


@prop("concrete", "shots")
def column(m: Prop) -> None:
    shaft = m.box(f.stone("#a8a498"), (0.6, ATRIUM_HEIGHT, 0.6), bevel=0.04)
    shaft.side("front", "back", "left", "right").keys(0, 3.4, 0.8, 6, (1, 8), None, 0.6, 0.985)
    m.box(f.stone("#3c4440"), (0.7, 0.4, 0.7), bevel=0.03)
    m.box(f.BRASS, (0.63, 0.06, 0.63), (0, 1.1, 0)).again((0, 2.1, 0))
    m.box(f.stone("#8c887c"), (0.62, 0.4, 0.62), (0, ATRIUM_HEIGHT - 0.4, 0), taper=(1.5, 1.5))
    m.size = (0.6, ATRIUM_HEIGHT, 0.6)


@prop("metal", mount="wall", side=128)
def wall_fan(m: Prop) -> None:
    m.box(f.BEIGE, (0.14, 0.24, 0.07), (0, 2.3, 0.035))
    m.rod(f.BEIGE, 0.03, (0, 2.45, 0.05), (0, 2.6, 0.14))
    m.rod(f.PAPER, 0.004, (0.03, 2.3, 0.05), (0.03, 1.8, 0.05), sides=3)
    with m.placed((0, 2.63, 0.1), (110, 15, 0)):
        m.can(f.BEIGE, 0.07, 0.16, (0, 0, 0), 6)
        cage = m.lathe(f.WHITE, [(0.07, 0.12), (0.23, 0.17), (0.23, 0.21), (0, 0.25)], sides=12).top.disc(
            0, 0, 0.21, "#20242a"
        )
    for angle in np.arange(3) * TAU / 3:
        cage.disc(0.115 * np.cos(angle), 0.115 * np.sin(angle), 0.085, "#3c78a8")
    for degrees in range(0, 180, 20):
        cage.plate(0, 0, 0.44, 0.005, "#b8b8b0", turn=degrees)
    cage.disc(0, 0, 0.045, "#c8c4b0")


@prop("wood", mount="wall")
def motto(m: Prop) -> None:
    face = m.box(f.WALNUT, (1.7, 0.5, 0.04), (0, 2.35, 0.03), 0.01, (0, 0, -4)).front
    face.panel(0, 0.25, 1.6, 0.4, "#ccc4a8", -1).text("친절 봉사 질서", (0, 0.25), (1.3, 0.3), font=BRUSH).plate(
        0.72, 0.14, 0.05, 0.05, f.CINNABAR
    )


def _hanging_sign(m: Prop, words: str, tilt: float) -> None:
    m.rod(f.STEEL, 0.006, (-0.4, 0, 0), (-0.4, -0.55, 0), sides=3).again((0.8, 0, 0))
    board = m.box(f.WHITE, (1, 0.28, 0.025), (0, -0.72, 0), turn=(0, 0, tilt))
    board.side("front", "back").label(words, (0, 0.14), (0.96, 0.24), f.CHALK, f.POLICE_BLUE)


@prop("metal", mount="ceiling", side=128)
def squad_sign_homicide(m: Prop) -> None:
    _hanging_sign(m, "강력 1반", 0)


@prop("metal", mount="ceiling", side=128)
def squad_sign_missing(m: Prop) -> None:
    _hanging_sign(m, "실종 전담반", -9)


@prop("metal", "shots")
def photocopier(m: Prop) -> None:
    m.box(f.BEIGE, (0.8, 0.6, 0.6)).front.keys(0, 0.32, 0.74, 0.5, (1, 3), None, 1, 0.94)
    body = m.box(f.BEIGE, (0.9, 0.4, 0.66), (0, 0.6, 0), 0.025)
    body.front.panel(0, 0.16, 0.8, 0.24).label("용지 걸림", (0.22, 0.34), (0.24, 0.055), "#ff9030", f.INK, 1)
    body.top.glass(-0.05, 0.05, 0.6, 0.42).hand(0, 0.02, 20, 0).keys(0.2, -0.26, 0.4, 0.08, (8, 2), "#5c5c58")
    m.box(f.plastic("#6c6c68"), (0.7, 0.5, 0.035), (-0.05, 1, -0.28), turn=(22, 0, 0)).front.plate(
        0, 0.25, 0.6, 0.42, f.CHALK
    )
    m.box(f.plastic("#6c6c68"), (0.3, 0.015, 0.36), (0.58, 0.8, 0), turn=(0, 0, 18)).top.note(0, 0, 0.26, 0.3)
    m.size = (0.9, 1, 0.66)


@prop("cloth", side=128)
def coat_stand(m: Prop) -> None:
    """In the dark it passes for somebody standing."""

    def coat(u: Array, v: Array) -> Array:
        girth = np.interp(v, (0, 0.5, 0.85, 1), (0.27, 0.22, 0.23, 0.05)) * (1 + 0.14 * (1 - v) * np.cos(u * TAU * 5))
        return xyz(-girth * np.sin(u * TAU), 0.5 + 1.1 * v, -0.6 * girth * np.cos(u * TAU))

    oilskin = f.cloth("#2c3850")
    m.lathe(f.WALNUT, [(0.22, 0), (0.03, 0.08), (0.022, 1.75)], sides=6)
    m.sheet(oilskin, coat, (10, 6)).front.plate(0, 1.2, 0.6, 0.06, "#b8b890").plate(0, 1, 0.012, 1, f.INK)
    for side in (-1, 1):
        m.rod(oilskin, 0.055, (side * 0.17, 1.48, 0), (side * 0.27, 1.3, 0.02), (side * 0.28, 0.85, 0.05), sides=5)
    m.lathe(oilskin, [(0.1, 0), (0.1, 0.05), (0.14, 0.09), (0, 0.11)], (0, 1.7, 0), turn=(20, 0, 10)).front.badge(
        0, 0.06, 0.03
    )


@prop("metal", "bodies", side=128)
def wheelchair(m: Prop) -> None:
    canvas = f.cloth("#2c4458")
    m.lathe(f.BLACK, [(0.27, 0), (0.31, 0.015), (0.27, 0.03)], (-0.33, 0.31, -0.12), 12, SIDEWAYS).again((0.63, 0, 0))
    for degrees in (0, 60, 120):
        with m.placed((0, 0.31, -0.12), (degrees, 0, 0)):
            m.rod(f.STEEL, 0.005, (-0.315, -0.28, 0), (-0.315, 0.28, 0), sides=3).again((0.63, 0, 0))
    m.rod(
        f.STEEL,
        0.014,
        (-0.25, 0.95, -0.42),
        (-0.25, 0.93, -0.27),
        (-0.25, 0.46, -0.22),
        (-0.25, 0.46, 0.24),
        (-0.25, 0, 0.36),
    ).again((0.5, 0, 0))
    m.rod(f.BLACK, 0.02, (-0.26, 0.68, -0.24), (-0.26, 0.68, 0.12), (-0.26, 0.46, 0.16)).again((0.52, 0, 0))
    m.box(canvas, (0.48, 0.03, 0.44), (0, 0.46, 0)).top.blood(0, 0, 0.14)
    m.box(canvas, (0.48, 0.36, 0.02), (0, 0.54, -0.23), turn=(-6, 0, 0))
    m.size = (0.66, 0.9, 0.8)


@prop("glass", mount="wall", side=128)
def traffic_mirror(m: Prop) -> None:
    m.rod(f.IRON, 0.02, (0, 2.2, 0), (0, 2.5, 0.15))
    dish = m.lathe(f.plastic("#d0601c"), [(0, 0), (0.36, 0.02), (0.36, 0.08), (0, 0.1)], (0, 2.5, 0.14), 12, FORWARD)
    dish.top.disc(0, 0, 0.31, "#38484c").disc(-0.1, 0.12, 0.09, "#587078").plate(
        0.1, -0.08, 0.05, 0.17, "#b8c0bc"
    ).disc(0.1, 0.01, 0.028, f.INK)


@prop("cloth", mount="ceiling")
def talisman_strings(m: Prop) -> None:
    for _ in range(9):
        x, z, drop, yaw = m.random.uniform((-1.1, -1.1, 0.25, -60), (1.1, 1.1, 0.95, 60))
        m.rod(f.cloth(f.CINNABAR), 0.005, (x, 0, z), (x, -drop, z), sides=3)
        m.card(f.PAPER, (0.13, 0.38), (x, -drop - 0.19, z), (0, yaw, 0)).talisman(0, 0, 0.38)


@prop("metal", mount="ceiling", side=128)
def torn_cable(m: Prop) -> None:
    """Torn out of its junction box, and long enough to trail in the garage's flood."""
    m.box(f.GREY, (0.34, 0.14, 0.26), (0.5, -0.14, 0))
    sheath = f.plastic("#d8a020")
    m.rod(f.BLACK, 0.022, (0.5, -0.1, 0), (0.1, -0.75, 0.1), (-0.5, -0.6, 0.15), (-0.9, 0, 0.1), sides=4)
    hang = ((0.45, -0.1, 0), (0.3, -0.7, -0.05), (0.12, -1.5, 0.04), (0.1, -2.3, -0.04), (0.04, -3, 0), (0, -3.3, 0))
    m.rod(sheath, 0.028, *hang, sides=5)
    for x, z in ((0.14, 0.03), (-0.1, 0.1), (-0.05, -0.13)):
        m.rod(f.BRASS, 0.009, (0, -3.28, 0), (x / 2, -3.38, z / 2), (x, -3.48, z), sides=3)


@prop("cloth")
def washing_line(m: Prop) -> None:
    """Sheets from the cells, left out in the rain."""
    m.rod(f.IRON, 0.025, (-2, 0, 0), (-2, 2.2, 0)).again((4, 0, 0))
    m.can(f.CONCRETE, 0.18, 0.2, (-2, 0, 0), 6).again((4, 0, 0))
    m.rod(f.STRAW, 0.008, (-2, 2.15, 0), (-0.7, 2.02, 0), (0.7, 2.02, 0), (2, 2.15, 0), sides=3)
    for x, drop, tilt in ((-1.25, 1.3, -5), (0, 1.55, 0), (1.25, 1.1, 5)):

        def blown(u: Array, v: Array, drop: float = drop) -> Array:
            return xyz(u - 0.5, drop * (v - 1), (1 - v) ** 1.5 * (0.25 + 0.12 * np.sin(u * 11 + drop * 9)))

        linen = m.sheet(f.cloth("#c8ccc8"), blown, (6, 4), (x, 2.02 + 0.01 * abs(tilt), 0), (0, 0, tilt)).front
        linen.hand(0.1 * tilt / 5, -0.5, 4 * tilt, 0.5)


@prop("wood", "shots")
def cable_reel(m: Prop) -> None:
    m.can(f.PINE, 0.55, 0.06, (0, 0, 0), 12)
    flange = m.can(f.PINE, 0.55, 0.06, (0, 0.66, 0), 12)
    flange.top.keys(0, 0, 1.1, 1.4, (7, 1), None, 0.5, 0.96).disc(0, 0, 0.06, f.INK)
    m.can(f.plastic("#383838"), 0.4, 0.6, (0, 0.06, 0), 10).side("front", "back", "left", "right").slats(
        0, 0.3, 0.9, 0.6, 11
    )
