"""Describes entity classes to Tiled, as its custom types."""

import json
from collections.abc import Iterable
from enum import Flag
from pathlib import Path
from typing import Any, get_origin

from arcade.types import Color

from levels.atomic import write_whole
from levels.project import SCRIPT_COLOUR, SCRIPT_DEFAULTS, noted_defaults
from pathing import Profile

from .classes import classes_by_name
from .entity import Entity
from .profiles import profile_text
from .properties import choices_of, is_reference
from .scripting.errors import ScriptError
from .scripting.exports import is_subclass, type_of

Json = dict[str, Any]

_PLAIN = {bool: "bool", int: "int", float: "float", str: "string"}


class TypesFileError(Exception):
    """The file can't be written, or adding the types would overwrite something else in it."""


def write_types(path: Path, scripts: Iterable[type[Entity]]) -> list[str]:
    """Merge the types into a Tiled project or a file of exported types. Returns the classes' names.

    What the designer added stays: only members that are exports are replaced, and enums only grow.
    """
    classes = classes_by_name(scripts)
    try:
        document = _read(path)
        known = document.setdefault("propertyTypes", []) if isinstance(document, dict) else document
        for script in classes.values():
            for described in _describe(script, classes):
                _merge(described, known)
        if isinstance(document, dict):
            _note_defaults(document, classes)
        write_whole(path, (json.dumps(document, indent=4, ensure_ascii=False) + "\n").encode())
    except OSError as error:
        raise TypesFileError(f"{path}: can't be written: {error.strerror or error}") from error
    except ValueError as error:
        raise TypesFileError(f"{path}: {error}; the file is unchanged") from error
    return list(classes)


def _note_defaults(project: Json, classes: dict[str, type[Entity]]) -> None:
    """So that a script's default can change without the project's copy overriding it."""
    noted = noted_defaults(project)
    for entry in project["propertyTypes"]:
        if script := classes.get(entry["name"]):
            exported = (each for each in entry["members"] if each["name"] in script.__exports__)
            noted[entry["name"]] = {each["name"]: each.get("value") for each in exported}
    # Tiled keeps a project's custom properties when it saves, and drops any other key.
    others = [each for each in project.get("properties", []) if each["name"] != SCRIPT_DEFAULTS]
    note = {"name": SCRIPT_DEFAULTS, "type": "string", "value": json.dumps(noted)}
    project["properties"] = [*others, note]


def _read(path: Path) -> Any:
    is_project = path.suffix == ".tiled-project"
    if not path.exists() or not path.stat().st_size:
        return {"folders": ["."]} if is_project else []
    try:
        document = json.loads(path.read_bytes())
        types = document.get("propertyTypes", []) if is_project else document
        own = document.get("properties", []) if is_project else []
        is_named = all("name" in each.keys() for each in own)  # noqa: SIM118 (it must be a dict)
        if is_named and isinstance(types, list) and all(map(_is_type, types)):
            return document
    except (ValueError, AttributeError, TypeError, RecursionError):
        pass
    raise ValueError("it is neither a Tiled project nor a list of Tiled's custom types")


def _is_type(entry: Any) -> bool:
    return (
        isinstance(entry.get("name"), str)
        and isinstance(entry.get("id"), int)
        and all(isinstance(entry.get(key, []), list) for key in ("members", "values", "useAs"))
        and all("name" in member.keys() for member in entry.get("members", []))  # noqa: SIM118
    )


def _describe(script: type[Entity], classes: dict[str, type[Entity]]) -> list[Json]:
    """The enums that the class's exports use, and then the class."""
    enums, members = [], []
    for name, field in script.__exports__.items():
        try:
            hint = type_of(script, name, classes)
            member: Json = {"name": name, **_member(hint, field.default)}
        except Exception as error:  # a bad annotation, or a default that doesn't fit it
            raise ScriptError.caused_by(error, f"{script.__name__}.{name}", script) from error
        if choices := choices_of(hint):
            enum = hint.__name__ if isinstance(hint, type) else f"{script.__name__}.{name}"
            is_flags = is_subclass(hint, Flag)
            member |= {"propertyType": enum, "value": ",".join(_chosen(field.default, choices))}
            storage = {"storageType": "string", "valuesAsFlags": is_flags}
            enums.append({"name": enum, "type": "enum", **storage, "values": list(choices)})
        if (get_origin(hint) or hint) is not dict:  # its members are the designer's to define
            members.append(member)
    style = {"color": SCRIPT_COLOUR, "drawFill": True, "useAs": ["object", "tile"]}
    return [*enums, {"name": script.__name__, "type": "class", **style, "members": members}]


def _chosen(default: Any, choices: dict[str, Any]) -> list[str]:
    if isinstance(default, Flag):
        return [text for text, flag in choices.items() if flag in default]
    return [text for text, choice in choices.items() if choice == default][:1]


def _member(hint: Any, default: Any) -> Json:
    if is_reference(hint):
        return {"type": "object", "value": 0}
    if hint in _PLAIN:
        return {"type": _PLAIN[hint], "value": hint() if default is None else hint(default)}
    if hint is Profile:
        return {"type": "string", "value": profile_text(default)}
    if hint is Color:
        argb = Color.from_iterable(default).swizzle("argb") if default else ()
        return {"type": "color", "value": f"#{bytes(argb).hex()}" if argb else ""}
    if is_subclass(hint, Path):
        return {"type": "file", "value": Path(default).as_posix() if default else ""}
    if (get_origin(hint) or hint) is list:
        return {"type": "list", "value": []}
    return {"type": "string", "value": ""}


def _merge(new: Json, known: list[Json]) -> None:
    old = next((entry for entry in known if entry["name"] == new["name"]), None)
    for member in new.get("members", []):
        _store_as_its_enum_does(member, known)
    if old is None:
        known.append({"id": max((entry["id"] for entry in known), default=0) + 1, **new})
    elif old.get("type") != new["type"]:
        raise ValueError(f'it has another kind of type called "{new["name"]}": rename one of them')
    elif new["type"] == "enum":
        _merge_enum(new, old)
    else:
        members = {member["name"]: member for member in old.get("members", []) + new["members"]}
        old["members"] = list(members.values())
        if "object" not in old.setdefault("useAs", ["property"]):
            old["useAs"].append("object")


def _merge_enum(new: Json, old: Json) -> None:
    values = old.get("values", [])
    if old.get("storageType") == "int":
        # Maps hold each value's place in the list, which is read as its place in the script's.
        is_in_step = all(a == b for a, b in zip(values, new["values"], strict=False))
        if not is_in_step or bool(old.get("valuesAsFlags")) != new["valuesAsFlags"]:
            raise ValueError(
                f'its enum "{new["name"]}" is saved as numbers, which would mean other values '
                "in the script: give both the same values, in the same order"
            )
    old["values"] = list(dict.fromkeys(values + new["values"]))
    old["valuesAsFlags"] = new["valuesAsFlags"]


def _store_as_its_enum_does(member: Json, known: list[Json]) -> None:
    """The designer may have chosen to have an enum saved as a number."""
    enum = next((entry for entry in known if entry["name"] == member.get("propertyType")), None)
    if enum and enum.get("storageType") == "int":
        places = [enum["values"].index(text) for text in member["value"].split(",") if text]
        number = sum(1 << place for place in places) if enum["valuesAsFlags"] else sum(places)
        member |= {"type": "int", "value": number}
