"""The enclosure check: a fill backward from the goals, which can prove them sealed in.

It spares A* a search of the whole map. What it proves is kept until the grid changes, so
asking again about a sealed room is free.
"""

import numpy as np

from ..buffers import ints
from ..grid.move_table import MoveTable
from .overlay import Overlay

LARGEST = 1 << 17


class Enclosure:
    def __init__(self, move_table: MoveTable) -> None:
        self.move_table = move_table
        self.marked = ints(np.zeros(move_table.size, np.uint8), np.uint8)
        self.queue = ints(np.zeros(min(move_table.size, LARGEST), np.intc))
        self.head = self.tail = self.sealed = self.version = 0
        self.overflowed = False
        self.overlay: Overlay | None = None

    def begin(self, start: int, version: int, overlay: Overlay | None) -> None:
        """Forget all but the cells that are known to be out of reach from `start`."""
        self._keep(self.sealed)
        is_stale = version != self.version or self.overlay is not None  # its rules have gone
        if is_stale or self.marked[start] or 2 * self.sealed > len(self.queue):
            self._keep(0)
        self.version, self.overlay = version, overlay

    def holds(self, cell: int) -> bool:
        return self.marked[cell] != 0

    def _keep(self, count: int) -> None:
        for index in range(count, self.tail):
            self.marked[self.queue[index]] = False
        self.head = self.tail = self.sealed = count
        self.overflowed = False

    def add(self, cell: int) -> None:
        if self.tail == len(self.queue):
            self.overflowed = True
        elif not self.marked[cell]:
            self.marked[cell] = True
            self.queue[self.tail] = cell
            self.tail += 1

    def shuts_out(self, start: int, limit: int) -> bool:
        """Fill up to `limit` more cells. True once it is certain that `start` can't get in."""
        move_table = self.move_table
        topology, links = move_table.topology, move_table.links
        while not (self.overflowed or self.marked[start]):
            if self.head == self.tail:
                self.sealed = self.tail
                return True
            if limit == 0:
                break
            limit -= 1
            cell = self.queue[self.head]
            self.head += 1
            entries = (
                move_table.entries(cell) if self.overlay is None else self.overlay.entries(cell)
            )
            phase = topology.phase(cell % move_table.width, cell // move_table.width)
            for direction in range(8):
                if entries >> direction & 1:
                    self.add(cell + topology.offsets[phase + direction])
            if links.count and move_table.irregular[cell]:
                key = links.key(cell, True)
                for row in range(links.first(key), links.first(key + 1)):
                    if move_table.costs[links.others[row]] > 0:
                        self.add(links.others[row])
        return False
