"""What is parked in the garage and outside the door. Vehicles face +Z."""

from typing import NamedTuple

from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import Lamp, Part, Prop, prop
from art.props.kit.solids import hull

TYRE = f.plastic("#2a2a2a")


class Flank(NamedTuple):
    side: Side
    ahead: int  # the sign of its x towards the bonnet


def _flanks(part: Part) -> list[Flank]:
    return [Flank(part.side("left"), 1), Flank(part.side("right"), -1)]


def _wheels(m: Prop, body: Part, axles: tuple[float, float], half_width: float) -> None:
    profile = [(0, 0), (0.31, 0), (0.31, 0.19), (0.27, 0.22), (0, 0.21)]
    for side in (-1, 1):
        wheel = m.lathe(TYRE, profile, (side * (half_width - 0.2), 0.31, axles[0]), 12, (0, 0, -90 * side))
        hub = wheel.again((0, 0, axles[1] - axles[0])).top.disc(0, 0, 0.19, "#94968e").disc(0, 0, 0.05, "#4c4c48")
        hub.keys(0, 0, 0.36, 0.36, (2, 2), "#30302e", 0, 0.25)
    for flank in _flanks(body):
        for z in axles:
            flank.side.disc(flank.ahead * z, 0.33, 0.4, "#6c6c66").disc(flank.ahead * z, 0.33, 0.375, "#080808")


def _ends(m: Prop, body: Part, half_length: float, height: float, plate: str, headlamps: float) -> None:
    nose, tail = body.front.panel(0, height, 0.66, 0.14, "#707274").slats(0, height, 0.64, 0.13, 4), body.side("back")
    for side in (-1, 1):
        nose.panel(side * 0.53, height, 0.32, 0.14).plate(side * 0.53, height, 0.3, 0.12, "#e0dcc0", headlamps)
        nose.panel(side * 0.75, height, 0.09, 0.13, "#c87820")
        tail.keys(side * 0.58, height + 0.06, 0.42, 0.15, (2, 1), "#8c1814", 1, 0.95)
        bumper = m.box(f.plastic("#3c3e40"), (1.72, 0.2, 0.24), (0, 0.32, side * (half_length - 0.06)), 0.04)
        bumper.side("front" if side > 0 else "back").label(plate, (0, 0.1), (0.42, 0.15), f.CHALK, "#24603c")


def _saloon(m: Prop, paint: f.Finish, plate: str, headlamps: float = 0) -> Part:
    outline = [
        (-2.1, 0.24),
        (2.05, 0.24),
        (2.15, 0.5),
        (2.12, 0.74),
        (1.9, 0.82),
        (0.9, 0.93),
        (-1.5, 0.95),
        (-2.1, 0.9),
        (-2.15, 0.5),
    ]
    body = m.prism(paint, outline, 1.7, bevel=0.06)
    rings = ((0.79, 0.88, 1.05, -1.55), (0.65, 1.36, 0.34, -0.98), (0.56, 1.41, 0.2, -0.86))
    cabin = m.add(paint, hull([(s * x, y, z) for x, y, *ends in rings for z in ends for s in (-1, 1)]))
    cabin.front.glass(0, 1.15, 1.26, 0.37, cracked=True)
    cabin.side("back").glass(0, 1.16, 1.22, 0.32)
    for glass, door in zip(_flanks(cabin), _flanks(body), strict=True):
        ahead = glass.ahead
        glass.side.draw(
            (-0.28 * ahead, 1.14),
            (2.4, 0.4),
            lambda s: ("#182228", s.within(s.rect(1.75 - 2.5 * s.y, 0.35)) * (abs(s.x) > 0.04)),
        )
        door.side.keys(-0.18 * ahead, 0.62, 2.1, 0.64, (2, 1), None, 0.4, 0.99).plate(0, 0.44, 4.4, 0.05, "#2c2e30")
        door.side.panel(-0.05 * ahead, 0.82, 0.14, 0.03, f.INK).panel(-1.05 * ahead, 0.82, 0.14, 0.03, f.INK)
    body.top.panel(0, -1.5, 1.36, 1.05, relief=0.4).panel(0, 1.82, 1.36, 0.5, relief=0.4)
    m.box(f.BLACK, (0.16, 0.1, 0.07), (-0.9, 0.95, 0.75)).again((1.8, 0, 0))
    _ends(m, body, 2.15, 0.64, plate, headlamps)
    m.size = (1.75, 1.35, 4.4)
    return body


def _livery(body: Part, y: float, length: float) -> None:
    for side, ahead in _flanks(body):
        side.plate(0, y, length, 0.27, f.POLICE_BLUE).plate(0, y + 0.15, length, 0.025, f.WARNING)
        side.text("경 찰", (0.35 * ahead, y), (0.62, 0.22), f.CHALK).text(
            "112", (-0.55 * ahead, y), (0.4, 0.18), f.CHALK
        ).sharp(1.3)


def _beacon(m: Prop, y: float, z: float, glow: float) -> None:
    for x, colour in ((-0.3, "#e82818"), (0.3, "#2850f0")):
        m.box(f.lit(colour, glow), (0.42, 0.12, 0.22), (x, y + 0.03, z), 0.03)
    m.box(f.STEEL, (0.2, 0.13, 0.2), (0, y + 0.02, z)).front.slats(0, 0.065, 0.16, 0.1, 3)
    m.box(f.BLACK, (1.14, 0.04, 0.16), (0, y, z))


def _patrol_car(m: Prop, glow: float) -> Part:
    body = _saloon(m, f.enamel("#c4c6c0", 0.25), "경기 1 가\n4413", glow)
    _livery(body, 0.62, 4.4)
    _wheels(m, body, (-1.3, 1.35), 0.86)
    body.top.badge(0, -1.35, 0.2).text("POLICE", (0, -1.78), (0.9, 0.22), f.POLICE_BLUE).sharp(1.1)
    _beacon(m, 1.4, -0.25, glow)
    return body


@prop("metal", "shots", side=512)
def patrol_car(m: Prop) -> None:
    _patrol_car(m, 0)


@prop("metal", "shots", side=512)
def patrol_car_abandoned(m: Prop) -> None:
    """Left with its lights on."""
    body = _patrol_car(m, 1)
    body.top.claws(0.2, -1.5, 1, 30).blood(-0.35, -1.2, 0.25)
    body.side("right").hand(-0.5, 0.78, 10, 0.4).claws(1, 0.65, 0.6, 70)
    body.side("left").blood(0.1, 0.85, 0.15, 0.5)
    m.lamp = Lamp((0, 1.75, 0.9), "#5c7cff", 9, flicker=0.5)


@prop("metal", "shots", side=512)
def saloon(m: Prop) -> None:
    _wheels(m, _saloon(m, f.enamel("#5c2428", 0.5), "서울 3 러\n8206"), (-1.3, 1.35), 0.86)


@prop("metal", "shots", side=512)
def van(m: Prop) -> None:
    outline = [
        (-2.25, 0.26),
        (2.2, 0.26),
        (2.3, 0.5),
        (2.27, 0.95),
        (2.1, 1.15),
        (1.55, 1.88),
        (1.2, 1.98),
        (-2.1, 1.98),
        (-2.28, 1.2),
    ]
    body = m.prism(f.enamel("#b8bcb8", 0.45), outline, 1.76, bevel=0.08)
    body.front.glass(0, 1.5, 1.46, 0.6, cracked=True).text("형사기동대", (0, 0.99), (0.9, 0.15), f.POLICE_BLUE).sharp(
        1.2
    )
    body.side("back").keys(0, 1.2, 1.5, 1.35, (2, 1), None, 0.4, 0.99).glass(0, 1.52, 1.3, 0.5).hand(0.3, 1.55, 10, 0.3)
    for side, ahead in _flanks(body):
        side.panel(0.1 * ahead, 1.1, 1.1, 1.55, relief=0.4).glass(1.15 * ahead, 1.5, 0.72, 0.5)
        for z in (0.1, -0.85, -1.7):
            side.glass(z * ahead, 1.5, 0.74, 0.5).keys(z * ahead, 1.5, 0.76, 0.52, (8, 5), "#161c20", 0, 0.7)
    _livery(body, 0.92, 4.7)
    _wheels(m, body, (-1.3, 1.3), 0.89)
    _ends(m, body, 2.28, 0.74, "경기 5 마\n1127", 0)
    _beacon(m, 1.97, 0.9, 0)
    m.size = (1.8, 2, 4.65)


def _cone(m: Prop) -> None:
    orange = f.plastic("#d0501c", 1.2)
    m.box(f.BLACK, (0.36, 0.035, 0.36))
    cone = m.lathe(orange, [(0.135, 0.03), (0.03, 0.7), (0, 0.7)])
    cone.side("front", "back", "left", "right").plate(0, 0.5, 0.3, 0.1, f.CHALK).plate(0, 0.3, 0.3, 0.1, f.CHALK)


@prop("cloth", side=128)
def cone(m: Prop) -> None:
    _cone(m)


@prop("cloth", side=128)
def cones_scattered(m: Prop) -> None:
    _cone(m)
    with m.placed((0.5, 0.18, 0.3), (102, 70, 0)):
        _cone(m)


@prop("metal", "bodies")
def barrier(m: Prop) -> None:
    m.rod(f.enamel(f.WARNING, 0.6), 0.025, (-0.8, 0, -0.26), (-0.8, 1.05, 0), (-0.8, 0, 0.26)).again((1.6, 0, 0))
    board = (
        m.box(f.enamel("#c8c4b4", 0.5), (1.8, 0.32, 0.08), (0, 0.7, 0)).side("front", "back").hazard(0, 0.16, 1.8, 0.32)
    )
    board.label("출입 통제", (0, 0.16), (0.85, 0.26), f.CINNABAR)
    m.box(f.GREY, (1.7, 0.13, 0.04), (0, 0.3, 0.19)).side("front", "back").hazard(0, 0.065, 1.7, 0.13)
