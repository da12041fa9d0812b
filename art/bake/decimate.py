"""Runs inside Blender: decimates and unwraps each .npz mesh named after `--`, in place."""

import sys

import bpy
import numpy as np


def _read(items: "bpy.types.bpy_prop_collection", name: str, width: int, kind: str) -> np.ndarray:
    flat = np.empty(len(items) * width, kind)
    items.foreach_get(name, flat)
    return flat.reshape(-1, width)


def decimate(path: str) -> None:
    with np.load(path) as source:
        points, quads, triangles = source["points"], source["quads"], int(source["triangles"])
    mesh = bpy.data.meshes.new("clay")
    mesh.from_pydata(points.tolist(), [], quads.tolist())
    clay = bpy.data.objects.new("clay", mesh)
    bpy.context.collection.objects.link(clay)
    bpy.ops.object.select_all(action="DESELECT")
    clay.select_set(True)
    bpy.context.view_layer.objects.active = clay
    clay.modifiers.new("decimate", "DECIMATE").ratio = triangles / (2 * len(quads))
    bpy.ops.object.modifier_apply(modifier="decimate")
    clay.data.validate()
    clay.data.uv_layers.new()
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=1.3, island_margin=0.01)
    bpy.ops.object.mode_set(mode="OBJECT")
    mesh = clay.data
    mesh.calc_loop_triangles()
    np.savez(
        path,
        points=_read(mesh.vertices, "co", 3, "f"),
        faces=_read(mesh.loop_triangles, "vertices", 3, "i"),
        uv=_read(mesh.uv_layers[0].data, "uv", 2, "f")[_read(mesh.loop_triangles, "loops", 3, "i")],
    )


if __name__ == "__main__":
    for argument in sys.argv[sys.argv.index("--") + 1 :]:
        decimate(argument)
