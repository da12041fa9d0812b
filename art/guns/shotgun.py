"""A 12-gauge pump shotgun with walnut furniture."""

import numpy as np

from art.guns.acting import HOME, Act, Held, Part, common_acts, kick, riding, track
from art.guns.ammunition import seated, shell
from art.guns.finishes import (
    BLACKENED,
    BLUED,
    BRIGHT,
    FRONT_DOT,
    PARKERISED,
    REAR_DOT,
    RUBBER,
    WALNUT,
    chequer,
    grooves,
    inlay,
    lettering,
    patch,
    pin,
    row,
    talisman,
)
from art.guns.grips import fore_end, pinch, stock_wrist
from art.guns.hand import shifted
from art.guns.solids import Solid, box, extruded, on, plate, strap, stud, turned
from art.maths import Array, length

SIGHT_LINE = 27
HIP = (122, 170, -88, 1.5, 5.5, -4)
RACKED = (0, -88, 0, 0, 0, 0)
LOADING = (45, 150, 30, 14, 30, 48)


def _receiver() -> list[Solid]:
    steel = BLUED.marked(
        inlay(row(patch((66, 240), (6, 30), 0.1, (-4.6, -3.4)), 5, 2, 0, -4), 0.5, 0),
        inlay(patch((150, 226), (-12, 9), 5, (6, 40)), "#85888c"),
        inlay(patch((140, 232), (-60, -38), 4, (-11, 11)), 0.2),
        lettering("12 GA", 106, -4, 11),
        lettering("경찰청 06", 106, -17, 9),
        inlay(patch((41, 64), (-12, 20), 3, (-6, 6)), 0.45),
        pin(72, -32, 3),
        pin(128, -34, 2.5),
    )
    side = (36, -44), (36, -10), (52, 5), (84, 15), (244, 15), (244, -42)
    notch = BLACKENED.luminous(lambda p: length(abs(p - (0, 197, 24.4)) - (6.2, 0, 0)) - 1.9, REAR_DOT)
    loops = RUBBER.marked(grooves(114.5, 4, 23, (-40, 10), 0.4))
    spares = [solid for y in (126, 149, 172) for solid in seated(shell(10), (-27, y, 10), (-90, 0, 0))]
    return [
        plate(steel, 16.5, 6, *side),
        plate(BLACKENED.marked(grooves(46, 4, 3, (-5, 20))), 4, 1, (42, -5), (55, 5), (53, 10), (42, 1)),
        box(loops, (-39, -16), (112, 186), (-34, -13), 3.5),
        *spares,
        strap(BLACKENED, 6, 3.5, (112, -42), (108, -62), (96, -71), (66, -70), (54, -58), (52, -42)),
        strap(BRIGHT, 3, 4.5, (76, -42), (73, -54), (80, -64)),
        *(plate(notch, 3, 0.8, (196, 13), (220, 13), (204, SIGHT_LINE), (198, SIGHT_LINE), x=x) for x in (-6.2, 6.2)),
        box(BLACKENED, (-4, 4), (198, 216), (13, 21.5)),
    ]


def _barrel() -> list[Solid]:
    def holes(p: Array) -> Array:
        around = np.arctan2(p[:, 0], p[:, 2]) * 15
        along = (p[:, 1] + 11 * (np.round(around / 11) % 2)) % 22 - 11
        return length(np.column_stack([along * 0.7, (around + 5.5) % 11 - 5.5])) - 3.3 + 9 * (abs(p[:, 1] - 420) > 118)

    shield = PARKERISED.marked(inlay(holes, 0.12), talisman(274, 20, 0))
    return [
        turned(BLUED, 10, (244, 13), (690, 11.5), (690, 9.4), (660, 9), (660, 0)),
        turned(shield, 10, (244, 13), (247, 15.5), (400, 15.5), (552, 15), (555, 12)),
        turned(BLUED, 8, (244, 12), (610, 12), (610, 14), (634, 14), (640, 9), (640, 0), z=-28),
        box(BLACKENED.marked(pin(590, -14, 3)), (-13, 13), (580, 600), (-38, 6), 3),
        plate(BLACKENED, 2.2, 0, (650, 10), (682, 10), (680, 22), (672, 22)),
        stud(BLACKENED.luminous(patch((0, 999), (0, 99)), FRONT_DOT), 6, 3.4, 7, (0, 676, SIGHT_LINE - 7), (90, 0, 0)),
    ]


def _pump() -> list[Solid]:
    wood = WALNUT.marked(grooves(362, 12, 12, (-70, -14), 0.4))
    section = (9, -53), (20, -46), (25, -31), (23, -15), (16, -7)
    bars = [box(BRIGHT, (x - 1, x + 1), (235, 345), (-23, -16)) for x in (-14, 14)]
    return [extruded(wood, section, (334, 0.74), (346, 1), (430, 1.03), (510, 0.98), (522, 0.74)), *bars]


def _stock() -> list[Solid]:
    wood = WALNUT.marked(chequer(patch((-40, 14), (-78, -30), 8)), lettering("06", -170, -60, 40, "#d8d8cc"))
    top = (38, -10), (-12, -24), (-44, -36), (-70, -28, 19), (-290, -44, 21)
    bottom = (-290, -166, 21), (-84, -92, 18), (-56, -108), (-26, -104), (-4, -66), (38, -45)
    return [plate(wood, 17, 8, *top, *bottom), box(RUBBER, (-20, 20), (-310, -287), (-168, -43), 3.5)]


def _loading(left: Array) -> dict[str, Act]:
    """The shell waits unseen in the magazine tube, which is where each one ends up."""
    at_port = pinch(0, 262, -28)
    pocket, below = (60, -230, -380, 10, 0, 0), (-2, -118, -42, 22, 0, 0)
    path = track((0, pocket), (0.36, below), (0.52, (0, -84, -15, 10, 0, 0)), (0.65, (0, -24, 0, 0, 0, 0)))
    lowered = shifted(at_port, *pocket[:3])
    hand = track(
        (0, lowered),
        (0.36, shifted(at_port, *below[:3])),
        (0.52, shifted(at_port, 0, -84, -15)),
        (0.65, shifted(at_port, 0, -30, -4)),
        (0.74, shifted(at_port, -10, -60, -50, 0.5)),
        (1, lowered),
    )
    jolt = track((0, LOADING), (0.5, LOADING), (0.68, np.add(LOADING, (2, 9, 4, 1.5, 0, -2))), (1, LOADING))
    back = track((0, lowered), (0.5, shifted(left, -20, -20, -40, 0.6)), (0.8, left))
    return {
        "reload_start": Act(track((0, HOME), (1, LOADING)), hands={"L": lambda t: back(1 - t)}),
        "reload_shell": Act(jolt, {"round": path}, {"L": hand}, keys=26),
        "reload_end": Act(track((0, LOADING), (0.75, (0, 0, -4, -1, 0, -4)), (1, HOME)), hands={"L": back}),
    }


def shotgun() -> Held:
    left = fore_end(432, -53, 24)
    racking = (0.56, (-4, -16, 8, 5, 2, 9)), (0.76, (0, 9, -2, -0.5, 0, 2)), (1, HOME)
    pump = track((0.36, HOME), (0.54, RACKED), (0.58, RACKED), (0.74, HOME))
    fire = Act(
        track(*kick(62, 9, 0.07)[:2], (0.34, (0, -4, 3, 2, 0, 3)), *racking),
        {"pump": pump},
        rides={"L": riding("pump")},
        keys=31,
    )
    acts = common_acts(left, HIP, fire, (-10, 0, -25, -11, 40, -22)) | _loading(left)
    parts = {
        "pump": Part((0, 430, -30)),
        "round": Part((0, 262, -28)),
        "muzzle": Part((0, 690, 0)),
        "port": Part((17, 188, 0)),
    }
    live = seated(shell(), (0, 240, -28))
    solids = [*_receiver(), *_barrel(), *_stock(), *on("pump", *_pump()), *on("round", *live)]
    return Held(solids, parts, {"R": stock_wrist(18, -70), "L": left}, HIP, acts, (0, -50, SIGHT_LINE))
