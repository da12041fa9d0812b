"""The exploding toad: a house spirit gone bad, scarlet-bellied, still in the straw rope that once held it."""

from collections.abc import Callable

import numpy as np

from art.creatures.kit.marks import EVERYWHERE, VOID, brushwork
from art.creatures.kit.rope import straw_rope
from art.creatures.kit.teeth import MAW, fang, gums
from art.motion.acting import both_sides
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
    Shape,
    Sheet,
    Skeleton,
    Texels,
    added,
    cutout,
    egg,
    emboss,
    keyed,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    rotation,
    tube,
    unit,
    veins,
    xyz,
)

MUD, MOSS, SCARLET, BLOTCH = "#39400f", "#9cb030", "#e8481c", "#17140a"
EMBER, WHITE_HOT = "#ff8a14", "#fff29a"
TRUNK, GIRTH, SLOPE = np.array((0, 0.12, 0.43)), np.array((0.41, 0.44, 0.39)), (-14, 0, 0)
SKULL = np.array((0, -0.33, 0.53))
HOP_LENGTH = 1.3
SKELETON: Skeleton = {
    "hips": ((0, 0.3, 0.12), None),
    "chest": ((0, 0.1, 0.2), "hips"),
    "belly": ((0, 0.04, 0.1), "chest"),
    "head": ((0, -0.22, 0.5), "chest"),
    "jaw": ((0, -0.26, 0.47), "head"),
    "sac": ((0, -0.3, 0.42), "chest"),
    "arm.L": ((0.27, -0.17, 0.36), "chest"),
    "forearm.L": ((0.43, -0.2, 0.22), "arm.L"),
    "thigh.L": ((0.28, 0.38, 0.17), "hips"),
    "shin.L": ((0.53, 0.1, 0.25), "thigh.L"),
    "foot.L": ((0.44, 0.42, 0.06), "shin.L"),
}
# Degrees round from the nose, degrees up, and radius.
GLANDS = (42, 47, 0.115), (88, 52, 0.085), (80, 20, 0.075), (136, 46, 0.1), (122, 16, 0.06), (163, 24, 0.07)
# (across, down, half width) on the paper: a seal of three bars and a coiled stem.
SEAL = (
    ((2, 2, 0.5), (8, 2, 0.7)),
    ((1.8, 4.2, 0.5), (8.2, 4, 0.7)),
    ((5, 1, 0.6), (5, 9, 0.7), (2.4, 11, 0.5), (7.6, 12.5, 0.6), (2.6, 14.5, 0.5), (7, 16, 0.5), (5, 19, 0.2)),
    ((2, 6.2, 0.4), (2.2, 8.6, 0.5)),
    ((8, 6.2, 0.4), (7.8, 8.6, 0.5)),
)


def _on_trunk(around: Array | float, up: Array | float, out: float = 1) -> Array:
    a, b = np.radians(around), np.radians(up)
    return TRUNK + xyz(np.sin(a) * np.cos(b), -np.cos(a) * np.cos(b), np.sin(b)) * GIRTH * out @ rotation(SLOPE).T


def _hide(p: Array) -> Array:
    skin = mix(MUD, MOSS, ramp(0.7 * noise(p, 7) + 0.3 * noise(p, 34), 0.25, 0.7))
    skin = mix(skin, BLOTCH, 0.85 * ramp(noise(p + 5, 13), 0.6, 0.66))
    return emboss(mix(skin, "#d8cc78", 0.7 * ramp(noise(p, 62, 1), 0.72, 0.86)), p, 62, 1.3)


def _underside(p: Array) -> Array:
    skin = mix(mix("#9c1c10", SCARLET, 1.6 * noise(p, 9)), BLOTCH, ramp(noise(p + 2, 17), 0.56, 0.61))
    return emboss(skin, p, (30, 30, 90), 0.5)


def _body_skin(t: Texels) -> Array:
    line = t.p[:, 2] + 0.3 * t.p[:, 1] + 0.1 * noise(t.p, 16) + 0.9 * (abs(t.p[:, 0]) - 0.3).clip(0)
    return mix(_hide(t.p), _underside(t.p), ramp(line, 0.44, 0.39))


def _wart(t: Texels) -> Array:
    return mix("#544814", "#d0bc60", noise(t.p, 40) + 0.1)


def _fire(centre: Array, radius: float) -> Callable[[Texels], Array]:
    """Hottest where the skin is thinnest, under a net of dark vessels."""

    def paint(t: Texels) -> Array:
        p = np.column_stack([abs(t.p[:, 0]), t.p[:, 1:]])
        heat = ramp((p - centre) @ unit(centre - TRUNK) / radius + 0.5 * noise(p, 30), 0.6, 1.3)
        return mix(mix(mix("#a82408", EMBER, 3 * heat + 0.3), WHITE_HOT, heat**2), "#5c1004", veins(p, 19, 0.045))

    return paint


def _cracks(near: Shape) -> Shape:
    def distance(p: Array) -> Array:
        return 0.3 * abs(noise(p, 11) - 0.5) - 0.007 + 0.07 * near.distance(p).clip(0)

    return Shape(distance, near.lo - 0.12, near.hi + 0.12)


def _body() -> Clay:
    c = Clay(1250, 0.011, MOSS, "belly", density=1.5)
    c.add(egg(TRUNK, GIRTH, SLOPE), 0.03)
    c.add(egg((0, 0.08, 0.22), (0.43, 0.4, 0.2)), 0.04)
    c.add(egg((0, -0.2, 0.42), (0.27, 0.17, 0.2)), 0.04, bone="chest")
    for shape, bone in (
        (limb((0.27, -0.18, 0.38, 0.1), (0.43, -0.2, 0.24, 0.068)), "arm.L"),
        (limb((0.43, -0.21, 0.22, 0.068), (0.38, -0.3, 0.13, 0.066), (0.33, -0.36, 0.04, 0.045)), "forearm.L"),
        (limb((0.3, 0.38, 0.19, 0.14), (0.46, 0.25, 0.25, 0.125), (0.55, 0.09, 0.26, 0.078)), "thigh.L"),
        (limb((0.56, 0.1, 0.21, 0.07), (0.53, 0.27, 0.11, 0.078), (0.45, 0.43, 0.06, 0.048)), "shin.L"),
        (limb((0.46, 0.4, 0.04, 0.042), (0.6, 0.14, 0.03, 0.04)), "foot.L"),
    ):
        c.add(shape, 0.018, bone=bone, both=True)
    c.dab(EVERYWHERE, 0.01, _body_skin)
    for i in range(46):
        at = _on_trunk(i * 137.5, 8 + 80 * (i * 0.381 % 1) ** 1.4, 0.99)
        c.add(egg(at, 0.022 + 0.018 * (i * 0.73 % 1)), 0.012, _wart)
    for around, up, radius in GLANDS:
        centre = _on_trunk(around, up, 0.97)
        c.dab(egg(centre, radius + 0.035), 0.025, "#40100ce0", both=True)
        c.dab(_cracks(egg(centre, radius)), 0.003, EMBER, both=True, glow=1)
        c.add(egg(centre, radius), 0.012, _fire(centre, radius), both=True, glow=1)
    return c


def _toes() -> Parts:
    def skin(t: Texels) -> Array:
        return mix(mix(_hide(t.p), SCARLET, ramp(t.v, 0.45, 0.65)), BLOTCH, ramp(t.v, 0.75, 0.85))

    parts: Parts = []
    for s, side in SIDES:
        for bone, (x, y), fan in ("forearm", (0.33, -0.36), (-65, -25, 12, 50)), ("foot", (0.6, 0.15), (-8, 25, 60)):
            for angle in np.radians(fan):
                joints = (0, 0.045, 0.03), (0.08, 0.05, 0.023), (0.14, 0.022, 0.021), (0.21, 0, 0)
                toe = tube(*((s * (x + d * np.sin(angle)), y - d * np.cos(angle), z, r) for d, z, r in joints))
                parts.append(Sheet(toe, (4, 3), skin, f"{bone}.{side}", 0.8))
    return parts


def _iris(t: Texels) -> Array:
    return mix(mix("#e04808", "#ffd840", noise(t.p, 70) + 0.25), "#581004", 0.7 * veins(t.p, 90, 0.05))


def _head() -> Parts:
    """Wide and flat, scowling, with the mouth turned down."""
    c = Clay(620, 0.006, MOSS, "head", density=3)
    c.add(egg((0, 0, 0.03), (0.235, 0.21, 0.115)), 0.02)
    c.add(egg((0, -0.13, 0.035), (0.14, 0.12, 0.07)), 0.03)
    c.add(egg((0.13, -0.07, 0.115), (0.07, 0.078, 0.066)), 0.02, both=True)
    c.cut(egg((0, -0.09, -0.085), (0.3, 0.3, 0.075)), 0.012, MAW)
    c.add(limb((0, -0.232, 0.008, 0.02), (0.12, -0.192, 0.002, 0.021), (0.21, -0.08, -0.015, 0.023),
               (0.24, 0.03, -0.06, 0.026)), 0.008, both=True)  # fmt: skip
    c.dab(EVERYWHERE, 0.01, lambda t: _hide(t.p))
    c.dab(egg((0, -0.06, -0.03), (0.19, 0.165, 0.03)), 0.008, MAW)
    c.dab(egg((0.14, -0.115, 0.11), 0.062), 0.012, "#140a06e8", both=True)
    c.add(egg((0.138, -0.108, 0.112), 0.047), 0.003, _iris, both=True, glow=1)
    c.dab(egg((0.148, -0.15, 0.112), (0.034, 0.03, 0.0085), (0, -12, 18)), 0.002, VOID, both=True)
    brow = limb((0.055, -0.165, 0.1, 0.014), (0.115, -0.142, 0.148, 0.023), (0.185, -0.085, 0.178, 0.021),
                (0.225, -0.02, 0.225, 0.004))  # fmt: skip
    c.add(brow, 0.006, lambda t: mix(_hide(t.p), BLOTCH, noise(t.p, 25)), both=True)
    c.cut(egg((0.036, -0.228, 0.066), (0.012, 0.016, 0.009)), 0.005, VOID, both=True)
    for x, y, z in (0.2, -0.05, 0.06), (0.1, -0.19, 0.065), (0.215, 0.03, 0.07), (0.06, 0.03, 0.14):
        c.add(egg((x, y, z), 0.018), 0.008, _wart, both=True)
    jaw = Clay(170, 0.008, SCARLET, "jaw", density=2)
    jaw.add(egg((0, -0.035, -0.085), (0.228, 0.205, 0.058), (7, 0, 0)), 0.02)
    jaw.dab(EVERYWHERE, 0.01, lambda t: mix(_underside(t.p), _hide(t.p), ramp(t.p[:, 2], -0.115, -0.09)))
    jaw.cut(egg((0, -0.04, -0.035), (0.195, 0.175, 0.045), (7, 0, 0)), 0.008, gums)
    jaw.dab(egg((0, 0.0, -0.06), (0.13, 0.11, 0.04)), 0.03, EMBER, glow=1)
    parts: Parts = [c, jaw]
    for i, angle in enumerate(np.radians(np.linspace(-72, 72, 12))):
        x, y = 0.205 * np.sin(angle), -0.02 - 0.2 * np.cos(angle)
        parts.append(fang((x, y, -0.005 - 0.3 * x * x), 0.03 + 0.026 * (i * 0.618 % 1), 0.011, "head"))
    for s in 1, -1:
        parts.append(fang((s * 0.135, -0.185, -0.09), -0.095, 0.016, "jaw", s * 0.02))
    return parts


def _sac() -> Clay:
    def skin(t: Texels) -> Array:
        return mix(mix("#c03410", "#ffb838", ramp(t.p[:, 1], -0.36, -0.5)), "#500c06", 0.9 * veins(t.p, 15, 0.05))

    c = Clay(130, 0.01, skin, "sac", density=1.5)
    c.add(egg((0, -0.35, 0.33), (0.17, 0.14, 0.115)), 0.02, glow=0.75)
    return c


def _talisman(t: Texels) -> Array:
    paper = mix("#a07820", "#f4d460", noise(t.p, 22) + 0.3)
    ink = ramp(brushwork(xyz(10 * t.u, 20 * t.v, 0), SEAL), 0.15, -0.15)
    burnt = t.v + 0.25 * noise(t.p, 45)
    return cutout(mix(mix(paper, "#b00c10", ink), BLOTCH, ramp(burnt, 0.92, 1.06)), burnt < 1.09)


def _bindings() -> Parts:
    """The taboo rope of a gate, with its peppers and paper, and the talisman that failed."""

    def band(around: float) -> Array:
        """Over the back from flank to flank, between the glands."""
        return _on_trunk(np.sign(around) * (108 - 0.05 * abs(around)), 90 - abs(around), 1.035)

    knots = [(*band(around), 0.027) for around in np.linspace(-112, 112, 12)]
    parts: Parts = [Sheet(tube(*knots), (4, 14), straw_rope, "belly", 1.3)]
    for i, around in enumerate((-84, -56, -26, 26, 56, 84)):
        root = band(around)
        out = unit(root - TRUNK)
        path = [
            root + out * lift + (0, back, -drop) for lift, back, drop in ((0, 0, 0), (0.08, 0.04, 0), (0.14, 0.1, 0.06))
        ]
        if i in (1, 4):
            pepper = tube(*((*at, radius) for at, radius in zip(path, (0.014, 0.028, 0.002), strict=True)))
            parts.append(Sheet(pepper, (4, 3), lambda t: mix("#30500c", "#e01410", ramp(t.v, 0.1, 0.2)), "belly"))
        else:
            strip = ribbon(np.cross(out, (0, 1, 0.4)), *((*at, 0.034) for at in path))
            parts.append(Sheet(strip, (1, 3), lambda t: mix("#8c8068", "#f4eee0", noise(t.p, 25) + t.v), "belly"))
    paper = ribbon((1, 0, 0), *((*_on_trunk(0, up, 1.1), 0.078) for up in (97, 80, 63, 46, 32)))
    return [*parts, Sheet(paper, (2, 5), _talisman, "belly", 3, glow=0.65)]


def _swollen(by: float, throat: float) -> Pose:
    return {"belly.scale": (by, 1 + 0.8 * (by - 1), by), "sac.scale": (throat,) * 3}


def _idle(t: float) -> Pose:
    breath, gulp = np.sin(TAU * t), np.sin(2 * TAU * t)
    return _swollen(1 + 0.02 * breath, 1 + 0.13 * gulp) | {"jaw": (1.5 * gulp, 0, 0)}


def _hop() -> Clip:
    """It is in the air from a quarter to three quarters of the way through."""
    crouched = both_sides({"move": (0, 0, -0.035), "chest": (5, 0, 0), "arm.L": (0, -10, 0)}) | _swollen(1.04, 1.2)
    pushing: Pose = {
        "move": (0, 0, 0.24), "hips": (-14, 0, 0), "head": (10, 0, 0), "arm.L": (35, 15, 0),
        "thigh.L": (85, 0, 28), "shin.L": (-95, 0, -20), "foot.L": (110, 0, 0), "belly.scale": (0.94, 1.06, 0.96),
    }  # fmt: skip
    falling: Pose = {
        "move": (0, 0, 0.3), "hips": (13, 0, 0), "head": (-14, 0, 0), "jaw": (12, 0, 0), "arm.L": (-45, -8, 0),
        "thigh.L": (70, 0, 35), "shin.L": (-55, 0, -10), "foot.L": (90, 0, 0),
    }  # fmt: skip
    landed = both_sides({"hips": (5, 0, 0), "arm.L": (-12, -16, 0)})
    landed |= {"belly.scale": (1.1, 1.03, 0.88), "sac.scale": (1.25,) * 3}
    return keyed(
        (0, {}), (0.2, crouched), (0.38, both_sides(pushing)), (0.58, both_sides(falling)), (0.8, landed), (1, {})
    )


def _clips() -> dict[str, Clip]:
    rest = _idle(0)
    braced: Pose = {
        "chest": (-7, 0, 0),
        "head": (-8, 0, 0),
        "jaw": (24, 0, 0),
        "arm.L": (0, -22, 0),
        "thigh.L": (0, 0, 16),
    }
    full = both_sides(braced) | _swollen(1.55, 1.9) | {"head.move": (0, -0.12, 0.1), "sac.move": (0, -0.1, 0.03)}
    full |= {f"arm.{side}.move": (s * 0.1, -0.05, 0.02) for s, side in SIDES}
    full |= {f"thigh.{side}.move": (s * 0.13, 0.06, 0) for s, side in SIDES}
    hurt = both_sides({"chest": (-13, 0, 9), "head": (-12, 10, 0), "jaw": (22, 0, 0), "arm.L": (-30, -25, 0)})
    hurt |= {"belly.scale": (1.08, 0.92, 1.04)}
    limp: Pose = {
        "move": (0, 0, -0.08), "chest": (12, 0, 0), "head": (6, 14, 8), "head.move": (0, -0.04, -0.17),
        "jaw": (6, 0, 0), "arm.L": (-20, -48, 0), "thigh.L": (25, 12, 55), "shin.L": (0, 0, -50),
    }  # fmt: skip
    flat = both_sides(limp) | {"belly.scale": (1.08, 1, 0.5), "sac.scale": (0.5,) * 3}
    filling = keyed((0, rest), (1, full))

    def swell(t: float) -> Pose:
        """In three gulps, and trembling by the end."""
        shiver = 3.5 * t * np.sin(3 * TAU * t)
        return added(filling(0.15 * min(1, 6 * t) + 0.85 * t + 0.05 * np.sin(3 * TAU * t)), {"chest": (0, shiver, 0)})

    return {
        "idle": _idle,
        "move": _hop(),
        "windup": swell,
        "strike": keyed((0, full), (1, added(full, _swollen(1.08, 1.1)))),
        "flinch": keyed((0, rest), (0.3, hurt), (1, rest)),
        "death": keyed((0, rest), (0.2, hurt), (0.85, flat), (1, flat)),
    }


def toad() -> Creature:
    groups = [Group([_body(), _sac(), *_toes(), *_bindings()]), Group(_head(), at=SKULL, turn=(-6, 0, 0))]
    return Creature(groups, SKELETON, _clips(), "toad", scale=0.9, head_scale=1.2, head_tip=8)


CREATURES: dict[str, Callable[[], Creature]] = {"toad": toad}
