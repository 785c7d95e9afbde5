"""The base of everything that lives in a world."""

import math
from collections.abc import Awaitable
from copy import deepcopy
from inspect import get_annotations, iscoroutine, iscoroutinefunction, isgeneratorfunction
from typing import TYPE_CHECKING, Any, ClassVar

import arcade

import pathing
from levels import MapObject
from pathing import Cell

from .scripting.coroutines import Runner, Wait
from .scripting.exports import Export, exports_of
from .scripting.signals import Signal

if TYPE_CHECKING:
    from .world import World


class Entity(arcade.Sprite):
    """A sprite with a script. A `World` makes them, from the map or through `spawn`."""

    world: "World"
    name: str = ""
    map_object: MapObject | None = None
    """The Tiled object that it plays, if any."""
    is_freed: bool = False
    freed = Signal()

    _runner: Runner
    _stands_in = False  # for a spawn point, on a map that has none
    _exports: ClassVar[dict[str, Export]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        bases = cls.__mro__[1:]
        inherited = {name for base in bases for name in exports_of(base)}
        taken = {"pymunk"}.union(*(vars(base).keys() | get_annotations(base) for base in bases))
        for name, value in list(vars(cls).items()):
            if isinstance(value, Export) and name in taken - inherited:
                raise TypeError(
                    f"{cls.__name__}.{name} can't be an export, as it would hide "
                    f"{bases[0].__name__}.{name}; give it another name"
                )
            if name in inherited and not hasattr(value, "__get__") and type(value) is not Export:
                setattr(cls, name, field := Export(value))  # just a new default
                field.__set_name__(cls, name)
        if iscoroutinefunction(cls._process):
            raise TypeError(f"{cls.__name__}._process can't be async; await in _ready instead")
        for method in cls._ready, cls._process:
            if isgeneratorfunction(method):  # as in Godot 3; its body would never run
                raise TypeError(
                    f"{cls.__name__}.{method.__name__} can't yield; await in `async def _ready`"
                )
        cls._exports = exports_of(cls)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for base in type(self).__mro__:
            for name, value in vars(base).items():
                if isinstance(value, pathing.Signal):
                    vars(self)[name] = Signal()
        vars(self).update({name: deepcopy(field.default) for name, field in self._exports.items()})

    def __str__(self) -> str:
        kind = type(self).__name__
        if self.name:
            return f'{kind} "{self.name}"'
        return f"{kind} {self.map_object.id}" if self.map_object else kind

    def _ready(self) -> Any:
        """Called once, when the whole level stands. It may be `async`."""

    def _process(self, delta: float) -> None:
        """Called every frame, with the seconds since the last."""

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
        world = self.world
        due = world.time + seconds - 1e-9  # sixty sixtieths must make a second
        return Wait(lambda: world.time >= due or None)

    def start(self, coroutine: Awaitable[Any]) -> None:
        """Run a coroutine beside the entity's others: `self.start(self.blink())`."""
        self._runner.start(coroutine)
        if self._runner.is_stopped and iscoroutine(coroutine):
            coroutine.close()

    def add_to_group(self, group: str) -> None:
        if not self.is_freed:
            self.world._groups.setdefault(group, {})[self] = None

    def remove_from_group(self, group: str) -> None:
        self.world._groups.get(group, {}).pop(self, None)

    def is_in_group(self, group: str) -> bool:
        return self in self.world._groups.get(group, ())

    def queue_free(self) -> None:
        """Free the entity at the end of the frame. `kill` does it at once."""
        self.world._doomed.append(self)

    def remove_from_sprite_lists(self) -> None:  # which is what Arcade's `kill` calls
        if not self.is_freed:
            self.is_freed = True
            self._runner.stop()
            self._leave_world()
            self.world._forget(self)
            super().remove_from_sprite_lists()
            self.freed.emit()

    # What the built-in classes do is kept out of `_ready` and `_process`, so that a script need
    # not call `super()`.

    def _join_world(self) -> None:
        pass

    def _step_world(self) -> None:
        pass

    def _leave_world(self) -> None:
        pass

    def _check_export(self, name: str) -> None:
        """Raise a LevelError, reading on from the property's name, if its value won't do."""

    def _export_changed(self, name: str) -> None:
        pass
