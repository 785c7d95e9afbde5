import heapq
import math
import random
from itertools import pairwise, product

import pytest

from pathing import AStarGrid2D


def updated(region=(0, 0, 5, 5), **properties):
    astar = AStarGrid2D()
    astar.region = region
    for name, value in properties.items():
        setattr(astar, name, value)
    astar.update()
    return astar


def test_the_class_references_example():
    astar = updated((0, 0, 32, 32), cell_size=(16, 16))
    assert astar.get_id_path((0, 0), (3, 4)) == [(0, 0), (1, 1), (2, 2), (3, 3), (3, 4)]
    assert astar.get_point_path((0, 0), (3, 4)) == [(0, 0), (16, 16), (32, 32), (48, 48), (48, 64)]


@pytest.mark.parametrize(
    ("name", "default", "other", "dirties"),
    [
        ("region", (0, 0, 0, 0), (-1, 2, 3, 4), True),
        ("size", (0, 0), (3, 4), True),
        ("offset", (0, 0), (8, 8), True),
        ("cell_size", (1, 1), (16, 8), True),
        ("cell_shape", 0, 2, True),
        ("diagonal_mode", 0, 3, False),
        ("default_compute_heuristic", 0, 1, False),
        ("default_estimate_heuristic", 0, 1, False),
        ("jumping_enabled", False, True, False),
    ],
)
def test_properties_have_godots_defaults_and_accessors(name, default, other, dirties):
    astar = AStarGrid2D()
    getter = getattr(astar, ("is_" if name == "jumping_enabled" else "get_") + name)
    assert getattr(astar, name) == getter() == default
    setattr(astar, name, default)
    assert not astar.is_dirty()
    getattr(astar, "set_" + name)(other)
    assert getattr(astar, name) == getter() == other
    assert astar.is_dirty() == dirties
    assert getattr(AStarGrid2D(), name) == default


def test_constants_have_godots_numbers_under_both_names():
    for enum, prefix, names in [
        ("Heuristic", "HEURISTIC", "EUCLIDEAN MANHATTAN OCTILE CHEBYSHEV MAX"),
        (
            "DiagonalMode",
            "DIAGONAL_MODE",
            "ALWAYS NEVER AT_LEAST_ONE_WALKABLE ONLY_IF_NO_OBSTACLES MAX",
        ),
        ("CellShape", "CELL_SHAPE", "SQUARE ISOMETRIC_RIGHT ISOMETRIC_DOWN MAX"),
    ]:
        for number, name in enumerate(f"{prefix}_{name}" for name in names.split()):
            assert getattr(AStarGrid2D, name) == getattr(AStarGrid2D, enum)[name] == number


def test_update_clears_points_only_when_dirty():
    astar = updated()
    astar.set_point_solid((1, 1))
    astar.set_point_weight_scale((2, 2), 3)
    astar.update()
    assert (astar.is_point_solid((1, 1)), astar.get_point_weight_scale((2, 2))) == (True, 3)
    assert astar.get_id_path((0, 0), (1, 1)) == []
    astar.offset = (8, 8)
    with pytest.raises(RuntimeError, match=r"call update\(\)"):
        astar.get_id_path((0, 0), (1, 1))
    astar.update()
    assert (astar.is_point_solid((1, 1)), astar.get_point_weight_scale((2, 2))) == (False, 1)
    assert astar.get_id_path((0, 0), (1, 1)) == [(0, 0), (1, 1)]


def test_clear_empties_the_region():
    astar = updated()
    astar.clear()
    assert astar.region == (0, 0, 0, 0)
    assert not astar.is_dirty()
    assert not astar.is_in_bounds(0, 0)
    assert astar.get_point_data_in_region((0, 0, 5, 5)) == []


@pytest.mark.parametrize(("shape", "position"), [(0, (-54, 68)), (1, (42, 68)), (2, (-54, 36))])
def test_positions_count_from_id_zero_not_from_the_regions_corner(shape, position):
    astar = updated(((-4, -4), (9, 9)), cell_size=(32, 16), offset=(10, 20), cell_shape=shape)
    assert astar.get_point_position((-2, 3)) == position
    assert astar.get_point_path((0, 0), (-2, 3))[-1] == astar.get_point_position((-2, 3))


def test_regions_are_clipped():
    astar = updated((-2, -2, 4, 4))
    astar.get_id_path((0, 0), (1, 1))
    astar.fill_solid_region((-9, -9, 8, 8))
    astar.fill_solid_region((50, 50, 2, 2))
    astar.fill_weight_scale_region((-1, -9, 99, 99), 2.5)
    assert astar.get_point_data_in_region((-3, -3, 3, 2)) == [
        {"id": (-2, -2), "position": (-2, -2), "solid": True, "weight_scale": 1},
        {"id": (-1, -2), "position": (-1, -2), "solid": False, "weight_scale": 2.5},
    ]


def test_solid_ends_and_partial_paths():
    astar = updated((0, 0, 4, 1))
    assert astar.get_id_path((2, 0), (2, 0)) == [(2, 0)]
    astar.set_point_solid((2, 0))
    for goal in (2, 0), (3, 0):
        assert astar.get_id_path((0, 0), goal) == []
        assert astar.get_id_path((0, 0), goal, True) == [(0, 0), (1, 0)]
        assert astar.get_point_path((0, 0), goal, allow_partial_path=True) == [(0, 0), (1, 0)]
        assert astar.get_id_path((2, 0), goal, True) == []


def test_a_weight_of_zero_is_free_and_an_infinite_one_is_a_last_resort():
    astar = updated((0, 0, 5, 3), diagonal_mode=AStarGrid2D.DIAGONAL_MODE_NEVER)
    astar.fill_weight_scale_region((0, 1, 5, 2), 0)
    assert astar.get_id_path((0, 0), (4, 0)) == [(0, 0), *((x, 1) for x in range(5)), (4, 0)]
    assert astar.get_point_weight_scale((0, 1)) == 0
    astar.fill_weight_scale_region((2, 0, 1, 3), math.inf)
    assert astar.get_id_path((0, 0), (4, 0))[-1] == (4, 0)


def step_cost(astar, a, b):
    """By the class reference's rules, or None if the step isn't allowed."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    if max(dx, dy) != 1 or not astar.is_in_boundsv(b) or astar.is_point_solid(b):
        return None
    beside = astar.is_point_solid((a[0], b[1])) + astar.is_point_solid((b[0], a[1]))
    if dx and dy and beside > (2, -1, 1, 0)[astar.diagonal_mode]:
        return None
    lengths = math.hypot(dx, dy), dx + dy, math.hypot(dx, dy), 1
    return lengths[astar.default_compute_heuristic] * astar.get_point_weight_scale(b)


def cheapest(astar, start, goal):
    frontier, seen = [] if astar.is_point_solid(start) else [(0, start)], set()
    while frontier:
        cost, (x, y) = heapq.heappop(frontier)
        if (x, y) == goal:
            return cost
        if (x, y) not in seen:
            seen.add((x, y))
            for other in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if (step := step_cost(astar, (x, y), other)) is not None:
                    heapq.heappush(frontier, (cost + step, other))
    return None


@pytest.mark.parametrize("seed", range(6))
def test_paths_are_cheapest_through_any_run_of_changes(seed):
    rng = random.Random(seed)
    astar = updated((-3, -5, 7, 8), jumping_enabled=seed % 2, default_estimate_heuristic=seed % 4)
    ids = list(product(range(-3, 4), range(-5, 3)))
    for _ in range(40):
        astar.set_point_solid(rng.choice(ids), rng.random() < 0.7)
        astar.fill_weight_scale_region((rng.choice(ids), (2, 3)), rng.choice([0, 0.5, 1, 4]))
        if rng.random() < 0.3:
            setattr(
                astar, rng.choice(["diagonal_mode", "default_compute_heuristic"]), rng.randrange(4)
            )
        start, goal = rng.sample(ids, 2)
        path, expected = astar.get_id_path(start, goal), cheapest(astar, start, goal)
        if expected is None:
            assert path == []
        else:
            assert (path[0], path[-1]) == (start, goal)
            cost = sum(step_cost(astar, a, b) for a, b in pairwise(path))
            assert cost == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda astar: astar.set_point_solid((-1, 0)), r"\(-1, 0\) is outside the region"),
        (lambda astar: astar.get_id_path((0, 0), (5, 0)), r"to_id \(5, 0\) is outside"),
        (lambda astar: astar.get_id_path((0.5, 0), (1, 0)), "from_id must be two integers"),
        (lambda astar: astar.set_point_weight_scale((0, 0), -1), "0 or more"),
        (lambda astar: astar.fill_weight_scale_region((0, 0, 1, 1), math.nan), "0 or more"),
        (lambda astar: astar.set_region((0, 0, -1, 1)), "no negative size"),
        (lambda astar: astar.set_region((32, 32)), "four integers"),
        (lambda astar: astar.set_diagonal_mode(astar.DIAGONAL_MODE_MAX), "DIAGONAL_MODE_NEVER"),
        (lambda astar: updated((0, 0, 10**6, 10**6)), "too large"),
    ],
)
def test_bad_input_is_a_clear_error(call, message):
    astar = updated()
    with pytest.raises(ValueError, match=message):
        call(astar)
    assert len(astar.get_id_path((0, 0), (4, 4))) == 5


@pytest.mark.parametrize("name", ["_compute_cost", "_estimate_cost"])
def test_overriding_a_cost_is_refused(name):
    with pytest.raises(TypeError, match=f"Hilly overrides {name}.*set_point_weight_scale"):
        type("Hilly", (AStarGrid2D,), {name: lambda self, a, b: 1})


def test_a_subclass_need_not_call_super():
    class Board(AStarGrid2D):
        def __init__(self):
            self.size = (2, 1)
            self.update()

    assert Board().get_id_path((0, 0), (1, 0)) == [(0, 0), (1, 0)]
