"""Single queries: `np.asarray(find_path(...))` on each kind of map, beside other packages."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from pathing import Cell, Grid, find_path

from . import peers
from .maps import Map
from .timing import Result, seconds, speedup

FASTER = "times pyastar2d's speed"


def ours(grid: Grid) -> peers.Finder:
    return lambda start, goal: np.asarray(find_path(grid, start, goal))


def ask(finder: peers.Finder, queries: list[tuple[Cell, Cell]]) -> Callable[[], list[object]]:
    return lambda: [finder(start, goal) for start, goal in queries]


def _against_pyastar2d(result: Result, maps: list[Map], make: Callable[[Map], Grid]) -> Result:
    for map_ in maps:
        grid = make(map_)
        grid.prepare()
        theirs = peers.pyastar2d(grid.costs, grid.diagonal != "never")
        result.ratios[map_.name] = speedup(ask(ours(grid), map_.queries), ask(theirs, map_.queries))
    return result


def equal(maps: list[Map]) -> Iterator[Result]:
    for result, noise in (
        (Result("equal costs", FASTER, at_least=60), False),
        (Result("random noise", FASTER, at_least=2.5), True),
    ):
        chosen = [map_ for map_ in maps if map_.is_noise == noise]
        yield _against_pyastar2d(result, chosen, lambda map_: Grid(map_.is_open))


def four_way(maps: list[Map]) -> Iterator[Result]:
    result, chosen = Result("four-way", FASTER, at_least=10), [m for m in maps if not m.is_noise]
    yield _against_pyastar2d(result, chosen, lambda map_: Grid(map_.is_open, "never"))


def mixed(maps: list[Map]) -> Iterator[Result]:
    result = Result("mixed costs", FASTER, at_least=4)
    yield _against_pyastar2d(result, maps, lambda map_: Grid(map_.patches()))
    result = Result("mixed costs, drawn afresh for each cell", FASTER)
    yield _against_pyastar2d(result, maps, lambda map_: Grid(map_.patches(1)))


def furnished(maps: list[Map]) -> Iterator[Result]:
    def furnish(map_: Map) -> Grid:
        grid, rng = Grid(map_.is_open), np.random.default_rng(0)
        spots = rng.choice(np.argwhere(map_.is_open.T[:-21, :-21]), 11).tolist()
        for x, y in spots[:6]:
            grid.cut_many([(x, y + i) for i in range(20)], [(x + 1, y + i) for i in range(20)])
        for x, y in spots[6:9]:
            grid.set_costs(np.argwhere(map_.is_open.T[x : x + 20, y : y + 20]) + (x, y), 3)  # noqa: RUF005
        grid.link(spots[9], spots[10], 5)
        return grid

    result = Result("six fences, three patches of mud and a portal", FASTER)
    yield _against_pyastar2d(result, [map_ for map_ in maps if not map_.is_noise], furnish)


def unprepared(maps: list[Map]) -> Iterator[Result]:
    """Every query on a new grid, which is made, and builds its tables, on the clock."""
    kinds = ("equal", lambda map_: map_.is_open, 50_000), ("mixed", Map.patches, 10_000)
    for name, costs_of, count in kinds:
        first = Result(f"{name} costs, no `prepare()`: a new grid and its first queries", FASTER)
        later = Result(f"{name} costs, no `prepare()`: after {count:,} queries", FASTER)
        for map_ in maps:
            costs, order = costs_of(map_), np.random.default_rng(0).permutation(len(map_.queries))
            queries = [map_.queries[index] for index in order]
            theirs = ask(peers.pyastar2d(costs), queries)
            first.ratios[map_.name] = speedup(partial(_from_array, costs, queries), theirs, 1)
            work = ask(ours(Grid(costs)), queries)
            for _ in range(count // len(queries)):
                work()
            later.ratios[map_.name] = speedup(work, theirs)
        yield first
        yield later


def first_path(maps: list[Map]) -> Iterator[Result]:
    result = Result("from an array to the first long path", "pyastar2d queries", at_most=5)
    for map_ in maps:
        longest = map_.queries[-1:]
        theirs = ask(peers.pyastar2d(map_.is_open), longest)
        result.ratios[map_.name] = 1 / speedup(partial(_from_array, map_.is_open, longest), theirs)
    yield result


def others(maps: list[Map]) -> Iterator[Result]:
    grids = [Grid(map_.is_open) for map_ in maps]
    for grid in grids:
        grid.prepare()
    for name, (make, every) in peers.OTHERS.items():
        result, asked, failed = Result(f"equal costs, beside {name}", f"times {name}'s speed"), 0, 0
        for map_, grid in zip(maps, grids, strict=True):
            queries, paths = map_.queries[every // 2 :: every] or map_.queries[:1], []
            theirs = ask(make(grid.costs), queries)
            their_time = seconds(lambda: paths.extend(theirs()))  # noqa: B023
            result.ratios[map_.name] = their_time / seconds(ask(ours(grid), queries))
            asked += len(paths)
            failed += sum(path is None or len(path) == 0 for path in paths)
        result.note = f"{name} gave no path for {failed} of {asked} queries" if failed else ""
        yield result


def _from_array(costs: np.ndarray, queries: list[tuple[Cell, Cell]]) -> None:
    ask(ours(Grid(costs)), queries)()
