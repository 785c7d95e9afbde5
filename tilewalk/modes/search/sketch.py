"""The grid that the search view searches: a copy of the level's, which can be drawn on."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pathing import Cell, Diagonal, Grid, Path, StaggeredLayout
from pathing.grid.costs import MAX_COST

STRAIGHT, DIAGONAL = 10, 14


class Sketch:
    """`grid` has the classic costs of 10 and 14. Nothing here touches the level."""

    grid: Grid

    def __init__(self, source: Grid) -> None:
        self.walls: dict[Cell, bool] = {}
        """Whether each cell that was drawn on is blocked."""
        self.diagonal = source.diagonal
        self.uses_costs = True
        self._copied: tuple[Grid, int] | None = None
        self.follow(source)

    def follow(self, source: Grid) -> None:
        """Copy the level's grid if it has changed, keeping what was drawn."""
        if self._copied == (source, source.version):
            return
        self._source, self._copied = source, (source, source.version)
        self.cuts = np.array(source.cuts, np.intp).reshape(-1, 2, 2)
        self.links = source.links
        self.has_costs = bool(((source.costs != 0) & (source.costs != 1)).any())
        self.walls = {cell: wall for cell, wall in self.walls.items() if source.contains(cell)}
        self._build()

    def set_diagonal(self, diagonal: Diagonal) -> None:
        self.diagonal = diagonal
        self._build()

    def toggle_costs(self) -> None:
        self.uses_costs = not self.uses_costs
        self._build()

    def clear(self) -> None:
        self.walls.clear()
        self._build()

    def set_blocked(self, cells: list[Cell], blocked: bool) -> None:
        for x, y in cells:
            self.walls[x, y] = blocked
            if blocked != self._source.is_walkable((x, y)):
                del self.walls[x, y]
            self.grid.set_cost((x, y), 0 if blocked else self._ground[y, x])

    def cost_of(self, path: Path) -> float:
        """What a path costs here, whatever the search that found it counted."""
        if not path:
            return path.cost
        cells = np.asarray(path)
        if self.links or isinstance(self.grid.layout, StaggeredLayout):
            return sum(self._step_cost(a, b) for a, b in pairwise(path))
        lengths = np.where(np.diff(cells, axis=0).all(axis=1), DIAGONAL / STRAIGHT, 1)
        return float(lengths @ self.grid.costs[cells[1:, 1], cells[1:, 0]])

    def _step_cost(self, a: Cell, b: Cell) -> float:
        if (a, b) in self.links:
            return _classic(self.links[a, b]).item()
        steps = self.grid.layout.steps(a)
        is_diagonal = None not in steps and steps.index((b[0] - a[0], b[1] - a[1])) % 2
        return float(self.grid.costs[b[1], b[0]]) * (DIAGONAL / STRAIGHT if is_diagonal else 1)

    def _build(self) -> None:
        is_open = self._source.costs > 0
        self._ground = _classic(np.where(is_open & self.uses_costs, self._source.costs, 1))
        for (x, y), blocked in self.walls.items():
            is_open[y, x] = not blocked
        costs = self._ground * is_open
        self.grid = Grid(costs, self.diagonal, DIAGONAL / STRAIGHT, self._source.layout)
        self.grid.cut_many(self.cuts[:, 0], self.cuts[:, 1], one_way=True)
        for (a, b), cost in self.links.items():
            self.grid.link(a, b, _classic(cost).item(), one_way=True)


def _classic(costs: NDArray[np.float64] | float) -> NDArray[np.float64]:
    return np.asarray(np.minimum(np.multiply(costs, STRAIGHT), MAX_COST))
