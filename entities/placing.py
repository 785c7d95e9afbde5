"""Finds open cells to put units on."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from pathing import Agent, Cell, Grid, Point, cells_outward
from pathing.search.outward import nearest_open_cells


def nearest_centre(grid: Grid, cell: Cell) -> Point:
    """The centre of a cell or, if that is off the grid, of the nearest one on it."""
    x, y = cell
    return grid.to_world((min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)))


def nearest_open_cell(grid: Grid, point: Point) -> Cell | None:
    """The cell under a point or, if that is blocked or off the grid, the open one nearest it."""
    cells = nearest_open_cells(grid, grid.to_cell(nearest_centre(grid, grid.to_cell(point))))
    return min(cells, key=lambda cell: math.dist(grid.to_world(cell), point), default=None)


def room_left(grid: Grid, agents: Iterable[Agent]) -> int:
    """How many more units are sure to fit. A moving one holds two cells."""
    held = sum(agent.size**2 * (1 + any(agent.velocity)) for agent in agents)
    return max(int(np.count_nonzero(grid.costs)) - held, 0)


def cells_round(grid: Grid, point: Point) -> Iterator[Cell]:
    """The open cell nearest a point, and then those that can be walked to, nearest first."""
    start = nearest_open_cell(grid, point)
    return iter(()) if start is None else cells_outward(grid, start)
