"""Builds objects, and tiles' collision shapes, from pytmx's objects.

Attributes that may be absent are read through `vars`, because pytmx is slow to say that one is.
"""

from collections import ChainMap
from copy import deepcopy
from typing import Any

from pathing import Point

from ..objects import MapObject
from ..outlines import Form
from ..tiled_map import TiledMap
from ..tilesets import GID_MASK
from .properties import FROM_TEMPLATE, pick_properties


class ObjectReader:
    """Reads a map's objects, and sees that no two have the same id."""

    def __init__(self, tiled_map: TiledMap) -> None:
        self._map = tiled_map
        self.ids = {0}

    def read(self, parsed: Any, layer_name: str, layer_offset: Point) -> MapObject:
        size, class_name, tile = (parsed.width, parsed.height), parsed.type or "", None
        properties = [pick_properties(parsed.properties) if parsed.properties else {}]
        if len(properties[0]) < len(parsed.properties):
            # Copied, so that a template's instances don't share a list or a class.
            properties.append(deepcopy(pick_properties(parsed.properties, FROM_TEMPLATE)))
        if parsed.gid & GID_MASK:
            tile = self._map.tile(parsed.gid)
            size = size[0] or tile.size[0], size[1] or tile.size[1]
            properties.append(dict(tile.properties))
            class_name = class_name or tile.class_name
        object_id = -len(self.ids) if parsed.id in self.ids else parsed.id
        self.ids.add(object_id)
        optional = vars(parsed)
        return MapObject(
            id=object_id,
            name=parsed.name or "",
            class_name=class_name,
            properties=ChainMap(*properties),
            shape="tile" if tile else optional.get("shape_name", "rectangle"),
            position=(parsed.x, parsed.y),
            size=size,
            geometry=self._map.geometry,
            layer_offset=layer_offset,
            rotation=parsed.rotation,
            vertices=_vertices(parsed) if "points" in optional else (),
            visible=bool(parsed.visible),
            opacity=min(max(optional["opacity"], 0), 1) if "opacity" in optional else 1,
            gid=parsed.gid if tile else 0,
            tile=tile,
            text=optional.get("shape_text", ""),
            layer_name=layer_name,
        )


def read_collider(parsed: Any) -> Form:
    optional = vars(parsed)
    top = parsed.y - parsed.height if parsed.gid else parsed.y  # a tile stands on its position
    return Form(
        optional.get("shape_name", "rectangle"),
        (parsed.x, top),
        (parsed.width, parsed.height),
        _vertices(parsed) if "points" in optional else (),
        parsed.rotation,
    )


def _vertices(parsed: Any) -> tuple[Point, ...]:
    """pytmx adds the position to each point. Rounding undoes the error of subtracting it."""
    return tuple([(round(x - parsed.x, 9), round(y - parsed.y, 9)) for x, y in parsed.points])
