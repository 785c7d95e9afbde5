"""A*, stepping from cell to cell or from jump point to jump point. It can pause at any cell.

Scratch space is stamped with the query's number and never cleared, so a short query costs the
same on any map. It does badly where the heuristic is weak: a winding map before its landmarks.
"""

from math import inf

import numpy as np
from numpy.typing import NDArray

from ..buffers import floats, ints
from ..frontier import Frontier
from ..grid.jumps import Jumps, Pruning
from ..grid.landmarks import Landmarks
from ..grid.move_table import MoveTable
from .event_log import EventLog
from .heuristic import Heuristic
from .overlay import Overlay

try:
    import cython
except ImportError:
    from .. import uncompiled as cython

# A cell's state: the direction it was reached in, two flags, and above them the query's number.
NO_DIRECTION = 8
ARRIVAL = 15
CLOSED = 16
GOAL = 32
NEXT_QUERY = 64
LAST_QUERY = 2**31 - 256
UNREACHED = inf

# Among equal totals, this prefers the cell nearer the goal. It is just above rounding noise.
TIE_BREAK = 1 + 2.0**-37

# A sweep rests after this many cells, so that a short query never crosses a wide plain.
LONGEST_SWEEP = 32
ANY_RUN = -(1 << 20)  # a run to a wall is negative


class AStar:
    def __init__(self, move_table: MoveTable, pruning: Pruning) -> None:
        self.move_table, self.topology, self.pruning = move_table, move_table.topology, pruning
        self.heuristic = Heuristic(move_table)
        self.frontier = Frontier()
        # Two views of one array, so that a cell's cost, parent and state share a cache line.
        self.scratch = np.zeros(2 * move_table.size)
        self.costs = floats(self.scratch)  # at 2 * cell
        self.words = ints(self.scratch.view(np.intc))  # parent at 4 * cell + 2, state at + 3
        self.query = 0
        # The successors of one cell, gathered before any is looked up. A jump's direction has its
        # run in the bits above it.
        self.next_cells = ints(np.zeros(4 * (8 * LONGEST_SWEEP + 8)))  # cell, x, y, direction
        self.next_costs = floats(np.zeros(8 * LONGEST_SWEEP + 8))
        self.gathered = self.fetched = 0
        self.watched = self.greedy = self.ruled = False

    def touch_scratch(self) -> None:
        """The system hands over memory a page at a time, as it is first written."""
        self.scratch.fill(0)

    def use(
        self,
        prune: bool,
        jumps: Jumps | None,
        landmarks: Landmarks | None,
        overlay: Overlay | None = None,
    ) -> None:
        """Choose how the next searches run. Jumping needs pruning."""
        self.links, self.prune, self.jumping = self.move_table.links, prune, jumps is not None
        if jumps is not None:
            self.runs = jumps.runs
        self.ruled = overlay is not None
        if overlay is not None:
            self.overlay = overlay
        self.heuristic.use(landmarks)

    def watch(self, log: EventLog, greedy: bool) -> None:
        """Log the next searches. If `greedy`, they order the frontier by the estimate alone."""
        self.log, self.watched, self.greedy = log, True, greedy

    def begin(self, start: int, goals: list[int]) -> None:
        """Start a search for the cheapest of `goals`. With none, it expands all it can reach."""
        self._next_query()
        self.heuristic.aim(goals, False)
        for goal in goals:
            self._mark(goal, GOAL)
        self._start_at(start)

    def begin_at_all(self, starts: list[int]) -> None:
        """Start a search that has no goals, from any number of cells."""
        self._next_query()
        self.heuristic.aim([], False)
        for start in starts:
            self._start_at(start)

    def solve(self, start: int, goal: int) -> int:
        """A whole search for one goal. Gives the number of cells in the path, or 0."""
        self._next_query()
        self.heuristic.aim_at(goal)
        self._mark(goal, GOAL)
        self._start_at(start)
        self._run(1 << 40)
        return self.length(goal) if self.found >= 0 else 0

    def solve_many(
        self,
        ends: "memoryview[int]",
        costs: "memoryview[float]",
        lengths: "memoryview[int]",
        pairs: NDArray[np.intc],
    ) -> int:
        """`solve` for each start and goal in turn, with the paths end to end in `pairs`.

        Gives how many were done, which is fewer than all if `pairs` fills up.
        """
        done = row = 0
        with cython.nogil:
            while done < len(costs):
                goal = ends[2 * done + 1]
                count = self.solve(ends[2 * done], goal)
                if row + count > len(pairs):
                    break
                row += count
                self.write(goal, count, pairs, row)
                costs[done], lengths[done] = self.cost_to(goal), count
                done += 1
        return done

    def find(self, start: int, goal: int) -> NDArray[np.intc]:
        """`solve`, and then `trace`."""
        with cython.nogil:
            count = self.solve(start, goal)
        cells = np.empty((count, 2), np.intc)
        pairs = cells
        self.write(goal, count, pairs, count)
        return cells

    def _next_query(self) -> None:
        if self.query > LAST_QUERY:
            for cell in range(self.move_table.size):
                self.words[4 * cell + 3] = 0
            self.query = 0
        self.query += NEXT_QUERY
        self.found = self.last = -1
        self.expanded = self.work = 0
        self.approaching = False
        self.least_run = ANY_RUN if self.ruled or self.watched else 0  # that is worth gathering
        self.frontier.clear(self.move_table.min_cost / (4 if self.jumping else 32), True)

    def _mark(self, cell: int, flag: int) -> None:
        self.costs[2 * cell], self.words[4 * cell + 3] = UNREACHED, self.query | flag

    def _start_at(self, cell: int) -> int:
        width = self.move_table.width
        return self._reach(cell, cell % width, cell // width, 0, -1, NO_DIRECTION)

    def approach(self, x: int, y: int) -> None:
        """With no goals, keep in `found` the cheapest of the cells nearest (x, y)."""
        self.approaching, self.aim_x, self.aim_y, self.nearest = True, x, y, inf

    def avoid(self, cells: list[int]) -> None:
        """Keep the search off these cells. It must not prune or jump."""
        for cell in cells:
            self._mark(cell, CLOSED)

    def run(self, limit: int) -> bool:
        """Do about `limit` cells' work. True when it is over; `found` is -1 if it failed."""
        with cython.nogil:
            over = self._run(self.work + limit)
        return over != 0

    def run_to(self, most: float) -> None:
        """Close every cell whose cost and estimate add up to no more than this, goals too."""
        with cython.nogil:
            closed = -1
            while closed < self.expanded and (closed < 0 or self.frontier.key <= most):
                closed = self.expanded
                self._run(self.work + 1)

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
            if self.watched:
                self.log.taken(cell)
            if state & GOAL:
                self.found = cell
                return True
            self._expand(cell, state & ARRIVAL)
        return False

    def _expand(self, cell: int, arrival: int) -> int:
        x, y = cell % self.move_table.width, cell // self.move_table.width
        cost, moves = self.costs[2 * cell], self.move_table.moves[cell]
        if self.approaching:
            distance = self.topology.squared_distance(x, y, self.aim_x, self.aim_y)
            if distance < self.nearest:
                self.found, self.nearest = cell, distance
        if self.ruled and self.overlay.marks[cell]:
            return self._expand_under_rules(cell, cost)
        if self.move_table.irregular[cell]:
            if self.links.count:
                self._follow_links(cell, cost)
            if self.jumping and arrival != NO_DIRECTION:
                moves &= ~self.pruning.needless(cell, arrival)
        elif self.prune and arrival != NO_DIRECTION:
            before = self.move_table.moves[cell - self.topology.offsets[arrival]]
            moves &= self.pruning.natural[arrival] | self.pruning.forced[256 * arrival + before]
        self.gathered = 0
        if self.jumping:
            self._gather_jumps(cell, x, y, cost, moves)
        else:
            self._gather_steps(cell, x, y, cost, moves)
        # Waiting for memory is most of a search's time. Reading every successor's records first,
        # with no branch between, makes those waits overlap.
        if cython.compiled:
            fetched, lanes = 0, self.heuristic.lanes
            for index in range(self.gathered):
                fetched |= self.words[4 * self.next_cells[4 * index] + 3]
                if lanes:
                    fetched |= self.heuristic.table[self.next_cells[4 * index] * lanes]
            self.fetched = fetched
        for index in range(self.gathered):
            successor, total = self.next_cells[4 * index], self.next_costs[index]
            if self._improves(successor, total):
                x, y = self.next_cells[4 * index + 1], self.next_cells[4 * index + 2]
                self._reach(successor, x, y, total, cell, self.next_cells[4 * index + 3] & 7)
        return 0

    def _expand_under_rules(self, cell: int, cost: float) -> int:
        """Take each step that the overlay allows, with no pruning or jumping."""
        moves, width = self.overlay.moves(cell), self.move_table.width
        for direction in range(8):
            if moves >> direction & 1:
                other = self.topology.neighbor(cell, direction)
                total = cost + self.topology.lengths[direction] * self.overlay.cost(other)
                if self._improves(other, total):
                    self._reach(other, other % width, other // width, total, cell, direction)
        return self._follow_links(cell, cost)

    def _follow_links(self, cell: int, cost: float) -> int:
        key, width = self.links.key(cell, False), self.move_table.width
        for row in range(self.links.first(key), self.links.first(key + 1)):
            other, total = self.links.others[row], cost + self.links.costs[row]
            if self.ruled and not self.overlay.allows_link(cell, other):
                continue
            if self.move_table.costs[other] > 0 and self._improves(other, total):
                self._reach(other, other % width, other // width, total, cell, NO_DIRECTION)
        return 0

    def _gather(self, cell: int, x: int, y: int, cost: float, direction: int, wanted: bool) -> None:
        """It is written either way, and kept if `wanted`, which spares a branch."""
        at = 4 * self.gathered
        self.next_cells[at], self.next_cells[at + 1], self.next_cells[at + 2] = cell, x, y
        self.next_cells[at + 3], self.next_costs[self.gathered] = direction, cost
        self.gathered += wanted

    def _gather_steps(self, cell: int, x: int, y: int, cost: float, moves: int) -> None:
        phase = self.topology.phase(x, y) if self.topology.staggered else 0
        while moves:
            direction = self.pruning.lowest[moves]
            moves &= moves - 1
            neighbor = cell + self.topology.offsets[phase + direction]
            total = cost + self.topology.lengths[direction] * self.move_table.costs[neighbor]
            dx, dy = self.topology.dx[phase + direction], self.topology.dy[phase + direction]
            self._gather(
                neighbor, x + dx, y + dy, total, direction, self._improves(neighbor, total)
            )

    def _gather_jumps(self, cell: int, x: int, y: int, cost: float, moves: int) -> None:
        rate = self.move_table.min_cost
        while moves:
            direction = self.pruning.lowest[moves]
            moves &= moves - 1
            # All that is passed before the next irregular cell costs what the first step does.
            if self.move_table.min_cost != self.move_table.max_cost:
                rate = self.move_table.costs[cell + self.topology.offsets[direction]]
            if self.pruning.sweeps >> direction & 1:
                self._sweep(cell, x, y, cost, rate, direction)
            else:
                self._jump(cell, x, y, cost, rate, direction, True)
        if self.least_run:
            self._check_runs()

    def _sweep(self, cell: int, x: int, y: int, cost: float, rate: float, direction: int) -> None:
        """Walk in one direction, jumping off to both sides from each cell on the way."""
        offset, step = self.topology.offsets[direction], self.topology.lengths[direction] * rate
        dx, dy = self.topology.dx[direction], self.topology.dy[direction]
        left, right = (direction - self.pruning.turn) & 7, (direction + self.pruning.turn) & 7
        swept, moves = 0, self.move_table.moves[cell]
        longest = LONGEST_SWEEP
        if self.ruled:
            longest = self.overlay.steps_to_mark(x, y, direction, longest) or longest
        # Most sweeps cross no row or column of the goals, and so needn't look out for them.
        is_level = self._is_level_with_goals(x, y, x + longest * dx, y + longest * dy)
        while moves >> direction & 1:
            forced = self.pruning.forced[256 * direction + moves]
            cell, x, y, cost, swept = cell + offset, x + dx, y + dy, cost + step, swept + 1
            moves = self.move_table.moves[cell]
            if (
                forced & moves
                or (self.move_table.irregular_count and self.move_table.irregular[cell])
                or swept == longest
                or (
                    is_level
                    and self.heuristic.low_u <= x <= self.heuristic.high_u
                    and self.heuristic.low_v <= y <= self.heuristic.high_v
                )
            ):
                self._gather(cell, x, y, cost, direction, True)
                break
            self._jump(cell, x, y, cost, rate, left, is_level)
            self._jump(cell, x, y, cost, rate, right, is_level)
        self.work += swept >> 2
        if self.watched:
            self.log.scanned(cell - swept * offset, cell)

    def _jump(
        self, cell: int, x: int, y: int, cost: float, rate: float, direction: int, is_level: bool
    ) -> None:
        """Run straight to the next jump point. Each cell in the box round the goals is one."""
        run = self.runs[4 * cell + (direction >> 1)]
        dx, dy = self.topology.dx[direction], self.topology.dy[direction]
        near = far = 0
        if is_level and dx and self.heuristic.low_v <= y <= self.heuristic.high_v:
            near, far = (self.heuristic.low_u - x) * dx, (self.heuristic.high_u - x) * dx
        elif is_level and dy and self.heuristic.low_u <= x <= self.heuristic.high_u:
            near, far = (self.heuristic.low_v - y) * dy, (self.heuristic.high_v - y) * dy
        if near > 0 or far > 0:
            to_box = max(min(near, far), 1)
            if to_box <= abs(run):
                run = to_box
        end, heading = cell + run * self.topology.offsets[direction], 8 * run + direction
        self._gather(
            end, x + run * dx, y + run * dy, cost + run * rate, heading, run > self.least_run
        )

    def _is_level_with_goals(self, x: int, y: int, end_x: int, end_y: int) -> bool:
        """Whether a line meets any row or column of the box round the goals."""
        return (
            min(x, end_x) <= self.heuristic.high_u and max(x, end_x) >= self.heuristic.low_u
        ) or (min(y, end_y) <= self.heuristic.high_v and max(y, end_y) >= self.heuristic.low_v)

    def _check_runs(self) -> None:
        """Cut each gathered run short at the overlay's first mark, log it, and drop dead ends.

        This is done afterward because a call in `_jump`, even one never made, slows every sweep.
        """
        count, self.gathered = self.gathered, 0
        for index in range(count):
            at = 4 * index
            cell, x, y = self.next_cells[at], self.next_cells[at + 1], self.next_cells[at + 2]
            direction, cost = self.next_cells[at + 3] & 7, self.next_costs[index]
            run = (self.next_cells[at + 3] - direction) // 8  # exact, so its sign doesn't matter
            if self.pruning.sweeps >> direction & 1:
                self._gather(cell, x, y, cost, direction, True)
                continue
            offset = self.topology.offsets[direction]
            dx, dy = self.topology.dx[direction], self.topology.dy[direction]
            start, x, y, steps = cell - run * offset, x - run * dx, y - run * dy, run
            if self.ruled and run:
                steps = self.overlay.steps_to_mark(x, y, direction, abs(run)) or run
                cost += (steps - run) * self.move_table.costs[start + offset]
            if self.watched:
                self.log.scanned(start, start + abs(steps) * offset)
            end = start + steps * offset
            self._gather(end, x + steps * dx, y + steps * dy, cost, direction, steps > 0)

    def _improves(self, cell: int, cost: float) -> bool:
        state = self.words[4 * cell + 3]
        return (state < self.query) | ((cost < self.costs[2 * cell]) & (state & CLOSED == 0))

    def _reach(self, cell: int, x: int, y: int, cost: float, parent: int, arrival: int) -> int:
        state = max(self.words[4 * cell + 3], self.query)
        self.costs[2 * cell] = cost
        self.words[4 * cell + 2] = parent
        self.words[4 * cell + 3] = state & ~ARRIVAL | arrival
        if self.watched:
            self.log.reached(cell, parent, cost)
            if self.greedy:
                cost = 0
        return self.frontier.push(cost + TIE_BREAK * self.heuristic.at(cell, x, y), cell)

    def cost_to(self, cell: int) -> float:
        """The cheapest cost found so far, or inf."""
        return self.costs[2 * cell] if self.words[4 * cell + 3] >= self.query else UNREACHED

    def parent(self, cell: int) -> int:
        return self.words[4 * cell + 2]

    def trace(self, end: int) -> NDArray[np.intc]:
        """Every (x, y) from the start to `end`, with the cells jumped over filled in."""
        count = self.length(end)
        cells = np.empty((count, 2), np.intc)
        pairs = cells
        self.write(end, count, pairs, count)
        return cells

    def length(self, cell: int) -> int:
        count = 1
        while self.parent(cell) >= 0:
            count += self._steps_from_parent(cell)
            cell = self.parent(cell)
        return count

    def write(self, cell: int, count: int, pairs: NDArray[np.intc], row: int) -> None:
        """Write the `count` cells that lead to this one into the rows before `row`."""
        width, first = self.move_table.width, row - count
        while row > first:
            x, y, parent = cell % width, cell // width, self.parent(cell)
            dx, dy = parent % width - x, parent // width - y
            steps = self._steps_from_parent(cell) if parent >= 0 else 1
            # Backward, the run comes before the sweep.
            run = abs(dx) if self.move_table.four_way else abs(abs(dx) - abs(dy))
            across = self.move_table.four_way or abs(dx) > abs(dy)
            dx, dy = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
            for step in range(steps):
                row -= 1
                pairs[row, 0], pairs[row, 1] = x, y
                x += dx if (across if step < run else not self.move_table.four_way) else 0
                y += dy if step >= run or not across else 0
            cell = parent

    def _steps_from_parent(self, cell: int) -> int:
        if not self.jumping or self.words[4 * cell + 3] & ARRIVAL == NO_DIRECTION:
            return 1
        parent, width = self.parent(cell), self.move_table.width
        dx, dy = abs(parent % width - cell % width), abs(parent // width - cell // width)
        return dx + dy if self.move_table.four_way else max(dx, dy)
