"""The base of things that act when one of the player's units gets to them."""

from collections.abc import Iterable
from functools import partial

import shapely

from pathing import Cell, Grid

from ..entity import Entity
from ..sensors import Sensor
from ..unit import Unit

_INSET = 0.02  # in cells, so that a unit that passes a corner diagonally hasn't stepped in


def outline_of(grid: Grid, cells: Iterable[Cell]) -> shapely.Geometry:
    """The ground that a unit is on while it is in any of these cells."""
    ground = shapely.union_all([shapely.Polygon(grid.layout.corners(cell)) for cell in cells])
    return shapely.buffer(ground, -_INSET * min(grid.layout.size), join_style="mitre")


class Trigger(Entity):
    """A unit gets to it by stepping on its cells or, if they are all walls, by using it."""

    __sensor: Sensor | None = None

    def _reached(self, unit: Unit) -> None:
        """Called for selectable units only."""

    def _enter_world(self) -> None:
        grid, cells = self.world.grid, self.__footprint__()
        on_unit = partial(self.__runner__.call, self.__on_unit)
        self.__sensor = self.world.sensors.add(self, outline_of(grid, cells), on_unit)
        costs = self.world.level.terrain.costs
        if not any(costs[y, x] for x, y in filter(grid.contains, cells)):
            self.interactive = True
        self.interacted.connect(self.__on_used)

    def _exit_world(self) -> None:
        self.world.sensors.remove(self.__sensor)

    def __on_used(self, unit: Unit) -> None:
        self.__on_unit(unit, True)

    def __on_unit(self, unit: Unit, is_inside: bool) -> None:
        if is_inside and unit.selectable and not unit.is_freed:
            self.__runner__.call(self._reached, unit)
