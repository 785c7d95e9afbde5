"""Makes entities. Each is created, is given its exports, enters the world, and runs `_ready`."""

from functools import partial

from levels import LevelError, MapObject, ObjectLayer
from levels.errors import quoted

from .appearance import TRANSPARENT, TileAppearances, has_no_texture
from .entity import Entity
from .placing import nearest_centre, nearest_open_cell
from .properties import Converter, is_unset
from .scripting.coroutines import Runner, running
from .scripting.errors import FAULTS, ScriptError
from .scripting.exports import type_of
from .unit import Unit, UnitWorld


def create(world: UnitWorld, script: type[Entity], name: str, item: MapObject | None) -> Entity:
    # In two steps, so that a script's own `__init__` already has its world and its runner.
    entity = script.__new__(script)
    entity.world, entity.name, entity.map_object = world, name, item
    entity.__runner__ = Runner(world.scheduler, partial(stop_script, entity))
    Entity.__init__(entity)
    if script.__init__ is not Entity.__init__:
        entity.__runner__.call(script.__init__, entity)
    return entity


def create_all(world: UnitWorld, tiles: TileAppearances, strict: bool) -> dict[MapObject, Entity]:
    """The entities of the map's objects, with their exports set. None has entered the world yet."""
    entities = {}
    for layer in world.level.map.layers:
        for item in layer.objects if isinstance(layer, ObjectLayer) else ():
            script = world.classes.get(item.class_name)
            if script is None and item.is_spawn and world.grid.contains(item.cell):
                script = world.classes["Unit"]
            if script is None:
                continue
            entity = entities[item] = create(world, script, item.name, item)
            entity.position, entity.visible = item.centre, layer.visible and item.visible
            entity.properties = dict(item.properties)
            if item.tile and has_no_texture(entity):
                tiles.apply(entity, item, layer)
            if isinstance(entity, Unit):
                cell = nearest_open_cell(world.grid, item.centre) or item.cell
                entity.position = nearest_centre(world.grid, cell)
    converter = Converter(world.level, entities)
    for item, entity in entities.items():
        _set_exports(entity, item, converter, strict)
    return entities


def enter(entity: Entity) -> None:
    """If this raises, the entity has been freed."""
    if entity.is_freed:  # by an `__init__`
        return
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


def stop_script(entity: Entity, error: BaseException, function: object = None) -> None:
    entity.world.report(ScriptError.caused_by(error, str(entity), function, type(entity)))
    entity.__runner__.stop()
    if isinstance(entity, Unit):
        Unit.stop(entity)  # not the script's own, which may be what failed


def _set_exports(entity: Entity, item: MapObject, converter: Converter, strict: bool) -> None:
    for name, field in entity.__exports__.items():
        if name not in item.properties:
            continue
        try:
            hint = type_of(type(entity), name, entity.world.classes)
            if not is_unset(value := item.properties[name], hint):
                field.assign(entity, converter.convert(value, hint))
        except LevelError as error:
            place = f"{entity.world.level.path.name}: {item}: property {quoted(name)}"
            if strict:
                raise LevelError(f"{place} {error}") from None
            entity.world.report(LevelError(f"{place} {error}"))
        except Exception as error:  # an annotation that can't be evaluated
            stop_script(entity, error)
