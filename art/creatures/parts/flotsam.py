"""What the water ghosts drag ashore: weed, a net, a rain cape and a boat hook."""

import numpy as np

from art.creatures.kit.cloth import cloth, flared, frayed, open_front
from art.creatures.kit.rope import straw_rope
from art.sculpt import Array, Clay, Group, Parts, Sheet, Texels, Vec, cutout, egg, mix, noise, ramp, ribbon, tube, xyz

ABYSS_GLOW = "#50ffe8"


def weed(t: Texels) -> Array:
    """A slimy frond with a ragged, wandering edge."""
    lobes = noise(xyz(t.v * 13, t.u * 2, 0) + t.p * 4, 2)
    off_stem = abs(t.u - 0.5 + 0.16 * np.sin(t.v * 14))
    return cutout(mix("#203c1c", "#98ac48", lobes + off_stem - 0.2), off_stem < 0.75 * lobes * (1.15 - 0.6 * t.v))


def hanging_weed(root: Vec, length: float, bone: str) -> Sheet:
    """It trails along the ground if it is longer than its drop."""
    x, y, z = root
    end, trail = max(0.02, z - length), max(0, length - z)
    knots = (
        (x, y, z, 0.06),
        (x * 1.08 + 0.02, y, z * 0.65 + end * 0.35, 0.085),
        (x * 1.08 - 0.03, y + trail * 0.3, z * 0.25 + end * 0.75, 0.075),
        (x * 1.1 + 0.02, y + 0.05 + trail, end, 0.07),
    )
    return Sheet(ribbon((-1, 0.7 * np.sign(x), 0), *knots), (1, 4), weed, bone, 0.8)


def fishing_net() -> Parts:
    """The net that it drowned in, with its gourd floats and the stakes of the weir."""

    def mesh(t: Texels) -> Array:
        warp = 0.5 * noise(t.p, 4)
        cords = np.minimum(abs((t.u * 15 + t.v * 9 + warp) % 1 - 0.5), abs((t.u * 15 - t.v * 9 + warp) % 1 - 0.5))
        whole = (t.v < 0.6 + 0.6 * noise(t.p, (5, 5, 1))) & (abs(t.u - 0.5) > 0.1 * ramp(t.v, 0.75, 0.4))
        return cutout(mix("#605838", "#d0c8a0", noise(t.p, 9)), (cords < 0.1) & whole)

    net = flared(
        (0.06, 2.17, 0.02), (0.05, 2.05, 0.38), (0.05, 1.7, 0.5), (0.05, 1.15, 0.48), (0.18, 0.3, 0.58), depth=0.95
    )
    floats = Clay(220, 0.02, cloth("#c8b484", "#6c5834", "#304020"), "chest")
    for centre in (0.4, 0.05, 2.1), (-0.36, -0.36, 1.2), (0.22, 0.52, 1.55), (-0.3, 0.44, 1.85):
        floats.add(egg(centre, 0.105), 0.01)
        floats.add(egg(np.add(centre, (0.02, 0, 0.12)), 0.06), 0.02)
        floats.dab(egg(np.add(centre, (0, 0, 0.085)), (0.15, 0.15, 0.016)), 0.005, "#301810")
    parts: Parts = [Sheet(net, (14, 7), mesh, "chest hips trail", 1.4), floats]
    for x, height in (-0.5, 2.25), (0.16, 2.38), (-0.2, 2.36):
        stake = tube((x * 0.4, 0.15, 1.9, 0.055), (x * 0.9, 0.3, height - 0.12, 0.045), (x, 0.33, height, 0))
        parts.append(Sheet(stake, (4, 2), cloth("#a08c68", "#403424"), "chest", 0.8))
        parts.append(hanging_weed((x * 0.9, 0.25, height - 0.12), 0.4, "chest"))
    return parts


def plankton(t: Texels) -> Array:
    return ramp(noise(t.p, 15, 1), 0.8, 0.86)


def thatch(t: Texels) -> Array:
    stalks = ramp(noise(xyz(t.u * 90, t.v * 2, 0), 1), 0.2, 0.8)
    return mix(mix("#0c1c20", "#74886c", stalks * (0.3 + t.v)), ABYSS_GLOW, plankton(t))


def rain_cape() -> Parts:
    """The dorongi, thatched in tiers and open at the front."""
    parts: Parts = []
    for top, inner, outer in (2.22, 0.06, 0.7), (1.9, 0.44, 0.72), (1.45, 0.46, 0.68):
        tier = flared(
            (0.08, top, inner),
            (0.08, top - 0.17, inner * 0.3 + outer * 0.7),
            (0.12, top - 0.62, outer),
            depth=0.85,
            folds=9,
        )
        parts.append(
            Sheet(
                open_front(tier, 0.82),
                (16, 3),
                frayed(thatch, "#b0b880", 46, 0.4),
                "chest" if top > 1.5 else "chest hips",
                1.1,
                glow=plankton,
            )
        )
    return parts


def boat_hook(wrist: Vec) -> Group:
    iron = cloth("#c0d8d8", "#485c60", "#884020")
    bone = "forearm.R"
    hook = tube(
        (0, 0, 1.4, 0.045), (-0.03, 0, 1.68, 0.045), (-0.19, 0, 1.8, 0.042), (-0.33, 0, 1.66, 0.032), (-0.3, 0, 1.44, 0)
    )
    parts: Parts = [
        Sheet(tube((0, 0, -0.4, 0.03), (0, 0, 1.45, 0.036)), (5, 1), cloth("#a88c60", "#483420"), bone),
        Sheet(hook, (4, 7), iron, bone),
        Sheet(tube((0, 0, 1.55, 0.04), (0.03, 0, 2, 0)), (4, 1), iron, bone),
        Sheet(tube((0, 0, 1.25, 0.055), (0, 0, 1.43, 0.055)), (5, 1), straw_rope, bone),
        hanging_weed((-0.18, -0.04, 1.78), 0.6, bone),
    ]
    return Group(parts, at=(-wrist[0], wrist[1] - 0.08, wrist[2] - 0.08), turn=(6, -7, 0))
