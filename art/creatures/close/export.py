"""Writes a creature's Station model, or a contact sheet of it."""

from pathlib import Path

import numpy as np

from art.bake.closeup import snapshot, write_rows
from art.bake.gltf import Rig, write_glb
from art.creatures.close.figure import Figure
from art.paths import ASSETS, BUILD
from art.sculpt import Array, Vec

KEYS = {"idle": 25, "move": 25, "strike": 21, "death": 21}
MOMENTS = ("move", 0), ("move", 0.25), ("windup", 1), ("strike", 0.3), ("flinch", 0.3), ("death", 0.5), ("death", 1)


def write_model(name: str, figure: Figure) -> Path:
    rig = Rig(figure.skeleton, figure.weights, figure.clips, KEYS)
    path = ASSETS / "models" / "creatures" / f"{name}.glb"
    return write_glb(path, figure.model, rig, figure.close.creature.scale, colours=96)


def write_close_up(name: str, figure: Figure) -> Path:
    """Rows: the body from three sides and the face, then a moment of each clip."""
    rest = figure.posed(figure.clips["idle"](0))
    span, face = np.ptp(rest, axis=0).max(), rest[(figure.bone == "head") & figure.is_clay]
    middle = (0, 0, rest[:, 2].max() / 2)

    def view(clip: str, t: float, target: Vec, heading: float, distance: float, size: tuple[int, int]) -> Array:
        return snapshot(figure.model, figure.skin(figure.clips[clip](t)), target, heading, distance, size)

    stills = [view("idle", 0, middle, heading, 1.6 * span, (340, 440)) for heading in (15, 90, 165)]
    stills.append(view("idle", 0, face.mean(0), -10, 2.2 * np.ptp(face, axis=0).max(), (450, 440)))
    moments = [view(clip, t, middle, 60, 1.9 * span, (210, 250)) for clip, t in MOMENTS]
    return write_rows(BUILD / f"{name}_close.png", [stills, moments])
