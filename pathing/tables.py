"""Decides when a grid has earned the tables that speed up its searches, and builds them in slices.

Effort is counted in cells expanded, never in seconds, so the same calls give the same paths. A
table is started once searches have wasted about what it costs, and from then on each search pays
toward it in proportion to its own waste. So no call stalls, and a grid that sees only short or
straight searches never builds anything.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf
from statistics import median

import numpy as np
from numpy.typing import NDArray

from .coordinates import Box
from .kernels.board import Board
from .kernels.jumps import Jumps, Pruning
from .kernels.landmarks import Landmarks
from .kernels.regions import Regions
from .slicing import ROUND, SLICE

LANDMARK_BYTES = 256 * 2**20
_MOST_LANES = 16
_MOST_PENDING = 64

Job = Iterator[float]  # yields what each slice is to be charged


class Tables:
    def __init__(self, board: Board, costs: NDArray[np.float64]) -> None:
        self._board, self._costs = board, costs
        self.pruning = Pruning(board)
        self.jumps: Jumps | None = None
        self.regions: Regions | None = None
        self.landmarks: Landmarks | None = None
        self.regions_exact = False
        self._new_jumps: Jumps | None = None
        self._new_regions: Regions | None = None
        self._rises = 0  # edits that made something dearer
        self._rises_at_landmarks = 0
        self._pending: list[list[Box]] = []  # for each lane, where costs have fallen
        self._lanes = min(_MOST_LANES, LANDMARK_BYTES // (4 * board.size)) // 4 * 4
        self._waste = self._waste_at_landmarks = self._failures = 0
        self._credit = 0.0
        self._job: Job | None = None

    def can_prune(self) -> bool:
        """Whether jump point search's rules hold. They need a diagonal to beat two straight steps,
        by more than the rounding of a total that has crossed the dearest cells."""
        board = self._board
        return self.pruning.applies and board.max_cost <= 1e5 * board.min_cost

    def jumps_pay(self) -> bool:
        """Irregular cells are expanded one by one, and more slowly than plain A* does it."""
        return self.can_prune() and self._board.irregular_count <= self._board.open_count // 2

    def methods(self) -> tuple[bool, Jumps | None, Landmarks | None]:
        """The fastest way to search just now, as `AStar.use` takes it."""
        if self.jumps_pay():
            return True, self.jumps, self.landmarks
        return self.can_prune(), None, self.landmarks

    def update(self, box: Box, cheaper: bool, dearer: bool) -> None:
        """Follow a change to the moves of a box. Half-built tables take it too."""
        for jumps in self.jumps, self._new_jumps:
            if jumps is not None:
                jumps.repair(*box)
        if dearer:
            self._rises += 1
            self.regions_exact = False
        if cheaper:
            for regions in self.regions, self._new_regions:
                if regions is not None:
                    regions.join(*box)
            if self.landmarks is not None:
                self.landmarks.usable = 0
            for pending in self._pending:
                if len(pending) < _MOST_PENDING:
                    if box not in pending:
                        pending.append(box)
                else:
                    pending[-1] = pending[-1].union(box)
            self._credit = max(self._credit, 0) + 256  # most repairs need no more

    def charge(self, work: int, length: int, failed: bool) -> None:
        """Note a search. It `failed` if it learned that a goal was shut off."""
        # One that went straight to its goal has no use for tables.
        waste = work - 64 - (length // 8 if self.jumps else 2 * length)
        if waste > 0:
            self._waste += waste
            self._failures += waste if failed else 0
            self._credit += waste

    def spend(self) -> None:
        """Build as much as searches have paid for."""
        while self.spend_slice():
            pass

    def spend_slice(self) -> bool:
        return self._credit > 0 and self.build_slice()

    def build_slice(self, everything: bool = False) -> bool:
        """Do one slice of whatever is due, and say whether anything was."""
        self._job = self._job or self._next_job(everything)
        if self._job is None:
            self._credit = 0
            return False
        charge = next(self._job, None)
        if charge is None:
            self._job = None
        else:
            self._credit = max(self._credit - charge, -ROUND)
        return True

    def exact_regions(self) -> Regions:
        if not self.regions_exact:
            if self._new_regions is not None:
                self._job = None  # this supersedes it
            for _ in self._build_regions():
                pass
        assert self.regions is not None
        return self.regions

    def prepare(self) -> None:
        self._board.min_cost = float(np.min(self._costs, where=self._costs > 0, initial=inf))
        while self.build_slice(everything=True):
            pass

    def _next_job(self, everything: bool) -> Job | None:
        size = 0 if everything else self._board.size
        open_cells = 0 if everything else self._board.open_count
        if self.jumps is None and self.jumps_pay() and self._waste >= size // 16:
            return self._build_jumps()
        if self.regions is None and self._waste >= size // 4:
            return self._build_regions()
        if not self.regions_exact and self._failures >= size // 8:
            return self._build_regions()
        if any(self._pending):
            return self._repair_landmarks()
        # Landmarks stay right when costs rise, but grow weak, so in time they are made again.
        waste = self._waste - self._waste_at_landmarks
        if self.landmarks is None:
            due = waste >= open_cells * self._lanes // 4
        else:
            due = self._rises > self._rises_at_landmarks and waste >= open_cells * self._lanes * 4
        return self._build_landmarks() if due and self._lanes and self.regions else None

    def _build_jumps(self) -> Job:
        self._new_jumps = jumps = Jumps(self.pruning)
        for step in range(2 * self._board.height):
            jumps.build(step)
            yield self._board.width / 64
        self.jumps, self._new_jumps = jumps, None

    def _build_regions(self) -> Job:
        self._new_regions = regions = Regions(self._board)
        rises = self._rises
        for y in range(self._board.height):
            regions.join(0, y, self._board.width, y + 1)
            yield self._board.width / 16
        self.regions, self._new_regions = regions, None
        self.regions_exact, self._failures = rises == self._rises, 0

    def _build_landmarks(self) -> Job:
        assert self.regions is not None
        self._waste_at_landmarks, self._rises_at_landmarks = self._waste, self._rises
        # Multiples of a large prime visit rows and columns alike.
        costs = self._costs.reshape(-1)
        sample = np.arange(min(2 * ROUND, costs.size), dtype=np.int64) * 2654435761 % costs.size
        sample = sample[costs[sample] > 0]
        # NumPy's own median imports a large module when first called, which would drop a frame.
        typical = median(costs[sample].tolist()) if sample.size else 1
        self._pending = []
        self.landmarks = landmarks = Landmarks(self._board, self._lanes, typical)
        # They serve the largest region. A region's first cell lies on its edge: a good start.
        largest = Counter(map(self.regions.find, sample.tolist())).most_common(1)
        cell = largest[0][0] if largest else -1
        for lane in range(self._lanes):
            if cell < 0:
                break
            self._pending.append([])
            landmarks.open_lane(lane)
            landmarks.place(cell)
            yield from self._spread(lane)
            # Measuring both ways beats twice as many landmarks, unless both ways are the same.
            if lane % 2 or self._board.is_symmetric():
                cell = landmarks.remotest

    def _repair_landmarks(self) -> Job:
        assert self.landmarks is not None
        for lane, pending in enumerate(self._pending):
            self.landmarks.open_lane(lane)
            while pending:
                box = pending.pop()
                for y in range(box.top, box.bottom):
                    self.landmarks.seed(box.left, box.right, y)
                    if box.right - box.left > 8 or y % 8 == 0:
                        yield (box.right - box.left) / 2
            yield from self._spread(lane)

    def _spread(self, lane: int) -> Job:
        assert self.landmarks is not None
        unpaid = 0
        while (settled := self.landmarks.spread(SLICE)) == SLICE:
            unpaid = (unpaid + SLICE) % ROUND
            yield 0 if unpaid else ROUND
        if not self._pending[lane]:
            self.landmarks.usable |= 1 << lane
        yield unpaid + settled
