"""A running level: how it starts, each frame of it, and how it closes."""

import logging
from collections.abc import Iterable
from typing import Any, cast

from levels import Level, MapObject
from pathing import Point

from .appearance import TileAppearances
from .base_world import BaseWorld, T
from .built_in import BUILT_IN
from .classes import classes_by_name, misspellings
from .entity import Entity
from .scripting.coroutines import running
from .scripting.errors import FAULTS
from .snapshot import Snapshot
from .spawning import create, create_all, enter, stop_script
from .unit import Unit

_DEFAULT_UNITS = 4  # on a map that has no spawn points


class World(BaseWorld[Entity, Unit]):
    """Has an entity for each spawn point, and each object whose class is built in or a script.

    A property of the wrong kind raises LevelError. With `strict=False` it goes to `errors`
    instead, and the field keeps its default. `previous` is a world of the same map before a change:
    its units carry on here, and it is closed. If this raises, `previous` is untouched.
    """

    def __init__(
        self,
        level: Level,
        scripts: Iterable[type[Entity]] = (),
        *,
        budget_ms: float | None = 2.0,
        strict: bool = True,
        previous: "World | None" = None,
    ) -> None:
        super().__init__(level, classes_by_name(scripts), budget_ms)
        self.successors: dict[Unit, Unit] = {}
        """Which unit here each unit of `previous` became."""
        self._tiles = TileAppearances(level.map)

        from_map = create_all(self, self._tiles, strict)
        self.played_objects = {item.id for item in from_map}
        """The ids of the objects that have an entity, so the map shouldn't draw them."""
        for warning in misspellings(level, self.classes) if strict else ():
            logging.getLogger(__name__).warning("%s", warning)
            self.say(warning)

        # Nothing below raises for a bad map or script, so the old world can go.
        snapshot = Snapshot(previous) if previous else None
        if previous:
            previous.close()
        self._start(from_map, snapshot)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._tiles.animate(self.time)

    def find(self, name: str) -> Entity | None:
        return next((entity for entity in self.entities if entity.name == name), None)

    def spawn(self, script: type[T], position: Point, *, name: str = "", **exports: Any) -> T:
        entity_class = cast(type[Entity], script)
        if unknown := exports.keys() - entity_class.__exports__.keys():
            raise TypeError(f"{script.__name__} has no export called {min(unknown)!r}")
        self.grid.to_cell(position)  # rejects what isn't a point
        entity = create(self, entity_class, name, None)
        entity.position = position
        for field, value in exports.items():
            setattr(entity, field, value)
        enter(entity)
        self.spawned_by[entity] = "script" if running.get() else "game"
        entity.__hooks__().ready()
        return cast(T, entity)

    def call_group(self, group: str, method: str, *args: Any) -> None:
        for entity in self.get_nodes_in_group(group):
            if hasattr(entity, method):
                entity.__runner__.call(getattr(entity, method), *args)

    def close(self) -> None:
        """End every script and free every entity, which undoes doors and portals in the grid."""
        for entity in self.entities:
            entity.__runner__.stop()
        for entity in reversed(self.entities):
            entity.remove_from_sprite_lists()
        self.successors.clear()

    def _start(self, from_map: dict[MapObject, Entity], snapshot: Snapshot | None) -> None:
        # Units enter first, so that a door doesn't close on one.
        for entity in sorted(from_map.values(), key=lambda entity: not isinstance(entity, Unit)):
            try:
                enter(entity)
            except FAULTS as error:  # such as a script's bad default for a built-in export
                stop_script(entity, error)
        # An Area called "player exit" has a spawn point's name, but nobody starts there.
        has_spawn_points = any(
            item.is_spawn and self.grid.contains(item.cell)
            for item, entity in from_map.items()
            if isinstance(entity, Unit) or not isinstance(entity, BUILT_IN)
        )
        if snapshot:
            snapshot.respawn_units(self, has_spawn_points)
        if not has_spawn_points and not any(unit.selectable for unit in self.units):
            for number, cell in enumerate(self.level.starting_cells(_DEFAULT_UNITS), 1):
                point = self.grid.to_world(cell)
                if unit := self.try_spawn(self.classes["Unit"], point, name=str(number)):
                    self.spawned_by[unit] = "default"
        for entity in from_map.values():
            entity.__hooks__().ready()
        if snapshot:
            self.successors = snapshot.restore(self)
