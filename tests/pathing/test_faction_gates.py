"""Walls that let some profiles through."""

import pickle
import random

import pytest

from pathing import Grid, PathService, Profile, find_path

RED, BLUE = Profile({"red": 2}), Profile({"blue": 1, "red": 0, "water": 1})
RED_BOAT = Profile({"red": 1, "water": 3}, others=0)
PROFILES = None, RED, BLUE, RED_BOAT


def costs(grid):
    return [grid.costs_for(profile)[0, 1] for profile in PROFILES]


def test_a_gate_admits_only_those_who_could_cross_the_ground():
    grid = Grid.from_text(".5.")
    grid.set_gate((1, 0), "red")
    assert (costs(grid), grid.gate_names) == ([0, 2, 0, 0], {(1, 0): "red"})
    assert not grid.has_line_of_sight((0, 0), (2, 0))
    grid.set_blocked((1, 0), False)
    assert (costs(grid), grid.gate_names) == ([5, 5, 5, 0], {})
    grid.set_gate((1, 0), "red")
    grid.set_terrain((1, 0), "water", cost=0)
    assert costs(grid) == costs(pickle.loads(pickle.dumps(grid))) == [0, 0, 0, 3]
    grid.set_blocked((1, 0))
    assert costs(grid) == [0, 0, 0, 0]


def test_an_agent_goes_on_when_a_wall_becomes_its_gate():
    grid = Grid.from_text(".#.")
    service = PathService(grid, budget_ms=None)
    agent = service.add_agent((0.5, 0.5), speed=10, profile=RED)
    agent.target_position = 2.5, 0.5
    for name, end in ("blue", (0, 0)), ("red", (2, 0)):
        grid.set_gate((1, 0), name)
        for _ in range(5):
            service.update(0.2)
        assert agent.cell == end


@pytest.mark.parametrize("seed", range(5))
def test_each_profiles_paths_follow_the_edits(seed):
    grid, rng = Grid.from_text("....\n" * 4), random.Random(seed)
    for _ in range(60):
        edit, *arguments = rng.choice(
            [
                (grid.set_gate, rng.choice(["red", "blue"])),
                (grid.set_blocked, rng.random() < 0.3),
                (grid.set_cost, 2),
                (grid.set_terrain, "water", rng.choice([0, 1])),
            ]
        )
        edit((rng.randrange(4), rng.randrange(4)), *arguments)
        for profile in PROFILES:
            plain = Grid(grid.copy().costs_for(profile))
            found = find_path(grid, (0, 0), (3, 3), profile=profile)
            assert found.cost == pytest.approx(find_path(plain, (0, 0), (3, 3)).cost)
