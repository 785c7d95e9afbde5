"""An editor's unsaved state as plain bytes, and an editor made from those bytes again.

A draft has these parts:

- "header": JSON, with the map's paths, collision layers and rules file, a digest of its file, and
  the folder that the bundled levels were in.
- "map": the map in Tiled's format, with its objects as edited and its tiles as they were read.
  Adding a layer or a tileset, or resizing, reads the map afresh, so it has those edits too.
- "tiles N": the gids of layer N if it was edited, as little-endian 32-bit integers, row by row.

Tiles are kept apart because writing them as text would hold up the game on a large map.
"""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..convention_files import read_conventions
from ..errors import LevelError
from ..layers import TileLayer
from ..level import read_level
from ..map_file import BUNDLED, absolute
from ..tiled.files import rebase, resolve
from ..tiled.from_json import Json
from ..tiled.writer import redirected, reference_to, rewrite
from .editor import LevelEditor

Parts = Mapping[str, bytes | memoryview]


def capture(editor: LevelEditor) -> Callable[[], Parts]:
    """Note the editor's present state. The result does the slow work, and may run on any thread."""
    file, edited = editor.level.file, editor.level.stored_map
    path, collision = file.path, editor.level.collision
    (data, original, _), rules = file.reading, editor.level.named_rules

    def parts() -> Parts:
        digest = _digest(path)  # before the check below, so that a change between them is noticed
        header = {
            "path": _portable(path),
            "source": _portable(file.source),
            "bundled": str(BUNDLED),
            "collision": collision,
            "rules": rules and str(rules),
            "digest": None if editor.changed_on_disk else digest,
        }
        found: dict[str, bytes | memoryview] = {"header": json.dumps(header).encode()}
        layers = list(edited.layers)
        for index, (old, new) in enumerate(zip(original.layers, layers, strict=False)):
            if isinstance(new, TileLayer) and new is not old:
                found[f"tiles {index}"] = np.ascontiguousarray(new.gids, "<u4").data
                layers[index] = old
        found["map"] = data
        if tuple(layers) != original.layers:
            objects_edited = replace(edited, layers=tuple(layers))
            found["map"] = rewrite(data, original, objects_edited)
        return found

    return parts


class RestoredEditor(LevelEditor):
    """Has a draft's edits, still unsaved. A draft that can't be loaded is a `LevelError`."""

    def __init__(self, parts: Parts) -> None:
        try:
            header = json.loads(bytes(parts["header"]))
            source, self._digest = BUNDLED / header["source"], header["digest"]
            text, rules = _follow_install(bytes(parts["map"]), header), header.get("rules")
            level = read_level(source, header["collision"], (), text, rules=rules)
            layers = list(level.stored_map.layers)
            for index, layer in enumerate(layers):
                if isinstance(layer, TileLayer) and (data := parts.get(f"tiles {index}")):
                    gids = np.frombuffer(data, "<u4").reshape(layer.gids.shape)
                    layers[index] = replace(layer, gids=gids)
            level.set_map(replace(level.stored_map, layers=tuple(layers)))
            level.file.start_as(BUNDLED / header["path"])
            level.read_conventions()
        except (KeyError, TypeError, ValueError) as error:
            raise LevelError(f"the draft is damaged ({error})") from None
        super().__init__(level)

    @property
    def changed_on_disk(self) -> bool:
        return super().changed_on_disk and not self._file_is_as_it_was

    def save(self, path: str | os.PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        is_own_file = path is None or absolute(path) == self.level.path
        return super().save(path, overwrite=overwrite or (is_own_file and self._file_is_as_it_was))

    @property
    def _file_is_as_it_was(self) -> bool:
        """Whether the map's file is the one that the draft's editor knew. A save ends the need."""
        return self.level.file.saved is None and _digest(self.level.path) == self._digest


def _follow_install(data: bytes, header: Json) -> bytes:
    """The map, with references that work though Tilewalk has moved since the draft was written.

    A one-file executable is unpacked to another folder at every start.
    """
    old_bundled = Path(header.get("bundled", BUNDLED))
    if old_bundled == BUNDLED:
        return data
    old_home, home = ((folder / header["source"]).parent for folder in (old_bundled, BUNDLED))

    def redirect(reference: str) -> str:
        target = resolve(old_home, reference)
        if reference and target.is_relative_to(old_bundled):
            return reference_to(BUNDLED / target.relative_to(old_bundled), home)
        return rebase(old_home, home, reference)

    rules = absolute(header["rules"]) if header.get("rules") else None
    return redirected(data, read_conventions(home, rules, {}).project, redirect)


def _digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""


def _portable(path: Path) -> str:
    """A bundled level goes by its name alone, which still finds it after a reinstall."""
    return path.name if path.parent == BUNDLED else str(path)
