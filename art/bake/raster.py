"""Scan conversion of many triangles at once."""

from typing import NamedTuple

import numpy as np

from art.sculpt import Array


class Fragments(NamedTuple):
    x: Array
    y: Array
    face: Array


def _runs(first: Array, end: Array) -> tuple[Array, Array]:
    """Every integer of every range, after the index of its range."""
    counts = (end - first).clip(0)
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) + np.repeat(first - np.cumsum(counts) + counts, counts)


class Raster:
    """The pixels covered by triangles whose points lie inside the image. Pixel centres are at whole numbers."""

    def __init__(self, points: Array, faces: Array) -> None:
        self.faces, corners = faces, points[faces][..., :2]
        self.origin = corners[:, 0]
        self.edges = corners[:, 1:] - corners[:, :1]
        area = np.cross(self.edges[:, 0], self.edges[:, 1])
        self.area = np.where(abs(area) < 1e-6, np.inf, area)

        ordered = np.take_along_axis(corners, corners[..., 1].argsort(1)[..., None], 1)
        face, y = _runs(*np.ceil(ordered[:, (0, 2), 1]).astype(int).T)
        (x0, y0), (x1, y1), (x2, y2) = ordered[face].transpose(1, 2, 0)
        long = x0 + (y - y0) * (x2 - x0) / (y2 - y0)
        short = x1 + (y - y1) * np.where(y < y1, (x1 - x0) / (y1 - y0 + 1e-12), (x2 - x1) / (y2 - y1 + 1e-12))
        row, x = _runs(np.ceil(np.minimum(long, short)).astype(int), np.ceil(np.maximum(long, short)).astype(int))
        self.fragments = Fragments(x, y[row], face[row])

    def interpolate(self, values: Array, at: Fragments) -> Array:
        """One row per column of the points' `values`, one column per fragment."""
        v = values.T[:, self.faces]
        (ax, ay), (bx, by) = self.edges.transpose(1, 2, 0)
        da, db = v[..., 1] - v[..., 0], v[..., 2] - v[..., 0]
        along_x, along_y = (da * by - db * ay) / self.area, (db * ax - da * bx) / self.area
        base = v[..., 0] - along_x * self.origin[:, 0] - along_y * self.origin[:, 1]
        return base.take(at.face, 1) + along_x.take(at.face, 1) * at.x + along_y.take(at.face, 1) * at.y
