"""A grid's navigation graphs: one for each profile and size of mover, kept in step by edits."""

from collections.abc import Iterator
from threading import RLock
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Box
from ..kernels.grid.topology import Topology
from .clearance import shrink
from .clusters import BOX_SIDE
from .costs import MAX_SIDE
from .graph import NavigationGraph
from .ground import Ground
from .profile import ORDINARY, Profile, as_profile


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
        self.ground: Ground | None = None
        self.version = 0
        self._derived: WeakKeyDictionary[Profile, dict[int, NavigationGraph]] = WeakKeyDictionary()
        self._sight: NavigationGraph | None = None

    def get(self, size: int = 1, profile: Profile | None = None) -> NavigationGraph:
        """It is made when it is first asked for. Hold on to the profile for as long as to it."""
        if size == 1 and (profile is None or profile is ORDINARY):
            return self.base
        profile, size = as_profile(profile) or ORDINARY, as_size(size)
        if size > 1 and self.base.topology.staggered:
            raise ValueError(f"size={size} needs a square or isometric grid")
        with self.lock:
            graphs = self._derived.setdefault(profile, {})
            if size not in graphs:
                graph = self._new_graph(*self._derive(self._whole(), profile, size))
                for (start, end), cost in self.links.items():
                    graph.set_link(start, end, cost)
                graph.move_table.has_one_way = self.base.move_table.has_one_way
                graphs[size] = graph
            return graphs[size]

    def for_sight(self) -> NavigationGraph:
        """The graph whose open cells are those that can be seen through."""
        if self.ground is None or not self.ground.has_own_sight:
            return self.base
        with self.lock:
            if self._sight is None:
                self._sight = self._new_graph(
                    np.where(self.ground.opaque, 0.0, 1.0), self.base.cuts.copy()
                )
            return self._sight

    def make_ground(self) -> Ground:
        with self.lock:
            self.ground = self.ground or Ground(self.base.costs == 0)
            return self.ground

    def write(
        self,
        box: Box,
        costs: NDArray[np.float64] | float,
        cuts: NDArray[np.uint8] | None = None,
        *,
        ground_changed: bool = False,
    ) -> None:
        """Set the ordinary costs and the cuts of a box. Hold `lock` for this and other edits."""
        if not (self.base.write(box, costs, cuts) or ground_changed):
            return
        self.version += 1
        for profile, size, graph in self._each_derived():
            # A body whose top left cell is up to `size - 1` before the box reaches into it.
            seen = box.grown(size - 1).clipped(graph.width, graph.height)
            costs, cuts = self._derive(seen, profile, size)
            changed = Box(seen.left, seen.top, box.right, box.bottom)
            part = np.s_[: box.bottom - seen.top, : box.right - seen.left]
            graph.write(changed, costs[part], cuts[part])
        if self._sight is not None:
            opaque = self.make_ground().opaque[box.window]
            self._sight.write(box, np.where(opaque, 0.0, 1.0), self.base.cuts[box.window])

    def box_side(self) -> int:
        """The side of a square of cells that costs about as much to write as one cell does."""
        return BOX_SIDE + 2 * max((size - 1 for _, size, _ in self._each_derived()), default=0)

    def set_link(self, start: int, end: int, cost: float | None) -> None:
        """Add or change a link, or with None remove it."""
        self.version += self.links.get((start, end)) != cost
        for graph in self._each():
            graph.set_link(start, end, cost)
        if cost is None:
            self.links.pop((start, end), None)
        else:
            self.links[start, end] = cost

    def note_one_way(self, one_way: bool) -> None:
        """Call this before making a step or link that may be one-way."""
        for graph in self._each():
            graph.move_table.has_one_way |= bool(one_way)

    def _each(self) -> list[NavigationGraph]:
        return [self.base, *(graph for _, _, graph in self._each_derived())]

    def _each_derived(self) -> Iterator[tuple[Profile, int, NavigationGraph]]:
        if self._derived:  # going through a weak dictionary is slow, even an empty one
            for profile, graphs in self._derived.items():
                for size, graph in graphs.items():
                    yield profile, size, graph

    def _whole(self) -> Box:
        return Box(0, 0, self.base.width, self.base.height)

    def _new_graph(self, costs: NDArray[np.float64], cuts: NDArray[np.uint8]) -> NavigationGraph:
        base = self.base
        return NavigationGraph(base.topology, costs, cuts, base.move_table.clear_sides, self.lock)

    def _derive(
        self, box: Box, profile: Profile, size: int
    ) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
        costs = self.base.costs[box.window]
        if profile is not ORDINARY:
            costs = self.make_ground().costs_for(profile, box, costs)
        return shrink(costs, self.base.cuts[box.window], size)
