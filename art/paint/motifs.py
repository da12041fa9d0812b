"""Ornaments that several pictures share: clouds, flames, the bujeok and the gourd."""

import numpy as np

from art.maths import ramp
from art.paint.brush import stroke, strokes
from art.paint.canvas import Canvas
from art.paint.curves import heading, mirrored, spiral, spline
from art.paint.fields import CINNABAR, Paint, flowing, gradient, mix
from art.paint.materials import cord, solid, tassel

SPIRIT_FIRE = "#0b1a5c #1646d2 #1f93f5 #6fe4ff #e0fdff #ffffff"
HOSTILE_FIRE = "#22020f #a8062f #f01454 #ff4fa8 #ffd0e6 #ffffff"

BUJEOK_SCRIPT = (
    "65,21 69,29|80,18 80,28|95,21 91,29|62,36 80,34 98,34|80,34 80,66|66,44 94,42! 93,58|66,44 67,59|67,51 93,50"
    "|67,59 93,58|78,60 72,70 61,76|84,60 85,72 92,75 99,70|62,84 98,81|80,76 80,110 80,142"
    "|72,90 62,92! 72,99! 62,103! 72,110! 62,116! 68,126 61,138"
    "|88,89 98,91! 88,98! 98,102! 88,109! 98,115! 92,126 99,138"
)


def bujeok(canvas: Canvas, script_width: float = 4.6, paper: Paint = "#f0c53c") -> None:
    """A yellow paper charm with cinnabar script, upright in a square of 160."""
    sheet = canvas.shape(
        "50,10! 80,11 110,9! 108,55 111,105 109,149! 99,146! 91,152! 76,147! 66,151! 51,148! 52,100 49,50"
    )
    colour = mix(paper, "#a8661c", 0.7 * ramp(canvas.depth(sheet) + 2 * canvas.noise(9), 8, -2))
    script = strokes(canvas, BUJEOK_SCRIPT, script_width) + canvas.line((3, 2), spiral(80 + 125j, 8))
    script += strokes(canvas, "56,15 56,80 56,144|104,15 104,80 104,144", 1.8, 0.4)
    folds = 0.1 * np.abs((canvas.y + 0.1 * canvas.x) % 92 - 46) + 0.5 * canvas.noise(22, octaves=2)
    solid(canvas, canvas.roughen(sheet, 0.4), mix(colour, "#b8140f", script), 2, 0, folds * 1.6)


def gourd(canvas: Canvas, paint: Paint, gloss: float) -> None:
    """A stoppered bottle gourd with a red cord, upright in a square of 160."""
    solid(canvas, canvas.shape("71,8! 89,8! 86,28! 74,28!"), "#8a4a26", 4)
    upper = canvas.shape(mirrored("80,22! 90,22! 90,31 101,42 104,56 97,70 90,78! 80,80", 80))
    solid(canvas, canvas.disc(80 + 111j, 44, 41), paint, gloss=gloss)
    solid(canvas, upper, paint, gloss=gloss)
    for curve in ("62,72 80,77 98,72", "61,78 80,83 99,78", "96,78 114,64 123,72 98,79", "97,79 118,88 128,106"):
        cord(canvas, curve, 5.5, CINNABAR)
    tassel(canvas, 128 + 106j, 131 + 138j, CINNABAR)


def plum_blossom(canvas: Canvas, centre: complex, radius: float) -> np.ndarray:
    petals = [canvas.disc(centre + radius * 0.66 * heading(turn), radius * 0.36) for turn in range(-90, 270, 72)]
    return np.max([*petals, canvas.disc(centre, radius * 0.22)], axis=0)


def cloud_curl(canvas: Canvas, centre: complex, radius: float, start: float, turns: float, paint: Paint) -> None:
    """One lobe of a Korean cloud, parted from those behind it by a gap."""
    canvas.keep(1 - canvas.disc(centre, radius * 1.1))
    shade = 0.8 + 0.25 * (centre.imag - canvas.y) / radius + 0.07 * canvas.noise(9, 1.5, octaves=2)
    groove = stroke(canvas, spiral(centre, radius, start, turns), (0.5, radius * 0.17, radius * 0.2), 0.05)
    canvas.fill(canvas.disc(centre, radius) * (1 - groove) * shade, paint)


def tongue(root: complex, reach: complex, sway: float, phase: float) -> np.ndarray:
    """The spine of a lick of flame. A wave runs up it once as the phase goes from 0 to 1."""
    t = np.linspace(0, 1, 7)
    return spline(root + reach * (t + 1j * sway * t * np.sin(2 * np.pi * (1.1 * t - phase))))


def _flame_body(canvas: Canvas, radius: float, height: float, phase: float, licks: int, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    body = canvas.disc(0j, radius * 0.95)
    body = body + canvas.line((radius * 1.9, radius * 1.15, radius * 0.45, 0), tongue(0j, -0.88j * height, 0.1, phase))
    for index, side in enumerate(np.linspace(-1, 1, licks)):
        age = (phase + index * 0.382 + rng.uniform(0, 0.2)) % 1
        length = height * (0.8 - 0.36 * abs(side)) * (0.6 + 0.55 * age)
        root, width = side * radius * 0.62 - 0.1j * radius, radius * 0.72
        spine = tongue(root, length * heading(-90 + side * 11 * radius / height * 3), 0.14, phase + rng.random())
        neck = 1 - 1.1 * max(age - 0.4, 0)
        body = body + canvas.line((width, width * 0.85 * neck, width * 0.5 * neck, width * 0.3, 0), spine)
    for side in (-0.5, 0.55):
        age = (phase + side * 0.5) % 1
        ember = tongue(side * radius - 1j * height * (0.6 + 0.28 * age), -0.17j * height, 0.2, phase)
        body = body + canvas.line((0, radius * 0.26 * (1 - age), radius * 0.1, 0), ember)
    return np.minimum(body, 1)


def flame_heat(canvas: Canvas, radius: float, height: float, phase: float, licks: int = 4) -> np.ndarray:
    """Three nested flames rising from a round head at the origin: 0 outside, 1 in the core."""
    streaks = flowing(canvas.x / (radius * 0.16), canvas.y / (height * 0.3), phase, 2)
    body = _flame_body(canvas, radius, height, phase, licks, 0)
    heat = 0.02 + 0.26 * ramp(canvas.depth(body), -0.6, 0.8 + radius * 0.06)
    for seed, (size, gain, softness) in enumerate(((0.78, 0.27, 0.03), (0.5, 0.4, 0.06)), start=1):
        inner = _flame_body(canvas, radius * size, height * size * 0.92, (phase + seed * 0.13) % 1, licks, seed)
        heat += gain * canvas.blur(inner, radius * softness)
    return body * np.maximum(heat * (1 + 0.1 * streaks), 0.02)


def burn(canvas: Canvas, heat: np.ndarray, colours: str) -> None:
    canvas.fill(ramp(heat, 0, 0.02), gradient(heat, colours))
