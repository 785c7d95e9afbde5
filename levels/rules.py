"""What a designer's names and properties mean: which things block, bridge, cost and hide."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from .conventions import Conventions
from .errors import LevelError, quoted
from .layers import Layer, ObjectLayer
from .limits import MAX_TERRAINS
from .objects import MapObject, references, words
from .tiled_map import TiledMap
from .tilesets import Tile
from .vocabulary import (
    SIDE_LISTS,
    WALL_WORDS,
    Settings,
    Side,
    flag_named,
    flag_of,
    is_wall_word,
    read_cost,
    read_diagonal,
    read_sides,
    settings_of,
    switch_of,
    values_of,
)

BUILT_IN_SCRIPTS = frozenset({"Unit", "Door", "Area", "Portal", "Enemy", "Item", "Exit"})

_NEGATIONS = ("no", "non", "not", "un", "without")
_NEGATED = frozenset(prefix + word for prefix in _NEGATIONS for word in WALL_WORDS)
_NO_SIDE = Side(0)

# Why something blocks, as the report puts it.
ON_COLLISION_LAYER = "collision layer"
FLAGGED = "flag"
WALL_CLASS = "class"
WALL_NAME = "name"
NO_WAY_IN = "no way in"
HAS_SHAPES = "collision shapes"


class Role(NamedTuple):
    """What a tile or object does to the cells that it covers."""

    blocks: str | None = None
    """The reason, if it blocks."""
    bridge: bool = False
    cost: float | None = None
    terrain: str | None = None
    is_closed_terrain: bool = False
    """Whether it blocks as terrain, which some movers may cross, and not as a wall."""
    opaque: bool | None = None
    no_entry: Side = _NO_SIDE
    no_exit: Side = _NO_SIDE


class LayerRole(NamedTuple):
    collision: bool | None
    """True on a collision layer, False where nothing may block, and otherwise None."""
    bridge: bool = False
    cost: float | None = None
    handed_down: Settings = ()
    """Its terrain, opacity and sides, for the things on it that state none."""
    closes_terrain: bool = False
    """Whether the layer or group that names its terrain is itself a collision layer."""


@dataclass(frozen=True)
class Rules:
    """The rules for one map: its named collision layers, scripted classes and patrol routes.

    The methods take layers as the file has them, and apply the game's `conventions`.
    """

    collision: tuple[str, ...] | None = None
    scripted: frozenset[str] = BUILT_IN_SCRIPTS
    routes: frozenset[int] = frozenset()
    conventions: Conventions = field(default_factory=Conventions)
    terrain_numbers: dict[str, int] = field(default_factory=dict, compare=False)
    """A number from 1 for each terrain that has been met. It only grows, to outlast edits."""

    def layer_role(self, layer: Layer) -> LayerRole:
        layer = self.conventions.layer(layer)
        settings = settings_of(layer.properties)
        sources = (tuple(pair for pair in each if _is_handed_down(pair[0])) for each in settings)
        bridge = bool(switch_of(settings, "bridge"))
        namer = next(filter(_names_terrain, layer.with_groups), None)
        return LayerRole(
            collision=self._is_collision(layer),
            bridge=bridge,
            cost=_cost(settings),
            handed_down=tuple(filter(None, sources)),
            closes_terrain=bool(namer and self._is_collision(namer)),
        )

    def tile_role(self, tile: Tile, layer: LayerRole) -> Role:
        """The role of a tile that has the conventions applied."""
        return _role_of(tile, _wall_label(tile.class_name), bool(tile.shapes), layer)

    def object_roles(self, layer: ObjectLayer) -> dict[MapObject, Role]:
        """The role of each object on a layer, bottom first, with the conventions applied to it."""
        layer_role, roles = self.layer_role(layer), {}
        bare = _role((), None, False, layer_role)
        for item in self.conventions.layer(layer).drawing_order:
            role, label = bare, _wall_label(item.class_name, item.name)
            if label or item.tile or any(item.properties.maps):
                role = _role_of(item, label, bool(item.tile and item.tile.shapes), layer_role)
            if role is not PLAIN:
                if item.is_spawn or item.id in self.routes:
                    role = Role(None, role.bridge, role.cost)
                elif item.class_name in self.scripted:
                    role = Role(None, role.bridge, role.cost, role.terrain, opaque=role.opaque)
            roles[item] = role
        return roles

    def terrain_number(self, name: str) -> int:
        if len(self.terrain_numbers) == MAX_TERRAINS and name not in self.terrain_numbers:
            raise LevelError(f"terrain {quoted(name)} is one too many; the limit is {MAX_TERRAINS}")
        return self.terrain_numbers.setdefault(name, len(self.terrain_numbers) + 1)

    def _is_collision(self, layer: Layer) -> bool | None:
        if self.collision is not None:
            return any(each.name in self.collision for each in layer.with_groups)
        verdicts = (is_collision_layer(each) for each in layer.with_groups)
        return next((verdict for verdict in verdicts if verdict is not None), None)


PLAIN = Role()
"""The role of a thing that does nothing."""


def find_routes(tiled_map: TiledMap) -> frozenset[int]:
    """The ids of the polylines and polygons that a property points at."""
    ids = [*references(tiled_map.properties.values())]
    ids += [ref for layer in tiled_map.layers for ref in references(layer.properties.values())]
    ids += [
        ref for item in tiled_map.objects if any(item.properties.maps) for ref in item.references
    ]
    found = map(tiled_map.object, ids)
    return frozenset(item.id for item in found if item and item.shape in ("polyline", "polygon"))


def diagonal_mode(tiled_map: TiledMap) -> Any:
    return read_diagonal(next(values_of(settings_of(tiled_map.properties), "diagonal"), "true"))


def void_mode(tiled_map: TiledMap) -> str | None:
    """What the map says of cells with no tile, in lower case."""
    values = values_of(settings_of(tiled_map.properties), "void")
    return next((value.strip().lower() for value in values), None)


def check_layer_names(tiled_map: TiledMap, names: Iterable[str]) -> None:
    known = {each.name: None for layer in tiled_map.layers for each in layer.with_groups}
    for name in names:
        if name not in known:
            listed = ", ".join(map(quoted, known)) or "none"
            raise LevelError(f"it has no layer called {quoted(name)}; its layers are {listed}")


def is_collision_layer(layer: Layer) -> bool | None:
    """By its own flag, class or name. None leaves it to its group."""
    flag = flag_of(settings_of(layer.own_properties))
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


@lru_cache(maxsize=4096)
def _wall_label(class_name: str, name: str = "") -> str | None:
    """The reason, if a thing is called a wall: by its class or, with none, by its name."""
    if class_name:
        return WALL_CLASS if is_wall_word(class_name) else None
    return WALL_NAME if is_wall_word(name) else None


def _role_of(
    thing: Tile | MapObject, label: str | None, has_shapes: bool, layer: LayerRole
) -> Role:
    try:
        return _role(settings_of(thing.properties), label, has_shapes, layer)
    except LevelError as error:  # there can be many thousands, and `within` is slower
        raise LevelError(f"{thing}: {error}") from None


@lru_cache(maxsize=4096)
def _role(own: Settings, label: str | None, has_shapes: bool, layer: LayerRole) -> Role:
    settings, flag = own + layer.handed_down, flag_of(own)
    ways_in = next(iter(_side_lists(settings, "enter_from")), None)
    ways_out = next(filter(None, _side_lists(settings, "exit_from")), None)
    is_sealed = ways_in == _NO_SIDE and ways_out is None
    if flag is False or layer.collision is False:
        reason = None
    elif layer.collision and (flag or not ways_in):
        reason = ON_COLLISION_LAYER
    elif flag:
        reason = FLAGGED
    elif label and not ways_in:
        reason = label
    elif is_sealed:
        reason = NO_WAY_IN
    else:
        reason = HAS_SHAPES if has_shapes else None

    no_entry = no_exit = _NO_SIDE
    if layer.collision is not False:
        no_entry = Side(sum(side for side in Side if flag_of(settings, side)))
        no_entry |= _NO_SIDE if ways_in is None or is_sealed else ~ways_in
        no_exit = _NO_SIDE if ways_out is None else ~ways_out
    terrain = next((name.strip() for name in values_of(settings, "terrain")), None)
    # A rock on a layer of grass is a wall, and not grass that is closed.
    is_own_terrain = any(values_of(own, "terrain")) or layer.closes_terrain
    bridge = switch_of(own, "bridge")
    role = Role(
        blocks=reason,
        bridge=layer.bridge if bridge is None else bridge,
        cost=_cost(own) or layer.cost,
        terrain=terrain,
        is_closed_terrain=bool(reason and terrain and is_own_terrain),
        opaque=switch_of(settings, "opaque"),
        no_entry=no_entry,
        no_exit=no_exit,
    )
    return PLAIN if role == PLAIN else role


def _side_lists(settings: Settings, name: str) -> list[Side]:
    return [sides for sides in map(read_sides, values_of(settings, name)) if sides is not None]


def _names_terrain(layer: Layer) -> bool:
    return any(values_of(settings_of(layer.own_properties), "terrain"))


def _is_handed_down(key: str) -> bool:
    flag = flag_named(key)
    return flag.side is not None if flag else key in ("terrain", "opaque", *SIDE_LISTS)


def _cost(settings: Settings) -> float | None:
    return next(map(read_cost, values_of(settings, "move_cost")), None)
