"""The base of everything that lives in a world, and its life cycle.

Scripts subclass it and may use any ordinary name, so the engine's own members are `__private` or
`__dunder__`.
"""

import math
from collections.abc import Awaitable, Callable, Mapping
from copy import deepcopy
from inspect import iscoroutinefunction, isgeneratorfunction
from typing import Any, ClassVar, NamedTuple

import arcade

import pathing
from levels import MapObject
from pathing import Cell

from .base_world import BaseWorld
from .scripting.coroutines import Runner, Wait
from .scripting.exports import Export, collect_exports
from .scripting.signals import Signal

_ROUNDING = 1e-9  # seconds; without it, sixty frames of 1/60 could fall short of a second


class Hooks(NamedTuple):
    """The world's handle for starting an entity. After that it runs and frees itself."""

    enter: Callable[[], None]
    ready: Callable[[], None]


class Entity(arcade.Sprite):
    """A sprite with a script. A `World` makes them, from the map or through `spawn`."""

    world: BaseWorld["Entity", Any]
    name: str = ""
    map_object: MapObject | None = None
    """The Tiled object that it was made from, if any."""
    is_freed: bool = False
    freed = Signal()

    __exports__: ClassVar[Mapping[str, Export]] = {}
    __runner__: Runner
    __has_entered = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__exports__ = collect_exports(cls)
        for hook in "_ready", "_process", "_enter_world", "_internal_process", "_exit_world":
            if hook != "_ready" and iscoroutinefunction(getattr(cls, hook)):
                raise TypeError(f"{cls.__name__}.{hook} can't be async; await in _ready instead")
            if isgeneratorfunction(getattr(cls, hook)):  # Godot 3's way to wait; it would never run
                raise TypeError(f"{cls.__name__}.{hook} can't yield; await in `async def _ready`")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for base in type(self).__mro__:
            for name, value in vars(base).items():
                if isinstance(value, pathing.Signal):
                    vars(self)[name] = Signal()
        for name, field in self.__exports__.items():
            vars(self)[name] = deepcopy(field.default)

    def __str__(self) -> str:
        kind = type(self).__name__
        if self.name:
            return f'{kind} "{self.name}"'
        return f"{kind} {self.map_object.id}" if self.map_object else kind

    def _ready(self) -> Any:
        """Called once, after the map's entities have all entered the world. It may be `async`."""

    def _process(self, delta: float) -> None:
        """Called every frame, with the seconds since the last."""

    # Base classes use the next three, so that `_ready` and `_process` need not call `super()`.

    def _enter_world(self) -> None:
        """Called once its exports are set, before `_ready`."""

    def _internal_process(self, delta: float) -> None:
        """Called every frame, after units move and before coroutines and `_process`."""

    def _exit_world(self) -> None:
        """Called as it is freed, even if `_enter_world` failed part-way."""

    @property
    def cell(self) -> Cell:
        return self.world.grid.to_cell(self.position)

    def distance_to(self, other: "Entity") -> float:
        return math.dist(self.position, other.position)

    def can_see(self, other: "Entity") -> bool:
        """Whether no blocked cell, such as a wall or a closed door, lies between the two."""
        grid, ends = self.world.grid, (self.cell, other.cell)
        return all(map(grid.contains, ends)) and grid.has_line_of_sight(*ends)

    def wait(self, seconds: float) -> Awaitable[object]:
        """Await this to let game time pass: one frame at least."""
        if not seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
        due = self.world.time + seconds - _ROUNDING
        return Wait(lambda: self.world.time >= due or None)

    def start(self, coroutine: Awaitable[Any]) -> None:
        """Run a coroutine beside the entity's others: `self.start(self.blink())`."""
        self.__runner__.start(coroutine)

    def add_to_group(self, group: str) -> None:
        if not self.is_freed:
            self.world.groups[group][self] = None

    def remove_from_group(self, group: str) -> None:
        self.world.groups.get(group, {}).pop(self, None)

    def is_in_group(self, group: str) -> bool:
        return self in self.world.groups.get(group, ())

    def queue_free(self) -> None:
        """Free the entity at the end of the frame. `kill` does it at once."""
        self.world.scheduler.deferred.append(self.remove_from_sprite_lists)

    def remove_from_sprite_lists(self) -> None:
        """Free the entity. Arcade's `kill` calls this."""
        if self.is_freed:
            return
        self.is_freed = True
        self.__runner__.stop()
        if self.__has_entered:
            self.__runner__.clean_up(self._exit_world)
        for members in self.world.groups.values():
            members.pop(self, None)
        super().remove_from_sprite_lists()
        self.freed.emit()

    def __hooks__(self) -> Hooks:
        return Hooks(self.__enter, lambda: self.__runner__.call(self._ready))

    def __enter(self) -> None:
        for name, field in self.__exports__.items():
            if field.setter:  # it hasn't seen the default yet
                setattr(self, name, getattr(self, name))
        # Only entities that override a per-frame hook cost anything in a frame.
        cls, runner, scheduler = type(self), self.__runner__, self.world.scheduler
        if cls._internal_process is not Entity._internal_process:
            scheduler.internal[runner] = lambda delta: runner.call(self._internal_process, delta)
        if cls._process is not Entity._process:
            scheduler.processing[runner] = lambda delta: runner.call(self._process, delta)
        self.__has_entered = True
        self._enter_world()
