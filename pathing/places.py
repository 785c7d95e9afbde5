"""Which cells are spoken for, so that agents who each need a place of their own get one."""

from collections.abc import Iterator
from heapq import heappop, heappush

from .graph import Graph


class Places:
    def __init__(self, width: int) -> None:
        self._width = width
        self._holders: dict[int, object] = {}
        self._held: dict[object, list[int]] = {}

    def is_free(self, index: int, size: int, holder: object = None) -> bool:
        """A holder's own place is free to it."""
        return all(self._holders.get(at, holder) is holder for at in self._footprint(index, size))

    def claim(self, index: int, size: int, holder: object) -> bool:
        """Give up any other place, and take this one if it is free."""
        self.release(holder)
        if not self.is_free(index, size):
            return False
        self._held[holder] = self._footprint(index, size)
        self._holders.update(dict.fromkeys(self._held[holder], holder))
        return True

    def release(self, holder: object) -> None:
        for index in self._held.pop(holder, ()):
            del self._holders[index]

    def _footprint(self, index: int, size: int) -> list[int]:
        return [index + y * self._width + x for y in range(size) for x in range(size)]


def by_walking_distance(graph: Graph, start: int) -> Iterator[int]:
    """Every cell that can be reached, fewest steps first.

    Costs are left out, or a group would string out along a road instead of gathering.
    """
    lattice, seen, frontier = graph.board.lattice, set(), [(0.0, start)]
    while frontier:
        distance, index = heappop(frontier)
        if index not in seen:
            seen.add(index)
            yield index
            for neighbor in graph.board.neighbors(index):
                direction = lattice.direction(index, neighbor)
                if neighbor not in seen and direction >= 0:
                    length = 1 if lattice.sides >> direction & 1 else 1.4142
                    heappush(frontier, (distance + length, neighbor))
