"""Composes part of the village roughly as the game does, for judging art and layout without a build."""

import json

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.colours import LUMA, mix, rgb
from art.maths import ramp
from art.paths import ASSETS
from art.village.bake import SHEETS
from art.village.ground import SURFACES, TILE
from art.village.layout import Layout

MOONLIGHT = np.array([0.5, 0.6, 0.8])
COARSE = 4  # masks, shadows and light are worked out at one part in this many px


def _sprites() -> dict[str, tuple[Image.Image, np.ndarray]]:
    sprites = {}
    for sheet in SHEETS:
        image = Image.open(ASSETS / "sprites" / f"{sheet}.png").convert("RGBA")
        for name, sprite in json.loads((ASSETS / "sprites" / f"{sheet}.json").read_text())["sprites"].items():
            x, y, width, height, *anchor = sprite["frames"][0]
            sprites[name] = (image.crop((x, y, x + width, y + height)), np.array(anchor))
    return sprites


def _enlarged(coarse: np.ndarray) -> np.ndarray:
    size = (coarse.shape[1] * COARSE, coarse.shape[0] * COARSE)
    return np.asarray(Image.fromarray(coarse.astype(np.float32)).resize(size, Image.BILINEAR))


def _ground(layout: Layout, corner: np.ndarray, size: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Colours, and the index into SURFACES at each coarse cell."""
    names = [surface.__name__ for surface in SURFACES]
    plan = Image.new("L", tuple(size // COARSE))
    draw = ImageDraw.Draw(plan)
    for stroke in layout.ground["strokes"]:
        points, reach = (stroke["points"] - corner) / COARSE, stroke["width"] / COARSE / 2
        draw.line(points.ravel().tolist(), names.index(stroke["surface"]), int(reach * 2))
        for point in points:
            draw.ellipse([*(point - reach), *(point + reach)], names.index(stroke["surface"]))
    surfaces = np.asarray(plan)

    ragged = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=surfaces.shape), 4) * 1.2
    texels = np.ix_((np.arange(size[1]) + corner[1]) % TILE, (np.arange(size[0]) + corner[0]) % TILE)
    colours = np.zeros((size[1], size[0], 3))
    for index, name in enumerate(names):
        texture = np.asarray(Image.open(ASSETS / "ground" / f"{name}.png").convert("RGB"))[texels] / 255
        cover = _enlarged(ndimage.gaussian_filter((surfaces >= index) * 1.0, 5) + ragged)
        colours = mix(
            colours, texture, ramp(cover + ((texture - colours) @ LUMA * 2).clip(-0.2, 0.2), 0.4, 0.6) if index else 1
        )
    return colours, surfaces


def compose(layout: Layout, centre: tuple[int, int], extent: tuple[int, int]) -> Image.Image:
    size = np.array(extent)
    corner = centre - size // 2
    colours, surfaces = _ground(layout, corner, size)
    rows, columns = np.indices(surfaces.shape) * COARSE + corner[::-1, None, None]
    shade, lamplight = np.ones(surfaces.shape), np.zeros((*surfaces.shape, 3))
    near = [place for place in layout.placed if (np.abs(np.subtract(place[1:], centre)) < size / 2 + 500).all()]
    for name, x, y in near:
        if reach := layout.props[name]["shadow"]:
            shade *= 1 - 0.35 * ramp(np.hypot(columns - x, (rows - y) * 2), reach, reach * 0.3)
        for light in layout.props[name].get("lights", []):
            distance = np.hypot(columns - x - light["at"][0], rows - y - light["at"][1])
            lamplight += ramp(distance, light["radius"], 0)[..., None] * rgb(light["colour"])

    random, decals = np.random.default_rng(0), []
    names = [surface.__name__ for surface in SURFACES]
    for rule in layout.ground["scatter"]:
        for x, y in random.integers(size, size=(int(rule["count"] * size.prod() / 1e6), 2)):
            if names[surfaces[y // COARSE, x // COARSE]] == rule["surface"]:
                decals.append((rule["sprite"], x + corner[0], y + corner[1]))

    picture = Image.fromarray((colours * _enlarged(shade)[..., None] * 255).astype(np.uint8))
    sprites = _sprites()
    for name, x, y in decals + sorted(near, key=lambda place: place[2]):
        image, anchor = sprites[name]
        picture.paste(image, tuple(((x, y) - corner - anchor).astype(int)), image)
    lighting = np.dstack([_enlarged(channel) for channel in np.moveaxis(lamplight, -1, 0)])
    lighting = MOONLIGHT + (1 - np.exp(-lighting * 1.5)) * (1.05, 0.68, 0.2)
    return Image.fromarray((np.asarray(picture) * lighting).clip(0, 255).astype(np.uint8))
