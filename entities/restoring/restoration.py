"""The steps of starting a world, in their order."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from levels import Level

from ..entity import Entity
from ..placing import point_of, position_for, put_on_open_ground, room_left
from ..population import Population, try_to_enter
from ..saving.records import MapRecord
from ..saving.values import Codec
from ..spawning import make_ready
from ..unit import Unit
from .matching import Matching
from .replay import Replay


class Restoration:
    """Making one puts the entities in the world. `visitors` arrive next, and then comes `ready`."""

    def __init__(
        self,
        population: Population,
        record: MapRecord,
        classes: Mapping[str, type[Entity]],
        codec: Codec,
        open_level: Callable[[Path], Level],
        visitors: Sequence[Unit] = (),
    ) -> None:
        self._population, self._world, self._record = population, population.world, record
        self._world.scheduler.time = record.time
        matching = Matching(population, record, classes, codec.folder, open_level, visitors)
        self._records = matching.records
        self._needs_default_units = not (record.is_whole or population.has_spawn_points())
        self._entities = [*population.waiting.values(), *matching.made]
        self.by_key = {each.__provenance__.key: each for each in (*visitors, *self._records)}
        states = {entity: saved.state for entity, saved in self._records.items() if saved.state}
        self._replay = Replay(population, states, codec, self.by_key)

        self._replay.set_exports()
        with self._replay.repeating() if record.is_whole else nullcontext():
            population.enter_all()
            self._enter(matching.made)
            self._edit_grid()
            for entity in self._entities:
                self._replay.load(entity)

    def ready(self) -> None:
        if self._needs_default_units and not any(unit.selectable for unit in self._world.units):
            self._population.add_default_units()
        if self._record.is_whole:
            with self._replay.repeating():
                self._replay.ready()
            self._edit_grid()
        for entity in self._entities:  # those that are new, or start afresh
            make_ready(entity)
        # These come last, so that `_ready` finds an entity where the designer put it.
        self._place()
        self._give_orders()

    def _enter(self, entities: Sequence[Entity]) -> None:
        if units := [entity for entity in entities if isinstance(entity, Unit)]:
            # The map may have shrunk. Closed terrain counts, since a unit's profile may list it.
            for unit in units[room_left(~self._world.grid.wall_mask, self._world.service.agents) :]:
                Entity.remove_from_sprite_lists(unit)
        for entity in entities:
            try_to_enter(entity)

    def _edit_grid(self) -> None:
        if self._record.is_whole:
            self._population.grid_edits.apply(self._record)

    def _place(self) -> None:
        points = {}
        for entity, saved in self._records.items():
            if saved.place and not entity.is_freed:
                if isinstance(entity, Unit):
                    points[entity] = position_for(entity, saved.place)
                else:
                    entity.position = position_for(entity, saved.place)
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
