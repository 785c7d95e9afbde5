"""Finds where a way is narrowest: the step that the fewest agents could take side by side."""

from ..grid.move_table import MoveTable


def narrowest(move_table: MoveTable, way: list[int], widest: int) -> list[int]:
    """The cells that the first such step, and those beside it, lead to. Empty if all are wider."""
    best: list[int] = []
    for index in range(1, len(way)):
        start, end = way[index - 1], way[index]
        if move_table.link_cost(start, end) >= 0:
            return [end]
        direction = move_table.topology.direction(start, end)
        for across in range(4):
            is_side = move_table.topology.sides >> across & 1
            if direction >= 0 and is_side and across != direction & 3:
                ends = [end]
                _add_beside(move_table, start, direction, across, ends, widest)
                _add_beside(move_table, start, direction, across + 4, ends, widest)
                if len(ends) <= widest:
                    best, widest = ends, len(ends) - 1
    return best


def _add_beside(
    move_table: MoveTable, cell: int, direction: int, across: int, ends: list[int], widest: int
) -> None:
    """Go across the way from a cell, for as long as the same step can be taken."""
    topology = move_table.topology
    while len(ends) <= widest and move_table.can(cell, across):
        cell = topology.neighbor(cell, across)
        if not move_table.can(cell, direction):
            return
        ends.append(topology.neighbor(cell, direction))
