"""What the dokkaebi wear and carry."""

import numpy as np

from art.creatures.kit.cloth import fabric, pleated
from art.creatures.kit.ornaments import bead, flame
from art.creatures.kit.rope import braided, hoop
from art.sculpt import (
    SIDES,
    Array,
    Brush,
    Clay,
    Group,
    Sheet,
    Texels,
    Vec,
    cutout,
    egg,
    emboss,
    lathe,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    veins,
)

BLUE_FIRE = ("#e8ffff", "#48d0ff", "#1c50f0")
RED_FIRE = ("#fff4b0", "#ff9420", "#e02010")
ROPE = braided("#5c4420", "#e8d090", 22)
INDIGO = ("#101c64", "#3c78ec")
GRIP = (-0.66, -0.22, 0.68)


def hemp(t: Texels) -> Array:
    cloth = mix("#c0a878", "#f4e6bc", ramp(noise(t.p, (14, 14, 3), 2), 0.2, 0.7))
    cloth = mix(cloth, "#584428", 0.4 * veins(t.p, (14, 14, 2.5), 0.07) + 0.2 * noise(t.p, 110, 1))
    return mix(cloth, "#40301c", 0.7 * ramp(noise(t.p, 7, 3) - t.p[:, 2], 0.1, 0.5))


def _iron(t: Texels) -> Array:
    return emboss(mix("#989cac", "#38303c", ramp(noise(t.p, 14, 3), 0.25, 0.7)), t.p, 30, 0.8)


def _brass(t: Texels) -> Array:
    return emboss(mix("#f8c850", "#805820", ramp(noise(t.p, 22, 3), 0.4, 0.85)), t.p, 40, 0.8)


def _wood(t: Texels) -> Array:
    grain = mix("#705030", "#dcb478", noise(t.p, (40, 40, 5)))
    return mix(grain, "#20120a", 0.8 * veins(t.p, (18, 18, 3), 0.06))


def paeraengi(at: Vec, turn: Vec, scale: float, bone: str = "head", cotton: bool = False, dyed: bool = False) -> Group:
    """The commoner's split-bamboo hat: round crown, flat brim. Pedlars pinned a cotton boll to each side."""

    def weave(t: Texels) -> Array:
        radius = np.hypot(t.p[:, 0], t.p[:, 1])
        straw = mix("#c09440", "#ffe8a0", noise(t.p, 14, 3) + 0.3 * np.sin(t.u * 2 * np.pi * 22))
        straw = mix(straw, "#60401c", 0.6 * ramp(np.sin((radius - t.p[:, 2]) * 115), 0.4, 1))
        straw = mix(straw, "#403418", 0.55 * ramp(noise(t.p + 2, 7, 3), 0.5, 0.8))
        return cutout(straw, radius < 0.37 - 0.3 * ramp(noise(t.p, 13, 1), 0.68, 1.2))

    parts = [
        Sheet(lathe((0.14, 0.01), (0.25, -0.005), (0.36, -0.035)), (14, 2), weave, bone, 1.3),
        Sheet(lathe((0, 0.19), (0.1, 0.175), (0.14, 0.11), (0.155, 0)), (10, 3), weave, bone, 1.3),
        Sheet(hoop((0, 0, 0.025), 0.155, 0.155, 0.02), (3, 10), "#382018", bone, 0.4),
    ]
    if dyed:
        parts.append(Sheet(lathe((0.152, 0.1), (0.175, 0.03), (0.22, 0.012)), (12, 2), fabric(*INDIGO), bone))
    if cotton:
        parts += [bead((s * 0.2, -0.06, 0.09), 0.07, fabric("#988c78", "#f4ecd8", 1.2), bone) for s in (1, -1)]
    return Group(parts, at, turn, scale)


def club(scale: float, burning: bool) -> Group:
    """A bangmangi cut from a knotted bough, with fire in its cracks."""
    c = Clay(260, 0.014, _wood, "hand.R")
    c.add(limb((0, 0, -0.15, 0.045), (0.01, 0, 0.2, 0.045), (-0.03, 0, 0.5, 0.1), (0.01, 0, 0.76, 0.14)), 0.02)
    for i in range(9):
        z = 0.38 + i * 0.058
        knot = np.array([np.cos(i * 2.4), np.sin(i * 2.4), 0]) * (0.17 * z + 0.02)
        c.add(egg(knot + (0, 0, z), 0.03 + 0.03 * z), 0.015)
        c.dab(egg(1.4 * knot + (0, 0, z), 0.032), 0.008, BLUE_FIRE[1] if burning else "#f0d098", glow=float(burning))
    fire = flame((0, 0, 0.8), 0.13, 0.5, BLUE_FIRE, "hand.R") if burning else []
    return Group([c, *fire], GRIP, (-12, -11, 0), scale)


def maul() -> Group:
    def drum(t: Texels) -> Array:
        band = abs(abs(t.v - 0.5) - 0.22) < 0.035
        return mix(mix(_iron(t), _brass(t), band), "#ff5010", cracks(t))

    def cracks(t: Texels) -> Array:
        return veins(t.p, 5, 0.022)

    def barrel(u: Array, v: Array) -> Array:
        profile = (0, -0.36), (0.19, -0.35), (0.22, -0.24), (0.235, 0), (0.22, 0.24), (0.19, 0.35), (0, 0.36)
        return lathe(*profile)(u, v)[:, (0, 2, 1)] + (0, 0, 0.95)

    parts = [
        Sheet(
            tube((0, 0, -0.35, 0.045), (0, 0, 0.4, 0.045), (0, 0, 0.9, 0.055)),
            (6, 2),
            braided("#280c0c", "#a02820", 18),
            "hand.R",
        ),
        Sheet(barrel, (8, 6), drum, "hand.R", glow=cracks),
        bead((0, 0, -0.36), 0.08, _brass, "hand.R"),
    ]
    for i in range(8):
        x, z = np.cos(i * np.pi / 4), np.sin(i * np.pi / 4)
        stud = tube((0.2 * x, 0, 0.95 + 0.2 * z, 0.07), (0.32 * x, 0, 0.95 + 0.32 * z, 0))
        parts.append(Sheet(stud, (4, 1), _brass, "hand.R", 0.6))
    return Group(parts, GRIP, (-24, -14, 20), 1.15)


def vest(shadow: str, light: str) -> Group:
    def paint(t: Texels) -> Array:
        cloth = mix(mix(shadow, light, noise(t.p, (14, 14, 6), 3) * 1.4), "#d8c898", abs(2 * t.u - 1) > 0.93)
        patch = (abs(t.u - 0.42) < 0.05) & (abs(t.v - 0.62) < 0.13)
        return cutout(mix(cloth, hemp(t), patch), t.v < 0.84 + 0.25 * noise(t.p, (22, 22, 2)))

    profile = (0.16, 1.52), (0.35, 1.43), (0.41, 1.22), (0.39, 1.02), (0.42, 0.82)
    return Group([Sheet(lathe(*profile, centre=(0, 0.01, 0), depth=0.85, arc=(32, 328)), (14, 5), paint, "chest hips")])


def dorongi() -> Group:
    """A rain cape of indigo-dyed thatch, in three tiers."""
    parts = []
    for top, radius, reach in (1.62, 0.16, 0.72), (1.38, 0.36, 0.66), (1.1, 0.38, 0.58):
        arc = (30, 330) if top > 1.5 else (100, 260)
        tier = lathe(
            (radius, top),
            (0.25 * radius + 0.75 * reach, top - 0.13),
            (reach, top - 0.46),
            centre=(0, 0.05, 0),
            depth=0.76,
            arc=arc,
        )
        parts.append(Sheet(pleated(tier, 12, 0.07), (24, 2), _thatch, "chest"))
    return Group(parts)


def _thatch(t: Texels) -> Array:
    stalk = noise(np.column_stack([t.u * 75, t.v, t.v * 0]), 1)
    return cutout(mix("#0c144c", "#4c88f4", stalk * (0.6 + t.v)), t.v < 0.55 + 0.6 * stalk)


def sash(dark: str, light: str) -> Group:
    """A wrestler's satba: round the waist, knotted, with hanging ends."""
    cloth = fabric(dark, light)
    parts = [
        Sheet(hoop((0, -0.04, 0.8), 0.34, 0.31, 0.055), (4, 12), cloth, "hips"),
        bead((0.08, -0.38, 0.79), 0.075, cloth, "hips"),
    ]
    for x, end in (0.0, 0.4), (0.17, 0.48):
        tail = ribbon((1, 0, 0), (0.08, -0.38, 0.78, 0.035), (x, -0.39, 0.62, 0.055), (x * 1.2, -0.37, end, 0.06))
        parts.append(Sheet(tail, (1, 2), cloth, "hips hem"))
    return Group(parts)


def baldric() -> Group:
    return Group(
        [Sheet(hoop((0, 0, 0), 0.49, 0.38, 0.045), (4, 12), ROPE, "chest")], at=(0, -0.01, 1.2), turn=(0, -38, 0)
    )


def armour() -> Group:
    """Dujeonggap: a Joseon general's studded coat, with fur at its edges and a mirror over the heart."""

    def studded(columns: int, rows: int) -> Brush:
        def paint(t: Texels) -> Array:
            across, down = (t.u * columns + 0.5 * np.floor(t.v * rows)) % 1, t.v * rows % 1
            coat = mix(
                mix("#202c50", "#5870a8", noise(t.p, (12, 12, 4), 3)), "#100c14", 0.6 * veins(t.p, (9, 9, 3), 0.06)
            )
            coat = mix(coat, _brass(t), np.hypot(across - 0.5, down - 0.5) < 0.17)
            fur = noise(t.p, (45, 45, 12))
            trim = (t.v > 0.76 + 0.16 * fur) | (abs(t.u - 0.5) > 0.5 - (0.7 + fur) * 0.6 / columns)
            return mix(coat, mix("#705038", "#f0e0c0", fur), trim)

        return paint

    coat = lathe(
        (0.18, 1.53),
        (0.37, 1.42),
        (0.42, 1.2),
        (0.39, 0.98),
        (0.38, 0.78),
        centre=(0, -0.03, 0),
        depth=0.92,
        arc=(0, 360),
    )
    parts = [Sheet(coat, (14, 5), studded(26, 8), "chest hips", 1.2), bead((0, -0.35, 1.0), 0.13, _brass, "chest")]
    for s, side in SIDES:
        tasset = lathe((0.36, 0.82), (0.48, 0.58), (0.55, 0.3), centre=(0, -0.03, 0), depth=0.85, arc=(s * 12, s * 172))
        parts.append(Sheet(tasset, (7, 2), studded(13, 5), f"hips thigh.{side}", 1.2))
        plate = lathe((0, 0), (0.18, -0.07), (0.26, -0.34), centre=(s * 0.47, 0, 1.56))
        parts.append(Sheet(plate, (8, 3), studded(12, 4), f"arm.{side}", 1.2))
        for y in -0.08, 0.1:
            spike = tube((s * 0.5, y, 1.48, 0.06), (s * 0.64, y, 1.58, 0.04), (s * 0.68, y, 1.72, 0))
            parts.append(Sheet(spike, (4, 2), _brass, f"arm.{side}"))
        bracer = tube((s * 0.62, -0.02, 0.98, 0.14), (s * 0.655, -0.14, 0.79, 0.115))
        parts.append(Sheet(bracer, (7, 1), _brass, f"forearm.{side}"))
    return Group(parts)
