"""The public rooms: the front desk and the atrium."""

import numpy as np

from art.colours import Colour
from art.maths import TAU, Array, ramp, xyz
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH, SERIF, Side, Spot
from art.props.kit.prop import FORWARD, Lamp, Prop, prop
from art.props.trinkets import cup, files, monitor, telephone
from art.sculpt import ribbon

GRANITE = f.stone("#8e8a82")


def _counter(m: Prop, service: str) -> Side:
    front = m.box(f.wood("#7a5834", upright=True), (2, 1.02, 0.3), (0, 0, 0.22)).front
    front.keys(0, 0.42, 1.96, 0.56, (3, 1), None, -1, 0.88).plate(0, 0.05, 2, 0.1, "#24221e")
    front.plate(0, 0.86, 2, 0.22, f.POLICE_BLUE).text(service, (0.12, 0.86), (1.3, 0.15), f.CHALK).badge(
        -0.75, 0.86, 0.09
    )
    m.box(f.stone("#9c9484"), (2, 0.05, 0.42), (0, 1.02, 0.21), 0.012).top.note(-0.6, -0.03, 0.21, 0.28, 20)
    m.box(f.PINE, (2, 0.04, 0.52), (0, 0.72, -0.16))
    m.box(f.PINE, (0.04, 0.72, 0.5), (-0.98, 0, -0.16)).again((1.96, 0, 0))
    m.size = (2, 1.07, 0.84)
    return front


@prop("wood", "shots", side=512)
def counter(m: Prop) -> None:
    _counter(m, "민원 접수 · 안내")
    monitor(m, (0.55, 0.76, -0.19), 170)
    files(m, (-0.6, 0.76, -0.22), 4)
    m.prism(f.BLACK, [(-0.04, 0), (0.04, 0), (0, 0.11)], 0.36, (-0.8, 1.07, 0.3)).front.label(
        "부재중", (0, 0.05), (0.3, 0.08)
    )


@prop("wood", "shots", side=512)
def counter_bloodied(m: Prop) -> None:
    _counter(m, "고소 · 고발 접수").blood(0.5, 0.72, 0.2, 0.7).hand(-0.1, 0.55, 15, 0.4).claws(-0.55, 0.45, 0.5)
    telephone(m, (0.75, 1.07, 0.2), -20, "#9a2a20")
    m.rod(f.BLACK, 0.006, (0.7, 1.1, 0.3), (0.68, 1.08, 0.43), (0.68, 0.6, 0.44), sides=3)
    m.rod(f.plastic("#9a2a20"), 0.026, (0.68, 0.62, 0.47), (0.68, 0.57, 0.43), (0.68, 0.44, 0.43), (0.68, 0.39, 0.47))


@prop("cloth", "bodies")
def bench(m: Prop) -> None:
    seat = f.plastic("#2f6a8c", 1.3)
    m.box(seat, (0.46, 0.06, 0.44), (-0.78, 0.4, 0.04), 0.025).row(4, (0.52, 0, 0))
    m.box(seat, (0.46, 0.36, 0.05), (-0.78, 0.5, -0.19), 0.022, (-12, 0, 0), (0.88, 1)).row(4, (0.52, 0, 0))
    m.rod(f.IRON, 0.03, (-1, 0.38, 0), (1, 0.38, 0)).again((0, 0.2, -0.25))
    m.rod(f.IRON, 0.025, (-0.8, 0, 0.24), (-0.8, 0.37, 0.04), (-0.8, 0.37, -0.14), (-0.8, 0, -0.28)).again((1.6, 0, 0))
    m.rod(f.IRON, 0.02, (-0.8, 0.37, -0.14), (-0.8, 0.58, -0.25)).again((1.6, 0, 0))


@prop("metal", "bodies")
def ticket_machine(m: Prop) -> None:
    m.box(f.IRON, (0.4, 0.04, 0.36))
    m.box(f.CREAM, (0.2, 0.9, 0.16), (0, 0.04, 0)).front.text("번\n호\n표", (0, 0.6), (0.14, 0.44), f.POLICE_BLUE)
    head = m.box(f.BEIGE, (0.38, 0.42, 0.26), (0, 0.92, 0), 0.025, taper=(1, 0.6)).front
    head.label("444", (0, 0.31), (0.26, 0.12), "#ff3020", "#180404", 1).text(
        "번호표를 뽑으세요", (0, 0.19), (0.32, 0.05)
    )
    head.plate(0, 0.1, 0.14, 0.02, f.INK)
    tape = ribbon(
        (1, 0, 0),
        (0, 1.02, 0.12, 0.035),
        (0.08, 0.88, 0.2, 0.035),
        (0.16, 0.4, 0.18, 0.035),
        (0.14, 0.03, 0.3, 0.035),
        (0.3, 0.01, 0.5, 0.035),
    )
    m.sheet(f.PAPER, tape, (1, 8))
    m.size = (0.4, 1.34, 0.36)


@prop("metal", "shots", side=512)
def coffee_machine(m: Prop) -> None:
    body = m.box(f.enamel("#7c2a20"), (0.85, 1.8, 0.7), (0, 0.04, 0), 0.025)
    m.box(f.BLACK, (0.78, 0.05, 0.62))
    body.side("left", "right").text("커\n피", (0, 1.2), (0.4, 0.7), "#d8c8a0", SERIF).sharp(0.8)
    face = body.front.panel(0, 1.42, 0.74, 0.62, f.INK).plate(0, 1.42, 0.7, 0.58, "#e8b868", 0.9).sharp(2)
    face.text("따뜻한 커피", (0, 1.61), (0.6, 0.15), "#5a1c10", BRUSH, 0.6)
    face.disc(0.13, 1.32, 0.06, "#fff4dc", 1).disc(0.13, 1.32, 0.032, "#e8b868", 0.9)
    face.draw(
        (0, 1.4),
        (0.26, 0.4),
        lambda s: ("#fff4dc", s.within(np.maximum(np.hypot(s.x, s.y * 0.6) - 0.125, s.y))),
        glow=1,
    )
    face.plate(0, 1.39, 0.21, 0.03, "#4a2410", 0.5).plate(0, 1.19, 0.34, 0.022, "#fff4dc", 1)
    face.panel(0, 0.93, 0.74, 0.28, "#b8ae92")
    for index, drink in enumerate(("밀크", "블랙", "율무", "코코아")):
        x = 0.175 * (index - 1.5)
        face.text(drink, (x, 0.99), (0.15, 0.06)).panel(x, 0.89, 0.13, 0.07, "#30302c").disc(
            x, 0.89, 0.012, "#ff4020", 1
        )
    face.panel(-0.1, 0.55, 0.3, 0.32, "#8a8c88").glass(-0.1, 0.55, 0.23, 0.25, "#20140c").slats(0, 0.15, 0.6, 0.14, 4)
    face.label("200원", (0.24, 0.68), (0.18, 0.07), "#ff4020", f.INK, 1).panel(0.24, 0.52, 0.1, 0.16, "#9a9c98")
    face.plate(0.24, 0.55, 0.012, 0.06, f.INK)
    m.lamp = Lamp((0, 1.4, 0.75), "#ffb868", 4.2, flicker=0.3)


@prop("metal", "shots")
def water_cooler(m: Prop) -> None:
    face = m.box(f.WHITE, (0.34, 0.98, 0.34), bevel=0.02).front.panel(0, 0.68, 0.25, 0.3, "#5c605c", -1)
    face.text("냉온수기", (0, 0.9), (0.22, 0.06), f.POLICE_BLUE).slats(0, 0.15, 0.22, 0.14, 4)
    for x, colour in ((-0.06, "#b82a20"), (0.06, "#2a58b8")):
        m.box(f.plastic(colour), (0.04, 0.08, 0.05), (x, 0.72, 0.19))
    m.box(f.GREY, (0.25, 0.03, 0.08), (0, 0.52, 0.2))
    flask = m.lathe(
        f.metal("#4a84a8", 0), [(0.04, 0), (0.14, 0.08), (0.14, 0.38), (0.11, 0.42), (0, 0.42)], (0, 0.97, 0), 10
    )
    flask.side("front", "left", "right", "back").plate(0, 0.13, 0.3, 0.14, "#4a1c20").slats(0, 0.3, 0.3, 0.06, 2)


def _taegukgi(side: Side, x: float, y: float, width: float) -> None:
    side.taegeuk(x, y, width / 6)
    for angle, solid in ((146.3, (1, 1, 1)), (33.7, (0, 1, 0)), (213.7, (1, 0, 1)), (326.3, (0, 0, 0))):
        for index, whole in enumerate(solid):
            far, along = (
                width * (0.264 + 0.042 * index),
                np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))]),
            )
            for offset, span in ((0, 1 / 6),) if whole else ((-0.046, 0.074), (0.046, 0.074)):
                dx, dy = far * along + offset * width * along[::-1] * (-1, 1)
                side.plate(x + dx, y + dy, width / 36, width * span, f.INK, turn=angle)


@prop("cloth")
def flag_stand(m: Prop) -> None:
    m.lathe(f.BRASS, [(0.2, 0), (0.18, 0.04), (0.03, 0.1), (0.016, 0.3), (0.016, 2.3)])
    m.lathe(f.BRASS, [(0, 0), (0.045, 0.05), (0, 0.13)], (0, 2.29, 0), 6)

    def drooping(p: Array) -> Array:
        fly, hoist, fold = np.moveaxis(p, -1, 0)
        return xyz(fly * (0.6 + 0.2 * hoist) + 0.015, 2.25 + hoist - fly * (0.7 + 0.1 * hoist), fold)

    def folded(u: Array, v: Array) -> Array:
        return xyz(u * 1.05, (v - 1) * 0.7, 0.06 * np.sin(u * 7 - v * 8) * ramp(u, 0, 0.4))

    flag = m.sheet(f.cloth("#dedad0", 0.8), folded, (6, 6))
    flag.bend = drooping
    _taegukgi(flag.front.sharp(2), 0.525, -0.35, 1.05)


@prop("cloth", mount="wall")
def flag_framed(m: Prop) -> None:
    face = m.box(f.WALNUT, (1, 0.7, 0.04), (0, 2.1, 0.02), 0.012).front.panel(0, 0.35, 0.9, 0.6, "#d8d4c6", -1)
    _taegukgi(face, 0, 0.35, 0.9)


@prop("wood", "bodies")
def orchid(m: Prop) -> None:
    m.legs(f.WALNUT, 0.03, (0.26, 0.6, 0.26))
    m.box(f.WALNUT, (0.36, 0.04, 0.36), (0, 0.6, 0))
    pot = [(0.075, 0), (0.06, 0.04), (0.1, 0.2), (0.085, 0.28), (0.115, 0.32), (0, 0.3)]
    m.lathe(f.plastic("#86a898"), pot, (0, 0.64, 0)).top.disc(0, 0, 0.1, "#2c2218")
    for index in range(13):
        reach, rise = m.random.uniform((0.2, 0.25), (0.5, 0.6))
        leaf = ribbon(
            (0, 0, 1),
            (0, 0, 0, 0.01),
            (reach * 0.35, rise * 0.8, 0, 0.02),
            (reach * 0.75, rise, 0, 0.016),
            (reach, rise * 0.6, 0, 0.002),
        )
        m.sheet(f.plastic("#8a7c3c" if index % 4 == 0 else "#3c6432"), leaf, (1, 4), (0, 0.93, 0), (0, index * 137, 0))
    for side, words in ((-1, "축\n승\n진"), (1, "형\n사\n과")):
        m.card(f.cloth("#d88ca0", 0.5), (0.075, 0.36), (side * 0.07, 0.79, 0.15), (-14, 0, side * 9)).text(
            words, (0, 0), (0.06, 0.3), font=SERIF
        )
    m.size = (0.36, 1, 0.36)


@prop("glass", mount="wall")
def mirror(m: Prop) -> None:
    face = m.box(f.WALNUT, (1.1, 2, 0.06), (0, 0.3, 0.03), 0.02).front.glass(0, 1, 0.94, 1.84, "#2c3a40", cracked=True)
    face.text("용모 단정", (0, 1.78), (0.6, 0.13), f.GOLD, SERIF).text(
        "증 경찰발전위원회", (0, 0.17), (0.7, 0.08), f.GOLD, SERIF
    )
    face.hand(-0.25, 1.15, 10, 0.5).hand(0.25, 0.85, -14, 0.3)


def _clock_face(side: Side, y: float, radius: float) -> None:
    """Stopped at 4:44."""
    side.disc(0, y, radius, "#d8d2b8").sharp(2)
    for hour in range(12):
        angle = hour * TAU / 12
        side.plate(
            0.82 * radius * np.sin(angle),
            y + 0.82 * radius * np.cos(angle),
            radius * 0.07,
            radius * 0.2,
            f.INK,
            turn=-30 * hour,
        )
    for angle, reach in ((142, 0.5), (264, 0.74)):
        side.line(
            f.INK,
            radius * 0.08,
            (0, y),
            (reach * radius * np.sin(np.radians(angle)), y + reach * radius * np.cos(np.radians(angle))),
        )


@prop("glass", mount="wall", side=128)
def wall_clock(m: Prop) -> None:
    _clock_face(m.lathe(f.BLACK, [(0.22, 0), (0.21, 0.05), (0, 0.05)], (0, 2.6, 0), 14, FORWARD).top, 0, 0.185)


@prop("wood", "shots")
def tall_clock(m: Prop) -> None:
    case = f.wood("#4e2a1a", upright=True)
    m.box(case, (0.68, 0.4, 0.42), bevel=0.025).front.text("청사 준공 기념", (0, 0.22), (0.5, 0.09), f.GOLD, SERIF)
    trunk = m.box(case, (0.54, 1.15, 0.32), (0, 0.4, 0)).front.glass(0, 0.58, 0.38, 1)
    trunk.line(f.GOLD, 0.02, (0, 1.07), (0.06, 0.3)).disc(0.06, 0.28, 0.1, f.GOLD).talisman(-0.14, 0.8, 0.3, 8)
    _clock_face(m.box(case, (0.66, 0.6, 0.4), (0, 1.55, 0), 0.025).front.disc(0, 0.3, 0.26, f.GOLD), 0.3, 0.235)
    m.prism(case, [(-0.39, 0), (0.39, 0), (0.39, 0.05), (0, 0.2), (-0.39, 0.05)], 0.46, (0, 2.15, 0), turn=(0, 90, 0))


def _feathers(s: Spot) -> tuple[Colour, Array]:
    return s.under * (0.55 + 0.75 * ((s.y * 14 + abs(np.sin(s.x * 34)) * 0.7) % 1))[:, None], np.ones(len(s.x))


@prop("concrete", "shots", side=512)
def memorial(m: Prop) -> None:
    """The police eagle in bronze, on a granite stele."""
    m.box(GRANITE, (2.2, 0.25, 1.3), bevel=0.03).top.blood(0.5, -0.5, 0.22)
    m.box(GRANITE, (1.7, 0.35, 0.9), (0, 0.25, 0), 0.04).front.label(
        "순직 경찰관 추모비", (0, 0.18), (1.1, 0.18), f.GOLD, "#2c2a24"
    )
    stele = m.box(f.stone("#34363a"), (1, 1.9, 0.5), (0, 0.6, 0), 0.04, taper=(0.72, 0.8)).front
    stele.text("호\n국\n경\n찰", (0, 0.8), (0.4, 1.35), "#cfc8b0", SERIF).badge(0, 1.68, 0.16).blood(
        0.2, 1.85, 0.14, 1.5
    )
    stele.talisman(-0.33, 0.5, 0.3, 10).talisman(0.32, 0.3, 0.3, -7)
    bronze = f.metal("#8c7440", 0)
    m.ball(bronze, (0.3, 0.2, 0.2), (0, 2.55, 0))
    m.ball(bronze, (0.22, 0.42, 0.22), (0, 3.12, 0), 8, (18, 0, 0)).front.draw((0, 0), (1, 1), _feathers)
    with m.placed((0, 3.57, 0.17), (8, 35, 0)):
        head = m.ball(bronze, (0.115, 0.15, 0.17), (0, 0, 0))
        head.side("left").disc(0.08, 0.04, 0.022, "#ff3018", 1)
        head.side("right").disc(-0.08, 0.04, 0.022, "#ff3018", 1)
        m.prism(f.BRASS, [(0, -0.05), (0, 0.07), (0.13, 0.03), (0.17, -0.11)], 0.07, (0, 0, 0.13))
    for side in (-1, 1):
        m.rod(bronze, 0.05, (side * 0.11, 2.95, 0), (side * 0.12, 2.68, 0.1), (side * 0.14, 2.62, 0.22))
        m.rod(bronze, 0.075, (side * 0.12, 3.3, 0), (side * 0.55, 3.55, -0.03), (side * 0.9, 3.9, 0), sides=5)
        for index, t in enumerate(np.linspace(0, 1, 10)):
            root, lean = (
                (side * (0.18 + 0.7 * t), 3.33 + 0.55 * t**1.3, -0.03 - 0.004 * index),
                -side * (172 - 135 * t**1.4),
            )
            m.box(bronze, (0.19, 0.5 + 0.3 * t, 0.03), root, turn=(0, side * 8, lean), taper=(0.45, 1)).detail = 0.6
    for lean in (160, 180, 200):
        m.box(bronze, (0.14, 0.5, 0.03), (0, 2.9, -0.15), turn=(-30, 0, lean), taper=(1.3, 1))
    m.size = (2.1, 2.5, 1.2)


@prop("metal", "bodies")
def litter_bin(m: Prop) -> None:
    drum = m.lathe(f.plastic("#2c5c94", 1.3), [(0.17, 0), (0.22, 0.58), (0.235, 0.6), (0.2, 0.6), (0, 0.52)], sides=10)
    drum.front.text("휴지통", (0, 0.38), (0.26, 0.1), f.CHALK)
    drum.top.disc(0, 0, 0.2, "#15140f")
    m.ball(f.PAPER, (0.09, 0.07, 0.08), (-0.06, 0.58, 0.02), 5).again((0.13, 0.02, -0.06))
    cup(m, (0.05, 0.55, 0.1))


@prop("metal", mount="wall")
def pay_phone(m: Prop) -> None:
    m.box(f.enamel("#2a5a98"), (0.6, 0.95, 0.04), (0, 1, 0.02)).front.text("공중전화", (0, 0.85), (0.46, 0.12), f.CHALK)
    face = m.box(f.STEEL, (0.36, 0.56, 0.2), (0, 1.15, 0.14), 0.02).front.keys(0.06, 0.24, 0.16, 0.2, (3, 4), "#30302e")
    face.label("112", (0.06, 0.46), (0.16, 0.07), "#ff4020", f.INK, 1).panel(0.08, 0.06, 0.1, 0.06, f.INK, -1).panel(
        -0.11, 0.33, 0.07, 0.3, "#444440", -1
    )
    m.rod(f.STEEL, 0.008, (-0.12, 1.16, 0.2), (-0.13, 0.7, 0.2), sides=3)
    m.rod(f.BLACK, 0.028, (-0.13, 0.72, 0.25), (-0.13, 0.67, 0.2), (-0.13, 0.53, 0.2), (-0.13, 0.48, 0.25))
