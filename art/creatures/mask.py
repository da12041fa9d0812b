"""Tal, the mask: a Hahoe mask that dances the talchum with whatever body it has taken."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed, open_front
from art.creatures.kit.marks import BLOOD
from art.creatures.kit.rope import rope_ring
from art.creatures.parts.hahoe import Carving, courtesan_hat, hahoe_mask, scholar_crown, servant_headband, trophy_mask
from art.motion.acting import Act, monster
from art.sculpt import (
    SIDES,
    Array,
    Brush,
    Clay,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Skeleton,
    Texels,
    egg,
    keyed,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    xyz,
)

SAFFRON = cloth("#f0b030", "#a06018")
GREEN = cloth("#3c8858", "#163c2c")
RED = cloth("#c43024", "#601014")
WHITE = cloth("#fffcf0", "#b0aca8", "#887058")
CRIMSON = cloth("#cc1828", "#580814", "#180408")
SOOT = cloth("#483848", "#181018")

CHORAENGI = Carving("#f8c080", "#b06c38", "#ff5018")
BUNE = Carving("#fcecd0", "#c8a078", "#ff5020", laugh=0.085, rouged=True)
YANGBAN = Carving("#fcd498", "#b87c44", "#ff4818", laugh=0.125)
BONE = Carving("#fffcf4", "#c8c0b0", "#ff4020", laugh=0.165, bloody=True)
SHOULDER, ELBOW, WRIST, SLEEVE = 0.19, 0.37, 0.53, 0.85


@dataclass(frozen=True)
class Costume:
    """`hip` is a height in metres, and `skirt_end` the share of it at which the coat stops."""

    hip: float
    coat: Brush
    skirt: Brush
    trousers: Brush
    sash: Brush
    skirt_end: float
    flare: float

    @property
    def shoulder(self) -> float:
        return self.hip * 1.3 + 0.16


def saekdong(t: Texels) -> Array:
    """The rainbow stripes of a festival sleeve."""
    band = (abs(t.p[:, 0]) / 0.06).astype(int) % 3
    return mix(mix(SAFFRON(t), RED(t), band == 1), GREEN(t), band == 2)


def hansam(side: int, suffix: str, height: float, length: float) -> Sheet:
    """The white sleeve that hides the hand. It ripples, and twists so that it is broad from every side."""

    def surface(u: Array, v: Array) -> Array:
        around, twist = 2 * np.pi * u, 0.6 + 0.9 * v
        wide, thin = (0.07 + 0.065 * v) * np.cos(around), (0.07 - 0.015 * v) * np.sin(around)
        y, z = wide * np.cos(twist) - thin * np.sin(twist), wide * np.sin(twist) + thin * np.cos(twist)
        return xyz(side * (WRIST - 0.04 + length * v), y, height + z + 0.035 * v * np.sin(v * 11))

    def silk(t: Texels) -> Array:
        folded = mix(WHITE(t), "#788098", 0.6 * ramp(np.sin(t.u * 10 * np.pi + t.v * 7), 0.3, 1) * t.v)
        return mix(folded, BLOOD, ramp(noise(t.p, (7, 16, 16), 3) + 0.2 * t.v, 0.8, 0.86))

    return Sheet(surface, (6, 10), frayed(silk, "#b0a490", 16, 0.07), f"hand.{suffix} sleeve.{suffix}", glow=0.2)


def dancer(costume: Costume, cuff: Brush) -> Parts:
    """The arms are modelled straight out, so that a dance pose is a list of bends."""
    hip, top = costume.hip, costume.shoulder
    clay = Clay(620, 0.018, costume.coat, "chest")
    clay.add(egg((0, 0, top - 0.13), (0.22, 0.16, 0.2)), 0.04)
    clay.add(egg((0, 0, hip + 0.06), (0.19, 0.15, 0.17)), 0.05, bone="hips")
    clay.add(limb((SHOULDER - 0.04, 0, top - 0.02, 0.08), (ELBOW, 0, top - 0.02, 0.08)), 0.03, bone="arm.L", both=True)
    clay.add(
        limb((ELBOW, 0, top - 0.02, 0.08), (WRIST - 0.04, 0, top - 0.02, 0.078)), 0.01, cuff, "forearm.L", both=True
    )
    clay.add(
        limb((0.1, 0, hip - 0.04, 0.11), (0.15, -0.02, hip * 0.54, 0.12)), 0.02, costume.trousers, "thigh.L", both=True
    )
    clay.add(
        limb((0.15, -0.02, hip * 0.52, 0.115), (0.15, 0, hip * 0.34, 0.1), (0.15, 0, 0.15, 0.055)),
        0.02,
        costume.trousers,
        "shin.L",
        both=True,
    )
    clay.add(
        limb(
            (0.15, 0.01, 0.11, 0.058),
            (0.155, -0.04, 0.055, 0.06),
            (0.17, -0.15, 0.05, 0.04),
            (0.175, -0.2, 0.09, 0.016),
        ),
        0.01,
        WHITE,
        "foot.L",
        both=True,
    )
    waist, hem = hip + 0.14, hip * costume.skirt_end
    skirt = flared(
        (0, waist, 0.19),
        (0, (waist * 2 + hem) / 3, 0.14 + costume.flare * 0.45),
        (0.02, hem, costume.flare),
        depth=0.85,
        folds=8,
    )
    parts: Parts = [
        clay,
        Sheet(skirt, (24, 3), frayed(costume.skirt, "#40200c", 26, 0.22), "hips hem"),
        Sheet(flared((0, waist + 0.05, 0.205), (0, waist - 0.05, 0.225), depth=0.85), (10, 1), costume.sash, "hips"),
    ]
    for side, suffix in SIDES:
        parts.append(hansam(side, suffix, top - 0.02, 0.5 + 0.3 * hip))
        collar = ribbon(
            (-1, 0, 0.6 * side),
            (side * 0.12, -0.1, top + 0.04, 0.025),
            (side * 0.05, -0.17, top - 0.12, 0.025),
            (-side * 0.04, -0.175 - side * 0.005, waist + 0.04, 0.025),
        )
        parts.append(Sheet(collar, (1, 3), WHITE, "chest"))
        for y in -1, 1:
            tie = ribbon(
                (y, 0, 0),
                (side * 0.02, y * 0.2, waist, 0.03),
                (side * 0.07, y * (0.15 + costume.flare * 0.5), waist - hip * 0.3, 0.04),
                (side * 0.13, y * (costume.flare + 0.02), waist - hip * 0.7, 0.045),
            )
            parts.append(Sheet(tie, (1, 3), frayed(costume.sash, "#301008", 3, 0.15), "hips hem"))
    return parts


def long_vest(costume: Costume, silk: Brush) -> Parts:
    """The sleeveless kwaeja, open at the front."""
    top, hip = costume.shoulder, costume.hip
    robe = flared(
        (0, top + 0.08, 0.12),
        (0, top - 0.08, 0.235),
        (0, hip + 0.1, 0.27),
        (0.02, hip * 0.78, 0.4),
        (0.03, hip * 0.46, costume.flare + 0.05),
        depth=0.88,
    )
    paint = frayed(silk, "#181008", 16, 0.14)
    return [Sheet(open_front(robe, 0.7), (12, 5), paint, "chest hips hem")]


def sickle(side: int, suffix: str, height: float) -> Parts:
    """The nat, a farmer's sickle, held through the sleeve."""

    def steel(t: Texels) -> Array:
        blade = mix("#505868", "#f4f8ff", ramp(t.u, 0.1, 0.7))
        return mix(blade, BLOOD, ramp(noise(t.p, 14, 3) + 0.3 * t.v, 0.7, 0.8))

    x, bone = side * WRIST, f"forearm.{suffix}"
    haft = tube((x, -0.06, height, 0.026), (x + side * 0.42, -0.14, height, 0.022))
    blade = ribbon(
        (side, 0, 0),
        (x + side * 0.4, -0.14, height - 0.03, 0.04),
        (x + side * 0.45, -0.17, height + 0.16, 0.085),
        (x + side * 0.41, -0.2, height + 0.38, 0.065),
        (x + side * 0.2, -0.22, height + 0.56, 0),
    )
    return [Sheet(haft, (4, 1), "#80542c", bone), Sheet(blade, (1, 6), steel, bone, 1.4, glow=0.4)]


def mask_ring(height: float) -> list[Group]:
    """The faces of earlier dancers, strung on a hoop behind the head."""
    hoop = Group([rope_ring((0, 0, 0), 0.59, 0.014, "ring")], (0, 0.24, height), (72, 0, 0))
    carvings = CHORAENGI, BUNE, YANGBAN, YANGBAN, BUNE, CHORAENGI
    groups = [hoop]
    for angle, carving in zip(np.radians((-112, -74, -36, 36, 74, 112)), carvings, strict=True):
        at = (0.62 * np.sin(angle), 0.2 + 0.19 * np.cos(angle), height + 0.55 * np.cos(angle))
        groups.append(
            Group([trophy_mask(carving, "ring")], at, (-25, np.degrees(angle) * 0.2, np.degrees(angle) * 0.35), 0.74)
        )
    return groups


def arm_pose(suffix: str, lift: tuple[float, float, float, float], forward: float = 15) -> Pose:
    """Degrees that the shoulder, elbow, wrist and sleeve each bend upward."""
    side = 1 if suffix == "L" else -1
    pose: Pose = {
        f"{bone}.{suffix}": (0, -side * bend, 0)
        for bone, bend in zip(("arm", "forearm", "hand", "sleeve"), lift, strict=True)
    }
    return pose | {f"arm.{suffix}": (0, -side * lift[0], -side * forward)}


def dance_step(side: int, raised: bool) -> Pose:
    """One knee jerks up as the opposite sleeve is flung; then the dancer drops onto both feet."""
    near, far = ("L", "R") if side > 0 else ("R", "L")
    if raised:
        return (
            arm_pose(far, (8, 42, 30, 55))
            | arm_pose(near, (-28, 5, -55, 45), 10)
            | {
                "move": (-side * 0.04, 0, 0.06),
                "hips": (0, 0, -side * 10),
                "chest": (4, side * 9, 0),
                "head": (-4, side * 16, side * 8),
                "jaw": (16, 0, 0),
                f"thigh.{near}": (-85, 0, side * 28),
                f"shin.{near}": (80, 0, 0),
                f"foot.{near}": (-20, 0, 0),
                f"thigh.{far}": (10, 0, 0),
                "hem": (-10, -side * 10, side * 14),
                "ring": (0, -side * 12, 0),
            }
        )
    return (
        arm_pose(far, (0, 55, -65, -75), 20)
        | arm_pose(near, (-25, 55, -75, -60), 35)
        | {
            "move": (0, 0, -0.08),
            "chest": (14, -side * 4, 0),
            "head": (-12, -side * 14, 0),
            "jaw": (-6, 0, 0),
            "hem": (6, 0, -side * 8),
            f"thigh.{near}": (-42, 0, side * 18),
            f"shin.{near}": (42, 0, 0),
            f"thigh.{far}": (-6, 0, -side * 12),
            f"shin.{far}": (52, 0, 0),
            f"foot.{far}": (-30, 0, 0),
        }
    )


def dance(t: float) -> Pose:
    steps = dance_step(1, True), dance_step(1, False), dance_step(-1, True), dance_step(-1, False)
    beat, within = divmod(t * 4, 1)
    # Each pose is nearly held and then snapped out of, which makes the dance jerk like a puppet's.
    return keyed((0, steps[int(beat) % 4]), (1, steps[(int(beat) + 1) % 4]))(within**1.5)


def stand(t: float) -> Pose:
    twitch = 18 * (0.55 < t < 0.75)
    sway = 4 * np.sin(2 * np.pi * t)
    return (
        arm_pose("L", (-35, -10, -40, sway))
        | arm_pose("R", (-35, -10, -40, -sway))
        | {"head": (0, 10 - twitch, 0), "jaw": (twitch + sway, 0, 0)}
    )


COIL: Pose = arm_pose("L", (35, 55, 20, -50), -15) | {
    "move": (0, 0.1, -0.12),
    "chest": (-10, 0, 0),
    "head": (4, 24, 0),
    "jaw": (24, 0, 0),
    "thigh.L": (-40, 0, 25),
    "shin.L": (70, 0, 0),
    "foot.L": (-30, 0, 0),
}
LASH: Pose = arm_pose("L", (12, 0, -8, -14), 80) | {
    "move": (0, -0.3, -0.08),
    "hips": (14, 0, 0),
    "chest": (18, 0, 0),
    "head": (-30, -14, 0),
    "jaw": (28, 0, 0),
    "thigh.L": (-60, 0, 0),
    "shin.L": (50, 0, 0),
    "thigh.R": (22, 0, 0),
    "shin.R": (20, 0, 0),
    "hem": (14, 0, 0),
}


def masked(costume: Costume, head: Parts, body: Parts, named: bool = False) -> Creature:
    hip, top = costume.hip, costume.shoulder
    head_group = Group(head, at=(0, -0.1, top + 0.27), turn=(-7, 0, 0), scale=1.3)
    groups = [Group(body), head_group]
    if named:
        groups += mask_ring(top + 0.28)
        body += [part for side, suffix in SIDES for part in sickle(side, suffix, top - 0.02)]
    skeleton: Skeleton = {
        "hips": ((0, 0, hip), None),
        "chest": ((0, 0, hip + 0.2), "hips"),
        "head": ((0, -0.04, top + 0.1), "chest"),
        "jaw": ((0, 0, top + 0.2), "head"),
        "ring": ((0, 0.24, top + 0.3), "chest"),
        "hem": ((0, 0, hip * 0.6), "hips"),
        "arm.L": ((SHOULDER, 0, top - 0.02), "chest"),
        "forearm.L": ((ELBOW, 0, top - 0.02), "arm.L"),
        "hand.L": ((WRIST, 0, top - 0.02), "forearm.L"),
        "sleeve.L": ((SLEEVE, 0, top - 0.02), "hand.L"),
        "thigh.L": ((0.1, 0, hip - 0.04), "hips"),
        "shin.L": ((0.15, -0.02, hip * 0.53), "thigh.L"),
        "foot.L": ((0.15, 0, 0.12), "shin.L"),
    }
    fallen: Pose = {"move": (0, 0.2, 0.2 - hip), "hips": (-85, 0, 15), "head": (0, 35, 0), "jaw": (35, 0, 0)}
    act = Act(stand, dance, COIL, LASH, fallen)
    return monster(groups, skeleton, act, 0.92, named)


def servant() -> Creature:
    costume = Costume(0.56, SAFFRON, SAFFRON, GREEN, RED, 0.75, 0.29)
    return masked(costume, hahoe_mask(CHORAENGI) + servant_headband(), dancer(costume, SAFFRON))


def courtesan() -> Creature:
    costume = Costume(0.8, SAFFRON, SAFFRON, RED, GREEN, 0.42, 0.36)
    underskirt = flared((0, 0.6, 0.22), (0.02, 0.12, 0.43), depth=0.85, folds=8)
    body = [*dancer(costume, saekdong), Sheet(underskirt, (24, 2), frayed(RED, "#280808", 24, 0.25), "hem")]
    return masked(costume, hahoe_mask(BUNE) + courtesan_hat(), body)


def nobleman() -> Creature:
    costume = Costume(1.08, SAFFRON, SAFFRON, GREEN, GREEN, 0.2, 0.46)
    return masked(
        costume, hahoe_mask(YANGBAN) + scholar_crown("#a89468"), dancer(costume, saekdong) + long_vest(costume, RED)
    )


def heuiguryeong() -> Creature:
    costume = Costume(1.08, CRIMSON, SOOT, SOOT, SAFFRON, 0.2, 0.46)
    return masked(
        costume,
        hahoe_mask(BONE) + scholar_crown("#e02028"),
        dancer(costume, saekdong) + long_vest(costume, CRIMSON),
        named=True,
    )


CREATURES: dict[str, Callable[[], Creature]] = {
    "mask_low": servant,
    "mask_medium": courtesan,
    "mask_high": nobleman,
    "heuiguryeong": heuiguryeong,
}
