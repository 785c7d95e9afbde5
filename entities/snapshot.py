"""Takes a record of a running world: for a saved game, or to carry its units through a reload."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, get_args

from .built_in import Door
from .classes import saved_classes
from .entity import Entity
from .placing import spot_of
from .population import Population
from .saving.copies import is_same
from .saving.errors import SaveError, within
from .saving.records import EntityRecord, MapRecord, ScriptRecord
from .saving.values import Codec, relative
from .scripting.errors import FAULTS, ScriptError
from .scripting.exports import is_subclass, type_of
from .spawning import fields_of
from .unit import Unit


def codec_for(folder: Path, classes: Mapping[str, type[Entity]]) -> Codec:
    """It can make the enums that these classes export."""
    enums: dict[str, type[Enum]] = {}
    for script in classes.values():
        for name in script.__exports__:
            with suppress(Exception):  # an annotation that can't be evaluated
                enums |= {kind.__name__: kind for kind in _enums_in(type_of(script, name, classes))}
    return Codec(folder, enums)


def snapshot(population: Population, codec: Codec) -> MapRecord:
    """All that a saved game keeps of a map."""
    world, classes = population.world, saved_classes(population.world.classes)
    record = _outline(population)
    for entity in world.entities:
        with within(f"{world.level.path.name}: {entity}"):
            if type(entity).__name__ not in classes:
                raise SaveError("its class couldn't be loaded again; add it to the game's scripts")
            record.entities.append(saved := _record(entity, codec, _script_record(entity, codec)))
        if not saved.is_players and _is_at_its_object(entity, population.path):
            saved.place = None  # so it goes along if the designer moves the object
    record.is_whole, record.time = True, world.time
    record.grid = population.grid_edits.record()
    record.freed = sorted(population.object_ids - population.departed - population.present_ids())
    left, top = world.level.origin
    closed = (door for door in world.props if isinstance(door, Door) and not door.is_open)
    record.closed_doors = [(x + left, y + top) for door in closed for x, y in door.cells]
    return record


def snapshot_of_units(population: Population, codec: Codec, new_path: Path) -> MapRecord:
    """What a reload keeps: the places and orders of the units that scripts won't spawn again."""
    record = _outline(population)
    for unit in population.world.units:
        provenance, state = unit.__provenance__, None
        if provenance.maker == "script" and provenance.home == population.path:
            continue
        if unit.map_object is None:  # nothing else would give it its exports
            with suppress(SaveError):
                state = _script_record(unit, codec)
        record.entities.append(saved := _record(unit, codec, state))
        if provenance.home == population.path:  # the map may have been saved under another name
            saved.home = relative(new_path, codec.folder)
    return record


def call_hook(entity: Entity, name: str) -> Any:
    """A saving hook's result. If it fails, so must the save, or that would lose its data."""
    try:
        return getattr(entity, name)()
    except FAULTS as error:
        raise SaveError(str(ScriptError.caused_by(error, "", getattr(entity, name)))) from error


def _is_at_its_object(entity: Entity, path: Path) -> bool:
    provenance = entity.__provenance__
    return provenance.home == path and entity.position == provenance.start.get("position")


def _outline(population: Population) -> MapRecord:
    world = population.world
    waypoints = [
        (spot_of(world.level, stop.point), [unit.__provenance__.key for unit in stop.units])
        for stop in world.orders.queue
    ]
    departed = sorted(population.departed - population.present_ids())
    return MapRecord(departed=departed, waypoints=waypoints)


def _record(entity: Entity, codec: Codec, state: ScriptRecord | None) -> EntityRecord:
    provenance, world = entity.__provenance__, entity.world
    record = EntityRecord(
        key=provenance.key,
        script=type(entity).__name__,
        name=entity.name,
        home=relative(provenance.home, codec.folder),
        maker=provenance.maker,
        object_id=entity.map_object.id if entity.map_object else None,
        spawner=provenance.spawner,
        place=spot_of(world.level, entity.position),
        facing=None,
        target=None,
        uses=None,
        is_players=False,
        state=state,
    )
    if isinstance(entity, Unit):
        record.facing = float(entity.facing[0]), float(entity.facing[1])
        record.is_players = bool(entity.selectable)
        # One that waits at an edge for its group has reached only the place it was diverted to.
        is_there = entity.agent.is_target_reached() and entity not in world.orders.held
        if isinstance(used := world.orders.approached_by(entity), Entity):
            record.uses = used.__provenance__.key
        elif not is_there and (point := world.orders.destination(entity)):
            record.target = spot_of(world.level, point)
    return record


def _script_record(entity: Entity, codec: Codec) -> ScriptRecord:
    start, fields = entity.__provenance__.start, {}
    for name, value in fields_of(entity).items():
        if name not in start or not is_same(value, start[name]):
            with within(name):
                fields[name] = codec.encode(value)
    with within("_save"):
        internal = codec.encode(call_hook(entity, "_internal_save"))
        data = codec.encode(call_hook(entity, "_save"))
    groups = [name for name, members in entity.world.groups.items() if entity in members]
    return ScriptRecord(fields, [name for name in groups if isinstance(name, str)], internal, data)


def _enums_in(hint: Any) -> Iterator[type[Enum]]:
    if is_subclass(hint, Enum):
        yield hint
    for argument in get_args(hint):
        yield from _enums_in(argument)
