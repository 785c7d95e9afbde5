"""Dijkstra's algorithm over a whole grid, out from some cells or in toward them.

A bucket is no wider than the cheapest step, so its cells can't improve one another and need no
sorting. A cheaper link can, and then the cell it reaches is simply settled again.
"""

from ..frontier import Frontier
from ..grid.move_table import MoveTable
from .overlay import Overlay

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
        overlay: Overlay | None = None,
    ) -> None:
        """`costs` must be all inf. `parents` gets, for each cell reached, the one before it."""
        self.move_table, self.backward = move_table, backward
        self.topology, self.links = move_table.topology, move_table.links
        self.costs, self.parents = costs, parents
        self.ruled = overlay is not None
        if overlay is not None:
            self.overlay = overlay
        self.frontier = Frontier()
        self.frontier.clear(move_table.min_cost, False)

    def start_at(self, cell: int) -> None:
        if (self.overlay.cost(cell) if self.ruled else self.move_table.costs[cell]) > 0:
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
        is_marked = self.ruled and self.overlay.marks[cell] != 0
        if is_marked:
            moves = self.overlay.entries(cell) if self.backward else self.overlay.moves(cell)
        else:
            moves = self.move_table.entries(cell) if self.backward else self.move_table.moves[cell]
        if self.topology.staggered:
            phase = self.topology.phase(cell % self.move_table.width, cell // self.move_table.width)
        for direction in range(8):
            if moves >> direction & 1:
                neighbor = cell + self.topology.offsets[phase + direction]
                entered = cell if self.backward else neighbor
                rate = self.overlay.cost(entered) if is_marked else self.move_table.costs[entered]
                self._offer(neighbor, cost + self.topology.lengths[direction] * rate, cell)
        if self.links.count and self.move_table.irregular[cell]:
            key = self.links.key(cell, self.backward)
            for row in range(self.links.first(key), self.links.first(key + 1)):
                if self._can_link(cell, self.links.others[row]):
                    self._offer(self.links.others[row], cost + self.links.costs[row], cell)
        return 0

    def _can_link(self, cell: int, other: int) -> bool:
        start, end = other if self.backward else cell, cell if self.backward else other
        is_allowed = not self.ruled or self.overlay.allows_link(start, end)
        return is_allowed and self.move_table.costs[other] > 0

    def _offer(self, cell: int, cost: float, parent: int) -> int:
        if cost < self.costs[cell]:
            self.costs[cell], self.parents[cell] = cost, parent
            self.frontier.push(cost, cell)
        return 0
