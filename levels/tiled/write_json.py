"""Changes a JSON map: by a `Difference`, or to add a layer or tileset, or for another folder."""

import json
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..layers import ObjectLayer
from ..objects import MapObject
from ..project import Project
from ..tiled_map import TiledMap
from ..tilesets import Properties
from .difference import Difference, ObjectDifference, chunk_size, tidy
from .from_json import Json
from .property_types import type_name
from .tile_data import Gids, to_base64


def redirect_json(data: bytes, redirect: Callable[[str], str], project: Project) -> bytes:
    """Change each reference to another file."""
    root = json.loads(data)
    _redirect(root, redirect, project)
    return data if root == json.loads(data) else _to_bytes(root, data)


def write_json(data: bytes, difference: Difference) -> bytes:
    root = json.loads(data)
    root |= difference.attributes
    old_style = _has_tables_of_properties(root)
    first_chunk = next((each["chunks"][0] for each in _leaves(root) if each.get("chunks")), None)
    size = chunk_size((root.get("editorsettings") or {}).get("chunksize"), first_chunk)
    for layer, changes in zip(_leaves(root), difference.layers, strict=True):
        if changes.gids is not None:
            _write_tiles(layer, changes.gids, difference, size)
        for place, changed in changes.changed.items():
            _change_object(layer["objects"][place], changed, old_style)
        old = {axis: layer.get(f"offset{axis}" if "offsetx" in layer else axis) for axis in "xy"}
        for axis, distance in zip("xy", changes.shift or (), strict=False):
            layer[f"offset{axis}"] = tidy(float(old[axis] or 0) + distance)
        if changes.removed or changes.added:
            objects = enumerate(layer.get("objects") or [])
            layer["objects"] = [item for place, item in objects if place not in changes.removed]
            layer["objects"] += [_object(item, old_style) for item in changes.added]
    new_layers = [_layer(layer, old_style) for layer in difference.new_layers]
    root["layers"] = (root["layers"] or []) + new_layers
    return _to_bytes(root, data)


def add_json_layer(data: bytes, tiled_map: TiledMap, name: str, beneath: int) -> bytes:
    """An empty tile layer, over that many layers and outside any group."""
    root, geometry = json.loads(data), tiled_map.geometry
    layers, place = root["layers"] or [], 0
    while beneath > 0:
        beneath -= sum(1 for _ in _leaves({"layers": layers[place : place + 1]}))
        place += 1
    model: Json = next((each for each in _leaves(root) if each["type"] == "tilelayer"), {})
    layer: Json = {key: model[key] for key in ("compression", "encoding") if key in model}
    layer |= {"id": tiled_map.next_layer_id, "name": name, "type": "tilelayer", "x": 0, "y": 0}
    layer |= {"opacity": 1, "visible": True, "width": geometry.width, "height": geometry.height}
    empty = np.zeros((geometry.height, geometry.width), np.uint32)
    layer |= {"chunks": []} if tiled_map.infinite else {"data": _encode(empty, layer)}
    root["layers"] = [*layers[:place], layer, *layers[place:]]
    return _to_bytes(root | {"nextlayerid": tiled_map.next_layer_id + 1}, data)


def add_json_tileset(data: bytes, tileset: Json) -> bytes:
    root = json.loads(data)
    return _to_bytes(root | {"tilesets": [*(root.get("tilesets") or []), tileset]}, data)


def _to_bytes(root: Json, data: bytes) -> bytes:
    """Laid out and encoded as `data` is."""
    text = _dump(root) + "\n" if b"\n" in data.strip() else json.dumps(root, separators=(",", ":"))
    text = text.replace("\n", "\r\n") if b"\r\n" in data else text
    return text.encode(json.detect_encoding(data), "backslashreplace")


def _leaves(parent: Json) -> Iterator[Json]:
    for layer in parent.get("layers") or []:
        yield from _leaves(layer) if layer["type"] == "group" else [layer]


def _redirect(part: Json, redirect: Callable[[str], str], project: Project) -> None:
    names = ["source", "image", "template", "target"] + ["value"] * (part.get("type") == "file")
    _redirect_keys(part, names, redirect)
    if part.get("type") == "class" and isinstance(part.get("value"), dict):
        for holder, key in project.file_members(part.get("propertytype", ""), part["value"]):
            holder[key] = redirect(holder[key])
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
                _redirect(child, redirect, project)
    for key in "objectgroup", "editorsettings", "export":
        if isinstance(part.get(key), dict):
            _redirect(part[key], redirect, project)


def _redirect_keys(part: Json, names: list[str], redirect: Callable[[str], str]) -> None:
    part |= {name: redirect(part[name]) for name in names if isinstance(part.get(name), str)}


def _has_tables_of_properties(root: Json) -> bool:
    """Before Tiled 1.2 they weren't lists, and a game that reads such a map expects tables."""
    return root.get("version") in (1, 1.1)


def _encode(gids: Gids, layer: Json) -> Any:
    if layer.get("encoding") == "base64":
        return to_base64(gids, layer.get("compression") or "")
    return gids.ravel().tolist()


def _write_tiles(layer: Json, gids: Gids, difference: Difference, size: tuple[int, int]) -> None:
    layer |= {"x": 0, "y": 0}
    if difference.map.infinite:
        layer.pop("data", None)
        chunks = layer["chunks"] = [
            {"data": _encode(part, layer)} | box for box, part in difference.chunks(gids, size)
        ]
        for axis, length in ("x", "width"), ("y", "height"):
            start = layer[f"start{axis}"] = min((chunk[axis] for chunk in chunks), default=0)
            layer[length] = max(
                (chunk[axis] + chunk[length] - start for chunk in chunks), default=0
            )
    else:
        layer.pop("chunks", None)
        layer |= {"data": _encode(gids, layer), "width": gids.shape[1], "height": gids.shape[0]}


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
        **({"gid": item.gid} if item.gid else shape),
        **_properties(item.properties, old_style),
        "rotation": 0,
        "type": item.class_name,
        "visible": True,
        "width": tidy(item.size[0]),
        "x": tidy(item.position[0]),
        "y": tidy(item.position[1]),
    }


def _change_object(item: Json, changes: ObjectDifference, old_style: bool) -> None:
    item |= changes.attributes
    if not changes.properties:
        return
    present = item.get("properties")
    if isinstance(present, dict) or (old_style and not present):
        values, types = present or {}, item.get("propertytypes") or {}
        for name, value in changes.properties.items():
            if value is None:
                del values[name]
                types.pop(name, None)
            else:
                values[name], types[name] = value, type_name(value, types.get(name, ""))
        item |= {"properties": values, "propertytypes": types}
    else:
        entries = {entry.get("name"): entry for entry in present or []}
        for name, value in changes.properties.items():
            if value is None:
                del entries[name]
            else:
                entries[name] = {"name": name} | _typed(value, entries.get(name, {}))
        item["properties"] = list(entries.values())
    if not item["properties"]:
        del item["properties"]


def _properties(properties: Properties, old_style: bool) -> Json:
    if not properties:
        return {}
    if old_style:
        types = {name: type_name(value) for name, value in properties.items()}
        return {"properties": dict(properties), "propertytypes": types}
    return {"properties": [{"name": k} | _typed(value, {}) for k, value in properties.items()]}


def _typed(value: Any, old: Json) -> Json:
    """`old` is the entry that it replaces, whose custom type it keeps."""
    stated = old.get("type", "string")
    kind = type_name(value, stated)
    written = value
    if isinstance(value, list):
        items = old.get("value") if stated == "list" else None
        model = items[0] if items and isinstance(items[0], dict) else {}
        written = [_typed(item, model) for item in value]
    return (old if kind == stated else {}) | {"type": kind, "value": written}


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
