"""Finds where a level's grid differs from its map, and writes such differences back."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from levels import Level
from levels.collision.cuts import cut_pairs
from pathing import Cell, Grid
from pathing.grid.ground import OPACITIES

Step = tuple[Cell, Cell]
Wall = bool | str
"""Whether a cell has one or, if that is a gate, its name."""
Value = TypeVar("Value")

_CELLS_A_BAND = 32768  # compared at once: few enough to stay in the processor's cache


@dataclass
class GridState:
    """What a grid holds in some of its places. The parts are independent of each other."""

    costs: dict[Cell, float] = field(default_factory=dict)
    """What each costs when it has no wall. 0 is closed terrain."""
    walls: dict[Cell, Wall] = field(default_factory=dict)
    terrains: dict[Cell, str | None] = field(default_factory=dict)
    opaque: dict[Cell, bool | None] = field(default_factory=dict)
    cuts: dict[Step, bool] = field(default_factory=dict)
    links: dict[Step, float | None] = field(default_factory=dict)

    def __or__(self, other: "GridState") -> "GridState":
        return GridState(*(mine | theirs for mine, theirs in self._beside(other)))

    def unlike(self, other: "GridState") -> "GridState":
        """Without what the other says too."""
        parts = (
            {key: value for key, value in mine.items() if (key, value) not in theirs.items()}
            for mine, theirs in self._beside(other)
        )
        return GridState(*parts)

    def _beside(self, other: "GridState") -> list[tuple[dict[Any, Any], dict[Any, Any]]]:
        return [(part, getattr(other, name)) for name, part in vars(self).items()]


def has_wall(level: Level, cell: Cell) -> bool:
    """Whether the map has one there."""
    return not (level.terrain.costs[cell[::-1]] or level.terrain.is_closed_terrain(*cell))


def differences(level: Level) -> GridState:
    """What the grid holds wherever the map says otherwise."""
    grid, state = level.grid, GridState()
    rows = max(_CELLS_A_BAND // grid.width, 1)
    for top in range(0, grid.height, rows):
        _compare_rows(level, slice(top, top + rows), state)
    state.walls.update(grid.gate_names)
    starts, ends = (
        map(tuple, cells.tolist()) for cells in cut_pairs(level.terrain.cuts, level.map.geometry)
    )
    fences, cuts = set(zip(starts, ends, strict=True)), set(grid.cuts)
    state.cuts = {step: step in cuts for step in sorted(cuts ^ fences)}
    state.links.update(grid.links)
    return state


def as_in_map(level: Level, changed: GridState) -> GridState:
    """What the map says of the places where the grid differs from it."""
    costs, sight = level.terrain.costs, level.terrain.sight
    return GridState(
        {c: 1.0 if has_wall(level, c) else float(costs[c[::-1]]) for c in changed.costs},
        {cell: has_wall(level, cell) for cell in changed.walls},
        {cell: level.terrain.name_at(*cell) for cell in changed.terrains},
        {c: None if sight is None else OPACITIES[sight[c[::-1]]] for c in changed.opaque},
        {step: not is_cut for step, is_cut in changed.cuts.items()},
        dict.fromkeys(changed.links),
    )


def write_state(grid: Grid, state: GridState) -> None:
    for name, cells in _by_value(state.terrains).items():
        grid.set_terrain(cells, name)
    for opaque, cells in _by_value(state.opaque).items():
        grid.set_opaque(cells, opaque)
    if state.costs or state.walls:
        _write_costs_and_walls(grid, state)
    # The grid removes both ways of a step at once, so the way that stays is then added again.
    cuts = dict.fromkeys(grid.cuts if state.cuts else (), True) | state.cuts
    for a, b in state.cuts:
        with suppress(ValueError):  # the map may have changed since
            grid.uncut(a, b)
            for start, end in (a, b), (b, a):
                if cuts.get((start, end)):
                    grid.cut(start, end, one_way=not cuts.get((end, start)))
    links = grid.links | state.links
    for a, b in state.links:
        with suppress(ValueError):
            grid.unlink(a, b)
            for start, end in (a, b), (b, a):
                if (cost := links.get((start, end))) is not None:
                    grid.link(start, end, cost, one_way=links.get((end, start)) != cost)


def write_wall(grid: Grid, cell: Cell, wall: Wall) -> None:
    if wall and isinstance(wall, str):
        grid.set_gate(cell, wall)
    else:
        grid.set_blocked(cell, bool(wall))


def _compare_rows(level: Level, rows: slice, state: GridState) -> None:
    terrain, now = level.terrain, level.grid.layers((rows, slice(None)))

    def of_map(values: NDArray[Any] | None) -> Any:
        return False if values is None else values[rows]

    def differing(values: NDArray[Any], differs: NDArray[np.bool_]) -> list[tuple[Cell, Any]]:
        indexes = np.flatnonzero(differs)
        ys, xs = divmod(indexes, level.grid.width)
        cells = zip(xs.tolist(), (ys + rows.start).tolist(), strict=True)
        return list(zip(cells, values.flat[indexes].tolist(), strict=True))

    walls = (terrain.costs[rows] == 0) ^ of_map(terrain.closed)
    state.walls.update(differing(now.walls, now.walls != walls))
    state.costs.update(differing(now.costs, now.costs != terrain.costs[rows] + walls))
    for cell, sight in differing(now.sight, now.sight != of_map(terrain.sight)):
        state.opaque[cell] = OPACITIES[sight]
    if len(now.names) > 1:
        numbers = {None: 0} | terrain.rules.terrain_numbers
        renumbered = np.array([numbers.get(name, -1) for name in now.names]).take(now.terrains)
        for cell, number in differing(now.terrains, renumbered != of_map(terrain.ground)):
            state.terrains[cell] = now.names[number]


def _write_costs_and_walls(grid: Grid, state: GridState) -> None:
    cells, now, gates = list(state.costs | state.walls), grid.layers(), grid.gate_names
    costs = {cell: state.costs.get(cell, now.costs[cell[::-1]]) for cell in cells}
    walls = {c: state.walls.get(c, gates.get(c) or bool(now.walls[c[::-1]])) for c in cells}
    # A cost opens a cell altogether, so closed terrain and then walls are put back over it.
    grid.set_costs(cells, [cost or 1 for cost in costs.values()])
    closed = {cell: grid.terrain_at(cell) for cell in cells if not costs[cell]}
    for name, alike in _by_value(closed).items():
        grid.set_terrain(alike, name, cost=0)
    grid.set_costs([cell for cell, wall in walls.items() if wall], 0)
    for cell, wall in walls.items():
        if isinstance(wall, str):
            write_wall(grid, cell, wall)


def _by_value(values: Mapping[Cell, Value]) -> dict[Value, list[Cell]]:
    groups = defaultdict(list)
    for cell, value in values.items():
        groups[value].append(cell)
    return groups
