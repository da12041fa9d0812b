"""Small paints and parts that several creatures wear."""

import numpy as np

from art.sculpt.paint import Paint, Texels, cutout, emboss, mix, noise, ramp
from art.sculpt.parts import Sheet
from art.sculpt.shapes import Surface, tube
from art.sculpt.vectors import Array, Vec, xyz


def fabric(shadow: str, light: str, creases: float = 0.5) -> Paint:
    def paint(t: Texels) -> Array:
        return emboss(mix(shadow, light, ramp(noise(t.p, (13, 13, 5), 3), 0.1, 0.65)), t.p, (12, 12, 22), creases)

    return paint


def braided(dark: str, light: str, turns: float) -> Paint:
    """Rope or a plait, for a tube."""
    return lambda t: mix(dark, light, abs(np.sin(np.pi * (t.v * turns + t.u))))


def shaggy(root: str, tip: str) -> Paint:
    """A lock of hair or straw that frays towards v = 1."""

    def paint(t: Texels) -> Array:
        strand = noise(xyz(t.u * 16, t.v * 0.8, 0) + 3 * t.p, 1)
        return cutout(mix(root, tip, ramp(strand, 0.2, 0.8) * (0.25 + t.v)), t.v < 0.55 + 0.8 * strand)

    return paint


def pleated(surface: Surface, pleats: int, depth: float) -> Surface:
    """A lathed skirt with folds that deepen towards its hem."""

    def folded(u: Array, v: Array) -> Array:
        swell = 1 + depth * pleat(u, v, pleats) * v.clip(0) ** 0.5
        return surface(u, v) * xyz(swell, swell, 1)

    return folded


def pleat(u: Array, v: Array, pleats: int) -> Array:
    """1 on the ridge of each fold and -1 in its valley."""
    return np.sin(u * 2 * np.pi * pleats + 1.3 * np.sin(u * 6 * np.pi + v * 2))


def hoop(centre: Vec, width: float, depth: float, thickness: float) -> Surface:
    angles = np.linspace(0.5, 2.5, 13) * np.pi
    return tube(*((*np.add(centre, (width * np.cos(a), depth * np.sin(a), 0)), thickness) for a in angles))


def bead(centre: Vec, radius: float, paint: Paint, bone: str, glow: float = 0) -> Sheet:
    def ball(u: Array, v: Array) -> Array:
        ring, angle = np.sin(np.pi * v), 2 * np.pi * u
        return radius * xyz(ring * np.cos(angle), ring * np.sin(angle), -np.cos(np.pi * v)) + centre

    return Sheet(ball, (5, 3), paint, bone, glow=glow)


def flame(
    foot: Vec, radius: float, height: float, colours: tuple[str, str, str], bone: str, tongues: int = 4
) -> list[Sheet]:
    """Wavering tongues of fire. `colours` run from the core to the tips."""

    def paint(t: Texels) -> Array:
        cool = t.v + 0.5 * (noise(t.p, (4 / radius, 4 / radius, 2 / height), 1) - 0.5)
        return mix(mix(colours[0], colours[1], ramp(cool, 0.12, 0.45)), colours[2], ramp(cool, 0.45, 0.85))

    sheets = []
    for i in range(tongues):
        out = np.array([np.cos(i * 2.4), np.sin(i * 2.4), 0]) * radius
        rise, spread = np.array([0, 0, height * (1 - 0.45 * i / tongues)]), 0.7 * (i > 0)
        path = (0, 0, 0.1), (spread, 0.16, 1 - 0.5 * spread), (1.2 * spread + 0.3, 0.45, 0.75 - 0.5 * spread)
        knots = *path, (spread - 0.15, 0.74, 0.24), (spread + 0.35, 1, 0)
        tongue = tube(*((*(foot + out * aside + rise * up), radius * girth) for aside, up, girth in knots))
        sheets.append(Sheet(tongue, (4, 4), paint, bone, 0.6, glow=1))
    return sheets
