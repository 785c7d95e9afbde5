"""Agents that pushing alone can't sort out, and the promises in docs/crowds.md."""

import itertools
import random

import numpy as np
import pytest

from pathing import COMPILED, Grid, PathService
from tests.pathing import scenes
from tests.pathing.crowds import Watch
from tests.pathing.puzzles import Piece, can_all_arrive
from tests.pathing.reference import SQUARE, Model
from tests.pathing.terrains import TerrainModel
from tests.pathing.test_crowds import block, watch
from tests.pathing.walks import listen


@pytest.mark.parametrize("first", range(0, 400 if COMPILED else 100, 50))
def test_random_scenes(first):
    for seed in range(first, first + 50):
        scenes.play(seed)


@pytest.mark.parametrize("first", range(0, 300 if COMPILED else 50, 50))
def test_random_scenes_with_terrain(first):
    for seed in range(first, first + 50):
        scenes.play(seed, TerrainModel)


RARE_SCENES = {
    "one in a wall has two taken ways out": 212225,
    "each joins a knot just as it arrives": 46582,
    "one at a ledge is asked to clear the way": 49774,
}


@pytest.mark.parametrize("seed", RARE_SCENES.values(), ids=RARE_SCENES)
def test_rare_scenes(seed):
    scenes.play(seed)


def test_one_that_changes_its_profile_as_it_is_pushed_aside_still_goes_back():
    scenes.play(4193, TerrainModel)


@pytest.mark.parametrize(("bay", "can"), [("#.#", True), ("###", False)])
def test_the_exhaustive_search_tells_a_passing_place(bay, can):
    model = Model(Grid.from_text(f"...\n{bay}").costs, "never", 1, SQUARE)
    assert can_all_arrive(model, [Piece(1, (0, 0), (2, 0)), Piece(1, (2, 0), (0, 0))]) == can


def corridor(length, width=1, *, dead_end=False):
    """It starts at (6, 2), with a room before it, and one after it unless it is a dead end."""
    grid = Grid(np.ones((6, 6 + length + (0 if dead_end else 6))))
    grid.fill(6, 0, length, 6, 0)
    grid.fill(6, 2, length, width, 1)
    return Watch(grid, dt=0.1)


def all_arrive(crowd, seconds=120):
    """And nobody has given up on the way."""
    sent = [agent for agent in crowd.service.agents if agent.target_position]
    heard = [listen(agent, ["target_reached", "navigation_finished"]) for agent in sent]
    idle = {agent: agent.cell for agent in crowd.service.agents if agent not in sent}
    crowd.run(seconds)
    assert all(agent.is_target_reached() for agent in sent)
    assert all(agent.position == agent.target_position for agent in sent)
    assert all(len(signals) == 2 for signals in heard)
    assert all(agent.cell == cell for agent, cell in idle.items())


def test_two_in_a_dead_end_change_places():
    crowd = watch("""
        ##........
        ..........
        ##........
    """)
    crowd.add((0, 1), (9, 0))
    crowd.add((1, 1), (0, 1))
    all_arrive(crowd, 10)


@pytest.mark.parametrize("speeds", [(1, 1), (0.2, 4), (4, 4)])
@pytest.mark.parametrize(("length", "size"), [(25, 1), (60, 1), (6, 2), (25, 2)])
@pytest.mark.parametrize("beyond", [0, 3])
def test_two_swap_ends_of_a_corridor(length, size, speeds, beyond):
    crowd = corridor(length, size)
    crowd.dt = 0.4 / max(speeds)
    ends = (6 - beyond, 2), (6 + length - size + beyond, 2)
    crowd.add(*ends, speeds[0], size)
    crowd.add(*ends[::-1], speeds[1], size)
    all_arrive(crowd, 8 * (length + 6) / min(speeds))


@pytest.mark.parametrize(("count", "length"), [(4, 4), (4, 30), (8, 8)])
def test_a_line_in_a_dead_end_reverses_its_order(count, length):
    crowd = corridor(length, dead_end=True)
    cells = [(5 + length - depth, 2) for depth in range(count)]
    for start, goal in zip(cells, cells[::-1], strict=True):
        crowd.add(start, goal)
    all_arrive(crowd)


def test_three_come_out_of_a_long_dead_end_to_let_one_in_between_them():
    crowd = corridor(30, dead_end=True)
    for x in 31, 32, 34:
        crowd.add((x, 2))
    crowd.add((0, 0), (33, 2))
    all_arrive(crowd)


@pytest.mark.parametrize("by_link", [False, True])
def test_the_one_who_must_end_deeper_goes_first_over_a_ledge(by_link):
    crowd = corridor(3, dead_end=True)
    crowd.grid.cut((6, 2), (5, 2), one_way=not by_link)
    if by_link:
        crowd.grid.link((5, 2), (6, 2), 1, one_way=True)
    crowd.add((4, 2), (7, 2))
    crowd.add((0, 0), (8, 2))
    all_arrive(crowd)


@pytest.mark.parametrize("period", [1, 7])
def test_edits_elsewhere_do_not_keep_a_knot_from_being_solved(period):
    crowd = watch("""
        .#.......
        .#######.
        ...#...#.
        ##.#.#.#.
        .....#...
        #########
        #########
    """)
    agents = [crowd.add(*ends) for ends in [((4, 4), (8, 4)), ((6, 2), (3, 4)), ((6, 3), (0, 1))]]
    for frame in range(450):
        crowd.grid.set_blocked((4, 6), frame // period % 2 == 1)
        crowd.frame()
    assert set(crowd.first_reached) == set(agents)


@pytest.mark.parametrize("length", [4, 12])
def test_a_chaser_gets_out_of_a_dead_end(length):
    crowd = corridor(length, dead_end=True)
    end = 5 + length, 2
    chaser, other = crowd.add(end), crowd.add((4 + length, 2), end)
    for frame in range(250):
        chaser.target_position = 0.5, frame // 3 % 6 + 0.5
        crowd.frame()
    assert (chaser.cell[0], other.cell) == (0, end)


def test_one_that_found_no_way_past_says_so_once_and_goes_on_when_the_other_leaves():
    crowd = watch("""
        ......
        ##..##
        #.####
    """)
    walker, other = crowd.add((0, 0), (5, 0)), crowd.add((2, 0), size=2)
    heard = listen(walker, ["navigation_finished"])
    for cost in range(2, 5):
        crowd.run()
        crowd.grid.set_cost((1, 2), cost)
    crowd.run()
    assert (len(heard), walker.is_target_reached()) == (1, False)
    crowd.service.remove_agent(other)
    crowd.run()
    assert (len(heard), walker.cell) == (2, (5, 0))


def test_a_slow_idle_agent_is_walked_round():
    crowd = Watch(Grid(np.ones((5, 11))))
    crowd.add((5, 2), speed=0.05)
    crowd.add((0, 2), (10, 2))
    all_arrive(crowd, 4)


def test_a_knot_is_solved_a_slice_at_a_time_beside_other_requests():
    crowd = corridor(30, dead_end=True)
    crowd.service.budget_ms = 0
    agents = [crowd.add((35 - depth, 2), (32 + depth, 2)) for depth in range(4)]
    other = crowd.service.add_agent((0.5, 0.5), 4)
    for frame in itertools.count():
        if all(agent.is_navigation_finished() for agent in agents) or frame == 400:
            break
        if frame % 20 == 0:
            assert frame < 40 or not other.is_planning()
            other.target_position = frame // 20 % 5 + 0.5, 5.5
        crowd.frame()
    crowd.service.budget_ms = None
    crowd.run()
    assert all(agent.is_target_reached() for agent in agents)


@pytest.mark.parametrize("meddle", ["stop", "send", "remove", "teleport", "wall", "halt"])
@pytest.mark.parametrize("frames", [12, 16, 22])
def test_a_plan_survives_meddling(meddle, frames):
    crowd = corridor(4, dead_end=True)
    inner, outer = crowd.add((9, 2), (0, 0)), crowd.add((8, 2), (9, 2))
    for _ in range(frames):
        crowd.frame()
    match meddle:
        case "stop":
            outer.stop()
        case "send":
            outer.target_position = 0.5, 5.5
        case "remove":
            crowd.service.remove_agent(outer)
        case "teleport":
            outer.position = 5.5, 2.5
        case "wall":
            crowd.grid.set_blocked((5, 1))
        case "halt":
            outer.speed = 0
            crowd.service.update(0.5)
            outer.speed = 4
    crowd.run()
    assert inner.cell == (0, 0)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_body_walks_through_a_packed_army_which_closes_up_again(size):
    crowd = Watch(Grid(np.ones((18, 26))), dt=0.1)
    for cell in block(8, 5, 8, 8):
        crowd.add(cell)
    crowd.add((0, 8), (22, 8), size=size)
    all_arrive(crowd)


def test_nobody_gives_up_in_a_long_slow_queue():
    crowd = corridor(3)
    crowd.grid.set_cost((7, 2), 30)
    for cell, goal in zip(block(0, 0, 5, 5), block(10, 0, 5, 5)[::-1], strict=True):
        crowd.add(cell, goal, slowed_by_terrain=True)
    crowd.service.update(0)
    for _ in range(300):
        crowd.service.update(1)
    assert set(crowd.first_reached) == set(crowd.service.agents)


def test_a_mixed_group_in_a_cramped_place_comes_to_rest():
    crowd = watch("""
        ..#...#.
        #...####
        ........
        #....#..
        ..#.....
        .##..#.#
    """)
    agents = [crowd.add((1, 1), size=2)]
    agents += [crowd.add(cell) for cell in [(4, 2), (3, 5), (6, 4), (3, 4), (5, 2), (0, 2)]]
    crowd.service.move_group(agents, (3.5, 5.5))
    rests(crowd)


def test_large_bodies_that_have_finished_do_not_rock():
    crowd = watch("""
        ........
        .....#..
        ........
        .#..##.#
        .......#
        #.....#.
    """)
    crowd.add((1, 4), speed=2, size=2)
    crowd.add((3, 4), (2, 0), size=2)
    crowd.add((4, 0), (1, 5), speed=2)
    rests(crowd)


def test_a_large_member_of_a_group_says_that_it_has_arrived_only_if_it_has():
    crowd = watch("""
        ........
        ...#....
        ........
        ..#..#..
        .....#..
        ........
    """)
    crowd.service.move_group([crowd.add((6, 5)), crowd.add((3, 4), size=2)], (0.5, 4.5))
    rests(crowd)


def test_one_that_is_pushed_off_its_target_for_good_no_longer_says_that_it_is_there():
    crowd = watch("......")
    first = crowd.add((2, 0), (3, 0))
    crowd.run()
    second = crowd.add((0, 0), (4, 0))
    rests(crowd)
    assert (second.is_target_reached(), first.is_target_reached()) == (True, False)


def rests(crowd):
    crowd.run(60)
    positions = crowd.service.positions
    for _ in range(120):
        crowd.service.update(0.5)
        assert (crowd.service.positions == positions).all()
    for agent in crowd.service.agents:
        if agent.is_target_reached():
            assert agent.cell == crowd.grid.to_cell(
                np.subtract(agent.target_position, 0.01 * (agent.size - 1))
            )


@pytest.mark.parametrize("dt", [1e3, 1e12])
def test_any_frame_ends_though_somebody_waits_for_ever(dt):
    service = PathService(Grid.from_text(".#"))
    agents = [service.add_agent((x, 0.5), 4, avoidance_enabled=True) for x in (0.5, 1.5)]
    agents[1].target_position = 0.5, 0.5
    service.update(dt)
    assert all(agent.is_navigation_finished() for agent in agents)


@pytest.mark.parametrize("seed", range(3))
def test_opposing_streams_keep_right_in_a_passage(seed):
    crowd, rng = corridor(12, 4), random.Random(seed)
    west, east = rng.sample(block(0, 0, 6, 6), 20), rng.sample(block(18, 0, 6, 6), 20)
    eastward = [crowd.add(*ends) for ends in zip(west, east, strict=True)]
    westward = [crowd.add(*ends) for ends in zip(east, west, strict=True)]
    rows = [], []
    while not all(agent.is_navigation_finished() for agent in crowd.service.agents):
        crowd.frame()
        for found, stream in zip(rows, (eastward, westward), strict=True):
            found += [agent.cell[1] for agent in stream if 10 <= agent.cell[0] < 14]
    assert np.mean(rows[0]) > np.mean(rows[1]) + 0.5  # with y down, the right of east is lower
