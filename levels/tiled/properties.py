"""Custom properties, which pytmx refuses if they are classes or lists or have certain names."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from ..objects import ObjectRef

_CONVERTERS: dict[str, Callable[[str], Any]] = {
    "bool": lambda text: {"true": True, "1": True, "false": False, "0": False}[text.lower()],
    "int": int,
    "float": float,
    "object": ObjectRef,
}


def property_sets(node: Element) -> list[dict[str, Any]]:
    """An element's own properties and then, if it has a template, those."""
    return [
        {entry.get("name", ""): _value(entry) for entry in group.findall("property")}
        for group in node.findall("properties")
    ]


def read_properties(node: Element) -> dict[str, Any]:
    return {name: value for found in property_sets(node) for name, value in found.items()}


def _value(entry: Element) -> Any:
    kind = entry.get("type", "string")
    if kind == "class":
        return read_properties(entry)
    if kind == "list":
        return [_value(item) for item in entry.findall("item")]
    text = entry.get("value", entry.text or "")
    try:
        return _CONVERTERS.get(kind, str)(text)
    except (KeyError, ValueError):
        return text  # whoever needs this property will say what is wrong with it
