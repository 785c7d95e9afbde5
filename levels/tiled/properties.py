"""Custom properties: mends them for pytmx, and picks them out of its result.

pytmx gap: it treats properties as attributes. It refuses one called `name` or `width`, and mixes
a tile's with the tile's own attributes. So each name gets a prefix that no attribute has.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ..objects import ClassValue, ObjectRef
from ..project import Project
from .from_json import GUESSED_TYPE
from .parser import pytmx

OWN, FROM_TEMPLATE = ".", ":"
"""The prefixes."""
_BOOLS = ("true", "false", "1", "0")
_NUMBER_TYPES = {"int": int, "float": float, "object": int}
_LOOKS_LIKE = {"object": "int", "float": "int", "file": "string", "class": "class"}
"""The types of member that JSON can't tell from another, and which one that is."""

Rebase = Callable[[str], str]


def mend_properties(tree: Element, prefix: str, project: Project, rebase: Rebase) -> None:
    """`rebase` turns a path from this file's folder into one from the map's."""
    if project.classes:
        _type_members(tree, project)
    for holder in reversed(list(tree.iter("properties"))):  # a class's members before the class
        holder[:] = entries = holder.findall("property")
        for entry in entries:
            _mend(entry, prefix + entry.get("name", ""), project, rebase)


def pick_properties(parsed: dict[str, Any], prefix: str = OWN) -> dict[str, Any]:
    """Those with a prefix, under their real names."""
    return {name[1:]: value for name, value in parsed.items() if name[0] == prefix}


def _type_members(tree: Element, project: Project) -> None:
    """In JSON, a member that is an object is a bare number, and one that is a file is bare text."""
    for entry in tree.iter():  # a class before its members
        if members := project.members(entry.get("propertytype", "")):
            for node in entry.findall(f"properties/property[@{GUESSED_TYPE}]"):
                member = members.get(node.get("name", ""))
                if member and node.get("type") == _LOOKS_LIKE.get(member.type):
                    node.attrib |= {"type": member.type, "propertytype": member.property_type}


def _mend(entry: Element, name: str, project: Project, rebase: Rebase) -> None:
    # pytmx gap: it fails on a typed property whose value is the element's text.
    kind, text = entry.get("type", ""), entry.get("value", entry.text or "")
    if kind == "file":
        text = rebase(text)
    kind = _checked_type(kind, text)
    if kind in ("class", "list", "object"):
        # pytmx gap: it has no lists, needs a project file for classes, and reads an object as an
        # int. It passes on the text of a property with no type, whatever that is.
        value: Any
        if kind == "object":
            value = ObjectRef(text)
        else:
            value = _class(entry, project) if kind == "class" else _list(entry, project, rebase)
        entry.attrib, entry.text = {"name": name}, value
    else:
        entry.attrib = {"name": name, "type": kind, "value": text}
    del entry[:]


def _class(entry: Element, project: Project) -> dict[str, Any]:
    class_name = entry.get("propertytype", "")
    value = ClassValue(class_name) if class_name in project.classes else {}
    value.update((name[1:], member) for name, member in pytmx.parse_properties(entry).items())
    return value


def _list(entry: Element, project: Project, rebase: Rebase) -> list[Any]:
    items = entry.findall("item")
    for index, item in enumerate(items):
        item.tag = "property"
        _mend(item, str(index), project, rebase)
    entry.clear()
    SubElement(entry, "properties").extend(items)
    return list(pytmx.parse_properties(entry).values())


@lru_cache(maxsize=4096)
def _checked_type(kind: str, text: str) -> str:
    """pytmx gap: it fails on an unknown type or a bad number, and takes "tree" for true.

    Such a value stays text, and the rule that needs it says what is wrong.
    """
    if kind in ("class", "list") or (kind == "bool" and text.lower() in _BOOLS):
        return kind
    try:
        _NUMBER_TYPES[kind](text)
    except (KeyError, ValueError):
        return "string"
    return kind
