"""Contact sheets, lit from the eye as the flashlight lights them."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.bake.model import Model
from art.bake.raster import Fragments, Raster
from art.maths import rotation, unit
from art.paths import BUILD

TILE, COLUMNS = 320, 5


def picture(name: str, model: Model, mount: str) -> Image.Image:
    turn = rotation((-25 if mount == "ceiling" else 20, 0, 0)) @ rotation((0, -28, 0))
    view = model.points @ turn.T * (1, -1, 1)
    view -= (view.min(0) + view.max(0)) / 2
    view = view * (TILE * 0.47 / abs(view[:, :2]).max()) + TILE / 2
    raster = Raster(view, model.faces)
    depth, u, v = raster.interpolate(np.column_stack([view[:, 2], model.uv - 0.5]), raster.fragments)
    paint = np.stack([ndimage.map_coordinates(c, [v, u], float, 1) for c in model.texture.transpose(2, 0, 1)], 1)
    order = depth.argsort()
    order = order[paint[order, 3] > 127]
    at = Fragments(*(column[order] for column in raster.fragments))
    light = 0.5 + 0.65 * abs(unit(raster.interpolate(model.normals @ turn.T, at).T)[:, 2])
    pixels = np.full((TILE, TILE, 3), (44, 50, 48), np.uint8)
    pixels[at.y, at.x] = (paint[order, :3] * np.maximum(light, paint[order, 4] / 210)[:, None]).clip(0, 255)
    image = Image.fromarray(pixels)
    ImageDraw.Draw(image).text((4, 2), f"{name} {len(model.faces)}")
    return image


def contact_sheet(pictures: list[Image.Image]) -> Path:
    sheet = Image.new("RGB", (TILE * min(COLUMNS, len(pictures)), TILE * -(-len(pictures) // COLUMNS)))
    for index, image in enumerate(pictures):
        sheet.paste(image, (index % COLUMNS * TILE, index // COLUMNS * TILE))
    path = BUILD / "props.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, compress_level=1)
    return path
