"""A contact sheet for judging a creature."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.bake.render import render
from art.bake.sprites import HEADINGS, Puppet
from art.paths import BUILD
from art.sheets import Frame

GROUND = (58, 68, 54, 255)
PREVIEW_WIDTH = 1500


def _enlarged(frame: Frame) -> Frame:
    return Frame(frame.pixels.repeat(2, 0).repeat(2, 1), (2 * frame.anchor[0], 2 * frame.anchor[1]))


def _contact_sheet(rows: list[list[Frame]]) -> Image.Image:
    sheet, top = Image.new("RGBA", (PREVIEW_WIDTH, 4000), GROUND), 0
    for row in rows:
        above = max(int(f.anchor[1]) for f in row)
        height, x = above + max(len(f.pixels) - int(f.anchor[1]) for f in row), 0
        for frame in row:
            if x + frame.pixels.shape[1] > PREVIEW_WIDTH:
                x, top = 0, top + height
            sheet.alpha_composite(Image.fromarray(frame.pixels), (x, top + above - int(frame.anchor[1])))
            x += frame.pixels.shape[1]
        top += height
    return sheet.crop((0, 0, PREVIEW_WIDTH, top))


def write_preview(name: str, puppet: Puppet) -> Path:
    """Rows: the model close up, each heading at twice its size, then every frame facing south-east."""
    skin = puppet.skin(puppet.creature.clips.get("idle", puppet.creature.clips["move"])(0))
    zoom = 5.5 / puppet.creature.scale / np.ptp(puppet.model.points, axis=0).max()
    close = [render(puppet.model, heading, zoom, skin, pitch=8, samples=1) for heading in (0, 50, 160)]
    headings = [_enlarged(puppet.frame("move", 0, heading)) for heading in HEADINGS]
    frames = [puppet.frame(clip, i, 45) for clip, count in puppet.frame_counts.items() for i in range(count)]
    path = BUILD / f"{name}.png"
    BUILD.mkdir(parents=True, exist_ok=True)
    _contact_sheet([close, headings, frames]).save(path, compress_level=1)
    return path


def screen_size(puppet: Puppet) -> tuple[int, int]:
    """Width and height in world px, moving south."""
    rows, columns = np.nonzero(puppet.frame("move", 0, 0).pixels[..., 3] > 127)
    return round(np.ptp(columns) * puppet.sheet_scale), round(np.ptp(rows) * puppet.sheet_scale)
