"""What is being played: a level, its scripts and their world, kept up with the files on disk."""

from collections.abc import Sequence
from pathlib import Path

from entities import World, load_scripts
from levels import Level, LevelError, load_level

from .watcher import Watcher


class Session:
    """A change that fails raises LevelError or ScriptError, and leaves everything running."""

    level: Level
    world: World
    _errors_taken: int

    def __init__(
        self,
        source: str | Path,
        collision: Sequence[str] | None = None,
        script_files: Sequence[Path] = (),
        budget_ms: float | None = 2.0,
    ) -> None:
        self.watcher = Watcher()
        self._script_files, self._budget_ms = list(script_files), budget_ms
        self._play(load_level(source, collision), previous=None)
        # Layers' names mean nothing in any other map.
        self._collision = {self.level.path.resolve(): collision}

    def open(self, source: str | Path) -> None:
        """Start a level from its beginning."""
        old = self.world
        self._play(load_level(source, self._collision.get(Path(source).resolve())), previous=None)
        old.close()

    def reload(self) -> None:
        """Read the level and the scripts again. Units keep their cells and targets."""
        path = self.level.path
        try:
            level = load_level(path, self._collision.get(path.resolve()))
        except LevelError as error:
            # The fault may be in a file that the good level never used.
            self.watcher.watch([*self.level.files, *error.files, *self._script_files])
            raise
        self.carry_on_in(level)

    def carry_on_in(self, level: Level) -> None:
        self._play(level, previous=self.world)

    def take_new_errors(self) -> list[Exception]:
        errors, self._errors_taken = self.world.errors[self._errors_taken :], len(self.world.errors)
        return errors

    def _play(self, level: Level, previous: World | None) -> None:
        # A map played without scripts may be another game's, whose "Door" isn't meant for ours.
        self.world = World(
            level,
            load_scripts(*self._script_files),
            budget_ms=self._budget_ms,
            strict=bool(self._script_files),
            previous=previous,
        )
        self.level, self._errors_taken = level, 0
        self.watcher.watch([*level.files, *self._script_files])
