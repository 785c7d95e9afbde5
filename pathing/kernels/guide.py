"""What each step open to a member would cost it, and how it gets back to its route afterwards.

A table of distances for every member would grow with agents times cells. Instead, when a member
is hindered, a small flood runs backward from the next stretch of its way over the cells round it.
"""

from .arithmetic import square_root
from .buffers import floats, ints
from .frontier import Frontier
from .member import Member
from .traffic import Traffic

RADIUS = 3
SIDE = 2 * RADIUS + 1
LOOKAHEAD = 8
UNKNOWN = 1e300


class Guide:
    def __init__(self, traffic: Traffic) -> None:
        self.traffic = traffic
        self.lattice = self.traffic.lattice
        self.frontier = Frontier()
        # For each slot of the window: its cell, its cost to go, and the next slot on its way back
        # or, if it is on the way already, -1 less the number of steps along.
        self.cells, self.toward = ints([0] * SIDE**2), ints([0] * SIDE**2)
        self.to_go = floats([0] * SIDE**2)

    def options(self, member: Member) -> list[tuple[float, int]]:
        """(regret, cell) for each step that it could get back from.

        The *regret* is how many steps that would waste: 0 along its way.
        """
        if member.options is None:
            stuck = member.adrift or member.is_walled_in()
            member.options = self._escapes(member) if stuck else self._steps(member)
        return member.options

    def gains(self, member: Member, regret: float, cell: int) -> bool:
        """Whether a step with this regret leaves it nearer its goal."""
        direction = self.lattice.direction(member.cell, cell)
        return regret == 0 or (direction >= 0 and regret < self.lattice.lengths[direction] - 0.05)

    def reroute(self, member: Member, cell: int) -> bool:
        """Make its way start at a neighbour that it is about to step to. False if it can't."""
        if cell == member.cell or cell == member.way(1):
            member.skip(cell != member.cell)
            return True
        self._flood(member)
        slot, detour = self._slot(cell), []
        if slot < 0 or not 0 <= self.to_go[slot] < UNKNOWN:
            return False
        while self.toward[slot] >= 0:
            detour.append((self.cells[slot], self.to_go[slot]))
            slot = self.toward[slot]
        member.skip(-1 - self.toward[slot])
        member.detour.extend(reversed(detour))
        return True

    def _steps(self, member: Member) -> list[tuple[float, int]]:
        board, here, following = member.board, member.cell, member.way(1)
        self._flood(member)
        options = []
        if following >= 0 and board.link_cost(here, following) >= 0:
            options.append((0.0, following))
        for direction in range(8):
            if board.can(here, direction):
                cell = self.lattice.neighbor(here, direction)
                to_go, cost = self.to_go[self._slot(cell)], board.costs[cell]
                if 0 <= to_go < UNKNOWN:
                    regret = self.lattice.lengths[direction] + (to_go - member.to_go(0)) / cost
                    options.append((0.0 if cell == following else max(regret, 0.01), cell))
        return options

    def _escapes(self, member: Member) -> list[tuple[float, int]]:
        """From between two cells, either; from inside a wall, a neighbour on the way out."""
        board, lattice, options = member.board, self.lattice, []
        here, back = member.cell, member.source
        if member.adrift:
            from_here = self._apart(member, here)
            past_halfway = from_here <= self._apart(member, back)
            if (past_halfway and board.costs[here] > 0) or board.move_cost(back, here) >= 0:
                options.append((0.0, here))
            may_turn = (
                not past_halfway or board.costs[here] == 0 or board.move_cost(here, back) >= 0
            )
            if may_turn and back != here and board.costs[back] > 0:
                options.append((0.5, back))
            nearer = here if past_halfway else back
            if not options:
                options.append((0.0, here if board.costs[back] == 0 else nearer))
            if board.costs[nearer] == 0 and nearer != options[0][1]:
                options.append((3.0, nearer))  # it is in that wall already, and may be hemmed in
            return options
        if member.exit < 0:
            return options
        x, y = here % board.width, here // board.width
        phase = lattice.phase(x, y)
        for direction in range(8):
            to_x, to_y = x + lattice.dx[phase + direction], y + lattice.dy[phase + direction]
            cell = to_y * board.width + to_x
            if cell == here or not lattice.contains(to_x, to_y):
                continue
            further = self._between(cell, member.exit) - self._between(here, member.exit)
            is_side = lattice.sides >> direction & 1 and not board.cuts[here] >> direction & 1
            if cell == member.exit or (is_side and board.costs[cell] > 0):
                options.append((0.0 if cell == member.exit else 0.3, cell))
            elif further < 0 and board.costs[cell] == 0:
                options.append((2 + further / 2, cell))
        return options

    def _flood(self, member: Member) -> None:
        board, lattice = member.board, self.lattice
        x, y = member.cell % board.width, member.cell // board.width
        self.u, self.v = lattice.u(x, y) - RADIUS, lattice.v(x, y) - RADIUS
        for slot in range(SIDE * SIDE):
            self.to_go[slot] = UNKNOWN
        self.frontier.clear(0, True)
        previous = -1
        for steps in range(min(member.steps_left() + 1, LOOKAHEAD)):
            cell = member.way(steps)
            if steps and (
                board.move_cost(previous, cell) < 0 or self.traffic.has_post(member, cell)
            ):
                break
            self._offer(cell, member.to_go(steps), -1 - steps)
            previous = cell
        while True:
            slot = self.frontier.pop()
            if slot < 0:
                return
            if self.frontier.key > self.to_go[slot]:
                continue
            cell = self.cells[slot]
            if self.traffic.has_post(member, cell):
                self.to_go[slot] = -1  # so that it isn't offered again
                continue
            entries = board.entries(cell)
            for direction in range(8):
                if entries >> direction & 1:
                    to_go = self.to_go[slot] + lattice.lengths[direction] * board.costs[cell]
                    self._offer(lattice.neighbor(cell, direction), to_go, slot)

    def _offer(self, cell: int, to_go: float, toward: int) -> None:
        slot = self._slot(cell)
        if slot >= 0 and to_go < self.to_go[slot] * (1 - 1e-12):
            self.cells[slot], self.to_go[slot], self.toward[slot] = cell, to_go, toward
            self.frontier.push(to_go, slot)

    def _slot(self, cell: int) -> int:
        x, y = cell % self.lattice.width, cell // self.lattice.width
        column, row = self.lattice.u(x, y) - self.u, self.lattice.v(x, y) - self.v
        return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else -1

    def _apart(self, member: Member, cell: int) -> float:
        dx = member.to_x - self.lattice.ground_x(cell)
        dy = member.to_y - self.lattice.ground_y(cell)
        return dx * dx + dy * dy

    def _between(self, cell: int, other: int) -> float:
        dx = self.lattice.ground_x(cell) - self.lattice.ground_x(other)
        dy = self.lattice.ground_y(cell) - self.lattice.ground_y(other)
        return square_root(dx * dx + dy * dy)
