"""Every way of searching, tried on one query. The work is in slices, so that no frame waits."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, get_args

import numpy as np

from pathing import Cell, Grid, HexLayout, Search
from pathing.search import Heuristic, Method

from .sketch import Sketch

SLICE = 2048  # cells
_FEWEST_TRIES, _MOST_TRIES = 12, 80

Query = tuple[Cell, Cell]


class Choice(NamedTuple):
    method: Method
    heuristic: Heuristic | None = None


class Result(NamedTuple):
    expanded: int = 0
    cost: float = math.inf
    why_not: str = ""


def heuristics(grid: Grid) -> list[Heuristic | None]:
    """None stands for counting steps between hexagons, which has no name among the others."""
    return [None] * isinstance(grid.layout, HexLayout) + list(get_args(Heuristic))


def tightest(grid: Grid) -> Heuristic | None:
    if isinstance(grid.layout, HexLayout):
        return None
    return "manhattan" if grid.diagonal == "never" else "octile"


class Comparison:
    """`results` holds those of the last query until all those of the next are ready."""

    def __init__(self) -> None:
        self.results: dict[Choice, Result] = {}

    @property
    def cheapest(self) -> float:
        return self.results[Choice("dijkstra")].cost

    def excess(self, choice: Choice) -> float:
        """How much dearer than the cheapest its path is."""
        cost = self.results[choice].cost
        return 0 if math.isclose(cost, self.cheapest) else cost - self.cheapest

    def run(self, sketch: Sketch, query: Query, heuristic: Heuristic | None) -> Iterator[None]:
        choices = [Choice("astar", each) for each in heuristics(sketch.grid)]
        results = {}
        for choice in *choices, Choice("dijkstra"), Choice("jump", heuristic), Choice("wavefront"):
            results[choice] = yield from _try(sketch, query, choice)
        self.results = results


def find_miss(sketch: Sketch, random: np.random.Generator) -> Generator[None, None, Query | None]:
    """Of some random queries, the one where Manhattan saves work and is furthest out."""
    cells = np.argwhere(sketch.grid.regions() == 1)[:, ::-1]
    worst, found = 1e-6, None
    for tries in range(_MOST_TRIES if len(cells) else 0):
        if found and tries >= _FEWEST_TRIES:
            break
        (a, b), (c, d) = random.choice(cells, 2).tolist()
        query = (a, b), (c, d)
        hasty = yield from _try(sketch, query, Choice("astar", "manhattan"))
        careful = yield from _try(sketch, query, Choice("astar"))
        if hasty.expanded < careful.expanded and hasty.cost - careful.cost > worst:
            worst, found = hasty.cost - careful.cost, query
    return found


def _try(sketch: Sketch, query: Query, choice: Choice) -> Generator[None, None, Result]:
    yield
    try:
        search = Search(sketch.grid, *query, *choice)
    except ValueError as error:
        return Result(why_not=str(error))
    while not search.done:
        yield
        search.step(SLICE)
    path = search.path
    cost = sketch.cost_of(path) if choice.method == "wavefront" else path.cost
    return Result(search.expanded, cost if path else math.inf)
