import asyncio
import itertools
import math

import numpy as np
import pytest

from pathing import Grid, HexLayout, PathService, SquareLayout, find_path
from tests.pathing.walks import FRAME, listen, serpentine, walk, walker


def test_it_stops_on_the_centre_and_signals_in_order():
    grid = Grid.from_text("...", layout=SquareLayout(32, (0, 32), y_up=True))
    service, agent = walker(grid, speed=100)
    heard, points = listen(agent), []
    agent.waypoint_reached.connect(points.append)
    agent.target_position = (91, 3)
    assert not agent.is_navigation_finished()
    service.update(FRAME)
    assert agent.velocity == (100, 0)
    assert (agent.get_next_path_position(), agent.get_final_position()) == ((48, 16), (80, 16))
    walk(service, agent)
    assert points == agent.get_current_navigation_path() == [(16, 16), (48, 16), (80, 16)]
    assert heard == ["path_changed", "target_reached", "navigation_finished"]
    assert service.positions.tolist() == [[80, 16]]


def test_mud_slows_it_when_asked():
    assert len(walk(*walker(".3.", goal=(2, 0), speed=1))) == 120
    assert len(walk(*walker(".3.", goal=(2, 0), speed=1, slowed_by_terrain=True))) == 240


def test_it_does_not_go_back_to_the_middle_of_its_first_cell():
    service, agent = walker("...")
    agent.position = (0.9, 0.3)
    agent.target_position = (2.5, 0.5)
    assert min(x for x, _ in walk(service, agent)) > 0.9


@pytest.mark.parametrize(
    ("point", "cell"), [((-7, 1.5), (0, 1)), ((1e300, 0), (2, 0)), ((1.5, 99), (1, 1))]
)
def test_a_target_off_the_map_takes_it_to_the_edge(point, cell):
    service, agent = walker("...\n...", (1, 0))
    agent.target_position = point
    walk(service, agent)
    assert (agent.cell, agent.is_target_reached()) == (cell, False)


def test_it_goes_on_when_the_way_opens():
    service, agent = walker("..#.", goal=(3, 0))
    assert not agent.is_target_reachable()
    walk(service, agent)
    heard = listen(agent)
    service.grid.set_cost((0, 0), 0.5)
    service.update(1)
    assert heard == []
    service.grid.set_blocked((2, 0), False)
    service.update(1)
    assert heard == ["path_changed", "target_reached", "navigation_finished"]


@pytest.mark.parametrize("budget_ms", [None, 0])
@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("walked", [0, 0.2, 0.49])
def test_it_never_enters_a_wall_that_appears_just_ahead(walked, smooth, budget_ms):
    service, agent = walker("....\n....", goal=(3, 0), speed=1, smooth=smooth, budget_ms=budget_ms)
    service.update(1 + walked)
    service.grid.set_blocked((2, 0), True)
    assert (2, 0) not in map(service.grid.to_cell, walk(service, agent))
    assert agent.is_target_reached()


@pytest.mark.parametrize("cost", [0, 0.9, 3])
@pytest.mark.parametrize("cell", list(itertools.product(range(6), range(3))))
def test_a_smooth_walk_outlasts_an_edit_that_spoils_its_line(cell, cost):
    service, agent = walker("......\n......\n......", goal=(5, 2), smooth=True)
    service.update(FRAME)
    service.grid.set_cost(cell, cost)
    walk(service, agent, frames=300)
    assert agent.is_target_reached() == service.grid.is_walkable((5, 2))


def test_walled_in_it_steps_out_but_not_over_a_fence():
    service, agent = walker("...", (1, 0))
    service.grid.cut((1, 0), (0, 0))
    service.grid.set_blocked((1, 0), True)
    service.update(1)
    assert agent.position == (2.5, 0.5)


def test_with_no_open_cell_it_finishes_where_it_stands():
    service, agent = walker("##", goal=(1, 0))
    assert walk(service, agent) == [(0.5, 0.5)]


def test_stop_and_teleport():
    service, agent = walker(".....", goal=(4, 0), speed=1)
    heard = listen(agent, ["navigation_finished"])
    service.update(0.25)
    agent.stop()
    service.update(1)
    assert (agent.position, agent.velocity, agent.target_position) == ((0.75, 0.5), (0, 0), None)
    assert heard == []
    agent.target_position = (4.5, 0.5)
    agent.position = (3.5, 0.5)
    assert len(walk(service, agent)) == 60
    agent.position = (0.5, 0.5)  # it has arrived, so nothing calls it back
    service.update(1)
    assert agent.position == (0.5, 0.5)


def test_a_link_is_taken_at_once():
    service, agent = walker("..#..", goal=(4, 0), speed=1)
    service.grid.link((1, 0), (3, 0), 5)
    ends = []
    agent.link_reached.connect(lambda *points: ends.append(points))
    assert len(walk(service, agent)) == 120
    assert ends == [((1.5, 0.5), (3.5, 0.5))]


def test_on_another_grid_it_keeps_its_target():
    service, agent = walker("....\n....", goal=(3, 0), speed=1)
    service.update(0.25)
    service.grid = Grid.from_text(".#..\n....")
    assert (1, 1) in map(service.grid.to_cell, walk(service, agent))
    service.grid = Grid.from_text("..")
    service.update(9)
    assert agent.position == (1.5, 0.5)


def test_a_grid_that_an_agent_does_not_fit_on_is_refused_and_changes_nothing():
    service = PathService(grid := Grid(np.ones((4, 9))), None)
    agents = [service.add_agent((1.5, 1.5), 4, size=n, avoidance_enabled=True) for n in (3, 1)]
    agents[0].target_position = (7.5, 1.5)
    with pytest.raises(ValueError, match="no room"):
        service.grid = Grid(np.ones((2, 20)))
    assert service.grid is grid
    assert walk(service, agents[0])[-1] == (7.5, 1.5)


def test_an_agent_says_what_it_was_given():
    service, agent = walker(Grid(np.ones((3, 300))), (1, 1), size=np.uint8(2), pushable=False)
    service.move_group([agent, service.add_agent((0.5, 0.5), 4)], (299, 2))
    service.update(100)
    assert (agent.size, agent.pushable, agent.is_target_reached()) == (2, False, True)


class TestCallbacks:
    def test_may_set_a_new_target(self):
        service, agent = walker("...", goal=(2, 0))
        visits = []

        def turn_round():
            visits.append(agent.cell[0])
            agent.target_position = (3 - agent.position[0], 0.5)

        agent.target_reached.connect(turn_round)
        for _ in range(4):
            service.update(1)
        assert visits == [2, 0, 2, 0]

    @pytest.mark.parametrize("name", ["path_changed", "waypoint_reached", "target_reached"])
    def test_may_remove_agents(self, name):
        service, agent = walker("...", goal=(2, 0))
        other = service.add_agent((0.5, 0.5), speed=4)
        other.target_position = (2.5, 0.5)
        heard = listen(other)
        getattr(agent, name).connect(lambda *_: list(map(service.remove_agent, service.agents)))
        service.update(1)
        assert service.positions.shape == (0, 2)
        assert "navigation_finished" not in heard

    def test_may_stop_it_on_a_waypoint(self):
        service, agent = walker("....", goal=(3, 0))
        agent.waypoint_reached.connect(lambda point: point == (1.5, 0.5) and agent.stop())
        service.update(9)
        assert agent.position == (1.5, 0.5)

    def test_one_that_raises_costs_no_other_agent_its_signals(self):
        service, agent = walker("...", goal=(2, 0))
        other = service.add_agent((0.5, 0.5), speed=4)
        other.target_position = (2.5, 0.5)
        agent.target_reached.connect(lambda: 1 / 0)
        heard = listen(other)
        with pytest.raises(ZeroDivisionError):
            service.update(1)
        service.update(0)
        assert heard[-1] == "navigation_finished"


class TestCache:
    def test_answers_from_anywhere_on_a_recent_route(self):
        service, agent = walker(Grid(np.ones((9, 9))))
        for goal in [(8.5, 0.5), (0.5, 8.5), (8.2, 0.9), (0.5, 8.5)]:
            agent.target_position = goal
            service.update(0)
        agent.position = (4.5, 0.5)
        agent.target_position = (8.5, 0.5)
        service.update(0)
        assert (service.stats.searches, service.stats.cache_hits, agent.path.cost) == (2, 3, 4)

    @pytest.mark.parametrize(
        ("cell", "cost", "searches"),
        [
            ((5, 1), 0, 1),  # a wall beside the route
            ((0, 0), 0, 1),  # a wall behind the agent
            ((5, 11), 1, 1),  # a door too far off to help
            ((7, 0), 3, 2),  # mud on the route
            ((4, 0), 1, 2),  # a door that gives a short cut
        ],
    )
    def test_keeps_what_an_edit_cannot_break_or_beat(self, cell, cost, searches):
        grid = Grid(np.ones((12, 12)))
        grid.set_cost((5, 11), 0)
        grid.fill(4, 0, 1, 3, 0 if cell == (4, 0) else 1)
        service, _ = walker(grid, goal=(11, 0), speed=1)
        service.update(1.5)
        grid.set_cost(cell, cost)
        service.update(0)
        assert service.stats.searches == searches


def test_everyone_gets_a_route_on_the_smallest_budget():
    service = PathService(Grid(serpentine(23)), budget_ms=0)
    agents = [service.add_agent((x + 0.5, 0.5), speed=0) for x in range(5)]
    for frame in range(3000):
        for agent in agents:
            agent.target_position = (frame % 7, 22)
        service.update(FRAME)
        if all(agent.path for agent in agents):
            break
    assert all(agent.path for agent in agents)


class TestBodyThatTheGameMoves:
    TEXT = """
        ...#....
        ...#.##.
        .....#..
    """

    def steer(self, service, agent, step=0.11):
        for _ in range(2000):
            goal, (x, y) = agent.get_next_path_position(), agent.position
            if distance := math.dist(goal, (x, y)):
                agent.position = (
                    x + (goal[0] - x) * step / distance,
                    y + (goal[1] - y) * step / distance,
                )
            service.update(FRAME)
            assert service.grid.is_walkable(agent.cell)
            if agent.is_navigation_finished():
                return
        pytest.fail("it never arrived")

    @pytest.mark.parametrize("smooth", [False, True])
    def test_is_led_round_walls(self, smooth):
        service, agent = walker(self.TEXT, goal=(6, 2), speed=None, smooth=smooth)
        heard = listen(agent)
        self.steer(service, agent)
        assert math.dist(agent.position, (6.5, 2.5)) <= agent.target_desired_distance
        assert heard == ["path_changed", "target_reached", "navigation_finished"]

    def test_is_not_moved_by_the_service(self):
        service, agent = walker(self.TEXT, goal=(6, 2), speed=None)
        service.update(5)
        assert agent.position == (0.5, 0.5)

    def test_may_stop_short(self):
        service, agent = walker("........", goal=(7, 0), speed=None)
        agent.target_desired_distance = 3
        self.steer(service, agent)
        assert agent.position[0] == pytest.approx(4.5, abs=0.12)

    def test_gets_a_new_route_when_it_strays(self):
        service, agent = walker(Grid(np.ones((9, 9))), goal=(8, 0), speed=None)
        agent.path_max_distance = 2
        for y, searches in (0.5, 1), (2.4, 1), (3.5, 2):
            agent.position = (1, y)
            service.update(FRAME)
            service.update(FRAME)
            assert service.stats.searches == searches

    def test_gets_a_new_route_on_the_wrong_side_of_a_fence(self):
        service, agent = walker(".....\n.....", goal=(3, 0), speed=None)
        service.grid.cut_many([(x, 0) for x in range(4)], [(x, 1) for x in range(4)])
        service.update(FRAME)
        agent.position = (0.5, 1.2)
        service.update(FRAME)
        service.update(FRAME)
        assert agent.get_next_path_position() == (1.5, 1.5)

    def test_is_not_sent_back_when_carried_along_its_route(self):
        service, agent = walker("........", goal=(7, 0), speed=None)
        service.update(FRAME)
        agent.position = (4.5, 0.5)
        assert agent.get_next_path_position() == (5.5, 0.5)

    def test_hears_of_a_link_before_it_is_steered_at_the_far_end(self):
        service, agent = walker("..#..", goal=(4, 0), speed=None)
        service.grid.link((1, 0), (3, 0), 1)
        agent.link_reached.connect(lambda _, end: setattr(agent, "position", end))
        self.steer(service, agent)

    @pytest.mark.parametrize("goal", [None, (3, 0)])
    def test_is_led_out_of_a_wall(self, goal):
        service, agent = walker("#...", goal=goal, speed=None)
        service.update(FRAME)
        assert agent.get_next_path_position() == (1.5, 0.5)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda s, a: s.update(-1), "dt must be"),
        (lambda s, a: s.update(math.nan), "dt must be"),
        (lambda s, a: setattr(a, "target_position", (math.nan, 0)), "target_position must be"),
        (lambda s, a: setattr(a, "target_position", "here"), "target_position must be"),
        (lambda s, a: setattr(a, "position", (9, 0)), "outside the grid, which is 3 by 1"),
        (lambda s, a: s.add_agent((-1, 0), 1), "outside the grid"),
        (lambda s, a: s.add_agent((0, 0), -1), "speed must be"),
        (lambda s, a: s.add_agent((0, 0), 1, size=0), "size must be"),
        (lambda s, a: s.add_agent((0, 0), 1, size=2**31 - 1), "size must be"),
        (lambda s, a: PathService(s.grid).remove_agent(a), "isn't one of"),
        (lambda s, a: PathService(s.grid, -2), "budget_ms must be"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(misuse, message):
    service, agent = walker("...", goal=(2, 0))
    with pytest.raises(ValueError, match=message):
        misuse(service, agent)
    assert walk(service, agent)[-1] == (2.5, 0.5)
    assert service.agents == [agent]


def test_a_signal_can_be_awaited_under_asyncio():
    service, agent = walker("..", goal=(1, 0))

    async def main():
        asyncio.get_running_loop().call_soon(service.update, 1)
        return await agent.waypoint_reached

    assert asyncio.run(main()) == (0.5, 0.5)


def test_aiming_afresh_at_a_link_does_not_stop_it_crossing():
    service, agent = walker("..#...", goal=(4, 0))
    service.grid.link((1, 0), (3, 0), 1)
    targets = itertools.cycle([(5.5, 0.5), (4.5, 0.5)])
    agent.link_reached.connect(lambda *_: setattr(agent, "target_position", next(targets)))
    assert walk(service, agent)[-1] == (5.5, 0.5)


def test_a_click_does_not_wait_behind_the_checks_after_an_edit():
    service = PathService(Grid(np.ones((4, 9))), None)
    agents = [service.add_agent((0.5, 0.5), speed=0) for _ in range(50)]
    for agent in agents:
        agent.target_position = (8.5, 0.5)
    service.update(0)
    service.budget_ms = 0
    service.grid.set_blocked((4, 3), True)
    service.update(0)
    agents[-1].target_position = (3.5, 0.5)
    for _ in range(4):
        service.update(0)
    assert not agents[-1].is_planning()


@pytest.mark.parametrize("x", range(1, 9))
def test_a_body_of_even_size_sent_to_a_centre_covers_that_cell(x):
    grid = Grid(np.ones((3, 9)), layout=SquareLayout(0.1))
    service = PathService(grid, None)
    agent = service.add_agent((0.1, 0.1), speed=1, size=2)
    agent.target_position = grid.to_world((x, 2))
    walk(service, agent)
    assert (agent.cell, agent.is_target_reached()) == ((min(x, 7), 1), True)


@pytest.mark.parametrize("smooth", [False, True])
def test_a_route_too_long_for_one_slice_is_whole(smooth):
    size = 151
    service, agent = walker(Grid(serpentine(size)), goal=(0, size - 1), speed=1e5, smooth=smooth)
    service.update(0)
    assert agent.path.cost == pytest.approx(find_path(service.grid, (0, 0), (0, size - 1)).cost)
    walk(service, agent)
    assert (agent.is_target_reached(), service.stats.searches) == (True, 1)


def test_a_smooth_line_keeps_off_a_hexagon_s_corner():
    grid = Grid.from_text(".....\n..#..\n.....", layout=HexLayout((1, 2 / math.sqrt(3))))
    wall = grid.to_world((2, 1))
    for start, goal in itertools.product([(0, 0), (0, 1), (0, 2)], [(4, 0), (4, 1), (4, 2)]):
        trail = walk(*walker(grid, start, goal, smooth=True))
        assert min(math.dist(point, wall) for point in trail) > 0.86
