"""An editor for each map of a game, so that edits outlast travelling, loading and restarting."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from levels import Level, LevelEditor, LevelError, load_level
from pathing import Signal


class Editors:
    def __init__(self, collision: Sequence[str] | None, *editors: LevelEditor) -> None:
        self._collision = collision
        self._editors = {editor.level: editor for editor in editors}
        self._faulty_files: set[Path] = set()
        self.files_changed = Signal()
        """Emitted when `files` has changed."""

    @property
    def unsaved(self) -> list[LevelEditor]:
        return [editor for editor in self._editors.values() if editor.dirty]

    @property
    def files(self) -> list[Path]:
        """Those of each map, and of each that failed to load, since a save may mend that."""
        return [*self._faulty_files, *(file for level in self._editors for file in level.files)]

    def open_level(self, path: Path) -> Level:
        """The map as it is in memory, or else as it is in its file."""
        for level in self._editors:
            if level.path == path:
                return level
        try:
            return self.editor_of(load_level(path, self._collision)).level
        except LevelError as error:
            self._faulty_files |= {path, *error.files}
            raise
        finally:
            self.files_changed.emit()

    def editor_of(self, level: Level) -> LevelEditor:
        if level not in self._editors:
            self._editors[level] = LevelEditor(level)
        return self._editors[level]

    @contextmanager
    def reading_again(self, discard: LevelEditor | None = None) -> Iterator[None]:
        """Forget `discard` and every map with no unsaved edits, unless the block fails."""
        before = self._editors
        self._editors = {editor.level: editor for editor in self.unsaved if editor is not discard}
        self._faulty_files = set()
        try:
            yield
        except Exception:
            self._editors = before
            raise
        finally:
            self.files_changed.emit()
