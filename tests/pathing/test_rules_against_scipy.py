"""Profiles and each query's own rules, together, under edits, cuts and links."""

import heapq
import itertools
import math
import pickle
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathing import (
    COMPILED,
    DIAGONAL_MODES,
    Grid,
    cells_outward,
    cells_within,
    distance_field,
    find_escape,
    find_nearest,
    find_path,
    find_paths,
    flow_field,
)
from pathing.grid.tables.jumps import JumpTable
from tests.pathing.reference import models, seeds
from tests.pathing.terrains import PROFILES, TerrainModel

EXAMPLES = 150 if COMPILED else 25
terrain_models = models(largest=11, kind=TerrainModel)


def set_up(model, seed):
    """Its tables, if any, are built before the last edits."""
    rng = random.Random(seed)
    size, profile = rng.choice(model.sizes), rng.choice(PROFILES)
    if rng.random() < 0.7:
        model.paint(rng)
    if rng.random() < 0.6:
        model.grid.prepare(size, profile=profile)
    for _ in range(rng.choice([0, 3, 25])):
        model.edit(rng)
    return rng, size, profile


@settings(max_examples=EXAMPLES)
@given(terrain_models, seeds)
def test_paths_are_cheapest(model, seed):
    rng, size, profile = set_up(model, seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(JumpTable, "pays", JumpTable.can_prune)
        for _ in range(5):
            start, rules = rng.choice(model.cells), model.any_rules(rng)
            solution = model.solve_under(profile, size, [start], **rules)
            goals = rng.choices(model.cells, k=5)
            for goal in goals:
                partial = rng.random() < 0.5
                path = find_path(model.grid, start, goal, partial, size, profile=profile, **rules)
                model.check(path, start, goal, solution, partial)
            pairs = [(start, goal) for goal in goals]
            paths = find_paths(model.grid, pairs, True, size, profile=profile, **rules)
            for pair, path in zip(pairs, paths, strict=True):
                model.check(path, *pair, solution, partial=True)
            # The rules leave nothing behind.
            path = find_path(model.grid, start, goals[0], True, size, profile=profile)
            model.check(path, start, goals[0], model.seen_by(profile).solve(size), True)
            model.edit(rng)
            if rng.random() < 0.5:
                model.grid.prepare(size, profile=profile)


@settings(max_examples=EXAMPLES)
@given(terrain_models, seeds)
def test_fields_ranges_and_nearest_goals(model, seed):
    rng, size, profile = set_up(model, seed)
    grid, rules = model.grid, model.any_rules(rng)
    options = {"size": size, "profile": profile, **rules}
    start, *cells = rng.choices(model.cells, k=4)
    indexes = [model.index(cell) for cell in cells]

    from_start = model.solve_under(profile, size, [start], **rules)[1][model.index(start)]
    nearest = find_nearest(grid, start, cells, **options)
    assert nearest.cost == pytest.approx(from_start[indexes].min())
    costs = dict(zip(model.cells, from_start, strict=True))
    within = {cell: cost for cell, cost in costs.items() if cost <= 4.01}
    assert cells_within(grid, start, 4.01, **options) == pytest.approx(within)
    if not model.links:
        reached = {cell for cell in costs if costs[cell] < math.inf}
        assert set(cells_outward(grid, start, **options)) == reached

    radius = rng.choice([0, 1, 2**0.5, 1.5, 2, 3.2, math.inf])
    near = model.apart[indexes[0]] <= radius + 1e-9
    path = find_path(grid, start, cells[0], within=radius, **options)
    assert path.cost == pytest.approx(from_start[near].min())
    assert not path or near[model.index(path[-1])]

    cheapest = model.solve_under(profile, size, cells, **rules)[1]
    field = distance_field(grid, cells, **options)
    assert field.ravel() == pytest.approx(cheapest[indexes].min(axis=0))

    steps, cheapest = model.solve_under(profile, size, [], **rules)
    flow = flow_field(grid, cells, **options)
    assert flow.costs.ravel() == pytest.approx(cheapest[:, indexes].min(axis=1))
    for cell in model.cells:
        if following := flow.next_cell(cell):
            rest = flow.costs[following[::-1]]
            assert flow.costs[cell[::-1]] == pytest.approx(steps[cell, following] + rest)


@settings(max_examples=EXAMPLES)
@given(terrain_models, seeds)
def test_an_escape_is_the_cheapest_way_to_safety(model, seed):
    rng, size, profile = set_up(model, seed)
    start, *threats = rng.choices(model.cells, k=rng.randint(1, 4))
    rules, distance, hunter = model.any_rules(rng), rng.choice([0, 1.01, 3.01, 7.01]), None
    if rng.random() < 0.3:
        hunter = rng.choice(PROFILES)
    steps, cheapest = model.solve_under(profile, size, [start], **rules)
    costs = cheapest[model.index(start)]
    hunted = model.seen_by(hunter or profile).solve()[1][list(map(model.index, threats))]
    danger = hunted.min(axis=0, initial=math.inf).reshape(model.costs.shape)
    safety = np.array([danger[y : y + size, x : x + size].min() for x, y in model.cells])
    options = {"size": size, "profile": profile, "threat_profile": hunter, **rules}
    path = find_escape(model.grid, start, threats, distance, **options)
    assert path.cost == pytest.approx(costs[safety >= distance].min(initial=math.inf))
    if path:
        assert path[0] == start and safety[model.index(path[-1])] >= distance
        assert sum(steps[step] for step in itertools.pairwise(path)) == pytest.approx(path.cost)
    elif cornered := find_escape(model.grid, start, threats, distance, True, **options):
        best = safety[costs < math.inf].max()
        assert cornered.status == "partial"
        assert safety[model.index(cornered[-1])] == pytest.approx(best)
    else:
        assert costs.min() == math.inf


def ways(model, steps):
    """For each step, the headings that it may be taken with. A link's is like no other."""
    walked = {}
    if model.links:
        links, model.links = model.links, {}
        walked, model.links = model.steps(model.size), links
    found = {}
    for (a, b), cost in steps.items():
        along = tuple(np.subtract(model.grid.to_world(b), model.grid.to_world(a)).round(6).tolist())
        by_link = model.links.get((a, b)) == cost
        on_foot = not by_link or walked.get((a, b)) == cost
        found[a, b] = [(a, b)] * bool(by_link) + [along] * bool(on_foot)
    return found


def fewest_legs(headings, start, goals):
    """A search over cells and headings, by the steps that are given."""
    frontier, seen, count = [(0, 0, start, None)], set(), itertools.count(1)
    while True:
        legs, _, cell, heading = heapq.heappop(frontier)
        if cell in goals:
            return legs
        if (cell, heading) not in seen:
            seen.add((cell, heading))
            for (a, b), onward in headings.items():
                for way in onward if a == cell else ():
                    heapq.heappush(frontier, (legs + (way != heading), next(count), b, way))


@settings(max_examples=EXAMPLES)
@given(terrain_models, seeds)
def test_no_cheapest_path_has_fewer_turns(model, seed):
    rng, size, profile = set_up(model, seed)
    for _ in range(3):
        start, goal = rng.choices(model.cells, k=2)
        rules, radius = model.any_rules(rng), rng.choice([0, 0, 1.5])
        rules["extra_cost"] = {}
        steps, cheapest = model.solve_under(profile, size, [start], **rules)
        costs = dict(zip(model.cells, cheapest[model.index(start)], strict=True))
        options = {"size": size, "profile": profile, "within": radius, **rules}
        path = find_path(model.grid, start, goal, True, fewest_turns=True, **options)
        usual = find_path(model.grid, start, goal, True, **options)
        assert (path.status, path.cost) == (usual.status, usual.cost)
        if not path:
            continue
        assert sum(steps[step] for step in itertools.pairwise(path)) == pytest.approx(path.cost)
        near = itertools.compress(model.cells, model.apart[model.index(goal)] <= radius + 1e-9)
        ends = [usual[-1]] if path.status == "partial" else near
        ends = [cell for cell in ends if costs[cell] <= path.cost * (1 + 1e-12)]
        seen = model.seen_by(profile)
        seen.size = size
        headings = ways(seen, steps)
        tight = {
            (a, b): headings[a, b]
            for (a, b), cost in steps.items()
            if costs[a] + cost <= costs[b] * (1 + 1e-12) < math.inf
        }
        own = {step: headings[step] for step in itertools.pairwise(path)}
        assert path[0] == start and path[-1] in ends
        assert fewest_legs(own, start, [path[-1]]) == fewest_legs(tight, start, ends)


@settings(max_examples=EXAMPLES // 2)
@given(terrain_models, seeds)
def test_the_grid_and_its_copies_tell_of_the_ground(model, seed):
    _, _, profile = set_up(model, seed)
    twins = [model.grid.copy(), pickle.loads(pickle.dumps(model.grid))]
    for grid in model.grid, *twins:
        assert np.array_equal(grid.costs, model.costs)
        assert np.array_equal(grid.wall_mask, model.walls)
        assert np.array_equal(grid.opaque_mask, model.walls)
        assert np.array_equal(grid.costs_for(profile), model.seen_by(profile).costs)
        assert list(map(grid.terrain_at, model.cells)) == model.terrain.ravel().tolist()
        masks = {name: (model.terrain == name).tolist() for name in set(model.terrain.flat) if name}
        assert {name: mask.tolist() for name, mask in grid.terrains().items()} == masks
        layers = grid.layers(np.s_[1:, :])
        assert np.array_equal(layers.costs, model.ground[1:])
        assert np.array_equal(layers.walls, model.walls[1:])
        assert np.array_equal(np.array(layers.names)[layers.terrains], model.terrain[1:])
        for cell in model.cells:
            grid.set_blocked(cell, False)
        assert np.array_equal(grid.costs, model.ground)


@settings(max_examples=EXAMPLES // 2)
@given(seeds, st.sampled_from(DIAGONAL_MODES))
def test_long_jumps_stop_for_the_rules(seed, diagonal):
    """Too large for the model, so the same rules are made as edits to a copy."""
    rng, side = np.random.default_rng(seed), 70 if COMPILED else 24
    patches = np.kron(rng.choice(rng.choice([1, 1, 2], 2), (side, side)), np.ones((15, 15)))
    grid = Grid(
        patches[:side, :side] * (rng.random((side, side)) > rng.choice([0, 0.03])), diagonal
    )
    grid.prepare()
    for _ in range(10):
        start, goal = map(tuple, rng.integers(0, side, (2, 2)).tolist())
        edited, rules = grid.copy(), {"blocked": [], "extra_cost": {}, "stop_at": []}
        for kind in rng.choice(list(rules), 8):
            if len(path := find_path(grid, start, goal, **rules)) > 2:
                x, y = cell = path[int(rng.integers(1, len(path) - 1))]
                if kind == "extra_cost":
                    rules[kind][cell] = rules[kind].get(cell, 0) + 0.3
                    edited.set_cost(cell, edited.costs[y, x] + 0.3)
                elif kind == "blocked":
                    rules[kind].append(cell)
                    edited.set_blocked(cell)
                else:
                    rules[kind].append(cell)
                    edited.set_cost(cell, 1e9)
            cost = distance_field(edited, [start])[goal[::-1]]
            expected = cost if cost < 1e9 else math.inf
            assert find_path(grid, start, goal, **rules).cost == pytest.approx(expected, rel=1e-10)
