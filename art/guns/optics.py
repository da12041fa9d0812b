"""What the attachments show: the scope's reticle and the laser's beam. Both are white, for the game to tint."""

import numpy as np

from art.maths import Array, ramp
from art.sheets import Frame, Sprite


def _white(cover: Array) -> Sprite:
    pixels = np.dstack([np.ones((*cover.shape, 3)), cover.clip(0, 1)]) * 255 + 0.5
    return Sprite([Frame(pixels.astype(np.uint8), (cover.shape[1] / 2, cover.shape[0] / 2))], trim=False)


def reticle() -> Sprite:
    """A chevron whose tip is the aim, in a horseshoe that is quick to find."""
    y, x = np.indices((160, 160)) - 79.5
    chevron = ramp(abs(y - 3 - 1.1 * abs(x)), 3.2, 1.8) * ramp(y, 19, 17.5)
    horseshoe = ramp(abs(np.hypot(x, y) - 68), 2.9, 1.7) * ramp(y - 1.3 * abs(x), 1, -1)
    return _white(chevron + horseshoe)


def beam() -> Sprite:
    """It fades from left to right."""
    y, x = np.indices((16, 128))
    return _white(ramp(abs(y - 7.5), 7.5, 0) * (1 - x / 127) ** 1.5)
