"""Decides who steps where, by priority inheritance (after PIBT; Okumura and others, 2022).

When its turn comes (`scheduler`), an agent takes only steps that bring it nearer its goal and keep
clear of the others' (`reservations`). If those are taken, it swaps places with one of its group,
lets out one that it would shut in (`passing`), or pushes those ranked after it (`pushing`). So the
first in rank always gains ground, and in time everybody is first.

It does badly where a large body meets others in a space that none can back out of. There, as
anywhere, an agent gives up once neither it nor those in its way have gained ground for a while.
"""

from ..grid.topology import Topology
from .crowd_agent import CrowdAgent
from .passing import steps_to_let_out
from .pushing import Pushing
from .reservations import Reservations
from .scheduler import Event, Scheduler

LARGEST_RING = 16  # agents
# If its next step would take more than this many times as long as usual, it looks for a better.
MOST_DELAY = 1.3


class Arbiter:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.reservations, self.scheduler = Reservations(topology), Scheduler()
        self.pushing = Pushing(self.reservations, self.scheduler)
        self.agents: list[CrowdAgent] = []
        self.entered = 0
        self.unpushable_left = False  # since this was last cleared

    def enter(
        self, agent: CrowdAgent, cell: int, x: float, y: float, world: tuple[float, float]
    ) -> bool:
        """Put an agent (x, y) off the centre of a cell. If there is no room, nothing changes."""
        left, top, now = cell % self.topology.width, cell // self.topology.width, self.scheduler.now
        fits = self.topology.contains(left + agent.size - 1, top + agent.size - 1)
        if not fits or self.reservations.near(agent, cell, 0):
            return False
        ground_x, ground_y = x + self.topology.ground_x(cell), y + self.topology.ground_y(cell)
        if self.reservations.clears_at(agent, cell, ground_x, ground_y, now) > now:
            return False
        if agent.cell >= 0:
            self.leave(agent)
        agent.cell = agent.source = cell
        agent.off_centre = x != 0 or y != 0
        agent.rest_at(ground_x, ground_y, world[0], world[1], now)
        self.entered += 1
        agent.serial, agent.stuck_since = self.entered, -1
        agent.stay()
        self.reservations.claim(agent)
        self.agents.append(agent)
        self.scheduler.set_off(agent, False)
        return True

    def leave(self, agent: CrowdAgent) -> None:
        self.reservations.release(agent)
        self.agents.remove(agent)
        self.unpushable_left |= agent.was_unpushable
        agent.cell = -1
        agent.wakes_at = agent.clearing_until = -1
        agent.clearing_for = agent.pusher = agent.backing_out_for = None

    def recover(self, agent: CrowdAgent) -> None:
        """The grid has changed. Halt a step that is no longer allowed, and all who rely on it."""
        agent.options = None
        now, halting = self.scheduler.now, []
        if agent.stepping and agent.move_table.move_cost(agent.source, agent.cell) < 0:
            halting.append(agent)
        while halting:
            halted = halting.pop()
            if halted.stepping and halted.ends > now:
                halted.freeze(now)
                self.scheduler.wake(halted, now)
                for other in self.reservations.near(halted, halted.cell, 3):
                    if self.reservations.meets(halted, halted.to_x, halted.to_y, other, now):
                        halting.append(other)
        due = agent.wakes_at >= 0 and not agent.is_walled_in()
        if not (due or agent.is_settled() or agent.stepping):
            self.scheduler.wake(agent, now)

    def recover_all(self) -> list[CrowdAgent]:
        """`recover` for every agent. Gives those that are walled in."""
        walled_in = []
        for agent in self.agents:
            self.recover(agent)
            if agent.is_walled_in():
                walled_in.append(agent)
        return walled_in

    def advance(self, time: float) -> list[tuple[Event, CrowdAgent, tuple[int, ...]]]:
        self.scheduler.frame_ends = self.scheduler.now + time
        while (agent := self.scheduler.next_due()) is not None:
            self._decide(agent)
        for agent in self.agents:
            unpushable = agent.is_unpushable()
            self.unpushable_left |= agent.was_unpushable and not unpushable
            agent.was_unpushable = unpushable
            if agent.stepping:
                agent.move_walker(self.scheduler.now)
        events, self.scheduler.events = self.scheduler.events, []
        return events

    def _decide(self, agent: CrowdAgent) -> None:
        scheduler, now = self.scheduler, self.scheduler.now
        if not scheduler.is_ready(agent):
            scheduler.wake(agent, now)
            return
        asker = agent.clearing_for
        if asker is not None and (agent.clearing_until < now or asker.cell < 0):
            agent.clearing_for = None
            scheduler.wake(agent, now)
            return
        making_way = agent.backing_out or asker is not None
        if (agent.is_settled() and not making_way) or agent.walker.speed == 0:
            agent.stuck_since = -1
            return
        if not agent.is_stuck():
            agent.stuck_since = -1
            if agent.steps_left() or agent.backing_out:
                if scheduler.is_overdue(agent, agent.progressed_at):
                    scheduler.events.append((Event.GAVE_UP, agent, ()))
                    agent.stay()
                    scheduler.set_off(agent, False)
                    return
                if not making_way and self._walk_on(agent):
                    return
        elif agent.stuck_since < 0:
            agent.stuck_since = now
        elif scheduler.is_overdue(agent, agent.stuck_since):
            scheduler.events.append((Event.STRANDED, agent, ()))
            agent.stuck_since = now
        retry_at = self.pushing.push(agent)
        if retry_at >= 0:
            scheduler.wake(agent, max(retry_at, now + 1e-6))

    def _walk_on(self, agent: CrowdAgent) -> bool:
        """Deal with the next cell of its path, and say whether that needed no pushing."""
        reservations, scheduler, cell = self.reservations, self.scheduler, agent.ahead(1)
        by_link, unpushable = agent.takes_link_to(cell), reservations.has_unpushable(agent, cell)
        if unpushable or (not by_link and agent.move_table.move_cost(agent.cell, cell) < 0):
            agent.setbacks += unpushable
            scheduler.events.append((Event.OBSTRUCTED, agent, ()))
            scheduler.wake(agent, scheduler.frame_ends + agent.step_time())
            return True
        if reservations.large_blockers(agent, cell, by_link):
            return False
        blocker = reservations.owner(cell)
        if blocker is None or blocker is agent:
            if (
                by_link
                or self.pushing.is_held(cell, agent)
                or not reservations.schedule(agent, cell, scheduler.now)
                or reservations.ends > scheduler.now + MOST_DELAY * agent.time_to(cell)
            ):
                return False
            self.pushing.commit(agent, cell, agent)
            return True
        if not scheduler.is_ready(blocker):
            return False
        if blocker.shares_group(agent) and (
            self._swap_places(agent, blocker) or self._rotate_places(agent, blocker)
        ):
            return True
        return not by_link and scheduler.outranks(agent, blocker) and self._let_out(agent, blocker)

    def _let_out(self, agent: CrowdAgent, blocker: CrowdAgent) -> bool:
        """If pushing on would shut the blocker in, let it push its way out first."""
        scheduler, steps = self.scheduler, steps_to_let_out(agent, blocker)
        if steps == 0:
            return False
        scheduler.allow_setback(agent, 2 * steps * max(agent.step_time(), blocker.step_time()))
        blocker.backing_out, blocker.backing_out_for = True, agent
        blocker.came_from, blocker.exit = -1, agent.cell
        scheduler.yield_to(blocker, agent)
        scheduler.wake(blocker, scheduler.now)
        scheduler.wake(agent, scheduler.now + agent.step_time())
        return True

    def _swap_places(self, agent: CrowdAgent, blocker: CrowdAgent) -> bool:
        """A group member that is in its place goes on to the agent's, and leaves it its own."""
        if not blocker.is_settled() or agent.steps_left() < 2:
            return False
        self.scheduler.events.append((Event.SWAPPED_PLACES, agent, ()))
        self.scheduler.events.append((Event.SWAPPED_PLACES, blocker, ()))
        blocker.copy_path(agent)
        blocker.skip(1)
        agent.head_for(blocker.cell)
        blocker.has_order, blocker.progressed_at = True, agent.progressed_at
        blocker.own_rank = agent.own_rank - 1e-4  # just before it
        self.scheduler.set_off(blocker, True)
        self.scheduler.set_off(agent, True)
        return True

    def _rotate_places(self, agent: CrowdAgent, blocker: CrowdAgent) -> bool:
        """If group members wait on one another in a ring, each takes the path of the one behind."""
        ring = [agent]
        waiting: CrowdAgent | None = blocker
        while waiting is not agent:
            if waiting is None or len(ring) == LARGEST_RING or not waiting.shares_group(agent):
                return False
            if (
                waiting.stepping
                or waiting.off_centre
                or waiting.size > 1
                or waiting.walker.speed == 0
            ):
                return False
            ring.append(waiting)
            waiting = self.reservations.owner(waiting.ahead(1))
        for other in ring[1:]:
            agent.exchange_paths(other)
        for other in ring:
            self.scheduler.events.append((Event.SWAPPED_PLACES, other, ()))
            other.skip(1)
            other.has_order = True
            other.progressed_at = max(other.progressed_at, agent.progressed_at)
            self.scheduler.set_off(other, True)
        return True
