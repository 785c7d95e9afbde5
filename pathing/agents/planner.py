"""Gets one agent a route: the one that it is on, one from its cache, or a new one."""

import math

from ..coordinates import Cell
from ..crowd.places import Places
from ..motion.driver import Driver
from ..motion.motion import Motion
from ..motion.route import Route
from ..search.outward import by_walking_distance, nearest_open
from ..search.path import Status
from ..search.query import plan_toward
from ..search.stats import Stats
from ..slicing import SLICE, Sliced, finish
from .route_cache import RouteCache


class Planner:
    def __init__(self, motion: Motion, driver: Driver, places: Places, stats: Stats) -> None:
        self._motion, self._driver, self._places, self._stats = motion, driver, places, stats
        self._body, self._graph = motion.body, motion.graph
        self._cache = RouteCache(motion.graph)
        self.is_behind = False
        """Whether its last route was out of date when it came. The agent then walks on during the
        next search: if requests outrun answers, waiting for each would keep it still for ever."""

    def route_to(self, goal: Cell, is_new_order: bool) -> Sliced[Route | None]:
        if (start := self._driver.anchor()) is None:
            return None
        if route := self._known(start, goal):
            self._stats.cache_hits += is_new_order
            return route
        if not self.is_behind and (is_new_order or self._motion.route is None):
            self._driver.hold()
        return (yield from self._search(start, goal))

    def route_to_free_place(
        self, target: Cell, is_new_order: bool
    ) -> Sliced[tuple[Route | None, bool]]:
        """A route to the free cell nearest a target, and whether it gets to the target's side."""
        route = yield from self.route_to((yield from self._free_near(target)), is_new_order)
        if route is None or route.reaches:
            return route, True
        if route.goal != target:  # it is shut off, so get as near as it can to the target itself
            direct = yield from self.route_to(target, is_new_order)
            if direct is not None and not direct.reaches:
                route = direct
        if not self.is_free(end := self._graph.cell(int(route.cells[-1]))):
            route = yield from self.route_to((yield from self._free_near(end)), is_new_order)
        return route, False

    def is_free(self, cell: Cell) -> bool:
        """Whether no other agent stands on a cell or is bound for it."""
        index = self._body.open_index(cell)
        return index is None or self._places.is_free(index, self._body.size, self._body)

    def can_reach(self, goal: Cell) -> bool:
        """Searches at once, if the answer isn't known."""
        start = self._driver.anchor()
        if start is None or not self._graph.is_open(start):
            start = finish(self.way_out())
        if start is None:
            return False
        route = self._known(start, goal) or finish(self._search(start, goal))
        return route is not None and route.reaches

    def way_out(self) -> Sliced[int | None]:
        """The open cell nearest a body that is walled in; among equals, not one over a fence."""
        graph, cell = self._graph, self._driver.cell()
        nearest = yield from nearest_open(graph, cell)

        def rank(index: int) -> tuple[bool, float]:
            on_grid = graph.contains(cell)
            side = graph.topology.direction(graph.index(cell), index) if on_grid else -1
            fenced = side >= 0 and graph.cuts[cell[1], cell[0]] >> side & 1 != 0
            return bool(fenced), math.dist(self._body.position, self._body.centre(index))

        return min(nearest, key=rank, default=None)

    def _known(self, start: int, goal: Cell) -> Route | None:
        """A cheapest route that needs no search."""
        route = self._motion.route
        if route and route.goal == goal and route.is_cheapest(self._graph, self._motion.progress()):
            return route
        return None if self._driver.obstacles() else self._cache.find(start, goal)

    def _search(self, start: int, goal: Cell) -> Sliced[Route | None]:
        """If the grid changes during the search, its route is given but not cached."""
        motion, graph = self._motion, self._graph
        with graph.lock:
            version = graph.version
        avoid, route = self._driver.obstacles(), None
        if path := (yield from plan_toward(graph, start, goal, SLICE, avoid)):
            reaches = path.status is Status.FOUND
            route = yield from Route.along(self._body, goal, graph.indexes(path), reaches)
        self._stats.searches += 1
        if route is not None and version == graph.version and not avoid:
            route.version = version
            # Keeping an equally good route stops a run of edits from making the agent dither.
            if motion.route and motion.route.matches(graph, motion.progress(), route):
                route = motion.route
            self._cache.add(route)
        return route

    def _free_near(self, cell: Cell) -> Sliced[Cell]:
        graph = self._graph
        if not self.is_free(cell):
            for looked, index in enumerate(by_walking_distance(graph, graph.index(cell)), 1):
                if self.is_free(graph.cell(index)):
                    return graph.cell(index)
                if looked % 8 == 0:
                    yield
        return cell
