"""One query from start to finish, as a generator that pauses between slices of work.

`find_path` runs it straight through and the service a frame at a time, so both give one answer.
"""

from ..coordinates import Cell
from ..grid.graph import NavigationGraph
from ..kernels.search.nearest import Nearest
from ..kernels.search.overlay import Overlay
from ..slicing import ROUND, UNPAUSED, Sliced
from .path import NO_PATH, Path, Status

_FIRST_ROUND = 64  # cells expanded before the first enclosure check
# A partial path tries this many sets of nearest cells before it searches all that it can reach.
_MOST_TRIES = 12


def plan(
    graph: NavigationGraph,
    start: int,
    goals: list[int],
    aim: Cell | None,
    limit: int,
    avoid: list[int] | None = None,
    overlay: Overlay | None = None,
) -> Sliced[Path]:
    """The cheapest path to any goal or, failing that, to the reachable cell nearest `aim`.

    It pauses after every `limit` cells expanded, and keeps off the cells in `avoid`.
    """
    if not graph.is_open(start):
        return NO_PATH
    query = _Query(graph, start, limit, avoid or [], overlay)
    try:
        status, goals = Status.FOUND, list(filter(query.may_reach, goals))
        found = bool(goals) and (yield from query.search(goals))
        if not found and aim is not None:
            status, found = Status.PARTIAL, (yield from query.approach(aim))
        path = query.path(status) if found else NO_PATH
        # Regions can't help with a goal that only the overlay seals in.
        graph.tables.charge(query.work, len(path), query.met_sealed_goal and overlay is None)
        return path
    finally:
        graph.return_scratch((query.astar, query.enclosure))


def plan_toward(
    graph: NavigationGraph, start: int, aim: Cell, limit: int, avoid: list[int] | None = None
) -> Sliced[Path]:
    """`plan` for one cell, which may lie off the grid, or as near it as can be reached."""
    return plan(graph, start, [graph.index(aim)] if graph.contains(aim) else [], aim, limit, avoid)


class _Query:
    def __init__(
        self,
        graph: NavigationGraph,
        start: int,
        limit: int,
        avoid: list[int],
        overlay: Overlay | None,
    ) -> None:
        self.graph, self.start, self.limit, self.avoid = graph, start, limit, avoid
        self.astar, self.enclosure = graph.borrow_scratch()
        self.overlay = overlay
        self.enclosure.begin(start, graph.version, overlay)
        self.work = 0
        self.met_sealed_goal = False
        self.start_is_enclosed = False  # A* ran out of cells before the enclosure check ended

    def may_reach(self, goal: int) -> bool:
        regions = self.graph.tables.regions.ready
        return (
            self.graph.is_open(goal)
            and not self.enclosure.holds(goal)
            and (regions is None or regions.find(goal) == regions.find(self.start))
        )

    def search(self, goals: list[int]) -> Sliced[bool]:
        self._begin(goals)
        for goal in goals:
            self.enclosure.add(goal)
        may_be_sealed = self.overlay is not None or not self.graph.regions_decide()
        over = yield from self._run(may_be_sealed)
        if self.astar.found < 0:
            self.met_sealed_goal, self.start_is_enclosed = True, over
        return self.astar.found >= 0

    def approach(self, aim: Cell) -> Sliced[bool]:
        for _ in range(_MOST_TRIES):
            # Either the start or the goals are shut in. Searching the smaller side is quicker.
            if self.start_is_enclosed and (yield from self._search_all(aim, True)):
                return True
            nearest = Nearest(self.graph.move_table, *aim)
            nearest.skip_shut_off(self.start, self.graph.tables.regions.ready, self.enclosure)
            while not nearest.run(8 * self.limit):
                yield
            if nearest.cells and (yield from self.search(nearest.cells)):
                return True
            yield
        return (yield from self._search_all(aim, False))

    def _search_all(self, aim: Cell, may_be_sealed: bool) -> Sliced[bool]:
        self._begin([])
        self.astar.approach(*aim)
        return (yield from self._run(may_be_sealed))

    def _run(self, may_be_sealed: bool) -> Sliced[bool]:
        """Run A* to its end, unless the enclosure check first proves the goals sealed in."""
        astar, longest = self.astar, UNPAUSED if self.limit == UNPAUSED else ROUND
        round_ends = length = _FIRST_ROUND if may_be_sealed else longest
        while not (over := astar.run(min(round_ends - astar.work, self.limit))):
            if astar.work >= round_ends:
                if may_be_sealed and self.enclosure.shuts_out(self.start, length // 2):
                    break
                length = min(2 * length, longest)
                round_ends = astar.work + length
            yield
        self.work += self.astar.work
        return over

    def _begin(self, goals: list[int]) -> None:
        prune, jumps, landmarks = self.graph.tables.for_search()
        if prune and self.overlay is not None:
            prune = self.graph.tables.jumps.can_prune(self.overlay.most_extra)
        prune = prune and not self.avoid
        self.astar.use(prune, jumps if prune and goals else None, landmarks, self.overlay)
        self.astar.begin(self.start, goals)
        self.astar.avoid(self.avoid)

    def path(self, status: Status) -> Path:
        end = self.astar.found
        return Path(status, self.astar.cost_to(end), self.astar.trace(end))
