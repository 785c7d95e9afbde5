"""A level that is open for editing: its versions, undo and redo, and saving."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pathing import Signal

from ..errors import LevelError
from ..footprints import Ints
from ..layers import TileLayer
from ..level import Level, read_level
from ..map_file import absolute
from ..tiled.writer import rewrite
from ..tiled_map import TiledMap
from . import selections
from .history import History, Version
from .materials import Materials


@dataclass(frozen=True, eq=False)
class Change:
    """What an edit, an undo or a redo did. It is false if it did nothing."""

    cells: Ints = field(default_factory=lambda: np.zeros((0, 2), np.intp))
    """Rows of x and y: the cells whose cost or cuts changed on the grid."""
    tiles: dict[int, Ints] = field(default_factory=dict)
    """For the index of each tile layer that changed, the cells with another tile."""
    objects: frozenset[int] = frozenset()
    """The ids of the objects that were added, changed or deleted."""
    level: Level | None = None
    """The editor's new `level`, if the map's size, tile layers or tilesets changed."""

    def __bool__(self) -> bool:
        return bool(len(self.cells) or self.tiles or self.objects or self.level)


class Document:
    """The base of `LevelEditor`, whose edits each end by committing a new version of the map."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.changed = Signal()
        """Emitted with a `Change` after each edit, undo and redo."""
        self._history = History()
        self._materials = Materials(level)

    # History

    def begin_stroke(self) -> None:
        """Until `end_stroke`, edits join into one step to undo."""
        self._history.set_stroke(True)

    def end_stroke(self) -> None:
        self._history.set_stroke(False)

    @contextmanager
    def stroke(self) -> Iterator[None]:
        nested = self._history.in_stroke
        if not nested:
            self.begin_stroke()
        try:
            yield
        finally:
            if not nested:
                self.end_stroke()

    def forget_history(self) -> None:
        """Make the edits so far part of the map, which undoing won't take back."""
        self._history = History()

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def undo(self) -> Change:
        return self._restore(self._history.undo(self._version)) if self.can_undo else Change()

    def redo(self) -> Change:
        return self._restore(self._history.redo(self._version)) if self.can_redo else Change()

    # Saving

    @property
    def dirty(self) -> bool:
        """Whether there are edits that the file doesn't have."""
        return self.level.stored_map is not self.level.file.saved

    @property
    def changed_on_disk(self) -> bool:
        """Whether something else has written the file since it was read or saved."""
        return self.level.file.changed_on_disk()

    def copy_path(self) -> Path:
        """A free name to offer for a copy."""
        return self.level.file.copy_path()

    def save(self, path: str | os.PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        """Save atomically, and give the file's path, which `level.path` becomes.

        A bundled level goes to `copy_path()`. A file with contents that the editor hasn't seen is
        a `SaveConflictError`, unless `overwrite`.
        """
        if path is None:
            path = self.copy_path() if self.level.is_bundled else self.level.path
        self.level.file.save(self.level.stored_map, absolute(path), overwrite)
        grid, cells = self.level.grid, self._follow_folder()
        if self.level.grid is not grid:  # the new folder's rules have another `diagonal`
            self.changed.emit(Change(level=self.level))
        elif len(cells):
            self.changed.emit(Change(cells))
        return self.level.path

    def _follow_folder(self) -> Ints:
        """Take the rules of the map's present folder. Broken ones are reported when it is read."""
        with suppress(LevelError):
            return self.level.read_conventions()
        return Change().cells

    # Versions

    @property
    def _version(self) -> Version:
        return Version(self.level.stored_map, self.level, self.level.file.reading)

    def _data(self, tiled_map: TiledMap) -> bytes:
        return rewrite(self.level.file.data, self.level.file.original, tiled_map)

    def _commit(self, tiled_map: TiledMap) -> Change:
        before = self._version
        if tiled_map is before.map:
            return Change()
        cells = self.level.set_map(tiled_map)  # it may refuse, and then nothing has changed
        self._history.record(before, self._version)
        return self._emit_change(before.map, cells)

    def _commit_data(self, data: bytes) -> Change:
        """Go on with the map that these bytes hold, as a new level with the same file."""
        before, old = self._version, self.level
        level = read_level(
            old.file.source, old.collision, old.scripted, data, rules=old.named_rules
        )
        after = Version(level.stored_map, level, level.file.reading)
        level.file = old.file
        self._history.record(before, after)
        return self._restore(after)

    def _restore(self, version: Version) -> Change:
        before, cells = self._version, version.level.set_map(version.map)
        if version.level is before.level:
            return self._emit_change(before.map, cells)
        self.level = version.level
        self.level.file.reading = version.reading
        self._materials = Materials(self.level, self._materials.spare_wall)
        self._follow_folder()
        self.changed.emit(change := Change(level=self.level))
        return change

    def _emit_change(self, before: TiledMap, cells: Ints) -> Change:
        after = self.level.stored_map
        repainted = {
            index: selections.as_cells(old.gids != new.gids)
            for index, (old, new) in enumerate(zip(before.layers, after.layers, strict=False))
            if old is not new and isinstance(old, TileLayer) and isinstance(new, TileLayer)
        }
        touched = set(before.objects).symmetric_difference(after.objects)
        change = Change(cells, repainted, frozenset(item.id for item in touched))
        self.changed.emit(change)
        return change
