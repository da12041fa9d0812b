"""Limits a sheet to a few colours, which makes its PNG a third smaller."""

import numpy as np
from scipy.cluster.vq import vq

from art.sculpt import Array
from art.sheets import Frame

EMPHASIS = np.array([1.0, 1.3, 0.8, 1.2])  # of red, green, blue and alpha


def _choose(points: Array, weights: Array, count: int) -> Array:
    """Weighted k-means, started from points that lie far apart."""
    chosen, gap = [], np.full(len(points), 1e6)
    for _ in range(count):
        chosen.append(points[(gap * weights).argmax()])
        gap = np.minimum(gap, ((points - chosen[-1]) ** 2).sum(1))
    centres = np.array(chosen)
    for _ in range(8):
        nearest = vq(points, centres)[0]
        sums = np.column_stack([np.bincount(nearest, weights * column, count) for column in points.T])
        centres = sums / np.bincount(nearest, weights, count).clip(1e-9)[:, None]
    return centres


def reduce_colours(frames: list[Frame], count: int) -> None:
    """In place. Rare colours count for more than their share, so that a few glowing eyes keep theirs."""
    shown = [frame.pixels[..., 3] > 0 for frame in frames]
    pixels = np.vstack([frame.pixels[mask] for frame, mask in zip(frames, shown, strict=True)])
    pixels[:, :3] = pixels[:, :3] // 8 * 8 + 4
    packed, index, uses = np.unique(pixels.view(np.uint32), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    opacity = colours[:, 3:] / 255
    points = np.hstack([colours[:, :3] * opacity, colours[:, 3:]]) * EMPHASIS
    centres = _choose(points, np.sqrt(uses), count)
    palette = centres / EMPHASIS
    palette[:, :3] *= 255 / palette[:, 3:].clip(1)
    palette[palette[:, 3] > 230, 3] = 255
    reduced = palette.clip(0, 255).round()[vq(points, centres)[0][index]]
    ends = np.cumsum([mask.sum() for mask in shown])
    for frame, mask, values in zip(frames, shown, np.split(reduced, ends[:-1]), strict=True):
        frame.pixels[mask] = values
