"""Surfaces: lit solids, cord, wood, hanji and grime."""

import numpy as np
from scipy import ndimage

from art.maths import ramp
from art.paint.canvas import Canvas, crop, window_of
from art.paint.curves import Curve, distances, resample, trace
from art.paint.fields import BRASS, INK, Amount, Paint, fractal, gradient, mix, noise, rgb

LIGHT = np.array([-0.52, -0.62, 0.59], np.float32)
HALFWAY = np.array([-0.31, -0.38, 0.872], np.float32)
# Shadows lean to violet and lights to amber, as a painter would mix them.
LIGHT_TINTS = "#26202e #40353a #645854 #817b74 #9a9383"


def solid(
    canvas: Canvas,
    mask: np.ndarray,
    paint: Paint,
    bulge: float = 99,
    gloss: float = 0.15,
    relief: Amount = 0,
    ink: float = 0.9,
) -> None:
    """Paint the mask as a rounded, brushed, ink-edged thing that shades what lies under it.

    `bulge` is the radius of its edge, `relief` a height added to its face and `ink` the width of its line.
    """
    samples = canvas.samples
    window = window_of(mask, int(8 * samples))
    inside, x, y = mask[window] > 0.5, canvas.x[window], canvas.y[window]
    if not inside.any():
        return
    depth = ndimage.distance_transform_edt(inside).astype(np.float32) / samples
    radius = min(bulge, depth.max())
    height = np.sqrt(np.maximum(radius**2 - np.maximum(radius - depth, 0) ** 2, 0))
    height = ndimage.gaussian_filter(height, max(1.2, radius * samples * 0.17), truncate=2.5)
    height += ndimage.gaussian_filter(crop(relief, window), 0.45 * samples) + 0.05 * fractal(x / 5, y / 5, 2, 2)
    down, right = np.gradient(height * samples)
    normal = np.stack([-right, -down, np.ones_like(right)], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)

    dabs = noise((x + y) / 3.2, (x - y) / 13, 4)
    light = 0.27 + 0.73 * (normal @ LIGHT) + 0.03 * dabs
    light += 0.025 * np.sin(light * 25)
    colour = crop(rgb(paint), window) * gradient(light, LIGHT_TINTS) * 2.1
    colour = mix(colour, "#7f9cc0", 0.3 * ramp(normal[..., 0] * 0.8 + normal[..., 1] * 0.6, 0.72, 0.98))
    hatching = ramp(noise((x + y) / 1.25, (x - y) / 11, 7), 0.5, 1.1) * ramp(light, 0.62, 0.15)
    colour = mix(colour, INK, 0.42 * hatching * min(ink, 1))
    colour = mix(colour, "#fffaea", gloss * ramp(normal @ HALFWAY + 0.008 * dabs, 0.93, 0.995))

    cast = ndimage.gaussian_filter(ndimage.shift(mask[window], (2 * samples, samples), order=0), 1.7 * samples)
    canvas.pixels[window][..., :3] *= 1 - 0.55 * cast[..., None] * min(ink, 1)
    if ink > 0:
        gap = ndimage.distance_transform_edt(~inside) / samples
        canvas.fill(ramp(gap - ink * (1 + 0.3 * noise(x / 7, y / 7, 9)), 0.3, -0.3) * 0.92, INK, window)
    canvas.fill(inside, colour, window)


def cord(canvas: Canvas, curve: Curve, width: float, paint: Paint) -> None:
    """Twisted silk or straw."""
    points = trace(curve)
    points = resample(points, int(distances(points)[-1] / (width * 0.8)) + 3)
    slant = np.gradient(points) * (0.5 + 0.65j)
    twists = canvas.line(width * 0.2, *np.c_[points - slant, points + slant])
    solid(canvas, canvas.line(width, points), mix(paint, INK, twists * 0.4), relief=-twists * width * 0.15, ink=0.7)


def tassel(canvas: Canvas, top: complex, end: complex, paint: Paint) -> None:
    unit = trace("0,0.1! 0.4,0.17 1,0.24! 0.94,0.08! 1.04,0! 0.95,-0.1! 1,-0.24! 0.4,-0.17 0,-0.1!", closed=True)
    local = (canvas.z - top) / (end - top)
    threads = noise(np.angle(local + 0.6) * 30, local.real, 6)
    solid(canvas, canvas.shape(top + unit * (end - top)), mix(paint, INK, threads * 0.25), relief=threads * 0.35)
    solid(canvas, canvas.disc(top, abs(end - top) * 0.14), BRASS, gloss=0.8)


def wood(canvas: Canvas, colours: str) -> np.ndarray:
    """Grain that runs from left to right."""
    rings = np.sin(canvas.y * 1.1 + 3.2 * canvas.noise(45, 16, 8, 1))
    return gradient(0.55 + 0.14 * rings + 0.14 * canvas.noise(22, 1.4, 5, 2), colours)


def tarnished(canvas: Canvas, metal: Paint = BRASS, patina: Paint = "#4a5a3c") -> np.ndarray:
    return mix(metal, patina, 0.6 * ramp(canvas.noise(8, seed=11), 0.1, 1.8))


def fibres(canvas: Canvas, count: int, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    starts = rng.uniform(0, canvas.width, (count, 1)) + 1j * rng.uniform(0, canvas.height, (count, 1))
    angles = rng.uniform(0, 7, (count, 1)) + np.cumsum(rng.normal(0, 0.35, (count, 8)), axis=1)
    return canvas.line(0.1, *(starts + np.cumsum(np.exp(1j * angles), axis=1) * rng.uniform(1, 6, (count, 1))))


def hanji(canvas: Canvas, age: np.ndarray) -> np.ndarray:
    """Mulberry paper, browned and foxed where `age` approaches 1."""
    stains = canvas.noise(90, seed=1, octaves=5)
    tone = 0.2 + 0.035 * stains + 0.018 * canvas.noise(5, seed=2, octaves=2) + age * (0.5 + 0.13 * stains)
    tone += 0.16 * age**0.5 * ramp(stains, 0.9, 1) * ramp(stains, 1.5, 1)
    paper = gradient(tone, "#f4ead0 #e6d6b0 #cdb283 #9c7847 #553820")
    count = canvas.width * canvas.height // 420
    paper = mix(paper, "#fbf5e2", 0.5 * fibres(canvas, count, 1))
    paper = mix(paper, "#7a5a34", 0.3 * fibres(canvas, count // 5, 2))
    return mix(paper, "#77491f", ramp(canvas.noise(5, seed=6) + age * 0.5, 2.1, 2.9) * (0.1 + age * 0.7))


def grime(canvas: Canvas, amount: float = 1) -> None:
    canvas.glaze(amount * 0.24 * ramp(canvas.noise(13, seed=21, octaves=4), 0.2, 2), "#4a2610")
    canvas.glaze(amount * 0.2 * ramp(canvas.noise(1.3, seed=22, octaves=1), 0.8, 2.4), "#20140e")
    canvas.glaze(amount * 0.2 * ramp(canvas.noise(1.2, 3.5, 23, 1), 1.6, 2.6), "#fff0cf")
