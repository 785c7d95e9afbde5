"""Applies a `Difference` to a JSON map."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from ..layers import ObjectLayer
from ..objects import MapObject
from ..tilesets import Properties
from .difference import PROPERTY_TYPES, Difference, tidy
from .from_json import Json
from .tile_data import Gids, to_base64


def write_json(data: bytes, difference: Difference, redirect: Callable[[str], str]) -> bytes:
    root = json.loads(data)
    _redirect(root, redirect)
    if not difference and root == json.loads(data):
        return data
    root |= difference.counters
    old_style = _has_tables_of_properties(root)
    for layer, changes in zip(_leaves(root), difference.layers, strict=True):
        if changes.gids is not None:
            _write_tiles(layer, changes.gids, difference)
        for place, (x, y) in changes.moved.items():
            layer["objects"][place] |= {"x": tidy(x), "y": tidy(y)}
        if changes.removed or changes.added:
            objects = enumerate(layer.get("objects") or [])
            layer["objects"] = [item for place, item in objects if place not in changes.removed]
            layer["objects"] += [_object(item, old_style) for item in changes.added]
    new_layers = [_layer(layer, old_style) for layer in difference.new_layers]
    root["layers"] = (root["layers"] or []) + new_layers

    text = _dump(root) + "\n" if b"\n" in data.strip() else json.dumps(root, separators=(",", ":"))
    text = text.replace("\n", "\r\n") if b"\r\n" in data else text
    return text.encode(json.detect_encoding(data), "backslashreplace")


def _leaves(parent: Json) -> Iterator[Json]:
    for layer in parent.get("layers") or []:
        yield from _leaves(layer) if layer["type"] == "group" else [layer]


def _redirect(part: Json, redirect: Callable[[str], str]) -> None:
    names = ["source", "image", "template", "target"] + ["value"] * (part.get("type") == "file")
    _redirect_keys(part, names, redirect)
    if isinstance(types := part.get("propertytypes"), dict) and isinstance(
        part.get("properties"), dict
    ):
        _redirect_keys(
            part["properties"], [name for name in types if types[name] == "file"], redirect
        )
    for key in "tilesets", "tiles", "layers", "objects", "properties", "value":
        inner = part.get(key)
        inner = list(inner.values()) if key == "tiles" and isinstance(inner, dict) else inner
        for child in inner if isinstance(inner, list) else []:
            if isinstance(child, dict):
                _redirect(child, redirect)
    for key in "objectgroup", "editorsettings", "export":
        if isinstance(part.get(key), dict):
            _redirect(part[key], redirect)


def _redirect_keys(part: Json, names: list[str], redirect: Callable[[str], str]) -> None:
    part |= {name: redirect(part[name]) for name in names if isinstance(part.get(name), str)}


def _has_tables_of_properties(root: Json) -> bool:
    """Before Tiled 1.2 they weren't lists, and a game that reads such a map expects tables."""
    return root.get("version") in (1, 1.1)


def _write_tiles(layer: Json, gids: Gids, difference: Difference) -> None:
    def encode(part: Gids) -> Any:
        if layer.get("encoding") == "base64":
            return to_base64(part, layer.get("compression") or "")
        return part.ravel().tolist()

    layer |= {"x": 0, "y": 0}
    if difference.map.infinite:
        layer.pop("data", None)
        chunks = layer["chunks"] = [
            {"data": encode(part)} | box for box, part in difference.chunks(gids)
        ]
        for axis, length in ("x", "width"), ("y", "height"):
            start = layer[f"start{axis}"] = min((chunk[axis] for chunk in chunks), default=0)
            layer[length] = max(
                (chunk[axis] + chunk[length] - start for chunk in chunks), default=0
            )
    else:
        layer.pop("chunks", None)
        layer |= {"data": encode(gids), "width": gids.shape[1], "height": gids.shape[0]}


def _layer(layer: ObjectLayer, old_style: bool) -> Json:
    return {
        "draworder": "topdown",
        "id": layer.id,
        "name": layer.name,
        "objects": [_object(item, old_style) for item in layer.objects],
        "opacity": 1,
        **_properties(layer.properties, old_style),
        "type": "objectgroup",
        "visible": True,
        "x": 0,
        "y": 0,
    }


def _object(item: MapObject, old_style: bool) -> Json:
    shape: Json = {"point": True} if item.shape == "point" else {}
    if item.vertices:
        shape[item.shape] = [{"x": tidy(x), "y": tidy(y)} for x, y in item.vertices]
    return {
        "height": tidy(item.size[1]),
        "id": item.id,
        "name": item.name,
        **shape,
        **_properties(item.properties, old_style),
        "rotation": 0,
        "type": item.class_name,
        "visible": True,
        "width": tidy(item.size[0]),
        "x": tidy(item.position[0]),
        "y": tidy(item.position[1]),
    }


def _properties(properties: Properties, old_style: bool) -> Json:
    types = {name: PROPERTY_TYPES[type(value)] for name, value in properties.items()}
    if not types:
        return {}
    if old_style:
        return {"properties": dict(properties), "propertytypes": types}
    return {
        "properties": [
            {"name": name, "type": types[name], "value": properties[name]} for name in types
        ]
    }


def _dump(value: Any, indent: str = "") -> str:
    """Indented JSON, but with a layer's tiles on one line."""
    inner = f"{indent} "
    if isinstance(value, dict) and value:
        parts, ends = [f"{_dump(key)}: {_dump(part, inner)}" for key, part in value.items()], "{}"
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        parts, ends = [_dump(part, inner) for part in value], "[]"
    else:
        return json.dumps(value, ensure_ascii=False)
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{ends[1]}"
