"""Draws a model as a lit, outlined sprite, through the game's camera."""

import numpy as np
from scipy import ndimage

from art.bake.model import Model
from art.bake.raster import Raster
from art.camera import PITCH, PX_PER_METRE
from art.sculpt import Array, ramp, rotation, unit
from art.sheets import Frame

MARGIN = 4  # texels, for the outline and the halo
OUTLINE = np.array([0.05, 0.03, 0.07], "f")
# Lights are in view space: x to the right, y away from the eye, z up.
KEY, KEY_COLOUR = unit(np.array([-0.46, -0.7, 0.55])), np.array([0.76, 0.72, 0.63])
FILL, FILL_COLOUR = unit(np.array([0.65, -0.72, -0.25])), np.array([0.27, 0.27, 0.28])
RIM, RIM_COLOUR = unit(np.array([0.8, 0.35, 0.5])), np.array([0.36, 0.5, 0.7])
AMBIENT = np.array([0.45, 0.45, 0.48])


def visible(model: Model, screen: Array, width: int, height: int) -> tuple[Array, Array, Array, Array]:
    """For each covered pixel: its flat index, depth, triangle and texel."""
    raster = Raster(screen, model.faces)
    at, side = raster.fragments, len(model.texture)
    depth, u, v = raster.interpolate(np.column_stack([screen[:, 2], model.uv]), at)
    texel = v.astype(int).clip(0, side - 1) * side + u.astype(int).clip(0, side - 1)
    solid = np.flatnonzero(model.texture.reshape(-1, 8)[texel, 3] > 127)
    # Sixteen-bit keys get numpy's radix sort. The nearest fragment is written last.
    far_first = ((screen[:, 2].max() - depth[solid]) / (np.ptp(screen[:, 2]) + 1e-6) * 65000).astype(np.uint16)
    order = solid[np.argsort(far_first, kind="stable")]
    winner = np.full(width * height, -1)
    winner[(at.y * width + at.x)[order]] = order
    pixel = np.flatnonzero(winner >= 0)
    return pixel, depth[winner[pixel]], at.face[winner[pixel]], texel[winner[pixel]]


def _occlusion(pixel: Array, depth: Array, shape: tuple[int, int], per_metre: float) -> Array:
    """Darkens whatever lies just behind something nearer, which parts limbs from the body."""
    buffer = np.full(shape[0] * shape[1], 1e3, "f")
    buffer[pixel] = depth
    shade = np.zeros(len(pixel), "f")
    for right, down in (-0.02, -0.025), (-0.05, -0.06), (0.02, -0.01), (0, 0.02), (-0.025, 0):
        step = round(down * per_metre) * shape[1] + round(right * per_metre)
        gap = depth - buffer.take(pixel + step, mode="clip") - 1.3 * np.hypot(right, down)
        shade += (gap / 0.08).clip(0, 1)
    return 1 - 0.13 * shade


def _light(texels: Array, normal: Array, occlusion: Array) -> Array:
    albedo, glow = texels[:, :3], texels[:, 4:5]
    normal = np.where(normal[:, 1:2] > 0.15, -normal, normal)
    key = ((normal @ KEY + 0.12) / 1.12).clip(0)[:, None] * KEY_COLOUR
    fill = (normal @ FILL).clip(0)[:, None] * FILL_COLOUR
    rim = ramp(normal @ RIM, 0.3, 0.95)[:, None] * RIM_COLOUR
    lit = (albedo * (AMBIENT + key + fill) + rim * (0.3 + 0.6 * albedo)) * occlusion[:, None]
    return lit + (albedo * 1.1 - lit) * glow


def _shrink(image: Array, samples: int) -> Array:
    rows = image.reshape(-1, samples, *image.shape[1:]).mean(1)
    return np.mean([rows[:, i::samples] for i in range(samples)], 0)


def _finish(large: Array, samples: int) -> Array:
    """Bytes from supersampled (r, g, b, coverage, glow): sharpened, outlined, and with a halo round what glows."""
    small = _shrink(large, samples)
    colour, alpha, glow = small[..., :3], small[..., 3:4], small[..., 4:]
    soft = ndimage.gaussian_filter(small[..., :4], (0.9, 0.9, 0))
    colour = (colour + 0.6 * (colour - soft[..., :3] / (soft[..., 3:] + 1e-4) * alpha)).clip(0, alpha)
    halo = ndimage.gaussian_filter(colour * glow, (1.5, 1.5, 0)) * 0.8
    body = large[..., 3] - large[..., 4] > 0.4
    ring = _shrink(ndimage.binary_dilation(body, iterations=samples + 1).astype("f"), samples)[..., None]
    ring = (ring - alpha).clip(0)
    colour, alpha = colour + ring * OUTLINE, alpha + ring
    colour = colour + halo * (1 - glow)
    alpha = np.maximum(alpha, colour.max(2, keepdims=True).clip(0, 1))
    # Few alpha levels leave the sheet's palette to the colours.
    straight = np.dstack([colour / (alpha + 1e-4), np.round(alpha * 5) / 5])
    return (straight.clip(0, 1) * 255 + 0.5).astype(np.uint8)


def render(
    model: Model,
    heading: float = 0,
    zoom: float = 1,
    skin: Array | None = None,
    pitch: float = PITCH,
    samples: int = 3,
) -> Frame:
    """`heading` is in degrees from south towards east, `zoom` in texels per world px, `skin` a 3x4 matrix a point."""
    view = rotation((pitch, 0, 0)) @ rotation((0, 0, heading))
    matrices = view @ (np.tile(np.eye(4)[:3], (len(model.points), 1, 1)) if skin is None else skin)
    x, depth, z = (np.einsum("nij,nj->ni", matrices[..., :3], model.points) + matrices[..., 3]).T
    flat = np.column_stack([x, -z]) * PX_PER_METRE * zoom
    anchor = MARGIN - np.floor(flat.min(0))
    width, height = (np.ceil(flat.max(0) + anchor).astype(int) + MARGIN) * samples
    screen = np.column_stack([(flat + anchor) * samples - 0.5, depth])

    pixel, depth, face, texel = visible(model, screen, width, height)
    texels = model.texture.reshape(-1, 8).take(texel, 0).astype("f") / 255
    turn = matrices[model.faces, :, :3].mean(1, dtype="f").take(face, 0)
    normal = unit(np.einsum("nij,nj->ni", turn, texels[:, 5:] - 0.5))
    colour = _light(texels, normal, _occlusion(pixel, depth, (height, width), PX_PER_METRE * zoom * samples))
    large = np.zeros((height * width, 5), "f")
    large[pixel] = np.column_stack([colour.clip(0, 1), np.ones(len(pixel)), texels[:, 4]])
    return Frame(_finish(large.reshape(height, width, 5), samples), (anchor[0], anchor[1]))
