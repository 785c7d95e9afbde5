"""Cells that open and close."""

import numpy as np
from arcade.types import Color

from pathing import Cell

from ..appearance import has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export
from ..scripting.signals import Signal

_OPEN_OPACITY = 0.25
_BODY_SIZE = 0.9  # in cells: under 1, so that a unit beside the door is clear of it


class Door(Entity):
    """Blocks the cells that its object covers, or the one under it, unless it is open."""

    starts_open: bool = export(False)

    opened = Signal()
    closed = Signal()

    cells: list[Cell]
    __is_open = True
    __wants_to_close = False

    @property
    def is_open(self) -> bool:
        return self.__is_open

    def open(self) -> None:
        self.__wants_to_close = False
        if not self.__is_open and not self.is_freed:
            self.__set_open(True)
            self.opened.emit()

    def close(self) -> None:
        """Close now or, if a unit is in the doorway, as soon as none is."""
        self.__wants_to_close = self.__is_open and not self.is_freed
        Door._internal_process(self, 0)

    def toggle(self) -> None:
        if self.__is_open and not self.__wants_to_close:
            self.close()
        else:
            self.open()

    def _enter_world(self) -> None:
        grid = self.world.grid
        covered = self.map_object.cells if self.map_object else []
        self.cells = list(filter(grid.contains, covered or [self.cell]))
        self.__terrain = self.world.level.terrain
        # A door may be placed on a wall, and opens it. A wall painted later stays shut.
        self.__doorway_walls = set(filter(self.__is_wall, self.cells))
        if has_no_texture(self):
            panels = [grid.layout.corners(cell) for cell in self.cells or [self.cell]]
            set_polygons(self, panels, Color(168, 116, 62), Color(82, 52, 28))
        self.__closed_alpha = self.alpha
        self.__set_open(True)
        if not self.starts_open:
            self.close()

    def _internal_process(self, delta: float) -> None:
        if self.__terrain is not self.world.level.terrain:  # the map was edited under it
            self.__terrain = self.world.level.terrain
            self.__doorway_walls = set(filter(self.__is_wall, self.__doorway_walls))
            self.__set_open(self.__is_open)
        if self.__wants_to_close and not self.__is_occupied():
            self.__wants_to_close = False
            self.__set_open(False)
            self.closed.emit()

    def _exit_world(self) -> None:
        for cell in self.cells:
            self.world.grid.set_blocked(cell, self.__is_wall(cell))

    def __is_wall(self, cell: Cell) -> bool:
        return bool(self.world.level.terrain.costs[cell[1], cell[0]] == 0)

    def __set_open(self, is_open: bool) -> None:
        self.__is_open = is_open
        for cell in self.cells:
            walled_up = self.__is_wall(cell) and cell not in self.__doorway_walls
            self.world.grid.set_blocked(cell, walled_up or not is_open)
        self.alpha = round(self.__closed_alpha * (_OPEN_OPACITY if is_open else 1))

    def __is_occupied(self) -> bool:
        """Whether the centre or a corner of any unit's body is in the doorway."""
        grid, cells = self.world.grid, set(self.cells)
        body = np.subtract(grid.layout.corners((0, 0)), grid.to_world((0, 0))) * _BODY_SIZE
        # Most units are ruled out by distance alone. 1.5 is a little over the square root of 2.
        reach = np.abs(grid.layout.centres([*cells, self.cell]) - self.position).max()
        for unit in self.world.units:
            size = unit.agent.size
            if self.distance_to(unit) < 1.5 * (reach + size * max(grid.layout.size)):
                points = np.concatenate([body * ring for ring in range(size + 1)]) + unit.position
                if not cells.isdisjoint(grid.to_cell((x, y)) for x, y in points.tolist()):
                    return True
        return False
