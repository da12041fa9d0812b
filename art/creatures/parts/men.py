"""What the monk, the hunter and the scholar share: a body, a face and the cut of their clothes."""

from collections.abc import Callable, Sequence

import numpy as np

from art.creatures.kit.cloth import pleat
from art.creatures.kit.marks import brush_line, brushwork, on_front
from art.motion.biped import Biped
from art.sculpt import SIDES, Array, Clay, Paint, Sheet, Skeleton, Surface, Texels, Vec, egg, limb, ramp, spline, xyz

BODY = Biped(
    neck=(0, 0, 1.32), shoulder=(0.18, 0, 1.22), elbow=(0.33, 0.02, 1.04), wrist=(0.44, -0.16, 0.99),
    hip=(0.09, 0, 0.76), knee=(0.12, -0.03, 0.42), ankle=(0.12, 0.01, 0.08),
)  # fmt: skip
SKELETON: Skeleton = BODY.skeleton() | {
    "yoke": ((0, 0, 1.2), "chest"),
    "skirt.L": ((0.16, -0.05, 0.4), "hem"),
    "tails": ((0, 0.2, 0.8), "hips"),
    "cuff.L": ((0.41, -0.07, 0.78), "forearm.L"),
}
ROBE_BONES = "yoke chest hips skirt.L skirt.R"
HEAD_AT = (0, -0.02, 1.47)
LEFT_FIST, RIGHT_FIST = (0.455, -0.2, 0.99), (-0.455, -0.2, 0.99)
INK, WHITE, GOLD = "#16101c", "#fffaf0", "#ffd046"
RADIANCE = 0.4  # keeps a face out of the shadow of its hat

Edge = Callable[[Array], Array | float]  # the height of a garment's edge, by radians round from the front


def face(skin: str, jaw: float, lobes: float = 0.03) -> Clay:
    """A bald head with a nose and ears, and nothing painted on it but its colour."""
    c = Clay(620, 0.006, skin, "head", density=3.5)
    c.add(egg((0, 0, 0.02), (0.126, 0.125, 0.13)), 0.01, glow=RADIANCE)
    c.add(egg((0, -0.028, -0.052), (jaw, 0.095, 0.088)), 0.03, glow=RADIANCE)
    c.add(egg((0, -0.08, -0.112), (0.03, 0.024, 0.022)), 0.03, glow=RADIANCE)
    c.add(limb((0, -0.116, 0.005, 0.007), (0, -0.134, -0.04, 0.012)), 0.012, glow=RADIANCE)
    c.add(egg((0.014, -0.122, -0.046), 0.01), 0.006, both=True, glow=RADIANCE)
    c.add(egg((0.128, 0, 0.015 - lobes), (0.014, 0.022, lobes + 0.006), (0, 0, -25)), 0.006, both=True, glow=RADIANCE)
    c.add(limb((0, 0.02, -0.08, 0.052), (0, 0.02, -0.2, 0.052)), 0.01)
    c.dab(egg((0.14, -0.012, -0.012), (0.012, 0.011, 0.018)), 0.005, "#a0503890", both=True)
    c.dab(egg((0.074, -0.09, -0.05), (0.022, 0.04, 0.016)), 0.02, "#f0705848", both=True, glow=RADIANCE)
    c.dab(brush_line((0, -0.056, 0.003), (0.016, -0.053, 0.002)), 0.003, "#8a4430a0", both=True)
    return c


def open_eyes(c: Clay, height: float, slant: float) -> None:
    c.dab(on_front(egg((0.057, 0, 0.004), (0.037, 0.06, height + 0.007), (0, -slant, 0))), 0.008, "#90503860", True)
    c.dab(on_front(egg((0.056, 0, 0), (0.035, 0.06, height + 0.003), (0, -slant, 0))), 0.0015, INK, both=True)
    c.dab(on_front(egg((0.055, 0, -0.005), (0.027, 0.06, height - 0.002), (0, -slant, 0))), 0.0015, WHITE, True, 0.5)
    c.dab(on_front(egg((0.05, 0, -0.001), (0.014, 0.06, height + 0.001))), 0.0015, INK, both=True)
    for x in (0.046, -0.054):
        c.dab(on_front(egg((x, 0, 0.002), 0.0034)), 0.001, WHITE, glow=1)


def fists(skin: str) -> Clay:
    """Each closed round an upright handle."""
    c, (x, y, z) = Clay(160, 0.007, skin, "hand.L", density=1.2), LEFT_FIST
    c.add(limb((0.42, -0.13, z, 0.034), (x + 0.008, y + 0.012, z, 0.042)), 0.01, both=True, glow=0.25)
    for rise in (-0.033, -0.011, 0.011, 0.033):
        knots = (x + 0.036, y, z + rise, 0.014), (x + 0.014, y - 0.036, z + rise, 0.014)
        c.add(limb(*knots, (x - 0.022, y - 0.026, z + rise, 0.012)), 0.002, both=True, glow=0.25)
    c.add(limb((x - 0.02, y + 0.035, z + 0.02, 0.018), (x - 0.03, y - 0.008, z + 0.05, 0.013)), 0.005, both=True)
    return c


def legs(trousers: Paint, gaiters: Paint, shoes: Paint, garter: str, girth: float = 0.075) -> Clay:
    """Baggy trousers, bound below the knee."""
    c = Clay(420, 0.012, trousers, "hips")
    c.add(
        limb((0.085, 0, 0.72, girth), (0.11, -0.02, 0.54, girth * 1.1), (*BODY.knee, girth)),
        0.02,
        None,
        "thigh.L",
        True,
    )
    c.add(limb((0.12, -0.02, 0.36, 0.06), (0.12, 0, 0.24, 0.06), (*BODY.ankle, 0.042)), 0.015, gaiters, "shin.L", True)
    c.dab(egg((0, 0, 0.315), (0.6, 0.6, 0.018)), 0.004, garter)
    shoe = limb((0.12, 0.02, 0.045, 0.05), (0.12, -0.07, 0.04, 0.048), (0.12, -0.145, 0.05, 0.024))
    c.add(shoe, 0.015, shoes, "foot.L", both=True)
    return c


def garment(
    figure: Sequence[Vec], top: Edge, hem: Edge, ease: float = 0, arc: tuple[float, float] = (-180, 180)
) -> Surface:
    """Cloth that hangs `ease` clear of a body whose (z, radius) outline is `figure`, listed from the neck down."""
    heights, radii = spline(figure, np.linspace(1, 0, 80)).T

    def surface(u: Array, v: Array) -> Array:
        angle = np.radians(arc[0] + u * (arc[1] - arc[0]))
        # The rows crowd towards the top, where the shoulders turn.
        z = top(angle) + (hem(angle) - top(angle)) * v * (0.35 + 0.65 * v)
        r = np.interp(z, heights, radii) * (1 + 0.05 * pleat(angle / (2 * np.pi), z, 9) * ramp(z, 1, 0.4)) + ease
        return xyz(r * np.sin(angle), -0.84 * r * np.cos(angle), z)

    return surface


def fold_shadows(t: Texels) -> Array:
    """1 in the valleys of a `garment`."""
    z = t.p[:, 2]
    return ramp(pleat(np.arctan2(t.p[:, 0], -t.p[:, 1] / 0.84) / (2 * np.pi), z, 9), 0.1, -1) * ramp(z, 1.05, 0.7)


def from_collar(t: Texels) -> Array:
    """Metres from the edge of a collar that crosses to the wearer's right."""
    edges = ((0.075, 1.33, 0), (0.02, 1.2, 0), (-0.1, 1.05, 0)), ((-0.075, 1.33, 0), (0, 1.2, 0))
    front = brushwork(xyz(t.p[:, 0], t.p[:, 2], 0), edges)
    return np.where(t.p[:, 1] < 0, front, 1.33 - t.p[:, 2])


def sleeves(paint: Paint, radius: float, droop: float = 0) -> list[Sheet]:
    """The belly of a wide sleeve hangs `droop` below the forearm."""

    def sleeve(sign: int) -> Surface:
        path = (
            (0.1, 0, 1.22, 0.6, 0), (0.21, 0, 1.19, 0.95, 0.1), (0.32, 0.015, 1.06, 1, 0.55),
            (0.39, -0.06, 1.01, 0.95, 1), (0.43, -0.135, 0.995, 0.8, 0.95), (0.43, -0.14, 0.99, 0.25, 0.2),
        )  # fmt: skip

        def surface(u: Array, v: Array) -> Array:
            k, angle = spline(path, v), 2 * np.pi * u[:, None]
            along = (spline(path, v * 0.75 + 0.02) - spline(path, v * 0.75))[:, :3]
            side = np.cross(along, (0, 0, 1))
            up = np.cross(side, along)
            side, up = (axis / np.linalg.norm(axis, axis=1, keepdims=True) for axis in (side, up))
            ring = radius * k[:, 3:4] * (side * np.sin(angle) - up * np.cos(angle))
            sag = droop * k[:, 4:] * (0.5 + 0.5 * np.cos(angle)) ** 1.5
            return (k[:, :3] + ring - sag * (0, 0, 1)) * (sign, 1, 1)

        return surface

    return [Sheet(sleeve(s), (10, 10), paint, f"arm.{side} forearm.{side} cuff.{side}", 1.1) for s, side in SIDES]


def billow(t: float, wind: float) -> dict[str, Vec]:
    """Wide sleeves and the back of a coat."""
    late, ripple = np.sin(2 * np.pi * t - 1.4), np.sin(4 * np.pi * t - 1)
    return {
        "tails": (wind * (24 + 8 * ripple), (2 + 4 * wind) * late, 0),
        "cuff.L.move": (0.012 * late + 0.03 * wind, wind * (0.11 + 0.04 * late), 0.04 * wind),
        "cuff.R.move": (0.012 * late - 0.03 * wind, wind * (0.11 - 0.04 * late), 0.04 * wind),
    }
