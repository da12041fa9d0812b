"""The shaman's bell, which warps time."""

import numpy as np

from art.guns.acting import HOME, Act, Held, Part, Track, track
from art.guns.finishes import BRASS, WALNUT, Finish, Mark, inlay, patch
from art.guns.hand import grip
from art.guns.solids import on, plate, turned
from art.maths import TAU, Array, rotation

UPRIGHT = (90, 0, 0)
SILKS = "#b3231c", "#d8b030", "#24509c", "#d8d4c4", "#2c7a48"


def _slit(tip: Array) -> Mark:
    return inlay(lambda p: np.maximum(abs(p[:, 2] - tip[2]) - 1.3, np.hypot(*(p - tip)[:, :2].T) - 16), 0.1)


def bell() -> Held:
    """Seven brass bells on a handle, with silks of the five colours."""
    bound = WALNUT.marked(inlay(patch((-30, 30), (40, 62)), "#a01c18", 0.5))
    solids = [turned(bound, 8, (-62, 0), (-62, 11), (60, 10), (66, 5)).placed(turn=UPRIGHT)]
    solids.append(turned(BRASS, 6, (60, 5), (128, 3)).placed(turn=UPRIGHT))
    for number in range(7):
        turn = (22 if number % 2 else 48, 0, number * 60) if number < 6 else UPRIGHT
        stem = np.array([0, 0, 96 if number < 6 else 108])
        slit = _slit(stem + rotation(turn) @ (0, 48, 0))
        ball = turned(BRASS.marked(slit), 8, (0, 2), (26, 2), (30, 10), (40, 14.5), (50, 10.5), (55, 0))
        solids += on("bells", ball.placed(stem, turn))
    for number, colour in enumerate(SILKS):
        silk = plate(
            Finish(colour, colour, 0.2, 0), 0.5, 0, (-5, 0), (5, 0), (12, -90), (9, -190), (-9, -180), (-7, -90)
        )
        solids += on("silks", silk.placed((0, 0, -58), (number * 7 - 14, number * 5 - 10, 60 + number * 20)))

    def shaken(size: tuple[float, ...], lag: float) -> Track:
        return lambda t: np.multiply(size, np.sin(TAU * 4 * t - lag) * np.sin(np.pi * t) ** 2)

    raised = track((0, (-50, -60, -330, -40, 0, -20)), (0.2, HOME), (0.78, HOME), (1, (-50, -60, -330, -40, 0, -20)))
    wrist = shaken((10, 0, 4, -6, 0, 15), 0)
    swings = {"bells": shaken((0, 0, 0, -4, 8, 11), 1.2), "silks": shaken((0, 0, 0, 6, 0, -22), 0.8)}
    thumb = (0.6, 0.7, 0.35, 0.5, 0.8, 0.2, -0.2, 0.9, -0.2)
    left = grip("L", (-28, 14, 4), (0.05, 1, 0.1), (-1, 0, 0), (62, 88, 50), thumb)
    parts = {"bells": Part((0, 0, 84)), "silks": Part((0, 0, -58))}
    ring = Act(lambda t: raised(t) + wrist(t), swings, keys=49)
    return Held(solids, parts, {"L": left}, (-190, 420, -115, -8, -12, 8), {"ring": ring})
