# cython: annotation_typing=False, infer_types=True, cdivision=True, cpow=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Decides who steps where, by priority inheritance (after PIBT; Okumura and others, 2022).

Time is continuous: a member decides when it comes to rest, or is woken, and those that decide at
the same moment do so in order of rank. It takes only steps that bring it nearer its goal. If they
are taken, it looks for the least harmful chain of pushes among those ranked below it, each of
which acts with its rank. So the first in rank always gains ground, and in time everybody is first.

It does badly where a large body meets others in a space that none can back out of; there, as
anywhere, a member gives up once neither it nor those in its way have gained ground for a while.
"""

from enum import Enum, auto
from heapq import heappop, heappush

from .guide import Guide
from .lattice import Lattice
from .member import Member
from .passing import exits, steps_to_clear, steps_to_swap
from .traffic import Traffic
from .walker import Walker

PATIENCE = 10.0  # seconds, or steps if that is longer
SOON = 1e-9
# Ranks are times of expected arrival. These put whole classes before or after the rest.
URGENT = -1e9
RETURNING = 1e9
IDLE = 2e9
HEAD_START = 10.0
LONG_WAIT = 24  # steps
MOST_PUSHED = 150
# Swaps and posts lose ground, and are given time for it: only so often, so that every dance ends.
MOST_SETBACKS = 24

Chain = tuple[float, int, Member, int]  # its cost, a serial number, and who steps where at its end


class News(Enum):
    WAYPOINT = auto()
    LINK = auto()
    ARRIVED = auto()
    BARRED = auto()  # by a post or a wall: it needs another route
    TRADED = auto()
    GAVE_UP = auto()
    STRANDED = auto()  # in a wall, with no room outside it


class Crowd:
    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.traffic = Traffic(lattice)
        self.guide = Guide(self.traffic)
        self.members: list[Member] = []
        self.agenda: list[tuple[float, float, int, int, Member]] = []
        self.news: list[tuple[News, Member, object]] = []
        self.held: dict[int, Member] = {}
        self.now = self.until = 0.0
        self.serial = 0

    def enter(
        self, member: Member, cell: int, x: float, y: float, world: tuple[float, float]
    ) -> bool:
        """Put a member (x, y) off the centre of a cell. False if there is no room there."""
        right, bottom = cell % self.lattice.width, cell // self.lattice.width
        if not self.lattice.contains(right + member.size - 1, bottom + member.size - 1):
            return False
        if self.traffic.near(member, cell, 0):
            return False
        member.adrift = x != 0 or y != 0
        x += self.lattice.ground_x(cell)
        y += self.lattice.ground_y(cell)
        if self.traffic.clears_at(member, cell, x, y, self.now) > self.now:
            return False
        member.cell = member.source = cell
        member.rest_at(x, y, world[0], world[1], self.now)
        member.number, member.stuck_since = self.serial, -1
        member.stay()
        self.traffic.claim(member)
        self.members.append(member)
        self.set_off(member, False)
        return True

    def leave(self, member: Member) -> None:
        self.traffic.release(member)
        self.members.remove(member)
        member.cell = -1
        member.wakes = member.shooed_until = -1
        member.shooer = member.pusher = member.lets_by = None

    def set_off(self, member: Member, on_errand: bool) -> None:
        """Call this when its way has been set. A new route for an errand keeps its rank."""
        if on_errand and not member.on_errand:
            member.own_rank = self.now + member.steps_left() * self._pace(member)
            member.progressed, member.gained, member.setbacks = self.now, self.now, 0
            member.record = 1e300
        elif not on_errand:
            member.own_rank = IDLE
        if member.setbacks <= MOST_SETBACKS or not on_errand:
            member.best = member.to_go(0)
        member.on_errand, member.escaping = on_errand, False
        self.wake(member, self.now)

    def wake(self, member: Member, time: float) -> None:
        member.rank = member.own_rank
        # Those in a doorway are let out first. One who has waited long gets the same start,
        # or the first in rank could be kept waiting for ever.
        if exits(member.board, member.cell) <= 2 or self._waited(member) > LONG_WAIT:
            member.rank -= HEAD_START
        if member.adrift or member.is_walled_in():
            member.rank = 2 * URGENT
        elif member.escaping:
            member.rank = URGENT + member.progressed
        elif member.shooer is not None:
            member.rank = min(member.rank, member.shooed_rank)
        member.wakes = max(time, member.ends)
        self.serial += 1
        # Rounding the time lets rank decide among those who arrive together.
        heappush(
            self.agenda, (member.wakes // 1e-7, member.rank, member.number, self.serial, member)
        )

    def recover(self, member: Member) -> None:
        """The grid has changed. Halt a step that is no longer allowed, and all who rely on it."""
        member.options = None
        board, halting = member.board, []
        if member.stepping and board.move_cost(member.source, member.cell) < 0:
            halting.append(member)
        while halting:
            halted = halting.pop()
            if halted.stepping and halted.ends > self.now:
                halted.freeze(self.now)
                self.wake(halted, self.now)
                for other in self.traffic.near(halted, halted.cell, 3):
                    if self.traffic.meets(halted, halted.to_x, halted.to_y, other, self.now):
                        halting.append(other)
        if not (member.is_settled() or member.stepping):
            self.wake(member, self.now)

    def recover_all(self) -> list[Walker]:
        """`recover` for every member. Gives the walkers of those that are walled in."""
        walled_in = []
        for member in self.members:
            self.recover(member)
            if member.is_walled_in():
                walled_in.append(member.walker)
        return walled_in

    def advance(self, time: float) -> list[tuple[News, Member, object]]:
        self.until = self.now + time
        while self.agenda and self.agenda[0][0] <= self.until // 1e-7:
            when, _, _, _, member = heappop(self.agenda)
            if member.wakes >= 0 and when == member.wakes // 1e-7:
                self.now, member.wakes = max(self.now, member.wakes), -1
                self._decide(member)
        self.now = max(self.now, self.until)
        for member in self.members:
            if member.stepping:
                member.show(self.now)
        news, self.news = self.news, []
        return news

    def _decide(self, member: Member) -> None:
        if not self._is_ready(member):
            self.wake(member, self.now)
            return
        if member.shooer is not None and (member.shooed_until < self.now or member.shooer.cell < 0):
            member.shooer = None
            self.wake(member, self.now)
            return
        content = member.is_settled() and member.shooer is None and not member.escaping
        if content or member.walker.speed == 0:
            member.stuck_since = -1
            return
        stuck = member.adrift or member.is_walled_in()
        if not stuck:
            member.stuck_since = -1
        elif member.stuck_since < 0:
            member.stuck_since = self.now
        elif self._is_overdue(member, member.stuck_since):
            self.news.append((News.STRANDED, member, None))
            member.stuck_since = self.now
        if not stuck and (member.steps_left() or member.escaping):
            if self._is_overdue(member, member.progressed):
                self.news.append((News.GAVE_UP, member, None))
                member.stay()
                self.set_off(member, False)
                return
            if not member.escaping and member.shooer is None and self._walk_on(member):
                return
        retry = self._push(member, stuck)
        if retry >= 0:
            self.wake(member, max(retry, self.now + 1e-6))

    def _waited(self, member: Member) -> float:
        """The steps' time since it was nearer its goal than ever."""
        return (self.now - member.gained) / self._pace(member)

    def _is_overdue(self, member: Member, since: float) -> bool:
        return self.now - since > PATIENCE * max(self._pace(member), 1)

    def _is_ready(self, member: Member) -> bool:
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
                member.begins = member.ends = self.until + 1e-6
            self.set_off(member, False)
            return member.ends <= self.now
        return True

    def _walk_on(self, member: Member) -> bool:
        """Deal with the next cell of its way, if that needs no pushing."""
        cell, board = member.way(1), member.board
        blocker, jump = self.traffic.owner(cell), board.link_cost(member.cell, cell) >= 0
        bulk = self.traffic.bulk_in_way(member, cell, jump)
        posted = self.traffic.has_post(member, cell)
        if posted or (not jump and board.move_cost(member.cell, cell) < 0):
            member.setbacks += posted
            self.news.append((News.BARRED, member, None))
            self.wake(member, self.until + self._pace(member))
            return True
        if bulk:
            return False
        if blocker is None or blocker is member:
            if (
                jump
                or self._is_held(cell, member)
                or not self.traffic.schedule(member, cell, self.now)
            ):
                return False
            if self.traffic.ends > self.now + 1.3 * member.time_to(cell):
                return False
            self._commit(member, cell, member)
            return True
        if not self._is_ready(blocker):
            return False
        if self._can_trade(member, blocker):
            self._trade(member, blocker)
            return True
        return not jump and self._outranks(member, blocker) and self._swap(member, blocker)

    def _swap(self, member: Member, blocker: Member) -> bool:
        """If pushing on would shut the blocker in, let it push its way out first."""
        steps = steps_to_swap(member, blocker)
        if steps == 0:
            return False
        member.setbacks += 1
        if member.setbacks <= MOST_SETBACKS:  # going out and back takes time, and gains no ground
            member.progressed = self.now + 2 * steps * max(self._pace(member), self._pace(blocker))
        blocker.escaping, blocker.came_from, blocker.exit = True, -1, member.cell
        blocker.lets_by = member
        self._yield_to(blocker, member)
        self.wake(blocker, self.now)
        self.wake(member, self.now + self._pace(member))
        return True

    def _is_held(self, cell: int, first: Member) -> bool:
        """Whether the cell is kept for somebody who has cleared it, and is about to use it.

        That is the far end of a link, or the mouth of a corridor after a swap.
        """
        holder = self.held.get(cell)
        if holder is None or holder.cell < 0 or not self._outranks(holder, first):
            return False
        for steps in range(1, 6):
            if holder.way(steps) == cell:
                return True
        del self.held[cell]
        return False

    def _can_trade(self, member: Member, blocker: Member) -> bool:
        return (
            member.group is not None
            and member.group == blocker.group
            and blocker.is_settled()
            and blocker.pushable
            and member.steps_left() > 1
        )

    def _trade(self, member: Member, blocker: Member) -> None:
        """A comrade already in place goes on to the member's place, and leaves it its own."""
        self.news += [(News.TRADED, member, None), (News.TRADED, blocker, None)]
        blocker.set_way(member.cells, member.remaining, member.index)
        blocker.detour = member.detour
        blocker.skip(1)
        member.head_for(blocker.cell)
        blocker.on_errand, blocker.progressed = True, member.progressed
        blocker.own_rank = member.own_rank - 1e-4
        self.set_off(blocker, True)
        self.set_off(member, True)

    def _push(self, first: Member, stuck: bool) -> float:
        """Take the best step, pushing if need be. Gives when to try again, or -1 if it stepped.

        This is Dijkstra's algorithm over chains of pushes, in units of about one step's time.
        """
        self.serial += 1
        search, pace = self.serial, self._pace(first)
        first.seen, first.pusher = search, None
        chains: list[Chain] = []
        for regret, cell in self.guide.options(first):
            cost = regret if stuck else self._own_cost(first, regret, cell)
            if cost >= 0:
                self._offer(chains, cost, first, cell, first)
        pushed = 0
        while chains and pushed < MOST_PUSHED:
            cost, _, mover, cell = heappop(chains)
            blocker = self.traffic.owner(cell)
            bulk = self.traffic.bulk_in_way(mover, cell, self._is_jump(mover, cell))
            if bulk:
                return self._shoo(first, mover, cell, bulk)
            if blocker is None or blocker is mover:
                retry = self._commit_chain(mover, cell, first)
                if retry < self.now + 1e9:
                    return retry
            elif blocker.ends > self.now + 2e-7:
                self._share_progress(first, blocker)
                return blocker.ends
            elif not self._outranks(first, blocker):
                break
            elif blocker.seen != search:
                pushed += 1
                blocker.seen, blocker.pusher = search, mover
                self._offer_pushes(chains, cost, blocker, mover, first)
        return self.now + pace / 2

    def _offer_pushes(
        self, chains: list[Chain], cost: float, blocker: Member, pusher: Member, first: Member
    ) -> None:
        queueing = blocker.shares_way(pusher)
        for regret, cell in self.guide.options(blocker):
            if cell == blocker.cell or self._is_jump(blocker, cell):
                continue
            harm = 0.08 + 0.2 * regret if regret else 0.01
            if regret and (cell == pusher.way(2) or cell == first.way(2)):
                harm += 1  # it would only have to be pushed again
            if queueing and not self.guide.gains(blocker, regret, cell):
                harm += 3  # jumping a queue gets nobody through sooner
            self._offer(chains, cost + harm, blocker, cell, first)

    def _own_cost(self, member: Member, regret: float, cell: int) -> float:
        """What a step costs a member that nobody is pushing, or -1 if it wouldn't take it."""
        if member.escaping:
            wanted = cell == member.exit if member.came_from < 0 else cell != member.came_from
            return regret / 4 if wanted else -1
        if member.shooer is not None:
            here = steps_to_clear(self.traffic, member, member.cell)
            there = steps_to_clear(self.traffic, member, cell)
            if here > 0:
                return there + regret / 10 if there < here else -1
            if there > 0:
                return -1
        return regret if self.guide.gains(member, regret, cell) else -1

    def _offer(
        self,
        chains: list[Chain],
        cost: float,
        mover: Member,
        cell: int,
        first: Member,
    ) -> None:
        blocker, pace = self.traffic.owner(cell), self._pace(first)
        jump = self._is_jump(mover, cell)
        bulk = self.traffic.bulk_in_way(mover, cell, jump)
        if bulk:
            for other in bulk:
                self._share_progress(first, other)
                if other.is_post() or not self._outranks(first, other):
                    return
            cost += len(bulk) + 2 * (mover is not first)
        elif blocker is None or blocker is mover:
            if self._is_held(cell, mover if self.held.get(cell) is first else first):
                self._share_progress(first, self.held[cell])
                return
            if mover is first and not jump:
                if not self.traffic.schedule(mover, cell, self.now):
                    return
                cost += (self.traffic.ends - self.now - mover.time_to(cell)) / pace
        elif not self._is_ready(blocker):
            oncoming = blocker.way(1) == mover.cell or blocker.steps_left() == 0
            cost += min((blocker.ends - self.now) / pace, 3) + 0.3 + oncoming
            cost += max(self._waited(first) / LONG_WAIT - 1, 0)
        elif blocker.is_post() or blocker.seen == first.seen:
            return
        elif not self._outranks(first, blocker):
            self._share_progress(first, blocker)
            cost += 0.9  # to wait for it
        self.serial += 1
        heappush(chains, (cost, self.serial, mover, cell))

    def _commit_chain(self, mover: Member, cell: int, first: Member) -> float:
        """Move each pushed member on, from the far end. Gives what `_push` does, or never."""
        failed = self.now + 2e9
        while True:
            if self._is_jump(mover, cell):
                x, y = self.lattice.ground_x(cell), self.lattice.ground_y(cell)
                clear = self.traffic.clears_at(mover, cell, x, y, self.now)
                self.held[cell] = mover
                if clear > self.now:
                    return min(clear, failed)
                del self.held[cell]
                self.traffic.begins = self.traffic.ends = self.now
                self.news.append((News.LINK, mover, (mover.cell, cell)))
            elif not self.traffic.schedule(mover, cell, self.now):
                return failed
            vacated, pusher = mover.cell, mover.pusher
            self._commit(mover, cell, first)
            if pusher is None:
                return -1
            mover, cell, failed = pusher, vacated, self.now + self._pace(first) / 2

    def _commit(self, member: Member, cell: int, first: Member) -> None:
        """Start a step, with the timing that `traffic` has just found."""
        left, jump = member.cell, self._is_jump(member, cell)
        walled_in = member.is_walled_in()
        on_way = not walled_in and member.rooted and self.guide.reroute(member, cell)
        self.traffic.release(member)
        member.start_step(cell, self.traffic.begins, self.traffic.ends)
        self.traffic.claim(member)
        if jump:
            member.from_x, member.from_y = member.to_x, member.to_y
        if not on_way:
            if member.rooted or walled_in:
                self.news.append((News.BARRED, member, None))
            member.stay()
            member.on_errand, member.own_rank, member.group = False, IDLE, None
        elif member.own_rank == IDLE and member.steps_left():
            member.own_rank = RETURNING + self.now
        if member.escaping and member.lets_by is not None:
            member.escaping, member.came_from = exits(member.board, left) <= 2, left
            if member.escaping and exits(member.board, cell) > 2:
                self.held[left] = member.lets_by
        if member.to_go(0) < member.best - SOON:
            member.best, member.progressed = member.to_go(0), self.now
        if member.to_go(0) < member.record - SOON:
            member.record, member.gained = member.to_go(0), self.now
        if member is not first:
            self._yield_to(member, first)
        self.wake(member, self.now)
        for other in self.traffic.near(member, left, 1):
            if other.wakes > self.now and not other.stepping and other.way(1) == left:
                self.wake(other, self.now)

    def _shoo(self, first: Member, mover: Member, cell: int, bulk: list[Member]) -> float:
        """Large bodies can't be pushed in chains. Ask those in the way to clear it themselves."""
        pace = self._pace(first)
        for other in bulk:
            other.shooer, other.shooed_off, other.shooed_rank = mover, cell, first.rank + 1e-4
            other.shooed_until = self.now + (2 + mover.size) * pace + self._pace(other)
            self._yield_to(other, first)
            self.wake(other, self.now)
        return self.now + pace / 4

    def _outranks(self, member: Member, other: Member) -> bool:
        if member.rank != other.rank or member is other:
            return member.rank < other.rank
        return member.number < other.number or member.rank == 2 * URGENT

    def _share_progress(self, member: Member, other: Member) -> None:
        """Waiting for somebody who goes first, and is getting on, is no reason to give up."""
        if other.own_rank <= member.own_rank or self._lets_out(member, other):
            member.progressed = max(member.progressed, other.progressed)

    def _lets_out(self, member: Member, other: Member) -> bool:
        return other.rank == other.own_rank - HEAD_START and other.rank < member.rank

    def _yield_to(self, member: Member, first: Member) -> None:
        """Ground lost to an errand that outranks its own counts as gained when it is won back."""
        member.progressed = max(member.progressed, first.progressed)
        if first.rank == 2 * URGENT:
            member.progressed = self.now
        if first.rank == 2 * URGENT or (first.on_errand and first.own_rank < member.own_rank):
            member.best = 1e300

    def _is_jump(self, member: Member, cell: int) -> bool:
        return (
            not member.adrift
            and cell == member.way(1)
            and member.board.link_cost(member.cell, cell) >= 0
        )

    def _pace(self, member: Member) -> float:
        """About how long one step takes it."""
        if member.walker.speed == 0:
            return 1
        cost = member.board.costs[member.cell] if member.walker.slowed else 1
        return member.stride * (cost or 1) / member.walker.speed
