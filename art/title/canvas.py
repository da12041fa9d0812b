"""A picture in floating-point sRGB, and the washes, pens and lights that work on it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.sculpt import Array, Vec, ramp, rgba

WIDTH, HEIGHT = 1920, 1080
Y, X = np.indices((HEIGHT, WIDTH), np.float32)


def colour(code: str) -> Array:
    return rgba(code)[:3].astype(np.float32)


def resized(plane: Array, width: int, height: int) -> Array:
    return np.asarray(Image.fromarray(plane.astype(np.float32)).resize((width, height), Image.BICUBIC))


def clouds(seed: int, across: float, down: float, octaves: int = 5, roughness: float = 0.55) -> Array:
    """Fractal noise around 0.5 whose largest features are `across` by `down` px."""
    rng, total = np.random.default_rng(seed), np.zeros((HEIGHT, WIDTH), np.float32)
    for octave in range(octaves):
        cells = (int(HEIGHT / down * 2**octave) + 2, int(WIDTH / across * 2**octave) + 2)
        total += roughness**octave * resized(rng.random(cells) - 0.5, WIDTH, HEIGHT)
    return 0.5 + total * (1 - roughness**2) ** 0.5


def warped(plane: Array, right: Array | float, down: Array | float) -> Array:
    return ndimage.map_coordinates(plane, (Y + down, X + right), order=1, mode="nearest")


def blurred(plane: Array, radius: float) -> Array:
    """A Gaussian blur; wide ones are made at a lower resolution."""
    height, width = plane.shape
    step = max(1, int(radius / 3))
    small = resized(plane, width // step, height // step)
    return resized(ndimage.gaussian_filter(small, radius / step), width, height)


def halo(x: float, y: float, across: float, down: float) -> Array:
    return np.exp(-(((X[:1] - x) / across) ** 2)) * np.exp(-(((Y[:, :1] - y) / down) ** 2))


def lit_edge(alpha: Array, right: int, down: int) -> Array:
    """The border of a shape that faces a light in the given direction."""
    return (alpha - np.roll(alpha, (-down, -right), (0, 1))).clip(0, 1)


class Pen:
    """Draws opaque shapes at twice the size, so that they come out with smooth edges."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (2 * WIDTH, 2 * HEIGHT))
        self.draw = ImageDraw.Draw(self.image)

    def shape(self, points: Sequence[Vec] | Array, fill: str) -> None:
        self.draw.polygon((2 * np.array(points)).ravel().tolist(), fill)

    def box(self, left: float, top: float, right: float, bottom: float, fill: str) -> None:
        self.shape(((left, top), (right, top), (right, bottom), (left, bottom)), fill)

    def line(self, points: Sequence[Vec] | Array, width: float, fill: str) -> None:
        self.draw.line((2 * np.array(points)).ravel().tolist(), fill, max(1, round(2 * width)))

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        self.draw.ellipse((2 * (x - across), 2 * (y - down), 2 * (x + across), 2 * (y + down)), fill)

    def layer(self) -> tuple[Array, Array]:
        """Colour and coverage."""
        pixels = np.asarray(self.image.resize((WIDTH, HEIGHT), Image.BOX), np.float32) / 255
        return pixels[..., :3], pixels[..., 3]


class Canvas:
    def __init__(self) -> None:
        self.pixels = np.zeros((HEIGHT, WIDTH, 3), np.float32)

    def wash(self, paint: str | Array, cover: Array) -> None:
        target = colour(paint) if isinstance(paint, str) else paint
        self.pixels += (target - self.pixels) * cover.clip(0, 1)[..., None]

    def shine(self, paint: str, strength: Array) -> None:
        self.pixels += (1 - self.pixels).clip(0) * (colour(paint) * strength[..., None]).clip(0, 1)

    def mist(self, seed: int, paint: str, level: float, depth: float, density: float) -> None:
        """A curling bank of fog around the height `level`, thinning toward the left."""
        curl = clouds(seed, 240, 130, 3) - 0.5
        wisps = warped(clouds(seed + 1, 460, 70), 150 * curl, 70 * curl)
        bank = np.exp(-(((Y - level + 2 * depth * (wisps - 0.5)) / depth) ** 2))
        self.wash(paint, density * bank * ramp(wisps, 0.0, 0.85) * (0.3 + 0.7 * ramp(X[:1], 400, 1000)))
