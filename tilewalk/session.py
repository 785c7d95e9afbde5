"""What is being played: a level, its scripts and their world, kept up with the files on disk."""

from collections.abc import Sequence
from pathlib import Path

from entities import World, load_scripts
from levels import Level, LevelError, load_level
from pathing import COMPILED

from .watcher import Watcher

# Uncompiled searches need most of a frame, or a far click on a large map would wait a second.
BUDGET_MS = 2.0 if COMPILED else 12.0


class Session:
    """A change that fails raises LevelError or ScriptError, and leaves everything running."""

    level: Level
    world: World
    _level_script: list[Path]  # kept when the editor saves a bundled level as a copy
    _errors_taken: int

    def __init__(
        self,
        source: str | Path,
        collision: Sequence[str] | None = None,
        script_files: Sequence[Path] = (),
        budget_ms: float | None = BUDGET_MS,
    ) -> None:
        self.watcher = Watcher()
        self._given_scripts, self._budget_ms = list(script_files), budget_ms
        level = load_level(source, collision)
        self._play(level, _script_of(level), previous=None)

    @property
    def script_files(self) -> list[Path]:
        return [*self._level_script, *self._given_scripts]

    def open(self, source: str | Path | Level) -> None:
        """Start a level from its beginning."""
        old = self.world
        if isinstance(source, Level) or Path(source).resolve() != self.level.path.resolve():
            level = source if isinstance(source, Level) else load_level(source)
            self._play(level, _script_of(level), previous=None)
        else:
            self._play(load_level(source, self.level.collision), self._level_script, previous=None)
        old.close()

    def reload(self) -> None:
        """Read the level and the scripts again. Units keep their cells and targets."""
        try:
            level = load_level(self.level.path, self.level.collision)
        except LevelError as error:
            # The fault may be in a file that the good level never used.
            self.watcher.watch([*self.level.files, *error.files, *self.script_files])
            raise
        self.carry_on_in(level)

    def carry_on_in(self, level: Level) -> None:
        self._play(level, self._level_script, previous=self.world)

    def take_new_errors(self) -> list[Exception]:
        errors, self._errors_taken = self.world.errors[self._errors_taken :], len(self.world.errors)
        return errors

    def _play(self, level: Level, level_script: list[Path], previous: World | None) -> None:
        # A map played without scripts may be another game's, whose "Door" isn't meant for ours.
        self.world = World(
            level,
            load_scripts(*level_script, *self._given_scripts),
            budget_ms=self._budget_ms,
            strict=bool(self._given_scripts),
            previous=previous,
        )
        self.level, self._level_script, self._errors_taken = level, level_script, 0
        self.watcher.watch([*level.files, *self.script_files])


def _script_of(level: Level) -> list[Path]:
    """Only a bundled level brings one. Links are followed first, so it is never a user's file."""
    script = level.path.resolve().with_suffix(".py")
    return [script] if level.is_bundled and script.is_file() else []
