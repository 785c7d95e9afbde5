"""Turns the values of Tiled's custom properties into the types that exports ask for."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, Flag
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from arcade.types import Color

from levels import Level, LevelError, MapObject, ObjectRef
from levels.errors import quoted
from levels.vocabulary import truth
from pathing import Point, Profile

from .entity import Entity
from .profiles import parse_profile
from .scripting.exports import is_subclass


def is_reference(hint: Any) -> bool:
    """Whether Tiled gives a value of this type as an object property."""
    return hint in (Point, list[Point]) or is_subclass(hint, Entity)


def choices_of(hint: Any) -> dict[str, Any] | None:
    """An Enum's or a Literal's values, by the text that Tiled holds, in Tiled's order."""
    if is_subclass(hint, Flag):
        return {flag.name: flag for flag in hint}  # each bit once, with no combinations
    if is_subclass(hint, Enum):
        return dict(hint.__members__)
    if get_origin(hint) is Literal:
        return {str(choice): choice for choice in get_args(hint)}
    return None


def is_unset(value: Any, hint: Any) -> bool:
    """Tiled writes an unset object as 0, and an unset colour or file as nothing."""
    if value == "":
        return hint is not str and not is_subclass(hint, Flag)  # empty text; no flag ticked
    return isinstance(value, ObjectRef) and value == 0


class Converter:
    def __init__(self, level: Level, entities: Mapping[MapObject, Entity]) -> None:
        self._level, self._entities = level, entities

    def convert(self, value: Any, hint: Any) -> Any:
        """The value as that type, or a LevelError whose text goes after the property's name."""
        kind = get_origin(hint) or hint
        if hint is Any:
            return self._follow(value, Entity) if isinstance(value, ObjectRef) else value
        if kind is list and isinstance(value, list):
            (item_hint,) = get_args(hint) or (Any,)
            return [self.convert(item, item_hint) for item in value]
        if kind is dict and isinstance(value, dict):
            _, item_hint = get_args(hint) or (str, Any)
            return {name: self.convert(item, item_hint) for name, item in value.items()}
        if is_reference(hint) or (hint is list and isinstance(value, ObjectRef)):
            return self._follow(value, hint)
        if isinstance(value, ObjectRef):
            raise LevelError(f"is an object; it must be {_describe(hint)}")
        if not isinstance(value, list | dict):
            with suppress(ValueError, KeyError):
                if type(value) is int and _may_be_numbered(hint):
                    return _numbered_choice(value, hint)
                return self._read(
                    str(value).lower() if isinstance(value, bool) else str(value), hint
                )
        raise LevelError(f"is {quoted(value)}; it must be {_describe(hint)}")

    def _read(self, text: str, hint: Any) -> Any:
        if hint is str:
            return text
        if hint is Profile:
            return parse_profile(text)
        if hint is bool and (meaning := truth(text)) is not None:
            return meaning
        if hint is float and math.isfinite(float(text)):
            return float(text)
        if hint is int and float(text).is_integer():
            return int(text) if text.isdecimal() else int(float(text))
        if is_subclass(hint, Path):
            return self._level.file.source.parent / text
        if hint is Color and re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
            alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
            return Color(red, green, blue, alpha)
        if is_subclass(hint, Flag):
            names = filter(None, map(str.strip, text.split(",")))
            return reduce(or_, (_named(name, hint.__members__) for name in names), hint(0))
        return _named(text, choices_of(hint) or {})

    def _follow(self, value: Any, hint: Any) -> Any:
        if not isinstance(value, ObjectRef):
            raise LevelError(f"is {quoted(value)}; it must be an object property")
        other = self._level.map.object(value)
        if other is None:
            raise LevelError(f"points at object {int(value)}, which isn't in the map; pick another")
        if hint == Point:
            return other.centre
        if hint in (list, list[Point]):
            return other.points if other.shape in ("polyline", "polygon") else [other.centre]
        if not isinstance(entity := self._entities.get(other), hint):
            raise LevelError(f"points at {other}; it must point at one of class {hint.__name__}")
        return entity


def _named(text: str, choices: Mapping[str, Any]) -> Any:
    return {**{name.lower(): choice for name, choice in choices.items()}, **choices}[text]


def _may_be_numbered(hint: Any) -> bool:
    """In a Literal that lists numbers, a number means itself."""
    choices = choices_of(hint) or {}
    return bool(choices) and not any(text.lstrip("-").isdecimal() for text in choices)


def _numbered_choice(number: int, hint: Any) -> Any:
    """Tiled numbers an enum's values from 0, or gives each flag a bit, in the order of its list."""
    choices = dict(enumerate((choices_of(hint) or {}).values()))
    if not is_subclass(hint, Flag):
        return choices[number]
    if number < 0:
        raise ValueError(number)
    bits = (bit for bit in range(number.bit_length()) if number >> bit & 1)
    return reduce(or_, (choices[bit] for bit in bits), hint(0))


def _describe(hint: Any) -> str:
    if choices := choices_of(hint):
        return ("any of " if is_subclass(hint, Flag) else "one of ") + ", ".join(choices)
    names = {
        bool: "true or false",
        int: "a whole number",
        float: "a number",
        str: "text",
        Profile: 'text, such as "water: 2"',
        Path: "a file",
        Color: "a colour",
        list: "a list",
        dict: "a class property",
    }
    return names.get(get_origin(hint) or hint, f"{hint}, which no property can give")
