"""Profiles, and agents that have them or that change what kind of mover they are."""

import copy
import gc
import math
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pathing import Grid, HexLayout, PathService, Profile, find_path
from tests.pathing.crowds import Watch
from tests.pathing.walks import FRAME, listen, walk, walker

BOAT, BIRD = Profile({"water": 1}, others=0), Profile({"water": 1}, others=1)


def with_water(text, **options):
    """'~' is water, '=' is a bridge over it, and spaces part the rows."""
    text = text.replace(" ", "\n")
    grid = Grid.from_text(text.replace("~", ".").replace("=", "."), **options)
    marks = np.array([list(row) for row in text.split()])
    grid.set_terrain(marks == "~", "water", cost=0)
    grid.set_terrain(marks == "=", "water")
    return grid


def test_equal_profiles_are_equal_and_cannot_be_changed():
    costs = {"water": 1, "lava": math.inf}
    profile = Profile(costs)
    costs["water"] = 5
    assert profile == Profile({"lava": 0, "water": np.float32(1)}) != Profile(costs)
    assert profile == pickle.loads(pickle.dumps(profile)) == copy.deepcopy(profile)
    assert len({profile, Profile(profile.costs), Profile(profile.costs, others=0)}) == 2
    with pytest.raises(TypeError):
        profile.costs["water"] = 2
    with pytest.raises(AttributeError):
        profile.others = 2


def test_a_profiles_graph_is_shared_and_lasts_only_while_it_is_used():
    grid = with_water(".~~.")
    service, swimmer = PathService(grid, None), Profile({"water": 2})
    agents = [
        service.add_agent((x + 0.5, 0.5), 4, profile=Profile({"water": 2}), avoidance_enabled=True)
        for x in (0, 0)
    ]
    service.move_group(agents, (3.5, 0.5))
    service.update(5)
    costs = weakref.ref(grid.graphs.get(1, swimmer).costs)
    del swimmer
    agents[0].profile = None
    gc.collect()
    assert costs() is not None
    service.remove_agent(agents.pop())
    service.update(1)
    gc.collect()
    assert costs() is None


def test_a_wall_stops_everybody_and_the_terrain_is_there_when_it_opens():
    grid = with_water("~~#~")
    grid.set_terrain([(x, 0) for x in range(4)], "water", cost=0)
    assert not find_path(grid, (0, 0), (3, 0), profile=BIRD)
    service, boat = walker(grid, goal=(3, 0), profile=BOAT)
    walk(service, boat)
    assert boat.cell == (1, 0) and not boat.is_target_reached()
    version = grid.version
    grid.set_blocked((2, 0), False)
    assert grid.version > version and not grid.costs.any()
    service.update(2)
    assert boat.is_target_reached()


def test_an_edit_that_changes_nothing_leaves_the_version():
    grid = with_water(".~")
    version = grid.version
    grid.set_terrain((1, 0), "water", cost=0)
    grid.set_terrain([], "lava")
    grid.set_blocked((1, 0), False)
    grid.set_opaque((0, 0), None)
    assert grid.version == version


def test_one_threads_rules_are_never_seen_by_another():
    grid = Grid(np.ones((40, 40)), "never")
    grid.prepare()

    def cost(gap):
        wall = [(20, y) for y in range(40) if y != gap]
        return find_path(grid, (0, 0), (39, 0), blocked=wall if gap else None).cost

    with ThreadPoolExecutor(4) as pool:
        gaps = list(range(40)) * 10
        assert list(pool.map(cost, gaps)) == [39 + 2 * gap for gap in gaps]
    assert grid.version == 0


BAD_INPUT = {
    "terrain 'water' is -1": lambda grid: Profile({"water": -1}),
    "terrain 'ice' is nan": lambda grid: grid.set_terrain((0, 0), "ice", cost=math.nan),
    "`others` is nan": lambda grid: Profile({}, others=math.nan),
    "takes a dict": lambda grid: Profile(["water"]),
    "must be a name.*not 3": lambda grid: grid.set_terrain((0, 0), 3),
    r"\(2, 0\) is outside": lambda grid: grid.set_terrain([(0, 0), (2, 0)], "ice"),
    r"\(-1, 0\) is outside": lambda grid: grid.set_opaque(np.array([(0, 0), (-1, 0)])),
    r"\(0, 1\) is outside": lambda grid: grid.terrain_at((0, 1)),
    r"two integers.*0\.5": lambda grid: grid.set_opaque((0.5, 0.5)),
    "grid's shape": lambda grid: grid.set_opaque(np.ones((2, 1), bool)),
    "must be a Profile.*'boat'": lambda grid: find_path(grid, (0, 0), (1, 0), profile="boat"),
    r"blocked cell \(5, 5\)": lambda grid: find_path(grid, (0, 0), (1, 0), blocked={(5, 5)}),
    r"stop_at cell \(0, -1\)": lambda grid: find_path(grid, (0, 0), (1, 0), stop_at=(0, -1)),
    r"\(1, 0\) is -2": lambda grid: find_path(grid, (0, 0), (1, 0), extra_cost={(1, 0): -2}),
    "extra_cost must be a dict": lambda grid: find_path(grid, (0, 0), (1, 0), extra_cost=[1]),
    "of bools, not int": lambda grid: Grid([[1, 1, 1]]).set_opaque(np.array([[0, 1, 0]])),
    "within must be.*nan": lambda grid: find_path(grid, (0, 0), (1, 0), within=math.nan),
}


@pytest.mark.parametrize("message", BAD_INPUT)
def test_bad_input_is_named_and_changes_nothing(message):
    grid = Grid.from_text("..")
    with pytest.raises(ValueError, match=message):
        BAD_INPUT[message](grid)
    assert grid.version == 0 and grid.terrains() == {} and not grid.opaque_mask.any()


@pytest.mark.parametrize("options", [{}, {"smooth": True}, {"avoidance_enabled": True}], ids=str)
def test_given_wings_on_its_way_it_turns_across_the_water(options):
    grid = with_water(".~. .~. .~. .~. .~. ...")
    service, agent = walker(grid, goal=(2, 0), **options)
    heard = listen(agent)
    service.update(0.1)
    agent.profile = BIRD
    trail = np.array([agent.position, *walk(service, agent)])
    assert agent.profile == BIRD and agent.is_target_reached()
    assert trail[:, 1].max() <= 1.5 and np.hypot(*np.diff(trail, axis=0).T).max() <= 4.01 * FRAME
    assert heard == ["path_changed", "path_changed", "target_reached", "navigation_finished"]


def test_one_that_loses_its_wings_over_water_makes_for_the_shore():
    service, agent = walker(with_water("..~~~~."), (3, 0), profile=BIRD)
    agent.profile = None
    service.update(2)
    assert agent.cell == (1, 0)


@pytest.mark.parametrize("goal", [(2, 0), (5, 0)])
@pytest.mark.parametrize("avoids", [False, True])
def test_a_boat_that_gave_up_at_the_shore_goes_on_when_it_can_walk(goal, avoids):
    grid = with_water("~~....")
    service, agent = walker(grid, goal=goal, profile=BOAT, avoidance_enabled=avoids)
    walk(service, agent)
    heard, agent.profile = listen(agent, ["target_reached"]), None
    for _ in range(30):
        service.update(0.1)
    assert agent.cell == goal and agent.is_target_reached() and heard


@pytest.mark.parametrize(
    ("name", "values"),
    [("profile", [BIRD, Profile({"water": 5})]), ("avoidance_enabled", [False, True])],
)
def test_a_change_in_every_frame_does_not_hold_it_back(name, values):
    service, agent = walker(with_water("~~...... ~~...... ........"), goal=(7, 2), profile=BIRD)
    for frame in range(200):
        setattr(agent, name, values[frame % 2])
        service.update(FRAME)
    assert agent.cell == (7, 2)


def test_extra_costs_may_be_an_array():
    danger = np.array([[0, 1.5, 0], [0, math.inf, 0]])
    assert find_path(Grid(np.ones((2, 3))), (0, 1), (2, 1), extra_cost=danger).cost == 5.5


def test_grown_it_takes_the_wide_gate():
    service, agent = walker(with_water("..... ..#.. ..... ....."), (0, 0), (4, 0))
    agent.size = 2
    walk(service, agent)
    assert agent.size == 2 and (2, 2) in agent.path


def test_smooth_and_avoidance_can_be_switched_but_not_both_be_on():
    service, agent = walker(Grid(np.ones((4, 9))), goal=(8, 3))
    agent.smooth = True
    service.update(0)
    assert agent.get_path_length() == pytest.approx(math.hypot(8, 3))
    with pytest.raises(ValueError, match="can't be combined"):
        agent.avoidance_enabled = True
    agent.smooth, agent.avoidance_enabled = False, True
    guard = service.add_agent((8.5, 3.5), 4, avoidance_enabled=True, pushable=False)
    walk(service, agent)
    assert agent.cell != guard.cell
    agent.avoidance_enabled = False
    service.update(1)
    assert agent.is_target_reached() and agent.cell == guard.cell


def test_a_change_that_cannot_be_made_leaves_it_on_its_way():
    for grid in Grid(np.ones((2, 6))), Grid(np.ones((2, 6)), layout=HexLayout(1)):
        service, agent = walker(grid, goal=(5, 0), avoidance_enabled=True)
        service.update(0.3)
        with pytest.raises(ValueError, match="size"):
            agent.size = 3
        walk(service, agent)
        assert agent.size == 1 and agent.is_target_reached()


def test_a_callback_can_change_the_profile():
    service, agent = walker(with_water("..~."), goal=(3, 0))
    agent.navigation_finished.connect(lambda: setattr(agent, "profile", BIRD))
    agent.user_data = {"name": "duck"}
    for _ in range(3):
        service.update(1)
    assert agent.is_target_reached() and agent.user_data == {"name": "duck"}


def test_a_change_in_a_moving_queue_makes_nobody_jump():
    crowd = Watch(with_water("." * 20))
    agents = [crowd.add((x, 0), (x + 15, 0)) for x in range(5)]
    for frame in range(30):
        crowd.frame()
        before = crowd.service.positions
        agents[frame % 5].profile = [BIRD, None][frame % 2]
        assert np.array_equal(crowd.service.positions, before)
    crowd.run()
    assert all(agent.is_target_reached() for agent in agents)


def test_a_swimmer_on_a_bridge_makes_way_by_water():
    crowd = Watch(with_water("###~### ###~### ...=...", diagonal="never"))
    walking = crowd.add((0, 2), (6, 2))
    swimmer = crowd.add((6, 2), (0, 2), profile=Profile({"water": 9}))
    crowd.run()
    assert walking.is_target_reached() and swimmer.is_target_reached()


def test_a_group_of_boats_and_walkers_each_keep_to_their_own():
    crowd = Watch(with_water(" ".join(["." * 14] * 4 + ["~" * 14] * 4)))
    walkers = [crowd.add((x, y)) for x in range(3) for y in range(3)]
    boats = [crowd.add((x, y), profile=BOAT) for x in range(3) for y in range(5, 8)]
    crowd.service.move_group([*walkers, *boats], (11.5, 3.5))
    crowd.run()
    assert all(agent.is_target_reached() and agent.cell[1] < 4 for agent in walkers)
    assert all(agent.cell[0] > 8 and agent.cell[1] >= 4 for agent in boats)
