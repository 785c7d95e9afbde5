"""The cells that can be seen from one, by symmetric shadowcasting (after Albert Ford, 2020).

The ground round the eye is cut into wedges: four on four-sided cells, and six on hexagons. Each is
scanned a row at a time, outward. A *beam* is a range of slopes that no opaque cell has cut off. A
cell is seen if a beam holds its centre, which is symmetric, and a wall if a beam touches it at all.
Slopes are fractions of whole numbers, so no rounding can make the two ways differ.
"""

import numpy as np

from ..buffers import ints
from .move_table import MoveTable

# For each wedge, the (u, v) from one row to the next, and from one cell of a row to the next.
SQUARE_WEDGES = (1, 0, 0, 1), (0, 1, 1, 0), (-1, 0, 0, 1), (0, -1, 1, 0)
HEXAGON_WEDGES = (
    (1, 0, -1, 1),
    (0, 1, -1, 0),
    (-1, 1, 0, -1),
    (-1, 0, 1, -1),
    (0, -1, 1, 0),
    (1, -1, 0, 1),
)


class Shadowcaster:
    def __init__(
        self, move_table: MoveTable, opaque: "memoryview[int]", seen: "memoryview[int]"
    ) -> None:
        self.move_table, self.topology = move_table, move_table.topology
        self.opaque, self.seen = opaque, seen

    def cast(self, eye: int, radius: float) -> None:
        """Mark what is seen within this distance, which must be finite."""
        topology = self.topology
        x, y = eye % topology.width, eye // topology.width
        self.eye_u, self.eye_v, self.squared_radius = (
            topology.u(x, y),
            topology.v(x, y),
            radius * radius,
        )
        self.seen[eye] = True
        rows = int(radius / topology.squash)
        # A shadow is at least one cell wide, so a row has no more beams than cells. Each beam is
        # two slopes, as a rise and a run each.
        self.beams, self.next_beams = (
            ints(np.empty(8 * rows + 8, np.intc)),
            ints(np.empty(8 * rows + 8, np.intc)),
        )
        for wedge in HEXAGON_WEDGES if topology.hexagonal else SQUARE_WEDGES:
            self.out_u, self.out_v, self.along_u, self.along_v = wedge
            self.next_count = 0
            self._add_beam(0 if topology.hexagonal else -1, 1, 1, 1)
            row = 0
            while self.next_count and row < rows:
                row += 1
                self.beams, self.next_beams = self.next_beams, self.beams
                count, self.next_count = self.next_count, 0
                for beam in range(count):
                    self._scan(row, 4 * beam)

    def _scan(self, row: int, at: int) -> None:
        """Light the cells of a row that a beam touches, and pass on the parts that get through."""
        low_rise, low_run = self.beams[at], self.beams[at + 1]
        high_rise, high_run = self.beams[at + 2], self.beams[at + 3]
        first = nearest_column(row, low_rise, low_run)
        last = -nearest_column(row, -high_rise, high_run)
        rise, run, is_lit = low_rise, low_run, False  # where the part under way starts
        for column in range(first, last + 1):
            du = row * self.out_u + column * self.along_u
            dv = row * self.out_v + column * self.along_v
            cell = self.topology.cell_at(self.eye_u + du, self.eye_v + dv)
            is_clear = cell >= 0 and not self.opaque[cell]
            if cell >= 0 and self.topology.squared_length(du, dv) <= self.squared_radius:
                is_wall = not is_clear and self.move_table.costs[cell] == 0
                is_past_low = column > first or 1.0 * column * low_run >= 1.0 * row * low_rise
                is_short_of_high = column < last or 1.0 * column * high_run <= 1.0 * row * high_rise
                self.seen[cell] |= is_wall or (is_past_low and is_short_of_high)
            if is_lit and not is_clear:
                self._add_beam(rise, run, 2 * column - 1, 2 * row)
            elif is_clear and not is_lit and column > first:
                rise, run = 2 * column - 1, 2 * row
            is_lit = is_clear
        if is_lit:
            self._add_beam(rise, run, high_rise, high_run)

    def _add_beam(self, low_rise: int, low_run: int, high_rise: int, high_run: int) -> None:
        at = 4 * self.next_count
        self.next_beams[at], self.next_beams[at + 1] = low_rise, low_run
        self.next_beams[at + 2], self.next_beams[at + 3] = high_rise, high_run
        self.next_count += 1


def nearest_column(row: int, rise: int, run: int) -> int:
    """Where a slope of -1 or more crosses a row; of two cells that tie, the higher."""
    return (2 * row * (rise + run) + run) // (2 * run) - row  # it never divides a negative
