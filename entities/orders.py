"""The orders that units were given: single moves, group moves, and queued waypoints."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple

from pathing import Agent, PathService, Point

from .motion import UnitT


class Move:
    """One `move_to`. Once its outcome is known, that never changes."""

    def __init__(self, agent: Agent) -> None:
        self.agent, self.target = agent, agent.target_position
        self.arrived: bool | None = None

    def outcome(self) -> bool | None:
        if self.arrived is None:
            if self.agent.target_position != self.target:
                self.arrived = False
            elif self.agent.is_navigation_finished():
                self.arrived = self.agent.is_target_reached()
        return self.arrived


class Waypoint(NamedTuple, Generic[UnitT]):
    point: Point
    units: dict[UnitT, None]  # a set that keeps its order


class Orders(Generic[UnitT]):
    """A group goes on to a waypoint together, once each member has ended the walks before it."""

    def __init__(self, service: PathService, agents: Mapping[UnitT, Agent]) -> None:
        self._service, self._agents = service, agents
        self._moves: dict[UnitT, Move] = {}
        self.queue: list[Waypoint[UnitT]] = []
        self.current: dict[UnitT, Point] = {}
        """Where each unit's group was last sent. Its agent knows only its own cell."""

    def move(self, unit: UnitT, point: Point) -> Move:
        """Repeating an unfinished move continues it, so whoever awaits it keeps waiting."""
        move, agent = self._moves.get(unit), self._agents[unit]
        is_repeat = move and move.outcome() is None and move.target == tuple(point)
        self.cancel(unit, keep_move=bool(is_repeat))
        agent.target_position = point
        return self._moves.setdefault(unit, Move(agent))

    def move_group(self, units: Iterable[UnitT], point: Point, queued: bool) -> None:
        group = dict.fromkeys(unit for unit in units if unit in self._agents)
        if queued:
            self.queue.append(Waypoint(point, group))
            self.update()
        else:
            for unit in group:
                self.cancel(unit)
            self._send(Waypoint(point, group))

    def cancel(self, unit: UnitT, *, keep_move: bool = False) -> None:
        """Forget a unit's orders. This doesn't stop its agent."""
        if not keep_move:
            self._end_move(unit)
        self.current.pop(unit, None)
        for waypoint in self.queue:
            waypoint.units.pop(unit, None)

    def update(self) -> None:
        waiting, busy = [], set[UnitT]()
        for waypoint in self.queue:
            finished = (self._agents[unit].is_navigation_finished() for unit in waypoint.units)
            if busy.isdisjoint(waypoint.units) and all(finished):
                self._send(waypoint)
            else:
                waiting.append(waypoint)
                busy.update(waypoint.units)
        self.queue = waiting

    def _send(self, waypoint: Waypoint[UnitT]) -> None:
        for unit in waypoint.units:
            self._end_move(unit)
            self.current[unit] = waypoint.point
        self._service.move_group([self._agents[unit] for unit in waypoint.units], waypoint.point)

    def _end_move(self, unit: UnitT) -> None:
        if (move := self._moves.pop(unit, None)) and move.outcome() is None:
            move.arrived = False
