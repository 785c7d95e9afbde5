"""Guiding a body that the game moves itself, as Godot's NavigationAgent2D does."""

import math
from collections.abc import Callable
from functools import partial

from .coordinates import Point
from .follower import Follower, Listener
from .graph import Graph
from .layouts import Layout
from .route import Route

_LOOKAHEAD = 16


class Steering(Follower):
    def __init__(
        self, listener: Listener, graph: Graph, layout: Layout, size: int, smooth: bool
    ) -> None:
        super().__init__(listener, graph, layout, size, smooth)
        self._way_out: int | None = None
        self._previous: Point | None = None
        self._news: list[tuple[Route, Callable[[], None]]] = []

    def place(self, point: Point) -> None:
        self.walker.x, self.walker.y = point
        if self._way_out is not None and self.open_index(self.cell()) is not None:
            self._way_out = None

    def anchor(self) -> int | None:
        here = self.open_index(self.cell())
        return self._way_out if here is None else here

    def step_out(self, index: int) -> None:
        self._way_out = index

    def hold(self) -> None:
        self.walker.moving = False

    def recover(self) -> None:
        if self._way_out is not None and not self.graph.is_open(self._way_out):
            self._way_out = None

    def next_point(self) -> Point:
        if self.route is None and self._way_out is not None:
            return self.centre(self._way_out)
        self._catch_up(through_links=False)
        return super().next_point()

    def report(self, dt: float) -> None:
        """Tell the listener what the body has passed since the last frame."""
        if dt > 0:
            (x, y), (old_x, old_y) = self.position, self._previous or self.position
            self.walker.velocity_x, self.walker.velocity_y = (x - old_x) / dt, (y - old_y) / dt
            self._previous = x, y
        self._catch_up(through_links=True)
        while self._news:
            route, tell = self._news.pop(0)
            if route is self.route:
                tell()

    def _catch_up(self, *, through_links: bool) -> None:
        """A link's far end is given only in `report`, where the game hears of the link at once."""
        walker, route, distances = self.walker, self.route, self.listener.distances
        while route is not None and walker.moving:
            point, news = self.waypoint(walker.index), []
            arrived = math.dist(self.position, self.waypoint(-1)) <= distances.target_desired
            passed = walker.index < walker.last and self._has_passed(point)
            if not passed and self._is_astray():
                walker.moving = False
                news.append(self._give_up)
            elif passed and not arrived:
                if not through_links and self._link_follows(walker.index):
                    return
                walker.behind = walker.ahead()
                walker.index += 1
                news.append(partial(self.listener.on_waypoint, point))
                if self._on_link():
                    news.append(partial(self.listener.on_link, point, self.waypoint(walker.index)))
            elif arrived:
                walker.moving = False
                if walker.index == walker.last and not walker.arrived:
                    news.append(partial(self.listener.on_waypoint, point))
                walker.arrived = walker.index == walker.last
                news.append(self.listener.on_end)
            else:
                return
            self._news += [(route, tell) for tell in news]

    def _has_passed(self, point: Point) -> bool:
        """A fast body can miss waypoints altogether, so being on a later cell counts too."""
        assert self.route is not None
        if math.dist(self.position, point) <= self.listener.distances.path_desired:
            return True
        at = self._stops[self.walker.index]
        later = self.route.cells[at + 1 : at + 1 + _LOOKAHEAD].tolist()
        return self.open_index(self.cell()) in later

    def _link_follows(self, index: int) -> bool:
        assert self.route is not None
        start, end = self.route.cells[self._stops[index] : self._stops[index] + 2].tolist()
        return self.graph.board.link_cost(start, end) >= 0

    def _on_link(self) -> bool:
        return self.graph.board.link_cost(self.walker.behind, self.walker.ahead()) >= 0

    def _is_astray(self) -> bool:
        index, distances = self.walker.index, self.listener.distances
        if index and self._on_link():
            return False
        if not self.walker.is_safe():
            return True
        here, sight = self.open_index(self.cell()), self.graph.sight
        ends = self.walker.behind, self.walker.ahead()
        if here is not None and here not in ends and self.graph.board.has_cuts:
            # It can be near its route and yet on the wrong side of a fence.
            steps = self.graph.board.neighbors(here)
            if ends[1] not in steps and not any(sight.sees(here, end) for end in ends):
                return True
        off = self.off_line(self.waypoint(max(index - 1, 0)), self.waypoint(index))
        return off > max(distances.path_max, distances.path_desired) and self._way_out is None

    def _give_up(self) -> None:
        self.route = None
        self.listener.on_astray()

    def _can_skip(self, first: int, second: int) -> bool:
        """Don't send it back to the middle of its own cell, unless a corner is in the way."""
        if self.open_index(self.cell()) != first:
            return False
        here, there = self.waypoint(0), self.waypoint(1)
        beyond = math.dist(self.position, there) < math.dist(here, there)
        return beyond or self.graph.sight.fits(first, *self.off_centre(first), second)
