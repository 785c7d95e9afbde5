"""Undo and redo, as a list of the maps that went before."""

from typing import NamedTuple

from ..layers import TileLayer
from ..level import Level
from ..map_file import Reading
from ..tiled_map import TiledMap

_MOST_BYTES = 512 * 2**20


class Version(NamedTuple):
    """Only an edit to the map's size, layers or tilesets makes a new level and reading."""

    map: TiledMap
    level: Level
    reading: Reading


class History:
    """Maps share what they have in common, so a step costs only the layers that it changed."""

    def __init__(self) -> None:
        self.past: list[tuple[Version, int]] = []
        """Each earlier version, and the bytes of tiles and costs that only it holds."""
        self.future: list[Version] = []
        self.in_stroke = False
        self._stroke_recorded = False

    def set_stroke(self, in_stroke: bool) -> None:
        self.in_stroke, self._stroke_recorded = in_stroke, False

    def record(self, before: Version, after: Version) -> None:
        self.future.clear()
        if not self._stroke_recorded:
            self._push(before, after)
        self._stroke_recorded = self.in_stroke

    def undo(self, present: Version) -> Version:
        self.future.append(present)
        self._stroke_recorded = False
        return self.past.pop()[0]

    def redo(self, present: Version) -> Version:
        self._push(present, self.future[-1])
        self._stroke_recorded = False
        return self.future.pop()

    def _push(self, before: Version, after: Version) -> None:
        gone = set(before.map.layers).difference(after.map.layers)
        size = sum(layer.gids.nbytes for layer in gone if isinstance(layer, TileLayer))
        if before.level is not after.level:
            size += len(before.reading.data) + 2 * before.level.terrain.costs.nbytes  # and its grid
        self.past.append((before, size))
        while sum(size for _, size in self.past) > _MOST_BYTES and len(self.past) > 1:
            del self.past[0]
