"""What the editor asks of each kind of thing that it edits."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from levels import LevelEditor
from pathing import Cell

from ...keys import Key
from ...sidebar import Sidebar

if TYPE_CHECKING:
    from ...window import GameWindow


class Kit:
    """It lasts as long as the window. A stroke is a `press`, any `drag`s and a `release`.

    The cells that those are given may be off the grid.
    """

    name = ""
    editor: LevelEditor

    def __init__(self, window: "GameWindow") -> None:
        self.window = window

    def take_up(self, editor: LevelEditor) -> None:
        """Work on another level, or on one that was read again."""
        self.editor = editor

    def keys(self) -> Sequence[Key]:
        return ()

    def fill_sidebar(self, bar: Sidebar) -> None:
        pass

    def press(self, cell: Cell, shift: bool) -> None:
        pass

    def drag(self, cell: Cell) -> None:
        pass

    def release(self) -> None:
        pass

    def cancel(self) -> None:
        """The stroke is over, whether or not it was released."""

    def draw(self, hovered: Cell | None) -> None:
        """In world units, over the units."""

    def draw_screen(self) -> None:
        pass
