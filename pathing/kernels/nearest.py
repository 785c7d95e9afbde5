"""The open cells nearest a place in a straight line, found by scanning rings round it."""

from math import inf

from .board import Board
from .pocket import Pocket
from .regions import Regions


class Nearest:
    def __init__(self, board: Board, x: int, y: int) -> None:
        """(x, y) may lie off the grid."""
        self.board = board
        self.x, self.y = x, y
        self.centre_x = min(max(x, 0), board.width - 1)
        self.centre_y = min(max(y, 0), board.height - 1)
        self.regions: Regions | None = None
        self.pocket: Pocket | None = None
        self.start = self.ring = 0
        self.best = inf
        self.cells: list[int] = []

    def skip_shut_off(self, start: int, regions: Regions | None, pocket: Pocket) -> None:
        """Pass over cells in the pocket, or in another region than `start`."""
        self.start, self.regions, self.pocket = start, regions, pocket

    def run(self, limit: int) -> bool:
        """Look at about `limit` more cells. True when `cells` is final."""
        board, x, y = self.board, self.centre_x, self.centre_y
        last_ring = max(x, y, board.width - 1 - x, board.height - 1 - y)
        while self.ring <= last_ring and self._ring_distance() <= self.best:
            if limit <= 0:
                return False
            ring = self.ring
            for column in range(max(x - ring, 0), min(x + ring + 1, board.width)):
                self._consider(column, y - ring)
                if ring:
                    self._consider(column, y + ring)
            for row in range(max(y - ring + 1, 0), min(y + ring, board.height)):
                self._consider(x - ring, row)
                self._consider(x + ring, row)
            self.ring += 1
            limit -= 8 * ring
        return True

    def _ring_distance(self) -> float:
        """No cell of this ring or a later one is nearer than this, squared."""
        lattice = self.board.lattice
        if lattice.staggered:
            return self.ring * self.ring / 2.0
        return self.ring * self.ring + lattice.squared_distance(
            self.x, self.y, self.centre_x, self.centre_y
        )

    def _consider(self, x: int, y: int) -> None:
        cell = y * self.board.width + x
        if not self.board.lattice.contains(x, y) or self.board.costs[cell] == 0:
            return
        if self.pocket is not None and self.pocket.marked[cell]:
            return
        if self.regions is not None and self.regions.find(cell) != self.regions.find(self.start):
            return
        distance = self.board.lattice.squared_distance(x, y, self.x, self.y)
        if distance < self.best:
            self.best, self.cells = distance, [cell]
        elif distance == self.best:
            self.cells.append(cell)
