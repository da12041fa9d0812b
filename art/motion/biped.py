"""A humanoid skeleton and one set of clips for everything that stands on two legs or floats in a robe."""

from dataclasses import dataclass, field

import numpy as np

from art.maths import FLIP, TAU, Vec, rotation
from art.sculpt.pose import Clip, Pose, Skeleton, added, channel, keyed


@dataclass(frozen=True)
class Biped:
    """Joints of the left side at rest, with the arms hanging. Sculpt limbs through these points."""

    neck: Vec
    shoulder: Vec
    elbow: Vec
    wrist: Vec
    hip: Vec
    knee: Vec
    ankle: Vec

    @staticmethod
    def of(skeleton: Skeleton) -> "Biped":
        """The joints of any rig that uses these bones' names, so that it can borrow the clips."""
        wrist = "hand.L" if "hand.L" in skeleton else "forearm.L"
        return Biped(*(skeleton[b][0] for b in ("head", "arm.L", "forearm.L", wrist, "thigh.L", "shin.L", "foot.L")))

    def skeleton(self) -> Skeleton:
        """`hem` swings a skirt or coat tails. Add other bones with `|`."""
        waist = self.hip[2]
        return {
            "hips": ((0, 0, waist), None),
            "chest": ((0, 0, waist + 0.3 * (self.neck[2] - waist)), "hips"),
            "head": (self.neck, "chest"),
            "hem": ((0, 0, 0.6 * waist), "hips"),
            "arm.L": (self.shoulder, "chest"),
            "forearm.L": (self.elbow, "arm.L"),
            "hand.L": (self.wrist, "forearm.L"),
            "thigh.L": (self.hip, "hips"),
            "shin.L": (self.knee, "thigh.L"),
            "foot.L": (self.ankle, "shin.L"),
        }


RAISED: Pose = {
    "move": (0, 0.08, -0.02), "chest": (-16, 0, -22), "head": (10, 0, 18), "hem": (-8, 0, 0),
    "arm.R": (-135, 20, 0), "forearm.R": (-35, 0, 0), "arm.L": (-40, -25, 0), "forearm.L": (-25, 0, 0),
}  # fmt: skip
STRUCK: Pose = {
    "move": (0, -0.2, -0.1), "chest": (28, 0, 24), "head": (-22, 0, -18), "hem": (18, 0, 0),
    "arm.R": (-68, 0, 8), "hand.R": (45, 0, 0), "arm.L": (25, -20, 0), "forearm.L": (-25, 0, 0),
}  # fmt: skip


@dataclass(frozen=True)
class Gait:
    stride: float = 0.28  # metres that a foot travels to either side of its hip
    lift: float = 0.14
    bounce: float = 0.03
    contact: float = 0.55  # share of the cycle that a foot is planted; below 0.5 is a run
    lean: float = 8  # degrees, as are the next three
    twist: float = 10
    sway: float = 3
    swing: tuple[float, float] = (26, 26)  # left and right arm
    hover: float = 0  # metres above the ground; a hovering body drifts and does not step
    stance: Pose = field(default_factory=dict)  # added to every clip
    raised: Pose = field(default_factory=RAISED.copy)  # end of the wind-up
    struck: Pose = field(default_factory=STRUCK.copy)  # moment of impact


def planted(body: Biped, pose: Pose, left: Vec = (0, 0, 0), right: Vec = (0, 0, 0)) -> Pose:
    """`pose` with the legs bent so that each ankle is (y, z) from its place at rest, and its foot is pitched."""
    root, turn, result = np.array([0, 0, body.hip[2]]), channel(pose, "hips"), dict(pose)
    thigh, shin = np.subtract(body.knee, body.hip)[1:], np.subtract(body.ankle, body.knee)[1:]
    a, b = np.hypot(*thigh), np.hypot(*shin)
    for side, flip, (y, z, pitch) in ("L", np.ones(3), left), ("R", FLIP, right):
        target = flip * body.ankle + (0, y, z) - channel(pose, "move")
        reach = ((target - root) @ rotation(turn) + root - flip * body.hip)[1:]
        c, aim = min(np.hypot(*reach), 0.999 * (a + b)), np.arctan2(reach[0], -reach[1])
        at_hip, at_ankle = np.arccos(
            np.clip([(a * a + c * c - b * b) / a, (b * b + c * c - a * a) / b] / (2 * c), -1, 1)
        )
        upper = np.degrees(aim - at_hip - np.arctan2(thigh[0], -thigh[1]))
        lower = np.degrees(aim + at_ankle - np.arctan2(shin[0], -shin[1]))
        result[f"thigh.{side}"] = (upper, -turn[1], 0)
        result[f"shin.{side}"] = (lower - upper, 0, 0)
        result[f"foot.{side}"] = (pitch - lower - turn[0], 0, 0)
    return result


def footfall(gait: Gait, t: float) -> Vec:
    if t < gait.contact:
        return (gait.stride * (2 * t / gait.contact - 1), 0, 0)
    f = (t - gait.contact) / (1 - gait.contact)
    return (
        gait.stride * np.cos(np.pi * f),
        gait.lift * np.sin(np.pi * f**0.8),
        45 * np.sin(np.pi * f) * (1.3 - 1.5 * f),
    )


def _dip(t: float) -> float:
    return float(np.cos(2 * TAU * (t - 0.14)))


def stepping(body: Biped, gait: Gait, pose: Pose, t: float) -> Pose:
    """The upper body of `pose` on walking legs. The left foot lands at t = 0."""
    leg = body.hip[2] - body.ankle[2]
    crouch = 0.6 * (leg - np.sqrt(max(leg**2 - gait.stride**2, 0)))
    lowered = pose | {"move": (0, 0, -crouch - gait.bounce * _dip(t))}
    return planted(body, lowered, footfall(gait, t % 1), footfall(gait, (t + 0.5) % 1))


def _walk(body: Biped, gait: Gait, t: float) -> Pose:
    c, s, dip = np.cos(TAU * t), np.sin(TAU * t), _dip(t)
    pose: Pose = {
        "hips": (0, gait.sway * s, -0.5 * gait.twist * c),
        "chest": (gait.lean + 2 * dip, 0.5 * gait.sway * s, 1.5 * gait.twist * c),
        "head": (-gait.lean + 3 * np.cos(2 * TAU * (t - 0.24)), -gait.sway * s, -0.8 * gait.twist * c),
        "hem": (gait.lean + 5 * dip, 5 * s, -gait.twist * s),
        "arm.L": (gait.swing[0] * c, 0, 0),
        "arm.R": (-gait.swing[1] * c, 0, 0),
        "forearm.L": (gait.swing[0] * (0.5 * np.cos(TAU * t - 0.7) - 0.6), 0, 0),
        "forearm.R": (gait.swing[1] * (-0.5 * np.cos(TAU * t - 0.7) - 0.6), 0, 0),
    }
    return stepping(body, gait, added(gait.stance, pose), t)


def _drift(gait: Gait, t: float) -> Pose:
    a = TAU * t
    return {
        "move": (0, 0, 1.5 * gait.bounce * np.sin(a)),
        "hips": (0.6 * gait.lean, gait.sway * np.cos(a), 0),
        "chest": (0.4 * gait.lean + 2 * np.sin(a - 1), 0, 0.4 * gait.twist * np.cos(a)),
        "head": (-gait.lean, 1.5 * gait.sway * np.sin(a), 0),
        "hem": (gait.lean + 7 * np.sin(a - 2), 6 * np.cos(a - 1), 8 * np.sin(a)),
        "arm.L": (0.3 * gait.swing[0] * np.sin(a), 0, 0),
        "arm.R": (-0.3 * gait.swing[1] * np.sin(a), 0, 0),
        "forearm.L": (6 * np.cos(a), 0, 0),
        "forearm.R": (-6 * np.cos(a), 0, 0),
    }


def _breathe(t: float) -> Pose:
    s, late = np.sin(TAU * t), np.sin(TAU * t - 1)
    return {
        "move": (0, 0, 0.015 * s - 0.015), "chest": (-2 * s, 0, 0), "head": (2 * late, 0, 0), "hem": (0, 2 * late, 0),
        "arm.L": (0, -3 * late, 0), "arm.R": (0, 3 * late, 0),
    }  # fmt: skip


def collapse(body: Biped) -> Clip:
    """Reels, drops to the knees, then falls on the face."""
    hip = body.hip[2]
    reel: Pose = {"chest": (-22, 0, 10), "head": (-20, 0, 0), "arm.L": (-30, -50, 0), "arm.R": (-30, 50, 0)}
    kneel: Pose = {
        "move": (0, 0.05, -0.42 * hip), "chest": (22, 0, 0), "head": (28, 10, 0), "hem.scale": (1.2, 1.2, 0.35),
        "thigh.L": (-15, 0, 0), "thigh.R": (-8, 0, 0), "shin.L": (100, 0, 0), "shin.R": (95, 0, 0),
    }  # fmt: skip
    prone: Pose = {
        "move": (0, -0.1, 0.2 - hip), "hips": (84, 0, 12), "head": (0, 0, 55), "arm.L": (0, -120, 0),
        "arm.R": (0, 45, 0), "shin.L": (18, 0, 0), "hem.scale": (1.1, 0.6, 1),
    }  # fmt: skip
    return keyed((0, {}), (0.17, reel), (0.5, kneel), (0.9, prone), (1, prone))


def biped_clips(body: Biped, gait: Gait | None = None) -> dict[str, Clip]:
    """idle, move, windup, strike, flinch and death."""
    style = gait or Gait()

    def standing(clip: Clip, step: float = 0) -> Clip:
        def posed(t: float) -> Pose:
            pose = added(style.stance, clip(t), {"move": (0, 0, style.hover)})
            return pose if style.hover else planted(body, pose, (-step, 0, 0), (0.5 * step, 0, 0))

        return posed

    hurt: Pose = {"move": (0, 0.1, -0.04), "chest": (-18, 0, 12), "head": (-14, 8, 0), "arm.L": (-25, -20, 0)}
    follow = added(style.struck, {"move": (0, 0.05, -0.02), "chest": (4, 0, 8), "arm.R": (18, 0, 0)})
    fall, step = collapse(body), 0.7 * style.stride
    return {
        "idle": standing(_breathe),
        "move": standing(lambda t: _drift(style, t)) if style.hover else lambda t: _walk(body, style, t),
        "windup": standing(keyed((0, {}), (0.85, style.raised), (1, style.raised)), step),
        "strike": standing(keyed((0, style.raised), (0.45, style.struck), (1, follow)), step),
        "flinch": standing(keyed((0, {}), (0.3, hurt), (1, {}))),
        "death": lambda t: added(keyed((0, style.stance), (0.6, {}))(t), fall(t)),
    }
