"""Layouts: where cells lie in the world, and which of them touch."""

import math
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .coordinates import Cell, Point, as_cell, as_point

# Eight directions, clockwise, so that `d ^ 4` is the opposite of `d`. On four-sided cells the
# even ones cross a side and the odd ones a corner. A hexagon leaves 3 and 7 empty.
Steps = tuple[Cell | None, ...]
SQUARE_STEPS: Steps = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


@dataclass(frozen=True)
class Layout(ABC):
    """Converts between cells and world points.

    `cell_size` is the size of the box round one cell: a number, or (width, height). `origin` is
    the world point of the map's top left, where cell (0, 0) is. With `y_up`, later rows lie at
    smaller y, so a map that stands on y = 0 has `origin=(0, its_height)`.
    """

    cell_size: float | tuple[float, float]
    origin: Point = (0, 0)
    y_up: bool = False

    def __post_init__(self) -> None:
        size: Any = self.cell_size
        size = as_point(size if np.ndim(size) else (size, size), "cell_size")
        if min(size) <= 0:
            raise ValueError(f"cell_size must be positive, not {self.cell_size!r}")
        object.__setattr__(self, "cell_size", size)
        object.__setattr__(self, "origin", as_point(self.origin, "origin"))

    @property
    def size(self) -> tuple[float, float]:
        """`cell_size`, always as (width, height)."""
        assert isinstance(self.cell_size, tuple)
        return self.cell_size

    def to_world(self, cell: Cell) -> Point:
        """The centre of a cell."""
        return self._place(*self._centre(*as_cell(cell)))

    def to_cell(self, point: Point) -> Cell:
        """The cell under a point, whether or not a grid reaches that far."""
        x, y = as_point(point)
        left, top = self.origin
        return self._pick(x - left, top - y if self.y_up else y - top)

    def centres(self, cells: ArrayLike) -> NDArray[np.float64]:
        """`to_world` for an array of cells, of shape (..., 2)."""
        array = np.asarray(cells, dtype=np.int64)
        return np.stack(self._place(*self._centre(array[..., 0], array[..., 1])), axis=-1)

    def corners(self, cell: Cell) -> list[Point]:
        """A cell's outline, clockwise as the map is shown."""
        x, y = self._centre(*as_cell(cell))
        return [self._place(x + dx, y + dy) for dx, dy in self._outline()]

    def steps(self, cell: Cell) -> Steps:
        """What to add to `cell` to reach its neighbour in each of the eight directions."""
        return SQUARE_STEPS

    def _place(self, x: Any, y: Any) -> tuple[Any, Any]:
        left, top = self.origin
        return left + x, top - y if self.y_up else top + y

    # The three below measure from the origin, with y down. `_centre` takes arrays too.
    @abstractmethod
    def _centre(self, x: Any, y: Any) -> tuple[Any, Any]: ...

    @abstractmethod
    def _pick(self, x: float, y: float) -> Cell: ...

    def _outline(self) -> list[Point]:
        width, height = self.size
        return [(0, -height / 2), (width / 2, 0), (0, height / 2), (-width / 2, 0)]


@dataclass(frozen=True)
class SquareLayout(Layout):
    """Rectangles in rows and columns.

    >>> SquareLayout(32, origin=(0, 96), y_up=True).to_world((1, 0))
    (48.0, 80.0)
    """

    def _centre(self, x: Any, y: Any) -> tuple[Any, Any]:
        width, height = self.size
        return (x + 0.5) * width, (y + 0.5) * height

    def _pick(self, x: float, y: float) -> Cell:
        width, height = self.size
        return math.floor(x / width), math.floor(y / height)

    def _outline(self) -> list[Point]:
        x, y = self.size[0] / 2, self.size[1] / 2
        return [(-x, -y), (x, -y), (x, y), (-x, y)]


@dataclass(frozen=True)
class IsometricLayout(Layout):
    """Diamonds, with x running down to the right. `origin` is the top corner of cell (0, 0)."""

    def _centre(self, x: Any, y: Any) -> tuple[Any, Any]:
        width, height = self.size
        return (x - y) * width / 2, (x + y + 1) * height / 2

    def _pick(self, x: float, y: float) -> Cell:
        width, height = self.size
        return math.floor(y / height + x / width), math.floor(y / height - x / width)


@dataclass(frozen=True)
class StaggeredLayout(Layout):
    """Diamonds in rows, every other one shifted by half a cell; columns if `stagger_axis="x"`.

    `stagger_index` says which are shifted. Both options are Tiled's.
    """

    _: KW_ONLY
    stagger_axis: Literal["x", "y"] = "y"
    stagger_index: Literal["odd", "even"] = "odd"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stagger_axis not in ("x", "y"):
            raise ValueError(f'stagger_axis must be "x" or "y", not {self.stagger_axis!r}')
        if self.stagger_index not in ("odd", "even"):
            raise ValueError(f'stagger_index must be "odd" or "even", not {self.stagger_index!r}')

    def steps(self, cell: Cell) -> Steps:
        shift = self._shift(self._turn(*cell)[1])
        return tuple(step and self._turn(*step) for step in self._row_steps(shift - 1, shift))

    # The rest is written for staggered rows; `_turn` makes it serve for columns.
    def _turn(self, x: Any, y: Any) -> tuple[Any, Any]:
        return (x, y) if self.stagger_axis == "y" else (y, x)

    def _shift(self, row: Any) -> Any:
        return (row + (self.stagger_index == "even")) % 2

    def _side(self) -> float:
        return 0.0

    def _row_steps(self, left: int, right: int) -> Steps:
        return (right, 1), (0, 2), (left, 1), (-1, 0), (left, -1), (0, -2), (right, -1), (1, 0)

    def _centre(self, x: Any, y: Any) -> tuple[Any, Any]:
        width, height = self._turn(*self.size)
        x, y = self._turn(x, y)
        pitch = (height + self._side()) / 2
        return self._turn((x + 0.5 + self._shift(y) / 2) * width, y * pitch + height / 2)

    def _pick(self, x: float, y: float) -> Cell:
        width, height = self._turn(*self.size)
        x, y = self._turn(x, y)
        row, depth = divmod(y, (height + self._side()) / 2)
        off_centre = abs((x / width - self._shift(row) / 2) % 1 - 0.5) * 2
        if depth < off_centre * (height - self._side()) / 2:
            row -= 1  # above the sloping roof of this row's cell
        return self._turn(math.floor(x / width - self._shift(row) / 2), int(row))


@dataclass(frozen=True)
class HexLayout(StaggeredLayout):
    """Hexagons: pointed at the top, or flat there if `stagger_axis="x"`.

    `side_length` is Tiled's hex side length. By default it is half the cell, as in a regular one.
    """

    _: KW_ONLY
    side_length: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        longest = self._turn(*self.size)[1]
        if not 0 <= self._side() <= longest:
            raise ValueError(f"side_length must be from 0 to {longest:g}, not {self.side_length!r}")

    def _side(self) -> float:
        return self._turn(*self.size)[1] / 2 if self.side_length is None else self.side_length

    def _row_steps(self, left: int, right: int) -> Steps:
        return (1, 0), (right, 1), (left, 1), None, (-1, 0), (left, -1), (right, -1), None

    def _outline(self) -> list[Point]:
        width, height = self._turn(*self.size)
        x, y, side = width / 2, height / 2, self._side() / 2
        outline = [(0, -y), (x, -side), (x, side), (0, y), (-x, side), (-x, -side)]
        return outline if self.stagger_axis == "y" else [(b, a) for a, b in reversed(outline)]
