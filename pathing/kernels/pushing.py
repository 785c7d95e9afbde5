"""Takes one member's step, moving aside those in its way by the least harmful chain of pushes.

Only those ranked below it can be pushed, and each then acts with its rank.
"""

from heapq import heappop, heappush

from .agenda import Agenda, News
from .guide import Guide
from .member import Member
from .passing import exits, steps_to_clear
from .traffic import Traffic

MOST_PUSHED = 150
# After more than this in vain it rests a while, or the middle of a jam would search all the time.
FREE_PUSHES = 40

Chain = tuple[float, int, Member, int]  # its cost, a serial number, and who steps where at its end


class Pushing:
    def __init__(self, traffic: Traffic, agenda: Agenda) -> None:
        self.traffic, self.agenda, self.guide = traffic, agenda, Guide(traffic)
        self.lattice = self.traffic.lattice
        self.held: dict[int, Member] = {}
        self.serial = 0

    def push(self, first: Member, stuck: bool) -> float:
        """Take the best step, pushing if need be. Gives when to try again, or -1 if it stepped.

        This is Dijkstra's algorithm over chains of pushes, in units of about one step's time.
        """
        self.serial += 1
        search, pace = self.serial, first.pace()
        first.seen, first.pusher = search, None
        chains: list[Chain] = []
        for regret, cell in self.guide.options(first):
            cost = regret if stuck else self._own_cost(first, regret, cell)
            if cost >= 0:
                self._offer(chains, cost, first, cell, first)
        pushed, rest = 0, 0.0
        while chains and pushed < MOST_PUSHED:
            cost, _, mover, cell = heappop(chains)
            blocker = self.traffic.owner(cell)
            bulk = self.traffic.bulk_in_way(mover, cell, mover.is_jump(cell))
            if bulk:
                return self._shoo(first, mover, cell, bulk)
            if blocker is None or blocker is mover:
                retry = self._commit_chain(mover, cell, first)
                if retry < self.agenda.now + 1e9:
                    return retry
            elif blocker.ends > self.agenda.now + 2e-7:
                self.agenda.share_progress(first, blocker)
                return blocker.ends + rest
            elif not self.agenda.outranks(first, blocker):
                break
            elif blocker.seen != search:
                pushed += 1
                if pushed > FREE_PUSHES:
                    rest = pace * min((pushed - FREE_PUSHES) // 8, self.agenda.waited(first) / 4)
                blocker.seen, blocker.pusher = search, mover
                self._offer_pushes(chains, cost, blocker, mover, first)
        return self.agenda.now + pace / 2 + rest

    def _offer_pushes(
        self, chains: list[Chain], cost: float, blocker: Member, pusher: Member, first: Member
    ) -> None:
        queueing = blocker.shares_way(pusher)
        for regret, cell in self.guide.options(blocker):
            if cell == blocker.cell or blocker.is_jump(cell):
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
        blocker, pace = self.traffic.owner(cell), first.pace()
        jump = mover.is_jump(cell)
        bulk = self.traffic.bulk_in_way(mover, cell, jump)
        if bulk:
            for other in bulk:
                self.agenda.share_progress(first, other)
                if other.is_post_to(first) or not self.agenda.outranks(first, other):
                    return
            cost += len(bulk) + 2 * (mover is not first)
        elif blocker is None or blocker is mover:
            if self.is_held(cell, mover if self.held.get(cell) is first else first):
                self.agenda.share_progress(first, self.held[cell])
                return
            if mover is first and not jump:
                if not self.traffic.schedule(mover, cell, self.agenda.now):
                    return
                cost += (self.traffic.ends - self.agenda.now - mover.time_to(cell)) / pace
        elif not self.agenda.is_ready(blocker):
            first.slowest = max(first.slowest, blocker.ends - self.agenda.now)
            oncoming = blocker.way(1) == mover.cell or blocker.steps_left() == 0
            cost += min((blocker.ends - self.agenda.now) / pace, 3) + 0.3 + oncoming
            cost += self.agenda.impatience(first)
        elif blocker.is_post_to(first) or blocker.seen == first.seen:
            return
        elif not self.agenda.outranks(first, blocker):
            self.agenda.share_progress(first, blocker)
            cost += 0.9  # to wait for it
        self.serial += 1
        heappush(chains, (cost, self.serial, mover, cell))

    def _commit_chain(self, mover: Member, cell: int, first: Member) -> float:
        """Move each pushed member on, from the far end. Gives what `push` does, or never."""
        failed = self.agenda.now + 2e9
        while True:
            if mover.is_jump(cell):
                x, y = self.lattice.ground_x(cell), self.lattice.ground_y(cell)
                clear = self.traffic.clears_at(mover, cell, x, y, self.agenda.now)
                self.held[cell] = mover
                if clear > self.agenda.now:
                    return min(clear, failed)
                del self.held[cell]
                self.traffic.begins = self.traffic.ends = self.agenda.now
                self.agenda.news.append((News.LINK, mover, (mover.cell, cell)))
            elif not self.traffic.schedule(mover, cell, self.agenda.now):
                return failed
            vacated, pusher = mover.cell, mover.pusher
            self.commit(mover, cell, first)
            if pusher is None:
                return -1
            mover, cell, failed = pusher, vacated, self.agenda.now + first.pace() / 2

    def commit(self, member: Member, cell: int, first: Member) -> None:
        """Start a step, with the timing that `traffic` has just found."""
        left, jump = member.cell, member.is_jump(cell)
        walled_in = member.is_walled_in()
        on_way = not walled_in and member.rooted and self.guide.reroute(member, cell)
        self.traffic.release(member)
        member.start_step(cell, self.traffic.begins, self.traffic.ends)
        self.traffic.claim(member)
        if jump:
            member.from_x, member.from_y = member.to_x, member.to_y
        if not on_way:
            if member.rooted or walled_in or member.is_walled_in():
                self.agenda.news.append((News.BARRED, member, None))
            self.agenda.dismiss(member)
        if member.escaping and member.lets_by is not None:
            member.escaping, member.came_from = exits(member.board, left) <= 2, left
            if member.escaping and exits(member.board, cell) > 2:
                self.held[left] = member.lets_by
        self.agenda.note_step(member)
        if member is not first:
            self.agenda.yield_to(member, first)
        self.agenda.wake(member, self.agenda.now)
        for other in self.traffic.near(member, left, 1):
            if other.wakes > self.agenda.now and not other.stepping and other.way(1) == left:
                self.agenda.wake(other, self.agenda.now)

    def _shoo(self, first: Member, mover: Member, cell: int, bulk: list[Member]) -> float:
        """Large bodies can't be pushed in chains. Ask those in the way to clear it themselves."""
        pace = first.pace()
        for other in bulk:
            other.shooer, other.shooed_off, other.shooed_rank = mover, cell, first.rank + 1e-4
            other.shooed_until = self.agenda.now + (2 + mover.size) * pace + other.pace()
            self.agenda.yield_to(other, first)
            self.agenda.wake(other, self.agenda.now)
        return self.agenda.now + pace / 4

    def is_held(self, cell: int, first: Member) -> bool:
        """Whether the cell is kept for somebody who has cleared it, and is about to use it.

        That is the far end of a link, or the mouth of a corridor after a swap.
        """
        holder = self.held.get(cell)
        if holder is None or holder.cell < 0 or not self.agenda.outranks(holder, first):
            return False
        for steps in range(1, 6):
            if holder.way(steps) == cell:
                return True
        del self.held[cell]
        return False
