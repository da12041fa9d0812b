"""What props are made of, and how each material ages."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from art.colours import mix, rgb
from art.maths import Array, ramp
from art.sculpt import noise

Grain = Callable[[Array], Array]  # position -> brightness around 1


def _mottled(p: Array) -> Array:
    return 0.9 + 0.2 * noise(p, 7, 1)


class Finish(NamedTuple):
    colour: str
    grain: Grain = _mottled
    worn: str = "#8d8a80"  # what shows where an edge is rubbed
    rust: float = 0
    dirt: float = 1
    glow: float = 0


def enamel(colour: str, rust: float = 0.3) -> Finish:
    return Finish(colour, rust=rust)


def plastic(colour: str, dirt: float = 0.7) -> Finish:
    return Finish(colour, worn=colour, dirt=dirt)


def wood(colour: str, upright: bool = False) -> Finish:
    stretch = (60, 2.5, 60) if upright else (2.5, 60, 45)
    return Finish(colour, lambda p: 0.68 + 0.62 * noise(p, stretch), "#a98a5c")


def cloth(colour: str, dirt: float = 1.2) -> Finish:
    def creased(p: Array) -> Array:
        return 1 + 0.55 * (noise(p, (7, 9, 13)) - noise(p + 0.018, (7, 9, 13)))

    return Finish(colour, creased, colour, dirt=dirt)


def stone(colour: str) -> Finish:
    return Finish(colour, lambda p: 0.72 + 0.3 * noise(p, 4, 3) + 0.24 * noise(p, 70, 1), "#b2aea2", dirt=1.3)


def metal(colour: str, rust: float = 0.1) -> Finish:
    return Finish(colour, lambda p: 0.72 + 0.56 * noise(p, (9, 2, 9)), "#d4d6d2", rust, 0.8)


def lit(colour: str, glow: float = 1) -> Finish:
    return Finish(colour, worn=colour, dirt=0.35, glow=glow)


STEEL = metal("#969b9c")
IRON = Finish("#34373a", worn="#70706c", rust=0.45)
BRASS = metal("#b08d3c", 0)
GREY = enamel("#7c8582")
CREAM = enamel("#b9b39c")
OLIVE = enamel("#4f5a38")
RED = enamel("#a3271e")
NAVY = enamel("#2d4460")
BEIGE = plastic("#b8ae92", 1)
BLACK = Finish("#222326", worn="#55565a", dirt=0.5)
WHITE = plastic("#cdcec4", 1.1)
PAPER = plastic("#d2ccb6")
CARDBOARD = Finish("#9a7a4e", worn="#b89c70", dirt=1.1)
WALNUT = wood("#5e3a22")
PINE = wood("#8d6c42")
CONCRETE = stone("#85837a")
STRAW = Finish("#b79a58", lambda p: 0.85 + 0.35 * np.sin(p.sum(1) * 110), "#b79a58")
FLAME = lit("#ffc25a")

INK, CHALK, BLOOD, CINNABAR = "#1c1c20", "#e4e0d0", "#5e0f0d", "#b3261c"
POLICE_BLUE, GOLD, WARNING = "#1d3f86", "#d2a83c", "#d4ac22"


def weathered(colour: Array, finish: Finish, p: Array, normal: Array, edge: Array, scale: float) -> Array:
    """Chips, rust, runs and dust. `edge` is 1 on a corner; `scale` shrinks the stains to suit a small prop."""
    q = p / scale + 3.1
    blotch, speck = noise(q, 3.2, 3), noise(q, 42, 2)
    runs = noise(q, (34, 1.7, 34), 2) * (1 - abs(normal[:, 1])) + 0.45 * abs(normal[:, 1])
    colour = colour * (1 + 0.22 * edge * (0.6 + normal[:, 1]))[:, None]
    colour = mix(colour, finish.worn, 0.7 * ramp(edge * 0.42 + speck * 0.5 + blotch * 0.3, 0.76, 0.86))
    if finish.rust:
        decay = 0.5 * blotch + 0.24 * speck + 0.26 * runs + 0.09 * edge + 0.2 * finish.rust
        colour = mix(colour, colour * rgb("#d89458"), 0.7 * ramp(decay, 0.62, 0.76))
        colour = mix(colour, mix("#3a2014", "#83461f", speck), 0.9 * ramp(decay, 0.745, 0.775))
    grime = 0.5 * ramp(blotch, 0.62, 0.22) + 0.42 * ramp(runs + 0.3 * blotch, 0.68, 0.98) + 0.2 * (0.6 - speck)
    return mix(colour, colour * rgb("#75664a"), grime * finish.dirt * 0.8)
