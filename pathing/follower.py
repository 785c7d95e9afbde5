"""What every way of following a route shares: the waypoints ahead, and who hears of them."""

from abc import ABC, abstractmethod
from bisect import bisect
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from .body import Body
from .coordinates import Cell, Point
from .graph import Graph
from .kernels.buffers import floats, ints
from .layouts import Layout
from .route import Route


@dataclass(slots=True)
class Distances:
    """In world units, for a body that the game moves."""

    path_desired: float
    target_desired: float
    path_max: float


class Listener(Protocol):
    """Hears what a follower meets on its way."""

    distances: Distances
    finished: bool

    def on_waypoint(self, point: Point) -> None: ...
    def on_link(self, start: Point, end: Point) -> None: ...
    def on_end(self) -> None: ...
    def on_astray(self) -> None: ...
    def on_traded(self, goal: Cell, walking: bool) -> None: ...
    def on_stuck(self) -> None: ...
    def is_redirected(self) -> bool: ...
    def claim(self, index: int) -> bool: ...
    def comrades(self) -> object: ...


class Follower(Body, ABC):
    exclusive = False
    """Whether it always needs a place of its own to end on."""

    def __init__(
        self, listener: Listener, graph: Graph, layout: Layout, size: int, smooth: bool
    ) -> None:
        super().__init__(graph, layout, size, smooth)
        self.listener = listener
        self.route: Route | None = None
        self.start, self.cost = 0, 0.0  # where it joined the route, and the cost from there
        self.points = np.empty((0, 2))
        self._stops: list[int] | range = []  # each waypoint's index in the route

    def waypoint(self, index: int) -> Point:
        x, y = self.points[index].tolist()
        return x, y

    def next_point(self) -> Point:
        if self.route is None or not self.walker.moving:
            return self.position
        return self.waypoint(min(self.walker.index + self.walker.arrived, self.walker.last))

    def waypoint_index(self) -> int:
        return self.walker.index

    def obstacles(self) -> list[int]:
        """Open cells that its routes must keep off."""
        return []

    def succeed(self, old: "Follower") -> None:
        """Take over from the agent's follower on another grid, before being placed."""
        self.walker.slowed, old.route = old.walker.slowed, None

    def redirect(self) -> None:
        """It has a new target."""

    def leave(self) -> None:
        """It has been removed."""

    def progress(self) -> int:
        """The index in `route` from which it must still hold."""
        return self._stops[max(self.walker.index - self.smooth, 0)]

    def adopt(self, route: Route) -> bool:
        """Follow a route from where it passes the anchor. False if it doesn't."""
        anchor = self.anchor()
        start = None if anchor is None else route.index(anchor)
        if anchor is None or start is None:
            return False
        self._show(route, start)
        cells, straight_there = route.cells[start:], False
        if self.smooth:
            self._stops, straight_there = self._corners(route, start)
            cells, self.points = route.cells[self._stops], route.points[self._stops]
        skip = (
            len(cells) > 1
            and self.position != self.waypoint(0)
            and self.graph.board.link_cost(cells[0], cells[1]) < 0
            and (straight_there or self._can_skip(int(cells[0]), int(cells[1])))
        )
        passing = self.walker.moving and self.walker.arrived  # so that waypoint was told already
        self.walker.follow(ints(cells), floats(self.points), int(skip))
        self.walker.arrived = passing and not skip
        if skip or not self.keeps_to_steps():
            self.walker.behind = anchor
        return True

    def keeps_to_steps(self) -> bool:
        """Whether it may be short of its anchor, on the step that leads there."""
        return False

    def resume(self) -> None:
        """Go on along the same route."""
        self.walker.last, self.walker.moving = len(self.points) - 1, True

    def stop(self) -> None:
        self.route = None
        self.walker.halt()

    @abstractmethod
    def place(self, point: Point) -> None:
        """Put it here."""

    @abstractmethod
    def anchor(self) -> int | None:
        """The cell that a new route must pass, or None if it stands in a wall or off the grid."""

    @abstractmethod
    def step_out(self, index: int) -> None:
        """Make this open cell its anchor."""

    @abstractmethod
    def hold(self) -> None:
        """Keep the anchor where it is until `adopt` or `resume`."""

    @abstractmethod
    def recover(self) -> None:
        """The grid has changed: give up a step that is no longer safe."""

    def _can_skip(self, first: int, second: int) -> bool:
        """Whether to head for the second waypoint without going to the first."""
        return False

    def _show(self, route: Route, start: int) -> None:
        self.route, self.start, self.cost = route, start, float(route.remaining[start])
        self.points, self._stops = route.points[start:], range(start, len(route.cells))

    def _corners(self, route: Route, start: int) -> tuple[list[int], bool]:
        """The indexes that a smooth walk needs, and whether it can go straight to the second."""
        sight, corners, here = self.graph.sight, route.corners, int(route.cells[start])
        first = start
        if self.open_index(self.cell()) == here:
            limit = corners[min(bisect(corners, start) + 1, len(corners) - 1)]
            first = sight.farthest(ints(route.cells[: limit + 1]), start, *self.off_centre(here))
        kept = [start, first] if first > start else [start]
        later = corners[bisect(corners, first - 1) :]
        while kept[-1] < later[0]:  # until it meets the route's own corners
            reach = sight.farthest(ints(route.cells[: later[0] + 1]), kept[-1], 0, 0)
            kept.append(max(reach, kept[-1] + 1))
        return kept + later[1:], first > start
