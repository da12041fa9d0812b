"""Stands the game's models in the picture, lit by the scene instead of the sprites' studio lights."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from art.bake.model import Model
from art.bake.raster import Raster
from art.bake.sprites import Puppet
from art.sculpt import Array, Clay, Creature, Pose, Vec, ramp, rotation, unit
from art.title.canvas import HEIGHT, WIDTH, Canvas, blurred, colour, resized

SAMPLES = 2


class Light(NamedTuple):
    toward: Vec  # x to the right, y away from the eye, z up
    tint: str
    strength: float
    edge: float = 0  # how far a surface must turn toward the light to catch it


@dataclass
class Figure:
    """What the eye sees of a model, in the part of the picture that starts at `corner`."""

    corner: Array
    albedo: Array
    normal: Array
    glow: Array
    depth: Array  # in px
    part: Array  # -1 where there is nothing
    locate: Callable[[Vec], Array]  # where the mesh point nearest to a point of the rest pose lies in the picture

    def lit(self, ambient: str, lights: tuple[Light, ...]) -> Array:
        solid = self.part >= 0
        depth = np.where(solid, self.depth, np.percentile(self.depth[solid], 70))
        size = len(depth) / SAMPLES
        hollow = sum(((depth - blurred(depth, r * SAMPLES)) / r).clip(0, 1.6) for r in (size / 150, size / 35))
        light = colour(ambient) + np.zeros_like(self.albedo)
        for lamp in lights:
            facing = ramp(self.normal @ unit(np.array(lamp.toward)), lamp.edge - 0.1, 1.05)
            light += facing[..., None] * colour(lamp.tint) * lamp.strength
        shaded = (self.albedo + 0.03) * light * np.exp(-0.42 * hollow)[..., None]
        return shaded + (self.albedo - shaded) * self.glow[..., None]

    def spread(self, plane: Array) -> Array:
        """A plane of this figure at the size of the whole picture."""
        small = resized(plane, plane.shape[1] // SAMPLES, plane.shape[0] // SAMPLES)
        left, top = self.corner
        rows, columns = slice(max(-top, 0), HEIGHT - top), slice(max(-left, 0), WIDTH - left)
        whole, seen = np.zeros((HEIGHT, WIDTH), np.float32), small[rows, columns]
        whole[max(top, 0) :, max(left, 0) :][: seen.shape[0], : seen.shape[1]] = seen
        return whole.clip(0)

    def paint(self, canvas: Canvas, pixels: Array, alpha: Array, fade: Array | float = 1) -> None:
        cover = self.spread(alpha)
        flat = np.dstack([self.spread(channel * alpha) for channel in pixels.transpose(2, 0, 1)])
        canvas.wash(flat / (cover[..., None] + 1e-3), cover * fade)

    def bloom(self, canvas: Canvas, radius: float, strength: float) -> None:
        for channel in range(3):
            light = self.spread(self.albedo[..., channel] * self.glow)
            glare = (blurred(light, radius) + blurred(light, radius * 4)) * strength
            canvas.pixels[..., channel] += (1 - canvas.pixels[..., channel]).clip(0) * glare.clip(0, 1)


def refined(creature: Creature, atlas: int) -> Creature:
    """The same sculpture with enough triangles and texels to fill the screen."""
    groups = [
        replace(
            group,
            parts=[
                replace(part, triangles=part.triangles * 9)
                if isinstance(part, Clay)
                else replace(part, grid=(part.grid[0] * 2, part.grid[1] * 3))
                for part in group.parts
            ],
        )
        for group in creature.groups
    ]
    return replace(creature, groups=groups, atlas=atlas)


def _filtered_surface(model: Model, screen: Array, width: int) -> tuple[Array, Array, Array, Array]:
    """Each covered pixel's flat index, depth, triangle and texel. Texels are blended, or a close-up shows them."""
    raster = Raster(screen, model.faces)
    depth, v, u = raster.interpolate(np.column_stack([screen[:, 2], model.uv[:, ::-1] - 0.5]), raster.fragments)
    opaque = np.flatnonzero(ndimage.map_coordinates(model.texture[..., 3], (v, u), order=1, mode="nearest") > 127)
    near_first = opaque[np.argsort(depth[opaque])]
    pixel, first = np.unique((raster.fragments.y * width + raster.fragments.x)[near_first], return_index=True)
    seen = near_first[first]
    planes = model.texture.transpose(2, 0, 1)
    texels = [ndimage.map_coordinates(plane, (v[seen], u[seen]), np.float32, 1, "nearest") for plane in planes]
    return pixel, depth[seen], raster.fragments.face[seen], np.column_stack(texels) / 255


def view(puppet: Puppet, pose: Pose, at: Vec, per_metre: float, turn: Vec, eye: float = 30) -> Figure:
    """`at` is where the feet stand, `turn` is (pitch, heading) in degrees, and `eye` is metres to the camera."""
    model = puppet.model
    matrices = rotation((turn[0], 0, 0)) @ rotation((0, 0, turn[1])) @ puppet.skin(pose)
    x, away, z = (np.einsum("nij,nj->ni", matrices[..., :3], model.points) + matrices[..., 3]).T
    flat = at + np.column_stack([x, -z]) * (per_metre * eye / (eye + away))[:, None]
    corner = np.floor(flat.min(0)).astype(int) - 30
    width, height = (np.ceil(flat.max(0)).astype(int) + 30 - corner) * SAMPLES
    screen = np.column_stack([(flat - corner) * SAMPLES, away * per_metre])
    pixel, depth, face, texels = _filtered_surface(model, screen, width)
    normal = unit(np.einsum("nij,nj->ni", matrices[model.faces, :, :3].mean(1)[face], texels[:, 5:] - 0.5))
    planes = np.zeros((height * width, 9), np.float32)
    planes[pixel] = np.column_stack(
        [
            texels[:, :3],
            np.where(normal[:, 1:2] > 0.45, -normal, normal),
            texels[:, 4],
            depth,
            model.owner[model.faces[face, 0]] + 1,
        ]
    )
    planes = planes.reshape(height, width, 9)
    normals = ndimage.uniform_filter(planes[..., 3:6], (3, 3, 0))
    return Figure(
        corner,
        planes[..., :3],
        normals,
        planes[..., 6],
        planes[..., 7],
        planes[..., 8].astype(int) - 1,
        lambda p: flat[np.linalg.norm(model.points - p, axis=1).argmin()],
    )
