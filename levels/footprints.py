"""From shapes to the cells that they cover and the steps that they lie across.

The work is done in *cell space*, where a column and a row are each one unit, so isometric maps
are square ones. The box round each shape is halved again and again, and a part that is wholly
inside or outside the shape is settled at once: the cost follows a shape's edge, not its area.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from pathing import Cell

from .errors import LevelError
from .geometry import Box, Geometry
from .limits import MAX_OUTLINE
from .outlines import Outline
from .transforms import apply, scale, shift

Ints = NDArray[np.intp]

# Each step between two cells belongs to the one it leaves in the layout's direction 0 to 3, and
# has that bit. A diagonal that only grazes a shape has the bit four places higher instead.
GRAZED = 4


class Footprint(NamedTuple):
    blocks: Ints
    """Rows of left, top, right and bottom (the last two exclusive): the cells that are covered."""
    steps: Ints
    """Rows of x, y and bits: steps that meet the shape, from cells that it doesn't cover."""

    def cell_array(self) -> Ints:
        """Rows of x and y. A cell under two shapes comes twice."""
        sizes = self.blocks[:, 2:] - self.blocks[:, :2]
        areas = sizes.prod(axis=1)
        block = np.repeat(np.arange(len(areas)), areas)
        down, across = np.divmod(
            np.arange(len(block)) - (areas.cumsum() - areas)[block], sizes[block, 0]
        )
        cells: Ints = self.blocks[block, :2] + np.stack([across, down], axis=-1)
        return cells

    def cells(self) -> list[Cell]:
        return [(x, y) for y, x in sorted({(y, x) for x, y in self.cell_array().tolist()})]


class CellSpace:
    """A map's cells, in cell space."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        layout = geometry.layout
        width, height = geometry.cell_size
        if geometry.orientation == "isometric":
            squeeze = np.array([[1 / width, 1 / height, 0], [-1 / width, 1 / height, 0], [0, 0, 1]])
        else:
            squeeze = scale(1 / geometry.pitch[0], 1 / geometry.pitch[1])
        centre = layout.to_world((0, 0))
        self.from_world = squeeze @ scale(1, -1) @ shift(-centre[0], -centre[1])
        self.stagger = np.array((0.5, 0) if geometry.stagger_axis == "y" else (0, 0.5))
        self.first_shift = int(geometry.is_staggered and geometry.stagger_index == "even")
        self.from_world = shift(*(0.5 + self.stagger * self.first_shift)) @ self.from_world

        corners = apply(self.from_world, layout.corners((0, 0))) - apply(self.from_world, centre)
        if geometry.side_length:
            corners = np.abs(corners).max(axis=0) * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
        # Just under half a cell, so that a shape which only touches the middle misses it.
        self.middle = corners * (0.5 - 1e-6)

        self.samples: list[Cell] = [(self.first_shift,) * 2, (1 - self.first_shift,) * 2]
        """A cell that is not shifted and, on a staggered map, one that is."""
        steps = [layout.steps(cell) for cell in self.samples]
        self.directions = [d for d in range(4) if steps[0][d]]
        self.diagonals = [] if geometry.orientation == "hexagonal" else [1, 3]
        self.steps = np.array([[step or (0, 0) for step in row] for row in steps])

    def centres(self, x: Ints, y: Ints) -> Any:
        shifted = self.geometry.is_shifted(x, y)[:, None]
        return np.stack([x, y], axis=-1) + 0.5 + shifted * self.stagger

    def step(self, x: Ints, y: Ints, direction: int) -> tuple[Ints, Ints]:
        """The neighbours of these cells in one of the layout's eight directions."""
        kind = self.geometry.is_shifted(x, y) if self.geometry.is_staggered else 0
        steps = self.steps[kind, direction % 8]
        return x + steps[..., 0], y + steps[..., 1]


@lru_cache(maxsize=8)
def cell_space(geometry: Geometry) -> CellSpace:
    return CellSpace(geometry)


def footprints(
    covers: Sequence[Sequence[Outline]], geometry: Geometry, window: Box | None = None
) -> list[Footprint]:
    """The footprint of each group of world outlines, within `window` or else the grid."""
    space = cell_space(geometry)
    window = window or (0, 0, geometry.width, geometry.height)
    whole, shapes, owners = [], [], []
    for owner, cover in enumerate(covers):
        for outline in cover:
            points = apply(space.from_world, outline.points).round(9)
            block = outline.closed and not geometry.is_staggered and _whole_cells(points)
            if block:
                whole.append((owner, *block))
            elif len(points) > 1:
                shapes.append(_shape(points, outline.closed))
                owners.append(owner)

    blocks = np.array(whole, dtype=np.intp).reshape(-1, 5)
    blocks[:, 1:] = _clip(blocks[:, 1:], window)
    steps = np.zeros((0, 4), dtype=np.intp)
    if shapes:
        array, owner_of = np.array(shapes, dtype=object), np.array(owners)
        traced = [
            _trace(array[batch], owner_of[batch], space, window)
            for batch in _batches(array, window)
        ]
        blocks = np.concatenate([blocks, *(found.blocks for found in traced)])
        steps = np.concatenate([found.steps for found in traced])
    blocks = blocks[(blocks[:, 3:] > blocks[:, 1:3]).all(axis=1)]
    return list(map(Footprint, _by_owner(blocks, len(covers)), _by_owner(steps, len(covers))))


def _whole_cells(points: NDArray[np.float64]) -> Box | None:
    """The block of cells that these points outline exactly, as most walls do."""
    if len(points) != 4:
        return None
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = points.tolist()
    upright = (ay, bx, cy, dx) == (by, cx, dy, ax) or (ax, by, cx, dy) == (bx, cy, dx, ay)
    if not upright or ax == cx or ay == cy or any(v % 1 or abs(v) > 1e9 for v in (ax, ay, cx, cy)):
        return None
    return int(min(ax, cx)), int(min(ay, cy)), int(max(ax, cx)), int(max(ay, cy))


def _shape(points: NDArray[np.float64], closed: bool) -> Any:
    shape: Any = shapely.polygons(points) if closed else shapely.linestrings(points)
    return shape if shape.is_valid else shapely.make_valid(shape)


def _clip(blocks: NDArray[Any], window: Box) -> Ints:
    clipped: Ints = np.clip(blocks, window[:2] * 2, window[2:] * 2).astype(np.intp)
    return clipped


def _by_owner(rows: Ints, count: int) -> list[Ints]:
    rows = rows[np.argsort(rows[:, 0], kind="stable")]
    ends = np.searchsorted(rows[:, 0], np.arange(count + 1)).tolist()
    return [rows[ends[i] : ends[i + 1], 1:] for i in range(count)]


def _batches(shapes: NDArray[Any], window: Box) -> list[slice]:
    """Runs of shapes with about the same length of edge, which is what takes time and memory."""
    area = (window[2] - window[0]) * (window[3] - window[1])
    total = np.minimum(shapely.length(shapes), area).cumsum()
    if total[-1] > MAX_OUTLINE:
        raise LevelError(
            f"the edges of its shapes are {total[-1]:,.0f} cells long in all, and the limit is "
            f"{MAX_OUTLINE:,}; use fewer or simpler shapes"
        )
    starts = np.flatnonzero(np.diff((total + 4 * np.arange(len(total))) // 8192, prepend=-1))
    return [slice(start, end) for start, end in pairwise([*starts.tolist(), len(shapes)])]


def _trace(shapes: NDArray[Any], owners: Ints, space: CellSpace, window: Box) -> Footprint:
    """The blocks and steps of all the shapes, each row led by the owner of its shape."""
    shapely.prepare(shapes)
    # How far past its unit square a cell's middle and steps can reach.
    reach = 2 if space.geometry.is_staggered else 0.5
    margin = np.array([-reach, -reach, reach, reach])
    bounds = np.nan_to_num(shapely.bounds(shapes))
    boxes = _clip(np.floor(bounds + margin + (-1e-6, -1e-6, 1, 1)), window)
    pending = np.column_stack([np.arange(len(shapes)), boxes])
    inside, single = [], []
    while len(pending):
        area = (pending[:, 3:] - pending[:, 1:3]).prod(axis=1)
        single.append(pending[area == 1])
        large = pending[area > 9]
        hulls = shapely.box(*(large[:, 1:] + margin).T)
        met = shapely.intersects(shapes[large[:, 0]], hulls)
        large, hulls = large[met], hulls[met]
        # Repairing a crossed polygon may give a collection, which has no test for containment.
        full = shapely.get_type_id(shapes[large[:, 0]]) != shapely.GeometryType.GEOMETRYCOLLECTION
        full[full] = shapely.contains_properly(shapes[large[full, 0]], hulls[full])
        inside.append(large[full])
        pending = _halve(np.concatenate([large[~full], pending[(area > 1) & (area <= 9)]]))

    edge = np.concatenate(single)
    centres = space.centres(edge[:, 1], edge[:, 2])
    covered = _meets(shapes, bounds, edge[:, 0], centres[:, None] + space.middle)
    inside.append(_join(edge[covered], int(space.geometry.stagger_axis == "x")))
    owner, x, y = edge[~covered, :3].T
    bits = np.zeros(len(owner), dtype=np.intp)
    for direction in space.directions:
        ends = np.stack([centres[~covered], space.centres(*space.step(x, y, direction))], axis=1)
        met = _meets(shapes, bounds, owner, ends)
        bit = np.full(met.sum(), direction)
        if direction in space.diagonals and met.any():
            lines = shapely.linestrings(ends[met])
            bit[shapely.touches(shapes[owner[met]], lines)] += GRAZED
        bits[met] |= 1 << bit
    shapely.destroy_prepared(shapes)
    blocks = np.concatenate(inside)
    blocks[:, 0] = owners[blocks[:, 0]]
    return Footprint(blocks, np.column_stack([owners[owner], x, y, bits])[bits > 0])


def _join(cells: Ints, axis: int) -> Ints:
    """Single cells as runs along one axis, which are quicker to paint."""
    if not len(cells):
        return cells
    cells = cells[np.lexsort((cells[:, 1 + axis], cells[:, 2 - axis], cells[:, 0]))]
    breaks = (np.diff(cells[:, :3], axis=0) != (0, 1 - axis, axis)).any(axis=1)
    return np.hstack([cells[np.append(True, breaks), :3], cells[np.append(breaks, True), 3:]])


def _halve(blocks: Ints) -> Ints:
    rows = np.arange(len(blocks))
    axis = 1 + (blocks[:, 3:] - blocks[:, 1:3]).argmax(axis=1)
    first, second = blocks.copy(), blocks.copy()
    first[rows, axis + 2] = second[rows, axis] = (blocks[rows, axis] + blocks[rows, axis + 2]) // 2
    return np.concatenate([first, second])


def _meets(
    shapes: NDArray[Any], bounds: NDArray[np.float64], owner: Ints, probes: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """Whether each probe, a line or a polygon, meets its shape. Only near ones are built."""
    near: NDArray[np.bool_] = np.logical_and(
        probes.min(axis=1) <= bounds[owner, 2:], probes.max(axis=1) >= bounds[owner, :2]
    ).all(axis=1)
    if near.any():
        build = shapely.linestrings if probes.shape[1] == 2 else shapely.polygons
        near[near] = shapely.intersects(shapes[owner[near]], build(probes[near]))
    return near
