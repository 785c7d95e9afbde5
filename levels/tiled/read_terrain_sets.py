"""Reads the terrain sets of a map's tilesets. Only the editor needs them, so loading doesn't.

pytmx gap: it skips them.
"""

import json
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ..errors import LevelError
from ..terrain_sets import AROUND, BLANK, CORNERS, EDGES, Pattern, TerrainSet
from ..tiled_map import TiledMap
from ..tilesets import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from . import files
from .from_json import Json

_SLOTS = {"corner": CORNERS, "edge": EDGES, "mixed": tuple(range(len(AROUND)))}
_TURNS = (0, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y)
_ALL_FLIPS = (*_TURNS, *(turn ^ FLIP_X for turn in _TURNS))
_DAMAGE = LevelError, ValueError, LookupError, TypeError, AttributeError


def read_terrain_sets(data: bytes, home: Path, tiled_map: TiledMap) -> list[TerrainSet]:
    """`data` holds the map, and refers to files from `home`. A damaged set is left out."""
    if files.is_json(data):
        entries = json.loads(data).get("tilesets") or []
    else:
        entries = [_as_json(node) for node in files.parse(data, "map").findall("tileset")]
    found = []
    for entry in entries:
        with suppress(*_DAMAGE):
            source = entry.get("source")
            tileset = _read_tileset(files.resolve(home, source)) if source else entry
            for wang_set in tileset.get("wangsets") or _old_terrains(tileset):
                with suppress(*_DAMAGE):
                    first_gid = int(entry.get("firstgid", 1))
                    found.append(_terrain_set(wang_set, tileset, first_gid, tiled_map))
    return [each for each in found if each.choices]


def _read_tileset(path: Path) -> Any:
    data = files.read_bytes(path)
    return json.loads(data) if files.is_json(data) else _as_json(files.parse(data, "tileset"))


def _as_json(tileset: Element) -> Json:
    """The parts that matter here, in the shape that Tiled's JSON gives them."""

    def each(parent: Element, path: str) -> list[Json]:
        return [dict(node.attrib) for node in parent.findall(path)]

    return dict(tileset.attrib) | {
        "transformations": next(iter(each(tileset, "transformations")), {}),
        "tiles": each(tileset, "tile"),
        "terrains": each(tileset, "terraintypes/terrain"),
        "wangsets": [
            {**node.attrib, "colors": each(node, "wangcolor"), "wangtiles": each(node, "wangtile")}
            for node in tileset.findall("wangsets/wangset")
        ],
    }


def _tiles(tileset: Json) -> dict[int, Json]:
    tiles = tileset.get("tiles") or []
    if isinstance(tiles, dict):  # before Tiled 1.2
        return {int(tile_id): tile for tile_id, tile in tiles.items()}
    return {int(tile["id"]): tile for tile in tiles}


def _numbers(value: Any, empty: int = 0) -> list[int]:
    parts = value.split(",") if isinstance(value, str) else value
    return [empty if part == "" else int(part) for part in parts]


def _old_terrains(tileset: Json) -> Iterator[Json]:
    """Before Tiled 1.5, each tile listed the terrains at its corners, numbered from 0."""
    tiles = []
    for tile_id, tile in _tiles(tileset).items():
        if "terrain" in tile:
            top_left, top_right, low_left, low_right = (
                number + 1 for number in _numbers(tile["terrain"], empty=-1)
            )
            pattern = [0, top_right, 0, low_right, 0, low_left, 0, top_left]
            tiles.append({"tileid": tile_id, "wangid": pattern})
    if tiles:
        name, colours = tileset.get("name", ""), tileset["terrains"]
        yield {"name": name, "type": "corner", "colors": colours, "wangtiles": tiles}


def _terrain_set(wang_set: Json, tileset: Json, first_gid: int, tiled_map: TiledMap) -> TerrainSet:
    slots, colours, tiles = _SLOTS[wang_set["type"]], wang_set["colors"], _tiles(tileset)
    options = {
        name for name, value in tileset.get("transformations", {}).items() if value in (True, "1")
    }
    # Flipping the picture of a diamond or a hexagon doesn't flip its pattern in the same way.
    all_flips = _ALL_FLIPS if tiled_map.geometry.orientation == "orthogonal" else (0,)
    allowed = _allowed_flips(options)
    patterns: dict[int, Pattern] = {}
    choices: dict[Pattern, dict[int, float]] = {}
    for entry in wang_set["wangtiles"]:
        tile_id, numbers = int(entry["tileid"]), _numbers(entry["wangid"])
        pattern = tuple(numbers[slot] * (slot in slots) for slot in range(len(AROUND)))
        is_known = all(0 <= number <= len(colours) for number in pattern)
        if pattern == BLANK or not is_known or not _gid(tile_id, first_gid, tiled_map):
            continue
        probability = float(tiles.get(tile_id, {}).get("probability", 1))
        for flips in all_flips:
            gid = first_gid + tile_id | flips
            patterns[gid] = _flipped(pattern, flips)
            if 0 < probability < math.inf and flips in allowed:
                choices.setdefault(patterns[gid], {})[gid] = probability
    if "preferuntransformed" in options:
        for pattern, gids in choices.items():
            choices[pattern] = {gid: p for gid, p in gids.items() if gid < FLIP_DIAGONAL} or gids
    return TerrainSet(
        name=str(wang_set.get("name", "")),
        slots=slots,
        names=tuple(str(colour.get("name", "")) for colour in colours),
        icons=tuple(_gid(int(colour.get("tile", -1)), first_gid, tiled_map) for colour in colours),
        patterns=patterns,
        choices=choices,
    )


def _gid(tile_id: int, first_gid: int, tiled_map: TiledMap) -> int:
    """0 if the tileset has no such tile."""
    tile = tiled_map.tile(first_gid + tile_id)
    return tile.gid if tile.image and tile.id == tile_id else 0


def _allowed_flips(options: set[str]) -> tuple[int, ...]:
    x, y = FLIP_X * ("hflip" in options), FLIP_Y * ("vflip" in options)
    if "rotate" in options:
        return _ALL_FLIPS if x or y else _TURNS
    return 0, x, y, x | y


def _flipped(pattern: Pattern, flips: int) -> Pattern:
    moved = {}
    for (x, y), number in zip(AROUND, pattern, strict=True):
        across, down = (y, x) if flips & FLIP_DIAGONAL else (x, y)
        moved[-across if flips & FLIP_X else across, -down if flips & FLIP_Y else down] = number
    return tuple(moved[way] for way in AROUND)
