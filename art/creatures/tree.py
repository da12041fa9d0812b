"""A village's sacred zelkova, roped and hung with rags, that the old totem calls out of the ground."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.marks import VOID
from art.creatures.kit.rope import rope_ring
from art.creatures.totem import FIVE_COLOURS, streamer
from art.motion.acting import Act, monster
from art.sculpt import (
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
    block,
    cutout,
    egg,
    emboss,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    spline,
    tube,
    veins,
)

FORK = 1.45
SAP = "#b8ff48"


def bark(t: Texels) -> Array:
    """Grey, and flaking to orange as a zelkova's does."""
    grain = mix("#40342c", "#a4988c", ramp(noise(t.p, (22, 22, 3), 3), 0.2, 0.7))
    grain = mix(grain, "#b87c44", 0.7 * ramp(noise(t.p + 2, (12, 12, 7)), 0.64, 0.68))
    grain = mix(grain, "#140c08", 0.9 * veins(t.p, (9, 9, 1.1), 0.035))
    moss = ramp(noise(t.p + 4, 5, 4) + 0.2 * ramp(t.p[:, 2], 0.6, 0), 0.62, 0.72)
    return emboss(mix(grain, mix("#283c18", "#789838", noise(t.p, 40)), moss), t.p, (26, 26, 9), 0.5)


def foliage(t: Texels) -> Array:
    """Pointed leaves in slanting rows, on either side of a twig."""
    aside = abs(t.u - 0.5) * 2
    row = (t.v - 0.22 * aside) * 5
    blade = np.sin(np.pi * np.clip(aside / (1.05 - 0.5 * t.v**2), 0, 1)) * 0.46
    off_rib = abs(row % 1 - 0.5)
    green = mix("#1c3818", "#78983c", 0.9 * noise(t.p, 9) + 0.3 * aside - 0.25 * (off_rib < 0.05))
    return cutout(mix(green, "#281c10", ramp(aside, 0.1, 0.04)), ((off_rib < blade) & (row > 0)) | (aside < 0.05))


def trunk() -> Parts:
    """Stems that have twisted into one, with a face in the knots."""
    clay = Clay(820, 0.022, bark, "hips", density=2)
    clay.add(limb((0, 0, 0.15, 0.36), (0.04, 0, 0.5, 0.29), (-0.02, 0, 0.85, 0.28)), 0.05)
    clay.add(limb((-0.02, 0, 0.85, 0.28), (0, 0, 1.2, 0.3)), 0.04, bone="chest")
    for angle in np.linspace(0.6, 2 * np.pi - 0.6, 6):
        path = (0.72, 0, 0.03), (0.46, 0.1, 0.1), (0.3, 0.4, 0.11), (0.25, 0.8, 0.08)
        turns = [angle + 0.7 * z * np.sign(np.pi - angle) for _, z, _ in path]
        clay.add(limb(*((r * np.sin(a), -r * np.cos(a), z, g) for a, (r, z, g) in zip(turns, path, strict=True))), 0.03)
    clay.cut(block((0, 0, -0.33), (0.9, 0.9, 0.3)), 0.01)
    face = Clay(520, 0.016, bark, "head", density=2.5)
    face.add(limb((0, 0, 1.12, 0.31), (0, 0.02, FORK + 0.08, 0.32)), 0.03)
    face.add(limb((0.03, -0.3, 1.5, 0.045), (0.24, -0.2, 1.62, 0.06)), 0.025, both=True)
    face.add(limb((0, -0.3, 1.48, 0.035), (0.02, -0.36, 1.33, 0.05)), 0.02)
    face.cut(egg((0.135, -0.29, 1.45), (0.08, 0.09, 0.06), (0, -25, 0)), 0.012, VOID, both=True)
    face.add(egg((0.125, -0.235, 1.45), (0.034, 0.03, 0.017), (0, -25, 0)), 0.004, SAP, both=True, glow=1)
    gash = limb(
        (0.03, -0.32, 1.25, 0.035), (-0.02, -0.32, 1.16, 0.075), (0.03, -0.3, 1.04, 0.05), (0, -0.29, 0.9, 0.01)
    )
    for stem in clay, face:
        stem.cut(gash, 0.015, VOID)
        stem.cut(limb((0, -0.32, 1.21, 0.05), (0.12, -0.3, 1.18, 0.03), (0.2, -0.24, 1.06, 0.01)), 0.01, VOID, True)
    parts: Parts = [clay, face, rope_ring((0, 0, 0.86), 0.36, 0.055, "chest", 0.04)]
    for index, angle in enumerate(np.linspace(0.3, 2 * np.pi - 0.3, 10)):
        colour = FIVE_COLOURS[index // 2] if index % 2 else "#f8f4e8"
        parts.append(streamer((0.42 * np.sin(angle), -0.42 * np.cos(angle), 0.84), 0.42, colour, "chest"))
    return parts


def crown() -> Parts:
    parts: Parts = []
    rng = np.random.default_rng(5)
    for index, angle in enumerate((1.25, -1.3, 2.3, -2.4, 0.5, -0.4, 3.1)):
        spread, top = (0.9, 2.15) if index < 4 else (0.42, 2.42)
        path = (0.15, 0, 0.17), (0.45, 0.3, 0.11), (0.52, 0.6, 0.075), (0.85, 0.75, 0.045), (1, 1, 0.012)
        knots: list[Vec] = []
        for out, up, girth in path:
            turn = angle + rng.normal(0, 0.2)
            knots.append((spread * out * np.sin(turn), -spread * out * np.cos(turn), FORK + (top - FORK) * up, girth))
        bone = "head" if index >= 4 else f"arm.{'L' if angle > 0 else 'R'}"
        parts.append(Sheet(tube(*knots), (5, 7), bark, bone, 0.8))
        for root in spline(knots, np.linspace(0.55, 1, 7))[:, :3]:
            turn = angle + rng.uniform(-1.9, 1.9)
            way = 0.42 * np.array([np.sin(turn), -np.cos(turn), rng.uniform(-0.1, 0.6)])
            sprig = (*root, 0.17), (*(root + way / 2 + (0, 0, 0.06)), 0.19), (*(root + way), 0.15)
            parts.append(Sheet(ribbon((np.cos(turn), np.sin(turn), rng.uniform(-1, 1)), *sprig), (1, 2), foliage, bone))
        if index < 4:
            for step, root in enumerate(spline(knots, np.array([0.55, 0.85]))[:, :3]):
                parts.append(streamer(root, 0.5 + 0.15 * step, FIVE_COLOURS[(index * 2 + step) % 5], bone))
    return parts


def sway(t: float) -> Pose:
    lean, lag = np.sin(2 * np.pi * t), np.cos(2 * np.pi * t)
    return {"chest": (0, lean, 0), "head": (lag, lean, 0), "arm.L": (0, 3 * lag, 0), "arm.R": (0, 3 * lag, 0)}


def tree() -> Creature:
    skeleton: Skeleton = {
        "hips": ((0, 0, 0.1), None),
        "chest": ((0, 0, 0.75), "hips"),
        "head": ((0, 0, 1.1), "chest"),
        "arm.L": ((0.15, 0, FORK), "head"),
    }
    strained: Pose = {"chest": (-4, 3, 0), "arm.L": (0, -12, 0)}
    shaken: Pose = {"chest": (4, -3, 0), "arm.L": (0, 12, 0)}
    felled: Pose = {"move": (0, 0, 0.2), "hips": (-86, 0, 25), "arm.L": (0, -25, 0)}
    creature = monster([Group(trunk() + crown())], skeleton, Act(sway, sway, strained, shaken, felled), 1.05, False)
    creature.kind, creature.head_tip, creature.fps = "tree", 0, {"move": 3}
    return creature


CREATURES: dict[str, Callable[[], Creature]] = {"tree": tree}
