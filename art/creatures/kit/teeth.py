"""Teeth, mouths and claws."""

import numpy as np

from art.sculpt import Array, Brush, Parts, Sheet, Texels, Vec, mix, noise, ramp, tube

MAW = "#2a060c"


def ivory(t: Texels) -> Array:
    return mix("#70502c", "#fff8e0", t.v * 2.2 + noise(t.p, (120, 120, 20)) - 0.3)


def enamel(t: Texels) -> Array:
    return mix("#582014", "#fff6dc", t.v * 2.2 + 0.7 * noise(t.p, (200, 200, 30), 1) - 0.35)


def gums(t: Texels) -> Array:
    return mix("#4a0812", "#b02834", noise(t.p, 45, 1) * ramp(t.p[:, 1], -0.05, -0.25))


def fang(root: Vec, length: float, radius: float, bone: str, splay: float = 0) -> Sheet:
    """A curved fang that hangs from `root`, or stands on it if `length` is negative."""
    x, y, z = root
    curve = tube(
        (x, y, z, radius),
        (x + splay * 0.7, y - abs(length) * 0.12, z - length * 0.5, radius * 0.8),
        (x + splay, y + abs(length) * 0.04, z - length, 0),
    )
    return Sheet(curve, (5, 3) if abs(length) > 0.08 else (3, 2), enamel, bone, 2)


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
