"""Mulgwisin, the water ghost: the drowned, come ashore to find someone to take their place."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed
from art.creatures.kit.hair import strands
from art.creatures.kit.marks import VOID, brush_line, on_front
from art.creatures.kit.rope import rope_ring
from art.creatures.kit.teeth import ivory, talons
from art.creatures.parts.flotsam import ABYSS_GLOW, boat_hook, fishing_net, hanging_weed, rain_cape, weed
from art.motion.acting import Act, monster
from art.sculpt import (
    SIDES,
    Array,
    Clay,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Skeleton,
    Texels,
    Vec,
    drip,
    egg,
    emboss,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    veins,
)

WET_HAIR = strands("#081418", "#487078", 10)
SODDEN_HEMP = cloth("#a0ac94", "#445850", "#283820")


def slime(t: Texels) -> Array:
    return mix("#58a8b0", "#e8fffc", ramp(np.sin(t.v * 16), 0, 1))


@dataclass(frozen=True)
class Flesh:
    dark: str
    light: str
    pallor: str
    eye: str

    def skin(self, t: Texels) -> Array:
        colour = mix(self.dark, self.light, ramp(noise(t.p, 6, 4), 0.2, 0.7))
        colour = mix(colour, "#302858", 0.6 * veins(t.p, 9, 0.03))
        colour = mix(colour, "#38501c", 0.7 * ramp(noise(t.p + 3, (9, 9, 4), 3), 0.62, 0.72))
        return emboss(mix(colour, "#e0fff8", 0.6 * ramp(noise(t.p, (34, 34, 9), 1), 0.8, 0.9)), t.p, 24, 0.4)

    def face(self, t: Texels) -> Array:
        return mix(self.skin(t), self.pallor, 0.55 + 0.5 * noise(t.p, 9))


SHALLOWS = Flesh("#3c7c7c", "#88c8b8", "#bce8d0", "#f4ffc0")
RIVER = Flesh("#306878", "#70b8b8", "#b4e4d4", "#e0ffe0")
SEA = Flesh("#285c64", "#64b0a4", "#b8e4dc", "#c0fff0")
ABYSS = Flesh("#082c38", "#1c747c", "#90d8d4", ABYSS_GLOW)


@dataclass(frozen=True)
class Frame:
    """Where the joints are, for the left side, and the radius of the trunk."""

    girth: float
    hips: Vec
    chest: Vec
    head: Vec
    elbow: Vec
    wrist: Vec
    knee: Vec
    ankle: Vec

    @property
    def shoulder(self) -> Vec:
        return (self.girth * 0.95, self.chest[1] - 0.04, self.chest[2] + 0.04)

    @property
    def thigh(self) -> Vec:
        return (self.girth * 0.5, self.hips[1], self.hips[2] - 0.05)


CRAWLING = Frame(
    0.25,
    (0, 0.42, 0.42),
    (0, 0, 0.76),
    (0, -0.26, 1.02),
    (0.52, -0.04, 0.62),
    (0.42, -0.36, 0.1),
    (0.32, 0.52, 0.11),
    (0.24, 0.9, 0.12),
)
STOOPED = Frame(
    0.3,
    (0, 0.1, 0.78),
    (0, 0, 1.38),
    (0, -0.32, 1.62),
    (0.5, -0.08, 0.98),
    (0.48, -0.3, 0.52),
    (0.22, -0.08, 0.42),
    (0.22, 0.08, 0.1),
)
TOWERING = Frame(
    0.39,
    (0, 0.14, 1.0),
    (0, 0.04, 1.78),
    (0, -0.44, 1.86),
    (0.64, -0.04, 1.2),
    (0.6, -0.3, 0.6),
    (0.27, -0.08, 0.54),
    (0.27, 0.1, 0.1),
)


def drowned_head(flesh: Flesh) -> Parts:
    """Swollen, with one eye forced wider than the other and weed spilling from the slack mouth."""
    clay = Clay(460, 0.009, flesh.face, "head", density=2.8)
    clay.add(egg((0, 0, 0.05), (0.17, 0.16, 0.165)), 0.02)
    clay.add(egg((0, -0.035, -0.125), (0.145, 0.13, 0.145)), 0.04)
    clay.add(egg((0.105, -0.085, -0.055), (0.07, 0.06, 0.07)), 0.035, both=True)
    clay.cut(egg((0.072, -0.16, 0.05), (0.05, 0.035, 0.042)), 0.012, both=True)
    clay.add(limb((0.015, -0.155, 0.065, 0.018), (0.125, -0.095, 0.118, 0.016)), 0.012, both=True)
    clay.add(egg((0, -0.16, -0.005), (0.03, 0.024, 0.03)), 0.012)
    clay.dab(on_front(egg((0, 0, -0.02), (0.17, 0.2, 0.26))), 0.02, flesh.face, glow=0.14)
    gape = (0, -0.155, -0.14, 0.066), (0.045, -0.145, -0.135, 0.056), (0.115, -0.115, -0.11, 0.012)
    clay.add(limb(*((x, y + 0.025, z, r + 0.016) for x, y, z, r in gape)), 0.01, "#607098", both=True)
    clay.cut(limb(*((x, y - 0.012, z, r) for x, y, z, r in gape)), 0.006, "#040c10", both=True)
    clay.dab(brush_line(*((x, z, r * 0.9) for x, _, z, r in gape)), 0.005, "#040c10", both=True)
    clay.dab(brush_line((0.01, 0, 0.006), (0.018, -0.02, 0.01)), 0.003, VOID, both=True)
    for x, size in (0.076, 0.056), (-0.076, 0.046):
        socket = on_front(egg((x, 0, 0.045), (size, 0.1, size * 0.66), (0, -330 * x, 0)))
        clay.dab(socket, 0.022, "#304060")
        clay.dab(drip(x * 1.1, 0.03, -0.11, 0.011), 0.003, "#204040")
        clay.dab(socket, 0.005, VOID)
        clay.dab(on_front(egg((x * 0.95, 0, 0.046), size * 0.36)), 0.008, flesh.eye, glow=1)
    for x, z in (0.12, -0.04), (0.145, -0.075), (0.105, -0.07), (0.05, 0.14), (0.085, 0.135):  # barnacles
        clay.dab(on_front(egg((x, 0, z), 0.017)), 0.004, "#80886c")
        clay.dab(on_front(egg((x, 0, z), 0.008)), 0.003, "#101c18")
    clay.dab(egg((0, 0.07, 0.15), (0.2, 0.18, 0.15)), 0.008, "#0c181c")
    parts: Parts = [clay]
    for x, length in (-0.07, 0.035), (-0.04, 0.06), (-0.012, 0.03), (0.03, 0.05), (0.062, 0.04):
        z = -0.072 - 2 * x * x
        parts.append(
            Sheet(
                tube((x, -0.165 + 3 * x * x, z, 0.012), (x * 0.9, -0.175 + 3 * x * x, z - length, 0.002)),
                (3, 1),
                ivory,
                "head",
                2,
            )
        )
    for x, end in (-0.03, -0.5), (0.045, -0.4):
        parts.append(
            Sheet(
                ribbon((-1, 0, 0), (x, -0.13, -0.2, 0.03), (x, -0.15, -0.28, 0.035), (x * 1.3, -0.02, end, 0.025)),
                (1, 3),
                weed,
                "head",
            )
        )
    rng = np.random.default_rng(6)
    for side, _ in SIDES:
        for angle in np.linspace(1.3, 3, 5):
            x, y, end = side * np.sin(angle), -np.cos(angle), rng.uniform(-0.55, -0.3)
            knots = (
                (0, y * 0.11, 0.215, 0.04),
                (x * 0.13, y * 0.14, 0.17, 0.06),
                (x * 0.195, y * 0.18, 0.02, 0.058),
                (x * 0.21, y * 0.2 + 0.03, -0.2, 0.055),
                (x * 0.22, y * 0.2 + 0.12, end, 0.045),
            )
            parts.append(Sheet(ribbon((y, -x, 0), *knots), (1, 6), WET_HAIR, "head"))
    forelock = ribbon(
        (-1, 0, 0),
        (0, -0.07, 0.215, 0.03),
        (-0.06, -0.135, 0.16, 0.024),
        (-0.125, -0.135, 0.06, 0.016),
        (-0.14, -0.15, -0.12, 0.012),
    )
    return [*parts, Sheet(forelock, (1, 4), WET_HAIR, "head")]


def bloated_body(flesh: Flesh, frame: Frame, luminous: bool) -> Parts:
    girth, hips, chest = frame.girth, np.array(frame.hips), np.array(frame.chest)
    elbow, wrist, ankle = np.array(frame.elbow), np.array(frame.wrist), np.array(frame.ankle)
    belly = hips * 0.7 + chest * 0.3 + (0, -girth * 0.3, 0)
    clay = Clay(820, 0.02, flesh.skin, "chest", density=1.1)
    clay.add(egg(frame.chest, (girth * 1.05, girth * 0.9, girth * 0.9)), 0.05)
    clay.add(limb((*chest, girth * 0.5), (*frame.head, 0.1)), 0.05)
    clay.add(limb((*hips, girth * 0.72), (*(hips + chest) / 2, girth * 0.75)), 0.06, bone="hips")
    clay.add(egg(tuple(belly), girth * 0.98), 0.03, bone="hips")
    clay.dab(egg(tuple(belly - (0, girth * 0.8, 0)), girth * 0.55), 0.1, flesh.face)
    clay.dab(egg(tuple(belly - (0, girth * 0.97, 0)), 0.03), 0.012, "#182038")
    for share in np.linspace(0, 0.8, 5):
        spine = chest + (hips - chest) * share
        back = np.cross(hips - chest, (-1, 0, 0))
        clay.add(
            egg(tuple(spine + back / np.linalg.norm(back) * girth * (0.88 - 0.18 * share)), 0.05),
            0.02,
            flesh.face,
            "chest" if share < 0.5 else "hips",
        )
    thick = girth * 0.25
    for shape, bone in (
        (limb((*frame.shoulder, thick * 1.6), (*(elbow + frame.shoulder) / 2, thick), (*elbow, thick * 0.9)), "arm.L"),
        (
            limb((*elbow, thick * 0.95), (*(elbow * 0.6 + wrist * 0.4), thick * 1.15), (*wrist, thick * 0.75)),
            "forearm.L",
        ),
        (limb((*frame.knee, thick * 1.3), (*ankle, thick * 0.85)), "shin.L"),
        (egg(tuple(ankle + (0.01, -0.07, -0.045)), (0.085, 0.16, 0.055)), "foot.L"),
    ):
        clay.add(shape, 0.03, bone=bone, both=True)
    clay.add(limb((*frame.thigh, thick * 2), (*frame.knee, thick * 1.6)), 0.01, SODDEN_HEMP, "thigh.L", both=True)
    if luminous:
        add_glowing_spots(clay, flesh.eye)
    parts: Parts = [clay]
    for side, suffix in SIDES:
        flip, bone = (side, 1, 1), f"forearm.{suffix}"
        planted = frame is CRAWLING
        reach, curl = (
            ((side * 0.03, -0.25, 0.04), (0, 0, -0.14)) if planted else ((0, -0.17, -0.2), (-side * 0.06, 0.1, -0.17))
        )
        parts += talons(tuple(wrist * flip), reach, curl, flesh.skin, "#d8e8d0", bone)
        for share in 0.25, 0.7:
            source = (elbow + (wrist - elbow) * share + (0.05, 0.03, 0)) * flip
            run = tube(
                (*source, 0.018),
                (*(source - (0, 0, 0.2)), 0.008),
                (*(source - (0, 0, 0.29)), 0.02),
                (*(source - (0, 0, 0.32)), 0),
            )
            parts.append(Sheet(run, (3, 3), slime, bone, 0.6, glow=0.5))
        parts.append(hanging_weed(tuple((elbow + (0.04, -0.05, 0.03)) * flip), 0.55, bone))
        parts.append(hanging_weed(tuple((elbow + frame.shoulder) / 2 * flip - (0, 0.08, -0.05)), 0.5, f"arm.{suffix}"))
        for x, y in (0.85, 0.1), (0.35, 0.75):
            parts.append(hanging_weed(tuple(hips + (side * x * girth, y * girth, 0.12)), hips[2] + 0.55, "hips trail"))
        x, y, z = frame.shoulder
        drape = ribbon(
            (-1, 0, 0),
            (side * x * 0.6, y + girth * 1.15, z - girth * 0.9, 0.05),
            (side * x * 0.7, y + girth * 0.7, z + girth * 0.45, 0.07),
            (side * x * 0.85, y - 0.03, z + girth * 0.62, 0.07),
            (side * x, y - girth * 0.6, z, 0.06),
            (side * x * 0.8, y - girth * 0.8, z - 0.45, 0.05),
        )
        parts.append(Sheet(drape, (1, 7), weed, "chest", 0.8))
    return parts


def add_glowing_spots(clay: Clay, colour: str) -> None:
    def spots(t: Texels) -> Array:
        return mix(f"{colour}00", colour, ramp(noise(t.p, 17, 1), 0.72, 0.8))

    clay.dab(egg((0, 0, 1), 3), 0.01, spots, glow=1)


def loincloth(frame: Frame) -> Parts:
    _, y, z = frame.hips
    girth = frame.girth
    rags = flared(
        (y - 0.06, z + 0.02, girth * 0.98), (y - 0.05, z - 0.2, girth * 1.15), (y, z * 0.3, girth * 1.25), folds=6
    )
    return [
        Sheet(rags, (18, 2), frayed(SODDEN_HEMP, "#203818", 18, 0.55), "hips"),
        rope_ring((0, y - 0.06, z + 0.02), girth, 0.03, "hips", 0.04),
    ]


def crawl(t: float, effort: float = 1) -> Pose:
    phase = 2 * np.pi * t
    sway = effort * np.sin(phase)
    pose: Pose = {
        "move": (0, 0, 0.02 * effort * np.cos(2 * phase)),
        "hips": (0, 0, 7 * sway),
        "chest": (0, 7 * effort * np.cos(phase), -14 * sway),
        "head": (0, 12 - 14 * sway, 7 * sway),
        "trail": (0, 0, -14 * sway),
    }
    for side, suffix in SIDES:
        lift = effort * max(0, side * np.cos(phase))
        pose[f"arm.{suffix}"] = (-22 * side * sway - 14 * lift, -side * 18 * lift, -10 * sway)
        pose[f"forearm.{suffix}"] = (-24 * lift, 0, 0)
        pose[f"thigh.{suffix}"] = (22 * side * sway, 0, 0)
        pose[f"shin.{suffix}"] = (-18 * side * sway, 0, 0)
    return pose


def wade(t: float, effort: float = 1) -> Pose:
    phase = 2 * np.pi * t
    sway, roll = effort * np.sin(phase), effort * np.cos(phase)
    pose: Pose = {
        "move": (-0.04 * roll, 0, -0.04 * sway**2),
        "hips": (0, -3 * roll, -6 * sway),
        "chest": (5 + 4 * sway**2, -6 * roll, 11 * sway),
        "head": (-6, 10 + 12 * roll, -5 * sway),
        "trail": (6, 0, 16 * sway),
    }
    for side, suffix in SIDES:
        lift = max(0, side * roll)
        thigh, knee = -24 * side * sway - 16 * lift, 42 * lift
        pose |= {
            f"thigh.{suffix}": (thigh, 0, 0),
            f"shin.{suffix}": (knee, 0, 0),
            f"foot.{suffix}": (-0.8 * (thigh + knee), 0, 0),
        }
        pose |= {f"arm.{suffix}": (-10 + 17 * side * sway, 0, 0), f"forearm.{suffix}": (-8 - 12 * side * roll, 0, 0)}
    return pose


REAR: Pose = {
    "move": (0, 0.1, 0),
    "chest": (-20, 0, 0),
    "head": (10, -14, 0),
    "arm.L": (-70, -45, 35),
    "forearm.L": (-35, 0, 0),
}
GRAB: Pose = {
    "move": (0, -0.35, -0.04),
    "hips": (8, 0, 0),
    "chest": (12, 0, 0),
    "head": (-24, 0, 0),
    "arm.L": (-80, 0, -12),
    "forearm.L": (5, 0, 0),
    "thigh.L": (-35, 0, 0),
    "shin.L": (30, 0, 0),
    "thigh.R": (16, 0, 0),
    "shin.R": (10, 0, 0),
}


def drowned(flesh: Flesh, frame: Frame, dress: list[Group], named: bool = False) -> Creature:
    head = Group(drowned_head(flesh), at=frame.head, turn=(-10, 0, 0), scale=1.3 + frame.girth * 0.6)
    skeleton: Skeleton = {
        "hips": (frame.hips, None),
        "chest": (tuple((np.array(frame.hips) + frame.chest) / 2), "hips"),
        "head": ((0, frame.head[1] + 0.1, frame.head[2] - 0.05), "chest"),
        "trail": ((0, frame.hips[1] + 0.3, 0.2), "hips"),
        "arm.L": (frame.shoulder, "chest"),
        "forearm.L": (frame.elbow, "arm.L"),
        "thigh.L": (frame.thigh, "hips"),
        "shin.L": (frame.knee, "thigh.L"),
        "foot.L": (frame.ankle, "shin.L"),
    }
    gait, topple = (crawl, 25) if frame is CRAWLING else (wade, 80)
    sprawled: Pose = {
        "move": (0, 0, 0.25 - frame.hips[2]),
        "hips": (topple, 0, 0),
        "head": (0, 40, 0),
        "arm.L": (-40, -60, 0),
    }
    # The hook is cocked and chopped down by the wrist; raising the whole arm would swing it behind the back.
    rear = REAR | {"arm.R": (-35, 15, 0), "forearm.R": (5, 0, 0)} if named else REAR
    grab = GRAB | {"arm.R": (-40, 0, 15), "forearm.R": (55, 0, 0)} if named else GRAB
    act = Act(lambda t: gait(t, 0.15), gait, rear, grab, sprawled)
    groups = [Group(bloated_body(flesh, frame, named)), head, *dress]
    return monster(groups, skeleton, act, 0.88 if frame is TOWERING else 0.96, named)


CREATURES: dict[str, Callable[[], Creature]] = {
    "water_ghost_low": lambda: drowned(SHALLOWS, CRAWLING, []),
    "water_ghost_medium": lambda: drowned(RIVER, STOOPED, [Group(loincloth(STOOPED))]),
    "water_ghost_high": lambda: drowned(SEA, TOWERING, [Group(loincloth(TOWERING) + fishing_net())]),
    "simyeongaek": lambda: drowned(
        ABYSS,
        TOWERING,
        [Group(loincloth(TOWERING) + fishing_net() + rain_cape()), boat_hook(TOWERING.wrist)],
        named=True,
    ),
}
