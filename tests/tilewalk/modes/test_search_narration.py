"""Every fact in the search view's sentences is checked against a second run of the search."""

import math
import random
import re
from collections import Counter

import numpy as np
import pytest

from pathing import (
    DIAGONAL_MODES,
    Grid,
    HexLayout,
    IsometricLayout,
    Search,
    SquareLayout,
    find_path,
)
from tilewalk.modes.search.comparison import Algorithm
from tilewalk.modes.search.narration import describe
from tilewalk.modes.search.rules import Rules
from tilewalk.modes.search.sketch import Sketch
from tilewalk.modes.search.state import SearchState

CELL, NUMBER = r"\((\d+), (\d+)\)", r"(\d+(?:\.\d+)?)"
ALGORITHMS = [
    Algorithm("astar"),
    Algorithm("astar", "manhattan"),
    Algorithm("astar", "euclidean"),
    Algorithm("dijkstra"),
    Algorithm("greedy"),
    Algorithm("jump"),
    Algorithm("wavefront"),
]


def watch(grid, query, algorithm):
    sketch = Sketch(grid, Rules())
    sketch.toggle_costs()
    state = SearchState(sketch, query)
    state.choose(algorithm)
    state.rewind()
    return state


def said(state):
    return describe(state, lambda cell: f"{cell[0]}, {cell[1]}").replace("\xa0", " ")


def shown(text):
    return pytest.approx(float(text), abs=0.0501)


def count(text):
    return 0 if text == "no" else int(text)


def same(a, b):
    return math.isclose(a, b, rel_tol=1e-10)


def any_scene(rng):
    ground = rng.choice([[1], [1], [0.6, 1, 1, 3]])
    costs = [[0 if rng.random() < 0.25 else rng.choice(ground) for _ in range(9)] for _ in range(8)]
    layout = rng.choice([SquareLayout(1), SquareLayout(1), IsometricLayout(1), HexLayout(1)])
    grid = Grid(costs, rng.choice(DIAGONAL_MODES), layout=layout)
    cells = [(x, y) for y, x in np.argwhere(costs).tolist()]
    if rng.random() < 0.3:
        grid.link(*rng.sample(cells, 2), 1)
    return grid, tuple(rng.sample(cells, 2))


def check_choice(text, method, taken, rivals, kinds):
    """`rivals` has the scores of every open cell before the step."""
    assert re.match(f"Took {CELL}", text).groups() == tuple(map(str, taken))
    if "the only open cell" in text:
        assert len(rivals) == 1
        return
    name, value = re.search(f"its (.+?) of {NUMBER}", text).groups()
    field = {"F": "f", "H": "h", "G": "g", "ring number": "g"}[name]
    assert field == {"astar": "f", "jump": "f", "greedy": "h"}.get(method, "g")
    keys = {cell: getattr(scores, field) for cell, scores in rivals.items()}
    assert keys[taken] == shown(value)
    assert same(keys[taken], min(keys.values()))
    assert f"the lowest of the {len(rivals)} open cells" in text
    if name == "F":
        about, g, h = re.search(rf"\((about )?G {NUMBER} \+ H {NUMBER}\)", text).groups()
        assert rivals[taken][:2] == (shown(g), shown(h))
        assert about or float(g) + float(h) == pytest.approx(float(value))
    tied = [rivals[cell].h for cell in keys if cell != taken and same(keys[cell], keys[taken])]
    assert ("tied for" in text) == bool(tied)
    if tied:
        is_by_h = rivals[taken].h < min(tied) - 1e-9
        assert ("a tie goes to the lowest H" in text) == is_by_h
        kinds["tie by H" if is_by_h else "tie"] += 1


def check_effect(text, search, rivals, kinds):
    assert ("It is the goal" in text) == (search.current == search.goal)
    if search.current == search.goal:
        return
    opened = set(search.open) - set(rivals)
    assert count(re.search(r"opened (\w+) cell", text)[1]) == len(opened)
    assert ("No way leads from the start to the goal" in text) == (not search.open)
    kinds["no way"] += not search.open
    improved = {c for c in set(search.open) - opened if not same(search.scores(c).g, rivals[c].g)}
    assert ("became a better parent" in text) == bool(improved)
    named = re.findall(f"{CELL}, (?:whose G fell )?from {NUMBER} to {NUMBER}", text)
    more = re.search(r"and (\d+) more", text)
    assert len(named) + int(more[1] if more else 0) == len(improved)
    for x, y, before, after in named:
        cell = int(x), int(y)
        assert (cell in improved, search.scores(cell).parent) == (True, search.current)
        assert (rivals[cell].g, search.scores(cell).g) == (shown(before), shown(after))
        kinds["better parent"] += 1
    if scans := re.search(r"scanned (\w+) line", text):
        assert count(scans[1]) == len(search.last_step.scans)
        kinds["scans"] += 1
    if "through a portal" in text:
        assert any((search.current, cell) in search._grid.links for cell in opened)
        kinds["portal"] += 1


def check_result(text, grid, search, kinds):
    cost, least = re.match(f"The path costs {NUMBER}", text)[1], find_path(grid, *ends(search)).cost
    if search.method != "wavefront":
        assert search.path.cost == shown(cost)
    if "none is cheaper" in text:
        assert least == shown(cost)
        return
    excess = float(re.search(f"which is {NUMBER} more than the cheapest", text)[1])
    assert excess > 0
    assert least + excess == pytest.approx(float(cost), abs=0.11)
    kinds[f"{search.method} misses"] += 1
    if blamed := re.search(
        f"{CELL} was (never taken|closed too soon).* {NUMBER} .* {NUMBER}", text
    ):
        cell = int(blamed[1]), int(blamed[2])
        scores = search.scores(cell)
        there, onward = find_path(grid, search.start, cell), find_path(grid, cell, search.goal)
        assert there.cost + onward.cost == pytest.approx(least)
        assert (cell in search.closed) == (blamed[3] == "closed too soon")
        facts = (scores.g, there.cost) if cell in search.closed else (scores.h, onward.cost)
        assert facts == (shown(blamed[4]), shown(blamed[5]))
        assert facts[0] > facts[1]
        kinds[blamed[3]] += 1


def ends(search):
    return search.start, search.goal


def test_every_sentence_is_true_of_its_step():
    rng, kinds = random.Random(3), Counter()
    for _ in range(60):
        grid, query = any_scene(rng)
        for algorithm in ALGORITHMS:
            state = watch(grid, query, algorithm)
            if state.playback is None:
                assert said(state).lower() == f"{state.why_not}.".lower()
                continue
            search = Search(state.sketch.grid, *query, *state.algorithm)
            assert said(state).startswith(f"Only the start, {query[0]}, is open")
            while not search.done:
                rivals = {cell: search.scores(cell) for cell in search.open}
                search.step()
                state.step()
                check_choice(said(state), search.method, search.current, rivals, kinds)
                check_effect(said(state), search, rivals, kinds)
            if search.path:
                state.step()
                assert f"has reached {search.goal}" in said(state)
                state.finish()
                list(state._background_work)
                check_result(said(state), state.sketch.grid, search, kinds)
    wanted = {"tie", "tie by H", "no way", "better parent", "scans", "portal"}
    assert set(+kinds) >= wanted | {"astar misses", "greedy misses", "wavefront misses"}


def test_it_names_the_cell_that_an_overestimate_misjudged():
    rng, kinds = random.Random(0), Counter()
    for _ in range(40):
        costs = [[rng.random() > 0.25 for _ in range(12)] for _ in range(12)]
        state = watch(Grid(costs), ((0, 0), (11, 7)), Algorithm("astar", "manhattan"))
        state.finish()
        if state.playback.search.path:
            list(state._background_work)
            check_result(said(state), state.sketch.grid, state.playback.search, kinds)
    assert kinds["closed too soon"] and kinds["never taken"]


def test_a_blocked_start_and_a_start_on_the_goal():
    grid = Grid.from_text("#..")
    assert said(watch(grid, ((0, 0), (2, 0)), Algorithm("astar"))).startswith(
        "The start is blocked"
    )
    state = watch(grid, ((1, 0), (1, 0)), Algorithm("astar"))
    state.step()
    assert said(state) == "Took (1, 0), the only open cell. It is the goal, so the search stops."
    state.finish()
    assert said(state).startswith("The start is the goal")
