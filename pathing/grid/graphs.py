"""A grid's navigation graphs: one for each profile and size of mover, kept in step by edits."""

from collections.abc import Hashable
from threading import RLock
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Box
from ..kernels.grid.topology import Topology
from .clearance import shrink
from .clusters import BOX_SIDE
from .costs import MAX_SIDE
from .graph import NavigationGraph


class Profile(Hashable, Protocol):
    """What the ground costs one kind of mover. Equal profiles share their graphs."""

    def costs(self, ordinary: NDArray[np.float64], box: Box) -> NDArray[np.float64]:
        """Its costs for a box of cells, given the ordinary ones there."""


def as_size(size: object) -> int:
    if not (isinstance(size, int | np.integer) and 1 <= int(size) <= MAX_SIDE):
        raise ValueError(f"size must be a whole number from 1 to {MAX_SIDE:,}, not {size!r}")
    return int(size)


class NavigationGraphs:
    """`base` is the grid itself, as an ordinary mover of one cell finds it."""

    def __init__(self, topology: Topology, costs: NDArray[np.float64], clear_sides: int) -> None:
        self.lock = RLock()
        cuts = np.zeros(costs.shape, np.uint8)
        self.base = NavigationGraph(topology, costs, cuts, clear_sides, self.lock)
        self.links: dict[tuple[int, int], float] = {}
        self._derived: dict[tuple[Profile | None, int], NavigationGraph] = {}

    def get(self, size: int = 1, profile: Profile | None = None) -> NavigationGraph:
        """It is made when it is first asked for."""
        base = self.base
        if size == 1 and profile is None:
            return base
        if as_size(size) > 1 and base.topology.staggered:
            raise ValueError(f"size={size} needs a square or isometric grid")
        key = profile, int(size)
        with self.lock:
            if key not in self._derived:
                costs, cuts = self._derive(Box(0, 0, base.width, base.height), *key)
                clear_sides = base.move_table.clear_sides
                graph = NavigationGraph(base.topology, costs, cuts, clear_sides, self.lock)
                for (start, end), cost in self.links.items():
                    graph.set_link(start, end, cost)
                graph.move_table.has_one_way = base.move_table.has_one_way
                self._derived[key] = graph
            return self._derived[key]

    def write(
        self, box: Box, costs: NDArray[np.float64] | float, cuts: NDArray[np.uint8] | None = None
    ) -> None:
        """Set the costs and cuts of a box. Hold `lock` for this and the other edits."""
        if not self.base.write(box, costs, cuts):
            return
        for (profile, size), graph in self._derived.items():
            # A body whose top left cell is up to `size - 1` before the box reaches into it.
            seen = box.grown(size - 1).clipped(graph.width, graph.height)
            costs, cuts = self._derive(seen, profile, size)
            changed = Box(seen.left, seen.top, box.right, box.bottom)
            part = np.s_[: box.bottom - seen.top, : box.right - seen.left]
            graph.write(changed, costs[part], cuts[part])

    def box_side(self) -> int:
        """The side of a square of cells that costs about as much to write as one cell does."""
        return BOX_SIDE + 2 * max((size - 1 for _, size in self._derived), default=0)

    def set_link(self, start: int, end: int, cost: float | None) -> None:
        """Add or change a link, or with None remove it."""
        for graph in self.base, *self._derived.values():
            graph.set_link(start, end, cost)
        if cost is None:
            self.links.pop((start, end), None)
        else:
            self.links[start, end] = cost

    def note_one_way(self, one_way: bool) -> None:
        """Call this before making a step or link that may be one-way."""
        for graph in self.base, *self._derived.values():
            graph.move_table.has_one_way |= bool(one_way)

    def _derive(
        self, box: Box, profile: Profile | None, size: int
    ) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
        costs = self.base.costs[box.window]
        if profile is not None:
            costs = profile.costs(costs, box)
        return shrink(costs, self.base.cuts[box.window], size)
