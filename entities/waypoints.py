"""Orders that wait their turn."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pathing import PathService, Point

if TYPE_CHECKING:
    from .unit import Unit


@dataclass(eq=False)
class Waypoint:
    point: Point
    units: dict["Unit", None]  # a set that keeps its order


class Waypoints:
    """A group goes on to a waypoint together, once each member has ended the walks before it."""

    def __init__(self, service: PathService) -> None:
        self._service = service
        self.queue: list[Waypoint] = []
        self.current: dict[Unit, Point] = {}
        """Where each unit's group was last sent. Its agent knows only its own cell."""

    def send(self, units: Collection["Unit"], point: Point) -> None:
        for unit in units:
            unit._give_up_trip()
            self.current[unit] = point
        self._service.move_group([unit.agent for unit in units], point)

    def add(self, units: Iterable["Unit"], point: Point) -> None:
        self.queue.append(Waypoint(point, dict.fromkeys(units)))
        self.update()

    def drop(self, unit: "Unit") -> None:
        self.current.pop(unit, None)
        for waypoint in self.queue:
            waypoint.units.pop(unit, None)

    def update(self) -> None:
        waiting, held = [], set["Unit"]()
        for waypoint in self.queue:
            units = waypoint.units
            if not held.isdisjoint(units) or not all(
                unit.agent.is_navigation_finished() for unit in units
            ):
                waiting.append(waypoint)
                held.update(units)
            elif units:
                self.send(units, waypoint.point)
        self.queue = waiting
