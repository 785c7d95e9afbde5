"""Builds objects and collision shapes from their elements."""

from collections import ChainMap
from typing import Any, cast
from xml.etree.ElementTree import Element

from pathing import Point

from ..errors import LevelError, quoted
from ..geometry import Geometry
from ..objects import MapObject
from ..outlines import Outline, Shape, outline_of, place
from ..tiled_map import find_tile
from ..tilesets import GID_MASK, Tileset
from ..transforms import Transform
from .parser import Parser
from .properties import property_sets
from .rewrites import SHAPE_TAGS


class ObjectReader:
    """Reads a map's objects, and sees that no two have the same id."""

    def __init__(self, parser: Parser, geometry: Geometry, tilesets: tuple[Tileset, ...]) -> None:
        self._parser, self._geometry, self._tilesets = parser, geometry, tilesets
        self.ids = {0}

    def read(self, node: Element, layer_offset: Point) -> MapObject:
        parsed = _parse(self._parser, node)
        size, tile = (parsed.width, parsed.height), None
        properties, class_name = property_sets(node), parsed.type
        if parsed.gid & GID_MASK:
            tile = find_tile(self._tilesets, parsed.gid, self._geometry.tile_size)
            size = size[0] or tile.size[0], size[1] or tile.size[1]
            properties.append(dict(tile.properties))
            class_name = class_name or tile.class_name
        object_id = -len(self.ids) if parsed.id in self.ids else parsed.id
        self.ids.add(object_id)
        return MapObject(
            id=object_id,
            name=parsed.name,
            class_name=class_name,
            properties=ChainMap(*properties),
            shape="tile" if tile else _shape(node),
            position=(parsed.x, parsed.y),
            size=size,
            geometry=self._geometry,
            layer_offset=layer_offset,
            rotation=parsed.rotation,
            vertices=_vertices(parsed),
            visible=bool(parsed.visible),
            opacity=min(max(parsed.opacity, 0), 1),
            gid=parsed.gid if tile else 0,
            tile=tile,
            text=node.findtext("text", ""),
        )


def read_shapes(parser: Parser, tile: Element, projection: Transform) -> tuple[Outline, ...]:
    """A tile's collision shapes. Points and text are notes, not shapes."""
    outlines = []
    for node in tile.iterfind("objectgroup/object"):
        parsed, shape = _parse(parser, node), _shape(node)
        # A tile used as a shape stands on its position.
        top = parsed.y - parsed.height * bool(parsed.gid)
        outline = outline_of(shape, (parsed.width, parsed.height), _vertices(parsed))
        if shape != "text" and len(outline.points) > 1:
            outlines.append(outline.moved(place(projection, (parsed.x, top), parsed.rotation)))
    return tuple(outlines)


def _parse(parser: Parser, node: Element) -> Any:
    try:
        return parser.object(node)
    except LevelError as error:
        raise LevelError(
            f"object {quoted(node.get('name') or node.get('id', ''))}: {error}"
        ) from None


def _shape(node: Element) -> Shape:
    return cast(Shape, next((child.tag for child in node if child.tag in SHAPE_TAGS), "rectangle"))


def _vertices(parsed: Any) -> tuple[Point, ...]:
    points = vars(parsed).get("points", ())
    return tuple((round(x - parsed.x, 9), round(y - parsed.y, 9)) for x, y in points)
