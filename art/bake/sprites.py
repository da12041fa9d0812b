"""A creature's sprite sheet, and a contact sheet for judging it."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.bake.cache import BUILD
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
    "named": (1.25, {"move": 8, "windup": 3, "strike": 3}),
    "hero": (1, {"idle": 6, "move": 8, "dash": 2, "strike": 3, "death": 6}),
    "boss": (1.5, {"idle": 4, "move": 8, "windup": 3, "strike": 3, "leap": 3, "roar": 3, "death": 4}),
}
FPS = {"idle": 6, "move": 10, "windup": 8, "strike": 12, "dash": 12, "leap": 8, "roar": 6, "death": 8}
COLOURS, HERO_COLOURS = 72, 192
GROUND = (58, 68, 54, 255)
PREVIEW_WIDTH = 1500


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


def _enlarged(frame: Frame) -> Frame:
    return Frame(frame.pixels.repeat(2, 0).repeat(2, 1), (2 * frame.anchor[0], 2 * frame.anchor[1]))


def _contact_sheet(rows: list[list[Frame]]) -> Image.Image:
    sheet, top = Image.new("RGBA", (PREVIEW_WIDTH, 4000), GROUND), 0
    for row in rows:
        above = max(int(f.anchor[1]) for f in row)
        height, x = above + max(len(f.pixels) - int(f.anchor[1]) for f in row), 0
        for frame in row:
            if x + frame.pixels.shape[1] > PREVIEW_WIDTH:
                x, top = 0, top + height
            sheet.alpha_composite(Image.fromarray(frame.pixels), (x, top + above - int(frame.anchor[1])))
            x += frame.pixels.shape[1]
        top += height
    return sheet.crop((0, 0, PREVIEW_WIDTH, top))


def write_preview(name: str, puppet: Puppet) -> Path:
    """Rows: the model close up, each heading at twice its size, then every frame facing south-east."""
    skin = puppet.skin(puppet.creature.clips.get("idle", puppet.creature.clips["move"])(0))
    zoom = 5.5 / puppet.creature.scale / np.ptp(puppet.model.points, axis=0).max()
    close = [render(puppet.model, heading, zoom, skin, pitch=8, samples=1) for heading in (0, 50, 160)]
    headings = [_enlarged(puppet.frame("move", 0, heading)) for heading in HEADINGS]
    frames = [puppet.frame(clip, i, 45) for clip, count in puppet.frame_counts.items() for i in range(count)]
    path = BUILD / f"{name}.png"
    _contact_sheet([close, headings, frames]).save(path, compress_level=1)
    return path


def screen_size(puppet: Puppet) -> tuple[int, int]:
    """Width and height in world px, moving south."""
    rows, columns = np.nonzero(puppet.frame("move", 0, 0).pixels[..., 3] > 127)
    return round(np.ptp(columns) * puppet.sheet_scale), round(np.ptp(rows) * puppet.sheet_scale)
