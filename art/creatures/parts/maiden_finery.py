"""The dead bride's wedding dress, and Hanwolryeong's ice."""

from typing import NamedTuple

import numpy as np

from art.creatures.kit.cloth import fabric
from art.creatures.kit.ornaments import bead
from art.creatures.kit.rope import hoop
from art.sculpt import (
    Array,
    Group,
    Sheet,
    Texels,
    Vec,
    cutout,
    lathe,
    mix,
    noise,
    ramp,
    ribbon,
    spline,
    tube,
    veins,
    xyz,
)


class Robe(NamedTuple):
    silk: tuple[str, str]
    bands: tuple[str, str, str]
    sash: str
    metal: str
    stain: str

    def brocade(self, t: Texels) -> Array:
        silk = mix(*self.silk, ramp(noise(t.p, (14, 14, 1.5)), 0.15, 0.65) - 0.3 * veins(t.p, (12, 12, 2), 0.07))
        return mix(silk, self.stain, 0.7 * ramp(noise(t.p, (20, 20, 3), 3) - 0.3 * t.p[:, 2], 0.42, 0.6))

    def sleeve(self, t: Texels) -> Array:
        """u runs round the hanging loop of cloth, v from the shoulder to the white hansam cuff."""
        cloth, low = self.brocade(t), np.sin(np.pi * t.u)
        for i, band in enumerate((*self.bands, "#fafaff")):
            cloth = mix(cloth, band, t.v > 0.56 + 0.07 * i)
        cloth = mix(cloth, self.stain, 0.85 * ramp(low + 0.6 * noise(t.p, (22, 22, 3)), 1.22, 1.4))
        return cutout(cloth, low < 0.92 + 0.2 * noise(t.p, (25, 25, 1), 1))

    def panel(self, t: Texels) -> Array:
        stamp = np.hypot((t.u * 3 % 1 - 0.5), (t.v - 0.78) * 7) < 0.3
        cloth = mix(mix(self.brocade(t), self.metal, stamp), self.sash, abs(2 * t.u - 1) > 0.9)
        return cutout(cloth, t.v < 0.88 + 0.2 * noise(t.p, (20, 20, 1), 1))

    def ribbon(self, t: Texels) -> Array:
        lozenge = abs(t.u - 0.5) + abs(t.v * 7 % 1 - 0.5)
        worn = mix(self.sash, self.metal, (abs(lozenge - 0.27) < 0.07) * ramp(noise(t.p, 20), 0.2, 0.5))
        return mix(worn, "#100810", 0.5 * ramp(noise(t.p, (25, 25, 6), 3), 0.45, 0.8))


def _sleeve(robe: Robe, s: int, side: str) -> Sheet:
    def loop(u: Array, v: Array) -> Array:
        arm = (
            (0.12, -0.01, 1.43, 0.22),
            (0.26, -0.04, 1.33, 0.5),
            (0.345, -0.16, 1.26, 0.72),
            (0.37, -0.3, 1.27, 0.8),
            (0.38, -0.46, 1.27, 0.72),
        )
        x, y, z, drop = spline(arm, v).T
        down = (1 - np.cos(2 * np.pi * u)) / 2
        swell = 0.1 * np.sin(2 * np.pi * u) * (1.3 - down) + 0.025 * down * np.sin(v * 20)
        return xyz(s * (x + swell * np.sin(0.5 + v)), y + swell * np.cos(0.5 + v), z - drop * down**1.5)

    return Sheet(loop, (10, 8), robe.sleeve, f"arm.{side} forearm.{side}")


def wonsam(robe: Robe) -> Group:
    """The wedding robe: vast banded sleeves, long panels before and behind, and a high sash."""
    parts = [_sleeve(robe, 1, "L"), _sleeve(robe, -1, "R")]
    for arc in (8, 75), (-75, -8), (110, 250):
        panel = lathe((0.18, 1.3), (0.32, 1.02), (0.44, 0.7), (0.5, 0.42), depth=0.9, arc=arc)
        parts.append(Sheet(panel, (5, 4), robe.panel, "chest hips hem"))
    parts.append(Sheet(hoop((0, -0.01, 1.19), 0.22, 0.2, 0.045), (4, 12), robe.sash, "chest"))
    train = ribbon((1, 0, 0), (0, 0.17, 1.62, 0.07), (0, 0.3, 1.2, 0.1), (0, 0.5, 0.75, 0.11), (0, 0.62, 0.3, 0.12))
    return Group([*parts, Sheet(train, (1, 6), robe.ribbon, "head chest hips hem", 1.5)])


def binyeo(robe: Robe) -> Group:
    """The long dragon hairpin, with a ribbon hung from each end."""
    parts = [
        Sheet(tube((-0.34, 0.02, 1.53, 0.012), (0.34, 0.02, 1.53, 0.02)), (4, 1), robe.metal, "head"),
        bead((0.35, 0.02, 1.54), 0.045, robe.metal, "head"),
    ]
    for s in 1, -1:
        drop = ribbon(
            (1, 0, 0), (s * 0.26, 0.01, 1.55, 0.03), (s * 0.22, -0.14, 1.38, 0.035), (s * 0.17, -0.3, 1.05, 0.04)
        )
        parts.append(Sheet(drop, (1, 4), robe.ribbon, "head chest", 2))
    return Group(parts)


def jokduri() -> Group:
    cap = lathe((0, 0.14), (0.1, 0.145), (0.12, 0.1), (0.085, 0))
    parts = [
        Sheet(cap, (6, 3), fabric("#201428", "#584068"), "head"),
        Sheet(hoop((0, 0, 0.02), 0.095, 0.095, 0.016), (3, 8), "#f0c858", "head"),
    ]
    jewels = (
        ((0, -0.02, 0.17), "#f0c858"),
        ((0, -0.02, 0.21), "#c81828"),
        ((0, -0.115, 0.09), "#c81828"),
        ((0.08, -0.08, 0.13), "#c8e0c8"),
        ((-0.08, -0.08, 0.13), "#c8e0c8"),
    )
    parts += [bead(at, 0.026, colour, "head", 0.3) for at, colour in jewels]
    return Group(parts, at=(0, -0.12, 1.75), turn=(14, 0, 0))


def _shard(foot: Vec, tip: Vec, radius: float, bone: str) -> Sheet:
    def ice(t: Texels) -> Array:
        return mix("#1860d8", "#d8f8ff", 0.7 * t.v + 0.35 * (np.floor(t.u * 4) % 2))

    waist = np.add(np.multiply(foot, 0.6), np.multiply(tip, 0.4))
    return Sheet(tube((*foot, 0.6 * radius), (*waist, radius), (*tip, 0)), (4, 2), ice, bone, 0.7, glow=0.5)


def ice_crown() -> Group:
    shards = []
    for i in range(-3, 4):
        x, y, height = np.sin(0.5 * i), -np.cos(0.5 * i), 0.36 - 0.05 * abs(i) - 0.09 * (i % 2)
        shards.append(_shard((0.13 * x, 0.11 * y, -0.015 * abs(i)), (0.26 * x, 0.2 * y, height), 0.036, "head"))
    return Group(shards, at=(0, -0.08, 1.74))


def hem_ice() -> Group:
    shards = []
    for i in range(11):
        x, y = np.sin(i * 2 * np.pi / 11), 0.85 * np.cos(i * 2 * np.pi / 11)
        shards.append(
            _shard((0.44 * x, 0.44 * y + 0.1, 0.04), (0.7 * x, 0.7 * y + 0.1, 0.24 + 0.09 * (i % 3)), 0.055, "hem")
        )
    return Group(shards)


def crescent() -> Group:
    """A moon behind her shoulders, thick enough to show from the side."""

    def moon(u: Array, v: Array) -> Array:
        angle, girth = (v - 0.5) * 5.1, np.sin(np.pi * v.clip(0, 1)) ** 0.9
        r = 0.62 + girth * 0.12 * (np.cos(2 * np.pi * u) - 1)
        return xyz(r * np.sin(angle), 0.05 * girth * np.sin(2 * np.pi * u), -r * np.cos(angle))

    def paint(t: Texels) -> Array:
        return mix(
            "#f0f0e0", "#6090d0", 0.6 * ramp(noise(t.p, 11, 3), 0.45, 0.7) + 0.35 * ramp(-np.cos(2 * np.pi * t.u), 0, 1)
        )

    return Group([Sheet(moon, (4, 18), paint, "chest", glow=0.85)], at=(0, 0.3, 1.68), turn=(-24, 30, 0), scale=0.92)
