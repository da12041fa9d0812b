"""Hahoe masks, carved from alder, and the hats that their dancers wear."""

from dataclasses import dataclass

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed
from art.creatures.kit.hair import strands
from art.creatures.kit.marks import BLOOD, VOID, brush_line, on_front
from art.sculpt import (
    SIDES,
    Array,
    Clay,
    Parts,
    Sheet,
    Texels,
    cutout,
    drip,
    egg,
    limb,
    mix,
    noise,
    ramp,
    ribbon,
    tube,
    veins,
)

HOOD = cloth("#383040", "#100c14")


@dataclass(frozen=True)
class Carving:
    """One mask. `laugh` is the half width of its mouth, in metres."""

    light: str
    dark: str
    eye: str
    laugh: float = 0.115
    rouged: bool = False
    bloody: bool = False

    def wood(self, t: Texels) -> Array:
        grain = mix(self.dark, self.light, noise(t.p, (34, 34, 6), 3) + 0.35)
        grain = mix(grain, "#402410", 0.45 * ramp(noise(t.p, (16, 16, 7), 4), 0.58, 0.75))
        return mix(grain, "#30180c", 0.55 * veins(t.p, (13, 13, 3), 0.014))


def paint_features(clay: Clay, carving: Carving) -> None:
    """Crescent eyes under high brows, and the wrinkles that run from them into the cheeks."""
    crease = "#381408d0"
    clay.dab(on_front(egg((0, 0, 0.08), (0.25, 0.2, 0.18))), 0.01, carving.wood, glow=0.1)
    if carving.rouged:
        clay.dab(on_front(egg((0.122, 0, -0.035), 0.036)), 0.004, "#b41820e8", both=True)
        clay.dab(on_front(egg((0, 0, 0.165), 0.028)), 0.004, "#b41820e8")
    else:
        clay.dab(brush_line((0, 0.17, 0.004), (0.06, 0.195, 0.005), (0.12, 0.175, 0.002)), 0.003, crease, both=True)
        clay.dab(brush_line((0.15, 0.03, 0.004), (0.17, -0.01, 0.005), (0.165, -0.06, 0.002)), 0.003, crease, both=True)
    clay.dab(brush_line((0.045, 0, 0.004), (0.075, -0.05, 0.007), (0.12, -0.08, 0.003)), 0.004, crease, both=True)
    clay.dab(brush_line((0.022, 0.105, 0.006), (0.08, 0.146, 0.013), (0.16, 0.1, 0.004)), 0.003, "#180c08", both=True)
    for x, end in ((0.07, -0.1), (0.11, -0.07), (-0.06, -0.06), (-0.1, -0.11)) if carving.bloody else ((-0.09, -0.06),):
        clay.dab(drip(x, 0.065, end, 0.013), 0.003, "#a00c14" if carving.bloody else BLOOD)
    clay.dab(brush_line((0.03, 0.045, 0.009), (0.083, 0.074, 0.029), (0.155, 0.028, 0.009)), 0.005, VOID, both=True)
    clay.dab(
        brush_line((0.062, 0.068, 0.004), (0.083, 0.074, 0.012), (0.108, 0.066, 0.004)),
        0.004,
        carving.eye,
        both=True,
        glow=1,
    )
    clay.dab(
        brush_line((-0.03, 0.24, 0.006), (-0.05, 0.19, 0.004), (-0.02, 0.15, 0.003), (-0.035, 0.1, 0.001)),
        0.002,
        "#180c08",
    )


def hahoe_mask(carving: Carving) -> Parts:
    """The face, and the chin that hangs from it on two cords, over a black hood."""
    face = Clay(420, 0.008, carving.wood, "head", density=3)
    face.add(egg((0, -0.04, 0.06), (0.185, 0.1, 0.185)), 0.02)
    face.add(egg((0.112, -0.098, -0.025), (0.07, 0.055, 0.052), (0, -25, 0)), 0.015, both=True)
    face.add(
        limb((0.015, -0.13, 0.1, 0.014), (0.08, -0.11, 0.135, 0.02), (0.155, -0.07, 0.095, 0.014)), 0.012, both=True
    )
    face.cut(
        limb((0.035, -0.145, 0.05, 0.01), (0.083, -0.135, 0.074, 0.02), (0.15, -0.1, 0.036, 0.01)), 0.008, both=True
    )
    face.add(limb((0, -0.135, 0.09, 0.014), (0, -0.172, -0.005, 0.03)), 0.01)
    face.add(egg((0.034, -0.15, -0.018), (0.026, 0.024, 0.02)), 0.006, both=True)
    face.add(limb((0, -0.13, -0.07, 0.022), (0.07, -0.115, -0.072, 0.02)), 0.012, both=True)
    face.cut(egg((0, -0.08, -0.165), (carving.laugh + 0.04, 0.2, 0.075)), 0.006, "#500c0c")
    paint_features(face, carving)
    wide = carving.laugh
    if carving.bloody:
        face.dab(brush_line((0, -0.095, 0.016), (0.12, -0.075, 0.022), (0.185, 0, 0.006)), 0.005, "#70040c", both=True)
    jaw = Clay(110, 0.01, carving.wood, "jaw", density=2.2)
    jaw.add(
        limb((0, -0.115, -0.215, 0.036), (wide * 0.7, -0.095, -0.19, 0.028), (wide + 0.03, -0.05, -0.11, 0.018)),
        0.01,
        both=True,
    )
    jaw.add(egg((0, -0.115, -0.245), (0.06, 0.042, 0.042)), 0.02)
    jaw.dab(
        brush_line((0, -0.185, 0.012), (wide * 0.7, -0.165, 0.011), (wide + 0.02, -0.1, 0.006)),
        0.005,
        "#a01418",
        both=True,
    )
    for x in (-0.05, 0.005, 0.06) if carving.bloody else (0.025,):
        jaw.dab(drip(x, -0.18, -0.3, 0.016), 0.003, BLOOD)
    hood = Clay(130, 0.02, HOOD, "head", density=0.8)
    hood.add(egg((0, 0.06, 0.02), (0.215, 0.15, 0.26)), 0.02)
    hood.add(egg((0, 0, -0.15), (0.14, 0.07, 0.08)), 0.02, "#180408")
    parts: Parts = [face, jaw, hood]
    for x in np.linspace(-wide, wide, 10 if carving.bloody else 6) * 0.85:
        y, z = -0.14 + 2.2 * x * x, -0.085 + x * x
        parts.append(
            Sheet(
                tube((x, y, z, 0.017), (x, y - 0.008, z - 0.05 - 0.012 * np.sin(x * 90), 0.003)),
                (3, 1),
                "#f8f0d8",
                "head",
                1.5,
            )
        )
    veil = ribbon((1, 0, 0), (0, 0.16, 0.2, 0.13), (0, 0.23, 0, 0.19), (0, 0.25, -0.42, 0.18))
    return [*parts, Sheet(veil, (2, 3), frayed(HOOD, "#585060", 8), "head chest", 0.8)]


def trophy_mask(carving: Carving, bone: str) -> Clay:
    """A cheap one-piece mask with a painted laugh."""
    clay = Clay(56, 0.02, carving.wood, bone, density=1.4)
    clay.add(egg((0, -0.02, 0), (0.19, 0.08, 0.25)), 0.02)
    paint_features(clay, carving)
    clay.dab(brush_line((0, -0.15, 0.042), (0.08, -0.13, 0.032), (0.14, -0.07, 0.006)), 0.005, "#280408", both=True)
    return clay


def servant_headband() -> Parts:
    """A red rag knotted around a bristling topknot."""
    red = cloth("#e03424", "#801014")
    parts: Parts = [
        Sheet(flared((0.04, 0.27, 0.125), (0.03, 0.2, 0.19), depth=0.9), (10, 1), red, "head"),
        Sheet(
            tube((0, 0.05, 0.24, 0.06), (0, 0.05, 0.31, 0.035), (0.02, 0.05, 0.38, 0.07)),
            (5, 3),
            strands("#100c14", "#605868"),
            "head",
        ),
    ]
    for lift in 0.12, -0.08:
        tail = ribbon(
            (0, 0.4, 1), (0.16, 0.05, 0.22, 0.02), (0.27, 0.08, 0.24 + lift, 0.045), (0.38, 0.14, 0.18 + lift, 0.03)
        )
        parts.append(Sheet(tail, (1, 3), red, "head"))
    return parts


def courtesan_hat() -> Parts:
    """A heavy braided wig and a long hairpin under the jeonmo, a hat of oiled paper on bamboo ribs."""

    def oiled_paper(t: Texels) -> Array:
        paper = mix(cloth("#c89848", "#785020")(t), "#701814", (t.v > 0.88) | (noise(t.p + 1, 9, 3) > 0.64))
        paper = mix(paper, "#30180c", 0.8 * ramp(abs(t.u * 10 % 1 - 0.5), 0.4, 0.47))
        return cutout(paper, (t.v < 0.55) | (noise(t.p, 13) < 0.68))

    def braid(t: Texels) -> Array:
        return mix("#0c0a12", "#504860", abs(np.sin(t.v * 24 + t.u * 2 * np.pi)) ** 2)

    wig = tube(
        (0.19, 0, -0.06, 0.04),
        (0.2, 0, 0.13, 0.062),
        (0, -0.02, 0.26, 0.058),
        (-0.2, 0, 0.13, 0.062),
        (-0.19, 0, -0.06, 0.04),
    )
    pin = tube((-0.36, 0.1, -0.08, 0.008), (0.28, 0.1, -0.04, 0.016), (0.34, 0.1, -0.04, 0.036), (0.38, 0.1, -0.04, 0))
    hat = flared((0.07, 0.43, 0), (0.07, 0.37, 0.17), (0.07, 0.29, 0.34))
    return [
        Sheet(wig, (5, 8), braid, "head"),
        Sheet(pin, (4, 3), "#70c098", "head"),
        Sheet(hat, (10, 2), oiled_paper, "head", 1.3),
    ]


def scholar_crown(trim: str) -> Parts:
    """The jeongjagwan: tiers of horsehair cut like mountain peaks."""

    def peaks(t: Texels) -> Array:
        edge = t.v - 0.55 * abs((t.u * 4 + 0.5) % 1 - 0.5) * 2
        weave = mix("#1c1824", "#5c546c", noise(t.p, (50, 50, 10)))
        return cutout(mix(weave, trim, ramp(edge, 0.12, 0.05)), edge > 0)

    tiers = (0.37, 0.29, 0.18, 0.17), (0.5, 0.17, 0.22, 0.14)
    parts: Parts = [
        Sheet(flared((0.05, top, flare), (0.04, base, waist), depth=0.85), (12, 1), peaks, "head", 1.3)
        for top, flare, base, waist in tiers
    ]
    for side, _ in SIDES:
        whisker = ribbon(
            (-1, 0, 0),
            (side * 0.025, -0.14, -0.26, 0.03),
            (side * 0.03, -0.17, -0.36, 0.035),
            (side * 0.02, -0.17, -0.5, 0.02),
        )
        parts.append(Sheet(whisker, (1, 2), strands("#504848", "#f0e8e0", 5), "jaw"))
    return parts
