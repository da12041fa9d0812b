"""The White Tiger: a mountain god that has broken the straw rope which bound it."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.hair import lock, streaks
from art.creatures.kit.marks import EVERYWHERE, brushwork
from art.creatures.kit.teeth import enamel
from art.creatures.parts.tiger_head import HEAD_AT, INK, WHITE, eyelids, head, head_mane, mane, pelt
from art.motion import quadruped
from art.sculpt import (
    SIDES,
    Array,
    Clay,
    Clip,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Texels,
    cutout,
    egg,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    spline,
    tube,
    xyz,
)

TAIL = (
    (0, 0.88, 1.08, 0.09),
    (0, 1.16, 0.93, 0.072),
    (0.03, 1.46, 0.86, 0.068),
    (0.06, 1.72, 1.02, 0.068),
    (0.05, 1.76, 1.32, 0.072),
    (0, 1.58, 1.5, 0.07),
    (-0.02, 1.44, 1.46, 0),
)
ANATOMY = quadruped.Anatomy(
    spine=(0, 0.1, 1.0),
    neck=(0, -0.6, 1.12),
    head=(0, -0.94, 1.15),
    jaw=(0, -1.07, 1.02),
    foreleg=((0.3, -0.5, 1.05), (0.37, -0.34, 0.62), (0.36, -0.52, 0.17)),
    hind_leg=((0.22, 0.66, 1.0), (0.3, 0.48, 0.6), (0.29, 0.82, 0.34), (0.29, 0.76, 0.1)),
    tails=(tuple(knot[:3] for knot in TAIL[:5]),),
)
FLAME_ROOT = (0.46, -0.44, 1.08)
FLAME_TONGUES = (((0.6, -0.12, 1.84), 0.09), ((0.72, 0.1, 1.68), 0.085), ((0.74, 0.14, 1.4), 0.065))
CHARM = (  # a bujeok's cinnabar: a sun, then a knotted line through three bars
    ((0.5, 0.35, 0.04), (0.26, 0.58, 0.05), (0.5, 0.8, 0.04), (0.74, 0.58, 0.05), (0.5, 0.35, 0.04)),
    *(((0.16, v, 0.055), (0.84, v - 0.05, 0.035)) for v in (1.05, 1.27, 1.49)),
    ((0.5, 0.9, 0.05), (0.5, 1.65, 0.05), (0.22, 1.85, 0.04), (0.78, 2.0, 0.05), (0.22, 2.25, 0.04), (0.7, 2.4, 0.05)),
    ((0.7, 2.4, 0.05), (0.5, 2.6, 0.04), (0.48, 2.9, 0.01)),
)


def _stripes(p: Array, phase: Array, weight: Array) -> Array:
    """One stripe for each unit of `phase`, swelling and breaking off like a brush stroke."""
    wander = phase + 0.9 * noise(p, 3.4, 1) + 0.22 * noise(p, 11, 1) + 0.1 * noise(p, (70, 20, 70), 1)
    swell = noise(xyz(np.floor(wander) * 3.7, p[:, 2] * 3.6 + p[:, 1], p[:, 0] * 3.6), 1, 1)
    return ramp(abs(wander % 1 - 0.5) - weight * (0.06 + 0.3 * swell) + 0.04, 0.02, -0.02)


def _coat(t: Texels) -> Array:
    x, y, z = abs(t.p[:, 0]), t.p[:, 1], t.p[:, 2]
    leg = ramp(z + 0.3 * ramp(x, 0.26, 0.16) * (z > 0.55), 0.82, 0.72) * ramp(abs(y - 0.12), 0.22, 0.3)
    leg = np.maximum(leg, ramp(x, 0.24, 0.3) * ramp(y, -0.42, -0.52) * ramp(z, 1.3, 1.2))
    trunk = _stripes(t.p, 5.4 * y - 2.2 * x + 3 * (y - 0.05) * (1.3 - z), ramp(z, 0.5, 0.85) * (1 - leg))
    rings = _stripes(t.p, 6.8 * z + 1.5 * y - 3 * abs(x - 0.37), leg * ramp(z, 0.08, 0.3) * 1.1)
    fur = mix(pelt(t.p), "#5a5048", 0.7 * ramp(z + 0.4 * noise(t.p, (22, 22, 5), 1), 0.5, 0.1))
    gore = ramp(z + 0.16 * noise(t.p, (60, 9, 6), 1) + 0.9 * (y + 0.7), 0.32, 0.14) * (y < 0)
    fur = mix(fur, "#480c12", 0.85 * gore)
    return mix(
        fur, INK, np.maximum(np.maximum(trunk, rings), ramp(x + 0.03 * noise(t.p, 20, 1), 0.04, 0.03) * (z > 1.1))
    )


def _tail(t: Texels) -> Array:
    ring = np.sin(t.v * 58 + 3 * noise(t.p, 12)) + streaks(t, 30) * 0.8 + 3 * ramp(t.v, 0.85, 0.92)
    return mix(pelt(t.p), INK, ramp(ring, 0.55, 0.75))


def _flame(t: Texels) -> Array:
    heat = t.v + 0.6 * (streaks(t, 10) - 0.5)
    fire = mix(mix("#ffe890", "#ff8a1c", ramp(heat, 0, 0.4)), "#d01c14", ramp(heat, 0.4, 0.85))
    return cutout(fire, t.v < 0.45 + 1.3 * streaks(t, 9))


def _straw(t: Texels) -> Array:
    twist = abs(np.sin(t.v * 60 + t.u * 2 * np.pi))
    return mix("#3c2810", "#d8b470", twist**0.7 * (0.65 + 0.5 * noise(t.p, 70, 1)))


def _paper(t: Texels) -> Array:
    script = ramp(brushwork(xyz(t.u, t.v * 3.5, 0), CHARM), 0.02, -0.02)
    paper = mix(mix("#f4d888", "#a88040", ramp(noise(t.p, 9), 0.45, 0.9)), "#b81414", script)
    return cutout(paper, t.v < 0.84 + 0.2 * streaks(t, 5))


def body() -> Group:
    c = Clay(2100, 0.02, WHITE, "chest", density=1.1)
    c.add(egg((0, -0.36, 0.98), (0.35, 0.47, 0.4)), 0.05)
    c.add(limb((0, -0.5, 1.12, 0.3), (0, -0.92, 1.14, 0.25)), 0.06, bone="neck")
    c.add(egg((0.12, -0.66, 0.86), (0.16, 0.16, 0.22)), 0.03, both=True)
    c.add(limb((0, -0.05, 1.0, 0.31), (0, 0.25, 1.01, 0.25)), 0.06, bone="spine")
    c.add(limb((0, 0.35, 1.01, 0.24), (0, 0.72, 1.0, 0.235)), 0.05, bone="hips")
    c.add(egg((0.17, -0.42, 1.27), (0.12, 0.21, 0.18), (-20, -15, 0)), 0.025, both=True)
    for shape, bone in (
        (egg((0.32, -0.48, 1.01), (0.195, 0.25, 0.3), (10, -10, 0)), "arm.L"),
        (limb((0.35, -0.44, 0.9, 0.16), (0.38, -0.35, 0.66, 0.135)), "arm.L"),
        (limb((0.37, -0.35, 0.6, 0.125), (0.385, -0.43, 0.47, 0.145), (0.36, -0.52, 0.2, 0.1)), "forearm.L"),
        (egg((0.36, -0.58, 0.09), (0.15, 0.17, 0.095)), "paw.L"),
        (egg((0.23, 0.63, 0.88), (0.185, 0.3, 0.35), (-18, -8, 0)), "thigh.L"),
        (limb((0.3, 0.52, 0.61, 0.13), (0.3, 0.68, 0.48, 0.115), (0.29, 0.82, 0.35, 0.075)), "shin.L"),
        (limb((0.29, 0.83, 0.33, 0.075), (0.29, 0.76, 0.12, 0.08)), "hock.L"),
        (egg((0.29, 0.7, 0.075), (0.12, 0.15, 0.08)), "foot.L"),
    ):
        c.add(shape, 0.028, bone=bone, both=True)
    parts: Parts = [c]
    for toe in -1.5, -0.5, 0.5, 1.5:
        x, y = 0.36 + toe * 0.078, -0.73 + abs(toe) * 0.035
        c.add(egg((x, y, 0.06), (0.043, 0.075, 0.06)), 0.008, bone="paw.L", both=True)
        c.add(egg((0.29 + toe * 0.06, y + 1.3, 0.05), (0.035, 0.06, 0.05)), 0.008, bone="foot.L", both=True)
        for s, side in SIDES:
            claw = tube((s * x, y - 0.03, 0.075, 0.022), (s * x, y - 0.11, 0.068, 0.015), (s * x, y - 0.15, 0, 0))
            parts.append(Sheet(claw, (3, 2), enamel, f"paw.{side}", 0.3))
    c.dab(EVERYWHERE, 0.01, _coat)
    for i in range(3):
        y = 0.06 + i * 0.075
        c.dab(
            limb((0.22, y, 1.2, 0.004), (0.3, y + 0.04, 1.02, 0.022), (0.26, y + 0.1, 0.86, 0.004)),
            0.01,
            "#8c1018",
            both=True,
        )
    parts.append(Sheet(tube(*TAIL), (6, 16), _tail, " ".join(ANATOMY.tail_bones(0))))
    return Group(parts)


def _mane_and_flames() -> Group:
    rng = np.random.default_rng(8)
    parts: Parts = []
    for y, z, length in (-0.72, 1.38, 0.42), (-0.52, 1.38, 0.36), (-0.32, 1.34, 0.24):
        tip = (rng.uniform(-0.04, 0.04), y + length * 0.9, z + length * 0.8)
        parts.append(lock((0, y, z), tip, 0.075, (0, -0.04, 0.05), mane, "chest", (3, 6)))
    for x in -0.16, 0, 0.16:
        parts.append(lock((x, -0.84, 0.98), (x * 1.2, -0.88, 0.6), 0.09, (0, 0.03, 0), mane, "neck", (4, 3)))
    for s, side in SIDES:
        for tip, radius in FLAME_TONGUES:
            root, end = np.multiply(FLAME_ROOT, (s, 1, 1)), np.multiply(tip, (s, 1, 1))
            waves = [
                (
                    *(root + (end - root) * a + np.array((s * 0.4, 0.7, -0.6)) * 0.075 * a**0.5 * np.sin(a * 10)),
                    radius * r,
                )
                for a, r in zip(np.linspace(0, 1, 7), (0.4, 1, 1, 0.8, 0.55, 0.3, 0), strict=True)
            ]
            parts.append(Sheet(tube(*waves), (4, 9), _flame, f"flame.{side}", 0.6, glow=1))
        for joint, trail, bone in (
            ((0.39, -0.3, 0.6), (0.47, 0, 0.68), "forearm"),
            ((0.39, -0.36, 0.46), (0.46, -0.1, 0.48), "forearm"),
            ((0.29, 0.84, 0.32), (0.32, 1.08, 0.42), "hock"),
        ):
            root, end = np.array([joint, trail]) * (s, 1, 1)
            parts.append(lock(root, end, 0.055, (0, 0, 0.025), mane, f"{bone}.{side}", (3, 3)))
    return Group(parts)


def rope() -> Group:
    """A geumjul, hung with paper charms. One frayed end trails from each flank."""
    girth = [
        (0.365 * np.sin(a), -0.08 + 0.06 * np.cos(a), 0.99 + 0.365 * np.cos(a), 0.048) for a in np.linspace(-3, 3, 11)
    ]
    collar = [
        (0.4 * np.sin(a), -0.74 + 0.15 * np.cos(a), 1.07 + 0.39 * np.cos(a), 0.05) for a in np.linspace(0, 6.283, 11)
    ]
    parts: Parts = [Sheet(tube(*loop), (5, 13), _straw, "chest") for loop in (girth, collar)]
    for s in 1, -1:
        end = (s * 0.5, 0.34, 0.62 + 0.08 * s)
        trail = tube(
            (s * 0.3, -0.04, 1.22, 0.055), (s * 0.42, 0.06, 1.0, 0.045), (s * 0.45, 0.18, 0.78, 0.042), (*end, 0.04)
        )
        parts.append(Sheet(trail, (5, 5), _straw, "chest"))
        for spread in (0.07, 0.1, -0.1), (-0.03, 0.18, -0.04), (0.06, 0.17, 0.05):
            parts.append(Sheet(tube((*end, 0.03), (*np.add(end, spread), 0)), (3, 1), "#d8b468", "chest", 0.3))
    for loop, places, sweep in (girth, (0.17, 0.3, 0.7, 0.83), 0.2), (collar, (0.33, 0.41, 0.5, 0.59, 0.67), -0.04):
        for x, y, z, _ in spline(loop, np.array(places)):
            out = np.sign(x) * 0.06
            strip = ribbon(
                (0.5 * np.sign(x), -1, 0) if sweep > 0 else (1, np.copysign(0.6, x), 0),
                (x + out, y - 0.03, z, 0.035),
                (x + out * 2.4, y + sweep * 0.3 - 0.03, z - 0.17, 0.055),
                (x + out * 2.6, y + sweep, z - 0.38, 0.055),
            )
            parts.append(Sheet(strip, (1, 3), _paper, "chest", 2))
    return Group(parts)


def _burning(clip: Clip, dying: bool) -> Clip:
    """The shoulder flames flicker. In death they go out, and the eyes close."""

    def burning(t: float) -> Pose:
        pose = clip(t)
        pose["lids.scale"] = np.full(3, np.interp(t * dying, (0.3, 0.5), (0.1, 1)))
        for side, phase in ("L", 0), ("R", 2):
            flicker, size = np.sin(6 * np.pi * t + phase), 1 - 0.98 * t * dying
            pose[f"flame.{side}"] = (7 * np.cos(4 * np.pi * t + phase), 0, 0)
            pose[f"flame.{side}.scale"] = (size, size * (1 - 0.1 * flicker), size * (1 + 0.14 * flicker))
        return pose

    return burning


def white_tiger(gait: Callable[[float], quadruped.Stance] = quadruped.prowl) -> Creature:
    clips = quadruped.clips(ANATOMY, gait, quadruped.SWIPE) | quadruped.boss_clips(ANATOMY)
    return Creature(
        groups=[head(), body(), rope(), head_mane(), _mane_and_flames(), eyelids()],
        skeleton=ANATOMY.skeleton() | {"flame.L": (FLAME_ROOT, "chest"), "lids": (HEAD_AT, "head")},
        clips={name: _burning(clip, name == "death") for name, clip in clips.items()},
        kind="boss",
        scale=1.88,
        head_scale=1.12,
        head_tip=13,
        atlas=1024,
    )


CREATURES: dict[str, Callable[[], Creature]] = {"white_tiger": white_tiger}
