"""Each hero from the knees up, for the screen before a run. The sprite's own model sits for it, meshed more finely."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from art.bake.render import OUTLINE, render
from art.bake.sprites import Puppet
from art.camera import PX_PER_METRE
from art.colours import LUMA
from art.creatures import shaman
from art.creatures.catalogue import CREATURES
from art.creatures.parts.men import BODY, fists
from art.motion.hero import reaching
from art.sculpt import Array, Clay, Creature, Group, Pose, Sheet, Texels, added, mix, noise, ramp, xyz
from art.sheets import Frame, Sprite, write_sheet

WIDTH, HEIGHT = 400, 480
TEXELS_PER_METRE = 312
CROP = 0.47  # metres above the ground
LANTERN, MOON = np.array([1.06, 0.97, 0.84]), np.array([0.45, 0.68, 1])


class Sitting(NamedTuple):
    heading: float
    pose: Pose
    shift: int = 0  # texels to the right
    touch_up: Callable[[Creature], None] | None = None


def _fingers_and_bells(creature: Creature) -> None:
    """The shaman's sprite has neither fingers nor slits in its bells."""

    def brass(t: Texels) -> Array:
        metal = mix(mix("#603008", "#f0b830", 1.3 * t.v), "#fff8d0", ramp(np.hypot(t.u - 0.66, t.v - 0.7), 0.13, 0.03))
        return mix(metal, "#281004", (abs(t.v - 0.56) < 0.02) | ((t.v < 0.45) & (abs(t.u * 2 % 1 - 0.5) < 0.06)))

    for part in creature.groups[-1].parts:
        if isinstance(part, Sheet) and part.bone == "hand.L" and part.glow:
            part.paint = brass
    creature.groups.append(Group([fists(shaman.SKIN)], at=(0, 0.055, -0.004), scale=1.07))


def _man(pose: Pose) -> Pose:
    return reaching(BODY, pose)


SITTINGS = {
    "shaman": Sitting(10, {
        "chest": (0, -4, 0), "head": (-3, 7, -6), "arm.R": (0, -26, 26), "forearm.R": (12, 0, 44),
        "hand.R": (-6, 28, -40), "arm.L": (-20, 0, 0), "forearm.L": (-62, 0, -16), "hand.L": (86, -6, 0),
        "streamers": (0, 12, 0), "streamer_tips": (0, 22, 0),
    }, -18, _fingers_and_bells),
    "monk": Sitting(12, _man({
        "head": (2, -3, -6), "reach.L": (-0.09, -0.12, 0.02), "grip.L": (0, 0, -10), "reach.R": (0.02, -0.1, 0.14),
        "grip.R": (8, -22, 0),
    })),
    "hunter": Sitting(10, _man({
        "chest": (2, 0, -8), "head": (3, 2, 6), "reach.L": (-0.03, -0.1, 0.16), "grip.L": (0, 6, 66),
        "reach.R": (0.17, 0.02, -0.08), "grip.R": (0, 0, 50), "tail": (20, 70, 0), "tassel": (0, 0, -50),
    }), -8),
    "scholar": Sitting(12, _man({
        "head": (-2, 3, -4), "reach.L": (-0.08, -0.1, -0.02), "grip.L": (0, 0, 4), "reach.R": (0.03, -0.08, 0.1),
        "grip.R": (8, -16, 0),
    })),
}  # fmt: skip


def _refined(creature: Creature) -> Creature:
    for part in (part for group in creature.groups for part in group.parts):
        if isinstance(part, Clay):
            part.triangles *= 10
            part.voxel *= 0.6
            # A sprite's face is kept flat and bright so that it reads. This one can afford shadows.
            part.strokes = [stroke._replace(glow=stroke.glow**2.2) for stroke in part.strokes]
        else:
            part.grid = (3 * part.grid[0], 3 * part.grid[1])
    return replace(creature, atlas=1536)


def _grain(across: Array, down: Array) -> Array:
    return noise(xyz(across.ravel(), down.ravel(), 0), 1).reshape(across.shape)


def _painted(colour: Array) -> Array:
    """Inked along its edges, hatched in its shadows and stained, like the icons beside it."""
    y, x = np.indices(colour.shape[:2])
    tone = colour @ LUMA
    lines = ramp(ndimage.gaussian_filter(tone, 1.8) - ndimage.gaussian_filter(tone, 0.5), 0.015, 0.11)
    hatching = ramp(_grain((x + y) / 2.1, (x - y) / 19), 0.5, 0.8) * ramp(tone, 0.7, 0.2)
    stains = ramp(_grain(x / 21, y / 27), 0.45, 0.85) * ramp(y, 0.35 * HEIGHT, 0.7 * HEIGHT)
    aged = mix(
        mix(colour, tone[..., None] * LANTERN, np.full_like(tone, 0.12)), colour * (0.62, 0.5, 0.4), 0.6 * stains
    )
    return aged * (1.03 - 0.5 * lines - 0.24 * hatching + 0.09 * (_grain(x / 1.4, y / 1.4) - 0.5))[..., None]


def _by_night(pixels: Array) -> Array:
    """Lit by a lantern and edged by the moon, and ending below in dry strokes of the brush."""
    colour, alpha = _painted(pixels[..., :3] / 255).clip(0, 1), pixels[..., 3] / 255
    rows, columns = np.indices(alpha.shape)
    near_lantern = ramp(np.hypot(columns - 0.38 * WIDTH, rows - 0.34 * HEIGHT), 0.85 * HEIGHT, 0.2 * HEIGHT)[..., None]
    colour = colour**1.12 * (near_lantern * LANTERN + (1 - near_lantern) * (0.25 + 0.3 * MOON))
    edge = ramp(alpha - ndimage.shift(ndimage.gaussian_filter(alpha, 1.5), (2, -5), order=0), 0.1, 0.9)
    colour += (0.45 * edge * ndimage.minimum_filter(alpha, 3))[..., None] * MOON * (1 - colour)
    inked = np.maximum(alpha, ramp(ndimage.gaussian_filter(alpha, 1.1), 0.1, 0.3))
    colour = (colour * alpha[..., None] + OUTLINE * (inked - alpha)[..., None]) / inked.clip(1e-3)[..., None]
    inked *= ramp(HEIGHT - rows - 40 * _grain(columns / 3.2, rows / 70), 0, 24)
    return (np.dstack([colour, np.round(inked * 6) / 6]).clip(0, 1) * 255 + 0.5).astype(np.uint8)


def write_portrait(name: str) -> Path:
    """A sheet each, so that each has a palette to itself."""
    sitting, creature = SITTINGS[name], CREATURES[name]()
    if sitting.touch_up:
        sitting.touch_up(creature)
    puppet = Puppet(_refined(creature))
    skin = puppet.skin(added(sitting.pose, {"head.scale": (1.14,) * 3})) / puppet.creature.scale
    whole = render(puppet.model, sitting.heading, TEXELS_PER_METRE / PX_PER_METRE, skin, pitch=5, samples=2)
    left = round(whole.anchor[0]) - WIDTH // 2 - sitting.shift
    bottom = round(whole.anchor[1] - CROP * TEXELS_PER_METRE)
    cropped = np.asarray(Image.fromarray(whole.pixels).crop((left, bottom - HEIGHT, left + WIDTH, bottom)))
    frame = Frame(_by_night(cropped), (WIDTH / 2, HEIGHT / 2))
    return write_sheet(f"portrait_{name}", {f"portrait/{name}": Sprite([frame], trim=False)})
