"""Godot 4's AStarGrid2D, as an adapter over `Grid` and `find_path`."""

import math
from collections.abc import Callable, Iterable
from enum import IntEnum
from operator import index
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from .coordinates import Box, Cell, Point, as_cell, as_point, is_between
from .grid import Diagonal, Grid
from .grid.costs import MAX_COST, as_table
from .search.paths import find_path

T = TypeVar("T")
Rect = tuple[int, int, int, int]

# To Godot a weight of 0 is free, and to a Grid it is a wall. This is as good as free, yet outlasts
# rounding, so a path across free cells doesn't wander.
_LIGHTEST = 1e-9
# These two are in the order of Godot's enums.
_DIAGONALS: list[Diagonal] = ["always", "never", "at_least_one_walkable", "only_if_no_obstacles"]
_DIAGONAL_COSTS = math.sqrt(2), 2, math.sqrt(2), 1


def _as_rect(value: Any, name: str) -> Rect:
    try:
        x, y, width, height = map(index, (*value[0], *value[1]) if len(value) == 2 else value)
        if width >= 0 and height >= 0:
            return x, y, width, height
    except (TypeError, ValueError):
        pass
    raise ValueError(
        f"{name} must be four integers (x, y, width, height), with no negative size, not {value!r}"
    )


def _as_weight(value: Any) -> float:
    if not is_between(value, 0, math.inf):
        raise ValueError(f"weight_scale must be a number, 0 or more, not {value!r}")
    return float(value)


def _one_of(enum: type[IntEnum]) -> Callable[[Any, str], int]:
    members = list(enum)[:-1]  # the last only counts the others

    def check(value: Any, name: str) -> int:
        if value not in members:
            names = ", ".join(member.name for member in members)
            raise ValueError(f"{name} must be one of {names}, not {value!r}")
        return enum(value)

    return check


class _Property(Generic[T]):
    """A checked value with Godot's getter and setter. A change sets the owner's `flag`, if any."""

    def __init__(self, default: T, check: Callable[[Any, str], T], flag: str = "") -> None:
        self._default, self._check, self._flag = default, check, flag

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, astar: Any, owner: type | None = None) -> T:
        value: T = vars(self if astar is None else astar).get(self._name, self._default)
        return value

    def __set__(self, astar: Any, value: Any) -> None:
        value = self._check(value, self._name)
        if self._flag and value != self.__get__(astar):
            setattr(astar, self._flag, True)
        vars(astar)[self._name] = value

    def accessors(self) -> tuple[Callable[[Any], T], Callable[[Any, Any], None]]:
        read, write = self.__get__, self.__set__  # bound methods wouldn't bind to the owner
        return lambda self: read(self), lambda self, value: write(self, value)


class AStarGrid2D:
    """Godot's class of this name, with tuples for its vectors and rectangles.

    >>> astar = AStarGrid2D()
    >>> astar.region = (0, 0, 32, 32)
    >>> astar.cell_size = (16, 16)
    >>> astar.update()
    >>> astar.get_point_path((0, 0), (2, 2))
    [(0.0, 0.0), (16.0, 16.0), (32.0, 32.0)]
    """

    class Heuristic(IntEnum):
        HEURISTIC_EUCLIDEAN = 0
        HEURISTIC_MANHATTAN = 1
        HEURISTIC_OCTILE = 2
        HEURISTIC_CHEBYSHEV = 3
        HEURISTIC_MAX = 4

    class DiagonalMode(IntEnum):
        DIAGONAL_MODE_ALWAYS = 0
        DIAGONAL_MODE_NEVER = 1
        DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE = 2
        DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES = 3
        DIAGONAL_MODE_MAX = 4

    class CellShape(IntEnum):
        CELL_SHAPE_SQUARE = 0
        CELL_SHAPE_ISOMETRIC_RIGHT = 1
        CELL_SHAPE_ISOMETRIC_DOWN = 2
        CELL_SHAPE_MAX = 3

    HEURISTIC_EUCLIDEAN = Heuristic.HEURISTIC_EUCLIDEAN
    HEURISTIC_MANHATTAN = Heuristic.HEURISTIC_MANHATTAN
    HEURISTIC_OCTILE = Heuristic.HEURISTIC_OCTILE
    HEURISTIC_CHEBYSHEV = Heuristic.HEURISTIC_CHEBYSHEV
    HEURISTIC_MAX = Heuristic.HEURISTIC_MAX
    DIAGONAL_MODE_ALWAYS = DiagonalMode.DIAGONAL_MODE_ALWAYS
    DIAGONAL_MODE_NEVER = DiagonalMode.DIAGONAL_MODE_NEVER
    DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE = DiagonalMode.DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE
    DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES = DiagonalMode.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
    DIAGONAL_MODE_MAX = DiagonalMode.DIAGONAL_MODE_MAX
    CELL_SHAPE_SQUARE = CellShape.CELL_SHAPE_SQUARE
    CELL_SHAPE_ISOMETRIC_RIGHT = CellShape.CELL_SHAPE_ISOMETRIC_RIGHT
    CELL_SHAPE_ISOMETRIC_DOWN = CellShape.CELL_SHAPE_ISOMETRIC_DOWN
    CELL_SHAPE_MAX = CellShape.CELL_SHAPE_MAX

    region = _Property[Rect]((0, 0, 0, 0), _as_rect, "_dirty")
    offset = _Property[Point]((0.0, 0.0), as_point, "_dirty")
    cell_size = _Property[Point]((1.0, 1.0), as_point, "_dirty")
    cell_shape = _Property[int](CELL_SHAPE_SQUARE, _one_of(CellShape), "_dirty")
    diagonal_mode = _Property[int](DIAGONAL_MODE_ALWAYS, _one_of(DiagonalMode), "_stale")
    default_compute_heuristic = _Property[int](HEURISTIC_EUCLIDEAN, _one_of(Heuristic), "_stale")
    # These two trade the right path for speed in Godot. Here they are only remembered.
    default_estimate_heuristic = _Property[int](HEURISTIC_EUCLIDEAN, _one_of(Heuristic))
    jumping_enabled = _Property[bool](False, lambda value, _: bool(value))

    get_region, set_region = region.accessors()
    get_offset, set_offset = offset.accessors()
    get_cell_size, set_cell_size = cell_size.accessors()
    get_cell_shape, set_cell_shape = cell_shape.accessors()
    get_diagonal_mode, set_diagonal_mode = diagonal_mode.accessors()
    get_default_compute_heuristic, set_default_compute_heuristic = (
        default_compute_heuristic.accessors()
    )
    get_default_estimate_heuristic, set_default_estimate_heuristic = (
        default_estimate_heuristic.accessors()
    )
    is_jumping_enabled, set_jumping_enabled = jumping_enabled.accessors()

    # These are defaults here because a subclass from a tutorial won't call `super().__init__()`.
    _dirty = False
    _stale = True  # `_grid` is made at the next search, so that setting up cell by cell is quick
    _solid: NDArray[np.bool_] = np.zeros((0, 0), bool)
    _weights: NDArray[np.float64] = np.ones((0, 0))

    def __init_subclass__(cls) -> None:
        for name in "_compute_cost", "_estimate_cost":
            if hasattr(cls, name):
                raise TypeError(
                    f"{cls.__name__} overrides {name}, which the compiled search can't call; "
                    "use set_point_weight_scale, or a Grid with its costs, cuts and links"
                )

    def get_size(self) -> tuple[int, int]:
        return self.region[2:]

    def set_size(self, size: tuple[int, int]) -> None:
        self.region = self.region[:2], as_cell(size, "size")

    @property
    def size(self) -> tuple[int, int]:
        return self.get_size()

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self.set_size(size)

    def is_dirty(self) -> bool:
        return self._dirty

    def update(self) -> None:
        """If the region, offset, cell size or shape has changed, start again with no solids."""
        if self._dirty:
            weights = np.broadcast_to(1.0, self.size[::-1])
            if weights.size:
                as_table(weights, "region")  # refuses a huge one before it takes any memory
            self._solid, self._weights = np.zeros(weights.shape, bool), weights.copy()
            self._dirty, self._stale = False, True

    def clear(self) -> None:
        dirty, self.region = self._dirty, (0, 0, 0, 0)
        self.update()
        self._dirty = dirty

    def is_in_bounds(self, x: int, y: int) -> bool:
        return self.is_in_boundsv((x, y))

    def is_in_boundsv(self, id: Cell) -> bool:
        (x, y), (left, top, width, height) = as_cell(id, "id"), self.region
        return 0 <= x - left < width and 0 <= y - top < height

    def is_point_solid(self, id: Cell) -> bool:
        return bool(self._solid[self._cell(id)[::-1]])

    def set_point_solid(self, id: Cell, solid: bool = True) -> None:
        self._paint(self._solid, Box.of(self._cell(id)), bool(solid))

    def fill_solid_region(self, region: Rect, solid: bool = True) -> None:
        self._paint(self._solid, self._box(region), bool(solid))

    def get_point_weight_scale(self, id: Cell) -> float:
        return float(self._weights[self._cell(id)[::-1]])

    def set_point_weight_scale(self, id: Cell, weight_scale: float) -> None:
        self._paint(self._weights, Box.of(self._cell(id)), _as_weight(weight_scale))

    def fill_weight_scale_region(self, region: Rect, weight_scale: float) -> None:
        self._paint(self._weights, self._box(region), _as_weight(weight_scale))

    def get_point_position(self, id: Cell) -> Point:
        return self._position(*self._ids([self._cell(id)])[0])

    def get_point_data_in_region(self, region: Rect) -> list[dict[str, Any]]:
        box = self._box(region)
        cells = ((x, y) for y in range(box.top, box.bottom) for x in range(box.left, box.right))
        return [
            {
                "id": id,
                "position": self._position(*id),
                "solid": self.is_point_solid(id),
                "weight_scale": self.get_point_weight_scale(id),
            }
            for id in self._ids(cells)
        ]

    def get_id_path(
        self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False
    ) -> list[Cell]:
        start, goal = self._cell(from_id, "from_id"), self._cell(to_id, "to_id")
        if self._stale:
            diagonal_cost = _DIAGONAL_COSTS[self.default_compute_heuristic]
            costs = self._costs(Box(0, 0, *self.size))
            self._grid = Grid(costs, _DIAGONALS[self.diagonal_mode], diagonal_cost)
            self._stale = False
        return self._ids(find_path(self._grid, start, goal, allow_partial_path))

    def get_point_path(
        self, from_id: Cell, to_id: Cell, allow_partial_path: bool = False
    ) -> list[Point]:
        return [self._position(*id) for id in self.get_id_path(from_id, to_id, allow_partial_path)]

    def _corner(self) -> Cell:
        if self._dirty:
            raise RuntimeError("region, offset, cell_size or cell_shape has changed: call update()")
        return self.region[:2]

    def _cell(self, id: Cell, name: str = "id") -> Cell:
        """Ids start at the region's corner, and a Grid's cells at (0, 0)."""
        (left, top), (x, y) = self._corner(), as_cell(id, name)
        if not self.is_in_boundsv((x, y)):
            raise ValueError(f"{name} ({x}, {y}) is outside the region {self.region}")
        return x - left, y - top

    def _ids(self, cells: Iterable[Cell]) -> list[Cell]:
        left, top = self._corner()
        return [(x + left, y + top) for x, y in cells]

    def _box(self, region: Rect) -> Box:
        (left, top), (x, y, width, height) = self._corner(), _as_rect(region, "region")
        return Box(x - left, y - top, x - left + width, y - top + height).clipped(*self.size)

    def _position(self, x: float, y: float) -> Point:
        if self.cell_shape == self.CELL_SHAPE_ISOMETRIC_RIGHT:
            x, y = (x + y + 1) / 2, (y - x + 1) / 2
        elif self.cell_shape == self.CELL_SHAPE_ISOMETRIC_DOWN:
            x, y = (x - y + 1) / 2, (x + y + 1) / 2
        (left, top), (width, height) = self.offset, self.cell_size
        return left + x * width, top + y * height

    def _costs(self, box: Box) -> NDArray[np.float64]:
        weights = self._weights[box.window].clip(_LIGHTEST, MAX_COST)
        return np.where(self._solid[box.window], 0, weights)

    def _paint(self, table: NDArray[Any], box: Box, value: float) -> None:
        table[box.window] = value
        if not self._stale:
            self._grid.graphs.write(box, self._costs(box))
