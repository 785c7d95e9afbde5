# cython: annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Dijkstra's algorithm over a whole grid, out from some cells or in toward them.

A bucket is no wider than the cheapest step, so its cells can't improve one another and need no
sorting. A cheaper link can, and then the cell it reaches is simply settled again.
"""

from math import inf

import numpy as np

from .board import Board
from .buffers import floats, ints
from .frontier import Frontier

try:
    import cython
except ImportError:
    from . import uncompiled as cython


class Flood:
    def __init__(self, board: Board, sources: list[int], backward: bool) -> None:
        self.board, self.lattice, self.links = board, board.lattice, board.links
        self.backward = backward
        self.cost_array = np.full(board.size, inf)
        self.parent_array = np.full(board.size, -1, np.intc)
        self.costs, self.parents = floats(self.cost_array), ints(self.parent_array)
        self.frontier = Frontier()
        self.frontier.clear(board.min_cost, False)
        for source in sources:
            self._start_at(source)

    def run(self, limit: int) -> bool:
        """Settle up to `limit` cells. True when there are no more."""
        with cython.nogil:
            over = self._run(limit)
        return over != 0

    def _start_at(self, cell: int) -> None:
        if self.board.costs[cell] > 0:
            self._offer(cell, 0, cell)

    def _run(self, limit: int) -> int:
        for _ in range(limit):
            cell = self.frontier.pop()
            if cell < 0:
                return True
            if self.frontier.key == self.costs[cell]:
                self._settle(cell)
        return False

    def _settle(self, cell: int) -> int:
        cost, phase = self.costs[cell], 0
        moves = self.board.entries(cell) if self.backward else self.board.moves[cell]
        if self.lattice.staggered:
            phase = self.lattice.phase(cell % self.board.width, cell // self.board.width)
        for direction in range(8):
            if moves >> direction & 1:
                neighbor = cell + self.lattice.offsets[phase + direction]
                entered = self.board.costs[cell if self.backward else neighbor]
                self._offer(neighbor, cost + self.lattice.lengths[direction] * entered, cell)
        if self.links.count and self.board.irregular[cell]:
            key = self.links.key(cell, self.backward)
            for row in range(self.links.first(key), self.links.first(key + 1)):
                if self.board.costs[self.links.others[row]] > 0:
                    self._offer(self.links.others[row], cost + self.links.costs[row], cell)
        return 0

    def _offer(self, cell: int, cost: float, parent: int) -> int:
        if cost < self.costs[cell]:
            self.costs[cell], self.parents[cell] = cost, parent
            self.frontier.push(cost, cell)
        return 0
