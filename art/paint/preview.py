"""Contact sheets, for judging the sprites on the colour of the ground."""

from pathlib import Path

from PIL import Image

from art.paths import BUILD
from art.sheets import Sprite

WIDTH = 1600
GAP = 10
MOSS = (52, 62, 52, 255)


def write_preview(name: str, sprites: dict[str, Sprite]) -> Path:
    placed = []
    x = y = bottom = GAP
    for sprite in sorted(sprites.values(), key=lambda sprite: -sprite.frames[0].pixels.shape[0]):
        for image in (Image.fromarray(frame.pixels) for frame in sprite.frames):
            if x + image.width > WIDTH:
                x, y = GAP, bottom
            placed.append((image, (x, y)))
            x, bottom = x + image.width + GAP, max(bottom, y + image.height + GAP)
    page = Image.new("RGBA", (WIDTH, bottom), MOSS)
    for image, corner in placed:
        page.alpha_composite(image, corner)
    path = BUILD / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    page.save(path, compress_level=1)
    return path
