"""What each step open to an agent would cost it, and how it gets back to its route afterwards.

A table of distances for every agent would grow with agents times cells. Instead, when an agent
is hindered, a small Dijkstra runs backward from the next stretch of its path, over a window of
the cells round it. A step's *waste* is the number of steps that it adds: 0 along the path.
"""

from ..arithmetic import square_root
from ..buffers import floats, ints
from ..frontier import Frontier
from .crowd_agent import CrowdAgent
from .reservations import Reservations

RADIUS = 3
SIDE = 2 * RADIUS + 1
LOOKAHEAD = 8
FARTHEST = 2048  # steps along its path at which a detour may join it
MOST_SEARCHED = 20_000  # cells, for a way back
UNKNOWN = 1e300

# The waste, in steps, that is put on each way of getting unstuck.
TURN_BACK, SIDE_EXIT, THROUGH_WALL, INTO_WALL = 0.5, 0.3, 2.0, 3.0
LEAST_WASTE, LEAST_GAIN = 0.01, 0.05  # in steps


class Detours:
    def __init__(self, reservations: Reservations) -> None:
        self.reservations = reservations
        self.topology = self.reservations.topology
        self.frontier = Frontier()
        # For each slot of the window: its cell, its cost to go, and the next slot on the way back.
        # For a cell of the path itself, that last is -1 less the number of steps to it.
        self.cells, self.toward = ints([0] * SIDE**2), ints([0] * SIDE**2)
        self.cost_to_go = floats([0] * SIDE**2)

    def options(self, agent: CrowdAgent) -> list[tuple[float, int]]:
        """(waste, cell) for each step that it could get back from."""
        if agent.options is None:
            if agent.off_centre:
                agent.options = self._steps_to_centre(agent)
            elif agent.is_walled_in():
                agent.options = self._steps_out_of_wall(agent)
            else:
                agent.options = self._steps(agent)
        return agent.options

    def gains(self, agent: CrowdAgent, waste: float, cell: int) -> bool:
        """Whether a step with this waste leaves it nearer its goal."""
        direction = self.topology.direction(agent.cell, cell)
        if direction < 0:
            return waste == 0
        return waste < self.topology.lengths[direction] - LEAST_GAIN

    def reroute(self, agent: CrowdAgent, cell: int) -> bool:
        """Make its path start at a neighbour that it is about to step to. False if it can't."""
        if cell == agent.cell or cell == agent.ahead(1):
            agent.skip(cell != agent.cell)
            return True
        self._search(agent)
        slot, detour = self._slot(cell), []
        if slot < 0 or not 0 <= self.cost_to_go[slot] < UNKNOWN:
            return False
        while self.toward[slot] >= 0:
            detour.append((self.cells[slot], self.cost_to_go[slot]))
            slot = self.toward[slot]
        agent.skip(-1 - self.toward[slot])
        agent.detour.extend(reversed(detour))
        return True

    def lead_through(self, agent: CrowdAgent, cell: int) -> bool:
        """Make any neighbour its next cell, with the fewest steps from there back to its path."""
        on_path = {at: steps for steps, at in enumerate(agent.path(FARTHEST))}
        ring, before = [cell], {cell: agent.cell}
        while ring and len(before) < MOST_SEARCHED:
            joins = [(on_path[at], at) for at in ring if at in on_path]
            if joins:
                steps, at = max(joins)
                agent.skip(steps)
                while True:
                    cost = agent.cost_to_go(0) + agent.move_table.step_cost(before[at], at)
                    agent.detour.append((before[at], cost))
                    if at == cell:
                        agent.options = None
                        return True
                    at = before[at]
            following = []
            for at in ring:
                for neighbor in agent.move_table.neighbors(at):
                    if neighbor not in before:
                        before[neighbor] = at
                        following.append(neighbor)
            ring = following
        return False

    def _steps(self, agent: CrowdAgent) -> list[tuple[float, int]]:
        move_table, here, following = agent.move_table, agent.cell, agent.ahead(1)
        self._search(agent)
        options = []
        if following >= 0 and move_table.link_cost(here, following) >= 0:
            options.append((0.0, following))
        both_ways = move_table.entries(here)  # it never sidesteps over a ledge
        for direction in range(8):
            cell = self.topology.neighbor(here, direction)
            if move_table.can(here, direction) and (
                both_ways >> direction & 1 or cell == following
            ):
                cost_to_go, cost = self.cost_to_go[self._slot(cell)], move_table.costs[cell]
                if 0 <= cost_to_go < UNKNOWN:
                    length = self.topology.lengths[direction]
                    waste = length + (cost_to_go - agent.cost_to_go(0)) / cost
                    options.append((0.0 if cell == following else max(waste, LEAST_WASTE), cell))
        return options

    def _steps_to_centre(self, agent: CrowdAgent) -> list[tuple[float, int]]:
        """It was halted between two cells, and may go on or turn back."""
        move_table, here, back, options = agent.move_table, agent.cell, agent.source, []
        here_is_open, back_is_open = move_table.costs[here] > 0, move_table.costs[back] > 0
        past_halfway = self._squared_distance(agent, here) <= self._squared_distance(agent, back)
        if (past_halfway and here_is_open) or move_table.move_cost(back, here) >= 0:
            options.append((0.0, here))
        may_turn = not (past_halfway and here_is_open) or move_table.move_cost(here, back) >= 0
        if may_turn and back != here and back_is_open:
            options.append((TURN_BACK, back))
        nearer = here if past_halfway else back
        if not options:
            options.append((0.0, nearer if back_is_open else here))
        if move_table.costs[nearer] == 0 and nearer != options[0][1]:
            options.append((INTO_WALL, nearer))  # it is in that wall already, and may be hemmed in
        return options

    def _steps_out_of_wall(self, agent: CrowdAgent) -> list[tuple[float, int]]:
        """To an open neighbour, or through the wall toward its `exit`."""
        move_table, topology, here = agent.move_table, self.topology, agent.cell
        options: list[tuple[float, int]] = []
        if agent.exit < 0:
            return options
        x, y = here % move_table.width, here // move_table.width
        phase = topology.phase(x, y)
        for direction in range(8):
            to_x, to_y = x + topology.dx[phase + direction], y + topology.dy[phase + direction]
            cell = to_y * move_table.width + to_x
            if cell == here or not topology.contains(to_x, to_y):
                continue
            further = self.between(cell, agent.exit) - self.between(here, agent.exit)
            is_side = topology.sides >> direction & 1 and not move_table.cuts[here] >> direction & 1
            if cell == agent.exit or (is_side and move_table.costs[cell] > 0):
                options.append((0.0 if cell == agent.exit else SIDE_EXIT, cell))
            elif further < 0 and move_table.costs[cell] == 0:
                options.append((THROUGH_WALL + further / 2, cell))
        return options

    def _search(self, agent: CrowdAgent) -> None:
        move_table, topology = agent.move_table, self.topology
        x, y = agent.cell % move_table.width, agent.cell // move_table.width
        self.u, self.v = topology.u(x, y) - RADIUS, topology.v(x, y) - RADIUS
        for slot in range(SIDE * SIDE):
            self.cost_to_go[slot] = UNKNOWN
        self.frontier.clear(0, True)
        previous = -1
        for steps in range(min(agent.steps_left() + 1, LOOKAHEAD)):
            cell = agent.ahead(steps)
            if steps and (
                move_table.move_cost(previous, cell) < 0
                or self.reservations.has_unpushable(agent, cell)
            ):
                break
            self._offer(cell, agent.cost_to_go(steps), -1 - steps)
            previous = cell
        while True:
            slot = self.frontier.pop()
            if slot < 0:
                return
            if self.frontier.key > self.cost_to_go[slot]:
                continue
            cell = self.cells[slot]
            if self.reservations.has_unpushable(agent, cell):
                self.cost_to_go[slot] = -1  # so that it isn't offered again
                continue
            entries = move_table.entries(cell)
            for direction in range(8):
                if entries >> direction & 1:
                    step = topology.lengths[direction] * move_table.costs[cell]
                    neighbor = topology.neighbor(cell, direction)
                    self._offer(neighbor, self.cost_to_go[slot] + step, slot)

    def _offer(self, cell: int, cost_to_go: float, toward: int) -> None:
        slot = self._slot(cell)
        if slot >= 0 and cost_to_go < self.cost_to_go[slot] * (1 - 1e-12):
            self.cells[slot], self.cost_to_go[slot], self.toward[slot] = cell, cost_to_go, toward
            self.frontier.push(cost_to_go, slot)

    def _slot(self, cell: int) -> int:
        x, y = cell % self.topology.width, cell // self.topology.width
        column, row = self.topology.u(x, y) - self.u, self.topology.v(x, y) - self.v
        return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else -1

    def _squared_distance(self, agent: CrowdAgent, cell: int) -> float:
        dx = agent.to_x - self.topology.ground_x(cell)
        dy = agent.to_y - self.topology.ground_y(cell)
        return dx * dx + dy * dy

    def between(self, cell: int, other: int) -> float:
        dx = self.topology.ground_x(cell) - self.topology.ground_x(other)
        dy = self.topology.ground_y(cell) - self.topology.ground_y(other)
        return square_root(dx * dx + dy * dy)
