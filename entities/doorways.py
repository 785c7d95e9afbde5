"""What doors do to their cells. A cell that doors share is shut while any of them is."""

from collections import defaultdict

from pathing import Cell, Grid

from .grid_state import Wall, write_wall

_BRIDGE_COST = 1.0


class Doorways:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._doors: dict[Cell, dict[object, Wall]] = defaultdict(dict)
        self._bridges: dict[Cell, set[object]] = {}

    def walls(self) -> dict[Cell, Wall]:
        """What the doors make of each of their cells."""
        return {cell: self._wall(cell) for cell in self._doors}

    def costs(self) -> dict[Cell, float]:
        """What drawbridges make of the closed terrain under them."""
        return dict.fromkeys(self._bridges, _BRIDGE_COST)

    def set_bridge(self, door: object, cell: Cell, is_bridge: bool) -> None:
        """Closed terrain is open while it has a bridge. Set the door's wall after this."""
        before = self._bridges.pop(cell, set())
        after = before | {door} if is_bridge else before - {door}
        if after:
            self._bridges[cell] = after
        if after and not before:
            self._grid.set_cost(cell, _BRIDGE_COST)
        elif before and not after:
            self._grid.set_terrain(cell, self._grid.terrain_at(cell), cost=0)

    def set_wall(self, door: object, cell: Cell, wall: Wall) -> None:
        self._doors[cell][door] = wall
        write_wall(self._grid, cell, self._wall(cell))

    def remove(self, door: object, cell: Cell, left_behind: Wall) -> None:
        """The last door of a cell leaves it with `left_behind`."""
        self.set_bridge(door, cell, False)
        self._doors[cell].pop(door, None)
        if not self._doors[cell]:
            del self._doors[cell]
        write_wall(self._grid, cell, self._wall(cell) if cell in self._doors else left_behind)

    def _wall(self, cell: Cell) -> Wall:
        """It is a gate only if all its shut doors admit the same faction."""
        shut = set(filter(None, self._doors[cell].values()))
        return shut.pop() if len(shut) == 1 else bool(shut)
