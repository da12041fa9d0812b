"""Measures each Station model for the simulation: its size, its stride and the capsules that shots hit."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from art.bake.gltf import UPRIGHT
from art.creatures.close.figure import Figure
from art.maths import length
from art.paths import ROOT
from art.sculpt import Array

KEYS = {"idle": 1, "move": 5, "windup": 3, "strike": 3, "flinch": 3}
MOST_PARTS = 7
LEAST_RADIUS = 0.1
GENEROSITY = 1.12
LEAST_AREA = 0.2  # square metres; a smaller region gets no capsule
HEADER = """\
# The size and hit capsules of each creature in the Station, in metres.
# `python3 -m art.creatures export` measures the models and writes this file.
#
# scale    Takes the model to its size in the Station.
# height   To the top of its head or hat.
# stride   The ground that one cycle of `move` covers without a foot sliding.
# parts    The zone and radius of each capsule. The first is the head and the second the trunk.
# idle, move, windup, strike, flinch
#          Keys, evenly spaced from the start of the clip to its end. A key holds both ends of each part in turn, in
#          centimetres: x to the creature's left, y up, z forward.
"""


class Region(NamedTuple):
    zone: str
    bones: tuple[str, ...]
    cloth: bool = False  # whether hair, cloth and twigs count as well as the masses
    share: float = 88  # per cent of its surface that the capsule holds


def _pair(*bones: str, cloth: bool = False) -> list[Region]:
    return [Region("limb", tuple(f"{bone}.{side}" for bone in bones), cloth, 55 if cloth else 80) for side in "LR"]


def _regions(figure: Figure) -> list[Region]:
    head, solid = Region("head", ("head", "jaw")), set(figure.bone[figure.is_clay])
    if "sac" in figure.skeleton:
        belly = Region("body", ("belly", "chest", "sac"), share=45)  # as it is before it swells
        return [head, belly, *_pair("arm", "forearm"), *_pair("thigh", "shin")]
    if "spine" in figure.skeleton:
        tails = Region("limb", tuple(bone for bone in figure.skeleton if bone.startswith("tail")), True, 65)
        trunk = Region("body", ("spine", "chest", "hips", "neck"))
        return [head, trunk, *_pair("arm", "forearm", "paw"), *_pair("thigh", "shin", "hock", "foot"), tails]
    arms = _pair("arm", "forearm", cloth="arm.L" not in solid)
    skirt = Region("limb", ("hem", "tail", "roots"), True, 60)
    if "thigh.L" in solid:
        return [head, Region("body", ("chest", "hips")), *arms, *_pair("thigh", "shin", "foot"), skirt]
    return [head, Region("body", ("chest", "hips"), True, 70), *arms, skirt]


def _gap_to_segment(points: Array, a: Array, b: Array) -> Array:
    along = ((points - a) @ (b - a) / ((b - a) @ (b - a) + 1e-9)).clip(0, 1)
    return length(points - a - along[:, None] * (b - a))


def _samples(figure: Figure, region: Region) -> Array:
    """Triangles of the region, each repeated in proportion to its area."""
    faces, points = figure.model.faces, figure.model.points
    below_neck = points[:, 2] < figure.skeleton["head"][0][2]  # leaves out halos and crowns
    loose = region.cloth & (below_neck | (region.zone == "limb"))
    inside = np.isin(figure.bone, region.bones) & (figure.is_clay | loose)
    faces = faces[inside[faces].sum(1) >= 2]
    area = length(np.cross(points[faces[:, 1]] - points[faces[:, 0]], points[faces[:, 2]] - points[faces[:, 0]]))
    if area.sum() * figure.scale**2 < LEAST_AREA and region.cloth:
        return faces[:0]
    return faces[np.searchsorted(np.cumsum(area), np.linspace(0.001, 0.999, 600) * area.sum())]


def _capsule(poses: Array, region: Region) -> tuple[float, Array]:
    """The radius, and both ends in each pose, of a capsule along the longest axis of the first pose's points."""
    centred = poses[0] - poses[0].mean(0)
    axis = np.linalg.svd(centred, full_matrices=False)[2][0]
    along = centred @ axis * np.sign(axis.sum())
    girth = np.percentile(length(centred - np.outer(centred @ axis, axis)), region.share)
    low, high = np.percentile(along, (1, 99))
    limits = min(low + 0.85 * girth, 0), max(high - 0.85 * girth, 0)
    middles = poses.mean(1, keepdims=True)
    slopes = np.einsum("n,knj->kj", along, poses - middles) / (along @ along)
    ends = middles + slopes[:, None] * np.array(limits)[:, None]
    radius = np.percentile([_gap_to_segment(pose, *pair) for pose, pair in zip(poses, ends, strict=True)], region.share)
    return max(GENEROSITY * float(radius), LEAST_RADIUS), ends


def capsules(figure: Figure) -> list[tuple[str, float, Array]]:
    """The zone, radius and ends in every key of each part, in the scaled sculpt space."""
    times = [(clip, t) for clip, count in KEYS.items() for t in np.linspace(0, 1, count)]
    poses = np.array([figure.posed(figure.clips[clip](t)) for clip, t in times]) * figure.scale
    sampled = [(region, _samples(figure, region)) for region in _regions(figure)]
    return [(r.zone, *_capsule(poses[:, faces].mean(2), r)) for r, faces in sampled if len(faces)][:MOST_PARTS]


def stride(figure: Figure) -> float:
    """How fast a planted foot slides back, in metres a cycle."""
    if figure.close.stride:
        return figure.close.stride * figure.scale
    times = np.linspace(0, 1, 101)
    path = np.array([figure.joint(figure.clips["move"](t), figure.close.foot) for t in times])
    speed, height = np.diff(path[:, 1]) / times[1], path[1:, 2]
    return float(np.median(speed[height <= np.percentile(height, 35) + 1e-3])) * figure.scale


def describe(name: str, figure: Figure) -> str:
    parts = capsules(figure)
    ends = np.stack([pairs for _, _, pairs in parts], 1) @ UPRIGHT.T
    keys = iter((100 * ends).round().astype(int).reshape(len(ends), -1).tolist())
    values = {
        "scale": round(figure.scale / figure.close.creature.scale, 3),
        "height": figure.close.height,
        "stride": round(stride(figure), 2),
        "parts": [[zone, round(radius, 2)] for zone, radius, _ in parts],
    }
    lines = [f"{key} = {json.dumps(value)}" for key, value in values.items()]
    for clip, count in KEYS.items():
        lines.append(f"{clip} = {json.dumps([next(keys) for _ in range(count)], separators=(',', ':'))}")
    return "\n".join([f"[station.bodies.{name}]", *lines])


def write_bodies(described: list[str]) -> Path:
    """Replaces these creatures' tables and keeps the others."""
    path = ROOT / "data" / "station_bodies.toml"
    old = path.read_text().strip().split("\n\n")[1:] if path.exists() else []
    tables = {table.split("\n")[0]: table for table in [*old, *described]}
    path.write_text(HEADER + "".join(f"\n{table}\n" for table in tables.values()))
    return path
