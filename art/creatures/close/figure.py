"""Turns a Field creature into a Station model: reshaped, weathered and given new clips."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from art.bake.atlas import spread
from art.bake.model import Model, build_model, parts_of, skin_weights
from art.bake.raster import Raster
from art.sculpt import Array, Clay, Clip, Creature, Pose, Skeleton, added, noise, ramp, unit, xyz
from art.sculpt.pose import bone_matrices, with_right_side

Clips = dict[str, Clip]
FILTH, GORE = np.array([0.16, 0.12, 0.08]), np.array([0.26, 0.02, 0.03])
LUMA = np.array([0.3, 0.55, 0.15])
ATLAS = {"ordinary": 512, "toad": 512, "tree": 512, "hero": 512, "named": 768, "boss": 1024}
DEATH_KEYS = np.linspace(0, 1, 13)


@dataclass
class CloseUp:
    creature: Creature
    height: float  # metres to the top of the head or hat
    retarget: Callable[[Clips, Skeleton], Clips]
    shape: Pose = field(default_factory=dict)  # bone scales that are baked into the mesh
    legs: float = 1  # stretches everything below the hips
    stride: float = 0  # metres of sculpt space in a cycle, for a body that does not step
    foot: str = "foot.L"  # from which any other body's stride is measured
    dies: bool = True
    tone: float = 1  # multiplies the brightness
    colour: float = 0.75  # the share of the Field's saturation that is kept
    dirt: float = 0.6
    blood: float = 0.3


def _weathered(model: Model, close: CloseUp) -> Array:
    """Faded, grimy from the ground up and spattered. Only eyes and fire still glow: the flashlight shows the rest."""
    raster = Raster(model.uv - 0.5, model.faces)
    at = raster.fragments
    p, texels = raster.interpolate(model.points, at).T, model.texture[at.y, at.x] / 255
    original, glow = texels[:, :3], ramp(texels[:, 4], 0.55, 0.9)
    grey = (original @ LUMA)[:, None]
    colour = (grey + (original - grey) * close.colour) * (1 + 0.3 * close.dirt * (noise(p, 150, 1) - 0.5))[:, None]
    colour *= close.tone
    low = ramp(p[:, 2], 0.7, 0)
    grime = close.dirt * ramp(0.6 * noise(p, (16, 16, 5), 3) + 0.4 * noise(p, 45) + 0.2 * low, 0.45, 0.85)
    colour += (FILTH * (0.3 + grey) - colour) * grime[:, None]
    spatter = ramp(0.55 * noise(p + 3, 5) + 0.45 * noise(p, (70, 70, 26)) + 0.1 * close.blood, 0.73, 0.76)
    colour += (GORE * (0.4 + 1.3 * grey) - colour) * (0.85 * spatter * (close.blood > 0))[:, None]
    texels[:, :3], texels[:, 4] = colour + (original - colour) * glow[:, None], glow
    return spread(texels, at, len(model.texture))


def face_of(creature: Creature) -> Clay:
    clays = [part for _, part in parts_of(creature.groups) if isinstance(part, Clay) and part.bone == "head"]
    return max(clays, key=lambda clay: clay.triangles)


def _eye_socket(model: Model, creature: Creature) -> Skeleton:
    """A bone where the left eye glows, if it does, on which the game hangs its glints."""
    face = face_of(creature)
    on_face = np.array([part is face for _, part in parts_of(creature.groups)])[model.owner]
    raster = Raster(model.uv - 0.5, model.faces[on_face[model.faces[:, 0]]])
    at = raster.fragments
    p = raster.interpolate(model.points, at).T
    eye = p[(model.texture[at.y, at.x, 4] > 200) & (p[:, 0] > 0)]
    return {"eye.L": (np.median(eye, 0), "head")} if len(eye) else {}


def _hastened(strike: Clip) -> Clip:
    """The damage is dealt as the clip begins, so the blow lands early in it."""
    return lambda t: strike(float(np.interp(t, (0, 0.25, 1), (0, 0.45, 1))))


def _moved(matrices: Array, points: Array) -> Array:
    return np.einsum("nij,nj->ni", matrices[..., :3], points) + matrices[..., 3]


class Figure:
    """A close-up built and ready to pose. `scale` takes sculpt space to the Station's metres."""

    def __init__(self, close: CloseUp) -> None:
        creature = close.creature
        model = build_model(creature.groups, ATLAS[creature.kind])
        self.close, self.skeleton = close, with_right_side(creature.skeleton | _eye_socket(model, creature))
        self.model = model._replace(texture=_weathered(model, close))
        self.weights = skin_weights(model, creature.groups, self.skeleton)
        self.bone = np.array(list(self.skeleton))[self.weights.argmax(1)]  # that moves each point most
        self.is_clay = np.array([isinstance(part, Clay) for _, part in parts_of(creature.groups)])[model.owner]
        self._reshape()
        self.clips = close.retarget(creature.clips, self.skeleton)
        self.clips["strike"] = _hastened(self.clips["strike"])
        self.clips["death"] = self._on_the_floor(self.clips["death"])
        self.scale = close.height / self.posed(self.clips["idle"](0))[self.bone == "head", 2].max()

    def skin(self, pose: Pose) -> Array:
        bones = np.array(list(bone_matrices(self.skeleton, pose).values()))[:, :3].reshape(-1, 12)
        return (self.weights @ bones).reshape(-1, 3, 4)

    def posed(self, pose: Pose) -> Array:
        return _moved(self.skin(pose), self.model.points)

    def joint(self, pose: Pose, bone: str) -> Array:
        return bone_matrices(self.skeleton, pose)[bone][:3] @ (*self.skeleton[bone][0], 1)

    def _reshape(self) -> None:
        close, skin = self.close, self.skin(self.close.shape)
        hip = self.skeleton["thigh.L"][0][2] if close.legs != 1 else 0

        def stretched(p: Array) -> Array:
            return p + xyz(0, 0, p[..., 2].clip(0, hip) * (close.legs - 1))

        normals = unit(np.einsum("nji,nj->ni", np.linalg.inv(skin[..., :3]), self.model.normals))
        self.model = self.model._replace(points=stretched(_moved(skin, self.model.points)), normals=normals)
        matrices = bone_matrices(self.skeleton, close.shape)
        self.skeleton = {
            bone: (stretched(matrices[bone][:3] @ (*pivot, 1)), parent)
            for bone, (pivot, parent) in self.skeleton.items()
        }

    def _on_the_floor(self, death: Clip) -> Clip:
        """Whatever its proportions, the body ends lying on the ground and never sinks through it."""
        body = self.is_clay & np.isin(self.bone, ("hips", "chest", "spine", "belly"))
        lowest = np.array([np.percentile(self.posed(death(t))[body, 2], 4) for t in DEATH_KEYS])
        settle = -lowest[-1] * ramp(DEATH_KEYS, 0.4, 0.9)
        lift = np.maximum(-lowest, settle) * ramp(DEATH_KEYS, 0, 0.2) * self.close.dies
        return lambda t: added(death(t), {"move": (0, 0, float(np.interp(t, DEATH_KEYS, lift)))})
