import math
import random
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathing import DIAGONAL_MODES, Grid, HexLayout, Profile, Search, find_path
from tests.pathing.reference import models, seeds
from tests.pathing.terrains import PROFILES, TerrainModel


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


@settings(max_examples=60)
@given(models(largest=9, kind=TerrainModel), seeds)
def test_it_keeps_to_a_profile_a_size_and_a_querys_rules(model, seed):
    rng = random.Random(seed)
    model.paint(rng)
    for _ in range(rng.choice([0, 6])):
        model.edit(rng)
    start, goal = rng.choices(model.cells, k=2)
    size, profile, rules = rng.choice(model.sizes), rng.choice(PROFILES), model.any_rules(rng)
    steps, cheapest = solution = model.solve_under(profile, size, [start], **rules)

    def path(method):
        return Search(model.grid, start, goal, method, size=size, profile=profile, **rules).finish()

    for method in "astar", "dijkstra":
        model.check(path(method), start, goal, solution, partial=False)
    for method in "greedy", "wavefront":
        cells = list(path(method))
        assert bool(cells) == (cheapest[model.index(start), model.index(goal)] < math.inf)
        assert set(pairwise(cells)) <= set(steps)
    assert path("wavefront").cost == (len(cells) - 1 if cells else math.inf)


def everything(search, cells):
    state = search.open, search.closed, search.open_list(), search.current, search.last_step
    scores = [search.scores(cell) for cell in cells]
    return *state, scores, search.states().tolist(), search.done, list(search.path)


@settings(max_examples=60)
@given(models(largest=12), seeds, st.sampled_from(["astar", "dijkstra", "greedy"]))
def test_every_step_is_the_textbooks_and_can_be_gone_back_to(model, seed, method):
    rng = random.Random(seed)
    for _ in range(rng.choice([0, 8])):
        model.edit(rng)
    start, goal = rng.choices(model.cells, k=2)
    search, steps = Search(model.grid, start, goal, method), model.steps()
    g = {start: 0} if model.fits(start, 1) else {}
    parents, closed, seen = {start: None}, set(), [everything(search, model.cells)]
    while not search.done:
        listed = search.open_list()
        assert sorted(listed) == sorted(set(g) - closed)
        keys = [search.scores(cell).h + (method != "greedy") * g[cell] for cell in listed]
        assert keys == pytest.approx(sorted(keys))
        before = {cell: search.scores(cell) for cell in listed}
        search.step()
        taken, opened, improved, _ = search.last_step
        assert taken == search.current == listed[0]
        closed.add(taken)
        totals = {b: g[a] + cost for (a, b), cost in steps.items() if a == taken != goal}
        better = {b for b in set(totals) - closed if totals[b] < g.get(b, math.inf)}
        assert (set(opened), improved) == (better - set(g), {b: before[b] for b in better & set(g)})
        g |= {cell: totals[cell] for cell in better}
        parents |= dict.fromkeys(better, taken)
        assert {c: search.scores(c)[::3] for c in g} == {c: (g[c], parents[c]) for c in g}
        seen.append(everything(search, model.cells))
    assert goal in closed or closed == set(g)
    for expanded in rng.choices(range(len(seen)), k=10):
        search.seek(expanded)
        assert everything(search, model.cells) == seen[expanded]


def test_seeking_stops_at_either_end():
    search = Search(Grid.from_text("...."), (0, 0), (3, 0))
    search.seek(10**30)
    assert (search.expanded, search.done) == (4, True)
    search.seek(-5)
    assert (search.expanded, search.done, bool(search.path)) == (0, False, False)
    with pytest.raises(TypeError):
        search.seek(1.5)


def test_seeking_takes_no_more_memory_and_searches_no_further():
    costs = np.random.default_rng(0).choice([0, 1, 2, 5], (96, 96))
    costs[:2, :2], costs[-1, -1] = 1, 0
    search = Search(Grid(costs), (0, 0), (95, 95))
    tracemalloc.start()
    search.finish()
    assert search.current
    recorded, work = tracemalloc.get_traced_memory()[0], search._astar.work
    for expanded in range(search.expanded, 0, -61):
        search.seek(expanded)
        assert search.open_list() or search.done
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert search._astar.work == work > costs.size / 2
    assert held - recorded < costs.size * 20


def test_greedy_search_is_quick_and_can_miss():
    grid = Grid.from_text(".9999.\n......\n......")
    greedy, astar = (Search(grid, (0, 0), (5, 0), method) for method in ("greedy", "astar"))
    assert greedy.finish().cost == 37 > astar.finish().cost
    assert greedy.expanded == 6


@pytest.mark.parametrize("diagonal", DIAGONAL_MODES)
def test_scans_are_clear_straight_lines_that_lead_to_what_they_open(diagonal):
    rng = np.random.default_rng(1)
    costs = rng.random((14, 45)) > np.where(np.arange(45) < 10, 0.25, 0)
    costs[:3, :3] = costs[-1, -1] = True
    grid, scans = Grid(costs, diagonal), []
    search = Search(grid, (44, 13), (0, 0), "jump", blocked=[(30, 5)])
    while not search.done:
        search.step()
        taken, opened, improved, lines = search.last_step
        scanned = {taken}
        for start, end in sorted(lines, key=lambda line: line[0] != taken):
            offset = np.subtract(end, start)
            length = np.abs(offset).max()
            assert start in scanned
            assert set(np.abs(offset)) <= {0, length}
            scanned |= {tuple(start + offset // length * n) for n in range(length + 1)}
        assert all(costs[y, x] and (x, y) != (30, 5) for x, y in scanned)
        if math.dist(taken, (30, 5)) > 3:  # next to a query's rules, it only steps
            assert {*opened, *improved} <= {end for _, end in lines}
        scans += lines
        assert np.array_equal(search.scans(7), np.reshape(scans[-7:], (-1, 2, 2)))
    assert len(scans) > 20
    assert search.path.cost == pytest.approx(
        find_path(grid, (44, 13), (0, 0), blocked=[(30, 5)]).cost
    )


def test_a_profile_that_nobody_else_holds_lasts_as_long_as_the_search():
    grid = Grid.from_text("....")
    grid.set_terrain([(1, 0), (2, 0)], "lava", cost=0)
    assert Search(grid, (0, 0), (3, 0), profile=Profile({"lava": 7})).finish().cost == 15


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
        (Grid([[1, 1]]), {"method": "jump", "extra_cost": {(1, 0): 2}}, "equal costs"),
        (Grid([[1, 1]]), {"blocked": [(2, 0)]}, r"blocked cell.*\(2, 0\)"),
        (Grid([[1, 1]]), {"method": "wavefront", "extra_cost": {(1, 0): -1}}, r"\(1, 0\) is -1"),
        (Grid([[1, 1]], layout=HexLayout(1)), {"method": "jump"}, "square or isometric"),
        (Grid([[1, 1]], layout=HexLayout(1)), {"heuristic": "octile"}, "hexagons"),
        (Grid([[1, 1]]), {"method": "bfs"}, "method must be"),
    ],
)
def test_a_choice_that_does_not_apply_says_why(grid, options, why):
    with pytest.raises(ValueError, match=why):
        Search(grid, (0, 0), (1, 0), **options)


@pytest.mark.parametrize("method", ["astar", "dijkstra", "greedy", "jump", "wavefront"])
@pytest.mark.parametrize("first_look", [0, 5, 200, math.inf])
@pytest.mark.parametrize("goal", [(29, 29), (29, 0)])
def test_the_record_is_the_same_however_late_it_is_first_asked_for(method, first_look, goal):
    costs = np.random.default_rng(1).random((30, 30)) > 0.2
    costs[:2, :2], costs[-2:, -2:], costs[0, 29] = True, True, False
    early, late = (Search(Grid(costs), (0, 0), goal, method) for _ in range(2))
    assert early.open == [(0, 0)]
    for steps in first_look, 70, math.inf:
        early.step(steps)
        late.step(steps)
        assert (late.done, late.expanded) == (early.done, early.expanded)
        assert (late.last_step, late.open_list()) == (early.last_step, early.open_list())
        assert (late.closed, list(late.path)) == (early.closed, list(early.path))
    assert bool(late.path) == (goal == (29, 29))


def test_a_search_that_is_only_run_keeps_no_record():
    search = Search(Grid(np.ones((200, 200))), (0, 0), (199, 199), "dijkstra")
    tracemalloc.start()
    assert search.finish()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < search.expanded * 8
