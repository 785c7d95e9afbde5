"""The game's modes, a file each. Tab steps through `MODES`, and the first is where it starts."""

from .mode import Change, Mode
from .play import PlayMode

MODES: tuple[type[Mode], ...] = (PlayMode,)

__all__ = ["MODES", "Change", "Mode", "PlayMode"]
