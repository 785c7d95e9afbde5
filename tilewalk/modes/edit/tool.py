"""The base class of the editor's tools."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from levels import LevelEditor, LevelError
from pathing import Cell

from ... import theme
from ...keys import Binding
from ...stage import Stage
from ...widgets.dialogs import Prompt
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar

GHOST_ALPHA = 190
"""Of the picture under the cursor, which shows what a click would put there."""


@contextmanager
def showing_errors(notices: Notices) -> Iterator[None]:
    try:
        yield
    except (LevelError, ValueError) as error:  # an edit that is refused changes nothing
        notices.say(str(error), theme.ERROR)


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

    @property
    def shows_palette(self) -> bool:
        return False

    def bindings(self) -> Sequence[Binding]:
        return ()

    def ask(
        self,
        title: str,
        text: str,
        footer: str,
        accept: Callable[[str], object],
        may_be_empty: bool = False,
    ) -> None:
        """Ask for a line of text. If the map is replaced meanwhile, the answer is dropped."""
        level = self.editor.level

        def answer(typed: str) -> None:
            with showing_errors(self.notices):
                if self.editor.level is not level:
                    raise LevelError("The map changed while you were typing, so try again.")
                accept(typed)

        Prompt(title, text, footer, answer, may_be_empty=may_be_empty).show()

    def interrupt(self) -> None:
        """Drop anything that is half done, as the user has turned to something else."""

    def fill_sidebar(self, bar: Sidebar) -> None: ...

    def press(self, cell: Cell, shift: bool) -> None: ...

    def drag(self, cell: Cell) -> None: ...

    def release(self) -> None: ...

    def draw_world(self, hovered: Cell | None) -> None: ...

    def draw_screen(self) -> None: ...
