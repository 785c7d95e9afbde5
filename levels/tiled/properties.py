"""Custom properties: mends them for pytmx, and picks them out of its result.

pytmx gap: it treats properties as attributes. It refuses one called `name` or `width`, and mixes
a tile's with the tile's own attributes. So each name gets a prefix that no attribute has.
"""

from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ..objects import ObjectRef
from .parser import pytmx

OWN, FROM_TEMPLATE = ".", ":"
"""The prefixes."""
_BOOLS = ("true", "false", "1", "0")
_NUMBER_TYPES = {"int": int, "float": float, "object": int}


def mend_properties(tree: Element, prefix: str) -> None:
    for holder in reversed(list(tree.iter("properties"))):  # a class's members before the class
        holder[:] = entries = holder.findall("property")
        for entry in entries:
            _mend(entry, prefix + entry.get("name", ""))


def pick_properties(parsed: dict[str, Any], prefix: str = OWN) -> dict[str, Any]:
    """Those with a prefix, under their real names."""
    return {name[1:]: value for name, value in parsed.items() if name[0] == prefix}


def _mend(entry: Element, name: str) -> None:
    # pytmx gap: it fails on a typed property whose value is the element's text.
    kind, text = entry.get("type", ""), entry.get("value", entry.text or "")
    kind = _checked_type(kind, text)
    if kind in ("class", "list", "object"):
        # pytmx gap: it has no lists, needs a project file for classes, and reads an object as an
        # int. It passes on the text of a property with no type, whatever that is.
        value: Any = ObjectRef(text) if kind == "object" else _parse_members(entry, kind)
        entry.attrib, entry.text = {"name": name}, value
    else:
        entry.attrib = {"name": name, "type": kind, "value": text}
    del entry[:]


def _parse_members(entry: Element, kind: str) -> dict[str, Any] | list[Any]:
    if kind == "class":
        return {name[1:]: value for name, value in pytmx.parse_properties(entry).items()}
    items = entry.findall("item")
    for index, item in enumerate(items):
        item.tag = "property"
        _mend(item, str(index))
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
