# cython: annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""A*, stepping from cell to cell or from jump point to jump point. It can pause at any cell.

Scratch space is stamped with the query's number and never cleared, so a short query costs the
same on any map. It does badly where the estimate is weak: a winding map before its landmarks.
"""

from math import inf

import numpy as np
from numpy.typing import NDArray

from .board import Board
from .buffers import floats, ints
from .estimate import Estimate
from .frontier import Frontier
from .jumps import Jumps, Pruning
from .landmarks import Landmarks

try:
    import cython
except ImportError:
    from . import uncompiled as cython

# A cell's state: the direction it was reached in, two flags, and above them the query's number.
NO_DIRECTION = 8
ARRIVAL = 15
CLOSED = 16
GOAL = 32
NEXT_QUERY = 64

# Among equal totals, this prefers the cell nearer the goal. It is just above rounding noise.
TIE_BREAK = 1 + 2.0**-37

# A sweep rests after this many cells, so that a short query never crosses a wide plain.
LONGEST_SWEEP = 24


class AStar:
    def __init__(self, board: Board, pruning: Pruning) -> None:
        self.board, self.lattice, self.pruning = board, board.lattice, pruning
        self.estimate = Estimate(board)
        self.frontier = Frontier()
        # Two views of one array, so that a cell's cost, parent and state share a cache line.
        self.scratch = np.zeros(2 * board.size)
        self.costs = floats(self.scratch)  # at 2 * cell
        self.words = ints(self.scratch.view(np.intc))  # parent at 4 * cell + 2, state at + 3
        self.query = 0

    def begin(
        self,
        start: int,
        goals: list[int],
        prune: bool,
        jumps: Jumps | None,
        landmarks: Landmarks | None,
    ) -> None:
        """Start a search for the cheapest of `goals`. With none, it floods all it can reach."""
        if self.query > 2**31 - 4 * NEXT_QUERY:
            self.scratch.fill(0)
            self.query = 0
        self.query += NEXT_QUERY
        self.links, self.prune, self.jumping = self.board.links, prune, jumps is not None
        if jumps is not None:
            self.runs = jumps.runs
        self.found = self.last = -1
        self.expanded = self.work = 0
        self.approaching = False
        self.estimate.aim(goals, landmarks, False)
        self.frontier.clear(0 if self.jumping else self.board.min_cost / 32, True)
        for goal in goals:
            self.costs[2 * goal], self.words[4 * goal + 3] = inf, self.query | GOAL
        width = self.board.width
        self._reach(start, start % width, start // width, 0, -1, NO_DIRECTION)

    def approach(self, x: int, y: int) -> None:
        """Make a flood keep, in `found`, the cheapest of the cells nearest (x, y)."""
        self.approaching, self.aim_x, self.aim_y, self.nearest = True, x, y, inf

    def avoid(self, cells: list[int]) -> None:
        """Keep the search off these cells. It must not prune or jump."""
        for cell in cells:
            self.costs[2 * cell], self.words[4 * cell + 3] = inf, self.query | CLOSED

    def run(self, limit: int) -> bool:
        """Do about `limit` cells' work. True when it is over; `found` is -1 if it failed."""
        with cython.nogil:
            over = self._run(self.work + limit)
        return over != 0

    def _run(self, until: int) -> int:
        while self.work < until:
            cell = self.frontier.pop()
            if cell < 0:
                return True
            state = self.words[4 * cell + 3]
            if state & CLOSED:
                continue
            self.words[4 * cell + 3] = state | CLOSED
            self.last = cell
            self.expanded += 1
            self.work += 1
            if state & GOAL:
                self.found = cell
                return True
            self._expand(cell, state & ARRIVAL)
        return False

    def _expand(self, cell: int, arrival: int) -> int:
        x, y = cell % self.board.width, cell // self.board.width
        cost, moves = self.costs[2 * cell], self.board.moves[cell]
        if self.approaching:
            distance = self.lattice.squared_distance(x, y, self.aim_x, self.aim_y)
            if distance < self.nearest:
                self.found, self.nearest = cell, distance
        if self.board.irregular[cell]:
            if self.links.count:
                self._follow_links(cell, cost)
        elif self.prune and arrival != NO_DIRECTION:
            before = self.board.moves[cell - self.lattice.offsets[arrival]]
            moves &= self.pruning.natural[arrival] | self.pruning.forced[256 * arrival + before]
        phase = self.lattice.phase(x, y) if self.lattice.staggered else 0
        while moves:
            direction = self.pruning.lowest[moves]
            moves &= moves - 1
            if not self.jumping:
                step = phase + direction
                neighbor = cell + self.lattice.offsets[step]
                total = cost + self.lattice.lengths[direction] * self.board.costs[neighbor]
                if self._improves(neighbor, total):
                    to_x, to_y = x + self.lattice.dx[step], y + self.lattice.dy[step]
                    self._reach(neighbor, to_x, to_y, total, cell, direction)
            elif self.pruning.sweeps >> direction & 1:
                self._sweep(cell, x, y, cost, direction)
            else:
                self._jump(cell, x, y, cost, cell, direction)
        return 0

    def _follow_links(self, cell: int, cost: float) -> int:
        key, width = self.links.key(cell, False), self.board.width
        for row in range(self.links.first(key), self.links.first(key + 1)):
            other, total = self.links.others[row], cost + self.links.costs[row]
            if self.board.costs[other] > 0 and self._improves(other, total):
                self._reach(other, other % width, other // width, total, cell, NO_DIRECTION)
        return 0

    def _sweep(self, origin: int, x: int, y: int, cost: float, direction: int) -> int:
        """Walk in one direction, jumping off to both sides from each cell on the way."""
        cell, offset = origin, self.lattice.offsets[direction]
        swept = 0
        while self.board.moves[cell] >> direction & 1:
            forced = self.pruning.forced[256 * direction + self.board.moves[cell]]
            cell += offset
            x += self.lattice.dx[direction]
            y += self.lattice.dy[direction]
            cost += self.lattice.lengths[direction] * self.board.costs[cell]
            swept += 1
            if (
                forced & self.board.moves[cell]
                or self.board.irregular[cell]
                or swept == LONGEST_SWEEP
                or (
                    self.estimate.low_u <= x <= self.estimate.high_u
                    and self.estimate.low_v <= y <= self.estimate.high_v
                )
            ):
                if self._improves(cell, cost):
                    self._reach(cell, x, y, cost, origin, direction)
                break
            self._jump(cell, x, y, cost, origin, (direction + self.pruning.turn) & 7)
            self._jump(cell, x, y, cost, origin, (direction - self.pruning.turn) & 7)
        self.work += swept >> 2
        return 0

    def _jump(self, cell: int, x: int, y: int, cost: float, parent: int, direction: int) -> int:
        """Run straight to the next jump point. Each cell in the box round the goals is one."""
        run = self.runs[4 * cell + (direction >> 1)]
        dx, dy = self.lattice.dx[direction], self.lattice.dy[direction]
        near = far = 0
        if dx and self.estimate.low_v <= y <= self.estimate.high_v:
            near, far = (self.estimate.low_u - x) * dx, (self.estimate.high_u - x) * dx
        elif dy and self.estimate.low_u <= x <= self.estimate.high_u:
            near, far = (self.estimate.low_v - y) * dy, (self.estimate.high_v - y) * dy
        if near > 0 or far > 0:
            to_box = max(min(near, far), 1)
            if to_box <= abs(run):
                run = to_box
        if run > 0:
            cell += run * self.lattice.offsets[direction]
            cost += run * self.board.costs[cell]
            if self._improves(cell, cost):
                self._reach(cell, x + run * dx, y + run * dy, cost, parent, direction)
        return 0

    def _improves(self, cell: int, cost: float) -> bool:
        state = self.words[4 * cell + 3]
        return state < self.query or (cost < self.costs[2 * cell] and not state & CLOSED)

    def _reach(self, cell: int, x: int, y: int, cost: float, parent: int, arrival: int) -> int:
        state = max(self.words[4 * cell + 3], self.query)
        self.costs[2 * cell] = cost
        self.words[4 * cell + 2] = parent
        self.words[4 * cell + 3] = state & ~ARRIVAL | arrival
        return self.frontier.push(cost + TIE_BREAK * self.estimate.at(cell, x, y), cell)

    def cost_to(self, cell: int) -> float:
        """The cheapest cost found so far, or inf."""
        return self.costs[2 * cell] if self.words[4 * cell + 3] >= self.query else inf

    def parent(self, cell: int) -> int:
        return self.words[4 * cell + 2]

    def reached(self, closed: bool) -> NDArray[np.intp]:
        """The closed cells, or the open ones."""
        states = self.scratch.view(np.intc)[3::4]
        cells = np.flatnonzero(states >= self.query)
        wanted = (states[cells] & CLOSED != 0) == closed
        return cells[wanted & (self.scratch[2 * cells] < inf)]  # type: ignore[no-any-return]

    def trace(self, end: int) -> NDArray[np.intc]:
        """Every (x, y) from the start to `end`, with the cells jumped over filled in."""
        width = self.board.width
        count, cell = 1, end
        while self.parent(cell) >= 0:
            count += self._steps_from_parent(cell)
            cell = self.parent(cell)
        cells = np.empty((count, 2), np.intc)
        pairs = cells
        with cython.nogil:
            cell = end
            while cell >= 0:
                x, y, parent = cell % width, cell // width, self.parent(cell)
                parent_x, parent_y = parent % width, parent // width
                for _ in range(self._steps_from_parent(cell) if parent >= 0 else 1):
                    count -= 1
                    pairs[count, 0], pairs[count, 1] = x, y
                    # Backward, the run comes before the sweep.
                    dx, dy = parent_x - x, parent_y - y
                    if abs(dx) >= abs(dy) or self.board.four_way:
                        x += (dx > 0) - (dx < 0)
                    if dx == 0 or (abs(dy) >= abs(dx) and not self.board.four_way):
                        y += (dy > 0) - (dy < 0)
                cell = parent
        return cells

    def _steps_from_parent(self, cell: int) -> int:
        if not self.jumping or self.words[4 * cell + 3] & ARRIVAL == NO_DIRECTION:
            return 1
        parent, width = self.parent(cell), self.board.width
        dx, dy = abs(parent % width - cell % width), abs(parent // width - cell // width)
        return dx + dy if self.board.four_way else max(dx, dy)
