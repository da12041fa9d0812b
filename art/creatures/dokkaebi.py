"""Dokkaebi: shaggy, hornless tricksters in hemp and straw. Only Hongkakchu has horns."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.creatures.kit.cloth import fabric
from art.creatures.kit.hair import shaggy
from art.creatures.kit.ornaments import flame
from art.creatures.kit.rope import hoop
from art.creatures.parts import dokkaebi_gear as gear
from art.motion.biped import Biped, Gait, biped_clips
from art.sculpt import (
    TAU,
    Array,
    Clay,
    Clip,
    Creature,
    Group,
    Paint,
    Parts,
    Pose,
    Sheet,
    Skeleton,
    Texels,
    added,
    egg,
    emboss,
    limb,
    mix,
    noise,
    ramp,
    tube,
    veins,
)

BODY = Biped(
    neck=(0, -0.12, 1.42), shoulder=(0.4, 0, 1.34), elbow=(0.59, 0.04, 1.04), wrist=(0.65, -0.16, 0.77),
    hip=(0.17, 0, 0.72), knee=(0.27, -0.08, 0.41), ankle=(0.29, 0.02, 0.1),
)  # fmt: skip
SKULL = (0, -0.22, 1.56)
WISP = (0.7, -0.3, 0.76)
FIRES: Skeleton = {"wisp": (WISP, "hand.L"), "blaze": ((0, -0.18, 1.75), "head")}
GULLET = "#200608"
BLEACHED_HEMP = fabric("#c0b498", "#fffae8", 0.8)


class Look(NamedTuple):
    skin: tuple[str, str]
    hair: tuple[str, str]
    fire: tuple[str, str, str] = gear.BLUE_FIRE
    mane: float = 0.33  # metres from the middle of the head
    beard: float = 0.12
    tusks: float = 0.07

    def hide(self, t: Texels) -> Array:
        tone = mix(*self.skin, ramp(noise(t.p, 7, 3), 0.1, 0.75))
        return emboss(mix(tone, "#381810", 0.3 * veins(t.p, 9) * ramp(noise(t.p, 4), 0.4, 0.7)), t.p, 40, 0.7)

    def bristle(self, t: Texels) -> Array:
        return mix(self.hair[0] + "00", self.hair[0] + "d0", ramp(noise(t.p, (70, 40, 12), 1), 0.25, 0.7))


def _tooth(t: Texels) -> Array:
    return mix("#a07838", "#fff8e0", t.v * 3)


def _face(look: Look) -> Clay:
    c = Clay(620, 0.008, look.hide, "head", density=3)
    c.add(egg((0, 0, 0.04), (0.175, 0.17, 0.17)), 0.02)
    c.add(egg((0, -0.06, -0.1), (0.19, 0.15, 0.115)), 0.04)
    c.add(egg((0.12, -0.135, -0.01), (0.062, 0.055, 0.048)), 0.015, both=True)  # cheeks
    c.add(egg((0.21, -0.01, 0.01), (0.05, 0.025, 0.07), (0, 20, 20)), 0.015, both=True)  # ears
    c.dab(egg((0.22, -0.035, 0.01), (0.022, 0.02, 0.04)), 0.008, "#501810", both=True)
    grin = (0, -0.205, -0.115, 0.04), (0.08, -0.185, -0.105, 0.036), (0.155, -0.125, -0.055, 0.014)
    c.add(limb(*((x, y + 0.015, z, r + 0.016) for x, y, z, r in grin)), 0.012, both=True)
    c.cut(limb(*((x, y - 0.022, z, r) for x, y, z, r in grin)), 0.006, GULLET, both=True)
    c.cut(egg((0, -0.25, -0.113), (0.11, 0.07, 0.03)), 0.006, GULLET)
    c.dab(egg((0.08, -0.15, 0.06), (0.062, 0.06, 0.054)), 0.012, "#180810e8", both=True)
    c.add(egg((0.078, -0.138, 0.06), 0.043), 0.003, "#101828", both=True)
    c.dab(egg((0.078, -0.17, 0.06), (0.042, 0.04, 0.027), (0, -22, 0)), 0.005, look.fire[1], both=True, glow=1)
    c.dab(egg((0.074, -0.175, 0.06), (0.02, 0.03, 0.015)), 0.005, look.fire[0], both=True, glow=1)
    c.dab(egg((0.072, -0.178, 0.06), (0.005, 0.03, 0.008)), 0.002, "#081028", both=True)
    c.add(limb((0.02, -0.18, 0.068, 0.02), (0.075, -0.17, 0.104, 0.024), (0.14, -0.11, 0.13, 0.02)), 0.01, both=True)
    c.add(limb((0, -0.17, 0.05, 0.02), (0, -0.218, -0.005, 0.044)), 0.012)  # nose
    c.add(egg((0.046, -0.198, -0.02), (0.032, 0.03, 0.026)), 0.006, both=True)
    c.dab(egg((0, -0.25, 0), 0.035), 0.025, "#d0382870")
    c.dab(egg((0.04, -0.22, -0.034), 0.012), 0.004, GULLET, both=True)
    for i in range(3):
        furrow = limb(
            (0, -0.16 + i * 0.014, 0.11 + i * 0.022, 0.006), (0.07, -0.13 + i * 0.016, 0.14 + i * 0.018, 0.004)
        )
        c.dab(furrow, 0.004, "#300c08b0", both=True)
    c.dab(limb((0.06, -0.2, -0.01, 0.007), (0.12, -0.17, -0.05, 0.006)), 0.006, "#300c08b0", both=True)
    c.dab(egg((0, -0.12, -0.19), (0.22, 0.16, 0.06)), 0.03, look.bristle)
    c.add(egg((0.12, -0.19, 0), 0.012), 0.004, "#603020")  # wart
    c.add(egg((0, 0.07, 0.05), (0.19, 0.16, 0.18)), 0.005, look.hair[0])
    return c


def _whiskers(look: Look) -> list[Sheet]:
    """Brows, mane and beard."""
    rng, locks = np.random.default_rng(4), []
    for s in 1, -1:
        locks.append(tube((s * 0.02, -0.195, 0.085, 0.012), (s * 0.1, -0.185, 0.13, 0.03), (s * 0.24, -0.13, 0.18, 0)))
    for y, first, count in (-0.05, 1.15, 5), (0.06, 0.8, 5), (0.15, 0.3, 4):
        for s in 1, -1:
            for a in np.linspace(first, 2.4, count):
                x, z, r = s * np.sin(a), np.cos(a), look.mane * rng.uniform(0.85, 1.15) * (1 - 1.6 * max(y, 0))
                curl = rng.uniform(-0.1, 0.04)
                knots = (0.12 * x, y, 0.12 * z, 0.07), (0.7 * x * r, 1.4 * y + 0.02, 0.65 * z * r - 0.02, 0.06)
                locks.append(tube(*knots, (x * r, 2 * y + 0.03, 0.9 * z * r + curl, 0)))
    for x in np.linspace(-0.15, 0.15, 7):
        y, z, drop = -0.14 + 3 * x * x, -0.19 + 2 * x * x, look.beard * rng.uniform(0.8, 1.2) * (1 - 12 * x * x)
        locks.append(tube((x, y, z, 0.04), (x * 1.2, y - 0.04, z - drop / 2, 0.036), (x * 1.1, y - 0.05, z - drop, 0)))
    return [Sheet(lock, (3, 2), shaggy(*look.hair), "head") for lock in locks]


def _head(look: Look, scale: float, *extras: Sheet) -> Group:
    teeth = []
    for s in 1, -1:
        tusk = (s * 0.105, -0.18, -0.14, 0.021), (s * 0.125, -0.21, -0.14 + 0.6 * look.tusks, 0.018)
        teeth.append(tube(*tusk, (s * 0.14, -0.21, -0.13 + look.tusks, 0)))
        for x, y, z, drop in (0.021, -0.224, -0.072, 0.048 + 0.008 * s), (0.062, -0.21, -0.066, 0.04 - 0.008 * s):
            teeth.append(
                tube((s * x, y + 0.008, z, 0.021), (s * x, y, z - 0.85 * drop, 0.021), (s * x, y, z - drop, 0))
            )
    parts: Parts = [_face(look), *_whiskers(look), *(Sheet(t, (4, 2), _tooth, "head", 1.5) for t in teeth)]
    return Group([*parts, *extras], SKULL, (-6, 0, 0), scale)


def _body(look: Look, belly: float, brawn: float, trousers: Paint = gear.hemp) -> Group:
    c = Clay(1000, 0.017, look.hide, "chest")
    c.add(egg((0, 0.03, 1.22), (0.35, 0.25, 0.26)), 0.05)
    c.add(egg((0, -0.02 - 0.2 * (belly - 0.15), 0.96), (belly + 0.02, belly, 0.24)), 0.04, bone="hips")
    c.add(limb((0, 0.03, 1.38, 0.12), (0.28, 0.02, 1.34, 0.08)), 0.04, both=True)
    c.add(egg((0.15, -0.15, 1.2), (0.15, 0.1, 0.11), (0, -15, 0)), 0.015, both=True)
    c.dab(egg((0, -0.36, 0.98), 0.16), 0.08, "#ffc09060")
    c.dab(egg((0, -0.28, 1.14), (0.1, 0.14, 0.16)), 0.05, look.bristle)
    c.dab(egg((0, 0.27, 1.28), (0.12, 0.14, 0.26)), 0.08, look.bristle)
    c.dab(egg((0, -0.36, 0.93), (0.02, 0.12, 0.02)), 0.008, "#401410")
    for shape, bone in (
        (egg((0.42, 0, 1.31), np.multiply((0.13, 0.125, 0.14), brawn)), "arm.L"),
        (limb((0.44, 0.02, 1.28, 0.08), (0.53, 0.02, 1.17, 0.105 * brawn), (*BODY.elbow, 0.075)), "arm.L"),
        (limb((*BODY.elbow, 0.08), (0.63, -0.05, 0.92, 0.105 * brawn), (*BODY.wrist, 0.07)), "forearm.L"),
        (egg((0.66, -0.22, 0.69), (0.09, 0.11, 0.095)), "hand.L"),
        (limb((*BODY.knee, 0.08), (0.28, 0, 0.27, 0.09), (*BODY.ankle, 0.065)), "shin.L"),
        (egg((0.31, -0.07, 0.055), (0.105, 0.17, 0.06), (0, 0, 12)), "foot.L"),
    ):
        c.add(shape, 0.03, bone=bone, both=True)
    for i in -1, 0, 1:
        y = -0.23 + i * 0.062
        c.add(
            limb((0.71, y, 0.67, 0.036), (0.68, y, 0.6, 0.034), (0.62, y, 0.61, 0.028)), 0.006, bone="hand.L", both=True
        )
        c.add(egg((0.345 + i * 0.066, -0.22, 0.04), (0.036, 0.055, 0.038)), 0.01, bone="foot.L", both=True)
    c.dab(egg((0.7, -0.02, 0.95), (0.1, 0.14, 0.14)), 0.05, look.bristle, both=True)
    c.dab(egg((0.3, -0.1, -0.03), (0.18, 0.24, 0.1)), 0.08, "#28180c90", both=True)
    c.add(egg((0, -0.02, 0.72), (0.32, 0.27, 0.15)), 0.01, trousers, "hips")
    c.add(
        limb((0.16, 0, 0.7, 0.17), (0.24, -0.05, 0.54, 0.185), (*BODY.knee, 0.155)),
        0.015,
        trousers,
        "thigh.L",
        both=True,
    )
    c.add(limb((*BODY.knee, 0.15), (0.28, -0.02, 0.31, 0.12)), 0.01, trousers, "shin.L", both=True)
    c.dab(egg((0.27, -0.22, 0.47), (0.06, 0.08, 0.07), (0, 20, 0)), 0.004, "#586888")  # patched knee
    return Group([c])


def _clips(lean: float, bounce: float, stance: Pose) -> dict[str, Clip]:
    """A swaggering, rolling walk and an overhead smash."""
    raised: Pose = {
        "move": (0, 0.1, 0), "chest": (-18, 8, -20), "head": (8, 0, 16),
        "arm.R": (-105, 25, 0), "forearm.R": (-25, 0, 0), "hand.R": (75, 0, 0), "arm.L": (-20, -30, 0),
    }  # fmt: skip
    struck: Pose = {
        "move": (0, -0.2, -0.13), "chest": (26, 0, 24), "head": (-24, 0, -18),
        "arm.R": (-52, 0, 0), "forearm.R": (25, 0, 0), "hand.R": (122, 0, 18), "arm.L": (25, -20, 0),
    }  # fmt: skip
    gait = Gait(
        0.26, 0.18, bounce, lean=lean, twist=9, sway=6, swing=(16, 6), stance=stance, raised=raised, struck=struck
    )

    def burning(clip: Clip) -> Clip:
        def flicker(t: float) -> Pose:
            a, b = np.sin(3 * TAU * t), np.cos(2 * TAU * t)
            return {
                "wisp": (30, 10 * b, 360 * t), "wisp.scale": (1, 1, 1 + 0.2 * a),
                "blaze": (-4 + 5 * a, 7 * b, 14 * a), "blaze.scale": (1, 1, 1 + 0.14 * b),
            }  # fmt: skip

        return lambda t: added(clip(t), flicker(t))

    return {name: burning(clip) for name, clip in biped_clips(BODY, gait).items()}


def _creature(groups: list[Group], clips: dict[str, Clip], scale: float, kind: str = "ordinary") -> Creature:
    return Creature(groups, BODY.skeleton() | FIRES, clips, kind, scale, head_scale=1.22, head_tip=20)


def _wisp(size: float) -> Group:
    return Group(flame(WISP, 0.13 * size, 0.55 * size, gear.BLUE_FIRE, "wisp"))


def low() -> Creature:
    """A pot-bellied imp under a hat too big for him."""
    look = Look(("#e08850", "#ffd098"), ("#0c0c18", "#384068"), mane=0.3, beard=0.07)
    hat = gear.paeraengi((0.02, -0.19, 1.82), (-14, 10, 0), 1.42, dyed=True)
    groups = [
        _head(look, 1.5),
        hat,
        _body(look, 0.32, 0.85, BLEACHED_HEMP),
        gear.vest(*gear.INDIGO),
        gear.sash(*gear.INDIGO),
        gear.club(1.1, False),
        _wisp(1.5),
    ]
    return _creature(
        groups, _clips(6, 0.06, {"forearm.L": (-30, 0, 0), "arm.L": (0, 10, 0), "arm.R": (0, -8, 0)}), 0.64
    )


def medium() -> Creature:
    """A pedlar of the night roads, in a thatch cape."""
    look = Look(("#d87848", "#ffc48c"), ("#0c0c14", "#404058"), beard=0.18, tusks=0.09)
    hat = gear.paeraengi((0, -0.21, 1.79), (-8, -6, 0), 1.22, cotton=True, dyed=True)
    groups = [
        _head(look, 1.3),
        hat,
        _body(look, 0.27, 1, BLEACHED_HEMP),
        gear.dorongi(),
        gear.sash("#203878", "#4878d0"),
        gear.club(1.15, False),
        _wisp(1.25),
    ]
    return _creature(
        groups, _clips(11, 0.035, {"forearm.L": (-30, 0, 0), "arm.L": (0, 10, 0), "arm.R": (0, -8, 0)}), 0.82
    )


HIGH_SCALE = 0.89


def _blaze(colours: tuple[str, str, str]) -> list[Sheet]:
    band = Sheet(hoop((0, 0, 0.165), 0.15, 0.15, 0.024), (3, 10), fabric("#b8a880", "#fff8e0"), "head")
    return [band, *flame((0, 0.04, 0.12), 0.16, 0.42, colours, "blaze", 7)]


def high() -> Creature:
    """A ssireum champion with a head of fire, his hat slung on his back."""
    look = Look(("#904024", "#e88850"), ("#585458", "#fff8e8"), mane=0.38, beard=0.24, tusks=0.12)
    hat = gear.paeraengi((0, 0.42, 1.2), (-75, 0, 0), 1.05, "chest")
    groups = [
        _head(look, 1.2, *_blaze(look.fire)),
        hat,
        _body(look, 0.3, 1.3),
        gear.vest("#a08c60", "#e8d8a8"),
        gear.baldric(),
        gear.sash("#1838a0", "#4888f0"),
        gear.club(1.25, True),
    ]
    return _creature(groups, _clips(9, 0.03, {"arm.L": (0, 6, 0), "arm.R": (0, -8, 0)}), HIGH_SCALE)


def hongkakchu() -> Creature:
    def horn(t: Texels) -> Array:
        rings = ramp(np.sin(t.v * 55 + 4 * noise(t.p, 25)), 0.2, 1) * (1 - t.v)
        return mix(
            mix(mix("#580810", "#e01818", ramp(t.v, 0, 0.5)), "#ffa050", ramp(t.v, 0.75, 1)), "#300408", 0.6 * rings
        )

    look = Look(("#684848", "#d0a490"), ("#481010", "#f86030"), gear.RED_FIRE, mane=0.4, beard=0.26, tusks=0.14)
    sweep = (
        (0.09, -0.06, 0.13, 0.07),
        (0.25, -0.09, 0.19, 0.072),
        (0.38, -0.13, 0.33, 0.055),
        (0.38, -0.19, 0.5, 0.032),
        (0.27, -0.25, 0.62, 0),
    )
    horns = [
        Sheet(tube(*((s * x, y, z, r) for x, y, z, r in sweep)), (7, 8), horn, "head", 1.5, glow=lambda t: 0.7 * t.v**2)
        for s in (1, -1)
    ]
    head = _head(look, 1.2, *horns, *flame((0, 0.06, 0.14), 0.12, 0.34, look.fire, "blaze"))
    groups = [
        head,
        _body(look, 0.3, 1.3, fabric("#601014", "#b02824")),
        gear.armour(),
        gear.sash("#801018", "#e03024"),
        gear.maul(),
    ]
    return _creature(groups, _clips(9, 0.03, {}), 1.5 * HIGH_SCALE, "named")


CREATURES: dict[str, Callable[[], Creature]] = {
    "dokkaebi_low": low,
    "dokkaebi_medium": medium,
    "dokkaebi_high": high,
    "hongkakchu": hongkakchu,
}
