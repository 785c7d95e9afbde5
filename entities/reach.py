"""What is within arm's reach of what: the next cell, with no wall or fence between."""

import math
from collections.abc import Iterable
from itertools import pairwise

from pathing import Agent, Cell, Grid

_LONGEST_STEP = 1.5  # in cells: a diagonal is shorter, and anything longer is a portal's link


def cells_touching(grid: Grid, cells: Iterable[Cell]) -> set[Cell]:
    """The open cells from which any of these can be touched.

    A blocked cell, such as a closed door or a wall with a lever, is touched across its sides only.
    """
    found = set()
    for cell in cells:
        if grid.contains(cell) and grid.is_walkable(cell):
            found.add(cell)
            found.update(other for other in grid.neighbors(cell) if _adjoin(grid, cell, other))
        else:
            found.update(filter(grid.is_walkable, filter(grid.contains, across_sides(grid, cell))))
    return found


def across_sides(grid: Grid, cell: Cell) -> list[Cell]:
    """The cells that share a side with this one, on any layout. They may be off the grid."""
    (x, y), corners = grid.to_world(cell), grid.layout.corners(cell)
    sides = pairwise([*corners, corners[0]])
    return [grid.to_cell((ax + bx - x, ay + by - y)) for (ax, ay), (bx, by) in sides]


def cells_under(agent: Agent) -> list[Cell]:
    left, top = agent.cell
    return [(left + x, top + y) for y in range(agent.size) for x in range(agent.size)]


def is_touching(grid: Grid, agent: Agent, cells: Iterable[Cell]) -> bool:
    return not cells_touching(grid, cells).isdisjoint(cells_under(agent))


def _adjoin(grid: Grid, a: Cell, b: Cell) -> bool:
    distance = math.dist(grid.to_world(a), grid.to_world(b))
    return distance < _LONGEST_STEP * max(grid.layout.size) and grid.has_line_of_sight(a, b)
