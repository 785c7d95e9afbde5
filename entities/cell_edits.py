"""Finds where a grid's cells differ from its map's, and writes such differences back.

A cell has four things that change independently: its cost, a wall, its terrain and its opacity.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from levels import Level
from pathing import Cell, Grid

from .gates import OPACITIES, Ground

Value = TypeVar("Value")


class CellEdits(NamedTuple):
    costs: dict[Cell, float]
    """What each costs when it has no wall. 0 is closed terrain."""
    walls: dict[Cell, bool]
    terrains: dict[Cell, str | None]
    opaque: dict[Cell, bool | None]

    def parts(self) -> tuple[dict[Cell, Any], ...]:
        return self.costs, self.walls, self.terrains, self.opaque


def has_wall(level: Level, cell: Cell) -> bool:
    """Whether the map has one there."""
    return not (level.terrain.costs[cell[::-1]] or level.terrain.is_closed_terrain(*cell))


def map_values(level: Level, edits: CellEdits) -> CellEdits:
    """What the map alone says of each thing that was edited."""
    return CellEdits(
        {cell: _map_ground(level, cell).cost for cell in edits.costs},
        {cell: has_wall(level, cell) for cell in edits.walls},
        {cell: _map_ground(level, cell).terrain for cell in edits.terrains},
        {cell: _map_ground(level, cell).opaque for cell in edits.opaque},
    )


def find_cell_edits(level: Level, beneath_gates: Mapping[Cell, Ground]) -> CellEdits:
    terrain, now = level.terrain, level.grid.layers()
    walls = terrain.costs == 0 if terrain.closed is None else (terrain.costs == 0) & ~terrain.closed
    numbers = {None: 0} | terrain.rules.terrain_numbers
    as_in_map = np.array([numbers.get(name, -1) for name in now.names], np.int32)
    terrains = _differing(now.terrains, as_in_map[now.terrains] != _or_0(terrain.ground))
    sight = _differing(now.sight, now.sight != _or_0(terrain.sight))
    edits = CellEdits(
        _differing(now.costs, now.costs != np.where(walls, 1, terrain.costs)),
        _differing(now.walls, now.walls != walls),
        {cell: now.names[number] for cell, number in terrains.items()},
        {cell: OPACITIES[value] for cell, value in sight.items()},
    )
    for cell, ground in beneath_gates.items():
        name, cost, opaque = _map_ground(level, cell)
        _note(edits.costs, cell, ground.cost, cost)
        _note(edits.terrains, cell, ground.terrain, name)
        _note(edits.opaque, cell, ground.opaque, opaque)
    return edits


def write_cell_edits(grid: Grid, edits: CellEdits) -> None:
    for name, cells in _by_value(edits.terrains).items():
        grid.set_terrain(cells, name)
    for opaque, cells in _by_value(edits.opaque).items():
        grid.set_opaque(cells, opaque)
    if cells := list(edits.costs | edits.walls):
        now = grid.layers()
        costs = {cell: edits.costs.get(cell, now.costs[cell[::-1]]) for cell in cells}
        walls = [cell for cell in cells if edits.walls.get(cell, now.walls[cell[::-1]])]
        # A cost opens a cell altogether, so closed terrain and then walls are put back over it.
        grid.set_costs(cells, [cost or 1 for cost in costs.values()])
        closed = {cell: grid.terrain_at(cell) for cell in cells if not costs[cell]}
        for name, alike in _by_value(closed).items():
            grid.set_terrain(alike, name, cost=0)
        if walls:
            grid.set_costs(walls, 0)


def _map_ground(level: Level, cell: Cell) -> Ground:
    terrain, (x, y) = level.terrain, cell
    cost = 1.0 if has_wall(level, cell) else float(terrain.costs[y, x])
    opaque = None if terrain.sight is None else OPACITIES[terrain.sight[y, x]]
    return Ground(terrain.name_at(x, y), cost, opaque)


def _differing(values: NDArray[Any], differs: NDArray[np.bool_]) -> dict[Cell, Any]:
    rows, columns = np.nonzero(differs)
    cells = zip(columns.tolist(), rows.tolist(), strict=True)
    return dict(zip(cells, values[rows, columns].tolist(), strict=True))


def _or_0(values: NDArray[Any] | None) -> NDArray[Any] | int:
    return 0 if values is None else values


def _note(edits: dict[Cell, Value], cell: Cell, value: Value, as_in_map: Value) -> None:
    if value == as_in_map:
        edits.pop(cell, None)
    else:
        edits[cell] = value


def _by_value(values: Mapping[Cell, Value]) -> dict[Value, list[Cell]]:
    groups = defaultdict(list)
    for cell, value in values.items():
        groups[value].append(cell)
    return groups
