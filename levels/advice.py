"""Warnings about a map that loads, but may not mean what its designer thinks."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache

from .collision.terrain import Terrain
from .errors import counted, quoted
from .layers import ObjectLayer, TileLayer
from .objects import words
from .rules import FLAGS, WALL_WORDS, flag_values, truth
from .tiled_map import TiledMap
from .tilesets import GID_MASK, Properties

_BOOL_NAMES = frozenset({*FLAGS, "bridge"})
_MOVE_COST, _DIAGONAL = frozenset({"move_cost"}), frozenset({"diagonal"})
_SYNONYMS = {
    "collidable": "collides",
    "block": "blocked",
    "blocks": "blocked",
    "passable": "walkable",
    "impassable": "blocked",
    "unwalkable": "blocked",
    **dict.fromkeys(WALL_WORDS - _BOOL_NAMES, "collides"),
}


def find_warnings(tiled_map: TiledMap, terrain: Terrain) -> list[str]:
    # One mistake is often repeated on hundreds of tiles, so say each thing once.
    places: dict[str, dict[str, None]] = {}
    for place, remarks in _inspect(tiled_map, terrain):
        for remark in remarks:
            places.setdefault(remark, {})[str(place)] = None
    found = [
        f"{first}{f' (and {len(others)} more)' if others else ''}: {remark}"
        for remark, (first, *others) in places.items()
    ]
    if terrain.costs.all() and not terrain.cuts.any():
        names = ", ".join(quoted(layer.name) for layer in tiled_map.layers) or "none"
        found.append(
            f"no walls: nothing blocks. The layers are {names}. To make one block, put Walls or "
            "Collision in its name, give it a bool property collides = true, "
            "or name it with --collision"
        )
    return found + misplaced_spawns(tiled_map, terrain)


def misplaced_spawns(tiled_map: TiledMap, terrain: Terrain) -> list[str]:
    found = []
    for item in tiled_map.objects:
        if item.is_spawn:
            (x, y), (left, top) = item.cell, tiled_map.geometry.origin
            inside = tiled_map.geometry.holds(x, y)
            if not (inside and terrain.costs[y, x]):
                where = "in a wall" if inside else "outside the map"
                found.append(
                    f"spawn point {item} at {x + left},{y + top} is {where}; move it to open ground"
                )
    return found


def _inspect(tiled_map: TiledMap, terrain: Terrain) -> Iterator[tuple[object, Iterable[str]]]:
    if any(_resembles(name.lower(), _DIAGONAL) for name in tiled_map.properties):
        yield "the map", ["a property is nearly called diagonal; did you mean that?"]
    used = set()
    for layer in tiled_map.layers:
        for each in layer.with_groups:
            yield each, _property_mistakes(each.own_properties)
            if terrain.rules.layer_role(layer).collision is None:
                yield each, _word_mistakes(*words(each.name), each.class_name.lower())
        gids = set()
        if isinstance(layer, TileLayer):
            gids = set((layer.used_gids & GID_MASK).tolist())
        elif isinstance(layer, ObjectLayer):
            gids = {item.gid & GID_MASK for item in layer.objects}
            for item in layer.objects:
                own = item.properties.maps[: -1 if item.tile else None]
                remarks = [remark for found in own if found for remark in _property_mistakes(found)]
                remarks += _word_mistakes(item.class_name.lower()) if item.class_name else []
                if remarks:
                    yield f"{layer}: {item}", remarks
        used |= gids - {0}
        if lost := [gid for gid in sorted(gids) if gid and tiled_map.tile(gid).image is None]:
            which = f"{counted(len(lost), 'tile')} that no tileset has (gid {lost[0]})"
            yield layer, [f"it uses {which}, so a placeholder is drawn"]
    for tile in map(tiled_map.tile, sorted(used)):
        yield tile, [*_property_mistakes(tile.properties), *_word_mistakes(tile.class_name.lower())]


def _property_mistakes(properties: Properties) -> tuple[str, ...]:
    return _mistakes_in(tuple([(name, str(value)) for name, value in properties.items()]))


@lru_cache(maxsize=4096)
def _mistakes_in(properties: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    remarks = []
    if len(flag_values((name.strip().lower(), value) for name, value in properties)) > 1:
        remarks.append("its flags disagree, so it blocks; remove one of them")
    for name, value in properties:
        key, is_bool = name.strip().lower(), truth(value) is not None
        if key in _BOOL_NAMES:
            if not is_bool and value.strip():
                remarks.append(f"{key} is {quoted(value)}, which is ignored; make it true or false")
        elif meant := (is_bool and _intended_bool(name)) or _resembles(key, _MOVE_COST):
            remarks.append(f"property {quoted(name)} does nothing; did you mean {meant}?")
    return tuple(remarks)


def _intended_bool(name: str) -> str | None:
    key = "".join(word for word in words(name) if word not in ("is", "has"))
    return key if key in _BOOL_NAMES else _SYNONYMS.get(key) or _resembles(key, _BOOL_NAMES)


def _word_mistakes(*candidates: str) -> Iterator[str]:
    for word in candidates:
        if meant := _resembles(word, WALL_WORDS):
            yield f"{quoted(word)} doesn't make a wall; did you mean {meant}?"


@lru_cache(maxsize=4096)
def _resembles(word: str, names: frozenset[str]) -> str | None:
    """The name that `word` nearly is. The first letters must match: locked isn't blocked."""
    alike = sorted(name for name in names if name[0] == word[:1])
    if word in names or word == "sold" or len(word) > 20:  # sold is a word, not a typo of solid
        return None
    swapped = (name for name in alike if sorted(name) == sorted(word))
    return next(iter(get_close_matches(word, alike, 1, 0.85)), None) or next(swapped, None)
