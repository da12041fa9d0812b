"""A hero: a chakho-gapsa, one of the king's tiger hunters, in a fur cap and a pelt, with a horn bow."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.cloth import fabric
from art.creatures.kit.hair import strands
from art.creatures.kit.marks import brush_line
from art.creatures.kit.ornaments import bead
from art.creatures.kit.rope import braided, hoop
from art.creatures.parts.men import (
    BODY,
    GOLD,
    HEAD_AT,
    INK,
    LEFT_FIST,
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
    Brush,
    Clay,
    Creature,
    Group,
    Parts,
    Pose,
    Sheet,
    Skeleton,
    Texels,
    cutout,
    egg,
    lathe,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
)
from art.sculpt.paint import apply_paint

SKIN, LEATHER = "#e8ac78", "#6c3818"
GREEN, RED = fabric("#0c6844", "#28ac68", 0.35), fabric("#b01018", "#f43828", 0.3)
FIGURE = (1.34, 0.065), (1.27, 0.18), (1.14, 0.225), (0.92, 0.19), (0.76, 0.235), (0.5, 0.29)
TUNIC_BONES = "yoke chest hips thigh.L thigh.R"
BOW_TIP, STRING_BEHIND = 0.56, 0.13
LOOSE: Skeleton = {
    "pelt": ((0, 0.2, 1.05), "chest"),
    "tail": ((0, 0.32, 0.55), "pelt"),
    "tassel": ((0, 0, 1.8), "head"),
    "nock": (np.add(LEFT_FIST, (0, STRING_BEHIND, 0)), "hand.L"),
    "upper_tip": (np.add(LEFT_FIST, (0, STRING_BEHIND, BOW_TIP)), "hand.L"),
    "lower_tip": (np.add(LEFT_FIST, (0, STRING_BEHIND, -BOW_TIP)), "hand.L"),
}


def _fur(dark: str, light: str) -> Brush:
    return lambda t: mix(dark, light, ramp(noise(t.p, (75, 75, 24)), 0.2, 0.7))


def _head() -> Group:
    c, bristles = face(SKIN, jaw=0.112), _fur("#140e14", "#3c3034")
    c.dab(brush_line((-0.088, 0.05, 0.002), (-0.076, -0.01, 0.005), (-0.058, -0.056, 0.002)), 0.002, "#b83830")
    c.dab(brush_line((-0.104, 0.01, 0.002), (-0.096, -0.024, 0.004), (-0.082, -0.058, 0.002)), 0.002, "#b83830")
    open_eyes(c, 0.013, 15)
    c.dab(brush_line((0.018, 0.018, 0.006), (0.058, 0.036, 0.01), (0.1, 0.05, 0.004)), 0.002, INK, both=True)
    jawline = limb((0.116, -0.025, -0.04, 0.013), (0.085, -0.062, -0.1, 0.024), (0, -0.092, -0.138, 0.033))
    c.add(jawline, 0.004, bristles, both=True)
    c.dab(brush_line((0, -0.091, 0.005), (0.024, -0.093, 0.003)), 0.002, "#882820", both=True)
    moustache = limb((0.005, -0.125, -0.066, 0.007), (0.036, -0.116, -0.074, 0.01), (0.07, -0.1, -0.066, 0.003))
    c.add(moustache, 0.003, bristles, both=True)
    return Group([c], at=HEAD_AT, scale=1.1)


def _cap() -> Group:
    """Quilted and edged with hare, with flaps over the ears and the nape."""
    hare = _fur("#b8a488", "#fff8e8")
    c = Clay(520, 0.009, _fur("#4c2410", "#a05c28"), "head", 1.5)
    c.add(egg((0, 0.015, 0.135), (0.135, 0.135, 0.115)), 0.01)
    c.add(egg((0, 0.085, -0.01), (0.135, 0.075, 0.14)), 0.02)
    for i, angle in enumerate(np.linspace(0, TAU, 18, endpoint=False)):
        at = 0.132 * np.sin(angle), 0.012 - 0.128 * np.cos(angle), 0.082 + 0.026 * np.cos(angle) + 0.005 * (i % 2)
        c.add(egg(at, (0.036, 0.036, 0.04)), 0.008, hare, glow=0.3)
    c.add(
        limb((0.14, 0.02, 0.05, 0.036), (0.168, 0.02, -0.03, 0.042), (0.2, 0.01, -0.09, 0.026)), 0.008, hare, None, True
    )
    plume = tube((0, 0.01, 0.26, 0.016), (0, 0.06, 0.31, 0.036), (0, 0.15, 0.28, 0.04), (0, 0.22, 0.18, 0.006))
    parts: Parts = [
        c,
        bead((0, 0.01, 0.255), 0.03, GOLD, "head"),
        Sheet(plume, (5, 4), strands("#900c14", "#ff4830", 22), "tassel", glow=0.3),
    ]
    return Group(parts, at=HEAD_AT, scale=1.1)


def _striped(along: Array, t: Texels) -> Array:
    coat = mix("#e87410", "#ffb030", noise(t.p, (60, 60, 20)))
    stripes = np.sin(along + 5 * noise(t.p, 9)) + 1.1 * (noise(t.p + 3, 11) - 0.5)
    return mix(coat, "#1c1010", ramp(stripes, 0.35, 0.55))


def _ragged(coat: Array, t: Texels, inside: Array) -> Array:
    """`inside` falls to 0 at the edge of the hide, where the belly's white shows."""
    tufts = inside - 0.09 * noise(t.p, (45, 45, 14), 1)
    return cutout(mix(coat, "#fff4dc", ramp(tufts, 0.11, 0.05)), tufts > 0)


def _pelt() -> Parts:
    def mantle(t: Texels) -> Array:
        return _ragged(_striped(t.u * TAU * 13, t), t, np.minimum(1 - t.v, 6 * (0.5 - abs(t.u - 0.5))))

    def hide(t: Texels) -> Array:
        across = abs(2 * t.u - 1)
        return _ragged(_striped(t.p[:, 2] * 52 + 4 * across, t), t, np.minimum(1.5 * (1 - t.v), 0.8 * (1 - across)))

    def hind_legs(angle: Array) -> Array:
        return 0.56 - 0.12 * np.cos(5.2 * (angle - np.pi)) ** 2

    shoulders = lathe((0.08, 1.35), (0.22, 1.32), (0.315, 1.23), (0.35, 1.09), depth=0.72, arc=(22, 338))
    cloak = (1.3, 0.2), (1.14, 0.265), (0.9, 0.29), (0.65, 0.33), (0.4, 0.37)
    tail = tube((0, 0.27, 0.64, 0.034), (0.02, 0.35, 0.42, 0.038), (0.08, 0.46, 0.3, 0.04), (0.16, 0.56, 0.36, 0.022))
    return [
        Sheet(shoulders, (20, 4), mantle, "yoke", 1.4, 0.2),
        Sheet(garment(cloak, lambda _: 1.22, hind_legs, arc=(100, 260)), (18, 6), hide, "yoke pelt", 1.2, 0.2),
        Sheet(tail, (5, 7), lambda t: _striped(t.v * 30, t), "pelt tail", glow=0.2),
    ]


def _tunic(t: Texels) -> Array:
    cloth, collar = mix(apply_paint(GREEN, t), "#04301c", 0.5 * fold_shadows(t)), from_collar(t)
    x, y, z = t.p.T
    baldric = abs(z - 1.08 + 0.9 * x) < 0.035
    studs = baldric & (np.hypot((x * 13) % 1 - 0.5, (z - 1.08 + 0.9 * x) * 10) < 0.17)
    cloth = mix(mix(mix(cloth, WHITE, collar < 0.018), LEATHER, baldric & (z > 0.9)), GOLD, studs & (z > 0.9))
    slit = np.where((y < 0) & (z < 0.86), abs(x) - 0.28 * (0.86 - z), 1)
    return cutout(mix(cloth, "#f8e8c8", (t.v > 0.95) | (slit < 0.022)), slit > 0)


def _sleeve(t: Texels) -> Array:
    return mix(apply_paint(GREEN, t), mix(LEATHER, "#e0b068", np.sin(t.v * 70 + t.u * TAU) > 0.6), t.v > 0.56)


def _dress() -> Group:
    def wraps(t: Texels) -> Array:
        return mix("#fff4dc", "#90683c", np.sin(t.p[:, 2] * 95 + t.p[:, 1] * 40) > 0.55)

    sash_end = ribbon((1, 0, 0), (0.1, -0.18, 0.9, 0.025), (0.15, -0.22, 0.78, 0.036), (0.18, -0.25, 0.62, 0.04))
    parts: Parts = [
        legs(fabric("#b0a080", "#f0e4c4"), wraps, _fur("#4c2410", "#a05c28"), "#d82020", 0.094),
        fists(SKIN),
        Sheet(garment(FIGURE, lambda _: 1.34, lambda _: 0.6), (28, 9), _tunic, TUNIC_BONES, 1.4),
        Sheet(hoop((0, 0, 0.9), 0.195, 0.166, 0.04), (5, 14), RED, "chest hips", glow=0.2),
        Sheet(sash_end, (1, 3), RED, "hips thigh.L", glow=0.2),
    ]
    return Group([*parts, *sleeves(_sleeve, 0.076), *_pelt()])


def _quiver() -> Group:
    def lacquer(t: Texels) -> Array:
        return mix(mix("#501410", "#a02c18", noise(t.p, 20)), GOLD, np.cos(t.v * TAU * 2) > 0.85)

    parts = [Sheet(lathe((0.072, 0.24), (0.06, -0.24), (0, -0.27)), (8, 4), lacquer, "yoke")]
    for x, y in (-0.085, 0), (0, 0.04), (0.085, -0.01):
        tip = 0.64 - 0.5 * abs(x)
        parts.append(Sheet(tube((0.3 * x, 0, 0.2, 0.01), (x, y, tip, 0.01)), (3, 1), "#e8c888", "yoke", glow=0.5))
        for across in (1, 0, 0), (0, 1, 0):
            vane = ribbon(across, (0.7 * x, y, tip - 0.19, 0.006), (0.85 * x, y, tip - 0.1, 0.034), (x, y, tip, 0.03))
            parts.append(Sheet(vane, (1, 3), lambda t: mix(WHITE, "#e82820", t.v > 0.78), "yoke", glow=0.4))
    return Group(parts, at=(-0.1, 0.3, 1.08), turn=(0, -34, 0))


def _bow() -> Group:
    """Strung, it bends back from the grip and forward again at the tips."""

    def horn(t: Texels) -> Array:
        limbs = mix("#d82818", "#ffb838", ramp(np.sin(t.v * 26), 0.7, 0.9))
        return mix(mix(limbs, "#fff0d0", t.v > 0.84), apply_paint(braided(INK, LEATHER, 30), t), t.v < 0.12)

    curve = (0, 0, 0.026), (-0.05, 0.15, 0.027), (0.02, 0.33, 0.024), (0.115, 0.48, 0.02), (0.1, 0.58, 0.017)
    parts = []
    for sign, tip in (1, "upper_tip"), (-1, "lower_tip"):
        stave = tube(*((0, y, sign * z, r) for y, z, r in (*curve, (0.03, 0.65, 0.01))))
        string = tube((0, STRING_BEHIND, 0, 0.005), (0, STRING_BEHIND, sign * 0.52, 0.005))
        parts.append(Sheet(stave, (5, 12), horn, "hand.L", 1.2, 0.35))
        parts.append(Sheet(string, (3, 1), "#e8e0d0", f"nock {tip}", 0.3, 0.7))
    return Group(parts, at=LEFT_FIST)


def _flutter(t: float, wind: float) -> Pose:
    late, ripple = np.sin(TAU * t - 1.4), np.sin(2 * TAU * t - 1)
    return billow(t, 0) | {
        "pelt": (wind * (20 + 7 * ripple), 3 * late, 0),
        "tail": (wind * (22 + 14 * np.cos(2 * TAU * t)), 20 * late, 0),
        "tassel": (wind * (14 + 12 * ripple), 0, 18 * late),
    }


def _watching(t: float) -> Pose:
    return {"head": (0, 0, 9 * np.sin(TAU * t)), "reach.L": (0, 0, 0.015 * np.sin(TAU * t - 1))}


def hunter() -> Creature:
    carry: Pose = {"reach.L": (-0.02, -0.12, 0.04), "grip.L": (12, 10, 32), "reach.R": (0.06, 0.04, -0.1)}
    # He shoots side on, so the line of the arrow runs across his chest.
    drawn: Pose = {
        "move": (0, 0, -0.06), "hips": (0, 0, -22), "chest": (-3, 0, -36), "head": (0, 0, 52),
        "reach.L": (0.1, -0.12, 0.22), "grip.L": (0, 26, 58), "reach.R": (0.44, -0.04, 0.26), "nock.move": (0, 0.34, 0),
    }  # fmt: skip
    loosed = drawn | {"reach.R": (0.08, 0.14, 0.34), "nock.move": (0, -0.04, 0), "chest": (-7, 0, -38)}
    eased = drawn | {"reach.R": (-0.06, 0.2, 0.16), "reach.L": (0.1, -0.12, 0.14), "nock.move": (0, 0.02, 0)}
    gait = Gait(0.42, 0.25, 0.055, contact=0.36, lean=16, twist=11)
    clips = hero_clips(BODY, Manner(gait, carry, _watching, (drawn, loosed, eased), _flutter, pump=0.14))
    groups = [_head(), _cap(), _dress(), _quiver(), _bow()]
    return Creature(groups, SKELETON | LOOSE, clips, "hero", head_scale=1.3, head_tip=22, fps={"move": 14})


CREATURES: dict[str, Callable[[], Creature]] = {"hunter": hunter}
