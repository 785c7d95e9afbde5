"""The last resort for an agent in a wall: through the wall, to the nearest cell that is free."""

from .crowd_agent import CrowdAgent
from .reservations import Reservations

MOST_SEARCHED = 4096  # cells


def first_step_out(reservations: Reservations, agent: CrowdAgent) -> int:
    """The neighbour that leads there, round everybody else; -1 if there is no such way."""
    topology, move_table = reservations.topology, agent.move_table
    queue, first_steps = [agent.cell], {agent.cell: -1}
    for cell in queue:
        if move_table.costs[cell] > 0:
            return first_steps[cell]
        if len(queue) > MOST_SEARCHED:
            break
        x, y = cell % topology.width, cell // topology.width
        phase = topology.phase(x, y)
        for direction in (0, 2, 4, 6, 1, 3, 5, 7):  # straight steps first
            to_x, to_y = x + topology.dx[phase + direction], y + topology.dy[phase + direction]
            neighbor = to_y * topology.width + to_x
            on_grid = topology.contains(to_x, to_y)
            if not (on_grid and topology.contains(to_x + agent.size - 1, to_y + agent.size - 1)):
                continue
            others = reservations.near(agent, neighbor, 2)
            if neighbor in first_steps or reservations.bars(others, agent.size, cell, neighbor):
                continue
            first_steps[neighbor] = neighbor if cell == agent.cell else first_steps[cell]
            queue.append(neighbor)
    return -1
