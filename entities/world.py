"""A running level."""

import logging
import math
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import arcade
import shapely

from levels import Level, MapObject
from pathing import Agent, PathService, Point

from .appearance import TileAppearances, has_no_texture, set_transparent
from .built_in.area import Area
from .built_in.door import Door
from .built_in.portal import Portal
from .entity import Entity
from .misspellings import misspellings
from .scripting.coroutines import Clock, Runner, running
from .scripting.errors import ScriptError
from .scripting.signals import Signal
from .snapshot import Snapshot
from .spawning import cast_objects, has_spawn_points
from .tracks import Tracks
from .unit import Unit
from .waypoints import Waypoints

E = TypeVar("E", bound=Entity)

BUILT_IN: tuple[type[Entity], ...] = (Unit, Door, Area, Portal)
_UNITS_WITHOUT_SPAWN_POINTS = 4

_log = logging.getLogger(__name__)


class Ending(NamedTuple):
    headline: str
    detail: str
    won: bool


class World:
    """Plays each object whose class is built in or among `scripts`, and a Unit at each spawn point.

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
        self.level = level
        self.classes = classes_by_name(scripts)
        level.set_scripted(self.classes)
        self.grid = level.grid
        self.cell_size = math.sqrt(shapely.Polygon(self.grid.layout.corners((0, 0))).area)
        self.service = PathService(self.grid, budget_ms=budget_ms)
        self.service.signal_type = Signal
        self.units: arcade.SpriteList[Unit] = arcade.SpriteList(lazy=True)
        self.props: arcade.SpriteList[Entity] = arcade.SpriteList(lazy=True)
        """The entities that aren't units."""
        self.errors: list[Exception] = []
        self.messages: deque[str] = deque(maxlen=20)
        """What `say` was given, for the game to take and show."""
        self.aim = ""
        """What the player should do next. The game shows it for as long as it is set."""
        self.ending: Ending | None = None
        self.waypoints = Waypoints(self.service)
        self.played_objects: set[int] = set()
        """The ids of the objects that entities stand for, so the map shouldn't draw them."""
        self.successors: dict[Unit, Unit] = {}
        """Which unit here each unit of `previous` became."""

        self._strict = strict
        self._clock = Clock()
        self._tiles = TileAppearances(level.map)
        self._tracks, self._has_areas = Tracks(), False  # with no Area, no track is kept
        self._groups: dict[str, dict[Entity, None]] = {}
        self._unit_of: dict[Agent, Unit] = {}
        self._guests: dict[Entity, None] = {}  # what neither the map nor a script made
        self._stepping: dict[Entity, None] = {}
        self._processing: dict[Entity, None] = {}
        self._doomed: list[Entity] = []

        cast = cast_objects(self)
        self._has_spawn_points = has_spawn_points(self, cast)
        for slip in misspellings(level, self.classes) if strict else ():
            _log.warning("%s", slip)
            self.say(slip)
        snapshot = Snapshot(previous) if previous else None
        if previous:
            previous.close()
        self._open(list(cast.values()), snapshot)

    @property
    def time(self) -> float:
        """Seconds of game time."""
        return self._clock.time

    @property
    def entities(self) -> list[Entity]:
        return [*self.units, *self.props]

    def update(self, dt: float) -> None:
        """Move the units, then run doors and areas, coroutines that are due, and `_process`."""
        if not 0 <= dt < math.inf:
            raise ValueError(f"dt must be a finite number of seconds, 0 or more, not {dt!r}")
        if self.ending:
            return
        self._clock.begin_frame(dt)
        self._tracks.clear()
        self.service.update(dt)
        for agent, (x, y) in zip(self.service.agents, self.service.positions.tolist(), strict=True):
            if unit := self._unit_of.get(agent):
                unit._follow_agent(x, y, dt)
        self.waypoints.update()
        for entity in list(self._stepping):
            entity._runner.call(entity._step_world)
        self._clock.wake()
        for entity in list(self._processing):
            entity._runner.call(entity._process, dt)
        while self._doomed:
            self._doomed.pop(0).remove_from_sprite_lists()
        self._tiles.animate(self.time)

    def find(self, name: str) -> Entity | None:
        """The first entity of this name, as given in Tiled or to `spawn`."""
        return next((entity for entity in self.entities if entity.name == name), None)

    def get_nodes_in_group(self, group: str) -> list[Entity]:
        return list(self._groups.get(group, ()))

    def call_group(self, group: str, method: str, *args: Any) -> None:
        """Call a method on each member that has it. An error stops only that member."""
        for entity in self.get_nodes_in_group(group):
            if hasattr(entity, method):
                entity._runner.call(getattr(entity, method), *args)

    def spawn(self, script: type[E], position: Point, *, name: str = "", **exports: Any) -> E:
        """Add an entity, with any of its exports set, and run its `_ready`."""
        if unknown := exports.keys() - script._exports.keys():
            raise TypeError(f"{script.__name__} has no export called {min(unknown)!r}")
        self.grid.to_cell(position)  # rejects what isn't a point
        entity = self._create(script, name)
        entity.position = position
        for field, value in exports.items():
            setattr(entity, field, value)
        self._join(entity)
        if running.get() is None:
            self._guests[entity] = None
        entity._runner.call(entity._ready)
        return entity

    def try_spawn(self, script: type[E], position: Point, *, name: str = "") -> E | None:
        """`spawn`, for the game itself: a class that can't join goes to `errors`."""
        try:
            return self.spawn(script, position, name=name)
        except Exception as error:
            self._report(ScriptError.caused_by(error, script.__name__, script))
            return None

    def move_group(self, units: Sequence[Unit], point: Point, *, queued: bool = False) -> None:
        """Send units to a point, each to a cell of its own.

        If `queued`, they set off together once they have all ended their earlier walks.
        """
        self.grid.to_cell(point)  # rejects what isn't a point
        units = [unit for unit in units if not unit.is_freed]
        if queued:
            self.waypoints.add(units, point)
            return
        for unit in units:
            self.waypoints.drop(unit)
        self.waypoints.send(units, point)

    def say(self, text: str) -> None:
        """Show a line of text to the player."""
        self.messages.append(str(text))

    def end(self, headline: str, detail: str = "", *, won: bool) -> None:
        """End the game: once this frame is over, `update` does nothing. The first call counts."""
        self.ending = self.ending or Ending(str(headline), str(detail), won)

    def close(self) -> None:
        """End every script and free every entity, which undoes doors and portals in the grid."""
        for entity in self.entities:
            entity._runner.stop()
        for entity in reversed(self.entities):
            entity.remove_from_sprite_lists()
        self.successors.clear()

    def _create(self, script: type[E], name: str, item: MapObject | None = None) -> E:
        # In two steps, so that a script's own `__init__` already has its world and its runner.
        entity = script.__new__(script)
        entity.world, entity.name, entity.map_object = self, name, item
        entity._runner = Runner(self._clock, partial(self._stop_script, entity))
        Entity.__init__(entity)
        if script.__init__ is not Entity.__init__:
            entity._runner.call(script.__init__, entity)
        return entity

    def _open(self, cast: list[Entity], snapshot: Snapshot | None) -> None:
        for entity in sorted(cast, key=lambda entity: not isinstance(entity, Unit)):
            try:
                self._join(entity)  # units first, as a door mustn't close on one
            except Exception as error:  # a script gave a built-in field a value that won't do
                self._stop_script(entity, error)
                entity.remove_from_sprite_lists()
        if snapshot:
            snapshot.bring_guests(self)
        if not self._has_spawn_points and not any(unit.selectable for unit in self.units):
            places = map(self.grid.to_world, self.level.starting_cells(_UNITS_WITHOUT_SPAWN_POINTS))
            for number, place in enumerate(places, 1):
                if unit := self.try_spawn(self.classes["Unit"], place, name=str(number)):
                    unit._stands_in = True
        for entity in cast:
            entity._runner.call(entity._ready)
        if snapshot:
            snapshot.restore(self)

    def _join(self, entity: Entity) -> None:
        entity._join_world()
        if isinstance(entity, Unit):
            self.units.append(entity)
        else:
            if has_no_texture(entity):
                set_transparent(entity)
            self.props.append(entity)
        if type(entity)._step_world is not Entity._step_world:
            self._stepping[entity] = None
        if type(entity)._process is not Entity._process:
            self._processing[entity] = None

    def _forget(self, entity: Entity) -> None:
        for members in (self._stepping, self._processing, self._guests, *self._groups.values()):
            members.pop(entity, None)

    def _stop_script(self, entity: Entity, error: BaseException, function: object = None) -> None:
        self._report(ScriptError.caused_by(error, str(entity), function, type(entity)))
        entity._runner.stop()
        if isinstance(entity, Unit):
            Unit.stop(entity)  # not the script's own, which may be what failed

    def _report(self, error: Exception) -> None:
        self.errors.append(error)
        _log.error("%s", error)


def classes_by_name(scripts: Iterable[type[Entity]]) -> dict[str, type[Entity]]:
    """The classes that a map may name. A script takes the place of an earlier one of its name."""
    classes = [*BUILT_IN, *scripts]
    for script in classes:
        if not (isinstance(script, type) and issubclass(script, Entity)):
            raise TypeError(f"a script must be a subclass of Entity, not {script!r}")
    return {script.__name__: script for script in classes}
