"""Dijkstra's algorithm over a whole grid, out from some cells or in toward them.

A bucket is no wider than the cheapest step, so its cells can't improve one another and need no
sorting. A cheaper link can, and then the cell it reaches is simply settled again.
"""

from ..frontier import Frontier
from ..grid.move_table import MoveTable

try:
    import cython
except ImportError:
    from .. import uncompiled as cython


class Dijkstra:
    def __init__(
        self,
        move_table: MoveTable,
        costs: "memoryview[float]",
        parents: "memoryview[int]",
        backward: bool,
    ) -> None:
        """`costs` must be all inf. `parents` gets, for each cell reached, the one before it."""
        self.move_table, self.backward = move_table, backward
        self.topology, self.links = move_table.topology, move_table.links
        self.costs, self.parents = costs, parents
        self.frontier = Frontier()
        self.frontier.clear(move_table.min_cost, False)

    def start_at(self, cell: int) -> None:
        if self.move_table.costs[cell] > 0:
            self._offer(cell, 0, cell)

    def settled(self) -> float:
        """Costs up to this are final."""
        return self.frontier.key - self.move_table.min_cost

    def run(self, limit: int) -> bool:
        """Settle up to `limit` cells. True when there are no more."""
        with cython.nogil:
            over = self._run(limit)
        return over != 0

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
        moves = self.move_table.entries(cell) if self.backward else self.move_table.moves[cell]
        if self.topology.staggered:
            phase = self.topology.phase(cell % self.move_table.width, cell // self.move_table.width)
        for direction in range(8):
            if moves >> direction & 1:
                neighbor = cell + self.topology.offsets[phase + direction]
                entered = self.move_table.costs[cell if self.backward else neighbor]
                self._offer(neighbor, cost + self.topology.lengths[direction] * entered, cell)
        if self.links.count and self.move_table.irregular[cell]:
            key = self.links.key(cell, self.backward)
            for row in range(self.links.first(key), self.links.first(key + 1)):
                if self.move_table.costs[self.links.others[row]] > 0:
                    self._offer(self.links.others[row], cost + self.links.costs[row], cell)
        return 0

    def _offer(self, cell: int, cost: float, parent: int) -> int:
        if cost < self.costs[cell]:
            self.costs[cell], self.parents[cell] = cost, parent
            self.frontier.push(cost, cell)
        return 0
