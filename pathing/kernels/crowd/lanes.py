"""How far an agent must go to clear the lane of another, where one of them is a large body."""

from .crowd_agent import CrowdAgent
from .reservations import Reservations

LONGEST = 256  # cells that the search looks at
LANE = 10  # steps of its path that a large body has cleared


def steps_to_clear(reservations: Reservations, agent: CrowdAgent, start: int) -> int:
    """How far the agent would have to go from `start` to be out of the lane it must clear."""
    ring, seen, steps = [start], {start}, 0
    while ring and len(seen) < LONGEST:
        following = []
        for cell in ring:
            if steps and _is_taken(reservations, agent, cell):
                continue
            if not _in_lane(agent, cell):
                return steps
            for direction in range(0, 8, 2):  # a diagonal might sweep a large body's corner
                if agent.move_table.can(cell, direction):
                    neighbor = agent.move_table.topology.neighbor(cell, direction)
                    if neighbor not in seen:
                        seen.add(neighbor)
                        following.append(neighbor)
        ring, steps = following, steps + 1
    return LONGEST


def _is_taken(reservations: Reservations, agent: CrowdAgent, cell: int) -> bool:
    for other in reservations.near(agent, cell, 0):
        if other.rank < agent.rank or other.is_unpushable_by(agent):
            return True
    return False


def _in_lane(agent: CrowdAgent, cell: int) -> bool:
    """Whether the agent, on this cell, overlaps what the one that it clears for will sweep."""
    other, width = agent.clearing_for, agent.move_table.width
    assert other is not None
    x, y, previous = cell % width, cell // width, other.cell
    on_path = other.clearing_for is None and agent.clearing_cell in (other.cell, other.ahead(1))
    for steps in range(1, 1 + (min(other.steps_left(), LANE) if on_path else 1)):
        at = other.ahead(steps) if on_path else agent.clearing_cell
        if agent.move_table.topology.direction(previous, at) < 0:
            previous = at  # a link sweeps nothing
        left = min(previous % width, at % width) - agent.size
        right = max(previous % width, at % width) + other.size
        top = min(previous, at) // width - agent.size
        if left < x < right and top < y < max(previous, at) // width + other.size:
            return True
        previous = at
    return False
