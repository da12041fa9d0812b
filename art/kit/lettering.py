"""Printed and written words, set in the Nanum fonts that the game itself uses."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.paint.canvas import Canvas

FONTS = Path("/usr/share/fonts/truetype/nanum")
HEAVY, PLAIN, SERIF, BRUSH, PEN = "NanumSquareEB", "NanumGothicBold", "NanumMyeongjoBold", "NanumBrush", "NanumPen"


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONTS / f"{name}.ttf"), size)


def words(c: Canvas, text: str, at: complex, size: float, font: str = HEAVY, anchor: str = "mm") -> np.ndarray:
    """The mask of upright text, whatever the canvas's view. `anchor` is Pillow's: "lm" starts the text at `at`."""
    image = Image.new("L", c.alpha.shape[::-1])
    place = at.real * c.detail, at.imag * c.detail
    ImageDraw.Draw(image).text(place, text, 255, _font(font, round(size * c.detail)), anchor, spacing=c.detail)
    return np.asarray(image, np.float32) / 255


def box(c: Canvas, left: float, top: float, width: float, height: float) -> np.ndarray:
    corners = np.array([0, width, complex(width, height), 1j * height])
    return c.shape(complex(left, top) + corners)
