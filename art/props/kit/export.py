"""Writes a prop's model, and its line in the game's table of props."""

import re
from pathlib import Path

import numpy as np

from art.bake.gltf import UPRIGHT, Rig, write_glb
from art.bake.model import Model
from art.maths import Vec
from art.paths import ASSETS, ROOT
from art.props.kit.prop import Prop, Recipe
from art.sculpt import Clip, Pose

TABLE = ROOT / "data" / "station_props.toml"
HEADING = "[station.props]\n"


def _in_sculpt_space(clip: Clip) -> Clip:
    def turned(t: float) -> Pose:
        return {key: np.array(v) @ (abs(UPRIGHT) if key.endswith(".scale") else UPRIGHT) for key, v in clip(t).items()}

    return turned


def write_model(name: str, prop: Prop, model: Model) -> Path:
    rig = None
    if prop.clips:
        bones = list(prop.skeleton)
        weights = np.eye(len(bones))[[bones.index(prop.parts[index].bone) for index in model.owner]]
        skeleton = {bone: (np.array(pivot) @ UPRIGHT, parent) for bone, (pivot, parent) in prop.skeleton.items()}
        rig = Rig(skeleton, weights, {key: _in_sculpt_space(clip) for key, clip in prop.clips.items()})
    lying = model._replace(points=model.points @ UPRIGHT, normals=model.normals @ UPRIGHT)
    return write_glb(ASSETS / "models" / "props" / f"{name}.glb", lying, rig, colours=64, quality=76)


def _numbers(values: Vec) -> str:
    return "[" + ", ".join(f"{round(value, 2) + 0:g}" for value in values) + "]"


def table_line(name: str, recipe: Recipe, prop: Prop, model: Model) -> str:
    bounds = abs(model.points).max(0) * (2, 1, 1 if recipe.mount == "wall" else 2)
    size = np.maximum(bounds if prop.size is None else prop.size, 0.01)
    fields = f'size = {_numbers(size)}, mount = "{recipe.mount}", blocks = "{recipe.blocks}"'
    fields += f', material = "{recipe.material}"'
    if prop.underside:
        fields += f", underside = {prop.underside:g}"
    if lamp := prop.lamp:
        fields += f', lamp = {{ at = {_numbers(lamp.at)}, colour = "{lamp.colour}", reach = {lamp.reach:g}'
        fields += f', power = "{lamp.power}", flicker = {lamp.flicker:g} }}'
    return f"{name} = {{ {fields} }}\n"


def update_table(lines: dict[str, str], names: list[str]) -> None:
    """Keeps the comments at the top, and the lines of the props that were not baked."""
    comments, table = TABLE.read_text().split(HEADING)
    known = {match[1]: match[0] for match in re.finditer(r"^(\w+) = .*\n", table, re.MULTILINE)} | lines
    TABLE.write_text(comments + HEADING + "".join(known.get(name, "") for name in sorted(names)))
