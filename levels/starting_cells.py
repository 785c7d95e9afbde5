"""Where to put units on a map that has no spawn points."""

import numpy as np

from pathing import Cell, Grid

from .layers import TileLayer
from .tiled_map import TiledMap


def starting_cells(tiled_map: TiledMap, grid: Grid, count: int) -> list[Cell]:
    """Up to `count` cells of the largest region, nearest the middle of what is painted."""
    region = grid.regions() == 1
    if count <= 0 or not region.any():
        return []
    painted = np.zeros_like(region)
    for layer in tiled_map.layers:
        if isinstance(layer, TileLayer) and layer.visible:
            painted |= layer.gids > 0
    if not (painted & region).any():
        painted[:] = True
    middle = [
        np.average(np.arange(len(line)), weights=line) for line in (painted.sum(0), painted.sum(1))
    ]
    y, x = np.nonzero(painted & region)
    nearest = np.hypot(x - middle[0], y - middle[1]).argmin()

    found = [(int(x[nearest]), int(y[nearest]))]
    seen = set(found)
    for cell in found:  # it grows as it is walked, a ring at a time
        if len(found) >= count:
            break
        fresh = [other for other in grid.neighbors(cell) if other not in seen]
        found += sorted(fresh, key=lambda other: not painted[other[1], other[0]])
        seen.update(fresh)
    return found[:count]
