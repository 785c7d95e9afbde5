"""A search to watch. It is the planner's own A*, run a cell at a time and read from outside."""

from math import inf, sqrt
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Cell, as_cell
from ..grid import Grid
from ..kernels.grid.jumps import Jumps
from ..kernels.search.astar import AStar
from ..slicing import UNPAUSED, finish
from .path import NO_PATH, Path, Status

Method = Literal["astar", "dijkstra", "wavefront", "jump"]
Heuristic = Literal["octile", "euclidean", "manhattan", "chebyshev"]


class Scores(NamedTuple):
    g: float
    """The cheapest cost from the start found so far; inf if the search hasn't reached the cell."""
    h: float
    """The estimate from here to the goal."""
    f: float
    parent: Cell | None


class Search:
    """Searches the grid as it is now; later edits don't disturb it.

    The default `heuristic` is the tightest that never overestimates on this grid. Another may
    overestimate, and the path is then not always the cheapest.

    >>> search = Search(Grid.from_text("...."), (1, 0), (3, 0))
    >>> search.step()
    >>> search.closed, search.open
    ([(1, 0)], [(0, 0), (2, 0)])
    >>> search.scores((2, 0))
    Scores(g=1.0, h=1.0, f=2.0, parent=(1, 0))
    """

    def __init__(
        self,
        grid: Grid,
        start: Cell,
        goal: Cell,
        method: Method = "astar",
        heuristic: Heuristic | None = None,
    ) -> None:
        if method not in get_args(Method):
            raise ValueError(f"method must be one of {get_args(Method)}, not {method!r}")
        if heuristic not in (None, *get_args(Heuristic)):
            raise ValueError(f"heuristic must be one of {get_args(Heuristic)}, not {heuristic!r}")
        self._grid = _flattened(grid) if method == "wavefront" else grid.copy()
        self._graph = graph = self._grid.graphs.get(1)
        first, last = graph.checked_index(start, "start"), graph.checked_index(goal, "goal")
        self.start, self.goal, self.method = as_cell(start), as_cell(goal), method
        self._astar = AStar(graph.move_table, graph.tables.jumps.pruning)
        jumps = self._jumps() if method == "jump" else None
        self._choose(heuristic)
        self._astar.use(jumps is not None, jumps, None)
        self._astar.begin(first, [last])
        if method in ("dijkstra", "wavefront"):
            self._astar.heuristic.aim([], False)
        self._empty = self._done = not graph.is_open(first)

    @property
    def done(self) -> bool:
        return self._done

    @property
    def expanded(self) -> int:
        """How many cells are closed."""
        return self._astar.expanded

    @property
    def path(self) -> Path:
        """Empty until the goal is found. A wavefront's cost is its number of steps."""
        end = self._astar.found
        if end < 0:
            return NO_PATH
        return Path(Status.FOUND, self._astar.cost_to(end), self._astar.trace(end))

    @property
    def open(self) -> list[Cell]:
        """The cells that are reached and wait to be expanded."""
        return self._cells(closed=False)

    @property
    def closed(self) -> list[Cell]:
        return self._cells(closed=True)

    @property
    def current(self) -> Cell | None:
        """The cell that was closed last."""
        return self._graph.cell(self._astar.last) if self._astar.last >= 0 else None

    def step(self, n: int = 1) -> None:
        """Expand `n` more cells, or as many as are left."""
        until = self._astar.expanded + n
        while not self._done and self._astar.expanded < until:
            self._done = self._astar.run(min(until - self._astar.expanded, UNPAUSED))

    def finish(self) -> Path:
        self.step(self._graph.move_table.size + 1)
        return self.path

    def scores(self, cell: Cell) -> Scores:
        index = self._graph.checked_index(cell)
        g = inf if self._empty else self._astar.cost_to(index)
        h = self._astar.heuristic.at(index, *self._graph.cell(index))
        parent = self._astar.parent(index) if g < inf else -1
        return Scores(g, h, g + h, self._graph.cell(parent) if parent >= 0 else None)

    def states(self) -> NDArray[np.uint8]:
        """`open` and `closed` as one array, indexed [y, x]: 1 is open, 2 closed, 0 unreached."""
        states = np.zeros(self._graph.costs.shape, np.uint8)
        if not self._empty:
            states.flat[self._astar.reached(False)] = 1
            states.flat[self._astar.reached(True)] = 2
        return states

    def _cells(self, *, closed: bool) -> list[Cell]:
        if self._empty:
            return []
        rows, columns = np.divmod(self._astar.reached(closed), self._graph.width)
        return list(zip(columns.tolist(), rows.tolist(), strict=True))

    def _choose(self, heuristic: Heuristic | None) -> None:
        if heuristic is None or self.method in ("dijkstra", "wavefront"):
            return
        if self._graph.topology.hexagonal and heuristic != "euclidean":
            raise ValueError("octile, Manhattan and Chebyshev distances don't measure hexagons")
        diagonal = sqrt(2) if self._grid.diagonal == "never" else self._grid.diagonal_cost
        self._astar.heuristic.slant = {"octile": diagonal - 1, "manhattan": 1}.get(heuristic, 0)
        self._astar.heuristic.euclidean = heuristic == "euclidean"

    def _jumps(self) -> Jumps | None:
        move_table, table = self._graph.move_table, self._graph.tables.jumps
        if move_table.topology.staggered:
            raise ValueError("jump points need a square or isometric grid")
        if not table.pruning.applies:
            raise ValueError("jump points need a diagonal_cost below 1.9")
        if (
            move_table.min_cost < move_table.max_cost
            or move_table.has_cuts
            or move_table.links.count
        ):
            raise ValueError("jump points need equal costs, and no cuts or links")
        finish(table.build())
        return table.ready


def _flattened(grid: Grid) -> Grid:
    """A copy on which every step costs 1."""
    flat = Grid(grid.costs > 0, grid.diagonal, 1, grid.layout)
    if cuts := grid.cuts:
        starts, ends = zip(*cuts, strict=True)
        flat.cut_many(starts, ends, one_way=True)
    for a, b in grid.links:
        flat.link(a, b, 1, one_way=True)
    return flat
