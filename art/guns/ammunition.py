"""Cartridges, spent and live. Each stands on its base at the origin and points along +Y."""

from dataclasses import replace

from art.guns.finishes import BRASS, COPPER, OLIVE, RED_HULL, Finish, Mark, inlay, patch
from art.guns.solids import Solid, turned
from art.maths import Vec, length, rotation

HEAD = BRASS.marked(
    inlay(lambda p: length(p * (1, 9, 1)) - 3, 0.45), inlay(lambda p: abs(length(p * (1, 9, 1)) - 7.5) - 0.6, 0.6)
)
SOOT = Finish("#15120e", "#15120e", 0)


def seated(solids: list[Solid], at: Vec, turn: Vec = (0, 0, 0)) -> list[Solid]:
    """A round put in its place, with its markings."""

    def carried(mark: Mark) -> Mark:
        return lambda p, colour: mark((p - at) @ rotation(turn), colour)

    finishes = [replace(solid.finish, marks=tuple(map(carried, solid.finish.marks))) for solid in solids]
    return [replace(solid.placed(at, turn), finish=finish) for solid, finish in zip(solids, finishes, strict=True)]


def case(radius: float, long: float, neck: float = 0, sides: int = 6) -> list[Solid]:
    shoulder = [(0.76 * long, radius * 0.95), (0.84 * long, neck)] if neck else []
    mouth = neck or radius
    body = turned(HEAD, sides, (0, 0), (0, radius), *shoulder, (long, mouth))
    return [body, turned(SOOT, sides, (long, mouth), (long - 3, 0))]


def cartridge(radius: float, long: float, neck: float, bullet: float) -> list[Solid]:
    tip = turned(COPPER, 6, (long, neck or radius), (long + 0.6 * bullet, 0.75 * (neck or radius)), (long + bullet, 0))
    return [case(radius, long, neck)[0], tip]


def shell(sides: int = 8) -> list[Solid]:
    head = turned(HEAD, sides, (0, 0), (0, 11.4), (2.5, 10.3), (15, 10.4))
    return [head, turned(RED_HULL, sides, (15, 10.2), (62, 10), (60, 0))]


def grenade_case(sides: int = 10) -> list[Solid]:
    metal = Finish("#8d9478", "#d5d8c8", 0.7).marked(inlay(lambda p: length(p * (1, 9, 1)) - 6, "#b58c3a"))
    return [turned(metal, sides, (0, 0), (0, 21.5), (3, 20), (46, 20), (40, 0))]


def grenade() -> list[Solid]:
    body = OLIVE.marked(inlay(patch((68, 110), (-30, 30)), "#c9a23c", 0))
    return [turned(body, 10, (30, 0), (30, 19.5), (72, 19.5), (88, 15), (98, 7), (100, 0))]


CASINGS = {
    "pistol": case(5, 19),
    "rifle": case(4.8, 45, 3.2),
    "shotgun": shell(6),
    "sniper": case(6, 51, 4.3),
    "launcher": grenade_case(8),
}
