"""A hero: a seonbi in a horsehair gat and a sky-blue dopo, with a book and a writing brush."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from art.creatures.kit.cloth import fabric
from art.creatures.kit.marks import brush_line
from art.creatures.kit.rope import braided, hoop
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
    open_eyes,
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
    tube,
    veins,
)
from art.sculpt.paint import apply_paint

SKIN, NAVY = "#f4c8a0", "#20448c"
SILK = fabric("#8cc8e8", "#d4f0fc", 0.22)
FIGURE = (1.34, 0.055), (1.27, 0.15), (1.15, 0.185), (1.02, 0.175), (0.68, 0.26), (0.24, 0.345)

# The strokes of 논어, on a grid 8 wide.
ANALECTS = (
    ((1.5, 0), (1.5, 3), (7, 3)), ((4, 3), (4, 5.5)), ((0, 5.5), (8, 5.5)), ((1.5, 7.5), (1.5, 10), (7, 10)),
    ((2, 14), (0.3, 15.3), (0.3, 17.7), (2, 19), (3.7, 17.7), (3.7, 15.3), (2, 14)), ((4, 16.5), (7, 16.5)),
    ((7, 12.5), (7, 22)),
)  # fmt: skip


def _head() -> Group:
    c = face(SKIN, jaw=0.096)
    open_eyes(c, 0.0125, 11)
    c.dab(brush_line((0.024, 0.03, 0.004), (0.06, 0.042, 0.0055), (0.095, 0.044, 0.002)), 0.0015, INK, both=True)
    c.dab(brush_line((0, -0.088, 0.005), (0.022, -0.086, 0.002)), 0.002, "#b04840", both=True)
    c.dab(brush_line((0.007, -0.067, 0.003), (0.028, -0.073, 0.004), (0.046, -0.094, 0.001)), 0.0015, INK, both=True)
    c.add(limb((0, -0.094, -0.122, 0.014), (0, -0.108, -0.155, 0.014), (0, -0.124, -0.205, 0.004)), 0.003, INK)
    c.add(egg((0, 0.04, 0.03), (0.13, 0.108, 0.125)), 0.004, lambda t: mix(INK, "#343050", noise(t.p, (90, 90, 12), 1)))
    c.dab(block((0, 0, 0.13), (0.2, 0.2, 0.06)), 0.002, "#2c2838")
    loop = np.linspace(-1.6, 1.6, 9)
    strap = tube(*((0.145 * np.sin(a), -0.15 * np.cos(a), 0.07 - 0.36 * np.cos(a), 0.0105) for a in loop))
    beads = Sheet(strap, (4, 14), lambda t: mix("#ffc030", "#903010", np.sin(t.v * TAU * 17) > 0.3), "head", 2, 0.4)
    return Group([c, beads], at=HEAD_AT, scale=1.08)


def _gat() -> Group:
    """Black would be lost at night, so the weave catches the moon and the rim is bright."""

    def brim(t: Texels) -> Array:
        sheen = ramp(np.cos(2 * TAU * t.u + 1.2), 0, 1) * 0.55 + 0.14 * np.sin(t.u * TAU * 60) + 0.3 * t.v
        return mix(mix("#161626", "#505c84", sheen), "#a8bce0", ramp(t.v, 0.91, 0.95))

    def crown(t: Texels) -> Array:
        sheen = ramp(np.cos(2 * TAU * t.u + 1.2), 0.3, 1) * 0.8 + 0.08 * np.sin(t.u * TAU * 30)
        return mix(mix("#14121e", "#4c587c", sheen), "#8498c0", t.v < 0.07)

    parts = [
        Sheet(lathe((0.1, 0.012), (0.23, 0.008), (0.35, -0.014)), (24, 2), brim, "head", 1.2, 0.3),
        Sheet(lathe((0.088, 0.235), (0.108, 0)), (14, 1), crown, "head", 1.3, 0.3),
        Sheet(lathe((0, 0.238), (0.088, 0.235)), (14, 1), lambda t: mix("#262840", "#8498c0", t.v > 0.82), "head"),
        Sheet(hoop((0, 0, 0.026), 0.11, 0.11, 0.011), (3, 12), "#3868c8", "head", glow=0.3),
    ]
    return Group(parts, at=(0, 0, 1.575), turn=(-11, -3, 0))


def _silk(t: Texels) -> Array:
    return mix(apply_paint(SILK, t), WHITE, 0.4 * veins(t.p, 13, 0.05))


def _dopo(t: Texels) -> Array:
    cloth, collar = mix(_silk(t), "#3c78b8", 0.6 * fold_shadows(t)), from_collar(t)
    opening = (t.p[:, 1] < 0) & (t.p[:, 2] < 1.03) & (abs(t.p[:, 0] + 0.1) < 0.012)
    return mix(mix(cloth, NAVY, (collar < 0.042) | opening | (t.v > 0.96)), WHITE, collar < 0.015)


def _back_flap(t: Texels) -> Array:
    return mix(mix(_silk(t), "#3c78b8", 0.5 * fold_shadows(t)), NAVY, (abs(t.u - 0.5) > 0.45) | (t.v > 0.95))


def _sleeve(t: Texels) -> Array:
    creased = mix(_silk(t), "#5890c8", 0.45 * ramp(np.sin(t.v * 30 + 2 * np.cos(t.u * TAU)), 0.3, 1))
    return mix(mix(creased, NAVY, t.v > 0.7), "#101c40", t.v > 0.84)


def _dress() -> Group:
    cord = braided("#a00c20", "#ff4840", 22)
    parts: Parts = [
        legs(SILK, SILK, "#e8e4dc", NAVY, 0.06),
        fists(SKIN),
        Sheet(garment(FIGURE, lambda _: 1.34, lambda _: 0.24), (36, 10), _dopo, ROBE_BONES, 1.2),
        Sheet(garment(FIGURE, lambda _: 1.02, lambda _: 0.3, 0.02, (128, 232)), (10, 5), _back_flap, "chest tails"),
        Sheet(hoop((0, 0, 1.03), 0.186, 0.16, 0.022), (4, 14), cord, "yoke chest", glow=0.3),
    ]
    for x, end in (0.075, 0.6), (-0.02, 0.68):
        hang = tube((0.02, -0.175, 1.03, 0.017), (0.6 * x, -0.225, 0.85, 0.014), (x, -0.275, end, 0.014))
        tassel = tube((x, -0.275, end + 0.01, 0.016), (x, -0.285, end - 0.03, 0.03), (x, -0.305, end - 0.14, 0.036))
        parts += [
            Sheet(hang, (4, 3), cord, ROBE_BONES, glow=0.3),
            Sheet(tassel, (5, 2), "#f03030", ROBE_BONES, glow=0.3),
        ]
    return Group([*parts, *sleeves(_sleeve, 0.078, 0.3)])


def _book() -> Group:
    """Bound with five stitches of red thread, in a cover dyed with gardenia."""
    c = Clay(90, 0.007, WHITE, "hand.L", 2)
    c.add(block((0, 0, 0), (0.105, 0.022, 0.145), rounding=0.006), 0.002, glow=0.3)
    for y in (-0.028, 0.028):
        c.dab(block((0, y, 0), (0.2, 0.014, 0.2)), 0.002, fabric("#d89428", "#f8c850", 0.1), glow=0.3)
    c.dab(block((-0.055, -0.03, 0.035), (0.026, 0.02, 0.09)), 0.002, WHITE, glow=0.3)
    for line in ANALECTS:
        for start, end in pairwise(line):
            c.dab(brush_line(*((-0.075 + 0.005 * x, 0.11 - 0.0066 * y, 0.0022) for x, y in (start, end))), 0.001, INK)
    c.dab(block((0.074, 0, 0), (0.004, 0.05, 0.2)), 0.001, "#c01820")
    for z in np.linspace(-0.115, 0.115, 5):
        c.dab(block((0.1, 0, z), (0.026, 0.05, 0.004)), 0.001, "#c01820")
    return Group([c], at=np.add(LEFT_FIST, (0.01, 0.005, 0.15)), turn=(-10, 12, -24))


def _brush() -> Group:
    def bamboo(t: Texels) -> Array:
        return mix(mix("#a86828", "#f0c070", noise(t.p, (60, 60, 12))), GOLD, t.v > 0.9)

    def hairs(t: Texels) -> Array:
        return mix(WHITE, "#f02418", ramp(t.v + 0.12 * np.sin(t.u * TAU * 5), 0.35, 0.6))

    tuft = tube((0, 0, 0.25, 0.024), (0, 0, 0.31, 0.047), (0, 0, 0.39, 0.032), (-0.025, 0, 0.48, 0))
    shaft = Sheet(tube((0, 0, -0.16, 0.017), (0, 0, 0.26, 0.021)), (5, 1), bamboo, "hand.R", glow=0.2)
    return Group([shaft, Sheet(tuft, (6, 5), hairs, "hand.R", 1.2, 0.5)], at=RIGHT_FIST)


def _composing(t: float) -> Pose:
    c, s = np.cos(TAU * t), np.sin(TAU * t)
    return {"reach.R": (0.025 * c, 0, 0.025 * s), "grip.R": (0, 9 * c, 0), "head": (0, 3 * s, 0)}


def scholar() -> Creature:
    carry: Pose = {"reach.L": (-0.05, -0.03, 0), "reach.R": (0.02, -0.02, 0.03), "grip.R": (14, -30, 0)}
    poised: Pose = {
        "chest": (-6, 0, -30), "head": (0, 0, 24), "hem": (0, 0, -18), "reach.L": (-0.12, -0.12, 0.04),
        "reach.R": (-0.1, 0.1, 0.36), "grip.R": (-10, -50, 0),
    }  # fmt: skip
    written: Pose = {
        "move": (0, -0.08, -0.07), "chest": (10, 0, 16), "head": (-10, 0, -12), "hem": (6, 0, 24),
        "hem.scale": (1.2, 1.2, 0.9), "reach.L": (0.08, 0.14, 0.08), "reach.R": (0.16, -0.3, 0.14),
        "grip.R": (70, 0, -10),
    }  # fmt: skip
    flourish = written | {"chest": (6, 0, 30), "head": (-8, 0, -24), "reach.R": (0.4, -0.24, 0), "grip.R": (96, 0, 46)}
    gait = Gait(0.4, 0.2, 0.04, contact=0.4, lean=9, twist=8)
    clips = hero_clips(BODY, Manner(gait, carry, _composing, (poised, written, flourish), billow, pump=0.08))
    groups = [_head(), _gat(), _dress(), _book(), _brush()]
    return Creature(groups, SKELETON, clips, "hero", scale=0.98, head_scale=1.3, fps={"move": 14})


CREATURES: dict[str, Callable[[], Creature]] = {"scholar": scholar}
