"""Gives the bytes of an edited map: its old ones, changed no more than they must be."""

import os
import re
from functools import partial
from pathlib import Path

from ..tiled_map import TiledMap
from .difference import Difference
from .files import is_json, resolve
from .write_json import write_json
from .write_xml import write_xml


def rewrite(data: bytes, old: TiledMap, new: TiledMap, home: Path, folder: Path) -> bytes:
    """`data` holds `old`, and refers to other files from `home`. The result is for `folder`."""
    write = write_json if is_json(data) else write_xml
    return write(data, Difference(old, new), partial(_redirect, home, folder))


def _redirect(home: Path, folder: Path, reference: str) -> str:
    is_anchored = re.match(r"[/\\]|\w*:", reference)  # a root, a drive or a URL
    if home == folder or not reference or is_anchored:
        return reference
    target = resolve(home, reference)
    if target.drive != folder.drive:
        return target.as_posix()
    return Path(os.path.relpath(target, folder)).as_posix()
