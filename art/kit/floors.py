"""Floors, ceilings and trim, which tile both ways."""

import numpy as np

from art.kit.surface import FLOOR_METRES, Surface
from art.maths import TAU, ramp
from art.paint.fields import bell, gradient, mix


def _trodden(s: Surface, amount: float = 1) -> None:
    s.stain(0.5 * amount * ramp(s.cloud(0.7, 1.25), -0.8, 2.4), "#74644c")
    s.scuff("#1c1a18", 0.5 * amount)
    s.scuff("#c4c0b4", 0.25 * amount, 10)


def _concrete(seed: int, paint: str) -> Surface:
    s = Surface(FLOOR_METRES, seed, paint)
    s.mottle(1.5)
    s.vary(0.06 * ramp(s.cloud(0.4, 1.5), 0.3, 0.5) + 0.1 * ramp(s.grain(0.003), 1.5, 2.5))
    s.height += 0.22 * s.grain(0.004) + 0.7 * s.cloud(0.2, 1.6)
    s.pit(2.7)
    return s


def floor_tile() -> Surface:
    """Terrazzo in a chequer."""
    s = Surface(FLOOR_METRES, 1)
    gap, slabs = s.joints(4, 4)
    s.colour = mix("#9a9585", "#5b665e", (slabs + slabs // 4) % 2)
    for size, chip in ((0.005, "#d2ccba"), (0.004, "#2c2c2a"), (0.006, "#86634a"), (0.003, "#bcb8aa")):
        s.paint(0.6 * ramp(s.grain(size), 1.45, 1.75), chip)
    s.vary(0.16 * (s.each(slabs) - 0.5))
    s.mottle(0.7)
    s.height += 1.6 * ramp(gap, 0.002, 0.01)
    chipped = ramp(s.cloud(0.12, 1.7) - gap * 55, 1.25, 1.4)
    s.paint(chipped, mix("#403b32", "#6a6456", 0.5 + 0.3 * s.grain()), -1.8)
    s.stain(0.5 * ramp(gap + 0.012 * s.cloud(0.2), 0.04, -0.01), "#6a5c46")
    s.paint(0.85 * s.within(gap, 0.003), "#221e18")
    s.crack(9, 0.35, 0.8)
    s.water_mark(s.cloud(0.7, 2) - 1.2, "#968468")
    _trodden(s)
    return s


def floor_carpet() -> Surface:
    """Loop-pile squares, laid with their ribs crossed."""
    s = Surface(FLOOR_METRES, 2, "#59636e")
    gap, slabs = s.joints(4, 4)
    crossed = (slabs + slabs // 4) % 2 == 1
    pile = s.cloud(0.01, 1, 14)
    s.vary(0.07 * np.where(crossed, pile, pile.T) + 0.09 * s.grain() + 0.14 * s.each(slabs) - 0.08 * crossed)
    s.paint(0.4 * ramp(s.grain(0.002), 1.7, 2.2), "#a39a84")
    s.paint(0.4 * ramp(s.cloud(0.6, 1.3), 0.2, 2.4), "#7a7568")
    s.paint(0.55 * s.within(gap, 0.002 + 0.0012 * s.cloud(0.1)), "#1c1e22", -1.5)
    spill = s.cloud(0.5, 1.9) + 0.12 * s.grain()
    s.water_mark(spill - 1.1, "#80684a")
    s.stain(0.3 * ramp(spill, 0.4, 2.3), "#7c6448")
    s.pit(3.4, 0.008)
    return s


def floor_lino() -> Surface:
    s = Surface(FLOOR_METRES, 3, "#828a74")
    gap, slabs = s.joints(6, 6)
    marbling = s.cloud(0.02, 1.1, 7)
    s.vary(0.045 * np.where(s.each(slabs) > 0.5, marbling, marbling.T) + 0.16 * (s.each(slabs) - 0.5))
    s.mottle(0.7)
    torn = ramp(s.cloud(0.3, 1.8) - gap * 14, 0.9, 1) * (s.each(slabs) > 0.6)
    glue = 0.5 + 0.25 * np.sin((s.x + s.y + 0.01 * s.cloud(0.3, 3)) * TAU * 36) + 0.2 * s.grain()
    s.paint(torn, mix("#3e382c", "#665c48", glue), -1.6)
    s.stain(0.45 * ramp(gap + 0.008 * s.cloud(0.2), 0.022, -0.005), "#6a5c40")
    s.paint(0.6 * s.within(gap, 0.0014), "#26241a", -1)
    s.water_mark(s.cloud(0.7, 2) - 1, "#a08c60")
    _trodden(s, 1.1)
    return s


def floor_concrete() -> Surface:
    s = _concrete(4, "#7a7870")
    # What is left of the green epoxy that every Korean basement is painted with.
    coat = ramp(s.cloud(0.45, 1.3), 0.35, 0.5)
    s.paint(0.55 * coat, mix("#4c6654", "#627a66", 0.5 + 0.25 * s.cloud(0.2)), 1)
    s.paint(0.7 * s.within(s.joints(1, 1)[0], 0.004 + 0.001 * s.cloud(0.05)), "#201e1a", -2.5)
    s.stain(0.65 * ramp(s.cloud(0.4, 1.7), 1.3, 2.2), "#484440")
    s.crack(12, 0.5)
    _trodden(s, 0.7)
    return s


def floor_grating() -> Surface:
    s = Surface(FLOOR_METRES, 5, "#7c8184")
    frame, panels = s.joints(2, 2)
    s.mottle(1.6)
    s.vary(0.14 * (s.each(panels) - 0.5))
    s.rust(0.7 * s.cloud(0.5, 1.5) - 0.95 + 0.5 * bell(frame, 0.06))
    holes = ramp(s.joints(32, 16)[0], 0.009, 0.014) * ramp(frame, 0.058, 0.062)
    pipes = sum(np.sqrt(np.maximum(1 - np.square((s.y - at) / r), 0)) for at, r in ((0.36, 0.1), (1.45, 0.16)))
    s.paint(holes, mix("#1e2022", "#463e36", pipes + 0.12 * s.cloud(0.3)), -2.2)
    s.paint(s.within(frame, 0.004), "#141414", -2)
    bolts = np.hypot(np.abs(s.x % 0.5 - 0.25), np.abs(s.y % 1 - 0.5) - 0.47)
    s.paint(s.within(bolts, 0.015), "#8c8a82", 2)
    _trodden(s, 0.6)
    return s


def floor_water() -> Surface:
    """Murk over a drowned floor, with a skin of oil and scum."""
    s = Surface(FLOOR_METRES, 6)
    swell = s.cloud(0.3, 3.6, 0.7)
    for at in s.random.random((7, 2)) * FLOOR_METRES:
        reach = np.hypot((s.x - at[0] + 1) % 2 - 1, (s.y - at[1] + 1) % 2 - 1)
        swell += 0.16 * np.sin(reach * 130) * bell(reach - s.random.uniform(0.05, 0.2), 0.08)
    s.colour = gradient(0.5 + 0.12 * s.cloud(0.7, 1.8) + 0.06 * swell, "#26332f #41534e #5d6c60")
    s.height += 7 * swell
    film = s.cloud(0.6, 3) + 0.3 * swell
    s.paint(0.14 * ramp(film, 0.4, 1.2), gradient(film * 2.5 % 1, "#7a5a92 #3f8f8a #a89a50 #7a5a92"))
    s.paint(0.3 * ramp(np.roll(swell, -1, 0) - swell, 0.1, 0.25), "#a4bcbc")
    s.paint(0.35 * ramp(bell(film + 0.8, 0.25) * 1.5 + s.grain(0.003), 2.2, 3), "#94937a")
    return s


def floor_roof() -> Surface:
    """Green waterproofing, blistered and pooled with rain."""
    s = _concrete(7, "#7c7a70")
    peel = s.cloud(0.4, 1.5)
    s.height *= 0.5
    s.paint(ramp(peel, 1.4, 1.3), gradient(0.5 + 0.15 * s.cloud(0.5, 1.1), "#38503f #4f6c58 #788c7a"), 1.5)
    s.paint(0.4 * bell(peel - 1.25, 0.08), "#a4bca4", 1)
    s.paint(0.6 * s.within(s.joints(1, 1)[0], 0.012), "#25362c", 1.6)
    s.crack(16, 0.45, 0.8)
    pool = s.cloud(0.6, 2.4)
    s.water_mark(pool - 0.3, "#8a866c")
    s.paint(0.55 * ramp(pool, 0.7, 0.9), "#34484a")
    s.height *= ramp(pool, 0.9, 0.7) * 0.8 + 0.2
    _trodden(s, 0.5)
    return s


def ceiling_panels() -> Surface:
    """Worm-patterned gypsum boards, screwed up in rows."""
    s = Surface(FLOOR_METRES, 8, "#a09d8e")
    gap, slabs = s.joints(3, 6)
    s.vary(0.15 * (s.each(slabs) - 0.5))
    s.mottle(0.6)
    s.paint(0.5 * ramp(s.cloud(0.014, 2.4, 0.45), 1.6, 2.1) * (gap > 0.015), "#4c493e", -1)
    leak = s.cloud(0.6, 2.1) + 0.7 * s.each(slabs) - 1.2
    s.water_mark(leak, "#a07a40")
    s.mould(leak - 1.2 + bell(gap, 0.03))
    screws = np.hypot(np.abs(s.x % (1 / 3) - 1 / 6) - 0.135, np.abs(s.y % (1 / 3) - 1 / 6) - 0.135)
    s.stain(0.5 * bell(screws, 0.016), "#8a6038")
    s.paint(s.within(screws, 0.005), "#3a2c20")
    s.height += 2 * ramp(gap, 0.002, 0.012)
    s.paint(0.8 * s.within(gap, 0.003), "#28251e")
    s.crack(8, 0.2, 0.7)
    return s


def ceiling_concrete() -> Surface:
    s = _concrete(9, "#7e7c74")
    gap, boards = s.joints(1, 4, 0.5)
    s.vary(0.18 * (s.each(boards) - 0.5) + 0.04 * s.cloud(0.3, 1.1, 0.06))
    s.paint(0.4 * s.within(gap, 0.004 + 0.002 * s.cloud(0.08)), "#3a3832", 3)
    damp = s.cloud(0.6, 1.7)
    s.water_mark(damp - 0.7, "#86785c")
    s.paint(0.4 * ramp(s.cloud(0.15, 1) - 3 * np.abs(damp - 0.6), 0, 1.4), "#c4c2b4")
    s.mould(0.6 * damp - 1)
    s.crack(10, 0.4)
    return s


def ceiling_steel() -> Surface:
    """Ribbed decking."""
    s = Surface(FLOOR_METRES, 10, "#777d80")
    rib = ramp(np.abs(s.y % 0.25 - 0.125), 0.085, 0.05)
    s.height += 9 * rib
    s.vary(0.3 * rib - 0.2 + 0.04 * s.cloud(0.3, 1.1, 0.08) + 0.07 * s.each(s.cells(2500, 0.002)[1]))
    s.mottle()
    lap = np.abs(s.x - 1)
    s.paint(0.7 * s.within(lap, 0.004), "#1c1c1c", -2)
    s.rust(0.6 * s.cloud(0.8, 1.5, 0.3) - 0.8 - 0.6 * rib + bell(lap, 0.1))
    s.paint(s.within(np.hypot(lap - 0.04, s.y % 0.25 - 0.125), 0.011), "#55504a", 2.5)
    return s


def trim() -> Surface:
    s = Surface(FLOOR_METRES, 11, "#6c736f")
    s.mottle(0.9)
    s.vary(0.025 * s.cloud(0.02, 1, 12))
    s.rust(0.6 * s.cloud(0.15, 1.4) - 1.7)
    _trodden(s, 0.6)
    return s


SURFACES = (
    *(floor_tile, floor_carpet, floor_lino, floor_concrete, floor_grating, floor_water, floor_roof),
    *(ceiling_panels, ceiling_concrete, ceiling_steel, trim),
)
