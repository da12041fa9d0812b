"""Jangseung, the village guardian post, torn out of the ground and hopping."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed
from art.creatures.kit.hair import strands
from art.creatures.kit.marks import BLOOD, VOID, brush_line, on_front
from art.creatures.kit.rope import rope_ring
from art.creatures.kit.teeth import ivory, talons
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
    Vec,
    block,
    drip,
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

# Brush strokes of the hangul for "great general", as (x, z) points in a square from -1 to 1.
Glyph = tuple[tuple[tuple[float, float], ...], ...]
DAE: Glyph = (
    ((-0.1, 0.6), (-0.85, 0.6), (-0.85, -0.5), (-0.05, -0.4)),
    ((0.3, 0.85), (0.3, -0.8)),
    ((0.3, 0.05), (0.85, 0.05)),
    ((0.85, 1), (0.85, -1)),
)
JANG: Glyph = (
    ((-0.9, 0.85), (0, 0.85), (-0.9, 0.05)),
    ((-0.4, 0.5), (0.1, 0.1)),
    ((0.55, 1), (0.55, 0)),
    ((0.55, 0.5), (1, 0.5)),
    ((0, -0.2), (-0.45, -0.45), (-0.4, -0.85), (0.05, -1), (0.5, -0.8), (0.45, -0.4), (0, -0.2)),
)
GUN: Glyph = (
    ((-0.65, 0.9), (0.6, 0.9), (0.5, 0.25)),
    ((-1, 0.15), (1, 0.15)),
    ((0, 0.15), (0, -0.4)),
    ((-0.65, -0.35), (-0.65, -0.9), (0.75, -0.9)),
)
FIVE_COLOURS = "#3860b8", "#cc2c24", "#e8bc38", "#f0e8d8", "#389060"
RADIUS = 0.27
LACQUER = cloth("#605858", "#201c20", "#584830")
FRESH_LACQUER = cloth("#3c3848", "#0c0a10", "#201820")
RED, WHITE, BLACK = "#f42820", "#fffaf0", "#100c10"
CHARRED = cloth("#483424", "#140c08")


@dataclass(frozen=True)
class Timber:
    """The wood of one post. `moss` runs from 0, bare, to 1, overgrown."""

    light: str
    dark: str
    stain: str
    eye: str
    moss: float
    painted: bool = True  # in red, white and black; otherwise weathered back to the wood

    def mossy(self, colour: Array, t: Texels) -> Array:
        growth = ramp(noise(t.p + 4, 5, 4) + 0.3 * self.moss, 0.72, 0.8)
        return mix(colour, mix("#283c18", "#809c40", noise(t.p, 40)), growth)

    def wood(self, t: Texels) -> Array:
        grain = mix(self.dark, self.light, ramp(noise(t.p, (26, 26, 2.5), 3), 0.15, 0.65))
        grain = mix(grain, "#1c1008", 0.85 * veins(t.p, (9, 9, 0.9), 0.022))
        return emboss(self.mossy(grain, t), t.p, (30, 30, 12), 0.4)

    def coat(self, colour: str) -> Brush:
        """Paint that has flaked off along the grain."""
        cover, wear = (0.96, (0.8, 0.68)) if self.painted else (0.8, (0.68, 0.5))

        def paint(t: Texels) -> Array:
            coated = mix(self.wood(t), colour, cover * ramp(noise(t.p, (20, 20, 5), 3), *wear))
            return mix(coated, BLACK, 0.6 * self.painted * veins(t.p, (9, 9, 0.9), 0.018))

        return paint

    def face(self, t: Texels) -> Array:
        return self.coat(self.stain)(t)

    def stripe(self, clay: Clay, z: float, half_height: float, colour: str) -> None:
        if self.painted:
            clay.dab(block((0, 0, z), (0.5, 0.5, half_height)), 0.005, self.coat(colour))


PINE = Timber("#d0ac74", "#7c5834", WHITE, "#ff7018", 0.1)
OAK = Timber("#c8ac84", "#705438", WHITE, "#ffb828", 0.2)
CHESTNUT = Timber("#b89c78", "#543c28", WHITE, "#ff4818", 0.35)
ANCIENT = Timber("#b49468", "#483624", "#c8ac80", "#c8ff40", 0.72, painted=False)


def bloodshot(t: Texels) -> Array:
    return mix(mix("#e8d4a0", "#907040", noise(t.p, (40, 40, 12))), "#801410", 0.8 * veins(t.p, 24, 0.05))


def peg_tooth(t: Texels) -> Array:
    stained = mix(ivory(t), "#987038", 0.9 * noise(t.p, (30, 30, 9)) - 0.1)
    return mix(stained, BLOOD, ramp(noise(t.p, (14, 14, 8)), 0.68, 0.78))


def carved_face(timber: Timber) -> Parts:
    """The top 0.8 m of the log, about the bridge of the nose."""
    clay = Clay(760, 0.012, timber.wood, "head", density=2)
    clay.add(limb((0, 0, -0.27, RADIUS), (0, 0, 0.14, RADIUS)), 0.02)
    cheek = timber.coat(RED) if timber.painted else timber.face
    timber.stripe(clay, 0, 0.6, RED)
    if timber.painted:  # An eye on the back of the head marks the post when it faces away.
        for radius, colour in (0.2, BLACK), (0.165, WHITE), (0.075, BLACK):
            clay.dab(egg((0, RADIUS, -0.03), (radius, 0.25, radius)), 0.005, timber.coat(colour))
    clay.dab(on_front(egg((0, 0, -0.04), (0.3, 0.3, 0.42))), 0.03, timber.face, glow=0.3 * timber.painted)
    clay.add(
        limb((0.28, -0.02, 0.1, 0.05), (0.295, -0.02, -0.04, 0.035), (0.285, -0.03, -0.15, 0.048)), 0.012, both=True
    )
    clay.add(egg((0.18, -0.18, -0.08), (0.085, 0.07, 0.06), (0, -25, 0)), 0.015, cheek, both=True)
    grin = (0, -0.27, -0.265, 0.075), (0.12, -0.235, -0.25, 0.068), (0.225, -0.15, -0.17, 0.028)
    clay.add(
        limb(*((x, y + 0.035, z, r + 0.028) for x, y, z, r in grin)),
        0.012,
        "#901814",
        both=True,
    )
    clay.cut(limb(*((x, y - 0.02, z, r) for x, y, z, r in grin)), 0.008, "#180404", both=True)
    clay.dab(brush_line(*((x, z, r * 0.9) for x, _, z, r in grin)), 0.006, "#180404", both=True)
    clay.dab(on_front(egg((0.128, 0, 0.1), (0.122, 0.2, 0.108), (0, -25, 0))), 0.012, "#180c08", both=True)
    clay.add(egg((0.125, -0.215, 0.095), (0.092, 0.08, 0.078), (0, -25, 0)), 0.004, bloodshot, both=True, glow=0.25)
    clay.dab(on_front(egg((0.118, 0, 0.1), 0.053)), 0.008, "#300404", both=True)
    clay.dab(on_front(egg((0.118, 0, 0.1), 0.042)), 0.006, timber.eye, both=True, glow=1)
    clay.dab(on_front(egg((0.118, 0, 0.1), 0.013)), 0.004, VOID, both=True)
    clay.add(
        limb((0.025, -0.28, 0.115, 0.025), (0.12, -0.262, 0.178, 0.034), (0.25, -0.14, 0.235, 0.022)),
        0.008,
        CHARRED,
        both=True,
    )
    clay.add(limb((0, -0.26, 0.1, 0.028), (0, -0.315, -0.04, 0.07)), 0.012, timber.face, glow=0.3 * timber.painted)
    clay.add(egg((0.07, -0.275, -0.075), (0.048, 0.045, 0.04)), 0.008, timber.face, both=True)
    clay.dab(egg((0.06, -0.31, -0.105), 0.022), 0.006, VOID, both=True)
    for x, end in (0.17, -0.14), (-0.15, -0.12), (-0.2, -0.08):
        clay.dab(drip(x, 0.02, end, 0.016), 0.004, "#400808")
    clay.dab(
        brush_line((-0.06, 0.3, 0.016), (-0.03, 0.2, 0.011), (-0.05, 0.05, 0.007), (-0.1, -0.06, 0.003)), 0.003, VOID
    )
    if timber.painted:
        clay.dab(egg((0.29, 0, -0.02), (0.06, 0.09, 0.22)), 0.005, timber.coat(BLACK), both=True)
    parts: Parts = [clay]
    rng = np.random.default_rng(8)
    for side, _ in SIDES:
        for x, y in (0.033, -0.29), (0.098, -0.272):
            for z, length in (-0.18, 0.07), (-0.345, -0.04):
                drop = length * rng.uniform(0.6, 1.4)
                knots = (
                    (side * x, y + 0.012, z, 0.032),
                    (side * x, y - 0.005, z - drop * 0.6, 0.028),
                    (side * x, y, z - drop, 0.004),
                )
                parts.append(Sheet(tube(*knots), (4, 2), peg_tooth, "head", 1.3, glow=0.1))
        fang = tube(
            (side * 0.165, -0.22, -0.17, 0.036), (side * 0.19, -0.28, -0.28, 0.033), (side * 0.18, -0.3, -0.44, 0)
        )
        parts.append(Sheet(fang, (4, 3), peg_tooth, "head", 1.5, glow=0.15))
    return parts


def official_hat(timber: Timber, height: float, wing: float) -> Parts:
    """The samo: a stepped black cap with a wing on either side."""
    lacquer, trim = (FRESH_LACQUER, WHITE) if timber.painted else (LACQUER, "#b89050")
    ribbon_paint = cloth(WHITE, "#c8bca8") if timber.painted else cloth("#a88448", "#483018")
    cap = Clay(150, 0.02, lacquer, "head")
    cap.add(egg((0, 0.01, 0.31), (0.285, 0.275, 0.1)), 0.02)
    cap.add(block((0, 0.09, 0.36 + height / 2), (0.2, 0.14, 0.04 + height / 2), rounding=0.06), 0.01)
    cap.dab(brush_line((-0.02, 0.6, 0.006), (-0.08, 0.42, 0.01), (-0.06, 0.3, 0.012)), 0.004, "#a08458")
    if timber.painted:
        cap.dab(block((0, 0, 0.6), (0.055, 0.5, 0.3)), 0.005, timber.coat(RED))
    band = Sheet(flared((0.01, 0.34, 0.288), (0.01, 0.28, 0.295), depth=0.96), (12, 1), ribbon_paint, "head")
    parts: Parts = [cap, band]

    def edged(t: Texels) -> Array:
        return mix(lacquer(t), trim, ramp(abs(t.u - 0.5), 0.3, 0.42))

    for side, suffix in SIDES:
        knots = [
            (side * (0.2 + wing * share), 0.12, 0.4 + 0.04 * share, half)
            for share, half in ((0, 0.03), (0.5, 0.07), (0.88, 0.08), (1, 0.025))
        ]
        parts.append(Sheet(ribbon((0, 0.6, 1), *knots), (1, 5), edged, f"wing.{suffix}"))
    return parts


def post(timber: Timber, top: float, glyphs: tuple[Glyph, ...], roots: float) -> Parts:
    """The log below the face, from its torn roots up to `top`."""
    clay = Clay(330, 0.02, timber.wood, "hips", density=1.4)
    clay.add(limb((0, 0, 0.22, RADIUS - 0.01), (0, 0, top * 0.55, RADIUS - 0.025)), 0.02)
    clay.add(limb((0, 0, top * 0.55, RADIUS - 0.025), (0, 0, top, RADIUS - 0.02)), 0.01, bone="chest")
    clay.add(egg((0, 0, 0.1), (0.31, 0.28, 0.11)), 0.04)
    clay.cut(block((0, 0, -0.2), (0.5, 0.5, 0.2)), 0.01)
    timber.stripe(clay, top, top - 0.14, RED)
    for z in np.arange(0.24, top - 0.15, 0.36):
        timber.stripe(clay, z, 0.075, BLACK)
        timber.stripe(clay, z, 0.04, WHITE)
    clay.dab(egg((0, 0, -0.02), (0.6, 0.6, 0.13)), 0.08, "#281c10d0")
    pitch = (top - 0.3) / max(1, len(glyphs))
    clay.dab(brush_line((0, 0.26, 0.14), (0, top - 0.1, 0.14)), 0.02, WHITE if timber.painted else "#e4cc9cb8")
    for row, glyph in enumerate(glyphs):
        middle = top - 0.16 - pitch * (row + 0.5)
        for stroke in glyph:
            points = [(x * 0.105, middle + z * pitch * 0.38, 0.017) for x, z in stroke]
            for start, end in zip(points, points[1:], strict=False):
                clay.dab(brush_line(start, end), 0.004, "#140808")
    parts: Parts = [clay, rope_ring((0, 0, top - 0.06), RADIUS + 0.015, 0.042, "chest")]
    rng = np.random.default_rng(3)
    for angle in np.linspace(0.6, 2 * np.pi - 0.6, 6):
        x, y, far = np.sin(angle), -np.cos(angle), 0.3 + roots * rng.uniform(0.7, 1.1)
        root = tube(
            (x * 0.16, y * 0.16, 0.26, 0.1),
            (x * 0.32, y * 0.32, 0.13, 0.075),
            (x * far * 0.9 + y * 0.06, y * far * 0.9, 0.08, 0.04),
            (x * far, y * far, -0.01, 0),
        )
        parts.append(Sheet(root, (4, 3), timber.wood, "roots", 0.8))
    for angle in 0.85, 1.6, 2.6, -2.6, -1.6, -0.85:
        parts.append(
            streamer(
                (0.32 * np.sin(angle), -0.32 * np.cos(angle), top - 0.06), min(0.36, top * 0.5), "#f8f4e8", "chest"
            )
        )
    return parts


def streamer(root: Vec, length: float, colour: str, bone: str) -> Sheet:
    """A strip of paper or cloth tied on as an offering."""
    x, y, z = root
    strip = ribbon(
        (-1, 0.6 * np.sign(x), 0),
        (x, y, z, 0.028),
        (x * 1.06 + 0.02, y, z - length / 2, 0.042),
        (x * 1.08 - 0.02, y + 0.05, z - length, 0.04),
    )
    return Sheet(strip, (1, 3), frayed(cloth(colour, colour), "#403020", 3, 0.2), bone, 0.8, glow=0.25)


def bough(timber: Timber, knots: list[Vec], bone: str) -> Parts:
    """A crooked branch with two twigs."""
    parts: Parts = [Sheet(tube(*knots), (5, 5), timber.wood, bone, 0.8)]
    for share, lean in (0.35, 1), (0.62, -1):
        x, y, z, radius = spline(knots, np.array([share]))[0]
        out = lean * np.sign(x) * 0.14
        twig = tube(
            (x, y, z, radius * 0.65), (x + out, y - 0.03, z + 0.1, radius * 0.45), (x + out * 1.1, y, z + 0.28, 0)
        )
        parts.append(Sheet(twig, (3, 2), timber.wood, bone, 0.8))
    return parts


def branch_arms(timber: Timber, top: float) -> Parts:
    parts: Parts = []
    for side, suffix in SIDES:
        wrist = (side * 0.6, -0.22, top + 0.12)
        knots: list[Vec] = [
            (side * 0.18, 0, top - 0.05, 0.11),
            (side * 0.42, 0.02, top - 0.2, 0.085),
            (side * 0.6, -0.06, top - 0.15, 0.075),
            (*wrist, 0.055),
        ]
        parts += bough(timber, knots, f"arm.{suffix}")
        parts += talons(wrist, (side * 0.03, -0.12, 0.28), (0, -0.2, -0.08), timber.wood, "#f0e0c0", f"arm.{suffix}")
        parts.append(streamer((side * 0.56, -0.12, top - 0.18), 0.45, FIVE_COLOURS[side > 0], f"arm.{suffix}"))
    return parts


def crown_of_branches(timber: Timber) -> Parts:
    """Dead and hung with the five colours, like the spirit tree at a village shrine."""
    parts: Parts = []
    lichen = strands("#243418", "#98b064", 7)
    for index, angle in enumerate(np.linspace(-1.3, 1.3, 6)):
        x, z, y = np.sin(angle), np.cos(angle), (0.05, 0.5, -0.12)[min(index, 5 - index)]
        path = (
            (0.12, 0.28, 0.1),
            (0.44, 0.34 + z * 0.1, 0.075),
            (0.52, 0.46 + z * 0.22, 0.055),
            (0.76, 0.48 + z * 0.24, 0.035),
            (0.9, 0.62 + z * 0.26, 0),
        )
        knots: list[Vec] = [(x * out, 0.1 + y * out, height, girth) for out, height, girth in path]
        parts += bough(timber, knots, "head")
        for step, root in enumerate(spline(knots, np.array([0.3, 0.52, 0.7, 0.86]))[:, :3] - (0, 0.06, 0)):
            if step == 0 or abs(x) < 0.5:
                moss = ribbon((-1, 0.5, 0), (*root, 0.06), (*(root - (0, 0, 0.24)), 0.05))
                parts.append(Sheet(moss, (1, 1), lichen, "head", 0.8))
            else:
                parts.append(
                    streamer(
                        root, 0.36 + 0.1 * step, FIVE_COLOURS[(index * 3 + step) % 5], "wing.L" if x > 0 else "wing.R"
                    )
                )
    return parts


def buttresses(timber: Timber, top: float) -> Parts:
    """A century of growth that has twisted up around the post and spared only the inscription."""
    parts: Parts = []
    for angle in 1.05, 2.0, 3.1, -2.1, -1.1:
        path = (
            (0.2, top + 0.1, 0.04),
            (0.25, top * 0.7, 0.09),
            (0.27, top * 0.35, 0.11),
            (0.42, 0.12, 0.1),
            (0.68, 0.02, 0.02),
        )
        knots = [
            (r * np.sin(angle + 0.2 * np.sin(z * 5)), -r * np.cos(angle + 0.2 * np.sin(z * 5)), z, girth)
            for r, z, girth in path
        ]
        parts.append(Sheet(tube(*knots), (5, 7), timber.wood, "roots hips chest", 0.9))
    return parts


def beard(paint: tuple[str, str]) -> Parts:
    locks = [
        ribbon(
            (-1, 0, 0), (x, -0.27 + x * x, -0.37, 0.05), (x * 1.1, -0.31, -0.46, 0.05), (x * 0.9, -0.29, -0.54, 0.03)
        )
        for x in (-0.1, 0, 0.1)
    ]
    return [Sheet(lock, (1, 2), strands(*paint, 6), "head") for lock in locks]


def hop_pose(height: float, bend: float, flap: float) -> Pose:
    """A negative `height` squashes the log, `bend` bows it and `flap` lifts the wings and arms."""
    squash, dangle = min(0, height) * 1.4, max(0, height)
    return {
        "hips.scale": (1 - squash * 0.6, 1 - squash * 0.6, 1 + squash),
        "roots.scale": (1 - dangle * 0.6, 1 - dangle * 0.6, 1 + dangle * 1.5),
        "move": (0, 0, dangle),
        "hips": (-bend * 0.5, 0, 0),
        "chest": (bend * 0.8, 0, 0),
        "head": (bend * 0.1, 0, 0),
        "wing.L": (0, -flap, 0),
        "wing.R": (0, flap, 0),
        "arm.L": (-flap * 0.5, -flap, 0),
        "arm.R": (-flap * 0.5, flap, 0),
        "roots": (bend * 0.5, 0, 0),
    }


def hop(t: float) -> Pose:
    keys = [
        (0, 8, -4),
        (-0.07, 20, -12),
        (0.14, -4, -20),
        (0.34, -5, -6),
        (0.42, -3, 10),
        (0.33, 0, 22),
        (0.12, 4, 24),
        (-0.05, 15, -16),
        (0, 8, -4),
    ]
    pose = hop_pose(*spline(keys, np.array([t]))[0])
    return pose | {"head": (0, 3 * np.sin(2 * np.pi * t), 0)}


def creak(t: float) -> Pose:
    return hop_pose(0, 2 + 2 * np.sin(2 * np.pi * t), 3 * np.cos(2 * np.pi * t))


REAR: Pose = hop_pose(0.12, -8, 28) | {"hips": (-14, 0, 0)}
BUTT: Pose = hop_pose(0, 12, -20) | {
    "move": (0, -0.15, 0),
    "hips": (17, 0, 0),
    "head": (-14, 0, 0),
    "roots": (-20, 0, 0),
    "arm.L": (20, 0, -35),
    "arm.R": (20, 0, 35),
}
FELLED: Pose = {"move": (0, 0, 0.15), "hips": (-88, 0, 20)}


def jangseung(timber: Timber, top: float, head: Parts, body: Parts, named: bool = False) -> Creature:
    face_height = top + 0.4
    groups = [Group(body), Group(carved_face(timber) + head, at=(0, 0, face_height), scale=1.08)]
    skeleton: Skeleton = {
        "hips": ((0, 0, 0.1), None),
        "roots": ((0, 0, 0.15), "hips"),
        "chest": ((0, 0, top * 0.55), "hips"),
        "head": ((0, 0, top), "chest"),
        "wing.L": ((0.25, 0.2, face_height + 0.42), "head"),
        "arm.L": ((0.22, 0, top - 0.05), "chest"),
    }
    act = Act(creak, hop, REAR, BUTT, FELLED)
    return monster(groups, skeleton, act, 0.89, named)


def stump() -> Creature:
    return jangseung(PINE, 0.42, official_hat(PINE, 0.1, 0.27), post(PINE, 0.42, (), 0.22))


def general() -> Creature:
    return jangseung(OAK, 0.8, official_hat(OAK, 0.18, 0.36), post(OAK, 0.8, (JANG, GUN), 0.14))


def great_general() -> Creature:
    body = post(CHESTNUT, 1.15, (DAE, JANG, GUN), 0.28) + branch_arms(CHESTNUT, 1.15)
    return jangseung(CHESTNUT, 1.15, official_hat(CHESTNUT, 0.26, 0.42) + beard(("#181414", "#787068")), body)


def gomokjang() -> Creature:
    body = post(ANCIENT, 1.15, (DAE, JANG, GUN), 0.42) + branch_arms(ANCIENT, 1.15) + buttresses(ANCIENT, 1.15)
    head = official_hat(ANCIENT, 0.16, 0.2) + beard(("#303c20", "#a8b484")) + crown_of_branches(ANCIENT)
    return jangseung(ANCIENT, 1.15, head, body, named=True)


CREATURES: dict[str, Callable[[], Creature]] = {
    "totem_low": stump,
    "totem_medium": general,
    "totem_high": great_general,
    "gomokjang": gomokjang,
}
