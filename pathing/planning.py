"""One query from start to finish, as a generator that pauses between slices of work.

`find_path` runs it straight through and the service a frame at a time, so both give one answer.
"""

from collections.abc import Generator
from typing import TypeVar

from .coordinates import Cell
from .graph import Graph
from .kernels.astar import AStar
from .kernels.nearest import Nearest
from .kernels.pocket import Pocket
from .path import NO_PATH, Path, Status

T = TypeVar("T")
Sliced = Generator[None, None, T]

UNPAUSED = 1 << 20  # a slice for callers that never pause; Ctrl-C still gets a turn
_FIRST_SLICE = 64
# A partial path tries this many sets of nearest cells before it floods what can be reached.
_MOST_TRIES = 12


def finish(job: Sliced[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: T = done.value
        return result


def plan(graph: Graph, start: int, goals: list[int], aim: Cell | None, limit: int) -> Sliced[Path]:
    """The cheapest path to any goal or, failing that, to the reachable cell nearest `aim`."""
    if not graph.is_open(start):
        return NO_PATH
    scratch = graph.borrow_scratch()
    query = _Query(graph, start, limit, *scratch)
    try:
        status, goals = Status.FOUND, list(filter(query.may_reach, goals))
        found = bool(goals) and (yield from query.search(goals))
        if not found and aim is not None:
            status, found = Status.PARTIAL, (yield from query.approach(aim))
        path = query.path(status) if found else NO_PATH
        # A search that went straight to its goal has no use for tables.
        graph.tables.charge(max(query.work - 2 * len(path) - _FIRST_SLICE, 0), query.failed)
        return path
    finally:
        graph.return_scratch(scratch)


class _Query:
    __slots__ = ("astar", "exhausted", "failed", "graph", "limit", "pocket", "start", "work")

    def __init__(self, graph: Graph, start: int, limit: int, astar: AStar, pocket: Pocket) -> None:
        self.graph, self.start, self.limit = graph, start, limit
        self.astar, self.pocket = astar, pocket
        self.work = 0
        self.failed = self.exhausted = False
        pocket.begin(start, graph.version)

    def may_reach(self, goal: int) -> bool:
        regions = self.graph.tables.regions
        return (
            self.graph.is_open(goal)
            and not self.pocket.holds(goal)
            and (regions is None or regions.find(goal) == regions.find(self.start))
        )

    def search(self, goals: list[int]) -> Sliced[bool]:
        """A* forward, taking turns with a flood from the goals in case they are sealed in."""
        astar, tables = self.astar, self.graph.tables
        jumps = tables.jumps if tables.jumps_pay() else None
        astar.begin(self.start, goals, tables.can_prune(), jumps, tables.landmarks)
        doubtful = not tables.regions_exact or self.graph.board.has_cuts
        limit = min(_FIRST_SLICE, self.limit) if doubtful else self.limit
        for goal in goals if doubtful else ():
            self.pocket.add(goal)
        while not (over := astar.run(limit)):
            if doubtful and self.pocket.shuts_out(self.start, limit // 2):
                break
            limit = min(2 * limit, self.limit)
            yield
        self.work += astar.work
        if astar.found < 0:
            self.failed, self.exhausted = True, over
        return astar.found >= 0

    def approach(self, aim: Cell) -> Sliced[bool]:
        for _ in range(_MOST_TRIES):
            if self.exhausted:
                break
            nearest = Nearest(self.graph.board, *aim)
            nearest.skip_shut_off(self.start, self.graph.tables.regions, self.pocket)
            while not nearest.run(8 * self.limit):
                yield
            if nearest.cells and (yield from self.search(nearest.cells)):
                return True
            yield
        self.astar.begin(self.start, [], self.graph.tables.can_prune(), None, None)
        self.astar.approach(*aim)
        while not self.astar.run(self.limit):
            yield
        self.work += self.astar.work
        return True

    def path(self, status: Status) -> Path:
        end = self.astar.found
        return Path(status, self.astar.cost_to(end), self.astar.trace(end))
