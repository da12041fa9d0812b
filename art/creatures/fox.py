"""Gumiho: starved foxes that grow more tails and lose their colour as they age, and their blood-tailed queen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from art.creatures.kit.hair import lock, streaks
from art.creatures.kit.marks import EVERYWHERE, bearings, brushwork
from art.creatures.kit.teeth import MAW, fang, gums
from art.motion import quadruped
from art.sculpt import (
    SIDES,
    Array,
    Clay,
    Creature,
    Group,
    Parts,
    Sheet,
    Texels,
    Vec,
    cutout,
    egg,
    limb,
    mix,
    noise,
    ramp,
    spline,
    tube,
    xyz,
)

SOOT, BLOOD, BONE = "#24141a", "#9c0c18", "#efe2c4"
RUMP = np.array((0, 0.4, 0.64))
ANATOMY = quadruped.Anatomy(
    spine=(0, 0.04, 0.6),
    neck=(0, -0.28, 0.64),
    head=(0, -0.44, 0.7),
    jaw=(0, -0.54, 0.64),
    foreleg=((0.12, -0.24, 0.58), (0.15, -0.15, 0.35), (0.15, -0.26, 0.08)),
    hind_leg=((0.09, 0.32, 0.58), (0.14, 0.2, 0.36), (0.14, 0.42, 0.21), (0.14, 0.37, 0.045)),
    tails=(),
)
# (degrees around, degrees up, half width) on the map of `bearings`.
FACE_MARKS = (
    ((0, 28, 0.5), (0, 42, 7), (0, 70, 0.5)),
    ((14, 34, 0.5), (28, 46, 3.5), (50, 54, 0.5)),
    ((20, 0, 1), (48, 0, 4.5), (80, 10, 0.5)),
    ((36, -11, 0.5), (56, -15, 4), (84, -10, 0.5)),
)


@dataclass(frozen=True)
class Breed:
    dark: str
    coat: str
    pale: str
    socks: str
    eyes: str
    tail: tuple[str, str, str]  # root, middle, tip
    tails: int
    tail_length: float
    tail_radius: float
    scale: float
    marks: str | None = None
    shag: float = 0  # metres of winter coat

    def fur(self, p: Array) -> Array:
        tone = 0.6 * noise(p, 9) + 0.45 * noise(p, (90, 18, 60), 1)
        return mix(self.dark, self.coat, ramp(tone, 0.18, 0.66))

    def body(self, t: Texels) -> Array:
        x, y, z = abs(t.p[:, 0]), t.p[:, 1], t.p[:, 2] + 0.06 * (noise(t.p, (60, 60, 14), 1) - 0.5)
        ribs = (
            ramp(np.sin(y * 95 - z * 28), 0.1, 0.9) * ramp(abs(y + 0.02), 0.15, 0.1) * ramp(abs(z - 0.54), 0.13, 0.07)
        )
        fur = mix(self.fur(t.p), self.dark, 0.7 * ramp(x, 0.06, 0.01) * (z > 0.6))
        fur = mix(fur, self.pale, ramp(y + 0.9 * x + 0.5 * (z - 0.5), -0.22, -0.3) * (z > 0.35))
        return mix(mix(fur, SOOT, 0.7 * ribs), self.socks, ramp(z, 0.3, 0.16))

    def face(self, t: Texels) -> Array:
        flat = bearings(t.p)
        fur = mix(self.fur(t.p), self.pale, ramp(flat[:, 1] + 10 * noise(t.p, 70, 1) - flat[:, 0] / 9, -3, -9))
        fur = mix(fur, self.marks or self.dark, ramp(brushwork(flat, FACE_MARKS[: 4 if self.marks else 1]), 1, -1))
        fur = mix(fur, BLOOD, 0.85 * ramp(noise(t.p, 50, 1) * 0.05 + t.p[:, 2] + 0.25 * t.p[:, 1], -0.08, -0.1))
        return mix(fur, self.socks, ramp(t.p[:, 2], 0.15, 0.22))

    def ruff(self, t: Texels) -> Array:
        return mix(self.coat, self.pale, 1.6 * t.v + streaks(t, 14) - 0.4)

    def hackle(self, t: Texels) -> Array:
        return mix(self.coat, self.dark, 1.2 * t.v + streaks(t, 14) - 0.5)

    def tip_glow(self, t: Texels) -> Array:
        return ramp(t.v, 0.62, 0.8) * (self.tails == 9)

    def brush(self, t: Texels) -> Array:
        strand, (root, middle, tip) = streaks(t, 26), self.tail
        fur = mix(root, middle, ramp(t.v + 0.7 * (strand - 0.5), 0.05, 0.55))
        edge = t.v + 0.2 * (strand - 0.5)
        fur = mix(mix(fur, root, 0.7 * ramp(abs(edge - 0.62), 0.09, 0.02)), tip, ramp(edge, 0.65, 0.7))
        return cutout(fur * (0.86 + 0.3 * streaks(t, 55))[:, None], np.ones(len(fur)))


LOW = Breed(
    dark="#8c3414",
    coat="#f08432",
    pale="#f4e4c8",
    socks="#4c2820",
    eyes="#ffe850",
    tail=("#a03c14", "#f89038", "#f4e4c8"),
    tails=1,
    tail_length=0.74,
    tail_radius=0.235,
    scale=1.04,
    shag=0.02,
)
MEDIUM = Breed(
    dark="#a85424",
    coat="#f8b060",
    pale="#f8ead0",
    socks="#48241c",
    eyes="#c8ff70",
    tail=("#b85018", "#ffc070", "#fff8e8"),
    tails=3,
    tail_length=0.8,
    tail_radius=0.135,
    scale=1.14,
    marks=BLOOD,
)
HIGH = Breed(
    dark="#b07848",
    coat="#f8dcb0",
    pale="#ffffff",
    socks="#a04018",
    eyes="#70f4ff",
    tail=("#c86020", "#ffe4b8", "#b0f4ff"),
    tails=9,
    tail_length=0.84,
    tail_radius=0.086,
    scale=1.28,
    marks="#d04010",
)
QUEEN = replace(
    HIGH,
    dark="#b8a8b0",
    coat="#fcf6f0",
    socks="#8c0c18",
    eyes="#ff5030",
    tail=("#680614", "#f02430", "#ff6448"),
    scale=HIGH.scale * 1.5,
    marks="#d00c20",
)


def _gold(t: Texels) -> Array:
    return mix("#8a5410", "#ffe070", 0.2 + noise(t.p, 40))


def _head(breed: Breed) -> Parts:
    c = Clay(420, 0.007, breed.coat, "head", density=3)
    c.add(egg((0, 0, 0.01), (0.105, 0.11, 0.088)), 0.02)
    c.add(limb((0.05, -0.04, -0.02, 0.045), (0.11, 0.01, -0.025, 0.035), (0.18, 0.06, -0.04, 0.004)), 0.015, both=True)
    c.add(limb((0, -0.07, -0.005, 0.056), (0, -0.16, -0.026, 0.035), (0, -0.24, -0.032, 0.022)), 0.015)
    c.add(limb((0.062, 0.02, 0.06, 0.046), (0.095, 0.04, 0.14, 0.042), (0.128, 0.07, 0.25, 0.004)), 0.012, both=True)
    c.add(limb((0.02, -0.098, 0.036, 0.012), (0.08, -0.055, 0.07, 0.014)), 0.008, both=True)
    c.dab(EVERYWHERE, 0.01, breed.face)
    c.cut(egg((0.098, 0.004, 0.145), (0.024, 0.03, 0.066), (-12, 20, 0)), 0.006, "#501820", both=True)
    c.dab(egg((0.058, -0.08, 0.032), (0.052, 0.045, 0.026), (0, -32, 25)), 0.005, SOOT, both=True)
    c.dab(egg((0.058, -0.084, 0.031), (0.034, 0.04, 0.0135), (0, -32, 25)), 0.003, breed.eyes, both=True, glow=1)
    c.dab(egg((0.055, -0.09, 0.031), (0.004, 0.03, 0.012)), 0.002, SOOT, both=True)
    c.add(egg((0, -0.256, -0.024), (0.019, 0.016, 0.015)), 0.004, SOOT)
    for y, z in (-0.125, 0.028), (-0.15, 0.014):
        c.dab(limb((0, y, z, 0.004), (0.036, y, z - 0.02, 0.003)), 0.003, "#301010b0", both=True)
    c.dab(egg((0, -0.13, -0.066), (0.062, 0.135, 0.022)), 0.005, MAW)
    jaw = Clay(90, 0.007, breed.pale, "jaw", density=2)
    jaw.add(limb((0, -0.01, -0.06, 0.05), (0, -0.12, -0.105, 0.028), (0, -0.21, -0.135, 0.017)), 0.01)
    jaw.dab(egg((0, -0.12, -0.085), (0.045, 0.14, 0.024), (20, 0, 0)), 0.006, gums)
    parts: Parts = [c, jaw]
    for s in 1, -1:
        for x, y, length in (0.019, -0.222, 0.058), (0.027, -0.18, 0.034), (0.036, -0.14, 0.036):
            parts.append(fang((s * x, y, -0.044), length, 0.011, "head"))
        parts += [fang((s * 0.014, -0.198, -0.125), -0.042, 0.009, "jaw")]
        for z in 0.03, -0.09:
            parts.append(
                lock((s * 0.07, 0.04, z / 2), (s * 0.19, 0.13, z), 0.04, (0, 0, 0.01), breed.ruff, "head", (3, 2))
            )
    return parts


def _body(breed: Breed) -> Parts:
    c = Clay(760, 0.012, breed.coat, "chest")
    c.add(egg((0, -0.15, 0.56), (0.155, 0.21, 0.18)), 0.03)
    c.add(limb((0, -0.25, 0.62, 0.115), (0, -0.44, 0.69, 0.09)), 0.03, bone="neck")
    c.add(limb((0, 0, 0.62, 0.1), (0, 0.13, 0.65, 0.066)), 0.03, bone="spine")
    c.add(limb((0, 0.18, 0.65, 0.066), (0, 0.36, 0.62, 0.088)), 0.02, bone="hips")
    c.add(egg((0.06, -0.2, 0.71), (0.035, 0.07, 0.06)), 0.015, both=True)
    c.add(egg((0.06, 0.27, 0.69), 0.035), 0.015, bone="hips", both=True)
    for shape, bone in (
        (limb((0.11, -0.24, 0.58, 0.07), (0.15, -0.16, 0.37, 0.044)), "arm.L"),
        (limb((0.15, -0.15, 0.34, 0.042), (0.15, -0.26, 0.09, 0.033)), "forearm.L"),
        (egg((0.15, -0.295, 0.036), (0.046, 0.068, 0.038)), "paw.L"),
        (limb((0.085, 0.33, 0.57, 0.085), (0.125, 0.27, 0.47, 0.078), (0.14, 0.21, 0.37, 0.046)), "thigh.L"),
        (limb((0.14, 0.22, 0.35, 0.046), (0.14, 0.42, 0.21, 0.028)), "shin.L"),
        (limb((0.14, 0.42, 0.2, 0.028), (0.14, 0.37, 0.06, 0.027)), "hock.L"),
        (egg((0.14, 0.34, 0.032), (0.04, 0.062, 0.034)), "foot.L"),
    ):
        c.add(shape, 0.018, bone=bone, both=True)
    if breed.shag:
        c.add(egg((0, -0.17, 0.58), (0.25, 0.22, 0.18)), 0.03)
        c.add(limb((0, -0.02, 0.59, 0.16), (0, 0.14, 0.61, 0.13)), 0.03, bone="spine")
        c.add(egg((0, 0.3, 0.58), (0.21, 0.16, 0.14)), 0.03, bone="hips")
        c.strokes = [stroke._replace(shape=stroke.shape.grown(breed.shag)) for stroke in c.strokes]
    c.dab(EVERYWHERE, 0.01, breed.body)
    parts: Parts = [c]
    for y, length, bone in (-0.3, 0.17, "neck"), (-0.2, 0.18, "chest"), (-0.09, 0.14, "chest"), (0.04, 0.1, "spine"):
        tip = (0, y + length * 0.8, 0.72 + length + 2 * breed.shag)
        parts.append(lock((0, y, 0.69), tip, 0.042, (0, 0, 0.01), breed.hackle, bone, (3, 2)))
    spread = 0.33 + 7 * breed.shag
    for angle in np.radians(np.linspace(55, 305, 7)):
        x, z = np.sin(angle), np.cos(angle)
        root, tip = (x * 0.07, -0.39, 0.65 + z * 0.07), (x * spread, -0.26 + 0.07 * z, 0.62 + z * spread)
        parts.append(lock(root, tip, 0.058 + 2 * breed.shag, (0, 0.01, 0), breed.ruff, "neck", (3, 3)))
    for s, side in SIDES:
        for toe in -0.028, 0, 0.028:
            x = s * 0.15 + toe
            claw = tube((x, -0.34, 0.035, 0.013), (x + toe / 2, -0.41, 0, 0))
            parts.append(Sheet(claw, (3, 1), BONE, f"paw.{side}", 0.5))
    return parts


def _tail_knots(breed: Breed, index: int) -> list[Vec]:
    """Tails fan out like a peacock's, in two staggered rows, and each wavers like a flame."""
    side = (2 * index / (breed.tails - 1) - 1) if breed.tails > 1 else 0
    fan = side * np.radians(min(78, 24 * breed.tails - 24))
    lean = np.radians({1: 42, 3: 30, 9: 12 + 22 * (index % 2)}[breed.tails])
    out = np.array((np.sin(fan), np.cos(fan) * np.sin(lean) + 0.42 * abs(side), np.cos(fan) * np.cos(lean)))
    sag = np.array((np.cos(fan) * (np.sign(side) or float(breed is LOW)), 0.9, -abs(np.sin(fan)) - 0.3)) * (
        1.9 if breed is LOW else 0.8
    )
    profile = (
        (0, 0, 0.3),
        (0.2, 0.08, 0.55),
        (0.42, 0.14, 0.85),
        (0.62, 0.1, 1),
        (0.8, -0.02, 0.72),
        (0.94, -0.07, 0.32),
    )
    return [
        (*(RUMP + breed.tail_length * (out * along + sag * bow)), breed.tail_radius * radius)
        for along, bow, radius in (*profile, (1.08, -0.02, 0))
    ]


def _tails(breed: Breed, anatomy: quadruped.Anatomy) -> Parts:
    parts: Parts = []
    for index in range(breed.tails):
        knots, bones = _tail_knots(breed, index), " ".join(anatomy.tail_bones(index))
        surface = tube(*knots)
        parts.append(Sheet(surface, (6, 10), breed.brush, bones, 0.8, glow=breed.tip_glow))
        for i in range(max(3, 18 - 3 * breed.tails)):  # tufts break the smooth outline
            along = 0.15 + 0.4 * (i * 0.618 % 1)
            centre, ahead = spline(knots, np.array([along, along + 0.17]))[:, :3]
            out = surface(np.array([i * 0.29 + index * 0.17]), np.array([along]))[0] - centre
            tuft = tube((*(centre + out * 0.55), breed.tail_radius * 0.4), (*(ahead + out * 1.22), 0))
            parts.append(Sheet(tuft, (3, 1), partial(_tuft, breed, along), bones, 0.5))
    return parts


def _tuft(breed: Breed, along: float, t: Texels) -> Array:
    return breed.brush(t._replace(v=along + 0.17 * t.v))


def _skull_cap() -> Parts:
    """In the tales a fox sets a human skull on its head to learn to change shape."""
    c = Clay(130, 0.007, lambda t: mix(BONE, "#907850", ramp(noise(t.p, 30), 0.5, 0.9)), "head", density=2)
    c.add(egg((0, -0.015, 0.135), (0.062, 0.072, 0.06)), 0.01)
    c.add(egg((0, -0.066, 0.09), (0.038, 0.03, 0.035)), 0.012)
    c.cut(egg((0.027, -0.082, 0.128), 0.02), 0.005, SOOT, both=True)
    c.dab(egg((0, -0.096, 0.102), (0.008, 0.02, 0.012)), 0.003, SOOT)
    return [c]


def _crown() -> Parts:
    """The tree-shaped uprights and jade drops of a Silla crown, and a long binyeo pin."""
    parts: Parts = [
        Sheet(tube((0, -0.01, 0.07, 0.068), (0, -0.01, 0.115, 0.066)), (8, 1), _gold, "head"),
        Sheet(
            tube((-0.28, 0.09, 0.06, 0.004), (0.22, 0.09, 0.06, 0.012), (0.27, 0.09, 0.06, 0.026)),
            (4, 3),
            _gold,
            "head",
        ),
        Sheet(tube((0, -0.07, 0.1, 0.012), (0, -0.06, 0.33, 0.008)), (3, 1), _gold, "head", glow=0.3),
    ]
    for s in 1, -1:
        for z, x in (0.15, 0.065), (0.22, 0.048):
            branch = tube((0, -0.068, z, 0.009), (s * x, -0.066, z + 0.004, 0.009), (s * x, -0.064, z + 0.06, 0.007))
            parts.append(Sheet(branch, (3, 2), _gold, "head", glow=0.3))
        drop = tube((s * 0.23, 0.09, 0.06, 0.004), (s * 0.23, 0.09, -0.04, 0.02), (s * 0.23, 0.08, -0.08, 0))
        parts.append(Sheet(drop, (4, 2), "#48d098", "head"))
    bead = Clay(80, 0.008, "#ff9838", "head")
    bead.add(egg((0, -0.235, -0.105), 0.046), 0.005, glow=1)
    bead.dab(egg((0, -0.245, -0.09), (0.032, 0.06, 0.036)), 0.016, "#fffce0", glow=1)
    return [*parts, bead]


def _brocade(t: Texels) -> Array:
    pattern = (np.sin(t.u * 60) * np.sin(t.v * 22) > 0.55) | (abs(t.v - 0.5) > 0.4) | (abs(t.u - 0.5) > 0.45)
    return mix(mix("#700818", "#c01428", noise(t.p, 14)), _gold(t), pattern * 1.0)


def _regalia(breed: Breed, anatomy: quadruped.Anatomy) -> Parts:
    def cloth(u: Array, v: Array) -> Array:
        angle, radius = (u - 0.5) * 3.8, 0.175 - 0.045 * v
        return xyz(radius * np.sin(angle), -0.14 + 0.27 * v, 0.6 + radius * np.cos(angle) - 0.2 * (u - 0.5) ** 2)

    parts: Parts = [Sheet(cloth, (8, 2), _brocade, "chest", 1.4)]
    for index in range(breed.tails):
        band = spline(_tail_knots(breed, index), np.array([0.36, 0.4])) + (0, 0, 0, 0.008)
        parts.append(Sheet(tube(*band), (6, 1), _gold, " ".join(anatomy.tail_bones(index)), 0.5))
    for s, side in SIDES:
        cuff = tube((s * 0.15, -0.225, 0.17, 0.043), (s * 0.15, -0.25, 0.11, 0.041))
        parts.append(Sheet(cuff, (5, 1), _gold, f"forearm.{side}", 0.5))
    return parts


def _foxfires() -> Parts:
    """Cold fire streams from the heels."""

    def flame(t: Texels) -> Array:
        return mix("#f0ffff", "#28a8f0", ramp(t.v, 0.1, 0.7))

    wisps = [
        lock(
            (s * 0.16, y, z),
            (s * 0.25, y + 0.17, z + 0.24),
            0.04,
            (s * 0.02, 0.02, -0.01),
            flame,
            f"{bone}.{side}",
            (4, 6),
        )
        for s, side in SIDES
        for bone, y, z in (("forearm", -0.24, 0.1), ("hock", 0.41, 0.1))
    ]
    return [replace(wisp, glow=1) for wisp in wisps]


def fox(breed: Breed) -> Creature:
    chains = tuple(tuple(knot[:3] for knot in _tail_knots(breed, i)[:5:2]) for i in range(breed.tails))
    anatomy = replace(ANATOMY, tails=chains)
    head, body = _head(breed), _body(breed) + _tails(breed, anatomy)
    if breed is MEDIUM:
        head += _skull_cap()
    if breed is HIGH:
        body += _foxfires()
    if breed is QUEEN:
        head, body = head + _crown(), body + _regalia(breed, anatomy)
    groups = [Group(head, at=(0, -0.52, 0.72), scale=1.42), Group(body)]
    clips = quadruped.clips(anatomy, quadruped.gallop, quadruped.BITE)
    return Creature(
        groups,
        anatomy.skeleton(),
        clips,
        "named" if breed is QUEEN else "ordinary",
        scale=breed.scale,
        head_scale=1.3 if breed is LOW else 1.18,
        head_tip=14,
    )


CREATURES: dict[str, Callable[[], Creature]] = {
    "fox_low": partial(fox, LOW),
    "fox_medium": partial(fox, MEDIUM),
    "fox_high": partial(fox, HIGH),
    "hyeolmihowang": partial(fox, QUEEN),
}
