"""Finds who is in each area, item and exit, with one spatial query a frame for them all."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import arcade
import numpy as np
import shapely
from numpy.typing import NDArray

from pathing import Point

from .motion import Motion, UnitT

BodyT = TypeVar("BodyT", bound=arcade.Sprite)
Listener = Callable[[Any, bool], None]
"""Takes a unit or other entity, and whether it came in rather than went out."""


@dataclass(eq=False)
class Sensor:
    """A shape that moves with its owner. It senses a body's centre."""

    owner: arcade.Sprite
    shape: shapely.Geometry
    """Relative to the owner's position."""
    on_unit: Listener
    on_prop: Listener | None


Event = tuple[Sensor, Listener, arcade.Sprite, bool]


class SensorTree:
    """Where the sensors were at one moment."""

    def __init__(self, sensors: list[Sensor], origins: list[Any]) -> None:
        self.sensors, self.origins = sensors, origins
        self._origins = np.array(origins, float).reshape(-1, 2)
        self._shapes = np.array([sensor.shape for sensor in sensors], object)
        boxes = shapely.bounds(self._shapes) + np.tile(self._origins, 2)
        self._tree = shapely.STRtree(shapely.box(*boxes.T))

    def containing(self, points: NDArray[np.float64]) -> Iterable[list[int]]:
        """Pairs of indexes: a point, and a sensor that it is in."""
        point, sensor = pairs = self._tree.query(shapely.points(points))
        x, y = (points[point] - self._origins[sensor]).T
        return list(pairs.T[shapely.intersects_xy(self._shapes[sensor], x, y)].tolist())

    def crossed_by(self, segments: NDArray[np.float64]) -> Iterable[list[int]]:
        """Pairs of indexes: a segment, and a sensor that it meets."""
        segment, sensor = pairs = self._tree.query(shapely.linestrings(segments))
        lines = shapely.linestrings(segments[segment] - self._origins[sensor, None])
        return list(pairs.T[shapely.intersects(self._shapes[sensor], lines)].tolist())


class Sensors(Generic[UnitT]):
    """A frame costs the number of sensors plus bodies, and not their product."""

    def __init__(self, motion: Motion[UnitT], props: Iterable[arcade.Sprite]) -> None:
        self._motion, self._props = motion, props
        self._sensors: dict[Sensor, None] = {}  # a set that keeps its order
        self._tree = SensorTree([], [])
        self.is_stale = False
        """Set this when a prop comes, goes or moves. Until then, none is looked at."""
        # Only the sensors that have somebody inside are listed.
        self._units_inside: dict[Sensor, dict[UnitT, None]] = {}
        self._props_inside: dict[Sensor, dict[arcade.Sprite, None]] = {}
        self._unit_tree: tuple[list[UnitT], shapely.STRtree] | None = None

    def add(
        self,
        owner: arcade.Sprite,
        shape: shapely.Geometry,
        on_unit: Listener,
        on_prop: Listener | None = None,
    ) -> Sensor:
        """`shape` is in world points, with the owner where it is now."""
        relative = shapely.transform(shape, lambda points: points - owner.position)
        shapely.prepare(relative)
        sensor = Sensor(owner, relative, on_unit, on_prop)
        self._sensors[sensor], self.is_stale = None, True
        self._motion.record_tracks()
        return sensor

    def remove(self, sensor: Sensor | None) -> None:
        if sensor:
            self._sensors.pop(sensor, None)
            self.is_stale = True

    def units_in(self, sensor: Sensor | None) -> list[UnitT]:
        return list(self._units_inside.get(sensor, ())) if sensor else []

    def props_in(self, sensor: Sensor | None) -> list[Any]:
        return list(self._props_inside.get(sensor, ())) if sensor else []

    def put_inside(
        self, sensor: Sensor | None, units: Iterable[Any], props: Iterable[Any] = ()
    ) -> None:
        """For a loaded game: these came in before it was saved. None is one that has gone."""
        if sensor:
            self._units_inside[sensor] = dict.fromkeys(filter(None, units))
            self._props_inside[sensor] = dict.fromkeys(filter(None, props))
            self.is_stale = True

    def units_near(self, point: Point, distance: float) -> list[UnitT]:
        """Those within this distance, going by where they were at the frame's first such call."""
        if self._unit_tree is None:
            units, positions = self._motion.positions()
            self._unit_tree = units, shapely.STRtree(np.asarray(shapely.points(positions)))
        units, tree = self._unit_tree
        found = tree.query(shapely.Point(point), "dwithin", distance)
        return [units[index] for index in sorted(found.tolist())]

    def update(self) -> None:
        self._unit_tree = None
        if not self._sensors and not self._tree.sensors:
            return
        if was_stale := self.is_stale:
            self._refresh()
        # Both are sensed before anybody is told, because a listener may move or free things.
        events = [*self._sense_units(), *(self._sense_props() if was_stale else ())]
        for sensor, listener, body, is_inside in events:
            if sensor in self._sensors:
                listener(body, is_inside)

    def _refresh(self) -> None:
        sensors = list(self._sensors)
        origins = [sensor.owner.position for sensor in sensors]
        if sensors != self._tree.sensors or origins != self._tree.origins:
            self._tree = SensorTree(sensors, origins)
        # A unit doesn't say when it moves.
        self.is_stale = any(sensor.owner in self._motion.agents for sensor in sensors)

    def _sense_units(self) -> Iterator[Event]:
        units, positions = self._motion.positions()
        walkers, segments = self._motion.tracks()
        inside = self._group(self._tree.containing(positions), units)
        crossed = self._tree.crossed_by(segments)
        present = (pair for pair in crossed if walkers[pair[0]] in self._motion.agents)
        crossing = self._group(present, walkers)
        before, self._units_inside = self._units_inside, inside
        for sensor in before | crossing | inside:
            changes = _changes(
                before.get(sensor, {}), crossing.get(sensor, {}), inside.get(sensor, {})
            )
            for unit, is_inside in changes:
                yield sensor, sensor.on_unit, unit, is_inside

    def _sense_props(self) -> Iterator[Event]:
        props = list(self._props)
        points = np.array([prop.position for prop in props], float).reshape(-1, 2)
        inside = self._group(self._tree.containing(points), props)
        for sensor, found in inside.items():
            found.pop(sensor.owner, None)
        before, self._props_inside = self._props_inside, inside
        for sensor in before | inside:
            if sensor.on_prop:
                for prop, is_inside in _changes(before.get(sensor, {}), {}, inside.get(sensor, {})):
                    yield sensor, sensor.on_prop, prop, is_inside

    def _group(
        self, pairs: Iterable[list[int]], bodies: list[BodyT]
    ) -> dict[Sensor, dict[BodyT, None]]:
        """The bodies of each sensor. Sorting keeps the order of events the same on every run."""
        groups: dict[Sensor, dict[BodyT, None]] = {}
        for sensor, body in sorted((sensor, body) for body, sensor in pairs):
            groups.setdefault(self._tree.sensors[sensor], {})[bodies[body]] = None
        return groups


def _changes(
    before: dict[BodyT, None], crossing: dict[BodyT, None], inside: dict[BodyT, None]
) -> Iterator[tuple[BodyT, bool]]:
    """Who came in and who went out. One that went right through within the frame did both."""
    for body in before | crossing | inside:
        if body not in before:
            yield body, True
        if body not in inside:
            yield body, False
