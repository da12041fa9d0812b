"""Beads and flames."""

import numpy as np

from art.sculpt import Array, Paint, Sheet, Texels, Vec, mix, noise, ramp, tube, xyz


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
