"""Chooses patterns for some cells so that every edge and corner matches the neighbours'.

Neighbouring cells share *points*: their corners, and the middles of their edges. Each point has a
set of terrains that it could still have. Points are settled one at a time, each on its wanted
terrain if possible, and each choice rules out whatever no tile could go with (arc consistency).
There is no backtracking, so the work is bounded, and a rare solution may be missed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from pathing import Cell

from ..geometry import Geometry
from ..terrain_sets import AROUND, Pattern

Point = tuple[int, int]


class Lattice:
    """Names the points of a grid's cells. As in Tiled, a staggered cell's top is its top right."""

    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._ways = [(x - y, x + y) for x, y in AROUND] if geometry.is_staggered else AROUND

    def points(self, cell: Cell) -> list[Point]:
        """In the order of a pattern."""
        x, y = self._centre(cell)
        return [(x + across, y + down) for across, down in self._ways]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells on the grid that share a point with this one."""
        x, y = self._centre(cell)
        cells = (self._cell(x + 2 * across, y + 2 * down) for across, down in self._ways)
        return [cell for cell in cells if self._geometry.holds(*cell)]

    def _centre(self, cell: Cell) -> Point:
        (x, y), geometry = cell, self._geometry
        if geometry.is_staggered and geometry.stagger_axis == "y":
            x = 2 * x + (y + (geometry.stagger_index == "even")) % 2
        elif geometry.is_staggered:
            y = 2 * y + (x + (geometry.stagger_index == "even")) % 2
        return 2 * x, 2 * y

    def _cell(self, x: int, y: int) -> Cell:
        if not self._geometry.is_staggered:
            return x // 2, y // 2
        return (x // 4, y // 2) if self._geometry.stagger_axis == "y" else (x // 2, y // 4)


class Matching:
    """`options` has each free cell's patterns, and `given` the terrains that points are held to."""

    def __init__(
        self,
        lattice: Lattice,
        slots: Sequence[int],
        options: Mapping[Cell, list[Pattern]],
        given: Mapping[Point, set[int]],
    ) -> None:
        self._options, self._terrains = dict(options), dict(given)
        self._points: dict[Cell, list[tuple[int, Point]]] = {}
        self._cells: dict[Point, list[Cell]] = defaultdict(list)
        for cell in options:
            points = lattice.points(cell)
            self._points[cell] = [(slot, points[slot]) for slot in slots]
            for slot in slots:
                self._cells[points[slot]].append(cell)

    def solve(self, wanted: Mapping[Point, int]) -> dict[Cell, Pattern] | None:
        """The earlier points of `wanted` come first. None if no way to match was found."""
        if not self._narrow({}, self._options):
            return None
        for point in dict.fromkeys([*filter(self._cells.__contains__, wanted), *self._cells]):
            terrains = sorted(self._terrains[point], key=lambda n: (n != wanted.get(point), n))
            if len(terrains) > 1 and not any(
                self._narrow({point: {terrain}}, self._cells[point]) for terrain in terrains
            ):
                return None
        return {cell: patterns[0] for cell, patterns in self._options.items()}

    def _narrow(self, terrains: dict[Point, set[int]], cells: Iterable[Cell]) -> bool:
        """Follow a choice through. If some cell is left with no pattern, nothing is changed."""
        options: dict[Cell, list[Pattern]] = {}
        waiting = dict.fromkeys(cells)
        while waiting:
            cell, _ = waiting.popitem()
            patterns = options.get(cell) or self._options[cell]
            known = [terrains.get(p) or self._terrains.get(p) for _, p in self._points[cell]]
            for (slot, _), allowed in zip(self._points[cell], known, strict=True):
                if allowed is not None:
                    patterns = [pattern for pattern in patterns if pattern[slot] in allowed]
            if not patterns:
                return False
            options[cell] = patterns
            for (slot, point), allowed in zip(self._points[cell], known, strict=True):
                if (possible := {pattern[slot] for pattern in patterns}) != allowed:
                    terrains[point] = possible
                    waiting |= {other: None for other in self._cells[point] if other != cell}
        self._options |= options
        self._terrains |= terrains
        return True
