"""Adds the kernels to what pyproject.toml describes."""

import sys

sys.path.insert(0, "pathing/build_support")
import build_kernels

build_kernels.setup()
