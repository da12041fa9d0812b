"""Composes part of a ground roughly as the game does: to judge it without a build, and as its picture in the menu."""

import json
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance
from scipy import ndimage

from art.colours import LUMA, mix, rgb
from art.maths import ramp
from art.paths import ASSETS
from art.sheets import Frame, Sprite, write_sheet
from art.village.bake import SHEETS
from art.village.ground import SURFACES, TILE
from art.village.layout import Layout, load_layout

MOONLIGHT = np.array([0.5, 0.6, 0.8])
PICTURE = (480, 270)
VIEWPOINTS = {"village": (4200, 2590), "mountain": (3900, 2400), "marsh": (4330, 2590)}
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
    for index, name in enumerate(layout.ground["look"]["textures"][surface] for surface in names):
        texture = np.asarray(Image.open(ASSETS / "ground" / f"{name}.png").convert("RGB"))[texels] / 255
        cover = _enlarged(ndimage.gaussian_filter((surfaces >= index) * 1.0, 5) + ragged)
        colours = mix(
            colours, texture, ramp(cover + ((texture - colours) @ LUMA * 2).clip(-0.2, 0.2), 0.4, 0.6) if index else 1
        )
    return colours, surfaces


def _lay_planks(layout: Layout, picture: Image.Image, corner: np.ndarray, planks: list[Image.Image]) -> None:
    for stroke in layout.ground["strokes"]:
        if stroke["surface"] != layout.ground["look"]["boardwalk"]["surface"]:
            continue
        for start, end in pairwise(np.array(stroke["points"]) - corner):
            degrees = np.degrees(np.arctan2(*(end - start)))
            for index, at in enumerate(np.linspace(start, end, int(np.linalg.norm(end - start) / 17), endpoint=False)):
                plank = planks[index * index // 3 % len(planks)].resize((stroke["width"], 20))
                plank = plank.rotate(degrees, Image.BICUBIC, expand=True)
                picture.paste(plank, tuple((at - np.array(plank.size) / 2).astype(int)), plank)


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
            lamplight += ramp(distance, light["radius"] * 0.9, 0)[..., None] * rgb(light["colour"])

    random, decals = np.random.default_rng(0), []
    names = [surface.__name__ for surface in SURFACES]
    for rule in layout.ground["scatter"]:
        for x, y in random.integers(size, size=(int(rule["count"] * size.prod() / 1e6), 2)):
            if names[surfaces[y // COARSE, x // COARSE]] == rule["surface"]:
                decals.append((rule["sprite"], x + corner[0], y + corner[1]))

    colours = mix(colours, (colours @ LUMA)[..., None], 0.24) * 0.88
    picture = Image.fromarray((colours * _enlarged(shade)[..., None] * 255).astype(np.uint8))
    sprites, look = _sprites(), layout.ground["look"]
    if "boardwalk" in look:
        _lay_planks(layout, picture, corner, [sprites[name][0] for name in look["boardwalk"]["planks"]])
    for name, x, y in decals + sorted(near, key=lambda place: place[2]):
        image, anchor = sprites[name]
        picture.paste(image, tuple(((x, y) - corner - anchor).astype(int)), image)
    lighting = np.dstack([_enlarged(channel) for channel in np.moveaxis(lamplight, -1, 0)])
    lighting = MOONLIGHT * look["sky"] + (1 - np.exp(-lighting)) * (0.9, 0.62, 0.25)
    return Image.fromarray((np.asarray(picture) * lighting).clip(0, 255).astype(np.uint8))


def write_pictures() -> None:
    pictures = {}
    for ground, viewpoint in VIEWPOINTS.items():
        small = compose(load_layout(ground), viewpoint, (960, 540)).resize(PICTURE, Image.LANCZOS)
        pixels = np.asarray(ImageEnhance.Contrast(small).enhance(1.2).convert("RGBA"))
        pictures[f"ground/{ground}"] = Sprite([Frame(pixels, (PICTURE[0] / 2, PICTURE[1] / 2))], trim=False)
    print(write_sheet("grounds", pictures))
