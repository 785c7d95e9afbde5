"""Scripts' values as JSON. What JSON lacks is an object with one key, such as `{"$set": [1]}`."""

import math
import os
from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum, Flag
from pathlib import Path
from typing import Any

import numpy as np
from arcade.types import Color
from pyglet.math import Vec2

from levels.errors import quoted
from levels.tiled.files import resolve
from pathing import Profile

from .errors import SaveError

MAX_DEPTH = 32
_MAX_BITS = 4096  # of an integer; Python refuses to read one of a few times that
_SEQUENCES: dict[type, str] = {
    tuple: "$tuple",
    set: "$set",
    frozenset: "$frozenset",
    Color: "$color",
    Vec2: "$vec2",
}
_MAPPINGS: dict[type, str] = {dict: "$dict", Counter: "$counter"}
_BUILDERS: dict[str, Callable[[Any], Any]] = {
    "$tuple": tuple,
    "$set": set,
    "$frozenset": frozenset,
    "$color": lambda items: Color(*items),
    "$vec2": lambda items: Vec2(*items),
    "$dict": dict,
    "$counter": lambda pairs: Counter(dict(pairs)),
    "$profile": lambda items: Profile(*items),
    "$infinity": lambda items: math.copysign(math.inf, *items),
}


def relative(path: Path, folder: Path) -> str:
    """The way from a folder to a path. From another drive there is none, so it is absolute."""
    same_drive = path.drive.lower() == folder.drive.lower()
    return Path(os.path.relpath(path, folder) if same_drive else path).as_posix()


class Codec:
    """`folder` is the game's, and paths move with it. `enums` are those that may be loaded."""

    def __init__(self, folder: Path, enums: Mapping[str, type[Enum]]) -> None:
        self.folder, self._enums = folder, enums

    def encode(self, value: Any, *, entities: bool = True, depth: int = 0) -> Any:
        """`entities` says whether the value may refer to any."""

        def each(items: Any) -> list[Any]:
            return [self.encode(item, entities=entities, depth=depth + 1) for item in items]

        if depth > MAX_DEPTH:
            raise SaveError(f"it holds itself, or is nested more than {MAX_DEPTH} deep")
        kind = type(value := value.item() if isinstance(value, np.generic) else value)
        if isinstance(value, Enum):
            if kind.__name__ in self._enums:
                return {
                    "$enum": [kind.__name__, value.value if isinstance(value, Flag) else value.name]
                }
        elif value is None or isinstance(value, bool | str):
            return value
        elif isinstance(value, int | float):
            return _encode_number(value)
        elif kind is list:
            return each(value)
        elif kind in _SEQUENCES:
            return {_SEQUENCES[kind]: each(value)}
        elif kind is dict and all(type(key) is str and key[:1] != "$" for key in value):
            return dict(zip(value, each(value.values()), strict=True))
        elif kind in _MAPPINGS:
            pairs = zip(each(value), each(value.values()), strict=True)
            return {_MAPPINGS[kind]: [list(pair) for pair in pairs]}
        elif kind is Profile:
            return {"$profile": each([dict(value.costs), value.others])}
        elif isinstance(value, Path):
            moves = value.is_absolute()
            return (
                {"$file": [relative(value, self.folder)]}
                if moves
                else {"$path": [value.as_posix()]}
            )
        elif entities and (provenance := getattr(value, "__provenance__", None)):
            return None if value.is_freed else {"$entity": [provenance.key]}
        raise SaveError(f"a {kind.__name__} can't be saved; use numbers, text, lists and dicts")

    def decode(self, data: Any, entities: Mapping[str, object] = {}) -> Any:
        """An entity that isn't among `entities`, by its key, becomes None."""
        if isinstance(data, list):
            return [self.decode(item, entities) for item in data]
        if not isinstance(data, dict):
            return data
        if len(data) != 1 or (tag := next(iter(data)))[:1] != "$":
            return {key: self.decode(item, entities) for key, item in data.items()}
        try:
            match tag, self.decode(data[tag], entities):
                case "$entity", [str(key)]:
                    return entities.get(key)
                case "$file", [str(text)]:
                    return resolve(self.folder, text)
                case "$path", [str(text)]:
                    return Path(text)
                case "$enum", [name, member]:
                    return self._member(name, member)
                case _, list(items):
                    return _BUILDERS[tag](items)
        except (TypeError, ValueError, LookupError, OverflowError):
            pass
        raise SaveError(f"{quoted(data)} isn't a value of this game")

    def _member(self, name: str, member: Any) -> Enum:
        kind = self._enums[name]
        return kind(member) if issubclass(kind, Flag) else kind[member]


def _encode_number(number: float) -> Any:
    if isinstance(number, int):
        if number.bit_length() > _MAX_BITS:
            raise SaveError(f"a number of more than {_MAX_BITS} bits can't be saved")
        return int(number)
    if math.isnan(number):
        raise SaveError("NaN can't be saved")
    return float(number) if math.isfinite(number) else {"$infinity": [math.copysign(1, number)]}
