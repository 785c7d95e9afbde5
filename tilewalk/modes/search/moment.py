"""What there is to show of one step of a search, worked out once for the map and the cards."""

import math

from pathing import Cell, Scores, Search
from pathing.search.stepwise import ROUNDING


class Moment:
    def __init__(self, search: Search) -> None:
        self.search, self.expanded, self.step = search, search.expanded, search.last_step
        self.open_list = search.open_list()
        self.next_cell = None if search.done else self.open_list[0]
        self.opened = self.step.opened if self.step else []
        self.improved: dict[Cell, Scores] = {
            cell: before
            for cell, before in (self.step.improved.items() if self.step else ())
            if not are_equal(before.g, search.scores(cell).g)
        }
        """The cells that got a better parent, by more than rounding, and their scores before."""


def are_equal(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=ROUNDING)
