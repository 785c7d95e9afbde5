"""The rules that hold for one query alone: `blocked`, `extra_cost` and `stop_at`."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Cell, Cells, is_between
from ..grid.costs import MAX_COST
from ..grid.graph import NavigationGraph
from ..kernels.search.overlay import Overlay

ExtraCosts = Mapping[Cell, float] | NDArray[Any]
"""By cell, or in an array that is indexed [y, x]."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Checked, and with cells as indexes."""

    size: int
    blocked: list[int]
    extra_costs: dict[int, float]
    stops: list[int]

    def lay(self, overlay: Overlay, graph: NavigationGraph, starts: list[int]) -> None:
        """A body can always leave the place where it starts."""
        size, width = self.size, graph.width
        under = {at + y * width + x for at in starts for y in range(size) for x in range(size)}
        overlay.block([cell for cell in self.blocked if cell not in under], size)
        overlay.stop_at(list(set(self.stops).difference(starts)))
        overlay.add_costs(self.extra_costs)


def as_rules(
    graph: NavigationGraph,
    size: int,
    blocked: Cells | None,
    extra_cost: ExtraCosts | None,
    stop_at: Cells | None,
) -> Rules | None:
    """None if there are none."""
    if blocked is None and extra_cost is None and stop_at is None:
        return None
    walls = [] if blocked is None else graph.checked_indexes(blocked, "blocked cell")
    stops = [] if stop_at is None else graph.checked_indexes(stop_at, "stop_at cell")
    costs = {}
    for cell, cost in _each_extra_cost(graph, extra_cost):
        index = graph.checked_index(cell, "extra_cost cell")
        if is_between(cost, 0, MAX_COST):
            costs[index] = float(cost)
        elif is_between(cost, math.inf, math.inf):
            walls.append(index)
        else:
            raise ValueError(
                f"the extra_cost of cell {graph.cell(index)} is {cost!r}; "
                f"it must be from 0 to {MAX_COST:g}, or inf for a blocked cell"
            )
    return Rules(int(size), walls, costs, stops) if walls or costs or stops else None


def _each_extra_cost(graph: NavigationGraph, costs: object) -> Iterable[tuple[Cell, Any]]:
    if isinstance(costs, Mapping | None):
        return (costs or {}).items()
    if not (isinstance(costs, np.ndarray) and costs.shape == graph.costs.shape):
        wanted = f"a dict from cells to costs, or an array of shape {graph.costs.shape}"
        raise ValueError(f"extra_cost must be {wanted}, not {costs!r}")
    indexes = np.flatnonzero(costs)
    return zip(map(graph.cell, indexes.tolist()), costs.flat[indexes].tolist(), strict=True)


@contextmanager
def overlay_for(
    graph: NavigationGraph, rules: Rules | None, starts: list[int]
) -> Iterator[Overlay | None]:
    """Lends an overlay that holds the rules, for a search from these cells."""
    if rules is None:
        yield None
        return
    overlay = graph.borrow_overlay()
    rules.lay(overlay, graph, list(filter(graph.is_open, starts)))
    yield overlay
    graph.return_overlay(overlay)  # not after an error, which may have left it half laid
