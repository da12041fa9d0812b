"""Pictures of a held model through the game's lens."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from art.bake.gltf import Rig
from art.bake.model import Model
from art.bake.raster import Raster
from art.maths import Array, rotation, unit
from art.paths import BUILD
from art.sculpt.pose import bone_matrices

FOCAL = 0.5 / np.tan(np.radians(55 / 2))
NEAR = 0.03
BACKDROP = (0.2, 0.24, 0.23)
STRIP = (0.08, 0.2, 0.3, 0.45, 0.58, 0.68, 0.84, 0.93)


def view(model: Model, points: Array, normals: Array, height: int) -> Image.Image:
    """From the origin of sculpt space, along -Y."""
    width, depth = height * 16 // 9, -points[:, 1]
    nearness = 1 / depth.clip(NEAR)
    screen = -points[:, (0, 2)] * nearness[:, None] * FOCAL * height + (width / 2 - 0.5, height / 2 - 0.5)
    corners = screen[model.faces]
    seen = (depth[model.faces].max(1) > NEAR) & (corners.max(1) > 0).all(1) & (corners.min(1) < (width, height)).all(1)
    raster = Raster(screen, model.faces[seen])
    at = raster.fragments
    at = type(at)(*(column[(at.x >= 0) & (at.x < width) & (at.y >= 0) & (at.y < height)] for column in at))
    near, u, v, *normal = raster.interpolate(np.column_stack([depth**0, model.uv, normals]) * nearness[:, None], at)
    winner, order = np.full((height, width), -1), np.argsort(near)
    winner[at.y[order], at.x[order]] = order
    won, last = winner[winner >= 0], len(model.texture) - 1
    albedo = model.texture[(v / near)[won].astype(int).clip(0, last), (u / near)[won].astype(int).clip(0, last), :3]
    light = 0.65 + 0.5 * (unit(np.array(normal).T[won]) @ (0.3, 0.6, 0.74)).clip(0)
    image = np.tile(np.multiply(BACKDROP, 255), (height, width, 1))
    image[winner >= 0] = albedo * light[:, None]
    image[height // 2 - 1 : height // 2 + 1, width // 2 - 1 : width // 2 + 1] = (255, 40, 40)
    return Image.fromarray(image.clip(0, 255).astype(np.uint8))


def posed(model: Model, rig: Rig, clip: str, t: float) -> tuple[Array, Array]:
    matrices = np.array(list(bone_matrices(rig.skeleton, rig.clips[clip](t)).values()))
    skin = (rig.weights @ matrices[:, :3].reshape(len(matrices), -1)).reshape(-1, 3, 4)
    points, normals = (np.einsum("nij,nj->ni", skin[..., :3], rows) for rows in (model.points, model.normals))
    return points + skin[..., 3], normals


def write_preview(name: str, model: Model, rig: Rig) -> Path:
    """The idle and aimed poses, the grip from both sides, then a strip of each clip that moves much."""
    first = next(iter(rig.clips))
    strips = [clip for clip in rig.clips if clip not in ("idle", "aim", "one_handed", "empty")]
    sheet = Image.new("RGB", (1600, 900 + 113 * len(strips)))
    points, normals = posed(model, rig, first, 0.3 * (first != "idle"))
    sheet.paste(view(model, points, normals, 450), (0, 0))
    sheet.paste(view(model, *posed(model, rig, "aim" if "aim" in rig.clips else first, 0.6), 450), (800, 0))
    on_gun = rig.weights[:, list(rig.skeleton).index("gun")] > 0
    rigid = points[on_gun] if on_gun.any() else points
    for column, heading in enumerate((80, -100)):
        turn, distance = rotation((0, 0, heading)).T, 0.3 + 0.35 * np.ptp(rigid[:, 1])
        centred = (points - (rigid.min(0) + rigid.max(0)) / 2) @ turn - (0, distance, 0)
        sheet.paste(view(model, centred, normals @ turn, 450), (800 * column, 450))
    for row, clip in enumerate(strips):
        for column, t in enumerate(STRIP):
            sheet.paste(view(model, *posed(model, rig, clip, t), 112), (200 * column, 900 + 113 * row))
        ImageDraw.Draw(sheet).text((3, 902 + 113 * row), clip)
    path = BUILD / f"gun_{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, compress_level=1)
    return path
