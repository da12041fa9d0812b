"""Walls, from the floor to the ceiling. They tile only sideways."""

import numpy as np

from art.kit.surface import WALL_METRES, Surface
from art.maths import ramp
from art.paint.fields import bell, gradient, mix


def _plaster(seed: int, paint: str) -> Surface:
    s = Surface(WALL_METRES, seed, paint)
    s.height += 0.12 * s.grain(0.005) + 0.8 * s.cloud(0.4, 2)
    return s


def _rail(s: Surface, low: float, high: float, paint: str, thickness: float = 3) -> None:
    """Skirting or moulding, which catches dust above and casts a shadow below."""
    rail = s.band(low, high)
    s.stain(0.55 * ramp(s.y, low - 0.06, low) * (s.y < low), "#404040")
    s.paint(rail, paint, thickness)
    s.vary(rail * (0.09 * s.cloud(0.6, 1, 0.04) + 0.6 * ramp(s.cloud(0.08, 1, 0.4), 1.7, 2.3)))


def _peel(s: Surface, decay: np.ndarray, undercoat: str = "#b4b09c") -> None:
    """Where `decay` passes 0 the paint has flaked to its undercoat, and further in, to the cement."""
    flakes = decay + 0.55 * (s.each(s.cells(2600, 0.006)[1]) - 0.5)
    s.stain(0.3 * ramp(decay, -0.9, 0), "#9a8a68")
    s.paint(0.85 * ramp(flakes, 0, 0.04), undercoat, -1.1)
    s.paint(ramp(flakes, 0.25, 0.3), gradient(0.5 + 0.16 * s.cloud(0.12, 0.7), "#524e46 #8a8576"), -1.3)


def _weather(s: Surface, leaks: float = 1, damp: float = 1) -> None:
    """Leaks from the ceiling, and damp and kicks at the foot."""
    s.mottle()
    s.vary(0.022 * s.cloud(0.06, 1.1, 12))
    seep = s.cloud(0.5, 1.7, 5) * 0.36 + s.y - 3
    s.water_mark(seep * 1.6 * leaks, "#b39a70")
    s.stain(0.9 * leaks * s.dribble(ramp(s.y + 0.14 * s.cloud(0.4, 1.6, 6), 3.1, 3.3), 0.7), "#6e5232")
    s.water_mark((0.3 * damp - s.y) * 3 + 0.4 * s.cloud(0.5, 1.7), "#948870")
    s.mould(0.6 * s.cloud(0.4, 1.4) + 1.5 * damp * ramp(s.y, 0.6, -0.1) + 1.3 * ramp(s.y, 2.75, 3.25) - 1.3)
    s.paint(0.45 * ramp(s.cloud(0.2, 1.3, 0.1), 2.1, 3.2) * ramp(s.y, 1.3, 0.6), "#1e1c18")
    s.stain(0.5 * ramp(s.y, 0.22, 0), "#585044")


def wall_office() -> Surface:
    s = _plaster(21, "#aba590")
    s.paint(s.band(-1, 0.95), "#6b7884")
    s.vary(0.03 * np.sin(s.x / s.metres * np.pi * 160) * (s.y > 0.95))
    gap = s.joints(4, 1)[0]
    s.paint(0.4 * s.within(gap, 0.003) * ramp(s.cloud(0.5), -1.5, 1), "#3a3428", -1)
    for x, y, width, height in ((0.5, 1.7, 0.21, 0.29), (2.05, 1.62, 0.11, 0.15)):
        # Paler where a frame used to hang.
        edge = np.maximum(np.abs(s.x - x) - width, np.abs(s.y - y) - height)
        s.vary(0.06 * (edge < 0) - 0.07 * bell(edge, 0.014))
    _peel(s, 0.75 * s.cloud(0.6, 1.8, 1.6) - 1.7 + 0.7 * bell(gap, 0.08) + 0.5 * ramp(s.y, 0.7, 0))
    s.crack(9, 0.25, 0.7)
    _rail(s, 0.92, 0.99, "#5a4430")
    _rail(s, -1, 0.12, "#3e3024")
    _rail(s, 3.13, 4, "#5a4a38")
    _weather(s, 0.8, 0.7)
    return s


def wall_lobby() -> Surface:
    s = _plaster(22, "#b2ad96")
    s.paint(s.band(-1, 1.25), gradient(0.5 + 0.14 * s.cloud(0.4, 1.2, 3), "#38544a #527062"), 0.5)
    _peel(s, 0.8 * s.cloud(0.8, 1.8) - 1.55 + 0.7 * ramp(s.y, 0.9, 0) + 0.55 * ramp(s.y, 2.3, 3.1), "#a9ab98")
    s.crack(10, 0.35, 0.8)
    _rail(s, 1.23, 1.28, "#263c35", 2)
    _rail(s, -1, 0.14, "#2c302c")
    s.stain(0.4 * s.dribble(s.band(1.2, 1.24), 0.25), "#585040")
    _weather(s)
    return s


def wall_tile() -> Surface:
    s = _plaster(23, "#a3a595")
    _peel(s, 0.8 * s.cloud(0.3, 1.5) - 1.2)
    gap, slabs = s.joints(16, 16)
    tiled = s.band(-1, 2.2)
    glaze = mix("#b4b9ae", "#5b8a8c", s.band(1.4, 1.6) + s.band(-1, 0.2))
    s.height *= 1 - tiled
    s.paint(tiled, glaze * (0.9 + 0.14 * s.each(slabs))[..., None], 2)
    s.vary(tiled * 0.06 * (s.y % 0.2 / 0.2 - 0.5))
    s.stain(tiled * 0.6 * ramp(gap + 0.008 * s.cloud(0.4), 0.018, -0.008), "#7c7050")
    s.paint(tiled * s.within(gap, 0.004), mix("#6c685a", "#22241a", 0.5 + 0.35 * s.cloud(0.5)), -1.5)
    broken = (s.each(slabs) > 0.955) * tiled * (s.cloud(0.3, 2.6) > -0.4)
    s.paint(broken, mix("#555046", "#7c7668", 0.5 + 0.3 * np.sin(s.y * 260) + 0.2 * s.grain()), -2.5)
    s.crack(22, 0.3, 0.8)
    s.stain(0.8 * s.dribble(broken + s.band(2.18, 2.2) * ramp(s.cloud(0.3), 0, 1.5), 0.35), "#8a5e30")
    _weather(s, 0.8, 1.2)
    return s


def wall_concrete() -> Surface:
    s = _plaster(24, "#83817a")
    gap, forms = s.joints(4, 2)
    s.vary(0.15 * (s.each(forms) - 0.5) + 0.04 * s.cloud(0.2, 0.8))
    s.height += 0.2 * s.grain(0.005)
    s.paint(0.5 * s.within(gap, 0.004 + 0.002 * s.cloud(0.1)), "#3a3834", -2)
    s.pit(2.8, 0.006)
    ties = s.within(np.hypot(np.abs(s.x % 0.8 - 0.4) - 0.24, s.y % 0.8 - 0.4), 0.019)
    s.stain(s.dribble(s.blur(ties, 0.008) * 2 * ramp(s.cloud(0.5, 3), -1, 0.6), 0.4), "#84481c")
    s.paint(0.8 * ties, "#2c2824", -3)
    flood = 0.62 - s.y + 0.018 * s.cloud(0.4, 1.5)
    s.water_mark(flood * 4, "#66684c")
    s.paint(0.4 * bell(flood + 0.04, 0.035) * ramp(s.cloud(0.1, 0.9), -1, 1.5), "#c6c4b4")
    s.paint(0.35 * s.dribble(s.band(1.58, 1.61) * ramp(s.cloud(0.4, 2), 0, 1), 0.4), "#c0beb0")
    s.crack(11, 0.45)
    _weather(s, 1, 1.2)
    return s


def wall_block() -> Surface:
    s = _plaster(25, "#9c9a88")
    gap, blocks = s.joints(8, 16, 0.5)
    s.paint(s.band(-1, 1.2), "#63695f")
    s.paint(s.band(1.2, 1.3), "#a88a34")
    _peel(s, 0.8 * s.cloud(0.35, 1.4) - 1.5 + ramp(s.y, 1, 0), "#8c897c")
    s.vary(0.14 * (s.each(blocks) - 0.5))
    s.height += 2.6 * ramp(gap + 0.002 * s.cloud(0.05), 0.002, 0.014) + 0.25 * s.grain(0.004)
    s.stain(0.55 * s.within(gap, 0.006), "#58544a")
    s.pit(2.7, 0.004)
    s.crack(8, 0.3)
    _weather(s, 1, 1.3)
    return s


def wall_security() -> Surface:
    """Riveted plate over a hazard stripe."""
    s = _plaster(26, "#8b9092")
    plated = s.band(-1, 2.1)
    gap, plates = s.joints(4, 3)
    s.paint(plated, mix("#5d6a74", "#73808a", s.each(plates)), 2)
    s.paint(s.band(1.38, 1.52), "#7a3830")
    s.paint(s.band(-1, 0.26), mix("#ae9030", "#252422", ramp(np.abs((s.x + s.y) % 0.32 - 0.16), 0.075, 0.085)))
    s.scuff("#aeb2b0", 0.5)
    s.paint(0.8 * plated * s.within(gap, 0.005), "#16181a", -2.5)
    rivets = plated * s.within(np.hypot(np.abs(s.x % 0.8 - 0.4) - 0.355, s.y % 0.2 - 0.1), 0.012)
    eaten = s.rust(0.5 * s.cloud(0.4, 1.5, 2) - 1.7 + plated * (0.9 * bell(gap, 0.05) + 1.2 * ramp(s.y, 0.5, -0.1)))
    s.stain(0.6 * s.dribble(eaten + rivets, 0.2), "#8a5630")
    s.paint(0.6 * rivets, "#7c7e7c", 2.5)
    _rail(s, 2.07, 2.15, "#40464a")
    _rail(s, 2.82, 2.85, "#6a6c68")
    s.paint(s.band(2.805, 2.865) * s.within(s.x % 0.8 - 0.4, 0.014), "#3c3a36", 2)
    _weather(s, 0.8, 0.6)
    return s


def wall_outside() -> Surface:
    """Brick on a granite plinth, soaked by the rain."""
    s = Surface(WALL_METRES, 27)
    gap, bricks = s.joints(14, 40, 0.5)
    s.colour = gradient(s.each(bricks) + 0.1 * s.grain(0.005), "#553630 #7c4838 #8a5842 #987058")
    mortar = s.within(gap + 0.0015 * s.grain(0.008), 0.006)
    s.paint(mortar, "#77726a", -2)
    plinth = s.band(-1, 0.8)
    gap, stones = s.joints(4, 8, 0.5)
    s.height *= 1 - plinth
    s.paint(plinth, gradient(0.3 + 0.3 * s.each(stones) + 0.14 * s.grain(0.003), "#55544f #a6a39a"), 3)
    s.paint(0.8 * plinth * s.within(gap, 0.006), "#2c2a26", -2)
    _rail(s, 0.78, 0.86, "#85827a")
    s.paint(0.3 * s.dribble(ramp(s.cloud(0.3, 1.8), 1.6, 2.2), 0.4), "#bcb8aa")
    s.stain(0.7 * s.dribble(s.band(0.76, 0.8), 0.4), "#4c5040")
    _weather(s, 1, 1.3)
    return s


SURFACES = (wall_office, wall_lobby, wall_tile, wall_concrete, wall_block, wall_security, wall_outside)
