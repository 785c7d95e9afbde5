"""A few agents that have stopped gaining ground, and that follow one joint plan until they have.

While the plan is searched for, its members stand still and their ground is closed to others. A
plan is a list of single moves. Each is taken as soon as the earlier ones that touch the same cells
have been, so members walk together where they can, at any speeds, and can never deadlock.
"""

from collections import deque
from enum import Enum, auto

from .crowd_agent import CrowdAgent
from .reservations import Reservations
from .scheduler import Scheduler
from .window import Window


class Failure(Enum):
    """Why a knot has no plan."""

    IMPOSSIBLE = auto()  # every arrangement was tried, or as many as ever are
    TOO_HARD = auto()  # the search was cut short, or its plan was spoilt
    BUSY = auto()  # others are on the move there, so it may yet come undone


class Knot:
    def __init__(
        self, leader: CrowdAgent, reservations: Reservations, scheduler: Scheduler
    ) -> None:
        """The plan is for the leader's sake."""
        self.leader, self.reservations, self.scheduler = leader, reservations, scheduler
        self.members: list[CrowdAgent] = []
        self.ground: list[int] = []  # the cells that it has closed
        self.is_dissolved = False
        # The moves that are left, by their numbers: each member's own, and those over each cell.
        self.moves: list[tuple[CrowdAgent, int, list[int]]] = []  # who, where to, over which cells
        self.turns: dict[CrowdAgent, deque[int]] = {}
        self.queues: dict[int, deque[int]] = {}
        self._enlist(leader)

    def hold(self, window: Window) -> bool:
        """Close a window, and enlist those in it who can move.

        False if some of it is taken up just now: by another knot, by one who is leaving a wall, or
        by one under orders, if the leader is only going back to its place.
        """
        has_all, is_returning = True, self.scheduler.is_returning(self.leader)
        for cell in window.cells:
            if self.reservations.closed.setdefault(cell, self) is self:
                self.ground.append(cell)
            else:
                has_all = False
            agent = self.reservations.owner(cell)
            if agent is None or agent.cell != cell or agent.knot is self:
                continue
            if agent.knot is None and agent.is_unpushable_by(self.leader):
                continue
            is_sent = agent.steps_left() > 0 and not self.scheduler.is_returning(agent)
            if agent.knot is not None or agent.is_stuck() or (is_sent and is_returning):
                has_all = False
            else:
                self._enlist(agent)
        return has_all

    def start(self, plan: list[tuple[CrowdAgent, int]]) -> None:
        """Keep only the members and the ground that these moves need."""
        self._open_ground()
        cells = {agent: agent.cell for agent in self.members}
        for agent, end in plan:
            swept = self.reservations.swept(agent, cells[agent], end)
            self.turns.setdefault(agent, deque()).append(len(self.moves))
            for cell in swept:
                self.queues.setdefault(cell, deque()).append(len(self.moves))
            self.moves.append((agent, end, swept))
            cells[agent] = end
        self.ground = [cell for cell in self.queues if cell not in self.reservations.closed]
        self.reservations.closed.update(dict.fromkeys(self.ground, self))
        for agent in self.members:
            if agent in self.turns:
                self.scheduler.wake(agent, self.scheduler.now)
            else:
                self._release(agent)

    def next_cell(self, agent: CrowdAgent) -> int:
        """Where a member is to step now, or -1 if it must wait for its turn."""
        if agent not in self.turns:
            return -1
        number = self.turns[agent][0]
        _, end, swept = self.moves[number]
        for cell in swept:
            if self.queues[cell][0] != number:
                return -1
        return end

    def note_move(self, agent: CrowdAgent) -> None:
        """It has started that step. Wake those who waited for it, and open what is done with."""
        for cell in self.moves[self.turns[agent].popleft()][2]:
            queue = self.queues[cell]
            queue.popleft()
            if queue:
                self.scheduler.wake(self.moves[queue[0]][0], self.scheduler.now)
            elif self.reservations.closed.get(cell) is self:
                del self.reservations.closed[cell]
        if not self.turns[agent]:
            del self.turns[agent]
            self._release(agent)

    def dissolve(self) -> None:
        """Drop the plan, or the search for it. Every member has its way back to its path."""
        self.is_dissolved = True
        self._open_ground()
        for agent in self.members:
            if agent.knot is self:
                self._release(agent)

    def _enlist(self, agent: CrowdAgent) -> None:
        agent.knot, agent.clearing_for = self, None
        self.members.append(agent)

    def _release(self, agent: CrowdAgent) -> None:
        agent.knot = None
        self.scheduler.wake(agent, self.scheduler.now)

    def _open_ground(self) -> None:
        for cell in self.ground:
            if self.reservations.closed.get(cell) is self:
                del self.reservations.closed[cell]
        self.ground = []
