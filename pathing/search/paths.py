"""Cheapest paths, found at once."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ..coordinates import Cell
from ..grid import Grid
from ..grid.graph import NavigationGraph
from ..kernels.buffers import floats, ints
from ..slicing import UNPAUSED, finish
from .path import Path, Status
from .query import plan

_BATCH = 32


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
    graph = grid.graphs.get(size)
    first, last = graph.checked_index(start, "start"), graph.checked_index(goal, "goal")
    return _solve(graph, first, [last], graph.cell(last) if partial else None)


def find_nearest(grid: Grid, start: Cell, goals: Iterable[Cell], size: int = 1) -> Path:
    """The path to whichever of `goals` is cheapest to reach, in one search.

    >>> find_nearest(Grid.from_text("..9...."), (3, 0), [(1, 0), (6, 0)])[-1]
    (6, 0)
    """
    graph = grid.graphs.get(size)
    first = graph.checked_index(start, "start")
    return _solve(graph, first, graph.checked_indexes(goals, "goal"), None)


def find_paths(
    grid: Grid,
    pairs: Iterable[tuple[Cell, Cell]],
    partial: bool = False,
    size: int = 1,
    *,
    threads: int | None = None,
) -> list[Path]:
    """`find_path` for each (start, goal), on a thread for each core unless `threads` is given."""
    graph = grid.graphs.get(size)
    index = graph.checked_index
    queries = [(index(start, "start"), index(goal, "goal")) for start, goal in pairs]
    if threads is None:
        threads = min(os.cpu_count() or 1, 8)
    if threads < 1:
        raise ValueError(f"threads must be 1 or more, not {threads!r}")
    batches = [queries[first : first + _BATCH] for first in range(0, len(queries), _BATCH)]
    pool = ThreadPoolExecutor(threads)
    try:
        solved = pool.map(lambda batch: _solve_batch(graph, batch, partial), batches)
        return [path for paths in solved for path in paths]
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C doesn't wait for them all


def _solve(graph: NavigationGraph, start: int, goals: list[int], aim: Cell | None) -> Path:
    with graph.lock:
        graph.tables.spend()
        version = graph.version
    if len(goals) == 1 and graph.is_sure(start, goals[0]):  # a short cut, for speed
        astar, _ = scratch = graph.borrow_scratch()
        astar.use(*graph.tables.for_search())
        cells = astar.find(start, goals[0])
        path = Path(Status.FOUND, astar.cost_to(goals[0]), cells)
        graph.tables.charge(astar.work, len(cells), False)
        graph.return_scratch(scratch)
    else:
        path = finish(plan(graph, start, goals, aim, UNPAUSED))
    if graph.version != version:  # another thread edited it, so this time keep edits out
        with graph.lock:
            path = finish(plan(graph, start, goals, aim, UNPAUSED))
    return path


def _solve_batch(
    graph: NavigationGraph, queries: list[tuple[int, int]], partial: bool
) -> list[Path]:
    """Taking the GIL back after each short search would leave the threads queueing for it."""
    with graph.lock:
        graph.tables.spend()
        version = graph.version
    sure = [query for query in queries if graph.is_sure(*query)]
    costs, lengths = np.empty(len(sure)), np.empty(len(sure), np.intc)
    pairs = np.empty((_BATCH * 2048, 2), np.intc)
    astar, _ = scratch = graph.borrow_scratch()
    astar.use(*graph.tables.for_search())
    done = astar.solve_many(ints(sure), floats(costs), ints(lengths), pairs)
    if done:  # the last search speaks for them all
        graph.tables.charge(done * astar.work, done * int(lengths[done - 1]), False)
    graph.return_scratch(scratch)
    paths, row = {}, 0
    if graph.version == version:
        for query, cost, length in zip(sure[:done], costs.tolist(), lengths.tolist(), strict=False):
            paths[query] = Path(Status.FOUND, cost, pairs[row : row + length].copy())
            row += length
    return [
        paths.get((start, goal))
        or _solve(graph, start, [goal], graph.cell(goal) if partial else None)
        for start, goal in queries
    ]
