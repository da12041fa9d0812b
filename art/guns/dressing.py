"""Both hands, as the right winds a bandage round the left."""

import numpy as np

from art.colours import mix
from art.guns.acting import Act, Held, Part
from art.guns.finishes import Finish
from art.guns.hand import grip, oval
from art.guns.solids import box, lofted, on, turned
from art.maths import TAU, Array, length, ramp
from art.sculpt import noise

ORBIT = 78  # the roll's, about the left hand, which lies along X
ALONG_X = (0, 0, -90)


def _turns(p: Array, colour: Array) -> Array:
    """Each turn laps the one before, and the wound soaks through."""
    lap = (p[:, 1] + 0.3 * p[:, 0] * np.sign(p[:, 2])) / 17 % 1
    soaked = ramp(length(p - (4, 50, 22)) + 26 * noise(p, 0.12, 3), 38, 24)
    return mix(colour * (0.62 + 0.45 * ramp(lap, 0, 0.3))[:, None], "#6c120e", 0.9 * soaked)


def dressing() -> Held:
    gauze = Finish("#c4bca8", "#c4bca8", 0, 0)
    wrap = oval([(-4, 26), (0, 33), (24, 44), (50, 50), (72, 50), (77, 42)], 10) * (1, 1, 0.68)
    roll = turned(gauze, 10, (-24, 0), (-24, 15), (-21, 18), (21, 18), (24, 15), (24, 0))
    solids = [
        *on("hand.L", lofted(wrap, gauze.marked(_turns))),
        *on("roll", roll.placed((0, 0, ORBIT), ALONG_X)),
        *on("strip", box(gauze, (-20, 20), (-17, -16), (0, ORBIT))),
    ]
    left = grip(
        "L", (42, 0, 0), (1, 0, 0.1), (0, -0.45, 1), (62, 80, 40), (0.7, -0.5, -0.5, 0.9, -0.2, -0.4, 1, 0.2, -0.3)
    )
    thumb = (-0.7, 0.5, -0.4, -0.9, 0.4, -0.1, -0.9, 0.3, 0.2)
    right = grip("R", (62, 6, ORBIT + 30), (-0.62, 0.7, 0.35), (0.6, 0.1, 0.8), (38, 42, 24), thumb)

    def circling(t: float) -> Array:
        return np.array([0, ORBIT * np.sin(TAU * t), ORBIT * (np.cos(TAU * t) - 1), 0, 0, 0])

    def tugged(t: float) -> Array:
        return np.array([0, 7 * np.sin(TAU * t), -16 * np.cos(TAU * t), 5 * np.sin(TAU * t), 0, 3 * np.cos(TAU * t)])

    moving = {"roll": circling, "strip": lambda t: np.array([0, 0, 0, -360 * t, 0, 0])}
    wind = Act(tugged, moving, rides={"R": ("roll", lambda _: np.ones(1))}, keys=25)
    parts = {"roll": Part((0, 0, ORBIT)), "strip": Part((0, 0, 0))}
    return Held(solids, parts, {"L": left, "R": right}, (-25, 430, -116, 0, 28, -8), {"wind": wind})
