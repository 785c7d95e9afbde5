"""A crowd's clock: who decides next, who goes before whom, and who has waited too long.

Time is continuous: a member decides when it comes to rest, or is woken, and those that decide at
the same moment do so in order of rank.
"""

from enum import Enum, auto
from heapq import heapify, heappop, heappush

from .member import Member
from .passing import exits

PATIENCE = 10.0  # seconds, or steps if that is longer
SOON = 1e-9
# Ranks are times of expected arrival. These put whole classes before or after the rest.
URGENT = -1e9
RETURNING = 1e9
IDLE = 2e9
HEAD_START = 10.0
LONG_WAIT = 24  # steps
# Swaps and posts lose ground, and are given time for it: only so often, so that every dance ends.
MOST_SETBACKS = 24


class News(Enum):
    WAYPOINT = auto()
    LINK = auto()
    ARRIVED = auto()
    BARRED = auto()  # by a post or a wall: it needs another route
    TRADED = auto()
    GAVE_UP = auto()
    STRANDED = auto()  # in a wall, with no room outside it


class Agenda:
    def __init__(self) -> None:
        self.entries: list[tuple[float, float, int, int, Member]] = []
        self.news: list[tuple[News, Member, object]] = []
        self.now = self.until = 0.0
        self.serial = self.room = 0

    def set_off(self, member: Member, on_errand: bool) -> None:
        """Call this when its way has been set. A new route for an errand keeps its rank."""
        if on_errand and not member.on_errand:
            member.own_rank = self.now + member.steps_left() * member.pace()
            member.progressed, member.gained, member.setbacks = self.now, self.now, 0
            member.record, member.slowest = 1e300, 0
            member.was_there = member.is_settled() and not member.stepping
        elif not on_errand:
            member.own_rank = IDLE
        if member.setbacks <= MOST_SETBACKS or not on_errand:
            member.best = member.to_go(0)
        member.on_errand, member.escaping = on_errand, False
        self.wake(member, self.now)

    def resume(self, member: Member) -> None:
        """It is sent along the way that it has. If it is making way, it goes on doing so."""
        if not member.on_errand and member.is_settled() and not member.escaping:
            self.set_off(member, True)
        member.on_errand = True

    def wake(self, member: Member, time: float) -> None:
        member.rank = member.own_rank
        # Those in a doorway are let out first. One who has waited long gets the same start,
        # or the first in rank could be kept waiting for ever.
        if exits(member.board, member.cell) <= 2 or self.waited(member) > LONG_WAIT:
            member.rank -= HEAD_START
        if member.adrift or member.is_walled_in():
            member.rank = 2 * URGENT
        elif member.escaping:
            member.rank = URGENT + member.progressed
        elif member.shooer is not None:
            member.rank = min(member.rank, member.shooed_rank)
        member.wakes = max(time, member.ends)
        self.serial += 1
        member.ticket = self.serial
        if len(self.entries) > self.room:  # outdated ones pile up, as in a paused game
            self.entries = [entry for entry in self.entries if _is_current(entry[4], entry[3])]
            heapify(self.entries)
            self.room = 4 * len(self.entries) + 64
        # Rounding the time lets rank decide among those who arrive together.
        heappush(
            self.entries, (_tick(member.wakes), member.rank, member.number, self.serial, member)
        )

    def next_due(self) -> Member | None:
        """Move time on to the next member that is to decide, or else to the end of the frame."""
        while self.entries and self.entries[0][0] <= _tick(self.until):
            _, _, _, ticket, member = heappop(self.entries)
            if _is_current(member, ticket):
                self.now, member.wakes = max(self.now, member.wakes), -1
                return member
        self.now = max(self.now, self.until)
        return None

    def is_busy(self) -> bool:
        return len(self.entries) > 0

    def is_ready(self, member: Member) -> bool:
        """Whether it is at rest and free to step. This is where a step is seen to have ended."""
        if member.ends > self.now + 2e-7:
            return False
        if member.stepping:
            member.rest_at(member.to_x, member.to_y, member.world_to_x, member.world_to_y, self.now)
            member.source = member.cell
            if member.walker.reporting and member.on_errand:
                self.news.append((News.WAYPOINT, member, member.cell))
        if member.own_rank < IDLE and member.is_settled() and not member.escaping:
            if member.on_errand:
                self.news.append((News.ARRIVED, member, None))
                # It stays for the rest of the frame, so that callbacks find it on its target.
                # One that is sent every frame to where it stands would then never make way.
                if not member.was_there:
                    member.begins = member.ends = self.until + 1e-6
            self.set_off(member, False)
            return member.ends <= self.now
        return True

    def waited(self, member: Member) -> float:
        """The steps' time since it was nearer its goal than ever."""
        return (self.now - member.gained) / member.pace()

    def is_overdue(self, member: Member, since: float) -> bool:
        return self.now - since > PATIENCE * max(member.pace(), member.slowest, 1)

    def outranks(self, member: Member, other: Member) -> bool:
        if member.rank != other.rank or member is other:
            return member.rank < other.rank
        return member.number < other.number or member.rank == 2 * URGENT

    def share_progress(self, member: Member, other: Member) -> None:
        """Waiting for somebody who goes first, and is getting on, is no reason to give up."""
        member.slowest = max(member.slowest, other.slowest, other.pace())
        if other.own_rank <= member.own_rank or self._lets_out(member, other):
            member.progressed = max(member.progressed, other.progressed)

    def impatience(self, member: Member) -> float:
        """0 until it has waited long, and then growing."""
        return max(self.waited(member) / LONG_WAIT - 1, 0)

    def note_step(self, member: Member) -> None:
        """It has started a step, which may have gained it ground or taken it off its place."""
        member.was_there = False
        if member.own_rank == IDLE and member.steps_left():
            member.own_rank = RETURNING + self.now
        if member.to_go(0) < member.best - SOON:
            member.best, member.progressed = member.to_go(0), member.ends
        if member.to_go(0) < member.record - SOON:
            member.record, member.gained = member.to_go(0), self.now
            member.slowest = 0
        member.slowest = max(member.slowest, member.ends - self.now)

    def allow_setback(self, member: Member, time: float) -> None:
        """It must go out and back, which takes this long and gains no ground."""
        member.setbacks += 1
        if member.setbacks <= MOST_SETBACKS:
            member.progressed = self.now + time

    def dismiss(self, member: Member) -> None:
        """It has lost its way, and is idle where it is."""
        member.stay()
        member.on_errand, member.own_rank, member.group = False, IDLE, None

    def _lets_out(self, member: Member, other: Member) -> bool:
        return other.rank == other.own_rank - HEAD_START and other.rank < member.rank

    def yield_to(self, member: Member, first: Member) -> None:
        """Ground lost to an errand that outranks its own counts as gained when it is won back."""
        member.progressed = max(member.progressed, first.progressed)
        member.slowest = max(member.slowest, first.slowest, first.pace())
        if first.rank == 2 * URGENT:
            member.progressed = self.now
        if first.rank == 2 * URGENT or (first.on_errand and first.own_rank < member.own_rank):
            member.best = 1e300


def _tick(time: float) -> float:
    """C and Python agree on `//` of floats only when the divisor is 1."""
    return min(time / 1e-7, 1e300) // 1


def _is_current(member: Member, ticket: int) -> bool:
    """Only a member's latest entry in the agenda counts."""
    return member.wakes >= 0 and member.ticket == ticket
