"""Finds room on a grid."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from pathing import Agent, Cell, Grid, Point

_STRETCH = 6  # on flat, staggered cells, the nearest can be this many times as many cells away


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
    """How many more units are sure of an open cell. One that is on its way holds two."""
    held = sum(agent.size**2 * (1 + any(agent.velocity)) for agent in agents)
    return max(int(np.count_nonzero(grid.costs)) - held, 0)


def cells_round(grid: Grid, point: Point) -> Iterator[Cell]:
    """Open cells in order of their steps from a point, so none is shut off from it."""
    if (start := nearest_open_cell(grid, point)) is None:
        return
    seen, frontier = {start}, deque([start])
    while frontier:
        yield (cell := frontier.popleft())
        fresh = [other for other in grid.neighbors(cell) if other not in seen]
        seen.update(fresh)
        frontier.extend(fresh)
