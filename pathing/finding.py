"""Cheapest paths, found at once."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from .coordinates import Cell
from .graph import Graph
from .grid import Grid
from .path import Path
from .planning import UNPAUSED, finish, plan


def find_path(grid: Grid, start: Cell, goal: Cell, partial: bool = False, size: int = 1) -> Path:
    """A cheapest path from `start` to `goal`, for a body of `size` by `size` cells.

    With `partial`, a goal that is blocked or shut off gives the path to the reachable cell nearest
    it in a straight line; among equally near cells, the cheapest to reach.

    >>> grid = Grid.from_text('''
    ...     .#.
    ...     ...
    ... ''')
    >>> list(find_path(grid, (0, 0), (2, 0)))
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    """
    graph = grid._graph(size)
    first, last = grid._index(start, "start"), grid._index(goal, "goal")
    return solve(graph, first, [last], graph.cell(last) if partial else None)


def find_nearest(grid: Grid, start: Cell, goals: Iterable[Cell], size: int = 1) -> Path:
    """The path to whichever of `goals` is cheapest to reach, in one search.

    >>> find_nearest(Grid.from_text("..9...."), (3, 0), [(1, 0), (6, 0)])[-1]
    (6, 0)
    """
    graph = grid._graph(size)
    return solve(graph, grid._index(start, "start"), grid._indexes(goals, "goal"), None)


def find_paths(
    grid: Grid,
    pairs: Iterable[tuple[Cell, Cell]],
    partial: bool = False,
    size: int = 1,
    *,
    threads: int | None = None,
) -> list[Path]:
    """`find_path` for each (start, goal), on a thread for each core unless `threads` is given."""
    graph = grid._graph(size)
    queries = [(grid._index(start, "start"), grid._index(goal, "goal")) for start, goal in pairs]
    if threads is None:
        threads = min(os.cpu_count() or 1, 8)
    if threads < 1:
        raise ValueError(f"threads must be 1 or more, not {threads!r}")
    paths: dict[int, Path] = {}
    numbers = iter(range(len(queries)))

    def work(_: int) -> None:
        for number in numbers:
            start, goal = queries[number]
            paths[number] = solve(graph, start, [goal], graph.cell(goal) if partial else None)

    with ThreadPoolExecutor(threads) as pool:
        try:
            list(pool.map(work, range(min(threads, len(queries)))))
        finally:
            list(numbers)  # after Ctrl-C, leave the threads nothing more to do
    return [paths[number] for number in range(len(queries))]


def solve(graph: Graph, start: int, goals: list[int], aim: Cell | None) -> Path:
    with graph.lock:
        graph.tables.spend()
        version = graph.version
    path = finish(plan(graph, start, goals, aim, UNPAUSED))
    if graph.version != version:  # another thread edited it, so this time keep edits out
        with graph.lock:
            path = finish(plan(graph, start, goals, aim, UNPAUSED))
    return path
