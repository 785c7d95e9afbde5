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
from pathing import Point

from .pictures import Picture
from .stamps import EVERYWHERE, NOTHING, UNIT_CORNERS, WHITE, Box, Floats, Source, Stamps

# A cell with fewer pixels than this is drawn as one colour. A large map, which would fill the whole
# window with such cells, gives up their shapes sooner.
_SMALLEST_STAMP, _SMALLEST_ON_LARGE_MAP, _LARGE_MAP = 12, 24, 100_000
_LARGEST_OVERVIEW = 2048
_LANDMARK = 4  # a picture more than this many cells across keeps its shape at any zoom


class Look(NamedTuple):
    """How a value is drawn. The corners are measured from the cell's centre."""

    picture: Picture
    corners: Floats


def cell_area(geometry: Geometry) -> float:
    if geometry.orientation == "isometric":
        return math.prod(geometry.tile_size) / 2
    return math.prod(geometry.pitch)


@dataclass(frozen=True, eq=False)
class CellStamps:
    """Its cost follows the box asked for: far out, it is one picture with a pixel for each cell."""

    map: TiledMap
    values: NDArray[Any]
    distinct: Callable[[], NDArray[Any]]
    """Gives the values that occur, in order. It is slow on a large map, and needed only far out."""
    look: Callable[[Any], Look]
    reach: float
    """How far from its cell's centre a picture can extend."""
    empty: float = 0
    offset: Point = (0, 0)
    tint: tuple[float, float, float, float] = WHITE

    def within(self, box: Box, detail: int) -> Stamps:
        columns, rows = self._window(box)
        values = self.values[rows, columns]
        if not values.size:
            return NOTHING
        smallest = _SMALLEST_ON_LARGE_MAP if self.values.size > _LARGE_MAP else _SMALLEST_STAMP
        if not detail or cell_area(self.map.geometry) / 4**detail >= smallest:
            return self._stamps(values != self.empty, columns, rows).within(box)
        overview, landmarks = self._overview
        if landmarks:
            apart = self._stamps(np.isin(values, landmarks), columns, rows).within(box)
            return Stamps.joined([overview, apart])
        return overview

    def changes_from(self, old: Source, cells: NDArray[np.intp] | None = None) -> list[Box]:
        """Where it looks different from an earlier version. `cells` saves comparing them."""
        if not isinstance(old, CellStamps):
            return [EVERYWHERE]
        if cells is None:
            y, x = np.divmod(np.flatnonzero(old.values != self.values), self.values.shape[1])
            cells = np.stack([x, y], axis=-1)
        if not len(cells):
            return []
        centres = self.map.geometry.layout.centres(cells)
        return [Box.around(centres).moved(*self.offset).grown(max(self.reach, old.reach))]

    def _window(self, box: Box) -> tuple[slice, slice]:
        """The columns and rows that may have a picture in the box."""
        left, bottom, right, top = box.moved(-self.offset[0], -self.offset[1]).grown(self.reach)
        to_cell = self.map.geometry.layout.to_cell
        cells = [to_cell((x, y)) for x in (left, right) for y in (bottom, top)]
        columns, rows = (
            slice(max(min(axis) - 1, 0), max(max(axis) + 2, 0)) for axis in zip(*cells, strict=True)
        )
        return columns, rows

    def _stamps(self, shown: NDArray[np.bool_], columns: slice, rows: slice) -> Stamps:
        y, x = np.nonzero(shown)
        if not len(x):
            return NOTHING
        order = self.map.drawing_order(x + columns.start, y + rows.start)
        x, y = x[order] + columns.start, y[order] + rows.start
        distinct, which = np.unique(self.values[y, x], return_inverse=True)
        pictures, shapes = zip(*map(self.look, distinct.tolist()), strict=True)
        centres = self.map.geometry.layout.centres(np.stack([x, y], axis=-1)) + self.offset
        return Stamps.of(pictures, np.array(shapes)[which] + centres[:, None], which, self.tint)

    @cached_property
    def _overview(self) -> tuple[Stamps, list[Any]]:
        """The picture of the whole array, and the values that are too large to be part of it."""
        geometry, distinct = self.map.geometry, self.distinct()
        colours, landmarks = np.zeros((len(distinct), 4), np.uint8), []
        for index, value in enumerate(distinct.tolist()):
            if value == self.empty:
                continue
            picture, corners = self.look(value)
            width, height = np.ptp(corners, axis=0)
            if max(width, height) > _LANDMARK * max(geometry.tile_size):
                landmarks.append(value)
                continue
            opaque = picture.ink[3] * width * height / math.prod(picture.image.size)
            # Rounded up, as a diamond's pixels never quite add up to its area.
            cover = opaque / cell_area(geometry)
            colours[index] = *picture.ink[:3].round(), 255 if cover > 0.9 else 255 * cover
        stride = math.ceil(max(self.values.shape) / _LARGEST_OVERVIEW)
        pixels = colours.take(np.searchsorted(distinct, self.values[::stride, ::stride]), axis=0)
        picture = Picture(lambda: Image.fromarray(pixels), alone=True)
        return Stamps.of([picture], _outline(geometry) + self.offset, tint=self.tint), landmarks


def _outline(geometry: Geometry) -> Floats:
    """The corners of the whole grid, starting at cell (0, 0). It ignores staggering."""
    corners: Floats = UNIT_CORNERS[::-1] * geometry.pixel_size
    if geometry.orientation == "isometric":
        corners = geometry.layout.centres(UNIT_CORNERS * (geometry.width, geometry.height))
        corners[:, 1] += geometry.tile_size[1] / 2
    return corners
