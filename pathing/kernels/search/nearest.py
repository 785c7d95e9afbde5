"""The open cells nearest a place in a straight line, found by scanning rings round it."""

from math import inf

from ..grid.move_table import MoveTable
from ..grid.regions import Regions
from .enclosure import Enclosure


class Nearest:
    def __init__(self, move_table: MoveTable, x: int, y: int) -> None:
        """(x, y) may lie off the grid."""
        self.move_table = move_table
        self.x, self.y = x, y
        self.centre_x = min(max(x, 0), move_table.width - 1)
        self.centre_y = min(max(y, 0), move_table.height - 1)
        self.regions: Regions | None = None
        self.enclosure: Enclosure | None = None
        self.start = self.ring = 0
        self.best = inf
        self.cells: list[int] = []

    def skip_shut_off(self, start: int, regions: Regions | None, enclosure: Enclosure) -> None:
        """Pass over cells in the enclosure, or in another region than `start`."""
        self.start, self.regions, self.enclosure = start, regions, enclosure

    def run(self, limit: int) -> bool:
        """Look at about `limit` more cells. True when `cells` is final."""
        move_table, x, y = self.move_table, self.centre_x, self.centre_y
        last_ring = max(x, y, move_table.width - 1 - x, move_table.height - 1 - y)
        while self.ring <= last_ring and self._ring_distance() <= self.best:
            if limit <= 0:
                return False
            ring = self.ring
            for column in range(max(x - ring, 0), min(x + ring + 1, move_table.width)):
                self._consider(column, y - ring)
                if ring:
                    self._consider(column, y + ring)
            for row in range(max(y - ring + 1, 0), min(y + ring, move_table.height)):
                self._consider(x - ring, row)
                self._consider(x + ring, row)
            self.ring += 1
            limit -= 8 * ring
        return True

    def _ring_distance(self) -> float:
        """No cell of this ring or a later one is nearer than this, squared."""
        topology = self.move_table.topology
        if topology.staggered:
            return self.ring * self.ring / 2.0
        off_grid = topology.squared_distance(self.x, self.y, self.centre_x, self.centre_y)
        return self.ring * self.ring + off_grid

    def _consider(self, x: int, y: int) -> None:
        cell = y * self.move_table.width + x
        if not self.move_table.topology.contains(x, y) or self.move_table.costs[cell] == 0:
            return
        if self.enclosure is not None and self.enclosure.marked[cell]:
            return
        if self.regions is not None and self.regions.find(cell) != self.regions.find(self.start):
            return
        distance = self.move_table.topology.squared_distance(x, y, self.x, self.y)
        if distance < self.best:
            self.best, self.cells = distance, [cell]
        elif distance == self.best:
            self.cells.append(cell)
