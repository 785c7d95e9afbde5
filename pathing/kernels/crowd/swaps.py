"""Members of one group don't push past one another. They exchange places instead."""

from .crowd_agent import CrowdAgent
from .progress import wait_for
from .reservations import Reservations
from .scheduler import Event, Scheduler

LARGEST_RING = 16  # agents


def exchange_places(
    reservations: Reservations, scheduler: Scheduler, agent: CrowdAgent, blocker: CrowdAgent
) -> bool:
    """Try that with the one on the agent's next cell, and say whether it was done."""
    if not (scheduler.is_ready(blocker) and blocker.can_swap_with(agent)):
        return False
    return _swap(scheduler, agent, blocker) or _rotate(reservations, scheduler, agent, blocker)


def _swap(scheduler: Scheduler, agent: CrowdAgent, blocker: CrowdAgent) -> bool:
    """A group member that is in its place goes on to the agent's, and leaves it its own."""
    if not blocker.is_settled() or blocker.knot is not None or agent.steps_left() < 2:
        return False
    scheduler.events.append((Event.SWAPPED_PLACES, agent, ()))
    scheduler.events.append((Event.SWAPPED_PLACES, blocker, ()))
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
        scheduler.wake(other, scheduler.now)
    return True


def _rotate(
    reservations: Reservations, scheduler: Scheduler, agent: CrowdAgent, blocker: CrowdAgent
) -> bool:
    """If group members wait on one another in a ring, each takes the path of the one behind."""
    ring = [agent]
    waiting: CrowdAgent | None = blocker
    while waiting is not agent:
        if waiting is None or len(ring) == LARGEST_RING or not waiting.can_swap_with(agent):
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
        waiting = reservations.owner(waiting.ahead(1))
    for other in ring[1:]:
        agent.exchange_paths(other)
    for other in ring:
        scheduler.events.append((Event.SWAPPED_PLACES, other, ()))
        other.skip(1)
        other.has_order = True
        scheduler.wake(other, scheduler.now)
    return True
