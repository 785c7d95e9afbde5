"""The base class of the editor's tools: walls, costs, tiles and objects."""

from collections.abc import Sequence

from levels import LevelEditor
from pathing import Cell

from ...keys import Binding
from ...stage import Stage
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar


class Tool:
    """A stroke is a `press`, any `drag`s and a `release`. Their cells may be off the grid."""

    name = ""
    shows_walls = False
    editor: LevelEditor

    def __init__(self, stage: Stage, notices: Notices) -> None:
        self.stage, self.notices = stage, notices
        self.stroke: tuple[Cell, Cell] | None = None
        """The first cell and the latest of the stroke under way. The editor clears it."""

    def set_editor(self, editor: LevelEditor) -> None:
        """Work on another level, or on one that was read again."""
        self.editor = editor

    def bindings(self) -> Sequence[Binding]:
        return ()

    def fill_sidebar(self, bar: Sidebar) -> None: ...

    def press(self, cell: Cell, shift: bool) -> None: ...

    def drag(self, cell: Cell) -> None: ...

    def release(self) -> None: ...

    def draw_world(self, hovered: Cell | None) -> None: ...

    def draw_screen(self) -> None: ...
