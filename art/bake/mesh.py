"""Triangles for each part."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from art.bake import cache
from art.maths import length
from art.sculpt import Array, Clay, Sheet, unit

BLOCK = 3  # voxels along the side of a block that is skipped whole when far from the surface


class Mesh(NamedTuple):
    points: Array
    normals: Array
    faces: Array
    chart: Array  # each point unwrapped, in metres
    param: Array  # each point's (u, v) on its sheet


def _face_normals(points: Array, faces: Array) -> Array:
    """Twice as long as each triangle's area."""
    return np.cross(points[faces[:, 1]] - points[faces[:, 0]], points[faces[:, 2]] - points[faces[:, 0]])


def _point_normals(points: Array, faces: Array) -> Array:
    normals = np.tile((0, 0, 1e-7), (len(points), 1))
    np.add.at(normals, faces, _face_normals(points, faces)[:, None])
    return unit(normals * 1e6)


def _sheet_mesh(sheet: Sheet) -> Mesh:
    nu, nv = sheet.grid
    param = np.indices((nu + 1, nv + 1)).reshape(2, -1).T / sheet.grid
    p = sheet.surface(*param.T)
    index = np.arange(len(p)).reshape(nu + 1, nv + 1)
    quads = np.stack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]], -1).reshape(-1, 4)
    faces = np.vstack([quads[:, :3], quads[:, (0, 2, 3)]])
    # The outside is the side that faces away from the middle, or up.
    if (_face_normals(p, faces) * (p[faces].mean(1) - p.mean(0) + (0, -0.01, 0.03))).sum() < 0:
        faces = faces[:, ::-1]
    size = [length(np.diff(p[index], axis=a)).sum(a).mean() for a in (0, 1)]
    return Mesh(p, _point_normals(p, faces), faces, param * size, param)


def _surface_net(clay: Clay) -> tuple[Array, Array]:
    """A quad for each grid edge that changes sign, snapped to the surface."""
    solid, voxel = [s.shape for s in clay.strokes if s.kind == "add"], clay.voxel
    lo = np.min([s.lo for s in solid], 0) - 6 * voxel
    blocks = ((np.max([s.hi for s in solid], 0) - lo) / voxel / BLOCK).astype(int) + 3
    field = clay.sample((np.indices(blocks).reshape(3, -1).T * BLOCK + BLOCK // 2) * voxel + lo)[0].reshape(blocks)
    field = field.repeat(BLOCK, 0).repeat(BLOCK, 1).repeat(BLOCK, 2)
    band = abs(field) < BLOCK * voxel
    field[band] = clay.sample(np.argwhere(band) * voxel + lo)[0]
    inside, quads = np.pad(field < 0, 1), []
    for axis in range(3):
        b, c = np.eye(3, dtype=int)[[(axis + 1) % 3, (axis + 2) % 3]]
        edge = np.argwhere(inside != np.roll(inside, -1, axis))
        quad = np.stack([np.ravel_multi_index(tuple((edge - o).T), inside.shape) for o in (b + c, c, 0, b)], 1)
        quads.append(np.where(inside[tuple(edge.T)][:, None], quad, quad[:, ::-1]))
    cells, faces = np.unique(np.vstack(quads), return_inverse=True)
    p = (np.column_stack(np.unravel_index(cells, inside.shape)) - 0.5) * voxel + lo
    distance = clay.sample(p)[0]
    return p - clay.normal(p, distance) * distance.clip(-voxel, voxel)[:, None], faces.reshape(-1, 4)


def _split_at_seams(points: Array, faces: Array, uv: Array) -> Mesh:
    corners, split = np.unique(
        np.column_stack([faces.ravel(), uv.reshape(-1, 2).round(5)]), axis=0, return_inverse=True
    )
    source = corners[:, 0].astype(int)
    area = length(_face_normals(points, faces)).sum() / abs(np.linalg.det(uv[:, 1:] - uv[:, :1])).sum()
    chart = corners[:, 1:] * np.sqrt(area)
    return Mesh(points[source], _point_normals(points, faces)[source], split.reshape(-1, 3), chart, chart * 0)


def _decimate(clays: dict[str, Clay]) -> None:
    """Cache the mesh of each clay under its key, in one run of Blender."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {key: f"{folder}/{key}.npz" for key in clays}
        for key, clay in clays.items():
            points, quads = _surface_net(clay)
            np.savez(paths[key], points=points, quads=quads, triangles=clay.triangles)
        script = str(Path(__file__).with_name("decimate.py"))
        command = ["blender", "-b", "-t", "1", "--factory-startup", "--python-exit-code", "1", "-P", script, "--"]
        # Debian's Blender takes its Python, and so its numpy, from the first one on the path.
        environment = os.environ | {"PATH": "/usr/bin:" + os.environ["PATH"]}
        subprocess.run([*command, *paths.values()], check=True, env=environment, stdout=subprocess.DEVNULL)
        for key, path in paths.items():
            with np.load(path) as result:
                cache.store(key, _split_at_seams(**result))


def _shape_key(clay: Clay) -> str:
    strokes = [(s.kind, s.shape, s.blend) for s in clay.strokes if s.kind != "dab"]
    return cache.fingerprint([_decimate, clay.triangles, clay.voxel, strokes])


def mesh_parts(parts: list[Clay | Sheet]) -> list[Mesh]:
    keys = {id(part): _shape_key(part) for part in parts if isinstance(part, Clay)}
    missing = {keys[id(p)]: p for p in parts if isinstance(p, Clay) and cache.load(keys[id(p)]) is None}
    if missing:
        _decimate(missing)
    return [_sheet_mesh(part) if isinstance(part, Sheet) else cache.load(keys[id(part)]) for part in parts]
