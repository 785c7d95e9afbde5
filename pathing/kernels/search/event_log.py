"""What a watched A* did, in order. A search that has no log pays one test for each event."""

import numpy as np
from numpy.typing import NDArray

from ..buffers import floats

try:
    import cython
except ImportError:
    from .. import uncompiled as cython

COLUMNS = 4
# Each has a cell, and some have another cell and a cost.
TAKEN = 0  # from the frontier, and closed
REACHED = 1  # from a parent, for the first time or more cheaply
SCANNED = 2  # by a jump or a sweep, in a straight line from the other cell
SPARE_ROWS = 1024  # more than one cell's scans, which can't stop to make room
KINDS = TAKEN, REACHED, SCANNED  # compiled, the names above are hidden from Python


class EventLog:
    def __init__(self) -> None:
        self.values = floats(np.zeros(2 * SPARE_ROWS * COLUMNS))
        self.used = 0

    def taken(self, cell: int) -> int:
        self._add(TAKEN, cell, -1, 0)
        return self._make_room()

    def reached(self, cell: int, parent: int, cost: float) -> int:
        self._add(REACHED, cell, parent, cost)
        return self._make_room()

    def scanned(self, start: int, end: int) -> None:
        if start != end:
            self._add(SCANNED, end, start, 0)

    def drain(self) -> NDArray[np.float64]:
        """The events since the last call, as rows of kind, cell, other cell and cost."""
        rows = np.array(self.values[: self.used]).reshape(-1, COLUMNS)
        self.used = 0
        return rows

    def _add(self, kind: int, cell: int, other: int, cost: float) -> None:
        at = self.used
        self.values[at], self.values[at + 1] = kind, cell
        self.values[at + 2], self.values[at + 3] = other, cost
        self.used += COLUMNS

    def _make_room(self) -> int:
        if self.used + SPARE_ROWS * COLUMNS > len(self.values):
            with cython.gil:
                self._grow()
        return 0

    def _grow(self) -> None:
        self.values = floats(np.resize(self.values, 2 * len(self.values)))
