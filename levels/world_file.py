"""Reads Tiled's `.world` files, which place maps side by side."""

import json
import math
import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import regex

from .errors import LevelError, quoted, within
from .limits import MAX_NUMBER, MAX_PATTERN_LENGTH, MAX_PATTERN_SECONDS, MAX_REPEATS
from .map_file import MAP_SUFFIXES, WORLD_SUFFIX, locate
from .tiled.files import read_bytes, resolve


class Placement(NamedTuple):
    """Where a map lies in its world, in Tiled's pixels, y down. A size of 0 wasn't stated."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class WorldFile:
    path: Path
    maps: dict[Path, Placement]
    """The listed maps in their order, and then those that the patterns match."""


def is_world(path: Path) -> bool:
    return path.suffix.lower() == WORLD_SUFFIX


def check_is_map(path: Path) -> Path:
    """For where a game goes next, which can't be a whole world."""
    if is_world(path):
        raise LevelError(f"{path.name} is a world; name one of its maps")
    return path


def load_world(path: str | os.PathLike[str]) -> WorldFile:
    """Read a `.world`, or a bundled one by name. Its maps must exist, but aren't read."""
    file = locate(path)
    maps: dict[Path, Placement] = {}
    try:
        with within(os.fspath(path)):
            document = _parse(read_bytes(file))
            for map_path, placement in (*_listed(document, file), *_matched(document, file)):
                maps.setdefault(map_path, placement)
            if not maps:
                raise LevelError("it has no maps; list one, or mend its patterns")
    except LevelError as error:
        error.files = (file,)
        raise
    return WorldFile(file, maps)


def _parse(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise LevelError(f"not a whole Tiled world ({error})") from None
    if not isinstance(document, dict):
        raise LevelError('not a Tiled world: it must be a JSON object with "maps" or "patterns"')
    return document


def _listed(document: dict[str, Any], file: Path) -> Iterator[tuple[Path, Placement]]:
    for number, entry in enumerate(_entries(document, "maps"), 1):
        with within(f"map {number}"):
            name = _text(entry, "fileName")
            path = resolve(file.parent, name)
            if not os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
                raise LevelError(f"there is no file {quoted(name)}; mend its fileName")
            if is_world(path):
                raise LevelError(f"{quoted(name)} is a world; list its maps instead")
            yield path, Placement(*(_integer(entry, key) for key in Placement._fields))


def _matched(document: dict[str, Any], file: Path) -> Iterator[tuple[Path, Placement]]:
    """As in Tiled, a pattern may match any part of the name of a file beside the world's."""
    patterns = _entries(document, "patterns")
    names = _map_names(file.parent) if patterns else []
    deadline = time.process_time() + MAX_PATTERN_SECONDS
    for number, entry in enumerate(patterns, 1):
        with within(f"pattern {number}"):
            pattern = _compile(_text(entry, "regexp"))
            step_x, step_y = _integer(entry, "multiplierX", 1), _integer(entry, "multiplierY", 1)
            if not (step_x and step_y):
                raise LevelError("a multiplier is 0; it must be the pixels from map to map")
            left, top = _integer(entry, "offsetX"), _integer(entry, "offsetY")
            width = _integer(entry, "mapWidth", abs(step_x))
            height = _integer(entry, "mapHeight", abs(step_y))
            for name in names:
                if found := _column_and_row(pattern, name, deadline):
                    x, y = left + found[0] * step_x, top + found[1] * step_y
                    if max(abs(x), abs(y)) > MAX_NUMBER:
                        raise LevelError(f"it puts {quoted(name)} over {MAX_NUMBER} pixels away")
                    yield file.with_name(name), Placement(x, y, width, height)


def _map_names(folder: Path) -> list[str]:
    """Only maps: a pattern for `a_0_0.tmx` would match an editor's `a_0_0.tmx.bak` too."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in MAP_SUFFIXES]
        # Copies from a Mac have a hidden `._a_0_0.tmx` beside each map.
        return sorted(path.name for path in paths if path.is_file() and path.name[0] != ".")
    except OSError as error:
        raise LevelError(f"its folder can't be read: {error.strerror}") from None


def _compile(text: str) -> regex.Pattern[str]:
    # Compiling has no timeout, and its work grows with the product of nested counts.
    counts = (int(digits) or 1 for digits in re.findall(r"\{\s*(\d+)", text))
    if len(text) > MAX_PATTERN_LENGTH or math.prod(counts) > MAX_REPEATS:
        raise LevelError("its regexp is too long, or repeats too often, for a file's name")
    try:
        pattern = regex.compile(text)
    except Exception as error:  # besides its own error, `regex` raises several built-in ones
        raise LevelError(f"its regexp {quoted(text)} is not valid ({error})") from None
    if pattern.groups != 2:
        raise LevelError(f"its regexp {quoted(text)} must have two groups in brackets, x and y")
    return pattern


def _column_and_row(
    pattern: regex.Pattern[str], name: str, deadline: float
) -> tuple[int, int] | None:
    try:
        match = pattern.search(name, timeout=max(deadline - time.process_time(), 0))
        return (int(match[1] or 0), int(match[2] or 0)) if match else None
    except (TimeoutError, MemoryError):
        raise LevelError(f"its regexp takes too long on {quoted(name)}; simplify it") from None
    except ValueError:
        raise LevelError(f"its groups must be whole numbers, but not in {quoted(name)}") from None


def _entries(document: dict[str, Any], key: str) -> list[dict[str, Any]]:
    entries = document.get(key, [])
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise LevelError(f'"{key}" must be a list of objects')
    return entries


def _text(entry: dict[str, Any], key: str) -> str:
    if not (isinstance(text := entry.get(key), str) and text):
        raise LevelError(f'it needs a "{key}", as text')
    return text


def _integer(entry: dict[str, Any], key: str, default: int = 0) -> int:
    value = entry.get(key, default)
    if type(value) not in (int, float) or not abs(value) <= MAX_NUMBER or value % 1:
        raise LevelError(f'"{key}" is {quoted(value)}; it must be a whole number of pixels')
    return int(value)
