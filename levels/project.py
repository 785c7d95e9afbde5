"""Reads the custom types of a `.tiled-project`: each class's members, and their defaults."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from .errors import LevelError, quoted, within
from .limits import MAX_MEMBERS, MAX_NESTING
from .objects import ClassValue, ObjectRef

PROJECT_SUFFIX = ".tiled-project"
SCRIPT_DEFAULTS = "tilewalk script defaults"
"""The project's own property in which `tilewalk types` notes the defaults that it wrote."""
SCRIPT_COLOUR = "#ff4aa3df"
"""That of the classes that `tilewalk types` makes. Unlike the note, it outlasts an import."""

Json = dict[str, Any]
_EMPTY: Json = {"bool": False, "int": 0, "float": 0.0, "object": 0, "class": {}, "list": []}


class Member(NamedTuple):
    type: str
    """Tiled's name for it: `bool`, `int`, `float`, `string`, `file`, `object` and so on."""
    property_type: str
    """The name of its class or enum, if it has one."""
    value: Any


class CustomClass(NamedTuple):
    uses: frozenset[str]
    """What may have it: `object`, `tile`, `layer`, `map`, `property` and so on."""
    members: dict[str, Member]
    from_script: frozenset[str]
    """The members whose defaults are copies of a script's, which nobody has changed since."""
    has_lost_note: bool
    """Whether `tilewalk types` wrote it, but nothing says which defaults were changed since."""


@dataclass(frozen=True, eq=False)
class Project:
    path: Path | None = None
    classes: dict[str, CustomClass] = field(default_factory=dict)
    enums: dict[str, tuple[str, ...]] = field(default_factory=dict)
    object_types: Path | None = None
    """The file in which an older Tiled keeps more of its classes. It need not exist."""

    def members(self, class_name: str) -> dict[str, Member]:
        return self.classes[class_name].members if class_name in self.classes else {}

    def defaults(self, class_name: str, use: str) -> dict[str, Any]:
        """The properties that a class gives an `object`, `tile`, `layer` or `map`."""
        if class_name not in self.classes or use not in self.classes[class_name].uses:
            return {}
        return {
            name: filled(member.value, self)
            for name, member in self.members(class_name).items()
            # Tiled has no number that is unset, and gives a new one 0.
            if member.value != 0 or name.strip().lower() != "move_cost"
        }

    def file_members(self, class_name: str, value: Json) -> Iterator[tuple[Json, str]]:
        """In a class property as JSON has it, each member that is a file: its dict and its key."""
        for name, member in self.members(class_name).items():
            inner = value.get(name)
            if member.type == "file" and isinstance(inner, str):
                yield value, name
            elif member.type == "class" and isinstance(inner, dict):
                yield from self.file_members(member.property_type, inner)


def filled(value: Any, project: Project, default: Any = None) -> Any:
    """A copy of a value, with the members of classes that Tiled left out for being defaults."""
    if isinstance(value, list):
        return [filled(item, project) for item in value]
    if not isinstance(value, dict):
        return value
    if not isinstance(default, dict):
        members = project.members(value.class_name) if isinstance(value, ClassValue) else {}
        default = {name: filled(member.value, project) for name, member in members.items()}
    return default | {
        name: filled(each, project, default.get(name)) for name, each in value.items()
    }


def parse_project(data: bytes) -> Json:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise LevelError(f"not a whole Tiled project ({error}); save it again from Tiled") from None
    if not isinstance(document, dict):
        raise LevelError("not a Tiled project: it must be a JSON object")
    return document


def read_types(document: Json, rebase: Callable[[str], str], known: Project) -> Project:
    """`known` with a file's types. `rebase` makes a path from its folder one from the map's."""
    described, enums = {}, dict(known.enums)
    for number, entry in enumerate(_list(document, "propertyTypes", dict), 1):
        with within(f"type {number}"):
            name = _text(entry, "name")
        with within(f"type {quoted(name)}"):
            if entry.get("type") == "class":
                described[name] = entry
            else:
                enums[name] = tuple(_list(entry, "values", str))
    reader = _ClassReader(described, noted_defaults(document), rebase)
    try:
        classes = {name: reader.read(name) for name in described}
    except RecursionError:
        raise LevelError(f"its classes are nested more than {MAX_NESTING} deep") from None
    return replace(known, classes=known.classes | classes, enums=enums)


def noted_defaults(document: Json) -> dict[str, Json]:
    """By class and member. A note that somebody has spoilt in Tiled is as good as none."""
    with suppress(ValueError, RecursionError, LookupError, TypeError, AttributeError):
        values = {each["name"]: each["value"] for each in document["properties"]}
        return {name: dict(each) for name, each in json.loads(values[SCRIPT_DEFAULTS]).items()}
    return {}


class _ClassReader:
    """Classes hold classes, so a small file could describe a huge value. This counts as it goes."""

    def __init__(
        self, described: dict[str, Json], copied: dict[str, Json], rebase: Callable[[str], str]
    ) -> None:
        self._described, self._copied, self._rebase = described, copied, rebase
        self._classes: dict[str, CustomClass] = {}
        self._sizes: dict[str, int] = {}
        self._depths: dict[str, int] = {}
        self._open: list[str] = []

    def read(self, name: str) -> CustomClass:
        if name in self._open:
            raise LevelError(f"it holds the class {quoted(name)}, which holds it in turn")
        if name not in self._classes:
            self._open.append(name)
            self._sizes[name] = self._depths[name] = 0
            with within(f"class {quoted(name)}"):
                self._classes[name] = self._class(self._described[name])
            self._open.pop()
        return self._classes[name]

    def _class(self, entry: Json) -> CustomClass:
        members, from_script, copied = {}, set(), self._copied.get(entry["name"], {})
        for number, member in enumerate(_list(entry, "members", dict), 1):
            with within(f"member {number}"):
                name = _text(member, "name")
            with within(f"member {quoted(name)}"):
                kind, of = _text(member, "type", "string"), _text(member, "propertyType", "")
                members[name] = Member(kind, of, self._value(member.get("value"), kind, of, 1))
            if name in copied and copied[name] == member.get("value"):
                from_script.add(name)
        # Before Tiled 1.9, a class was only ever the type of a property.
        uses = _list(entry, "useAs", str) if "useAs" in entry else ["property"]
        has_lost_note = entry.get("color") == SCRIPT_COLOUR and entry["name"] not in self._copied
        return CustomClass(frozenset(uses), members, frozenset(from_script), has_lost_note)

    def _value(self, value: Any, kind: str, of: str, depth: int) -> Any:
        value = _EMPTY.get(kind, "") if value is None else value
        self._count(1, depth)
        if isinstance(value, list):
            items = (item if isinstance(item, dict) else {"value": item} for item in value)
            return [self._item(item, depth + 1) for item in items]
        if isinstance(value, dict):
            return self._class_value(value, of, depth + 1)
        if kind == "object":
            if type(value) is not int:
                raise LevelError(f"its value is {quoted(value)}; it must be an object's id")
            return ObjectRef(value)
        if kind == "float" and type(value) is int:
            return float(str(value))  # by way of text, since a huge int would overflow
        return self._rebase(value) if kind == "file" and isinstance(value, str) else value

    def _item(self, item: Json, depth: int) -> Any:
        of = _text(item, "propertytype", _text(item, "propertyType", ""))
        return self._value(item.get("value"), _text(item, "type", ""), of, depth)

    def _class_value(self, value: Json, of: str, depth: int) -> ClassValue:
        members = {}
        if of in self._described:
            members = self.read(of).members
            self._count(self._sizes[of], depth + self._depths[of])
        found = ClassValue(of)
        for name, each in value.items():
            member = members.get(name, Member("", "", None))
            found[name] = self._value(each, member.type, member.property_type, depth)
        return found

    def _count(self, values: int, depth: int) -> None:
        name = self._open[-1]
        self._sizes[name] += values
        self._depths[name] = max(self._depths[name], depth)
        if self._sizes[name] > MAX_MEMBERS or max(depth, len(self._open)) > MAX_NESTING:
            raise LevelError(
                f"the limit for a class is {MAX_MEMBERS:,} values, nested {MAX_NESTING} deep"
            )


def _list(entry: Json, key: str, kind: type) -> list[Any]:
    items = entry.get(key, [])
    if not (isinstance(items, list) and all(isinstance(item, kind) for item in items)):
        raise LevelError(f'"{key}" must be a list of {"objects" if kind is dict else "names"}')
    return items


def _text(entry: Json, key: str, default: str | None = None) -> str:
    if not isinstance(text := entry.get(key, default), str):
        raise LevelError(f'it needs a "{key}", as text')
    return text
