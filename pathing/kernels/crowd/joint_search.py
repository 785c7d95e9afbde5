"""Searches the arrangements of a knot's members, moving one of them by one step at a time.

It is weighted A*, guided by a `PairTable` for the leader and each other member. It is complete:
unless it is cut short, it ends only with a plan or with every arrangement tried.

Bystanders can shuffle in countless ways that change nothing. So an arrangement is put off unless
it is *novel*: the first, at its distance from the goal, with that member on that slot.
"""

from ..buffers import ints
from ..frontier import Frontier
from .pair_table import PairTable
from .window import Floor, Step

GREED = 3.0  # the weight of the heuristic
NOT_NOVEL = 30.0  # in steps
DIAGONAL = 1.1  # a little more than a straight step, so that plans don't zigzag

Arrangement = tuple[int, ...]  # each member's slot; the leader's is first


class Piece:
    """A member, as the search sees it."""

    def __init__(self, floor: Floor, way_home: "memoryview[int]", table: PairTable | None) -> None:
        """It is kept off slots where `way_home` is -1. The leader alone has no table."""
        self.floor, self.way_home, self.table = floor, way_home, table


class JointSearch:
    def __init__(self, pieces: list[Piece], start: Arrangement, most: int) -> None:
        """The leader's `way_home` counts steps to its goal. It stops at `most` arrangements."""
        self.pieces, self.most, self.slots = pieces, most, ints(start)
        self.arrangements: list[Arrangement] = []
        self.parents: dict[Arrangement, Arrangement | None] = {}
        self.costs: list[float] = []
        self.novelties: set[tuple[int, int, int]] = set()
        self.frontier = Frontier()
        self.goal: Arrangement | None = None
        self._offer(start, None, 0, 0)

    def run(self, limit: int) -> bool:
        """Expand up to `limit` arrangements. True when the search is over."""
        for _ in range(limit):
            if self.goal is not None or len(self.arrangements) >= self.most:
                return True
            index = self.frontier.pop()
            if index < 0:
                return True
            self._expand(self.arrangements[index], self.costs[index])
        return False

    def is_cut_short(self) -> bool:
        return self.goal is None and len(self.arrangements) >= self.most

    def plan(self) -> list[tuple[int, int]] | None:
        """Each move in turn, as a member and the slot that it steps to."""
        moves, after = [], self.goal
        while after is not None and (before := self.parents[after]) is not None:
            for member in range(len(after)):
                if after[member] != before[member]:
                    moves.append((member, after[member]))
            after = before
        return None if self.goal is None else moves[::-1]

    def _expand(self, arrangement: Arrangement, cost: float) -> None:
        count = len(self.pieces)
        for member in range(count):
            self.slots[member] = arrangement[member]
        for member in range(count):
            piece = self.pieces[member]
            for step in piece.floor.steps_from[self.slots[member]]:
                if piece.way_home[step.end] < 0 or self._is_blocked(step, member):
                    continue
                following = (*arrangement[:member], step.end, *arrangement[member + 1 :])
                if following not in self.parents:
                    self.slots[member] = step.end
                    length = DIAGONAL if step.is_diagonal else 1
                    self._offer(following, arrangement, cost + length, member)
                    self.slots[member] = step.start

    def _is_blocked(self, step: Step, member: int) -> bool:
        for other in range(len(self.pieces)):
            piece = self.pieces[other]
            if other != member and step.is_blocked_by(self.slots[other], piece.floor.size):
                return True
        return False

    def _offer(
        self, arrangement: Arrangement, parent: Arrangement | None, cost: float, moved: int
    ) -> None:
        """`slots` must hold the arrangement."""
        steps = self._steps_left()
        if steps < 0:
            return
        self.parents[arrangement] = parent
        if steps == 0 and self.goal is None:
            self.goal = arrangement
        key, novelty = cost + GREED * steps, (steps, moved, self.slots[moved])
        if novelty in self.novelties:
            key += NOT_NOVEL
        self.novelties.add(novelty)
        self.frontier.push(key, len(self.arrangements))
        self.arrangements.append(arrangement)
        self.costs.append(cost)

    def _steps_left(self) -> int:
        """The leader's steps, plus what each other member adds; -1 if the goal is out of reach."""
        piece = self.pieces[0]
        steps = alone = piece.way_home[self.slots[0]]
        for member in range(1, len(self.pieces)):
            piece = self.pieces[member]
            assert piece.table is not None
            together = piece.table.steps_from(self.slots[0], self.slots[member])
            if together < 0:
                return -1
            steps += together - alone
        return steps
