"""Gas cylinders and glass, whole and broken."""

import numpy as np

from art.maths import TAU, Array, xyz
from art.props.kit import finishes as f
from art.props.kit.prop import FLAT, Prop, prop

GREY = f.enamel("#9aa0a0", 0.25)
RED = "#ff2a16"
RADIUS = 0.19
SHARD = "#9cc4c4"


def _foot(m: Prop) -> None:
    m.lathe(f.enamel("#4c5050", 0.8), [(0.17, 0), (0.17, 0.09)], sides=10)


@prop("metal", "shots")
def gas_cylinder(m: Prop) -> None:
    _foot(m)
    body = m.lathe(GREY, [(0.15, 0.07), (RADIUS, 0.14), (RADIUS, 0.98)], sides=10)
    body.side("front", "back").text("LPG", (0, 0.84), (0.27, 0.15), RED, glow=0.8).text(
        "액화\n석유\n가스", (0, 0.52), (0.22, 0.4), RED, glow=0.8
    ).sharp(1.5)
    body.side("left", "right").text("위\n험", (0, 0.66), (0.15, 0.36), RED, glow=0.8)
    m.lathe(f.lit("#c81c10", 0.55), [(RADIUS, 0.98), (RADIUS * 0.96, 1.05)], sides=10)
    m.lathe(GREY, [(RADIUS * 0.96, 1.05), (0.14, 1.13), (0.05, 1.18), (0, 1.18)], sides=10)
    m.can(f.metal("#b8923c"), 0.024, 0.09, (0, 1.17, 0), 5)
    m.can(f.enamel("#b82418", 0.1), 0.05, 0.018, (0, 1.26, 0), 6)
    m.rod(f.plastic("#d86a20"), 0.012, (0, 1.22, 0), (0.13, 1.22, -0.08), (0.17, 1.08, -0.12), (0.16, 0.5, -0.13))
    m.size = (0.4, 1.28, 0.4)


@prop("metal", side=128)
def gas_cylinder_burst(m: Prop) -> None:
    soot = f.enamel("#3a3836", 1.3)
    _foot(m)
    m.lathe(f.enamel("#646664", 1.2), [(0.15, 0.07), (RADIUS, 0.14), (RADIUS, 0.36)], sides=10)
    m.can(f.BLACK, RADIUS * 0.97, 0.02, (0, 0.3, 0), 10)
    for index, (tall, curl) in enumerate(((0.62, 0.1), (0.24, 0.14), (0.44, 0.17), (0.16, 0.08), (0.52, 0.05))):

        def petal(u: Array, v: Array, index: int = index, tall: float = tall, curl: float = curl) -> Array:
            angle = (index + 0.5 + (u - 0.5) * (1 - 0.85 * v**2) + 0.2 * v * (-1) ** index) * TAU / 5
            radius = RADIUS + curl * v**2
            return xyz(radius * np.sin(angle), 0.35 + tall * v * (1 - 0.25 * u), radius * np.cos(angle))

        m.sheet(soot, petal, (2, 3))


def _splinter(m: Prop, x: float, z: float, size: float) -> None:
    a, b, c = np.array([(-0.5, -0.3), (0.5, -0.4), (0, 0.7)]) * size + m.random.uniform(-0.3, 0.3, (3, 2)) * size
    shade = ("#5c8084", SHARD, "#dcf0ec")[int(m.random.integers(3))]

    def facet(u: Array, v: Array) -> Array:
        corner = [(a[k] + (b[k] - a[k]) * u) * (1 - 0.97 * v) + c[k] * 0.97 * v for k in (0, 1)]
        return xyz(corner[0], corner[1], 0.15 * size * v)

    m.sheet(f.lit(shade, 0.1), facet, (1, 1), (x, 0.008, z), (FLAT[0], float(m.random.uniform(0, 360)), 0))


@prop("glass", side=64)
def broken_glass(m: Prop) -> None:
    for index in range(64):
        far, angle = 0.8 * np.sqrt((index + 0.5) / 64), index * 2.4 + m.random.uniform(0, 0.8)
        size = (0.03 + 0.17 * m.random.uniform() ** 3) * (1.3 - far * 0.6)
        _splinter(m, far * np.cos(angle), far * np.sin(angle), size)
    m.size, m.shadow = (1.7, 0.03, 1.7), 0


@prop("glass", side=128)
def window_shards(m: Prop) -> None:
    """The teeth of glass that stay in one metre of `window_frame`."""
    for bottom, top in ((1.07, 2.12), (2.17, 2.55)):
        corners = np.array([(-0.47, bottom), (0.47, bottom), (0.47, top), (-0.47, top)])
        for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
            count = max(2, round(float(np.linalg.norm(end - start)) * 4))
            cuts = np.concatenate([[0], (np.arange(1, count) + m.random.uniform(-0.35, 0.35, count - 1)) / count, [1]])
            inward = np.array([start[1] - end[1], end[0] - start[0]]) / np.linalg.norm(end - start)
            for first, last in zip(cuts, cuts[1:], strict=False):
                a, b = start + (end - start) * first, start + (end - start) * last
                tall = (top - bottom) * (0.04 + 0.24 * m.random.uniform() ** 2)
                tip = a + (b - a) * m.random.uniform(-0.1, 1.1) + inward * tall

                def tooth(u: Array, v: Array, a: Array = a, b: Array = b, tip: Array = tip) -> Array:
                    x, y = ((a[k] + (b[k] - a[k]) * u) * (1 - 0.98 * v) + tip[k] * 0.98 * v for k in (0, 1))
                    return xyz(x, y, 0.016)

                m.sheet(f.lit(("#1c2c34", "#34505a", "#263c48")[int(m.random.integers(3))], 0.12), tooth, (1, 1))
    m.shadow = 0
