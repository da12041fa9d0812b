"""A tiling texture under way: its colour, its height, and the wear that every surface shares."""

import numpy as np
from scipy import fft, ndimage
from scipy.spatial import cKDTree

from art.maths import ramp
from art.paint.fields import Amount, Paint, bell, gradient, mix, rgb

SIZE = 512
FLOOR_METRES = 2.0
WALL_METRES = 3.2
RUST = "#2e1a10 #63331a #94562a"


class Surface:
    """Lengths are in metres; y is the height above the bottom edge. Every mask that it makes wraps both ways."""

    def __init__(self, metres: float, seed: int, paint: Paint = "#808080") -> None:
        self.metres, self.texel = metres, metres / SIZE
        self.random = np.random.default_rng(seed)
        rows, columns = np.indices((SIZE, SIZE), np.float32) + 0.5
        self.x, self.y = columns * self.texel, metres - rows * self.texel
        self.colour = np.ones((SIZE, SIZE, 3), np.float32) * rgb(paint)
        self.height = np.zeros((SIZE, SIZE), np.float32)  # in texels

    def cloud(self, size: float, roughness: float = 1.3, tall: float = 1) -> np.ndarray:
        """New noise with features up to `size` wide, a mean of 0 and a deviation of 1. Lower roughness is grittier."""
        cycles = np.hypot(fft.rfftfreq(SIZE, self.texel), fft.fftfreq(SIZE, self.texel)[:, None] * tall)
        spectrum = fft.rfft2(self.random.standard_normal((SIZE, SIZE), np.float32))
        # One cycle to the tile would show as a repeat across a room.
        field = fft.irfft2(spectrum * ramp(cycles * self.metres, 0.6, 2.2) / np.hypot(1, cycles * size) ** roughness)
        return (field / field.std()).astype(np.float32)

    def grain(self, size: float = 0) -> np.ndarray:
        field = self.blur(self.random.standard_normal((SIZE, SIZE), np.float32), size)
        return field / field.std()

    def blur(self, field: np.ndarray, radius: float) -> np.ndarray:
        return ndimage.gaussian_filter(field.astype(np.float32), radius / self.texel, mode="wrap", truncate=3)

    def joints(self, across: int, down: int, bond: float = 0) -> tuple[np.ndarray, np.ndarray]:
        """A grid of slabs: the distance to the nearest joint, and each slab's number. `bond` shifts odd rows."""
        row, v = np.divmod(self.y / self.metres * down, 1)
        column, u = np.divmod(self.x / self.metres * across + bond * (row % 2), 1)
        gap = np.minimum(np.minimum(u, 1 - u) / across, np.minimum(v, 1 - v) / down) * self.metres
        return gap, (row * across + column % across).astype(int)

    def each(self, slabs: np.ndarray) -> np.ndarray:
        """A random number in 0..1 for every slab."""
        return self.random.random(slabs.max() + 1, np.float32)[slabs]

    def cells(self, count: int, wobble: float) -> tuple[np.ndarray, np.ndarray]:
        """As `joints`, for a crazy paving."""
        tree = cKDTree(self.random.random((count, 2)) * self.metres, boxsize=self.metres)
        at = np.stack([axis + wobble * self.cloud(wobble * 14, 1.7) for axis in (self.x, self.y)], -1)
        distances, nearest = tree.query(at, 2)
        return (distances[..., 1] - distances[..., 0]) / 2, nearest[..., 0]

    def within(self, value: np.ndarray, reach: Amount) -> np.ndarray:
        """Where a distance is under `reach`, with a smooth edge."""
        return np.clip((reach - np.abs(value)) / self.texel + 0.5, 0, 1)

    def band(self, low: float, high: float) -> np.ndarray:
        return self.within(self.y - (low + high) / 2, (high - low) / 2)

    def paint(self, mask: np.ndarray, paint: Paint, thickness: float = 0) -> None:
        self.colour = mix(self.colour, paint, mask)
        self.height += thickness * np.clip(mask, 0, 1)

    def stain(self, mask: np.ndarray, paint: Paint) -> None:
        """Multiply, so that the grain underneath shows through."""
        self.colour *= mix("#ffffff", paint, mask)

    def vary(self, field: np.ndarray) -> None:
        self.colour *= (1 + field)[..., None]

    def mottle(self, amount: float = 1) -> None:
        self.vary(amount * (0.05 * self.cloud(0.6, 1.25) + 0.025 * self.grain()))

    def crack(self, count: int, share: float, depth: float = 1) -> None:
        gap, _ = self.cells(count, 0.022)
        opening = ramp(self.cloud(0.9, 2.4) + 3 * share - 1.5, -0.2, 1.3)
        self.stain(0.35 * bell(gap, 0.025) * opening * depth, "#70685c")
        self.paint(self.within(gap, self.texel * (1.05 * opening - 0.5)) * 0.85 * depth, "#171512", -1.3)

    def pit(self, rarity: float, size: float = 0.005) -> None:
        self.paint(ramp(self.grain(size) + 0.4 * self.cloud(0.5), rarity, rarity + 0.5) * 0.6, "#24221e", -2)

    def scuff(self, paint: Paint, strength: float, tall: float = 0.08) -> None:
        marks = ramp(self.cloud(0.02 if tall > 1 else 0.02 / tall, 1.3, tall) + 0.6 * self.cloud(0.4, 2), 2.1, 3.3)
        self.paint(marks * strength, paint)

    def dribble(self, sources: np.ndarray, length: float) -> np.ndarray:
        """What runs down from a mask, each trickle drying at its own length."""
        keep = np.exp(-self.texel / (length * np.exp(0.7 * self.cloud(0.04, 1, 30))))
        wet = np.clip(sources, 0, 1).astype(np.float32)
        for row in range(1, SIZE):
            wet[row] = np.maximum(wet[row], wet[row - 1] * keep[row])
        return wet * ramp(self.cloud(0.05, 1.2, 16), -1.6, 1.2)

    def water_mark(self, wetness: np.ndarray, paint: Paint = "#a58350") -> None:
        """A dried stain wherever `wetness` is above 0, with the tide lines that it left as it shrank."""
        tides = sum(ramp(wetness, at - 0.04, at) * ramp(wetness, at + 0.25, at) for at in (0, 0.45, 0.95))
        self.stain(0.3 * ramp(wetness, -0.1, 1) + 0.42 * tides, paint)

    def rust(self, where: np.ndarray) -> np.ndarray:
        bloom = where + 0.55 * self.cloud(0.12, 1)
        eaten = ramp(bloom, 0, 0.35)
        self.stain(0.5 * ramp(bloom, -0.9, 0.2), "#b98f68")
        self.paint(eaten * 0.9, gradient(0.55 + 0.2 * self.cloud(0.06, 0.7), RUST), -0.5)
        return eaten

    def mould(self, where: np.ndarray) -> None:
        self.stain(0.55 * ramp(where, -0.9, 1.2), "#6c7058")
        self.paint(0.7 * ramp(where + 0.8 * self.grain(0.005), 0.7, 2), "#1a1d15")

    def lit(self) -> np.ndarray:
        """The finished texels, with light from above and dirt in the hollows."""
        rise = np.roll(self.height, -1, 0) - self.height
        side = np.roll(self.height, -1, 1) - self.height
        hollow = self.blur(self.height, 3 * self.texel) - self.height
        light = 1 + np.clip(0.2 * rise + 0.09 * side, -0.5, 0.4) - np.clip(0.13 * hollow, -0.08, 0.5)
        return (np.clip(self.colour * light[..., None], 0, 1) * 255).astype(np.uint8)
