"""An editor for each map of a game, so that edits outlast travelling, loading and restarting."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from levels import Level, LevelEditor, LevelError, load_level
from pathing import Signal


class Editors:
    def __init__(
        self, collision: Sequence[str] | None, *editors: LevelEditor, rules: Path | None = None
    ) -> None:
        self._collision, self._rules = collision, rules
        # By file, since an edit such as resizing gives an editor a new level.
        self._editors = {editor.level.file: editor for editor in editors}
        self._faulty_files: set[Path] = set()
        self.files_changed = Signal()
        """Emitted when `files` has changed."""

    @property
    def unsaved(self) -> list[LevelEditor]:
        return [editor for editor in self._editors.values() if editor.dirty]

    @property
    def files(self) -> list[Path]:
        """Those of each map, and of each that failed to load, since a save may mend that."""
        levels = (editor.level for editor in self._editors.values())
        return [*self._faulty_files, *(file for level in levels for file in level.files)]

    def open_level(self, path: Path) -> Level:
        """The map as it is in memory, or else as it is in its file."""
        for file, editor in self._editors.items():
            if file.path == path:
                return editor.level
        try:
            return self.editor_of(load_level(path, self._collision, rules=self._rules)).level
        except LevelError as error:
            self._faulty_files |= {path, *error.files}
            raise
        finally:
            self.files_changed.emit()

    def editor_of(self, level: Level) -> LevelEditor:
        if level.file not in self._editors:
            self._editors[level.file] = LevelEditor(level)
        return self._editors[level.file]

    @contextmanager
    def reading_again(
        self, discard: LevelEditor | None = None, *, keep_histories: bool = False
    ) -> Iterator[None]:
        """Forget `discard` and every map with no unsaved edits, unless the block fails.

        With `keep_histories`, a map whose saved edits can still be undone is kept too.
        """

        def is_kept(editor: LevelEditor) -> bool:
            has_history = keep_histories and (editor.can_undo or editor.can_redo)
            return editor.dirty or (has_history and not editor.changed_on_disk)

        before = self._editors
        self._editors = {
            file: each for file, each in before.items() if each is not discard and is_kept(each)
        }
        self._faulty_files = set()
        try:
            yield
        except Exception:
            self._editors = before
            raise
        finally:
            self.files_changed.emit()
