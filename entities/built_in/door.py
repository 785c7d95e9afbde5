"""Cells that open and close."""

import numpy as np
from arcade.types import Color

from pathing import Cell

from ..appearance import has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export
from ..scripting.signals import Signal

_OPEN_OPACITY = 0.25


class Door(Entity):
    """Blocks the cells that its object covers, or the one under it, unless it is open."""

    starts_open: bool = export(False)

    opened = Signal()
    closed = Signal()

    cells: list[Cell]
    _is_open = True
    _wants_to_close = False

    @property
    def is_open(self) -> bool:
        return self._is_open

    def open(self) -> None:
        self._wants_to_close = False
        if not self._is_open and not self.is_freed:
            self._set_open(True)
            self.opened.emit()

    def close(self) -> None:
        """Close now or, if a unit is in the doorway, as soon as none is."""
        self._wants_to_close = self._is_open and not self.is_freed
        self._step_world()

    def toggle(self) -> None:
        if self._is_open and not self._wants_to_close:
            self.close()
        else:
            self.open()

    def _join_world(self) -> None:
        grid = self.world.grid
        covered = self.map_object.cells if self.map_object else []
        self.cells = list(filter(grid.contains, covered or [self.cell]))
        self._terrain = self.world.level.terrain
        self._walls = {cell for cell in self.cells if self._is_wall(cell)}  # which it opens
        if has_no_texture(self):
            panels = [grid.layout.corners(cell) for cell in self.cells or [self.cell]]
            set_polygons(self, panels, Color(168, 116, 62), Color(82, 52, 28))
        self._closed_alpha = self.alpha
        self._set_open(True)
        if not self.starts_open:
            self.close()

    def _step_world(self) -> None:
        if self._terrain is not self.world.level.terrain:  # the map was edited under it
            self._terrain = self.world.level.terrain
            self._walls = set(filter(self._is_wall, self._walls))
            self._set_open(self._is_open)
        if self._wants_to_close and not self._is_occupied():
            self._wants_to_close = False
            self._set_open(False)
            self.closed.emit()

    def _leave_world(self) -> None:
        for cell in self.cells:
            self.world.grid.set_blocked(cell, self._is_wall(cell))

    def _is_wall(self, cell: Cell) -> bool:
        return bool(self.world.level.terrain.costs[cell[1], cell[0]] == 0)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        for cell in self.cells:
            walled_up = self._is_wall(cell) and cell not in self._walls
            self.world.grid.set_blocked(cell, walled_up or not is_open)
        self.alpha = round(self._closed_alpha * (_OPEN_OPACITY if is_open else 1))

    def _is_occupied(self) -> bool:
        """Whether a corner of any unit's body, taken as a little under a cell, is in the door."""
        grid, cells = self.world.grid, set(self.cells)
        body = np.subtract(grid.layout.corners((0, 0)), grid.to_world((0, 0))) * 0.9
        reach = np.abs(grid.layout.centres([*cells, self.cell]) - self.position).max()
        for unit in self.world.units:
            size = unit.agent_options.get("size", 1)
            if self.distance_to(unit) < 1.5 * (reach + size * max(grid.layout.size)):
                points = np.concatenate([body * ring for ring in range(size + 1)]) + unit.position
                if not cells.isdisjoint(grid.to_cell((x, y)) for x, y in points.tolist()):
                    return True
        return False
