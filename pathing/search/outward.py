"""The cells round a place, nearest first: for finding room beside something that is taken."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush

import numpy as np

from ..coordinates import Box, Cell
from ..grid.graph import NavigationGraph


def by_walking_distance(graph: NavigationGraph, start: int) -> Iterator[int]:
    """Every cell that can be walked to, without links.

    Costs are left out, or a group would string out along a road instead of gathering.
    """
    topology, seen, frontier = graph.topology, set(), [(0.0, start)]
    while frontier:
        distance, index = heappop(frontier)
        if index not in seen:
            seen.add(index)
            yield index
            for neighbor in graph.move_table.neighbors(index):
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
