"""An entity that walks."""

import math
from collections.abc import Awaitable, Mapping
from functools import partial
from numbers import Real
from typing import Any, ClassVar

import arcade
from arcade.types import Color

from levels import LevelError
from pathing import Agent, Point

from .appearance import has_no_texture, set_person
from .base_world import BaseWorld
from .entity import Entity
from .scripting.coroutines import Wait
from .scripting.exports import export
from .vision import View

UnitWorld = BaseWorld[Entity, "Unit"]  # a world with both of its types known

_DEFAULT_SPEED = 5  # cells a second
_PERSON_SIZE = 1.1  # cells

# The sprite's own position, which Unit's property hides. `super()` has no way to assign one.
_get_sprite_position = vars(arcade.BasicSprite)["position"].fget
_set_sprite_position = vars(arcade.BasicSprite)["position"].fset


def _check_amount(unit: "Unit", value: float, most: float = math.inf) -> float:
    if not (isinstance(value, Real) and math.isfinite(value)):
        raise LevelError(f"is {value!r}; it must be a number")
    if value < 0:
        raise LevelError(f"is {value:g}; it must not be negative")
    if value > most:
        raise LevelError(f"is {value:g}; it must be {most} at most")
    return value


def _set_speed(unit: "Unit", speed: float | None) -> float | None:
    if speed is not None:
        _check_amount(unit, speed)
    if agent := unit.world.motion.agents.get(unit):
        agent.speed = speed or _DEFAULT_SPEED * unit.world.cell_size
    return speed


def _set_pushable(unit: "Unit", pushable: bool) -> bool:
    if agent := unit.world.motion.agents.get(unit):
        agent.pushable = pushable
    return pushable


class Unit(Entity):
    """An entity with a `pathing` agent. The agent moves, and the sprite follows it."""

    speed: float | None = export(None, setter=_set_speed)
    """World units a second, on ground that costs 1. If it is unset or 0, five cells a second."""
    selectable: bool = export(True)
    """Whether the player can select it and give it orders."""
    pushable: bool = export(True, setter=_set_pushable)
    """Whether, when idle, it makes way for others and then returns to its place."""
    rotates: bool = export(False)
    """Whether its picture, which must face down, turns as the unit does. The default one does."""
    turn_speed: float = export(720.0, setter=_check_amount)
    """Degrees a second at which that picture turns, and its view with it."""
    view_distance: float = export(0.0, setter=_check_amount)
    """How far it sees, in world units. Above 0, its view is drawn, and limits `can_see`."""
    view_angle: float = export(90.0, setter=partial(_check_amount, most=360))
    """How wide that view is, in degrees."""
    view_color: Color = export(Color(255, 226, 120), setter=lambda _, rgb: Color.from_iterable(rgb))

    agent_options: ClassVar[Mapping[str, Any]] = {
        "slowed_by_terrain": True,
        "avoidance_enabled": True,
    }
    """What `PathService.add_agent` is given besides the speed and `pushable`."""

    world: UnitWorld
    agent: Agent
    facing: Point = (0.0, -1.0)
    """The direction in which it last moved, of length 1."""

    __has_agent = False
    __heading: float | None = None  # the angle that it is turning to

    @property
    def position(self) -> Point:
        # The agent is ahead of the sprite while its signals are being emitted.
        x, y = self.agent.position if self.__has_agent else _get_sprite_position(self)
        return x, y

    @position.setter
    def position(self, point: arcade.types.Point2) -> None:
        if self.__has_agent:
            self.agent.position = point
            point = self.agent.position  # beside the point, if somebody stands there
            self.world.motion.jump(self.agent, point)
        _set_sprite_position(self, tuple(point))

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
        return [stop.point for stop in self.world.orders.queue if self in stop.units]

    def can_see(self, other: Entity) -> bool:
        return self.view.contains(other.position) if self.view_distance else super().can_see(other)

    def look_at(self, point: Point) -> None:
        """Turn towards a point. When it next moves, it faces the way it is going."""
        self.__face(point[0] - self.center_x, point[1] - self.center_y)

    def move_to(self, target: Point | Entity) -> Awaitable[bool]:
        """Set off at once. Awaited, it gives whether the unit got there.

        That is False if it was stopped, sent elsewhere or freed, or could only get near.
        """
        if not self.__has_agent:
            return Wait(lambda: False)
        point = target.position if isinstance(target, Entity) else target
        return Wait(self.world.orders.move(self, point).outcome)

    def stop(self) -> None:
        super().stop()
        if self.__has_agent:
            self.world.orders.cancel(self)
            self.agent.stop()

    def _enter_world(self) -> None:
        world = self.world
        if has_no_texture(self):
            set_person(self, "blue" if self.selectable else "red", _PERSON_SIZE * world.cell_size)
            self.rotates = True
        self.visible = True  # spawn points are often on a hidden layer
        self.speed = self.speed or _DEFAULT_SPEED * world.cell_size
        options = {"pushable": self.pushable, **self.agent_options}
        self.agent = world.service.add_agent(self.position, speed=self.speed, **options)
        self.__has_agent = True
        _set_sprite_position(self, self.position)
        world.motion.add(self, self.agent, self.__follow_agent)

    def _exit_world(self) -> None:
        if self.__has_agent:
            _set_sprite_position(self, self.position)
            self.__has_agent = False
            self.world.orders.cancel(self)
            self.world.motion.remove(self)
            self.world.service.remove_agent(self.agent)

    def __follow_agent(self, x: float, y: float, dt: float) -> bool:
        """This runs for every unit in every frame, so it must be cheap."""
        old_x, old_y = _get_sprite_position(self)
        moved: bool = x != old_x or y != old_y
        if moved:
            _set_sprite_position(self, (x, y))
            self.__face(x - old_x, y - old_y)
        if self.__heading is not None and self.rotates:
            turn = (self.__heading - self.angle + 180) % 360 - 180
            if abs(turn) > (most := self.turn_speed * dt):
                self.angle += math.copysign(most, turn)
            else:
                if turn:  # Arcade's setter is slow, and most units are going straight
                    self.angle = self.__heading
                self.__heading = None
        return moved

    def __face(self, dx: float, dy: float) -> None:
        if (length := math.hypot(dx, dy)) > 1e-6:
            self.facing = dx / length, dy / length
            self.__heading = math.degrees(math.atan2(-dx, -dy))
