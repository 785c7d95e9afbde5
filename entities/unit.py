"""An entity that walks."""

import math
from collections.abc import Awaitable, Mapping
from numbers import Real
from typing import Any, ClassVar

import arcade
from arcade.types import Color

from levels import LevelError
from pathing import Agent, Point

from .appearance import has_no_texture, set_person
from .entity import Entity
from .scripting.coroutines import Wait
from .scripting.exports import export
from .vision import View

_CELLS_A_SECOND = 5
_AMOUNTS = ("speed", "turn_speed", "view_distance", "view_angle")
_place_sprite = vars(arcade.BasicSprite)["position"].fset


class Unit(Entity):
    """A sprite and an agent that never disagree: the agent leads, and the sprite follows."""

    speed: float | None = export(None)
    """World units a second, on ground that costs 1. If it is unset or 0, five cells a second."""
    selectable: bool = export(True)
    """Whether the player can select it and give it orders."""
    pushable: bool = export(True)
    """Whether, when idle, it makes way for others and then returns to its place."""
    rotates: bool = export(False)
    """Whether its picture, which must face down, turns to face its way. The default one does."""
    turn_speed: float = export(720.0)
    """Degrees a second at which that picture turns, and its view with it."""
    view_distance: float = export(0.0)
    """How far it sees, in world units. Above 0, its view is drawn, and limits `can_see`."""
    view_angle: float = export(90.0)
    """How wide that view is, in degrees."""
    view_color: Color = export(Color(255, 226, 120))

    agent_options: ClassVar[Mapping[str, Any]] = {
        "slowed_by_terrain": True,
        "avoidance_enabled": True,
    }
    """What `PathService.add_agent` is given besides the speed and `pushable`."""

    agent: Agent
    facing: Point = (0.0, -1.0)
    """The direction in which it last moved, of length 1."""

    _has_agent = False
    _heading: float | None = None  # the angle that it is turning to
    _trip: "_Trip | None" = None

    @property
    def position(self) -> Point:
        # The agent is ahead of the sprite while its signals are being emitted.
        return self.agent.position if self._has_agent else (self._position[0], self._position[1])

    @position.setter
    def position(self, point: arcade.types.Point2) -> None:
        if self._has_agent:
            self.agent.position = point
            point = self.agent.position  # beside the point, if somebody stands there
            self.world._tracks.jump(self, point)
        _place_sprite(self, tuple(point))

    @property
    def center_x(self) -> float:
        return self.position[0]

    @center_x.setter
    def center_x(self, x: float) -> None:
        self.position = x, self.position[1]

    @property
    def center_y(self) -> float:
        return self.position[1]

    @center_y.setter
    def center_y(self, y: float) -> None:
        self.position = self.position[0], y

    @property
    def view(self) -> View:
        """The wedge that `view_distance` and `view_angle` give it just now."""
        x, y = self.facing
        bearing = math.radians(-90 - self.angle) if self.rotates else math.atan2(y, x)
        spread = math.radians(self.view_angle)
        return View(self.world.grid, self.position, bearing, spread, self.view_distance)

    @property
    def queued_points(self) -> list[Point]:
        """Where it will go after its present walk."""
        return [stop.point for stop in self.world.waypoints.queue if self in stop.units]

    def can_see(self, other: Entity) -> bool:
        return self.view.contains(other.position) if self.view_distance else super().can_see(other)

    def look_at(self, point: Point) -> None:
        """Turn towards a point. Walking turns it back to face its way."""
        self._face(point[0] - self.center_x, point[1] - self.center_y)

    def move_to(self, target: Point | Entity) -> Awaitable[bool]:
        """Set off at once. Awaited, it gives whether the unit got there.

        That is False if it was stopped, sent elsewhere or freed, or could only get near.
        """
        if not self._has_agent:
            return Wait(lambda: False)
        point = target.position if isinstance(target, Entity) else target
        self.world.waypoints.drop(self)
        trip = self._trip
        if trip is None or trip.outcome() is not None or trip.target != tuple(point):
            self._give_up_trip()
        self.agent.target_position = point
        self._trip = self._trip or _Trip(self.agent)
        return Wait(self._trip.outcome)

    def stop(self) -> None:
        super().stop()
        if self._has_agent:
            self._give_up_trip()
            self.world.waypoints.drop(self)
            self.agent.stop()

    def _give_up_trip(self) -> None:
        if self._trip and self._trip.outcome() is None:
            self._trip.arrived = False
        self._trip = None

    def _follow_agent(self, x: float, y: float, dt: float) -> None:
        """Called each frame for every unit, so one that stands still must cost next to nothing."""
        dx, dy = x - self._position[0], y - self._position[1]
        if dx or dy:
            _place_sprite(self, (x, y))
            self.world._tracks.extend(self, (x, y))
            self._face(dx, dy)
        if self._heading is not None and self.rotates:
            turn, most = (self._heading - self._angle + 180) % 360 - 180, self.turn_speed * dt
            if abs(turn) <= most:
                self.angle, self._heading = self._heading, None
            else:
                self.angle += math.copysign(most, turn)

    def _face(self, dx: float, dy: float) -> None:
        if (length := math.hypot(dx, dy)) > 1e-6:
            self.facing = dx / length, dy / length
            self._heading = math.degrees(math.atan2(-dx, -dy))

    def _join_world(self) -> None:
        world = self.world
        for name in Unit._exports:
            self._accept(name)
        if has_no_texture(self):
            set_person(self, "blue" if self.selectable else "red", world.cell_size * 1.1)
            self.rotates = True
        self.visible = True  # spawn points are often on a hidden layer
        self.speed = self.speed or _CELLS_A_SECOND * world.cell_size
        options = {"pushable": self.pushable, **self.agent_options}
        self.agent = world.service.add_agent(self.position, speed=self.speed, **options)
        self._has_agent = True
        _place_sprite(self, self.position)
        world._unit_of[self.agent] = self
        if world._has_areas:
            world._tracks.follow(self)

    def _leave_world(self) -> None:
        if self._has_agent:
            self._give_up_trip()
            _place_sprite(self, self.position)
            self._has_agent = False
            self.world.waypoints.drop(self)
            self.world._tracks.forget(self)
            del self.world._unit_of[self.agent]
            self.world.service.remove_agent(self.agent)

    def _check_export(self, name: str) -> None:
        value = getattr(self, name)
        if name in _AMOUNTS and not (name == "speed" and value is None):
            if not (isinstance(value, Real) and math.isfinite(value)):
                raise LevelError(f"is {value!r}; it must be a number")
            if value < 0:
                raise LevelError(f"is {value:g}; it must not be negative")
        if name == "view_angle" and value > 360:
            raise LevelError(f"is {value:g}; it must be 360 at most")

    def _export_changed(self, name: str) -> None:
        if self._has_agent:
            self._accept(name)
            if name == "speed":
                self.agent.speed = self.speed or _CELLS_A_SECOND * self.world.cell_size
            elif name == "pushable":
                self.agent.pushable = self.pushable

    def _accept(self, name: str) -> None:
        """Blame a bad value on the script that gave it, and not on a later frame."""
        try:
            self._check_export(name)
        except LevelError as error:
            raise ValueError(f"{name} {error}") from None
        if name == "view_color":
            vars(self)[name] = Color.from_iterable(self.view_color)


class _Trip:
    """One `move_to`. Once known, its outcome never changes."""

    def __init__(self, agent: Agent) -> None:
        self.agent, self.target = agent, agent.target_position
        self.arrived: bool | None = None

    def outcome(self) -> bool | None:
        if self.arrived is None:
            if self.agent.target_position != self.target:
                self.arrived = False
            elif self.agent.is_navigation_finished():
                self.arrived = self.agent.is_target_reached()
        return self.arrived
