"""A hero: an old mountain monk in a grey robe and a patched kasaya, with a moktak and a straw hat on his back."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.cloth import fabric
from art.creatures.kit.marks import brush_line
from art.creatures.kit.ornaments import bead
from art.creatures.parts.men import (
    BODY,
    GOLD,
    HEAD_AT,
    INK,
    LEFT_FIST,
    RIGHT_FIST,
    ROBE_BONES,
    SKELETON,
    WHITE,
    billow,
    face,
    fists,
    fold_shadows,
    from_collar,
    garment,
    legs,
    sleeves,
)
from art.motion.biped import Gait
from art.motion.hero import Manner, hero_clips
from art.sculpt import (
    TAU,
    Array,
    Clay,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Texels,
    block,
    egg,
    lathe,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    spline,
    tube,
)
from art.sculpt.paint import apply_paint

SKIN = "#e8b080"
GREY, RUSSET = fabric("#949cac", "#ccd2dc", 0.3), fabric("#b03418", "#e85c24", 0.3)
FIGURE = (1.34, 0.06), (1.27, 0.17), (1.14, 0.235), (0.92, 0.275), (0.62, 0.3), (0.28, 0.345)


def _whiskers(t: Texels) -> Array:
    return mix("#b8b8c8", WHITE, ramp(noise(t.p, (170, 60, 25), 1), 0.1, 0.6))


def _head() -> Group:
    c = face(SKIN, jaw=0.114, lobes=0.046)
    c.dab(egg((0, 0.05, 0.1), (0.15, 0.135, 0.11), (-28, 0, 0)), 0.012, "#8890b048", glow=0.3)
    c.dab(egg((-0.04, -0.055, 0.135), (0.03, 0.03, 0.02)), 0.018, "#fff4e0b0", glow=0.7)
    for z in (0.078, 0.094):
        c.dab(brush_line((-0.045, z - 0.004, 0.001), (0, z, 0.002), (0.045, z - 0.004, 0.001)), 0.002, "#a8644080")
    c.dab(brush_line((0.026, 0.002, 0.003), (0.054, -0.008, 0.0068), (0.088, 0.003, 0.003)), 0.0015, INK, both=True)
    c.dab(brush_line((0.036, -0.02, 0.001), (0.058, -0.025, 0.002), (0.082, -0.017, 0.001)), 0.002, "#a8644080", True)
    c.dab(brush_line((0.028, -0.046, 0.001), (0.046, -0.066, 0.002), (0.05, -0.09, 0.001)), 0.002, "#a86440a0", True)
    c.dab(brush_line((0, -0.086, 0.004), (0.02, -0.083, 0.0035), (0.036, -0.075, 0.002)), 0.002, "#702420", both=True)
    c.dab(brush_line((0.022, 0.03, 0.012), (0.06, 0.04, 0.016), (0.1, 0.022, 0.01)), 0.004, "#70483890", both=True)
    brow = limb((0.026, -0.12, 0.036, 0.009), (0.065, -0.11, 0.046, 0.014), (0.105, -0.088, 0.03, 0.011),
                (0.125, -0.078, -0.012, 0.005))  # fmt: skip
    c.add(brow, 0.003, _whiskers, both=True, glow=0.6)
    beard = limb((0, -0.09, -0.125, 0.026), (0, -0.126, -0.165, 0.032), (0, -0.17, -0.245, 0.008))
    c.add(beard, 0.004, _whiskers, glow=0.6)
    return Group([c], at=HEAD_AT, scale=1.16)


def _robe(t: Texels) -> Array:
    cloth, collar = mix(apply_paint(GREY, t), "#50566c", 0.6 * fold_shadows(t)), from_collar(t)
    cloth = mix(mix(cloth, "#4c5268", collar < 0.04), WHITE, collar < 0.013)
    return mix(cloth, "#4c5268", t.v > 0.965)


def _sleeve(t: Texels) -> Array:
    creased = mix(apply_paint(GREY, t), "#646c84", 0.45 * ramp(np.sin(t.v * 34 + 2 * np.cos(t.u * TAU)), 0.3, 1))
    return mix(mix(creased, "#4c5268", t.v > 0.72), "#20202c", t.v > 0.84)


def _kasaya(t: Texels) -> Array:
    """Sewn from patches like the dykes of a paddy."""
    column = t.u * 11
    row = t.p[:, 2] * 4.2 + 0.5 * (np.floor(column) % 2)
    patch = mix(apply_paint(RUSSET, t), "#701c10", 0.3 * (np.sin(np.floor(column) * 7 + np.floor(row) * 12) > 0.2))
    seamed = mix(patch, "#f8a838", 0.85 * ((column % 1 < 0.11) | (row % 1 < 0.07)))
    return mix(mix(seamed, "#48100c", 0.45 * fold_shadows(t)), GOLD, (t.v < 0.07) | (t.v > 0.965))


def _rosary() -> Parts:
    string = (0.06, 0.1, 1.33), (0.14, -0.03, 1.31), (0.145, -0.17, 1.2), (0.1, -0.24, 1.05), (0, -0.265, 0.97)
    parts: Parts = [bead(string[-1], 0.046, "#38d098", "yoke chest", 0.4)]
    for at in spline(string, np.linspace(0, 0.88, 8)):
        for sign in 1, -1:
            wood = bead(at * (sign, 1, 1), 0.034, lambda t: mix("#241008", "#a05c28", t.v**2), "yoke chest")
            parts.append(wood)
    return [*parts, Sheet(tube((0, -0.275, 0.94, 0.012), (0, -0.29, 0.8, 0.032)), (5, 1), GOLD, "yoke chest hips")]


def _dress() -> Group:
    robe = garment(FIGURE, lambda _: 1.34, lambda _: 0.28)
    kasaya = garment(FIGURE, lambda a: 1.1 + 0.21 * np.sin(a), lambda a: 0.5 + 0.07 * np.sin(a), 0.022)
    stole = ribbon((1, 0, 0), (0.22, -0.2, 1.02, 0.06), (0.2, -0.13, 1.23, 0.07), (0.18, 0, 1.32, 0.075),
                   (0.2, 0.14, 1.23, 0.07), (0.22, 0.21, 1.02, 0.06))  # fmt: skip
    parts: Parts = [
        legs(RUSSET, WHITE, fabric("#a88040", "#ecd088"), "#4c5268"),  # a lifted knee reads as kasaya
        fists(SKIN),
        Sheet(robe, (36, 9), _robe, ROBE_BONES),
        Sheet(kasaya, (36, 9), _kasaya, ROBE_BONES, 1.2),
        Sheet(stole, (2, 8), lambda t: mix(apply_paint(RUSSET, t), GOLD, abs(t.u - 0.5) > 0.38), "yoke"),
    ]
    return Group([*parts, *sleeves(_sleeve, 0.092, 0.2), *_rosary()])


def _straw_hat() -> Group:
    def reeds(t: Texels) -> Array:
        straw = mix("#b88430", "#fce08c", 0.55 * abs(np.sin(t.u * TAU * 18)) + 0.5 * noise(t.p, 22))
        return mix(straw, "#6c4018", 0.8 * ((abs(t.v - 0.55) < 0.025) | (t.v > 0.93) | (t.v < 0.1)))

    cone = Sheet(lathe((0, 0.17), (0.18, 0.09), (0.37, 0)), (18, 3), reeds, "satgat", 0.8, 0.25)
    return Group([cone], at=(0, 0.25, 1.24), turn=(-76, 0, 0))


def _moktak() -> Group:
    def lacquer(t: Texels) -> Array:
        return mix("#a85018", "#f09c38", ramp(t.p[:, 2], 0.05, 0.26) - 0.3 * noise(t.p, (14, 14, 90)) + 0.2)

    c = Clay(220, 0.008, lacquer, "hand.L", 1.3)
    c.add(egg((0, 0, 0.165), (0.112, 0.1, 0.108)), 0.01, glow=0.3)
    for x in (-0.04, 0.04):
        c.add(limb((0.7 * x, 0, 0.08, 0.02), (x, 0, -0.02, 0.017), (0, 0, -0.075, 0.017)), 0.012)
    c.dab(block((0, 0, 0.24), (0.011, 0.2, 0.09)), 0.003, "#28100a")
    c.dab(limb((0, -0.2, 0.145, 0.026), (0, 0.2, 0.145, 0.026)), 0.003, "#28100a")
    return Group([c], at=LEFT_FIST, turn=(8, 14, 0))


def _mallet() -> Group:
    stick = tube((0, 0, -0.09, 0.016), (0, 0, 0.12, 0.016), (0, 0, 0.27, 0.02))
    parts = [Sheet(stick, (5, 2), "#e8c080", "hand.R", glow=0.3), bead((0, 0, 0.28), 0.044, "#ffe0a0", "hand.R", 0.3)]
    return Group(parts, at=RIGHT_FIST)


def _flutter(t: float, wind: float) -> Pose:
    return billow(t, wind) | {"satgat": (wind * (-8 + 6 * np.sin(2 * TAU * t - 1)), 5 * wind * np.sin(TAU * t), 0)}


def _tapping(t: float) -> Pose:
    beat = max(0, np.cos(TAU * t))
    return {"reach.R": (0.1 * beat, -0.04 * beat, 0), "grip.R": (0, 30 * beat, 0), "head": (3 * beat, 0, 0)}


def monk() -> Creature:
    carry: Pose = {"reach.L": (0, -0.05, 0.02), "reach.R": (0, -0.04, 0.03), "grip.R": (14, -24, 0)}
    raised: Pose = {
        "chest": (-8, 0, -14), "head": (4, 0, 10), "reach.L": (-0.24, -0.18, 0.02), "reach.R": (0, 0.08, 0.5),
        "grip.R": (-10, -40, 0),
    }  # fmt: skip
    struck: Pose = {
        "move": (0, -0.04, -0.09), "chest": (10, 0, 10), "head": (-6, 0, -8), "hem.scale": (1.2, 1.2, 0.9),
        "reach.L": (-0.28, -0.2, -0.04), "reach.R": (0.24, -0.2, 0.12), "grip.R": (0, 84, 0),
    }  # fmt: skip
    rung = struck | {"move": (0, -0.02, -0.04), "reach.R": (0.08, -0.14, 0.2), "grip.R": (0, 24, 0)}
    gait = Gait(0.38, 0.2, 0.05, contact=0.4, lean=11, twist=8, sway=5)
    clips = hero_clips(BODY, Manner(gait, carry, _tapping, (raised, struck, rung), _flutter, pump=0.09))
    groups = [_head(), _dress(), _straw_hat(), _moktak(), _mallet()]
    skeleton = SKELETON | {"satgat": ((0, 0.16, 1.36), "chest")}
    return Creature(groups, skeleton, clips, "hero", scale=1.03, head_scale=1.34, head_tip=22, fps={"move": 14})


CREATURES: dict[str, Callable[[], Creature]] = {"monk": monk}
