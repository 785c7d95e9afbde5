"""What an editor did to a map, in the terms that either file format needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pathing import Point

from ..layers import ImageLayer, Layer, ObjectLayer, TileLayer
from ..limits import MAX_CELLS
from ..objects import MapObject
from ..tiled_map import TiledMap
from .tile_data import Gids

CHUNK_SIDE = 16
"""Of an infinite map's chunks, unless its file says otherwise."""


@dataclass
class ObjectDifference:
    attributes: dict[str, Any]
    properties: dict[str, Any]
    """The new value of each that changed, or None if it was removed."""

    @classmethod
    def between(cls, old: MapObject, new: MapObject) -> "ObjectDifference":
        attributes: dict[str, Any] = {} if old.name == new.name else {"name": new.name}
        if old.position != new.position:
            attributes |= zip("xy", map(tidy, new.position), strict=True)
        before, after = old.properties.maps[0], new.properties.maps[0]
        names = (name for name in {**before, **after} if before.get(name) is not after.get(name))
        return cls(attributes, {name: after.get(name) for name in names})

    def __bool__(self) -> bool:
        return bool(self.attributes or self.properties)


@dataclass
class LayerDifference:
    """Objects are known by their place in the file, since some have no id."""

    gids: Gids | None = None
    removed: set[int] = field(default_factory=set)
    changed: dict[int, ObjectDifference] = field(default_factory=dict)
    added: list[MapObject] = field(default_factory=list)
    shift: Point | None = None
    """How far an image layer moved, in Tiled's pixels."""

    def __bool__(self) -> bool:
        return self.gids is not None or any((self.removed, self.changed, self.added, self.shift))


class Difference:
    """It allows for object layers added on top and objects added last, so the rest keep places."""

    def __init__(self, old: TiledMap, new: TiledMap) -> None:
        self.map, self._old = new, old
        pairs = zip(old.layers, new.layers, strict=False)
        self.layers = [self._between(before, after) for before, after in pairs]
        added = new.layers[len(old.layers) :]
        self.new_layers = [layer for layer in added if isinstance(layer, ObjectLayer)]
        before = _attributes(old)
        self.attributes = {k: v for k, v in _attributes(new).items() if v != before.get(k)}
        """Those of the map itself that changed."""

    def __bool__(self) -> bool:
        return bool(self.attributes) or any(self.layers)

    def chunks(self, gids: Gids, size: tuple[int, int]) -> Iterator[tuple[dict[str, int], Gids]]:
        """An infinite map's layer in Tiled's aligned blocks, without the empty ones."""
        (left, top), (width, height) = self.map.geometry.origin, size
        for y in range(-(top % height), gids.shape[0], height):
            for x in range(-(left % width), gids.shape[1], width):
                if (part := gids[max(y, 0) : y + height, max(x, 0) : x + width]).any():
                    chunk = np.zeros((height, width), np.uint32)
                    chunk[max(-y, 0) :, max(-x, 0) :][: part.shape[0], : part.shape[1]] = part
                    yield {"x": x + left, "y": y + top, "width": width, "height": height}, chunk

    def _between(self, before: Layer, after: Layer) -> LayerDifference:
        found, old, new = LayerDifference(), self._old.geometry, self.map.geometry
        if isinstance(before, TileLayer) and isinstance(after, TileLayer):
            if old.origin != new.origin or not np.array_equal(before.gids, after.gids):
                found.gids = after.gids
        elif isinstance(before, ObjectLayer) and isinstance(after, ObjectLayer):
            now = {item.id: item for item in after.objects}
            for place, item in enumerate(before.objects):
                if (edited := now.pop(item.id, None)) is None:
                    found.removed.add(place)
                elif edited is not item and (changes := ObjectDifference.between(item, edited)):
                    found.changed[place] = changes
            found.added = list(now.values())
        elif isinstance(before, ImageLayer) and isinstance(after, ImageLayer):
            shift = np.subtract(new.to_pixels(after.top_left), old.to_pixels(before.top_left))
            x, y = shift.round(6).tolist()
            found.shift = (x, y) if x or y else None
        return found


def chunk_size(stated: Any, first: Any) -> tuple[int, int]:
    """From the attributes of the map's `chunksize` or, if it has none, of a chunk in the file."""
    try:
        width, height = (int((stated or first)[side]) for side in ("width", "height"))
    except (TypeError, KeyError, ValueError):
        return CHUNK_SIDE, CHUNK_SIDE
    is_sensible = min(width, height) > 0 and width * height <= MAX_CELLS
    return (width, height) if is_sensible else (CHUNK_SIDE, CHUNK_SIDE)


def tidy(number: float) -> Any:
    """32.0 as 32, as Tiled writes it."""
    return int(number) if number % 1 == 0 else number


def _attributes(tiled_map: TiledMap) -> dict[str, Any]:
    geometry = tiled_map.geometry
    x, y = geometry.to_pixels(tiled_map.parallax_origin)
    found: dict[str, Any] = {
        "nextlayerid": tiled_map.next_layer_id,
        "nextobjectid": tiled_map.next_object_id,
    }
    if any(layer.parallax != (1, 1) for layer in tiled_map.layers):
        found |= {"parallaxoriginx": tidy(round(x, 6)), "parallaxoriginy": tidy(round(y, 6))}
    if not tiled_map.infinite:
        found |= {"width": geometry.width, "height": geometry.height}
        found |= {"staggerindex": geometry.stagger_index} if geometry.is_staggered else {}
    return found
