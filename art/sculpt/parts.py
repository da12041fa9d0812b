"""The pieces that a model is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from art.maths import Array, Vec, length, ramp, rotation, unit
from art.sculpt.paint import Paint, Texels, apply_paint, cutout, mix
from art.sculpt.pose import Skeleton
from art.sculpt.shapes import Shape, Surface


class Stroke(NamedTuple):
    kind: str
    shape: Shape
    paint: Paint | None
    blend: float
    bone: str | None = None
    glow: float = 0


@dataclass
class Clay:
    """Strokes applied in order, meshed, then decimated to `triangles`."""

    triangles: int
    voxel: float
    skin: Paint
    bone: str = "root"
    density: float = 1  # share of the atlas; faces want 3 or more
    strokes: list[Stroke] = field(default_factory=list)

    def _push(self, stroke: Stroke, both: bool) -> None:
        self.strokes.append(stroke)
        if both:
            bone = stroke.bone and stroke.bone.replace(".L", ".R")
            self.strokes.append(stroke._replace(shape=stroke.shape.mirrored(), bone=bone))

    def add(
        self,
        shape: Shape,
        blend: float,
        paint: Paint | None = None,
        bone: str | None = None,
        both: bool = False,
        glow: float = 0,
    ) -> None:
        self._push(Stroke("add", shape, paint or self.skin, blend, bone or self.bone, glow), both)

    def cut(self, shape: Shape, blend: float, paint: Paint | None = None, both: bool = False, glow: float = 0) -> None:
        self._push(Stroke("cut", shape, paint, blend, glow=glow), both)

    def dab(self, shape: Shape, blend: float, paint: Paint, both: bool = False, glow: float = 0) -> None:
        """Colour only. The paint's alpha is its opacity."""
        self._push(Stroke("dab", shape, paint, blend, glow=glow), both)

    def sample(self, p: Array, painted: bool = False) -> tuple[Array, Array]:
        """Signed distance, and (r, g, b, glow) if `painted`."""
        d, colour = np.ones(len(p)), np.zeros((len(p) if painted else 0, 4))
        x, y, z = np.ascontiguousarray(p.T)
        for s in self.strokes:
            if s.kind == "dab" and not painted:
                continue
            margin = s.blend + (0 if s.kind == "dab" else 6 * self.voxel)
            lo, hi = s.shape.lo - margin, s.shape.hi + margin
            near = np.flatnonzero((x > lo[0]) & (x < hi[0]) & (y > lo[1]) & (y < hi[1]) & (z > lo[2]) & (z < hi[2]))
            if len(near) == 0:
                continue
            old, new = d[near], s.shape.distance(p.take(near, 0))
            if s.kind == "dab":
                share = ramp(new, s.blend, -s.blend)
            else:
                sign = 1 if s.kind == "add" else -1
                share = np.clip(0.5 + 0.5 * (sign * old - new) / s.blend, 0, 1)
                d[near] = old * (1 - share) + sign * (new * share - s.blend * share * (1 - share))
            if painted and s.paint:
                cover = share if s.kind == "dab" else ramp(share, 0.2, 0.8)
                near, new, cover = near[cover > 0], new[cover > 0], cover[cover > 0]
                if len(near):
                    c = apply_paint(s.paint, Texels(p[near], new, new))
                    colour[near] = mix(colour[near], cutout(c, np.full(len(c), s.glow)), cover * c[:, 3])
        return d, colour

    def normal(self, p: Array, distance: Array) -> Array:
        return unit(np.stack([self.sample(p + step)[0] - distance for step in np.eye(3) * self.voxel * 0.2], 1))

    def weights(self, p: Array, _: Skeleton) -> dict[str, Array]:
        gaps: dict[str, Array] = {}
        for s in self.strokes:
            if s.bone:
                gaps[s.bone] = np.minimum(gaps.get(s.bone, np.inf), s.shape.distance(p))
        return {bone: np.exp(-gap / 0.025) for bone, gap in gaps.items()}

    def shade(self, t: Texels, mesh_normal: Array) -> tuple[Array, Array, Array]:
        """RGBA, glow and the full-resolution normal of each texel."""
        p = t.p - mesh_normal * self.sample(t.p)[0].clip(-0.03, 0.03)[:, None]
        distance, colour = self.sample(p, painted=True)
        n = self.normal(p, distance)
        steps = self.voxel * np.array([1.5, 4.5])
        cavity = np.mean([((self.sample(p + n * s)[0] - distance) / s).clip(0, 1) for s in steps], 0)
        lit = np.maximum(0.3 + 0.7 * cavity**1.5, colour[:, 3])
        return cutout(colour * lit[:, None], np.ones(len(p))), colour[:, 3], n


@dataclass
class Sheet:
    """A parametric grid. Paint alpha below 0.5 cuts holes."""

    surface: Surface
    grid: tuple[int, int]
    paint: Paint
    bone: str = "root"  # several, space-separated, blend by distance to their pivots
    density: float = 1
    glow: float | Callable[[Texels], Array] = 0

    def weights(self, p: Array, skeleton: Skeleton) -> dict[str, Array]:
        return {b: (length(p - skeleton[b][0]) + 0.01) ** -4 for b in self.bone.split()}

    def shade(self, t: Texels, mesh_normal: Array) -> tuple[Array, Array, Array]:
        f, p = self.surface, self.surface(t.u, t.v)
        n = unit(np.cross(unit(f(t.u + 1e-3, t.v) - p), unit(f(t.u, t.v + 1e-3) - p)))
        glow = self.glow(t) if callable(self.glow) else np.full(len(p), self.glow)
        return apply_paint(self.paint, t), glow, n if (n * mesh_normal).sum() > 0 else -n


Parts = list[Clay | Sheet]


@dataclass
class Group:
    """Parts authored around their own origin, then placed on the body."""

    parts: Sequence[Clay | Sheet]
    at: Vec = (0, 0, 0)
    turn: Vec = (0, 0, 0)
    scale: float = 1

    def place(self, p: Array) -> Array:
        return p * self.scale @ rotation(self.turn).T + self.at

    def local(self, p: Array) -> Array:
        return (p - self.at) @ rotation(self.turn) / self.scale
