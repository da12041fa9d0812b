"""The monsters that pour from the gate, and the shaman who bars their way."""

from typing import NamedTuple

from art.bake.sprites import Puppet
from art.creatures.catalogue import CREATURES
from art.sculpt import Pose, added, ramp
from art.title.canvas import Canvas, Y, colour, halo, lit_edge
from art.title.figures import Light, view
from art.title.gate import CENTRE


class Actor(NamedTuple):
    name: str
    x: float
    y: float
    per_metre: float
    heading: float
    haze: float
    clip: str = "move"
    moment: float = 0.3
    inked: float = 0.1  # metres above the ground up to which the figure is only a silhouette


FAR = (
    Actor("maiden_high", 1350, 946, 54, -10, 0.0),
    Actor("totem_high", 1085, 962, 70, 12, 0.12, "idle", inked=0.95),
    Actor("totem_medium", 1625, 962, 84, -15, 0.12, "idle", inked=0.95),
    Actor("evil_spirit_high", 1765, 880, 56, -30, 0.4),
    Actor("mask_high", 1262, 990, 54, -35, 0.08),
    Actor("water_ghost_high", 1440, 992, 54, -40, 0.08),
)
NEAR = (
    Actor("dokkaebi_high", 1565, 1032, 72, -45, 0.1),
    Actor("fox_high", 1745, 1036, 80, -55, 0.1, "windup", 0.5),
)
SHAMAN = Actor("shaman", 915, 1005, 118, 138, 0, "strike", 0.7)
DEFIANCE: Pose = {"head": (-14, 0, 0), "head.scale": (0.86,) * 3, "chest": (-6, 0, 0), "arm.R": (-62, 0, 0)}


def stage(canvas: Canvas, actors: tuple[Actor, ...]) -> None:
    for actor in actors:
        puppet = Puppet(CREATURES[actor.name]())
        pose = added(puppet.creature.clips[actor.clip](actor.moment), DEFIANCE if actor is SHAMAN else {})
        figure = view(puppet, pose, (actor.x, actor.y), actor.per_metre, (6, actor.heading))
        side = 1 if actor.x < CENTRE else -1
        lights = (Light((side, 0.3, 0.3), "#80f0e0", 1.15, 0.2), Light((-0.6, -0.5, 0.5), "#ffc8a0", 0.5, 0.2))
        pixels = figure.lit("#283448", lights)
        pixels += (colour("#28505c") - pixels) * actor.haze * (1 - figure.glow[..., None])
        alpha = (figure.part >= 0) * 1.0
        cover, ink_line = figure.spread(alpha), actor.y - actor.inked * actor.per_metre
        canvas.wash("#03060a", 0.8 * halo(actor.x, actor.y, actor.per_metre * 0.55, actor.per_metre * 0.08))
        figure.paint(canvas, pixels, alpha)
        canvas.wash("#12222a", cover * ramp(Y, ink_line - 14, ink_line + 10))
        canvas.shine("#80f0e0", 0.4 * lit_edge(cover, side, -1))
        figure.bloom(canvas, 3, 0.7)
