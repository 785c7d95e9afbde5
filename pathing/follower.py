"""What every way of following a route shares: a place in the world, and waypoints ahead of it."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from .coordinates import Cell, Point
from .graph import Graph
from .kernels.buffers import floats, ints
from .kernels.walker import Walker
from .layouts import Layout
from .route_cache import Route

_FARTHEST = 1 << 20  # cells; farther points are brought this near, which keeps their direction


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


class Follower(ABC):
    exclusive = False
    """Whether it always needs a place of its own to end on."""

    def __init__(
        self, listener: Listener, graph: Graph, layout: Layout, size: int, smooth: bool
    ) -> None:
        self.listener, self.graph, self.layout, self.smooth = listener, graph, layout, smooth
        self.size = size
        self.walker = Walker(self, graph.board, graph.sight if smooth else None)
        (x, y), (far_x, far_y) = layout.to_world((0, 0)), layout.to_world((size - 1, size - 1))
        self._offset = (far_x - x) / 2, (far_y - y) / 2  # from a body's cell to its centre
        self.route: Route | None = None
        self.start, self.cost = 0, 0.0  # where it joined the route, and the cost from there
        self.points = np.empty((0, 2))
        self._stops: list[int] | range = []  # each waypoint's index in the route

    @property
    def position(self) -> Point:
        return self.walker.x, self.walker.y

    def cell_at(self, point: Point) -> Cell:
        """The cell of a body centred on this point."""
        x, y = self._within_reach(point)
        return self.layout.to_cell((x - self._offset[0], y - self._offset[1]))

    def check_on_grid(self, point: Point) -> None:
        if not self.graph.contains(self.layout.to_cell(self._within_reach(point))):
            raise ValueError(
                f"the point {point} is outside the grid, "
                f"which is {self.graph.width} by {self.graph.height} cells"
            )

    def centre(self, index: int) -> Point:
        x, y = self.layout.to_world(self.graph.cell(index))
        return x + self._offset[0], y + self._offset[1]

    def cell(self) -> Cell:
        return self.cell_at(self.position)

    def open_index(self, cell: Cell) -> int | None:
        index = self.graph.index(cell)
        return index if self.graph.contains(cell) and self.graph.is_open(index) else None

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

    def redirect(self) -> None:  # noqa: B027
        """It has a new target."""

    def leave(self) -> None:  # noqa: B027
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
        self.route, self.start, self.cost = route, start, float(route.remaining[start])
        cells, pairs = route.cells[start:], route.pairs(self.graph, start)
        self._stops = range(start, len(route.cells))
        straight_there = False
        if self.smooth:
            kept, straight_there = self._corners(ints(cells))
            cells, pairs, self._stops = cells[kept], pairs[kept], [start + at for at in kept]
        self.points = self.layout.centres(pairs) + self._offset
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

    def _within_reach(self, point: Point) -> Point:
        (x, y), (left, top) = point, self.layout.origin
        reach, limit = max(abs(x - left), abs(y - top)), _FARTHEST * min(self.layout.size)
        if reach <= limit:
            return point
        return left + (x - left) / reach * limit, top + (y - top) / reach * limit

    def _corners(self, cells: "memoryview[int]") -> tuple[list[int], bool]:
        """The indexes that a smooth walk needs, and whether it can go straight to the second."""
        sight, inside = self.graph.sight, self.open_index(self.cell()) == cells[0]
        first = sight.farthest(cells, 0, *self._off_centre(cells[0])) if inside else 0
        kept = [0, first] if first else [0]
        while kept[-1] < len(cells) - 1:
            kept.append(max(sight.farthest(cells, kept[-1], 0, 0), kept[-1] + 1))
        return kept, first > 0

    def _off_centre(self, index: int) -> tuple[float, float]:
        """The position, measured on the ground from the centre of a cell."""
        lattice, steps = self.graph.board.lattice, self.layout.steps((0, 0))
        sides = [step for step in (steps[0], steps[2]) if step]
        world = self.layout.centres(sides) - self.layout.to_world((0, 0))
        ground = [(lattice.u(*s) - lattice.u(0, 0), lattice.v(*s) - lattice.v(0, 0)) for s in sides]
        du, dv = np.linalg.solve(world.T, np.subtract(self.position, self.centre(index))) @ ground
        return float(du + lattice.skew * dv), float(lattice.squash * dv)

    def _off_line(self, start: Point, end: Point) -> float:
        """How far the position is from a line segment."""
        (x, y), dx, dy = self.position, end[0] - start[0], end[1] - start[1]
        along = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy or 1)
        along = min(max(along, 0), 1)
        return math.hypot(start[0] + along * dx - x, start[1] + along * dy - y)
