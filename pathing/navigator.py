"""One agent's errand: its target, getting a route to it, and saying how it went."""

import math
from collections.abc import Callable
from functools import partial

from .coordinates import Cell, Point
from .follower import Distances, Follower
from .kernels.nearest import Nearest
from .planning import Sliced, finish, plan
from .request_queue import RequestQueue
from .route_cache import Route, RouteCache
from .signals import Signal
from .tables import SLICE


class Navigator:
    follower: Follower
    _cache: RouteCache

    def __init__(
        self,
        queue: RequestQueue,
        defer: Callable[[Callable[[], None]], None],
        distances: Distances,
        signal: type[Signal],
    ) -> None:
        """`defer` runs a call later in the frame, so that no callback runs inside the planner."""
        self._queue, self._defer, self.distances = queue, defer, distances
        self.path_changed, self.link_reached = signal(), signal()
        self.target_reached, self.navigation_finished = signal(), signal()
        self.waypoint_reached = signal(self._report_waypoints)
        self.target: Point | None = None
        self.goal: Cell | None = None
        self.finished, self.reached, self.planning, self.removed = True, False, False, False
        self._reporting = False
        self._walk_while_planning = False

    def attach(self, follower: Follower, position: Point) -> None:
        """Start out on a grid, or move to another."""
        self._queue.cancel(self._route)
        self.follower, self._cache = follower, RouteCache(follower.graph)
        follower.walker.reporting = self._reporting
        follower.place(position)
        if self.target is not None:
            self.goal = follower.cell_at(self.target)
        self._displaced()

    def set_target(self, point: Point) -> None:
        self.target, self.goal = point, self.follower.cell_at(point)
        self.finished, self.reached, self.planning = False, False, True
        self._queue.add(self._route)

    def teleport(self, point: Point) -> None:
        self._queue.cancel(self._route)
        self.follower.place(point)
        self._displaced()

    def stop(self) -> None:
        self._queue.cancel(self._route)
        self._forget()
        self.follower.stop()
        if not self.removed and self.follower.anchor() is None:
            self._queue.add(self._route)

    def on_edit(self) -> None:
        self.follower.recover()
        if (self.goal is not None and not self.reached) or self.follower.anchor() is None:
            self._queue.add(self._route)

    def can_reach(self) -> bool:
        """Searches now, if the answer isn't known."""
        if self.goal is None:
            return False
        if route := self._current_route(self.goal):
            return route.reaches
        start = self.follower.anchor()
        if start is None or not self.follower.graph.is_open(start):
            start = finish(self._way_out())
        if start is None:
            return False
        route = self._cache.find(start, self.goal) or finish(self._search(start, self.goal))
        return route is not None and route.reaches

    def on_waypoint(self, point: Point) -> None:
        self.waypoint_reached.emit(point)

    def on_link(self, start: Point, end: Point) -> None:
        self.link_reached.emit(start, end)

    def on_end(self) -> None:
        route = self.follower.route
        if route is not None and not self.is_redirected():
            self._finish(route.reaches)

    def on_astray(self) -> None:
        self._queue.add(self._route)

    def is_redirected(self) -> bool:
        return self.follower.route is None or self.follower.route.goal != self.goal

    def _finish(self, reached: bool) -> None:
        if self.finished:
            return
        self.finished, self.reached, self.planning = True, reached, False
        if reached:
            self.target_reached.emit()
        if self.finished and not self.removed:  # a callback may have sent it on
            self.navigation_finished.emit()

    def _forget(self) -> None:
        self.target = self.goal = None
        self.finished, self.reached, self.planning = True, False, False
        self._walk_while_planning = False

    def _displaced(self) -> None:
        """An errand that is done doesn't call the agent back; any other goes on from here."""
        if self.reached and self.follower.cell() != self.goal:
            self._forget()
        self.planning = not self.finished
        self.on_edit()

    def _report_waypoints(self, wanted: bool) -> None:
        self._reporting = self.follower.walker.reporting = wanted

    def _route(self) -> Sliced[None]:
        """The job that waits in the queue. It reads the target only when its turn comes."""
        follower = self.follower
        if follower.anchor() is None:
            way_out = yield from self._way_out()
            if way_out is None:
                self._defer(partial(self._finish_stranded, self.goal))
                return
            if follower.anchor() is None:
                follower.step_out(way_out)
                follower.recover()  # the grid may have changed while it looked
            if self.reached:
                self._forget()
        start, goal, asked = follower.anchor(), self.goal, self.planning
        if start is None or goal is None or self.reached:
            return
        route = self._current_route(goal) or self._cache.find(start, goal)
        if route is not None:
            self._queue.stats.cache_hits += asked
        else:
            if not self._walk_while_planning and (asked or follower.route is None):
                follower.hold()
            route = yield from self._search(start, goal)
        self._take(route)

    def _take(self, route: Route | None) -> None:
        follower = self.follower
        if self.finished and self.reached:
            return  # it got there while the search was paused
        changed = route is not follower.route
        if route is None or (changed and not follower.adopt(route)):
            # It has walked off the new route. Next time it waits, so it can't miss again.
            self._walk_while_planning = False
            follower.hold()
            self._queue.add(self._route)
            return
        # If requests come faster than answers, waiting for each would keep it standing for ever.
        self._walk_while_planning = route.goal != self.goal or route.version is None
        self.planning = route.goal != self.goal
        follower.resume()
        if changed and not (self.finished and len(follower.points) == 1):
            self.finished = False
            self._defer(self._tell_path_changed)

    def _current_route(self, goal: Cell) -> Route | None:
        follower = self.follower
        route = follower.route
        if route and route.goal == goal and route.holds(follower.graph, follower.progress()):
            return route
        return None

    def _search(self, start: int, goal: Cell) -> Sliced[Route | None]:
        follower, graph = self.follower, self.follower.graph
        with graph.lock:
            version = graph.version
        goals = [graph.index(goal)] if graph.contains(goal) else []
        path = yield from plan(graph, start, goals, goal, SLICE)
        self._queue.stats.searches += 1
        if not path:
            return None
        route = Route.of(graph, goal, path, version if version == graph.version else None)
        if route.version is not None:
            # Keeping an equally good route stops a run of edits from making the agent dither.
            if follower.route and follower.route.matches(graph, follower.progress(), route):
                route = follower.route
            self._cache.add(route)
        return route

    def _way_out(self) -> Sliced[int | None]:
        """The open cell nearest one that is walled in; among equals, not one over a fence."""
        follower, graph = self.follower, self.follower.graph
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

    def _finish_stranded(self, goal: Cell | None) -> None:
        if goal == self.goal:
            self._finish(False)

    def _tell_path_changed(self) -> None:
        if self.follower.route is not None:
            self.path_changed.emit()
