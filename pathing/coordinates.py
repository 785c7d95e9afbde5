"""Cells and points, and the checks that every one passes on its way in."""

import math
from operator import index
from typing import Any

Cell = tuple[int, int]
Point = tuple[float, float]


def as_cell(value: Any, name: str = "a cell") -> Cell:
    try:
        x, y = value
        return index(x), index(y)
    except (TypeError, ValueError):
        raise ValueError(
            f"{name} must be two integers (x, y), not {value!r}; to_cell() converts a world point"
        ) from None


def as_point(value: Any, name: str = "a point") -> Point:
    try:
        x, y = value
        if math.isfinite(x) and math.isfinite(y):
            return float(x), float(y)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{name} must be two finite numbers (x, y), not {value!r}")
