"""Undo and redo, as a list of the maps that went before."""

from ..layers import TileLayer
from ..tiled_map import TiledMap

_MOST_BYTES = 512 * 2**20


class History:
    """Maps share what they have in common, so a step costs only the layers that it changed."""

    def __init__(self) -> None:
        self.past: list[TiledMap] = []
        self.future: list[TiledMap] = []
        self.in_stroke = False
        self._stroke_recorded = False
        self._sizes: list[int] = []

    def begin_stroke(self) -> None:
        self.in_stroke, self._stroke_recorded = True, False

    def end_stroke(self) -> None:
        self.in_stroke = self._stroke_recorded = False

    def record(self, before: TiledMap, after: TiledMap) -> None:
        self.future.clear()
        if not self._stroke_recorded:
            self._push(before, after)
        self._stroke_recorded = self.in_stroke

    def undo(self, present: TiledMap) -> TiledMap:
        self.future.append(present)
        self._sizes.pop()
        self._stroke_recorded = False
        return self.past.pop()

    def redo(self, present: TiledMap) -> TiledMap:
        self._push(present, self.future[-1])
        self._stroke_recorded = False
        return self.future.pop()

    def _push(self, before: TiledMap, after: TiledMap) -> None:
        gone = set(before.layers).difference(after.layers)
        self.past.append(before)
        self._sizes.append(sum(layer.gids.nbytes for layer in gone if isinstance(layer, TileLayer)))
        while sum(self._sizes) > _MOST_BYTES and len(self.past) > 1:
            del self.past[0], self._sizes[0]
