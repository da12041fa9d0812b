"""Models as code. Metres, Z up, facing -Y, left is +X.

Masses are `Clay` (blended distance fields); thin things are `Sheet`s (parametric grids).
Both are painted per texel into one atlas, so detail survives a low triangle count.
"""

from art.sculpt.creature import Creature
from art.sculpt.paint import Paint, Texels, cutout, emboss, mix, noise, ramp, rgba, veins
from art.sculpt.parts import Clay, Group, Sheet, Stroke
from art.sculpt.pose import Clip, Pose, Skeleton, added, keyed
from art.sculpt.shapes import Shape, Surface, block, drip, egg, lathe, limb, ribbon, tube
from art.sculpt.vectors import FLIP, Array, Vec, rotation, spline, unit, xyz

__all__ = [
    "FLIP", "Array", "Clay", "Clip", "Creature", "Group", "Paint", "Pose", "Shape", "Sheet", "Skeleton", "Stroke",
    "Surface", "Texels", "Vec", "added", "block", "cutout", "drip", "egg", "emboss", "keyed", "lathe", "limb", "mix",
    "noise", "ramp", "rgba", "ribbon", "rotation", "spline", "tube", "unit", "veins", "xyz",
]  # fmt: skip
