"""What a designer's names and properties mean: which things block, bridge and cost."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pathing import DIAGONAL_MODES
from pathing.costs import MAX_COST, MIN_COST

from .errors import LevelError, quoted, within
from .layers import Heading, Layer, ObjectLayer
from .objects import MapObject, references, words
from .tiled_map import TiledMap
from .tilesets import Properties, Tile

_NOUNS = ("collision", "collider", "wall", "obstacle")
WALL_WORDS = frozenset({*_NOUNS, *(f"{noun}s" for noun in _NOUNS), "solid", "blocking", "blocked"})
FLAGS = {"collides": True, "collision": True, "solid": True, "blocked": True, "walkable": False}
"""Each flag's name, and whether a thing blocks when it is true."""
BUILT_IN_SCRIPTS = frozenset({"Unit", "Door", "Area", "Portal"})

_NEGATIONS = ("no", "non", "not", "un", "without")
_NEGATED = frozenset(prefix + word for prefix in _NEGATIONS for word in WALL_WORDS)
_TRUTHS = dict.fromkeys(("true", "yes", "on", "y", "t", "1", "1.0"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "n", "f", "0", "0.0"), False)

# Why something blocks, as the report puts it.
ON_COLLISION_LAYER = "collision layer"
FLAGGED = "flag"
WALL_CLASS = "class"
HAS_SHAPES = "collision shapes"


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
    """The rules, with what they need to know beyond the thing in hand."""

    collision: tuple[str, ...] | None = None
    scripted: frozenset[str] = BUILT_IN_SCRIPTS
    routes: frozenset[int] = frozenset()

    def layer_role(self, layer: Layer) -> LayerRole:
        if self.collision is None:
            verdicts = (_heading_verdict(heading) for heading in layer.headings)
            collision = next((verdict for verdict in verdicts if verdict is not None), None)
        else:
            collision = any(heading.name in self.collision for heading in layer.headings)
        return LayerRole(collision, bool(_bridge(layer.properties)), _cost(layer.properties))

    def tile_role(self, tile: Tile, layer: LayerRole) -> Role:
        with within(describe(tile)):
            return _role(tile.properties, tile.class_name, bool(tile.shapes), layer)

    def object_roles(self, layer: ObjectLayer) -> dict[MapObject, Role]:
        """The role of each object on a layer, bottom first."""
        layer_role, roles = self.layer_role(layer), {}
        for item in layer.drawing_order:
            role = _object_role(item, layer_role)
            spared = item.is_spawn or item.class_name in self.scripted or item.id in self.routes
            roles[item] = role._replace(blocks=None) if spared else role
        return roles


def describe(tile: Tile) -> str:
    return f"tile {tile.id} of {quoted(tile.tileset.name)}"


def truth(value: Any) -> bool | None:
    """The bool that a value plainly means, if any."""
    return _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str | int | float) else None


def flag_values(properties: Properties) -> set[bool]:
    """Whether each flag in one set of properties says to block."""
    return {
        meaning == FLAGS[key]
        for name, value in properties.items()
        if (key := name.strip().lower()) in FLAGS and (meaning := truth(value)) is not None
    }


def sources(properties: Properties) -> Sequence[Properties]:
    """The sets that these properties were merged from, the overriding one first."""
    return properties.maps if isinstance(properties, ChainMap) else [properties]


def find_routes(tiled_map: TiledMap) -> frozenset[int]:
    """The ids of the polylines and polygons that a property points at."""
    ids = [*references(tiled_map.properties)]
    ids += [ref for layer in tiled_map.layers for ref in references(layer.properties)]
    ids += [ref for item in tiled_map.objects for ref in item.references]
    found = map(tiled_map.object, ids)
    return frozenset(item.id for item in found if item and item.shape in ("polyline", "polygon"))


def diagonal_mode(tiled_map: TiledMap) -> Any:
    for value in _values(tiled_map.properties, "diagonal"):
        mode = "_".join(words(str(value)))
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
    known = {heading.name: None for layer in tiled_map.layers for heading in layer.headings}
    for name in names:
        if name not in known:
            listed = ", ".join(map(quoted, known)) or "none"
            raise LevelError(f"it has no layer called {quoted(name)}; its layers are {listed}")


# Objects never change, so an edit judges only the new ones.
_judged: WeakKeyDictionary[MapObject, tuple[LayerRole, Role]] = WeakKeyDictionary()


def _object_role(item: MapObject, layer: LayerRole) -> Role:
    known = _judged.get(item)
    if known is None or known[0] != layer:
        has_shapes = bool(item.tile and item.tile.shapes)
        with within(item):
            known = _judged[item] = (
                layer,
                _role(item.properties, item.class_name, has_shapes, layer),
            )
    return known[1]


def _role(properties: Properties, class_name: str, has_shapes: bool, layer: LayerRole) -> Role:
    flag = _flag(properties)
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
    bridge = _bridge(properties)
    return Role(reason, layer.bridge if bridge is None else bridge, _cost(properties) or layer.cost)


def _heading_verdict(heading: Heading) -> bool | None:
    flag = _flag(heading.properties)
    if flag is not None:
        return flag
    whole_class = "".join(words(heading.class_name))
    name = words(heading.name)
    pairs = map("".join, pairwise(name))
    if whole_class in WALL_WORDS:
        return True
    if not _NEGATED.isdisjoint([whole_class, *name, *pairs]):
        return False
    return True if WALL_WORDS.intersection(name) else None


def _flag(properties: Properties) -> bool | None:
    for source in sources(properties):
        if values := flag_values(source):
            return any(values)  # where flags disagree, a wall is the safer reading
    return None


def _bridge(properties: Properties) -> bool | None:
    meanings = map(truth, _values(properties, "bridge"))
    return next((meaning for meaning in meanings if meaning is not None), None)


def _cost(properties: Properties) -> float | None:
    for value in _values(properties, "move_cost"):
        try:
            if not isinstance(value, bool) and MIN_COST <= float(value) <= MAX_COST:
                return float(value)
        except (TypeError, ValueError, OverflowError):
            pass
        raise LevelError(f"move_cost is {quoted(value)}; it must be a positive number")
    return None


def _values(properties: Properties, wanted: str) -> Iterator[Any]:
    """The values given for a name in any letter case, the overriding one first."""
    for source in sources(properties):
        for name, value in source.items():
            if name.strip().lower() == wanted and value != "":
                yield value
