"""What an editor did to a map, in the terms that either file format needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pathing import Point

from ..layers import ObjectLayer, TileLayer
from ..objects import MapObject, ObjectRef
from ..tiled_map import TiledMap
from .tile_data import Gids

PROPERTY_TYPES = {bool: "bool", ObjectRef: "object", int: "int", float: "float", str: "string"}


@dataclass
class LayerDifference:
    """Objects are known by their place in the file, since some have no id."""

    gids: Gids | None = None
    removed: set[int] = field(default_factory=set)
    moved: dict[int, Point] = field(default_factory=dict)
    added: list[MapObject] = field(default_factory=list)


class Difference:
    """An editor only adds layers on top and objects last, so the rest keep their places."""

    def __init__(self, old: TiledMap, new: TiledMap) -> None:
        self.map = new
        self.layers = [LayerDifference() for _ in old.layers]
        for before, after, found in zip(old.layers, new.layers, self.layers, strict=False):
            if isinstance(before, TileLayer) and isinstance(after, TileLayer):
                found.gids = None if np.array_equal(before.gids, after.gids) else after.gids
            elif isinstance(before, ObjectLayer) and isinstance(after, ObjectLayer):
                now = {item.id: item for item in after.objects}
                for place, item in enumerate(before.objects):
                    if item.id not in now:
                        found.removed.add(place)
                    elif (position := now.pop(item.id).position) != item.position:
                        found.moved[place] = position
                found.added = list(now.values())
        added = new.layers[len(old.layers) :]
        self.new_layers = [layer for layer in added if isinstance(layer, ObjectLayer)]
        self.counters = {}
        if self.new_layers:
            self.counters["nextlayerid"] = new.next_layer_id
        if new.next_object_id != old.next_object_id:
            self.counters["nextobjectid"] = new.next_object_id

    def __bool__(self) -> bool:
        return bool(self.counters) or any(
            layer.gids is not None or layer.removed or layer.moved for layer in self.layers
        )

    def chunks(self, gids: Gids, size: int = 16) -> Iterator[tuple[dict[str, int], Gids]]:
        """An infinite map's layer in Tiled's aligned squares, without the empty ones."""
        left, top = self.map.geometry.origin
        height, width = gids.shape
        padded = np.pad(
            gids, ((top % size, -(top + height) % size), (left % size, -(left + width) % size))
        )
        for y in range(0, padded.shape[0], size):
            for x in range(0, padded.shape[1], size):
                if (chunk := padded[y : y + size, x : x + size]).any():
                    corner = {"x": x + left - left % size, "y": y + top - top % size}
                    yield corner | {"width": size, "height": size}, chunk


def tidy(number: float) -> Any:
    """32.0 as 32, as Tiled writes it."""
    return int(number) if number % 1 == 0 else number
