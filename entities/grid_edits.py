"""What scripts have done to a level's grid, apart from what the map and its objects do to it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

import numpy as np

from levels import Level
from levels.collision.cuts import cut_pairs
from pathing import Cell, Grid

from .saving.records import GridRecord

Step = tuple[Cell, Cell]
Key = TypeVar("Key")
Value = TypeVar("Value")


class GridState(NamedTuple):
    """Where a grid differs from its map."""

    costs: dict[Cell, float]
    cuts: dict[Step, bool]
    links: dict[Step, float | None]


def grid_state(level: Level) -> GridState:
    grid, terrain = level.grid, level.terrain
    changed = np.argwhere(grid.costs != terrain.costs).tolist()
    starts, ends = (
        map(tuple, cells.tolist()) for cells in cut_pairs(terrain.cuts, level.map.geometry)
    )
    fences = set(zip(starts, ends, strict=True))
    cuts = set(grid.cuts)
    return GridState(
        {(x, y): float(grid.costs[y, x]) for y, x in changed},
        {step: step in cuts for step in sorted(cuts ^ fences)},
        dict(grid.links),
    )


def reset_grid(level: Level) -> None:
    """Undo every edit, so that the level can be played again."""
    GridEdits(level).apply(GridRecord(), ())


class GridEdits:
    """The objects' own effects aren't edits, so they follow an object that the designer moves."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._expected = GridState({}, {}, {})

    def expect_changes_since(self, before: GridState) -> None:
        """Take what has happened to the grid since then as the work of the map's objects."""
        for expected, old, new in zip(self._expected, before, grid_state(self._level), strict=True):
            expected.update(new.items() - old.items())  # type: ignore[attr-defined]

    def record(self, doorways: Collection[Cell]) -> GridRecord:
        """Doors keep their own state, so their cells are left out."""
        costs, cuts, links = self._edits(doorways)
        return GridRecord(
            [(self._in_tiled(c), cost, _is_wall(self._level, c)) for c, cost in costs.items()],
            [(self._in_tiled(a), self._in_tiled(b), cut) for (a, b), cut in cuts.items()],
            [(self._in_tiled(a), self._in_tiled(b), cost) for (a, b), cost in links.items()],
        )

    def apply(self, record: GridRecord, doorways: Collection[Cell]) -> None:
        """Leave the grid with exactly these edits."""
        level, expected = self._level, self._expected
        costs, cuts, links = self._edits(doorways)
        undone = GridRecord(
            [
                (self._in_tiled(c), expected.costs.get(c, level.terrain.costs[c[::-1]]), True)
                for c in costs
            ],
            [(self._in_tiled(a), self._in_tiled(b), not cut) for (a, b), cut in cuts.items()],
            [(self._in_tiled(a), self._in_tiled(b), expected.links.get((a, b))) for a, b in links],
        )
        for edits in undone, record:
            write_edits(level.grid, level, edits, doorways)

    def _edits(self, doorways: Collection[Cell]) -> GridState:
        now, expected, grid = grid_state(self._level), self._expected, self._level.grid
        costs = now.costs | {(x, y): float(grid.costs[y, x]) for x, y in expected.costs}
        undone_cuts = {step: not cut for step, cut in expected.cuts.items()}
        links: dict[Step, float | None] = dict.fromkeys(expected.links)
        return GridState(
            {c: cost for c, cost in _unlike(costs, expected.costs).items() if c not in doorways},
            _unlike(undone_cuts | now.cuts, expected.cuts),
            _unlike(links | now.links, expected.links),
        )

    def _in_tiled(self, cell: Cell) -> Cell:
        left, top = self._level.origin
        return cell[0] + left, cell[1] + top


def write_edits(grid: Grid, level: Level, record: GridRecord, doorways: Collection[Cell]) -> None:
    """An edit is dropped if the map has since shrunk, or been given a wall there."""

    def on_grid(cell: Cell) -> Cell:
        return cell[0] - level.origin[0], cell[1] - level.origin[1]

    costs = {}
    for tiled_cell, cost, was_wall in record.costs:
        cell = on_grid(tiled_cell)
        if grid.contains(cell) and cell not in doorways and (was_wall or not _is_wall(level, cell)):
            costs[cell] = cost
    if costs:
        grid.set_costs(list(costs), list(costs.values()))
    # The grid removes both ways of a step at once, so the way that stays is then added again.
    cuts = {(on_grid(a), on_grid(b)): cut for a, b, cut in record.cuts}
    all_cuts = dict.fromkeys(grid.cuts if cuts else (), True) | cuts
    for a, b in cuts:
        with suppress(ValueError):
            grid.uncut(a, b)
            for start, end in (a, b), (b, a):
                if all_cuts.get((start, end)):
                    grid.cut(start, end, one_way=not all_cuts.get((end, start)))
    links = {(on_grid(a), on_grid(b)): cost for a, b, cost in record.links}
    all_links = grid.links | links
    for a, b in links:
        with suppress(ValueError):
            grid.unlink(a, b)
            for start, end in (a, b), (b, a):
                if (price := all_links.get((start, end))) is not None:
                    grid.link(start, end, price, one_way=all_links.get((end, start)) != price)


def _is_wall(level: Level, cell: Cell) -> bool:
    return not level.terrain.costs[cell[::-1]]


def _unlike(values: Mapping[Key, Value], others: Mapping[Key, Value]) -> dict[Key, Value]:
    return {key: value for key, value in values.items() if (key, value) not in others.items()}
