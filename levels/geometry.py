"""Where a map's cells lie, and the conversions between Tiled's pixels and the world.

Tiled's *pixels* are those of its view of the map, y down. The *world* has the same scale, with y
up and (0, 0) at the bottom left of the box round the grid. A file gives the position of an object
in pixels too, except on an isometric map, where it is measured along the diamonds' axes.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from pathing import Cell, HexLayout, IsometricLayout, Layout, Point, SquareLayout, StaggeredLayout

from .transforms import Transform, apply, invert, isometric, scale, shift

Orientation = Literal["orthogonal", "isometric", "staggered", "hexagonal"]
Box = tuple[int, int, int, int]
"""A block of cells: left, top, right and bottom, the last two exclusive."""


@dataclass(frozen=True)
class Geometry:
    """A map's shape. `width` and `height` are the grid's, in cells."""

    orientation: Orientation
    width: int
    height: int
    tile_size: tuple[int, int]
    origin: Cell = (0, 0)
    """Tiled's coordinates of the grid's cell (0, 0)."""
    stagger_axis: Literal["x", "y"] = "y"
    stagger_index: Literal["odd", "even"] = "odd"
    """Counted in the grid's rows or columns, so not always the file's on an infinite map."""
    side_length: int = 0
    stated_height: int = 0
    """The file's `height`. It places an isometric map in Tiled's pixels, even an infinite one."""

    @property
    def is_staggered(self) -> bool:
        """Whether every other row or column is shifted, as on a hexagonal map too."""
        return self.orientation in ("staggered", "hexagonal")

    @cached_property
    def cell_size(self) -> tuple[int, int]:
        """`tile_size`, less the odd pixel that Tiled drops to stagger by whole pixels."""
        if not self.is_staggered:
            return self.tile_size
        across, along = self._by_axis(*self.tile_size)
        return self._by_axis(across - across % 2, along - (along - self.side_length) % 2)

    @cached_property
    def pitch(self) -> tuple[int, int]:
        """The pixels from one column and one row to the next. Not for isometric maps."""
        across, along = self._by_axis(*self.cell_size)
        return self._by_axis(
            across, (along + self.side_length) // 2 if self.is_staggered else along
        )

    @cached_property
    def pixel_size(self) -> tuple[int, int]:
        """The size of the box round the grid. In the world it runs from (0, 0) to this point."""
        if self.orientation == "isometric":
            side = self.width + self.height
            return side * self.tile_size[0] // 2, side * self.tile_size[1] // 2
        columns, rows = self._by_axis(self.width, self.height)
        across, along = self._by_axis(*self.cell_size)
        overhang = across // 2 if self.is_staggered and rows > 1 else 0
        return self._by_axis(
            columns * across + overhang, (rows - 1) * self._by_axis(*self.pitch)[1] + along
        )

    @cached_property
    def layout(self) -> Layout:
        """Converts between the grid's cells and the world."""
        size, top = self.cell_size, self.pixel_size[1]
        if self.orientation == "orthogonal":
            return SquareLayout(size, (0, top), y_up=True)
        if self.orientation == "isometric":
            return IsometricLayout(size, (self.height * size[0] // 2, top), y_up=True)
        axis, index = self.stagger_axis, self.stagger_index
        if self.orientation == "staggered":
            return StaggeredLayout(size, (0, top), True, stagger_axis=axis, stagger_index=index)
        side = self.side_length
        return HexLayout(
            size, (0, top), True, stagger_axis=axis, stagger_index=index, side_length=side
        )

    @cached_property
    def pixels_to_world(self) -> Transform:
        x, y = self.origin
        if self.orientation == "isometric":
            width, height = self.tile_size
            left = self._apex + (x - y) * width / 2 - self.layout.origin[0]
            top = (x + y) * height / 2
        else:
            left, top = x * self.pitch[0], y * self.pitch[1]
        return shift(-left, top + self.pixel_size[1]) @ scale(1, -1)

    @cached_property
    def positions_to_pixels(self) -> Transform:
        """From the x and y that a file gives an object to Tiled's pixels."""
        if self.orientation == "isometric":
            return shift(self._apex, 0) @ isometric(*self.tile_size)
        return np.identity(3)

    @cached_property
    def world_to_positions(self) -> Transform:
        return invert(self.pixels_to_world @ self.positions_to_pixels)

    def to_world(self, pixel: Point) -> Point:
        x, y = apply(self.pixels_to_world, pixel).tolist()
        return x, y

    def to_pixels(self, point: Point) -> Point:
        x, y = apply(invert(self.pixels_to_world), point).tolist()
        return x, y

    def holds(self, x: Any, y: Any) -> Any:
        """Whether a cell is on the grid. It takes arrays too."""
        return (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)

    def is_shifted(self, x: NDArray[np.intp], y: NDArray[np.intp]) -> NDArray[np.intp]:
        """1 for each cell that is in a shifted row or column, and 0 for the rest."""
        line = y if self.stagger_axis == "y" else x
        return (line + (self.stagger_index == "even")) & int(self.is_staggered)

    def _by_axis(self, x: int, y: int) -> tuple[int, int]:
        """Swaps a pair if the stagger axis is x, so that one formula serves both axes."""
        return (x, y) if self.stagger_axis == "y" else (y, x)

    @property
    def _apex(self) -> int:
        """The x of an isometric map's top corner, in Tiled's pixels."""
        return self.stated_height * self.tile_size[0] // 2
