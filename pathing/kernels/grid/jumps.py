"""Jump point search's rules, and its table of straight runs (Harabor and Grastien, 2014).

Of equally cheap paths, a search needs only the one that *sweeps* before it *runs*. Runs are
straight and sweeps diagonal; four-way, runs are horizontal and sweeps vertical. So from a regular
cell it goes on in its *natural* directions, and turns only where a wall *forces* it: where the
cell before had no move that cuts the turn short.
"""

import numpy as np

from ..buffers import ints
from .move_table import MoveTable


class Pruning:
    def __init__(self, move_table: MoveTable) -> None:
        self.move_table = move_table
        diagonals_pay = self.move_table.topology.lengths[1] < 1.9
        self.applies = (move_table.four_way or diagonals_pay) and not move_table.topology.staggered
        self.turn = 2 if move_table.four_way else 1  # from a sweep to the runs beside it
        self.sweeps = 0b01000100 if move_table.four_way else 0b10101010
        natural, forced = [], np.zeros((8, 256), np.uint8)
        for arrival in range(8):
            natural.append(1 << arrival)
            for side in -1, 1:
                shortcut = 1 << ((arrival + side * self.turn) & 7)
                if self.sweeps >> arrival & 1:
                    natural[arrival] |= shortcut
                lacking = np.arange(256) & shortcut == 0
                forced[arrival, lacking] |= shortcut | 1 << ((arrival + side * 2) & 7)
            forced[arrival] &= 255 ^ natural[arrival]
        self.lowest = ints([max((moves & -moves).bit_length() - 1, 0) for moves in range(256)])
        self.natural = ints(natural, np.uint8)
        self.forced = ints(forced, np.uint8)  # by arrival, then by the moves of the cell before

    def needless(self, cell: int, arrival: int) -> int:
        """The moves from an irregular cell whose ends can be reached as cheaply without it.

        These are the same rules with the costs written out.
        """
        back = 1 << (arrival ^ 4)
        if self.move_table.four_way:
            return back
        return back | self._beside(cell, arrival, 1) | self._beside(cell, arrival, 7)

    def _beside(self, cell: int, arrival: int, side: int) -> int:
        ahead, across = (arrival + side) & 7, (arrival + 2 * side) & 7
        behind, diagonal = (arrival + 3 * side) & 7, self.move_table.topology.lengths[1]
        before = cell - self.move_table.topology.offsets[arrival]
        moves, here = self.move_table.moves[before], self.move_table.costs[cell]
        needless = 0 if arrival & 1 else (moves >> across & 1) << behind
        if not moves >> ahead & 1:
            return needless
        short_cut = before + self.move_table.topology.offsets[ahead]
        via, onward = self.move_table.costs[short_cut], ahead if arrival & 1 else arrival
        if arrival & 1:
            needless = 1 << behind
        elif diagonal * via < 0.99 * here + via:  # no tie may favour a path that ends diagonally
            needless |= 1 << across
        if self.move_table.moves[short_cut] >> onward & 1:
            end = self.move_table.costs[short_cut + self.move_table.topology.offsets[onward]]
            if arrival & 1:
                needless |= (via + end <= diagonal * (here + end)) << across
            else:
                needless |= (diagonal * (via - end) <= here - end) << ahead
        return needless


class Jumps:
    """For each cell and straight direction: the steps to a jump point, or minus those to a wall."""

    def __init__(self, pruning: Pruning) -> None:
        self.pruning = pruning
        self.move_table = self.pruning.move_table
        self.runs = ints(np.zeros(4 * self.move_table.size, np.int16), np.int16)

    def build(self, step: int) -> None:
        """Do one of `2 * height` steps. A run needs the one ahead of it: down the rows, then up."""
        width, height = self.move_table.width, self.move_table.height
        row = (step if step < height else 2 * height - 1 - step) * width
        for x in range(width):
            if step < height:
                self._measure(row + width - 1 - x, 0)
                self._measure(row + x, 4)
                self._measure(row + x, 6)
            else:
                self._measure(row + x, 2)

    def repair(self, left: int, top: int, right: int, bottom: int) -> None:
        """Mend the runs that cross a box of cells whose moves have changed."""
        width, height = self.move_table.width, self.move_table.height
        for y in range(top, bottom):
            self._repair_line(y * width + right - 1, 0, right - left, right)
            self._repair_line(y * width + left, 4, right - left, width - left)
        for x in range(left, right):
            self._repair_line((bottom - 1) * width + x, 2, bottom - top, bottom)
            self._repair_line(top * width + x, 6, bottom - top, height - top)

    def _repair_line(self, cell: int, direction: int, changed: int, length: int) -> None:
        for done in range(length):
            if not self._measure(cell, direction) and done >= changed:
                return
            cell -= self.move_table.topology.offsets[direction]

    def _measure(self, cell: int, direction: int) -> bool:
        """Set one run from the next cell's, and say whether it changed."""
        moves, run = self.move_table.moves[cell], 0
        if moves >> direction & 1:
            ahead = cell + self.move_table.topology.offsets[direction]
            forced = self.pruning.forced[256 * direction + moves] & self.move_table.moves[ahead]
            if forced or self.move_table.irregular[ahead]:
                run = 1
            else:
                run = self.runs[4 * ahead + (direction >> 1)]
                run += 1 if run > 0 else -1
        slot = 4 * cell + (direction >> 1)
        changed = self.runs[slot] != run
        self.runs[slot] = run
        return changed
