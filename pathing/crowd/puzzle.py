"""A knot's members on a window of cells: builds the tables for their goals, and searches."""

from itertools import combinations

import numpy as np

from ..kernels.buffers import ints
from ..kernels.crowd.crowd_agent import CrowdAgent
from ..kernels.crowd.joint_search import JointSearch, Pair, Piece
from ..kernels.crowd.knot import Failure
from ..kernels.crowd.pair_table import PairTable
from ..kernels.crowd.reservations import Reservations
from ..kernels.crowd.window import Floor, Window
from ..kernels.grid.move_table import MoveTable
from ..slicing import SLICE, Sliced

Goals = tuple[int, ...] | None  # the slots on which a member may end; None for any
Plan = list[tuple[CrowdAgent, int]]  # each move in turn: who steps, and to which cell

_MOST_ENTRIES = 4 << 20  # in all the tables for pairs without the leader


class Puzzle:
    def __init__(
        self, members: list[CrowdAgent], window: Window, reservations: Reservations
    ) -> None:
        """The first member is the leader."""
        self.members, self.window, self._reservations = members, window, reservations
        self._start = tuple(window.slots[member.cell] for member in members)
        self._floors: dict[MoveTable, Floor] = {}  # one for each profile and size

    def slots(self, path: list[int]) -> tuple[int, ...]:
        """Those of a path that are in the window. One that comes twice keeps its later place."""
        cells = reversed(dict.fromkeys(reversed(path)))
        return tuple(self.window.slots[cell] for cell in cells if cell in self.window.slots)

    def ends_of(self, paths: list[list[int]]) -> list[Goals]:
        """Each path's end or, if that is outside, enough of its last slots for all to fit."""
        room = sum(member.size for member in self.members)
        return [
            self.slots(path)[-1 if path[-1] in self.window.slots else -room :]
            if member.keeps_place
            else None
            for member, path in zip(self.members, paths, strict=True)
        ]

    def solve(
        self, goals: list[Goals], most: int, *, all_pairs: bool = True
    ) -> Sliced[Plan | Failure]:
        """It tries at most `most` arrangements."""
        pieces = []
        for member, slot, ends in zip(self.members, self._start, goals, strict=True):
            if member.move_table not in self._floors:
                self._floors[member.move_table] = Floor(self.window, member, self._reservations)
                yield
            steps = self._steps_alone(member, ends)
            if steps[slot] < 0:
                return Failure.IMPOSSIBLE
            pieces.append(Piece(self._floors[member.move_table], steps))
        if (pairs := (yield from self._pairs(goals, all_pairs))) is None:
            return Failure.IMPOSSIBLE
        search = JointSearch(pieces, pairs, self._start, most)
        while not search.run(max(SLICE // (2 * len(pieces)), 1)):
            yield
        moves, is_cut_short = search.plan(), search.is_cut_short()
        while not search.forget(8 * SLICE):
            yield
        if moves is None:
            return Failure.TOO_HARD if is_cut_short else Failure.IMPOSSIBLE
        return [(self.members[member], self.window.cells[slot]) for member, slot in moves]

    def _steps_alone(self, member: CrowdAgent, goals: Goals) -> "memoryview[int]":
        """With no goals it needs none, but it mustn't go where it can't get back from."""
        floor = self._floors[member.move_table]
        if goals is not None:
            return floor.distances(list(goals))
        if not member.move_table.has_one_way:
            return ints([0] * self.window.count)
        way_back = floor.distances(list(self.slots(member.path(member.steps_left()))))
        return ints(np.minimum(way_back, 0))

    def _pairs(self, goals: list[Goals], all_pairs: bool) -> Sliced[list[Pair] | None]:
        """The leader with each member, and every two that have goals. None if two have no way."""
        wanted = [(0, member) for member in range(1, len(goals))]
        others = list(combinations([member for _, member in wanted if goals[member]], 2))
        if all_pairs and len(others) * self.window.count**2 <= _MOST_ENTRIES:
            wanted += others
        pairs, tables = [], {}
        for first, second in wanted:
            key = tuple((self.members[who].move_table, goals[who]) for who in (first, second))
            if key not in tables:
                tables[key] = yield from self._table(*key)
            if tables[key].steps_from(self._start[first], self._start[second]) < 0:
                return None
            pairs.append(Pair(first, second, tables[key]))
        return pairs

    def _table(self, *bodies: tuple[MoveTable, Goals]) -> Sliced[PairTable]:
        floors = [self._floors[move_table] for move_table, _ in bodies]
        goals = [list(ends or range(self.window.count)) for _, ends in bodies]
        table = PairTable(floors[0], goals[0], floors[1], goals[1])
        while not table.run(4 * SLICE):
            yield
        yield
        return table
