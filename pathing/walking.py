"""Following a route at a set speed, from the centre of one cell to the next."""

import math

from .coordinates import Cell, Point
from .follower import Follower
from .kernels.buffers import floats, ints
from .kernels.walker import Halt
from .route import Route


class Walking(Follower):
    """A new route starts from the cell ahead, so a change of mind never makes it jump or slide."""

    def cell(self) -> Cell:
        cell, behind, ahead = super().cell(), self.walker.behind, self.walker.ahead()
        if behind != ahead and self.graph.index(cell) not in (behind, ahead):
            # Halfway along a diagonal it stands on a corner, which could be given to a wall.
            (x, y), (far_x, far_y) = self.centre(behind), self.centre(ahead)
            if math.dist(self.position, ((x + far_x) / 2, (y + far_y) / 2)) < self._hair():
                return self.graph.cell(behind)
        return cell

    def place(self, point: Point) -> None:
        self.walker.x, self.walker.y = point
        self._head_for(self.open_index(self.cell_at(point)))
        self.walker.halt()

    def anchor(self) -> int | None:
        if self.walker.walled_in:
            return None
        if self.smooth and self.walker.behind != self.walker.ahead():
            return self.open_index(self.cell())
        return self.walker.ahead()

    def keeps_to_steps(self) -> bool:
        return not self.smooth

    def step_out(self, index: int) -> None:
        self._head_for(index)

    def stop(self) -> None:
        super().stop()
        self.walker.last = self.walker.index
        if self.open_index(self.cell()) is None:
            self._head_for(None)  # it mustn't come to rest in a wall

    def hold(self) -> None:
        if self.smooth and self.walker.behind != self.walker.ahead():
            self.walker.halt()
        else:
            self.walker.last = self.walker.index

    def recover(self) -> None:
        if self.walker.walled_in or not (self.walker.is_safe() and self._line_is_clear()):
            moving = self.walker.moving
            self._head_for(self.open_index(self.cell()))
            self.walker.moving &= moving

    def report(self, halt: Halt | None, route: Route | None) -> None:
        """Tell the listener why the walker halted on this route, and walk on for the time left."""
        walker, listener = self.walker, self.listener
        while halt is not None and route is not None and route is self.route:
            if halt is Halt.WAYPOINT:
                listener.on_waypoint(self.position)
            elif halt is Halt.LINK:
                listener.on_link(self.position, self.waypoint(walker.index + 1))
            elif halt is Halt.BLOCKED:
                self.route = None
                listener.on_astray()
            elif walker.index == len(self.points) - 1:
                listener.on_end()
            if not walker.moving or route is not self.route or listener.is_redirected():
                return
            halt = walker.advance(walker.time_left)

    def _head_for(self, index: int | None) -> None:
        """Leave the route, for the centre of one cell. With None it waits to be shown a way out."""
        self.route, self.walker.walled_in = None, index is None
        self.walker.behind = index = index or 0
        self.walker.follow(ints([index]), floats(self.centre(index)), 0)
        if self.walker.walled_in:
            self.walker.halt()

    def _can_skip(self, first: int, second: int) -> bool:
        board = self.graph.board
        if board.move_cost(first, second) < 0:
            return False
        if self.off_line(self.waypoint(0), self.waypoint(1)) < self._hair():
            return True
        # From anywhere in a cell, the line to the next across a side stays within the two.
        across_side = board.lattice.sides >> board.lattice.direction(first, second) & 1 != 0
        at_rest_inside = self.walker.behind == first == self.open_index(self.cell())
        return across_side and at_rest_inside and not board.four_way

    def _line_is_clear(self) -> bool:
        """A smooth walk's first line starts off centre, where the walker doesn't check it."""
        behind, ahead = self.walker.behind, self.walker.ahead()
        if not self.smooth or behind == ahead:
            return True
        if self.off_line(self.centre(behind), self.centre(ahead)) < self._hair():
            return True
        here = self.open_index(self.cell())
        return here is not None and self.graph.sight.fits(here, *self.off_centre(here), ahead)

    def _hair(self) -> float:
        return 1e-7 * min(self.layout.size)
