"""The window's icon: the red seal, stamped on paper."""

from pathlib import Path

from PIL import Image

from art.paths import ASSETS
from art.sheets import Sprite

SIDE = 128


def write_icon(ui: dict[str, Sprite]) -> Path:
    def picture(name: str, side: int) -> Image.Image:
        return Image.fromarray(ui[name].frames[0].pixels).resize((side, side), Image.Resampling.LANCZOS)

    margin = SIDE // 16
    icon = picture("ui/paper", SIDE)
    icon.alpha_composite(picture("ui/seal", SIDE - 2 * margin), (margin, margin))
    path = ASSETS / "pictures" / "icon.png"
    icon.save(path)
    return path
