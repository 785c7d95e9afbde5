"""Shut doors that let some units through. Each cell is closed terrain that their profiles list.

A cell has one terrain, so the gate takes the place of the ground, which is kept here meanwhile.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from levels import Level
from pathing import Cell, Grid

OPACITIES = None, False, True
"""What `set_opaque` was given, for each value of a grid's or a map's `sight`."""


class Ground(NamedTuple):
    terrain: str | None
    cost: float
    opaque: bool | None

    @classmethod
    def at(cls, grid: Grid, cell: Cell) -> "Ground":
        x, y = cell
        layers = grid.layers(np.s_[y : y + 1, x : x + 1])
        return cls(grid.terrain_at(cell), layers.costs.item(), OPACITIES[layers.sight.item()])

    def write(self, grid: Grid, cell: Cell) -> None:
        grid.set_terrain(cell, self.terrain, self.cost)
        grid.set_opaque(cell, self.opaque)


class Gates:
    def __init__(self, level: Level) -> None:
        self._level, self._grid = level, level.grid
        self._beneath: dict[Cell, Ground] = {}
        self._laid: dict[Cell, Ground] = {}
        self._checked_version = level.grid.version

    def beneath(self) -> dict[Cell, Ground]:
        self.repair()
        return dict(self._beneath)

    def shut(self, cell: Cell, terrain: str) -> None:
        """It hides what is behind it as a wall would: unless the cell is a window."""
        self.open(cell)
        self._lay(cell, terrain, Ground.at(self._grid, cell))

    def open(self, cell: Cell) -> None:
        if cell in self._laid:
            self._repair(cell)
            del self._laid[cell]
            self._beneath.pop(cell).write(self._grid, cell)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Edits that are made within this go under the gates."""
        gates = dict(self._laid)
        for cell in gates:
            self.open(cell)
        try:
            yield
        finally:
            for cell, gate in gates.items():
                self._lay(cell, gate.terrain, Ground.at(self._grid, cell))

    def repair(self) -> None:
        """Where a script or the editor has painted over a gate, put that paint under it."""
        if self._checked_version != self._grid.version:
            for cell in self._laid:
                self._repair(cell)
            self._checked_version = self._grid.version

    def _repair(self, cell: Cell) -> None:
        now, gate, old = Ground.at(self._grid, cell), self._laid[cell], self._beneath[cell]
        if now == gate:
            return
        ground = Ground(
            old.terrain if now.terrain == gate.terrain else now.terrain,
            now.cost or old.cost,
            old.opaque if now.opaque == gate.opaque else now.opaque,
        )
        # A gate costs 0 already, so only the map can say that its new terrain is closed.
        if now.terrain != gate.terrain and self._level.terrain.is_closed_terrain(*cell):
            ground = ground._replace(cost=now.cost)
        self._lay(cell, gate.terrain, ground)

    def _lay(self, cell: Cell, terrain: str | None, ground: Ground) -> None:
        self._beneath[cell] = ground
        self._laid[cell] = gate = Ground(terrain, 0.0, ground.opaque is not False)
        gate.write(self._grid, cell)
