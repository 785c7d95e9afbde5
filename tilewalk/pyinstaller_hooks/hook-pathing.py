"""The compiled kernels import one another from C, where PyInstaller can't see it."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("pathing.kernels")
