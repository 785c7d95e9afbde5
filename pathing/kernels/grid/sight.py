"""Straight lines across a grid: whether one can be walked, and which of a route's cells to skip.

Lines are traced on the ground, where every cell is a unit square or a regular hexagon, by
leaving each cell through the side that the line meets first.
"""

import numpy as np

from ..arithmetic import square_root
from ..buffers import floats
from .move_table import MoveTable

# Crossing two sides within this of each other is passing through their corner.
SLACK = 1e-9
# How far the sides of a body stand from its centre: it fills its cell without touching the next.
HALF = 0.499


class Sight:
    def __init__(self, move_table: MoveTable) -> None:
        self.move_table, self.topology = move_table, move_table.topology
        topology = self.topology
        steps = [(topology.dx[direction], topology.dy[direction]) for direction in range(8)]
        du = np.array([topology.u(x, y) - topology.u(0, 0) for x, y in steps])
        dv = np.array([topology.v(x, y) - topology.v(0, 0) for x, y in steps])
        self.step_x, self.step_y = floats(du + topology.skew * dv), floats(topology.squash * dv)
        count = 6 if topology.hexagonal else 4
        angles, radius = (np.arange(count) + 0.5) * 2 * np.pi / count, HALF / np.cos(np.pi / count)
        self.corner_x = floats(radius * np.cos(angles))
        self.corner_y = floats(radius * np.sin(angles))

    def sees(self, start: int, end: int) -> bool:
        return self.move_table.costs[start] > 0 and self._trace(start, 0, 0, end, 0, 0, 0)

    def fits(self, start: int, x: float, y: float, end: int) -> bool:
        """Whether a body (x, y) off the centre of `start` has a line of one cost to `end`."""
        cost = self.move_table.costs[start]
        if cost == 0 or not self._trace(start, x, y, end, 0, 0, cost):
            return False
        for corner in range(len(self.corner_x)):
            end_x, end_y = self.corner_x[corner], self.corner_y[corner]
            # Off centre, the body is taken to be only as large as still fits in its cell.
            if self.topology.hexagonal:
                room = max(1 - 2 * square_root(x * x + y * y), 0)
                start_x, start_y = x + end_x * room, y + end_y * room
            else:
                start_x = min(max(x + end_x, -HALF), HALF)
                start_y = min(max(y + end_y, -HALF), HALF)
            if not self._trace(start, start_x, start_y, end, end_x, end_y, 0):
                return False
        return True

    def farthest(self, cells: "memoryview[int]", first: int, x: float, y: float) -> int:
        """An index far along a route that a body at `cells[first]` can go straight to, or `first`.

        The line and the steps it replaces all have one cost, so it is never dearer than they are.
        """
        move_table = self.move_table
        reached, known, stride = first, first, 1
        while stride:
            wanted = min(reached + stride, len(cells) - 1)
            while (
                known < wanted
                and move_table.costs[cells[known + 1]] == move_table.costs[cells[first]]
                and move_table.link_cost(cells[known], cells[known + 1]) < 0
            ):
                known += 1
            wanted = min(wanted, known)
            if wanted > reached and self.fits(cells[first], x, y, cells[wanted]):
                reached, stride = wanted, 2 * stride
            else:
                stride //= 2
        return reached

    def _trace(
        self, cell: int, x: float, y: float, end: int, end_x: float, end_y: float, cost: float
    ) -> bool:
        """Follow a line between points given from their cells' centres. A `cost` of 0 is any."""
        move_table = self.move_table
        dx = self.topology.ground_x(end) + end_x - self.topology.ground_x(cell) - x
        dy = self.topology.ground_y(end) + end_y - self.topology.ground_y(cell) - y
        while cell != end:
            soonest, side, other = 2.0, -1, -1
            for direction in range(8):
                pace = dx * self.step_x[direction] + dy * self.step_y[direction]
                if self.topology.sides >> direction & 1 and pace > SLACK:
                    when = (0.5 - x * self.step_x[direction] - y * self.step_y[direction]) / pace
                    if when < soonest - SLACK:
                        soonest, side, other = when, direction, -1
                    elif when < soonest + SLACK:
                        other = direction
            if side < 0:
                return False
            if other >= 0 and self.topology.hexagonal:
                if not move_table.can(cell, other):
                    return False
            elif other >= 0:
                corner = 7 if other - side == 6 else side + 1
                if not move_table.four_way:
                    side = corner
                elif not (
                    move_table.can(cell, other)
                    and move_table.can(self.topology.neighbor(cell, other), side)
                    and not move_table.cuts[cell] >> corner & 1
                ):
                    return False
            if not move_table.can(cell, side):
                return False
            cell = self.topology.neighbor(cell, side)
            if cost and move_table.costs[cell] != cost:
                return False
            x -= self.step_x[side]
            y -= self.step_y[side]
        return True
