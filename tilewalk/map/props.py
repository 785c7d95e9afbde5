"""The depth of sprites that aren't characters. One that was made from an object follows the map."""

import math
from typing import NamedTuple

from arcade import BasicSprite

from levels import Level, MapObject, ObjectLayer
from levels.depth import Depth, stated_depth

from .cover import Cover
from .stamps import FLAT, OVERHEAD, Box


class _Placing(NamedTuple):
    """What the map says about the sprite of an object."""

    depth: Depth | None = None
    rise: float = 0
    """How far its feet are above the bottom of its picture."""
    support: float = FLAT
    """The feet of the wall or table that the designer put it on."""


class Props:
    def __init__(self, level: Level, cover: Cover) -> None:
        self._level, self._cover = level, cover
        layers = (layer for layer in level.map.layers if isinstance(layer, ObjectLayer))
        self._layers = {item.id: layer for layer in layers for item in layer.objects}
        self._placings: dict[MapObject, _Placing] = {}

    def feet(self, sprite: BasicSprite, bottom: float, is_upright: bool) -> float:
        """`bottom` is its picture's, and `is_upright` is what the sprite itself says."""
        item: MapObject | None = getattr(sprite, "map_object", None)
        if item is None:
            return bottom if is_upright else FLAT
        if item not in self._placings:
            self._placings[item] = self._place(item)
        depth, rise, support = self._placings[item]
        if depth is Depth.OVERHEAD:
            return OVERHEAD
        if depth is Depth.FLAT or (depth is None and not is_upright):
            return FLAT
        has_moved = math.dist(sprite.position, item.centre) > 1
        return bottom + rise if has_moved else min(bottom + rise, support)

    def _place(self, item: MapObject) -> _Placing:
        layer = self._layers.get(item.id)
        # A layer speaks only for pictures that it would draw itself, and not for a trigger on it.
        depth = stated_depth(item.properties, layer if item.tile else None)
        if not item.tile:
            x, bottom = item.centre
            return _Placing(depth, 0, self._support(x, bottom))
        body = self._cover.feet.body(item)
        rise = self._cover.feet.of_upright_object(item) - body.bottom
        return _Placing(depth, rise, self._support(item.centre[0], body.bottom + 1))

    def _support(self, x: float, y: float) -> float:
        """A thing in a blocked cell isn't behind what is drawn there, but on it."""
        geometry = self._level.map.geometry
        column, row = geometry.layout.to_cell((x, y))
        if not geometry.holds(column, row) or self._level.terrain.costs[row, column] > 0:
            return FLAT
        return self._cover.nearest_feet(Box(x, y, x, y).grown(0.5))
