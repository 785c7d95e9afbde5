"""One agent of a crowd: the step that it is committed to, and its way on from there.

A member owns one cell: the one that it rests on or is stepping to. Its *way* always starts at that
cell. When it leaves its route, the cells that lead back go in front of the route, as a *detour*.
"""

from collections.abc import Callable
from math import dist

from .arithmetic import square_root
from .board import Board
from .buffers import floats, ints
from .walker import Walker


class Member:
    def __init__(
        self, walker: Walker, board: Board, size: int, centre: Callable[[int], tuple[float, float]]
    ) -> None:
        self.walker, self.board, self.size, self.centre = walker, board, size, centre
        self.stride = dist(centre(0), centre(1))  # about one step, in the world
        self.cell = self.source = self.exit = self.came_from = -1
        # The step, on the ground and in the world. It rests before `begins` and after `ends`.
        self.from_x = self.from_y = self.to_x = self.to_y = self.begins = self.ends = 0.0
        self.world_from_x = self.world_from_y = self.world_to_x = self.world_to_y = 0.0
        self.stepping = self.escaping = self.on_errand = self.rooted = False
        self.adrift = False  # at rest, but not on a cell's centre
        self.was_there = False  # when it was sent, and ever since
        self.pushable, self.was_post = True, False
        self.group: object = None  # members of one group may trade places
        self.rank = self.own_rank = 0.0  # the lower goes first
        self.record = self.gained = 0.0  # the least that it has had left to go, and when
        self.best = self.progressed = 0.0  # the same, forgiving what it has lost to others
        self.slowest = 0.0  # the longest step that has held it up since it last gained
        self.wakes = self.stuck_since = -1.0
        # Who has asked it to clear which cell, with what rank and for how long.
        self.shooed_off, self.shooed_rank, self.shooed_until = -1, 0.0, -1.0
        self.shooer: Member | None = None
        self.lets_by: Member | None = None
        self.pusher: Member | None = None
        self.seen = self.number = self.ticket = self.setbacks = 0
        self.options: list[tuple[float, int]] | None = None
        self.detour: list[tuple[int, float]] = []  # cell and cost to go, the nearest last
        self.cells, self.remaining, self.index = ints([0]), floats([0]), 0

    def set_way(self, cells: "memoryview[int]", remaining: "memoryview[float]", index: int) -> None:
        self.cells, self.remaining, self.index = cells, remaining, index
        self.detour, self.options = [], None

    def exchange_ways(self, other: "Member") -> None:
        cells, remaining, index, detour = self.cells, self.remaining, self.index, self.detour
        self.set_way(other.cells, other.remaining, other.index)
        self.detour = other.detour
        other.set_way(cells, remaining, index)
        other.detour = detour
        self.own_rank, other.own_rank = other.own_rank, self.own_rank
        self.record, other.record = other.record, self.record

    def stay(self) -> None:
        """Make its own cell the whole of its way."""
        self.set_way(ints([self.cell]), floats([0]), 0)

    def head_for(self, neighbor: int) -> None:
        cost = max(self.board.move_cost(self.cell, neighbor), 0)
        self.set_way(ints([self.cell, neighbor]), floats([cost, 0]), 0)

    def steps_left(self) -> int:
        return len(self.detour) + len(self.cells) - self.index - 1

    def way(self, steps: int) -> int:
        """The cell this many steps on, or -1 past the end."""
        if steps < len(self.detour):
            return self.detour[len(self.detour) - 1 - steps][0]
        at = self.index + steps - len(self.detour)
        return self.cells[at] if at < len(self.cells) else -1

    def to_go(self, steps: int) -> float:
        if steps < len(self.detour):
            return self.detour[len(self.detour) - 1 - steps][1]
        return self.remaining[self.index + steps - len(self.detour)]

    def skip(self, steps: int) -> None:
        for _ in range(steps):
            if self.detour:
                self.detour.pop()
            else:
                self.index += 1

    def shares_way(self, behind: "Member") -> bool:
        """Whether one behind it is bound the same way, as in a queue."""
        if behind.steps_left() < 2 or self.way(1) == behind.cell:
            return False
        cell = behind.way(min(behind.steps_left(), 8))
        for steps in range(1, min(self.steps_left(), 10) + 1):
            if self.way(steps) == cell:
                return True
        return self.on_errand and self.is_comrade(behind)

    def goal(self) -> int:
        return self.cells[len(self.cells) - 1]

    def is_walled_in(self) -> bool:
        return self.board.costs[self.cell] == 0

    def is_settled(self) -> bool:
        return self.steps_left() == 0 and not (self.adrift or self.is_walled_in())

    def is_comrade(self, other: "Member") -> bool:
        return self.group is not None and self.group == other.group

    def is_post(self) -> bool:
        return self.walker.speed == 0 or (not self.pushable and self.is_settled())

    def is_post_to(self, other: "Member") -> bool:
        """Whether it won't move for the other. Even a guard lets its own group take its places."""
        return self.is_post() and (self.walker.speed == 0 or not self.is_comrade(other))

    def along(self, time: float) -> float:
        """How much of its step is done at a time, from 0 to 1."""
        if time >= self.ends:
            return 1
        return (time - self.begins) / (self.ends - self.begins) if time > self.begins else 0

    def x_at(self, time: float) -> float:
        return self.from_x + (self.to_x - self.from_x) * self.along(time)

    def y_at(self, time: float) -> float:
        return self.from_y + (self.to_y - self.from_y) * self.along(time)

    def show(self, time: float) -> None:
        """Give the walker the position and velocity that it has at a time."""
        walker, left = self.walker, 1 - self.along(time)
        dx, dy = self.world_to_x - self.world_from_x, self.world_to_y - self.world_from_y
        walker.x, walker.y = self.world_to_x - dx * left, self.world_to_y - dy * left
        pace = 1 / (self.ends - self.begins) if self.begins <= time < self.ends else 0.0
        walker.velocity_x, walker.velocity_y = dx * pace, dy * pace

    def rest_at(self, x: float, y: float, world_x: float, world_y: float, time: float) -> None:
        self.from_x = self.to_x = x
        self.from_y = self.to_y = y
        self.world_from_x = self.world_to_x = world_x
        self.world_from_y = self.world_to_y = world_y
        self.begins = self.ends = time
        self.stepping, self.options = False, None
        self.show(time)

    def freeze(self, time: float) -> None:
        """Stop dead, partway through a step."""
        self.show(time)
        self.rest_at(self.x_at(time), self.y_at(time), self.walker.x, self.walker.y, time)
        self.adrift = True

    def time_to(self, cell: int) -> float:
        """How long a step to this cell takes at full speed."""
        x, y = self.centre(cell)
        dx, dy = x - self.world_to_x, y - self.world_to_y
        time = square_root(dx * dx + dy * dy) / self.walker.speed
        if self.walker.slowed and self.board.costs[cell] > 0:
            time *= self.board.costs[cell]
        return time

    def pace(self) -> float:
        """About how long one step takes it."""
        if self.walker.speed == 0:
            return 1
        cost = self.board.costs[self.cell] if self.walker.slowed else 1
        return self.stride * (cost or 1) / self.walker.speed

    def is_jump(self, cell: int) -> bool:
        """Whether going to this cell is taking a link of its way."""
        return (
            not self.adrift and cell == self.way(1) and self.board.link_cost(self.cell, cell) >= 0
        )

    def start_step(self, cell: int, begins: float, ends: float) -> None:
        self.from_x, self.from_y = self.to_x, self.to_y
        self.world_from_x, self.world_from_y = self.world_to_x, self.world_to_y
        self.to_x, self.to_y = self.board.lattice.ground_x(cell), self.board.lattice.ground_y(cell)
        self.world_to_x, self.world_to_y = self.centre(cell)
        if cell != self.cell:
            self.source, self.cell = self.cell, cell
        self.begins, self.ends = begins, ends
        self.stepping, self.adrift, self.options = True, False, None
