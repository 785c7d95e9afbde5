"""A path that the game has given an agent to walk as it is."""

from collections import deque
from collections.abc import Iterable
from itertools import groupby, pairwise

from ..coordinates import Cell
from ..grid.graph import NavigationGraph


class Itinerary:
    """A route never passes a cell twice, so a path that does is walked as several *legs*."""

    def __init__(
        self, graph: NavigationGraph, path: Iterable[Cell], here: Cell, anchor: int | None
    ) -> None:
        """The agent stands in the cell `here`, and is bound to pass its `anchor`."""
        cells = _checked(graph, path)
        joins = [at for at, cell in enumerate(cells) if graph.cell(cell) == here or cell == anchor]
        if not joins:
            start = graph.cell(cells[0])
            raise ValueError(
                f"the agent is in cell {here}, which the path from {start} doesn't pass"
            )
        cells = cells[joins[0] :]
        if anchor is not None and anchor not in cells[:2]:  # it is stepping off the path
            cells.insert(0, anchor)
            if graph.move_table.step_cost(anchor, cells[1]) < 0:
                del cells[0]  # and can't step straight back
        self.end = cells[-1]
        self._legs = deque(_split(cells))

    @property
    def leg(self) -> list[int]:
        return self._legs[0]

    @property
    def is_on_last_leg(self) -> bool:
        return len(self._legs) == 1

    def finish_leg(self) -> None:
        self._legs.popleft()


def _checked(graph: NavigationGraph, path: Iterable[Cell]) -> list[int]:
    """A cell may come twice in a row, as it does where two paths are joined."""
    cells = [cell for cell, _ in groupby(graph.checked_indexes(path, "path's cell"))]
    if not cells:
        raise ValueError("the path is empty, as one to an unreachable goal is")
    for start, end in pairwise(cells):
        if graph.move_table.step_cost(start, end) < 0:
            step = f"from {graph.cell(start)} to {graph.cell(end)}"
            raise ValueError(f"the path has a step {step}, which this agent can't take")
    return cells


def _split(cells: list[int]) -> list[list[int]]:
    legs: list[dict[int, None]] = [{}]  # as sets that keep their order
    for cell in cells:
        if cell in legs[-1]:
            legs.append({next(reversed(legs[-1])): None})
        legs[-1][cell] = None
    return [list(leg) for leg in legs]
