"""Undo and redo, as a list of the maps that went before."""

from ..layers import TileLayer
from ..tiled_map import TiledMap

_MOST_BYTES = 512 * 2**20


class History:
    """Maps share what they have in common, so a step costs only the layers that it changed."""

    def __init__(self) -> None:
        self.past: list[tuple[TiledMap, int]] = []
        """Each earlier map, and the bytes of tiles that only it holds."""
        self.future: list[TiledMap] = []
        self.in_stroke = False
        self._stroke_recorded = False

    def set_stroke(self, in_stroke: bool) -> None:
        self.in_stroke, self._stroke_recorded = in_stroke, False

    def record(self, before: TiledMap, after: TiledMap) -> None:
        self.future.clear()
        if not self._stroke_recorded:
            self._push(before, after)
        self._stroke_recorded = self.in_stroke

    def undo(self, present: TiledMap) -> TiledMap:
        self.future.append(present)
        self._stroke_recorded = False
        return self.past.pop()[0]

    def redo(self, present: TiledMap) -> TiledMap:
        self._push(present, self.future[-1])
        self._stroke_recorded = False
        return self.future.pop()

    def _push(self, before: TiledMap, after: TiledMap) -> None:
        gone = set(before.layers).difference(after.layers)
        size = sum(layer.gids.nbytes for layer in gone if isinstance(layer, TileLayer))
        self.past.append((before, size))
        while sum(size for _, size in self.past) > _MOST_BYTES and len(self.past) > 1:
            del self.past[0]
