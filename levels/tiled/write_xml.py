"""Applies a `Difference` to a TMX file."""

from collections.abc import Callable, Iterator

from ..layers import ObjectLayer
from ..objects import MapObject
from ..tilesets import Properties
from .difference import PROPERTY_TYPES, Difference, tidy
from .mend import LAYER_TAGS
from .tile_data import Gids, to_base64, to_csv
from .xml_text import Node, XmlText, element

_REFERENCES = {"tileset": "source", "image": "source", "object": "template", "export": "target"}


def write_xml(data: bytes, difference: Difference, redirect: Callable[[str], str]) -> bytes:
    text = XmlText(data)
    for node in text.root.walk():
        is_file = node.tag in ("property", "item") and node.attributes.get("type") == "file"
        name = "value" if is_file else _REFERENCES.get(node.tag)
        if name and name in node.attributes:
            text.set(node, name, redirect(node.attributes[name]))
    for name, value in difference.counters.items():
        text.set(text.root, name, value)

    for node, changes in zip(_layers(text.root), difference.layers, strict=True):
        if changes.gids is not None:
            _write_tiles(text, node, changes.gids, difference)
        for place, child in enumerate(child for child in node if child.tag == "object"):
            if place in changes.removed:
                text.remove(child)
            for name, coordinate in zip("xy", changes.moved.get(place, ()), strict=False):
                text.set(child, name, tidy(coordinate))
        if changes.added:
            text.append(node, [line for item in changes.added for line in _object(item)])
    if difference.new_layers:
        text.append(text.root, [line for layer in difference.new_layers for line in _layer(layer)])
    return text.to_bytes()


def _layers(parent: Node) -> Iterator[Node]:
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
        chunks = (
            '\n{0} <chunk x="{x}" y="{y}" width="{width}" height="{height}">{1}</chunk>'.format(
                indent, _encode(chunk, data, f"{indent} "), **box
            )
            for box, chunk in difference.chunks(gids)
        )
        text.fill(data, "".join(chunks) + f"\n{indent}")
    else:
        text.set(layer, "width", gids.shape[1])
        text.set(layer, "height", gids.shape[0])
        text.fill(data, _encode(gids, data, indent))


def _encode(gids: Gids, data: Node, indent: str) -> str:
    encoding = data.attributes.get("encoding")
    if encoding == "csv":
        return to_csv(gids)
    if encoding == "base64":
        lines = [to_base64(gids, data.attributes.get("compression", ""))]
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
    attributes |= zip("xy", map(tidy, item.position), strict=True)
    inside = _properties(item.properties)
    if item.shape == "rectangle":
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
    lines = []
    for name, value in properties.items():
        kind = PROPERTY_TYPES[type(value)]
        written = str(value).lower() if kind == "bool" else value
        lines += element("property", {"name": name, "type": kind, "value": written})
    return element("properties", {}, lines) if lines else []
