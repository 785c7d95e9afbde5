"""Decides which of the steps that meet a shape need a cut."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..footprints import GRAZED, Ints, cell_space
from ..geometry import Geometry
from .coverage import Steps
from .patches import Patch

BACK = 4
"""How far above the bit of a step is that of the step back."""
_LONGEST_STEP = 2  # rows or columns, on a staggered map


def clear_steps(steps: Steps, bridged: Patch, geometry: Geometry) -> None:
    """Forget the shapes across every step to or from a bridged cell."""
    left, top, right, bottom = bridged.box
    near_left, near_top = max(left - _LONGEST_STEP, 0), max(top - _LONGEST_STEP, 0)
    near = steps[near_top : bottom + _LONGEST_STEP, near_left : right + _LONGEST_STEP]
    if not near.any():
        return
    space, mask = cell_space(geometry), bridged.mask()
    steps[top:bottom, left:right][mask] = 0
    y, x = np.divmod(np.flatnonzero(near > 0), near.shape[1])
    x, y = x + near_left, y + near_top
    for direction in space.directions:
        to_x, to_y = space.step(x, y, direction)
        onto = at(mask, to_x - left, to_y - top)
        steps[y[onto], x[onto]] &= 0xFF ^ (1 << direction | 1 << direction + GRAZED)


def find_cuts(steps: Steps, walkable: NDArray[np.bool_], geometry: Geometry, mode: str) -> Steps:
    """The steps that the grid would allow, were it not for a shape."""
    space = cell_space(geometry)
    cuts = np.zeros_like(steps)
    if not steps.any():
        return cuts
    y, x = np.nonzero((steps > 0) & walkable)
    bits = steps[y, x]

    def is_cut(x: Ints, y: Ints, direction: int) -> Any:
        if direction >= 4:
            x, y = space.step(x, y, direction)
        return at(cuts, x, y) >> direction % 4 & 1 > 0

    # Straight steps come first, since their cuts already stop most diagonals.
    for direction in sorted(space.directions, key=lambda d: d in space.diagonals):
        needed = bits >> direction & 1 > 0
        if direction in space.diagonals:
            fenced, free = [], []
            for first, second in (direction - 1, direction + 1), (direction + 1, direction - 1):
                side = space.step(x, y, first)
                fenced.append(is_cut(x, y, first) | is_cut(*side, second))
                free.append(at(walkable, *side) & ~fenced[-1])
            # Two fences that end at the same corner are one fence.
            needed |= (bits >> direction + GRAZED & 1 > 0) & fenced[0] & fenced[1]
            needed &= {
                "never": False,
                "only_if_no_obstacles": free[0] & free[1],
                "at_least_one_walkable": free[0] | free[1],
                "always": True,
            }[mode]
        needed &= at(walkable, *space.step(x, y, direction))
        cuts[y[needed], x[needed]] |= 1 << direction
    return cuts


# These three go between `Terrain.cuts`, which has a bit for each way, and a bit for each step.
def both_ways(steps: Steps) -> Steps:
    return steps | steps << np.uint8(BACK)


def two_way(cuts: Steps) -> Steps:
    return cuts & cuts >> np.uint8(BACK)


def either_way(cuts: Steps) -> Steps:
    return (cuts | cuts >> np.uint8(BACK)) & np.uint8((1 << BACK) - 1)


def cut_pairs(cuts: Steps, geometry: Geometry) -> tuple[Ints, Ints]:
    """The cells that each cut step leads from and to, as rows of x and y."""
    space = cell_space(geometry)
    y, x = np.nonzero(cuts)
    pairs = []
    for direction in space.directions:
        ends = np.column_stack([x, y, *space.step(x, y, direction)])
        pairs.append(ends[cuts[y, x] >> direction & 1 > 0])
        pairs.append(np.roll(ends[cuts[y, x] >> direction + BACK & 1 > 0], 2, axis=1))
    ends = np.concatenate(pairs)
    return ends[:, :2], ends[:, 2:]


def at(array: NDArray[Any], x: Ints, y: Ints) -> Any:
    """`array[y, x]`, with zero for cells off the grid."""
    height, width = array.shape
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return array[y * inside, x * inside] * inside
