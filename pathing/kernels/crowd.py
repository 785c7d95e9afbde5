"""Decides who steps where, by priority inheritance (after PIBT; Okumura and others, 2022).

When its turn comes (`agenda`), a member takes only steps that bring it nearer its goal. If they are
taken, it trades places with a comrade, lets out one that it would shut in, or pushes those ranked
below it (`pushing`). So the first in rank always gains ground, and in time everybody is first.

It does badly where a large body meets others in a space that none can back out of; there, as
anywhere, a member gives up once neither it nor those in its way have gained ground for a while.
"""

from .agenda import Agenda, News
from .lattice import Lattice
from .member import Member
from .passing import steps_to_swap
from .pushing import Pushing
from .traffic import Traffic
from .walker import Walker

LARGEST_RING = 16


class Crowd:
    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.traffic, self.agenda = Traffic(lattice), Agenda()
        self.pushing = Pushing(self.traffic, self.agenda)
        self.members: list[Member] = []
        self.entered = 0
        self.post_left = False  # since this was last cleared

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
        if self.traffic.clears_at(member, cell, x, y, self.agenda.now) > self.agenda.now:
            return False
        member.cell = member.source = cell
        member.rest_at(x, y, world[0], world[1], self.agenda.now)
        self.entered += 1
        member.number, member.stuck_since = self.entered, -1
        member.stay()
        self.traffic.claim(member)
        self.members.append(member)
        self.agenda.set_off(member, False)
        return True

    def leave(self, member: Member) -> None:
        self.traffic.release(member)
        self.members.remove(member)
        self.post_left |= member.was_post
        member.cell = -1
        member.wakes = member.shooed_until = -1
        member.shooer = member.pusher = member.lets_by = None

    def recover(self, member: Member) -> None:
        """The grid has changed. Halt a step that is no longer allowed, and all who rely on it."""
        member.options = None
        board, halting = member.board, []
        if member.stepping and board.move_cost(member.source, member.cell) < 0:
            halting.append(member)
        while halting:
            halted = halting.pop()
            if halted.stepping and halted.ends > self.agenda.now:
                halted.freeze(self.agenda.now)
                self.agenda.wake(halted, self.agenda.now)
                for other in self.traffic.near(halted, halted.cell, 3):
                    if self.traffic.meets(halted, halted.to_x, halted.to_y, other, self.agenda.now):
                        halting.append(other)
        due = member.wakes >= 0 and not member.is_walled_in()
        if not (due or member.is_settled() or member.stepping):
            self.agenda.wake(member, self.agenda.now)

    def recover_all(self) -> list[Walker]:
        """`recover` for every member. Gives the walkers of those that are walled in."""
        walled_in = []
        for member in self.members:
            self.recover(member)
            if member.is_walled_in():
                walled_in.append(member.walker)
        return walled_in

    def advance(self, time: float) -> list[tuple[News, Member, object]]:
        self.agenda.until = self.agenda.now + time
        while (member := self.agenda.next_due()) is not None:
            self._decide(member)
        for member in self.members:
            is_post = member.is_post()
            self.post_left |= member.was_post and not is_post
            member.was_post = is_post
            if member.stepping:
                member.show(self.agenda.now)
        news, self.agenda.news = self.agenda.news, []
        return news

    def _decide(self, member: Member) -> None:
        if not self.agenda.is_ready(member):
            self.agenda.wake(member, self.agenda.now)
            return
        if member.shooer is not None and (
            member.shooed_until < self.agenda.now or member.shooer.cell < 0
        ):
            member.shooer = None
            self.agenda.wake(member, self.agenda.now)
            return
        content = member.is_settled() and member.shooer is None and not member.escaping
        if content or member.walker.speed == 0:
            member.stuck_since = -1
            return
        stuck = member.adrift or member.is_walled_in()
        if not stuck:
            member.stuck_since = -1
        elif member.stuck_since < 0:
            member.stuck_since = self.agenda.now
        elif self.agenda.is_overdue(member, member.stuck_since):
            self.agenda.news.append((News.STRANDED, member, None))
            member.stuck_since = self.agenda.now
        if not stuck and (member.steps_left() or member.escaping):
            if self.agenda.is_overdue(member, member.progressed):
                self.agenda.news.append((News.GAVE_UP, member, None))
                member.stay()
                self.agenda.set_off(member, False)
                return
            if not member.escaping and member.shooer is None and self._walk_on(member):
                return
        retry = self.pushing.push(member, stuck)
        if retry >= 0:
            self.agenda.wake(member, max(retry, self.agenda.now + 1e-6))

    def _walk_on(self, member: Member) -> bool:
        """Deal with the next cell of its way, if that needs no pushing."""
        cell, board = member.way(1), member.board
        blocker, jump = self.traffic.owner(cell), board.link_cost(member.cell, cell) >= 0
        bulk = self.traffic.bulk_in_way(member, cell, jump)
        posted = self.traffic.has_post(member, cell)
        if posted or (not jump and board.move_cost(member.cell, cell) < 0):
            member.setbacks += posted
            self.agenda.news.append((News.BARRED, member, None))
            self.agenda.wake(member, self.agenda.until + member.pace())
            return True
        if bulk:
            return False
        if blocker is None or blocker is member:
            if (
                jump
                or self.pushing.is_held(cell, member)
                or not self.traffic.schedule(member, cell, self.agenda.now)
            ):
                return False
            if self.traffic.ends > self.agenda.now + 1.3 * member.time_to(cell):
                return False
            self.pushing.commit(member, cell, member)
            return True
        if not self.agenda.is_ready(blocker):
            return False
        if blocker.is_comrade(member) and (
            self._trade(member, blocker) or self._rotate(member, blocker)
        ):
            return True
        return not jump and self.agenda.outranks(member, blocker) and self._swap(member, blocker)

    def _swap(self, member: Member, blocker: Member) -> bool:
        """If pushing on would shut the blocker in, let it push its way out first."""
        steps = steps_to_swap(member, blocker)
        if steps == 0:
            return False
        self.agenda.allow_setback(member, 2 * steps * max(member.pace(), blocker.pace()))
        blocker.escaping, blocker.came_from, blocker.exit = True, -1, member.cell
        blocker.lets_by = member
        self.agenda.yield_to(blocker, member)
        self.agenda.wake(blocker, self.agenda.now)
        self.agenda.wake(member, self.agenda.now + member.pace())
        return True

    def _trade(self, member: Member, blocker: Member) -> bool:
        """A comrade already in place goes on to the member's place, and leaves it its own."""
        if not blocker.is_settled() or member.steps_left() < 2:
            return False
        self.agenda.news += [(News.TRADED, member, None), (News.TRADED, blocker, None)]
        blocker.set_way(member.cells, member.remaining, member.index)
        blocker.detour = member.detour
        blocker.skip(1)
        member.head_for(blocker.cell)
        blocker.on_errand, blocker.progressed = True, member.progressed
        blocker.own_rank = member.own_rank - 1e-4
        self.agenda.set_off(blocker, True)
        self.agenda.set_off(member, True)
        return True

    def _rotate(self, member: Member, blocker: Member) -> bool:
        """If comrades wait on one another in a ring, each takes the way of the one behind it."""
        ring = [member]
        ahead: Member | None = blocker
        while ahead is not member:
            if ahead is None or len(ring) == LARGEST_RING or not ahead.is_comrade(member):
                return False
            if ahead.stepping or ahead.adrift or ahead.size > 1 or ahead.walker.speed == 0:
                return False
            ring.append(ahead)
            ahead = self.traffic.owner(ahead.way(1))
        for other in ring[1:]:
            member.exchange_ways(other)
        for other in ring:
            self.agenda.news.append((News.TRADED, other, None))
            other.skip(1)
            other.on_errand, other.progressed = True, max(other.progressed, member.progressed)
            self.agenda.set_off(other, True)
        return True
