"""Steps between any two cells, sorted so that those at one cell lie together.

A table never changes: an edit makes a new one, so a search on another thread can keep the old.
"""

import numpy as np
from numpy.typing import NDArray

from ..buffers import floats, ints


class Links:
    def __init__(self, rows: NDArray[np.float64]) -> None:
        """Each link has two rows of (key, other end, cost): one under each of its ends."""
        self.rows = rows
        self.count = len(rows)
        self.keys = ints(np.append(rows[:, 0], -1))  # the -1 ends every scan
        self.others = ints(rows[:, 1].copy())
        self.costs = floats(rows[:, 2].copy())

    def changed(self, start: int, end: int, cost: float | None) -> "Links":
        """A table in which the link from `start` to `end` has this cost, or is gone."""
        rows = self.rows
        for key, other in (self.key(start, False), end), (self.key(end, True), start):
            rows = rows[(rows[:, 0] != key) | (rows[:, 1] != other)]
            if cost is not None:
                rows = np.insert(rows, np.searchsorted(rows[:, 0], key), (key, other, cost), axis=0)
        return Links(rows)

    def key(self, cell: int, backward: bool) -> int:
        """What the links out of a cell are filed under, or those into it if `backward`."""
        return 2 * cell + backward

    def first(self, key: int) -> int:
        """The first row whose key is `key` or more."""
        low, high = 0, self.count
        while low < high:
            middle = (low + high) // 2
            if self.keys[middle] < key:
                low = middle + 1
            else:
                high = middle
        return low

    def touches(self, cell: int) -> bool:
        return self.keys[self.first(self.key(cell, False))] >> 1 == cell

    def cost(self, start: int, end: int) -> float:
        """The cost of the link from `start` to `end`, or -1 if there is none."""
        key = self.key(start, False)
        row = self.first(key)
        while self.keys[row] == key:
            if self.others[row] == end:
                return self.costs[row]
            row += 1
        return -1
