"""Makes the entities that play a map's objects, and sets their exports."""

from copy import deepcopy
from typing import TYPE_CHECKING

from levels import LevelError, MapObject, ObjectLayer
from levels.errors import quoted

from .appearance import has_no_texture
from .built_in.area import Area
from .built_in.door import Door
from .built_in.portal import Portal
from .entity import Entity
from .placing import nearest_centre, nearest_open_cell
from .properties import Converter, is_unset
from .scripting.exports import type_of
from .unit import Unit

if TYPE_CHECKING:
    from .world import World


def cast_objects(world: "World") -> dict[MapObject, Entity]:
    """An entity for each object that is played. None has touched the grid yet."""
    cast = {}
    for layer in world.level.map.layers:
        if not isinstance(layer, ObjectLayer):
            continue
        for item in layer.objects:
            script = world.classes.get(item.class_name)
            if script is None and item.is_spawn and world.grid.contains(item.cell):
                script = world.classes["Unit"]
            if script is None:
                continue
            entity = cast[item] = world._create(script, item.name, item)
            entity.position, entity.visible = item.centre, layer.visible and item.visible
            entity.properties = dict(item.properties)
            if item.tile and has_no_texture(entity):
                world._tiles.apply(entity, item, layer)
            if isinstance(entity, Unit):
                cell = nearest_open_cell(world.grid, item.centre) or item.cell
                entity.position = nearest_centre(world.grid, cell)
            world.played_objects.add(item.id)
    converter = Converter(world.level, cast)
    for item, entity in cast.items():
        _set_exports(world, entity, item, converter)
    return cast


def has_spawn_points(world: "World", cast: dict[MapObject, Entity]) -> bool:
    """An Area called "player exit" is a spawn point by its name, but nobody starts there."""
    return any(
        item.is_spawn and world.grid.contains(item.cell)
        for item, entity in cast.items()
        if not isinstance(entity, Door | Area | Portal)
    )


def _set_exports(world: "World", entity: Entity, item: MapObject, converter: Converter) -> None:
    for name in entity._exports:
        if name not in item.properties:
            continue
        value = item.properties[name]
        try:
            hint = type_of(type(entity), name, world.classes)
            if not is_unset(value, hint):
                setattr(entity, name, converter.convert(value, hint))
                entity._check_export(name)
        except LevelError as error:
            place = f"{world.level.path.name}: {item}: property {quoted(name)}"
            if world._strict:
                raise LevelError(f"{place} {error}") from None
            setattr(entity, name, deepcopy(entity._exports[name].default))
            world._report(LevelError(f"{place} {error}"))
        except Exception as error:  # an annotation that can't be evaluated
            world._stop_script(entity, error)
