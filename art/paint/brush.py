"""Ink: bristled strokes, spatter and outlines."""

import numpy as np
from scipy.spatial import cKDTree

from art.maths import ramp
from art.paint.canvas import Canvas, Widths, widths_along
from art.paint.curves import Curve, distances, resample, trace
from art.paint.fields import INK, Amount, Paint, fractal, noise

PRESSED = (0.75, 1.1, 0.85, 0.8, 0.65, 0.2)  # a brush lands, travels and lifts


def bristles(across: np.ndarray, along: np.ndarray, dryness: Amount, seed: int = 0) -> np.ndarray:
    """The ink left by parallel hairs: unbroken at a dryness of 0 and gone at 1."""
    hairs = 0.72 * noise(across / 4.5, along / 110, seed) + 0.62 * noise(across / 1.2, along / 48, seed + 1)
    hairs += 0.25 * noise(across / 1.3, along / 2.2, seed + 2)
    return ramp(hairs + 3 - 6 * dryness, -0.22, 0.22)


def stroke(
    canvas: Canvas, curve: Curve, widths: Widths, dryness: Widths = (0.1, 0.2, 0.5), seed: int = 0
) -> np.ndarray:
    """The mask of one brush stroke. Width and dryness both vary along it."""
    points = trace(curve)
    points = resample(points, int(distances(points)[-1] / 1.5) + 4)
    radii = widths_along(points, widths) / 2
    mask = canvas.line(list(radii * 2.5 + 2), points).copy()
    inside = mask > 0
    z = canvas.z[inside]
    nearest = cKDTree(np.c_[points.real, points.imag]).query(np.c_[z.real, z.imag])[1]
    offset = (z - points[nearest]) * np.exp(-1j * np.angle(np.gradient(points)))[nearest]
    along, radius = distances(points)[nearest] + offset.real, radii[nearest] + 1e-3
    across = offset.imag * (radii.max() / radius) ** 0.6
    reach = np.abs(offset) / radius + 0.075 * fractal(along / 16, across / 4, seed + 5)
    dry = widths_along(points, dryness)[nearest] + 0.2 * ramp(reach, 0.55, 1.05)
    mask[inside] = ramp((reach - 1) * radius, 0.35, -0.35) * bristles(across, along, dry, seed)
    return mask


def strokes(canvas: Canvas, curves: str, width: float, dryness: float = 0.2) -> np.ndarray:
    """Several pressed strokes, separated by "|"."""
    widths = [width * pressure for pressure in PRESSED]
    marks = [stroke(canvas, curve, widths, (0, dryness), seed) for seed, curve in enumerate(curves.split("|"))]
    return np.max(marks, axis=0)


def spatter(canvas: Canvas, centre: complex, throw: complex, count: int, size: float, seed: int = 0) -> np.ndarray:
    """Drops flung from the centre along `throw`: a few fat ones among many fine ones."""
    rng = np.random.default_rng(seed)
    drops = []
    for _ in range(count):
        flight = throw * rng.uniform(0.25, 1) * np.exp(0.4j * rng.standard_normal())
        radius, angles = 0.4 + size * rng.random() ** 4, np.linspace(0, 2 * np.pi, 14)
        outline = radius * (rng.uniform(1, 1.9) * np.cos(angles) + 1j * np.sin(angles))
        drops.append(centre + flight + outline * flight / abs(flight))
    return canvas.shape(*drops)


def outline(canvas: Canvas, width: float, paint: Paint = INK) -> None:
    """An uneven ink line round all that is painted so far."""
    reach = width * (1 + 0.2 * canvas.noise(9, seed=3, octaves=2))
    canvas.underlay(ramp(canvas.depth(1 - canvas.alpha) - reach, 0.25, -0.25), paint)


def halo(canvas: Canvas, radius: float, paint: Paint, strength: float) -> None:
    """A glow or a shadow behind the picture, which dies out before the edge of the canvas."""
    canvas.view()
    canvas.underlay(canvas.blur(canvas.alpha, radius) * strength * ramp(canvas.inset(), 0, radius * 1.5), paint)
