"""Runs every algorithm on one query. The work is done in slices, so that no frame waits."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, get_args

import numpy as np

from pathing import Cell, Grid, HexLayout, Search
from pathing.search.stepwise import Heuristic, Method

from .sketch import Sketch

SLICE = 2048  # cells
_FEWEST_TRIES, _MOST_TRIES = 12, 80

Query = tuple[Cell, Cell]


class Algorithm(NamedTuple):
    method: Method
    heuristic: Heuristic | None = None


class Result(NamedTuple):
    expanded: int = 0
    cost: float = math.inf
    why_not: str = ""


def heuristics(grid: Grid) -> list[Heuristic | None]:
    """On hexagons the list starts with None, which stands for the number of steps."""
    named = list(get_args(Heuristic))
    return [None, *named] if isinstance(grid.layout, HexLayout) else named


def tightest_heuristic(grid: Grid) -> Heuristic | None:
    if isinstance(grid.layout, HexLayout):
        return None
    return "manhattan" if grid.diagonal == "never" else "octile"


class Comparison:
    """`results` holds those of the last query until all those of the next are ready."""

    def __init__(self) -> None:
        self.results: dict[Algorithm, Result] = {}

    @property
    def cheapest(self) -> float:
        return self.results[Algorithm("dijkstra")].cost

    def excess(self, algorithm: Algorithm) -> float:
        """How much dearer than the cheapest its path is."""
        cost = self.results[algorithm].cost
        return 0 if math.isclose(cost, self.cheapest) else cost - self.cheapest

    def run(self, sketch: Sketch, query: Query, heuristic: Heuristic | None) -> Iterator[None]:
        variants = [Algorithm("astar", each) for each in heuristics(sketch.grid)]
        results = {}
        others = Algorithm("dijkstra"), Algorithm("jump", heuristic), Algorithm("wavefront")
        for algorithm in *variants, *others:
            results[algorithm] = yield from _run(sketch, query, algorithm)
        self.results = results


def find_miss(sketch: Sketch, random: np.random.Generator) -> Generator[None, None, Query | None]:
    """Of some random queries, the one where Manhattan saves work and misses by the most."""
    cells = np.argwhere(sketch.grid.regions() == 1)[:, ::-1]
    worst, found = 1e-6, None
    for tries in range(_MOST_TRIES if len(cells) else 0):
        if found and tries >= _FEWEST_TRIES:
            break
        (a, b), (c, d) = random.choice(cells, 2).tolist()
        query = (a, b), (c, d)
        manhattan = yield from _run(sketch, query, Algorithm("astar", "manhattan"))
        exact = yield from _run(sketch, query, Algorithm("astar"))
        if manhattan.expanded < exact.expanded and manhattan.cost - exact.cost > worst:
            worst, found = manhattan.cost - exact.cost, query
    return found


def _run(sketch: Sketch, query: Query, algorithm: Algorithm) -> Generator[None, None, Result]:
    yield
    try:
        search = Search(sketch.grid, *query, *algorithm)
    except ValueError as error:
        return Result(why_not=str(error))
    while not search.done:
        yield
        search.step(SLICE)
    path = search.path
    cost = sketch.cost_of(path) if algorithm.method == "wavefront" else path.cost
    return Result(search.expanded, cost if path else math.inf)
