"""A saved game's file: its version, its checksum, and where its maps are now."""

import json
import math
import os
import sys
import zlib
from pathlib import Path
from typing import Any

from levels import LevelError
from levels.atomic import write_whole
from levels.errors import quoted
from levels.limits import MAX_FILE_BYTES
from levels.map_file import BUNDLED, absolute, is_bundled
from levels.tiled.files import read_bytes, resolve

from .errors import SaveError, within
from .migrations import from_version_1
from .records import GameRecord, SourceRecord
from .schema import build
from .values import MAX_DEPTH, relative

FORMAT, VERSION = "tilewalk save", 2
_MAX_NESTING = 3 * MAX_DEPTH + 16  # a `$dict` takes three levels, and the records a few


def write_save(path: Path, record: GameRecord) -> None:
    game = _as_text(record)
    text = f'"format":"{FORMAT}","version":{VERSION},"checksum":{_checksum(game)},"game":{game}'
    if len(text) >= MAX_FILE_BYTES - 3:
        raise SaveError(f"it would be over {MAX_FILE_BYTES >> 20} MB, which is the limit")
    build(
        GameRecord, json.loads(game), "game"
    )  # never replace a good save with one that won't load
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, f"{{{text}}}\n".encode())
    except (OSError, ValueError, RuntimeError) as error:  # a bad name; a loop of links
        raise SaveError(f"can't be written: {getattr(error, 'strerror', 0) or error}") from None


def read_save(path: Path) -> GameRecord:
    try:
        document = json.loads(read_bytes(path), parse_float=_finite, parse_constant=_finite)
    except LevelError as error:
        raise SaveError(str(error).partition(";")[0]) from None  # the rest is advice on maps
    except (ValueError, RecursionError) as error:
        raise SaveError(f"it is damaged, or not a saved game ({error})") from None
    if not (isinstance(document, dict) and document.get("format") == FORMAT):
        raise SaveError("it isn't a saved game")
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise SaveError(
            f"it was saved by a newer version, in format {version}; this one reads format {VERSION}"
        )
    with within("it is damaged"):
        if type(version) is not int or version < 1:
            raise SaveError("it has no version")
        _check_nesting(document)
        game = document.get("game")
        record: GameRecord = (
            from_version_1(game) if version == 1 else build(GameRecord, game, "game")
        )
        if record.present not in record.maps:
            raise SaveError(f"it holds nothing of {quoted(record.present)}")
        checksum = _checksum(_as_text(game))
        if document.get("checksum", checksum) != checksum:
            raise SaveError('it has changed since it was saved. To edit it, delete its "checksum"')
    return record


def describe_source(source: Path, save: Path) -> SourceRecord:
    program, working = _program_folder(), Path.cwd()
    return SourceRecord(
        bundled=relative(source.resolve(), BUNDLED.resolve()) if is_bundled(source) else None,
        from_program=relative(source, program) if source.is_relative_to(program) else None,
        from_save=relative(source, save.parent),
        from_working_folder=relative(source, working) if source.is_relative_to(working) else None,
        absolute=source.as_posix(),
    )


def find_source(record: SourceRecord, save: Path, running: Path | None = None) -> Path:
    """The game's first file, wherever it is now. `running` is that of the game being played."""
    name = record.absolute.rpartition("/")[2]
    if running and running.name == name:
        return running
    ways = [
        (BUNDLED, record.bundled),
        (_program_folder(), record.from_program),
        (save.parent, record.from_save),
        (Path.cwd(), record.from_working_folder),
        (save.parent, record.absolute),
    ]
    for path in (resolve(folder, way) for folder, way in ways if way):
        if os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
            return path
    raise SaveError(f"its map {quoted(name)} is gone; it was {quoted(record.absolute)}")


def saved_source(path: str | os.PathLike[str]) -> Path:
    """The map or `.world` that a saved game was started from, wherever that is now."""
    with within(os.fspath(path)):
        return find_source(read_save(absolute(path)).source, absolute(path))


def _program_folder() -> Path:
    """PyInstaller gives the main module a `__file__` in the folder that it has unpacked to."""
    file = getattr(sys.modules["__main__"], "__file__", None)
    return absolute(file).parent if file else Path.cwd()


def _as_text(game: Any) -> str:
    return json.dumps(game, default=vars, separators=(",", ":"))


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"it holds the number {quoted(text)}")
    return number


def _check_nesting(document: Any) -> None:
    level = [document]
    for _ in range(_MAX_NESTING):
        children = (node.values() if isinstance(node, dict) else node for node in level)
        level = [child for each in children for child in each if isinstance(child, dict | list)]
    if level:
        raise SaveError(f"it is nested more than {_MAX_NESTING} deep")
