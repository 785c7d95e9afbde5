"""Finds or makes the entity for each record. The map may have been edited since."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from levels import Level, LevelError
from levels.tiled.files import resolve

from ..entity import Entity
from ..placing import position_for
from ..population import Population
from ..provenance import Provenance
from ..saving.records import EntityRecord, MapRecord
from ..spawning import create, create_visitor
from ..unit import Unit


class Matching:
    """It leaves out the map's entities that are gone. None enters the world yet."""

    def __init__(
        self,
        population: Population,
        record: MapRecord,
        classes: Mapping[str, type[Entity]],
        folder: Path,
        open_level: Callable[[Path], Level],
        visitors: Sequence[Unit],
    ) -> None:
        self._population, self._folder, self._open_level = population, folder, open_level
        self.records: dict[Entity, EntityRecord] = {}
        population.departed.update(record.departed)
        absent = {*record.freed, *record.departed}
        population.leave_out(item for item in population.waiting if item.id in absent)

        others, orphans = self._pair_with_objects(record)
        # A deleted object takes its entity along, unless that would leave a saved game no player.
        has_player = any(saved.is_players for saved in (*self.records.values(), *others))
        if record.is_whole and not (has_player or visitors):
            others += [saved for saved in orphans if saved.is_players]
        others = [saved for saved in others if saved.script in classes]

        guests = [classes[saved.script] for saved in others if self._is_guest(saved)]
        if guests or visitors:
            new = [
                item for item, entity in population.waiting.items() if entity not in self.records
            ]
            population.make_way_for([*guests, *map(type, visitors)], new)
        if population.has_spawn_points() and not record.is_whole:
            others = [
                saved for saved in others if saved.maker != "default" or self._is_guest(saved)
            ]
        self.made = [self._create(saved, classes[saved.script]) for saved in others]
        """The entities that have no object in this map."""

    def _pair_with_objects(self, record: MapRecord) -> tuple[list[EntityRecord], ...]:
        """Gives the records that never had an object here, and those that have lost theirs."""
        by_id = {item.id: entity for item, entity in self._population.waiting.items()}
        others, orphans = [], []
        for saved in record.entities:
            if saved.object_id is None or self._is_foreign(saved):
                others.append(saved)
            elif (entity := by_id.pop(saved.object_id, None)) is None:
                orphans.append(saved)
            elif type(entity).__name__ == saved.script:
                self._pair(entity, saved)
            elif isinstance(entity, Unit) and saved.facing:  # a unit of another class now
                self._pair(entity, replace(saved, state=None))
        return others, orphans

    def _is_foreign(self, saved: EntityRecord) -> bool:
        return resolve(self._folder, saved.home) != self._population.path

    def _is_guest(self, saved: EntityRecord) -> bool:
        """Whether it is a player's unit that came from another map, or outlived its object."""
        return saved.is_players and (self._is_foreign(saved) or saved.object_id is not None)

    def _create(self, saved: EntityRecord, script: type[Entity]) -> Entity:
        world, home, entity = self._population.world, resolve(self._folder, saved.home), None
        if saved.object_id is not None and self._is_foreign(saved):
            try:
                entity = create_visitor(world, script, self._open_level(home), saved.object_id)
            except LevelError as error:
                world.report(error)
        entity = entity or create(world, script, saved.name, None, Provenance(home))
        if saved.place:
            entity.position = position_for(entity, saved.place)
        self._pair(entity, saved)
        return entity

    def _pair(self, entity: Entity, saved: EntityRecord) -> None:
        provenance = entity.__provenance__
        for other in self._population.world.entities:  # only what an `__init__` has spawned
            if (spawner := other.__provenance__.spawner) and spawner[0] == provenance.key:
                other.__provenance__.spawner = saved.key, spawner[1]
        provenance.key, provenance.maker, provenance.spawner = saved.key, saved.maker, saved.spawner
        self.records[entity] = saved
