"""Checks parsed JSON against the records' annotations, and builds the records from it."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from levels.errors import quoted

from .errors import SaveError

_LARGEST = {int: 2**31 - 1, float: 1e100}
_NOUNS = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}
_fields_of: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def build(hint: Any, value: Any, place: str) -> Any:
    """`value` as the type `hint`. `place` says where in the file it is."""
    kind, arguments = get_origin(hint), get_args(hint)
    if hint is Any:
        return value
    if kind in (Union, UnionType):  # only the first member may be more than a plain type
        return value if type(value) in arguments[1:] else build(arguments[0], value, place)
    if is_dataclass(hint):
        fields = _fields_of(hint)
        _expect(type(value) is dict, place, "an object")
        if missing := fields.keys() - value.keys():
            raise SaveError(f"{place} has no {quoted(min(missing))}")
        members = {name: build(fields[name], value[name], f"{place}.{name}") for name in fields}
        return hint(**members)  # type: ignore[operator]
    if kind is dict:
        _expect(type(value) is dict, place, "an object")
        return {key: build(arguments[1], value[key], f"{place}[{quoted(key)}]") for key in value}
    if kind is list:
        _expect(type(value) is list, place, "a list")
        return [build(arguments[0], item, f"{place}[{i}]") for i, item in enumerate(value)]
    if kind is tuple:
        length = len(arguments)
        _expect(type(value) is list and len(value) == length, place, f"a list of {length}")
        return tuple(build(arguments[i], value[i], f"{place}[{i}]") for i in range(length))
    if kind is Literal:
        _expect(value in arguments, place, f"one of {', '.join(arguments)}")
        return value
    _expect(type(value) is hint or (hint is float and type(value) is int), place, _NOUNS[hint])
    if largest := _LARGEST.get(hint):
        _expect(abs(value) <= largest, place, f"within {largest:g} of 0")
    return hint(value)


def _expect(holds: bool, place: str, wanted: str) -> None:
    if not holds:
        raise SaveError(f"{place} must be {wanted}")
