"""Cheonyeo gwisin, ghosts of women who died unmarried, and Hanwolryeong, the spirit of the cold moon."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.creatures.kit.cloth import pleat, pleated
from art.creatures.kit.hair import shaggy
from art.creatures.parts import maiden_finery as finery
from art.motion.biped import Biped, Gait, biped_clips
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
    drip,
    egg,
    lathe,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    veins,
    xyz,
)

# The arms are sculpted reaching forward. The legs only give the skirt its pivots.
BODY = Biped(
    neck=(0, -0.03, 1.42), shoulder=(0.18, -0.01, 1.33), elbow=(0.32, -0.08, 1.16), wrist=(0.37, -0.36, 1.19),
    hip=(0.1, 0, 0.95), knee=(0.1, -0.03, 0.5), ankle=(0.1, 0, 0.1),
)  # fmt: skip
HAIR: Skeleton = {"hair.L": ((0.3, 0.15, 1.6), "head")}
SKULL = np.array([0, -0.08, 1.56])
PALLOR = 0.5  # the glow that keeps a face readable inside its hair
VOID = "#08050c"


class Look(NamedTuple):
    stain: str = "#740c14"  # runs from the eyes and soaks the hem
    soak: float = 0.1
    eyes: str = "#ff3820"
    cloth: tuple[str, str] = ("#fbfcff", "#6c7890")
    hair: tuple[str, str] = ("#100c1a", "#586488")
    scream: float = 0.012
    rouge: str | None = None  # a bride's three dots

    def skin(self, t: Texels) -> Array:
        pale = mix("#b4c8d4", "#f4fcf8", noise(t.p, 30, 3) + 0.35)
        return mix(pale, "#485880", 0.3 * veins(t.p, (45, 45, 24), 0.025) * ramp(noise(t.p, 16), 0.35, 0.7))

    def linen(self, t: Texels) -> Array:
        grime = 0.45 * ramp(noise(t.p, (12, 12, 5), 3), 0.45, 0.9) + 0.3 * veins(t.p, (9, 20, 3), 0.08)
        return mix(*self.cloth, grime)

    def strands(self, t: Texels) -> Array:
        strand = noise(xyz(t.u * 9, t.v * 1.5, 0) + t.p * (9, 9, 0), 1)
        sheen = ramp(strand, 0.3, 0.85) * (0.55 + 0.45 * np.cos(t.v * 19 - 2))
        return cutout(mix(*self.hair, sheen), t.v < 0.7 + 0.55 * strand - 0.35 * abs(2 * t.u - 1) ** 3)


def _head(look: Look) -> Group:
    c = Clay(480, 0.004, look.skin, "head", density=5)
    c.add(egg((0, 0, 0.025), (0.078, 0.088, 0.088)), 0.01, glow=PALLOR)
    c.add(egg((0, -0.028, -0.04), (0.06, 0.058, 0.072)), 0.02, glow=PALLOR)
    c.add(egg((0, -0.06, -0.094), 0.017), 0.02, glow=PALLOR)
    c.cut(egg((0.034, -0.096, 0.013), (0.022, 0.015, 0.014)), 0.01, both=True)
    c.add(limb((0, -0.083, 0.012, 0.004), (0, -0.094, -0.025, 0.007)), 0.008)
    c.add(limb((0, 0.015, -0.05, 0.028), (0, 0.025, -0.13, 0.026)), 0.01)
    c.dab(egg((0.034, -0.075, 0.009), (0.024, 0.04, 0.021)), 0.008, "#282038c0", both=True)
    for x, end in (0.03, -0.075), (-0.034, -0.09):
        c.dab(drip(x, 0.005, end, 0.0055), 0.0012, look.stain)
    c.dab(egg((0.034, -0.075, 0.012), (0.026, 0.035, 0.013), (0, -20, 0)), 0.002, VOID, both=True)
    c.dab(egg((0.032, -0.075, 0.012), (0.013, 0.035, 0.008), (0, -20, 0)), 0.003, look.eyes, both=True, glow=1)
    c.dab(egg((0.032, -0.075, 0.012), (0.003, 0.035, 0.003)), 0.002, "#ffffff", both=True, glow=1)
    c.dab(egg((0, -0.08, -0.064), (0.021, 0.03, look.scream + 0.004)), 0.003, look.stain)
    c.dab(egg((0, -0.08, -0.064), (0.017, 0.03, look.scream)), 0.002, VOID)
    if look.rouge:
        c.dab(egg((0.052, -0.06, -0.036), (0.011, 0.03, 0.011)), 0.002, look.rouge, both=True)
        c.dab(egg((0, -0.08, 0.048), (0.01, 0.03, 0.01)), 0.002, look.rouge)
    c.add(egg((0, 0.03, 0.035), (0.088, 0.08, 0.092)), 0.003, look.hair[0])
    c.add(egg((0.044, -0.03, 0.078), (0.06, 0.054, 0.03), (0, 46, 0)), 0.003, look.hair[0], both=True)
    return Group([c], SKULL, scale=1.75)


def _tresses(look: Look, parting: tuple[float, float], end: float) -> Group:
    """Cards that follow the skull, then hang to the height `end`."""
    rng, parts = np.random.default_rng(2), []
    for s, first in (1, parting[0]), (-1, parting[1]):
        for a in np.linspace(first, 3.05, 8):
            x, y = s * np.sin(a), -np.cos(a)
            scalp = SKULL + [
                (s * 0.004, y * 0.11, 0.225 - 0.04 * y * y),
                (x * 0.13, y * 0.16, 0.15),
                (x * 0.17, y * 0.19, -0.01),
            ]
            drape, tip = -0.25 if y < -0.1 else 0.08 + 0.14 * y, end + rng.uniform(-0.15, 0.15)
            hanging = np.array(
                [
                    (x * 0.19, y * 0.21 - 0.06, 1.36),
                    (x * 0.2, drape, 1.17),
                    (x * 0.23, drape * 1.4, tip + 0.15),
                    (x * 0.26, drape * 1.7, tip),
                ]
            )
            knots = np.column_stack([np.vstack([scalp, hanging]), (0.03, 0.05, 0.055, 0.06, 0.066, 0.064, 0.05)])
            parts.append(Sheet(ribbon((y, -x, 0), *knots), (1, 12), look.strands, "head chest hips"))
    return Group(parts)


def _writhing_hair(look: Look) -> Group:
    """Locks that stream out behind the head as if under water."""
    rng, parts = np.random.default_rng(5), []
    for s, side in SIDES:
        for i, angle in enumerate(np.linspace(0.35, 2.1, 7)):
            along = np.linspace(0, 1, 6)
            r = 0.08 + along * (0.24 + 0.13 * angle) * rng.uniform(0.85, 1.1)
            bent = angle + 0.3 * along * np.sin(along * 7 + 0.9 * i) - 0.2 * along**2
            path = SKULL + xyz(
                s * r * np.sin(bent), 0.08 + along * (0.08 + 0.18 * (i % 2)), 0.04 + 0.8 * r * np.cos(bent)
            )
            lock = tube(*np.column_stack([path, (0.07, 0.075, 0.065, 0.05, 0.028, 0)]))
            parts.append(Sheet(lock, (4, 8), shaggy("#08060e", "#384060"), f"head hair.{side}", 0.7))
    return Group(parts)


def _chima(look: Look, flare: float) -> Group:
    def rags(t: Texels) -> Array:
        cloth = mix(look.linen(t), look.cloth[1], 0.7 * ramp(pleat(t.u, t.v, 11), 0.2, -1))
        wet = 0.7 * noise(t.p, (20, 20, 3), 3) + 0.3 * noise(t.p, 4) + 0.75 * t.v + look.soak
        cloth = mix(mix(cloth, look.cloth[1], 0.6 * ramp(wet, 1, 1.2)), look.stain, ramp(wet, 1.16, 1.3))
        return cutout(cloth, t.v < 0.76 + 0.36 * noise(t.p, (15, 15, 1), 1))

    bell = pleated(
        lathe((0.14, 1.24), (0.28, 1.02), (0.76 * flare, 0.7), (0.9 * flare, 0.36), (flare, 0), depth=0.85), 11, 0.09
    )
    return Group([Sheet(lambda u, v: bell(u, v) + xyz(0, 0.14 * v * v - 0.02, 0), (44, 5), rags, "hips hem")])


def _jeogori(look: Look, ties: str) -> Group:
    """The short jacket with bellied sleeves, its collar and ties, and the hands."""
    c = Clay(420, 0.011, look.linen, "chest", density=1.3)
    c.add(egg((0, -0.02, 1.27), (0.17, 0.125, 0.125)), 0.02)
    c.add(limb((0, -0.01, 1.37, 0.055), (*BODY.shoulder, 0.06)), 0.03, both=True)
    c.add(limb((*BODY.shoulder, 0.062), (*BODY.elbow, 0.075)), 0.02, bone="arm.L", both=True)
    c.add(limb((*BODY.elbow, 0.075), (*BODY.wrist, 0.055)), 0.02, bone="forearm.L", both=True)
    c.add(egg((0.345, -0.2, 1.1), (0.05, 0.16, 0.125)), 0.04, bone="forearm.L", both=True)
    c.dab(egg((0.37, -0.43, 1.19), 0.05), 0.008, "#202028", both=True)
    parts: Parts = [c]
    for s, y, end in (-1, -0.148, 0.02), (1, -0.156, -0.05):  # left over right
        band = ribbon(
            (-1, 0, 0.6 * s), (s * 0.06, -0.05, 1.43, 0.016), (s * 0.045, y + 0.018, 1.36, 0.02), (end, y, 1.26, 0.021)
        )
        parts.append(
            Sheet(band, (1, 4), lambda t: mix("#ffffff", "#404858", ramp(abs(2 * t.u - 1), 0.5, 0.9)), "chest", 2)
        )
    for x, end in (-0.07, 0.58), (0.04, 0.74):
        tie = ribbon((1, 0, 0), (-0.02, -0.17, 1.26, 0.018), (x - 0.01, -0.3, 1.02, 0.025), (x, -0.37, end, 0.03))
        parts.append(Sheet(tie, (1, 4), ties, "chest hips"))
    parts.append(
        Sheet(
            tube(
                (-0.05, -0.16, 1.26, 0), (-0.02, -0.17, 1.26, 0.026), (0.05, -0.17, 1.25, 0.026), (0.1, -0.15, 1.24, 0)
            ),
            (4, 3),
            ties,
            "chest",
        )
    )
    for x, bone in (0.37, "hand.L"), (-0.37, "hand.R"):
        palm = tube((x, -0.36, 1.19, 0.026), (x, -0.45, 1.205, 0.03), (x, -0.5, 1.2, 0.042), (x, -0.53, 1.19, 0.005))
        parts.append(Sheet(palm, (5, 3), look.skin, bone))
        for i in -1.5, -0.5, 0.5, 1.5:
            finger = tube(
                (x + i * 0.018, -0.49, 1.2, 0.016),
                (x + i * 0.045, -0.59, 1.2, 0.014),
                (x + i * 0.06, -0.65, 1.13, 0.011),
                (x + i * 0.062, -0.66, 1.05, 0),
            )
            parts.append(Sheet(finger, (3, 3), lambda t: mix(look.skin(t), look.stain, ramp(t.v, 0.5, 0.9)), bone))
    return Group(parts)


def _creature(groups: list[Group], stance: Pose, scale: float, kind: str = "ordinary", spread: float = 0) -> Creature:
    """`spread` is how many degrees the stance already holds the arms open."""
    raised: Pose = {
        "move": (0, 0.14, 0.16), "chest": (-16, 0, 0), "head": (6, 0, 0), "hem": (-14, 0, 0),
        "hem.scale": (1.15, 1.15, 1),
        "arm.L": (-25 + 0.3 * spread, -40, 58 - spread), "arm.R": (-25 + 0.3 * spread, 40, spread - 58),
    }  # fmt: skip
    struck: Pose = {
        "move": (0, -0.3, -0.02), "hips": (16, 0, 0), "chest": (10, 0, 0), "head": (-26, 0, 0), "hem": (22, 0, 0),
        "arm.L": (-50, 0, -0.7 * spread), "arm.R": (-50, 0, 0.7 * spread),
        "forearm.L": (25, 0, 0), "forearm.R": (25, 0, 0),
    }  # fmt: skip

    def streaming(clip: Clip) -> Clip:
        def hair(t: float) -> Pose:
            return {
                "hair.L": (0, 12 * np.sin(TAU * t), 10 * np.cos(TAU * t)),
                "hair.R": (0, 12 * np.cos(TAU * t), 10 * np.sin(TAU * t)),
            }

        return lambda t: added(clip(t), hair(t))

    clips = biped_clips(BODY, Gait(hover=0.08, lean=3, stance=stance, raised=raised, struck=struck))
    clips = {name: streaming(clip) for name, clip in clips.items()}
    return Creature(
        groups,
        BODY.skeleton() | HAIR,
        clips,
        kind,
        scale,
        head_scale=1.15 if spread else 1.38,
        head_tip=22,
        fps={"move": 8},
    )


def low() -> Creature:
    """Slumped, with one eye behind her hair."""
    look = Look(stain="#3c3440", soak=0.1, scream=0.005)
    stance: Pose = {
        "chest": (14, 0, 0), "head": (-2, 14, 0), "arm.L": (-16, -8, 8), "arm.R": (-8, 8, -8), "hand.L": (20, 0, 0),
        "forearm.L": (36, 0, 0), "forearm.R": (42, 0, 0),
    }  # fmt: skip
    return _creature(
        [_head(look), _tresses(look, (0.5, 1.2), 0.72), _chima(look, 0.56), _jeogori(look, "#8c1c24")], stance, 0.76
    )


def medium() -> Creature:
    """Screaming and reaching, her hair alive."""
    look = Look(soak=0.17, scream=0.026)
    stance: Pose = {"chest": (6, 0, 0), "head": (-6, -10, 0), "arm.L": (-32, -8, 16), "arm.R": (-18, 8, -20)}
    return _creature(
        [
            _head(look),
            _tresses(look, (1.1, 1.3), 0.95),
            _writhing_hair(look),
            _chima(look, 0.46),
            _jeogori(look, "#b81420"),
        ],
        stance,
        0.84,
    )


BRIDE_SCALE = 0.99
ARMS_WIDE: Pose = {"arm.L": (6, -10, 18), "arm.R": (6, 10, -18), "forearm.L": (0, 0, 22), "forearm.R": (0, 0, -22)}


def _bride(look: Look, robe: finery.Robe) -> list[Group]:
    return [
        _head(look),
        _tresses(look, (1.45, 1.45), 0.7),
        _chima(look, 0.5),
        _jeogori(look, robe.sash),
        finery.wonsam(robe),
        finery.binyeo(robe),
    ]


def high() -> Creature:
    """A bride who died on her wedding day."""
    look = Look(soak=0.2, scream=0.004, rouge="#d01020")
    robe = finery.Robe(("#708c80", "#dce8d8"), ("#901420", "#c8a850", "#304060"), "#981020", "#d0a848", look.stain)
    return _creature([*_bride(look, robe), finery.jokduri()], ARMS_WIDE, BRIDE_SCALE, spread=38)


def hanwolryeong() -> Creature:
    look = Look("#3888e0", 0.17, "#30e0ff", ("#ffffff", "#6890d8"), ("#101c50", "#78a8f0"), 0.002)
    robe = finery.Robe(("#88b8f0", "#f4fcff"), ("#2050c0", "#d8f8ff", "#58b8f8"), "#2448b0", "#d8f8ff", look.stain)
    groups = [*_bride(look, robe), finery.ice_crown(), finery.crescent(), finery.hem_ice()]
    return _creature(groups, ARMS_WIDE, 1.5 * BRIDE_SCALE, "named", spread=38)


CREATURES: dict[str, Callable[[], Creature]] = {
    "maiden_low": low,
    "maiden_medium": medium,
    "maiden_high": high,
    "hanwolryeong": hanwolryeong,
}
