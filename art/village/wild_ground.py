"""The tiling textures of the pine mountain and the marsh."""

import numpy as np

from art.colours import gradient, mix, rgb
from art.maths import ramp
from art.village.ground import Canvas, cells, relief


def _stalk(canvas: Canvas, at: np.ndarray, angle: float, length: float, colour: np.ndarray, width: float) -> None:
    """A needle, twig or reed that lies flat."""
    along = np.array([np.cos(angle), np.sin(angle) * 0.62]) * length / 2
    side = np.array([-np.sin(angle), np.cos(angle)]) * width
    canvas.shape(at + np.array([-along, side, along, -side]), colour)


def needles(canvas: Canvas) -> None:
    depth = canvas.clouds(15) * 0.5 + canvas.clouds(38) * 0.2 + canvas.clouds(5) * 0.3
    moss = ramp(canvas.clouds(17), 0.58, 0.8)
    base = mix(gradient(depth * 1.7 - 0.35, "#463c38", "#6c5240", "#8c6a4a"), "#4c5c48", moss * 0.75)
    canvas.fill(base * 0.85)
    canvas.scumble(3000, 16, 7)
    for at in canvas.spots(300, ramp(depth, 0.5, 0.38)):
        canvas.pebble(at, canvas.random.uniform(3, 9), rgb("#7c7c7c"))
    for at in canvas.spots(7000, 1 - moss * 0.8):
        colour, angle = base[at[1], at[0]] * canvas.random.uniform(0.75, 1.36), canvas.random.uniform(0, np.pi)
        for fork in (-0.2, 0.2):
            _stalk(canvas, at, angle + fork, canvas.random.uniform(20, 36), colour, 1.1)
    rime = ramp(canvas.clouds(19) * 0.7 + canvas.clouds(4) * 0.3, 0.52, 0.72) * ramp(canvas.clouds(1.1), 0.35, 0.7)
    canvas.fill(mix(canvas.colours() * relief(depth * 1.2), "#a8b0b8", rime * 0.6))


def gravel(canvas: Canvas) -> None:
    lumps = canvas.clouds(20) * 0.35 + canvas.clouds(7, 2) * 0.4 + canvas.clouds(2.2) * 0.25
    canvas.fill(gradient(lumps * 1.6 - 0.3, "#5c5650", "#7c746a", "#989084") * relief(lumps * 1.4))
    canvas.scumble(3500, 15, 5)
    for at in canvas.spots(5200, ramp(canvas.clouds(16), 0.35, 0.8) + 0.1):
        canvas.pebble(at, 2.5 + 11 * canvas.random.random() ** 5, mix("#706c68", "#a4a4a4", canvas.random.random()))
    for at in canvas.spots(2200, ramp(canvas.clouds(14), 0.5, 0.75)):
        _stalk(canvas, at, canvas.random.uniform(0, np.pi), 26, mix("#60442c", "#946844", canvas.random.random()), 1)


def bedrock(canvas: Canvas) -> None:
    cell, edge = cells(canvas, 22, 70)
    tone = canvas.random.random(22)[cell]
    grain = 0.66 + 0.12 * tone + 0.28 * canvas.clouds(14, 2.4) + 0.16 * canvas.clouds(1)
    canvas.fill(mix("#7c8084", "#8c847c", canvas.clouds(30)) * grain[..., None])
    canvas.scumble(2500, 14, 4)
    layers = canvas.clouds(24, 2.2) * 0.86 + canvas.clouds(4) * 0.14
    sheets = np.sum([ramp(layers, level, level + 0.012) for level in (0.36, 0.47, 0.56, 0.66)], 0)
    crack = ramp(edge, 5, 0.5) * ramp(canvas.clouds(30), 0.3, 0.55)
    lichen = ramp(canvas.clouds(3.5) * 0.5 + canvas.clouds(16) * 0.5, 0.66, 0.7)
    rock = mix(canvas.colours() * relief(sheets * 0.36 - crack * 0.4), "#a0a890", lichen * 0.5)
    canvas.fill(mix(rock, "#34302e", crack * 0.7))
    for at in canvas.spots(16000, crack):
        _stalk(canvas, at, canvas.random.uniform(0, np.pi), 22, mix("#5c4430", "#8c6848", canvas.random.random()), 1)


def snow(canvas: Canvas) -> None:
    drifts = canvas.clouds(26, 2.2) * 0.62 + canvas.clouds(8, 3) * 0.3 + canvas.clouds(2) * 0.08
    lit = relief(drifts * 5)[..., 0] - 0.95 + drifts
    canvas.fill(gradient(lit * 1.3 - 0.2, "#8c9cb4", "#b4c0d0", "#d8dee4"))
    for at in canvas.spots(1500, ramp(drifts, 0.45, 0.7)):
        canvas.dab(at, canvas.random.uniform(10, 30), 2, rgb("#e8ecf0"), 0.22)
    for at in canvas.spots(1500):
        canvas.dab(at, 1.6, 1.3, rgb("#ffffff"), canvas.random.uniform(0.3, 0.9))
    for at in canvas.spots(900, ramp(drifts, 0.44, 0.3) + 0.03):
        canvas.dab(at + (2, 1), 7, 2.5, rgb("#687890"), 0.35)
        for lean in canvas.random.normal(0.2, 0.45, 3):
            canvas.blade(at, lean, canvas.random.uniform(8, 20), rgb("#807464"), 1.1)


def brook(canvas: Canvas) -> None:
    canvas.fill(gradient(canvas.clouds(9), "#303c48", "#485460"))
    for at in canvas.spots(1500):
        canvas.pebble(at, 6 + 13 * canvas.random.random() ** 2, mix("#505860", "#808890", canvas.random.random()))
    swell = canvas.clouds(4, 5) * 0.6 + canvas.clouds(22, 2) * 0.4
    canvas.fill(mix(canvas.colours(), gradient(swell * 1.6 - 0.3, "#28445c", "#3c6480", "#6890a8"), 0.68))
    for at in canvas.spots(3000, ramp(swell, 0.5, 0.7)):
        canvas.dab(at, canvas.random.uniform(8, 30), 1.6, rgb("#c0dcec"), canvas.random.uniform(0.15, 0.55))


def sedge(canvas: Canvas) -> None:
    lush = canvas.clouds(12) * 0.6 + canvas.clouds(36) * 0.4
    base = mix(
        gradient(lush * 1.8 - 0.4, "#48503c", "#686e48", "#88885c"), "#907c50", ramp(canvas.clouds(20), 0.5, 0.9)
    )
    canvas.fill(base * 0.74)
    canvas.scumble(3000, 16, 7)
    wind = canvas.clouds(34)
    for at in canvas.spots(3400, ramp(lush, 0.25, 0.55)):
        colour, length = base[at[1], at[0]] * canvas.random.uniform(0.88, 1.18), canvas.random.uniform(20, 42)
        canvas.dab(at + (2, 1), 15, 5, rgb("#202c20"), 0.3)
        for lean in np.linspace(-0.8, 0.8, 7) + canvas.random.normal(wind[at[1], at[0]] * 2.4 - 0.9, 0.2, 7):
            shade = colour * canvas.random.uniform(0.9, 1.14)
            canvas.blade(at + (lean * 6, 0), lean, length * canvas.random.uniform(0.6, 1.1), shade, 1.6)


def mud(canvas: Canvas) -> None:
    lumps = canvas.clouds(16, 2) * 0.45 + canvas.clouds(6, 2.4) * 0.4 + canvas.clouds(2.2) * 0.15
    canvas.fill(gradient(lumps * 1.7 - 0.35, "#443c30", "#5c503c", "#74684c"))
    canvas.scumble(4000, 20, 5)
    lit = relief(lumps * 3.4)
    wet = mix(canvas.colours() * lit, "#98a094", ramp(lit[..., 0], 1.1, 1.22) * 0.4)
    canvas.fill(mix(wet, mix("#38443c", "#586860", canvas.clouds(2, 6)), ramp(lumps, 0.37, 0.33) * 0.85))
    for at in canvas.spots(1100, ramp(canvas.clouds(15), 0.5, 0.8)):
        colour = mix("#585c38", "#948858", canvas.random.random())
        for lean in canvas.random.normal(0.1, 0.35, 3):
            canvas.blade(at + (lean * 8, 0), lean, canvas.random.uniform(8, 22), colour, 1.5)


def fallen_reeds(canvas: Canvas) -> None:
    lie, tone = canvas.clouds(30), canvas.clouds(14)
    canvas.fill(gradient(tone, "#3c3828", "#605438"))
    for at in canvas.spots(8000):
        angle = (lie[at[1], at[0]] - 0.5) * 5 + canvas.random.normal(0.3, 0.22)
        colour = gradient(tone[at[1], at[0]] + canvas.random.normal(0, 0.2), "#54503a", "#807450", "#a8986c")
        length = canvas.random.uniform(40, 100)
        _stalk(canvas, at + (1, 2), angle, length, colour * 0.6, 1.9)
        _stalk(canvas, at, angle, length, colour, 1.7)


def bog(canvas: Canvas) -> None:
    swell = canvas.clouds(4.5, 5) * 0.5 + canvas.clouds(28, 2) * 0.5
    canvas.fill(gradient(swell * 1.6 - 0.3, "#28424a", "#365860", "#54767a"))
    canvas.scumble(2000, 38, 3)
    for at in canvas.spots(1900, ramp(swell, 0.5, 0.7)):
        width = canvas.random.uniform(10, 42)
        canvas.dab(at + (2, 4), width, 2.4, rgb("#1c3438"), 0.35)
        canvas.dab(at, width, 1.5, rgb("#a0c8bc"), canvas.random.uniform(0.12, 0.45))
    for at in canvas.spots(14000, ramp(canvas.clouds(11, 2.6), 0.7, 0.88)):
        canvas.dab(at, 2.8, 1.9, mix("#48683c", "#78904c", canvas.random.random()), 0.8)


WILD_SURFACES = {
    **{needles: 0.36, gravel: 0.43, bedrock: 0.45, snow: 0.66, brook: 0.36},
    **{sedge: 0.4, mud: 0.34, fallen_reeds: 0.42, bog: 0.33},
}
