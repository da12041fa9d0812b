"""Colours, written "#rrggbb" or held as rows of 0..1."""

import numpy as np

from art.maths import Array

Colour = str | Array
LUMA = np.array([0.299, 0.587, 0.114])


def rgb(colour: Colour) -> Array:
    return np.array(list(bytes.fromhex(colour[1:]))) / 255 if isinstance(colour, str) else colour


def mix(under: Colour, over: Colour, amount: Array | float) -> Array:
    return rgb(under) + (rgb(over) - rgb(under)) * np.clip(amount, 0, 1)[..., None]


def gradient(value: Array, *colours: Colour) -> Array:
    """Maps 0..1 on to evenly spaced colours."""
    stops, knots = np.array([rgb(colour) for colour in colours]), np.linspace(0, 1, len(colours))
    return np.stack([np.interp(value, knots, channel) for channel in stops.T], -1)
