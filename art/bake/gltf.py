"""Writes a creature as a skinned, animated .glb."""

import io
import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from art.bake.sprites import Puppet
from art.paths import BUILD
from art.sculpt import Array, Clip, Skeleton
from art.sculpt.pose import bone_offset, channel

Json = dict[str, Any]
KEYS = 25  # in each clip, which lasts one second
COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class _Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def view(self, data: bytes) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, values: Array | list[Array], kind: str = "float32") -> int:
        rows = np.array(values, kind).reshape(len(values), -1)
        layout = {"componentType": COMPONENTS[kind], "type": TYPES[rows.shape[1]], "count": len(rows)}
        bounds = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()}
        self.accessors.append({"bufferView": self.view(rows.tobytes()), **layout, **bounds})
        return len(self.accessors) - 1

    def image(self, pixels: Array) -> Json:
        png = io.BytesIO()
        Image.fromarray(pixels.astype(np.uint8)).save(png, "png", compress_level=3)
        return {"bufferView": self.view(png.getvalue()), "mimeType": "image/png"}


def _from_parent(skeleton: Skeleton, bone: str) -> Array:
    pivot, parent = skeleton[bone]
    return np.subtract(pivot, skeleton[parent][0] if parent else 0)


def _animation(buffer: _Buffer, skeleton: Skeleton, name: str, clip: Clip) -> Json:
    times = np.linspace(0, 1, KEYS)
    poses, clock = [clip(t) for t in times], buffer.accessor(times)
    samplers: list[Json] = []
    channels = []
    for node, bone in enumerate(skeleton):
        tracks = {
            "translation": [_from_parent(skeleton, bone) + bone_offset(skeleton, pose, bone) for pose in poses],
            "rotation": Rotation.from_euler("xyz", [channel(pose, bone) for pose in poses], degrees=True).as_quat(),
            "scale": [channel(pose, f"{bone}.scale") for pose in poses],
        }
        for path, values in tracks.items():
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": clock, "output": buffer.accessor(values)})
    return {"name": name, "samplers": samplers, "channels": channels}


def _primitive(buffer: _Buffer, puppet: Puppet) -> Json:
    model, weights = puppet.model, np.pad(puppet.weights, ((0, 0), (0, 3)))
    joints = np.argsort(-weights, 1)[:, :4]
    weights = np.take_along_axis(weights, joints, 1)
    attributes = {
        "POSITION": buffer.accessor(model.points),
        "NORMAL": buffer.accessor(model.normals),
        "TEXCOORD_0": buffer.accessor(model.uv / len(model.texture)),
        "JOINTS_0": buffer.accessor(joints * (weights > 0), "uint8"),
        "WEIGHTS_0": buffer.accessor(weights),
    }
    return {"attributes": attributes, "indices": buffer.accessor(model.faces.ravel(), "uint16"), "material": 0}


def _nodes(name: str, skeleton: Skeleton, scale: float) -> list[Json]:
    """The bones, then a root that stands them up along glTF's Y axis, then the mesh."""

    def children(of: str | None) -> Json:
        indices = [i for i, (_, parent) in enumerate(skeleton.values()) if parent == of]
        return {"children": indices} if indices else {}

    bones = [{"name": b, "translation": _from_parent(skeleton, b).tolist(), **children(b)} for b in skeleton]
    root = {"name": "rig", "rotation": [-(0.5**0.5), 0, 0, 0.5**0.5], "scale": [scale] * 3, **children(None)}
    return [*bones, root, {"name": name, "mesh": 0, "skin": 0}]


def write_glb(name: str, puppet: Puppet) -> Path:
    buffer, skeleton, count = _Buffer(), puppet.skeleton, len(puppet.skeleton)
    colour, glow = puppet.model.texture[..., :4], puppet.model.texture[..., 4:5] / 255
    unbind = np.tile(np.eye(4), (count, 1, 1))
    unbind[:, 3, :3] = -np.array([pivot for pivot, _ in skeleton.values()])
    material = {
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.8},
        "emissiveTexture": {"index": 1},
        "emissiveFactor": [1, 1, 1],
        "alphaMode": "MASK",
        "doubleSided": True,
    }
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [count, count + 1]}],
        "nodes": _nodes(name, skeleton, puppet.creature.scale),
        "meshes": [{"name": name, "primitives": [_primitive(buffer, puppet)]}],
        "skins": [{"joints": list(range(count)), "inverseBindMatrices": buffer.accessor(unbind)}],
        "animations": [_animation(buffer, skeleton, *clip) for clip in puppet.creature.clips.items()],
        "materials": [material],
        "textures": [{"source": 0}, {"source": 1}],
        "images": [
            buffer.image(colour * np.dstack([1 - 0.6 * glow] * 3 + [glow**0])),
            buffer.image(colour[..., :3] * glow),
        ],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    path = BUILD / "models" / f"{name}.glb"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
    return path
