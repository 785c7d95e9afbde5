"""Turns some of a layer's tiles or objects into the cells and steps that they cover.

A tile with shapes covers only the cells under them, unless it is one of those that are `whole`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..footprints import Footprint, footprints
from ..layers import Layer, TileLayer
from ..objects import MapObject
from ..tiled_map import TiledMap
from .coverage import Steps, TileCoverage, object_footprints
from .patches import (
    MetSteps,
    Patch,
    patch_of_array,
    patch_of_footprints,
    steps_of_array,
    steps_of_footprints,
)

Things = Collection[Any]
"""Gids of a tile layer, or `MapObject`s of an object layer, bottom first."""


class Marking(ABC):
    @abstractmethod
    def patch(
        self, values: Mapping[Any, Any], dtype: DTypeLike, whole: Things = ()
    ) -> Patch | None:
        """The cells of each thing, with its value, which isn't zero."""

    @abstractmethod
    def walls(self, things: Things, whole: Things) -> tuple[Patch | None, MetSteps | None]:
        """The cells that they cover, and the steps that they lie across."""

    @abstractmethod
    def covering(self, x: int, y: int, things: Things, whole: Things) -> list[Any]:
        """Those of them that cover a cell."""


def marking_of(tiled_map: TiledMap, layer: Layer) -> Marking:
    if isinstance(layer, TileLayer):
        return _TileMarking(tiled_map, layer)
    return _ObjectMarking(tiled_map.geometry.width)


class _TileMarking(Marking):
    def __init__(self, tiled_map: TiledMap, layer: TileLayer) -> None:
        self._map, self._shape = tiled_map, layer.gids.shape
        self._coverage = TileCoverage(tiled_map, layer)

    def patch(
        self, values: Mapping[Any, Any], dtype: DTypeLike, whole: Things = ()
    ) -> Patch | None:
        return self._mark(values, np.zeros(self._shape, dtype), whole) if values else None

    def walls(self, things: Things, whole: Things) -> tuple[Patch | None, MetSteps | None]:
        if not things:
            return None, None
        cells, steps = np.zeros(self._shape, bool), np.zeros(self._shape, np.uint8)
        return self._mark(dict.fromkeys(things, True), cells, whole, steps), steps_of_array(steps)

    def covering(self, x: int, y: int, things: Things, whole: Things) -> list[Any]:
        shaped = [gid for gid in things if self._map.tile(gid).shapes]
        plain = [gid for gid in things if gid in whole or not self._map.tile(gid).shapes]
        found = self._coverage.gids_over(x, y, plain, by_shapes=False)
        return list(dict.fromkeys(found + self._coverage.gids_over(x, y, shaped, by_shapes=True)))

    def _mark(
        self,
        values: Mapping[int, Any],
        cells: NDArray[Any],
        whole: Things,
        steps: Steps | None = None,
    ) -> Patch | None:
        shaped = {gid: value for gid, value in values.items() if self._map.tile(gid).shapes}
        plain = {gid: value for gid, value in values.items() if gid in whole or gid not in shaped}
        self._coverage.mark_cells(plain, cells, steps)
        # Only walls and bridges reach past a whole tile's cell, as the shapes of a tall one do.
        if cells.dtype != bool:
            shaped = {gid: value for gid, value in shaped.items() if gid not in whole}
        self._coverage.mark_shapes(shaped, cells, steps)
        return patch_of_array(cells)


class _ObjectMarking(Marking):
    def __init__(self, width: int) -> None:
        self._width = width

    def patch(
        self, values: Mapping[Any, Any], dtype: DTypeLike, whole: Things = ()
    ) -> Patch | None:
        return patch_of_footprints(_footprints(values, whole), np.array([*values.values()], dtype))

    def walls(self, things: Things, whole: Things) -> tuple[Patch | None, MetSteps | None]:
        found = _footprints(things, whole)
        cells = patch_of_footprints(found, np.ones(len(found), bool))
        return cells, steps_of_footprints(found, self._width)

    def covering(self, x: int, y: int, things: Things, whole: Things) -> list[Any]:
        return [
            item
            for item, footprint in zip(things, _footprints(things, whole), strict=True)
            if any(a <= x < c and b <= y < d for a, b, c, d in footprint.blocks.tolist())
        ]


def _footprints(items: Collection[MapObject], whole: Things) -> list[Footprint]:
    return [
        footprints([[item.outline, *item.cover]], item.geometry)[0]
        if item.tile and item.tile.shapes and item in whole
        else cover
        for item, cover in zip(items, object_footprints(list(items)), strict=True)
    ]
