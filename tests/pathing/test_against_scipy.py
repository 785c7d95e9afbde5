import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from pathing import (
    COMPILED,
    DIAGONAL_MODES,
    Grid,
    cells_within,
    distance_field,
    find_nearest,
    find_path,
    find_paths,
    flow_field,
)
from pathing.grid.tables.jumps import JumpTable
from tests.pathing.reference import models, seeds

EXAMPLES = 200 if COMPILED else 40


@settings(max_examples=2 * EXAMPLES)
@given(
    models(),
    seeds,
    st.sampled_from(["none", "all", "part"]),
    st.booleans(),
    st.booleans(),
)
def test_paths_are_cheapest_after_any_edits(model, seed, tables, plain, always_jump):
    rng = random.Random(seed)
    size = rng.choice(model.sizes)
    with pytest.MonkeyPatch.context() as patch:
        if always_jump:  # these grids are too small for a few irregular cells to count as few
            patch.setattr(JumpTable, "pays", JumpTable.can_prune)
        if tables == "all":
            model.grid.prepare(size)
        for _ in range(4):
            solution = model.solve(size)
            for _ in range(12):
                start, goal, partial = (
                    *rng.choices(model.cells, k=2),
                    rng.random() < 0.5,
                )
                path = find_path(model.grid, start, goal, partial, size)
                model.check(path, start, goal, solution, partial)
            pairs = [rng.choices(model.cells, k=2) for _ in range(6)]
            for pair, path in zip(pairs, find_paths(model.grid, pairs, True, size), strict=True):
                model.check(path, *pair, solution, partial=True)
            for _ in range(rng.randint(1, 5)):
                model.edit(rng, plain)
                if tables == "all" and rng.random() < 0.3:
                    model.grid.prepare(size)
                for _ in range(rng.randrange(20) if tables == "part" else 0):
                    model.grid.graphs.get(size).tables.build_slice(everything=True)


@settings(max_examples=EXAMPLES)
@given(models(), seeds)
def test_fields_ranges_and_nearest_goals(model, seed):
    rng = random.Random(seed)
    size = rng.choice(model.sizes)
    if rng.random() < 0.5:
        model.grid.prepare(size)
    for _ in range(rng.choice([0, 8, 120])):
        model.edit(rng)
    steps, cheapest = model.solve(size)
    start, cells = rng.choice(model.cells), rng.choices(model.cells, k=3)
    indexes, from_start = (
        [model.index(cell) for cell in cells],
        cheapest[model.index(start)],
    )

    field = distance_field(model.grid, cells, size)
    assert field.ravel() == pytest.approx(cheapest[indexes].min(axis=0))

    path = find_nearest(model.grid, start, cells, size)
    assert path.cost == pytest.approx(from_start[indexes].min())
    assert not path or path[-1] in cells

    within = {c: cost for c, cost in zip(model.cells, from_start, strict=True) if cost <= 4.01}
    assert cells_within(model.grid, start, 4.01, size) == pytest.approx(within)

    flow = flow_field(model.grid, cells, size)
    assert flow.costs.ravel() == pytest.approx(cheapest[:, indexes].min(axis=1))
    for cell in model.cells:
        if (following := flow.next_cell(cell)) is None:
            assert cell in cells or flow.costs[cell[::-1]] == np.inf
        else:
            rest = flow.costs[following[::-1]]
            assert flow.costs[cell[::-1]] == pytest.approx(steps[cell, following] + rest)


@settings(max_examples=EXAMPLES)
@given(models(), seeds)
def test_neighbors_regions_and_copies(model, seed):
    rng = random.Random(seed)
    model.grid.regions()
    for _ in range(12):
        model.edit(rng)
    steps, cheapest = model.solve()
    _, labels = connected_components(cheapest < np.inf, connection="weak")
    is_open = model.costs.ravel() > 0
    for grid in model.grid, model.grid.copy():
        assert {(a, b) for a in model.cells for b in grid.neighbors(a)} == set(steps)
        assert (set(grid.cuts), grid.links) == (model.cuts, model.links)
        touching = [(a, b) for a in model.cells for b in model.sides[a] + model.corners[a]]
        assert {step for step in touching if grid.is_cut(*step)} == model.cuts
        assert np.array_equal(grid.costs, model.costs)
        regions = grid.regions().ravel()
        assert np.array_equal(regions > 0, is_open)
        ours, theirs = regions[is_open], labels[is_open]
        assert np.array_equal(ours[:, None] == ours, theirs[:, None] == theirs)
        assert (np.diff(np.bincount(ours)[1:]) <= 0).all()


@settings(max_examples=EXAMPLES // 2)
@given(seeds, st.sampled_from(DIAGONAL_MODES), st.sampled_from([1, 1.4, 2**0.5, 1.89]))
def test_long_jumps_over_patches_cost_what_a_flood_does(seed, diagonal, diagonal_cost):
    """Too large for the model, so this leans on `distance_field`, which the model has checked."""
    rng, side = np.random.default_rng(seed), 70 if COMPILED else 20
    palette = rng.choice([0.2, 0.4, 1, 1, 1.01, 2, 3, 5, 40], rng.integers(1, 5))
    patch = rng.choice([2, 4, 9, 30])
    costs = np.kron(rng.choice(palette, (side, side)), np.ones((patch, patch)))[:side, :side]
    grid = Grid(
        costs * (rng.random(costs.shape) > rng.choice([0, 0.02, 0.2])), diagonal, diagonal_cost
    )
    grid.prepare()
    for _ in range(3):
        start, *goals = rng.integers(0, side, (30, 2)).tolist()
        field = distance_field(grid, [start])
        for x, y in goals:
            path = find_path(grid, start, (x, y))
            assert path.cost == pytest.approx(field[y, x], rel=1e-10)
        for x, y in rng.integers(0, side - 1, (5, 2)).tolist():
            grid.cut((x, y), (x + 1, y), one_way=x % 2)
            grid.fill(y, x, 3, 5, rng.choice([0, *palette]))
