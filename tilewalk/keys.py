"""Key bindings. One list both runs the keys and fills the panel, so the two can't disagree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pyglet
from arcade import key

# What a US keyboard has at each key code, and a space for keys that nothing here is bound to.
_US_KEYS = {
    "linux": dict(enumerate("1234567890-=  qwertyuiop[]  asdfghjkl     zxcvbnm", start=10)),
    "darwin": dict(enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj k    nm")),
    "win32": {0xDB: "[", 0xDD: "]"},  # Windows reports Latin letters and digits on any layout
}
# The digit keys of a French keyboard that type ASCII. pyglet gives no key code for those.
_FRENCH_DIGITS = {"&": "1", '"': "3", "'": "4", "(": "5", "-": "6", "_": "8"}


@dataclass(frozen=True)
class Binding:
    """The panel lists those that have a `name`. One with no `symbol` describes the mouse."""

    symbol: int | None = None
    action: Callable[[], object] | None = None
    name: str = ""
    meaning: str = ""
    ctrl: bool = False  # Command counts too
    shift: bool = False  # if False, Shift makes no difference


def press(bindings: Sequence[Binding], symbol: int | None, modifiers: int) -> bool:
    """Run the first binding of the key or, if it has none, of the US key in the same place.

    Says whether there was one.
    """
    ctrl = bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))
    shift = bool(modifiers & key.MOD_SHIFT)
    for candidate in filter(None, (symbol, _us_symbol(symbol))):
        for binding in bindings:
            modifiers_match = binding.ctrl == ctrl and (shift or not binding.shift)
            if binding.symbol == candidate and modifiers_match and binding.action:
                binding.action()
                return True
    return False


def latin_symbol(symbol: int | None) -> int | None:
    """The key's own symbol or, for a letter that pyglet has none for, that of the US key."""
    return (_us_symbol(symbol) or symbol) if symbol is None or symbol >> 32 else symbol


def _us_symbol(symbol: int | None) -> int | None:
    """pyglet has symbols only for ASCII, and each is its character's code."""
    us_keys = _US_KEYS.get(pyglet.compat_platform, {})
    if symbol is None:  # on macOS it reports any other key as None, so ask Cocoa which it was
        cocoa = getattr(pyglet.app.platform_event_loop, "NSApp", None)
        character = us_keys.get(cocoa.currentEvent().keyCode()) if cocoa else None
    elif symbol >> 32:  # elsewhere, as `user_key(code)`
        character = us_keys.get(symbol >> 32)
    else:
        character = _FRENCH_DIGITS.get(chr(symbol))
    return ord(character) if character and character != " " else None
