"""Says why a cell blocks: which layer, which tile or object, and which rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .collision.marking import marking_of
from .collision.terrain import Effect, Terrain
from .errors import quoted
from .layers import Layer
from .objects import MapObject, words
from .rules import (
    FLAGGED,
    NO_WAY_IN,
    ON_COLLISION_LAYER,
    WALL_CLASS,
    WALL_NAME,
    Role,
    Rules,
    is_collision_layer,
)
from .rules_file import as_text
from .tiled_map import TiledMap
from .tilesets import Added, Properties, Tile
from .vocabulary import WALL_WORDS, Side, flag_values, settings_of, sources_of

VOID = "void"


@dataclass(frozen=True)
class Cause:
    layer: Layer | None
    """None for a cell that blocks because it has no tile."""
    thing: Tile | MapObject | None
    rule: str
    """`collision layer`, `flag`, `class`, `name`, `no way in`, `collision shapes` or `void`."""
    reason: str
    """The same in words, with the property and the rule or class that it came from."""

    def __str__(self) -> str:
        return f"{self.layer}, {self.thing}: {self.reason}" if self.layer else self.reason


def why_blocked(stored_map: TiledMap, terrain: Terrain, x: int, y: int) -> list[Cause]:
    if terrain.costs[y, x]:
        return []
    rules, causes = terrain.rules, []
    for layer, effect in _down_to_a_bridge(terrain, x, y):
        if effect.blocked and effect.blocked.holds(x, y):
            roles = {k: v for k, v in effect.roles.items() if v.blocks}
            sealed = {thing for thing, role in roles.items() if role.blocks == NO_WAY_IN}
            for key in reversed(marking_of(stored_map, layer).covering(x, y, roles, sealed)):
                played, thing = _played(stored_map, rules, layer, key)
                reason = _reason(roles[key], thing, played, rules)
                causes.append(Cause(played, thing, str(roles[key].blocks), reason))
    if not causes:
        properties = rules.conventions.map(stored_map).properties
        stated = _stated(properties, lambda key, _: key == VOID)
        causes.append(Cause(None, None, VOID, f"it has no tile, and the map has {stated}"))
    return causes


def why_sided(stored_map: TiledMap, terrain: Terrain, x: int, y: int) -> Iterator[str]:
    """A line for each thing that closes some of a cell's sides."""
    for layer, effect in _down_to_a_bridge(terrain, x, y):
        if any(patch.holds(x, y) for _, patch in effect.sides):
            found = effect.roles.items()
            roles = {key: role for key, role in found if role.no_entry or role.no_exit}
            for key in marking_of(stored_map, layer).covering(x, y, roles, roles):
                played, thing = _played(stored_map, terrain.rules, layer, key)
                closed = {"in": roles[key].no_entry, "out": roles[key].no_exit}
                limits = [_way(way, ~sides) for way, sides in closed.items() if sides]
                yield f"{played}, {thing}: {'; '.join(limits)}"


def _down_to_a_bridge(terrain: Terrain, x: int, y: int) -> Iterator[tuple[Layer, Effect]]:
    for layer, effect in reversed(terrain.effects.items()):
        yield layer, effect
        if effect.bridged and effect.bridged.holds(x, y):
            return


def _played(
    stored_map: TiledMap, rules: Rules, layer: Layer, key: int | MapObject
) -> tuple[Layer, Tile | MapObject]:
    played = rules.conventions.map(stored_map)
    return rules.conventions.layer(layer), played.tile(key, layer) if isinstance(key, int) else key


def _reason(role: Role, thing: Tile | MapObject, layer: Layer, rules: Rules) -> str:
    if role.blocks == ON_COLLISION_LAYER:
        return f"it is on a collision layer, since {_layer_reason(layer, rules)}"
    if role.blocks == FLAGGED:
        return f"it has {_stated(thing.properties, _says_wall)}"
    if role.blocks == WALL_CLASS:
        return (
            f"its class {quoted(thing.class_name)}{_class_origin(thing.properties)} is a wall word"
        )
    if role.blocks == WALL_NAME:
        return "its name is a wall word"
    if role.blocks == NO_WAY_IN:
        sources = thing.properties, layer.properties
        stated = (_stated(each, lambda key, _: key == "enter_from") for each in sources)
        return f"it has {next(filter(None, stated))}, so there is no way in"
    return "its collision shapes cover the cell"


def _layer_reason(layer: Layer, rules: Rules) -> str:
    if rules.collision is not None:
        return "that was named outright"
    decider = next(each for each in layer.with_groups if is_collision_layer(each))
    owner = "the layer" if decider is layer else f"its group {quoted(decider.name)}"
    if stated := _stated(decider.own_properties, _says_wall):
        return f"{owner} has {stated}"
    if "".join(words(decider.class_name)) in WALL_WORDS:
        origin = _class_origin(decider.own_properties)
        return f"{owner} has the class {quoted(decider.class_name)}{origin}"
    return f"{owner} has a wall word in its name"


def _says_wall(key: str, value: str) -> bool:
    return True in flag_values([(key, value)])


def _stated(properties: Properties, is_wanted: Callable[[str, str], bool]) -> str:
    """The first such setting, with the rule or class that it came from. Empty if there is none."""
    for source in sources_of(properties):
        for name, value in source.items():
            if any(is_wanted(*pair) for pairs in settings_of({name: value}) for pair in pairs):
                origin = f" (from {source.origin})" if isinstance(source, Added) else ""
                text = quoted(value) if isinstance(value, str) else as_text(value)
                return f"{name.strip()} = {text}{origin}"
    return ""


def _class_origin(properties: Properties) -> str:
    setters = (each for each in sources_of(properties) if isinstance(each, Added))
    return next((f" (from {each.origin})" for each in setters if each.sets_class), "")


def _way(way: str, open_sides: Side) -> str:
    names = ", ".join(str(side.name).lower() for side in open_sides)
    return f"way {way}: {names or 'none'}"
