"""What the window asks of a mode."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from ..keys import Key
from ..pointer import Gesture
from ..sidebar import Sidebar

if TYPE_CHECKING:
    from ..window import GameWindow

Change = Literal["reload", "open", "quit"]


class Mode:
    """One way of using the level. Modes last as long as the window, and one is active at a time.

    They share the window's `session`, `camera`, `shapes`, `notices` and `show_menu`. The window
    keeps the camera's input (the wheel, the arrows, right and middle drags) and hands on the rest.
    """

    name = ""
    has_sidebar = False
    runs_world = True
    """If not, the world stands still while the mode is active, and its units aren't drawn."""

    def __init__(self, window: "GameWindow") -> None:
        self.window = window

    # Every mode gets these three, active or not.

    @property
    def has_unsaved_edits(self) -> bool:
        return False

    def on_level(self, *, reloaded: bool) -> None:
        """The session has a new level and world: another map, or the same one changed."""

    def vetoes(self, change: Change, go_ahead: Callable[[], None]) -> bool:
        """Return True to hold the change back. Calling `go_ahead` later lets it happen."""
        return False

    # Only the active mode gets the rest.

    def enter(self) -> None:
        """It has become the active mode."""

    def leave(self) -> None:
        """Another is about to."""

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        """Add its controls, each frame, if it `has_sidebar`."""

    def keys(self) -> Sequence[Key]:
        """Its keys, which come before the window's own."""
        return ()

    def figures(self) -> Mapping[str, str]:
        """Captions and values for the panel."""
        return {}

    def update(self, dt: float) -> None:
        """Called each frame, after the world's update."""

    def draw_ground(self) -> None:
        """Draw in world units, over the map and under the units."""

    def draw_above(self) -> None:
        """Draw in world units, over the units."""

    def draw_screen(self) -> None:
        """Draw in the window's units, under the panel."""

    def on_press(self, gesture: Gesture) -> None:
        """A button went down."""

    def on_click(self, gesture: Gesture) -> None:
        """A button came up without having been dragged."""

    def on_drag(self, gesture: Gesture) -> None:
        """The pointer moved in a drag of the left button."""

    def on_drag_end(self, gesture: Gesture) -> None:
        """The left button came up after a drag."""
