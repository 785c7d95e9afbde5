"""Moves agents along their waypoints. It checks each step as it starts, whatever planned it."""

from enum import Enum, auto

from .arithmetic import square_root
from .board import Board
from .buffers import floats, ints
from .sight import Sight


class Halt(Enum):
    """Why a walker stopped with time in hand."""

    WAYPOINT = auto()
    LINK = auto()
    END = auto()
    BLOCKED = auto()


class Walker:
    """One agent's motion: from the cell `behind` it to the waypoint at `index`."""

    def __init__(self, owner: object, board: Board, sight: Sight | None) -> None:
        """With a `sight`, waypoints may be any distance apart."""
        self.owner, self.board, self.sight = owner, board, sight
        self.x = self.y = self.velocity_x = self.velocity_y = self.speed = self.time_left = 0.0
        self.slowed = self.reporting = self.moving = self.arrived = self.walled_in = False
        self.told_link = -1  # where the link leads that it stands at and has told of
        self.cells, self.points = ints([0]), floats([0, 0])
        self.behind = self.index = self.last = 0

    def follow(self, cells: "memoryview[int]", points: "memoryview[float]", index: int) -> None:
        self.cells, self.points = cells, points
        self.index, self.last = index, len(cells) - 1
        self.moving, self.arrived = True, False

    def ahead(self) -> int:
        return self.cells[self.index]

    def halt(self) -> None:
        self.moving = False
        self.velocity_x = self.velocity_y = 0

    def is_safe(self) -> bool:
        """Whether the step under way is still allowed."""
        ahead = self.cells[self.index]
        return self.board.costs[ahead] > 0 and (self.behind == ahead or self._can_reach(ahead))

    def advance(self, time: float) -> Halt | None:
        """Walk for this long, or until something needs telling; the rest is in `time_left`."""
        while True:
            self.time_left = time
            if self.arrived:
                if self.index >= self.last:
                    self.halt()
                    return Halt.END
                following = self.cells[self.index + 1]
                if self.board.link_cost(self.behind, following) >= 0:
                    if self.told_link != following:
                        self.told_link = following
                        return Halt.LINK  # told while it still stands at the mouth
                    self.x, self.y = (
                        self.points[2 * self.index + 2],
                        self.points[2 * self.index + 3],
                    )
                elif not self._can_reach(following):
                    self.halt()
                    return Halt.BLOCKED
                self.index += 1
                self.arrived, self.told_link = False, -1
            x, y = self.points[2 * self.index], self.points[2 * self.index + 1]
            distance = square_root((x - self.x) * (x - self.x) + (y - self.y) * (y - self.y))
            speed = self.speed
            if self.slowed and self.board.costs[self.cells[self.index]] > 0:
                speed /= self.board.costs[self.cells[self.index]]
            if distance > 0:
                self.velocity_x = (x - self.x) * speed / distance
                self.velocity_y = (y - self.y) * speed / distance
                if speed * time * (1 + 1e-9) < distance:  # rounding must not cost it a frame
                    self.x += self.velocity_x * time
                    self.y += self.velocity_y * time
                    return None
                time = max(time - distance / speed, 0)
            self.x, self.y = x, y
            self.behind, self.arrived = self.cells[self.index], True
            if self.reporting:
                self.time_left = time
                return Halt.WAYPOINT

    def _can_reach(self, cell: int) -> bool:
        if self.board.move_cost(self.behind, cell) >= 0:
            return True
        return self.sight is not None and self.sight.fits(self.behind, 0, 0, cell)


def advance_all(walkers: list[Walker], time: float) -> list[tuple[Walker, Halt]]:
    halts = []
    for walker in walkers:
        if walker.moving:
            halt = walker.advance(time)
            if halt is not None:
                halts.append((walker, halt))
    return halts


def endangered(walkers: list[Walker]) -> list[Walker]:
    """Those whose place or step an edit may have made unsafe."""
    found = []
    for walker in walkers:
        if walker.walled_in or walker.sight is not None or not walker.is_safe():
            found.append(walker)
    return found


def write_positions(walkers: list[Walker], positions: "memoryview[float]") -> None:
    for index, walker in enumerate(walkers):
        positions[2 * index], positions[2 * index + 1] = walker.x, walker.y
