"""Joins a prop's parts into one mesh, and paints its texture with wear and soft shadow."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from art.bake.atlas import pack
from art.bake.mesh import Mesh
from art.bake.model import Model
from art.bake.raster import Fragments, Raster
from art.colours import rgb
from art.maths import TAU, Array, length, ramp, unit, xyz
from art.props.kit.finishes import weathered
from art.props.kit.marks import apply_marks
from art.props.kit.prop import Part, Prop
from art.props.kit.solids import SIDES, corner_normals, face_normals

SKY_RAYS, SHADOW_SIDE = 28, 112
FACING = 0.45  # a side's marks reach the faces that lean towards it by this cosine
MOUNTS = {"floor": (0, -1, 0), "wall": (0, 0, -1), "ceiling": (0, 1, 0)}  # towards what the prop is fixed to


class Triangles(NamedTuple):
    corners: Array
    normals: Array
    chart: Array
    island: Array
    owner: Array


def _seen(part: Part, corners: Array, prop: Prop, mount: str) -> Array:
    """False for triangles that lie against the mount or inside another part."""
    normals, towards = face_normals(corners), np.array(MOUNTS[mount])
    if len(part.offsets) > 1 or part.bone != "root":
        return np.ones(len(corners), bool)
    hidden = (normals @ towards > 0.99) & ((corners @ towards).min(1) > -1e-4)
    probes = corners + 0.001 * normals[:, None]
    for other in prop.parts:
        if other is not part and other.solid.planes is not None and other.bone == "root":
            local = (probes - other.at) @ np.linalg.inv(other.turn).T
            hidden |= (local @ other.solid.planes[:, :3].T + other.solid.planes[:, 3]).max((1, 2)) < 2e-4
    return ~hidden


def _detail(part: Part, normals: Array, mount: str) -> Array:
    """Texels go to the marked sides, and are taken from undersides and backs."""
    local, island = face_normals(part.solid.corners), part.solid.island
    detail = np.where(normals[:, 2] < -0.9, 0.6, 1.0)
    detail[normals[:, 1] * (-1 if mount == "ceiling" else 1) < -0.9] = 0.35
    for name, side in part.sides.items():
        detail[local @ SIDES[name][0] > 0.7] = side.detail * 1.2
    return ndimage.maximum(detail, island, np.arange(island.max() + 1))[island] * part.detail


def _triangles(prop: Prop, mount: str) -> Triangles:
    rows = []
    for index, part in enumerate(prop.parts):
        solid = part.solid
        corners, normals = solid.corners @ part.turn.T + part.at, unit(corner_normals(solid) @ part.turn.T)
        chart = solid.chart * _detail(part, face_normals(corners), mount)[:, None, None] * length(part.turn[0])
        whole = (corners, normals, chart, solid.island + 100 * index, np.full(len(corners), index))
        seen = _seen(part, corners, prop, mount)
        rows.append([column[seen] for column in whole])
    return Triangles(*(np.concatenate(column) for column in zip(*rows, strict=True)))


def _weld(rows: Array) -> tuple[Array, Array]:
    """The first of each set of equal rows, and the faces that index them."""
    _, first, index = np.unique(rows.round(5) + 0, axis=0, return_index=True, return_inverse=True)
    return first, index.reshape(-1, 3)


def _unwrap(triangles: Triangles, side: int) -> Array:
    chart = triangles.chart.reshape(-1, 2)
    first, faces = _weld(np.column_stack([chart, triangles.island.repeat(3)]))
    nothing = np.empty(0)
    return pack(Mesh(nothing, nothing, faces, chart[first], nothing), side)[faces]


def soup_raster(corners: Array) -> Raster:
    return Raster(corners.reshape(-1, corners.shape[2]), np.arange(3 * len(corners)).reshape(-1, 3))


def _openness(p: Array, normals: Array, casters: Array, mount: str) -> Array:
    """The share of the sky that each point sees, from one shadow map for each of several directions."""
    heights, angles = np.linspace(0.97, -0.97, SKY_RAYS), np.arange(SKY_RAYS) * TAU * 0.382
    rays = xyz(np.sqrt(1 - heights**2) * np.cos(angles), heights, np.sqrt(1 - heights**2) * np.sin(angles))
    middle = (p.min(0) + p.max(0)) / 2
    cell = 2 * max(length(p - middle).max(), length(casters - middle).max(initial=0)) / (SHADOW_SIDE - 4)
    lifted = ((p - middle + 1.2 * cell * normals) / cell).astype(np.float32)
    jitter = np.random.default_rng(1).random((2, len(p)), np.float32)
    seen, total, normals = np.zeros(len(p)), np.full(len(p), 1e-6), normals.astype(np.float32)
    for ray in rays:
        across = unit(np.cross(ray, (0, 1, 0)))
        frame = np.array([across, np.cross(ray, across), ray], np.float32)
        view = (casters - middle) / cell @ frame.T + SHADOW_SIDE / 2
        raster, nearest = soup_raster(view), np.zeros((SHADOW_SIDE + 2,) * 2, np.float32)
        depth = raster.interpolate(view.reshape(-1, 3)[:, 2:], raster.fragments)[0]
        order = depth.argsort()
        nearest[raster.fragments.y[order], raster.fragments.x[order]] = depth[order]
        x, y, z = frame @ lifted.T + SHADOW_SIDE / 2
        gap = (nearest[(y + jitter[0]).astype(int), (x + jitter[1]).astype(int)] - z - 0.6) * cell
        weight = (normals @ frame[2]).clip(0) * (0.4 if ray @ MOUNTS[mount] > 0.1 else 1)
        seen, total = seen + weight * np.where(gap > 0, (gap * 0.6).clip(0, 0.6), 1), total + weight
    return seen / total


def _edges(part: Part, local: Array, normals: Array, width: float) -> Array:
    if part.solid.planes is None or part.solid.crease > 60:
        return np.zeros(len(local))
    planes = part.solid.planes
    gap = np.where(normals @ planes[:, :3].T > 0.9, 1, -(local @ planes[:, :3].T + planes[:, 3])).min(1)
    return ramp(gap, width, 0)


def _paint_part(part: Part, p: Array, normals: Array, texel: Array, scale: float) -> Array:
    inverse = np.linalg.inv(part.turn).T
    local, facing, finish = (p - part.at) @ inverse, unit(normals @ inverse), part.finish
    paint = np.tile((0, 0, 0, 1.0, finish.glow), (len(p), 1))
    paint[:, :3] = rgb(finish.colour) * finish.grain(local + part.at)[:, None]
    for name, side in part.sides.items():
        outward, right, up = SIDES[name]
        own = np.flatnonzero(facing @ outward > (FACING if part.solid.crease < 80 else 0))
        if len(own):
            size = np.median(texel[own]) * length(inverse[0])
            paint[own] = apply_marks(side, local[own] @ right, local[own] @ up, size, paint[own])
    edge = _edges(part, local, facing, max(0.014 * scale, 1.6 * np.median(texel)))
    aged = weathered(paint[:, :3], finish, p, normals, edge, scale)
    paint[:, :3] = aged + (paint[:, :3] - aged) * 0.7 * paint[:, 4:]
    return paint


def _texels(uv: Array, side: int) -> tuple[Raster, Fragments]:
    raster = soup_raster(uv - 0.5)
    at = raster.fragments
    inside = (at.x < side) & (at.y < side)
    return raster, Fragments(*(column[inside] for column in at))


def _texture(prop: Prop, triangles: Triangles, uv: Array, side: int, mount: str) -> Array:
    raster, at = _texels(uv, side)
    corners, owner = triangles.corners, triangles.owner[at.face]
    p, flat = raster.interpolate(corners.reshape(-1, 3), at).T, face_normals(corners)[at.face]
    normals = unit(raster.interpolate(triangles.normals.reshape(-1, 3), at).T)
    area = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    texel, scale = np.sqrt(area / abs(raster.area))[at.face], float(np.ptp(p, axis=0).max().clip(0.35, 1))
    paint, casters, thin = np.zeros((len(p), 5)), [np.zeros((1, 3, 3)) + p[0]], np.zeros(len(p), bool)
    for index, part in enumerate(prop.parts):
        own = np.flatnonzero(owner == index)
        if len(own):
            paint[own] = _paint_part(part, p[own], flat[own], texel[own], scale)
            thin[own] = part.solid.crease == 85 or len(part.offsets) > 4
            if paint[own, 3].mean() > 0.8:
                casters += [corners[triangles.owner == index] + offset for offset in part.offsets]
    sky = _openness(p, flat, np.concatenate(casters), mount)
    light = (1.02 - prop.shadow * np.where(thin, 0.6, 1) * (1 - sky)) * (0.93 + 0.11 * normals[:, 1])
    if mount == "floor":
        light *= 0.66 + 0.34 * ramp(p[:, 1], -0.05, min(0.4, p[:, 1].max() * 0.4))
    empty, shade = np.ones((side, side), bool), np.zeros((side, side))
    empty[at.y, at.x], shade[at.y, at.x] = False, light
    nearest = tuple(ndimage.distance_transform_edt(empty, return_distances=False, return_indices=True))
    light = ndimage.uniform_filter(shade[nearest], 3)[at.y, at.x]
    paint[:, :3] *= (light + (1 - light) * paint[:, 4])[:, None] ** (1, 1.02, 1.06)
    image = np.zeros((side, side, 5), np.uint8)
    image[at.y, at.x] = paint.clip(0, 1) * 255 + 0.5
    return image[nearest]


def bake(prop: Prop, mount: str, side: int) -> Model:
    """The model is in the game's space."""
    triangles = _triangles(prop, mount)
    uv = _unwrap(triangles, side)
    rows = np.dstack(
        [triangles.corners, triangles.normals.round(2), uv, np.dstack([triangles.owner] * 3).reshape(-1, 3)]
    )
    for index, part in enumerate(prop.parts):
        rows[triangles.owner == index, :, :3] = part.bend(triangles.corners[triangles.owner == index])
    copies = [
        rows[triangles.owner == index] + np.pad(np.array(offset, float), (0, 6))
        for index, part in enumerate(prop.parts)
        for offset in part.offsets
    ]
    flat = np.concatenate(copies).reshape(-1, 9)
    first, faces = _weld(flat)
    points, normals, places, owner = np.split(flat[first], (3, 6, 8), axis=1)
    texture = _texture(prop, triangles, uv, side, mount)
    return Model(points, unit(normals), faces, places, owner[:, 0].astype(int), texture)
