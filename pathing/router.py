"""Gets one agent a route: the one that it is on, one from its cache, or a new one."""

import math

from .coordinates import Cell
from .follower import Follower
from .kernels.nearest import Nearest
from .planning import plan_toward
from .request_queue import Stats
from .route import Route
from .route_cache import RouteCache
from .slicing import SLICE, Sliced, finish


class Router:
    def __init__(self, follower: Follower, stats: Stats) -> None:
        self._follower, self._graph, self._stats = follower, follower.graph, stats
        self._cache = RouteCache(follower.graph)

    def known(self, start: int, goal: Cell) -> Route | None:
        """A cheapest route that needs no search."""
        follower, route = self._follower, self._follower.route
        if route and route.goal == goal and route.holds(self._graph, follower.progress()):
            return route
        return None if follower.obstacles() else self._cache.find(start, goal)

    def search(self, start: int, goal: Cell) -> Sliced[Route | None]:
        """A route that the grid changed under is given too, but isn't cached."""
        follower, graph = self._follower, self._graph
        with graph.lock:
            version = graph.version
        avoid = follower.obstacles()
        path = yield from plan_toward(graph, start, goal, SLICE, avoid)
        route = (yield from Route.of(follower, goal, path)) if path else None
        self._stats.searches += 1
        if route is not None and version == graph.version and not avoid:
            route.version = version
            # Keeping an equally good route stops a run of edits from making the agent dither.
            if follower.route and follower.route.matches(graph, follower.progress(), route):
                route = follower.route
            self._cache.add(route)
        return route

    def can_reach(self, goal: Cell) -> bool:
        start = self._follower.anchor()
        if start is None or not self._graph.is_open(start):
            start = finish(self.way_out())
        if start is None:
            return False
        route = self.known(start, goal) or finish(self.search(start, goal))
        return route is not None and route.reaches

    def way_out(self) -> Sliced[int | None]:
        """The open cell nearest one that is walled in; among equals, not one over a fence."""
        follower, graph = self._follower, self._graph
        cell = follower.cell()
        nearest = Nearest(graph.board, *cell)
        while not nearest.run(8 * SLICE):
            yield

        def rank(index: int) -> tuple[bool, float]:
            side = graph.board.lattice.direction(graph.index(cell), index) if inside else -1
            fenced = side >= 0 and graph.cuts[cell[1], cell[0]] >> side & 1 != 0
            return bool(fenced), math.dist(follower.position, follower.centre(index))

        inside = graph.contains(cell)
        return min(nearest.cells, key=rank, default=None)
