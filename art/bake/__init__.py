"""Turns sculpted parts into textured meshes, and those into sprites."""

import os

# The matrices here are small: BLAS threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
