"""Poses a creature and writes its sprite sheet."""

from pathlib import Path

import numpy as np

from art.bake.model import build_model, skin_weights
from art.bake.palette import reduce_colours
from art.bake.render import render
from art.sculpt import Array, Creature, Pose, added
from art.sculpt.pose import bone_matrices, with_right_side
from art.sheets import Frame, Sprite, write_sheet

HEADINGS = (0, 45, 90, 135, 180)
HEAD_TIP, HEAD_TURN = (1, 0.9, 0.5, 0.1, 0), (0, 0.7, 1.2, 0.5, 0)
LOOPS = ("idle", "move")
# kind -> (world px per texel, frames in each clip)
KINDS: dict[str, tuple[float, dict[str, int]]] = {
    "ordinary": (1, {"move": 8, "windup": 2, "strike": 2}),
    "toad": (1, {"move": 8, "windup": 6, "strike": 1}),
    "tree": (1, {"move": 4, "windup": 1, "strike": 1}),
    "named": (1.25, {"move": 8, "windup": 3, "strike": 3}),
    "hero": (1, {"idle": 6, "move": 8, "dash": 2, "strike": 3, "death": 6}),
    "boss": (1.5, {"idle": 4, "move": 8, "windup": 3, "strike": 3, "leap": 3, "roar": 3, "death": 4}),
}
FPS = {"idle": 6, "move": 10, "windup": 8, "strike": 12, "dash": 12, "leap": 8, "roar": 6, "death": 8}
COLOURS, HERO_COLOURS = 72, 192


class Puppet:
    """A creature built and ready to pose."""

    def __init__(self, creature: Creature) -> None:
        self.creature = creature
        self.skeleton = with_right_side(creature.skeleton)
        self.model = build_model(creature.groups, creature.atlas)
        self.weights = skin_weights(self.model, creature.groups, self.skeleton)
        self.sheet_scale, self.frame_counts = KINDS[creature.kind]

    def skin(self, pose: Pose) -> Array:
        bones = np.array(list(bone_matrices(self.skeleton, pose).values()))[:, :3].reshape(-1, 12)
        return (self.weights @ bones).reshape(-1, 3, 4) * self.creature.scale

    def frame(self, clip: str, index: int, heading: float) -> Frame:
        """A loop's frames start at t = 0; those of any other clip end at t = 1."""
        t = (index + (clip not in LOOPS)) / self.frame_counts[clip]
        # The face cheats towards the camera, and lies level when it is turned away.
        tip, turn = (self.creature.head_tip * float(np.interp(heading, HEADINGS, s)) for s in (HEAD_TIP, HEAD_TURN))
        face: Pose = {"head": (-tip, 0, -turn), "head.scale": (self.creature.head_scale,) * 3}
        return render(self.model, heading, 1 / self.sheet_scale, self.skin(added(self.creature.clips[clip](t), face)))


def bake_sheet(name: str, puppet: Puppet) -> Path:
    rates = FPS | puppet.creature.fps
    sprites = {
        f"{name}/{clip}": Sprite(
            [puppet.frame(clip, i, h) for h in HEADINGS for i in range(count)], rates[clip], len(HEADINGS)
        )
        for clip, count in puppet.frame_counts.items()
    }
    colours = HERO_COLOURS if puppet.creature.kind == "hero" else COLOURS
    reduce_colours([frame for sprite in sprites.values() for frame in sprite.frames], colours)
    return write_sheet(name, sprites, puppet.sheet_scale)
