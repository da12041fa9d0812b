"""The village's tiling textures, dabbed stroke by stroke. Brightness doubles as height when the game blends them."""

import subprocess
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import cKDTree

from art.colours import LUMA, gradient, mix, rgb
from art.maths import ramp
from art.paths import ASSETS

TILE = 512
SIZE = TILE * 2  # painted at twice the size, then shrunk
ROWS, COLUMNS = np.mgrid[:SIZE, :SIZE]


class Canvas:
    """A painting whose strokes wrap around its edges."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.image = Image.new("RGB", (SIZE, SIZE))
        self.draw = ImageDraw.Draw(self.image, "RGBA")

    def clouds(self, size: float, stretch: float = 1.4) -> np.ndarray:
        """Tiling noise around 0.5, wider than it is tall because the ground is seen at a slant."""
        spectrum = ndimage.fourier_gaussian(np.fft.fft2(self.random.normal(size=(SIZE, SIZE))), (size, size * stretch))
        field = np.fft.ifft2(spectrum).real
        return 0.5 + (field - field.mean()) / field.std() * 0.17

    def fill(self, colours: np.ndarray) -> None:
        self.image.paste(Image.fromarray((colours.clip(0, 1) * 255).astype(np.uint8)))

    def colours(self) -> np.ndarray:
        return np.asarray(self.image) / 255

    def spots(self, count: int, chance: np.ndarray | None = None) -> np.ndarray:
        """Random (x, y), from the top down so that nearer strokes cover farther ones."""
        spots = self.random.integers(SIZE, size=(count, 2))
        if chance is not None:
            spots = spots[self.random.random(count) < chance[spots[:, 1], spots[:, 0]]]
        return spots[spots[:, 1].argsort()]

    def shape(self, corners: np.ndarray, colour: np.ndarray, opacity: float = 1) -> None:
        ink = (*(int(min(channel, 1) * 255) for channel in colour), int(opacity * 255))
        low, high = (corners.min(0) // SIZE).astype(int), (corners.max(0) // SIZE).astype(int)
        for column in range(low[0], high[0] + 1):
            for row in range(low[1], high[1] + 1):
                self.draw.polygon((corners - (column * SIZE, row * SIZE)).ravel().tolist(), ink)

    def dab(self, at: np.ndarray, width: float, height: float, colour: np.ndarray, opacity: float = 1) -> None:
        self.shape(at + self._blob() * (width, height), colour, opacity)

    def blade(self, root: np.ndarray, lean: float, length: float, colour: np.ndarray, width: float = 2) -> None:
        middle, tip = (lean * length * 0.35, -length * 0.6), (lean * length, -length)
        side = np.array([width, 0])
        self.shape(root + np.array([-side, middle - side * 0.8, tip, middle + side * 0.8, side * 0.6]), colour)

    def pebble(self, at: np.ndarray, size: float, colour: np.ndarray) -> None:
        outline = self._blob() * (size, size * 0.7)
        self.shape(at + outline * 1.1 + size * 0.3, rgb("#241c18"), 0.45)
        self.shape(at + outline, colour * 0.85)
        self.shape(at + outline * 0.68 - size * 0.2, colour * 1.12)

    def _blob(self) -> np.ndarray:
        angle = np.arange(8) * np.pi / 4 + self.random.random()
        return np.stack([np.cos(angle), np.sin(angle)], 1) * self.random.uniform(0.72, 1.15, (8, 1))

    def scumble(self, count: int, width: float, height: float, chance: np.ndarray | None = None) -> None:
        """Drags the colour already there into visible brush marks."""
        under = self.colours()
        for at in self.spots(count, chance):
            size = self.random.uniform(0.4, 1.3)
            self.dab(at, width * size, height * size, under[at[1], at[0]] * self.random.uniform(0.88, 1.12), 0.55)


def relief(height: np.ndarray) -> np.ndarray:
    """Brightness of a height field lit from the upper left."""
    slope = np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))
    return 1 + slope.clip(-0.4, 0.32)[..., None]


def cells(canvas: Canvas, count: int, wobble: float) -> tuple[np.ndarray, np.ndarray]:
    """Irregular tiling cells: each texel's cell, and its distance from the cell's rounded edge."""
    box = np.array([SIZE, SIZE * 1.5])
    seeds = canvas.random.random((1, 2)) * box
    while len(seeds) < count:
        tries = canvas.random.random((4, 2)) * box
        seeds = np.vstack([seeds, tries[cKDTree(seeds, boxsize=box).query(tries)[0].argmax()]])
    x, y = (axis + (canvas.clouds(9) - 0.5) * wobble for axis in (COLUMNS, ROWS * 1.5))
    distance, cell = cKDTree(seeds, boxsize=box).query(np.stack([x, y], -1) % box, 3, p=3)
    margins = distance[..., 1:] - distance[..., :1]
    return cell[..., 0], -6 * np.log(np.exp(-margins / 6).sum(-1))


def grass(canvas: Canvas) -> None:
    lush = canvas.clouds(13) * 0.55 + canvas.clouds(40) * 0.2 + canvas.clouds(5) * 0.25
    dry = ramp(canvas.clouds(22), 0.5, 0.85)
    base = mix(gradient(lush * 1.6 - 0.3, "#435040", "#586848", "#727e54"), "#787054", dry * 0.5)
    canvas.fill(base * 0.92)
    canvas.scumble(5000, 16, 7)
    for at in canvas.spots(260, ramp(lush, 0.5, 0.38)):
        canvas.pebble(at, canvas.random.uniform(3, 7), rgb("#747462"))
    for at in canvas.spots(7000, ramp(lush, 0.28, 0.6)):
        colour = base[at[1], at[0]] * canvas.random.uniform(0.9, 1.16)
        length = canvas.random.uniform(12, 25)
        canvas.dab(at + (2, 1), 11, 4, rgb("#26382c"), 0.24)
        for lean in np.linspace(-0.65, 0.85, 5) + canvas.random.normal(0, 0.2, 5):
            shade = colour * (1.06 - lean * 0.1 + canvas.random.normal(0, 0.045))
            canvas.blade(at + (lean * 7, 0), lean, length * canvas.random.uniform(0.6, 1.1), shade)
    for at in canvas.spots(700, ramp(canvas.clouds(14), 0.5, 0.75)):
        for leaf in canvas.random.normal(0, 5, (4, 2)):
            canvas.dab(at + leaf + 1.5, 4.5, 3, rgb("#2c4030"), 0.5)
            canvas.dab(at + leaf, 4.5, 3, rgb("#647c5c") * canvas.random.uniform(0.9, 1.15))


def dirt(canvas: Canvas) -> None:
    lumps = canvas.clouds(22) * 0.35 + canvas.clouds(7, 2.2) * 0.4 + canvas.clouds(2.5) * 0.25
    canvas.fill(gradient(lumps * 1.5 - 0.25, "#5e5446", "#786c5a", "#8e836c"))
    canvas.scumble(7000, 20, 6)
    cracks = ramp(cells(canvas, 260, 34)[1], 3.5, 0) * ramp(canvas.clouds(26), 0.48, 0.7)
    canvas.fill(mix(canvas.colours() * relief(lumps * 1.1 - cracks * 0.14), "#463a2e", cracks * 0.5))
    for at in canvas.spots(5000):
        canvas.dab(at, 2.2, 1.6, rgb("#786c5a") * canvas.random.uniform(0.6, 1.4), 0.6)
    for at in canvas.spots(3000, ramp(canvas.clouds(20), 0.45, 0.85) + 0.04):
        canvas.pebble(at, 2.5 + 8 * canvas.random.random() ** 4, mix("#787060", "#94928a", canvas.random.random()))


def stone(canvas: Canvas) -> None:
    cell, edge = cells(canvas, 150, 22)
    tone, warmth, lift = canvas.random.random((3, 150))[:, cell]
    slab = mix("#747878", "#807a6e", warmth) * (0.74 + 0.2 * tone + 0.26 * canvas.clouds(9))[..., None]
    canvas.fill(slab)
    canvas.scumble(6000, 11, 5)
    flakes = ramp(canvas.clouds(11) * 0.8 + canvas.clouds(3) * 0.2 + (lift - 0.5) * 0.3, 0.56, 0.6)
    cracks = ramp(cells(canvas, 90, 40)[1], 2.5, 0) * (lift < 0.4)
    height = ramp(edge, 1, 14) * (0.6 + 0.4 * lift) + flakes * 0.16 - cracks * 0.3 + canvas.clouds(1.6) * 0.22
    damp = canvas.clouds(24)
    joint = mix("#40382e", "#46583a", ramp(damp, 0.35, 0.6)) * (0.7 + 0.6 * canvas.clouds(2))[..., None]
    gap = ramp(edge - ramp(damp, 0.5, 0.9) * canvas.clouds(3) * 16, 5, 1.5)
    canvas.fill(mix(canvas.colours() * relief(height), joint, gap))
    for at in canvas.spots(9000, gap * ramp(damp, 0.45, 0.7)):
        colour = mix("#506840", "#7c8c54", canvas.random.random())
        canvas.blade(at, canvas.random.normal(0, 0.5), canvas.random.uniform(6, 15), colour, 1.6)


def field(canvas: Canvas) -> None:
    furrows = 14
    crest = 0.5 - 0.5 * np.cos((ROWS + (canvas.clouds(26) - 0.5) * 26) / SIZE * furrows * 2 * np.pi)
    clods = canvas.clouds(3.5)
    canvas.fill(
        gradient(crest * 0.5 + clods * 0.5, "#4c463c", "#645a48", "#7c7058") * relief(crest * 1.2 + clods * 0.5)
    )
    canvas.scumble(4000, 12, 4)
    wet = ramp(crest * 0.6 + canvas.clouds(14, 3) * 0.55, 0.3, 0.2)
    canvas.fill(mix(canvas.colours(), mix("#484e4c", "#606e70", canvas.clouds(2, 6)), wet * 0.85))
    for row in range(furrows):
        for column in range(22):
            at = np.array([(column + row * 0.37) / 22, (row + 0.55) / furrows]) * SIZE + canvas.random.normal(0, 4, 2)
            height = canvas.random.choice([10, 24, 30, 36])
            canvas.dab(at + (5, 1), 14, 5, rgb("#28201c"), 0.4)
            for lean in canvas.random.normal(0.08, 0.36, 11):
                colour = gradient(np.array(canvas.random.random()), "#606c48", "#848458", "#a49a6c")
                canvas.blade(at + (lean * 9, 0), lean, height * canvas.random.uniform(0.6, 1.1), colour, 1.5)


def water(canvas: Canvas) -> None:
    swell = canvas.clouds(5, 4.5) * 0.6 + canvas.clouds(26, 2) * 0.4
    canvas.fill(gradient(swell * 1.5 - 0.25, "#3a5254", "#4a6668", "#627e80"))
    canvas.scumble(3000, 34, 3.5)
    for at in canvas.spots(2600, ramp(swell, 0.52, 0.7)):
        width = canvas.random.uniform(8, 34)
        canvas.dab(at + (2, 4), width, 2.4, rgb("#2c4850"), 0.35)
        canvas.dab(at, width, 1.6, rgb("#9cbcbc"), canvas.random.uniform(0.15, 0.5))
    for at in canvas.spots(3000, ramp(canvas.clouds(12, 2), 0.72, 0.9)):
        canvas.dab(at, 3.2, 2.2, mix("#54785c", "#7c9868", canvas.random.random()))


SURFACES = {grass: 0.38, dirt: 0.43, stone: 0.44, field: 0.38, water: 0.37}  # and the mean luminance of each


def write_texture(surface: Callable[[Canvas], None], seed: int, luminance: float) -> None:
    canvas = Canvas(seed)
    surface(canvas)
    colours = np.asarray(canvas.image).reshape(TILE, 2, TILE, 2, 3).mean((1, 3))
    colours *= luminance * 255 / (colours @ LUMA).mean()
    path = ASSETS / "ground" / f"{surface.__name__}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(colours.clip(0, 255).round().astype(np.uint8)).save(path)
    subprocess.run(["pngquant", "--nofs", "--strip", "--force", "--output", path, "128", path], check=True)
