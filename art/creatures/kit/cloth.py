"""Paints and shapes for garments."""

import numpy as np

from art.sculpt import Array, Brush, Paint, Surface, Texels, Vec, cutout, emboss, mix, noise, ramp, spline, veins, xyz


def fabric(shadow: str, light: str, creases: float = 0.5) -> Paint:
    def paint(t: Texels) -> Array:
        return emboss(mix(shadow, light, ramp(noise(t.p, (13, 13, 5), 3), 0.1, 0.65)), t.p, (12, 12, 22), creases)

    return paint


def cloth(light: str, dark: str, stain: str = "#2c2014") -> Brush:
    """Creased and stained fabric."""

    def paint(t: Texels) -> Array:
        colour = mix(light, dark, ramp(noise(t.p, (17, 17, 5), 3), 0.38, 0.85))
        colour = mix(colour, dark, 0.7 * veins(t.p, (8, 14, 4), 0.05))
        colour = mix(colour, stain, 0.5 * ramp(noise(t.p + 2, (9, 9, 5), 4), 0.5, 0.76))
        return emboss(colour, t.p, (26, 26, 12), 0.45)

    return paint


def frayed(brush: Brush, hem: str, tatters: float, tear: float = 0.35) -> Brush:
    """`brush` on a sheet whose last `tear` share is soaked in `hem` and ripped into about `tatters` strips."""

    def paint(t: Texels) -> Array:
        rip = noise(xyz(t.u * tatters, t.v * 0.7, 0) + t.p * (2, 2, 0), 2)
        end = 1 - tear * ramp(rip, 0.7, 0.3)
        return cutout(mix(brush(t), hem, 0.85 * ramp(t.v - end + 0.2 * noise(t.p, 18), -0.14, 0.12)), t.v < end)

    return paint


def flared(*rings: Vec, depth: float = 1, folds: int = 0) -> Surface:
    """A hat or skirt through (y, z, radius) rings listed from the top down. The seam is at the back."""

    def surface(u: Array, v: Array) -> Array:
        y, z, radius = spline(rings, v).T
        angle = np.pi / 2 - 2 * np.pi * u
        radius = radius * (1 + 0.1 * v * np.sin(folds * angle))
        return xyz(radius * np.cos(angle), y + depth * radius * np.sin(angle), z)

    return surface


def open_front(garment: Surface, share: float) -> Surface:
    """The `share` of a `flared` garment that is centred on its back."""
    return lambda u, v: garment((u - 0.5) * share, v)


def pleat(u: Array, v: Array, pleats: int) -> Array:
    """1 on the ridge of each fold and -1 in its valley."""
    return np.sin(u * 2 * np.pi * pleats + 1.3 * np.sin(u * 6 * np.pi + v * 2))


def pleated(surface: Surface, pleats: int, depth: float) -> Surface:
    """A lathed skirt with folds that deepen towards its hem."""

    def folded(u: Array, v: Array) -> Array:
        swell = 1 + depth * pleat(u, v, pleats) * v.clip(0) ** 0.5
        return surface(u, v) * xyz(swell, swell, 1)

    return folded
