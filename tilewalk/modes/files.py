"""Opening, reloading and saving levels, and the questions that keep edits from being lost."""

import logging
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from pathlib import Path

from entities import ScriptError
from levels import Level, LevelEditor, LevelError, SaveConflictError, bundled_levels, load_level
from levels.map_file import MAP_SUFFIXES, is_bundled

from .. import theme
from ..session import Session, title_of
from ..stage import Stage
from ..widgets.dialogs import Choice, Menu, Prompt

AfterSave = Callable[[], object] | None
"""What to do once a save has worked. It isn't called if the save fails or is cancelled."""

_NEW_MAP_SIZES = {"Small": (20, 14), "Medium": (40, 25), "Large": (96, 64), "Huge": (256, 256)}
_SPAWN_COLUMN = 2
_SECONDS_WORTH_KEEPING = 60

_log = logging.getLogger(__name__)


class Files:
    """A level that fails to load leaves the old one running, and shows the error."""

    def __init__(self, session: Session, stage: Stage) -> None:
        self._session, self._notices = session, stage.notices
        self._reload_after_save: LevelEditor | None = None  # whose tilesets changed on disk
        self._warned: dict[Path, set[str]] = {}
        self._show_warnings("open")
        stage.changed.connect(self._show_warnings)

    @property
    def status(self) -> str:
        return _status(self._session.editor)

    def confirm(self, action: Callable[[], object]) -> None:
        """Do something that would drop unsaved edits, once the user has saved or discarded them."""
        self._confirm_each(self._session.unsaved, action)

    def _confirm_each(self, editors: list[LevelEditor], action: Callable[[], object]) -> None:
        if not editors:
            action()
            return
        editor, then = editors[0], partial(self._confirm_each, editors[1:], action)
        save = Choice("Save", partial(self._save, editor, then), _status(editor))
        choices = save, Choice("Discard my edits", then), Choice("Keep editing")
        Menu("Unsaved edits", choices, f"in {editor.level.path.name}").show()

    # Loading

    def open(self, source: str | Path | LevelEditor) -> None:
        self.confirm(partial(self._load, partial(self._session.open, source), is_reload=False))

    def choose_level(self) -> None:
        choices = []
        for name in bundled_levels():
            title, description = _describe(name)
            choices.append(Choice(title, partial(self.open, name), description))
        Menu("Levels", choices, "Or drop any Tiled map on this window. Escape goes back.").show()

    def new(self) -> None:
        choices = [
            Choice(name, partial(self._open_new, width, height), f"{width} by {height} cells")
            for name, (width, height) in _NEW_MAP_SIZES.items()
        ]
        Menu("New map", choices, "It takes this map's tilesets and shape of cell.").show()

    def restart(self) -> None:
        """It asks first if a slip of the finger would cost a player real progress."""
        world, restart = self._session.world, partial(self._load, self._session.restart)
        if world.aim and not world.ending and world.game.time > _SECONDS_WORTH_KEEPING:
            choices = Choice("Keep playing"), Choice("Start again", restart)
            Menu("Restart", choices, "Whatever you haven't saved with F5 will be lost.").show()
        else:
            restart()

    def rebuild_world(self) -> None:
        self._load(self._session.rebuild_world)

    def reload(self) -> None:
        """Follow a change on disk. A map with unsaved edits isn't read again."""
        editor = self._session.editor
        self._load(self._session.reload)
        if not editor.dirty:
            return
        if editor.changed_on_disk:
            name, discard = editor.level.path.name, partial(self._session.reload, editor)
            choices = (
                Choice("Keep editing"),
                self._copy(editor, None),
                Choice("Discard my edits", partial(self._load, discard)),
            )
            footer = f"Something else has saved {name}, and you have edits that it lacks."
            Menu("Changed on disk", choices, footer).show()
        else:
            self._reload_after_save = editor
            self._notices.say("Your edits are kept. Changed tilesets will load when you save.")

    def _open_new(self, width: int, height: int) -> None:
        level, folder = self._session.level, self._session.level.file.folder
        names = (f"untitled-{number}" if number > 1 else "untitled" for number in count(1))
        paths = (folder / (name + level.path.suffix) for name in names)
        path = next(path for path in paths if not path.exists() and path != level.path)
        try:
            editor = LevelEditor.new(path, width, height, like=level, scenery=True)
            # With none, the game would put four units of its own in the middle.
            editor.add_object("spawn", (_SPAWN_COLUMN, height // 2), point=True)
            editor.forget_history()
            self.open(editor)
        except LevelError as error:
            self._notices.say(str(error), theme.ERROR)

    def _load(self, load: Callable[[], None], is_reload: bool = True) -> None:
        try:
            load()
        except (LevelError, ScriptError) as error:
            _log.error("%s", error)
            if is_reload:  # the error stays on screen until a save mends the file
                self._notices.clear()
                self._notices.error(str(error))
            else:
                self._notices.say(str(error), theme.ERROR)

    def _show_warnings(self, reason: str) -> None:
        """Each is shown once in a game, though its map may be entered or read many times."""
        if reason in ("open", "restart"):
            self._warned.clear()
        level = self._session.level
        known = self._warned.get(level.path, ())
        new = [text for text in level.warnings if text not in known]
        self._warned[level.path] = set(level.warnings)
        if len(new) > 1:
            self._notices.say(f"{new[0]} (and {len(new) - 1} more: tilewalk check)")
        elif new:
            self._notices.say(new[0])

    # Saving

    def save(self) -> None:
        self._save(self._session.editor, None)

    def save_as(self) -> None:
        self._save_as(self._session.editor, None)

    # These are given the editor, since the player may walk into another map under a dialog.

    def _save(self, editor: LevelEditor, then: AfterSave) -> None:
        if _is_unnamed(editor.level):
            self._save_as(editor, then)
        else:
            self._write(editor, None, then)

    def _save_as(self, editor: LevelEditor, then: AfterSave) -> None:
        level = editor.level
        suggested = level.path if _is_unnamed(level) else editor.copy_path()

        def accept(text: str) -> None:
            try:
                path = suggested.parent / Path(text).expanduser()
                if path.suffix.lower() not in (*MAP_SUFFIXES, level.path.suffix.lower()):
                    path = path.with_name(path.name + level.path.suffix)
            except (RuntimeError, ValueError):
                self._notices.say(f"{text} can't be a file's name", theme.ERROR)
            else:
                self._write(editor, path, then)

        Prompt("Save as", suggested.name, f"in {suggested.parent}", accept).show()

    def _copy(self, editor: LevelEditor, then: AfterSave) -> Choice:
        path = editor.copy_path()
        return Choice("Save a copy", partial(self._write, editor, path, then), f"as {path.name}")

    def _write(
        self, editor: LevelEditor, path: Path | None, then: AfterSave, overwrite: bool = False
    ) -> None:
        session = self._session
        old_files, was_bundled = editor.level.files, editor.level.is_bundled
        rename = Choice("Choose another name", partial(self._save_as, editor, then))
        try:
            saved = editor.save(path, overwrite=overwrite)
        except SaveConflictError as error:
            replace = partial(self._write, editor, path, then, overwrite=True)
            copy = self._copy(editor, then)
            choices = [copy, rename, Choice("Replace it", replace, "Its contents go.")]
            Menu("Not saved", choices, _without_folder(error)).show()
        except (LevelError, ValueError) as error:
            Menu("Not saved", [rename, Choice("Keep editing")]).show()
            self._notices.say(str(error), theme.ERROR)
        else:
            if editor.level.files != old_files:
                self.rebuild_world()  # so that the new files are watched
            session.watcher.ignore_changes()
            if self._reload_after_save is editor and not then:
                self.reload()
            self._notices.say(f"Saved {saved}", theme.SELECTED)
            for script in filter(is_bundled, session.script_files if was_bundled else ()):
                self._notices.say(f"To play the copy another time, add --scripts {script}")
            if then:
                then()


def _status(editor: LevelEditor) -> str:
    if editor.level.is_bundled:
        return "This level is bundled, so Save makes a copy."
    name = theme.shorten(editor.level.path.name, 22)
    return f"{name} has unsaved edits." if editor.dirty else f"{name} is saved."


def _is_unnamed(level: Level) -> bool:
    """Whether it is a new map, which the user hasn't chosen a name for."""
    return level.file.saved is None and not level.path.exists()


@cache
def _describe(name: str) -> tuple[str, str]:
    level = load_level(name)
    return title_of(level), str(level.map.properties.get("description", ""))


def _without_folder(error: LevelError) -> str:
    place, _, reason = str(error).rpartition(": ")
    return f"{theme.shorten(Path(place).name, 22)}: {reason}"
