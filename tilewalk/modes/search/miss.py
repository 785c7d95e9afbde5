"""A search that ended with a dearer path than the cheapest, and where it went wrong."""

from typing import NamedTuple

from pathing import Cell, Search

from .comparison import Cheapest
from .moment import are_equal

_CLOSED = 2  # in `Search.states`


class Blamed(NamedTuple):
    """The first cell of the cheapest path that A* didn't close at its true cost."""

    cell: Cell
    true_g: float
    is_closed: bool


class Miss:
    def __init__(self, search: Search, cheapest: Cheapest) -> None:
        self.cheapest = cheapest
        self.blamed = _blame(search, cheapest) if search.method == "astar" else None


def _blame(search: Search, cheapest: Cheapest) -> Blamed | None:
    states = search.states()
    for (x, y), true_g in zip(cheapest.cells.tolist(), cheapest.g, strict=True):
        is_closed = bool(states[y, x] == _CLOSED)
        if not is_closed or not are_equal(search.scores((x, y)).g, true_g):
            return Blamed((x, y), true_g, is_closed)
    return None
