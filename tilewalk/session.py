"""What the demo is playing: a game, its scripts, and an editor for each map. It needs no window."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from entities import Game, World, load_scripts
from levels import Level, LevelEditor, locate
from levels.map_file import MAP_SUFFIXES, is_bundled
from pathing import Signal

from .bundled_script import bundled_script
from .editors import Editors
from .level_view import BUDGET_MS
from .user_data import quick_save_file
from .watcher import Watcher


class Session:
    """A change that fails raises LevelError or ScriptError, and leaves everything running."""

    def __init__(
        self,
        source: str | Path,
        collision: Sequence[str] | None = None,
        script_files: Sequence[Path] = (),
        budget_ms: float | None = BUDGET_MS,
        rules: Path | None = None,
    ) -> None:
        self.watcher = Watcher()
        self.opened = Signal()
        """Emitted with the new `game`, when that is replaced."""
        self._given_scripts, self._budget_ms = list(script_files), budget_ms
        self._start(source, Editors(collision, rules=rules), bundled_script(locate(source)))

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def level(self) -> Level:
        return self.world.level

    @property
    def editor(self) -> LevelEditor:
        """The present map's."""
        return self._editors.editor_of(self.level)

    @property
    def unsaved(self) -> list[LevelEditor]:
        """The editors that have unsaved edits, of this map or of any that the player has left."""
        return self._editors.unsaved

    @property
    def script_files(self) -> list[Path]:
        return [*self._level_script, *self._given_scripts]

    @property
    def save_file(self) -> Path:
        """Each game has its own quick save, even if its map has the same name as another's."""
        source = self.game.source
        place = hashlib.sha256(os.fsencode(source.resolve())).hexdigest()[:8]
        return quick_save_file("bundled" if is_bundled(source) else place, source.stem)

    def open(self, source: str | Path | LevelEditor) -> None:
        """Start another game from its beginning. This drops any unsaved edits."""
        old = self.game
        if isinstance(source, LevelEditor):
            level = source.level
            editors = Editors(level.collision, source, rules=level.named_rules)
            self._start(level.path, editors, bundled_script(level.path))
        elif (path := locate(source)).resolve() == self.level.path.resolve():
            # A copy of a bundled level, saved by the editor, keeps the original's script.
            editors = Editors(self.level.collision, rules=self.level.named_rules)
            self._start(source, editors, self._level_script)
        else:
            self._start(source, Editors(None), bundled_script(path))
        old.close()
        self.opened.emit(self.game)

    def restart(self) -> None:
        """Begin again. A map with unsaved edits is played as it stands."""
        with self._editors.reading_again(keep_histories=True):
            self.game.restart(load_scripts(*self.script_files))

    def reload(self, discard: LevelEditor | None = None) -> None:
        """Read the scripts again, and each map that has no unsaved edits or is to lose them."""
        with self._editors.reading_again(discard):
            self.game.reload(load_scripts(*self.script_files))

    def rebuild_world(self) -> None:
        """Read the scripts again, and play the map as it is in memory."""
        self.game.reload(load_scripts(*self.script_files))
        self._watch()

    def _start(self, source: str | Path, editors: Editors, level_script: list[Path]) -> None:
        self.game: Game = Game(
            source,
            load_scripts(*level_script, *self._given_scripts),
            budget_ms=self._budget_ms,
            # A map played without scripts may be another game's, with its own idea of a "Door".
            strict=bool(self._given_scripts),
            open_level=editors.open_level,
        )
        self._editors, self._level_script = editors, level_script
        editors.files_changed.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        world_file = [self.game.source] if self.game.world_file else []
        files = self._editors.files
        folders = {file.parent for file in files if file.suffix.lower() in MAP_SUFFIXES}
        self.watcher.watch([*files, *world_file, *self.script_files], folders)


def title_of(level: Level) -> str:
    return " ".join(str(level.map.properties.get("title", "")).split()) or level.name
