"""Turns Tiled's JSON formats into the XML tree that means the same. pytmx gap: it reads no JSON."""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ..errors import LevelError, quoted

Json = dict[str, Any]

GUESSED_TYPE = "guessed_type"
"""Marks a property whose type the file leaves to the project, as it does for a class's members."""
LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def to_tree(document: Any, kind: str) -> Element:
    builders = {"map": _map, "tileset": _tileset, "template": _template}
    if not isinstance(document, dict):
        raise LevelError(f"it is JSON, but not a Tiled {kind}")
    stated = document.get("type", kind)
    if stated != kind:
        return Element(str(stated))
    return builders[kind](document)


def _map(source: Json) -> Element:
    if "layers" not in source:
        raise LevelError('it is JSON, but not a Tiled map: it has no "layers"')
    node = _element("map", source)
    node.extend([_tileset(tileset) for tileset in _each(source, "tilesets")])
    node.extend([_layer(layer) for layer in _each(source, "layers")])
    return node


def _template(source: Json) -> Element:
    node = Element("template")
    if "tileset" in source:
        node.append(_tileset(_part(source, "tileset")))
    node.append(_object(_part(source, "object")))
    return node


def _tileset(source: Json) -> Element:
    node = _element("tileset", source)
    node.extend(
        [_element(key, _part(source, key)) for key in ("tileoffset", "grid") if key in source]
    )
    for tile in _tiles(source):
        child = _element("tile", tile)
        if tile.get("objectgroup"):
            child.append(_layer({**_part(tile, "objectgroup"), "type": "objectgroup"}))
        frames = [_element("frame", frame) for frame in _each(tile, "animation")]
        SubElement(child, "animation").extend(frames)
        node.append(child)
    return node


def _tiles(source: Json) -> list[Json]:
    if isinstance(source.get("tiles"), list):
        return _each(source, "tiles")
    # Before Tiled 1.2, tiles and their properties were tables by id.
    tiles, values = _part(source, "tiles"), _part(source, "tileproperties")
    types = _part(source, "tilepropertytypes")
    return [
        {
            **_part(tiles, key),
            "id": key,
            "properties": values.get(key),
            "propertytypes": types.get(key),
        }
        for key in {**tiles, **values}
    ]


def _layer(source: Json) -> Element:
    kind = str(source.get("type"))
    if kind not in LAYER_TAGS:
        raise LevelError(
            f"layer {quoted(source.get('name', ''))}: its type is {quoted(kind)}; "
            f"it must be one of {', '.join(LAYER_TAGS)}"
        )
    node = _element(LAYER_TAGS[kind], source)
    node.extend([_layer(layer) for layer in _each(source, "layers")])
    node.extend([_object(item) for item in _each(source, "objects")])
    if kind == "tilelayer":
        data = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        data.set("compression", node.get("compression", ""))
        data.text = _tile_text(source)
        for chunk in _each(source, "chunks"):
            data.append(_element("chunk", chunk))
            data[-1].text = _tile_text(chunk)
    return node


def _tile_text(source: Json) -> str:
    data = source.get("data") or ""
    # To JSON, 2.0 is 2, and a program that generates maps may write either.
    return re.sub(r"\.0\b", "", repr(data)[1:-1]) if isinstance(data, list) else str(data)


def _object(source: Json) -> Element:
    node = _element("object", source)
    for shape in "ellipse", "capsule", "point":
        if source.get(shape):
            SubElement(node, shape)
    for shape in "polygon", "polyline":
        if source.get(shape) is not None:
            points = (f"{point.get('x')},{point.get('y')}" for point in _each(source, shape))
            SubElement(node, shape, points=" ".join(points))
    if source.get("text"):
        SubElement(node, "text").text = _text(_part(source, "text").get("text", ""))
    return node


def _element(tag: str, source: Json) -> Element:
    """An element with the plain values as attributes, and the image and properties inside."""
    node = Element(tag)
    for key, value in source.items():
        if key != "data" and isinstance(value, str | int | float):
            node.set(key, _text(value))
    if node.get("image"):
        names = {"source": "image", "width": "imagewidth", "height": "imageheight"}
        names["trans"] = "transparentcolor"
        SubElement(
            node, "image", {new: node.attrib[old] for new, old in names.items() if node.get(old)}
        )
    if isinstance(source.get("properties"), dict):  # before Tiled 1.2
        entries = _entries(source["properties"], _part(source, "propertytypes"))
    else:
        entries = _each(source, "properties")
    if entries:
        SubElement(node, "properties").extend([_property("property", entry) for entry in entries])
    return node


def _entries(values: Json, types: Json) -> list[Json]:
    return [
        {"name": name, "value": value, "type": types.get(name)} for name, value in values.items()
    ]


def _property(tag: str, entry: Json) -> Element:
    value = entry.get("value", "")
    kind = entry.get("type") or _PROPERTY_TYPES.get(type(value), "string")
    node = Element(tag, name=_text(entry.get("name", "")), type=_text(kind))
    if of := entry.get("propertytype"):
        node.set("propertytype", _text(of))
    if not entry.get("type"):
        node.set(GUESSED_TYPE, "1")
    if isinstance(value, dict):
        members = [_property("property", member) for member in _entries(value, {})]
        SubElement(node, "properties").extend(members)
    elif isinstance(value, list):
        typed = (
            item if isinstance(item, dict) and "value" in item else {"value": item}
            for item in value
        )
        node.extend([_property("item", item) for item in typed])
    elif value is not None:
        node.set("value", _text(value))
    return node


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    # JSON can spell half of a surrogate pair, which nothing can print.
    return str(value).encode(errors="replace").decode()


def _part(source: Json, key: str) -> Json:
    part = source.get(key) or {}
    if not isinstance(part, dict):
        raise LevelError(f"{quoted(key)} must be a JSON object; save the file again from Tiled")
    return part


def _each(source: Json, key: str) -> list[Json]:
    parts = source.get(key) or []
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise LevelError(f'"{key}" must be a list of JSON objects; save the file again from Tiled')
    return parts
