"""The cells round a place, nearest first: for finding room beside something that is taken."""

import math
from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush

import numpy as np

from ..coordinates import Box, Cell, Cells, as_cell_within
from ..grid import Grid, Profile
from ..grid.graph import NavigationGraph
from ..kernels.search.nearest import Nearest
from ..kernels.search.overlay import Overlay
from ..slicing import SLICE, Sliced, finish
from .rules import ExtraCosts, as_rules


def cells_outward(
    grid: Grid,
    start: Cell,
    size: int = 1,
    *,
    profile: Profile | None = None,
    blocked: Cells | None = None,
    extra_cost: ExtraCosts | None = None,
    stop_at: Cells | None = None,
) -> Iterator[Cell]:
    """`start`, and then every cell that can be walked to from it, nearest first.

    Costs and links are left out, so the cells gather round the start. Take as many as you need.

    >>> list(cells_outward(Grid.from_text("..9.#."), (1, 0)))
    [(1, 0), (0, 0), (2, 0), (3, 0)]
    """
    graph = grid.graphs.get(size, profile)
    first = graph.checked_index(start, "start")
    overlay = None
    if rules := as_rules(graph, size, blocked, extra_cost, stop_at):
        overlay = Overlay(graph.move_table)  # its own, since it may never be run to the end
        rules.lay(overlay, graph, [first])
    starts = {first: 0.0} if graph.is_open(first) else {}
    return (graph.cell(index) for _, index in flood(graph, starts, overlay=overlay))


def nearest_open_cells(grid: Grid, cell: Cell, profile: Profile | None = None) -> list[Cell]:
    """The cell itself if it is open, or else all that tie for nearest in a straight line."""
    graph = grid.graphs.get(1, profile)
    found = finish(nearest_open(graph, as_cell_within(cell, graph.width, graph.height)))
    return [graph.cell(index) for index in found]


def nearest_open(graph: NavigationGraph, cell: Cell) -> Sliced[list[int]]:
    """`nearest_open_cells` for any graph, as indexes. The cell may lie off the grid."""
    nearest = Nearest(graph.move_table, *cell)
    while not nearest.run(8 * SLICE):
        yield
    return nearest.cells


def by_walking_distance(graph: NavigationGraph, start: int) -> Iterator[int]:
    """Every cell that can be walked to, without links. With costs, a group would line a road."""
    return (index for _, index in flood(graph, {start: 0.0}))


def flood(
    graph: NavigationGraph,
    starts: dict[int, float],
    is_barred: Callable[[int], bool] = lambda _: False,
    overlay: Overlay | None = None,
) -> Iterator[tuple[float, int]]:
    """`by_walking_distance` with the distances, from cells that each have one already."""
    topology, seen = graph.topology, set()
    frontier = [(distance, index) for index, distance in starts.items()]
    heapify(frontier)
    while frontier:
        distance, index = heappop(frontier)
        if index not in seen:
            seen.add(index)
            if is_barred(index):
                continue
            yield distance, index
            for neighbor in (overlay or graph.move_table).neighbors(index):
                direction = topology.direction(index, neighbor)
                if neighbor not in seen and direction >= 0:
                    length = 1 if topology.sides >> direction & 1 else 1.4142
                    heappush(frontier, (distance + length, neighbor))


def by_straight_line(graph: NavigationGraph, cell: Cell, *, is_open: bool) -> Iterator[int]:
    """Every open cell, or every blocked one, whether or not it can be reached."""
    x, y = cell
    inner, outer = -1, 8
    # In widening rings, so that a large grid costs no more than a small one.
    while inner < math.hypot(abs(x) + graph.width, abs(y) + graph.height):
        box = Box.of(cell).grown(outer).clipped(graph.width, graph.height)
        rows, columns = np.mgrid[box.window]
        distances = np.hypot(columns - x, rows - y)
        wanted = (inner < distances) & (distances <= outer)
        wanted &= (graph.costs[rows, columns] > 0) == is_open
        order = np.lexsort((rows[wanted], columns[wanted], distances[wanted]))
        yield from (rows * graph.width + columns)[wanted][order].tolist()
        inner, outer = outer, 4 * outer
