"""The objects on a map's object layers."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from pathing import Cell, Point

from .errors import quoted
from .footprints import footprints
from .geometry import Geometry
from .outlines import Outline, Shape, outline_of, place
from .tilesets import Tile
from .transforms import Transform, apply, scale, shift, turn

SPAWN_WORDS = frozenset({"spawn", "unit", "player"})
_START_NAMES = ("start", "startpoint")


class ObjectRef(int):
    """The value of an object property: an id for `TiledMap.object()`, or 0 if it is unset."""


class ClassValue(dict[str, Any]):
    """The value of a class property as a file has it, which is without the members left unset."""

    def __init__(self, class_name: str = "") -> None:
        super().__init__()
        self.class_name = class_name


def references(values: Iterable[Any]) -> Iterator[ObjectRef]:
    """Every object that some properties' values point at, however deep in classes and lists."""
    for value in values:
        if isinstance(value, ObjectRef):
            yield value
        elif isinstance(value, (dict, list)):
            yield from references(value.values() if isinstance(value, dict) else value)


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """A name's words in lower case. `wallsTop2` and `WALLS_top` both give walls and top."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return tuple(re.findall(r"[^\W\d_]+", spaced.lower()))


@lru_cache(maxsize=4096)
def names_a_spawn(name: str, class_name: str) -> bool:
    """An object that has a class is judged by that alone."""
    label = words(class_name or name)
    return not SPAWN_WORDS.isdisjoint(label) or "".join(label) in _START_NAMES


@dataclass(frozen=True, eq=False)
class MapObject:
    """An object, with its template and its tile's class and properties applied.

    `position`, `size`, `rotation` and `vertices` are as the file has them. The properties below
    give the object in the world, with its layer's offset.
    """

    id: int
    """Tiled's id, or a negative number if the file gives it none of its own."""
    name: str
    class_name: str
    properties: ChainMap[str, Any]
    """What rules set, then its own, its template's, its tile's, and its class's defaults."""
    shape: Shape
    position: Point
    size: tuple[float, float]
    geometry: Geometry = field(repr=False)
    layer_offset: Point = (0, 0)
    rotation: float = 0
    vertices: tuple[Point, ...] = ()
    visible: bool = True
    opacity: float = 1
    gid: int = 0
    """With its flip bits, or 0 if it is no tile object."""
    tile: Tile | None = None
    text: str = ""
    layer_name: str = ""

    def __str__(self) -> str:
        name = self.name or self.class_name
        if self.id > 0:
            return f"object {self.id} {quoted(name)}" if name else f"object {self.id}"
        return f"object {quoted(name)}" if name else "object with no name"

    @property
    def is_spawn(self) -> bool:
        if names_a_spawn(self.name, self.class_name):
            return True
        is_on_player_layer = not self.class_name and self.layer_name.strip().lower() == "player"
        # Before Tiled 1.1, a point was a rectangle of no size.
        return is_on_player_layer and (
            self.shape == "point" or (self.shape == "rectangle" and self.size == (0, 0))
        )

    @cached_property
    def references(self) -> tuple[ObjectRef, ...]:
        merged: dict[str, Any] = {}  # much quicker than the ChainMap's own values()
        for source in reversed(self.properties.maps):
            merged |= source
        return tuple(references(merged.values()))

    @cached_property
    def outline(self) -> Outline:
        """Its shape in the world. A tile object's is the edge of its picture."""
        if self.tile:
            return outline_of("tile", self.tile.size, ()).moved(self.transform())
        outline = outline_of(self.shape, self.size, self.vertices)
        if self.shape == "text":
            return outline.moved(self._upright)
        to_pixels = place(self.geometry.positions_to_pixels, self.position, self.rotation)
        return outline.moved(self._pixels_to_world @ to_pixels)

    @property
    def points(self) -> list[Point]:
        """The world points of a polyline or polygon, in order; of other shapes, the outline."""
        return [(x, y) for x, y in self.outline.points.tolist()]

    @cached_property
    def centre(self) -> Point:
        """The world point in the middle of the box round it."""
        points = self.outline.points
        x, y = ((points.min(axis=0) + points.max(axis=0)) / 2).round(6).tolist()
        return x, y

    @cached_property
    def cell(self) -> Cell:
        """The cell under its centre, which may be off the grid."""
        return self.geometry.layout.to_cell(self.centre)

    @cached_property
    def cover(self) -> tuple[Outline, ...]:
        """What it would block: its tile's shapes, or its outline. Nothing for points and text."""
        if self.tile and self.tile.shapes:
            transform = self.transform()
            return tuple(shape.moved(transform) for shape in self.tile.shapes)
        return () if self.shape == "text" or len(self.outline.points) < 2 else (self.outline,)

    @cached_property
    def cells(self) -> list[Cell]:
        """The grid's cells whose middles `cover` overlaps, row by row. There may be none."""
        return footprints([self.cover], self.geometry)[0].cells()

    def transform(self, frame: Tile | None = None) -> Transform:
        """From the pixels (y down) of its tile's picture, or a frame's, to the world."""
        assert self.tile is not None, "only a tile object has a picture"
        alignment = self.tile.tileset.alignment
        if alignment == "unspecified":
            alignment = "bottom" if self.geometry.orientation == "isometric" else "bottomleft"
        x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        y = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
        fit = (frame or self.tile).fit(
            self.gid, self.size, self.geometry.orientation == "hexagonal"
        )
        return self._upright @ shift(-x * self.size[0], -y * self.size[1]) @ fit

    @property
    def _pixels_to_world(self) -> Transform:
        return shift(*self.layer_offset) @ self.geometry.pixels_to_world

    @property
    def _upright(self) -> Transform:
        """Pictures and text stand at the projected position, but aren't projected themselves."""
        x, y = apply(self._pixels_to_world @ self.geometry.positions_to_pixels, self.position)
        return shift(x, y) @ scale(1, -1) @ turn(self.rotation)
