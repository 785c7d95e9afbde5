import itertools
import random

import numpy as np
import pytest
from hypothesis import Phase, given, settings

from benchmarks.movingai import read_map, read_scenario
from pathing import COMPILED, Grid, PathService, find_path
from tests.pathing.crowds import FRAME, Watch
from tests.pathing.reference import OTHER_LAYOUTS, SQUARE, models, seeds
from tests.pathing.walks import listen

SCENARIOS = {"den312d": 200, "maze-32-32-2": 50, "random-32-32-10": 200, "room-64-64-8": 200}
SCENARIOS["warehouse-10-20-10-2-1"] = 200


def watch(text, **options):
    return Watch(Grid.from_text(text, **options))


def two_rooms():
    """Joined by a door one cell wide, at (20, 10)."""
    grid = Grid(np.ones((21, 41)))
    grid.fill(20, 0, 1, 21, 0)
    grid.set_blocked((20, 10), False)
    return Watch(grid)


def block(left, top, width, height):
    return list(itertools.product(range(left, left + width), range(top, top + height)))


@pytest.mark.parametrize("mixed_speeds", [False, True])
@pytest.mark.parametrize("name", SCENARIOS)
def test_published_scenarios(shared, name, mixed_speeds):
    folder = shared / "benchmarks/crowd"
    crowd = Watch(Grid(read_map(folder / f"{name}.map")))
    queries = read_scenario(folder / f"{name}-random-1.scen")[: SCENARIOS[name]]
    agents = [
        crowd.add(start, goal, speed=8 if mixed_speeds and number % 2 else 4)
        for number, (start, goal, _) in enumerate(queries)
    ]
    crowd.run(200)
    assert set(crowd.first_reached) == set(agents)
    if not mixed_speeds:
        alone = np.mean([query.length / 4 for query in queries])
        assert np.mean(list(crowd.first_reached.values())) <= 1.6 * alone


@pytest.mark.parametrize("as_group", [True, False])
def test_a_hundred_file_through_a_door_and_settle(as_group):
    crowd = two_rooms()
    agents = [crowd.add(cell, None if as_group else (31, 10)) for cell in block(2, 5, 10, 10)]
    if as_group:
        crowd.service.move_group(agents, (31.5, 10.5))
    heard = [listen(agent, ["navigation_finished"]) for agent in agents]
    crowd.run()
    cells = {agent.cell for agent in agents}
    assert len(cells) == 100
    assert max(np.hypot(x - 31, y - 10) for x, y in cells) < 7
    assert len(crowd.first_reached) == (100 if as_group else 1)
    assert all(len(signals) == 1 for signals in heard)
    if as_group:
        assert crowd.service.stats.searches == 1
        assert all(agent.position == agent.target_position for agent in agents)


@pytest.mark.parametrize("speeds", [(4, 4), (4, 8)])
def test_two_groups_pass_through_one_door(speeds):
    crowd = two_rooms()
    west = [crowd.add(cell, speed=speeds[sum(cell) % 2]) for cell in block(5, 5, 5, 10)]
    east = [crowd.add(cell, speed=speeds[sum(cell) % 2]) for cell in block(31, 5, 5, 10)]
    crowd.service.move_group(west, (33.5, 10.5))
    crowd.service.move_group(east, (7.5, 10.5))
    crowd.run()
    assert len(crowd.first_reached) == 100
    assert all(agent.cell[0] > 20 for agent in west)
    assert all(agent.cell[0] < 20 for agent in east)


def test_a_queue_at_a_door_does_not_shuffle():
    crowd = two_rooms()
    agents = [crowd.add(cell) for cell in block(2, 2, 8, 8)]
    crowd.service.move_group(agents, (31.5, 10.5))
    headings, about_turns = np.zeros((64, 2)), 0
    while not all(agent.is_navigation_finished() for agent in agents):
        before = crowd.service.positions
        crowd.frame()
        moving = crowd.moved > 1e-6
        now = (crowd.service.positions - before)[moving] / crowd.moved[moving, None]
        about_turns += ((now * headings[moving]).sum(axis=1) < -0.5).sum()
        headings[moving] = now
    assert about_turns < 1.5 * len(agents)


def test_units_crowding_beside_a_wall_stay_out_of_it():
    crowd = watch("....#...\n" * 7 + "........")
    agents = [crowd.add(cell) for cell in block(0, 4, 4, 3)]
    crowd.service.move_group(agents, (3.5, 0.5))
    crowd.run()
    assert all(agent.cell[0] < 4 for agent in agents)  # not behind the wall, though that is nearer


@pytest.mark.parametrize("pushable", [True, False])
def test_idle_units_in_a_doorway_make_way_or_are_walked_round(pushable):
    crowd = watch("""
        .....#.....
        ...........
        .....#.....
        .....#.....
        .....#.....
        .....#.....
        .....#.....
        ...........
    """)
    places = [(4, 1), (5, 1), (6, 1)]
    idle = [crowd.add(cell, pushable=pushable) for cell in places]
    walker, trail = crowd.add((0, 1), (10, 1)), []
    walker.waypoint_reached.connect(lambda point: trail.append(crowd.grid.to_cell(point)))
    crowd.run()
    assert walker.is_target_reached()
    assert ((5, 1) if pushable else (5, 7)) in trail
    assert [agent.cell for agent in idle] == places


@pytest.mark.parametrize("speeds", [(4, 4), (2, 5), (5, 2)])
@pytest.mark.parametrize(
    "text",
    [
        "............\n##.#########",
        "............\n#########.##",
        "............\n..########..",
    ],
)
def test_two_that_meet_in_a_corridor_sort_it_out(text, speeds):
    crowd = watch(text)
    agents = crowd.add((0, 0), (11, 0), speeds[0]), crowd.add((11, 0), (0, 0), speeds[1])
    crowd.run()
    assert [agent.cell for agent in agents] == [(11, 0), (0, 0)]


@pytest.mark.parametrize("idle", [[(5, 0)], [(4, 0), (6, 0)], [(4, 0), (5, 0), (6, 0)]])
def test_those_in_a_dead_end_come_out_to_let_another_in(idle):
    crowd = watch("""
        ........
        ...#####
        ...#####
    """)
    agents = [crowd.add(cell) for cell in idle]
    walker = crowd.add((0, 2), (7, 0))
    crowd.run()
    assert walker.cell == (7, 0)
    assert [agent.cell for agent in agents] == idle


def test_with_no_way_past_they_give_up():
    crowd = watch("......")
    agents = crowd.add((0, 0), (5, 0)), crowd.add((5, 0), (0, 0))
    crowd.run(15)
    assert not any(agent.is_target_reached() for agent in agents)


def test_one_whose_target_comes_free_takes_it():
    crowd = watch("........\n........")
    sitter, walker = crowd.add((7, 0)), crowd.add((0, 0), (7, 0))
    crowd.frame()
    sitter.target_position = (0.5, 1.5)
    crowd.run()
    assert (walker.cell, walker.is_target_reached()) == ((7, 0), True)


def test_a_column_in_the_open_never_stops():
    crowd = Watch(Grid(np.ones((5, 30))))
    agents = [crowd.add((x, y), (x + 20, y)) for x, y in block(0, 1, 6, 3)]
    for _ in range(round(20 / 4 / FRAME)):
        crowd.frame()
        assert crowd.moved == pytest.approx([4 * FRAME] * len(agents))


def test_a_fast_unit_slows_behind_a_slow_one_without_stopping():
    crowd = watch("." * 20)
    crowd.add((1, 0), (19, 0), speed=2)
    crowd.add((0, 0), (18, 0), speed=4)
    for _ in range(round(8 / FRAME)):
        crowd.frame()
        assert crowd.moved.all()


def test_both_ways_through_a_portal():
    crowd = watch(".....#.....\n" * 5)
    crowd.grid.link((2, 2), (8, 2), 1)
    agents = [crowd.add((x, y), (10 - x, 4 - y)) for x in (0, 1, 9, 10) for y in range(5)]
    crowd.run()
    assert set(crowd.first_reached) == set(agents)


def test_a_large_body_gets_through_idle_small_ones_and_they_through_it():
    crowd = Watch(Grid(np.ones((7, 16))))
    places = block(6, 1, 3, 5)
    idle = [crowd.add(cell) for cell in places]
    giant = crowd.add((0, 2), (13, 2), size=2)
    crowd.run()
    assert (giant.cell, [agent.cell for agent in idle]) == ((13, 2), places)
    giant.position = crowd.centre((10, 2), size=2)
    crowd.grid.fill(10, 0, 2, 2, 0)
    crowd.grid.fill(10, 4, 2, 3, 0)
    idle[0].target_position = (15.5, 0.5)
    crowd.run()
    assert (giant.cell, idle[0].cell) == ((10, 2), (15, 0))


def test_mixed_sizes_cross_a_plain():
    crowd = Watch(Grid(np.ones((20, 30))))
    agents = [crowd.add((0, y), (27, 17 - y), size=2 + y % 2) for y in range(0, 18, 5)]
    agents += [crowd.add((x, y), (x - 20, y)) for x, y in block(23, 2, 2, 15)]
    crowd.run()
    assert set(crowd.first_reached) == set(agents)


@pytest.mark.parametrize("layout", [SQUARE, *OTHER_LAYOUTS])
@pytest.mark.parametrize("diagonal", ["never", "only_if_no_obstacles"])
def test_everybody_arrives_on_every_layout(layout, diagonal):
    rng = np.random.default_rng(3)
    grid = Grid(rng.random((14, 14)) > 0.1, diagonal, layout=layout)
    cells, crowd = np.argwhere(grid.regions().T == 1), Watch(grid)
    pairs = zip(rng.permutation(cells)[:40], rng.permutation(cells), strict=False)
    agents = [crowd.add(start, goal, speed=rng.uniform(3, 6)) for start, goal in pairs]
    crowd.run()
    assert set(crowd.first_reached) == set(agents)


@settings(max_examples=120 if COMPILED else 25, phases=[Phase.generate])
@given(models(largest=10), seeds)
def test_nobody_overlaps_whatever_happens_and_all_come_to_rest(model, seed):
    rng = random.Random(seed)
    crowd = Watch(model.grid, rng.choice([None, 0]))
    service = crowd.service

    crowd.add(rng.choice(model.cells))
    for _ in range(40):
        size = rng.choice(model.sizes) if rng.random() < 0.2 else 1
        roomy = size < min(model.width, model.height) - 3 and len(service.agents) < 3
        if len(service.agents) < len(model.cells) // 8 + 1 and (size == 1 or roomy):
            pushable = rng.random() < 0.9
            cell = rng.choice(model.cells[:1] if size > 1 else model.cells)
            try:
                crowd.add(cell, size=size, pushable=pushable)
            except ValueError as error:
                assert "no room" in str(error)
        agent, roll = rng.choice(service.agents), rng.random()
        if roll < 0.3:
            model.edit(rng)
        elif roll < 0.7:
            agent.target_position = model.any_point(rng)
        elif roll < 0.8:
            service.move_group(service.agents, model.any_point(rng))
        elif roll < 0.85:
            agent.stop()
        elif roll < 0.9:
            agent.position = model.any_point(rng)
        elif roll < 0.95:
            agent.speed *= 1.5
        elif len(service.agents) > 1:
            service.remove_agent(agent)
        for _ in range(rng.randrange(6)):
            crowd.frame()
    crowd.run()


def test_a_group_without_avoidance_gets_places_of_its_own_too():
    service = PathService(Grid.from_text("........#..\n" * 6), None)
    agents = [service.add_agent((0.5, 0.5), speed=9) for _ in range(12)]
    for point, reached in ((5.5, 2.5), True), ((10.5, 2.5), False):
        service.move_group(agents, point)
        service.update(5)
        service.grid.set_cost((0, 5), 2 + reached)
        service.update(5)
        assert len({agent.cell for agent in agents}) == 12
        assert {agent.is_target_reached() for agent in agents} == {reached}


def test_a_group_ordered_about_every_frame_still_closes_in():
    crowd = Watch(two_rooms().grid, budget_ms=0)
    agents = [crowd.add(cell) for cell in block(2, 5, 3, 3)]
    for frame in range(1500):
        crowd.service.move_group(agents, (34.5, frame % 5 + 8.5))
        crowd.frame()
    assert all(agent.cell[0] > 20 for agent in agents)


def test_a_group_s_routes_cost_about_what_their_own_would():
    crowd = two_rooms()
    agents = [crowd.add(cell) for cell in block(2, 1, 5, 4)]
    crowd.service.move_group(agents, (35.5, 17.5))
    crowd.service.update(0)
    for agent in agents:
        assert agent.path.cost < find_path(crowd.grid, agent.path[0], agent.path[-1]).cost + 2


def test_agents_added_on_one_cell_spread_out():
    crowd = watch("..#\n..#")
    assert {crowd.add((0, 0)).cell for _ in range(4)} == set(block(0, 0, 2, 2))


@pytest.mark.parametrize("options", [{"speed": None}, {"speed": 1, "smooth": True}])
def test_avoidance_needs_a_speed_and_whole_steps(options):
    with pytest.raises(ValueError, match="avoidance_enabled"):
        PathService(Grid([[1]])).add_agent((0, 0), avoidance_enabled=True, **options)
