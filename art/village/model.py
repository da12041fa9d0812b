"""A prop as a dense cloud of surface points, so that every straw, tile and needle can be real geometry.

Metres: x is east, y is north and z is up. The origin becomes the sprite's anchor.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from art.maths import xyz
from art.village.paint import Paint, noise

Vector = Sequence[float] | np.ndarray
Path = Sequence[Vector] | np.ndarray
Surface = Callable[[np.ndarray, np.ndarray], np.ndarray]

SPACING = 1 / 172  # close enough that a surface at any angle covers every sample of the renderer
ORIGIN = (0, 0, 0)
UP = np.array([0.0, 0.0, 1.0])


@dataclass
class Part:
    points: np.ndarray
    normals: np.ndarray
    paint: Paint | np.ndarray  # an array gives each point its colour
    uv: np.ndarray | None = None  # 0..1 across a patch
    glows: bool = False
    gloss: float = 0


def unit(vectors: np.ndarray) -> np.ndarray:
    """Points lie millimetres apart, so their cross products need a finer guard than that of `art.maths.unit`."""
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12)


def spline(path: Path) -> CubicSpline:
    """A smooth curve through the points, for t in 0..1."""
    return CubicSpline(np.linspace(0, 1, len(path)), np.array(path, float), bc_type="natural")


class Model:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.parts: list[Part] = []
        self.lamps: list[tuple[np.ndarray, float]] = []

    @contextmanager
    def placed(self, at: Vector, yaw: float = 0, lean: float = 0) -> Iterator[None]:
        """Leans what is built inside to the east, turns it (both in degrees) and moves it."""
        first = len(self.parts)
        yield
        turn = Rotation.from_euler("yz", [lean, yaw], degrees=True).as_matrix().T.astype(np.float32)
        for part in self.parts[first:]:
            part.points = part.points @ turn + np.array(at, np.float32)
            part.normals = part.normals @ turn

    def lamp(self, at: Vector, reach: float) -> None:
        """Warm light that falls on this prop alone."""
        self.lamps.append((np.array(at), reach))

    def directions(self, count: int) -> np.ndarray:
        return unit(self.random.normal(size=(count, 3)))

    def patch(self, surface: Surface, paint: Paint, glows: bool = False, gloss: float = 0) -> None:
        """A two-sided surface over u and v in 0..1. It has holes where it returns NaN."""
        coarse = surface(*np.meshgrid(np.linspace(0, 1, 25), np.linspace(0, 1, 25), indexing="ij"))
        longest = [np.nanmax(np.linalg.norm(np.diff(coarse, axis=axis), axis=-1)) * 24 for axis in (0, 1)]
        steps = [np.linspace(0, 1, int(length / SPACING) + 3, dtype=np.float32) for length in longest]
        u, v = np.meshgrid(*steps, indexing="ij")
        points = surface(u, v).astype(np.float32)
        normals = unit(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
        kept = np.isfinite(normals[..., 0])
        self.parts.append(Part(points[kept], normals[kept], paint, np.stack([u[kept], v[kept]], -1), glows, gloss))

    def quad(self, corner: Vector, across: Vector, along: Vector, paint: Paint, glows: bool = False) -> None:
        self.patch(lambda u, v: np.array(corner) + u[..., None] * across + v[..., None] * along, paint, glows)

    def panel(self, foot: Vector, width: float, height: float, paint: Paint, glows: bool = False) -> None:
        """An upright rectangle that faces south, from the middle of its lower edge."""
        self.quad(np.subtract(foot, (width / 2, 0, 0)), (width, 0, 0), (0, 0, height), paint, glows)

    def box(self, foot: Vector, size: Vector, paint: Paint) -> None:
        """From the middle of its underside. The back and the underside are never seen and are left out."""
        east, north, up = np.diag(size)
        corner = np.array(foot) - east / 2 - north / 2
        self.quad(corner, east, up, paint)
        self.quad(corner + up, east, north, paint)
        self.quad(corner, north, up, paint)
        self.quad(corner + east, north, up, paint)

    def tube(self, path: Path, radii: Vector, paint: Paint, gnarl: float = 0) -> None:
        """u runs along it and v around it. `gnarl` twists furrows into it."""
        curve = spline(path)
        side_hint = np.array([0.05, 0.9, -0.43])  # nearly the line of sight, which few limbs follow

        def surface(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            t = u[:, :1]
            tangent = unit(curve(t, 1))
            side = unit(np.cross(tangent, side_hint))
            angle = v[..., None] * 2 * np.pi
            ring = side * np.cos(angle) + np.cross(tangent, side) * np.sin(angle)
            radius = np.interp(t, np.linspace(0, 1, len(radii)), radii)
            if gnarl:
                furrows = np.abs(np.sin(v * 7 * np.pi + u * 7 + 4 * noise(curve(t) + ring * 0.4, 1.6)))
                radius = radius * (1 + gnarl * (furrows - 0.6))
            return curve(t) + ring * radius[..., None]

        self.patch(surface, paint)

    def lathe(self, foot: Vector, profile: Path, paint: Paint, sides: int = 0, gloss: float = 0) -> None:
        """Turns (radius, height) pairs: smooth and round, or sharp with `sides` flat faces. u runs up it."""
        outline = np.array(profile, float)
        lengths = np.r_[0, np.cumsum(np.linalg.norm(np.diff(outline, axis=0), axis=1))]
        knots = lengths / lengths[-1]

        def surface(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            angle = v * 2 * np.pi
            if sides:
                radius, height = (np.interp(u, knots, column) for column in outline.T)
                radius = radius / np.cos((angle + np.pi / sides) % (2 * np.pi / sides) - np.pi / sides)
            else:
                radius, height = np.moveaxis(CubicSpline(knots, outline, bc_type="natural")(u), -1, 0)
            return xyz(radius * np.sin(angle), radius * np.cos(angle), height) + foot

        self.patch(surface, paint, gloss=gloss)

    def ball(self, centre: Vector, radii: Vector | float, paint: Paint, glows: bool = False) -> None:
        self.patch(lambda u, v: _sphere(u, v) * radii + centre, paint, glows)

    def stone(self, centre: Vector, radii: Vector, paint: Paint, facets: int = 12) -> None:
        """A block with its corners knocked off at random."""
        planes = np.vstack([np.eye(3), -np.eye(3), self.directions(facets)])
        planes[:6] += self.random.normal(0, 0.13, (6, 3))
        planes[6:] /= self.random.uniform(0.92, 1.2, (facets, 1))

        def surface(u: np.ndarray, v: np.ndarray) -> np.ndarray:
            ray = _sphere(u, v)
            nearness = np.maximum(ray @ planes.T, 0)
            for _ in range(4):
                nearness *= nearness
            return ray / nearness.sum(-1, keepdims=True) ** (1 / 16) * radii + centre

        self.patch(surface, paint)

    def blades(
        self,
        roots: np.ndarray,
        reach: np.ndarray,
        colours: np.ndarray,
        width: float = 0.012,
        droop: float = 0,
        facing: np.ndarray = UP,
    ) -> None:
        """Straws, needles or leaves, one per root: pointed at both ends, paler at the tip, lit as if `facing`."""
        count = len(reach)
        length = np.linalg.norm(reach, axis=1)
        t = np.linspace(0, 1, int(length.max() * (1 + droop) / SPACING * 0.8) + 2)[None, :, None, None]
        s = np.linspace(-0.5, 0.5, int(width / SPACING) + 1)[None, None, :, None]
        side = unit(np.cross(reach, self.directions(count) * 0.5 + (0, -0.7, 0.7)))
        normals = unit(facing + self.directions(count) * 0.35)

        def each(values: np.ndarray) -> np.ndarray:
            return np.broadcast_to(values, (count, 3))[:, None, None].astype(np.float32)

        points = each(roots) + each(reach) * t - each(length[:, None] * UP * droop) * t * t
        points = (points + each(side) * s * width * np.sin(np.pi * (0.12 + 0.88 * t))).astype(np.float32)
        shades = (each(colours) * (0.78 + 0.36 * t + 0.16 * s)).astype(np.float32)
        flat_normals = np.broadcast_to(each(normals), points.shape).reshape(-1, 3)
        self.parts.append(Part(points.reshape(-1, 3), flat_normals, shades.reshape(-1, 3)))


def _sphere(u: np.ndarray, v: np.ndarray) -> np.ndarray:
    rise, angle = (u - 0.5) * np.pi * 0.999, v * 2 * np.pi
    return xyz(np.cos(rise) * np.sin(angle), np.cos(rise) * np.cos(angle), np.sin(rise))
