"""Marks the cells and steps that a layer's tiles or objects cover."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..errors import LevelError
from ..footprints import Footprint, Ints, cell_space, footprints
from ..layers import TileLayer
from ..limits import MAX_SHAPE_CELLS
from ..objects import MapObject
from ..outlines import Outline
from ..tiled_map import TiledMap
from ..transforms import apply, shift

Steps = NDArray[np.uint8]
_BATCH = 1 << 20
_SMALL_POLYGON = 200  # at most this many corners, and cells in its box
_UNBOUNDED = -(2**31), -(2**31), 2**31, 2**31

# Objects never change, so an edit traces only the new ones.
_traced: WeakKeyDictionary[MapObject, Footprint] = WeakKeyDictionary()


def object_footprints(items: Sequence[MapObject]) -> list[Footprint]:
    new = [item for item in items if item not in _traced]
    if new and new[0].geometry.is_staggered:
        _trace_repeats([item for item in new if item.shape == "polygon" and not item.rotation])
    if new := [item for item in new if item not in _traced]:
        found = footprints([item.cover for item in new], new[0].geometry)
        _traced.update(zip(new, found, strict=True))
    return [_traced[item] for item in items]


def _trace_repeats(polygons: list[MapObject]) -> None:
    """Trace a small polygon once for all its copies that lie an even number of cells away.

    A staggered map has no rectangles of cells, so a painted area is thousands of equal strips.
    """
    if not polygons:
        return
    geometry = polygons[0].geometry
    world = apply(geometry.pixels_to_world, [item.position for item in polygons])
    world += [item.layer_offset for item in polygons]
    pairs, within_pair = np.divmod(apply(cell_space(geometry).from_world, world).round(9), 2)
    alike = defaultdict(list)
    for index, (item, place) in enumerate(
        zip(polygons, within_pair.round(9).tolist(), strict=True)
    ):
        alike[item.vertices, *place].append(index)
    size = np.array([geometry.width, geometry.height])
    for first, *others in alike.values():
        vertices = polygons[first].vertices
        if not others or not 0 < len(vertices) <= _SMALL_POLYGON:
            continue
        if (np.ptp(vertices, axis=0) / geometry.pitch + 1).prod() > _SMALL_POLYGON:
            continue
        (traced,) = footprints([polygons[first].cover], geometry, _UNBOUNDED)
        for index in first, *others:
            move = 2 * (pairs[index] - pairs[first]).astype(np.intp)
            blocks = (traced.blocks.reshape(-1, 2, 2) + move).clip(0, size).reshape(-1, 4)
            steps = traced.steps + np.append(move, 0)
            _traced[polygons[index]] = Footprint(
                blocks[(blocks[:, 2:] > blocks[:, :2]).all(axis=1)],
                steps[geometry.holds(steps[:, 0], steps[:, 1])],
            )


class TileCoverage:
    """Each distinct tile is traced once, and then stamped wherever it lies.

    The methods take a dict from gid to the value to write into `cells`.
    """

    def __init__(self, tiled_map: TiledMap, layer: TileLayer) -> None:
        self._map, self._layer = tiled_map, layer
        self._geometry = tiled_map.geometry
        self._space = cell_space(self._geometry)
        self._work = 0

    def mark_cells(
        self, values: dict[int, Any], cells: NDArray[Any], steps: Steps | None = None
    ) -> None:
        """Mark the tiles' own cells, moved by the layer's offset."""
        if not values:
            return
        used = self._layer.used_gids
        table = np.array([values.get(gid, 0) for gid in used.tolist()], dtype=cells.dtype)
        found = table[np.searchsorted(used, self._layer.gids)]
        if self._layer.offset == (0, 0):
            np.copyto(cells, found, where=found != 0)
            return
        (stamps,) = self._trace([[self._cell()]])
        for value in sorted(set(values.values())):
            self._stamp(stamps, np.flatnonzero(found == value), value, cells, steps)

    def mark_shapes(
        self, values: dict[int, Any], cells: NDArray[Any], steps: Steps | None = None
    ) -> None:
        """Mark what the tiles' collision shapes cover."""
        if not values:
            return
        gids, flat = sorted(values), self._layer.gids.ravel()
        places = np.flatnonzero(np.isin(flat, gids))
        places = places[np.argsort(flat[places], kind="stable")]
        groups = np.split(places, np.searchsorted(flat[places], gids[1:]))
        covers = [self._shapes(gid) for gid in gids]
        for gid, stamps, group in zip(gids, self._trace(covers), groups, strict=True):
            self._stamp(stamps, group, values[gid], cells, steps)

    def gids_over(self, x: int, y: int, gids: Sequence[int], by_shapes: bool) -> list[int]:
        """Which of these tiles cover a cell, wherever they lie: by their shapes, or their cells."""
        placed = self._layer.gids
        if not by_shapes and self._layer.offset == (0, 0):
            return [gid for gid in gids if gid == placed[y, x]]
        covers = [self._shapes(gid) if by_shapes else [self._cell()] for gid in gids]
        found = []
        for gid, stamps in zip(gids, self._trace(covers), strict=True):
            for kind, stamp in enumerate(stamps):
                at_x, at_y = (np.add((x, y), self._space.samples[kind]) - stamp.cell_array()).T
                fits = self._geometry.holds(at_x, at_y)
                fits &= self._geometry.is_shifted(at_x, at_y) == kind
                if (placed[at_y[fits], at_x[fits]] == gid).any():
                    found.append(gid)
                    break
        return found

    def _cell(self) -> Outline:
        corners = np.array(self._geometry.layout.corners((0, 0)))
        return Outline(corners - self._geometry.layout.to_world((0, 0)), True)

    def _shapes(self, gid: int) -> list[Outline]:
        return [shape.moved(self._map.tile_transform(gid)) for shape in self._map.tile(gid).shapes]

    def _trace(self, covers: list[list[Outline]]) -> Iterator[tuple[Footprint, ...]]:
        """For each cover, its footprint at a cell that is not shifted, and at one that is."""
        width, height = self._geometry.width + 2, self._geometry.height + 2
        found = []
        for sample in self._space.samples[: 1 + self._geometry.is_staggered]:
            there = shift(*self._layer.offset) @ shift(*self._geometry.layout.to_world(sample))
            placed = [[outline.moved(there) for outline in cover] for cover in covers]
            found.append(footprints(placed, self._geometry, (-width, -height, width, height)))
        return zip(*found, strict=True)

    def _stamp(
        self,
        stamps: tuple[Footprint, ...],
        places: Ints,
        value: Any,
        cells: NDArray[Any],
        steps: Steps | None,
    ) -> None:
        y, x = np.divmod(places, self._geometry.width)
        shifted = self._geometry.is_shifted(x, y)
        for kind, stamp in enumerate(stamps):
            moves = np.stack([x, y], axis=-1)[shifted == kind] - self._space.samples[kind]
            area = int((stamp.blocks[:, 2:] - stamp.blocks[:, :2]).prod(axis=1).sum())
            self._work += len(moves) * (area + len(stamp.steps))
            if self._work > MAX_SHAPE_CELLS:
                raise LevelError(
                    f"its tiles' collision shapes touch more than {MAX_SHAPE_CELLS:,} cells, "
                    "which is the limit; make them smaller"
                )
            if not len(moves):
                continue
            for index in self._spread(stamp.cell_array(), moves):
                cells[index] = value
            if steps is not None:
                for bits in set(stamp.steps[:, 2].tolist()):
                    for index in self._spread(stamp.steps[stamp.steps[:, 2] == bits, :2], moves):
                        steps[index] |= bits

    def _spread(self, pattern: Ints, moves: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Indices of every cell of the pattern under every move, a batch at a time."""
        size = max(_BATCH // len(moves), 1)
        for start in range(0, len(pattern), size):
            x, y = (pattern[start : start + size, None, axis] + moves[:, axis] for axis in (0, 1))
            inside = self._geometry.holds(x, y)
            yield y[inside], x[inside]
