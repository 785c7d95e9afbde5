"""Checks single attributes.

pytmx gap: it has no limits, and its error for a bad or missing value doesn't say which it is.
"""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from ..errors import LevelError, quoted
from ..limits import MAX_NUMBER

LARGEST_GID = 2**32 - 1


def text(node: Element, name: str) -> str:
    return node.get(name, "")


def number(
    node: Element, name: str, default: float = 0, low: int = -MAX_NUMBER, high: int = MAX_NUMBER
) -> float:
    written = node.get(name)
    return _to_number(written, name, low, high) if written else default


def integer(
    node: Element, name: str, default: int | None = 0, low: int = 0, high: int = MAX_NUMBER
) -> int:
    """A whole number, which must be there if `default` is None."""
    written = node.get(name)
    if not written:
        if default is None:
            raise LevelError(f"<{node.tag}> has no {name}; save the file again from Tiled")
        return default
    value = _to_number(written, name, low, high)
    if value % 1:
        raise LevelError(f"{name} is {quoted(written)}; it must be a whole number")
    return int(value)


def boolean(node: Element, name: str, default: bool = False) -> bool:
    written = node.get(name)
    return written.strip().lower() not in ("0", "false") if written else default


def choice(node: Element, name: str, choices: Sequence[str]) -> str:
    """One of `choices`. The first is the default."""
    written = node.get(name) or choices[0]
    if written not in choices:
        raise LevelError(f"{name} is {quoted(written)}; it must be one of {', '.join(choices)}")
    return written


def points(node: Element, name: str) -> str:
    """Pairs of numbers, as in "0,0 8,4.5"."""
    for point in text(node, name).split():
        x, _, y = point.partition(",")
        _to_number(x, "a point's x", -MAX_NUMBER, MAX_NUMBER)
        _to_number(y, "a point's y", -MAX_NUMBER, MAX_NUMBER)
    return text(node, name)


def _to_number(written: str, name: str, low: int, high: int) -> float:
    try:
        if low <= (value := float(written)) <= high:
            return value
    except ValueError:
        pass
    raise LevelError(f"{name} is {quoted(written)}; it must be a number from {low} to {high}")
