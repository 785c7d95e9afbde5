"""Adds the kernels and the packages to what pyproject.toml describes."""

import sys

sys.path.insert(0, "build_support")
import build_kernels  # type: ignore[import-not-found]

build_kernels.setup(packages=build_kernels.library_packages())
