"""Lays every part out in one texture and paints it."""

import numpy as np
from scipy import ndimage, sparse

from art.bake.mesh import Mesh
from art.bake.raster import Fragments, Raster
from art.sculpt import Array, Clay, Group, Sheet, Texels, noise, ramp, rotation, unit

GUTTER = 2


def _shelve(sizes: Array, side: int) -> Array | None:
    corners, x, y, shelf = np.zeros_like(sizes), 0, 0, 0
    for index in np.argsort(-sizes[:, 1], kind="stable"):
        width, height = sizes[index] + GUTTER
        if x + width > side:
            x, y, shelf = 0, y + shelf, 0
        if width > side or y + height > side:
            return None
        corners[index] = (x, y)
        x, shelf = x + width, max(shelf, height)
    return corners + GUTTER // 2


def pack(mesh: Mesh, side: int) -> Array:
    """Each point's place in the atlas, in texels from its corner."""
    links = (np.ones(2 * len(mesh.faces)), (mesh.faces[:, :2].ravel(), mesh.faces[:, 1:].ravel()))
    count, island = sparse.csgraph.connected_components(sparse.coo_matrix(links, (len(mesh.chart),) * 2), False)
    lo, hi = np.full((count, 2), np.inf), np.full((count, 2), -np.inf)
    np.minimum.at(lo, island, mesh.chart)
    np.maximum.at(hi, island, mesh.chart)
    extent = hi - lo + 1e-9
    inside, tall = (mesh.chart - lo[island]) / extent[island], extent[:, 1] > extent[:, 0]
    inside[tall[island]], extent[tall] = inside[tall[island], ::-1], extent[tall, ::-1]
    for texels_per_metre in side / np.sqrt(extent.prod(1).sum()) * 0.97 ** np.arange(120):
        sizes = np.ceil(extent * texels_per_metre).clip(2, side - GUTTER).astype(int)
        if (corners := _shelve(sizes, side)) is not None:
            return corners[island] + inside * sizes[island]
    raise ValueError(f"{count} pieces do not fit an atlas of {side} texels")


def paint(mesh: Mesh, uv: Array, owner: Array, parts: list[tuple[Group, Clay | Sheet]], side: int) -> Array:
    """Bytes per texel: RGBA with contact shadow and a top light painted in, glow, and the normal."""
    raster = Raster(uv - 0.5, mesh.faces)
    at = raster.fragments
    values = raster.interpolate(np.column_stack([mesh.points, mesh.normals, mesh.param]), at).T
    p, normal, part_of = values[:, :3], unit(values[:, 3:6]), owner[mesh.faces[at.face, 0]]
    colour, glow = np.zeros((len(p), 4)), np.zeros(len(p))
    for i, (group, part) in enumerate(parts):
        own, turn = np.flatnonzero(part_of == i), rotation(group.turn)
        if len(own):
            texels = Texels(group.local(p[own]), *values[own, 6:].clip(0, 1).T)
            colour[own], glow[own], n = part.shade(texels, normal[own] @ turn)
            normal[own] = n @ turn.T
    light = 0.88 + 0.16 * normal[:, 2] + 0.12 * (noise(p, 60) - 0.5)
    for i, (group, part) in enumerate(parts):
        if isinstance(part, Clay):
            other = part_of != i
            gap = part.sample(group.local(p[other] + 0.02 * normal[other]))[0]
            light[other] *= 0.62 + 0.38 * ramp(gap, -part.voxel, 4 * part.voxel)
    colour[:, :3] *= (light + (1 - light) * glow.clip(0, 1)).clip(0.05)[:, None] ** (1.0, 1.05, 0.92)
    return spread(np.column_stack([colour, glow, normal / 2 + 0.5]), at, side)


def spread(texels: Array, at: Fragments, side: int) -> Array:
    """An image of bytes in which every gap repeats the nearest texel."""
    image, empty = np.zeros((side, side, texels.shape[1]), np.uint8), np.ones((side, side), bool)
    image[at.y, at.x] = texels.clip(0, 1) * 255 + 0.5
    empty[at.y, at.x] = False
    return image[tuple(ndimage.distance_transform_edt(empty, return_distances=False, return_indices=True))]
