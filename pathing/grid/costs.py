"""Turns what users give as costs into checked numbers, with 0 for a blocked cell."""

from math import inf
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..coordinates import as_cell, is_between

MAX_SIDE = 16384
MAX_CELLS = 8192 * 8192
# Within these, no path's total overflows and no step's cost rounds to 0.
MIN_COST, MAX_COST = 1e-100, 1e100

_RULE = f"it must be from {MIN_COST:g} to {MAX_COST:g}, or 0 or inf for a blocked cell"


def as_table(values: ArrayLike, name: str) -> NDArray[Any]:
    """A 2-D array of numbers within the size limits. An array is not copied."""
    try:
        table = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must have rows of equal length") from None
    if table.ndim != 2 or table.size == 0:
        raise ValueError(f"{name} must be a 2-D array with some cells, not of shape {table.shape}")
    height, width = table.shape
    if max(width, height) > MAX_SIDE or table.size > MAX_CELLS:
        raise ValueError(
            f"a grid of {width} by {height} is too large: "
            f"the limits are {MAX_SIDE:,} cells a side and {MAX_CELLS:,} in all"
        )
    if table.dtype.kind not in "biuf":
        raise ValueError(f"{name} must be numbers, not {table.dtype}; Grid.from_text reads text")
    return table


def as_costs(values: ArrayLike) -> NDArray[np.float64]:
    table = as_table(values, "costs")
    costs = np.array(table, np.float64, order="C")
    # No bool or unsigned integer can be out of range.
    if table.dtype.kind not in "bu" and (wrong := _check(costs)) is not None:
        y, x = divmod(wrong, costs.shape[1])
        raise ValueError(f"the cost of cell {x, y} is {costs[y, x]}; {_RULE}")
    return costs


def as_costs_of(cells: NDArray[np.int64], values: ArrayLike) -> NDArray[np.float64]:
    """One cost for all of these cells, or one for each."""
    costs = np.array(values, np.float64).reshape(-1)
    if len(costs) not in (1, len(cells)):
        raise ValueError(
            f"there are {len(cells)} cells but {len(costs)} costs; give one, or one each"
        )
    if (wrong := _check(costs)) is not None:
        raise ValueError(f"the cost of cell {as_cell(cells[wrong])} is {costs[wrong]}; {_RULE}")
    return costs


def _check(costs: NDArray[np.float64]) -> int | None:
    """Turn inf into 0, and give the flat index of the first cost that is out of range."""
    costs[costs == inf] = 0
    valid = (costs == 0) | ((costs >= MIN_COST) & (costs <= MAX_COST))
    return None if valid.all() else int(valid.argmin())


def as_cost(value: Any, of: str) -> float:
    if is_between(value, 0, 0) or is_between(value, inf, inf):
        return 0.0
    if is_between(value, MIN_COST, MAX_COST):
        return float(value)
    raise ValueError(f"the cost of {of} is {value!r}; {_RULE}")


def read_text(text: str) -> list[list[int]]:
    values = {"#": 0, ".": 1} | {str(digit): digit for digit in range(10)}
    rows = [row.strip() for row in text.strip().splitlines()]
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} has {len(row)} cells, but row 0 has {len(rows[0])}")
        if unknown := set(row) - values.keys():
            x = min(map(row.index, unknown))
            raise ValueError(f"cell ({x}, {y}) is {row[x]!r}; it must be '#', '.' or a digit")
    return [[values[mark] for mark in row] for row in rows]
