"""Turns a Model into a sprite frame: depth buffer, paint, shadows, ambient occlusion and outline."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art.camera import PITCH, PX_PER_METRE
from art.colours import LUMA, mix, rgb
from art.maths import ramp
from art.sheets import Frame
from art.village.model import UP, Model, unit
from art.village.paint import noise

SAMPLES = 2  # per px, each way
MARGIN = 16  # px around the prop, for its outline and contact shadow
COS_PITCH, SIN_PITCH = np.cos(np.radians(PITCH)), np.sin(np.radians(PITCH))
TO_CAMERA = np.array([0, -COS_PITCH, SIN_PITCH], np.float32)
TO_SCREEN = np.array([[1, 0, 0], [0, -SIN_PITCH, -COS_PITCH]], np.float32).T * PX_PER_METRE * SAMPLES
TO_KEY = unit(np.array([-0.6, -0.5, 0.66]))
OUTLINE = "#120e14"


@dataclass
class View:
    """What each covered sample sees."""

    covered: np.ndarray  # bool, rows by columns; the other arrays have one row for each True
    origin: np.ndarray
    points: np.ndarray
    normals: np.ndarray
    colours: np.ndarray
    glows: np.ndarray
    gloss: np.ndarray

    def image(self, values: np.ndarray) -> np.ndarray:
        image = np.zeros(self.covered.shape + values.shape[1:])
        image[self.covered] = values
        return image

    def blurred(self, values: np.ndarray, samples: float) -> np.ndarray:
        weight = ndimage.gaussian_filter(self.covered.astype(float), samples)
        return ndimage.gaussian_filter(self.image(values), samples)[self.covered] / weight[self.covered]


def _look(model: Model, cloud: np.ndarray) -> View:
    screen = cloud @ TO_SCREEN
    origin = (MARGIN - np.floor(screen.min(0) / SAMPLES)).astype(int) * SAMPLES
    cells = (screen + origin).astype(np.int32)
    width, height = (cells.max(0) // SAMPLES + MARGIN) * SAMPLES
    # Depth in the high bits and the point's index in the low bits: one maximum finds the nearest point.
    keys = ((cloud @ TO_CAMERA + 50) * 4096).astype(np.int64) << 32 | np.arange(len(cloud))
    nearest = np.zeros(width * height, np.int64)
    np.maximum.at(nearest, cells[:, 1] * width + cells[:, 0], keys)
    seen = nearest[nearest > 0] & 0xFFFFFFFF

    normals, colours = np.zeros((2, len(seen), 3))
    glows, gloss = np.zeros((2, len(seen)))
    starts = np.cumsum([0] + [len(part.points) for part in model.parts])
    order = np.argsort(seen)
    groups = np.split(order, np.searchsorted(seen[order], starts[1:-1]))
    for part, start, rows in zip(model.parts, starts, groups, strict=False):
        own = seen[rows] - start
        normals[rows], glows[rows], gloss[rows] = part.normals[own], part.glows, part.gloss
        if isinstance(part.paint, np.ndarray):
            colours[rows] = part.paint[own]
        elif part.uv is not None and len(own):
            colours[rows] = part.paint(part.points[own], part.uv[own])
            normals[rows] *= np.sign(normals[rows] @ TO_CAMERA)[:, None]
    return View(nearest.reshape(height, width) > 0, origin, cloud[seen], normals, colours, glows, gloss)


def _unshadowed(view: View, cloud: np.ndarray, towards: np.ndarray, cell: float) -> np.ndarray:
    """1 where nothing lies towards the light, by a shadow map with cells of this size."""
    side = unit(np.cross(towards, UP))
    basis = np.array([side, np.cross(towards, side), towards]).T / cell
    casters, receivers = cloud @ basis, (view.points + view.normals * cell * 1.2) @ basis
    low = np.minimum(casters.min(0), receivers.min(0))
    casters, receivers = casters - low, receivers - low
    depth = np.zeros(np.maximum(casters.max(0), receivers.max(0))[:2].astype(int) + 1)
    np.maximum.at(depth, (casters[:, 0].astype(int), casters[:, 1].astype(int)), casters[:, 2])
    return ramp(depth[receivers[:, 0].astype(int), receivers[:, 1].astype(int)] - receivers[:, 2], 3.5, 1)


def _weathered(view: View) -> np.ndarray:
    """Fades, streaks and muddies every prop alike, so that creatures and attacks stand out against them."""
    p = view.points
    colours = mix(view.colours, (view.colours @ LUMA)[:, None], 0.14)
    grime = ramp(noise(p + 21, (3.2, 3.2, 0.9), 4), 0.42, 0.8) * 0.75 + ramp(p[:, 2], 0.55, 0) * 0.3
    return colours * mix("#ffffff", "#94907c", grime)


def _shade(model: Model, view: View, cloud: np.ndarray) -> np.ndarray:
    random = np.random.default_rng(0)
    sparse = cloud[random.integers(len(cloud), size=len(cloud) // 7)]
    sun = view.blurred(_unshadowed(view, sparse, TO_KEY, 0.028), 1.3)
    sky = np.zeros(len(sun))
    for index in range(10):
        towards = unit(np.array([np.cos(index * 2.4), np.sin(index * 2.4) - 0.75, 0.25 + index * 0.12]))
        sky += _unshadowed(view, sparse[::6], towards, 0.07) / 10
    sky = view.blurred(sky, 1.5)

    depth = view.points @ TO_CAMERA
    crease = ramp(view.blurred(depth, 1.8) - depth, 0.005, 0.09) * 0.3
    crease += ramp(view.blurred(depth, 7) - depth, 0.02, 0.4) * 0.25
    key = ramp(view.normals @ TO_KEY, -0.15, 1.05) * (0.18 + 0.82 * sun)
    ambient = (0.38 + 0.38 * sky) * (0.92 + 0.14 * view.normals[:, 2])
    light = ambient[:, None] * (0.92, 0.98, 1.12) + key[:, None] * (0.8, 0.75, 0.62)
    for at, reach in model.lamps:
        offset = at - view.points
        facing = np.clip((unit(offset) * view.normals).sum(1) * 0.7 + 0.3, 0, 1)
        light += (facing * ramp(np.linalg.norm(offset, axis=1), reach, 0))[:, None] * (0.62, 0.36, 0.1)
    light *= ((1 - crease) * (0.8 + 0.2 * ramp(view.points[:, 2], 0, 0.3)))[:, None]
    glint = np.maximum(view.normals @ unit(TO_KEY + TO_CAMERA), 0) ** 36 * view.gloss * sun
    lit = _weathered(view) * light + glint[:, None]
    lit /= (1 + lit.max(1, keepdims=True) ** 5) ** 0.2  # rolls highlights off below the flames
    return mix(lit, view.colours, view.glows)


def _contact_shadow(view: View, cloud: np.ndarray) -> np.ndarray:
    feet = cloud[cloud[:, 2] < 0.3] * (1, 1, 0)
    column, row = (feet @ TO_SCREEN + view.origin + (3, 2)).astype(int).T
    mask = np.zeros(view.covered.shape)
    mask[row.clip(0, mask.shape[0] - 1), column.clip(0, mask.shape[1] - 1)] = 1
    return ramp(ndimage.gaussian_filter(ndimage.maximum_filter(mask, 5), (5, 8)), 0.02, 0.75) * 0.5


def _shrunk(image: np.ndarray) -> np.ndarray:
    return image.reshape(image.shape[0] // SAMPLES, SAMPLES, image.shape[1] // SAMPLES, SAMPLES, -1).mean((1, 3))


def render(model: Model, standing: bool = True) -> Frame:
    """A standing prop gets a full outline and a contact shadow; a decal gets only a faint dark edge."""
    for part in model.parts:
        part.points[:, 2] = np.maximum(part.points[:, 2], 0)
    cloud = np.concatenate([part.points for part in model.parts])
    view = _look(model, cloud)
    colour = view.image(_shade(model, view, cloud).clip(0, 1))

    solid = view.covered & (view.image(view.glows) == 0)
    if standing:
        edge = ramp(ndimage.distance_transform_edt(~solid), 3.2, 1.6) * 0.88
        under = np.maximum(edge, _contact_shadow(view, cloud))
    else:
        under = ndimage.gaussian_filter(np.roll(solid, (2, 1), (0, 1)).astype(float), 1.6) * 0.6
    under[view.covered] = 0
    alpha = _shrunk(view.covered + under)
    colour = _shrunk(colour + under[..., None] * rgb(OUTLINE)) / np.maximum(alpha, 1e-4)
    colour += (colour - ndimage.gaussian_filter(colour, (0.8, 0.8, 0))) * 0.45 * (alpha > 0.99)
    pixels = (np.dstack([colour, alpha * (alpha > 0.03)]).clip(0, 1) * 255).round().astype(np.uint8)
    return Frame(pixels, (view.origin[0] / SAMPLES, view.origin[1] / SAMPLES))
