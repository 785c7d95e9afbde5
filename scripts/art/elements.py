"""The XML that maps and tilesets have in common."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


class ObjectId(int):
    """A property's value that points at an object."""


class File(str):
    """A property's value that is a path, relative to the map."""


PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", ObjectId: "object", File: "file"}


def add(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    """A new element. Attributes that are None are left out."""
    element = Element(tag, {k: str(v) for k, v in attributes.items() if v is not None})
    if parent is not None:
        parent.append(element)
    return element


def add_properties(parent: Element, properties: dict[str, object]) -> None:
    if properties:
        group = add(parent, "properties")
        for name, value in sorted(properties.items()):
            text = str(value).lower() if isinstance(value, bool) else value
            add(group, "property", name=name, type=PROPERTY_TYPES.get(type(value)), value=text)


def write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
