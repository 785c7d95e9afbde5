"""An agent's last few routes, each given back only while it is provably still the cheapest.

Edits cost the cache nothing. A route is checked when it is next wanted: it is walked again to see
that nothing broke it, and measured against the places that became cheaper since.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .coordinates import Cell
from .graph import Graph
from .kernels.buffers import floats, ints
from .kernels.estimate import Estimate, could_pass
from .kernels.nearest import Nearest
from .path import Path, Status
from .tables import SLICE

CAPACITY = 4
_ROUNDING = 1e-12


@dataclass(eq=False, slots=True)
class Route:
    goal: Cell
    """What was asked for. It may lie off the grid."""
    cells: NDArray[np.intc]
    remaining: NDArray[np.float64]
    """The cost from each cell to the end."""
    reaches: bool
    version: int | None
    """The graph's, when this was last known to be cheapest. None if it never was."""
    first: int = 0
    """That was known only from this index on."""

    @classmethod
    def of(cls, graph: Graph, goal: Cell, path: Path, version: int | None) -> "Route":
        pairs = np.asarray(path)
        cells = pairs[:, 1] * np.intc(graph.width) + pairs[:, 0]
        return cls(goal, cells, _price(graph, cells)[0], path.status == Status.FOUND, version)

    @classmethod
    def along(cls, graph: Graph, goal: Cell, cells: NDArray[np.intc], reaches: bool) -> "Route":
        """A route that no search vouches for."""
        return cls(goal, cells, _price(graph, cells)[0], reaches, None)

    def index(self, cell: int) -> int | None:
        found = np.flatnonzero(self.cells == cell)
        return int(found[0]) if found.size else None

    def pairs(self, graph: Graph, start: int) -> NDArray[np.intc]:
        """The (x, y) of each cell from an index on."""
        pairs = np.empty((len(self.cells) - start, 2), np.intc)
        np.divmod(self.cells[start:], graph.width, out=(pairs[:, 1], pairs[:, 0]))
        return pairs

    def holds(self, graph: Graph, index: int) -> bool:
        """Whether the route from this index on costs what a fresh search would."""
        if self.version is None or index < self.first:
            return False
        if self.version == graph.version:
            return True
        remaining, walkable_from = _price(graph, self.cells)
        for first in (self.first, index) if index > self.first else (index,):
            if (
                first >= walkable_from
                and remaining[first] <= self.remaining[first] * (1 + _ROUNDING)
                and not self._can_be_beaten(graph, first, remaining[first])
            ):
                self.remaining, self.version, self.first = remaining, graph.version, first
                return True
        return False

    def matches(self, graph: Graph, index: int, fresh: "Route") -> bool:
        """Whether, from this index on, it is as good as a fresh route. If so it is renewed."""
        same_ends = self.cells[index] == fresh.cells[0] and self.cells[-1] == fresh.cells[-1]
        if not same_ends or self.goal != fresh.goal:
            return False
        remaining, walkable_from = _price(graph, self.cells)
        if index < walkable_from or remaining[index] > fresh.remaining[0] * (1 + _ROUNDING):
            return False
        self.remaining, self.version, self.first = remaining, fresh.version, index
        return True

    def _can_be_beaten(self, graph: Graph, first: int, cost: float) -> bool:
        assert self.version is not None
        boxes = list(graph.cheapened_since(self.version))
        if not boxes:
            return False
        ends = [int(self.cells[-1])]
        if not self.reaches:
            # With no nearer cell open, only an equally near one could do better.
            nearest = Nearest(graph.board, *self.goal)
            if not nearest.run(8 * SLICE) or ends[0] not in nearest.cells:
                return True
            ends = nearest.cells
        outward, onward = Estimate(graph.board), Estimate(graph.board)
        outward.aim([int(self.cells[first])], None, True)
        onward.aim(ends, None, False)
        return any(could_pass(outward, onward, cost * (1 - _ROUNDING), (*box,)) for box in boxes)


def _price(graph: Graph, cells: NDArray[np.intc]) -> tuple[NDArray[np.float64], int]:
    remaining = np.zeros(len(cells))
    return remaining, graph.board.price(ints(cells), floats(remaining))


class RouteCache:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._routes: list[Route] = []  # the one last used comes first

    def find(self, start: int, goal: Cell) -> Route | None:
        for route in self._routes:
            index = route.index(start) if route.goal == goal else None
            if index is not None and route.holds(self._graph, index):
                self.add(route)
                return route
        return None

    def add(self, route: Route) -> None:
        others = [other for other in self._routes if other is not route]
        self._routes = [route, *others[: CAPACITY - 1]]
