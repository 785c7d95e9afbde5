"""One Dijkstra search that leads many agents to a cell."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from ..grid.graph import NavigationGraph
from ..kernels.buffers import floats, ints
from ..kernels.search.dijkstra import Dijkstra
from ..slicing import SLICE, Sliced

_CLOSED = -1.0  # no cost can improve on this, so the search never enters the cell


class Flow:
    """Costs to one cell, or from it, that are worked out only as far as they are asked for."""

    def __init__(self, graph: NavigationGraph, inward: bool = True) -> None:
        self.graph = graph
        self._costs = np.empty(graph.move_table.size)
        self._parents = ints(np.empty(graph.move_table.size, np.intc))
        self._dijkstra = Dijkstra(graph.move_table, floats(self._costs), self._parents, inward)
        self._over = False

    def begin(self, centre: int, closed: Sequence[int] = ()) -> Iterator[None]:
        """It keeps off the `closed` cells."""
        for first in range(0, len(self._costs), 1 << 15):
            self._costs[first : first + (1 << 15)] = math.inf
            yield
        self.centre, self.closed = centre, list(closed)
        self._costs[self.closed] = _CLOSED
        self._dijkstra.start_at(centre)

    def cost(self, index: int, most: float = math.inf) -> Sliced[float]:
        """Infinite if there is no way, or none that costs `most` or less."""
        while not self._over and min(self._costs[index], most) > self._dijkstra.settled():
            self._over = self._dijkstra.run(2 * SLICE)
            yield
        cost = float(self._costs[index])
        return cost if 0 <= cost <= most else math.inf

    def follow(self, index: int, until: float) -> list[int]:
        """The cells from one to the first that costs no more than `until`."""
        cells, costs = [index], floats(self._costs)
        while until < costs[index] < math.inf:
            index = self._parents[index]
            cells.append(index)
        return cells
