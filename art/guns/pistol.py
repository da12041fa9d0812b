"""A 9 mm service pistol after the K5."""

from dataclasses import replace

from art.guns.acting import HOME, Act, Held, Part, common_acts, kick, magazine_change, still, track
from art.guns.ammunition import cartridge, seated
from art.guns.finishes import (
    BLACKENED,
    BLUED,
    BRIGHT,
    FRONT_DOT,
    PARKERISED,
    POLYMER,
    REAR_DOT,
    chequer,
    grooves,
    inlay,
    lettering,
    patch,
    pin,
    row,
)
from art.guns.grips import pistol_grip
from art.guns.hand import grip
from art.guns.solids import Solid, box, extruded, on, plate, strap, stud, turned
from art.maths import length

SIGHT_LINE = 20.5
HIP = (98, 300, -60, 1, 7, -3)
OPEN = (0, -40, 0, 0, 0, 0)


def _slide() -> list[Solid]:
    port = patch((66, 100), (3, 30), 2, (-5, 30))
    steel = BLUED.marked(
        grooves(2, 9, 4, (-9, 6)),
        inlay(patch((48, 200), (-14, -6.5)), 0.72),
        inlay(row(patch((14, 164), (12, 20), 0.1, (-3.5, -2.5)), 4, 2, 0, -3), 0.55, 0),
        inlay(lambda p: port(p) - 1, 0.2),
        inlay(port, "#8e9092", 0),
        inlay(patch((-12, -6), (-12, 7), 1, (-4.6, 4.6)), 0.3),
        lettering("K5  9mm  경찰 0413", 150, 5, 8),
    )
    section = (12.5, -11), (12.5, 5), (10.2, 11), (5.5, 14)
    dots = BLACKENED.luminous(
        lambda p: length(abs(p[:, (0, 2)] - (0, 18)) - (5.8, 0)) - 1.7 + 3 * (p[:, 1] > 1), REAR_DOT
    )
    blade = BLACKENED.luminous(patch((160, 170), (15.6, 22)), FRONT_DOT)
    notch = [replace(box(dots, xs, (0, 7), (13, SIGHT_LINE)), density=2.5) for xs in ((-9, -2.4), (2.4, 9))]
    return [
        extruded(steel, section, (-9, 0.9), (-7, 1), (178, 1), (182, 0.86)),
        box(BLUED, (-9.5, 9.5), (140, 181), (-23, -9), 2.5),
        box(BLACKENED, (-9, 9), (0.5, 9), (12, 15.6)),
        *notch,
        replace(plate(blade, 2.3, 0, (167, 13), (178, 13), (175, 19), (168, SIGHT_LINE)), density=3),
    ]


def _frame() -> list[Solid]:
    alloy = PARKERISED.marked(pin(78, -19), pin(4, -19, 2), inlay(patch((92, 136), (-21, -17), 2), 0.6))
    panels = POLYMER.marked(chequer(patch((-20, 60), (-112, -46), 4), 3.6), pin(26, -40), pin(10, -108))
    outline = (-20, -17), (-10, -11), (140, -11), (140, -24), (100, -28), (60, -29), (56, -56), (40, -122)
    return [
        plate(alloy, 12, 2, *outline, (-12, -120), (-6, -84), (7, -42), (0, -27)),
        plate(panels, 17, 4.5, (11, -28), (48, -28), (50, -56), (35, -116), (-9, -115), (-2, -82), (11, -46)),
        strap(PARKERISED, 5, 3.5, (101, -26), (103, -48), (96, -56), (54, -56)),
        strap(BRIGHT, 3.5, 4, (74, -26), (71, -38), (77, -49)),
        plate(BLACKENED, 2.2, 0.8, (80, -15), (80, -22), (56, -20), (42, -21), (42, -14), x=-13.6),
        plate(BLACKENED, 16, 1.2, (-4, -13), (22, -12), (24, -17), (2, -22)),
        stud(BLACKENED, 6, 4.5, 4, (-12, 55, -47), (0, 0, 90)),
        turned(BRIGHT, 8, (120, 7), (186, 7), (186, 4.6), (170, 4.6), (170, 0)),
        turned(BRIGHT, 6, (130, 3.5), (180, 3.5), (180, 0), z=-16),
    ]


def _magazine() -> list[Solid]:
    tin = BLUED.marked(inlay(row(patch((16, 20), (-47, -43), 2), 5, 13, 2, -97), 0.2))
    body = plate(tin, 10, 1.5, (22, -20), (54, -18), (34, -122), (-2, -122))
    top = seated(cartridge(5, 19, 0, 10), (0, 24, -16), (6, 0, 0))
    return [body, box(POLYMER, (-13, 13), (-9, 43), (-129, -121.5), 2), *top]


def pistol() -> Held:
    spur = BLACKENED.marked(grooves(-22, 4, 2.6, (0, 14)))
    hammer = plate(spur, 3.8, 1, (-3, -16), (-8, 5), (-14, 10), (-23, 9), (-22, 4), (-14, 0), (-12, -16))
    thumb = (0.02, 0.85, 0.5, 0.22, 0.95, 0.14, 0.2, 1, -0.05)
    left = grip("L", (-36, 66, -96), (0.05, 0.9, -0.36), (-1, 0.05, 0), (48, 58, 38), thumb)
    holding = grip(
        "L", (-6, 52, -146), (0.35, 0.9, 0.1), (-0.45, 0.2, -1), (58, 55, 25), (0, 0.4, 1, 0.3, 0.4, 1, 0.3, 0.6, 1)
    )
    release = grip(
        "L", (-48, 72, -72), (0.05, 0.9, -0.2), (-1, 0, 0), (40, 50, 30), (0, 0.4, 1, 0.5, 0.7, 0.5, 0.6, 0.8, -0.1)
    )

    cocked = (0, 0, 0, 55, 0, 0)
    cycle = {
        "slide": track((0, HOME), (0.125, OPEN), (0.25, OPEN), (0.5, HOME)),
        "hammer": track((0, HOME), (0.125, cocked), (0.4, cocked), (1, HOME)),
    }
    fire = Act(track(*kick(26, 11, 0.19)), cycle)
    locked = {"slide": track((0.84, OPEN), (0.87, HOME)), "hammer": track((0.86, cocked), (1, HOME))}
    pulled, tilt = (0, -23, -112, 0, 0, 0), (0, 40, 58, 22, 30, 28)
    acts = common_acts(left, HIP, fire, (60, 0, -70, 34, 10, -6)) | {
        "reload": magazine_change(left, holding, pulled, tilt, None, {}),
        "reload_empty": magazine_change(left, holding, pulled, tilt, release, locked),
        "empty": Act(parts={"slide": still(OPEN), "hammer": still(cocked)}, keys=2),
    }
    parts = {
        "slide": Part((0, 0, 0)),
        "hammer": Part((0, -7, -14)),
        "magazine": Part((0, 20, -110)),
        "muzzle": Part((0, 186, 0)),
        "port": Part((8, 82, 12)),
    }
    solids = [*_frame(), *on("slide", *_slide()), *on("hammer", hammer), *on("magazine", *_magazine())]
    return Held(solids, parts, {"R": pistol_grip(30, -70), "L": left}, HIP, acts, (0, -300, SIGHT_LINE))
