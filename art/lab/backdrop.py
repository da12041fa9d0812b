"""The sky and the ridges that slide behind the yard, with the brushes of the title picture."""

import numpy as np
from PIL import Image

from art.sculpt import Array, Vec, ramp
from art.sheets import Frame
from art.title import landscape
from art.title.canvas import WIDTH, Canvas, Pen, X, Y, clouds, halo, lit_edge, warped

MOON = (1400, 270, 135)
FAR = ((0, 330), (200, 190), (380, 300), (560, 120), (740, 280), (1000, 350), (1300, 400), (1600, 260), (1920, 300))
NEAR = ((0, 240), (260, 330), (520, 250), (800, 360), (1100, 290), (1380, 370), (1680, 230), (1920, 300))
PINES = ((180, 330, 1), (600, 300, -1), (1130, 320, 1), (1720, 270, -1))
RIDGE_ROWS = 640


def _frame(colours: Array, cover: Array, shrink: int) -> Frame:
    """It is anchored at the middle of its foot."""
    pixels = (np.dstack([colours, cover]).clip(0, 1) * 255 + 0.5).astype(np.uint8)
    small = np.asarray(Image.fromarray(pixels).reduce(shrink))
    return Frame(small, (small.shape[1] / 2, small.shape[0]))


def sky() -> Frame:
    canvas, (x, y, radius) = Canvas(), MOON
    canvas.wash("#080d1c", np.ones_like(X))
    canvas.wash("#2c4c68", ramp(Y, 0, 1000) * (0.6 + 0.6 * clouds(81, 500, 200)))
    rng, stars = np.random.default_rng(82), Pen()
    for across, down, size in rng.uniform((0, 0, 0.6), (WIDTH, 620, 1.7), (170, 3)):
        stars.oval(across, down, size, size, "#fff")
    canvas.shine("#c8d8f0", stars.layer()[1] * ramp(Y, 700, 100))
    distance = np.hypot(X - x, Y - y) / radius
    canvas.shine("#8098b0", 0.55 * np.exp(-(distance - 1).clip(0) * 1.1) + 0.2 * halo(x, y, 700, 420))
    disc = ramp(distance, 1.01, 0.99)
    canvas.wash("#f0e6c4", disc)
    canvas.wash("#b0ac9c", disc * 0.75 * ramp(clouds(83, 80, 70, 6, 0.62), 0.42, 0.7))
    curl = clouds(84, 260, 120, 4) - 0.5
    cover = ramp(warped(clouds(85, 620, 60, 6), 160 * curl, 45 * curl), 0.57, 0.8) * ramp(Y, 760, 480)
    canvas.wash("#141c30", 0.8 * cover)
    canvas.shine("#e0dcc0", 1.2 * lit_edge(cover, 0, -5) * np.exp(-(distance - 1).clip(0) * 0.5))
    return _frame(canvas.pixels, np.ones_like(X), 2)


def _ridge(seed: int, skyline: tuple[Vec, ...], inks: tuple[str, str], pines: tuple[Vec, ...]) -> Frame:
    """Painted once on black and once on white, which tells how much of each pixel it covers."""
    dark, light = Canvas(), Canvas()
    light.pixels += 1
    for canvas in dark, light:
        for x, y, lean in pines:
            trunk = (
                (x, y + 60, 8),
                (x + 14 * lean, y - 30, 7),
                (x - 10 * lean, y - 100, 5),
                (x + 8 * lean, y - 170, 2),
            )
            boughs = (
                ((x, y - 70, 3), (x + 40 * lean, y - 85, 2), (x + 80 * lean, y - 75, 1)),
                ((x - 8 * lean, y - 110, 3), (x - 40 * lean, y - 125, 2), (x - 70 * lean, y - 118, 1)),
                ((x, y - 140, 2), (x + 10 * lean, y - 165, 2), (x + 35 * lean, y - 165, 1)),
            )
            landscape.pine(canvas, int(x), (trunk, *boughs), 30, inks[0], 0.8)
        landscape.ridge(canvas, seed, skyline, *inks)
    cover = 1 - (light.pixels - dark.pixels).mean(-1)
    colours = dark.pixels / np.maximum(cover, 1e-3)[..., None]
    return _frame(colours[:RIDGE_ROWS], cover[:RIDGE_ROWS], 2)


def far_ridge() -> Frame:
    return _ridge(86, FAR, ("#18263c", "#3c5c74"), ())


def near_ridge() -> Frame:
    return _ridge(90, NEAR, ("#0c1624", "#284454"), PINES)
