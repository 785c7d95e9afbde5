"""Decides who steps where, by priority inheritance (after PIBT; Okumura and others, 2022).

When its turn comes (`scheduler`), an agent takes only steps that bring it nearer its goal and keep
clear of the others' (`reservations`). If those are taken, it swaps places with one of its group, or
pushes those ranked after it (`pushing`).

That is quick but blind: it fails in dead ends, and where large bodies meet. Agents that stop
gaining ground (`progress`) are reported as `stalled`, and then follow a joint plan as a `Knot`.
docs/crowds.md argues why every order therefore ends.
"""

from ..grid.topology import Topology
from .crowd_agent import CrowdAgent
from .knot import Failure, Knot
from .progress import be_patient, check, note_free_step, wait_for
from .pushing import Pushing
from .reservations import Reservations
from .scheduler import Event, Scheduler
from .walls import first_step_out

NEVER = 1e300
LARGEST_RING = 16  # agents
MOST_FAILURES = 3  # it gives up when so many joint searches in a row have found no plan for it
STUCK_PATIENCE = 8.0  # steps for which one in a wall tries to push its way out
# If its next step would take more than this many times as long as usual, it looks for a better.
MOST_DELAY = 1.3


class Arbiter:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.reservations, self.scheduler = Reservations(topology), Scheduler()
        self.pushing = Pushing(self.reservations, self.scheduler)
        # These two are sets that keep their order.
        self.agents: dict[CrowdAgent, None] = {}
        self.guards: dict[CrowdAgent, None] = {}  # those that are ever unpushable
        # Those that wait to lead a knot, each with the least cost that it had left by then.
        self.stalled: dict[CrowdAgent, float] = {}
        self.entered = self.departed = 0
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
        agent.serial, agent.stuck_since, agent.stranded = self.entered, -1, False
        agent.stay()
        self.reservations.claim(agent)
        self.agents[agent] = None
        self.note_settings(agent)
        self.scheduler.set_off(agent, False)
        return True

    def leave(self, agent: CrowdAgent) -> None:
        self.interrupt(agent)
        self.reservations.release(agent)
        del self.agents[agent]
        self.guards.pop(agent, None)
        self.departed += 1
        self.unpushable_left |= agent.was_unpushable
        agent.cell = -1
        agent.wakes_at = agent.clearing_until = -1
        agent.clearing_for = agent.pusher = None

    def note_settings(self, agent: CrowdAgent) -> None:
        """Call this when its speed or `pushable` has changed."""
        if not agent.pushable or agent.walker.speed == 0:
            self.guards[agent] = None

    def interrupt(self, agent: CrowdAgent) -> None:
        """It is no longer bound for the same place, so any knot that it is in is off."""
        self.stalled.pop(agent, None)
        knot = agent.knot
        if knot is not None:
            knot.dissolve()

    def next_knot(self) -> Knot | None:
        """A knot of just its leader, for the longest stalled of those who still are."""
        while self.stalled:
            agent = next(iter(self.stalled))
            has_gained = self.stalled.pop(agent) > agent.least_cost_left
            # If its path passes this cell again, it needs no plan to get that far.
            for steps, cell in reversed(list(enumerate(agent.path(agent.steps_left())))):
                if cell == agent.cell:
                    agent.skip(steps)
                    agent.options = None
                    break
            is_free = agent.knot is None and not agent.is_stuck() and agent.walker.speed > 0
            if is_free and agent.steps_left() and not has_gained:
                return Knot(agent, self.reservations, self.scheduler)
        return None

    def fail(self, knot: Knot, failure: Failure) -> None:
        """It has no plan. That isn't held against its leader while others near it gain ground."""
        now = self.scheduler.now
        for member in knot.members:
            if member.gaining_until > now and failure is Failure.TOO_HARD:
                failure = Failure.BUSY
        if failure is Failure.IMPOSSIBLE:
            knot.leader.failures = MOST_FAILURES
        elif failure is Failure.TOO_HARD:
            knot.leader.failures += 1
            be_patient(knot.leader, now)  # pushing may yet shake things loose
        knot.leader.searches_from = max(knot.leader.stalls_at, now + knot.leader.step_time())
        knot.dissolve()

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
        paused = []
        while (agent := self.scheduler.next_due()) is not None:
            if time > 0:
                self._decide(agent)
            else:  # it may arrive, but a step begun now couldn't be taken back
                self.scheduler.is_ready(agent)
                paused.append(agent)
        for agent in paused:
            self.scheduler.wake(agent, self.scheduler.now)
        for agent in self.guards:
            unpushable = agent.is_unpushable() or (agent.was_unpushable and agent.knot is not None)
            self.unpushable_left |= agent.was_unpushable and not unpushable
            agent.was_unpushable = unpushable
        for agent in self.agents:
            if agent.stepping:
                agent.move_walker(self.scheduler.now)
        events, self.scheduler.events = self.scheduler.events, []
        return events

    def _decide(self, agent: CrowdAgent) -> None:
        scheduler, now, asker = self.scheduler, self.scheduler.now, agent.clearing_for
        if not scheduler.is_ready(agent):
            scheduler.wake(agent, now)
        elif agent.knot is not None:
            self._follow_plan(agent, agent.knot)
        elif asker is not None and (agent.clearing_until < now or asker.cell < 0):
            agent.clearing_for = None
            scheduler.wake(agent, now)
        elif agent.walker.speed == 0:
            agent.stuck_since = -1
        elif agent.is_stuck():
            self._get_unstuck(agent)
        else:
            agent.stuck_since, agent.stranded = -1, False
            if asker is not None or (agent.steps_left() and not self._walk_on(agent)):
                retry_at = self.pushing.push(agent)
                self._retry(agent, retry_at)
                # It looks as if it has finished, so it mustn't stand about and then move again.
                if retry_at >= 0 and scheduler.is_returning(agent) and self._is_quiet_near(agent):
                    self._report_stall(agent)

    def _retry(self, agent: CrowdAgent, time: float) -> None:
        if time >= 0:
            self.scheduler.wake(agent, max(time, self.scheduler.now + 1e-6))

    def _follow_plan(self, agent: CrowdAgent, knot: Knot) -> None:
        reservations, cell = self.reservations, knot.next_cell(agent)
        if agent.is_stuck() or agent.walker.speed == 0:
            knot.dissolve()
        elif cell >= 0:
            # An edit, or an agent that was put down on the knot's ground, can spoil the plan.
            by_link = agent.move_table.link_cost(agent.cell, cell) >= 0
            retry_at = NEVER
            if (
                agent.step_cost(agent.cell, cell) >= 0
                and not reservations.near(agent, cell, 0)
                and not reservations.large_blockers(agent, cell, by_link)
                and self.pushing.detours.lead_through(agent, cell)
            ):
                retry_at = self.pushing.take_step(agent, cell)
            if retry_at == NEVER:
                self.fail(knot, Failure.TOO_HARD)
            elif retry_at >= 0:
                self._retry(agent, retry_at)
            else:
                knot.note_move(agent)

    def _get_unstuck(self, agent: CrowdAgent) -> None:
        """It pushes its way out. Failing that it takes any free way, and failing that, says so."""
        now, patience = self.scheduler.now, STUCK_PATIENCE * agent.step_time()
        if agent.stuck_since < 0:
            agent.stuck_since = now
        is_overdue = now > agent.stuck_since + patience
        if is_overdue:
            agent.stranded, self.guards[agent] = True, None
        if agent.stranded and not agent.off_centre:
            agent.exit, agent.options = first_step_out(self.reservations, agent), None
        retry_at = self.pushing.push(agent)
        if retry_at >= 0 and is_overdue and self._is_quiet_near(agent):
            self.scheduler.events.append((Event.STRANDED, agent, ()))
            retry_at = now + patience
        self._retry(agent, retry_at)

    def _walk_on(self, agent: CrowdAgent) -> bool:
        """Deal with the next cell of its path, and say whether that needed no pushing."""
        reservations, scheduler, cell = self.reservations, self.scheduler, agent.ahead(1)
        if reservations.has_unpushable(agent, cell) or agent.step_cost(agent.cell, cell) < 0:
            scheduler.events.append((Event.OBSTRUCTED, agent, ()))
            scheduler.wake(agent, scheduler.frame_ends + agent.step_time())
            return True
        if agent.failures >= MOST_FAILURES:
            scheduler.events.append((Event.GAVE_UP, agent, ()))
            agent.stay()
            scheduler.set_off(agent, False)
            return True
        by_link, blocker = agent.takes_link_to(cell), reservations.owner(cell)
        is_clear = not (
            reservations.large_blockers(agent, cell, by_link) or reservations.is_closed(agent, cell)
        )
        if is_clear and blocker is not None and blocker is not agent:
            is_peer = scheduler.is_ready(blocker) and blocker.shares_group(agent)
            if is_peer and (self._swap_places(agent, blocker) or self._rotate_places(agent, blocker)):
                return True
            is_clear = False
        self._report_stall(check(reservations, agent, scheduler.now))
        if (
            not is_clear
            or by_link
            or self.pushing.is_held(cell, agent, agent)
            or not reservations.schedule(agent, cell, scheduler.now)
            or reservations.ends > scheduler.now + MOST_DELAY * agent.time_to(cell)
        ):
            return False
        self.pushing.commit(agent, cell, agent)
        note_free_step(agent, scheduler.now)
        return True

    def _report_stall(self, agent: CrowdAgent | None) -> None:
        if agent is not None and self.scheduler.now >= agent.searches_from:
            self.stalled[agent] = agent.least_cost_left

    def _is_quiet_near(self, agent: CrowdAgent) -> bool:
        for other in self.reservations.near(agent, agent.cell, 2):
            is_under_way = other.has_order and not other.is_stuck() and not agent.is_stuck()
            if other.stepping or other.knot is not None or is_under_way:
                return False
        return True

    def _swap_places(self, agent: CrowdAgent, blocker: CrowdAgent) -> bool:
        """A group member that is in its place goes on to the agent's, and leaves it its own."""
        if not blocker.is_settled() or blocker.knot is not None or agent.steps_left() < 2:
            return False
        self.scheduler.events.append((Event.SWAPPED_PLACES, agent, ()))
        self.scheduler.events.append((Event.SWAPPED_PLACES, blocker, ()))
        blocker.copy_path(agent)
        blocker.skip(1)
        agent.head_for(blocker.cell)
        # Each takes over the other's record too, or swapping to and fro would pass for gaining.
        blocker.least_cost_left, agent.least_cost_left = agent.least_cost_left, 0
        blocker.stalls_at, blocker.failures = agent.stalls_at, agent.failures
        wait_for(blocker, agent)
        blocker.own_rank = agent.own_rank - 1e-4  # just before it
        for other in blocker, agent:
            other.has_order = True
            self.scheduler.wake(other, self.scheduler.now)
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
                or waiting.is_stuck()
                or waiting.knot is not None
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
            self.scheduler.wake(other, self.scheduler.now)
        return True
