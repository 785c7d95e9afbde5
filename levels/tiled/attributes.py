"""Reads single attributes, with errors that name them."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from ..errors import LevelError, quoted
from ..limits import MAX_NUMBER
from ..tilesets import Colour

LARGEST_GID = 2**32 - 1


def to_number(text: str, name: str, low: float = -MAX_NUMBER, high: float = MAX_NUMBER) -> float:
    try:
        if low <= (value := float(text)) <= high:
            return value
    except ValueError:
        pass
    raise LevelError(f"{name} is {quoted(text)}; it must be a number from {low} to {high}")


def number(node: Element, name: str, default: float = 0) -> float:
    text = node.get(name)
    return to_number(text, name) if text else default


def integer(
    node: Element, name: str, default: int | None = 0, low: int = 0, high: int = MAX_NUMBER
) -> int:
    """A whole number, which must be there if `default` is None."""
    text = node.get(name)
    if not text:
        if default is None:
            raise LevelError(f"<{node.tag}> has no {name}; save the file again from Tiled")
        return default
    value = to_number(text, name, low, high)
    if value % 1:
        raise LevelError(f"{name} is {quoted(text)}; it must be a whole number")
    return int(value)


def boolean(node: Element, name: str, default: bool = False) -> bool:
    text = node.get(name)
    return text.strip().lower() not in ("0", "false") if text else default


def choice(node: Element, name: str, choices: Sequence[str]) -> str:
    """One of `choices`. The first is the default."""
    text = node.get(name) or choices[0]
    if text not in choices:
        raise LevelError(f"{name} is {quoted(text)}; it must be one of {', '.join(choices)}")
    return text


def colour(node: Element, name: str) -> Colour | None:
    """#RRGGBB or #AARRGGBB. Like Tiled, take anything else for no colour."""
    try:
        alpha, red, green, blue = bytes.fromhex(_with_alpha(node.get(name, "").lstrip("#")))
    except ValueError:
        return None
    return red, green, blue, alpha


def _with_alpha(digits: str) -> str:
    return f"ff{digits}" if len(digits) == 6 else digits
