"""The skeleton and clips of four-legged creatures. Clips place the paws, and the legs are solved to reach them."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

import numpy as np

from art.sculpt import Array, Clip, Pose, Skeleton, Vec, rotation, unit

FORELEG = ("arm", "forearm", "paw")
HIND_LEG = ("thigh", "shin", "hock", "foot")
# Fore left, fore right, hind left, hind right: when in the cycle each paw lands.
PROWL = (0.2, 0.7, 0.0, 0.5)
GALLOP = (0.5, 0.62, 0.1, 0.0)


@dataclass(frozen=True)
class Anatomy:
    """Joints in the rest pose. Legs are the left ones, from the body down."""

    spine: Vec
    neck: Vec
    head: Vec
    jaw: Vec
    foreleg: tuple[Vec, Vec, Vec]
    hind_leg: tuple[Vec, Vec, Vec, Vec]
    tails: tuple[tuple[Vec, ...], ...]

    def skeleton(self) -> Skeleton:
        bones: Skeleton = {
            "spine": (self.spine, None),
            "chest": (self.spine, "spine"),
            "hips": (self.spine, "spine"),
            "neck": (self.neck, "chest"),
            "head": (self.head, "neck"),
            "jaw": (self.jaw, "head"),
        }
        chains = [
            ("chest", [f"{bone}.L" for bone in FORELEG], self.foreleg),
            ("hips", [f"{bone}.L" for bone in HIND_LEG], self.hind_leg),
            *(("hips", self.tail_bones(i), joints) for i, joints in enumerate(self.tails)),
        ]
        for root, names, joints in chains:
            bones |= dict(zip(names, zip(joints, [root, *names], strict=False), strict=True))
        return bones

    def tail_bones(self, tail: int) -> list[str]:
        return [f"tail{tail}_{joint}" for joint in range(len(self.tails[tail]))]


@dataclass(frozen=True)
class Stance:
    """A whole-body pose. Lengths are in shoulder heights, angles in degrees, and paws are (out, forward, up, curl)."""

    forward: float = 0
    rise: float = 0
    rear: float = 0  # nose up
    roll: float = 0
    arch: float = 0  # back rounded
    bend: float = 0  # spine curved sideways
    neck: float = 0  # raised
    nod: float = 0  # muzzle raised
    look: float = 0
    jaw: float = 0  # opened
    tail_lift: float = 0
    tail_fan: float = 0
    tail_wave: float = 0  # in cycles
    limp: float = 0  # 1 lets the legs follow the body instead of the ground
    fore_left: Vec = (0, 0, 0, 0)
    fore_right: Vec = (0, 0, 0, 0)
    hind_left: Vec = (0, 0, 0, 0)
    hind_right: Vec = (0, 0, 0, 0)


def _swing(offset: Array) -> float:
    """The angle about X from straight down."""
    return float(np.arctan2(offset[1], -offset[2]))


def reach(joints: Array, target: Array) -> tuple[float, float, float]:
    """Degrees of swing, splay and knee that bring the third joint to `target`, keeping the knee's side."""
    upper, lower = joints[1] - joints[0], joints[2] - joints[1]
    a, b = np.hypot(*upper[1:]), np.hypot(*lower[1:])
    goal, sideways = target - joints[0], (upper + lower)[0]
    drop = np.sqrt(max(goal[0] ** 2 + goal[2] ** 2 - sideways**2, 1e-6))
    splay = np.clip(np.arctan2(sideways, drop) - np.arctan2(goal[0], abs(goal[2])), -0.6, 0.6)
    span = np.clip(np.hypot(goal[1], drop), abs(a - b) + 0.2 * b, (a + b) * 0.995)
    aim, side = np.arctan2(goal[1], -np.copysign(drop, goal[2])), np.sign(_swing(upper) - _swing(lower))
    first = aim + side * np.arccos((a * a + span * span - b * b) / (2 * a * span)) - _swing(upper)
    second = aim - side * np.arccos((b * b + span * span - a * a) / (2 * b * span)) - _swing(lower)
    return np.degrees(first), np.degrees(splay), np.degrees(second - first)


def pose(anatomy: Anatomy, s: Stance) -> Pose:
    height, centre = anatomy.foreleg[0][2], np.array(anatomy.spine)
    shift = np.array([0, -s.forward, s.rise]) * height
    result: Pose = {
        "move": tuple(shift),
        "spine": (-s.rear, s.roll, 0),
        "chest": (s.arch, 0, s.bend),
        "hips": (-s.arch, 0, -s.bend),
        "neck": (-s.neck, 0, s.look / 2 - s.bend),
        "head": (-s.nod, 0, s.look / 2),
        "jaw": (s.jaw, 0, 0),
    }
    legs = (
        ("chest", FORELEG, anatomy.foreleg, (s.fore_left, s.fore_right)),
        ("hips", HIND_LEG, anatomy.hind_leg, (s.hind_left, s.hind_right)),
    )
    for trunk, names, rest, paws in legs:
        for side, sign, (out, forward, up, curl) in zip("LR", (1, -1), paws, strict=True):
            joints = np.array(rest) * (sign, 1, 1)
            step = np.array([sign * out, -forward, up]) * height
            # A hind paw that trails stands on a steeper hock.
            slant = curl * 0.5 - 55 * (forward - s.forward) if trunk == "hips" else 0
            target = joints[-1] + step + rotation((slant, 0, 0)) @ (joints[2] - joints[-1])
            local = (target - shift - centre) @ rotation(result["spine"]) @ rotation(result[trunk]) + centre
            swing, splay, knee = reach(joints, local + (target - local) * s.limp)
            level = -swing - knee - (result[trunk][0] - s.rear) * (1 - s.limp)
            ends = [level + slant, curl - slant] if trunk == "hips" else [level + curl]
            angles = [(swing, splay, 0), *((angle, 0, 0) for angle in (knee, *ends))]
            result |= {f"{name}.{side}": angle for name, angle in zip(names, angles, strict=True)}
    for tail, chain in enumerate(anatomy.tails):
        outward = float(unit(np.subtract(chain[-1], chain[0]))[0])
        for joint, name in enumerate(anatomy.tail_bones(tail)):
            wave = 2 * np.pi * s.tail_wave - 0.95 * joint + 0.7 * tail
            lift = s.tail_lift * (0.7 if joint == 0 else 0.3) + 5 * np.cos(wave)
            result[name] = (lift, s.tail_fan * outward * (joint == 0), (5 + 3 * joint) * np.sin(wave))
    return result


def _keyed(anatomy: Anatomy, *keys: Stance) -> Clip:
    """A clip through evenly spaced stances."""

    def clip(t: float) -> Pose:
        index = min(int(t * (len(keys) - 1)), len(keys) - 2)
        share, a, b = t * (len(keys) - 1) - index, keys[index], keys[index + 1]
        blend = {
            f.name: np.multiply(getattr(a, f.name), 1 - share) + np.multiply(getattr(b, f.name), share)
            for f in fields(Stance)
        }
        return pose(anatomy, Stance(**blend))

    return clip


def _stepping(body: Stance, t: float, landings: Vec, contact: float, stride: float, lift: float) -> Stance:
    """Each paw slides back at a steady speed for the `contact` share of the cycle, then swings forward."""
    paws = []
    for landing, curl in zip(landings, (85, 85, 50, 50), strict=True):
        phase = (t - landing) % 1
        swing = max(0, (phase - contact) / (1 - contact))
        along = -0.5 * np.cos(np.pi * swing) if swing else 0.5 - phase / contact
        paws.append((0, stride * along, lift * np.sin(np.pi * swing), curl * np.sin(np.pi * swing**0.7)))
    return replace(body, fore_left=paws[0], fore_right=paws[1], hind_left=paws[2], hind_right=paws[3], tail_wave=t)


def prowl(t: float, contact: float = 0.62, stride: float = 0.74) -> Stance:
    """A cat's walk: low, with the head held steady while the shoulders roll."""
    sway, bob = np.sin(2 * np.pi * t), np.cos(4 * np.pi * (t - 0.05))
    body = Stance(rise=-0.06 + 0.018 * bob, roll=3 * sway, bend=5 * sway, neck=-5 - 2 * bob, nod=5, jaw=4 + 3 * bob)
    return _stepping(body, t, PROWL, contact, stride, 0.19)


def gallop(t: float) -> Stance:
    """The back gathers as the hind paws land and stretches as they push off."""
    gather, pitch = np.cos(2 * np.pi * (t - 0.95)), np.sin(2 * np.pi * (t - 0.05))
    body = Stance(
        rise=-0.05 + 0.06 * np.cos(2 * np.pi * (t - 0.42)),
        rear=7 * pitch,
        arch=2 + 10 * gather,
        neck=8 * gather - 5 * pitch,
        nod=4,
        jaw=6 - 6 * gather,
        tail_lift=9 * gather + 5 * pitch,
    )
    return _stepping(body, t, GALLOP, 0.38, 0.95, 0.26)


def _breathe(t: float) -> Stance:
    breath = np.sin(2 * np.pi * t)
    return Stance(
        rise=-0.02 + 0.014 * breath,
        neck=2 * breath,
        jaw=3 + 4 * breath,
        tail_wave=t,
        fore_left=(0.03, 0.12, 0, 0),
        fore_right=(0.03, -0.06, 0, 0),
        hind_left=(0.03, -0.14, 0, 0),
        hind_right=(0.03, 0.1, 0, 0),
    )


BRACED = Stance(fore_left=(0.1, 0.14, 0, 0), fore_right=(0.1, 0.06, 0, 0), hind_left=(0.05, -0.1, 0, 0))
CROUCH = replace(
    BRACED, forward=-0.16, rise=-0.25, rear=-9, neck=-4, nod=16, jaw=14, tail_lift=26, tail_fan=14, tail_wave=0.3
)
BITE = Stance(
    forward=0.36,
    rise=0.08,
    rear=13,
    arch=-5,
    neck=-14,
    nod=6,
    jaw=30,
    tail_lift=-16,
    tail_wave=0.55,
    fore_left=(0.14, 0.95, 0.5, -10),
    fore_right=(0.14, 0.8, 0.34, 10),
    hind_left=(0, -0.1, 0, 15),
)
SWIPE = replace(BITE, forward=0.2, rear=22, roll=-9, neck=-22, fore_left=(0.4, 0.75, 1.1, -50), bend=9)
LANDED = replace(
    BRACED,
    forward=0.3,
    rise=-0.14,
    rear=-6,
    nod=10,
    jaw=-6,
    tail_lift=8,
    tail_wave=0.8,
    fore_left=(0.02, 0.72, 0, 0),
    fore_right=(0.12, 0.5, 0, 0),
)
SOARING = Stance(
    rise=0.25,
    rear=6,
    arch=-7,
    neck=-12,
    nod=4,
    jaw=30,
    tail_lift=-18,
    tail_wave=0.4,
    fore_left=(0.24, 0.8, 0.86, -35),
    fore_right=(0.24, 0.74, 0.72, -25),
    hind_left=(0.08, -0.72, 0.55, 95),
    hind_right=(0.08, -0.64, 0.46, 85),
)
ROAR = replace(BRACED, forward=0.05, rise=0.0, rear=9, arch=-4, neck=16, nod=8, jaw=38, tail_lift=30, tail_wave=0.2)
STRUCK = replace(BRACED, forward=-0.14, rise=-0.06, rear=7, bend=10, neck=14, look=30, jaw=22, tail_lift=-14)
FALLEN = Stance(
    rise=-0.58,
    roll=84,
    arch=8,
    neck=-14,
    nod=-4,
    look=-16,
    jaw=8,
    tail_lift=-30,
    limp=1,
    fore_left=(0, 0.35, 0.15, 40),
    fore_right=(-0.3, -0.15, 0.2, 70),
    hind_left=(0, -0.3, 0.1, 50),
    hind_right=(-0.3, 0.15, 0.2, 40),
)


def clips(anatomy: Anatomy, gait: Callable[[float], Stance], attack: Stance) -> dict[str, Clip]:
    """The clips that every creature has."""
    buckled = replace(CROUCH, forward=0, rise=-0.36, rear=-12, roll=16, neck=-10, nod=0, tail_lift=0)
    return {
        "idle": lambda t: pose(anatomy, _breathe(t)),
        "move": lambda t: pose(anatomy, gait(t)),
        "windup": _keyed(anatomy, BRACED, CROUCH),
        "strike": _keyed(anatomy, CROUCH, attack, replace(BITE, forward=0.42, rear=6, jaw=20), LANDED),
        "flinch": _keyed(anatomy, BRACED, STRUCK, BRACED),
        "death": _keyed(
            anatomy, BRACED, replace(ROAR, look=25, roll=-6), buckled, replace(FALLEN, roll=52, rise=-0.48), FALLEN
        ),
    }


def boss_clips(anatomy: Anatomy) -> dict[str, Clip]:
    launch = replace(SOARING, rise=0.18, rear=22, neck=-22, hind_left=(0, -0.5, 0.05, 60), hind_right=(0, -0.4, 0, 50))
    dive = replace(SOARING, rear=-12, neck=4, fore_left=(0.2, 0.66, 0.3, -20), fore_right=(0.2, 0.6, 0.2, -20))
    return {
        "leap": _keyed(anatomy, CROUCH, launch, SOARING, replace(dive, tail_wave=0.7)),
        "roar": _keyed(
            anatomy,
            BRACED,
            replace(ROAR, rear=4, neck=6, jaw=24, tail_wave=0),
            replace(ROAR, look=-7),
            replace(ROAR, rear=11, neck=19, look=7, jaw=42, tail_wave=0.45),
        ),
    }
