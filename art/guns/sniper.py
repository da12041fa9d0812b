"""A scoped 7.62 mm bolt-action rifle."""

from dataclasses import replace

import numpy as np

from art.colours import gradient, mix
from art.guns.acting import HOME, Act, Held, Part, common_acts, kick, magazine_change, riding, track
from art.guns.ammunition import cartridge, seated
from art.guns.finishes import (
    BLACKENED,
    BLUED,
    BRIGHT,
    OLIVE,
    RUBBER,
    Finish,
    chequer,
    grooves,
    inlay,
    lettering,
    patch,
    pin,
    row,
    talisman,
)
from art.guns.grips import fore_end, stock_wrist
from art.guns.hand import grip, shifted
from art.guns.solids import Solid, box, extruded, on, plate, strap, stud, turned
from art.maths import Array, length, ramp

SIGHT_LINE = 50
HIP = (135, 240, -114, 1, 6, -3)
LIFTED, DRAWN = (0, 0, 0, 0, 0, -62), (0, -92, 0, 0, 0, -62)


def lens(axis_z: float, radius: float) -> Finish:
    def coating(p: Array, colour: Array) -> Array:
        q = (p[:, (0, 2)] - (0, axis_z)) / radius
        glass = gradient(length(q - (0.3, -0.45)) / 1.4, "#2f6f74", "#173244", "#0a0d18")
        glint = ramp(abs(length(q - (0.12, -0.12)) - 0.8), 0.1, 0.03) * ramp(q[:, 1] - q[:, 0], 0.6, 0.95)
        return mix(glass, "#cfe8f0", 0.8 * glint) * ramp(abs(q).min(1), 0.005, 0.035)[:, None]

    return Finish("#000000", "#000000", 0, 0, (coating,))


def _knurled(ys: tuple[float, float]) -> Finish:
    def ridges(p: Array, colour: Array) -> Array:
        wave = np.sin(np.arctan2(p[:, 0], p[:, 2] - SIGHT_LINE) * 30)
        return colour * (1 + 0.5 * wave * (p[:, 1] > ys[0]) * (p[:, 1] < ys[1]))[:, None]

    return BLACKENED.marked(ridges, inlay(patch((ys[1] + 3, ys[1] + 4.5), (0, 99), 0.1), "#b08c3c", 0))


def _scope() -> list[Solid]:
    eyepiece = (6, 17.5), (0, 19), (2, 22), (56, 21.5), (60, 23), (78, 23), (88, 15)
    objective = (236, 15), (282, 27), (334, 27), (334, 24), (326, 24)
    dial = BLACKENED.marked(inlay(row(patch((146.5, 147.5), (76, 81), 0.1), 7, 4.4, start=147), "#d0d0c4", 0))
    rings = [turned(BLUED, 10, (y, 15), (y, 19), (y + 16, 19), (y + 16, 15), z=SIGHT_LINE) for y in (100, 204)]
    feet = [box(BLUED.marked(pin(y + 8, 26, 4)), (-15, 15), (y, y + 16), (18, 37), 1.5) for y in (100, 204)]
    return [
        turned(_knurled((60, 76)), 14, *eyepiece, *objective, z=SIGHT_LINE),
        replace(turned(lens(SIGHT_LINE, 17.5), 14, (5, 0), (6, 17.6), z=SIGHT_LINE), density=1.6),
        turned(lens(SIGHT_LINE, 24), 14, (327, 24), (328, 0), z=SIGHT_LINE),
        stud(dial, 10, 14, 22, (0, 160, SIGHT_LINE + 11), (90, 0, 0)),
        stud(BLACKENED, 10, 13, 19, (-11, 160, SIGHT_LINE), (0, 0, 90)),
        stud(BLACKENED, 8, 13, 19, (11, 160, SIGHT_LINE), (0, 0, -90)),
        box(BLACKENED.marked(grooves(96, 13, 11, (18, 30), 0.25)), (-10, 10), (88, 238), (13, 22)),
        *rings,
        *feet,
    ]


def _body() -> list[Solid]:
    wrist = chequer(patch((-36, 20), (-92, -36), 8))
    stock = OLIVE.marked(wrist, pin(96, -26, 4), pin(232, -26, 4), lettering("특공 03", 200, -17, 15, "#d8d8cc"))
    top = (262, -6, 24), (56, -6, 22), (26, -16), (-14, -28), (-40, -36), (-66, -12, 20), (-290, -14, 21)
    bottom = (-290, -146, 21), (-84, -92), (-52, -122), (-14, -118), (4, -70), (44, -47, 20), (262, -48, 24)
    vents = inlay(row(patch((384, 414), (-24, -16), 4), 3, 42, start=399), 0.15)
    section = (12, -48), (22, -41), (24, -14), (19, -5)
    fluted = BLUED.marked(inlay(patch((540, 730), (-1.8, 1.8), 1.5), 0.45))
    brake = BLACKENED.marked(inlay(row(patch((772, 780), (-6, 6), 2), 3, 14, start=776), 0.1))
    return [
        plate(stock, 17, 7, *top, *bottom),
        extruded(OLIVE.marked(vents, talisman(300, 21, -22)), section, (250, 1), (500, 0.92), (520, 0.7)),
        box(RUBBER, (-20, 20), (-310, -287), (-148, -13), 3.5),
        turned(
            BLUED.marked(inlay(patch((128, 200), (0, 14), 3, (4, 30)), 0.2)),
            10,
            (58, 10),
            (60, 17),
            (250, 17),
            (256, 14),
        ),
        turned(fluted, 8, (256, 14), (330, 12), (764, 10)),
        turned(brake, 8, (760, 10), (764, 14), (816, 14), (818, 6), (800, 0)),
        strap(BLACKENED, 6, 3.5, (116, -46), (112, -66), (100, -74), (68, -73), (56, -62), (54, -46)),
        strap(BRIGHT, 3, 4.5, (78, -46), (75, -58), (82, -68)),
    ]


def _bolt() -> list[Solid]:
    arm = turned(BRIGHT, 6, (6, 4.5), (44, 4)), turned(BLACKENED, 8, (40, 4), (46, 10), (58, 10.5), (65, 5), (65, 0))
    return [
        turned(BRIGHT, 8, (52, 9.5), (196, 9.5), (196, 0)),
        turned(BLACKENED, 8, (26, 0), (26, 7), (34, 12), (57, 13), (57, 9)),
        *(solid.placed((0, 66, 0), (-18, 0, -98)) for solid in arm),
    ]


def _cycling(act: Act, right: Array, start: float, end: float) -> Act:
    """Adds the right hand working the bolt, whose stroke is furthest back halfway between `start` and `end`."""

    def at(share: float) -> float:
        return start + share * (end - start)

    thumb = (-0.6, 0.7, 0.3, -0.2, 1, 0.1, 0.3, 1, -0.1)
    on_knob = grip("R", (92, 62, -30), (0.1, 1, 0.1), (1, 0, -0.2), (48, 70, 40), thumb)
    between = shifted((right + on_knob) / 2, 22, 0, 0, 0.6)
    bolt = track(
        (at(0.2), HOME), (at(0.32), LIFTED), (at(0.48), DRAWN), (at(0.53), DRAWN), (at(0.68), LIFTED), (at(0.8), HOME)
    )
    hand = track(
        (start, right), (at(0.1), between), (at(0.2), on_knob), (at(0.8), on_knob), (at(0.9), between), (end, right)
    )
    canted = (0, 85, -8, 3, 6, -10)
    lean = track(
        (start, HOME),
        (at(0.3), canted),
        (at(0.5), np.add(canted, (0, -12, 2, 2, 0, -3))),
        (at(0.7), np.add(canted, (0, 8, 0, -1, 0, 2))),
        (end, HOME),
    )
    parts, hands, rides = {**act.parts, "bolt": bolt}, {**act.hands, "R": hand}, {**act.rides, "R": riding("bolt")}
    return Act(lambda t: act.gun(t) + lean(t), parts, hands, rides, keys=act.keys)


def sniper() -> Held:
    left, right = fore_end(400, -47, 23), stock_wrist(22, -76)
    thumb = (0, 0.4, 0.9, 0.3, 0.5, 0.8, 0.3, 0.7, 0.6)
    holding = grip("L", (-14, 196, -112), (0.4, 0.9, 0.1), (-0.5, 0.2, -1), (55, 55, 25), thumb)
    fire = _cycling(Act(track(*kick(58, 6.5, 0.05, 0.3)), keys=41), right, 0.2, 0.95)
    reload = magazine_change(left, holding, (0, 0, -62, 0, 0, 0), (25, 125, 55, 12, 29, 28), None, {})
    acts = common_acts(left, HIP, fire, (-10, -10, -20, -11, 40, -22))
    acts |= {"reload": reload, "reload_empty": _cycling(replace(reload, keys=76), right, 0.7, 1)}
    parts = {
        "bolt": Part((0, 66, 0)),
        "magazine": Part((0, 165, -70)),
        "muzzle": Part((0, 818, 0)),
        "port": Part((16, 160, 10)),
    }
    tin = plate(
        BLUED.marked(grooves(146, 3, 20, (-82, -52), 0.6)), 13, 2, (126, -18), (206, -18), (206, -82), (126, -92)
    )
    magazine = tin, *seated(cartridge(6, 51, 4.3, 20), (0, 130, -15))
    solids = [*_body(), *_scope(), *on("bolt", *_bolt()), *on("magazine", *magazine)]
    return Held(solids, parts, {"R": right, "L": left}, HIP, acts, (0, -75, SIGHT_LINE))
