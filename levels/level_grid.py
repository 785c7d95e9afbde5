"""Writes what a map says into a `Grid`: all of it at first, and after an edit only what changed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pathing import Diagonal, Grid
from pathing.grid.ground import OPACITIES

from .collision.coverage import Steps
from .collision.cuts import both_ways, cut_pairs, either_way, two_way
from .collision.terrain import Mask, Terrain
from .geometry import Geometry


def make_grid(terrain: Terrain, geometry: Geometry, diagonal: Diagonal) -> Grid:
    grid = Grid(_under_terrain(terrain), diagonal=diagonal, layout=geometry.layout)
    if terrain.ground is not None:
        _write_ground(grid, terrain, terrain.ground > 0)
    if terrain.sight is not None:
        _write_sight(grid, terrain, terrain.sight > 0)
    _add_cuts(grid, terrain.cuts, geometry)
    return grid


def update_grid(grid: Grid, old: Terrain, new: Terrain, geometry: Geometry) -> Mask:
    """Gives the cells that changed. What the game has closed, such as a door, stays closed."""
    changed, recut = old.costs != new.costs, old.cuts ^ new.cuts
    if old.closed is None and new.closed is None:
        shut = changed & (old.costs > 0) & (grid.costs == 0)
    else:
        changed |= _differ(old.closed, new.closed)
        shut = changed & (_under_terrain(old) > 0) & grid.wall_mask
        grid.set_costs(np.argwhere(changed)[:, ::-1], 1)  # or it would stay closed under a wall
    grid.set_costs(np.argwhere(changed)[:, ::-1], _under_terrain(new)[changed])
    if old.ground is not None or new.ground is not None:
        changed |= _differ(old.ground, new.ground)
        _write_ground(grid, new, changed)
    if old.sight is not None or new.sight is not None:
        changed |= (resighted := _differ(old.sight, new.sight))
        _write_sight(grid, new, resighted)
    for y, x in np.argwhere(shut).tolist():
        grid.set_blocked((x, y), True)
    if recut.any():
        steps = either_way(recut)  # the grid removes both ways of a step at once
        for a, b in zip(*cut_pairs(either_way(old.cuts) & steps, geometry), strict=True):
            grid.uncut(tuple(a), tuple(b))
        _add_cuts(grid, new.cuts & both_ways(steps), geometry)
    touched: Mask = changed | (recut > 0)
    return touched


def _under_terrain(terrain: Terrain) -> NDArray[np.float64]:
    """The costs with closed terrain open, since a grid takes a cost of 0 for a wall."""
    return terrain.costs if terrain.closed is None else terrain.costs + terrain.closed


def _write_ground(grid: Grid, terrain: Terrain, cells: Mask) -> None:
    ground = np.zeros(cells.shape, np.uint8) if terrain.ground is None else terrain.ground
    names = [None, *terrain.rules.terrain_numbers]
    for number in np.flatnonzero(np.bincount(ground[cells])).tolist():
        chosen = cells & (ground == number)
        if terrain.closed is not None and (closed := chosen & terrain.closed).any():
            grid.set_terrain(closed, names[number], cost=0)
            chosen &= ~closed
        grid.set_terrain(chosen, names[number])


def _write_sight(grid: Grid, terrain: Terrain, cells: Mask) -> None:
    sight = 0 if terrain.sight is None else terrain.sight
    for value, opaque in enumerate(OPACITIES):
        if (chosen := cells & (sight == value)).any():
            grid.set_opaque(chosen, opaque)


def _differ(old: NDArray[Any] | None, new: NDArray[Any] | None) -> Mask:
    """An array that a map has no use for is all zeros."""
    differ: Mask = np.not_equal(0 if old is None else old, 0 if new is None else new)
    return differ


def _add_cuts(grid: Grid, cuts: Steps, geometry: Geometry) -> None:
    if cuts.any():
        fences = two_way(cuts)
        grid.cut_many(*cut_pairs(fences, geometry))
        if (ledges := cuts & ~both_ways(fences)).any():
            grid.cut_many(*cut_pairs(ledges, geometry), one_way=True)
