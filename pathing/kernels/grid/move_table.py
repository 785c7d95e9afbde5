"""A grid as the searches see it: a cost and a byte of allowed moves for each cell.

A move never leaves the grid, which is why no search checks bounds. A cell is *irregular* if a cut
or another cost lies next to it, or a link ends on it; only regular ones may be jumped over.
"""

import numpy as np
from numpy.typing import NDArray

from ..buffers import floats, ints
from .links import Links
from .topology import Topology


class MoveTable:
    def __init__(
        self,
        topology: Topology,
        costs: NDArray[np.float64],
        cuts: NDArray[np.uint8],
        clear_sides: int,
    ) -> None:
        """A diagonal needs this many of the two sides of its corner to be clear; 3 forbids it."""
        self.topology = topology
        self.width, self.height, self.size = topology.width, topology.height, costs.size
        self.clear_sides = clear_sides
        self.four_way = clear_sides > 2 and not topology.hexagonal
        self.costs, self.cuts = floats(costs), ints(cuts, np.uint8)
        self.links = Links()
        self.moves = ints(np.zeros(self.size, np.uint8), np.uint8)
        self.irregular = ints(np.zeros(self.size, np.uint8), np.uint8)
        self.irregular_count = self.open_count = 0
        self.has_cuts = self.has_one_way = False  # or has had
        # Bounds on the open cells' costs. Edits only widen them.
        self.min_cost, self.max_cost = np.inf, 0.0

    def refresh(self, left: int, top: int, right: int, bottom: int) -> None:
        """Work out the moves of the cells in a box."""
        topology = self.topology
        for y in range(top, bottom):
            for x in range(left, right):
                cell = y * self.width + x
                cost = self.costs[cell]
                moves, irregular = 0, False
                if cost > 0:
                    self.min_cost = min(self.min_cost, cost)
                    self.max_cost = max(self.max_cost, cost)
                    phase = topology.phase(x, y)
                    inner = 2 <= x < self.width - 2 and 2 <= y < self.height - 2
                    cuts_near = self.cuts[cell]
                    for direction in range(8):
                        step = phase + direction
                        if inner or topology.contains(x + topology.dx[step], y + topology.dy[step]):
                            neighbor = cell + topology.offsets[step]
                            is_open = self.costs[neighbor] > 0
                            moves |= is_open << direction
                            irregular |= is_open & (self.costs[neighbor] != cost)
                            cuts_near |= self.cuts[neighbor]
                    moves = self.allowed(cell, phase, moves & ~self.cuts[cell], cuts_near != 0)
                    self.has_cuts |= cuts_near != 0
                    irregular |= cuts_near != 0
                    if self.links.count:
                        irregular |= self.links.touches(cell)
                self.open_count += (moves != 0) - (self.moves[cell] != 0)
                self.moves[cell] = moves
                self.irregular_count += irregular - self.irregular[cell]
                self.irregular[cell] = irregular

    def allowed(self, cell: int, phase: int, moves: int, cuts_near: bool) -> int:
        """Apply the diagonal mode to the moves whose own ends are clear."""
        sides = moves & self.topology.sides
        # Bit d of each: the way to diagonal d that starts with side d - 1, or d + 1, is clear.
        first, second = sides << 1, sides >> 1 | sides << 7
        if cuts_near:
            for side in range(0, 8, 2):
                if sides >> side & 1:
                    cuts = self.cuts[cell + self.topology.offsets[phase + side]]
                    first &= ~((cuts >> ((side + 2) & 7) & 1) << (side + 1))
                    second &= ~((cuts >> ((side + 6) & 7) & 1) << ((side + 7) & 7))
        corners = moves & self.topology.corners
        if self.clear_sides == 1:
            corners &= first | second
        elif self.clear_sides == 2:
            corners &= first & second
        elif self.clear_sides == 3:
            corners = 0
        return sides | corners

    def neighbors(self, cell: int) -> list[int]:
        """The cells one move or link from here."""
        phase = self.topology.phase(cell % self.width, cell // self.width)
        found = [cell + self.topology.offsets[phase + d] for d in range(8) if self.can(cell, d)]
        key = self.links.key(cell, False)
        for row in range(self.links.first(key), self.links.first(key + 1)):
            other = self.links.others[row]
            if self.link_cost(cell, other) >= 0 and other not in found:
                found.append(other)
        return found

    def is_symmetric(self) -> bool:
        """Whether every step costs the same there and back."""
        return self.min_cost == self.max_cost and not self.has_one_way

    def can(self, cell: int, direction: int) -> bool:
        return self.moves[cell] >> direction & 1 != 0

    def entries(self, cell: int) -> int:
        """The directions in which lie cells that can move to this one."""
        if not (self.has_cuts and self.irregular[cell]):
            return self.moves[cell]
        x, y = cell % self.width, cell // self.width
        phase = self.topology.phase(x, y)
        entries = 0
        for direction in range(8):
            step = phase + direction
            if self.topology.contains(x + self.topology.dx[step], y + self.topology.dy[step]):
                entries |= self.can(cell + self.topology.offsets[step], direction ^ 4) << direction
        return entries

    def move_cost(self, cell: int, other: int) -> float:
        """The cost of one move to a neighbour, or -1 if it isn't allowed."""
        direction = self.topology.direction(cell, other)
        if direction < 0 or not self.can(cell, direction):
            return -1
        return self.topology.lengths[direction] * self.costs[other]

    def link_cost(self, cell: int, other: int) -> float:
        """The cost of a link, or -1 if there is none, an end is blocked or walking is no dearer."""
        if self.links.count == 0 or self.costs[cell] == 0 or self.costs[other] == 0:
            return -1
        cost = self.links.cost(cell, other)
        return -1 if 0 <= self.move_cost(cell, other) <= cost else cost

    def step_cost(self, cell: int, other: int) -> float:
        """By link or on foot; -1 if there is no such step."""
        cost = self.link_cost(cell, other)
        return cost if cost >= 0 else self.move_cost(cell, other)

    def price(self, cells: "memoryview[int]", remaining: "memoryview[float]") -> int:
        """Fill in the cost from each cell of a route to its end.

        Gives the first index from which the route can be walked; `remaining` holds from there.
        """
        index = len(cells) - 1
        remaining[index] = 0
        if self.costs[cells[index]] == 0:
            return index + 1
        while index > 0:
            cost = self.step_cost(cells[index - 1], cells[index])
            if cost < 0:
                break
            remaining[index - 1] = remaining[index] + cost
            index -= 1
        return index
