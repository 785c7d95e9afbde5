"""The game's modes. Tab steps through `MODES`, and the first is where it starts."""

from .edit import EditMode
from .mode import Change, Mode
from .play import PlayMode
from .search import SearchMode

MODES: tuple[type[Mode], ...] = (PlayMode, SearchMode, EditMode)

__all__ = ["MODES", "Change", "EditMode", "Mode", "PlayMode", "SearchMode"]
