# $PyInstaller-Hook-Priority: 1500
"""Arcade 3.3's own hook puts its VERSION file in a folder of that name, so a game starts with an
error message. This takes that hook's place, and mends only that."""

import runpy
from pathlib import Path

from PyInstaller.utils.hooks import get_package_paths

original = runpy.run_path(str(Path(get_package_paths("arcade")[1], "__pyinstaller/hook-arcade.py")))
hiddenimports, binaries = original["hiddenimports"], original["binaries"]
datas = [(source, folder.removesuffix("/VERSION")) for source, folder in original["datas"]]
