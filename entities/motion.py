"""Moves a world's units each frame, and records their tracks so that none can skip an Area."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import arcade
import numpy as np
from numpy.typing import NDArray

import pathing
from pathing import Agent, PathService, Point

UnitT = TypeVar("UnitT", bound=arcade.Sprite)
Follow = Callable[[float, float, float], bool]
"""Takes the agent's x and y and the frame's seconds, and says whether the sprite moved."""


class Motion(Generic[UnitT]):
    """A track is one frame's movement. It bends at waypoints, and has a gap where a unit jumped."""

    def __init__(self, service: PathService) -> None:
        self.agents: dict[UnitT, Agent] = {}
        self._service = service
        self._units: dict[Agent, UnitT] = {}
        self._followers: dict[Agent, Follow] = {}
        self._is_recording = False
        self._track_ends: dict[Agent, Point] = {}
        self._segments: list[float] = []  # four numbers each: tuples would keep the collector busy
        self._segment_units: list[UnitT] = []

    def add(self, unit: UnitT, agent: Agent, follow: Follow) -> None:
        self.agents[unit], self._units[agent], self._followers[agent] = agent, unit, follow
        if self._is_recording:
            self._start_track(agent)

    def remove(self, unit: UnitT) -> None:
        agent = self.agents.pop(unit)
        del self._units[agent], self._followers[agent]
        self._track_ends.pop(agent, None)

    def update(self, dt: float) -> None:
        self._segments, self._segment_units = [], []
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

    def positions(self) -> tuple[list[UnitT], NDArray[np.float64]]:
        """The units, and where each is. A script may have given the service other agents too."""
        agents = self._service.agents
        ours = [index for index, agent in enumerate(agents) if agent in self._units]
        return [self._units[agents[index]] for index in ours], self._service.positions[ours]

    def tracks(self) -> tuple[list[UnitT], NDArray[np.float64]]:
        """The segments of this frame's tracks, each with the unit that walked it."""
        ours = [index for index, unit in enumerate(self._segment_units) if unit in self.agents]
        segments = np.array(self._segments, float).reshape(-1, 2, 2)
        return [self._segment_units[index] for index in ours], segments[ours]

    def _start_track(self, agent: Agent) -> None:
        self._track_ends[agent] = agent.position
        # Plain connections, so that they don't belong to the running script and end with it.
        pathing.Signal.connect(agent.waypoint_reached, partial(self._extend_track, agent))
        pathing.Signal.connect(agent.link_reached, lambda _, end: self.jump(agent, end))

    def _extend_track(self, agent: Agent, point: Point) -> None:
        if (end := self._track_ends.get(agent)) is not None:
            self._segments += *end, *point
            self._segment_units.append(self._units[agent])
            self._track_ends[agent] = point
