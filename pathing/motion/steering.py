"""Guiding a body that the game moves itself, as Godot's NavigationAgent2D does."""

import math
from functools import partial

from ..coordinates import Point
from .body import Body
from .driver import Listener, Report
from .motion import Motion
from .route import Route
from .settings import Settings

_LOOKAHEAD = 16  # cells of its route that a body may be carried over in one frame


class Steering(Motion):
    def __init__(self, body: Body, settings: Settings, listener: Listener) -> None:
        super().__init__(body, settings, listener)
        self._way_out: int | None = None
        self._previous: Point | None = None
        # The game may ask for a waypoint at any time, but is told of events only in `report`.
        self._untold: list[tuple[Route, Report]] = []

    def place(self, point: Point) -> None:
        self.walker.x, self.walker.y = point
        if self._way_out is not None and self.open_cell() is not None:
            self._way_out = None

    def anchor(self) -> int | None:
        here = self.open_cell()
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
            return self.body.centre(self._way_out)
        self._catch_up(through_links=False)
        return super().next_point()

    def report(self, dt: float) -> None:
        """Tell the listener what the body has passed since the last frame."""
        if dt > 0:
            (x, y), (old_x, old_y) = self.body.position, self._previous or self.body.position
            self.walker.velocity_x, self.walker.velocity_y = (x - old_x) / dt, (y - old_y) / dt
            self._previous = x, y
        self._catch_up(through_links=True)
        while self._untold:
            route, tell = self._untold.pop(0)
            if route is self.route:
                tell()

    def can_skip(self, first: int, second: int) -> bool:
        """Don't send it back to the middle of its own cell, unless a corner is in the way."""
        if self.open_cell() != first:
            return False
        here, there = self.waypoint(0), self.waypoint(1)
        beyond = math.dist(self.body.position, there) < math.dist(here, there)
        return beyond or self.graph.sight.fits(first, *self.body.off_centre(first), second)

    def _catch_up(self, *, through_links: bool) -> None:
        """Move on past the waypoints that the body has reached.

        A link's far end is given only in `report`, where the game hears of the link at once.
        """
        walker, route, listener = self.walker, self.route, self.listener
        while route is not None and walker.moving:
            point, events = self.waypoint(walker.index), []
            to_end = math.dist(self.body.position, self.waypoint(-1))
            passed = walker.index < walker.last and self._has_passed(route, point)
            if not passed and self._is_astray():
                walker.moving = False
                events.append(self._lose_route)
            elif to_end <= self.settings.target_desired_distance:
                walker.moving = False
                if walker.index == walker.last and not walker.arrived:
                    events.append(partial(listener.on_waypoint, point))
                walker.arrived = walker.index == walker.last
                events.append(listener.on_route_end)
            elif passed and (through_links or not self._link_follows(route)):
                walker.behind = walker.ahead()
                walker.index += 1
                events.append(partial(listener.on_waypoint, point))
                if self._is_on_link():
                    events.append(partial(listener.on_link, point, self.waypoint(walker.index)))
            else:
                return
            self._untold += [(route, tell) for tell in events]

    def _has_passed(self, route: Route, point: Point) -> bool:
        """A fast body can miss waypoints altogether, so being on a later cell counts too."""
        if math.dist(self.body.position, point) <= self.settings.path_desired_distance:
            return True
        following = self.route_indexes[self.walker.index] + 1
        return self.open_cell() in route.cells[following : following + _LOOKAHEAD].tolist()

    def _link_follows(self, route: Route) -> bool:
        index = self.route_indexes[self.walker.index]
        return self.graph.move_table.link_cost(*route.cells[index : index + 2].tolist()) >= 0

    def _is_on_link(self) -> bool:
        return self.graph.move_table.link_cost(self.walker.behind, self.walker.ahead()) >= 0

    def _is_astray(self) -> bool:
        index, graph = self.walker.index, self.graph
        if index and self._is_on_link():
            return False
        if not self.walker.is_safe():
            return True
        here, ends = self.open_cell(), (self.walker.behind, self.walker.ahead())
        if here is not None and here not in ends and graph.move_table.has_cuts:
            # It can be near its route and yet on the wrong side of a fence.
            steps = graph.move_table.neighbors(here)
            if ends[1] not in steps and not any(graph.sight.sees(here, end) for end in ends):
                return True
        off = self.body.off_line(self.waypoint(max(index - 1, 0)), self.waypoint(index))
        allowed = max(self.settings.path_max_distance, self.settings.path_desired_distance)
        return off > allowed and self._way_out is None

    def _lose_route(self) -> None:
        self.route = None
        self.listener.on_route_lost()
