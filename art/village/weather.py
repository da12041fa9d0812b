"""What snow and standing water do to a finished model."""

import numpy as np

from art.colours import mix
from art.maths import ramp, xyz
from art.village.model import UP, Model, Part, unit
from art.village.paint import noise
from art.village.render import TO_CAMERA


def snow_on(model: Model, amount: float, above: float = 0) -> None:
    """Lays snow on what faces up, from a height on. At 0.5 about half of a level surface is covered."""
    for part in [part for part in model.parts if not part.glows]:
        # The two sides of a patch are alike, so the one that is seen is taken to be its outside.
        normals = part.normals if part.uv is None else part.normals * np.sign(part.normals @ TO_CAMERA)[:, None]
        level = (normals[:, 2] > 0.55) & (part.points[:, 2] >= above)
        points, normals = part.points[level], normals[level]
        depth = normals[:, 2] + noise(points + 17, 1.7, 3) * 0.7 - 1.62 + amount * 0.6
        points, normals, depth = points[depth > 0], normals[depth > 0], depth[depth > 0]
        colours = mix("#b4c4dc", "#f0f4fc", ramp(depth, 0, 0.12))
        lifted = points + UP * (0.02 + 0.02 * ramp(depth, 0, 0.2))[:, None]
        model.parts.append(Part(lifted.astype(np.float32), unit(normals + UP), colours))


def submerge(model: Model) -> None:
    """Cuts away what lies below the water, and stains what is just above it."""
    for part in model.parts:
        dry = part.points[:, 2] > 0
        part.points, part.normals = part.points[dry], part.normals[dry]
        if part.uv is not None:
            part.uv = part.uv[dry]
        if isinstance(part.paint, np.ndarray):
            part.paint = part.paint[dry]
    waterline = np.concatenate([part.points[part.points[:, 2] < 0.015] for part in model.parts])
    roots = waterline[model.random.integers(len(waterline), size=420)] * (1, 1, 0)
    roots += model.random.normal(0, 0.11, roots.shape) * (1, 1, 0)
    weed = mix("#48683c", "#88a058", model.random.random(len(roots)))
    model.blades(roots, xyz(np.full(len(roots), 0.07), 0, 0), weed, 0.05)
