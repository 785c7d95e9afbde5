"""Moves a world's units each frame, and records their tracks so that none can skip an Area."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import arcade
import numpy as np
import shapely

import pathing
from pathing import Agent, PathService, Point

UnitT = TypeVar("UnitT", bound=arcade.Sprite)
Follow = Callable[[float, float, float], bool]
"""Takes the agent's x and y and the frame's seconds, and says whether the sprite moved."""

_NO_SEGMENTS = np.empty((0, 2, 2))


class Motion(Generic[UnitT]):
    """A track is one frame's movement. It bends at waypoints, and has a gap where a unit jumped."""

    def __init__(self, service: PathService) -> None:
        self.agents: dict[UnitT, Agent] = {}
        self._service = service
        self._units: dict[Agent, UnitT] = {}
        self._followers: dict[Agent, Follow] = {}
        self._is_recording = False
        self._track_ends: dict[Agent, Point] = {}
        self._segments: list[tuple[Point, Point]] = []
        self._segment_agents: list[Agent] = []
        self._array = _NO_SEGMENTS  # the segments again, shared by the frame's queries

    def add(self, unit: UnitT, agent: Agent, follow: Follow) -> None:
        self.agents[unit], self._units[agent], self._followers[agent] = agent, unit, follow
        if self._is_recording:
            self._start_track(agent)

    def remove(self, unit: UnitT) -> None:
        agent = self.agents.pop(unit)
        del self._units[agent], self._followers[agent]
        self._track_ends.pop(agent, None)

    def update(self, dt: float) -> None:
        self._segments, self._segment_agents, self._array = [], [], _NO_SEGMENTS
        service, followers = self._service, self._followers
        service.update(dt)
        for agent, (x, y) in zip(service.agents, service.positions.tolist(), strict=True):
            if (follow := followers.get(agent)) and follow(x, y, dt) and self._is_recording:
                self._extend_track(agent, (x, y))

    def record_tracks(self) -> None:
        """Tracks cost time in every frame, so none is kept until this is called."""
        if not self._is_recording:
            self._is_recording = True
            for agent in self._units:
                self._start_track(agent)

    def jump(self, agent: Agent, point: Point) -> None:
        if agent in self._track_ends:
            self._track_ends[agent] = point

    def units_inside(self, shape: shapely.Geometry, origin: Point) -> list[UnitT]:
        """The units whose centres are in a shape, which is given relative to `origin`."""
        x, y = (self._service.positions - origin).T
        found = np.flatnonzero(shapely.intersects_xy(shape, x, y)).tolist()
        agents = self._service.agents if found else []
        return self._units_of([agents[index] for index in found])

    def units_crossing(self, shape: shapely.Geometry, origin: Point) -> list[UnitT]:
        """The units whose tracks meet such a shape."""
        if len(self._array) != len(self._segments):
            self._array = np.array(self._segments)
        lines, (low, high) = self._array - origin, np.reshape(shapely.bounds(shape), (2, 2))
        near = np.flatnonzero(((lines.max(axis=1) >= low) & (lines.min(axis=1) <= high)).all(1))
        if not len(near):
            return []
        met = shapely.intersects(shape, shapely.linestrings(lines[near]))
        return self._units_of([self._segment_agents[index] for index in near[met]])

    def _units_of(self, agents: list[Agent]) -> list[UnitT]:
        return [self._units[agent] for agent in agents if agent in self._units]

    def _start_track(self, agent: Agent) -> None:
        self._track_ends[agent] = agent.position
        # Plain connections, so that they don't belong to the running script and end with it.
        pathing.Signal.connect(agent.waypoint_reached, partial(self._extend_track, agent))
        pathing.Signal.connect(agent.link_reached, lambda _, end: self.jump(agent, end))

    def _extend_track(self, agent: Agent, point: Point) -> None:
        if (end := self._track_ends.get(agent)) is not None:
            self._segments.append((end, point))
            self._segment_agents.append(agent)
            self._track_ends[agent] = point
