"""Ropes, plaits and bands."""

import numpy as np

from art.sculpt import Array, Paint, Sheet, Surface, Texels, Vec, mix, noise, ramp, tube


def braided(dark: str, light: str, turns: float) -> Paint:
    """Rope or a plait, for a tube."""
    return lambda t: mix(dark, light, abs(np.sin(np.pi * (t.v * turns + t.u))))


def straw_rope(t: Texels) -> Array:
    twist = mix("#4c3614", "#f0d488", abs(np.sin(t.v * 44 + t.u * 2 * np.pi)))
    return mix(twist, "#3c3418", 0.5 * ramp(noise(t.p, 14), 0.5, 0.8))


def hoop(centre: Vec, width: float, depth: float, thickness: float) -> Surface:
    angles = np.linspace(0.5, 2.5, 13) * np.pi
    return tube(*((*np.add(centre, (width * np.cos(a), depth * np.sin(a), 0)), thickness) for a in angles))


def rope_ring(centre: Vec, radius: float, thickness: float, bone: str, sag: float = 0) -> Sheet:
    """A loop of straw rope whose front hangs `sag` lower than its middle."""
    x, y, z = centre
    angles = np.linspace(np.pi / 2, 2.5 * np.pi, 11)
    knots = [(x + radius * np.cos(a), y + radius * np.sin(a), z + sag * np.sin(a), thickness) for a in angles]
    return Sheet(tube(*knots), (4, 10), straw_rope, bone, 1.2)
