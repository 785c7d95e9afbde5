"""Decides between a script's default for an export and its class's default in a Tiled project.

The project's wins, unless it is only the copy that `tilewalk types` made, which may be out of date.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_origin

from levels import MapObject
from levels.errors import quoted
from levels.project import CustomClass
from levels.tilesets import Added
from levels.vocabulary import source_of

from .entity import Entity
from .properties import Converter, is_unset
from .scripting.exports import is_subclass, type_of


def is_scripts_default(entity: Entity, item: MapObject, name: str) -> bool:
    """Whether an export keeps its script's default, although the object has that property."""
    if not (described := _giver(entity, item, name)):
        return False
    if described.has_lost_note or name in described.from_script:
        return True
    return _stands_in(entity, name, item.properties[name])


def overruled_defaults(entities: Mapping[MapObject, Entity], converter: Converter) -> list[str]:
    """A warning for each default that may be a designer's choice, and yet isn't used."""
    warnings, seen = [], set()
    for item, entity in entities.items():
        for name, field in entity.__exports__.items():
            described = _giver(entity, item, name)
            if not (described and described.has_lost_note) or (item.class_name, name) in seen:
                continue
            seen.add((item.class_name, name))
            value, project = item.properties[name], entity.world.level.map.project.path
            with suppress(Exception):  # a bad value or annotation is reported where it is used
                hint = type_of(type(entity), name, entity.world.classes)
                if is_unset(value, hint) or _stands_in(entity, name, value):
                    continue
                if converter.convert(value, hint) != field.default:
                    warnings.append(
                        f"{project}: {item.class_name}.{name} is {quoted(value)}, but its script's "
                        "default is used; run `tilewalk types` with this file as --out, and then "
                        "defaults that you change in Tiled count"
                    )
    return warnings


def _giver(entity: Entity, item: MapObject, name: str) -> CustomClass | None:
    """The project's class, if the object has this property only by default."""
    if described := entity.world.level.map.project.classes.get(item.class_name):
        source = source_of(item.properties, name)
        if isinstance(source, Added) and source.is_default:
            return described
    return None


def _stands_in(entity: Entity, name: str, value: Any) -> bool:
    """Tiled has no None and no default list, so it holds a 0 or an empty one in their place."""
    default = entity.__exports__[name].default
    hint = type_of(type(entity), name, entity.world.classes)
    if is_subclass(hint, Path) and default:  # it was written as it is, whatever folder that is from
        return Path(str(value)).parts[-1:] == Path(default).parts[-1:]
    return (default is None or (get_origin(hint) or hint) is list) and not value
