"""Models as code. Metres, Z up, facing -Y, left is +X.

Masses are `Clay` (blended distance fields); thin things are `Sheet`s (parametric grids).
Both are painted per texel into one atlas, so detail survives a low triangle count.
"""

from art.maths import FLIP, TAU, Array, Vec, ramp, rotation, spline, unit, xyz
from art.sculpt.creature import Creature
from art.sculpt.paint import Brush, Paint, Texels, cutout, emboss, mix, noise, rgba, veins
from art.sculpt.parts import Clay, Group, Parts, Sheet, Stroke
from art.sculpt.pose import SIDES, Clip, Pose, Skeleton, added, keyed
from art.sculpt.shapes import Shape, Surface, block, drip, egg, lathe, limb, ribbon, tube

__all__ = [
    "FLIP", "SIDES", "TAU", "Array", "Brush", "Clay", "Clip", "Creature", "Group", "Paint", "Parts", "Pose", "Shape",
    "Sheet", "Skeleton", "Stroke", "Surface", "Texels", "Vec", "added", "block", "cutout", "drip", "egg", "emboss",
    "keyed", "lathe", "limb", "mix", "noise", "ramp", "rgba", "ribbon", "rotation", "spline", "tube", "unit", "veins",
    "xyz",
]  # fmt: skip
