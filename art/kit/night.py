"""The street outside: a panorama that wraps sideways, with the horizon across its middle."""

import numpy as np
from scipy import ndimage

from art.kit.lettering import box, words
from art.maths import TAU, ramp
from art.paint.canvas import Canvas
from art.paint.fields import bell, fractal, gradient, mix, rgb

WIDTH, HEIGHT = 1024, 512
KERB = 290
SHOPS = ("약국", "노래방", "여관", "국밥", "세탁", "다방", "철물", "당구장", "슈퍼", "전당포", "이발", "점집")
NEON = ("#58d890", "#f0508c", "#f0483a", "#f0b04c", "#58a8f0", "#d8e4dc")
POLES = (60, 316, 572, 828)


def _clouds(c: Canvas, across: float, down: float, seed: int) -> np.ndarray:
    """Noise that meets itself at the side edges."""
    share = c.x / WIDTH
    here, there = (fractal((c.x - shift) / across, c.y / down, seed, 4) for shift in (0, WIDTH))
    return here * np.sqrt(1 - share) + there * np.sqrt(share)


def _windows(c: Canvas, rng: np.random.Generator, face: np.ndarray, pitch: complex, lit: float) -> np.ndarray:
    """Paints dark panes on a face, and returns the lit ones."""
    column, u = np.divmod(c.x / pitch.real, 1)
    row, v = np.divmod(c.y / pitch.imag, 1)
    panes = face * (np.abs(u - 0.5) < 0.3) * (np.abs(v - 0.5) < 0.24)
    chance = rng.random((HEIGHT, WIDTH), np.float32)[row.astype(int), column.astype(int)]
    c.fill(panes * 0.45, "#080c12")
    return panes * (chance < lit) * (0.25 + 0.6 * chance / lit) * (np.abs(u - 0.5) > 0.04)


def _skyline(c: Canvas, rng: np.random.Generator, lights: Canvas) -> None:
    c.fill(c.x > 0, gradient(c.y / 270 + 0.13 * _clouds(c, 130, 34, 1), "#090d14 #151d28 #2a3640 #4c5254"))
    turn = c.x / WIDTH * TAU
    c.fill(ramp(c.y - 178 - 22 * np.sin(2 * turn) - 12 * np.sin(5 * turn + 1) - 4 * np.sin(13 * turn), 0, 3), "#212b34")
    flats = np.max([box(c, x, rng.uniform(140, 195), rng.uniform(34, 52), 200) for x in range(24, 960, 77)], axis=0)
    c.fill(flats, "#28313a")
    lights.fill(0.6 * _windows(c, rng, flats, 5 + 6j, 0.05), "#d8c490")
    for x in (205, 706):
        c.fill(c.shape(f"{x},150! {x + 9},240! {x - 9},240!"), "#131920")
        lights.fill(c.line(2.2, f"{x},130 {x},152", f"{x - 7},137 {x + 7},137"), "#ff3828")


def _shop(c: Canvas, rng: np.random.Generator, lights: Canvas, index: int) -> None:
    width = WIDTH / len(SHOPS)
    left, top = index * width + 2, KERB - rng.choice((58, 80, 102))
    body = box(c, left, top, width - rng.uniform(4, 12), KERB - top)
    body += box(c, left + rng.uniform(6, 50), top - 11, 15, 11) + box(c, left - 1, top - 2, width - 4, 3)
    lights.keep(1 - body)
    c.fill(body, mix("#0e1216", "#1e1a1a", np.asarray(rng.random())) * rng.uniform(0.8, 1.2))
    lights.fill(_windows(c, rng, body * (c.y < KERB - 38) * (c.y > top + 4), 17 + 22j, 0.1), "#c8a868")
    shutter = box(c, left + 6, KERB - 21, width - 24, 21)
    c.fill(shutter * (0.6 + 0.3 * np.sin(c.y * 2.4)), "#262b30")
    c.fill(box(c, left + 3, KERB - 38, width - 18, 15), "#0c0e12")
    name, neon = SHOPS[index], NEON[index % len(NEON)]
    lights.fill(words(c, name, complex(left + width / 2 - 6, KERB - 30), 13) * rng.choice((0.2, 0.6, 1)), neon)
    if index % 3 != 1:
        return
    lights.fill(0.3 * box(c, left + 58, top + 2, 15, 14 * len(name) + 4), neon)
    for row, letter in enumerate(name):
        lights.fill(words(c, letter, complex(left + 65.5, top + 11 + 14 * row), 12), neon)


def _poles(c: Canvas, lights: Canvas) -> None:
    along = (c.x - POLES[0]) % 256 / 256
    for top, sag in ((158, 16), (164, 22), (178, 18), (186, 30)):
        c.fill(0.8 * bell(c.y - top - sag * 4 * along * (1 - along), 0.6), "#06080a")
    for x in POLES:
        pole = c.line((2.5, 4), f"{x},150 {x},{KERB + 6}") + box(c, x - 10, 170, 8, 13)
        pole += c.line(1.6, f"{x - 12},160 {x + 12},160", f"{x},214 {x + 9},205 {x + 20},205")
        lights.keep(1 - pole)
        c.fill(pole, "#090b0e")
        below = np.maximum(c.y - 206, 0.01)
        lights.fill(0.3 * bell((c.x - x - 19) / below, 0.36) * ramp(below, 130, 0) * (c.y < KERB), "#e89c48")
        lights.fill(c.disc(complex(x + 19, 207), 5, 2.2), "#ffe0a0")


def night() -> np.ndarray:
    c, lights, rng = Canvas(WIDTH, HEIGHT, 1), Canvas(WIDTH, HEIGHT, 1), np.random.default_rng(5)
    _skyline(c, rng, lights)
    for index in range(len(SHOPS)):
        _shop(c, rng, lights, index)
    road = c.y > KERB
    lights.keep(~road)
    c.fill(road, gradient((c.y - KERB) / 200 + 0.1 * _clouds(c, 40, 4, 2), "#20262b #12161a #090b0d"))
    c.fill(0.3 * bell(c.y - KERB - 7, 1) + 0.2 * bell(c.y - KERB - 42, 1.4), "#8a8460")
    _poles(c, lights)

    light = lights.pixels[..., :3]
    mirror = light[np.clip(KERB - (np.arange(HEIGHT) - KERB) * 0.8, 0, KERB).astype(int)]
    wet = road * ramp(_clouds(c, 30, 2, 3), -1.4, 1.2)
    light = light + 1.5 * ndimage.gaussian_filter(mirror, (11, 1.6, 0), mode="wrap") * wet[..., None]
    haze = sum(gain * ndimage.gaussian_filter(light, (r, r, 0), mode="wrap") for r, gain in ((3, 0.6), (16, 1.1)))
    rain = ndimage.gaussian_filter(rng.standard_normal((HEIGHT, WIDTH)), (7, 0.45), mode="wrap")
    rain = ramp(np.array([np.roll(row, y // 7) for y, row in enumerate(rain / rain.std())]), 0.8, 3)[..., None]
    picture = c.pixels[..., :3] + light + haze * (1 + rain) + 0.07 * rain * rgb("#a0b8d0")
    return (np.clip(picture, 0, 1) * 255).astype(np.uint8)
