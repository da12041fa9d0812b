"""Repaints the faces. What reads at twenty pixels, such as big bright eyes, is a toy at arm's length."""

import numpy as np

from art.creatures.kit.marks import BLOOD, VOID, brush_line, on_front
from art.sculpt import Array, Brush, Clay, Paint, Texels, Vec, drip, egg, limb, mix, noise, ramp, veins

CLOT = "#38060a"


def _bloodshot(white: str) -> Brush:
    return lambda t: mix(white, "#600c0c", 0.8 * veins(t.p, 130, 0.09) + 0.3 * noise(t.p, 90))


def _mottled(colour: str, frequency: Vec) -> Brush:
    def paint(t: Texels) -> Array:
        return mix(colour + "00", colour + "e0", ramp(noise(t.p, frequency), 0.4, 0.65))

    return paint


def sunken_eyes(face: Clay, x: float, z: float, socket: Vec, iris: float, colour: Paint, slant: float = -20) -> None:
    """Black pits of the given half width and height, each with a small burning ring."""
    face.dab(on_front(egg((x, 0, z), (socket[0], 0.1, socket[1]), (0, slant, 0))), 0.3 * iris, VOID, both=True)
    for radius, paint, glow in (1.9, CLOT, 0), (1, colour, 1), (0.42, VOID, 0):
        face.dab(on_front(egg((0.96 * x, 0, z), radius * iris)), 0.22 * iris * radius, paint, both=True, glow=glow)


def dokkaebi(face: Clay, fire: str) -> None:
    face.dab(on_front(egg((0.08, 0, 0.055), (0.07, 0.1, 0.05))), 0.02, "#180c0cd0", both=True)
    sunken_eyes(face, 0.078, 0.058, (0.05, 0.034), 0.0115, fire)
    for z in 0.018, 0.004:
        bag = brush_line((0.04, z + 0.012, 0.001), (0.08, z, 0.003), (0.13, z + 0.022, 0.001))
        face.dab(bag, 0.002, "#200808c0", both=True)
    face.dab(on_front(egg((0, 0, -0.13), (0.17, 0.1, 0.075))), 0.025, _mottled(CLOT, (60, 60, 14)))
    face.dab(brush_line((-0.13, 0.15, 0.002), (-0.11, 0.02, 0.005), (-0.135, -0.05, 0.002)), 0.002, "#501010")


def maiden(face: Clay, eye: str, stain: str, screams: bool) -> None:
    face.dab(on_front(egg((0.035, 0, 0.008), (0.027, 0.1, 0.022))), 0.007, "#181020d8", both=True)
    sunken_eyes(face, 0.034, 0.012, (0.025, 0.0135), 0.0042, eye, -10)
    face.dab(on_front(egg((0.052, 0, -0.048), (0.012, 0.1, 0.024))), 0.012, "#40486080", both=True)
    for x, end in (0.043, -0.05), (-0.024, -0.04), (0.012, -0.115), (-0.008, -0.1):
        face.dab(drip(x, 0 if end > -0.06 else -0.066, end, 0.0032), 0.0008, stain)
    slit = (0, -0.065, 0.0075), (0.022, -0.061, 0.006), (0.043, -0.043, 0.0008)
    if screams:
        slit = (0, -0.068, 0.024), (0.008, -0.064, 0.019), (0.026, -0.056, 0.001)
    face.dab(brush_line(*slit), 0.004, stain, both=True)
    face.dab(brush_line(*slit), 0.001, VOID, both=True)
    for x in np.arange(0.0028, 0.016 if screams else 0.03, 0.0058):
        top = -0.043 - 20 * x * x if screams else -0.0585 + 7 * x * x
        face.dab(brush_line((x, top, 0.0022), (x, top - 0.004, 0.0014)), 0.0005, "#d0c4a0", both=True)
    face.dab(on_front(egg((0.005, 0, -0.031), 0.0026)), 0.001, "#201828", both=True)


def evil_spirit(face: Clay, eye: str) -> None:
    sunken_eyes(face, 0.079, 0.054, (0.058, 0.042), 0.0105, eye, -24)


def mask(face: Clay, eye: str) -> None:
    """Something looks out through the slits."""
    face.dab(brush_line((0.03, 0.045, 0.009), (0.083, 0.074, 0.028), (0.155, 0.028, 0.009)), 0.004, VOID, both=True)
    face.dab(on_front(egg((0.083, 0, 0.07), (0.032, 0.1, 0.017))), 0.006, _bloodshot("#988868"), both=True)
    sunken_eyes(face, 0.085, 0.071, (0.012, 0.012), 0.009, eye)


def totem(face: Clay, eye: str) -> None:
    sunken_eyes(face, 0.123, 0.1, (0.068, 0.06), 0.021, eye)
    face.dab(on_front(egg((0, 0, -0.33), (0.22, 0.1, 0.1))), 0.04, _mottled(CLOT, (40, 40, 6)))


def water_ghost(face: Clay, eye: str) -> None:
    """Clouded like a dead fish's."""
    for x, size in (0.072, 0.026), (-0.072, 0.02):
        face.dab(on_front(egg((x, 0, 0.046), 0.034)), 0.004, VOID)
        face.dab(on_front(egg((x, 0, 0.044), (size, 0.1, 0.72 * size))), 0.006, _bloodshot("#8c9888"))
        face.dab(on_front(egg((x, 0, 0.05), 0.34 * size)), 0.003, eye, glow=1)
    face.dab(on_front(egg((0, 0, -0.2), (0.15, 0.1, 0.08))), 0.03, _mottled("#101c14", (60, 60, 9)))


def fox(face: Clay, eye: str) -> None:
    face.dab(egg((0.058, -0.084, 0.031), (0.04, 0.044, 0.019), (0, -32, 25)), 0.003, "#140a0c", both=True)
    face.dab(egg((0.056, -0.084, 0.03), (0.021, 0.04, 0.0062), (0, -32, 25)), 0.002, eye, both=True, glow=1)
    face.dab(egg((0.055, -0.09, 0.031), (0.002, 0.03, 0.008)), 0.001, VOID, both=True)
    face.dab(limb((0.036, -0.1, 0.018, 0.006), (0.04, -0.13, -0.02, 0.003)), 0.004, "#200c0cd0", both=True)
    face.dab(egg((0, -0.2, -0.045), (0.06, 0.09, 0.035)), 0.02, _mottled(BLOOD, (90, 40, 60)))


def shaman(face: Clay, skin: str, ink: str) -> None:
    """A grown woman's eyes, with a line of red for the rite."""
    face.dab(on_front(egg((0.057, 0, 0), (0.043, 0.1, 0.026), (0, -14, 0))), 0.004, skin, both=True)
    face.dab(on_front(egg((0.058, 0, 0.005), (0.034, 0.1, 0.015), (0, -10, 0))), 0.009, "#a0504880", both=True)
    face.dab(brush_line((0.07, 0.008, 0.002), (0.094, 0.014, 0.001)), 0.002, "#b01820", both=True)
    face.dab(on_front(egg((0.054, 0, 0.001), (0.029, 0.1, 0.0105), (0, -9, 0))), 0.0015, ink, both=True)
    face.dab(on_front(egg((0.053, 0, -0.002), (0.023, 0.1, 0.0072), (0, -7, 0))), 0.0015, "#e4dcd0", both=True)
    face.dab(on_front(egg((0.051, 0, 0), 0.0098)), 0.001, "#281410", both=True)
    face.dab(on_front(egg((0.009, 0, -0.051), (0.005, 0.1, 0.0025))), 0.002, "#80483c", both=True)
