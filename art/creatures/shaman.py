"""The player: a mudang dressed for a gut, with a fan and a spray of brass bells."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.cloth import fabric, pleat, pleated
from art.creatures.kit.ornaments import bead
from art.creatures.kit.rope import braided, hoop
from art.motion.biped import Biped, Gait, biped_clips, planted
from art.sculpt import (
    SIDES,
    TAU,
    Array,
    Clay,
    Clip,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Skeleton,
    Texels,
    added,
    cutout,
    egg,
    keyed,
    lathe,
    limb,
    mix,
    noise,
    ramp,
    rgba,
    ribbon,
    tube,
    veins,
    xyz,
)
from art.sculpt.paint import apply_paint

BODY = Biped(
    neck=(0, 0, 1.3), shoulder=(0.15, 0, 1.21), elbow=(0.31, 0.01, 1.05), wrist=(0.46, -0.13, 1.05),
    hip=(0.08, 0, 0.76), knee=(0.1, -0.03, 0.42), ankle=(0.1, 0.01, 0.08),
)  # fmt: skip
TRAILING: Skeleton = {
    "skirt.L": ((0.16, -0.05, 0.4), "hem"),
    "tails": ((0, 0.2, 0.8), "hips"),
    "plait": ((0, 0.16, 1.15), "chest"),
    "plume": ((0, 0.1, 1.78), "head"),
    "streamers": ((0.52, -0.14, 0.96), "hand.L"),
    "streamer_tips": ((0.56, -0.1, 0.68), "streamers"),
}
GOLD, INK, WHITE, SKIN = "#ffd046", "#16101c", "#fffaf0", "#ffd8b4"
RED, BLUE = fabric("#c41622", "#f83a30", 0.3), fabric("#1840b8", "#2f78f4", 0.3)
RADIANCE = 0.45  # keeps her face out of the shadow of the hat
SAEKDONG = np.array([rgba(c) for c in ("#ffd838", "#f03838", "#fff4e8", "#28b868", "#ff78b0", "#ffd838", "#3070f0")])


def _hair(t: Texels) -> Array:
    return mix("#100c18", "#3c3858", ramp(noise(t.p, (90, 20, 12), 1), 0.5, 0.9))


def _head() -> Group:
    c = Clay(520, 0.006, SKIN, "head", density=3.5)
    c.add(egg((0, 0, 0.02), (0.128, 0.125, 0.125)), 0.01, glow=RADIANCE)
    c.add(egg((0, -0.03, -0.045), (0.1, 0.092, 0.092)), 0.03, glow=RADIANCE)
    c.add(egg((0, -0.075, -0.11), 0.022), 0.03, glow=RADIANCE)
    c.add(limb((0, -0.113, -0.01, 0.006), (0, -0.126, -0.043, 0.009)), 0.01, glow=RADIANCE)
    c.add(limb((0, 0.02, -0.08, 0.042), (0, 0.02, -0.19, 0.04)), 0.01)
    c.dab(egg((0.072, -0.09, -0.052), (0.022, 0.04, 0.016)), 0.018, "#ff807870", both=True, glow=RADIANCE)
    c.dab(egg((0.06, -0.1, 0.004), (0.037, 0.06, 0.018), (0, -16, 0)), 0.007, "#e0404090", both=True)
    c.dab(egg((0.056, -0.1, 0), (0.036, 0.06, 0.018), (0, -14, 0)), 0.002, INK, both=True)
    c.dab(egg((0.055, -0.1, -0.006), (0.027, 0.06, 0.012), (0, -10, 0)), 0.002, WHITE, both=True)
    c.dab(egg((0.05, -0.1, -0.002), (0.017, 0.06, 0.018)), 0.002, INK, both=True)
    c.dab(egg((0.045, -0.1, 0.003), (0.004, 0.06, 0.004)), 0.001, WHITE, both=True)
    c.dab(egg((0.057, -0.1, 0.041), (0.032, 0.06, 0.0048), (0, -15, 0)), 0.002, "#38222a", both=True)
    c.dab(egg((0, -0.11, -0.08), (0.024, 0.04, 0.011)), 0.003, "#e01428")
    c.dab(egg((0, -0.11, -0.079), (0.023, 0.04, 0.0018)), 0.001, "#600814")
    c.add(egg((0, 0.045, 0.025), (0.142, 0.115, 0.135)), 0.004, _hair)
    c.add(egg((0.066, -0.04, 0.082), (0.09, 0.078, 0.045), (0, 44, 0)), 0.004, _hair, both=True)
    loop = np.linspace(-1.6, 1.6, 9)
    strap = tube(*((0.15 * np.sin(a), -0.09 * np.cos(a), 0.07 - 0.25 * np.cos(a), 0.011) for a in loop))
    amber = Sheet(strap, (4, 12), lambda t: mix("#ffb828", "#e02818", np.sin(t.v * TAU * 13) > 0), "head", 2)
    return Group([c, amber], at=(0, -0.02, 1.45), scale=1.1)


def _pheasant(t: Texels) -> Array:
    across = abs(2 * t.u - 1)
    vane = mix("#fff8e0", "#e89838", across + 0.3 * t.v)
    return mix(vane, "#40200c", 0.85 * ramp(np.sin(t.v * 46 - 3 * across), 0.35, 0.8))


def _jeollip() -> Group:
    def brim(t: Texels) -> Array:
        return mix(mix("#a80e1c", apply_paint(RED, t), ramp(t.v, 0.1, 0.55)), GOLD, ramp(t.v, 0.86, 0.9))

    parts = [
        Sheet(lathe((0.12, 0.005), (0.21, -0.008), (0.3, 0.008)), (18, 2), brim, "head", 1.4),
        Sheet(lathe((0, 0.16), (0.075, 0.142), (0.118, 0.08), (0.128, 0)), (12, 4), RED, "head", 1.4),
        Sheet(hoop((0, 0, 0.022), 0.132, 0.132, 0.018), (3, 12), braided("#1838a0", "#58a0ff", 18), "head"),
        bead((0, 0, 0.178), 0.03, GOLD, "head"),
        bead((0, -0.125, 0.075), 0.028, GOLD, "head"),
    ]
    for s in 1, -1:
        quill = (0.1, 0.02, 0.04, 0.012), (0.14, 0.03, 0.18, 0.04), (0.2, 0.09, 0.29, 0.038), (0.31, 0.2, 0.31, 0.004)
        for across in (1, 0, 0), (0, 1, 0):
            feather = ribbon(across, *((s * x, y, z, w) for x, y, z, w in quill))
            parts.append(Sheet(feather, (1, 6), _pheasant, "head plume", 1.5))
    return Group(parts, at=(0, 0.005, 1.56), turn=(-8, 4, 0), scale=1.04)


def _skirt(t: Texels) -> Array:
    cloth = mix(apply_paint(RED, t), "#780818", 0.6 * ramp(pleat(t.u, t.v, 10), 0, -1))
    stamped = (abs(t.v - 0.88) < 0.035) & (np.sin(t.u * TAU * 30) > -0.5)
    return mix(mix(cloth, GOLD, 0.9 * stamped), "#502018", 0.6 * ramp(t.v + 0.15 * noise(t.p, 12), 0.98, 1.12))


def _kwaeja(t: Texels) -> Array:
    edge = (abs(2 * t.u - 1) > 0.9) | (t.v > 0.94)
    ring = np.hypot((t.u - 0.5) * 0.55, (t.v - 0.66) * 0.7)
    damask = mix(apply_paint(BLUE, t), "#70b0ff", 0.35 * veins(t.p, 16, 0.06))
    return mix(
        mix(damask, "#102070", 0.5 * ramp(np.sin(t.u * TAU * 2), 0, 1) * t.v),
        GOLD,
        edge | (abs(ring - 0.05) < 0.012) | (ring < 0.018),
    )


def _sleeve(t: Texels) -> Array:
    stripes = SAEKDONG[(t.v * 7.7).astype(int).clip(0, 6)]
    return mix(stripes, WHITE, t.v > 0.88)


def _dress() -> Group:
    c = Clay(480, 0.012, BLUE, "chest", density=1.4)
    c.add(egg((0, 0, 1.1), (0.15, 0.12, 0.19)), 0.02)
    c.add(limb((0, 0.01, 1.24, 0.055), (0.135, 0, 1.21, 0.06)), 0.03, both=True)
    c.dab(egg((0, -0.1, 1.25), (0.06, 0.08, 0.16)), 0.004, WHITE)
    c.dab(limb((0.04, -0.07, 1.27, 0.008), (-0.025, -0.12, 1.15, 0.008)), 0.004, "#8090b0")
    c.add(egg((0.485, -0.155, 1.055), (0.042, 0.046, 0.04)), 0.01, SKIN, "hand.L", both=True)
    c.add(limb((0.09, -0.01, 0.55, 0.06), (*BODY.knee, 0.066)), 0.02, RED, "thigh.L", both=True)
    c.add(limb((*BODY.knee, 0.066), (0.1, 0, 0.24, 0.066), (*BODY.ankle, 0.04)), 0.02, WHITE, "shin.L", both=True)
    c.dab(egg((0, 0, 0.5), (0.5, 0.5, 0.22)), 0.004, RED)  # a lifted knee reads as skirt
    shoe = limb((0.1, 0.02, 0.045, 0.046), (0.1, -0.07, 0.04, 0.044), (0.1, -0.14, 0.065, 0.014))
    c.add(shoe, 0.015, WHITE, "foot.L", both=True)
    c.dab(egg((0.1, -0.05, 0), (0.08, 0.14, 0.045)), 0.004, "#d82030", both=True)
    chima = lathe((0.13, 1.04), (0.22, 0.82), (0.3, 0.57), (0.355, 0.3), depth=0.92)
    parts: Parts = [c, Sheet(pleated(chima, 10, 0.07), (40, 4), _skirt, "hips skirt.L skirt.R")]
    for arc in (32, 104), (-104, -32), (102, 178), (-178, -102):
        panel = lathe((0.145, 1.06), (0.235, 0.86), (0.31, 0.69), (0.365, 0.53), depth=0.94, arc=arc)
        parts.append(Sheet(panel, (4, 4), _kwaeja, "hips tails" if abs(sum(arc)) > 200 else "hips skirt.L skirt.R"))
    parts.append(Sheet(hoop((0, 0, 1.04), 0.15, 0.128, 0.034), (4, 12), fabric("#e89818", "#ffe050"), "chest"))
    for s, side in SIDES:
        knots = (
            (0.14, 0, 1.215, 0.055),
            (0.23, 0.005, 1.12, 0.078),
            (0.32, 0, 1.03, 0.098),
            (0.4, -0.07, 1.02, 0.095),
            (0.46, -0.13, 1.05, 0.048),
        )
        sleeve = tube(*((s * x, y, z, r) for x, y, z, r in knots))
        parts.append(Sheet(sleeve, (8, 8), _sleeve, f"arm.{side} forearm.{side}", 1.2))
        tie = ribbon(
            (1, 0, 0), (0, -0.16, 1.04, 0.018), (s * 0.035, -0.24, 0.84, 0.024), (s * 0.06, -0.31, 0.62, 0.028)
        )
        parts.append(Sheet(tie, (1, 3), GOLD, "chest hips skirt.L skirt.R"))
    plait = tube((0, 0.11, 1.38, 0.05), (0, 0.16, 1.2, 0.042), (0, 0.21, 1.02, 0.024))
    daenggi = ribbon((1, 0, 0), (0, 0.22, 1.05, 0.025), (0, 0.27, 0.92, 0.05), (0, 0.32, 0.8, 0.045))
    parts += [Sheet(plait, (5, 4), braided(INK, "#38344c", 6), "head plait"), Sheet(daenggi, (1, 2), RED, "plait")]
    return Group(parts)


def _fan() -> Group:
    """Painted with the sun and the five peaks."""

    def leaf(u: Array, v: Array) -> Array:
        angle, r = (u - 0.5) * 2.5, 0.02 + 0.39 * v
        return xyz(r * np.sin(angle), 0.012 * v * np.cos(u * 14 * np.pi), r * np.cos(angle))

    def paint(t: Texels) -> Array:
        paper = mix("#fffdf0", "#e8d0a0", 0.6 * (t.u * 7 % 1 < 0.5))
        paper = mix(paper, "#20987c", t.v < 0.64 - 0.4 * abs(t.u * 5 % 1 - 0.5))
        paper = mix(paper, "#f02820", (np.hypot(t.p[:, 0], t.p[:, 2] - 0.3) < 0.05) | (t.v > 0.92))
        return cutout(mix(paper, "#b87830", t.v < 0.36), (t.v > 0.36) | (t.v < 0.15) | (t.u * 7 % 1 < 0.6))

    sheet = Sheet(leaf, (14, 2), paint, "hand.R", 1.8, glow=0.4)
    return Group([sheet], at=(-0.49, -0.17, 1.05), turn=(-12, -36, -30))


def _bells() -> Group:
    parts = [Sheet(tube((0, 0, -0.1, 0.015), (0, 0, 0.19, 0.015)), (4, 1), "#a06820", "hand.L")]
    for i in range(7):
        reach = 0.085 * (i > 0)
        at = (reach * np.cos(i * TAU / 6), reach * np.sin(i * TAU / 6), 0.3 - reach - 0.025 * (i % 2))
        parts.append(bead(at, 0.042, lambda t: mix("#884008", "#ffd840", 1.4 * t.v), "hand.L", 0.3))
    for i, colour in enumerate(("#ffd838", "#f03030", "#fff8f0", "#28b868", "#3878ff")):
        x, y = 0.032 * (i - 2), 0.04 * np.cos(i * 2.4)
        knots = (
            (0, 0, -0.08, 0.008),
            (0.1 + 0.7 * x, 0.05 + y, -0.3, 0.032),
            (0.26 + 1.4 * x, 0.14 + 2 * y, -0.62 + y, 0.04),
        )
        parts.append(
            Sheet(ribbon((1, 0.3 * (i % 2), 0), *knots), (1, 5), colour, "hand.L streamers streamer_tips", 0.4, 0.4)
        )
    return Group(parts, at=(0.49, -0.16, 1.05), turn=(-10, 24, 0))


def _flutter(t: float, wind: float) -> Pose:
    """Everything loose, blown back by a `wind` of 0..1."""
    wave, late, ripple = np.sin(TAU * t), np.sin(TAU * t - 1.4), np.sin(2 * TAU * t - 1)
    gust = 0.3 + 0.7 * wind
    return {
        "tails": (wind * (24 + 8 * ripple), 6 * gust * late, 0),
        "plait": (wind * (34 + 10 * ripple), 16 * gust * late, 0),
        "plume": (-14 * wind + 9 * gust * ripple, 6 * late, 0),
        "streamers": (wind * 40 + 16 * gust * wave, 10 * late - 22 * wind, 0),
        "streamer_tips": (wind * 20 + 34 * gust * late, 14 * gust * ripple, 0),
    }


def _clips() -> dict[str, Clip]:
    drawn: Pose = {
        "chest": (-6, 0, -38),
        "head": (0, 0, 30),
        "arm.R": (0, 45, -35),
        "arm.L": (0, 0, -20),
        "hem": (0, 0, -20),
    }
    swept: Pose = {
        "move": (0, -0.1, -0.07), "chest": (10, 0, 14), "head": (-10, 0, -12), "hem": (6, 0, 28),
        "hem.scale": (1.2, 1.2, 0.9), "arm.R": (-12, 10, 36), "forearm.R": (0, 0, -14), "hand.R": (131, -46, -13),
        "arm.L": (0, -45, 15),
    }  # fmt: skip
    gait = Gait(0.4, 0.22, 0.055, contact=0.38, lean=13, twist=9, swing=(14, 10), raised=drawn, struck=swept)
    base = biped_clips(BODY, gait)
    lunge: Pose = {
        "move": (0, -0.1, -0.1), "hips": (26, 0, 0), "chest": (14, 0, 0), "head": (-30, 0, 0), "hem": (20, 0, 0),
        "arm.L": (10, -15, 55), "arm.R": (10, 15, -55), "hand.L": (-30, 0, -40), "hand.R": (-40, 0, 30),
    }  # fmt: skip

    def idle(t: float) -> Pose:
        s = np.sin(TAU * t)
        dance: Pose = {
            "chest": (0, 3 * s, 0),
            "forearm.R": (-8 - 8 * s, 0, 0),
            "hand.L": (0, 16 * np.cos(3 * TAU * t), 0),
        }
        return added(base["idle"](t), dance, _flutter(t, 0))

    def move(t: float) -> Pose:
        c, s = np.cos(TAU * t), np.sin(TAU * t)
        kick: Pose = {
            "skirt.L.move": (0, -0.13 * c, 0.1 * max(0, -s)), "skirt.R.move": (0, 0.13 * c, 0.1 * max(0, s)),
            "hem": (-9, 0, 0), "arm.L": (0, -8, 16 * c), "arm.R": (0, 12, 10 * c - 4),
            "hand.L": (0, 14 * np.sin(2 * TAU * t), 0),
        }  # fmt: skip
        return added(base["move"](t), kick, _flutter(t, 1))

    def dash(t: float) -> Pose:
        return planted(BODY, added(lunge, _flutter(t, 1.15)), (-0.12 - 0.1 * t, 0.1, 20), (0.56, 0.16 + 0.2 * t, 70))

    sweep = keyed(
        (0, {}),
        (0.33, drawn),
        (0.66, swept),
        (1, added(swept, {"chest": (-4, 0, 14), "head": (0, 0, -12), "arm.R": (0, 0, 26)})),
    )

    def strike(t: float) -> Pose:
        return planted(BODY, added(sweep(t), _flutter(t, 0.5)), (0.12, 0, 0), (-0.18, 0, 0))

    return base | {"idle": idle, "move": move, "dash": dash, "strike": strike}


def shaman() -> Creature:
    groups = [_head(), _jeollip(), _dress(), _fan(), _bells()]
    return Creature(groups, BODY.skeleton() | TRAILING, _clips(), "hero", scale=0.96, head_scale=1.3, fps={"move": 14})


CREATURES: dict[str, Callable[[], Creature]] = {"shaman": shaman}
