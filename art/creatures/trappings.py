"""Rags, claws, rope and brush marks shared by the spirits, masks, totems and water ghosts."""

from collections.abc import Callable

import numpy as np

from art.sculpt import (
    Array,
    Clay,
    Shape,
    Sheet,
    Surface,
    Texels,
    Vec,
    cutout,
    emboss,
    limb,
    mix,
    noise,
    ramp,
    spline,
    tube,
    veins,
    xyz,
)

Brush = Callable[[Texels], Array]
Parts = list[Clay | Sheet]
SIDES = ((1, "L"), (-1, "R"))
VOID, BLOOD = "#08040c", "#7c0a12"


def on_front(shape: Shape) -> Shape:
    """The outline of `shape` in the plane y = 0, thrown onto everything in front of that plane, for `Clay.dab`."""

    def distance(p: Array) -> Array:
        return np.where(p[:, 1] < 0, shape.distance(p * (1, 0, 1)), 1)

    return Shape(distance, np.array([shape.lo[0], -1, shape.lo[2]]), np.array([shape.hi[0], 0, shape.hi[2]]))


def brush_line(*knots: Vec) -> Shape:
    """A painted line on the front through (x, z, half width) knots."""
    return on_front(limb(*((x, 0, z, radius) for x, z, radius in knots)))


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


def strands(dark: str, light: str, count: float = 9) -> Brush:
    """Hair, straw or weed: streaks along a sheet that end at uneven lengths."""

    def paint(t: Texels) -> Array:
        strand = noise(xyz(t.u * count, t.v * 1.2, 0) + t.p * (7, 7, 0), 1)
        shine = ramp(strand, 0.25, 0.8) * (0.75 + 0.25 * np.cos(t.v * 17))
        return cutout(mix(dark, light, shine), t.v < 0.55 + 0.75 * strand)

    return paint


def straw_rope(t: Texels) -> Array:
    twist = mix("#4c3614", "#f0d488", abs(np.sin(t.v * 44 + t.u * 2 * np.pi)))
    return mix(twist, "#3c3418", 0.5 * ramp(noise(t.p, 14), 0.5, 0.8))


def tooth(t: Texels) -> Array:
    return mix("#70502c", "#fff8e0", t.v * 2.2 + noise(t.p, (120, 120, 20)) - 0.3)


def rope_ring(centre: Vec, radius: float, thickness: float, bone: str, sag: float = 0) -> Sheet:
    """A loop of straw rope whose front hangs `sag` lower than its middle."""
    x, y, z = centre
    angles = np.linspace(np.pi / 2, 2.5 * np.pi, 11)
    knots = [(x + radius * np.cos(a), y + radius * np.sin(a), z + sag * np.sin(a), thickness) for a in angles]
    return Sheet(tube(*knots), (4, 10), straw_rope, bone, 1.2)


def talons(wrist: Vec, reach: Vec, curl: Vec, paint: Brush, tip: str, bone: str) -> Parts:
    """Four spread fingers that run along `reach` and hook toward `curl`."""
    start, along, hook = np.array(wrist), np.array(reach), np.array(curl)
    length = float(np.linalg.norm(along))
    across = np.cross(along, hook)
    across *= length / np.linalg.norm(across)

    def nailed(t: Texels) -> Array:
        return mix(paint(t), tip, ramp(t.v, 0.62, 0.85))

    fingers: Parts = []
    for spread in -0.5, -0.15, 0.17, 0.46:
        out = along * (1 - 0.5 * spread**2) + across * spread
        knots = (
            (*(start + across * spread * 0.15), length * 0.12),
            (*(start + out * 0.55 - hook * 0.15), length * 0.095),
            (*(start + out * 0.92 + hook * 0.2), length * 0.07),
            (*(start + out + hook), 0),
        )
        fingers.append(Sheet(tube(*knots), (3, 3), nailed, bone, 1.2))
    return fingers
