"""Edits to object layers."""

from collections import ChainMap
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from pathing import Cell, Point

from ..geometry import Box, Geometry
from ..layers import ObjectLayer
from ..objects import MapObject, ObjectRef, names_a_spawn
from ..outlines import Form, Shape
from ..rules import Rules
from ..tiled_map import TiledMap
from ..tilesets import Properties
from ..transforms import apply
from .tiles import with_layer


def position_of(geometry: Geometry, point: Point, layer_offset: Point = (0, 0)) -> Point:
    """The x and y that put an object at a world point."""
    x, y = apply(geometry.world_to_positions, np.subtract(point, layer_offset)).round(6).tolist()
    return x + 0.0, y + 0.0


def point_form(geometry: Geometry, cell: Cell, layer_offset: Point) -> Form:
    return Form("point", position_of(geometry, geometry.layout.to_world(cell), layer_offset))


def rectangle_form(geometry: Geometry, a: Cell, b: Cell, layer_offset: Point) -> Form:
    """From one cell to another, both included."""
    (left, right), (top, bottom) = map(sorted, zip(a, b, strict=True))
    return block_form(geometry, (left, top, right + 1, bottom + 1), layer_offset)


def block_form(geometry: Geometry, block: Box, layer_offset: Point = (0, 0)) -> Form:
    """The shape that covers a block of cells exactly. On a staggered map it must be one line."""
    left, top, right, bottom = block
    if not geometry.is_staggered:
        width, height = geometry.tile_size
        width = height if geometry.orientation == "isometric" else width
        corner = position_of(geometry, geometry.layout.corners((left, top))[0], layer_offset)
        return Form("rectangle", corner, ((right - left) * width, (bottom - top) * height))

    centre = position_of(geometry, geometry.layout.to_world((left, top)), layer_offset)
    return Form("polygon", centre, vertices=_strip(geometry, max(right - left, bottom - top)))


@lru_cache(maxsize=256)
def _strip(geometry: Geometry, cells: int) -> tuple[Point, ...]:
    """The outline of a line of staggered cells, from the centre of the first."""
    along = int(geometry.stagger_axis == "x")
    length, depth = geometry.cell_size[:: 1 - 2 * along]
    halves = np.arange(2 * cells + 1)
    depths = np.where(halves % 2, depth, geometry.side_length or 0.25)
    # Diamonds get a sliver of waist between them, since a polygon may not touch itself.
    depths[[0, -1]] = geometry.side_length
    edge = np.column_stack([halves * length, depths]) / 2
    outline = np.concatenate([edge * (1, -1), edge[::-1]]) - (length / 2, 0)
    return tuple((x, y) for x, y in outline[:, :: 1 - 2 * along].tolist())


def add_layer(tiled_map: TiledMap, name: str, properties: Properties) -> TiledMap:
    """A new object layer, on top."""
    layer = ObjectLayer(name=name, own_properties=properties, id=tiled_map.next_layer_id)
    return replace(tiled_map, layers=(*tiled_map.layers, layer), next_layer_id=layer.id + 1)


def layer_for(
    tiled_map: TiledMap, rules: Rules, class_name: str, name: str
) -> tuple[TiledMap, int]:
    """The index of a layer for a new object: one that has its class, or else a default one."""
    is_spawn = names_a_spawn(name, class_name)
    layer_name = "Spawn points" if is_spawn else "Objects"
    for index, layer in reversed(list(enumerate(tiled_map.layers))):
        # A layer that blocks, bridges or costs would pass that on to the object.
        if isinstance(layer, ObjectLayer) and not any(rules.layer_role(layer)):
            same_kind = (
                item.is_spawn if is_spawn else item.class_name == class_name
                for item in layer.objects
            )
            # Any point on a layer called Player would be a spawn point.
            is_safe = is_spawn or class_name or layer.name.strip().lower() != "player"
            if is_safe and (layer.name == layer_name or any(same_kind)):
                return tiled_map, index
    return add_layer(tiled_map, layer_name, {}), len(tiled_map.layers)


def add_objects(
    tiled_map: TiledMap,
    index: int,
    forms: Iterable[Form],
    name: str,
    class_name: str,
    properties: Properties,
) -> TiledMap:
    layer = object_layer(tiled_map, index)
    new = tuple(
        MapObject(
            id=object_id,
            name=name,
            class_name=class_name,
            properties=ChainMap(dict(properties)),
            geometry=tiled_map.geometry,
            layer_offset=layer.offset,
            layer_name=layer.name,
            **form._asdict(),
        )
        for object_id, form in enumerate(forms, tiled_map.next_object_id)
    )
    tiled_map = with_layer(tiled_map, index, replace(layer, objects=layer.objects + new))
    return replace(tiled_map, next_object_id=tiled_map.next_object_id + len(new))


def swap_objects(tiled_map: TiledMap, swaps: dict[MapObject, MapObject | None]) -> TiledMap:
    """Replace each of some objects where it stands, or with None remove it."""
    for index, layer in enumerate(tiled_map.layers):
        if isinstance(layer, ObjectLayer) and not swaps.keys().isdisjoint(layer.objects):
            objects = tuple(filter(None, (swaps.get(item, item) for item in layer.objects)))
            tiled_map = with_layer(tiled_map, index, replace(layer, objects=objects))
    return tiled_map


def with_tile(tiled_map: TiledMap, item: MapObject, gid: int, cell: Cell) -> MapObject:
    """The object as a tile object, whose picture has its middle on a cell."""
    tile, geometry = tiled_map.tile(gid), tiled_map.geometry
    item = replace(
        item,
        shape="tile",
        gid=gid,
        tile=tile,
        size=tile.size,
        vertices=(),
        class_name=item.class_name or tile.class_name,
        properties=ChainMap(item.properties.maps[0], dict(tile.properties)),
    )
    now, wanted = (position_of(geometry, p) for p in (item.centre, geometry.layout.to_world(cell)))
    x, y = (np.add(item.position, wanted) - now).round(6).tolist()
    return replace(item, position=(x, y))


def line_form(geometry: Geometry, cells: list[Cell], closed: bool, layer_offset: Point) -> Form:
    points = [position_of(geometry, geometry.layout.to_world(c), layer_offset) for c in cells]
    vertices = np.subtract(points, points[0]).round(6).tolist()
    shape: Shape = "polygon" if closed else "polyline"
    return Form(shape, points[0], vertices=tuple((x, y) for x, y in vertices))


def with_properties(item: MapObject, values: Properties) -> MapObject:
    """A value of None removes the object's own property, which uncovers any that it inherits."""
    own, *inherited = item.properties.maps
    if all(_is_same(own.get(name), value) for name, value in values.items()):
        return item
    changed = {name: value for name, value in {**own, **values}.items() if value is not None}
    return replace(item, properties=ChainMap(changed, *inherited))


def _is_same(old: Any, new: Any) -> bool:
    """True, 1 and a reference to object 1 are equal in Python, but not in a map."""
    return bool(old == new) and (type(old) is type(new) or isinstance(old, str))


def delete_with_references(tiled_map: TiledMap, items: Iterable[MapObject]) -> TiledMap:
    """Delete some objects, and unset the other objects' properties that point at them."""
    swaps: dict[MapObject, MapObject | None] = dict.fromkeys(items)
    gone = {item.id for item in swaps} - {0}

    def cleared(value: Any) -> Any:
        if isinstance(value, ObjectRef) and value in gone:
            return ObjectRef(0)
        if isinstance(value, list):
            return [cleared(v) for v in value if not (isinstance(v, ObjectRef) and v in gone)]
        return {k: cleared(v) for k, v in value.items()} if isinstance(value, dict) else value

    for item in tiled_map.objects:
        if item not in swaps and not gone.isdisjoint(item.references):
            values = item.properties.items()
            swaps[item] = with_properties(
                item, {k: cleared(v) for k, v in values if cleared(v) != v}
            )
    return swap_objects(tiled_map, swaps)


def move_object(tiled_map: TiledMap, item: MapObject, cell: Cell) -> TiledMap:
    """Move an object by whole cells, so that it sits on the new one as it did on the old."""
    geometry = tiled_map.geometry
    if cell == item.cell:
        return tiled_map
    start, end = (position_of(geometry, geometry.layout.to_world(c)) for c in (item.cell, cell))
    x, y = (round(old + b - a, 6) for old, a, b in zip(item.position, start, end, strict=True))
    return swap_objects(tiled_map, {item: replace(item, position=(x, y))})


def object_layer(tiled_map: TiledMap, index: int) -> ObjectLayer:
    layer = tiled_map.layers[index]
    assert isinstance(layer, ObjectLayer)
    return layer
