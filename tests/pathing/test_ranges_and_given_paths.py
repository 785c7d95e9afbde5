"""`target_desired_distance`, and `follow`."""

import math
import random

import numpy as np
import pytest
from hypothesis import given, settings

from pathing import COMPILED, Grid, PathService, find_path
from tests.pathing.crowds import Watch
from tests.pathing.reference import models, seeds
from tests.pathing.terrains import TerrainModel
from tests.pathing.test_agents_on_random_grids import centre
from tests.pathing.walks import FRAME, listen, walk, walker

WAYS = [{}, {"smooth": True}, {"avoidance_enabled": True}, {"speed": None}]
each_way = pytest.mark.parametrize("options", WAYS, ids=str)


def run(service, agent, frames=600):
    """Moves the body too, if that is the game's to do. Gives the cells that it was in."""
    cells = [agent.cell]
    for _ in range(frames):
        service.update(FRAME)
        if agent.speed is None:
            way = np.subtract(agent.get_next_path_position(), agent.position)
            agent.position = agent.position + way * min(0.05 / (np.hypot(*way) or 1), 1)
        if agent.cell != cells[-1]:
            cells.append(agent.cell)
    return cells


@each_way
@pytest.mark.parametrize("text", ["........", ".......#", ".....#.."])
def test_in_range_it_has_arrived_even_if_the_target_is_in_a_wall(options, text):
    service, agent = walker(text, goal=(7, 0), **options)
    agent.target_desired_distance = 3.2
    heard = listen(agent)
    assert agent.is_target_reachable()
    run(service, agent)
    assert agent.distance_to_target() == pytest.approx(3.2 if agent.speed is None else 3, abs=0.06)
    assert agent.is_target_reached()
    assert heard == ["path_changed", "target_reached", "navigation_finished"]


@each_way
def test_out_of_range_it_gives_up_until_the_range_grows(options):
    service, agent = walker("...#####", goal=(7, 0), **options)
    agent.target_desired_distance = 2
    run(service, agent)
    assert agent.cell == (2, 0) and agent.is_navigation_finished()
    assert not agent.is_target_reached() and not agent.is_target_reachable()
    agent.target_desired_distance = 1e9
    run(service, agent)
    assert agent.cell == (2, 0) and agent.is_target_reached()


def test_with_a_speed_it_ends_on_the_centre_until_a_range_is_assigned():
    service, agent = walker("....")
    agent.target_position = (3.1, 0.5)
    walk(service, agent)
    assert agent.position == (3.5, 0.5)


def test_after_its_range_shrinks_it_closes_in_only_when_it_is_sent_again():
    service, agent = walker("......", goal=(5, 0))
    agent.target_desired_distance = 3
    walk(service, agent)
    agent.target_desired_distance = 1
    assert run(service, agent) == [(2, 0)] and agent.is_target_reached()
    agent.target_position = agent.target_position
    assert run(service, agent)[-1] == (4, 0)


def test_attackers_each_find_a_place_in_range_of_a_taken_target():
    crowd = Watch(Grid(np.ones((9, 14))))
    guard = crowd.add((10, 4), pushable=False)
    attackers = [crowd.add((0, y), guard.cell) for y in range(8)]
    for agent in attackers:
        agent.target_desired_distance = 1.5
    crowd.run()
    assert all(a.is_target_reached() and a.distance_to_target() <= 1.5 for a in attackers)
    assert guard.cell == (10, 4)


def test_asking_again_for_a_range_costs_no_search():
    service, agent = walker("." * 30)
    for _ in range(60):
        agent.target_desired_distance, agent.target_position = 3, (29.5, 0.5)
        service.update(FRAME)
    assert service.stats.searches == 1


@settings(max_examples=200 if COMPILED else 30)
@given(models(largest=9, kind=TerrainModel), seeds)
def test_cached_routes_equal_fresh_ones_for_any_profile_size_and_range(model, seed):
    rng = random.Random(seed)
    model.paint(rng)
    service = PathService(model.grid, budget_ms=None)
    agent = service.add_agent(model.grid.to_world((0, 0)), speed=1)
    goals, distance = rng.choices(model.cells, k=2), 0
    for turn in range(16):
        if turn % 8 == 0:
            agent.profile, agent.size = model.any_profile(rng), rng.choice(model.sizes)
            agent.target_desired_distance = distance = rng.choice([0, 0, 1.1, 2.6])
        start, goal = rng.choice(list(agent.path) or model.cells), rng.choice(goals)
        for _ in range(rng.randrange(3)):
            model.edit(rng)
        seen = model.seen_by(agent.profile)
        if seen.fits(start, agent.size):
            agent.position = centre(model, start, agent.size)
            agent.target_position = centre(model, goal, agent.size)
            service.update(0)
            solution = seen.solve(agent.size)
            in_range = solution[1][model.index(start), model.apart[model.index(goal)] <= distance]
            if in_range.min() < math.inf:
                assert (agent.path.status, agent.path[0]) == ("found", start)
                assert agent.path.cost == pytest.approx(in_range.min())
            else:
                model.check(agent.path, start, goal, solution, partial=True)


ROOM = "....\n....\n...."
ROUND_THE_EDGE = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2), (3, 1), (3, 0)]


@each_way
def test_it_follows_a_dear_path_exactly_whatever_is_edited_elsewhere(options):
    service, agent = walker(ROOM, **options)
    agent.target_desired_distance = 0.3
    heard = listen(agent)
    agent.follow(ROUND_THE_EDGE)
    cells = run(service, agent, 20)
    service.grid.set_cost((1, 0), 0.1)
    assert cells[:-1] + run(service, agent) == ROUND_THE_EDGE
    assert agent.is_target_reached() and agent.target_position == (3.5, 0.5)
    assert heard == ["path_changed", "target_reached", "navigation_finished"]
    assert (list(agent.path), agent.get_path_length()) == (ROUND_THE_EDGE, 7)


@each_way
def test_a_path_may_cross_itself_and_end_where_it_began(options):
    service, agent = walker(ROOM, **options)
    path = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]
    heard = listen(agent, ["target_reached"])
    agent.follow(path)
    assert run(service, agent) == path and heard == ["target_reached"]


@each_way
def test_where_the_path_is_blocked_it_stops_and_goes_on_when_that_opens(options):
    service, agent = walker(ROOM, **options)
    agent.follow(ROUND_THE_EDGE)
    service.grid.set_blocked((2, 2))
    assert run(service, agent) == ROUND_THE_EDGE[:4]
    assert agent.is_navigation_finished() and not agent.is_target_reached()
    service.grid.set_blocked((2, 2), False)
    assert run(service, agent) == ROUND_THE_EDGE[3:] and agent.is_target_reached()


@each_way
def test_given_a_path_in_mid_step_it_turns_back_for_it(options):
    service, agent = walker(ROOM, goal=(3, 0), **options)
    run(service, agent, 4)
    agent.follow(ROUND_THE_EDGE)
    assert run(service, agent)[-8:] == ROUND_THE_EDGE


def test_joined_paths_are_walked_as_one():
    service, agent = walker(ROOM)
    there, points = [(0, 0), (1, 0), (2, 0)], []
    agent.waypoint_reached.connect(points.append)
    agent.follow(there + there[::-1])
    walk(service, agent)
    assert [x for x, _ in points] == [0.5, 1.5, 2.5, 1.5, 0.5]


def test_a_new_target_in_the_same_cell_ends_the_path():
    service, agent = walker(ROOM)
    agent.follow(ROUND_THE_EDGE)
    service.update(0)
    agent.target_position = (3.5, 0.5)
    assert run(service, agent) == [(0, 0), (1, 0), (2, 0), (3, 0)]


def test_it_follows_a_path_through_a_link():
    grid = Grid.from_text("..#..")
    grid.link((1, 0), (3, 0), 1)
    service, agent = walker(grid)
    agent.follow(find_path(grid, (0, 0), (4, 0)))
    assert run(service, agent)[-1] == (4, 0) and agent.is_target_reached()


def test_in_a_crowd_it_stops_short_of_a_place_that_is_taken():
    crowd = Watch(Grid.from_text(ROOM))
    agent, other = crowd.add((0, 0)), crowd.add((3, 0))
    agent.follow(ROUND_THE_EDGE)
    crowd.run()
    assert (agent.cell, other.cell, agent.is_target_reached()) == ((3, 1), (3, 0), False)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ([], "empty"),
        ([(0, 0), (2, 0)], r"step from \(0, 0\) to \(2, 0\)"),
        ([(0, 0), (-1, 0)], r"\(-1, 0\) is outside"),
        ([(2, 2), (3, 2)], r"in cell \(0, 0\)"),
    ],
)
def test_a_path_that_cannot_be_walked_is_refused_and_the_old_order_stands(path, message):
    service, agent = walker(ROOM, goal=(1, 1))
    with pytest.raises(ValueError, match=message):
        agent.follow(path)
    walk(service, agent)
    assert agent.cell == (1, 1)
