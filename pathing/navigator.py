"""One agent's errand: its target, getting a route to it, and saying how it went.

The *aim* is the target's cell. The *goal* is the cell that it plans for: the aim or, for an agent
that needs a place of its own and finds that one taken, the nearest that is free.
"""

from collections.abc import Callable
from functools import partial

from .coordinates import Cell, Point
from .follower import Distances, Follower
from .places import Places, by_walking_distance
from .request_queue import Request, RequestQueue
from .route import Route
from .router import Router
from .signals import Signal
from .slicing import Sliced


class Navigator:
    follower: Follower
    _router: Router
    _places: Places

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
        self.aim: Cell | None = None
        self.goal: Cell | None = None
        self.counts = True  # whether getting to the goal is reaching the target
        self.group: object = None  # the order that it shares with others
        self.awaiting = False  # that order's planning
        self._stood_aside = False
        self._told = False  # that this errand is finished
        self.finished, self.reached, self.planning, self.removed = True, False, False, False
        self._reporting = False
        self._walk_while_planning = False

    def attach(self, follower: Follower, places: Places, position: Point) -> None:
        """Start out on a grid, or move to another."""
        self.follower, self._router = follower, Router(follower, self._queue.stats)
        self._places, self.awaiting = places, False
        follower.walker.reporting = self._reporting
        follower.place(position)
        if self.target is not None:
            self.aim = self.goal = follower.cell_at(self.target)
        self._displaced()

    def set_target(self, point: Point) -> None:
        aim = self.follower.cell_at(point)
        if aim != self.aim or self.awaiting:
            self._redirect(aim, None)
        self._begin(point)
        self._queue.add(self._route)

    def join(self, group: object, point: Point, shared: bool) -> None:
        """Go to a place of its own near the point. If `shared`, the group finds the route."""
        self._queue.cancel(self._route)
        self._redirect(self.follower.cell_at(point), group)
        self._begin(point)
        self.awaiting = True
        if not shared:
            self.go_alone()

    def go_alone(self) -> None:
        self.awaiting = False
        self._queue.add(self._route)

    def take_place(self, group: object, route: Route, counts: bool, stale: bool) -> None:
        if group is not self.group:
            self.follower.adopt(route)  # better than standing until the newer order is planned
            return
        self.awaiting = False
        self._choose(route.goal, counts)
        self._take(route)
        if stale:
            self._queue.add(self._route)

    def on_traded(self, goal: Cell, walking: bool) -> None:
        """It has changed places with a comrade, perhaps after it had arrived."""
        self._queue.restart(self._route)  # a paused search would lead to the place that it gave up
        if walking:
            self.finished = self.reached = False
        self._choose(goal, self.counts)
        self._defer(self._tell_path_changed)

    def claim(self, index: int) -> bool:
        return self._places.claim(index, self.follower.size, self)

    def comrades(self) -> object:
        """What it shares with those that it may trade places with."""
        return self.group or (self.aim if self.goal != self.aim else None)

    def remove(self) -> None:
        self.removed = True
        self.stop()
        self.follower.leave()
        self._places.release(self)

    def teleport(self, point: Point) -> None:
        self._queue.cancel(self._route)
        self.follower.place(point)
        self._displaced()

    def stop(self) -> None:
        self._queue.cancel(self._route)
        self._forget()
        self._places.release(self)
        self.follower.stop()
        if not self.removed and self.follower.anchor() is None:
            self._queue.add(self._route)

    def on_edit(self) -> None:
        """An edit may have put it in danger, so it can't wait for its turn to be checked."""
        follower = self.follower
        follower.recover()
        if follower.anchor() is None or (follower.route is None and self.recheck()):
            self._queue.add(self._route)

    def recheck(self) -> Request | None:
        """The job that checks its route against a changed grid, if it has any need of one."""
        return None if self.goal is None or self.reached or self.awaiting else self._route

    def can_reach(self) -> bool:
        """Searches now, if the answer isn't known."""
        return self.aim is not None and self._router.can_reach(self.aim)

    def on_waypoint(self, point: Point) -> None:
        self.waypoint_reached.emit(point)

    def on_link(self, start: Point, end: Point) -> None:
        self.link_reached.emit(start, end)

    def on_end(self) -> None:
        route = self.follower.route
        if route is None or self.is_redirected():
            return
        if self._stood_aside and self.aim is not None and self._is_free(self.aim):
            self._queue.add(self._route)  # whoever had its target has gone
        else:
            self._finish(route.reaches and self.counts)

    def on_stuck(self) -> None:
        self._finish(False)

    def on_astray(self) -> None:
        if not self.awaiting:
            self._queue.add(self._route)

    def is_redirected(self) -> bool:
        route = self.follower.route
        return route is None or route.goal != self.goal or self.awaiting

    def _finish(self, reached: bool) -> None:
        if self.finished:
            return
        self.finished, self.reached, self.planning = True, reached, False
        if self._told:
            return  # it only moved up to make room for a comrade
        self._told = True
        if reached:
            self.target_reached.emit()
        if self.finished and not self.removed:  # a callback may have sent it on
            self.navigation_finished.emit()

    def _redirect(self, aim: Cell, group: object) -> None:
        self.aim = self.goal = aim
        self.group, self.awaiting, self.counts, self._stood_aside = group, False, True, False
        self._places.release(self)
        self.follower.redirect()

    def _begin(self, point: Point) -> None:
        self.target = point
        self.finished, self.reached, self.planning, self._told = False, False, True, False

    def _choose(self, goal: Cell, counts: bool) -> None:
        """Settle on a goal. To a member of a group, its own place is its target."""
        self.goal, self.counts = goal, counts
        if self.follower.open_index(goal) is not None:
            index = self.follower.graph.index(goal)
            self.claim(index)
            if self.group and counts:
                self.aim, self.target = goal, self.follower.centre(index)

    def _is_free(self, cell: Cell) -> bool:
        index = self.follower.open_index(cell)
        return index is None or self._places.is_free(index, self.follower.size, self)

    def _free_near(self, cell: Cell) -> Sliced[Cell]:
        graph = self.follower.graph
        if not self._is_free(cell):
            for looked, index in enumerate(by_walking_distance(graph, graph.index(cell)), 1):
                if self._is_free(graph.cell(index)):
                    return graph.cell(index)
                if looked % 8 == 0:
                    yield
        return cell

    def _forget(self) -> None:
        self.target = self.aim = self.goal = self.group = None
        self.awaiting = self._stood_aside = False
        self.follower.redirect()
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
            way_out = yield from self._router.way_out()
            if way_out is None:
                self._defer(partial(self._finish_stranded, self.goal))
                return
            if follower.anchor() is None:
                follower.step_out(way_out)
                follower.recover()  # the grid may have changed while it looked
            if self.reached:
                self._forget()
        if self.aim is None or self.reached or self.awaiting or follower.anchor() is None:
            return
        if follower.exclusive or self.group:
            route = yield from self._route_to_own_place(self.aim)
        else:
            route = yield from self._route_to(self.aim)
        if not self.awaiting:
            self._take(route)

    def _route_to_own_place(self, aim: Cell) -> Sliced[Route | None]:
        goal = yield from self._free_near(aim)
        route = yield from self._route_to(goal)
        if route is not None and not route.reaches and goal != aim:
            # It is shut off, so it gets as near as it can to the target itself.
            direct = yield from self._route_to(aim)
            if direct is not None and not direct.reaches:
                goal, route = aim, direct
        if route is None:
            return None
        end, reaches = self.follower.graph.cell(int(route.cells[-1])), route.reaches
        if not reaches and not self._is_free(end):
            goal = yield from self._free_near(end)
            route = yield from self._route_to(goal)
        if route is not None and aim == self.aim:
            self._stood_aside = reaches and goal != aim and not self.group
            self._choose(goal, reaches and not self._stood_aside)
            self.claim(int(route.cells[-1]))
        return route

    def _route_to(self, goal: Cell) -> Sliced[Route | None]:
        follower, asked = self.follower, self.planning
        if (start := follower.anchor()) is None:
            return None
        route = self._router.known(start, goal)
        if route is not None:
            self._queue.stats.cache_hits += asked
        else:
            if not self._walk_while_planning and (asked or follower.route is None):
                follower.hold()
            route = yield from self._router.search(start, goal)
        return route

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
            self._told &= not self.finished
            self.finished = False
            self._defer(self._tell_path_changed)

    def _finish_stranded(self, goal: Cell | None) -> None:
        if goal == self.goal:
            self._finish(False)

    def _tell_path_changed(self) -> None:
        if self.follower.route is not None:
            self.path_changed.emit()
