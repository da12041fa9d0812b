"""Pale side views of the guns, for the HUD."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.colours import LUMA, rgb
from art.guns.solids import Solid
from art.sheets import Frame, Sprite

SAMPLES = 4
PAPER = rgb("#ece6d6")


def silhouette(solids: list[Solid], width: int) -> Sprite:
    """Pointing right, with a gap between neighbouring large parts so that the shape reads."""
    points = np.vstack([solid.points for solid in solids])[:, 1:] * (1, -1)
    scale = width * SAMPLES / np.ptp(points[:, 0])
    corner = points.min(0) - 3 * SAMPLES / scale
    size = np.ceil(np.ptp(points, axis=0) * scale / SAMPLES).astype(int) + 6
    owners = Image.new("L", tuple(size * SAMPLES))
    ordered = sorted(solids, key=lambda solid: solid.points[:, 0].max())
    for number, solid in enumerate(ordered, 1):
        for triangle in (solid.points[:, 1:] * (1, -1) - corner)[solid.faces] * scale:
            ImageDraw.Draw(owners).polygon(triangle.ravel().tolist(), number)
    owner = np.asarray(owners)
    large = np.where(np.bincount(owner.ravel())[owner] > 90 * SAMPLES**2, owner, 0)
    seam = (ndimage.maximum_filter(large, SAMPLES) != large) & (large > 0)
    tones = np.array([1] + [1 - 0.22 * (rgb(solid.finish.colour) @ LUMA < 0.2) for solid in ordered])
    tone = np.where(seam, 0.3, tones[owner])
    cover = ndimage.maximum_filter(owner > 0, 3)
    small = [layer.reshape(size[1], SAMPLES, size[0], SAMPLES).mean((1, 3)) for layer in (tone, cover)]
    pixels = (np.dstack([small[0][..., None] * PAPER, small[1]]) * 255).round().astype(np.uint8)
    return Sprite([Frame(pixels, (size[0] / 2, size[1] / 2))])
