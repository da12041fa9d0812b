"""Skeletons, poses and clips."""

from collections.abc import Callable

import numpy as np

from art.maths import FLIP, Array, Vec, rotation

Skeleton = dict[str, tuple[Vec, str | None]]  # bone -> (pivot, parent), parents first; ".L" is mirrored
# bone -> degrees about the model's XYZ axes (+X tips a spine forward and swings a limb back);
# "move" -> root offset; "BONE.move" -> that bone's offset; "BONE.scale" -> its stretch along each axis
Pose = dict[str, Vec]
Clip = Callable[[float], Pose]  # t in 0..1
SIDES = ((1, "L"), (-1, "R"))  # the sign of x, and the suffix of that side's bones


def with_right_side(skeleton: Skeleton) -> Skeleton:
    result = dict(skeleton)
    for bone, (pivot, parent) in skeleton.items():
        if ".L" in bone:
            result.setdefault(bone.replace(".L", ".R"), (FLIP * pivot, parent and parent.replace(".L", ".R")))
    return result


def _neutral(key: str) -> Array:
    return np.ones(3) if key.endswith(".scale") else np.zeros(3)


def channel(pose: Pose, key: str) -> Array:
    return np.array(pose[key], float) if key in pose else _neutral(key)


def added(*poses: Pose) -> Pose:
    """The poses layered on one another."""
    keys = {key for pose in poses for key in pose}
    return {k: _neutral(k) + sum(channel(pose, k) - _neutral(k) for pose in poses) for k in keys}


def keyed(*keys: tuple[float, Pose]) -> Clip:
    """A clip that eases through (time, pose) keys."""

    def clip(t: float) -> Pose:
        index = int(np.clip(np.searchsorted([time for time, _ in keys], t), 1, len(keys) - 1))
        (start, a), (end, b) = keys[index - 1], keys[index]
        f = float(np.clip((t - start) / (end - start), 0, 1))
        return {k: channel(a, k) + (channel(b, k) - channel(a, k)) * f * f * (3 - 2 * f) for k in a | b}

    return clip


def bone_offset(skeleton: Skeleton, pose: Pose, bone: str) -> Array:
    return channel(pose, f"{bone}.move") + (channel(pose, "move") if skeleton[bone][1] is None else 0)


def bone_matrices(skeleton: Skeleton, pose: Pose) -> dict[str, Array]:
    """For each bone, the 4x4 matrix from the rest pose to this one."""
    matrices: dict[str, Array] = {}

    def solve(bone: str) -> Array:
        if bone not in matrices:
            (pivot, parent), local = skeleton[bone], np.eye(4)
            local[:3, :3] = rotation(channel(pose, bone)) * channel(pose, f"{bone}.scale")
            local[:3, 3] = bone_offset(skeleton, pose, bone) + pivot - local[:3, :3] @ np.array(pivot)
            matrices[bone] = solve(parent) @ local if parent else local
        return matrices[bone]

    return {bone: solve(bone) for bone in skeleton}
