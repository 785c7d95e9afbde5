"""Where units start: within a spawn point, or on a map that has none."""

from itertools import islice

import numpy as np

from pathing import Cell, Grid, cells_outward

from .collision.coverage import object_footprints
from .collision.terrain import Terrain
from .layers import TileLayer
from .objects import MapObject
from .tiled_map import TiledMap

_CANDIDATES = 9  # nearby cells looked at for each one wanted, in order to prefer painted ones


def spawn_cell(item: MapObject, terrain: Terrain) -> Cell:
    """Of the cells that it covers, the open one nearest its centre. With none, the centre's."""
    if can_start_on(item, item.cell, terrain):
        return item.cell
    cells = object_footprints([item])[0].cell_array()
    cells = cells[terrain.costs[cells[:, 1], cells[:, 0]] > 0]
    if not len(cells):
        return item.cell
    distances = np.hypot(*(item.geometry.layout.centres(cells) - item.centre).T).round(6)
    x, y = cells[np.lexsort((cells[:, 0], cells[:, 1], distances))[0]].tolist()
    return x, y


def can_start_on(item: MapObject, cell: Cell, terrain: Terrain) -> bool:
    """On open ground or, as a boat does, on closed terrain that its `profile` names."""
    x, y = cell
    if not item.geometry.holds(x, y):
        return False
    if terrain.is_closed_terrain(x, y):
        listed = (entry.partition(":")[0].strip() for entry in profile_of(item).split(","))
        return str(terrain.name_at(x, y)) in listed
    return bool(terrain.costs[y, x])


def profile_of(item: MapObject) -> str:
    """The terrains that a unit treats in its own way, such as `water, ford: 2, others: 0`."""
    return str(item.properties.get("profile", "")).strip()


def starting_cells(tiled_map: TiledMap, grid: Grid, count: int) -> list[Cell]:
    """Up to `count` cells of the largest region, nearest the middle of what is painted."""
    free = grid.regions() == 1
    count = min(count, int(free.sum()))
    painted = np.zeros_like(free)
    for layer in tiled_map.layers:
        if isinstance(layer, TileLayer) and layer.visible:
            painted |= layer.gids > 0
    if not (painted & free).any():
        painted[:] = True
    middle = [
        np.average(np.arange(len(line)), weights=line) for line in (painted.sum(0), painted.sum(1))
    ]
    found: list[Cell] = []
    while len(found) < count:  # more than once only if a portal or a one-way step joins the region
        ys, xs = np.nonzero(painted & free if (painted & free).any() else free)
        nearest = np.hypot(xs - middle[0], ys - middle[1]).argmin()
        outward = cells_outward(grid, (int(xs[nearest]), int(ys[nearest])))
        nearby = islice(((x, y) for x, y in outward if free[y, x]), count * _CANDIDATES)
        for x, y in sorted(nearby, key=lambda cell: not painted[cell[1], cell[0]]):
            found.append((x, y))
            free[y, x] = False
    return found[:count]
