"""Renders an icon of each item from its model, into the sprite sheet `items`."""

import numpy as np

from art.bake.model import Model
from art.bake.portrait import developed, shoot
from art.colours import Colour, gradient, mix
from art.guns.armoury import FROM_THE_LEFT
from art.guns.assemble import build_static
from art.guns.attachments import LOOSE
from art.maths import Array, ramp, rotation, xyz
from art.props import equipment, pickups, supplies
from art.props.kit import finishes as f
from art.props.kit.bake import bake
from art.props.kit.marks import Spot
from art.props.kit.prop import Build, Prop
from art.sculpt import noise, veins
from art.sheets import Frame, Sprite, write_sheet

SIDE, MARGIN = 128, 7


def embers(m: Prop) -> None:
    def cracked(s: Spot) -> tuple[Colour, Array]:
        return "#ff8c28", veins(xyz(s.x, s.y, 0), 34, 0.07)

    def burning(s: Spot) -> tuple[Colour, Array]:
        heat = ramp(np.hypot(s.x * 2.2, s.y * 0.8), 0.15, 0)
        return gradient(heat, "#d8301c", "#ff8020", "#ffc848", "#fff8d0"), np.ones(len(heat))

    tongues = (-0.05, -0.02, 0.03, 0.14, -1), (0.05, -0.02, 0.028, 0.17, 1), (0, 0, 0.044, 0.22, 1)
    for x, z, wide, tall, sway in tongues:

        def tongue(u: Array, v: Array, shape: tuple[float, ...] = (wide, tall, sway)) -> Array:
            half = shape[0] * np.sin(np.pi * v**0.55) * (1 - 0.45 * v) * 1.3
            return xyz((2 * u - 1) * half + shape[2] * 0.02 * v * np.sin(v * 7.5), v * shape[1], 0)

        m.sheet(f.FLAME, tongue, (2, 24), (x, 0.02, z)).front.draw((0, 0.04), (0.3, 0.5), burning, glow=1)
    for x, z, radius in ((-0.048, 0.02, 0.032), (0.05, 0.02, 0.03), (0, 0.045, 0.036)):
        coal = m.ball(f.stone("#4a2820"), (radius * 1.15, radius * 0.85, radius), (x, 0.028, z), 6)
        coal.side("front", "top").draw((0, 0), (0.1, 0.1), cracked, glow=1)


# How each is turned for its picture, in degrees: about the upright, tipped towards the eye, then anticlockwise.
STANDING, FLAT = (-24, 24, 0), (0, 72, 0)
POSES: dict[Build, tuple[float, float, float]] = {
    supplies.powder: (-6, 16, 0),
    supplies.scrap: (0, 56, 0),
    supplies.paper: (0, 75, -22),
    supplies.cloth: (-30, 36, 0),
    supplies.alcohol: (0, 8, -28),
    supplies.wire: (-35, 58, 0),
    supplies.gland: (0, 52, 0),
    supplies.bandage: (-42, 38, 0),
    supplies.ward: (0, 84, -28),
    supplies.incense: (0, 16, 0),
    equipment.vest: (0, 80, 0),
    equipment.vest_plate: (0, 70, -8),
    equipment.pouch: (-10, 62, 0),
    equipment.charm_claw: (0, 82, 0),
    equipment.charm_jade: (0, 82, -18),
    equipment.charm_straw: FLAT,
    pickups.ammo_pistol: (-20, 40, 0),
    pickups.ammo_rifle: STANDING,
    pickups.ammo_shotgun: (-20, 36, 0),
    pickups.ammo_sniper: (-20, 36, 0),
    pickups.ammo_launcher: STANDING,
    pickups.first_aid: (-18, 46, 0),
    pickups.flashlight: (-35, 20, 48),
    pickups.duty_key: (0, 78, 35),
    pickups.fuse: (-15, 30, 45),
    pickups.bell: (0, 65, 50),
    embers: (0, 10, 0),
}
GLOSSY = (supplies.alcohol, supplies.gland, equipment.charm_jade, supplies.wire, supplies.powder)


def _turn(yaw: float, tip: float, roll: float) -> Array:
    return rotation((tip, 0, roll)) @ rotation((0, yaw, 0))


def _aged(layers: Array) -> Array:
    """Stains, and a light that fails towards the lower right. Clean, even colours look like toys."""
    y, x = np.indices(layers.shape[:2]).reshape(2, -1) / len(layers)
    gloom = 0.5 * ramp(0.35 * x + 0.65 * y, 0.3, 1) + 0.42 * ramp(noise(xyz(x, y, 0), 7, 4), 0.42, 0.75)
    return mix("#ffffff", "#6c5844", gloom * (1 - layers[..., 4].ravel())).reshape(*layers.shape[:2], 3)


def _icon(model: Model, turn: Array, gloss: float, exposure: float) -> Sprite:
    points = model.points @ turn.T
    scale = (SIDE - 2 * MARGIN) / np.ptp(points[:, :2], axis=0).max()
    layers = shoot(model, turn, scale, (points.min(0) + points.max(0)) / 2, (SIDE, SIDE), gloss)
    layers[..., :3] *= _aged(layers)
    return Sprite([Frame(developed(layers, exposure, halo=1.3), (SIDE / 2, SIDE / 2))], trim=False)


def main() -> None:
    icons = {}
    for build, pose in POSES.items():
        prop = Prop()
        build(prop)
        model = bake(prop, "floor", 256)
        icons[f"item/{build.__name__}"] = _icon(model, _turn(*pose), 0.5 if build in GLOSSY else 0.03, 1)
    for name, solids in LOOSE.items():
        icons[f"item/{name}"] = _icon(build_static(solids, 256), _turn(28, 14, -28) @ FROM_THE_LEFT, 0.2, 1.4)
    print(write_sheet("items", icons, palette=False))


if __name__ == "__main__":
    main()
