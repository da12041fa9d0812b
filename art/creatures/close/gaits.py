"""Fits the Field's clips to the Station's bodies, which cover more ground and are seen from the side of their feet."""

from collections.abc import Callable

import numpy as np

from art.creatures.close.figure import Clips
from art.motion.biped import Biped, Gait, collapse, footfall, planted, stepping
from art.motion.quadruped import reach
from art.sculpt import SIDES, TAU, Clip, Pose, Skeleton, added, keyed, ramp
from art.sculpt.pose import bone_matrices, channel

Retarget = Callable[[Clips, Skeleton], Clips]
STRIDE = 0.52  # of the leg's length, to either side of the hip
CRAWL = Gait(0.34, 0.16, contact=0.5)
HOP_CONTACT = 0.24  # share of a hop spent on the ground
HOP_LENGTH = 1.75  # metres of sculpt space


def _twitch(t: float, start: float, end: float) -> float:
    """Snaps to 1 at `start` and back at `end`."""
    return float(ramp(np.array(t), start, start + 0.04) * ramp(np.array(t), end + 0.08, end))


def layered(clip: Clip, layer: Clip) -> Clip:
    return lambda t: added(clip(t), layer(t))


def unchanged(clips: Clips, _: Skeleton) -> Clips:
    return dict(clips)


def on_foot(phase: float, running: Pose, sprawl: Pose | None = None) -> Retarget:
    """Keeps each clip's upper body and solves the legs again. The left foot lands at `phase` of the Field's cycle.

    With a `sprawl`, the body borrows the common death and ends it with that pose added.
    """

    def retarget(clips: Clips, skeleton: Skeleton) -> Clips:
        body = Biped.of(skeleton)
        leg = body.hip[2] - body.ankle[2]
        gait = Gait(STRIDE * leg, 0.24 * leg, 0.04 * leg, contact=0.44)

        def standing(name: str, step: tuple[float, float]) -> Clip:
            def posed(t: float) -> Pose:
                apart = leg * float(np.interp(t, (0, 0.4), step))
                pose = added(clips[name](t), {"move": (0, 0, -0.04 * leg)})
                return planted(body, pose, (-apart, 0, 0), (0.5 * apart, 0, 0))

            return posed

        falling = layered(collapse(body), keyed((0, clips["idle"](0)), (0.85, sprawl or {})))
        steps = {"idle": (0.12, 0.12), "flinch": (0.12, 0.12), "windup": (0.12, 0.25), "strike": (0.25, 0.5)}
        return {
            **{name: standing(name, step) for name, step in steps.items()},
            "move": lambda t: stepping(body, gait, added(clips["move"]((t + phase) % 1), running), t),
            "death": falling if sprawl else clips["death"],
        }

    return retarget


def on_hands(clips: Clips, skeleton: Skeleton) -> Clips:
    """A crawler hauls itself along hand over hand."""

    def crawl(t: float) -> Pose:
        pose = added(clips["move"](t), {"chest": (9, 0, 0), "head": (-9, 0, 0)})
        to_chest = np.linalg.inv(bone_matrices(skeleton, pose)["chest"])
        for sign, side in SIDES:
            y, z, _ = footfall(CRAWL, (t - 0.25 * sign) % 1)
            joints = np.array([skeleton[f"{bone}.{side}"][0] for bone in ("arm", "forearm", "hand")])
            swing, splay, elbow = reach(joints, to_chest[:3] @ (*(joints[2] + (0, y + 0.12, z)), 1))
            pose |= {f"arm.{side}": (swing, splay, 0), f"forearm.{side}": (elbow, 0, 0)}
        return pose

    flat: Pose = {"move": (0, 0, -0.1), "chest": (16, 0, 0), "arm.L": (-30, -20, 0), "arm.R": (-70, 50, 0)}
    return clips | {"move": crawl, "death": layered(clips["death"], keyed((0.2, {}), (0.9, flat)))}


def haunting(clips: Clips, _: Skeleton) -> Clips:
    """The head snaps over as if the neck were broken, and the arms come up to reach."""

    def snap(t: float) -> Pose:
        return {"head": (0, -24 * _twitch(t, 0.5, 0.72), 8 * _twitch(t, 0.56, 0.8))}

    def reaching(t: float) -> Pose:
        arms: Pose = {"arm.L": (-16, 0, -12), "arm.R": (-22, 0, 12)}
        return added(snap(t), arms, {"hips": (7, 0, 0), "head": (-9, 0, 0), "hem": (10, 0, 0)})

    return clips | {"idle": layered(clips["idle"], snap), "move": layered(clips["move"], reaching)}


def crumpling(clips: Clips, skeleton: Skeleton) -> Clips:
    """A haunting that ends with the dress falling in on itself."""
    hip = skeleton["hips"][0][2]
    wail: Pose = {"move": (0, 0.12, 0.2), "chest": (-24, 0, 0), "head": (-30, 0, 0)}
    arms: Pose = {"arm.L": (-50, -30, 40), "arm.R": (-50, 30, -40)}
    heap: Pose = {
        "move": (0, 0, -hip), "chest": (55, 0, 10), "head": (25, 30, 0), "arm.L": (-45, 0, 35), "arm.R": (-55, 0, -20),
        "hem.move": (0, 0, 0.5 * hip), "hem.scale": (1.5, 1.5, 0.08),
    }  # fmt: skip
    return haunting(clips, skeleton) | {"death": keyed((0, clips["idle"](0)), (0.25, wail | arms), (0.9, heap))}


def hopping(clips: Clips, _: Skeleton) -> Clips:
    """The post stays where it lands while the game carries it steadily on, and catches up in the air."""
    half = HOP_CONTACT / 2

    def hop(t: float) -> Pose:
        pose = clips["move"]((t + 0.03) % 1)
        behind = HOP_LENGTH * float(np.interp(t, (0, half, 1 - half, 1), (0, half, -half, 0)))
        return pose | {"move": (0, behind, 0.7 * channel(pose, "move")[2])}

    return clips | {"move": hop}


def shaman(clips: Clips, skeleton: Skeleton) -> Clips:
    """She is downed and never killed, so her last clip ends on her knees."""
    hip = skeleton["hips"][0][2]
    slumped: Pose = {
        "move": (0, 0.12, -0.66 * hip), "hips": (8, 0, 0), "chest": (26, 0, 8), "head": (16, 8, 0),
        "hem.move": (0, -0.08, 0.3 * hip), "hem.scale": (1.35, 1.35, 0.4), "tails": (30, 0, 0),
        "thigh.L": (-70, 0, 8), "thigh.R": (-70, 0, -8), "shin.L": (150, 0, 0), "shin.R": (150, 0, 0),
        "arm.L": (-20, 38, -20), "arm.R": (-20, -38, 20), "streamers": (70, 0, 0),
    }  # fmt: skip
    fitted = on_foot(0, {"chest": (-6, 0, 0), "head": (6, 0, 0)})(clips, skeleton)
    lowered: Pose = {"arm.L": (0, 20, -12), "arm.R": (0, -20, 12)}
    return fitted | {
        "idle": layered(fitted["idle"], lambda t: added(lowered, {"head": (0, 0, 5 * np.sin(TAU * t))})),
        "move": layered(fitted["move"], lambda _: lowered),
        "death": keyed((0, fitted["idle"](0)), (0.2, fitted["flinch"](0.3)), (0.8, slumped), (1, slumped)),
    }
