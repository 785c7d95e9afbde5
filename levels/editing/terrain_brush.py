"""Paints a terrain on a layer's cells, and changes the tiles round them until all join up.

A narrow terrain, such as a fence or one of a blob set, stays inside the painted cells and joins the
neighbours that have it. Any other fills the painted cells, and its border lies in the cells around.
Tiles of other sets are left alone, and need not match.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import product
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from pathing import Cell

from ..collision.terrain import Mask
from ..errors import LevelError, quoted
from ..geometry import Geometry
from ..layers import TileLayer
from ..terrain_sets import BLANK, EDGES, Pattern, TerrainSet, TerrainType
from ..tiled.tile_data import Gids
from ..tiled_map import TiledMap
from .matching import Lattice, Matching, Point
from .selections import as_cells

_FARTHEST_CHANGE = 6  # cells from the painted ones; each terrain in between takes one
_NONE = 0  # the number of no terrain


def paint_terrain(
    geometry: Geometry,
    gids: Gids,
    cells: Mask,
    terrain: TerrainType | None,
    sets: Iterable[TerrainSet],
    random: np.random.Generator,
) -> Gids:
    """The layer's new gids. None erases: a set that has no transition to nothing gets its first."""
    gids, others = gids.copy(), cells.copy()
    for each in sets:
        covered = cells.copy()
        covered[cells] = np.isin(gids[cells], each.gids)
        others &= ~covered
        if not covered.any() or (terrain and each is terrain.set):
            continue
        if each.is_overlay:  # what is left of it needs a new border
            _Stroke(geometry, gids, each, _NONE, random).paint(covered)
        elif terrain is None:
            _Stroke(geometry, gids, each, each.terrains[0].number, random).paint(covered)
    if terrain:
        _Stroke(geometry, gids, terrain.set, terrain.number, random).paint(cells)
    else:
        gids[others] = 0
    return gids


def top_terrains(tiled_map: TiledMap, terrains: list[TerrainType]) -> NDArray[np.int16]:
    """For each cell, the place in `terrains` of the one that most of its top tile has, or -1."""
    places = np.full((tiled_map.geometry.height, tiled_map.geometry.width), -1, np.int16)
    layers = [each for each in tiled_map.layers if isinstance(each, TileLayer) and each.visible]
    for layer, (place, (terrain_set, number)) in product(layers, enumerate(terrains)):
        patterns = terrain_set.patterns.items()
        gids = [gid for gid, pattern in patterns if mode(filter(None, pattern)) == number]
        gids += [gid for lone, gid in terrain_set.lone_tiles.items() if lone == number]
        places[np.isin(layer.gids, gids)] = place
    return places


class _Stroke:
    """Changes `gids` in place."""

    def __init__(
        self,
        geometry: Geometry,
        gids: Gids,
        terrain_set: TerrainSet,
        number: int,
        random: np.random.Generator,
    ) -> None:
        self._lattice, self._gids, self._random = Lattice(geometry), gids, random
        self._set, self._number = terrain_set, number
        concerned = [each for each in terrain_set.terrains if number in (_NONE, each.number)]
        self._is_narrow = all(each.is_narrow for each in concerned)
        self._joins = self._is_narrow and number != _NONE
        # A river runs on past the map's edge, but a fence doesn't.
        self._stops_at_edge = self._joins and terrain_set.slots == EDGES
        self._lone_terrains = {gid: number for number, gid in terrain_set.lone_tiles.items()}
        self._patterns = [*terrain_set.choices, *[BLANK] * terrain_set.is_overlay]

    def paint(self, cells: Mask) -> None:
        self._painted, self._inside = cells, self._fill_inside(cells)
        border = [(x, y) for x, y in as_cells(cells & ~self._inside).tolist()]
        free, ring = dict.fromkeys(border), self._around(border)
        wanted = self._wanted_on(border, ring)
        for _ in range(_FARTHEST_CHANGE):
            free |= dict.fromkeys(cell for cell in ring if self._may_change(cell))
            ring = self._around(free)
            if (patterns := self._match(free, ring, wanted)) is not None:
                for cell, pattern in patterns.items():
                    self._gids[cell[::-1]] = self._tile_for(cell, pattern)
                return
        raise LevelError(
            f"the terrain set {quoted(self._set.name)} has no tiles that join up there"
        )

    def _fill_inside(self, cells: Mask) -> Mask:
        """Paint the cells that are far from the border all at once, since a fill has many."""
        solid = self._set.solid(self._number)
        if solid not in self._patterns:
            return np.zeros_like(cells)
        inside = cells
        for _ in range(2):  # a staggered cell touches some that are two rows away
            padded = np.pad(inside, 1, constant_values=not self._stops_at_edge)
            columns = padded[:-2] & padded[1:-1] & padded[2:]
            inside = columns[:, :-2] & columns[:, 1:-1] & columns[:, 2:]
        right = [gid for gid, pattern in self._set.patterns.items() if pattern == solid]
        wrong = inside.copy()
        wrong[inside] = ~np.isin(self._gids[inside], right)
        count = int(wrong.sum())
        self._gids[wrong] = 0 if solid == BLANK else self._set.choose(solid, count, self._random)
        return inside

    def _wanted_on(self, border: list[Cell], ring: list[Cell]) -> dict[Point, int]:
        """The points of the painted cells that are to have the terrain."""
        points = [point for cell in border for point in self._points(cell).values()]
        if self._joins:
            others = (cell for cell in ring if not self._has_terrain(cell))
            outside = {point for cell in others for point in self._points(cell).values()}
            if self._stops_at_edge:
                uses = Counter([*points, *(p for c in ring for p in self._points(c).values())])
                outside |= {point for point, count in uses.items() if count == 1}
            points = [point for point in points if point not in outside]
        return dict.fromkeys(points, self._number)

    def _match(
        self, free: Iterable[Cell], ring: list[Cell], wanted: dict[Point, int]
    ) -> dict[Cell, Pattern] | None:
        given: dict[Point, set[int]] = defaultdict(set)
        for cell in ring:  # where these disagree already, either will do
            for point, number in self._present(cell).items():
                given[point].add(number)
        if not self._joins:
            given |= {point: {number} for point, number in wanted.items()}
        options: dict[Cell, list[Pattern]] = {}
        kept: dict[Point, int] = {}
        for cell in free:
            options[cell] = self._patterns
            # A tile with no probability is never painted, but it may stay.
            if (pattern := self._pattern(cell)) and pattern not in self._set.choices:
                options[cell] = [*self._patterns, pattern]
            kept |= {p: number for p, number in self._present(cell).items() if p not in wanted}
        return Matching(self._lattice, self._set.slots, options, given).solve(wanted | kept)

    def _tile_for(self, cell: Cell, pattern: Pattern) -> int:
        gid, is_painted = int(self._gids[cell[::-1]]), self._painted[cell[::-1]]
        if pattern != BLANK:
            is_right = pattern == self._pattern(cell)
            return gid if is_right else int(self._set.choose(pattern, 1, self._random)[0])
        number = self._number if is_painted else max(self._terrains_of(cell), default=_NONE)
        return self._set.lone_tiles.get(number, 0)

    def _around(self, cells: Collection[Cell]) -> list[Cell]:
        known = set(cells)
        near = (other for cell in cells for other in self._lattice.neighbours(cell))
        return [cell for cell in dict.fromkeys(near) if cell not in known]

    def _may_change(self, cell: Cell) -> bool:
        if self._inside[cell[::-1]] or self._pattern(cell) is None:
            return False
        return bool(self._gids[cell[::-1]]) or not self._is_narrow

    def _has_terrain(self, cell: Cell) -> bool:
        return bool(self._painted[cell[::-1]]) or self._number in self._terrains_of(cell)

    def _terrains_of(self, cell: Cell) -> Pattern:
        gid = int(self._gids[cell[::-1]])
        lone = self._lone_terrains.get(gid)
        return (lone,) if lone else self._set.patterns.get(gid, ())

    def _pattern(self, cell: Cell) -> Pattern | None:
        """None for a cell that has nothing to do with this set."""
        gid = int(self._gids[cell[::-1]])
        if gid in self._lone_terrains or (not gid and self._set.is_overlay):
            return BLANK
        return self._set.patterns.get(gid)

    def _present(self, cell: Cell) -> dict[Point, int]:
        pattern = self._pattern(cell)
        return (
            {point: pattern[slot] for slot, point in self._points(cell).items()} if pattern else {}
        )

    def _points(self, cell: Cell) -> dict[int, Point]:
        points = self._lattice.points(cell)
        return {slot: points[slot] for slot in self._set.slots}
