"""Finds open cells to put units on."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from pathing import Agent, Cell, Grid, Point, cells_outward

# Cells can be much wider than tall, so the nearest in the world may not be the fewest cells away.
# Once an open cell is found, the search looks this many times as far.
_STRETCH = 6


def nearest_centre(grid: Grid, cell: Cell) -> Point:
    """The centre of a cell or, if that is off the grid, of the nearest one on it."""
    x, y = cell
    return grid.to_world((min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)))


def nearest_open_cell(grid: Grid, point: Point) -> Cell | None:
    """The cell under a point or, if that is blocked or off the grid, the open one nearest it."""
    x, y = cell = grid.to_cell(nearest_centre(grid, grid.to_cell(point)))
    if grid.is_walkable(cell):
        return cell

    def open_within(reach: int) -> NDArray[np.intp]:
        left, top = max(x - reach, 0), max(y - reach, 0)
        found = np.argwhere(grid.costs[top : y + reach + 1, left : x + reach + 1])
        return np.add(found[:, ::-1], (left, top))

    reach = 1
    while not len(open_within(reach)):
        if reach > max(grid.width, grid.height):
            return None
        reach *= 2
    cells = open_within(reach * _STRETCH)
    x, y = cells[np.square(grid.layout.centres(cells) - point).sum(axis=1).argmin()].tolist()
    return x, y


def room_left(grid: Grid, agents: Iterable[Agent]) -> int:
    """How many more units are sure to fit. A moving one holds two cells."""
    held = sum(agent.size**2 * (1 + any(agent.velocity)) for agent in agents)
    return max(int(np.count_nonzero(grid.costs)) - held, 0)


def cells_round(grid: Grid, point: Point) -> Iterator[Cell]:
    """The open cell nearest a point, and then those that can be walked to, nearest first."""
    start = nearest_open_cell(grid, point)
    return iter(()) if start is None else cells_outward(grid, start)
