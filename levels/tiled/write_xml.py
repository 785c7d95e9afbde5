"""Changes a TMX file: by a `Difference`, or to add a layer or tileset, or for another folder."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from ..layers import ObjectLayer
from ..objects import MapObject
from ..tiled_map import TiledMap
from ..tilesets import Properties
from .difference import Difference, ObjectDifference, chunk_size, tidy
from .mend import LAYER_TAGS
from .property_types import type_name
from .tile_data import Gids, to_base64, to_csv
from .xml_text import Node, XmlText, element

_REFERENCES = {"tileset": "source", "image": "source", "object": "template", "export": "target"}


def redirect_xml(data: bytes, redirect: Callable[[str], str]) -> bytes:
    """Change each reference to another file."""
    text = XmlText(data)
    for node in text.root.walk():
        is_file = node.tag in ("property", "item") and node.attributes.get("type") == "file"
        name = "value" if is_file else _REFERENCES.get(node.tag)
        if name and name in node.attributes:
            text.set(node, name, redirect(node.attributes[name]))
    return text.to_bytes()


def write_xml(data: bytes, difference: Difference) -> bytes:
    text = XmlText(data)
    for name, value in difference.attributes.items():
        text.set(text.root, name, value)

    for node, changes in zip(_layers(text.root), difference.layers, strict=True):
        if changes.gids is not None:
            _write_tiles(text, node, changes.gids, difference)
        for place, child in enumerate(child for child in node if child.tag == "object"):
            if place in changes.removed:
                text.remove(child)
            elif place in changes.changed:
                _change_object(text, child, changes.changed[place])
        for axis, distance in zip("xy", changes.shift or (), strict=False):
            # Before Tiled 0.15, x and y did the work of the offset.
            old = node.attributes.get(f"offset{axis}" if "offsetx" in node.attributes else axis)
            text.set(node, f"offset{axis}", tidy(float(old or 0) + distance))
        if changes.added:
            text.append(node, [line for item in changes.added for line in _object(item)])
    if difference.new_layers:
        text.append(text.root, [line for layer in difference.new_layers for line in _layer(layer)])
    return text.to_bytes()


def add_xml_layer(data: bytes, tiled_map: TiledMap, name: str, beneath: int) -> bytes:
    """An empty tile layer, over that many layers and outside any group."""
    text, geometry = XmlText(data), tiled_map.geometry
    place = _first_layer(text.root)
    while beneath > 0:
        beneath -= sum(1 for _ in _layers(text.root.children[place : place + 1]))
        place += 1
    model = next((node for node in text.root.walk() if node.tag == "data"), None)
    form: dict[str, Any] = model.attributes if model else {"encoding": "csv"}
    size = {"width": geometry.width, "height": geometry.height}
    empty = np.zeros((geometry.height, geometry.width), np.uint32)
    tiles = [] if tiled_map.infinite else _encode(empty, form, "").strip().splitlines()
    head = {"id": tiled_map.next_layer_id, "name": name, **size}
    text.insert(text.root, place, element("layer", head, element("data", form, tiles)))
    text.set(text.root, "nextlayerid", tiled_map.next_layer_id + 1)
    return text.to_bytes()


def add_xml_tileset(data: bytes, tileset: dict[str, Any]) -> bytes:
    """`tileset` is its entry in a JSON map."""
    text = XmlText(data)
    head = {name: value for name, value in tileset.items() if not name.startswith("image")}
    inside = []
    if "image" in tileset:
        size = {side: tileset[f"image{side}"] for side in ("width", "height")}
        inside = element("image", {"source": tileset["image"], **size})
    text.insert(text.root, _first_layer(text.root), element("tileset", head, inside))
    return text.to_bytes()


def _first_layer(root: Node) -> int:
    """Its place among the map's children, which is after the tilesets."""
    places = (n for n, node in enumerate(root) if node.tag in ("group", *LAYER_TAGS))
    return next(places, len(root.children))


def _change_object(text: XmlText, node: Node, changes: ObjectDifference) -> None:
    for name, value in changes.attributes.items():
        text.set(node, name, value)
    holder = node.find("properties")
    present = {entry.attributes.get("name"): entry for entry in holder or ()}
    added = {k: v for k, v in changes.properties.items() if k not in present and v is not None}
    if holder is None:
        if added:
            text.insert(node, 0, _properties(added))
        return
    if not added and all(changes.properties.get(str(name), "") is None for name in present):
        if changes.properties:
            text.remove(holder)
        return
    for entry in holder:
        name = entry.attributes.get("name", "")
        if (value := changes.properties.get(name)) is not None:
            text.replace(entry, _property("property", {"name": name}, value, entry))
        elif name in changes.properties:
            text.remove(entry)
    if added:
        text.append(holder, _entries(added))


def _layers(parent: Iterable[Node]) -> Iterator[Node]:
    for node in parent:
        if node.tag == "group":
            yield from _layers(node)
        elif node.tag in LAYER_TAGS:
            yield node


def _write_tiles(text: XmlText, layer: Node, gids: Gids, difference: Difference) -> None:
    data = next(child for child in layer if child.tag == "data")
    indent = text.indent(data)
    for name in "xy":
        if name in layer.attributes:
            text.set(layer, name, 0)
    if difference.map.infinite:
        stated, first = (
            next((node.attributes for node in text.root.walk() if node.tag == tag), None)
            for tag in ("chunksize", "chunk")
        )
        chunks = (
            '\n{0} <chunk x="{x}" y="{y}" width="{width}" height="{height}">{1}</chunk>'.format(
                indent, _encode(chunk, data.attributes, f"{indent} "), **box
            )
            for box, chunk in difference.chunks(gids, chunk_size(stated, first))
        )
        text.fill(data, "".join(chunks) + f"\n{indent}")
    else:
        text.set(layer, "width", gids.shape[1])
        text.set(layer, "height", gids.shape[0])
        text.fill(data, _encode(gids, data.attributes, indent))


def _encode(gids: Gids, form: dict[str, str], indent: str) -> str:
    encoding = form.get("encoding")
    if encoding == "csv":
        return to_csv(gids)
    if encoding == "base64":
        lines = [to_base64(gids, form.get("compression", ""))]
    else:
        lines = [f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.ravel().tolist()]
    return "".join(f"\n{indent} {line}" for line in lines) + f"\n{indent}"


def _layer(layer: ObjectLayer) -> list[str]:
    inside = _properties(layer.properties) + [
        line for item in layer.objects for line in _object(item)
    ]
    return element("objectgroup", {"id": layer.id, "name": layer.name}, inside)


def _object(item: MapObject) -> list[str]:
    attributes: dict[str, object] = {"id": item.id, "name": item.name, "type": item.class_name}
    attributes |= {"gid": item.gid or ""}
    attributes |= zip("xy", map(tidy, item.position), strict=True)
    inside = _properties(item.properties)
    if item.shape in ("rectangle", "tile"):
        attributes |= zip(("width", "height"), map(tidy, item.size), strict=True)
    elif item.shape == "point":
        inside += element("point", {})
    else:
        points = " ".join(f"{tidy(x)},{tidy(y)}" for x, y in item.vertices)
        inside += element(item.shape, {"points": points})
    return element(
        "object", {name: value for name, value in attributes.items() if value != ""}, inside
    )


def _properties(properties: Properties) -> list[str]:
    return element("properties", {}, _entries(properties)) if properties else []


def _entries(properties: Properties, holder: Node | None = None) -> list[str]:
    old = {entry.attributes.get("name"): entry for entry in holder or ()}
    return [
        line
        for name, value in properties.items()
        for line in _property("property", {"name": name}, value, old.get(name))
    ]


def _property(tag: str, head: dict[str, object], value: Any, old: Node | None) -> list[str]:
    """It keeps the custom type of the `old` one that it replaces, and of that one's members."""
    attributes = old.attributes if old else {}
    stated = attributes.get("type", "string")
    head = head | {"type": (kind := type_name(value, stated))}
    if kind == stated and "propertytype" in attributes:
        head["propertytype"] = attributes["propertytype"]
    if isinstance(value, dict):
        members = _entries(value, old and old.find("properties"))
        return element(tag, head, members and element("properties", {}, members))
    if isinstance(value, list):
        model = old and old.find("item")
        return element(tag, head, [line for v in value for line in _property("item", {}, v, model)])
    return element(tag, head | {"value": str(value).lower() if kind == "bool" else value})
