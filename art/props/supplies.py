"""What the player crafts with, and the things that she makes to use up."""

import numpy as np

from art.colours import Colour, gradient, mix
from art.maths import TAU, Array, ramp, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH, SERIF, Side, Spot
from art.props.kit.prop import FORWARD, SIDEWAYS, Prop, prop
from art.props.kit.shapes import cord, slab, swept
from art.sculpt import veins

AROUND = ("front", "back", "left", "right")
TALISMAN_PAPER = f.Finish("#e6bc3c", worn="#f0d878", dirt=0.6)
GAUZE = f.Finish("#eeeadc", lambda p: 0.96 + 0.05 * np.sin(p[:, 0] * 700), "#eeeadc", dirt=0.35)
RED_SILK = f.cloth("#c42a22", 0.3)


@prop("metal", side=128)
def powder(m: Prop) -> None:
    profile = [(0.062, 0), (0.062, 0.008), (0.058, 0.01), (0.058, 0.135), (0.062, 0.138), (0.056, 0.148), (0.02, 0.172)]
    tin = m.lathe(f.enamel("#b82c1e", 0.12), profile, sides=12)
    face = tin.side("front", "back").plate(0, 0.075, 0.2, 0.082, f.GOLD).plate(0, 0.075, 0.2, 0.072, f.INK)
    face.text("화약", (0, 0.075), (0.088, 0.056), "#f4e4b0")
    tin.side("left", "right").plate(0, 0.075, 0.06, 0.082, f.GOLD).plate(0, 0.075, 0.06, 0.072, f.INK)
    m.lathe(f.metal("#d4a840", 0), [(0.023, 0.168), (0.023, 0.195), (0, 0.197)], sides=8)
    m.lathe(f.stone("#45454c"), [(0.05, 0), (0.03, 0.012), (0.01, 0.03), (0, 0.032)], (0.07, 0, 0.06), 8)


@prop("metal", side=128)
def scrap(m: Prop) -> None:
    sheet = slab(m, f.metal("#7d6650", 0.9), [(-0.14, -0.05), (0.02, -0.1), (0.12, 0.03), (-0.06, 0.11)], 0.008, 0.002)
    for x, y in ((-0.11, -0.04), (-0.085, 0.02), (-0.06, 0.08)):
        sheet.top.disc(x, y, 0.008, f.INK)
    with m.placed((0.015, 0.03, 0.01), (10, 0, 8)):
        steel = f.metal("#a9b0b4", 0.25)
        wheel = [(0.066, 0), (0.066, 0.018), (0.048, 0.018), (0.044, 0.008), (0.026, 0.008), (0.024, 0.026)]
        m.lathe(steel, [*wheel, (0.012, 0.026), (0.012, 0)], sides=10)
        for tooth in range(10):
            with m.placed(turn=(0, 36 * tooth, 0)):
                slab(m, steel, [(-0.014, 0.058), (0.014, 0.058), (0.008, 0.086), (-0.008, 0.086)], 0.018, 0)
    with m.placed((-0.11, 0.022, 0.07), (0, -18, -90)):
        m.lathe(f.BRASS, [(0, 0), (0.024, 0), (0.024, 0.018), (0, 0.018)], sides=6)
        thread = f.Finish("#c09c48", lambda p: 0.85 + 0.3 * np.sin(p[:, 1] * 650))
        m.can(thread, 0.011, 0.1, (0, 0.018, 0), 6)


@prop("cloth", side=128)
def paper(m: Prop) -> None:
    for leaf, yaw in enumerate((24, 12, 0, -12)):
        with m.placed((0, 0.004 * leaf, 0.07), (0, yaw, 0)):
            top = m.box(TALISMAN_PAPER, (0.1, 0.003, 0.25), (0, 0, -0.07)).top
            top.plate(0, 0, 0.1, 0.25, "#7c5818").plate(0, 0, 0.095, 0.245, "#dcb238")
    m.box(RED_SILK, (0.135, 0.019, 0.014), (0, 0, 0.055))
    cord(m, RED_SILK, 0.004, (0.06, 0.055), (0.09, 0.035), (0.11, 0.06), (0.07, 0.06), (0.1, 0.11))


@prop("cloth", side=128)
def cloth(m: Prop) -> None:
    for layer, colour in enumerate(("#8c7a5c", "#46618c", "#d2c8ae")):
        with m.placed((0, 0.028 * layer, 0), (0, 9 - 8 * layer, 0)):
            m.box(f.cloth(colour, 0.5), (0.22 - 0.012 * layer, 0.03, 0.17), bevel=0.012)

    def draped(u: Array, v: Array) -> Array:
        fall = ramp(v, 0.58, 0.88)
        ripple = 0.006 * np.sin(u * 11 + v * 3)
        return xyz((0.5 - u) * (0.16 + 0.03 * v), 0.097 - 0.087 * fall + ripple, -0.07 + 0.27 * v + 0.02 * u * v)

    flap = m.sheet(f.cloth("#e0d8c2", 0.5), draped, (7, 8)).top
    for x in (-0.055, -0.04, 0.04, 0.055):
        flap.plate(x, 0, 0.007, 0.5, "#3c5c96")


@prop("glass", side=128)
def alcohol(m: Prop) -> None:
    profile = [(0.034, 0), (0.039, 0.007), (0.039, 0.135), (0.034, 0.158), (0.018, 0.19), (0.014, 0.232)]
    glass = m.lathe(f.Finish("#1f9a48", lambda p: 0.75 + 2 * abs(p[:, 0]) + p[:, 1], dirt=0.2), profile, sides=12)
    label = glass.side("front", "back").line("#a8f0b8", 0.005, (-0.024, 0.125), (-0.021, 0.155), (-0.008, 0.19))
    label.plate(0, 0.07, 0.1, 0.085, "#f0ecdc").plate(0, 0.034, 0.1, 0.008, "#2a8848")
    label.text("소주", (0, 0.076), (0.062, 0.05), f.INK, SERIF).disc(0.02, 0.104, 0.005, f.CINNABAR)
    m.can(f.metal("#d8c060", 0), 0.0165, 0.02, (0, 0.23, 0))


@prop("metal", side=128)
def wire(m: Prop) -> None:
    angle = np.linspace(0, 4 * TAU, 49)
    radius = 0.075 + 0.014 * np.sin(angle * 0.37) + 0.004 * np.sin(angle * 1.3)
    loops = xyz(radius * np.cos(angle), 0.008 + 0.0011 * angle, radius * np.sin(angle))
    m.rod(f.plastic("#d03424", 0.3), 0.0075, (0.1, 0.008, -0.1), (0.085, 0.008, -0.05), *loops, (0.075, 0.03, 0.09))
    copper = f.metal("#f09c58", 0)
    for spread in (-0.016, 0, 0.016):
        m.rod(copper, 0.003, (0.075, 0.03, 0.088), (0.074 + spread, 0.028, 0.135), sides=3)
        m.rod(copper, 0.003, (0.1, 0.008, -0.098), (0.112 + spread, 0.008, -0.138), sides=3)
    m.box(f.plastic("#e8c838"), (0.048, 0.046, 0.028), (-0.074, 0, 0), 0.008)


def _veined(s: Spot) -> tuple[Colour, Array]:
    flesh = gradient(ramp(np.hypot(s.x, s.y), 0.005, 0.085), "#fff2a0", "#ffb030", "#c8501c", "#6c2418")
    return mix(flesh, "#7a1c14", 0.85 * veins(xyz(s.x, s.y, 0), 26, 0.035)), np.ones(len(s.x))


@prop("cloth", side=128)
def gland(m: Prop) -> None:
    m.shadow, flesh = 0.3, f.lit("#b8481c", 0.5)
    for radii, at in (((0.075, 0.055, 0.062), (0, 0.05, 0)), ((0.042, 0.036, 0.04), (0.062, 0.034, 0.04))):
        m.ball(flesh, radii, at, 10).side("top", *AROUND).draw((0, 0), (0.2, 0.2), _veined, glow=0.9)
    duct = (-0.05, 0.06, -0.02, 0.03), (-0.09, 0.06, -0.04, 0.016), (-0.11, 0.03, -0.08, 0.011)
    swept(m, f.plastic("#7c3028"), *duct, (-0.08, 0.014, -0.11, 0.013), grid=(6, 7))


@prop("cloth", side=128)
def bandage(m: Prop) -> None:
    with m.placed((-0.055, 0.05, 0), SIDEWAYS):
        roll = m.lathe(
            GAUZE, [(0, 0.004), (0.044, 0), (0.05, 0.006), (0.05, 0.104), (0.044, 0.11), (0, 0.106)], sides=12
        )

    def wound(s: Spot) -> tuple[Colour, Array]:
        far = np.hypot(s.x, s.y)
        return "#6c6454", 0.6 * (np.sin(far * 620 + np.arctan2(s.y, s.x)) > 0.5) * (far < 0.045) + (far < 0.011)

    roll.side("top", "bottom").draw((0, 0), (0.1, 0.1), wound)
    tail = m.sheet(
        GAUZE, lambda u, v: xyz((0.5 - u) * 0.1, 0.004 + 0.008 * np.sin(v * 7) ** 2, 0.01 + 0.16 * v), (1, 8)
    )
    tail.top.cross(0, -0.115, 0.06, "#1f9850")


def write_ward(face: Side, width: float, height: float) -> None:
    """A frame, the three dots of the Three Pure Ones, "ghosts may not enter", and a seal."""
    x, y, ink = 0.42 * width, 0.46 * height, "#b81c14"
    face.line(ink, 0.035 * width, (-x, -y), (-x, y), (x, y), (x, -y), (-x, -y))
    for dot in (-1, 0, 1):
        face.disc(0.22 * width * dot, (0.41 - 0.025 * abs(dot)) * height, 0.06 * width, ink)
    for nudge in (-0.012, 0.012):
        face.text("귀\n불\n침", (nudge * width, 0.06 * height), (0.74 * width, 0.56 * height), ink, BRUSH)
    face.plate(0, -0.33 * height, 0.5 * width, 0.5 * width, ink)
    face.text("封", (0, -0.33 * height), (0.4 * width, 0.4 * width), "#f0cc50")


@prop("cloth")
def ward(m: Prop) -> None:
    def curled(u: Array, v: Array) -> Array:
        return xyz((u - 0.5) * 0.125, 0.004 + 0.02 * (2 * v - 1) ** 4 + 0.004 * np.sin(v * 9) ** 2, (0.5 - v) * 0.33)

    m.shadow = 0.2
    write_ward(m.sheet(TALISMAN_PAPER, curled, (1, 8)).top, 0.125, 0.33)


@prop("metal", side=128)
def incense(m: Prop) -> None:
    bronze = f.metal("#6fa08c", 0)
    belly = [(0, 0.02), (0.04, 0.024), (0.062, 0.05), (0.06, 0.075), (0.05, 0.088), (0.066, 0.1), (0.052, 0.1)]
    bowl = m.lathe(bronze, [*belly, (0, 0.092)], sides=12)
    bowl.side(*AROUND).plate(0, 0.062, 0.2, 0.008, f.GOLD)
    bowl.top.disc(0, 0, 0.048, "#a8a498")
    for leg in range(3):
        with m.placed(turn=(0, 120 * leg + 60, 0)):
            m.rod(f.BRASS, 0.009, (0, 0, 0.052), (0, 0.02, 0.04), (0, 0.04, 0.042))
        with m.placed((0.012 * (leg - 1), 0.09, 0), (0, 0, 15 * (1 - leg))):
            tall = 0.11 + 0.02 * (leg % 2)
            m.rod(f.plastic("#9a4cb8"), 0.005, (0, 0, 0), (0, tall, 0))
            m.ball(f.lit("#8cd8ff"), (0.008, 0.013, 0.008), (0, tall, 0), 5)
    for side in (-1, 1):
        m.lathe(f.BRASS, [(0.012, 0), (0.019, 0), (0.019, 0.007), (0.012, 0.007)], (0.07 * side, 0.075, 0), 8, FORWARD)
