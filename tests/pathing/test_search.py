import math
import random

import pytest
from hypothesis import given, settings

from pathing import Grid, HexLayout, Search, find_path
from tests.pathing.reference import models, seeds


@settings(max_examples=60)
@given(models(largest=9), seeds)
def test_watched_searches_find_cheapest_paths(model, seed):
    rng = random.Random(seed)
    for _ in range(rng.choice([0, 6])):
        model.edit(rng)
    start, goal = rng.choices(model.cells, k=2)
    for method in "astar", "dijkstra":
        path = Search(model.grid, start, goal, method).finish()
        model.check(path, start, goal, model.solve(), partial=False)


def test_each_step_closes_one_cell_with_the_classic_scores():
    search = Search(Grid([[10] * 4] * 3, diagonal_cost=1.4), (0, 0), (3, 2))
    assert (search.open, search.closed, search.current) == ([(0, 0)], [], None)
    search.step()
    assert search.scores((1, 1)) == (14, pytest.approx(24), pytest.approx(38), (0, 0))
    assert search.scores((3, 2)).g == math.inf
    assert search.states().tolist() == [[2, 1, 0, 0], [1, 1, 0, 0], [0, 0, 0, 0]]
    search.step(2)
    assert (len(search.closed), search.done, bool(search.path)) == (3, False, False)
    search.step()
    assert (search.done, search.path.cost) == (True, pytest.approx(38))


def test_the_wavefront_counts_rings_and_ignores_costs():
    search = Search(Grid.from_text(".9.\n.9.\n.9."), (0, 0), (2, 2), "wavefront")
    assert search.finish().cost == 2
    assert [search.scores(cell).g for cell in [(1, 0), (1, 1), (2, 1)]] == [1, 1, 2]


def test_jump_points_expand_fewer_cells():
    grid = Grid.from_text("....#....\n" * 6 + ".........")
    plain, jump = (Search(grid, (0, 0), (8, 0), method) for method in ("astar", "jump"))
    assert jump.finish().cost == pytest.approx(plain.finish().cost)
    assert jump.expanded < plain.expanded / 3


def test_manhattan_can_miss_the_cheapest_path():
    grid = Grid.from_text("""
        .........
        .#...#...
        ...#...#.
        .#...#...
        .........
    """)
    pairs = [((0, y), (8, other)) for y in range(5) for other in range(5)]
    excess = [
        Search(grid, *pair, heuristic="manhattan").finish().cost - find_path(grid, *pair).cost
        for pair in pairs
    ]
    assert min(excess) == pytest.approx(0)
    assert max(excess) > 0.5


def test_later_edits_do_not_disturb_it():
    grid = Grid.from_text("...")
    search = Search(grid, (0, 0), (2, 0))
    grid.set_blocked((1, 0), True)
    assert search.finish().cost == 2


@pytest.mark.parametrize(
    ("grid", "options", "why"),
    [
        (Grid([[1, 2]]), {"method": "jump"}, "equal costs"),
        (Grid([[1, 1]], layout=HexLayout(1)), {"method": "jump"}, "square or isometric"),
        (Grid([[1, 1]], layout=HexLayout(1)), {"heuristic": "octile"}, "hexagons"),
        (Grid([[1, 1]]), {"method": "bfs"}, "method must be"),
    ],
)
def test_a_choice_that_does_not_apply_says_why(grid, options, why):
    with pytest.raises(ValueError, match=why):
        Search(grid, (0, 0), (1, 0), **options)
