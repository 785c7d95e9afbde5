"""Finds a game's maps in its folder."""

import os
from pathlib import Path

from .errors import LevelError
from .map_file import MAP_SUFFIXES, locate
from .tiled.files import parse, read_bytes
from .world_file import is_world, load_world

_TILED_SUFFIXES = (".tmx", ".tmj")


def maps_in(source: str) -> list[str]:
    """The maps in a folder and below it, but for hidden ones. Any other `source` is itself."""
    if not os.path.isdir(locate(source)):  # noqa: PTH112 (Path's raises for a name that is too long)
        return [source]
    found = []
    for folder, inner, names in os.walk(source):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        found += [str(path) for path in paths if _is_map(path)]
    if not found:
        raise LevelError(f"{source}: there is no Tiled map in this folder, or below it")
    return found


def maps_of(source: str) -> list[str]:
    """As `maps_in`, but a `.world` gives its maps."""
    return list(map(str, load_world(source).maps)) if is_world(locate(source)) else maps_in(source)


def _is_map(path: Path) -> bool:
    """A game has many other files of JSON and XML."""
    if path.suffix.lower() not in set(MAP_SUFFIXES) - set(_TILED_SUFFIXES):
        return path.suffix.lower() in _TILED_SUFFIXES
    try:
        return "tilewidth" in parse(read_bytes(path), "map").attrib
    except LevelError:
        return False
