"""Curves as arrays of complex points: x is the real part, y the imaginary part and points down."""

import numpy as np

Curve = str | np.ndarray


def heading(degrees: float) -> complex:
    return complex(np.exp(1j * np.radians(degrees)))


def spline(points: np.ndarray, corners: np.ndarray | None = None, closed: bool = False) -> np.ndarray:
    """A Catmull-Rom curve through the points, with a sharp turn wherever `corners` is true."""
    tangents = (np.roll(points, -1) - np.roll(points, 1)) / 2 if closed else np.gradient(points)
    if corners is not None:
        tangents = tangents * ~corners
    if closed:
        points, tangents = np.append(points, points[0]), np.append(tangents, tangents[0])
    t = np.linspace(0, 1, 10, endpoint=False)
    ease = t * t * (3 - 2 * t)
    spans = points[:-1, None] * (1 - ease) + points[1:, None] * ease
    spans += tangents[:-1, None] * t * (1 - t) ** 2 - tangents[1:, None] * t * t * (1 - t)
    return np.append(spans.ravel(), points[-1])


def trace(curve: Curve, closed: bool = False) -> np.ndarray:
    """Read "x,y x,y! x,y" as a smooth curve, where "!" marks a corner. Arrays pass through."""
    if not isinstance(curve, str):
        return curve
    words = curve.split()
    points = np.array([complex(*map(float, word.rstrip("!").split(","))) for word in words])
    return spline(points, np.array([word.endswith("!") for word in words]), closed)


def distances(points: np.ndarray) -> np.ndarray:
    return np.append(0, np.cumsum(np.abs(np.diff(points))))


def resample(points: np.ndarray, count: int) -> np.ndarray:
    along = distances(points)
    return np.interp(np.linspace(0, along[-1], count), along, points)


def arc(centre: complex, across: float, start: float = 0, end: float = 360, down: float | None = None) -> np.ndarray:
    """Part of a circle of radius `across`, or of an ellipse when `down` gives its other radius."""
    angles = np.radians(np.linspace(start, end, 90))
    return centre + across * np.cos(angles) + 1j * (down or across) * np.sin(angles)


def spiral(centre: complex, radius: float, start: float = 0, turns: float = 1.5) -> np.ndarray:
    """Winds inwards from the angle `start`, clockwise when `turns` is positive."""
    t = np.linspace(0, 1, 60)
    return centre + radius * (1 - 0.88 * t) * heading(start) * np.exp(2j * np.pi * turns * t)


def petal(root: complex, tip: complex, plump: float = 0.35) -> np.ndarray:
    """The outline of a pointed lotus petal or leaf. `plump` is its half width over its length."""
    unit = trace("0,0! 0.15,0.68 0.45,1 0.78,0.55 1,0! 0.78,-0.55 0.45,-1 0.15,-0.68", closed=True)
    return root + (unit.real + 1j * plump * unit.imag) * (tip - root)


def mirrored(half: Curve, axis: float) -> np.ndarray:
    """A symmetric outline from its half on one side of the vertical line x = axis."""
    points = trace(half)
    return np.append(points, 2 * axis - points[::-1].conj())
