"""Key bindings. One list both runs the keys and fills the panel, so the two can't disagree."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from arcade import key

_COMMAND = key.MOD_CTRL | key.MOD_COMMAND


@dataclass(frozen=True)
class Key:
    """A line of the panel. Without a `symbol` it only describes, as for the mouse.

    Without a `name` it works, and has no line.
    """

    name: str
    meaning: str
    symbol: int | None = None
    action: Callable[[], object] | None = None
    ctrl: bool = False  # Command counts too
    shift: bool = False  # whether it needs Shift


def press(keys: Iterable[Key], symbol: int, modifiers: int) -> bool:
    """Run the first key that matches, and say whether one did."""
    for binding in keys:
        matches = binding.symbol == symbol and binding.ctrl == bool(modifiers & _COMMAND)
        if matches and binding.action and (modifiers & key.MOD_SHIFT or not binding.shift):
            binding.action()
            return True
    return False
