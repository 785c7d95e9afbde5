"""The walls that doors put on their cells. A cell that doors share is shut while any of them is."""

from collections import defaultdict

from pathing import Cell, Grid

from .grid_state import Wall, write_wall


class Doorways:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._doors: dict[Cell, dict[object, Wall]] = defaultdict(dict)

    def walls(self) -> dict[Cell, Wall]:
        """What the doors make of each of their cells."""
        return {cell: self._wall(cell) for cell in self._doors}

    def set_wall(self, door: object, cell: Cell, wall: Wall) -> None:
        self._doors[cell][door] = wall
        write_wall(self._grid, cell, self._wall(cell))

    def remove(self, door: object, cell: Cell, left_behind: Wall) -> None:
        """The last door of a cell leaves it with `left_behind`."""
        self._doors[cell].pop(door, None)
        if not self._doors[cell]:
            del self._doors[cell]
        write_wall(self._grid, cell, self._wall(cell) if cell in self._doors else left_behind)

    def _wall(self, cell: Cell) -> Wall:
        """It is a gate only if all its shut doors admit the same faction."""
        shut = set(filter(None, self._doors[cell].values()))
        return shut.pop() if len(shut) == 1 else bool(shut)
