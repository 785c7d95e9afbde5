"""Answers for many cells at once: distances, movement ranges and flow fields."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Cell, Cells, as_cell_within
from ..grid import Grid, Profile
from ..grid.graph import NavigationGraph
from ..kernels.buffers import floats, ints
from ..kernels.search.dijkstra import Dijkstra
from ..slicing import UNPAUSED
from .rules import ExtraCosts, Rules, as_rules, overlay_for
from .spread import ROUNDING, spread_from


def distance_field(
    grid: Grid,
    sources: Cells,
    size: int = 1,
    *,
    profile: Profile | None = None,
    blocked: Cells | None = None,
    extra_cost: ExtraCosts | None = None,
    stop_at: Cells | None = None,
) -> NDArray[np.float64]:
    """The cheapest cost from any source to each cell, indexed [y, x]; inf where there is no way.

    >>> distance_field(Grid.from_text(".3.#."), [(0, 0)]).tolist()
    [[0.0, 3.0, 4.0, inf, inf]]
    """
    graph = grid.graphs.get(size, profile)
    rules = as_rules(graph, size, blocked, extra_cost, stop_at)
    return _dijkstra(graph, graph.checked_indexes(sources, "source"), rules, backward=False)[0]


@dataclass(frozen=True, eq=False)
class FlowField:
    """The way from every cell to its nearest goal. Both arrays are indexed [y, x]."""

    costs: NDArray[np.float64]
    """The cost of the way; inf where there is none."""
    next_cells: NDArray[np.intc]
    """The (x, y) to step to: a goal's own, and (-1, -1) where there is no way."""

    def next_cell(self, cell: Cell) -> Cell | None:
        """The cell to step to; None on a goal, or where there is no way."""
        height, width = self.costs.shape
        x, y = as_cell_within(cell, width, height)
        next_x, next_y = self.next_cells[y, x].tolist()
        return None if next_x < 0 or (next_x, next_y) == (x, y) else (next_x, next_y)


def flow_field(
    grid: Grid,
    goals: Cells,
    size: int = 1,
    *,
    profile: Profile | None = None,
    blocked: Cells | None = None,
    extra_cost: ExtraCosts | None = None,
    stop_at: Cells | None = None,
) -> FlowField:
    """Each cell's next step toward the cheapest of `goals`, as the grid is now.

    >>> flow_field(Grid.from_text("..."), [(2, 0)]).next_cell((0, 0))
    (1, 0)
    """
    graph = grid.graphs.get(size, profile)
    rules = as_rules(graph, size, blocked, extra_cost, stop_at)
    costs, parents = _dijkstra(graph, graph.checked_indexes(goals, "goal"), rules, backward=True)
    next_cells = np.stack([parents % grid.width, parents // grid.width], axis=-1)
    next_cells[costs == np.inf] = -1
    return FlowField(costs, next_cells)


def cells_within(
    grid: Grid,
    start: Cell,
    budget: float,
    size: int = 1,
    *,
    profile: Profile | None = None,
    blocked: Cells | None = None,
    extra_cost: ExtraCosts | None = None,
    stop_at: Cells | None = None,
) -> dict[Cell, float]:
    """The cells that cost at most `budget` to reach, with their costs, cheapest first.

    >>> cells_within(Grid.from_text("..5."), (0, 0), 3)
    {(0, 0): 0.0, (1, 0): 1.0}
    """
    graph = grid.graphs.get(size, profile)
    first = graph.checked_index(start, "start")
    if not budget >= 0:
        raise ValueError(f"budget must be 0 or more, not {budget!r}")
    rules = as_rules(graph, size, blocked, extra_cost, stop_at)
    within: dict[Cell, float] = {}
    with (
        graph.lock,
        overlay_for(graph, rules, [first]) as overlay,
        spread_from(graph, [first], overlay) as astar,
    ):
        most = budget * ROUNDING
        while not astar.run(1) and (cost := astar.cost_to(astar.last)) <= most:
            within[graph.cell(astar.last)] = cost
    return within


def _dijkstra(
    graph: NavigationGraph, cells: list[int], rules: Rules | None, *, backward: bool
) -> tuple[NDArray[np.float64], NDArray[np.intc]]:
    costs, parents = np.full(graph.costs.shape, np.inf), np.empty(graph.costs.shape, np.intc)
    with graph.lock, overlay_for(graph, rules, [] if backward else cells) as overlay:
        dijkstra = Dijkstra(graph.move_table, floats(costs), ints(parents), backward, overlay)
        for index in cells:
            dijkstra.start_at(index)
        while not dijkstra.run(UNPAUSED):
            pass
    return costs, parents
