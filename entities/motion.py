"""Moves a world's units each frame, and records their tracks so that none can skip an Area."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import arcade
import numpy as np
from numpy.typing import NDArray

import pathing
from pathing import Agent, PathService, Point

UnitT = TypeVar("UnitT", bound=arcade.Sprite)
Follow = Callable[[Point, float], bool]
"""Takes the agent's position and the frame's seconds, and says whether the sprite moved."""


@dataclass(slots=True)
class _Body(Generic[UnitT]):
    """All that a frame needs of a unit, so that it is looked up once."""

    unit: UnitT
    follow: Follow
    track_end: Point | None = None
    """None until tracks are recorded."""


class Motion(Generic[UnitT]):
    """A track is one frame's movement. It bends at waypoints, and has a gap where a unit jumped."""

    def __init__(self, service: PathService) -> None:
        self.agents: dict[UnitT, Agent] = {}
        self._service = service
        self._bodies: dict[Agent, _Body[UnitT]] = {}
        self._is_recording = False
        self._segments: list[float] = []  # four numbers each: tuples would keep the collector busy
        self._segment_units: list[UnitT] = []

    def add(self, unit: UnitT, agent: Agent, follow: Follow) -> None:
        self.agents[unit], self._bodies[agent] = agent, _Body(unit, follow)
        if self._is_recording:
            self._start_track(agent)

    def remove(self, unit: UnitT) -> None:
        del self._bodies[self.agents.pop(unit)]

    def update(self, dt: float) -> None:
        self._segments, self._segment_units = [], []
        service = self._service
        service.update(dt)
        # By columns, since a list for each row would keep the collector busy.
        points = zip(*service.positions.T.tolist(), strict=True)
        for body, point in zip(map(self._bodies.get, service.agents), points, strict=True):
            if body and body.follow(point, dt):
                self._extend_track(body, point)

    def record_tracks(self) -> None:
        """Tracks cost time in every frame, so none is kept until this is called."""
        if not self._is_recording:
            self._is_recording = True
            for agent in self._bodies:
                self._start_track(agent)

    def jump(self, agent: Agent, point: Point) -> None:
        if (body := self._bodies.get(agent)) and body.track_end:
            body.track_end = point

    def positions(self) -> tuple[list[UnitT], NDArray[np.float64]]:
        """The units, and where each is. A script may have given the service other agents too."""
        agents = self._service.agents
        if agents == list(self._bodies):  # the usual case, in which no unit need be looked up
            return list(self.agents), self._service.positions
        ours = [index for index, agent in enumerate(agents) if agent in self._bodies]
        return [self._bodies[agents[index]].unit for index in ours], self._service.positions[ours]

    def tracks(self) -> tuple[list[UnitT], NDArray[np.float64]]:
        """The segments of this frame's tracks, each with its unit, which may have left since."""
        return self._segment_units, np.array(self._segments, float).reshape(-1, 2, 2)

    def _start_track(self, agent: Agent) -> None:
        body = self._bodies[agent]
        body.track_end = agent.position
        # Plain connections, so that they don't belong to the running script and end with it.
        pathing.Signal.connect(agent.waypoint_reached, partial(self._extend_track, body))
        pathing.Signal.connect(agent.link_reached, lambda _, end: self.jump(agent, end))

    def _extend_track(self, body: _Body[UnitT], point: Point) -> None:
        if end := body.track_end:
            self._segments += *end, *point
            self._segment_units.append(body.unit)
            body.track_end = point
