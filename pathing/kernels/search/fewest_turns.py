"""Of the cheapest paths, one with the fewest turns.

A* first closes every cell that lies on any cheapest path. A step belongs to such a path if it is
*tight*: the cost to its start, and its own, add up to the cost to its end. A breadth-first search
then goes back from the goals by whole *legs*, which are straight lines of tight steps, or links.
"""

import numpy as np

from ..buffers import ints
from ..grid.move_table import MoveTable
from .astar import AStar
from .overlay import Overlay

ROUNDING = 1 + 2.0**-40  # by this, two sums of the same costs in different orders may differ
BY_LINK = 8  # in place of a direction


class FewestTurns:
    def __init__(self, move_table: MoveTable, astar: AStar, overlay: Overlay) -> None:
        """`astar` has closed those cells, with no pruning."""
        self.move_table, self.topology = move_table, move_table.topology
        self.astar, self.overlay = astar, overlay
        # For each cell reached, its first leg: the direction, and 1 more than the cell at its end.
        self.headings = ints(np.zeros(move_table.size, np.uint8), np.uint8)
        self.leg_ends = ints(np.zeros(move_table.size, np.intc))
        self.walked = ints(np.zeros(move_table.size, np.uint8), np.uint8)  # a bit a direction
        self.queue: list[int] = []

    def path(self, start: int, goals: list[int], cost: float) -> list[int]:
        """Every cell from the start to one of the goals that can be reached for `cost`."""
        for goal in goals:
            if self.astar.cost_to(goal) <= cost * ROUNDING:
                self._reach(goal, goal, BY_LINK)
        for cell in self.queue:
            if self.leg_ends[start]:
                break
            for direction in range(8):
                self._go_back(cell, direction)
            self._go_back_by_links(cell)
        cells, cell = [start], start
        while (end := self.leg_ends[cell] - 1) != cell:
            heading = self.headings[cell]
            while cell != end:
                cell = end if heading == BY_LINK else self.topology.neighbor(cell, heading)
                cells.append(cell)
        return cells

    def _go_back(self, end: int, back: int) -> None:
        """Reach each cell on the leg that comes to `end` from the direction `back`."""
        cell = end
        while self.overlay.entries(cell) >> back & 1 and not self.walked[cell] >> back & 1:
            self.walked[cell] |= 1 << back
            before = self.topology.neighbor(cell, back)
            step = self.topology.lengths[back] * self.overlay.cost(cell)
            if not self._is_tight(before, cell, step):
                break
            self._reach(before, end, back ^ 4)
            cell = before

    def _go_back_by_links(self, end: int) -> None:
        links = self.move_table.links
        key = links.key(end, True)
        for row in range(links.first(key), links.first(key + 1)):
            before = links.others[row]
            if self.overlay.allows_link(before, end) and self._is_tight(
                before, end, links.costs[row]
            ):
                self._reach(before, end, BY_LINK)

    def _is_tight(self, start: int, end: int, cost: float) -> bool:
        return self.astar.cost_to(start) + cost <= self.astar.cost_to(end) * ROUNDING

    def _reach(self, cell: int, leg_end: int, heading: int) -> None:
        if not self.leg_ends[cell]:
            self.leg_ends[cell], self.headings[cell] = leg_end + 1, heading
            self.queue.append(cell)
