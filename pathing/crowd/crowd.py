"""All the agents on one grid that avoid one another, moved on together."""

from functools import partial

from ..kernels.crowd.arbiter import Arbiter
from ..kernels.crowd.scheduler import Event
from ..kernels.grid.move_table import MoveTable
from ..kernels.grid.topology import Topology
from ..kernels.motion.walker import Walker
from ..motion.driver import Defer
from ..motion.motion import Motion
from ..slicing import Sliced
from .avoidance import Avoidance, CrowdListener
from .places import Places
from .room import Room
from .untying import untie_all

# In seconds. One who arrives bars the way until its signals are out, so long frames are split.
_LONGEST_FRAME = 0.5


class Crowd:
    def __init__(self, topology: Topology, places: Places, defer: Defer) -> None:
        self._places, self._defer = places, defer
        self._arbiter = Arbiter(topology)
        self._room = Room(self._arbiter)
        self._members: dict[Walker, Avoidance] = {}

    def add(self, motion: Motion, ground: MoveTable, listener: CrowdListener) -> Avoidance:
        member = Avoidance(motion, ground, self._arbiter, self._places, self._room, listener)
        self._members[motion.walker] = member
        return member

    def discard(self, walker: Walker) -> None:
        if (member := self._members.pop(walker, None)) and member.is_placed():
            self._arbiter.leave(member.agent)
            self._room.forget()

    def halt(self, walker: Walker) -> None:
        if member := self._members.get(walker):
            self._arbiter.halt(member.agent)

    def recover(self) -> list[Motion]:
        """Halt the steps that an edit has made unsafe. Gives those that it has walled in."""
        return [self._members[agent.walker].motion for agent in self._arbiter.recover_all()]

    def has_knots(self) -> bool:
        return bool(self._arbiter.knots.stalled)

    def untie_knots(self) -> Sliced[None]:
        return untie_all(self._arbiter.knots)

    def advance(self, dt: float) -> float:
        """Gives the time that is left over."""
        arbiter, members = self._arbiter, self._members
        part = min(dt, _LONGEST_FRAME) if arbiter.scheduler.is_busy() else dt
        events = [(event, members[who.walker], at) for event, who, at in arbiter.advance(part)]
        # Swaps come first: until they are booked, routes and goals are those of the wrong agent.
        swapped = dict.fromkeys(who for event, who, _ in events if event is Event.SWAPPED_PLACES)
        for member in swapped:
            self._places.release(member.body)
        for member in swapped:
            member.take_swapped_place()
        for event, member, cells in events:
            self._defer(partial(member.report, event, cells, member.motion.route))
        if arbiter.way_may_have_opened:
            arbiter.way_may_have_opened = False
            for agent in arbiter.agents:
                members[agent.walker].retry_if_shut_off()
        return dt - part
