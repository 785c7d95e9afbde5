"""Finds room on a grid."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from pathing import Cell, Grid, Point


def nearest_open_cell(grid: Grid, point: Point) -> Cell | None:
    """The cell under a point or, if that is blocked or off the grid, the open one nearest it."""
    if grid.contains(cell := grid.to_cell(point)) and grid.is_walkable(cell):
        return cell
    cells = np.argwhere(grid.costs)[:, ::-1]
    if not len(cells):
        return None
    x, y = cells[np.square(grid.layout.centres(cells) - point).sum(axis=1).argmin()].tolist()
    return x, y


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
