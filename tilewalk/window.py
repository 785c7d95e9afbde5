"""The game's own window. The modes do the work; it adds dropped files, quitting and recovery."""

from pathlib import Path
from typing import Any

import arcade
import pyglet
from arcade import key

from levels import LevelEditor

from .autosave import Autosave, find_drafts
from .modes import EditMode, PlayMode, SearchMode, Workspace
from .modes.recovery import offer_recovery
from .session import Session, title_of


class _FileDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade doesn't pass on `file_drops`. As a later base class, this sits between the two."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)


class GameWindow(arcade.Window, _FileDrops):
    def __init__(
        self,
        session: Session,
        size: tuple[int, int] = (1280, 672),
        *,
        visible: bool = True,
        recovery_folder: Path | None = None,
    ) -> None:
        # Multisampling would blend the edges of tiles into seams.
        super().__init__(
            *size, "Tilewalk", resizable=True, antialiasing=False, vsync=visible, visible=visible
        )
        self.set_minimum_size(560, 400)
        self.session, self.workspace = session, Workspace(session, self)
        self.play = PlayMode(self.workspace)
        self.search = SearchMode(self.workspace, self.play)
        self.edit = EditMode(self.workspace, self.play)
        for mode in (tabs := (self.play, self.search, self.edit)):
            mode.tabs = tabs
        self.show_view(self.play)
        notices = self.workspace.stage.notices
        self.autosave = Autosave(session, recovery_folder, notices.error)
        if recovery_folder:
            offer_recovery(iter(find_drafts(recovery_folder)), notices, self._restore)

    def on_update(self, delta_time: float) -> None:
        self.autosave.update()
        star = "*" if self.session.unsaved else ""
        if self.caption != (caption := f"{star}{title_of(self.session.level)} - Tilewalk"):
            self.set_caption(caption)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        # On macOS, Cmd+Q ends the process with no event, but Command itself is seen going down.
        if symbol in (key.LCOMMAND, key.RCOMMAND):
            self.autosave.flush()

    def on_deactivate(self) -> None:
        self.autosave.flush()  # the user may be about to log out, or to kill the game

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.workspace.files.open(Path(paths[0]))

    def on_close(self) -> None:
        self.workspace.files.confirm(self._quit)

    def _quit(self) -> None:
        self.autosave.discard()
        self.close()

    def _restore(self, editor: LevelEditor) -> bool:
        self.workspace.files.open(editor)
        if self.session.editor is not editor:  # it failed, and has said why
            return False
        self.show_view(self.edit)
        return self.autosave.flush()
