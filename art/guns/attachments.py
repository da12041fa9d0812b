"""The parts that fit a gun's sockets, and where each gun carries them."""

from typing import NamedTuple

import numpy as np

from art.bake.model import Model
from art.guns.assemble import build_static
from art.guns.finishes import BLACKENED, BLUED, BRIGHT, Finish, Region, grooves, inlay, lettering, patch, pin, row
from art.guns.rifle import SIGHT_LINE
from art.guns.sniper import lens
from art.guns.solids import Solid, box, plate, stud, turned
from art.maths import Vec

UP, LEFT = (90, 0, 0), (0, 0, 90)
TAN = Finish("#75643f", "#cfc4a4", 0.35)
RAIL_TOP = 35  # the rifle's


def suppressor(radius: float = 22, long: float = 170) -> list[Solid]:
    """From the muzzle forwards, with a heat wrap laced round it."""
    wrap = Finish("#5c5236", "#b0a478", 0.1, 0.5).marked(
        grooves(0.28 * long, 6, 0.09 * long, (-40, 40), 0.72),
        inlay(row(patch((0.3 * long - 4, 0.3 * long + 4), (-40, 40)), 2, 0.42 * long, start=0.3 * long), "#26262a", 1),
    )
    can = BLUED.marked(
        grooves(4, 5, 4.5, (-40, 40), 0.45), inlay(patch((long - 16, long - 12), (-40, 40)), "#a82820", 0)
    )
    body = (-14, 0), (-14, radius - 6), (-2, radius - 5), (1, radius), (long - 5, radius), (long, radius - 4)
    sleeve = (0.2 * long, radius), (0.21 * long, radius + 2), (0.8 * long, radius + 2), (0.81 * long, radius)
    return [turned(can, 12, *body, (long, 5), (long - 14, 0)), turned(wrap, 12, *sleeve)]


def _warning(y: float) -> Region:
    return lambda p: np.maximum(abs(p[:, 1] - y) * 0.87 + 0.5 * (p[:, 2] - 8), -8 - p[:, 2])


def laser(long: float = 64) -> list[Solid]:
    """About its beam, with the clamp on top. The game starts the beam from the middle of the model's front."""
    half = long / 2
    case = TAN.marked(
        pin(5 - half, 7, 2),
        grooves(12 - half, int(long / 10) - 1, 5, (-8, 6), 0.5),
        inlay(_warning(half - 13), "#d8b428", 0),
        inlay(patch((half - 14.2, half - 11.8), (-6, 2), 1), "#181410", 0),
    ).luminous(patch((-half - 1, 4 - half), (-5, 2), 2, (-13, 4)), "#ff3020")
    diode = BLACKENED.luminous(patch((half + 9, half + 20), (-5.5, 5.5), 5, (-5.5, 5.5)), "#ff3020")
    return [
        box(case, (-12, 12), (-half, half), (-12, 12), 2.5),
        turned(diode, 10, (half, 9.5), (half + 11, 9.5), (half + 12, 7), (half + 12, 0)),
        box(BLACKENED.marked(pin(0, 14, 2.2)), (-10, 10), (8 - half, half - 8), (11, 17), 1),
        box(BLACKENED.marked(grooves(10 - half, 6, 5, (-20, 0))), (-7, 7), (6 - half, half - 10), (-15, -11), 1),
    ]


def scope() -> list[Solid]:
    """In the rifle's space, on the line of its own sights."""
    ring = inlay(patch((96, 98), (0, 99), 0.1), "#c8a040", 0)
    tube = BLACKENED.marked(grooves(66, 6, 4.5, (0, 99), 0.5), ring, lettering("2.5x", 212, SIGHT_LINE + 7, 12))
    eyepiece, objective = ((63, 15), (58, 16.5), (60, 19), (100, 19), (110, 14)), ((160, 14), (178, 22), (222, 22))
    mount = TAN.marked(pin(104, RAIL_TOP + 2, 3.5), pin(150, RAIL_TOP + 2, 3.5))
    return [
        turned(tube, 14, *eyepiece, *objective, (222, 19.5), (216, 19.5), z=SIGHT_LINE + 4),
        turned(lens(SIGHT_LINE + 4, 15), 14, (62, 0), (63, 15.2), z=SIGHT_LINE + 4),
        turned(lens(SIGHT_LINE + 4, 19.5), 14, (217, 19.6), (218, 0), z=SIGHT_LINE + 4),
        *(turned(TAN, 10, (y, 14), (y, 17), (y + 11, 17), (y + 11, 14), z=SIGHT_LINE + 4) for y in (110, 148)),
        plate(mount, 12, 1.5, (92, RAIL_TOP - 4), (164, RAIL_TOP - 4), (160, RAIL_TOP + 13), (108, RAIL_TOP + 13)),
        stud(BRIGHT, 8, 9, 13, (0, 134, SIGHT_LINE + 15), UP),
        stud(BRIGHT, 8, 9, 12, (-11, 134, SIGHT_LINE + 4), LEFT),
    ]


class Fitted(NamedTuple):
    solids: list[Solid]
    at: Vec = (0, 0, 0)  # in the gun's space

    def model(self, side: int, place: Vec, sides: Vec) -> Model:
        """Painted before it is moved, since its marks are placed in its own space."""
        model = build_static(self.solids, side, np.add(place, self.at), sides)
        return model._replace(points=model.points + self.at)


# A long gun's laser is on the left, where the eye sees it and the hand does not cover it.
FITTED = {
    "pistol": {"suppressor": Fitted(suppressor(15, 130), (0, 196, 0)), "laser": Fitted(laser(50), (0, 160, -40))},
    "rifle": {
        "scope": Fitted(scope()),
        "suppressor": Fitted(suppressor(), (0, 640, 0)),
        "laser": Fitted(laser(), (-23, 318, 33)),
    },
    "shotgun": {"suppressor": Fitted(suppressor(21, 170), (0, 698, 0)), "laser": Fitted(laser(), (-26, 585, -6))},
    "sniper": {"suppressor": Fitted(suppressor(21, 200), (0, 770, 0)), "laser": Fitted(laser(), (-27, 484, 9))},
    "launcher": {"laser": Fitted(laser(), (-36, 420, 4))},
}
LOOSE = {"scope": scope(), "suppressor": suppressor(21, 160), "laser": laser()}
