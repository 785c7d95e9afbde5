import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathing import COMPILED, PathService
from pathing.agents import planner
from tests.pathing.reference import models, seeds

EXAMPLES = 200 if COMPILED else 40


def centre(model, cell, size):
    far = model.grid.to_world((cell[0] + size - 1, cell[1] + size - 1))
    return tuple((a + b) / 2 for a, b in zip(model.grid.to_world(cell), far, strict=True))


@settings(max_examples=2 * EXAMPLES)
@given(models(largest=10), seeds, st.booleans())
def test_cached_routes_equal_fresh_ones(model, seed, plain):
    rng = random.Random(seed)
    size = rng.choice(model.sizes)
    service = PathService(model.grid, budget_ms=None)
    agent = service.add_agent(model.grid.to_world((0, 0)), speed=1, size=size)
    goals = rng.choices(model.cells, k=2)
    for _ in range(12):
        start, goal = rng.choice(list(agent.path) or model.cells), rng.choice(goals)
        for _ in range(rng.randrange(3)):
            model.edit(rng, plain)
        if model.fits(start, size):
            agent.position = centre(model, start, size)
            agent.target_position = centre(model, goal, size)
            service.update(0)
            model.check(agent.path, start, goal, model.solve(size), partial=True)


@settings(max_examples=EXAMPLES)
@given(models(largest=10), seeds, st.booleans(), st.sampled_from([None, 0]))
def test_an_agent_takes_only_allowed_steps_and_ends_as_near_as_it_can(model, seed, smooth, budget):
    rng = random.Random(seed)
    size = rng.choice(model.sizes)
    service = PathService(model.grid, budget_ms=budget)
    start = model.grid.to_world(rng.choice(model.cells))
    agent = service.add_agent((start[0] + 0.1, start[1] - 0.17), speed=1, size=size, smooth=smooth)
    jumps = []
    agent.link_reached.connect(lambda *ends: jumps.append(ends))

    def frame():
        cell, position = agent.cell, agent.position
        jumps.clear()
        service.update(0.173)
        if not jumps:
            assert math.dist(position, agent.position) <= 0.173 + 1e-9
        if cell in model.cells and model.fits(cell, size):
            assert model.fits(agent.cell, size)
            if not jumps and agent.cell != cell:
                assert cheapest[model.index(cell), model.index(agent.cell)] < math.inf

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(planner, "SLICE", 4)  # so that searches pause on these small grids
        for _ in range(25):
            if rng.random() < 0.6:
                model.edit(rng)
            if rng.random() < 0.4:
                agent.target_position = centre(model, rng.choice(model.cells), size)
            if rng.random() < 0.05:
                agent.stop()
            _, cheapest = model.solve(size)
            for _ in range(rng.randrange(8)):
                frame()
        goal = rng.choice(model.cells)
        agent.target_position = centre(model, goal, size)
        for _ in range(3000):
            frame()
            if agent.is_navigation_finished():
                break
    assert agent.is_navigation_finished()
    if any(model.fits(cell, size) for cell in model.cells):
        assert agent.position == pytest.approx(centre(model, agent.cell, size))
        assert agent.is_target_reached() == (agent.cell == goal)
        apart = model.apart[model.index(goal)]
        reachable = cheapest[model.index(agent.cell)] < math.inf
        assert apart[model.index(agent.cell)] == pytest.approx(apart[reachable].min())
