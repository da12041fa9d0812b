"""Writes sprite sheets in the one format that the game loads (docs/art.md)."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.paths import ASSETS

SHEET_WIDTH = 2048
GUTTER = 2
NOT_IN_THE_STATION = ("arsenal", "decals", "lab", "props")  # The sheets whose names begin so.


@dataclass
class Frame:
    pixels: np.ndarray  # uint8 RGBA, straight alpha, top row first
    anchor: tuple[float, float]  # texels from the top left corner to the point that is placed in the world


@dataclass
class Sprite:
    frames: list[Frame]  # all of the first heading, then all of the second, and so on
    fps: float = 0
    headings: int = 1  # 1, or 5 (south, south-east, east, north-east, north; the game mirrors them)
    border: int = 0  # texels at each edge that a nine-slice keeps unstretched
    trim: bool = True  # off for art that is stretched or tiled, whose full size matters


def _trimmed(frame: Frame) -> Frame:
    rows, columns = np.nonzero(frame.pixels[..., 3])
    if len(rows) == 0:
        return Frame(frame.pixels[:1, :1], (0, 0))
    top, left = rows.min(), columns.min()
    padded = np.pad(frame.pixels[top : rows.max() + 1, left : columns.max() + 1], ((1, 1), (1, 1), (0, 0)))
    return Frame(padded, (frame.anchor[0] - left + 1, frame.anchor[1] - top + 1))


def _shelve(frames: list[Frame]) -> tuple[list[tuple[int, int]], int]:
    """The corner of each frame, and the height of the sheet."""
    corners = [(0, 0)] * len(frames)
    x = y = shelf = 0
    for index in sorted(range(len(frames)), key=lambda i: -frames[i].pixels.shape[0]):
        height, width = frames[index].pixels.shape[:2]
        if x + width > SHEET_WIDTH:
            x, y, shelf = 0, y + shelf + GUTTER, 0
        corners[index] = (x, y)
        x, shelf = x + width + GUTTER, max(shelf, height)
    return corners, y + shelf


def write_sheet(name: str, sprites: dict[str, Sprite], scale: float = 1, palette: bool = True) -> Path:
    """Write assets/sprites/NAME.png and NAME.json. `scale` is world px per texel."""
    frames = [_trimmed(f) if sprite.trim else f for sprite in sprites.values() for f in sprite.frames]
    corners, height = _shelve(frames)
    width = max(x + frame.pixels.shape[1] for frame, (x, _) in zip(frames, corners, strict=True))
    image, rectangles = np.zeros((height, width, 4), np.uint8), []
    for frame, (x, y) in zip(frames, corners, strict=True):
        h, w = frame.pixels.shape[:2]
        image[y : y + h, x : x + w] = frame.pixels
        rectangles.append([x, y, w, h, round(float(frame.anchor[0]), 1), round(float(frame.anchor[1]), 1)])
    image[image[..., 3] == 0] = 0

    path = ASSETS / "sprites" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(image).save(path, compress_level=1 if palette else 9)
    if palette:
        subprocess.run(["pngquant", "--nofs", "--strip", "--force", "--output", path, "256", path], check=True)

    remaining = iter(rectangles)
    index = {
        key: {"fps": s.fps, "headings": s.headings, "border": s.border, "frames": [next(remaining) for _ in s.frames]}
        for key, s in sprites.items()
    }
    on_demand = {"on_demand": True} if name.startswith(NOT_IN_THE_STATION) else {}
    manifest = {"version": 1, "scale": scale, **on_demand, "sprites": index}
    path.with_suffix(".json").write_text(json.dumps(manifest, separators=(",", ":")) + "\n")
    return path
