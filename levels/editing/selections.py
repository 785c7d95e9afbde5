"""The cells that a brush, a rectangle or a fill selects. Each gives rows of x and y."""

import math
from collections.abc import Iterator
from itertools import pairwise
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pathing import Cell, Grid, Point
from pathing.coordinates import as_cell

from ..collision.terrain import Mask
from ..footprints import Ints
from ..geometry import Geometry

_SHORTEST_CLIP = 1e-5  # pixels


def as_mask(geometry: Geometry, cells: Any) -> Mask:
    """One cell or many, checked."""
    try:
        array = np.asarray(cells if isinstance(cells, np.ndarray) else list(cells))
    except (TypeError, ValueError):
        array = np.array([None])
    if array.size and (array.dtype.kind not in "iu" or array.ndim > 2 or array.shape[-1:] != (2,)):
        raise ValueError(f"expected a cell (x, y) of two integers, or many, not {cells!r:.80}")
    x, y = array.reshape(-1, 2).astype(np.intp).T
    for outside in np.flatnonzero(~geometry.holds(x, y))[:1]:
        raise ValueError(
            f"cell ({x[outside]}, {y[outside]}) is outside the grid, "
            f"which is {geometry.width} by {geometry.height}"
        )
    mask = np.zeros((geometry.height, geometry.width), bool)
    mask[y, x] = True
    return mask


def on_grid(geometry: Geometry, cell: Cell) -> Cell:
    as_mask(geometry, cell := as_cell(cell))
    return cell


def as_cells(mask: Mask) -> Ints:
    return np.argwhere(mask)[:, ::-1]


def rectangle(geometry: Geometry, a: Cell, b: Cell) -> Ints:
    (left, right), (top, bottom) = map(sorted, zip(as_cell(a), as_cell(b), strict=True))
    mask = np.zeros((geometry.height, geometry.width), bool)
    mask[max(top, 0) : max(bottom + 1, 0), max(left, 0) : max(right + 1, 0)] = True
    return as_cells(mask)


def brush(
    geometry: Geometry, cell: Cell, size: int, previous: Cell | None, joined: bool = False
) -> Ints:
    if index(size) < 1:
        raise ValueError(f"a brush's size must be 1 or more, not {size}")
    layout = geometry.layout
    ends = np.array([layout.to_world(previous or cell), layout.to_world(cell)])
    samples = int(np.abs((ends[1] - ends[0]) / geometry.cell_size).sum() * 4) + 1
    # Slightly off the line, so that it never runs along a cell's edge.
    points = np.linspace(ends[0], ends[1], samples + 1) + np.array([1e-3, 3e-4])
    trail = {layout.to_cell(point) for point in points.tolist()}
    for start, end in pairwise(points.tolist()) if joined else ():
        trail.update(_crossed(geometry, start, end))
    mask = np.zeros((geometry.height, geometry.width), bool)
    for x, y in trail:
        left, top = x - (size - 1) // 2, y - (size - 1) // 2
        mask[max(top, 0) : max(top + size, 0), max(left, 0) : max(left + size, 0)] = True
    return as_cells(mask)


def _crossed(geometry: Geometry, start: Point, end: Point) -> Iterator[Cell]:
    """The cells on a short line, even one whose corner it only clips."""
    to_cell = geometry.layout.to_cell
    if to_cell(start) != to_cell(end) and math.dist(start, end) > _SHORTEST_CLIP:
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        yield to_cell(middle)
        yield from _crossed(geometry, start, middle)
        yield from _crossed(geometry, middle, end)


def flood(geometry: Geometry, values: NDArray[Any], cell: Cell) -> Ints:
    x, y = on_grid(geometry, cell)
    regions = Grid(values == values[y, x], diagonal="never", layout=geometry.layout).regions()
    return as_cells(regions == regions[y, x])
