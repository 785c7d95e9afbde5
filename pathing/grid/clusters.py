"""Splits the cells of an edit into boxes, so that its cost follows them and not their spread."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Box

BOX_SIDE = 32
"""Writing a box has a fixed cost, which is about that of a square of cells with this side."""
_FEWEST_TO_SPLIT = 5  # squares; a small patch may lie across the corners of four

Numbers = NDArray[np.int64]


def clusters(
    cells: Numbers, values: NDArray[Any], side: int
) -> Iterator[tuple[Box, Numbers, NDArray[Any]]]:
    """Boxes that don't overlap, each with its cells' flat indexes within it, and their values.

    One value may stand for all. The grid is ruled into squares of this `side`, and the box round
    the cells is halved until half of its squares have a cell. Cells keep their order within a box.
    """
    box, (x, y) = Box.around(cells), cells.T
    left, top = box.left // side, box.top // side
    across, down = (box.right - 1) // side - left + 1, (box.bottom - 1) // side - top + 1
    if _fills_half(x, y, side, across * down):
        width = box.right - box.left
        indexes = y * width
        indexes += x
        indexes -= box.top * width + box.left
        yield box, indexes, values
        return
    first = x < (left + across // 2) * side if across > down else y < (top + down // 2) * side
    for half in first, ~first:
        yield from clusters(cells[half], values[half] if len(values) > 1 else values, side)


def _fills_half(x: Numbers, y: Numbers, side: int, squares: int) -> bool:
    if squares < _FEWEST_TO_SPLIT or 2 * len(x) >= squares * side * side:
        return True
    if 2 * len(x) < squares:
        return False
    column, row = x // side, y // side
    column -= column.min()
    numbers = (row - row.min()) * (column.max() + 1) + column
    return bool(2 * np.count_nonzero(np.bincount(numbers)) >= squares)
