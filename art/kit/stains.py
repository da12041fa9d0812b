"""What happened here, and what the damp did: marks for walls and floors."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.kit.lettering import BRUSH, words
from art.maths import ramp
from art.paint.brush import spatter, stroke
from art.paint.canvas import Canvas
from art.paint.curves import heading
from art.paint.fields import bell, gradient

BLOOD = "#6e241a #6a100e #47080a #2c0507"  # thin to thick
INK = "#1c2236 #080a12"
DAUBED = {"help": "살려줘", "door": "문 열지 마", "behind": "뒤에 있어"}


def _drips(c: Canvas, mask: np.ndarray, count: int, length: float, seed: int = 0) -> np.ndarray:
    rng = np.random.default_rng(seed)
    runs = np.zeros_like(mask)
    for start in rng.choice(c.z[mask > 0.8], count):
        fall = min(length * rng.uniform(0.2, 1), c.height - start.imag - 6)
        path = start + 1j * np.linspace(0, fall, 24) + np.cumsum(rng.normal(0, 0.15, 24))
        runs += c.line(list(np.array([4.5, 2.4, 1.8, 1.6, 1.6, 1.6, 3.4]) * rng.uniform(0.7, 1.3)), path)
    return np.minimum(runs, 1)


def _bleed(c: Canvas, mask: np.ndarray) -> Canvas:
    """Darker where it lies deep, with a wet gleam on its upper edges."""
    mask = c.blur(np.minimum(mask, 1), 0.5) * ramp(c.inset(), 0, 4)
    body = c.blur(mask, 2.5)
    c.fill(mask * 0.95, gradient(0.15 + 0.3 * body + 0.35 * c.blur(mask, 14) + 0.09 * c.noise(12), BLOOD))
    c.glaze(0.4 * ramp(np.gradient(body, axis=0) * c.samples, 0.08, 0.16) * ramp(c.noise(9), 0, 1.5), "#b86458")
    c.underlay(0.3 * c.blur(mask, 2), "#4a2412")
    return c


def burst(c: Canvas, centre: complex, radius: float, seed: int) -> np.ndarray:
    """A blot with fingers, and drops thrown beyond them to three times its radius."""
    rng = np.random.default_rng(seed)
    blot = (np.abs(c.z - centre) < radius * (0.85 + 0.22 * c.noise(radius / 2, seed=seed))) * 1.0
    for index in range(16):
        throw = radius * rng.uniform(1.1, 2.5) * heading(rng.uniform(0, 360))
        widths = np.array([0.5, 0.3, 0.1, 0.03, rng.uniform(0.02, 0.12)]) * radius
        blot += c.line(list(widths), centre + np.linspace(0, throw, 12)) * (index % 3 > 0)
        blot += spatter(c, centre + throw * 0.5, throw * 0.7, 12, radius * 0.07, seed * 16 + index)
    return c.roughen(np.minimum(blot, 1), radius * 0.025, radius * 0.2)


def blood_pool() -> Canvas:
    c = Canvas(384, 320, 1)
    pool = ramp(np.hypot(c.x - 192, (c.y - 160) * 1.25) + 24 * c.noise(56, seed=5, octaves=2), 116, 114)
    drops = sum(spatter(c, c.centre, 175 * heading(turn), 12, 6, turn) for turn in range(0, 360, 50))
    return _bleed(c, pool + drops)


def blood_splash() -> Canvas:
    c = Canvas(320, 416, 2)
    blot = burst(c, 160 + 140j, 44, 3)
    return _bleed(c, blot + _drips(c, blot, 18, 250))


def blood_drag() -> Canvas:
    c = Canvas(512, 192, 1)
    smear = stroke(c, "70,96 190,82 340,108 500,90", (104, 92, 84, 60), (0.15, 0.36, 0.46, 0.68), 2)
    for index, y in enumerate((26, 35, 45, 150, 160, 168)):
        smear += stroke(c, f"{130 + index * 9},{y} 250,{y - 4} 400,{y + 10}", (7, 4, 2), (0.1, 0.4, 0.6), index)
    return _bleed(c, smear * (0.8 + 0.12 * c.noise(70, 3)) + burst(c, 74 + 96j, 36, 2))


def hand_prints() -> Canvas:
    c = Canvas(288, 320, 2)
    prints = np.zeros_like(c.alpha)
    for index, (at, lean) in enumerate(((56 + 86j, -16), (140 + 54j, 8), (226 + 96j, 20), (112 + 170j, -6))):
        c.view(lean, 1.15, 0j, at)
        side = (-1) ** index
        hand = c.disc(3j, 12, 14) * (1 - 0.85 * c.blur(c.disc(1j, 5, 6), 1.5))
        for root, tip in ((-9 - 13j, -17 - 30j), (-3 - 15j, -6 - 38j), (3 - 15j, 5 - 40j), (9 - 13j, 15 - 35j)):
            finger = np.linspace(complex(root.real * side, root.imag), complex(tip.real * side, tip.imag), 8)
            hand += c.line((5, 5.2, 3.8, 5.6), finger)
            if index % 2 == 1:
                hand += 0.6 * stroke(c, finger[-1] + np.array([0, 60j, 3 + 150j]), (5, 6, 4), (0.2, 0.45, 0.7), index)
        prints += hand + c.line((8, 5, 6), f"{11 * side},8 {19 * side},1 {25 * side},-8")
    c.view()
    prints = np.minimum(prints, 1)
    return _bleed(c, prints * ramp(c.noise(2.2), -2, -0.5) + _drips(c, prints, 7, 90))


def foot_prints() -> Canvas:
    """Bare feet, walking to the right and drying as they go."""
    c = Canvas(512, 144, 2)
    prints = np.zeros_like(c.alpha)
    for step in range(4):
        side = (-1) ** step
        c.view(7 * side, 1, 0j, complex(56 + step * 130, 72 + 28 * side))
        foot = c.disc(-22 + 0j, 10, 8) + c.disc(12 + 0j, 11, 11.5) + c.line(8, f"-20,{3 * side} 6,{7 * side}")
        for toe in range(5):
            foot += c.disc(complex(30 - toe**2 * 0.55, side * (toe * 5 - 8)), 4.2 - toe**0.5)
        prints += np.minimum(foot, 1) * ramp(c.noise(3) + 1.9 - 0.5 * step, -0.4, 0.6)
    c.view()
    return _bleed(c, prints)


def claw_marks() -> Canvas:
    c = Canvas(288, 352, 2)
    cuts = np.zeros_like(c.alpha)
    for claw, (top, end) in enumerate(((44, 280), (20, 322), (26, 336), (60, 310))):
        x = 130 + claw * 42
        cuts += stroke(c, f"{x},{top} {x - 34},150 {x - 110},{end}", (1, 13, 15, 10, 5, 0), (0, 0.1, 0.35), claw)
    cuts = c.roughen(cuts, 1.1, 5)
    c.fill(0.8 * ramp(c.blur(cuts, 4) + 0.09 * c.noise(5) * (c.blur(cuts, 4) > 0.03), 0.16, 0.22), "#a8a496")
    c.fill(cuts, gradient(c.warp(cuts, 3, 2), "#0c0a09 #38302a"))
    return c


def _daubed(text: str) -> Canvas:
    c = Canvas(min(512, 140 * len(text)), 256, 2)
    letters = c.roughen(words(c, text, complex(c.width / 2, 92), 190 - 9 * len(text), BRUSH), 1.4, 14)
    letters = ramp(c.blur(letters, 1.2), 0.25, 0.4)
    return _bleed(
        c, letters * ramp(c.noise(1.8, 14), -2.4, -0.6) + _drips(c, letters * (c.y > 112), 12, 120, len(text))
    )


def _spread(c: Canvas, seed: int) -> np.ndarray:
    """Above 0 in a ragged patch that stays clear of the edges."""
    reach = np.hypot(2 * c.x / c.width - 1, 2 * c.y / c.height - 1)
    return 1 - 1.6 * reach + 0.2 * c.noise(52, seed=seed, octaves=4) - 3 * ramp(reach, 0.8, 1.1)


def mould() -> Canvas:
    c = Canvas(384, 384, 1)
    growth = _spread(c, 2)
    c.fill(0.5 * ramp(growth, -0.4, 0.6), "#38381f")
    spots = growth + 0.2 * c.noise(2.6, octaves=2) + 0.16 * c.noise(9, seed=4)
    c.fill(0.85 * ramp(spots, 0.1, 0.7) * ramp(growth, -0.5, 0), gradient(0.4 + 0.25 * c.noise(14), "#0e100c #2c3422"))
    return c


def fissures(c: Canvas, start: complex, degrees: float, length: float, width: float, seed: int) -> np.ndarray:
    """A jagged line that forks until it is too fine to see."""
    rng = np.random.default_rng(seed)
    path = start + np.cumsum(length / 16 * np.exp(1j * (np.radians(degrees) + rng.normal(0, 0.55, 16))))
    lines = c.line((width, width * 0.8, 0.3), np.append(start, path))
    for fork in range(3 if width > 1.2 else 0):
        turn = degrees + rng.choice((-1, 1)) * rng.uniform(30, 65)
        lines = lines + fissures(c, path[rng.integers(2, 12)], turn, length * 0.38, width * 0.45, seed * 4 + fork + 1)
    return np.minimum(lines, 1)


def crack() -> Canvas:
    c = Canvas(320, 448, 2)
    lines = c.roughen(fissures(c, 160 + 2j, 90, 480, 5.5, 4), 0.7) * ramp(c.inset(), 0, 14)
    c.fill(0.9 * c.blur(lines, 5), "#2c261c")
    c.fill(0.45 * c.warp(lines, 1, 1.5), "#c4c0b0")
    c.fill(lines, "#100e0c")
    return c


def puddle() -> Canvas:
    c = Canvas(448, 320, 1)
    depth = _spread(c, 6)
    c.fill(0.35 * ramp(depth, -0.3, 0), "#14120e")
    c.fill(0.6 * ramp(depth, 0, 0.02), gradient(0.4 + 0.2 * c.noise(90, 22, octaves=2), "#0e1618 #405458"))
    c.fill(0.4 * bell(depth - 0.02, 0.014) * ramp(c.noise(30), -0.3, 1), "#a8bcbc")
    reach = np.abs(c.z - (240 + 150j))
    c.glaze(0.25 * ramp(np.sin(reach / 2.2), 0.3, 1) * bell(reach - 24, 22), "#8ca4a8")
    return c


def leak() -> Canvas:
    """Its top edge belongs at the ceiling."""
    c = Canvas(288, 512, 1)
    wet = 1 - np.abs(c.x - 144) / 120 - c.y / 620 + 0.14 * c.noise(7, 260) + 0.08 * c.noise(30)
    cover = 0.6 * ramp(wet, 0, 0.9) + 0.25 * ramp(wet, -0.02, 0) * ramp(wet, 0.16, 0)
    c.fill(cover * ramp(c.y, 512, 430), gradient(wet + 0.15 * c.noise(3, 120), "#63421e #3c2c18 #161810"))
    return c


def _in_ink(paint: Callable[[], Canvas]) -> Canvas:
    c = paint()
    c.glaze(np.full_like(c.alpha, 0.97), gradient(0.4 + 0.2 * c.noise(14), INK))
    return c


def pictures() -> dict[str, Callable[[], Canvas]]:
    blood: dict[str, Callable[[], Canvas]] = {
        **{paint.__name__: paint for paint in (blood_pool, blood_splash, blood_drag, hand_prints, foot_prints)},
        **{f"words_{name}": partial(_daubed, text) for name, text in DAUBED.items()},
    }
    return {
        **blood,
        **{f"{name}_ink": partial(_in_ink, paint) for name, paint in blood.items()},
        **{paint.__name__: paint for paint in (claw_marks, mould, crack, puddle, leak)},
    }
