"""A model as a picture for the interface: flat on, brightly lit, and edged so that it reads on dark lacquer."""

import numpy as np
from scipy import ndimage

from art.bake.model import Model
from art.bake.raster import Fragments, Raster
from art.maths import Array, ramp, unit

SAMPLES = 3
KEY = unit(np.array([-0.45, 0.65, 0.62]))
RIM = np.array([0.55, 0.62, 0.72])


def shoot(model: Model, turn: Array, scale: float, middle: Array, size: tuple[int, int], gloss: float) -> Array:
    """Supersampled colour, cover, glow and nearness. `turn` takes the model to x right, y up and z to the eye."""
    width, height = np.multiply(size, SAMPLES)
    view = (model.points @ turn.T - middle) * (1, -1, 1) * scale * SAMPLES + (width / 2 - 0.5, height / 2 - 0.5, 0)
    raster = Raster(view, model.faces)
    every = raster.fragments
    order, winner = raster.interpolate(view[:, 2:], every)[0].argsort(), np.full((height, width), -1)
    winner[every.y[order], every.x[order]] = order
    at = Fragments(*(column[winner[winner >= 0]] for column in every))
    near, u, v, *axes = raster.interpolate(np.column_stack([view[:, 2], model.uv - 0.5, model.normals @ turn.T]), at)
    planes = model.texture[..., :5].transpose(2, 0, 1)
    paint = np.stack([ndimage.map_coordinates(plane, [v, u], float, 1) for plane in planes], 1) / 255
    normal = unit(np.array(axes).T)
    normal *= np.where(normal[:, 2:] < -0.05, -1, 1)
    light = np.maximum(0.62 + 0.68 * (normal @ KEY).clip(0), 1.1 * paint[:, 4])[:, None]
    gleam = gloss * (normal @ unit(KEY + (0, 0, 1))).clip(0)[:, None] ** 40
    rim = 0.22 * ramp(normal @ (0.7, 0.5, -0.5), 0, 0.7)[:, None] * RIM
    layers = np.zeros((height, width, 6))
    layers[..., 5] = -np.inf
    layers[at.y, at.x] = np.column_stack([paint[:, :3] * light + gleam + rim, np.ones(len(u)), paint[:, 4], near])
    return layers


def developed(layers: Array, exposure: float = 1, halo: float = 0) -> Array:
    """RGBA bytes, with a pale line inside the edge, a dark one outside, and a halo round what glows."""
    cover = layers[..., 3] > 0
    colour = (layers[..., :3] * exposure).clip(0, 1)
    edge = cover & ~ndimage.binary_erosion(cover, iterations=SAMPLES)
    colour[edge] += 0.2 * (np.array([1, 0.94, 0.8]) - colour[edge])
    inked = ndimage.binary_dilation(cover, iterations=SAMPLES + 1)
    fine = np.dstack([colour * cover[..., None], inked, colour * layers[..., 4:5]])
    small = fine.reshape(len(fine) // SAMPLES, SAMPLES, -1, SAMPLES, 7).mean((1, 3))
    colour, alpha = small[..., :3], small[..., 3:4]
    colour = colour + 0.5 * (colour - ndimage.gaussian_filter(colour, (0.8, 0.8, 0)))
    if halo:
        shine = (halo * ndimage.gaussian_filter(small[..., 4:], (4, 4, 0))).clip(0, 1) * (1 - alpha)
        colour, alpha = colour + shine, alpha + shine.max(2, keepdims=True)
    return (np.dstack([colour / alpha.clip(1e-3), alpha]).clip(0, 1) * 255 + 0.5).astype(np.uint8)
