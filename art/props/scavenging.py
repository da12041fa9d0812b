"""The tool chest, the tall table, and the shrine and door seal that take embers."""

import numpy as np

from art.maths import Vec
from art.props.kit import finishes as f
from art.props.kit.marks import BRUSH
from art.props.kit.openers import HOLLOW, drawer, opening
from art.props.kit.prop import Lamp, Prop, prop
from art.props.supplies import write_ward
from art.props.trinkets import candle, files

FIVE_COLOURS = ("#2f4f98", "#b3261c", "#d4ac22", "#d8d0bc", "#2c7a48")


@prop("metal", "shots")
def tool_chest(m: Prop) -> None:
    paint = f.enamel("#a3271e", 0.45)
    m.legs(f.BLACK, 0.07, (0.76, 0.1, 0.38))
    body = m.box(paint, (0.9, 0.78, 0.48), (0, 0.09, 0), 0.012)
    body.front.plate(0, 0.39, 0.82, 0.72, HOLLOW)
    body.top.plate(0, 0, 0.82, 0.4, "#26282a").line("#9a9e9c", 0.02, (-0.3, -0.08), (-0.05, 0.05)).disc(
        -0.04, 0.055, 0.028, "#9a9e9c"
    )
    for index, out in enumerate((0.34, 0.05, 0.22, 0.1)):
        start = 0.74 - 0.18 * index
        at = (0, 0.125 + 0.18 * index, 0.24)
        face, top = drawer(m, paint, (0.8, 0.17, 0.4), at, (start, start + 0.14), out)
        face.panel(0, 0.13, 0.7, 0.025, "#c0c4c0")
        top.line("#70747a", 0.014, (-0.25 + 0.1 * index, -0.14), (-0.05 + 0.1 * index, -0.08))
    with opening(m, (0, 0.87, -0.24), (0.02, 0.18), "", (-82, 0, 0), (0, 0.5, 0)):
        lid = m.box(paint, (0.9, 0.1, 0.48), (0, 0.87, 0), 0.02)
        lid.front.label("정비 공구", (0, 0.05), (0.3, 0.07)).sharp(2)
    m.rod(f.STEEL, 0.012, (0.45, 0.75, -0.15), (0.5, 0.75, -0.15), (0.5, 0.75, 0.15), (0.45, 0.75, 0.15))
    m.size = (0.9, 0.97, 0.5)


@prop("wood", "shots")
def sorting_table(m: Prop) -> None:
    """High enough to crouch under."""
    m.legs(f.IRON, 0.05, (1.88, 1.12, 0.78))
    m.box(f.IRON, (0.04, 0.04, 0.78), (-0.94, 1.07, 0)).again((1.88, 0, 0))
    top = m.box(f.PINE, (2, 0.06, 0.9), (0, 1.11, 0), 0.012).top
    top.panel(0.1, 0, 0.9, 0.6, "#2c4c3c").note(0.2, 0, 0.21, 0.29, 14).note(-0.05, -0.1, 0.21, 0.29, -20)
    top.hand(0.7, -0.3, 170, 0.12)
    files(m, (-0.7, 1.17, -0.1), 5)
    m.size, m.underside = (2, 1.17, 0.9), 1.1


def _brazier(m: Prop, at: Vec) -> None:
    with m.placed(at):
        m.lathe(f.BRASS, [(0.09, 0), (0.05, 0.04), (0.17, 0.11), (0.2, 0.19), (0.17, 0.17)], sides=9)
        m.can(f.lit("#a02408", 0.8), 0.17, 0.02, (0, 0.15, 0), 9)
        for index in range(6):
            x, z = 0.1 * np.cos(index * 1.05), 0.1 * np.sin(index * 1.05)
            m.ball(f.lit(("#ff7a24", "#e04410")[index % 2]), (0.045, 0.03, 0.04), (x, 0.185, z), 4, (0, index * 50, 0))


@prop("wood", "shots", side=512)
def shrine(m: Prop) -> None:
    """A spirit house on a chest, with a brazier for the embers."""
    lacquer, tile = f.wood("#7c2016", upright=True), f.stone("#3c4248")
    chest = m.box(f.WALNUT, (0.96, 0.72, 0.56), (0, 0.04, 0)).front
    chest.panel(0, 0.36, 0.86, 0.6).disc(0, 0.36, 0.2, f.GOLD).taegeuk(0, 0.36, 0.18)
    chest.talisman(-0.33, 0.36, 0.36, 3).talisman(0.33, 0.36, 0.36, -4)
    m.box(lacquer, (1.04, 0.05, 0.62), (0, 0.76, 0), 0.012)
    scroll = m.box(lacquer, (0.86, 0.85, 0.03), (0, 0.81, -0.26)).front.sharp(1.6)
    scroll.plate(0, 0.45, 0.5, 0.74, "#d8c088", 0.25).text("성\n황\n신", (0, 0.47), (0.24, 0.6), "#9c1810", BRUSH, 0.3)
    m.box(lacquer, (0.06, 0.85, 0.06), (-0.44, 0.81, -0.24)).again((0.88, 0, 0)).again((0, 0, 0.46))
    beam = m.box(f.wood("#2c6a58"), (1, 0.1, 0.56), (0, 1.62, 0)).side("front", "left", "right")
    beam.keys(0, 0.05, 1, 0.06, (9, 1), "#c04828", 0, 0.5)
    eaves = [(-0.42, 0.05), (-0.3, 0), (0.3, 0), (0.42, 0.05), (0, 0.24)]
    m.prism(tile, eaves, 1.2, (0, 1.72, 0)).top.keys(0, 0, 1.2, 0.9, (12, 1), None, 1.5, 0.6)
    m.rod(tile, 0.04, (-0.64, 2.03, 0), (-0.45, 1.97, 0), (0.45, 1.97, 0), (0.64, 2.03, 0))
    m.rod(f.STRAW, 0.016, (-0.46, 1.6, 0.28), (-0.2, 1.53, 0.29), (0.2, 1.53, 0.29), (0.46, 1.6, 0.28))
    for index, colour in enumerate(FIVE_COLOURS):
        for side in (-1, 1):
            drop = 0.5 + 0.09 * ((index * 3) % 5)
            at = (side * (0.35 + 0.04 * index), 1.6 - drop / 2, 0.29 + 0.004 * index)
            m.card(f.cloth(colour), (0.05, drop), at, (0, side * 12 * index, side * (index - 1)))
    _brazier(m, (0, 0.81, 0.06))
    candle(m, (-0.29, 0.81, 0.1), 0.2)
    candle(m, (0.29, 0.81, 0.1), 0.16)
    m.shadow = 0.5
    m.size, m.lamp = (1, 1.95, 0.6), Lamp((0, 1.3, 0.55), "#ff8a38", 3.4, flicker=0.35)


@prop("cloth", mount="wall")
def door_seal(m: Prop) -> None:
    """Ropes and smouldering talismans across a door, which shrivel as it is paid for."""
    with opening(m, (0, 1.3, 0.03), (0.3, 0.95), ".scale", (0.001,) * 3, (0, 0, 0)):
        for side in (-1, 1):
            m.rod(f.STRAW, 0.022, (-0.66, 1.3 + side * 0.8, 0.03), (0, 1.27, 0.04), (0.66, 1.3 - side * 0.8, 0.03))
    places = [(0, 1.3, 0.52, 0), (-0.36, 1.68, 0.34, 8), (0.37, 1.7, 0.34, -10), (-0.38, 0.74, 0.34, -6)]
    for index, (x, y, height, turn) in enumerate([*places, (0.36, 0.72, 0.34, 9)]):
        span, width = (0.02 + 0.1 * index, 0.4 + 0.1 * index), 0.38 * height
        with opening(m, (x, y + height / 2, 0.07), span, ".scale", (0.001,) * 3, (0, 0, 0)):
            face = m.card(f.lit("#e0a838", 0.55), (width, height), (x, y, 0.07), (0, 0, turn)).sharp(2)
        write_ward(face, width, height)
        edge = [(width * (step / 4 - 0.5), height * (0.04 * ((step + index) % 2) - 0.47)) for step in range(5)]
        face.line("#ff5a14", 0.09 * height, *edge).line("#200a04", 0.04 * height, *((u, v - 0.012) for u, v in edge))
    m.shadow = 0.2
    m.lamp = Lamp((0, 1.3, 0.5), "#ff6a24", 2.6, flicker=0.45)
