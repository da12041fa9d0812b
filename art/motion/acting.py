"""The six clips of a monster with a gait of its own, made from a few key poses."""

from typing import NamedTuple

from art.sculpt import FLIP, Clip, Creature, Group, Pose, Skeleton, added, keyed

HURT: Pose = {"move": (0, 0.1, 0), "chest": (-16, 0, 12), "head": (-10, 12, 0)}


class Act(NamedTuple):
    """In the three poses, a right limb that is not mentioned mirrors the left one."""

    idle: Clip
    move: Clip
    raised: Pose
    struck: Pose
    dead: Pose


def both_sides(pose: Pose) -> Pose:
    return {bone.replace(".L", ".R"): -FLIP * turn for bone, turn in pose.items() if bone.endswith(".L")} | pose


def monster(groups: list[Group], skeleton: Skeleton, act: Act, size: float, named: bool) -> Creature:
    """These heads are sculpted large, so the sprites do not enlarge them."""
    rest, raised, struck, dead = act.idle(0), both_sides(act.raised), both_sides(act.struck), both_sides(act.dead)
    hurt = added(rest, HURT)
    clips = {
        "idle": act.idle,
        "move": act.move,
        "windup": keyed((0, rest), (0.9, raised), (1, raised)),
        "strike": keyed((0, raised), (0.5, struck), (1.9, rest)),
        "flinch": keyed((0, rest), (0.3, hurt), (1, rest)),
        "death": keyed((0, rest), (0.2, hurt), (0.9, dead), (1, dead)),
    }
    return Creature(
        groups,
        skeleton,
        clips,
        "named" if named else "ordinary",
        size * (1.5 if named else 1),
        head_scale=1,
        head_tip=14,
        atlas=768 if named else 512,
    )
