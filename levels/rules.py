"""What a designer's names and properties mean: which things block, bridge and cost."""

from collections import ChainMap
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from pathing import DIAGONAL_MODES
from pathing.grid.costs import MAX_COST, MIN_COST

from .errors import LevelError, quoted, within
from .layers import Layer, ObjectLayer
from .objects import MapObject, references, words
from .tiled_map import TiledMap
from .tilesets import Properties, Tile

_NOUNS = ("collision", "collider", "wall", "obstacle")
WALL_WORDS = frozenset({*_NOUNS, *(f"{noun}s" for noun in _NOUNS), "solid", "blocking", "blocked"})
FLAGS = {"collides": True, "collision": True, "solid": True, "blocked": True, "walkable": False}
"""Each flag's name, and whether a thing blocks when it is true."""
BUILT_IN_SCRIPTS = frozenset({"Unit", "Door", "Area", "Portal", "Enemy", "Item", "Exit"})

_SETTING_NAMES = frozenset({*FLAGS, "bridge", "move_cost", "diagonal"})
_NEGATIONS = ("no", "non", "not", "un", "without")
_NEGATED = frozenset(prefix + word for prefix in _NEGATIONS for word in WALL_WORDS)
_TRUTHS = dict.fromkeys(("true", "yes", "on", "y", "t", "1", "1.0"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "n", "f", "0", "0.0"), False)

# Why something blocks, as the report puts it.
ON_COLLISION_LAYER = "collision layer"
FLAGGED = "flag"
WALL_CLASS = "class"
HAS_SHAPES = "collision shapes"


Settings = tuple[tuple[tuple[str, str], ...], ...]
"""The properties that the rules read, as pairs of a lower-case name and a value in text. They are
grouped by source (an object, its template, its tile), the overriding one first."""


class Role(NamedTuple):
    """What a tile or object does to the cells that it covers."""

    blocks: str | None = None
    """The reason, if it blocks."""
    bridge: bool = False
    cost: float | None = None


class LayerRole(NamedTuple):
    collision: bool | None
    """True on a collision layer, False where nothing may block, and otherwise None."""
    bridge: bool
    cost: float | None


@dataclass(frozen=True)
class Rules:
    """The rules for one map: its named collision layers, scripted classes and patrol routes."""

    collision: tuple[str, ...] | None = None
    scripted: frozenset[str] = BUILT_IN_SCRIPTS
    routes: frozenset[int] = frozenset()

    def layer_role(self, layer: Layer) -> LayerRole:
        if self.collision is None:
            verdicts = (_is_collision_layer(each) for each in layer.with_groups)
            collision = next((verdict for verdict in verdicts if verdict is not None), None)
        else:
            collision = any(each.name in self.collision for each in layer.with_groups)
        settings = settings_of(layer.properties)
        return LayerRole(collision, bool(_bridge(settings)), _cost(settings))

    def tile_role(self, tile: Tile, layer: LayerRole) -> Role:
        with within(tile):
            return _role(settings_of(tile.properties), tile.class_name, bool(tile.shapes), layer)

    def object_roles(self, layer: ObjectLayer) -> dict[MapObject, Role]:
        """The role of each object on a layer, bottom first."""
        layer_role, roles = self.layer_role(layer), {}
        for item in layer.drawing_order:
            has_shapes = bool(item.tile and item.tile.shapes)
            with within(item):
                role = _role(settings_of(item.properties), item.class_name, has_shapes, layer_role)
            if role.blocks and self._never_blocks(item):
                role = role._replace(blocks=None)
            roles[item] = role
        return roles

    def _never_blocks(self, item: MapObject) -> bool:
        return item.is_spawn or item.class_name in self.scripted or item.id in self.routes


def truth(value: Any) -> bool | None:
    """The bool that a value plainly means, if any."""
    return _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str | int | float) else None


def settings_of(properties: Properties) -> Settings:
    sources = properties.maps if isinstance(properties, ChainMap) else [properties]
    found = []
    for source in filter(None, sources):
        pairs = []
        for name, value in source.items():
            if (key := name.strip().lower()) in _SETTING_NAMES and value != "":
                pairs.append((key, str(value)))
        found.append(tuple(pairs))
    return tuple(found)


def flag_values(source: Iterable[tuple[str, str]]) -> set[bool]:
    """Whether each flag in one source of settings says to block."""
    meanings = ((key, truth(value)) for key, value in source if key in FLAGS)
    return {meaning == FLAGS[key] for key, meaning in meanings if meaning is not None}


def find_routes(tiled_map: TiledMap) -> frozenset[int]:
    """The ids of the polylines and polygons that a property points at."""
    ids = [*references(tiled_map.properties.values())]
    ids += [ref for layer in tiled_map.layers for ref in references(layer.properties.values())]
    ids += [ref for item in tiled_map.objects if item.properties for ref in item.references]
    found = map(tiled_map.object, ids)
    return frozenset(item.id for item in found if item and item.shape in ("polyline", "polygon"))


def diagonal_mode(tiled_map: TiledMap) -> Any:
    for value in _values(settings_of(tiled_map.properties), "diagonal"):
        mode = "_".join(words(value))
        if mode in DIAGONAL_MODES:
            return mode
        if truth(value) is None:
            raise LevelError(
                f"the map's diagonal is {quoted(value)}; "
                f"it must be one of {', '.join(DIAGONAL_MODES)}"
            )
        if not truth(value):
            return "never"
    return "only_if_no_obstacles"


def check_layer_names(tiled_map: TiledMap, names: Iterable[str]) -> None:
    known = {each.name: None for layer in tiled_map.layers for each in layer.with_groups}
    for name in names:
        if name not in known:
            listed = ", ".join(map(quoted, known)) or "none"
            raise LevelError(f"it has no layer called {quoted(name)}; its layers are {listed}")


@lru_cache(maxsize=4096)
def _role(settings: Settings, class_name: str, has_shapes: bool, layer: LayerRole) -> Role:
    flag = _flag(settings)
    if flag is False or layer.collision is False:
        reason = None
    elif layer.collision:
        reason = ON_COLLISION_LAYER
    elif flag:
        reason = FLAGGED
    elif class_name.strip().lower() in WALL_WORDS:
        reason = WALL_CLASS
    else:
        reason = HAS_SHAPES if has_shapes else None
    bridge = _bridge(settings)
    return Role(reason, layer.bridge if bridge is None else bridge, _cost(settings) or layer.cost)


def _is_collision_layer(layer: Layer) -> bool | None:
    """By its own flag, class or name. None leaves it to its group."""
    flag = _flag(settings_of(layer.own_properties))
    if flag is not None:
        return flag
    whole_class = "".join(words(layer.class_name))
    name = words(layer.name)
    pairs = map("".join, pairwise(name))
    if whole_class in WALL_WORDS:
        return True
    if not _NEGATED.isdisjoint([whole_class, *name, *pairs]):
        return False
    return True if WALL_WORDS.intersection(name) else None


def _flag(settings: Settings) -> bool | None:
    for source in settings:
        if values := flag_values(source):
            return any(values)  # where flags disagree, a wall is the safer reading
    return None


def _bridge(settings: Settings) -> bool | None:
    meanings = map(truth, _values(settings, "bridge"))
    return next((meaning for meaning in meanings if meaning is not None), None)


def _cost(settings: Settings) -> float | None:
    for value in _values(settings, "move_cost"):
        with suppress(ValueError):
            if MIN_COST <= float(value) <= MAX_COST:
                return float(value)
        raise LevelError(f"move_cost is {quoted(value)}; it must be a positive number")
    return None


def _values(settings: Settings, wanted: str) -> list[str]:
    return [value for source in settings for key, value in source if key == wanted]
