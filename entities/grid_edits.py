"""What scripts have done to a level's grid, apart from what the map and its objects do to it."""

from collections.abc import Iterable
from typing import TypeVar

from levels import Level
from pathing import Cell

from .doorways import Doorways
from .grid_state import GridState, as_in_map, differences, write_state
from .saving.records import GridRecord, MapRecord

Value = TypeVar("Value")


def reset_grid(level: Level) -> None:
    """Undo every edit, so that the level can be played again."""
    write_state(level.grid, as_in_map(level, differences(level)))


class GridEdits:
    """The objects' own effects aren't edits, so they follow an object that the designer moves."""

    def __init__(self, level: Level, doorways: Doorways) -> None:
        self._level, self._doorways = level, doorways
        self._by_objects = GridState()

    def expect_changes_since(self, before: GridState) -> None:
        """Take what has happened to the grid since then as the work of the map's objects."""
        changes = differences(self._level).unlike(before)
        self._by_objects |= changes.unlike(self._by_doors())  # those follow their doors

    def record(self) -> GridRecord:
        level, edits = self._level, self._now().unlike(self._unedited())

        def in_tiled(cell: Cell) -> Cell:
            return cell[0] + level.origin[0], cell[1] + level.origin[1]

        return GridRecord(
            costs=[(in_tiled(c), cost, _is_blocked(level, c)) for c, cost in edits.costs.items()],
            walls=[(in_tiled(c), wall, _is_blocked(level, c)) for c, wall in edits.walls.items()],
            terrains=[(in_tiled(cell), name) for cell, name in edits.terrains.items()],
            opaque=[(in_tiled(cell), opaque) for cell, opaque in edits.opaque.items()],
            cuts=[(in_tiled(a), in_tiled(b), cut) for (a, b), cut in edits.cuts.items()],
            links=[(in_tiled(a), in_tiled(b), cost) for (a, b), cost in edits.links.items()],
        )

    def apply(self, visit: MapRecord) -> None:
        """Leave the grid with exactly the edits that it had then."""
        level, unedited, now = self._level, self._unedited(), self._now()
        undone = as_in_map(level, now.unlike(unedited)) | unedited
        write_state(level.grid, (undone | read_edits(level, visit, self._doorways)).unlike(now))

    def _unedited(self) -> GridState:
        return self._by_objects | self._by_doors()

    def _by_doors(self) -> GridState:
        return GridState(self._doorways.costs(), self._doorways.walls())

    def _now(self) -> GridState:
        """What an object did and a script has undone is as in the map, but is listed too."""
        return as_in_map(self._level, self._unedited()) | differences(self._level)


def read_edits(level: Level, visit: MapRecord, doorways: Doorways) -> GridState:
    """An edit is dropped if the map has since shrunk. So is a cost or wall where it now blocks."""

    def on_grid(cell: Cell) -> Cell:
        return cell[0] - level.origin[0], cell[1] - level.origin[1]

    def within(edits: Iterable[tuple[Cell, Value]]) -> dict[Cell, Value]:
        return {on_grid(c): value for c, value in edits if level.grid.contains(on_grid(c))}

    def unless_blocked_since(edits: Iterable[tuple[Cell, Value, bool]]) -> dict[Cell, Value]:
        kept = within((cell, (value, was_blocked)) for cell, value, was_blocked in edits)
        return {c: value for c, (value, was) in kept.items() if was or not _is_blocked(level, c)}

    record, were_shut = visit.grid, set(map(on_grid, visit.closed_doors))
    shut_since = {cell for cell, wall in doorways.walls().items() if wall} - were_shut
    walls = unless_blocked_since(record.walls)
    return GridState(
        unless_blocked_since(record.costs),
        {cell: wall for cell, wall in walls.items() if cell not in shut_since},
        within(record.terrains),
        within(record.opaque),
        {(on_grid(a), on_grid(b)): cut for a, b, cut in record.cuts},
        {(on_grid(a), on_grid(b)): cost for a, b, cost in record.links},
    )


def _is_blocked(level: Level, cell: Cell) -> bool:
    return not level.terrain.costs[cell[::-1]]
