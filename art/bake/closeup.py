"""A contact sheet of a model as the Station shows it: in perspective, under a flashlight."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.bake.model import Model
from art.bake.render import visible
from art.sculpt import Array, Vec, rotation, unit

BACKGROUND = (24, 30, 32)
FOCAL = 1.2  # in picture heights


def snapshot(model: Model, skin: Array, target: Vec, heading: float, distance: float, size: tuple[int, int]) -> Array:
    """Bytes, seen from `distance` metres. `skin` is a 3x4 matrix a point."""
    view, (width, height) = rotation((4, 0, 0)) @ rotation((0, 0, heading)), size
    points = (np.einsum("nij,nj->ni", skin[..., :3], model.points) + skin[..., 3] - target) @ view.T + (0, distance, 0)
    normals = unit(np.einsum("nij,nj->ni", skin[..., :3], model.normals) @ view.T)
    flat = points[:, (0, 2)] * (1, -1) / points[:, 1:2].clip(0.1) * FOCAL * height + np.divide(size, 2)
    margin = height // 2
    inside = ((flat > -margin) & (flat < np.add(size, margin - 1))).all(1)
    seen = model._replace(faces=model.faces[inside[model.faces].all(1)])
    canvas = np.full((height + 2 * margin, width + 2 * margin, 3), BACKGROUND, np.uint8)
    pixel, _, face, texel = visible(seen, np.column_stack([flat + margin, points[:, 1]]), *canvas.shape[1::-1])
    texels = model.texture.reshape(-1, 8)[texel] / 255
    facing = abs((normals * unit(points)).sum(1))[seen.faces].mean(1)[face, None]
    light = (0.15 + 0.75 * facing) * (1 - 0.6 * texels[:, 4:5]) + texels[:, 4:5]
    canvas.reshape(-1, 3)[pixel] = (texels[:, :3] * light).clip(0, 1) * 255
    return canvas[margin:-margin, margin:-margin]


def write_rows(path: Path, rows: list[list[Array]]) -> Path:
    strips = [np.hstack(row) for row in rows]
    width = max(strip.shape[1] for strip in strips)
    path.parent.mkdir(parents=True, exist_ok=True)
    padded = [np.pad(strip, ((0, 0), (0, width - strip.shape[1]), (0, 0))) for strip in strips]
    Image.fromarray(np.vstack(padded)).save(path, compress_level=1)
    return path
