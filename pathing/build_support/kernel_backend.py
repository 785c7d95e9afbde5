"""The build backend (PEP 517): setuptools, asking for Zig as well if no C compiler works."""

import shutil
from pathlib import Path

from build_kernels import choose_compiler
from kernel_compilers import ZIG_REQUIREMENT, zig_compiler
from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403 - the hooks that need no change


def get_requires_for_build_wheel(config_settings=None):
    return build_meta.get_requires_for_build_wheel(config_settings) + _compiler_requirements()


def get_requires_for_build_editable(config_settings=None):
    return build_meta.get_requires_for_build_editable(config_settings) + _compiler_requirements()


def _compiler_requirements():
    return [ZIG_REQUIREMENT] if choose_compiler() is zig_compiler else []


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    # setuptools packs all that earlier builds left here, even modules that have since been moved.
    for earlier in Path("build").glob("lib.*"):
        shutil.rmtree(earlier)
    return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)
