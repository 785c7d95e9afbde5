"""Finds the way to a point in another map: over the fewest edges, and then by the nearest gaps.

It floods outward from the start, one edge at a time, until it has the point. Then it works back,
choosing at each edge the crossing that makes the walk on both sides the cheapest.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levels import Geometry
from pathing import Cell, Grid, Point, Profile, distance_field, flow_field

from ..placing import nearest_open_cell
from .maps import Maps, plus

_OVERSTEP = 1.02  # of the way from a cell's centre to its side: just into whatever lies beyond

Floods = dict[Path, NDArray[np.float64]]
"""For each map that was entered after so many crossings, the cost from there to each cell."""


class Crossing(NamedTuple):
    """One step from a cell at a map's edge to the cell that touches it in another."""

    start_map: Path
    start: Cell
    end_map: Path
    end: Cell
    point: Point
    """Just inside `end`, in that map's coordinates."""


class Way:
    """`area` is the maps that it may lead through, and `grid_of` gives each as it would be now."""

    def __init__(
        self,
        maps: Maps,
        area: Collection[Path],
        grid_of: Callable[[Path], Grid],
        profile: Profile | None,
    ) -> None:
        self._maps, self._area, self._grids, self._profile = maps, area, grid_of, profile

    def first_crossing(
        self, here: Path, start: Cell, there: Path, point: Point, taken: Collection[Cell]
    ) -> Crossing | None:
        """Toward `point` in the map `there`, or as near as can be. None if no crossing helps.

        `taken` cells of this map can't be stood on.
        """
        goal = nearest_open_cell(self._grids(there), point, self._profile)
        if goal is None:
            return None
        floods = [{here: distance_field(self._grids(here), [start], profile=self._profile)}]
        seen = {here: np.isfinite(floods[0][here])}
        steps: list[list[Crossing]] = []

        def is_seen(path: Path, cell: Cell) -> bool:
            return path in seen and bool(seen[path][cell[::-1]])

        while floods[-1] and not is_seen(there, goal):
            crossings = (each for path in floods[-1] for each in self._from(path, floods[-1][path]))
            free = (each for each in crossings if each.start_map != here or each.start not in taken)
            steps.append([each for each in free if not is_seen(each.end_map, each.end)])
            floods.append(self._flood(steps[-1]))
            for path, costs in floods[-1].items():
                seen[path] = np.isfinite(costs) | seen.get(path, False)
        if there not in seen or not seen[there].any():
            return None
        if not is_seen(there, goal):
            goal = _nearest(self._grids(there), seen[there], point)
        return self._work_back(floods, steps, there, goal)

    def _from(self, path: Path, costs: NDArray[np.float64]) -> Iterator[Crossing]:
        """The crossings that are open on both sides, from the cells that a flood has reached."""
        level = self._maps.peek(path)
        assert level is not None
        exits = [edge for edge in _edges(level.map.geometry) if costs[edge[0][::-1]] < math.inf]
        for other in self._maps.meeting(self._maps.box(path)):
            if other != path and other in self._area:
                grid, offset = self._grids(other), self._maps.offset(path, other)
                for cell, beyond in exits:
                    end = grid.to_cell(point := plus(beyond, offset))
                    if grid.contains(end) and grid.is_walkable(end, self._profile):
                        yield Crossing(path, cell, other, end, point)

    def _flood(self, crossings: list[Crossing]) -> Floods:
        ends = defaultdict(list)
        for crossing in crossings:
            ends[crossing.end_map].append(crossing.end)
        return {
            path: distance_field(self._grids(path), cells, profile=self._profile)
            for path, cells in ends.items()
        }

    def _work_back(
        self, floods: list[Floods], steps: list[list[Crossing]], path: Path, goal: Cell
    ) -> Crossing | None:
        count = next(
            count
            for count, flood in enumerate(floods)
            if path in flood and flood[path][goal[::-1]] < math.inf
        )
        best = None
        for index in reversed(range(count)):
            onward = flow_field(self._grids(path), [goal], profile=self._profile).costs
            totals = {
                each: floods[index][each.start_map][each.start[::-1]] + onward[each.end[::-1]]
                for each in steps[index]
                if each.end_map == path
            }
            # On open ground many tie. The middle one is nearest to the straight line.
            least = min(totals.values())
            ties = [each for each, total in totals.items() if math.isclose(total, least)]
            best = ties[len(ties) // 2]
            path, goal = best.start_map, best.start
        return best


@lru_cache(maxsize=32)
def _edges(geometry: Geometry) -> list[tuple[Cell, Point]]:
    """Each outer side of a grid: its cell, and a point just beyond it."""
    layout, width, height = geometry.layout, geometry.width, geometry.height
    border = {(x, y) for x in range(width) for y in (0, height - 1)}
    border |= {(x, y) for x in (0, width - 1) for y in range(height)}
    edges = []
    for cell in sorted(border):
        (x, y), corners = layout.to_world(cell), layout.corners(cell)
        for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
            beyond = x + ((ax + bx) / 2 - x) * _OVERSTEP, y + ((ay + by) / 2 - y) * _OVERSTEP
            if not geometry.holds(*layout.to_cell(beyond)):
                edges.append((cell, beyond))
    return edges


def _nearest(grid: Grid, among: NDArray[np.bool_], point: Point) -> Cell:
    cells = np.argwhere(among)[:, ::-1]
    x, y = cells[np.hypot(*(grid.layout.centres(cells) - point).T).argmin()].tolist()
    return x, y
