"""What scripts have done to a level's grid, apart from what the map and its objects do to it."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from levels import Level
from levels.collision.cuts import cut_pairs
from pathing import Cell, Grid

from .cell_edits import CellEdits, find_cell_edits, map_values, write_cell_edits
from .gates import Gates
from .saving.records import GridRecord

Step = tuple[Cell, Cell]
Key = TypeVar("Key")
Value = TypeVar("Value")


class GridState(NamedTuple):
    """Where a grid differs from its map."""

    cells: CellEdits
    cuts: dict[Step, bool]
    links: dict[Step, float | None]

    def parts(self) -> tuple[dict[Any, Any], ...]:
        return *self.cells.parts(), self.cuts, self.links


def reset_grid(level: Level) -> None:
    """Undo every edit, so that the level can be played again."""
    GridEdits(level, Gates(level)).apply(GridRecord(), ())


class GridEdits:
    """The objects' own effects aren't edits, so they follow an object that the designer moves."""

    def __init__(self, level: Level, gates: Gates) -> None:
        self._level, self._gates = level, gates
        self._expected = GridState(CellEdits({}, {}, {}, {}), {}, {})

    def state(self) -> GridState:
        level = self._level
        starts, ends = (
            map(tuple, cells.tolist())
            for cells in cut_pairs(level.terrain.cuts, level.map.geometry)
        )
        fences, cuts = set(zip(starts, ends, strict=True)), set(level.grid.cuts)
        return GridState(
            find_cell_edits(level, self._gates.beneath()),
            {step: step in cuts for step in sorted(cuts ^ fences)},
            dict(level.grid.links),
        )

    def expect_changes_since(self, before: GridState) -> None:
        """Take what has happened to the grid since then as the work of the map's objects."""
        states = self._expected, before, self.state()
        for expected, old, new in zip(*map(GridState.parts, states), strict=True):
            expected.update(new.items() - old.items())

    def record(self, doorways: Collection[Cell]) -> GridRecord:
        """Doors keep their own state, so the walls on their cells are left out."""
        cells, cuts, links = self._edits(doorways)
        level, in_tiled = self._level, self._in_tiled
        return GridRecord(
            costs=[(in_tiled(c), cost, _is_blocked(level, c)) for c, cost in cells.costs.items()],
            walls=[(in_tiled(c), wall, _is_blocked(level, c)) for c, wall in cells.walls.items()],
            terrains=[(in_tiled(cell), name) for cell, name in cells.terrains.items()],
            opaque=[(in_tiled(cell), opaque) for cell, opaque in cells.opaque.items()],
            cuts=[(in_tiled(a), in_tiled(b), cut) for (a, b), cut in cuts.items()],
            links=[(in_tiled(a), in_tiled(b), cost) for (a, b), cost in links.items()],
        )

    def apply(self, record: GridRecord, doorways: Collection[Cell]) -> None:
        """Leave the grid with exactly these edits."""
        level, expected = self._level, self._expected
        cells, cuts, links = self._edits(doorways)
        undone_cells = map_values(level, cells)
        for values, wanted in zip(undone_cells.parts(), expected.cells.parts(), strict=True):
            values.update((cell, wanted[cell]) for cell in values.keys() & wanted.keys())
        undone = GridRecord(
            cuts=[(self._in_tiled(a), self._in_tiled(b), not cut) for (a, b), cut in cuts.items()],
            links=[
                (self._in_tiled(a), self._in_tiled(b), expected.links.get((a, b))) for a, b in links
            ],
        )
        with self._gates.lifted():
            write_cell_edits(level.grid, undone_cells)
            for edits in undone, record:
                write_edits(level.grid, level, edits, doorways)

    def _edits(self, doorways: Collection[Cell]) -> GridState:
        now, expected = self.state(), self._expected
        # What an object did and a script has undone is as the map has it, so `now` lacks it.
        parts = map_values(self._level, expected.cells), now.cells, expected.cells
        costs, walls, terrains, opaque = (
            _unlike(in_map | found, wanted)
            for in_map, found, wanted in zip(*map(CellEdits.parts, parts), strict=True)
        )
        walls = {cell: wall for cell, wall in walls.items() if cell not in doorways}
        undone_cuts = {step: not cut for step, cut in expected.cuts.items()}
        links: dict[Step, float | None] = dict.fromkeys(expected.links)
        return GridState(
            CellEdits(costs, walls, terrains, opaque),
            _unlike(undone_cuts | now.cuts, expected.cuts),
            _unlike(links | now.links, expected.links),
        )

    def _in_tiled(self, cell: Cell) -> Cell:
        left, top = self._level.origin
        return cell[0] + left, cell[1] + top


def write_edits(grid: Grid, level: Level, record: GridRecord, doorways: Collection[Cell]) -> None:
    """An edit is dropped if the map has since shrunk. So is a cost or wall where it now blocks."""

    def on_grid(cell: Cell) -> Cell:
        return cell[0] - level.origin[0], cell[1] - level.origin[1]

    def within(edits: Iterable[tuple[Cell, Value]]) -> dict[Cell, Value]:
        return {on_grid(cell): value for cell, value in edits if grid.contains(on_grid(cell))}

    def unless_blocked_since(edits: Iterable[tuple[Cell, Value, bool]]) -> dict[Cell, Value]:
        kept = within((cell, (value, was_blocked)) for cell, value, was_blocked in edits)
        return {c: value for c, (value, was) in kept.items() if was or not _is_blocked(level, c)}

    costs, walls = unless_blocked_since(record.costs), unless_blocked_since(record.walls)
    walls = {cell: wall for cell, wall in walls.items() if cell not in doorways}
    write_cell_edits(grid, CellEdits(costs, walls, within(record.terrains), within(record.opaque)))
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


def _is_blocked(level: Level, cell: Cell) -> bool:
    return not level.terrain.costs[cell[::-1]]


def _unlike(values: Mapping[Key, Value], others: Mapping[Key, Value]) -> dict[Key, Value]:
    return {key: value for key, value in values.items() if (key, value) not in others.items()}
