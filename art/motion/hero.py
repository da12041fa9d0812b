"""The five clips of a hero who carries something in each hand.

Arms are posed by where the hands go. In these poses "reach.L" is the wrist's offset from its place at rest and "grip.L"
is the hand's turn, both in the frame of the chest.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from art.maths import FLIP, TAU, Array, length, rotation, unit
from art.motion.biped import Biped, Gait, biped_clips, planted
from art.sculpt.pose import SIDES, Clip, Pose, added, channel, keyed

ELBOW_POINTS = np.array([0.8, 0.45, -0.6])
LUNGE: Pose = {
    "move": (0, -0.1, -0.1), "hips": (26, 0, 0), "chest": (14, 0, 0), "head": (-30, 0, 0), "hem": (20, 0, 0),
    "reach.L": (0, 0.34, 0.04), "reach.R": (0, 0.34, 0.04),
}  # fmt: skip


@dataclass(frozen=True)
class Manner:
    gait: Gait
    carry: Pose  # how the hands are held, standing or running
    fidget: Clip  # added while standing
    blow: tuple[Pose, Pose, Pose]  # the three frames of a strike
    flutter: Callable[[float, float], Pose]  # whatever is loose, at a time and in a wind of 0..1
    pump: float = 0.12  # metres that a running hand swings each way


def _shortest_turn(start: Array, end: Array) -> Array:
    a, b = unit(start), unit(end)
    return Rotation.from_quat([*np.cross(a, b), 1 + a @ b]).as_matrix()


def reaching(body: Biped, pose: Pose) -> Pose:
    """`pose` with its arms solved from its "reach" and "grip" channels."""
    solved = dict(pose)
    for sign, side in SIDES:
        flip = np.ones(3) if sign > 0 else FLIP
        shoulder, elbow, wrist = flip * body.shoulder, flip * body.elbow, flip * body.wrist
        upper, lower = length(elbow - shoulder), length(wrist - elbow)
        way = wrist + channel(pose, f"reach.{side}") - shoulder
        span, way = min(float(length(way)), 0.995 * (upper + lower)), unit(way)
        along = (upper**2 - lower**2 + span**2) / (2 * span)
        outward = unit(flip * ELBOW_POINTS - way * (flip * ELBOW_POINTS @ way))
        bent = way * along + outward * np.sqrt(upper**2 - along**2)
        arm = _shortest_turn(elbow - shoulder, bent)
        forearm = _shortest_turn(wrist - elbow, way * span - bent)
        hand = rotation(channel(pose, f"grip.{side}"))
        for bone, turn in ("arm", arm), ("forearm", arm.T @ forearm), ("hand", forearm.T @ hand):
            solved[f"{bone}.{side}"] = Rotation.from_matrix(turn).as_euler("xyz", degrees=True)
    return solved


def hero_clips(body: Biped, manner: Manner) -> dict[str, Clip]:
    base = biped_clips(body, manner.gait)
    blow = keyed((0, manner.carry), *zip((0.33, 0.66, 1), manner.blow, strict=True))

    def idle(t: float) -> Pose:
        return reaching(body, added(base["idle"](t), manner.carry, manner.fidget(t), manner.flutter(t, 0)))

    def move(t: float) -> Pose:
        c, s = np.cos(TAU * t), np.sin(TAU * t)
        swing: Pose = {
            "skirt.L.move": (0, -0.13 * c, 0.1 * max(0, -s)), "skirt.R.move": (0, 0.13 * c, 0.1 * max(0, s)),
            "hem": (-9, 0, 0), "reach.L": (0, manner.pump * c, -0.03 * c), "reach.R": (0, -manner.pump * c, 0.03 * c),
            "grip.L": (10 * c, 0, 0), "grip.R": (-10 * c, 0, 0),
        }  # fmt: skip
        return reaching(body, added(base["move"](t), manner.carry, swing, manner.flutter(t, 1)))

    def dash(t: float) -> Pose:
        grips: Pose = {key: turn for key, turn in manner.carry.items() if key.startswith("grip")}
        pose = reaching(body, added(LUNGE, grips, manner.flutter(t, 1.15)))
        return planted(body, pose, (-0.12 - 0.1 * t, 0.1, 20), (0.56, 0.16 + 0.2 * t, 70))

    def strike(t: float) -> Pose:
        return planted(body, reaching(body, added(blow(t), manner.flutter(t, 0.5))), (-0.16, 0, 0), (0.14, 0, 0))

    return {"idle": idle, "move": move, "dash": dash, "strike": strike, "death": base["death"]}
