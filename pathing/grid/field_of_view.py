"""What can be seen from a cell."""

import math

import numpy as np
from numpy.typing import NDArray

from ..coordinates import Cell, as_radius
from ..kernels.buffers import ints
from ..kernels.grid.shadowcasting import Shadowcaster
from .grid import Grid


def field_of_view(grid: Grid, cell: Cell, radius: float | None = None) -> NDArray[np.bool_]:
    """True, at [y, x], for each cell that is seen from this one, and for the walls that bound it.

    If an open cell sees another, that one sees it. `radius` is between centres, in cells.

    >>> field_of_view(Grid.from_text("...#."), (1, 0)).tolist()
    [[True, True, True, True, False]]
    """
    graph, ground = grid.graphs.base, grid.graphs.make_ground()
    eye = graph.checked_index(cell)
    reach = as_radius(math.inf if radius is None else radius, "radius", grid.width, grid.height)
    seen = np.zeros(graph.costs.shape, bool)
    opaque, marks = (ints(mask.view(np.uint8), np.uint8) for mask in (ground.opaque, seen))
    with graph.lock:
        Shadowcaster(graph.move_table, opaque, marks).cast(eye, reach)
    return seen
