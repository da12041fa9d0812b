"""A 5.56 mm service rifle after the K2."""

from art.guns.acting import HOME, Act, Held, Part, common_acts, kick, magazine_change, still, track
from art.guns.ammunition import cartridge, seated
from art.guns.finishes import (
    BLACKENED,
    BLUED,
    BRIGHT,
    FRONT_DOT,
    PARKERISED,
    POLYMER,
    RUBBER,
    Mark,
    chequer,
    grooves,
    inlay,
    lettering,
    patch,
    pin,
    row,
    talisman,
)
from art.guns.grips import fore_end, pistol_grip
from art.guns.hand import grip
from art.guns.solids import Solid, box, extruded, on, plate, strap, stud, turned

SIGHT_LINE = 56
HIP = (128, 240, -98, 1, 5.5, -3)
OPEN = (0, -85, 0, 0, 0, 0)


def _receiver() -> list[Solid]:
    upper = PARKERISED.marked(
        inlay(patch((40, 190), (-3, 3), 3), 0.7, 1),
        inlay(patch((60, 185), (2, 16), 3, (5, 40)), 0.2),
        inlay(patch((-40, -10), (-8, 18), 4, (-9, 9)), 0.6),
        lettering("K2  5.56  073118", 190, 17, 11),
        pin(204, 2, 3),
    )
    lower = PARKERISED.marked(
        pin(-4, -26, 3),
        pin(192, -24, 3),
        pin(62, -34),
        pin(88, -32),
        inlay(patch((128, 184), (-66, -36), 3), 0.8),
        lettering("예비군 27", 181, -43, 13, "#d8d8cc"),
        lettering("안전  단발", 56, -18, 7),
    )
    section = (17, -15), (17, 17), (14, 25), (7, 29)
    well = (-16, -14), (202, -14), (202, -34), (192, -40, 17), (192, -70, 17), (118, -80, 17), (114, -48), (8, -48)
    return [
        extruded(upper, section, (-18, 0.88), (-15, 1), (212, 1)),
        plate(lower, 15, 2, *well, (-16, -34)),
        box(BLACKENED.marked(grooves(78, 9, 11, (31, 40), 0.25)), (-9, 9), (68, 176), (28, 35), 1.2),
        plate(
            BLACKENED.marked(grooves(108, 4, 3, (-22, -6))), 2.5, 1, (106, -8), (120, -8), (117, -36), (111, -36), x=-18
        ),
        plate(BLACKENED, 2.5, 1, (38, -27), (38, -37), (12, -35), (12, -29), x=-17),
        strap(BLACKENED, 6, 3, (116, -76), (84, -80), (52, -78)),
        strap(BRIGHT, 3, 5, (74, -46), (71, -58), (78, -71)),
        plate(
            POLYMER.marked(chequer(patch((-20, 44), (-142, -70), 5))),
            15,
            5,
            (6, -44),
            (56, -44),
            (52, -82),
            (22, -152),
            (-22, -140),
            (6, -72),
        ),
    ]


def _sights() -> list[Solid]:
    ear = (-4, 27), (56, 27), (44, 38), (26, 53), (9, 53), (0, 44)
    hood = (482, 13), (482, 15.5), (496, 15.5), (496, 13), (482, 13)
    return [
        *(plate(PARKERISED, 2, 1, *ear, x=x) for x in (-14, 14)),
        plate(BLACKENED, 12, 0, (-2, 27), (52, 27), (26, 39), (4, 39)),
        box(BLACKENED, (-3, 3), (14, 17), (38, 49.5)),
        turned(BLACKENED, 12, (14, 5.6), (13, 7.8), (17, 7.8), (17, 6), (14, 5.6), z=SIGHT_LINE),
        stud(BLUED, 8, 8, 6, (-16, 20, 39), (0, 0, 90)),
        turned(BLACKENED, 12, *hood, z=SIGHT_LINE),
        box(
            BLACKENED.luminous(patch((470, 500), (49, 60)), FRONT_DOT),
            (-2.4, 2.4),
            (487, 491),
            (42, SIGHT_LINE),
        ),
        plate(
            PARKERISED.marked(pin(488, 12)), 9, 2, (470, -13), (506, -13), (506, 26), (497, 43), (481, 43), (470, 28)
        ),
    ]


def _front() -> list[Solid]:
    guard = POLYMER.marked(
        grooves(232, 15, 15, (-34, -4), 0.55),
        inlay(row(patch((300, 322), (11, 18), 3.4), 5, 31, start=311), 0.1),
        talisman(256, 21, 0),
    )
    section = (10, -30), (21, -21), (25, -2), (21, 18), (10, 29)
    hider = BLACKENED.marked(inlay(patch((640, 668), (-2, 2), 2), 0.1))
    return [
        extruded(guard, section, (218, 0.94), (226, 1), (340, 0.97), (456, 0.84), (462, 0.76)),
        extruded(BLUED, section, (208, 0.8), (211, 0.96), (219, 0.96)),
        turned(BLUED, 8, (460, 9), (630, 8)),
        turned(BLUED, 6, (460, 7), (524, 7), (524, 0), z=20),
        turned(hider, 8, (622, 8), (628, 11.5), (676, 11.5), (676, 7), (660, 0)),
    ]


def _stock() -> list[Solid]:
    return [
        box(BLUED.marked(pin(-26, -12, 4)), (-15, 15), (-40, -15), (-34, 12), 2.5),
        plate(
            POLYMER, 15, 5, (-38, 9), (-150, 6), (-262, 4, 19), (-262, -112, 19), (-232, -108), (-130, -44), (-38, -32)
        ),
        box(RUBBER, (-19, 19), (-274, -260), (-114, 6), 3),
    ]


def _magazine() -> list[Solid]:
    def ribs(middle: float) -> Mark:
        return inlay(lambda p: abs(p[:, 1] - middle - 0.0017 * (p[:, 2] + 80).clip(None, 0) ** 2) - 2.6, 0.6)

    tin = BRIGHT.marked(inlay(patch((0, 400), (-400, 0)), 0.78, 0), *map(ribs, (138, 155, 172)))
    outline = (124, -22), (186, -22), (186, -90), (191, -136), (204, -184), (146, -200), (130, -146), (124, -92)
    top = seated(cartridge(4.8, 45, 3.2, 12), (2, 127, -19))
    return [plate(tin, 11, 1.5, *outline), *top]


def rifle() -> Held:
    left = fore_end(372, -29, 24)
    thumb = (0, 0.4, 0.9, 0.3, 0.5, 0.8, 0.3, 0.7, 0.6)
    holding = grip("L", (-30, 186, -150), (0.15, 1, 0.25), (-1, 0.15, 0), (55, 65, 35), thumb)
    release = grip(
        "L", (-44, 150, 22), (0.1, 0.6, 0.8), (-1, 0, 0.1), (10, 22, 14), (0, -0.3, 1, 0, -0.2, 1, 0, -0.2, 1)
    )
    fire = Act(track(*kick(16, 1.6, 0.25)), {"bolt": track((0, HOME), (0.3, OPEN), (0.8, HOME))}, keys=9)
    pulled, tilt = (0, 4, -66, 0, 0, 0), (25, 125, 66, 13, 30, 28)
    acts = common_acts(left, HIP, fire, (-10, -10, -25, -12, 42, -22)) | {
        "reload": magazine_change(left, holding, pulled, tilt, None, {}),
        "reload_empty": magazine_change(
            left, holding, pulled, tilt, release, {"bolt": track((0.84, OPEN), (0.87, HOME))}
        ),
        "empty": Act(parts={"bolt": still(OPEN)}, keys=2),
    }
    parts = {
        "bolt": Part((0, 170, 0)),
        "magazine": Part((0, 160, -130)),
        "muzzle": Part((0, 676, 0)),
        "port": Part((18, 150, 10)),
    }
    bolt = box(BRIGHT, (12, 17.6), (125, 183), (4, 14)), stud(BRIGHT, 6, 6, 26, (16, 176, 12), (22, 0, -90))
    solids = [*_receiver(), *_sights(), *_front(), *_stock(), *on("bolt", *bolt), *on("magazine", *_magazine())]
    return Held(solids, parts, {"R": pistol_grip(24, -92), "L": left}, HIP, acts, (0, -140, SIGHT_LINE))
