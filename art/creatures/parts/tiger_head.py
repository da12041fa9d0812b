"""The White Tiger's head, with the staring eyes, brushed stripes and long fangs of a minhwa painting."""

import numpy as np

from art.creatures.kit.hair import lock, streaks
from art.creatures.kit.marks import EVERYWHERE, bearings, brushwork
from art.creatures.kit.teeth import MAW, fang, gums
from art.sculpt import Array, Clay, Group, Parts, Sheet, Texels, cutout, egg, limb, mix, noise, ramp, tube

HEAD_AT, HEAD_SCALE = (0, -1.08, 1.17), 1.55
INK, WHITE, ASH = "#101019", "#f6f2e8", "#9c9ea6"
# (degrees around, degrees up, half width) on the map of `bearings`.
FACE_STRIPES = (
    ((0, 24, 0.4), (0, 42, 1.5), (0, 80, 2.5)),
    ((1, 28, 0.5), (6, 34, 1.4), (15, 39, 0.3)),
    ((0, 38, 0.9), (13, 44, 2.1), (34, 46, 0.4)),
    ((0, 49, 1.2), (22, 54, 2.5), (58, 52, 0.5)),
    ((0, 61, 1.8), (40, 65, 3), (100, 60, 0.5)),
    ((34, 23, 2), (48, 23, 2.6), (61, 12, 3.2), (63, -6, 3), (55, -24, 0.5)),
    ((22, 7, 0.3), (35, 9, 1.5), (46, 5, 2.4), (47, -6, 2), (41, -15, 0.4)),
    ((48, 37, 0.5), (68, 29, 3), (79, 6, 4), (75, -26, 1)),
    ((23, 0, 0.3), (31, 1, 1.2), (36, -5, 0.3)),
    ((90, 42, 0.5), (100, 15, 4), (96, -25, 1)),
    ((170, 66, 3), (128, 48, 4), (120, 0, 3)),
    ((180, 40, 3.5), (150, 30, 4), (140, -10, 2)),
    ((2, 5, 0.2), (7, 5.5, 0.6), (13, 0, 0.2)),
    ((1, 9, 0.2), (7, 10.5, 0.7), (14, 5, 0.2)),
    ((2, 15, 0.2), (5, 20, 0.8), (6, 27, 0.2)),
    ((13, 31, 0.3), (21, 35, 1.5), (27, 33, 0.4)),
    ((29, 38, 0.4), (36, 36, 1.6), (41, 30, 0.4)),
)
WHISKER_ROWS = tuple(((6, up - 1, 0.1), (14, up, 0.55), (24, up + 1, 0.2)) for up in (-7, -9.8, -12.6))


def pelt(p: Array) -> Array:
    """Unstriped fur: bone white, mottled and combed."""
    fur = mix(WHITE, ASH, 0.55 * ramp(noise(p, 6), 0.4, 0.9))
    return mix(fur, "#70747f", 0.34 * ramp(noise(p, (75, 16, 45), 1), 0.45, 1))


def _face(t: Texels) -> Array:
    flat, hair = bearings(t.p), noise(t.p, (60, 60, 150), 1) - 0.5
    fur = mix(pelt(t.p), "#a89880", 0.45 * ramp(flat[:, 0], 13, 4) * ramp(abs(flat[:, 1] - 8), 18, 5))
    fur = mix(fur, INK, ramp(brushwork(flat, WHISKER_ROWS) + noise(t.p, 130, 1) - 0.5, 0.2, -0.2))
    return mix(fur, INK, ramp(brushwork(flat, FACE_STRIPES) + hair * flat[:, 0].clip(15, 60) / 22, 0.4, -0.4))


def _chin(t: Texels) -> Array:
    return mix(
        pelt(t.p),
        "#6a0c14",
        0.85 * ramp(noise(t.p, (70, 40, 6), 1) + 5 * (t.p[:, 2] + 0.2) - 4 * (t.p[:, 1] + 0.24), 0.4, 0.7),
    )


def _ruff(t: Texels) -> Array:
    strand = streaks(t, 20)
    fur = mix(mix(ASH, WHITE, strand + t.v), INK, ramp(abs(t.v - 0.2 - 0.25 * strand), 0.1, 0.06))
    return cutout(fur, t.v < 0.8 + strand * 0.5)


def mane(t: Texels) -> Array:
    """Dark at the roots, so that the white face stands out against it."""
    strand = streaks(t, 22)
    fur = mix("#141828", "#7cb4e0", ramp(t.v + 0.6 * strand, 0.35, 0.95))
    fur = mix(fur, "#f0ffff", ramp(t.v + 0.5 * strand, 0.75, 1.15))
    return cutout(fur, t.v < 0.85 + strand * 0.6)


def _skull() -> Clay:
    c = Clay(1100, 0.008, WHITE, "head", density=3.4)
    c.add(egg((0, 0.01, 0.045), (0.18, 0.2, 0.16)), 0.02)
    c.add(egg((0.125, 0, -0.04), (0.105, 0.125, 0.115)), 0.03, both=True)
    c.add(limb((0.07, -0.17, 0, 0.032), (0.145, -0.105, 0.015, 0.042), (0.19, 0, 0.03, 0.035)), 0.02, both=True)
    c.add(
        limb((0.016, -0.12, 0.06, 0.054), (0.018, -0.21, 0.014, 0.05), (0.018, -0.29, -0.018, 0.038)), 0.02, both=True
    )
    c.add(egg((0.052, -0.268, -0.048), (0.062, 0.062, 0.04), (0, -12, 0)), 0.014, both=True)
    c.add(limb((0.078, -0.22, -0.03, 0.045), (0.112, -0.11, -0.055, 0.045)), 0.015, both=True)
    for i in range(3):  # the folds of the snarl
        y, z = -0.25 + i * 0.03, 0.03 + i * 0.016
        fold = limb((0.01, y, z, 0.011), (0.046, y + 0.006, z - 0.006, 0.013), (0.08, y + 0.014, z - 0.04, 0.008))
        c.add(fold, 0.005, both=True)
    c.add(egg((0.17, 0.06, 0.172), (0.052, 0.03, 0.06), (-25, 36, -15)), 0.015, both=True)
    c.cut(egg((0.092, -0.172, 0.068), (0.048, 0.036, 0.032)), 0.012, both=True)
    brow = limb((0.04, -0.18, 0.076, 0.017), (0.085, -0.16, 0.11, 0.021), (0.15, -0.09, 0.125, 0.02))
    c.add(brow, 0.014, both=True)
    c.dab(EVERYWHERE, 0.01, _face)
    c.dab(egg((0.186, 0.094, 0.19), (0.075, 0.036, 0.07), (-25, 36, -15)), 0.006, INK, both=True)
    c.dab(egg((0.186, 0.094, 0.185), 0.024), 0.006, WHITE, both=True)
    c.cut(egg((0.168, 0.03, 0.178), (0.032, 0.024, 0.04), (-25, 36, -15)), 0.008, "#40343c", both=True)
    c.dab(egg((0.096, -0.14, 0.071), (0.064, 0.062, 0.034), (0, -24, 0)), 0.005, INK, both=True)
    c.dab(limb((0.058, -0.178, 0.052, 0.014), (0.058, -0.2, 0.02, 0.004)), 0.004, INK, both=True)
    c.add(egg((0.088, -0.132, 0.068), (0.042, 0.042, 0.034)), 0.003, INK, both=True)
    c.dab(egg((0.091, -0.165, 0.07), (0.033, 0.05, 0.023), (0, -24, 0)), 0.003, "#e85808", both=True, glow=1)
    c.dab(egg((0.09, -0.168, 0.073), (0.023, 0.04, 0.021)), 0.005, "#ffd838", both=True, glow=1)
    c.dab(egg((0.089, -0.172, 0.074), (0.0062, 0.03, 0.011)), 0.002, "#140400", both=True)
    lid = limb((0.048, -0.182, 0.06, 0.008), (0.088, -0.168, 0.092, 0.009), (0.145, -0.11, 0.103, 0.006))
    c.dab(lid, 0.002, INK, both=True)
    nose = limb((0, -0.329, -0.036, 0.008), (0.016, -0.324, -0.016, 0.013), (0.043, -0.308, -0.006, 0.009))
    c.add(nose, 0.005, "#54343a", both=True)
    c.dab(egg((0.028, -0.325, -0.025), (0.022, 0.024, 0.008), (0, -32, 0)), 0.003, INK, both=True)
    c.dab(limb((0, -0.33, -0.04, 0.004), (0, -0.32, -0.075, 0.006)), 0.003, INK)
    c.dab(egg((0, -0.17, -0.105), (0.15, 0.185, 0.044)), 0.005, INK)
    c.cut(egg((0, -0.15, -0.118), (0.112, 0.185, 0.048)), 0.008, gums)
    c.dab(egg((0, -0.03, -0.13), (0.11, 0.1, 0.08)), 0.02, MAW)
    return c


def _jaw() -> Clay:
    c = Clay(300, 0.009, WHITE, "jaw", density=2.2)
    c.add(limb((0.08, 0.02, -0.12, 0.06), (0.062, -0.12, -0.17, 0.044), (0.034, -0.245, -0.2, 0.038)), 0.03, both=True)
    c.add(egg((0, -0.23, -0.218), (0.055, 0.06, 0.04)), 0.02)
    c.dab(EVERYWHERE, 0.01, _chin)
    c.dab(egg((0, -0.14, -0.135), (0.112, 0.19, 0.04), (14, 0, 0)), 0.005, INK)
    c.cut(egg((0, -0.12, -0.122), (0.078, 0.175, 0.04), (14, 0, 0)), 0.008, gums)
    c.add(
        limb((0.012, -0.04, -0.14, 0.028), (0.014, -0.14, -0.158, 0.024), (0.008, -0.21, -0.17, 0.015)),
        0.006,
        "#8c2430",
        both=True,
    )
    c.add(egg((0, 0.02, -0.1), (0.1, 0.07, 0.07)), 0.01, MAW)
    c.dab(egg((0, 0, -0.1), (0.09, 0.1, 0.07)), 0.03, MAW)
    return c


def head() -> Group:
    parts: Parts = [_skull(), _jaw()]
    rng = np.random.default_rng(3)
    for s in 1, -1:
        parts += [
            fang((s * 0.074, -0.272, -0.062), 0.135, 0.021, "head", s * 0.012),
            fang((s * 0.048, -0.255, -0.185), -0.085, 0.016, "jaw", s * 0.008),
        ]
        for x, y, length in (0.011, -0.31, 0.026), (0.035, -0.305, 0.034), (0.1, -0.21, 0.05), (0.11, -0.16, 0.05):
            parts.append(fang((s * x, y, -0.07), length, 0.014, "head"))
        for x, y, z in (0.01, -0.27, -0.185), (0.028, -0.266, -0.185), (0.064, -0.19, -0.174), (0.076, -0.14, -0.16):
            parts.append(fang((s * x, y, z), -0.04, 0.011, "jaw"))
        for angle in np.radians(np.linspace(-62, 22, 6)):
            x, z, reach = s * np.cos(angle), np.sin(angle), rng.uniform(0.32, 0.37)
            root, tip = (x * 0.18, 0, z * 0.15 - 0.02), (x * reach, 0.15, z * reach - 0.05)
            parts.append(lock(root, tip, 0.05, (0, 0, 0.01), _ruff, "head", (4, 3)))
        parts.append(
            lock((s * 0.025, -0.2, -0.23), (s * 0.02, -0.19, -0.33), 0.03, (0, -0.01, 0), _chin, "jaw", (3, 3))
        )
    return Group(parts, HEAD_AT, scale=HEAD_SCALE)


def head_mane() -> Group:
    rng, parts = np.random.default_rng(5), []
    for count, y, spread in (10, 0.1, 0.33), (11, 0.2, 0.38):
        for angle in np.radians(np.linspace(-112, 112, count)):
            x, z, reach = np.sin(angle), np.cos(angle), spread * rng.uniform(0.88, 1.15)
            root, tip = (x * 0.15, y, z * 0.13), (x * reach, y + 0.28, z * reach * 0.75 + 0.1)
            curl = np.array((z * np.sign(x), 0.6, -abs(x) - 0.4)) * 0.034
            parts.append(lock(root, tip, 0.052, curl, mane, "head", (3, 6)))
    return Group(parts, HEAD_AT, scale=HEAD_SCALE)


def eyelids() -> Group:
    """Sculpted shut. While the tiger lives, the bone "lids" shrinks them into the skull."""

    def paint(t: Texels) -> Array:
        above_lashes = t.p[:, 2] - 0.064 - 0.42 * (abs(t.p[:, 0]) - 0.091)
        return mix(pelt(t.p), INK, ramp(abs(above_lashes), 0.008, 0.005))

    knots = (
        (0.042, -0.17, 0.05, 0.006),
        (0.066, -0.157, 0.06, 0.029),
        (0.093, -0.147, 0.071, 0.036),
        (0.12, -0.135, 0.083, 0.029),
        (0.146, -0.118, 0.094, 0.004),
    )
    lids = [Sheet(tube(*((s * x, y, z, r) for x, y, z, r in knots)), (8, 4), paint, "lids", 2) for s in (1, -1)]
    return Group(lids, HEAD_AT, scale=HEAD_SCALE)
