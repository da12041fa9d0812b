"""Turns sculpted parts into textured meshes, and those into sprites."""

import os

# The matrices here are small: BLAS threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from art.bake.model import Model, build_model  # noqa: E402
from art.bake.render import render, render_static  # noqa: E402

__all__ = ["Model", "build_model", "render", "render_static"]
