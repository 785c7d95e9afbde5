"""Makes an empty map with the tilesets and the kind of cells that another has."""

import json
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from . import files
from .tile_data import Gids, to_csv

_KEPT = (
    "version",
    "orientation",
    "renderorder",
    "tilewidth",
    "tileheight",
    "backgroundcolor",
    "hexsidelength",
    "staggeraxis",
    "staggerindex",
)


def blank_map(model: bytes, layers: dict[str, Gids]) -> bytes:
    """A map of these tile layers, lowest first, in the format that `model` has."""
    height, width = next(iter(layers.values())).shape
    head = {"width": width, "height": height, "nextlayerid": len(layers) + 1, "nextobjectid": 1}
    return (_as_json if files.is_json(model) else _as_xml)(model, head, layers)


def _as_xml(model: bytes, head: dict[str, int], layers: dict[str, Gids]) -> bytes:
    source = files.parse(model, "map")
    root = Element("map", {k: v for k, v in source.items() if k in _KEPT})
    root.attrib |= {name: str(value) for name, value in head.items()}
    root.extend(source.findall("tileset"))
    for layer_id, (name, gids) in enumerate(layers.items(), 1):
        size = {side: root.attrib[side] for side in ("width", "height")}
        layer = SubElement(root, "layer", {"id": str(layer_id), "name": name} | size)
        SubElement(layer, "data", encoding="csv").text = to_csv(gids)
    ElementTree.indent(root, " ")
    data: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return data + b"\n"


def _as_json(model: bytes, head: dict[str, int], layers: dict[str, Gids]) -> bytes:
    kept = (*_KEPT, "tilesets")
    root = {key: value for key, value in json.loads(model).items() if key in kept}
    common = {"type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": True}
    common |= {side: head[side] for side in ("width", "height")}
    root["layers"] = [
        {"id": layer_id, "name": name, **common, "data": gids.ravel().tolist()}
        for layer_id, (name, gids) in enumerate(layers.items(), 1)
    ]
    return json.dumps({"type": "map", "infinite": False, **head, **root}).encode()
