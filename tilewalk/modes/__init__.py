"""The game's modes: play, the search view and the editor. Each is an `arcade.View`."""

from .edit.mode import EditMode
from .play import PlayMode
from .search.mode import SearchMode
from .workspace import Workspace

__all__ = ["EditMode", "PlayMode", "SearchMode", "Workspace"]
