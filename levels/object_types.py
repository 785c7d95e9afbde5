"""Reads the file in which Tiled 1.8 and earlier keep a project's classes: `objecttypes.xml`."""

import json
from contextlib import suppress
from typing import Any

from .errors import LevelError
from .project import Json
from .tiled.files import is_json, parse
from .vocabulary import truth

_USES = ["object", "tile"]
_READERS: dict[str, Any] = {"bool": truth, "int": int, "float": float, "object": int}


def parse_object_types(data: bytes) -> list[Json]:
    """The classes, in the form that a later project has them."""
    if is_json(data) or data.strip().endswith(b"]"):
        types = _from_json(data)
    else:
        types = [
            (each.get("name"), [_member(node.attrib) for node in each.findall("property")])
            for each in parse(data, "objecttypes").findall("objecttype")
        ]
    names, classes = {str(name) for name, _ in types}, []
    for name, members in types:
        # Property types had names of their own, so a Body could have a member of the type Body.
        kept = [member for member in members if str(member["propertyType"]) not in names]
        classes.append({"name": name, "type": "class", "useAs": _USES, "members": kept})
    return classes


def _from_json(data: bytes) -> list[tuple[Any, list[Json]]]:
    try:
        return [
            (each["name"], [_typed(member) for member in each.get("properties", [])])
            for each in json.loads(data)
        ]
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError) as error:
        raise LevelError(f"not a whole list of object types ({error}); save it again") from None


def _member(attributes: dict[str, str]) -> Json:
    kind, value = attributes.get("type", "string"), attributes.get("default")
    if kind in _READERS and value is not None:
        with suppress(ValueError):  # it stays text, and the rule that needs it says what is wrong
            value = _READERS[kind](value) if value else None
    return _typed({**attributes, "value": None if kind == "class" else value})


def _typed(member: Json) -> Json:
    return {**member, "propertyType": member.get("propertytype", "")}
