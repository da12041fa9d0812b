"""The ghost gate: three bays under a tiled roof, with a stone wall on each side and silk lanterns at the eaves."""

import numpy as np

from art.sculpt import Array, ramp, spline
from art.title.canvas import Canvas, Pen, X, Y, blurred, clouds, colour, halo, lit_edge, warped

CENTRE, RIDGE, EAVES, LINTEL, SILL = 1350, 700, 778, 812, 935
DOOR = 66  # half width
LANTERNS = ((CENTRE - 285, 826), (CENTRE - 112, 838), (CENTRE + 112, 838), (CENTRE + 285, 826))


def _roof_point(across: Array | float, down: Array | float) -> Array:
    """`across` is -1..1 and `down` 0..1. The ridge sags like a slack rope and the corners lift."""
    across, down = np.broadcast_arrays(across, down)
    lift = 14 * across**2 + 30 * down**2 * abs(across) ** 3
    return np.stack([CENTRE + across * (225 + 125 * down**1.7), RIDGE + (EAVES - RIDGE) * down - lift], -1)


def _roof(pen: Pen) -> None:
    across, down = np.linspace(-1, 1, 53), np.linspace(0, 1, 10)
    eaves = _roof_point(across, 1)
    pen.shape([*eaves, (CENTRE + 225, LINTEL - 6), (CENTRE - 225, LINTEL - 6)], "#140e10")
    for x, y in eaves:
        pen.line(((x, y + 6), (CENTRE + (x - CENTRE) * 0.8, y * 0.3 + 0.7 * (EAVES + 22))), 5, "#2c6858")
        pen.oval(x, y + 9, 3, 3, "#e0a060")
    pen.shape([*_roof_point(across, 0), *_roof_point(1, down), *eaves[::-1], *_roof_point(-1, down[::-1])], "#0a0d14")
    for a in across:
        row = _roof_point(a, down)
        pen.line(row, 6, "#222c3a")
        for start, end in zip(row, row[1:], strict=False):
            pen.line((start - (1.5, 0), start * 0.25 + end * 0.75 - (1.5, 0)), 2, "#52667a")
        x, y = row[-1]
        pen.oval(x, y, 4.6, 4.6, "#66707a")
        pen.oval(x, y, 2, 2, "#1a2028")
    for crest in _roof_point(across, 0), _roof_point(1, down * 0.95), _roof_point(-1, down * 0.95):
        pen.line(crest - (0, 5), 15, "#0e121a")
        pen.line(crest - (0, 5), 4, "#5a6672")
    for s in 1, -1:
        x, y = _roof_point(s, 0)
        pen.shape(((x - s * 24, y - 8), (x - s * 4, y - 20), (x + s * 8, y - 36), (x + s * 12, y + 4)), "#0e121a")
        for x, y in _roof_point(s, np.linspace(0.5, 0.9, 5)):  # japsang, the roof's clay guardians
            pen.oval(x, y - 16, 3.5, 7, "#0e121a")
            pen.oval(x + s, y - 25, 2.8, 2.8, "#0e121a")


def _masonry(pen: Pen, rng: np.random.Generator, left: float, top: float, right: float, bottom: float) -> None:
    pen.box(left, top, right, bottom, "#15171c")
    for y in np.arange(top, bottom - 4, 15):
        x = left
        while x < right - 8:
            end, grey = min(right, x + rng.uniform(16, 40)), rng.integers(52, 92)
            corners = np.array(((x + 1, y + 1), (end - 1, y + 1), (end - 1, y + 13), (x + 1, y + 13)))
            pen.shape(corners + rng.normal(0, 1, (4, 2)), f"#{grey:02x}{grey + 3:02x}{grey + 8:02x}")
            x = end


def _walls(pen: Pen, rng: np.random.Generator) -> None:
    for left, right in (CENTRE - 480, CENTRE - 215), (CENTRE + 215, 1920):
        _masonry(pen, rng, left, 855, right, SILL + 20)
        pen.box(left - 8, 832, right, 856, "#0c1018")
        for x in np.arange(left - 4, right, 10):
            pen.line(((x, 838), (x - 2, 855)), 4, "#3a4858")
    for step in range(3):
        reach = 250 + 14 * step
        _masonry(pen, rng, CENTRE - reach, SILL + 14 * step, CENTRE + reach, SILL + 14 * step + 15)


def _bays(pen: Pen, rng: np.random.Generator) -> None:
    for s in 1, -1:
        for x in np.arange(DOOR + 10, 215, 14):
            pen.box(CENTRE + s * x, LINTEL, CENTRE + s * (x + 14), SILL, "#200c0c")
            pen.box(CENTRE + s * x, LINTEL, CENTRE + s * (x + 12), SILL, f"#{rng.integers(84, 116):02x}281e")
            for y in 828, 872, 918:
                pen.oval(CENTRE + s * (x + 6), y, 2, 2, "#b08850")
        middle, turn = np.array((CENTRE + s * 160, 882)), np.linspace(0, 1, 16)
        for third, paint in enumerate(("#b02820", "#c8a038", "#284880")):  # the three-coloured taegeuk
            a = third * 2 * np.pi / 3
            edges = [np.exp(1j * (b + 1.9 * turn)) * np.sin(turn * np.pi / 2) for b in (a, a + 2.1)]
            lobe = 30 * np.concatenate([edges[0], np.exp(1j * (a + 1.9 + 2.1 * turn)), edges[1][::-1]])
            pen.shape(middle + np.column_stack([lobe.real, lobe.imag]), paint)
        for x in CENTRE + s * (DOOR + 9), CENTRE + s * 218:
            pen.box(x - 11, LINTEL - 10, x + 11, SILL, "#40100e")
            pen.box(x - 7, LINTEL - 10, x + 4, SILL, "#982c1e")
            pen.box(x - 14, SILL - 12, x + 14, SILL, "#6a6c70")
    pen.box(CENTRE - 240, LINTEL - 16, CENTRE + 240, LINTEL + 2, "#245848")
    for i, x in enumerate(np.arange(CENTRE - 232, CENTRE + 233, 8)):
        if i % 10 < 6:
            paint = ("#c04828", "#e0c080", "#28407c")[i % 10 % 3]
            pen.line(((x, LINTEL - 14), (x + 4, LINTEL - 7), (x, LINTEL)), 3.5, paint)


def _lanterns(canvas: Canvas) -> None:
    pen = Pen()
    for x, y in LANTERNS:
        pen.line(((x, y - 62), (x, y - 20)), 1.5, "#100808")
        pen.shape(((x - 11, y - 22), (x + 11, y - 22), (x + 15, y + 20), (x - 15, y + 20)), "#ff8c30")
        pen.shape(((x - 11, y - 22), (x + 11, y - 22), (x + 12, y - 12), (x - 12, y - 12)), "#d82818")
        pen.shape(((x - 14, y + 12), (x + 14, y + 12), (x + 15, y + 21), (x - 15, y + 21)), "#3858a0")
        pen.oval(x, y, 7, 10, "#ffe8a8")
        for s in 1, -1:
            pen.line(((x + s * 5, y - 22), (x + s * 7, y + 20)), 0.7, "#90300c")
        pen.box(x - 13, y - 25, x + 13, y - 21, "#180a08")
        pen.line(((x, y + 21), (x - 3, y + 40)), 2.5, "#c02818")
    canvas.wash(*pen.layer())
    for x, y in LANTERNS:
        canvas.shine("#ff8428", 0.5 * halo(x, y, 24, 28) + 0.24 * halo(x, y, 80, 76))


def gate(canvas: Canvas) -> None:
    rng, pen = np.random.default_rng(30), Pen()
    doorway = (abs(X - CENTRE) < DOOR + 4) * ramp(Y, LINTEL - 8, LINTEL - 6) * ramp(Y, SILL + 2, SILL)
    radius, bearing = np.hypot(X - CENTRE, Y - SILL + 66), np.arctan2(Y - SILL + 66, X - CENTRE)
    whirl = np.sin(3 * bearing + radius / 6 + 7 * clouds(31, 34, 34, 3))
    canvas.wash("#0c5058", doorway)
    canvas.wash("#50dcc8", doorway * ramp(radius + 16 * whirl, 100, 35))
    canvas.wash("#f0fff4", doorway * ramp(radius + 12 * whirl, 66, 10))
    _walls(pen, rng)
    _bays(pen, rng)
    _roof(pen)
    paint, alpha = pen.layer()
    warmth = sum(halo(x, y + 8, 78, 72) for x, y in LANTERNS)
    light = colour("#485c78") + np.multiply.outer(warmth, colour("#ffb060")) * 0.85
    light += ramp(Y, EAVES + 10, EAVES - 20)[..., None] * 0.4
    stains = 0.35 + 0.75 * clouds(32, 16, 60, 4, 0.8) + 0.5 * clouds(33, 70, 40, 3)
    canvas.wash(paint * light * stains[..., None], alpha * ramp(X, CENTRE - 480, CENTRE - 330))
    canvas.shine("#40c8c0", blurred(doorway, 16) * 0.3 + blurred(doorway, 70) * 0.6)
    shafts = np.interp(bearing, np.linspace(-np.pi, np.pi, 70), rng.random(70) ** 2)
    canvas.shine("#60e0d0", 0.4 * shafts * ramp(radius, 45, 85) * np.exp(-radius / 130) * ramp(Y, EAVES, LINTEL + 20))
    _lanterns(canvas)


def falling_tiles(canvas: Canvas, claws: tuple[Array, ...]) -> None:
    """The roof breaks where each paw comes down."""
    rng, pen = np.random.default_rng(37), Pen()
    for claw in claws:
        outward = np.sign(claw[0] - CENTRE)
        for flight in rng.random(26):
            at = claw + (outward * (20 + 120 * flight), 50 * flight**2 + 14) + rng.normal(0, 8 + 22 * flight, 2)
            corners = np.exp(1j * (rng.uniform(0, 7) + np.array((0, 1.1, 3, 4.3)))) * rng.uniform(1.3, 3.1) ** 2
            shard = at + np.column_stack([corners.real, corners.imag])
            pen.shape(shard, "#101822")
            pen.line(shard[np.argsort(shard[:, 1])[:2]], 1.3, "#7890a0")
    canvas.wash(*pen.layer())


def courtyard(canvas: Canvas) -> None:
    """Wet ground, with the light of the doorway spilling toward the shaman."""
    near = ((Y - SILL) / 155).clip(0)
    ground = ramp(Y + 30 * clouds(34, 200, 60, 3), SILL + 22, SILL + 50)
    stones = warped(clouds(35, 60, 9, 3), (CENTRE - X) * near * 0.3, 0)
    canvas.wash("#0c1820", ground * ramp(X, 300, 900))
    spill = np.exp(-(((X - CENTRE + 330 * near) / (110 + 330 * near)) ** 2))
    canvas.shine("#48b0a8", ground * spill * (0.25 + 0.5 * stones + 1.2 * lit_edge(stones, 0, -2)))


def flying_charms(canvas: Canvas, path: tuple[tuple[float, float, float], ...]) -> None:
    """Paper talismans and sparks blown along (x, y, scatter) knots."""
    rng, pen = np.random.default_rng(36), Pen()
    for index, (x, y, scatter) in enumerate(spline(path, np.linspace(0, 1, 130))):
        at = rng.normal((x, y), scatter)
        if index % 10:
            pen.line((at, at + rng.normal((2.5, -2), 1.5)), rng.uniform(1, 2.2), "#ffb050")
            continue
        angle, size = rng.normal(0.7, 0.7), rng.uniform(7, 11)
        along = size * np.array((np.sin(angle), -np.cos(angle)))
        wide = np.array((-along[1], along[0])) * rng.uniform(0.25, 0.42)
        pen.shape(
            (at - along - wide, at - along + wide, at + wide * 1.3, at + along + wide, at + along - wide), "#f0c858"
        )
        pen.line((at - along * 0.75, at + along * 0.75), 1, "#b01810")
        for bar in at + np.outer((-0.1, 0.2, 0.5), along):
            pen.line((bar - wide * 0.6, bar + wide * 0.6), 1, "#b01810")
    paint, alpha = pen.layer()
    canvas.shine("#ff7820", blurred(alpha, 5) * 1.4)
    canvas.wash(paint, alpha)
