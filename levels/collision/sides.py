"""Turns the sides by which cells may not be entered or left into cuts, most of them one-way."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..footprints import Ints, cell_space
from ..geometry import Geometry
from ..vocabulary import Side
from .coverage import Steps
from .cuts import at
from .patches import Patch

ClosedSides = NDArray[np.uint8]
"""For each cell, the `Side`s that it can't be entered by and, shifted by `EXITS`, left by."""
EXITS = 4


@lru_cache(maxsize=8)
def sides_by_direction(geometry: Geometry) -> dict[int, int]:
    """The `Side` that a step in each of the layout's directions crosses. Diagonals cross none.

    A diamond's upper side is its top right one, as on an isometric map, where that is row - 1.
    """
    space, layout, found = cell_space(geometry), geometry.layout, {}
    for direction in set(space.directions) - set(space.diagonals):
        for each in direction, direction + 4:
            step = layout.steps((0, 0))[each]
            assert step is not None
            x, y = np.subtract(layout.to_world(step), layout.to_world((0, 0))).round(6)
            if geometry.orientation == "hexagonal":
                is_across = y == 0 if geometry.stagger_axis == "y" else x != 0
            else:
                is_across = y == 0 or x * y < 0
            across, upright = Side.RIGHT if x > 0 else Side.LEFT, Side.UP if y > 0 else Side.DOWN
            found[each] = int(across if is_across else upright)
    return found


def clear_sides(sides: ClosedSides, bridged: Patch, geometry: Geometry) -> None:
    """Open the sides of bridged cells, and those that face them."""
    bridged.paint(sides, 0)
    space, (left, top, _, _) = cell_space(geometry), bridged.box
    y, x = np.nonzero(sides)
    mask = bridged.mask()
    for direction, side in sides_by_direction(geometry).items():
        to_x, to_y = space.step(x, y, direction)
        facing = at(mask, to_x - left, to_y - top)
        sides[y[facing], x[facing]] &= 0xFF ^ (side | side << EXITS)


def side_cuts(
    sides: ClosedSides, passable: NDArray[np.bool_], geometry: Geometry, mode: str
) -> Steps:
    """The steps that closed sides forbid, in the form of `Terrain.cuts`."""
    space, side_of = cell_space(geometry), sides_by_direction(geometry)
    cuts, near = np.zeros_like(sides), sides > 0
    y, x = np.nonzero(near)
    for direction in range(8):
        to_x, to_y = space.step(x, y, direction)
        inside = geometry.holds(to_x, to_y)
        near[to_y[inside], to_x[inside]] = True
    y, x = np.nonzero(near & passable)

    def cant_leave(x: Ints, y: Ints, direction: int) -> Any:
        return at(sides, x, y) >> EXITS & side_of[direction] > 0

    def cant_enter(x: Ints, y: Ints, direction: int) -> Any:
        return at(sides, x, y) & side_of[direction ^ 4] > 0

    # In the other modes, the grid allows no diagonal past a cut.
    has_diagonals = mode in ("at_least_one_walkable", "always")
    diagonals = [d + half for d in space.diagonals for half in (0, 4)] if has_diagonals else []
    for direction in *side_of, *diagonals:
        end = space.step(x, y, direction)
        if direction in side_of:
            is_cut = cant_leave(x, y, direction) | cant_enter(*end, direction)
        else:
            is_cut, sided, walled = np.zeros(len(x), bool), [], []
            before, after = direction - 1, (direction + 1) % 8
            for first, second in (before, after), (after, before):
                is_cut |= cant_leave(x, y, first) | cant_enter(*end, second)
                corner = space.step(x, y, first)
                sided.append(cant_enter(*corner, first) | cant_leave(*corner, second))
                walled.append(~at(passable, *corner))
            # Nor may it slip between two such cells, or between one and a wall.
            is_cut |= sided[0] & (sided[1] | walled[1]) | sided[1] & walled[0]
        is_cut &= at(passable, *end)
        owner_x, owner_y = (x, y) if direction < 4 else end
        cuts[owner_y[is_cut], owner_x[is_cut]] |= 1 << direction
    return cuts
