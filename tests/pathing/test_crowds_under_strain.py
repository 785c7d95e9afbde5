"""Crowds in tight places, in deep mud, and in games whose frames and grids won't keep still."""

import itertools
import random

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from pathing import DIAGONAL_MODES, Grid, PathService
from tests.pathing.crowds import Watch
from tests.pathing.test_crowds import block, two_rooms, watch
from tests.pathing.walks import listen


def army(crowd, rng, count, left=2, speeds=(3, 6), **options):
    cells = rng.sample(block(left, 2, 12, 16), count)
    return [crowd.add(cell, speed=rng.choice(speeds), **options) for cell in cells]


def arrive(service, dt=0.25, seconds=100):
    for _ in range(round(seconds / dt)):
        service.update(dt)
    assert all(agent.is_target_reached() for agent in service.agents)
    assert all(agent.position == agent.target_position for agent in service.agents)


@pytest.mark.parametrize("seed", range(3, 8))
@pytest.mark.parametrize(("room", "count"), [((21, 8, 5, 5), 40), ((21, 10, 20, 1), 12)])
def test_a_group_packs_a_small_room_or_a_dead_end(room, count, seed):
    crowd = two_rooms()
    crowd.grid.fill(21, 0, 20, 21, 0)
    crowd.grid.fill(*room, 1)
    agents = army(crowd, random.Random(4 * seed + 2), count)
    crowd.service.move_group(agents, (20.5 + min(room[2] - 1, 15), 10.5))
    arrive(crowd.service, 0.1, 30)


@pytest.mark.parametrize("seed", range(4))
def test_guards_do_not_bar_their_own_group_but_then_hold_their_places(seed):
    crowd = two_rooms()
    guards = army(crowd, random.Random(seed), 40, pushable=False)
    crowd.service.move_group(guards, (30.5, 10.5))
    arrive(crowd.service)
    places, walker = crowd.service.positions, crowd.add((22, 10), (39, 10))
    while not walker.is_navigation_finished():
        crowd.frame()
        assert (crowd.service.positions[:-1] == places).all()
    assert walker.is_target_reached()


def test_one_below_a_ledge_does_not_lead_its_group_down_there():
    crowd = Watch(Grid(np.ones((10, 20))))
    for y in range(10):
        crowd.grid.cut((1, y), (2, y), one_way=True)
    fallen, others = crowd.add((0, 0)), [crowd.add(cell) for cell in block(4, 2, 3, 3)]
    crowd.service.move_group([fallen, *others], (16.5, 5.5))
    crowd.run()
    assert fallen.cell == (1, 5)
    assert set(crowd.first_reached) == set(others)


@pytest.mark.parametrize("seed", range(3))
def test_nobody_gives_up_behind_one_who_wades_through_deep_mud(seed):
    crowd, rng = two_rooms(), random.Random(seed)
    crowd.grid.fill(17, 0, 3, 21, 60)
    crowd.grid.set_cost((20, 10), 60)
    for left, count, x in (2, 12, 33.5), (27, 6, 6.5):
        agents = army(crowd, rng, count, left, speeds=[4], slowed_by_terrain=True)
        crowd.service.move_group(agents, (x, 9.5))
    arrive(crowd.service, seconds=900)


@pytest.mark.parametrize("dt", [15, 100])
def test_very_long_frames_get_everybody_there(dt):
    crowd = two_rooms()
    agents = army(crowd, random.Random(0), 40)
    heard = [listen(agent, ["target_reached"]) for agent in agents]
    crowd.service.move_group(agents, (33.5, 9.5))
    arrive(crowd.service, dt)
    assert all(len(signals) == 1 for signals in heard)


@pytest.mark.parametrize("seed", [0, 8, 10, 12, 27, 31])
def test_a_wall_painted_through_an_army_leaves_nobody_in_it(seed):
    crowd = Watch(Grid(np.ones((21, 41)), DIAGONAL_MODES[seed % 4]))
    rng = random.Random(seed)
    crowd.service.move_group(army(crowd, rng, 60), (33.5, 9.5))
    for y in range(-15, 19):
        if y >= 0:
            crowd.grid.set_blocked((15, y))
        crowd.service.update(0.1)
    arrive(crowd.service, 0.1, 40)


def test_another_grid_mid_march_moves_nobody():
    crowd = two_rooms()
    crowd.service.move_group(army(crowd, random.Random(0), 40), (33.5, 9.5))
    for frame in range(150):
        crowd.frame()
        if frame % 19 == 0:
            before = crowd.service.positions
            crowd.grid = crowd.service.grid = crowd.grid.copy()
            assert (crowd.service.positions == before).all()
    arrive(crowd.service)


@pytest.mark.parametrize("seed", range(4))
def test_places_swapped_while_searches_are_paused_are_all_reached(seed):
    grid = Grid(np.random.default_rng(seed).integers(1, 4, (30, 60)))
    crowd = Watch(grid, budget_ms=0)
    crowd.service.move_group(army(crowd, random.Random(seed), 30), (50.5, 20.5))
    for frame in range(600):
        grid.set_cost((59, 0), 1 + frame % 2)
        crowd.service.update(0.1)
    arrive(crowd.service, 0.1, 200)


def test_those_sent_to_their_cells_every_frame_still_make_way():
    crowd = watch("""
        ........
        ...#####
        ...#####
    """)
    goals = {crowd.add((4, 0)): (4.5, 0.5), crowd.add((0, 2)): (7.5, 0.5)}
    for _ in range(300):
        for agent, goal in goals.items():
            agent.target_position = goal
        crowd.frame()
    assert all(agent.position == goal for agent, goal in goals.items())


def test_a_group_given_the_same_order_again_keeps_its_places_and_signals_again():
    crowd = two_rooms()
    agents = [crowd.add(cell) for cell in block(5, 5, 4, 4)]
    crowd.service.move_group(agents, (30.5, 10.5))
    arrive(crowd.service)
    heard = [listen(agent, ["target_reached"]) for agent in agents]
    for _ in range(10):
        crowd.service.move_group(agents, (30.5, 10.5))
        crowd.frame()
        assert not crowd.moved.any()
    assert all(len(signals) == 10 for signals in heard)


@pytest.mark.parametrize(
    "relieve",
    [
        lambda service, guard: setattr(guard, "target_position", (25.5, 2.5)),
        lambda service, guard: setattr(guard, "position", (25.5, 2.5)),
        lambda service, guard: setattr(guard, "pushable", True),
        lambda service, guard: service.remove_agent(guard),
    ],
)
def test_one_stopped_by_a_guard_in_the_door_goes_on_when_that_is_relieved(relieve):
    crowd = two_rooms()
    guard, walker = crowd.add((20, 10), pushable=False), crowd.add((16, 10), (24, 10))
    crowd.run()
    assert walker.cell == (19, 10)
    relieve(crowd.service, guard)
    crowd.run()
    assert walker.is_target_reached()


def test_with_no_open_cell_left_a_new_agent_is_refused_but_another_grid_is_not():
    crowd = watch("." + "#" * 40)
    assert [crowd.add((39, 0)).cell for _ in range(2)] == [(39, 0), (0, 0)]
    with pytest.raises(ValueError, match="no room"):
        crowd.add((0, 0))
    crowd.service.grid = Grid.from_text(".#")
    assert {agent.cell for agent in crowd.service.agents} == {(0, 0), (1, 0)}


def test_large_bodies_in_walls_that_each_wait_for_the_other_do_not_hang_a_frame():
    crowd = watch("""
        ...#..##.
        ....##...
        .........
        ..#...##.
        #.....##.
        .#...#.#.
        .#.......
    """)
    agents = [crowd.add((7, 3), size=2), crowd.add((7, 0), size=2), crowd.add((5, 3))]
    crowd.service.move_group(agents, (7.5, 2.5))
    crowd.service.update(60)
    assert all(agent.is_navigation_finished() for agent in agents)


def meddle(seed):
    """Any signal may retarget, stop, teleport or remove somebody. Gives the positions."""
    rng, service = random.Random(seed), PathService(two_rooms().grid, None)
    service.grid.link((3, 3), (35, 3), 1)

    def anywhere():
        return rng.randrange(41) + 0.5, rng.randrange(21) + 0.5

    def callback(*_):
        agent, roll = rng.choice(service.agents), rng.random()
        if roll < 0.06:
            agent.target_position = anywhere()
        elif roll < 0.07:
            agent.stop()
        elif roll < 0.1:
            agent.position = anywhere()
        elif roll < 0.103 and len(service.agents) > 10:
            service.remove_agent(agent)
        elif roll < 0.106:
            service.grid = service.grid.copy()
        elif roll < 0.12:
            service.move_group(rng.sample(service.agents, 9), anywhere())

    agents = [service.add_agent(anywhere(), 5, avoidance_enabled=True) for _ in range(20)]
    signals = "path_changed", "waypoint_reached", "link_reached", "navigation_finished"
    for agent, name in itertools.product(agents, signals):
        getattr(agent, name).connect(callback)
    service.move_group(agents, anywhere())
    frames = []
    for _ in range(100):
        service.update(rng.choice([0, 0.02, 0.1, 0.7]))
        assert pdist(service.positions).min() >= 0.7
        frames.append(service.positions.tolist())
    return frames


@pytest.mark.parametrize("seed", range(2))
def test_meddling_callbacks_give_the_same_positions_on_every_run(seed):
    assert meddle(seed) == meddle(seed)
