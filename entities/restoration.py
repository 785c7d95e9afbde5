"""Starts a world as its map has it, and lays a record of an earlier run over that.

Scripts' `_ready` runs again, with the recorded values in place. Whatever it changes is put back,
so that nothing happens twice. Objects that the record doesn't know are new, and start afterwards.
A first start is the same, with an empty record.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from arcade.types import Color

from levels import Level, LevelError
from levels.tiled.files import resolve
from pathing import Point
from pathing.grid.costs import MAX_COST, MIN_COST

from .entity import Entity
from .placing import nearest_centre, point_of, put_on_open_ground, room_left
from .population import Population, try_to_enter
from .provenance import Provenance
from .saving.copies import is_same, put_back, remembered
from .saving.errors import SaveError
from .saving.records import EntityRecord, MapRecord, ScriptRecord
from .saving.values import Codec
from .scripting.errors import FAULTS, ScriptError
from .snapshot import call_hook
from .spawning import LOOK, create, create_visitor, fields_of
from .unit import Unit

_HOOKS = ("_internal_save", "_internal_load"), ("_save", "_load")
_MOST_WAVES = 100  # of spawning and freeing; a script may well answer every death with a birth


def check_record(record: MapRecord, codec: Codec) -> None:
    """Find what the file's schema can't, while refusing the file still changes nothing."""
    for state in (entity.state for entity in record.entities if entity.state):
        fields = {name: codec.decode(value) for name, value in state.fields.items()}
        codec.decode([state.internal, state.data])
        for name, kinds in ("visible", bool), ("color", Color), ("angle", int | float):
            if name in fields and not isinstance(fields[name], kinds):
                raise SaveError(f"an entity's {name} is of the wrong kind")
    for _, cost, _ in record.grid.costs if record.grid else ():
        if cost and not MIN_COST <= cost <= MAX_COST:
            raise SaveError(f"a cell can't cost {cost:g}")


class Restoration:
    """`visitors` are the units that are arriving from another map."""

    def __init__(
        self,
        population: Population,
        record: MapRecord,
        codec: Codec,
        open_level: Callable[[Path], Level],
        visitors: Sequence[Unit] = (),
    ) -> None:
        self._population, self._world = population, population.world
        self._record, self._codec, self._open_level = record, codec, open_level
        self._visitors = visitors
        self._records: dict[Entity, EntityRecord] = {}
        self._unready: dict[Entity, None] = {}  # a set that keeps its order
        self._respawnable: dict[tuple[str, tuple[str, int] | None], Entity] = {}
        self._wants_default_units = False
        self.by_key: dict[str, Entity] = {unit.__provenance__.key: unit for unit in visitors}

    def enter(self, classes: Mapping[str, type[Entity]]) -> None:
        """Put the entities in the world, with their recorded values. No `_ready` runs yet."""
        population, record = self._population, self._record
        self._world.scheduler.time = record.time
        population.departed.update(record.departed)
        absent = {*record.freed, *record.departed}
        population.leave_out(item for item in population.waiting if item.id in absent)
        others = [saved for saved in self._match_objects() if saved.script in classes]
        new = [item for item, entity in population.waiting.items() if entity not in self._records]
        guests = [classes[saved.script] for saved in others if self._is_guest(saved)]
        if guests or self._visitors:
            population.make_way_for([*guests, *map(type, self._visitors)], new)
        has_spawn_points = population.has_spawn_points()
        if has_spawn_points and record.grid is None:
            others = [
                saved for saved in others if saved.maker != "default" or self._is_guest(saved)
            ]
        self._wants_default_units = not has_spawn_points and record.grid is None
        made = [self._create(saved, classes[saved.script]) for saved in others]
        for entity, saved in self._records.items():
            if saved.state:
                self._set_exports(entity, saved.state)
        from_map = population.enter_all()
        room = room_left(self._world.grid, self._world.service.agents)  # the map may have shrunk
        for entity in made:
            room -= isinstance(entity, Unit)
            if room < 0 and isinstance(entity, Unit):
                Entity.remove_from_sprite_lists(entity)
            try_to_enter(entity)
        self._unready = dict.fromkeys([*from_map, *made])
        self._edit_grid()
        for entity, saved in self._records.items():
            if saved.state and not entity.is_freed:
                self._load(entity, saved.state)

    def ready(self) -> None:
        world = self._world
        if self._wants_default_units and not any(unit.selectable for unit in world.units):
            self._population.add_default_units()
        if self._record.grid is not None:
            self._population.respawn = self._respawn
            self._ready_recorded()
            self._population.respawn = None
        for entity in list(self._unready):
            self._run_ready(entity)
        self._place()
        self._give_orders()

    def _respawn(self, script: type[Entity], spawner: tuple[str, int] | None) -> Entity | None:
        """The entity that this `spawn` made in the earlier run, if it is still about."""
        if entity := self._respawnable.pop((script.__name__, spawner), None):
            self._run_ready(entity)
        return entity

    # Making the entities

    def _match_objects(self) -> list[EntityRecord]:
        """Pair records with the map's entities. Gives those that must be made in another way."""
        by_id = {item.id: entity for item, entity in self._population.waiting.items()}
        others, orphans = [], []
        for saved in self._record.entities:
            is_own = saved.object_id is not None and self._home(saved) == self._population.path
            entity = by_id.pop(saved.object_id or 0, None) if is_own else None
            if not is_own:
                others.append(saved)
            elif entity and self._is_same_thing(entity, saved):
                self._pair(entity, saved)
            elif saved.is_players and self._record.grid is not None:
                orphans.append(saved)
        # A deleted object takes its entity along, unless that would leave the player nobody.
        survivors = (*self._records.values(), *others)
        if not self._visitors and not any(saved.is_players for saved in survivors):
            others += orphans
        return others

    def _is_same_thing(self, entity: Entity, saved: EntityRecord) -> bool:
        """A unit that the designer has given another class keeps its place."""
        both_walk = isinstance(entity, Unit) and saved.facing is not None
        return both_walk or type(entity).__name__ == saved.script

    def _home(self, saved: EntityRecord) -> Path:
        return resolve(self._codec.folder, saved.home)

    def _is_guest(self, saved: EntityRecord) -> bool:
        """Whether it is a player's unit that came from another map, or outlived its object."""
        is_foreign = self._home(saved) != self._population.path
        return saved.is_players and (is_foreign or saved.object_id is not None)

    def _create(self, saved: EntityRecord, script: type[Entity]) -> Entity:
        world, home, entity = self._world, self._home(saved), None
        if saved.object_id is not None and home != self._population.path:
            try:
                entity = create_visitor(world, script, self._open_level(home), saved.object_id)
            except LevelError as error:
                world.report(error)
        entity = entity or create(world, script, saved.name, None, Provenance(home))
        if saved.place:
            entity.position = self._position(entity, saved)
        self._pair(entity, saved)
        return entity

    def _pair(self, entity: Entity, saved: EntityRecord) -> None:
        provenance = entity.__provenance__
        provenance.key, provenance.maker, provenance.spawner = saved.key, saved.maker, saved.spawner
        self._records[entity], self.by_key[saved.key] = saved, entity

    # Giving them their values

    def _set_exports(self, entity: Entity, state: ScriptRecord) -> None:
        for name in entity.__exports__:
            if name in state.fields:
                entity.__provenance__.changed.add(name)
                self._set(entity, name, self._codec.decode(state.fields[name], self.by_key))

    def _load(self, entity: Entity, state: ScriptRecord) -> None:
        for name in LOOK:
            if name in state.fields:
                self._set(entity, name, self._codec.decode(state.fields[name]))
        for (_, load), data in zip(_HOOKS, (state.internal, state.data), strict=True):
            self._call_load(entity, load, data)

    def _call_load(self, entity: Entity, hook: str, data: Any) -> None:
        if data is not None and (data or hook == "_load"):
            entity.__runner__.call(getattr(entity, hook), self._codec.decode(data, self.by_key))

    def _set(self, entity: Entity, name: str, value: Any) -> None:
        """A value that is no longer allowed is reported, and the entity plays on without it."""
        try:
            setattr(entity, name, value)
        except FAULTS as error:
            self._world.report(ScriptError.caused_by(error, f"{entity}: saved {name}"))

    def _edit_grid(self) -> None:
        if self._record.grid is not None:
            self._population.grid_edits.apply(self._record.grid, self._population.doorways())

    # Running `_ready`

    def _run_ready(self, entity: Entity) -> None:
        if entity in self._unready:
            del self._unready[entity]
            entity.__hooks__().ready()

    def _ready_recorded(self) -> None:
        world, known = self._world, set(self._world.entities)
        recorded = [entity for entity in self._unready if entity in self._records]
        fields = {entity: remembered(fields_of(entity)) for entity in recorded}
        state, lines = remembered(world.game.state), (world.aim, world.status_text)
        self._respawnable = {
            (type(entity).__name__, entity.__provenance__.spawner): entity
            for entity in reversed([*recorded, *self._visitors])
            if entity.__provenance__.spawner
        }
        # What was spawned waits for its spawner, which may have set it up before it started.
        for entity in sorted(recorded, key=lambda entity: bool(entity.__provenance__.spawner)):
            self._run_ready(entity)
        # The rest of what they spawn has been freed since. Freeing it again may spawn the next.
        for _ in range(_MOST_WAVES):
            for entity in (extras := [entity for entity in world.entities if entity not in known]):
                entity.__runner__.clean_up(entity.remove_from_sprite_lists)
            if not extras:
                break
        for entity in recorded:
            if (saved := self._records[entity].state) and not entity.is_freed:
                self._put_back(entity, fields[entity], saved)
        self._edit_grid()
        put_back(world.game.state, state)
        world.aim, world.status_text = lines

    def _put_back(self, entity: Entity, fields: dict[str, Any], state: ScriptRecord) -> None:
        for name, value in fields_of(entity).items():
            if not is_same(value, fields[name]):
                self._set(entity, name, fields[name])
        for group in [*self._world.groups, *state.groups]:
            (entity.add_to_group if group in state.groups else entity.remove_from_group)(group)
        for (save, load), data in zip(_HOOKS, (state.internal, state.data), strict=True):
            with suppress(SaveError):
                if self._codec.encode(call_hook(entity, save)) == data:
                    continue
            self._call_load(entity, load, data)

    # Places and orders come last, so that `_ready` finds an entity where the designer put it.

    def _position(self, entity: Entity, saved: EntityRecord) -> Point:
        assert saved.place is not None
        grid, point = self._world.grid, point_of(self._world.level, saved.place)
        is_off_map = isinstance(entity, Unit) and not grid.contains(grid.to_cell(point))
        return nearest_centre(grid, grid.to_cell(point)) if is_off_map else point

    def _place(self) -> None:
        points = {}
        for entity, saved in self._records.items():
            if saved.place and not entity.is_freed:
                if isinstance(entity, Unit):
                    points[entity] = self._position(entity, saved)
                else:
                    entity.position = self._position(entity, saved)
        put_on_open_ground(self._world.grid, points, self._world.units)

    def _give_orders(self) -> None:
        world, groups = self._world, defaultdict(list)
        for unit, saved in self._records.items():
            if not isinstance(unit, Unit) or unit.is_freed:
                continue
            if saved.facing and any(saved.facing):
                unit.facing = saved.facing
            # A script that has started again gives its own orders, but the player's come first.
            if unit.selectable or unit.agent.target_position is None:
                if used := self.by_key.get(saved.uses or ""):
                    world.interact(unit, used)
                elif saved.target:
                    groups[saved.target].append(unit)
        for target, units in groups.items():
            world.move_group(units, point_of(world.level, target))
        for target, keys in self._record.waypoints:
            units = [each for each in map(self.by_key.get, keys) if isinstance(each, Unit)]
            world.move_group(units, point_of(world.level, target), queued=True)
