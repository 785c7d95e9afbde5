"""A grid as one size of body finds it: the board, kept in step with its tables through edits."""

from collections import deque
from collections.abc import Iterator
from threading import RLock

import numpy as np
from numpy.typing import NDArray

from .coordinates import Box, Cell
from .kernels.astar import AStar
from .kernels.board import Board
from .kernels.lattice import Lattice
from .kernels.pocket import Pocket
from .kernels.sight import Sight
from .tables import Tables

_JOURNAL_LENGTH = 256


class Graph:
    """Edits hold `lock`. Searches don't: they compare `version` before and after."""

    def __init__(
        self,
        lattice: Lattice,
        costs: NDArray[np.float64],
        cuts: NDArray[np.uint8],
        ways: int,
        lock: RLock,
    ) -> None:
        self.costs, self.cuts, self.lock = costs, cuts, lock
        self.width, self.height = lattice.width, lattice.height
        self.flat_costs = costs.reshape(-1).data
        self.board = Board(lattice, costs, cuts, ways)
        self.board.refresh(0, 0, self.width, self.height)
        self.sight = Sight(self.board)
        self.tables = Tables(self.board, costs)
        self.version = 0
        self._cheapened: deque[tuple[int, Box]] = deque()
        self._scratch: list[tuple[AStar, Pocket]] = []

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, index: int) -> Cell:
        return index % self.width, index // self.width

    def pairs(self, indexes: NDArray[np.intc]) -> NDArray[np.intc]:
        """`cell` for an array."""
        pairs = np.empty((len(indexes), 2), np.intc)
        np.divmod(indexes, self.width, out=(pairs[:, 1], pairs[:, 0]))
        return pairs

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, index: int) -> bool:
        return self.flat_costs[index] > 0

    def regions_decide(self) -> bool:
        """Whether being in one region proves that two open cells can reach each other."""
        return self.tables.regions_exact and not self.board.has_one_way

    def is_sure(self, start: int, goal: int) -> bool:
        """Whether there is known to be a path."""
        regions, costs = self.tables.regions, self.flat_costs
        return (
            regions is not None
            and self.regions_decide()
            and costs[start] > 0 < costs[goal]
            and regions.find(start) == regions.find(goal)
        )

    def prepare(self) -> None:
        self.tables.prepare()
        astar, _ = scratch = self.borrow_scratch()
        astar.touch_scratch()
        self.return_scratch(scratch)

    def borrow_scratch(self) -> tuple[AStar, Pocket]:
        try:
            return self._scratch.pop()
        except IndexError:
            return AStar(self.board, self.tables.pruning), Pocket(self.board)

    def return_scratch(self, scratch: tuple[AStar, Pocket]) -> None:
        self._scratch.append(scratch)

    def write(
        self, box: Box, costs: NDArray[np.float64] | float, cuts: NDArray[np.uint8] | None = None
    ) -> bool:
        """Set the costs and cuts of a box, and say whether that changed anything."""
        old_costs, old_cuts = self.costs[box.window], self.cuts[box.window]
        cuts = old_cuts if cuts is None else cuts
        before = np.where(old_costs > 0, old_costs, np.inf)
        after = np.where(np.greater(costs, 0), costs, np.inf)
        cheaper = bool((after < before).any() or (old_cuts & ~cuts).any())
        dearer = bool((after > before).any() or (cuts & ~old_cuts).any())
        if cheaper or dearer:
            self.version += 1
            old_costs[...], old_cuts[...] = costs, cuts
            self._update(box, cheaper, dearer)
        return cheaper or dearer

    def set_link(self, start: int, end: int, cost: float | None) -> None:
        """Add or change a link, or with None remove it."""
        old = self.board.links.cost(start, end)
        before, after = np.inf if old < 0 else old, np.inf if cost is None else cost
        if before != after:
            self.version += 1
            self.board.links = self.board.links.changed(start, end, cost)
            self.board.max_cost = max(self.board.max_cost, cost or 0)
            for index in start, end:
                self._update(Box.of(self.cell(index)), after < before, after > before)

    def cheapened_since(self, version: int) -> Iterator[Box]:
        """Boxes with an end of every step that became cheaper, or possible, after `version`."""
        with self.lock:
            journal = list(self._cheapened)
        return (box for when, box in journal if when > version)

    def _update(self, box: Box, cheaper: bool, dearer: bool) -> None:
        # A cell decides its neighbours' moves, and on staggered rows those lie two rows off.
        box = box.grown(2 if self.board.lattice.staggered else 1).clipped(self.width, self.height)
        self.board.refresh(*box)
        self.tables.update(box, cheaper, dearer)
        if cheaper:
            self._cheapened.append((self.version, box))
            if len(self._cheapened) > _JOURNAL_LENGTH:
                (_, oldest), (when, older) = self._cheapened.popleft(), self._cheapened.popleft()
                self._cheapened.appendleft((when, oldest.union(older)))
