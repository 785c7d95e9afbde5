"""Saving and starting maps, and the questions that keep edits from being lost."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from levels import LevelEditor, LevelError, SaveConflictError
from levels.map_file import MAP_SUFFIXES, is_bundled

from ... import theme
from ...menu import Choice, Menu
from ...prompt import Prompt
from ..mode import Change

if TYPE_CHECKING:
    from ...window import GameWindow

Then = Callable[[], object] | None
"""What to do once a save has worked. If it fails or is called off, that never happens."""

_SIZES = {"Small": (20, 14), "Medium": (40, 25), "Large": (96, 64), "Huge": (256, 256)}


class Files:
    editor: LevelEditor

    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self._new: LevelEditor | None = None
        self._reload_is_due = False

    def follow_level(self) -> LevelEditor:
        """Take up the session's level, which is another than the editor's."""
        level, self._reload_is_due = self._window.session.level, False
        self.editor = self._new if self._new and self._new.level is level else LevelEditor(level)
        self._new = None
        return self.editor

    @property
    def status(self) -> str:
        level = self.editor.level
        if level.is_bundled:
            return "This level is bundled, so Save makes a copy."
        name = theme.shorten(level.path.name, 28)
        return f"{name} has unsaved edits." if self.editor.dirty else f"{name} is saved."

    def save(self, then: Then = None) -> None:
        if self.editor.level.file.saved is None:  # a new map has had no name chosen for it
            self.save_as(then)
        else:
            self._write(None, then)

    def save_as(self, then: Then = None) -> None:
        level = self.editor.level
        suggested = level.path if level.file.saved is None else self.editor.copy_path()

        def accept(text: str) -> None:
            try:
                path = suggested.parent / Path(text).expanduser()
                if path.suffix.lower() not in (*MAP_SUFFIXES, level.path.suffix.lower()):
                    path = path.with_name(path.name + level.path.suffix)
            except (RuntimeError, ValueError):
                self._window.notices.say(f"{text} can't be a file's name", theme.ERROR)
            else:
                self._write(path, then)

        self._window.show_menu(Prompt("Save as", suggested.name, f"in {suggested.parent}", accept))

    def new(self) -> None:
        choices = [
            Choice(name, partial(self._start, *size), "{} by {} cells".format(*size))
            for name, size in _SIZES.items()
        ]
        footer = "It takes this map's tilesets and shape of cell."
        self._window.show_menu(Menu("New map", choices, footer))

    def vetoes(self, change: Change, go_ahead: Callable[[], None]) -> bool:
        if not self.editor.dirty:
            return False
        window, name = self._window, self.editor.level.path.name
        keep = Choice("Keep editing")
        discard = Choice("Discard my edits", go_ahead)
        if change != "reload":
            save = Choice("Save", partial(self.save, go_ahead), self.status)
            window.show_menu(Menu("Unsaved edits", [save, discard, keep]))
            return True
        window.show_level(self.editor.level)  # which reloads the scripts
        if self.editor.changed_on_disk:
            footer = f"Something else has saved {name}, and you have edits that it lacks."
            window.show_menu(Menu("Changed on disk", [keep, self._copy(None), discard], footer))
        else:
            self._reload_is_due = True
            window.notices.say("Your edits are kept. Changed tilesets will load when you save.")
        return True

    def _start(self, width: int, height: int) -> None:
        level = self.editor.level
        folder = self.editor.copy_path().parent
        names = (f"untitled{f'-{n}' * (n > 1)}{level.path.suffix}" for n in count(1))
        paths = (folder / name for name in names)
        path = next(path for path in paths if not path.exists() and path != level.path)
        try:
            self._new = LevelEditor.new(path, width, height, like=level)
        except LevelError as error:
            self._window.notices.say(str(error), theme.ERROR)
        else:
            self._window.open(self._new.level)

    def _copy(self, then: Then) -> Choice:
        path = self.editor.copy_path()
        return Choice("Save a copy", partial(self._write, path, then), f"as {path.name}")

    def _write(self, path: Path | None, then: Then, overwrite: bool = False) -> None:
        window, level = self._window, self.editor.level
        files, is_copy = level.files, level.is_bundled
        another = Choice("Choose another name", partial(self.save_as, then))
        try:
            saved = self.editor.save(path, overwrite=overwrite)
        except SaveConflictError as error:
            replace = partial(self._write, path, then, overwrite=True)
            choices = [self._copy(then), another, Choice("Replace it", replace, "Its contents go.")]
            window.show_menu(Menu("Not saved", choices, _without_folder(error)))
        except (LevelError, ValueError) as error:
            window.show_menu(Menu("Not saved", [another, Choice("Keep editing")]))
            window.notices.say(str(error), theme.ERROR)
        else:
            if level.files != files:
                window.show_level(level)  # to watch the new files
            window.session.watcher.catch_up()
            if self._reload_is_due and not then:
                window.reload()
            window.notices.say(f"Saved {saved}", theme.SELECTED)
            for script in filter(is_bundled, window.session.script_files if is_copy else ()):
                window.notices.say(f"To play the copy another time, add --scripts {script}")
            if then:
                then()


def _without_folder(error: LevelError) -> str:
    place, _, reason = str(error).rpartition(": ")
    return theme.shorten(f"{theme.shorten(Path(place).name, 22)}: {reason}", 90)
