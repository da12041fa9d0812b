"""A break-action 40 mm grenade launcher."""

import numpy as np

from art.guns.acting import HOME, Act, Held, Part, common_acts, kick, riding, track
from art.guns.ammunition import grenade, grenade_case, seated
from art.guns.finishes import (
    BLACKENED,
    BLUED,
    BRIGHT,
    FRONT_DOT,
    OLIVE,
    PARKERISED,
    RED_HULL,
    WALNUT,
    chequer,
    grooves,
    inlay,
    lettering,
    patch,
    pin,
    talisman,
)
from art.guns.grips import fore_end, stock_wrist
from art.guns.hand import grip, shifted
from art.guns.solids import Solid, box, extruded, on, plate, strap, turned
from art.maths import Array

SIGHT_LINE = 50
HIP = (132, 205, -104, 3, 7, -3)
BREECH = 132


def _barrel() -> list[Solid]:
    tube = OLIVE.marked(
        inlay(patch((436, 448), (-40, 40), 0.1), "#c9a23c", 0),
        inlay(lambda p: np.hypot(p[:, 0], p[:, 2]) - 21, 0.2, 0),
        lettering("40MM 유탄발사기", 330, 17, 13, "#d8d0a0"),
        talisman(176, 20, 0),
    )
    bore = (BREECH + 60, 0), (BREECH + 50, 20.4), (BREECH, 20.4)
    outside = (BREECH, 26), (BREECH + 2, 28), (206, 28), (216, 25), (476, 24), (478, 26), (490, 26), (490, 20), (440, 0)
    section = (10, -52), (23, -45), (29, -28), (27, -10)
    fore = WALNUT.marked(inlay(patch((240, 372), (-27, -19), 4), 0.55), pin(222, -34, 3.5))
    scale = BLACKENED.marked(*(inlay(patch((0, 999), (z, z + 1), 0.1), "#d0d0c4", 0) for z in range(40, 84, 7)))
    return [
        turned(tube, 14, *bore, *outside),
        extruded(fore, section, (196, 0.9), (206, 1), (376, 0.96), (398, 0.72, 3)),
        box(BLUED, (-11, 11), (BREECH + 4, 204), (-42, -22), 1.5),
        box(PARKERISED.marked(pin(266, 30, 3)), (-16, 16), (252, 290), (19, 35), 2),
        *(box(scale, (x - 2, x + 2), (262, 267), (34, 88)) for x in (-13, 13)),
        box(BLACKENED, (-15, 15), (261.5, 267.5), (86, 90)),
        *(box(BRIGHT, xs, (259, 268), (43, SIGHT_LINE)) for xs in ((-17, -3), (3, 17))),
        box(BRIGHT, (-4, 4), (260, 267), (41, 45)),
        box(PARKERISED, (-11, 11), (456, 476), (20, 31), 1.5),
        *(plate(PARKERISED, 1.3, 0, (457, 30), (475, 30), (471, 52), (463, 52), x=x) for x in (-10, 10)),
        box(BLACKENED.luminous(patch((0, 999), (43, 60)), FRONT_DOT), (-2.4, 2.4), (464, 469), (30, SIGHT_LINE)),
    ]


def _action() -> list[Solid]:
    steel = PARKERISED.marked(
        pin(186, -42, 5),
        pin(70, -30, 3),
        pin(104, -36, 3),
        inlay(patch((58, 122), (-20, 8), 6), 0.8),
        lettering("No 1187", 116, 0, 12),
    )
    side = (34, -48, 18), (34, -6, 18), (70, 10, 20), (108, 27), (BREECH - 1, 27), (BREECH - 1, -27), (198, -29)
    wood = WALNUT.marked(chequer(patch((-40, 14), (-80, -30), 8)))
    top = (38, -6), (-12, -22), (-48, -32), (-120, -14, 20), (-270, -6, 22)
    bottom = (-270, -136, 22), (-170, -128, 20), (-70, -100), (-28, -100), (-4, -68), (38, -48)
    return [
        plate(steel, 23, 5, *side, (198, -54), (120, -54)),
        plate(wood, 18, 8, *top, *bottom),
        box(RED_HULL, (-21, 21), (-294, -267), (-138, -5), 3.5),
        plate(BLACKENED.marked(grooves(42, 5, 3.5, (-5, 20))), 5, 1, (38, -5), (60, 5), (56, 10), (40, 3)),
        strap(BLACKENED, 6, 3.5, (118, -52), (114, -70), (100, -78), (66, -77), (54, -64), (52, -46)),
        strap(BRIGHT, 3, 4.5, (78, -48), (75, -60), (82, -70)),
    ]


def _reload(left: Array) -> Act:
    """The case comes out at 0.25, and a live round is home at 0.65."""
    tilt, broken = (45, 150, -38, 15, 26, -10), (0, 0, 0, -40, 0, 0)
    drawn, away = (0, -112, 0, 0, 0, 0), (-260, -40, -330, 0, -30, 0)
    clear = (-90, -135, -10, 0, -15, 0)
    thumb = (0.4, -0.1, 0.9, 0.6, 0.1, 0.8, 0.7, 0.3, 0.6)
    on_round = grip("L", (-50, BREECH + 34, -30), (0.15, 0.45, 0.9), (-1, 0.2, -0.1), (18, 40, 34), thumb)
    between = shifted((left + on_round) / 2, -55, 0, 0, 0.7)
    hand = track((0.1, left), (0.16, between), (0.22, on_round), (0.66, on_round), (0.73, between), (0.79, left))
    path = track(
        (0.23, HOME),
        (0.29, drawn),
        (0.33, clear),
        (0.4, away),
        (0.45, away),
        (0.53, clear),
        (0.58, drawn),
        (0.65, HOME),
    )
    gun = track(
        (0, HOME),
        (0.13, tilt),
        (0.6, np.add(tilt, (3, -4, 3, 2, 0, 2))),
        (0.67, np.add(tilt, (0, 10, -4, -1, 0, 0))),
        (0.79, np.add(tilt, (8, -10, -12, -4, 0, 4))),
        (0.86, (-10, 20, 22, 8, 5, -6)),
        (1, HOME),
    )
    turned_aside = (0, 0, 0, 0, 35, 0)
    parts = {
        "barrel": track((0.05, HOME), (0.14, broken), (0.79, broken), (0.85, HOME)),
        "round": path,
        "latch": track((0, HOME), (0.05, turned_aside), (0.83, turned_aside), (0.87, HOME)),
    }
    return Act(gun, parts, {"L": hand}, {"L": riding("round")}, keys=61)


def launcher() -> Held:
    left = fore_end(322, -51, 28)
    reload = _reload(left)
    acts = common_acts(left, HIP, Act(track(*kick(60, 11, 0.12))), (-10, 0, -25, -12, 40, -22))
    acts |= {"reload": reload, "reload_empty": reload}
    parts = {
        "barrel": Part((0, 186, -42)),
        "round": Part((0, BREECH, 0), "barrel"),
        "latch": Part((0, 118, 27)),
        "muzzle": Part((0, 490, 0), "barrel"),
        "port": Part((0, BREECH, 0), "barrel"),
    }
    latch = plate(
        BLUED.marked(grooves(75, 5, 3.5, (10, 40))),
        5,
        1.2,
        (126, 26),
        (126, 32),
        (104, 32),
        (72, 20, 8),
        (72, 14, 8),
        (106, 26),
    )
    live = seated([*grenade_case(), *grenade()], (0, BREECH - 1, 0))
    solids = [*_action(), *on("barrel", *_barrel()), *on("latch", latch), *on("round", *live)]
    return Held(solids, parts, {"R": stock_wrist(18, -74), "L": left}, HIP, acts, (0, -70, SIGHT_LINE))
