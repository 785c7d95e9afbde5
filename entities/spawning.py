"""Makes entities. Each is created, is given its exports, enters the world, and runs `_ready`."""

import logging
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from levels import Layer, Level, LevelError, MapObject, ObjectLayer
from levels.errors import quoted

from .appearance import TRANSPARENT, TileAppearances, has_no_texture
from .built_in import Enemy, Exit, Item
from .class_defaults import is_scripts_default, overruled_defaults
from .entity import Entity
from .properties import Converter, is_unset
from .provenance import Provenance, Stage
from .saving.copies import remembered
from .scripting.coroutines import Runner, running
from .scripting.errors import FAULTS, ScriptError
from .scripting.exports import type_of
from .unit import Unit, UnitWorld

LOOK = "visible", "color", "angle"
"""The attributes of a sprite that are saved, as exports are."""

# Other games' maps have classes of these names too, with properties of their own, and must open.
_COMMON_NAMES = Enemy, Item, Exit


def script_for(
    item: MapObject, level: Level, classes: Mapping[str, type[Entity]]
) -> type[Entity] | None:
    is_unit = item.is_spawn and level.grid.contains(level.spawn_cell(item))
    return classes.get(item.class_name) or (classes["Unit"] if is_unit else None)


def create(
    world: UnitWorld, script: type[Entity], name: str, item: MapObject | None, origin: Provenance
) -> Entity:
    # In two steps, so that a script's own `__init__` already has its world and its runner.
    entity = script.__new__(script)
    entity.world, entity.name, entity.map_object = world, name, item
    entity.__provenance__ = origin
    entity.__runner__ = Runner(world.scheduler, partial(stop_script, entity), entity)
    Entity.__init__(entity)
    if script.__init__ is not Entity.__init__:
        entity.__runner__.call(script.__init__, entity)
    return entity


def create_all(world: UnitWorld, tiles: TileAppearances, strict: bool) -> dict[MapObject, Entity]:
    """The entities of the map's objects, with their exports set. None has entered the world yet."""
    level, entities = world.level, {}
    for layer, item in _objects(level):
        if script := script_for(item, level, world.classes):
            entity = entities[item] = create(world, script, item.name, item, Provenance(level.path))
            _dress(entity, item, layer, tiles)
            if isinstance(entity, Unit) and item.is_spawn:
                cell = level.spawn_cell(item)
                entity.position = (
                    entity.position if cell == item.cell else level.grid.to_world(cell)
                )
    converter = Converter(level, entities)
    for item, entity in entities.items():
        for error in _set_exports(entity, item, converter):
            if strict and type(entity) not in _COMMON_NAMES:
                raise error
            world.report(error)
    for warning in overruled_defaults(entities, converter):
        logging.getLogger(__name__).warning("%s", warning)
    return entities


def create_visitor(world: UnitWorld, script: type[Entity], home: Level, id: int) -> Entity | None:
    """The entity of an object in another map, if that is still there."""
    for layer, item in _objects(home):
        if item.id == id:
            entity = create(world, script, item.name, item, Provenance(home.path))
            _dress(entity, item, layer, TileAppearances(home.map))
            list(_set_exports(entity, item, Converter(home, {})))  # it can't refer to those there
            return entity
    return None


def fields_of(entity: Entity) -> dict[str, Any]:
    return {name: getattr(entity, name) for name in (*entity.__exports__, *LOOK)}


def enter(entity: Entity) -> None:
    """If this raises, the entity has been freed."""
    if entity.is_freed:  # by an `__init__`
        return
    provenance = entity.__provenance__
    is_new = provenance.stage is Stage.CREATED  # or else it has come from another map
    if is_new:
        provenance.stage = Stage.ENTERED
    if isinstance(entity, Unit):
        entity.world.units.append(entity)
    else:
        entity.world.props.append(entity)
    token = running.set(entity.__runner__)
    try:
        entity.__hooks__().enter()
    except FAULTS:
        entity.remove_from_sprite_lists()
        raise
    finally:
        running.reset(token)
    if has_no_texture(entity):
        entity.texture = TRANSPARENT
    if is_new:
        given = fields_of(entity).items()
        provenance.start = {k: remembered(v) for k, v in given if k not in provenance.changed}
        if entity.map_object:
            provenance.start["position"] = entity.position


def make_ready(entity: Entity) -> None:
    """Run its `_ready`, unless that has been done."""
    provenance = entity.__provenance__
    if provenance.stage is Stage.ENTERED:
        provenance.stage = Stage.READYING
        entity.__hooks__().ready()
        provenance.stage = Stage.RUNNING


def stop_script(entity: Entity, error: BaseException, function: object = None) -> None:
    entity.world.report(ScriptError.caused_by(error, str(entity), function, type(entity)))
    entity.__runner__.stop()
    if isinstance(entity, Unit):
        Unit.stop(entity)  # not the script's own, which may be what failed


def _objects(level: Level) -> Iterator[tuple[Layer, MapObject]]:
    for layer in level.map.layers:
        for item in layer.objects if isinstance(layer, ObjectLayer) else ():
            yield layer, item


def _dress(entity: Entity, item: MapObject, layer: Layer, tiles: TileAppearances) -> None:
    entity.position, entity.visible = item.centre, layer.visible and item.visible
    entity.properties = dict(item.properties)
    if item.tile and has_no_texture(entity):
        tiles.apply(entity, item, layer)


def _set_exports(entity: Entity, item: MapObject, converter: Converter) -> Iterator[LevelError]:
    """Gives an error for each property that it can't use."""
    for name, field in entity.__exports__.items():
        try:
            if name not in item.properties or is_scripts_default(entity, item, name):
                continue
            hint = type_of(type(entity), name, entity.world.classes)
            if not is_unset(value := item.properties[name], hint):
                field.assign(entity, converter.convert(value, hint))
        except LevelError as error:
            place = f"{entity.world.level.path.name}: {item}: property {quoted(name)}"
            yield LevelError(f"{place} {error}")
        except Exception as error:  # an annotation that can't be evaluated
            stop_script(entity, error)
