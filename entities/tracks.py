"""The ground that units covered in a frame, so that none is too quick for an Area."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import shapely

import pathing
from pathing import Point

if TYPE_CHECKING:
    from .unit import Unit


class Tracks:
    """A track bends at each waypoint, and has a gap wherever its unit jumped."""

    def __init__(self) -> None:
        self._ends: dict[Unit, Point] = {}
        self.clear()

    def clear(self) -> None:
        self._makers: list[Unit] = []
        self._lines: list[tuple[Point, Point]] = []
        self._array = np.empty((0, 2, 2))

    def follow(self, unit: "Unit") -> None:
        self._ends[unit] = unit.position
        # As plain connections, which outlive whatever script is running now.
        pathing.Signal.connect(unit.agent.waypoint_reached, partial(self.extend, unit))
        pathing.Signal.connect(unit.agent.link_reached, lambda _, end: self.jump(unit, end))

    def forget(self, unit: "Unit") -> None:
        self._ends.pop(unit, None)

    def extend(self, unit: "Unit", point: Point) -> None:
        if (end := self._ends.get(unit)) is not None:
            self._makers.append(unit)
            self._lines.append((end, point))
            self._ends[unit] = point

    def jump(self, unit: "Unit", point: Point) -> None:
        if unit in self._ends:
            self._ends[unit] = point

    def crossing(self, shape: shapely.Geometry, offset: Point) -> list["Unit"]:
        """The units whose tracks meet a shape that has been moved by `offset`."""
        if len(self._array) != len(self._lines):
            self._array = np.array(self._lines)
        lines, (low, high) = self._array - offset, np.reshape(shapely.bounds(shape), (2, 2))
        near = np.flatnonzero(((lines.max(axis=1) >= low) & (lines.min(axis=1) <= high)).all(1))
        if not len(near):
            return []
        met = shapely.intersects(shape, shapely.linestrings(lines[near]))
        return [self._makers[index] for index in near[met]]
