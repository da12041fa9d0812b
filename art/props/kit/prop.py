"""A prop under construction, and the register of all props."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from art.maths import Array, Vec, rotation, xyz
from art.props.kit import solids
from art.props.kit.finishes import Finish
from art.props.kit.marks import Side
from art.sculpt import Clip, Skeleton, Surface

ORIGIN = (0, 0, 0)
FORWARD, SIDEWAYS, FLAT = (90, 0, 0), (0, 0, -90), (-90, 0, 0)  # turn Y to +Z, Y to +X, and the front up


@dataclass
class Part:
    solid: solids.Solid
    finish: Finish
    turn: Array
    at: Array
    bone: str
    frame: Array  # how the space that it was added in is turned
    offsets: list[Vec] = field(default_factory=lambda: [ORIGIN])
    detail: float = 1
    bend: Callable[[Array], Array] = lambda points: points  # moves its points once it is painted
    sides: dict[str, Side] = field(default_factory=dict)

    def side(self, *names: str) -> Side:
        """Several names share the same marks."""
        shared = self.sides.setdefault(names[0], Side([]))
        self.sides |= dict.fromkeys(names, shared)
        return shared

    @property
    def front(self) -> Side:
        return self.side("front")

    @property
    def top(self) -> Side:
        return self.side("top")

    def again(self, *offsets: Vec) -> Self:
        """Copies, moved by `offsets`, that share this part's texels."""
        self.offsets = [old + self.frame @ np.array(new) for old in self.offsets for new in (ORIGIN, *offsets)]
        return self

    def row(self, count: int, step: Vec) -> Self:
        return self.again(*(np.multiply(step, i) for i in range(1, count)))


class Lamp(NamedTuple):
    at: Vec
    colour: str
    reach: float
    power: str = "battery"
    flicker: float = 0


class Prop:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.skeleton: Skeleton = {"root": (ORIGIN, None)}
        self.clips: dict[str, Clip] = {}  # turn each bone about one axis only
        self.lamp: Lamp | None = None
        self.size: Vec | None = None  # of the collision box, where the bounds would be wrong
        self.underside: float = 0  # of that box, for what can be crouched under
        self.shadow = 0.7  # how dark a texel is painted that sees no sky
        self.random = np.random.default_rng(7)
        self._turn, self._at, self._bone = np.eye(3), np.zeros(3), "root"

    @contextmanager
    def placed(self, at: Vec = ORIGIN, turn: Vec = ORIGIN, scale: float = 1) -> Iterator[None]:
        outer = self._turn, self._at
        self._turn, self._at = self._turn @ rotation(turn) * scale, self._at + self._turn @ np.array(at)
        yield
        self._turn, self._at = outer

    @contextmanager
    def moving(self, bone: str, pivot: Vec) -> Iterator[None]:
        self.skeleton[bone], self._bone = (pivot, "root"), bone
        yield
        self._bone = "root"

    def add(self, finish: Finish, solid: solids.Solid, at: Vec = ORIGIN, turn: Vec = ORIGIN) -> Part:
        frame = self._turn
        with self.placed(at, turn):
            self.parts.append(Part(solid, finish, self._turn, self._at, self._bone, frame))
        return self.parts[-1]

    def box(
        self, finish: Finish, size: Vec, at: Vec = ORIGIN, bevel: float = 0, turn: Vec = ORIGIN, taper: Vec = (1, 1)
    ) -> Part:
        """`at` is the middle of its base."""
        return self.add(finish, solids.box(size, bevel, taper), at, turn)

    def prism(
        self,
        finish: Finish,
        outline: Sequence[Vec],
        width: float,
        at: Vec = ORIGIN,
        bevel: float = 0,
        turn: Vec = ORIGIN,
    ) -> Part:
        return self.add(finish, solids.prism(outline, width, bevel), at, turn)

    def lathe(
        self, finish: Finish, profile: Sequence[Vec], at: Vec = ORIGIN, sides: int = 8, turn: Vec = ORIGIN
    ) -> Part:
        return self.add(finish, solids.lathe(profile, sides), at, turn)

    def can(self, finish: Finish, radius: float, height: float, at: Vec, sides: int = 8, turn: Vec = ORIGIN) -> Part:
        return self.lathe(finish, [(radius, 0), (radius, height), (0, height)], at, sides, turn)

    def ball(self, finish: Finish, radii: Vec, at: Vec, sides: int = 7, turn: Vec = ORIGIN) -> Part:
        """`at` is its middle."""
        angles = np.linspace(0, np.pi, sides // 2 + 2)
        globe = solids.lathe(list(zip(np.sin(angles).round(9), -np.cos(angles), strict=True)), sides)
        return self.add(finish, solids.hull(globe.corners.reshape(-1, 3) * radii)._replace(crease=80), at, turn)

    def rod(self, finish: Finish, radius: float, *path: Vec, sides: int = 4) -> Part:
        return self.add(finish, solids.rod(path, radius, sides))

    def sheet(
        self, finish: Finish, surface: Surface, grid: tuple[int, int], at: Vec = ORIGIN, turn: Vec = ORIGIN
    ) -> Part:
        return self.add(finish, solids.sheet(surface, grid), at, turn)

    def card(self, finish: Finish, size: Vec, at: Vec, turn: Vec = ORIGIN) -> Side:
        """One quad facing the front, centred on `at`."""
        return self.sheet(finish, lambda u, v: xyz((u - 0.5) * size[0], (v - 0.5) * size[1], 0), (1, 1), at, turn).front

    def legs(self, finish: Finish, thickness: float, span: Vec) -> Part:
        """Four, at the corners of a box `span` in size."""
        x, z = span[0] / 2, span[2] / 2
        leg = self.rod(finish, thickness * 0.7, (-x, 0, -z), (-x, span[1], -z))
        return leg.again((2 * x, 0, 0)).again((0, 0, 2 * z))


Build = Callable[[Prop], None]


class Recipe(NamedTuple):
    build: Build
    mount: str
    blocks: str
    material: str
    side: int  # of its texture


RECIPES: dict[str, Recipe] = {}


def prop(material: str, blocks: str = "nothing", mount: str = "floor", side: int = 256) -> Callable[[Build], Build]:
    """Registers a prop under its function's name."""

    def register(build: Build) -> Build:
        RECIPES[build.__name__] = Recipe(build, mount, blocks, material, side)
        return build

    return register
