"""Edits of many cells or links are right, and their work follows what they change."""

import itertools
import random
import threading
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings

from pathing import COMPILED, Grid, find_path, find_paths
from pathing.coordinates import Box
from pathing.grid import graphs
from pathing.grid.tables.repairs import Repairs
from pathing.grid.tables.tables import Tables
from pathing.kernels.grid.links import Links
from tests.pathing.reference import models, seeds
from tests.pathing.walks import walker

SIDE = 512 if COMPILED else 192
CORNERS = np.array([(1, 1), (SIDE - 3, SIDE - 3), (1, SIDE - 3)])


def area(box):
    return (box.right - box.left) * (box.bottom - box.top)


@pytest.fixture
def repaired(monkeypatch):
    """Each box whose moves and tables an edit works out again, in any graph."""
    boxes, repair = [], Tables.repair

    def note(tables, box, cheaper, dearer):
        boxes.append(box)
        repair(tables, box, cheaper, dearer)

    monkeypatch.setattr(Tables, "repair", note)
    return boxes


@pytest.mark.parametrize(
    "edit",
    [
        lambda grid: grid.set_costs(CORNERS, [0, 0.5, 3]),
        lambda grid: grid.cut_many(CORNERS, CORNERS + np.array([1, 0])),
    ],
)
def test_far_apart_cells_cost_only_their_surroundings(repaired, edit):
    grid = Grid(np.ones((SIDE, SIDE)))
    grid.graphs.get(3)
    edit(grid)
    assert len(repaired) == 6
    assert max(map(area, repaired)) <= 30


def test_a_dense_patch_is_one_box_even_with_a_cell_far_from_it(repaired):
    Grid(np.ones((SIDE, SIDE))).set_costs([*np.ndindex(60, 60), (SIDE - 2, SIDE - 2)], 2)
    assert sorted(map(area, repaired)) == [9, 61 * 61]


def test_the_last_cost_of_a_cell_counts():
    grid = Grid.from_text("...")
    grid.set_costs([(0, 0), (1, 0), (0, 0), (1, 0)], [7, 1, 1, 4])
    assert grid.costs.tolist() == [[1, 4, 1]]


def test_a_bad_cost_far_from_a_good_one_changes_nothing():
    grid = Grid(np.ones((SIDE, SIDE)))
    with pytest.raises(ValueError, match=rf"cell \(1, {SIDE - 3}\) is nan"):
        grid.set_costs(CORNERS, [2, 2, np.nan])
    assert grid.version == 0


def test_costs_that_do_not_match_their_cells_are_refused():
    with pytest.raises(ValueError, match="3 cells but 2 costs"):
        Grid(np.ones((SIDE, SIDE))).set_costs(CORNERS, [2, 2])


def test_a_route_between_far_apart_openings_stays_cached():
    costs = np.ones((SIDE, SIDE))
    costs[CORNERS[:, 1], CORNERS[:, 0]] = 0
    service, _ = walker(Grid(costs), (50, 60), (70, 60))
    service.update(0)
    service.grid.set_costs(CORNERS, 1)
    service.update(0)
    assert service.stats.searches == 1


def test_landmarks_are_repaired_only_round_scattered_cells():
    repairs, boxes = Repairs(2048**2), [Box.of((x, 2047 - x)) for x in range(0, 2048, 2)]
    for box in boxes * 2:
        repairs.add(box, 0b11)
    assert list(repairs.take(0)) == list(repairs.take(1)) == boxes
    assert not repairs.lanes


def test_repairs_that_pile_up_are_merged_and_none_is_lost():
    repairs, cells = Repairs(100**2), list(np.ndindex(100, 100))
    repairs.add(Box.of(cells[0]), 1)
    taking = repairs.take(0)
    boxes = [next(taking)]
    for cell in cells[1:]:
        repairs.add(Box.of(cell), 1)
    boxes += taking
    covered = np.zeros((100, 100), bool)
    for box in boxes:
        covered[box.window] = True
    assert covered.all() and len(boxes) < 100


@settings(max_examples=150 if COMPILED else 25)
@given(models(), seeds)
def test_paths_are_cheapest_after_edits_of_many_cells(model, seed):
    rng, grid = random.Random(seed), model.grid
    size = rng.choice(model.sizes)
    grid.prepare(size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graphs, "BOX_SIDE", rng.choice([1, 2, 32]))  # so that small grids are split
        for _ in range(3):
            cells = rng.choices(model.cells, k=rng.choice([2, 6, 40]))
            costs = rng.choices([0, 0.25, 1, 1, 7.5], k=len(cells))
            grid.set_costs(cells, costs)
            for (x, y), cost in zip(cells, costs, strict=True):
                model.costs[y, x] = cost
            pairs = [(a, rng.choice(model.sides[a])) for a in cells[:6] if model.sides[a]]
            one_way = rng.random() < 0.5
            grid.cut_many([a for a, _ in pairs], [b for _, b in pairs], one_way)
            model.cuts |= {*pairs, *([] if one_way else [(b, a) for a, b in pairs])}
            if rng.random() < 0.5:
                grid.prepare(size)
            assert np.array_equal(grid.costs, model.costs) and set(grid.cuts) == model.cuts
            check_paths(model, rng, size)


@settings(max_examples=60 if COMPILED else 10)
@given(models(largest=8), seeds)
def test_paths_are_cheapest_as_many_links_come_and_go(model, seed):
    rng, grid = random.Random(seed), model.grid
    size, hubs = rng.choice(model.sizes), rng.choices(model.cells, k=rng.choice([2, 50]))
    for added, kept in (8, 1), (150, 0.9), (40, 0.5), (0, 0.05), (5, 1):
        if rng.random() < 0.5:
            grid.prepare(size)
        for a, b in zip(rng.choices(hubs, k=added), rng.choices(model.cells, k=added), strict=True):
            if a != b:
                cost, one_way = rng.choice([0, 0.5, 3]), rng.random() < 0.5
                grid.link(a, b, cost, one_way)
                model.links |= dict.fromkeys([(a, b), (b, a)][: 2 - one_way], cost)
        for a, b in list(model.links):
            if rng.random() > kept:
                grid.unlink(a, b)
                for ends in (a, b), (b, a):
                    model.links.pop(ends, None)
        steps = {(a, b) for a in model.cells for b in grid.neighbors(a)}
        assert steps == set(model.steps())
        check_paths(model, rng, size)


def check_paths(model, rng, size):
    solution = model.solve(size)
    for _ in range(10):
        start, goal = rng.choices(model.cells, k=2)
        model.check(find_path(model.grid, start, goal, True, size), start, goal, solution, True)


@pytest.mark.parametrize("start_of", [lambda end: end - 1, lambda end: 0], ids=["chain", "star"])
def test_adding_and_removing_links_copies_each_only_a_few_times(start_of):
    links, copied, count = Links(), 0, 2000 if COMPILED else 300
    for cost, end in itertools.product([1.0, None], range(1, count + 1)):
        before, links = links, links.changed(start_of(end), end, cost)
        copied += 0 if links is before else before.count
        assert links.cost(start_of(end), end) == (cost or -1)
    assert copied <= 10 * count
    assert links.count == 0 and links.capacity < 200


def test_threads_get_right_answers_while_another_links():
    side = 48 if COMPILED else 12
    grid, done = Grid(np.ones((side, side)), "never"), threading.Event()
    cells = list(np.ndindex(side, side))

    def relink():  # with links too dear to change any answer
        rng = random.Random(0)
        while not done.wait(1e-4):
            pairs = [rng.sample(cells[:20], 2) for _ in range(rng.choice([7, 9, 40]))]
            for a, b in pairs:
                grid.link(a, b, 1000)
            for a, b in pairs:
                grid.unlink(a, b)

    editor = threading.Thread(target=relink)
    editor.start()
    try:
        paths = find_paths(grid, [((0, 0), goal) for goal in cells], threads=3)
    finally:
        done.set()
        editor.join()
    assert [path.cost for path in paths] == [x + y for x, y in cells]


def test_one_more_link_allocates_little_however_many_there_are():
    grid, cells = Grid(np.ones((40, 50))), list(np.ndindex(50, 40))
    for a, b in zip(cells[:1000], cells[1000:], strict=True):
        grid.link(a, b, 1)
    peaks = []
    for cell in cells[1:6]:
        tracemalloc.start()
        grid.link(cells[0], cell, 1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert min(peaks) < 5000
