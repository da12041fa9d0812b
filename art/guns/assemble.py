"""Puts solids and hands into one painted, skinned model."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from art.bake.atlas import pack
from art.bake.gltf import Rig
from art.bake.mesh import Mesh, mesh_parts
from art.bake.model import Model
from art.bake.raster import Raster
from art.guns import hand
from art.guns.acting import Act, Held, bone_frames
from art.guns.finishes import Coat
from art.guns.solids import Solid, unwrap
from art.maths import FLIP, Array, Vec, ramp, unit
from art.sculpt import Clip, Pose, Skeleton, Texels

# Texel density, by side and by place along the gun. The eye sees the left, back and top of the receiver best.
FROM_THE_EYE = np.array([1, 0.5, 1.5, 0.35, 0.4, 1.1])
NEARNESS = (-110, -30, 110, 300, 600), (0.5, 1.6, 1.6, 1.1, 0.7)
EVENLY = (1, 1, 1, 1, 1, 1)
TO_SCULPT = np.diag([-hand.MM, -hand.MM, hand.MM, 1])
LAMPS = ((-0.45, 0.5, 0.74), 7, 0.3), ((-0.75, 0.62, -0.1), 9, 0.16), ((0.2, 0.85, 0.4), 16, 0.2)  # sharpness, power
LOOSE = ("magazine", "round")  # leave the gun, so nothing else may shade them


class Piece(NamedTuple):
    mesh: Mesh
    weights: Mapping[str, Array]
    coat: Callable[[Array, Array], tuple[Coat, Array]]  # points and normals -> the coat and finer normals


def _solid_piece(solid: Solid, sides: Vec) -> Piece:
    mesh, edges = unwrap(solid, sides)

    def coat(p: Array, normal: Array) -> tuple[Coat, Array]:
        return solid.finish.coat(p, cKDTree(edges).query(p, distance_upper_bound=4)[0].clip(0, 4)), normal

    return Piece(mesh, {solid.bone: np.ones(len(mesh.points))}, coat)


def _flesh_piece() -> Piece:
    clay = hand.flesh()
    mesh = mesh_parts([clay])[0]

    def coat(p: Array, normal: Array) -> tuple[Coat, Array]:
        colour, _, fine = clay.shade(Texels(p * hand.MM, p[:, 0], p[:, 0]), normal)
        return Coat(colour[:, :3], np.full(len(p), 0.22), np.zeros(len(p))), fine

    mesh = mesh._replace(points=mesh.points / hand.MM, chart=mesh.chart / hand.MM * 0.8)
    return Piece(mesh, hand.weights(mesh.points), coat)


def _on_side(piece: Piece, side: str) -> Piece:
    weights = {f"{bone}.{side}": weight for bone, weight in piece.weights.items()}
    if side == "R":
        return piece._replace(weights=weights)

    def coat(p: Array, normal: Array) -> tuple[Coat, Array]:
        painted, fine = piece.coat(p * FLIP, normal * FLIP)
        return painted, fine * FLIP

    m = piece.mesh
    return Piece(m._replace(points=m.points * FLIP, normals=m.normals * FLIP, faces=m.faces[:, ::-1]), weights, coat)


def _openness(p: Array, normal: Array) -> Array:
    """1 in the open, and less where other surfaces are close."""
    tree = cKDTree(p[np.unique((p // 2.5) @ (1, 4096, 4096**2), return_index=True)[1]])
    gaps = [
        tree.query(p + normal * step, eps=0.4, distance_upper_bound=step)[0].clip(0, step) / step for step in (4, 11)
    ]
    return 0.35 + 0.65 * np.mean(gaps, 0) ** 1.3


def _lit(coat: Coat, p: Array, normal: Array) -> Array:
    """A top light, and the reflections of a few lamps as an eye at the origin sees them."""
    sight = unit(p)
    mirrored = sight - 2 * (sight * normal).sum(1, keepdims=True) * normal
    gleam = sum(power * (mirrored @ unit(np.array(to))).clip(0) ** sharp for to, sharp, power in LAMPS)
    diffuse = 0.72 + 0.36 * ramp(normal @ (-0.4, -0.3, 0.86), -0.6, 1)
    tint = 0.55 * np.array([0.85, 0.95, 1.05]) + 1.3 * coat.colour
    return coat.colour * diffuse[:, None] + (gleam * coat.shine)[:, None] * tint


def _paint(pieces: list[Piece], side: int, skin: Array) -> Model:
    """`skin` is a 3x4 matrix for each point, which takes it to where the eye sees it."""
    counts = [len(piece.mesh.points) for piece in pieces]
    meshes = [p.mesh._replace(faces=p.mesh.faces + sum(counts[:i])) for i, p in enumerate(pieces)]
    mesh = Mesh(*(np.concatenate(column) for column in zip(*meshes, strict=True)))
    owner, uv = np.repeat(np.arange(len(pieces)), counts), pack(mesh, side)
    points = np.einsum("nij,nj->ni", skin[..., :3], mesh.points) + skin[..., 3]
    normals = unit(np.einsum("nij,nj->ni", skin[..., :3], mesh.normals))

    raster = Raster(uv - 0.5, mesh.faces)
    at = raster.fragments
    values = raster.interpolate(np.column_stack([mesh.points, mesh.normals, points, normals]), at).T
    p, normal, piece_of = values[:, 6:9], unit(values[:, 9:]), owner[mesh.faces[at.face, 0]]
    colour, turns = np.zeros((len(p), 3)), skin[mesh.faces, :, :3].mean(1)
    glow = np.zeros(len(p))
    for index, piece in enumerate(pieces):
        if len(own := np.flatnonzero(piece_of == index)):
            coat, fine = piece.coat(values[own, :3], unit(values[own, 3:6]))
            glow[own] = coat.glow
            colour[own] = _lit(coat, p[own], unit(np.einsum("nij,nj->ni", turns[at.face[own]], fine)))
    loose = np.array([any(bone in LOOSE for bone in piece.weights) for piece in pieces])[piece_of]
    colour[~loose] *= _openness(p[~loose], normal[~loose])[:, None] ** (0.9, 1, 1)
    colour = colour.clip(0, 1) ** 0.9  # the game is dark, and so is gunmetal

    image, empty = np.zeros((side, side, 8), np.uint8), np.ones((side, side), bool)
    image[at.y, at.x, :5] = np.column_stack([colour, np.ones(len(p)), glow]) * 255 + 0.5
    empty[at.y, at.x] = False
    image = image[tuple(ndimage.distance_transform_edt(empty, return_distances=False, return_indices=True))]
    return Model(points, normals, mesh.faces, uv, owner, image)


def in_sculpt_space(model: Model) -> Model:
    return model._replace(points=model.points @ TO_SCULPT[:3, :3], normals=model.normals * (-1, -1, 1))


def build_static(solids: list[Solid], side: int, place: Vec = (500, 300, -250), sides: Vec = EVENLY) -> Model:
    """Its highlights are painted as an eye would see them from which it lies at `place`."""
    pieces, seen_from = [_solid_piece(solid, sides) for solid in solids], np.array(place)
    skin = np.tile(hand.frame(np.eye(3), seen_from)[:3], (sum(len(piece.mesh.points) for piece in pieces), 1, 1))
    model = _paint(pieces, side, skin)
    return model._replace(points=model.points - seen_from)


def _parents(held: Held) -> dict[str, str | None]:
    parents: dict[str, str | None] = {"hold": None, "gun": "hold"}
    parents |= {name: part.parent for name, part in held.parts.items()}
    for side in held.grips:
        parents |= {f"hand.{side}": "gun", f"arm.{side}": f"hand.{side}"}
        for digit in hand.DIGITS:
            chain = [f"hand.{side}"] + [f"{digit}{joint}.{side}" for joint in range(3)]
            parents |= dict(zip(chain[1:], chain, strict=False))
    return parents


def _authored_frame(held: Held, bone: str) -> Array:
    """A bone's frame in the space in which its pieces were made."""
    name, _, side = bone.partition(".")
    if name in hand.REST:
        return np.diag([*FLIP, 1]) @ hand.REST[name] @ np.diag([*FLIP, 1]) if side == "L" else hand.REST[name]
    return hand.frame(np.eye(3), held.parts[name].pivot if name in held.parts else (0, 0, 0))


def _clip(held: Held, act: Act, bound: dict[str, Array], skeleton: Skeleton) -> Clip:
    unbind = {bone: np.linalg.inv(TO_SCULPT @ matrix) for bone, matrix in bound.items()}

    def clip(t: float) -> Pose:
        moves = {bone: TO_SCULPT @ matrix @ unbind[bone] for bone, matrix in bone_frames(held, act, t).items()}
        local = np.array([np.linalg.solve(moves[up], moves[b]) if up else moves[b] for b, (_, up) in skeleton.items()])
        degrees = Rotation.from_matrix(local[:, :3, :3]).as_euler("xyz", degrees=True)
        pose: Pose = dict(zip(skeleton, degrees, strict=True))
        for matrix, (bone, (pivot, _)) in zip(local, skeleton.items(), strict=True):
            pose[f"{bone}.move"] = matrix[:3, :3] @ pivot + matrix[:3, 3] - pivot
        return pose

    return clip


def build_held(held: Held, side: int) -> tuple[Model, Rig]:
    """In sculpt space, bound as held at the hip but level, so that every socket's axes are the model's."""
    pieces = [_solid_piece(s, FROM_THE_EYE * np.interp(s.points[:, 1].mean(), *NEARNESS)) for s in held.solids]
    arm = [_flesh_piece(), _solid_piece(hand.sleeve(), EVENLY)]
    pieces += [_on_side(piece, which) for which in held.grips for piece in arm]
    pieces += [_on_side(_solid_piece(solid, EVENLY), "L") for solid in hand.watch()]

    parents, bound = _parents(held), bone_frames(replace(held, hip=(*held.hip[:3], 0, 0, 0)), Act(), 0)
    columns = [[p.weights.get(bone, np.zeros(len(p.mesh.points))) for p in pieces] for bone in parents]
    weights = np.column_stack([np.concatenate(column) for column in columns]).clip(0)
    np.put_along_axis(weights, np.argsort(-weights, 1)[:, 4:], 0, 1)
    weights /= weights.sum(1, keepdims=True)
    to_bound = np.array([(bound[bone] @ np.linalg.inv(_authored_frame(held, bone)))[:3] for bone in parents])
    model = _paint(pieces, side, np.einsum("nb,bij->nij", weights, to_bound))

    skeleton: Skeleton = {bone: ((TO_SCULPT @ bound[bone])[:3, 3], parent) for bone, parent in parents.items()}
    clips = {name: _clip(held, act, bound, skeleton) for name, act in held.acts.items()}
    return in_sculpt_space(model), Rig(skeleton, weights, clips, {name: act.keys for name, act in held.acts.items()})
