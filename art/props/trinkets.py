"""Small things that stand on several props."""

from art.maths import Vec
from art.props.kit import finishes as f
from art.props.kit.marks import Side
from art.props.kit.prop import Prop


def candle(m: Prop, at: Vec, height: float) -> None:
    with m.placed(at):
        m.lathe(f.lit("#d8b888", 0.3), [(0.036, 0), (0.024, 0.015), (0.023, height), (0, height - 0.005)], sides=5)
        m.lathe(f.FLAME, [(0, 0), (0.014, 0.02), (0, 0.07)], (0, height, 0), 4)


def keyboard(m: Prop, at: Vec, yaw: float = 0) -> None:
    board = m.prism(f.BEIGE, [(-0.08, 0), (0.08, 0), (0.08, 0.015), (-0.08, 0.035)], 0.44, at, turn=(0, yaw, 0))
    board.top.keys(-0.045, 0, 0.32, 0.12, (10, 4), "#c4bca4").keys(0.17, 0, 0.08, 0.12, (3, 4), "#9c9684").sharp(1.8)


def telephone(m: Prop, at: Vec, yaw: float = 0, colour: str = "#b8ae92") -> None:
    with m.placed(at, (0, yaw, 0)):
        shell = f.plastic(colour)
        base = m.prism(shell, [(-0.1, 0), (0.1, 0), (0.1, 0.025), (-0.1, 0.07)], 0.19)
        base.top.keys(0.035, -0.02, 0.09, 0.11, (3, 4), "#3c3a36").sharp(1.6)
        m.rod(shell, 0.027, (-0.06, 0.03, 0.1), (-0.06, 0.07, 0.06), (-0.06, 0.1, -0.06), (-0.06, 0.07, -0.1))


def monitor(m: Prop, at: Vec, yaw: float = 0) -> Side:
    """Gives the front, whose glass is 0.3 x 0.23 around (0, 0.19)."""
    with m.placed(at, (0, yaw, 0)):
        m.box(f.BEIGE, (0.24, 0.04, 0.24), taper=(0.7, 0.7))
        back = m.box(f.BEIGE, (0.35, 0.28, 0.31), (0, 0.215, 0.08), turn=(-90, 0, 0), taper=(0.68, 0.66))
        back.side("left", "right", "front").slats(0, 0.14, 0.15, 0.14, 5)
        face = m.box(f.BEIGE, (0.38, 0.35, 0.11), (0, 0.04, 0.13), 0.015).front
    return face.glass(0, 0.19, 0.3, 0.23).keys(0.1, 0.04, 0.09, 0.025, (3, 1), None).sharp(1.4)


def files(m: Prop, at: Vec, count: int) -> None:
    """A slipping pile."""
    for index in range(count):
        cover = f.plastic(("#b89c5c", "#3c5578", "#c8c2ac", "#2c2c2c")[m.random.integers(4)])
        folder = m.box(
            cover, (0.24, 0.04, 0.32), (at[0], at[1] + 0.04 * index, at[2]), turn=(0, m.random.uniform(-16, 16), 0)
        )
        folder.side("front", "right").plate(0, 0.02, 0.4, 0.024, "#cfc8b0")
        if index < count - 1:
            folder.detail = 0.5
        else:
            folder.top.note(0, 0.05, 0.15, 0.1)


def binders(m: Prop, at: Vec, count: int) -> None:
    """A row, seen from the spines."""
    width = 0.07 * count
    spines = m.box(f.plastic("#2c3440"), (width, 0.3, 0.24), at).front
    for index in range(count):
        x, colour = 0.07 * (index + 0.5) - width / 2, ("#2c4468", "#24262a", "#6c2c24", "#3c5c44")[m.random.integers(4)]
        spines.panel(x, 0.15, 0.062, 0.3, colour).plate(x, 0.19, 0.036, 0.13, "#c8c2ac").disc(x, 0.06, 0.012, f.INK)


def bottle(m: Prop, at: Vec, colour: str = "#2f7a44", turn: Vec = (0, 0, 0)) -> None:
    profile = [(0.034, 0), (0.034, 0.13), (0.013, 0.18), (0.013, 0.22)]
    m.lathe(f.metal(colour, 0), profile, at, 6, turn).side("front", "back", "left").plate(0, 0.07, 0.1, 0.06, f.CHALK)


def cup(m: Prop, at: Vec) -> None:
    m.lathe(f.PAPER, [(0.025, 0), (0.036, 0.08), (0, 0.07)], at, 6).top.disc(0, 0, 0.028, "#3a2414")
