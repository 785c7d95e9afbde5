"""Remembers a script's value, to tell later whether it has changed, and to put it back."""

from contextlib import suppress
from copy import copy
from typing import Any


def remembered(value: Any, outer: frozenset[int] = frozenset()) -> Any:
    """A copy of the lists, dicts and sets in a value. Entities and all else are shared."""
    if not isinstance(value, list | dict | set) or id(value) in outer:  # it may hold itself
        return value
    twin = copy(value)
    if not isinstance(twin, set):
        for key in twin if isinstance(twin, dict) else range(len(twin)):
            twin[key] = remembered(twin[key], outer | {id(value)})
    return twin


def is_same(a: Any, b: Any) -> bool:
    with suppress(ValueError, RecursionError):  # NumPy's arrays, and lists that hold themselves
        return a is b or bool(a == b)
    return False


def put_back(present: Any, wanted: Any) -> Any:
    """`wanted`, but in the dicts, lists and sets of `present`, since scripts may hold those."""
    if present is wanted or type(present) is not type(wanted):
        return wanted
    if isinstance(present, list):
        present[:] = wanted
    elif isinstance(present, dict | set):
        if isinstance(present, dict):
            wanted = {key: put_back(present.get(key), item) for key, item in wanted.items()}
        present.clear()
        present.update(wanted)
    else:
        return wanted
    return present
