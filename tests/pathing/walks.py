"""Shorthand for tests that walk agents."""

import numpy as np

from pathing import Grid, PathService

FRAME = 1 / 60
SIGNALS = ("path_changed", "link_reached", "target_reached", "navigation_finished")


def walker(grid, start=(0, 0), goal=None, budget_ms=None, speed=4, **options):
    """A service, and an agent on it that is sent to `goal`. `grid` may be text."""
    grid = Grid.from_text(grid) if isinstance(grid, str) else grid
    service = PathService(grid, budget_ms)
    agent = service.add_agent(grid.to_world(start), speed, **options)
    if goal is not None:
        agent.target_position = grid.to_world(goal)
    return service, agent


def walk(service, agent, frames=5000):
    """Run until it has finished, and give its position after each frame."""
    trail = []
    while not agent.is_navigation_finished():
        assert len(trail) < frames, f"{agent} never finished"
        service.update(FRAME)
        trail.append(agent.position)
    return trail


def listen(agent, names=SIGNALS):
    heard = []
    for name in names:
        getattr(agent, name).connect(lambda *args, name=name: heard.append(name))
    return heard


def serpentine(size):
    """One corridor that winds down the whole grid."""
    costs = np.ones((size, size))
    costs[3::4] = 0
    costs[3::8, -1] = costs[7::8, 0] = 1
    return costs
