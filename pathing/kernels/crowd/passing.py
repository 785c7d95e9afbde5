"""How far an agent must go to let another pass: out of a corridor, or of a large body's lane."""

from ..grid.move_table import MoveTable
from .crowd_agent import CrowdAgent
from .reservations import Reservations

LONGEST = 256  # cells that any of these searches looks at
LANE = 10  # steps of its path that a large body has cleared


def exits(move_table: MoveTable, cell: int) -> int:
    """How many cells are one move from this one."""
    moves, count = move_table.moves[cell], 0
    for direction in range(8):
        count += moves >> direction & 1
    return count


def is_queueing(agent: CrowdAgent, behind: CrowdAgent) -> bool:
    """Whether the agent is bound the same way as one behind it."""
    if behind.steps_left() < 2 or agent.ahead(1) == behind.cell:
        return False
    cell = behind.ahead(min(behind.steps_left(), 8))
    for steps in range(1, min(agent.steps_left(), 10) + 1):
        if agent.ahead(steps) == cell:
            return True
    return agent.has_order and agent.shares_group(behind)


def steps_to_let_out(agent: CrowdAgent, blocker: CrowdAgent) -> int:
    """How far one on the agent's next cell must come out to let it by; 0 if it needn't."""
    move_table, last = agent.move_table, min(agent.steps_left(), LONGEST)
    if blocker.steps_left() >= last and blocker.ahead(last - 1) == agent.ahead(last):
        return 0  # it is going at least as far the same way
    if blocker.steps_left() and blocker.ahead(1) == agent.ahead(2):
        return 0  # it is going the same way for now
    for steps in range(1, last + 1):
        if exits(move_table, agent.ahead(steps)) > 2:
            return 0
    return _way_out(move_table, blocker.cell, agent.cell) if last < LONGEST else 0


def _way_out(move_table: MoveTable, previous: int, cell: int) -> int:
    """The steps, starting with this one, to a place to pass; 0 if there is none."""
    for steps in range(2, LONGEST):
        if move_table.move_cost(previous, cell) < 0 or exits(move_table, cell) < 2:
            return 0
        if exits(move_table, cell) > 2:
            return steps
        for direction in range(8):
            neighbor = move_table.topology.neighbor(cell, direction)
            if move_table.can(cell, direction) and neighbor != previous:
                previous, cell = cell, neighbor
                break
    return 0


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
