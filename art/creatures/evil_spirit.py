"""Angnyeong, the evil spirit: smoke and burial rags around screaming faces."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed
from art.creatures.kit.marks import BLOOD, VOID, brush_line, on_front
from art.creatures.kit.teeth import ivory, talons
from art.motion.acting import Act, monster
from art.sculpt import (
    SIDES,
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
    cutout,
    drip,
    egg,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    veins,
    xyz,
)


@dataclass(frozen=True)
class Shade:
    """The colours of one spirit."""

    deep: str
    mid: str
    wisp: str
    eye: str
    pallor: str = "#ffffff"
    shine: float = 0.4  # the glow of smoke and faces, which keeps them violet under a lantern

    def smoke(self, t: Texels) -> Array:
        swirl = t.p + 0.22 * xyz(noise(t.p, 4, 1), noise(t.p + 5, 4, 1), 0)
        billow = mix(self.deep, self.mid, ramp(noise(swirl, (11, 11, 3), 3), 0.25, 0.65))
        return mix(billow, self.wisp, 0.65 * veins(swirl, (8, 8, 2), 0.045))

    def tongue(self, t: Texels) -> Array:
        """Dense at the root, paling and parting into threads at the tip."""
        streak = noise(xyz(t.u * 5 + np.sin(t.v * 9), t.v * 2, 0) + t.p * 3, 2)
        colour = mix(mix(self.deep, self.mid, t.v * 1.6 + streak - 0.5), self.wisp, ramp(t.v + 0.9 * streak, 0.95, 1.6))
        return cutout(colour, streak > 0.5 * t.v - 0.06)

    def skin(self, t: Texels) -> Array:
        pale = mix("#a89cbc", self.pallor, noise(t.p, 16, 3) + 0.35)
        return mix(pale, "#48306c", 0.5 * veins(t.p, (22, 22, 11), 0.025))


VIOLET = Shade("#1c0850", "#8440f0", "#dca8ff", "#ff70f0")
BRUISED = Shade("#14084c", "#7038e8", "#c8a0ff", "#ff70f0")
LIVID = Shade("#1c0440", "#8428dc", "#e0a0ff", "#ff70d8")
LIGHTLESS = Shade("#0c0814", "#342054", "#9860f0", "#ff7818", "#e4dcec", shine=0)
HEMP = cloth("#c4b8b0", "#645870", "#302038")


def screaming_face(shade: Shade, bone: str, triangles: int) -> Parts:
    """Half a metre from brow to dislocated chin. Faces with few triangles get painted teeth only."""
    leading = triangles > 300
    clay = Clay(triangles, 0.009 if leading else 0.014, shade.skin, bone, density=3 if leading else 1.6)
    clay.add(egg((0, 0, 0.07), (0.175, 0.15, 0.165)), 0.02)
    clay.add(egg((0, -0.035, -0.14), (0.112, 0.11, 0.2)), 0.04)
    clay.add(egg((0.122, -0.085, -0.02), (0.05, 0.045, 0.035), (0, -30, 0)), 0.02, both=True)
    clay.cut(egg((0.135, -0.085, -0.13), (0.04, 0.06, 0.07)), 0.02, both=True)
    clay.cut(egg((0.078, -0.15, 0.058), (0.054, 0.04, 0.044)), 0.012, both=True)
    clay.add(
        limb((0.02, -0.142, 0.09, 0.014), (0.08, -0.125, 0.122, 0.018), (0.145, -0.07, 0.13, 0.014)), 0.012, both=True
    )
    clay.add(limb((0, -0.145, 0.06, 0.01), (0, -0.168, 0.005, 0.018)), 0.012)
    clay.cut(egg((0, -0.15, -0.17), (0.066, 0.07, 0.118)), 0.01, VOID)
    clay.dab(egg((0, -0.1, 0), (0.2, 0.16, 0.4)), 0.02, shade.skin, glow=0.1 + shade.shine)
    clay.dab(on_front(egg((0.135, 0, -0.13), (0.04, 0.1, 0.07))), 0.02, "#685888", both=True)
    socket = on_front(egg((0.08, 0, 0.055), (0.06, 0.1, 0.043), (0, -24, 0)))
    clay.dab(socket, 0.016, "#382050", both=True)
    for x, end in (0.07, -0.12), (0.11, -0.07), (-0.085, -0.17), (-0.12, -0.05):
        clay.dab(drip(x, 0.04, end, 0.012), 0.003, "#28102c")
    clay.dab(socket, 0.005, VOID, both=True)
    clay.dab(on_front(egg((0.076, 0, 0.052), (0.029, 0.1, 0.021), (0, -24, 0))), 0.008, shade.eye, both=True, glow=1)
    clay.dab(on_front(egg((0.076, 0, 0.052), 0.009)), 0.004, "#fffce8", both=True, glow=1)
    clay.dab(brush_line((0.01, -0.004, 0.003), (0.017, -0.016, 0.006)), 0.003, VOID, both=True)
    mouth = on_front(egg((0, 0, -0.172), (0.068, 0.1, 0.122)))
    clay.dab(mouth, 0.012, "#500c28")
    clay.dab(mouth, 0.004, VOID)
    clay.dab(
        brush_line((0.03, 0.23, 0.002), (0.05, 0.18, 0.005), (0.015, 0.15, 0.004), (0.02, 0.1, 0.002)), 0.003, "#30183c"
    )
    parts: Parts = [clay]
    for x in -0.042, -0.015, 0.015, 0.042:
        top, bottom = -0.052 - 11 * x * x, -0.29 + 14 * x * x
        clay.dab(brush_line((x, top, 0.011), (x, top - 0.03, 0.005)), 0.002, "#e8e0c8")
        if leading:
            parts.append(
                Sheet(
                    tube((x, -0.135, top, 0.014), (x * 0.9, -0.15, top - 0.04 - abs(x) * 0.7, 0)),
                    (3, 1),
                    ivory,
                    bone,
                    2,
                )
            )
            parts.append(Sheet(tube((x, -0.095, bottom, 0.013), (x, -0.12, bottom + 0.045, 0)), (3, 1), ivory, bone, 2))
    return parts


def wisp(shade: Shade, root: Vec, reach: Vec, girth: float, phase: float, bone: str) -> Sheet:
    """A tongue of smoke that snakes from `root` along `reach`, wavering more as it thins."""
    knots = []
    for share in np.linspace(0, 1, 7):
        waver = 0.095 * share**0.7 * xyz(np.sin(phase + share * 8), np.cos(phase + share * 6), 0)
        rise = np.array(reach) * (share**0.6, share, share**1.4)
        knots.append((*(root + rise + waver), girth * (1.04 - share) ** 0.8))
    return Sheet(tube(*knots), (3, 7), shade.tongue, bone, 0.9, glow=lambda t: np.maximum(0.45 * t.v, shade.shine))


def smoke_mane(shade: Shade, reach: float, seed: int) -> Parts:
    """A ragged cowl that frames the face and unravels upward."""
    rng = np.random.default_rng(seed)
    cowl = Clay(170, 0.02, shade.smoke, "head")
    cowl.add(egg((0, 0.08, 0.02), (0.235, 0.17, 0.27)), 0.02, glow=shade.shine)
    cowl.add(
        limb(
            (0, -0.05, 0.245, 0.04), (0.165, -0.015, 0.16, 0.04), (0.215, 0.02, -0.05, 0.04), (0.16, 0.02, -0.3, 0.03)
        ),
        0.02,
        both=True,
    )
    cowl.dab(on_front(egg((0, 0, -0.04), (0.18, 0.2, 0.25))), 0.015, VOID)
    parts: Parts = [cowl]
    for count, arc, y in (8, 1.9, 0.05), (4, 0.9, 0.17):
        for angle in np.linspace(-arc, arc, count):
            x, z, far = np.sin(angle), np.cos(angle), reach * rng.uniform(0.7, 1.25)
            parts.append(
                wisp(
                    shade,
                    (x * 0.17, y, z * 0.17),
                    (x * far * 0.6, 0.08, far * (0.75 + 0.25 * z)),
                    0.085,
                    rng.uniform(0, 6),
                    "mane",
                )
            )
    return parts


def talisman(root: Vec, drop: float, bone: str) -> Sheet:
    """A yellow bujeok that failed to hold the spirit."""
    x, y, z = root

    def paint(t: Texels) -> Array:
        script = (np.sin(t.v * 30 + 4 * np.sin(t.u * 7)) > 0.45) | (abs(t.u - 0.5) < 0.06)
        inked = script & (abs(t.u - 0.5) < 0.3) & (abs(t.v - 0.5) < 0.42)
        return mix(mix("#f8d448", "#a87820", noise(t.p, 20) - 0.2), "#b01010", inked)

    strip = ribbon(
        (-1, 0, 0), (x, y, z, 0.048), (x * 1.1, y - 0.05, z - drop / 2, 0.05), (x * 1.3, y - 0.05, z - drop, 0.052)
    )
    return Sheet(strip, (1, 3), paint, bone, 2)


def shroud(shade: Shade, top: float, width: float) -> Parts:
    """Shoulders at height `top` that thin into a twisting tail, under a torn hemp robe."""
    rng = np.random.default_rng(round(top * 100))
    clay = Clay(330, 0.025, shade.smoke, "chest", density=0.9)
    clay.add(egg((0, 0.06, top - 0.1), (width, 0.22, 0.22)), 0.05, glow=shade.shine)
    clay.add(limb((0, 0.05, top - 0.2, width * 0.7), (0.05, 0.04, top * 0.55, width * 0.55)), 0.08, bone="hips")
    tail = limb(
        (0.05, 0.04, top * 0.55, width * 0.52),
        (-0.08, 0.12, top * 0.3, width * 0.36),
        (0.06, 0.26, 0.17, 0.07),
        (0.2, 0.45, 0.2, 0.025),
    )
    clay.add(tail, 0.05, bone="tail")
    robe = flared(
        (0.05, top + 0.1, width * 0.45),
        (0.05, top - 0.04, width * 1.06),
        (0.07, top * 0.68, width * 1.05),
        (0.14, top * 0.32, width * 0.95),
        depth=0.8,
        folds=7,
    )
    parts: Parts = [
        clay,
        Sheet(robe, (21, 5), frayed(shade.smoke, shade.wisp, 22, 0.55), "chest hips tail", glow=shade.shine),
    ]
    for angle in np.linspace(0, 2 * np.pi, 8)[:-1] + 0.4:
        x, y = np.sin(angle) * width * 0.7, -np.cos(angle) * width * 0.55
        reach = (-x * 0.4, 0.3 - y * 0.6, -top * rng.uniform(0.45, 0.58))
        parts.append(wisp(shade, (x, y, top * 0.6), reach, 0.12, angle * 3, "hips tail"))
    for side, _ in SIDES:
        parts.append(
            wisp(shade, (side * width * 0.5, 0.1, top * 0.6), (side * 0.25, 0.3, -top * 0.4), 0.1, side, "hips tail")
        )
    for side, _ in SIDES:
        collar = ribbon(
            (-1, 0, 0),
            (side * width * 0.6, -0.1, top + 0.05, 0.04),
            (side * width * 0.3, -width * 0.8, top - 0.2, 0.045),
            (-side * 0.08, -width * 0.85 - 0.01 * side, top * 0.62, 0.05),
            (-side * 0.2, -width * 0.85, top * 0.25, 0.055),
        )
        parts.append(Sheet(collar, (1, 6), frayed(HEMP, BLOOD, 3, 0.25), "chest hips tail"))
    return parts


def clawed_arms(shade: Shade, shoulder: Vec, elbow: Vec, wrist: Vec, bones: tuple[str, str]) -> Parts:
    parts: Parts = []
    for side, suffix in SIDES:
        top, bend, end = (np.array(joint) * (side, 1, 1) for joint in (shoulder, elbow, wrist))
        upper, lower = (f"{bone}.{suffix}" for bone in bones)
        parts.append(
            Sheet(
                tube((*top, 0.1), (*(top + bend) / 2, 0.085), (*bend, 0.075), (*(bend * 0.6 + end * 0.4), 0.095)),
                (5, 4),
                frayed(shade.smoke, shade.wisp, 6, 0.25),
                f"{upper} {lower}",
            )
        )
        parts.append(Sheet(tube((*bend, 0.05), (*(bend + end) / 2, 0.032), (*end, 0.042)), (4, 2), shade.skin, lower))
        middle = (top + 2 * bend + end) / 4
        rag = ribbon(
            tuple(end - top),
            (*middle, 0.14),
            (*(middle + (side * 0.06, 0.05, -0.25)), 0.13),
            (*(middle + (0, 0.18, -0.55)), 0.1),
        )
        parts.append(Sheet(rag, (1, 3), frayed(shade.smoke, shade.wisp, 5, 0.6), upper, 0.8))
        parts += talons(tuple(end), (side * 0.03, -0.21, 0.02), (0, 0, -0.16), shade.skin, BLOOD, lower)
    return parts


def cangue(top: float) -> Parts:
    """The kal, the long board that a Joseon prisoner wore locked around the neck."""

    def paint(t: Texels) -> Array:
        plank = mix(mix("#5c4430", "#b09068", noise(t.p, (40, 5, 5), 3)), "#201410", ramp(abs(t.u - 0.5), 0.03, 0.01))
        plank = mix(plank, BLOOD, ramp(noise(t.p, (22, 4, 4)) - t.v * 0.5, 0.25, 0.35))
        return mix(plank, "#30303c", (abs(t.v % 0.4 - 0.1) < 0.025) | (abs(t.u - 0.5) > 0.45))

    board = ribbon((-1, 0, 0), (0, -0.1, top + 0.1, 0.2), (0.04, -0.56, top - 0.85, 0.17))
    return [Sheet(board, (1, 1), paint, "chest", 1.3), talisman((0.03, -0.39, top - 0.45), 0.3, "chest")]


def reaper_gat() -> Parts:
    def horsehair(t: Texels) -> Array:
        weave = mix("#141020", "#504870", noise(t.p, 14, 3) * (0.6 + 0.4 * np.sin(t.v * 40)))
        return mix(weave, "#9868e8", ramp(t.v, 0.9, 0.97))

    def beads(t: Texels) -> Array:
        return mix("#100810", "#784838", abs(np.sin(t.v * 40)))

    crown = flared((0, 0.55, 0), (0, 0.545, 0.11), (0, 0.5, 0.125), (0, 0.2, 0.145))
    brim = flared((0, 0.21, 0.13), (0, 0.2, 0.3), (0, 0.165, 0.46))
    strap = tube(
        (0.18, -0.05, 0.18, 0.014),
        (0.2, -0.14, -0.2, 0.014),
        (0, -0.2, -0.46, 0.014),
        (-0.2, -0.14, -0.2, 0.014),
        (-0.18, -0.05, 0.18, 0.014),
    )
    return [
        Sheet(crown, (10, 3), horsehair, "head"),
        Sheet(brim, (18, 2), horsehair, "head"),
        Sheet(strap, (3, 10), beads, "head"),
    ]


def dark_lantern(wrist: Vec) -> Group:
    bone = "forearm.R"
    paper = Clay(110, 0.015, "#a040ff", bone, density=1.2)
    paper.add(egg((0, 0, -0.36), (0.15, 0.15, 0.2)), 0.01, glow=1)
    paper.dab(egg((0, 0, -0.38), (0.3, 0.3, 0.06)), 0.07, "#f4c8ff", glow=1)
    for turn in 30, 90, 150:
        paper.dab(egg((0, 0, -0.36), (0.012, 0.5, 0.5), (0, 0, turn)), 0.004, VOID)
    for z in -0.18, -0.56:
        paper.add(egg((0, 0, z), (0.12, 0.12, 0.04)), 0.005, "#241830")
    cord = Sheet(tube((0, 0, 0.02, 0.014), (0, 0, -0.8, 0.02)), (3, 1), "#a01820", bone)
    return Group([paper, cord], at=(-wrist[0] - 0.03, wrist[1] - 0.14, wrist[2]))


def hover(t: float, lean: float) -> Pose:
    phase = 2 * np.pi * t
    pose: Pose = {
        "move": (0, 0, 0.05 + 0.05 * np.sin(phase)),
        "hips": (lean, 4 * np.cos(phase), 0),
        "head": (-lean + 4 * np.sin(phase - 1), 9 * np.sin(phase + 1), 0),
        "mane": (5 * np.sin(2 * phase), 7 * np.cos(phase), 12 * np.sin(2 * phase + 1)),
        "mane.scale": (1, 1, 1 + 0.1 * np.cos(2 * phase)),
        "tail": (lean + 9 * np.sin(phase - 2), 18 * np.cos(phase - 1.5), 20 * np.sin(phase)),
    }
    for side, suffix in SIDES:
        claw = np.sin(phase + side * np.pi / 2)
        pose[f"arm.{suffix}"] = (-lean - 15 * claw, 0, 0)
        pose[f"forearm.{suffix}"] = (14 * np.sin(phase + side * np.pi / 2 + 1), 0, 0)
        pose[f"spare_arm.{suffix}"] = (13 * claw, side * 8 * claw, 0)
        pose[f"face.{suffix}"] = (8 * claw, 14 * np.sin(2 * phase + side), 0)
    return pose


REAR: Pose = {
    "move": (0, 0.15, 0.2),
    "hips": (-12, 0, 0),
    "head": (-6, 0, 0),
    "tail": (-20, 0, 0),
    "arm.L": (-45, -60, 35),
    "forearm.L": (-25, 0, 0),
    "spare_arm.L": (-25, 15, 0),
}
SURGE: Pose = {
    "move": (0, -0.4, 0),
    "hips": (24, 0, 0),
    "head.scale": (1.1, 1.1, 1.25),
    "head": (-26, 0, 0),
    "tail": (30, 0, 0),
    "arm.L": (-55, 0, -25),
    "forearm.L": (35, 0, 0),
    "spare_arm.L": (40, 0, -20),
}


def spirit(shade: Shade, top: float, width: float, faces: int, named: bool = False) -> Creature:
    """Shoulders at height `top`. From three faces up it has longer arms, and with five a second pair."""
    head_at = (0, -0.2, top + 0.17)
    span = 0.2 if faces == 1 else 0.26
    shoulder, elbow = (width * 0.8, 0.02, top - 0.08), (width + span * 0.8, -0.02, top - 0.3)
    wrist = (width + span * 0.8, -0.08 - span, top - 0.33)
    spare = (width * 0.6, 0.16, top), (width + 0.24, 0.18, top + 0.22), (width + 0.18, 0.02, top + 0.6)
    second_face = (width + 0.07, -0.16, top + 0.03)
    body = shroud(shade, top, width) + clawed_arms(shade, shoulder, elbow, wrist, ("arm", "forearm"))
    head = screaming_face(shade, "head", 420) + smoke_mane(shade, 0.16 if named else 0.26 + 0.03 * faces, faces)
    groups = [Group(body), Group(head, at=head_at, turn=(-4, 0, 0), scale=1.38 if faces == 1 else 1.2)]
    if faces == 1:
        head.append(talisman((0.04, -0.115, 0.29), 0.19, "head"))
    if faces == 3:
        body += cangue(top)
    if faces >= 3:
        for side, suffix in SIDES:
            at = (side * second_face[0], *second_face[1:])
            groups.append(Group(screaming_face(shade, f"face.{suffix}", 130), at, (-22, side * 24, side * 20), 0.72))
    if faces == 5:
        body += clawed_arms(shade, *spare, ("spare_arm", "spare_arm"))
        groups.append(Group(screaming_face(shade, "hips", 130), (0.05, -0.32, top - 0.6), (-22, -14, 0), 0.78))
        groups.append(Group(screaming_face(shade, "chest", 130), (0, 0.34, top - 0.2), (-22, 10, 180), 0.85))
    if named:
        groups += [Group(reaper_gat(), (0, -0.17, top + 0.27), (-13, 0, 0), 1.2), dark_lantern(wrist)]
    skeleton: Skeleton = {
        "hips": ((0, 0.05, top * 0.62), None),
        "chest": ((0, 0.05, top - 0.15), "hips"),
        "head": ((0, -0.1, top + 0.05), "chest"),
        "mane": (head_at, "head"),
        "tail": ((0, 0.1, top * 0.36), "hips"),
        "arm.L": (shoulder, "chest"),
        "forearm.L": (elbow, "arm.L"),
        "spare_arm.L": (spare[0], "chest"),
        "face.L": (second_face, "chest"),
    }
    sunk: Pose = {
        "move": (0, 0, -top * 0.55),
        "hips": (30, 0, 120),
        "hips.scale": (1.2, 1.2, 0.15),
        "tail": (20, 40, 0),
        "arm.L": (-70, -40, 0),
    }
    act = Act(lambda t: hover(t, 2), lambda t: hover(t, 8), REAR, SURGE, sunk)
    return monster(groups, skeleton, act, 0.9 if faces == 1 else 0.95, named)


CREATURES: dict[str, Callable[[], Creature]] = {
    "evil_spirit_low": lambda: spirit(VIOLET, 0.92, 0.25, 1),
    "evil_spirit_medium": lambda: spirit(BRUISED, 1.3, 0.29, 3),
    "evil_spirit_high": lambda: spirit(LIVID, 1.85, 0.35, 5),
    "amhonryeong": lambda: spirit(LIGHTLESS, 1.85, 0.35, 5, named=True),
}
