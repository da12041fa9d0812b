"""Writes a model, static or skinned and animated, as a compact .glb."""

import io
import json
import struct
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from art.bake.model import Model
from art.sculpt import Array, Clip, Skeleton
from art.sculpt.pose import bone_offset, channel

Json = dict[str, Any]
KEYS = 17
COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
UPRIGHT = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])  # from sculpt space to glTF's
STILL = 1e-4  # a track that varies by less is constant
GLOW_COLOURS = 32


class Rig(NamedTuple):
    skeleton: Skeleton  # with its right side
    weights: Array  # from `skin_weights`
    clips: Mapping[str, Clip]  # each lasts one second
    keys: int | Mapping[str, int] = KEYS  # in each clip; KEYS in those that a mapping leaves out


class _Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self.tracks = bytearray()  # all tracks share one view, which keeps the JSON short
        self.known: dict[tuple[bytes, int, bool], int] = {}

    def view(self, data: bytes) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def _accessor(self, rows: Array, bounded: bool, place: Json) -> int:
        layout = {"componentType": COMPONENTS[rows.dtype.name], "type": TYPES[rows.shape[1]], "count": len(rows)}
        bounds = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()} if bounded else {}
        self.accessors.append(place | layout | bounds)
        return len(self.accessors) - 1

    def array(self, values: Array, kind: str = "float32", bounded: bool = False, normalized: bool = False) -> int:
        rows = np.array(values, kind).reshape(len(values), -1)
        place: Json = {"bufferView": self.view(rows.tobytes())} | ({"normalized": True} if normalized else {})
        return self._accessor(rows, bounded, place)

    def track(self, values: Array, bounded: bool = False) -> int:
        rows = np.array(values, "float32").reshape(len(values), -1)
        key = (rows.tobytes(), len(rows), bounded)
        if key not in self.known:
            self.known[key] = self._accessor(rows, bounded, {"byteOffset": len(self.tracks)})
            self.tracks += rows.tobytes()
        return self.known[key]


def _encoded(pixels: Array, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels.round().astype(np.uint8)).save(file, kind, **options)
    return file.getvalue()


def _palette_png(buffer: _Buffer, pixels: Array, colours: int) -> Json:
    command = ["pngquant", "--nofs", "--strip", str(colours), "-"]
    png = subprocess.run(command, input=_encoded(pixels, "png", compress_level=1), capture_output=True, check=True)
    return {"bufferView": buffer.view(png.stdout), "mimeType": "image/png"}


def _surface(buffer: _Buffer, texture: Array, colours: int, quality: int) -> Json:
    colour, solid, glow = texture[..., :3], texture[..., 3] > 127, texture[..., 4:5] / 255
    base = colour * (1 - 0.6 * glow)
    material: Json = {
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.8},
        "doubleSided": True,
    }
    if solid.all():
        jpeg = _encoded(base, "jpeg", quality=quality, subsampling=0, optimize=True)
        images = [{"bufferView": buffer.view(jpeg), "mimeType": "image/jpeg"}]
    else:
        # Holes stay faintly opaque, or the palette drops their colour and filtering darkens every cut edge.
        images = [_palette_png(buffer, np.dstack([base, np.where(solid, 255, 24)]), colours)]
        material["alphaMode"] = "MASK"
    if (colour * glow).max() > 4:
        images.append(_palette_png(buffer, colour * glow, GLOW_COLOURS))
        material |= {"emissiveTexture": {"index": 1}, "emissiveFactor": [1, 1, 1]}
    return {"materials": [material], "images": images, "textures": [{"source": i} for i in range(len(images))]}


def _from_parent(skeleton: Skeleton, bone: str) -> Array:
    pivot, parent = skeleton[bone]
    return np.subtract(pivot, skeleton[parent][0] if parent else 0)


def _turns(degrees: list[Array]) -> Array:
    """Quaternions, each on the same side as the last, so that a plain blend takes the short way."""
    turns = Rotation.from_euler("xyz", degrees, degrees=True).as_quat()
    turns[1:] *= np.cumprod(np.where((turns[1:] * turns[:-1]).sum(1) < 0, -1, 1))[:, None]
    return turns


def _animation(buffer: _Buffer, rig: Rig, name: str) -> Json:
    times = np.linspace(0, 1, rig.keys if isinstance(rig.keys, int) else rig.keys.get(name, KEYS))
    poses = [rig.clips[name](t) for t in times]
    samplers: list[Json] = []
    channels = []
    for node, bone in enumerate(rig.skeleton):
        place = _from_parent(rig.skeleton, bone)
        tracks = {
            "translation": (np.array([place + bone_offset(rig.skeleton, pose, bone) for pose in poses]), place),
            "rotation": (_turns([channel(pose, bone) for pose in poses]), np.array([0, 0, 0, 1])),
            "scale": (np.array([channel(pose, f"{bone}.scale") for pose in poses]), np.ones(3)),
        }
        for path, (values, rest) in tracks.items():
            # The first bone's rotation is always kept, since a clip may not be empty.
            if abs(values - rest).max() > STILL or (node, path) == (0, "rotation"):
                kept = slice(None, None, len(times) - 1 if np.ptp(values, axis=0).max() < STILL else 1)
                channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
                samplers.append({"input": buffer.track(times[kept], True), "output": buffer.track(values[kept])})
    return {"name": name, "samplers": samplers, "channels": channels}


def _influences(buffer: _Buffer, weights: Array) -> Json:
    padded = np.pad(weights, ((0, 0), (0, 3)))
    joints = np.argsort(-padded, 1)[:, :4]
    shares = (np.take_along_axis(padded, joints, 1) * 255).round()
    shares[:, 0] += 255 - shares.sum(1)
    return {
        "JOINTS_0": buffer.array(joints * (shares > 0), "uint8"),
        "WEIGHTS_0": buffer.array(shares, "uint8", normalized=True),
    }


def _mesh(buffer: _Buffer, model: Model, weights: Array | None) -> Json:
    uv = (model.uv / len(model.texture)).clip(0, 1)
    attributes = {
        "POSITION": buffer.array(model.points, bounded=True),
        "NORMAL": buffer.array(model.normals),
        "TEXCOORD_0": buffer.array((uv * 65535).round(), "uint16", normalized=True),
    } | ({} if weights is None else _influences(buffer, weights))
    indices = buffer.array(model.faces.ravel(), "uint16")
    return {"primitives": [{"attributes": attributes, "indices": indices, "material": 0}]}


def _rigged_scene(buffer: _Buffer, name: str, rig: Rig, scale: float) -> Json:
    """The bones, then a root that stands them up along glTF's Y axis, then the mesh."""
    skeleton, count = rig.skeleton, len(rig.skeleton)

    def children(of: str | None) -> Json:
        indices = [i for i, (_, parent) in enumerate(skeleton.values()) if parent == of]
        return {"children": indices} if indices else {}

    bones = [{"name": b, "translation": _from_parent(skeleton, b).round(5).tolist(), **children(b)} for b in skeleton]
    root = {"name": "rig", "rotation": [-(0.5**0.5), 0, 0, 0.5**0.5], "scale": [scale] * 3, **children(None)}
    unbind = np.tile(np.eye(4), (count, 1, 1))
    unbind[:, 3, :3] = -np.array([pivot for pivot, _ in skeleton.values()])
    scene: Json = {
        "scenes": [{"nodes": [count, count + 1]}],
        "nodes": [*bones, root, {"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(count)), "inverseBindMatrices": buffer.array(unbind)}],
    }
    if rig.clips:
        scene["animations"] = [_animation(buffer, rig, clip) for clip in rig.clips]
        buffer.view(bytes(buffer.tracks))
        for index in buffer.known.values():
            buffer.accessors[index]["bufferView"] = len(buffer.views) - 1
    return scene


def write_glb(
    path: Path, model: Model, rig: Rig | None = None, scale: float = 1, colours: int = 128, quality: int = 85
) -> Path:
    """A texture with holes becomes a PNG of `colours`, any other a JPEG of `quality`."""
    buffer = _Buffer()
    if rig:
        scene = _rigged_scene(buffer, path.stem, rig, scale)
    else:
        model = model._replace(points=model.points @ UPRIGHT.T * scale, normals=model.normals @ UPRIGHT.T)
        scene = {"scenes": [{"nodes": [0]}], "nodes": [{"name": path.stem, "mesh": 0}]}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        **scene,
        "meshes": [_mesh(buffer, model, rig.weights if rig else None)],
        **_surface(buffer, model.texture, colours, quality),
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
    return path
