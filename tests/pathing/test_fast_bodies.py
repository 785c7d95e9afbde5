"""A body that the game moves a full step toward its waypoint arrives, however long that step is."""

import math
import random

import numpy as np
import pytest
import shapely
from hypothesis import given, settings

from pathing import COMPILED, Grid, HexLayout, SquareLayout
from tests.pathing.reference import models, seeds
from tests.pathing.walks import FRAME, listen, walker

MAZE = """
    .....#......
    ####.#.####.
    .....#.#....
    .#####.#.###
    .......#....
"""


class Game:
    """The loop of docs/agents.md. Its body meets no walls, unless `is_solid`."""

    def __init__(self, service, agent, jumps_links=True, is_solid=False):
        self.service, self.agent, self.is_solid = service, agent, is_solid
        self.position = self.came_from = agent.position
        if jumps_links:
            agent.link_reached.connect(self.jump)

    def jump(self, _, end):
        self.position = end

    def frame(self, step, dt=FRAME):
        self.agent.position = self.position
        self.service.update(dt)
        way = np.subtract(self.agent.get_next_path_position(), self.position)
        if distance := math.hypot(*way):
            self.came_from = self.position
            self.move(way / distance * step)

    def move(self, way):
        grid = self.service.grid
        if not self.is_solid:
            self.position = tuple(np.add(self.position, way).tolist())
            return
        for part in [(way[0] / 20, 0), (0, way[1] / 20)] * 20:  # it slides along walls
            point = tuple(np.add(self.position, part).tolist())
            if grid.contains(cell := grid.to_cell(point)) and grid.is_walkable(cell):
                self.position = point

    def play(self, step, frames=2000):
        for count in range(frames):
            self.frame(step)
            if self.agent.is_navigation_finished():
                return count
        pytest.fail(f"{self.agent} never finished")

    def miss(self, point):
        """How near its last move came to a point."""
        return shapely.LineString([self.came_from, self.position]).distance(shapely.Point(point))


def in_pixels(text, **options):
    return walker(Grid.from_text(text, layout=SquareLayout(16)), speed=None, **options)


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("speed", [60, 600, 960, 1500, 6000, 20_000])
def test_it_goes_round_corners_on_one_route(speed, smooth):
    service, agent = in_pixels(MAZE, goal=(11, 4), smooth=smooth)
    game, heard, passed = Game(service, agent), listen(agent), []
    agent.waypoint_reached.connect(passed.append)
    game.play(speed * FRAME)
    assert heard == ["path_changed", "target_reached", "navigation_finished"]
    assert passed == agent.get_current_navigation_path()
    assert game.miss(agent.target_position) <= 4


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("speed", [600, 960, 1500, 6000])
def test_a_solid_body_arrives_too(speed, smooth):
    service, agent = in_pixels(MAZE, goal=(11, 4), smooth=smooth)
    Game(service, agent, is_solid=True).play(speed * FRAME)
    assert agent.is_target_reached() and agent.cell == (11, 4)


@pytest.mark.parametrize("speed", [600, 1500, 6000])
def test_it_loses_no_time_on_a_straight(speed):
    service, agent = in_pixels("." * 60, goal=(50, 0))
    assert Game(service, agent).play(speed * FRAME) <= math.ceil(50 * 16 / (speed * FRAME))


def test_it_needs_no_tolerance():
    service, agent = in_pixels(MAZE, goal=(11, 4))
    agent.path_desired_distance = agent.target_desired_distance = 0
    Game(service, agent).play(7.3)
    assert agent.is_target_reached()


def test_it_has_not_arrived_when_it_is_put_down_across_its_target():
    service, agent = in_pixels(MAZE, goal=(0, 2))
    service.update(FRAME)
    agent.position = service.grid.to_world((0, 9))
    service.update(FRAME)
    assert not agent.is_navigation_finished()


def test_it_has_not_arrived_when_a_link_carries_it_over_its_target():
    service, agent = in_pixels("..#.....", goal=(4, 0))
    service.grid.link((1, 0), (7, 0), 1)
    game = Game(service, agent)
    game.play(10)
    assert agent.is_target_reached() and agent.cell == (4, 0)


def test_it_stays_where_it_ran_to_when_its_target_is_given_every_frame():
    service, agent = in_pixels("....#...", goal=(3, 0))
    game = Game(service, agent)
    game.play(35)
    assert agent.cell == (4, 0)
    for _ in range(5):
        agent.target_position = agent.target_position
        game.frame(35)
        assert agent.is_target_reached() and game.position == (78, 8)


def test_it_is_not_shut_in_by_running_through_a_wall():
    service, agent = in_pixels("....#...", goal=(3, 0))
    game = Game(service, agent)
    game.play(90)
    assert agent.cell == (6, 0)
    agent.target_position = service.grid.to_world((0, 0))
    game.play(90)
    assert agent.is_target_reached()


def test_one_that_a_wall_stops_after_an_overrun_is_led_back_round_it():
    service, agent = in_pixels(".....\n#.###", goal=(1, 1))
    service.update(FRAME)
    agent.position = service.grid.to_world((4, 0))
    assert agent.get_next_path_position() == service.grid.to_world((1, 1))
    for _ in range(30):
        service.update(FRAME)
    assert agent.get_next_path_position() == service.grid.to_world((3, 0))


def test_one_that_runs_over_its_way_out_of_a_wall_comes_to_rest():
    service, agent = in_pixels("#.###")
    game = Game(service, agent)
    for _ in range(4):
        game.frame(40)
    assert game.position == agent.get_next_path_position() == (48, 8)


def test_a_smooth_body_off_its_hexagon_s_centre_sets_off():
    grid = Grid(np.ones((3, 8)), layout=HexLayout((1, 2 / math.sqrt(3)), stagger_index="even"))
    service, agent = walker(grid, goal=(7, 1), speed=None, smooth=True)
    agent.position = 1.966, 2.185
    Game(service, agent).play(0.2)
    assert agent.is_target_reached()


@settings(max_examples=300 if COMPILED else 40)
@given(models(largest=10), seeds)
def test_it_arrives_at_any_speed_and_frame_rate(model, seed):
    rng = random.Random(seed)
    for _ in range(rng.choice([0, 0, 6, 20])):
        model.edit(rng)
    size, start = rng.choice(model.sizes), rng.choice(model.cells)
    if not model.fits(start, size):
        return
    _, cheapest = model.solve(size)
    reachable = [
        cell for cell in model.cells if cheapest[model.index(start), model.index(cell)] < math.inf
    ]

    def centre(cell):
        ends = model.grid.to_world(cell), model.grid.to_world(np.add(cell, size - 1))
        return tuple(np.mean(ends, axis=0).tolist())

    service, agent = walker(model.grid, speed=None, size=size, smooth=rng.random() < 0.5)
    agent.position = np.add(centre(start), (rng.uniform(-0.2, 0.2), rng.uniform(-0.2, 0.2)))
    agent.target_position = target = centre(rng.choice(reachable))
    jumps_links = rng.random() < 0.7
    game = Game(service, agent, jumps_links)
    step = rng.choice([0.2, 0.625, 1, 2, rng.uniform(0.5, 4), rng.uniform(4, 40)])
    dt, unevenness, insists = (
        rng.choice([1 / 240, FRAME, 0.5]),
        rng.choice([0, 0.9]),
        rng.random() < 0.3,
    )
    # Other orders may come first and leave it anywhere, if there is always a way back.
    is_two_way = np.array_equal(np.isinf(cheapest), np.isinf(cheapest.T))
    for _ in range(rng.choice([0, 12]) if is_two_way and jumps_links else 0):
        agent.target_position = centre(rng.choice(reachable))
        game.frame(step, dt)
    agent.target_position = target
    for _ in range(2000):
        if insists:
            agent.target_position = target
        share = 1 + rng.uniform(-unevenness, unevenness)
        game.frame(step * share, dt * share)
        if agent.is_navigation_finished():
            break
    assert agent.is_target_reached()
    assert game.miss(target) <= agent.target_desired_distance + 1e-6
