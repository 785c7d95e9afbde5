"""The grid as a body of n by n cells finds it, where a cell stands for the body's top left."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..layouts import SQUARE_STEPS


def shrink(
    costs: NDArray[np.float64], cuts: NDArray[np.uint8], size: int
) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
    """A body's costs and cuts. It stands only where it lies wholly inside these arrays.

    It can't stand astride a fence. It can astride a one-way ledge, or it could never go down one.
    """
    if size == 1:
        return costs.copy(), cuts.copy()
    height, width = costs.shape
    rows, columns = max(height - size + 1, 0), max(width - size + 1, 0)
    body_costs, body_cuts = np.zeros_like(costs), np.zeros_like(cuts)
    if not (rows and columns):
        return body_costs, body_cuts
    barred = _any_within(costs == 0, size, size)
    for direction, step in enumerate(SQUARE_STEPS[:4]):
        assert step is not None
        dx, dy = step
        near = cuts[: height - dy, max(-dx, 0) : width - max(dx, 0)]
        far = cuts[dy:, max(dx, 0) : width - max(-dx, 0)]
        fence = (near >> direction & far >> (direction ^ 4) & 1).astype(bool)
        barred |= _any_within(fence, size - abs(dx), size - dy)
    body_costs[:rows, :columns] = np.where(barred, 0, costs[:rows, :columns])
    body_cuts[:rows, :columns] = _any_within(cuts, size, size)
    return body_costs, body_cuts


def _any_within(bits: NDArray[Any], width: int, height: int) -> NDArray[Any]:
    """The bitwise or of each window of this size."""
    for length in width, height:
        covered = 1
        while covered < length:
            shift = min(covered, length - covered)
            bits = bits[:, :-shift] | bits[:, shift:]
            covered += shift
        bits = bits.T
    return bits
