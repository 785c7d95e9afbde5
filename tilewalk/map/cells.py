"""Stamps for an array that has a value for each cell, such as a tile layer."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from levels import Geometry, TiledMap
from pathing import Layout, Point

from .pictures import Picture
from .stamps import EVERYWHERE, FLAT, NOTHING, UNIT_CORNERS, WHITE, Box, Floats, Source, Stamps

# A cell with fewer pixels than this is drawn as one colour. The limit is higher on a large
# map, where such cells could fill the whole window.
_SMALLEST_STAMP, _SMALLEST_ON_LARGE_MAP, _LARGE_MAP = 12, 24, 100_000
_LARGEST_OVERVIEW = 2048
_OVERSIZED = 4  # a picture more than this many cells across keeps its shape at any zoom

CellFeet = Callable[[NDArray[np.intp], NDArray[np.intp]], Floats]
"""Takes the x and y of some cells, and gives the feet of their stamps, from their centres."""


class Appearance(NamedTuple):
    """How a value is drawn. The corners are measured from the cell's centre."""

    picture: Picture
    corners: Floats

    @classmethod
    def filling_cell(cls, layout: Layout, picture: Picture) -> "Appearance":
        return cls(picture, (UNIT_CORNERS[::-1] - 0.5) * layout.size)


def cell_area(geometry: Geometry) -> float:
    if geometry.orientation == "isometric":
        return math.prod(geometry.tile_size) / 2
    return math.prod(geometry.pitch)


def cells_covering(layout: Layout, box: Box) -> tuple[slice, slice]:
    """The columns and the rows that a box may touch. They can run past the grid's far edges."""
    corners = [layout.to_cell((x, y)) for x in (box.left, box.right) for y in (box.bottom, box.top)]
    columns, rows = (
        slice(max(min(axis) - 1, 0), max(max(axis) + 2, 0)) for axis in zip(*corners, strict=True)
    )
    return columns, rows


@dataclass(frozen=True, eq=False)
class CellStamps:
    """A `Source` with a stamp for each cell or, zoomed far out, one with a pixel for each cell."""

    map: TiledMap
    values: NDArray[Any]
    distinct: Callable[[], NDArray[Any]]
    """Gives the values that occur, sorted. It is slow, so it is called only when zoomed out."""
    appearance: Callable[[Any], Appearance]
    reach: float
    """How far from its cell's centre a picture can extend."""
    empty: float = 0
    offset: Point = (0, 0)
    tint: tuple[float, float, float, float] = WHITE
    feet: CellFeet | None = None

    def within(self, box: Box, detail: int) -> Stamps:
        in_reach = box.moved(-self.offset[0], -self.offset[1]).grown(self.reach)
        columns, rows = cells_covering(self.map.geometry.layout, in_reach)
        values = self.values[rows, columns]
        if not values.size:
            return NOTHING
        smallest = _SMALLEST_ON_LARGE_MAP if self.values.size > _LARGE_MAP else _SMALLEST_STAMP
        if not detail or cell_area(self.map.geometry) / 4**detail >= smallest:
            return self._stamps(values != self.empty, columns, rows).within(box)
        overview, oversized = self._overview
        if oversized:
            apart = self._stamps(np.isin(values, oversized), columns, rows).within(box)
            return Stamps.joined([overview, apart])
        return overview

    def changes_from(self, old: Source) -> list[Box]:
        """Where it looks different from an earlier version."""
        if not isinstance(old, CellStamps):
            return [EVERYWHERE]
        y, x = np.divmod(np.flatnonzero(old.values != self.values), self.values.shape[1])
        if not len(x):
            return []
        centres = self.map.geometry.layout.centres(np.stack([x, y], axis=-1))
        return [Box.around(centres).moved(*self.offset).grown(max(self.reach, old.reach))]

    def _stamps(self, shown: NDArray[np.bool_], columns: slice, rows: slice) -> Stamps:
        y, x = np.nonzero(shown)
        if not len(x):
            return NOTHING
        order = self.map.drawing_order(x + columns.start, y + rows.start)
        x, y = x[order] + columns.start, y[order] + rows.start
        distinct, which = np.unique(self.values[y, x], return_inverse=True)
        pictures, shapes = zip(*map(self.appearance, distinct.tolist()), strict=True)
        centres = self.map.geometry.layout.centres(np.stack([x, y], axis=-1)) + self.offset
        corners = np.array(shapes)[which] + centres[:, None]
        feet = centres[:, 1] + self.feet(x, y) if self.feet else FLAT
        return Stamps.of(pictures, corners, which, self.tint, feet=feet)

    @cached_property
    def _overview(self) -> tuple[Stamps, list[Any]]:
        """The picture of the whole array, and the values that are too large to be part of it."""
        geometry, distinct = self.map.geometry, self.distinct()
        colours, oversized = np.zeros((len(distinct), 4), np.uint8), []
        for index, value in enumerate(distinct.tolist()):
            if value == self.empty:
                continue
            picture, corners = self.appearance(value)
            width, height = np.ptp(corners, axis=0)
            if max(width, height) > _OVERSIZED * max(geometry.tile_size):
                oversized.append(value)
                continue
            opaque = picture.average[3] * width * height / math.prod(picture.image.size)
            # Rounded up, as a diamond's pixels never quite add up to its area.
            cover = opaque / cell_area(geometry)
            colours[index] = *picture.average[:3].round(), 255 if cover > 0.9 else 255 * cover
        stride = math.ceil(max(self.values.shape) / _LARGEST_OVERVIEW)
        pixels = colours.take(np.searchsorted(distinct, self.values[::stride, ::stride]), axis=0)
        picture = Picture(lambda: Image.fromarray(pixels), alone=True)
        return Stamps.of([picture], _outline(geometry) + self.offset, tint=self.tint), oversized


def _outline(geometry: Geometry) -> Floats:
    """The corners of the whole grid, starting at cell (0, 0). It ignores staggering."""
    corners: Floats = UNIT_CORNERS[::-1] * geometry.pixel_size
    if geometry.orientation == "isometric":
        corners = geometry.layout.centres(UNIT_CORNERS * (geometry.width, geometry.height))
        corners[:, 1] += geometry.tile_size[1] / 2
    return corners
