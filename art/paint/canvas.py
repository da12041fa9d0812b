"""A supersampled picture, and the masks that are painted on to it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.paint.curves import Curve, arc, distances, heading, trace
from art.paint.fields import Amount, Paint, fractal, rgb
from art.sheets import Frame

Widths = float | Sequence[float]  # one width, or several spaced evenly along a line
Window = tuple[slice, slice]

# Colour in steps of 3 looks the same and packs smaller. Alpha keeps every level, since glows would band.
LEVEL_STEPS = np.array([3, 3, 3, 1])


def widths_along(points: np.ndarray, widths: Widths) -> np.ndarray:
    along, stops = distances(points), np.atleast_1d(np.asarray(widths))
    return np.interp(along, np.linspace(0, along[-1], len(stops)), stops)


def window_of(mask: np.ndarray, margin: int = 0) -> Window:
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    if len(rows) == 0:
        return slice(0, 2), slice(0, 2)
    top, left = max(rows[0] - margin, 0), max(columns[0] - margin, 0)
    return slice(top, rows[-1] + margin + 1), slice(left, columns[-1] + margin + 1)


def crop(values: Amount, window: Window) -> np.ndarray:
    """The part of a per-sample field inside the window. Single values and colours pass through."""
    array = np.asarray(values, np.float32)
    return array[window] if array.ndim >= 2 else array


class Canvas:
    """Lengths are in final pixels. A mask is an array of 0..1 with `detail` samples to a pixel each way."""

    def __init__(self, width: int, height: int, detail: int = 3) -> None:
        self.width, self.height, self.detail = width, height, detail
        self.centre = complex(width, height) / 2
        self.pixels = np.zeros((height * detail, width * detail, 4), np.float32)  # premultiplied
        self.view()

    def view(
        self, degrees: float = 0, zoom: float = 1, origin: complex | None = None, at: complex | None = None
    ) -> None:
        """Turn and scale what is painted next, putting its `origin` on the canvas at `at`. The light stays put."""
        self._turn = heading(degrees) * zoom * self.detail
        origin, at = (self.centre if point is None else point for point in (origin, at))
        self._shift = at * self.detail - origin * self._turn
        self.samples = zoom * self.detail
        rows, columns = np.indices(self.alpha.shape, np.float32) + 0.5
        self.z = ((columns + 1j * rows - self._shift) / self._turn).astype(np.complex64)
        self.x, self.y = self.z.real, self.z.imag

    def centred(self, degrees: float = 0, zoom: float = 1) -> "Canvas":
        self.view(degrees, zoom, 0j)
        return self

    @property
    def alpha(self) -> np.ndarray:
        return self.pixels[..., 3]

    def _placed(self, points: np.ndarray) -> list[tuple[float, float]]:
        return [(point.real, point.imag) for point in (points * self._turn + self._shift).tolist()]

    def shape(self, *outlines: Curve) -> np.ndarray:
        image = Image.new("L", self.alpha.shape[::-1])
        for outline in outlines:
            ImageDraw.Draw(image).polygon(self._placed(trace(outline, closed=True)), fill=1)
        return np.asarray(image, np.float32)

    def disc(self, centre: complex, across: float, down: float | None = None) -> np.ndarray:
        return self.shape(arc(centre, across, down=down))

    def line(self, widths: Widths, *curves: Curve) -> np.ndarray:
        image = Image.new("L", self.alpha.shape[::-1])
        draw = ImageDraw.Draw(image)
        for points in map(trace, curves):
            radii = widths_along(points, widths) / 2
            side = 1j * np.exp(1j * np.angle(np.gradient(points))) * radii
            left, right = self._placed(points + side), self._placed(points - side)
            for i in range(len(points) - 1):
                draw.polygon([left[i], left[i + 1], right[i + 1], right[i]], fill=1)
            for (x, y), radius in zip(self._placed(points), radii * self.samples - 0.5, strict=True):
                if radius > 0.5:
                    draw.ellipse([x - radius, y - radius, x + radius, y + radius], fill=1)
        return np.asarray(image, np.float32)

    def inset(self) -> np.ndarray:
        """The distance from the nearest edge of the canvas."""
        return np.minimum(np.minimum(self.x, self.width - self.x), np.minimum(self.y, self.height - self.y))

    def noise(self, across: float, down: float | None = None, seed: int = 0, octaves: int = 3) -> np.ndarray:
        return fractal(self.x / across, self.y / (down or across), seed, octaves)

    def blur(self, mask: np.ndarray, radius: float) -> np.ndarray:
        return ndimage.gaussian_filter(mask.astype(np.float32), radius * self.samples, mode="constant", truncate=3)

    def depth(self, mask: np.ndarray) -> np.ndarray:
        """How far each sample lies inside the mask."""
        return (ndimage.distance_transform_edt(mask > 0.5) / self.samples).astype(np.float32)

    def warp(self, field: np.ndarray, right: Amount, down: Amount) -> np.ndarray:
        rows, columns = np.indices(field.shape, np.float32)
        return ndimage.map_coordinates(field, [rows - down * self.samples, columns - right * self.samples], order=1)

    def roughen(self, mask: np.ndarray, amount: float, size: float = 4) -> np.ndarray:
        return self.warp(mask, amount * self.noise(size, seed=31), amount * self.noise(size, seed=32))

    def fill(self, mask: np.ndarray, paint: Paint, window: Window | None = None) -> None:
        """Paint over the picture. With a window, the mask and the paint cover that window alone."""
        if window is None:
            window = window_of(mask)
            mask, paint = mask[window], crop(rgb(paint), window)
        cover = np.clip(mask, 0, 1).astype(np.float32)[..., None]
        self.pixels[window] *= 1 - cover
        self.pixels[window][..., :3] += np.clip(rgb(paint), 0, 1) * cover
        self.pixels[window][..., 3:] += cover

    def glaze(self, mask: np.ndarray, paint: Paint) -> None:
        """Tint what is there without changing its outline."""
        colour = self.pixels[..., :3]
        colour += (rgb(paint) * self.pixels[..., 3:] - colour) * np.clip(mask, 0, 1)[..., None]

    def underlay(self, mask: np.ndarray, paint: Paint) -> None:
        cover = (np.clip(mask, 0, 1) * (1 - self.alpha))[..., None]
        self.pixels[..., :3] += rgb(paint) * cover
        self.pixels[..., 3:] += cover

    def keep(self, mask: np.ndarray) -> None:
        self.pixels *= np.clip(mask, 0, 1)[..., None]

    def bleach(self) -> None:
        """Leave only greys, for a sprite that the game tints."""
        self.pixels[..., :3] = self.pixels[..., :3].max(axis=-1, keepdims=True)

    def paste(self, other: "Canvas", left: int, top: int) -> None:
        rows, columns = other.alpha.shape
        target = self.pixels[top * self.detail :, left * self.detail :][:rows, :columns]
        target[:] = other.pixels + target * (1 - other.pixels[..., 3:])

    def frame(self, anchor: complex | None = None) -> Frame:
        small = self.pixels.reshape(self.height, self.detail, self.width, self.detail, 4).mean(axis=(1, 3))
        small[..., :3] /= np.maximum(small[..., 3:], 1e-6)
        levels = np.rint(np.clip(small, 0, 1) * 255 / LEVEL_STEPS) * LEVEL_STEPS
        anchor = self.centre if anchor is None else anchor
        return Frame(levels.astype(np.uint8), (anchor.real, anchor.imag))
