"""What is being played: a level, its editor, its scripts and their world. It needs no window."""

from collections.abc import Sequence
from pathlib import Path

from entities import World, load_scripts
from levels import Level, LevelEditor, LevelError
from pathing import COMPILED, Signal

from .watcher import Watcher

# Uncompiled searches need most of a frame, or a far click on a large map would wait a second.
BUDGET_MS = 2.0 if COMPILED else 12.0


class Session:
    """A change that fails raises LevelError or ScriptError, and leaves everything running."""

    def __init__(
        self,
        source: str | Path,
        collision: Sequence[str] | None = None,
        script_files: Sequence[Path] = (),
        budget_ms: float | None = BUDGET_MS,
    ) -> None:
        self.watcher = Watcher()
        self.changed = Signal()
        """Emitted when `world` is replaced: with True for a reload, and False for a fresh start."""
        self._given_scripts, self._budget_ms = list(script_files), budget_ms
        self._errors_taken = 0
        editor = LevelEditor(source, collision)
        self._play(editor, _bundled_script(editor.level), previous=None)

    @property
    def level(self) -> Level:
        return self.editor.level

    @property
    def script_files(self) -> list[Path]:
        return [*self._level_script, *self._given_scripts]

    def open(self, source: str | Path | LevelEditor) -> None:
        """Start a level from its beginning."""
        old = self.world
        if isinstance(source, LevelEditor) or Path(source).resolve() != self.level.path.resolve():
            editor = source if isinstance(source, LevelEditor) else LevelEditor(source)
            self._play(editor, _bundled_script(editor.level), previous=None)
        else:  # a copy of a bundled level, saved by the editor, keeps the original's script
            self._play(LevelEditor(source, self.level.collision), self._level_script, previous=None)
        old.close()

    def reload(self) -> None:
        """Read the level and the scripts again. Units keep their cells and targets."""
        try:
            editor = LevelEditor(self.level.path, self.level.collision)
        except LevelError as error:
            # The fault may be in a file that the last good level didn't use.
            self.watcher.watch([*self.level.files, *error.files, *self.script_files])
            raise
        self._play(editor, self._level_script, previous=self.world)

    def rebuild_world(self, *, keep_units: bool = True) -> None:
        """Read the scripts again, and play the level as it is in memory, with its edits."""
        if not keep_units:
            load_scripts(*self.script_files)  # fail now, while the old world is still whole
            self.world.close()
        self._play(self.editor, self._level_script, previous=self.world)

    def take_new_errors(self) -> list[Exception]:
        errors, self._errors_taken = self.world.errors[self._errors_taken :], len(self.world.errors)
        return errors

    def _play(self, editor: LevelEditor, level_script: list[Path], previous: World | None) -> None:
        self.world: World = World(
            editor.level,
            load_scripts(*level_script, *self._given_scripts),
            budget_ms=self._budget_ms,
            # A map played without scripts may be another game's, with its own idea of a "Door".
            strict=bool(self._given_scripts),
            previous=previous,
        )
        self.editor, self._level_script = editor, level_script
        self._errors_taken = 0
        self.watcher.watch([*editor.level.files, *self.script_files])
        self.changed.emit(previous is not None)


def title_of(level: Level) -> str:
    return " ".join(str(level.map.properties.get("title", "")).split()) or level.name


def _bundled_script(level: Level) -> list[Path]:
    """Only a bundled level brings one. Links are followed first, so it is never a user's file."""
    script = level.path.resolve().with_suffix(".py")
    return [script] if level.is_bundled and script.is_file() else []
