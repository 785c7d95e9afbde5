"""Searches the arrangements of a knot's members, moving one of them by one step at a time.

It is weighted A*. Its heuristic is the steps that each member would need alone, plus those that
pairs of them add by being in each other's way, from `PairTable`s. It is complete: unless it is cut
short, it ends only with a plan or with every arrangement tried.

Bystanders can shuffle in countless ways that change nothing. So an arrangement is put off unless
it is *novel*: the first, at its distance from the goal, with that member on that slot.
"""

from ..buffers import ints
from ..frontier import Frontier
from .pair_table import PairTable
from .window import Floor, Step

GREED = 3.0  # the weight of the heuristic
# The weight of a pair's added steps. Above 1, or a line of bystanders that must back out of a dead
# end with the pair would lose as much as the pair gains.
CONFLICT = 4
NOT_NOVEL = 30.0  # in steps
DIAGONAL = 1.1  # a little more than a straight step, so that plans don't zigzag

Arrangement = tuple[int, ...]  # each member's slot


class Piece:
    """A member, as the search sees it."""

    def __init__(self, floor: Floor, steps_alone: "memoryview[int]") -> None:
        """`steps_alone` is to its goal from each slot. It is kept off those where that is -1."""
        self.floor, self.steps_alone = floor, steps_alone
        self.pairs: list[Pair] = []


class Pair:
    """Two members, by their numbers, and their table."""

    def __init__(self, first: int, second: int, table: PairTable) -> None:
        self.first, self.second, self.table = first, second, table


class JointSearch:
    def __init__(
        self, pieces: list[Piece], pairs: list[Pair], start: Arrangement, most: int
    ) -> None:
        """It stops at `most` arrangements. Each piece, and each pair, must have a way from here."""
        self.pieces, self.most, self.slots = pieces, most, ints(start)
        self.arrangements: list[Arrangement] = []
        self.parents: dict[Arrangement, Arrangement | None] = {}
        self.costs: list[float] = []
        self.estimates: list[int] = []
        self.novelties: set[tuple[int, int, int]] = set()
        self.frontier = Frontier()
        self.goal: Arrangement | None = None
        self._offer(start, None, 0, self._begin(pairs), 0)

    def run(self, limit: int) -> bool:
        """Expand up to `limit` arrangements. True when the search is over."""
        for _ in range(limit):
            if self.goal is not None or len(self.arrangements) >= self.most:
                return True
            index = self.frontier.pop()
            if index < 0:
                return True
            self._expand(self.arrangements[index], self.costs[index], self.estimates[index])
        return False

    def forget(self, limit: int) -> bool:
        """Free up to `limit` arrangements, since all at once would stall a frame. True at last."""
        for _ in range(min(limit, len(self.arrangements))):
            self.parents.popitem()
            self.arrangements.pop()
            self.costs.pop()
        return not self.arrangements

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

    def _begin(self, pairs: list[Pair]) -> int:
        """Give each piece its pairs, and work out the first estimate."""
        estimate = 0
        for member, piece in enumerate(self.pieces):
            piece.pairs = [pair for pair in pairs if member in (pair.first, pair.second)]
            estimate += piece.steps_alone[self.slots[member]]
        for pair in pairs:
            estimate += CONFLICT * self._added_steps(pair)
        return estimate

    def _expand(self, arrangement: Arrangement, cost: float, estimate: int) -> None:
        count = len(self.pieces)
        for member in range(count):
            self.slots[member] = arrangement[member]
        for member in range(count):
            piece, rest = self.pieces[member], estimate - self._share(member)
            for step in piece.floor.steps_from[self.slots[member]]:
                if self._is_blocked(step, member):
                    continue
                self.slots[member] = step.end
                share = self._share(member)
                following = (*arrangement[:member], step.end, *arrangement[member + 1 :])
                if share >= 0 and following not in self.parents:
                    length = DIAGONAL if step.is_diagonal else 1
                    self._offer(following, arrangement, cost + length, rest + share, member)
                self.slots[member] = step.start

    def _is_blocked(self, step: Step, member: int) -> bool:
        for other in range(len(self.pieces)):
            piece = self.pieces[other]
            if other != member and step.is_blocked_by(self.slots[other], piece.floor.size):
                return True
        return False

    def _offer(
        self, found: Arrangement, parent: Arrangement | None, cost: float, estimate: int, moved: int
    ) -> None:
        self.parents[found] = parent
        if estimate == 0 and self.goal is None:
            self.goal = found
        key, novelty = cost + GREED * estimate, (estimate, moved, found[moved])
        if novelty in self.novelties:
            key += NOT_NOVEL
        self.novelties.add(novelty)
        self.frontier.push(key, len(self.arrangements))
        self.arrangements.append(found)
        self.costs.append(cost)
        self.estimates.append(estimate)

    def _share(self, member: int) -> int:
        """The part of the estimate for `slots` that depends on one member; -1 if it has no way."""
        piece = self.pieces[member]
        share = piece.steps_alone[self.slots[member]]
        for pair in piece.pairs:
            added = self._added_steps(pair)
            if share < 0 or added < 0:
                return -1
            share += CONFLICT * added
        return share

    def _added_steps(self, pair: Pair) -> int:
        """Negative if the two have no way together."""
        first, second = self.pieces[pair.first], self.pieces[pair.second]
        at, other_at = self.slots[pair.first], self.slots[pair.second]
        together = pair.table.steps_from(at, other_at)
        return together - first.steps_alone[at] - second.steps_alone[other_at]
