"""Tiled's name for the type of each value that an editor can give a property."""

import math
import re
from typing import Any

from ..objects import ObjectRef


class FileName(str):
    """Text that is written as a file property, so that it follows the map to another folder."""


class ColourCode(str):
    """Text that is written as a colour property: `#aarrggbb`."""


PROPERTY_TYPES = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "string",
    ObjectRef: "object",
    FileName: "file",
    ColourCode: "color",
    list: "list",
    dict: "class",
}
_TEXT_TYPES = ("file", "color")


def type_name(value: Any, stated: str = "") -> str:
    """`stated` is the type that the file has. A file or a colour stays one if given text."""
    return stated if type(value) is str and stated in _TEXT_TYPES else PROPERTY_TYPES[type(value)]


def check_values(*values: object) -> None:
    for value in values:
        if type(value) not in PROPERTY_TYPES:
            raise ValueError(
                "a property must be a bool, int, float, str, ObjectRef, list or dict, "
                f"not {value!r}"
            )
        if isinstance(value, list | dict):
            check_values(*value, *(value.values() if isinstance(value, dict) else ()))
        elif isinstance(value, float) and not math.isfinite(value):
            raise ValueError(f"a property must be finite, not {value!r}")
        elif re.search("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", str(value)):
            raise ValueError(f"{value!r} has a character that a map can't hold")
