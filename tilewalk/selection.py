"""Click-to-move: which units are selected, and the orders that they get. It draws nothing."""

import math

from arcade.types import Rect

from entities import Unit, World
from pathing import Point, Signal


class Selection:
    """Points are in the world, so it works with any camera."""

    def __init__(self, world: World) -> None:
        self.units: list[Unit] = []
        self.sent = Signal()
        """Emitted with the point of each order, and the units that set off for it at once."""
        self.follow(world)

    @property
    def selectable(self) -> list[Unit]:
        return [unit for unit in self._world.units if unit.selectable]

    def follow(self, world: World) -> None:
        """Change to another world. Units that it took over in a reload stay selected."""
        self._world = world
        kept = [world.successors[unit] for unit in self.units if unit in world.successors]
        # Something is always selected, so that the very first click moves a unit.
        self.units = kept or self.selectable[:1]

    def update(self) -> None:
        self.units = [unit for unit in self.units if unit.selectable and not unit.is_freed]

    def select_all(self) -> None:
        self.units = self.selectable

    def select_box(self, box: Rect, *, add: bool = False) -> None:
        """An empty box changes nothing."""
        boxed = [unit for unit in self.selectable if box.point_in_rect(unit.position)]
        if add:
            self.units = list(dict.fromkeys(self.units + boxed))
        elif boxed:
            self.units = boxed

    def click(self, point: Point, *, shift: bool = False) -> None:
        """Select the unit at the point or, if there is none, send the selection there."""
        under = [unit for unit in self.selectable if _covers(unit, point)]
        unit = min(under, key=lambda unit: math.dist(unit.position, point), default=None)
        if unit is None:
            self.send(point, queued=shift)
        elif not shift:
            self.units = [unit]
        elif unit in self.units:
            self.units.remove(unit)
        else:
            self.units.append(unit)

    def send(self, point: Point, *, queued: bool = False) -> None:
        if self.units and not self._world.ending:
            self._world.move_group(self.units, point, queued=queued)
            self.sent.emit(point, [] if self.units[0].queued_points else list(self.units))

    def stop(self) -> None:
        for unit in self.units:
            unit.stop()


def _covers(unit: Unit, point: Point) -> bool:
    """Whether the point is in the ellipse that fits the unit's sprite."""
    x, y = point[0] - unit.center_x, point[1] - unit.center_y
    return math.hypot(x * unit.height, y * unit.width) <= abs(unit.width * unit.height) / 2
