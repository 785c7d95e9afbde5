"""The one queue in which agents wait for routes. It owns the frame's planning budget."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator
from math import inf
from time import perf_counter

from ..grid.graph import NavigationGraph
from ..search.stats import Stats

Request = Callable[[], Iterator[None]]  # starts a job that pauses between slices

# With more than this waiting, the tables save them more time than they take to build.
LONG_QUEUE = 64


class RequestQueue:
    """First come, first served. A job that has started is finished before any other starts.

    After an edit, a *sweep* checks every agent's route. It takes turns with the requests, so a
    click doesn't wait behind a thousand checks. One more job may run *beside* these, taking every
    other slice, so that neither waits for the other to finish.
    """

    def __init__(self) -> None:
        self.stats = Stats()
        self._waiting: OrderedDict[Request, None] = OrderedDict()
        self._current: tuple[Request, Iterator[None]] | None = None
        self._sweep: Iterator[Request] = iter(())
        self._next_sweep: Iterable[Request] | None = None
        self._sweep_is_next = False
        self._beside: Iterator[None] | None = None
        self._beside_went_last = False
        self._seconds = 0.0

    def add(self, request: Request) -> None:
        """One that is already waiting keeps its place."""
        self._waiting[request] = None

    def sweep(self, checks: Iterable[Request]) -> None:
        """Go through these, lazily, once the sweep under way is done."""
        self._next_sweep = checks

    def run_beside(self, request: Request) -> None:
        """If such a job is under way already, that one goes on instead."""
        self._beside = self._beside or request()

    def cancel(self, request: Request) -> None:
        self._waiting.pop(request, None)
        if self._current and self._current[0] == request:
            self._current = None

    def restart(self, request: Request) -> None:
        """If its job is under way, throw that away and queue it afresh."""
        if self._current and self._current[0] == request:
            self._current = None
            self.add(request)

    def clear(self) -> None:
        self._waiting.clear()
        self._current = self._beside = None

    def run(self, budget_ms: float | None, graphs: Collection[NavigationGraph]) -> None:
        """Plan until the budget is spent, then build tables with what is left of it.

        One slice always runs, so that no budget is too small to get anywhere.
        """
        now = perf_counter()
        deadline = inf if budget_ms is None else now + budget_ms / 1000
        took = 0.0
        while self._current or self._start_next() or self._beside:
            elsewhere = self._slice_beside() or (
                len(self._waiting) > LONG_QUEUE and any(map(_spend_slice, graphs))
            )
            searches = 0 if elsewhere else self._plan_slice()
            before, now = now, perf_counter()
            took = now - before
            self._seconds += 0 if elsewhere else took
            if searches:
                self.stats.last_search_ms = self._seconds * 1000
            if now + took > deadline:  # the next slice will take about as long
                return
        for graph in graphs:
            with graph.lock:
                # With no budget there is no spare time, so build only what searches have paid for.
                build = graph.tables.spend_slice if budget_ms is None else graph.tables.build_slice
                while now + took < deadline and build():
                    before, now = now, perf_counter()
                    took = now - before

    def _start_next(self) -> bool:
        request = None
        if self._sweep_is_next or not self._waiting:
            request = next(self._sweep, None)
            if request is None and self._next_sweep is not None:
                self._sweep, self._next_sweep = iter(self._next_sweep), None
                request = next(self._sweep, None)
        self._sweep_is_next = request is None and bool(self._waiting)
        if self._sweep_is_next:
            request = next(iter(self._waiting))
        if request is None:
            return False
        self._waiting.pop(request, None)
        self._current, self._seconds = (request, request()), 0.0
        return True

    def _slice_beside(self) -> bool:
        """Says whether it was that job's turn."""
        if self._beside is None:
            return False
        self._beside_went_last = self._current is None or not self._beside_went_last
        if self._beside_went_last:
            try:
                next(self._beside)
            except StopIteration:
                self._beside = None
        return self._beside_went_last

    def _plan_slice(self) -> int:
        """Gives the number of searches that it finished."""
        assert self._current is not None
        searches = self.stats.searches
        try:
            next(self._current[1])
        except StopIteration:
            self._current = None
        return self.stats.searches - searches


def _spend_slice(graph: NavigationGraph) -> bool:
    with graph.lock:
        return graph.tables.spend_slice()
