"""Ways of holding that several guns share."""

from art.guns.hand import grip
from art.maths import Array

ON_TRIGGER = (9, -4, 52, 42)


def pistol_grip(y: float, z: float) -> Array:
    """The right hand on an upright grip whose middle is at (y, z) under the middle finger."""
    thumb = (-0.72, 0.62, 0.2, -0.3, 0.95, 0.1, 0, 1, -0.1)
    return grip("R", (31, y + 1, z), (0.2, 1, -0.06), (1, -0.2, 0.05), (40, 72, 50), thumb, ON_TRIGGER)


def stock_wrist(y: float, z: float) -> Array:
    """The right hand round the sloping wrist of a wooden stock."""
    thumb = (-0.45, 0.75, 0.42, -0.8, 0.55, 0, -0.45, 0.6, -0.65)
    return grip("R", (32, y, z - 6), (0.1, 1, -0.3), (1, -0.1, 0.2), (44, 70, 45), thumb, (16, 0, 45, 40))


def fore_end(y: float, bottom: float, half_width: float) -> Array:
    """The left hand cupped under a fore-end, with its thumb along the near side."""
    thumb = (0.1, 0.55, 0.82, 0.2, 0.8, 0.55, 0.3, 0.95, 0.1)
    return grip("L", (half_width - 9, y, bottom - 15), (0.78, 0.6, 0.1), (0, 0.2, -1), (44, 56, 36), thumb)


def pinch(x: float, y: float, z: float) -> Array:
    """The left hand with a cartridge at (x, y, z) in its fingers, and the thumb behind it."""
    thumb = (-0.1, 0.55, 0.8, 0.4, 0.6, 0.65, 0.55, 0.8, 0.1)
    return grip("L", (x + 4, y + 6, z - 48), (0.45, 0.85, 0.3), (0.1, 0.25, -1), (48, 58, 30), thumb)
