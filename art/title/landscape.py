"""Sky, moon, granite ridges and pines, after Joseon ink landscapes."""

import numpy as np

from art.sculpt import Array, Vec, ramp, spline
from art.title.canvas import WIDTH, Canvas, Pen, X, Y, blurred, clouds, colour, halo, lit_edge, warped

MOON_X, MOON_Y, MOON_RADIUS = 1335, 385, 445


def sky(canvas: Canvas) -> None:
    canvas.wash("#070b16", np.ones_like(X))
    canvas.wash("#1c3448", halo(1150, 520, 1100, 460) * (0.6 + 0.6 * clouds(1, 500, 200)))
    distance = np.hypot(X - MOON_X, Y - MOON_Y) / MOON_RADIUS
    canvas.shine("#901c18", 0.62 * np.exp(-(distance - 1).clip(0) * 3.6) * (0.6 + 0.7 * clouds(2, 300, 90)))
    seas = clouds(3, 210, 190, 7, 0.62)
    pools = 0.9 * ramp(seas, 0.3, 0.66) + 0.2 * ramp(abs(seas - 0.52), 0.02, 0)
    moon = colour("#c83420") + (colour("#70101a") - colour("#c83420")) * pools[..., None]
    moon += colour("#504018") * (ramp(distance, 0.8, 1.02) ** 2 * ramp(X + Y, 2100, 1100))[..., None]
    canvas.wash(moon, ramp(distance + 0.004 * clouds(4, 14, 14, 2), 1.006, 1.002))
    curl = clouds(5, 260, 120, 4) - 0.5
    streaks = warped(clouds(6, 620, 60, 6), 160 * curl, 45 * curl + 0.06 * (X - 1200))
    cover = ramp(streaks, 0.56, 0.78) * ramp(Y, 600, 380)
    canvas.wash("#120f1e", 0.8 * cover)
    canvas.shine("#e05028", 0.9 * lit_edge(cover, 0, 5) * np.exp(-(distance - 1).clip(0) * 3))


def ridge(canvas: Canvas, seed: int, skyline: tuple[Vec, ...], ink: str, mist: str) -> None:
    """Ink gathers at the crest and runs down in axe-cut strokes until the fog takes it."""
    x, y = spline(skyline, np.linspace(0, 1, 400)).T
    crags = abs(clouds(seed, 120, 2000, 6, 0.56)[0] - 0.5)
    depth = Y - np.interp(np.arange(WIDTH), x, y) - 110 * crags + 20
    strokes = warped(clouds(seed + 1, 30, 190, 4, 0.7), 45 * clouds(seed + 2, 90, 120, 5, 0.7), 0)
    inside = ramp(depth, -1, 1.5)
    canvas.wash(ink, inside)
    canvas.wash(mist, inside * ramp(depth + 330 * (strokes - 0.5), -10, 270) * ramp(depth, -10, 60))


def _needle_pad(pen: Pen, rng: np.random.Generator, centre: Array, reach: float) -> None:
    """A flat cushion of needle fans."""
    for _ in range(int(reach * 1.5)):
        across = rng.uniform(-1, 1)
        root = centre + (across * reach, -rng.uniform(-0.05, 0.3) * reach * (1 - across**2))
        shade = "#12282a" if root[1] < centre[1] - 0.14 * reach else "#050b10"
        for angle in np.linspace(-1.45, 1.45, 11) + rng.normal(across * 0.3, 0.1):
            length = rng.uniform(0.7, 1.1) * (7 + reach * 0.13)
            pen.line((root, root + length * np.array((np.sin(angle), -0.8 * np.cos(angle)))), 1, shade)


def _wood(pen: Pen, rng: np.random.Generator, knots: Array) -> Array:
    path = spline(knots.tolist(), np.linspace(0, 1, 70 * len(knots)))
    for x, y, radius in path:
        pen.oval(x + rng.normal(0, radius * 0.05), y, radius * rng.uniform(0.9, 1.1), radius, "#0b0a10")
    return path


def pine(canvas: Canvas, seed: int, limbs: tuple[tuple[Vec, ...], ...], pad: float, haze: str, fade: float) -> None:
    """`limbs` are (x, y, radius) knots: the trunk, then the boughs that carry the needles."""
    rng, pen = np.random.default_rng(seed), Pen()
    paths = [_wood(pen, rng, np.array(knots, float)) for knots in limbs]
    for path in paths[1:]:
        for share in 0.45, 0.72, 0.99:
            x, y, radius = path[int(share * len(path))]
            tip = np.array((x, y)) + pad * rng.uniform((-0.6, -0.6), (0.6, -0.1))
            elbow = (x + pad * rng.uniform(-0.3, 0.3), (y + tip[1]) / 2, radius * 0.5 + 0.5)
            _wood(pen, rng, np.array(((x, y, radius * 0.7), elbow, (*tip, 1))))
            _needle_pad(pen, rng, tip, pad * rng.uniform(0.65, 1.1))
    paint, alpha = pen.layer()
    canvas.wash(paint + (colour(haze) - paint) * fade, alpha)
    toward_moon = 1 if limbs[0][0][0] < MOON_X else -1
    bark = ramp(clouds(seed, 6, 13, 3, 0.8), 0.4, 0.65) * (paint[..., 0] > 0.035) * (paint[..., 1] < 0.06)
    canvas.shine("#6c3430", lit_edge(blurred(alpha, 3), 12 * toward_moon, -4) * alpha * bark * (1 - fade) * 0.7)


def foreground(canvas: Canvas, outline: tuple[Vec, ...]) -> None:
    """A dark rise with silver grass on it."""
    rng, pen = np.random.default_rng(21), Pen()
    crest = spline(outline, np.linspace(0, 1, 260)) + rng.normal(0, 1.3, (260, 2))
    pen.shape([*crest, (WIDTH, 1100), (0, 1100)], "#05080d")
    for x, y in crest[rng.integers(0, 260, 900)] + rng.normal(0, 5, (900, 2)):
        tall = rng.exponential(15) * (0.35 + 1.3 * min(1, abs(x - 1150) / 620) ** 2) + 5
        lean = tall * rng.normal(-0.3, 0.3)
        blade = spline(((x, y + 8), (x + lean * 0.3, y - tall * 0.6), (x + lean, y - tall)), np.linspace(0, 1, 8))
        pen.line(blade, 1.5, "#05080d")
        for _ in range(7 if tall > 75 else 0):
            tip = blade[-1] + rng.normal((-20, 0), 7)
            pen.line((blade[-2], (blade[-1] + tip) / 2 - (0, 6), tip), 1, "#2a3a44")
    paint, alpha = pen.layer()
    canvas.wash(paint, alpha)
    stones = clouds(22, 70, 16, 4)
    canvas.shine("#406068", alpha * lit_edge(stones, 0, -3) * 4 * halo(930, 1000, 200, 40))
