"""Saves a level's file without overwriting anything that the editor hasn't seen."""

import os
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from .atomic import real_path, write_whole
from .errors import LevelError, SaveConflictError, within
from .tiled.files import is_json
from .tiled.writer import relocate, rewrite
from .tiled_map import TiledMap

BUNDLED = Path(__file__).absolute().with_name("bundled")
_JSON_SUFFIXES = {".tmj": True, ".json": True, ".tmx": False, ".xml": False}
MAP_SUFFIXES = tuple(_JSON_SUFFIXES)
WORLD_SUFFIX = ".world"


def absolute(path: str | os.PathLike[str]) -> Path:
    """Links aren't followed: Tiled looks for a map's tilesets beside the name it was given."""
    return Path(os.path.normpath(Path(path).absolute()))


def bundled_levels() -> list[str]:
    """The names of the maps and worlds that come with Tilewalk."""
    return sorted(_bundled_files())


def locate(source: str | os.PathLike[str]) -> Path:
    """The file that a path or a bundled level's name means. A file of that name comes first."""
    given = os.fspath(source)
    bundled = _bundled_files().get(given)
    return bundled if bundled and not Path(given).is_file() else absolute(given)


def _bundled_files() -> dict[str, Path]:
    return {path.stem: path for path in (*BUNDLED.glob("*.tmx"), *BUNDLED.glob("*.world"))}


def is_bundled(path: Path) -> bool:
    return real_path(path).is_relative_to(real_path(BUNDLED))


class Reading(NamedTuple):
    """A map's bytes, and what was read from them."""

    data: bytes
    map: TiledMap
    needs: tuple[Path, ...]


class MapFile:
    """Every save starts again from the bytes that were read, so saves don't build on each other."""

    def __init__(self, path: Path, data: bytes, tiled_map: TiledMap, needs: Iterable[Path]) -> None:
        self.source = path
        self.reading = Reading(data, tiled_map, tuple(needs))
        """What edits are applied to. The editor replaces it to add a layer, say."""
        self.path = path
        """Where the map is now, which is `source` until it is saved somewhere else."""
        self.saved: TiledMap | None = tiled_map
        """The version that `path` holds."""
        self._first_needs = frozenset(self.reading.needs)
        self._seen = {real_path(path): data}
        self._copies: dict[Path, dict[Path, Path]] = {}  # for each folder, by bundled file

    @property
    def data(self) -> bytes:
        return self.reading.data

    @property
    def original(self) -> TiledMap:
        return self.reading.map

    @property
    def needs(self) -> tuple[Path, ...]:
        """The tilesets, templates and images that the map refers to."""
        copies = self._copies.get(self.path.parent, {})
        return tuple(copies.get(path, path) for path in self.reading.needs)

    @property
    def folder(self) -> Path:
        """The one that the map is in or, for a bundled level, that its copy will be saved to."""
        return Path.cwd() if is_bundled(self.path) else self.path.parent

    def start_as(self, path: Path) -> None:
        """Mark this as a new map, which will be saved to `path`."""
        with within(path):
            self.check_format(path)
        self.path, self.saved, self._seen = path, None, {}
        self._first_needs = frozenset()

    def changed_on_disk(self) -> bool:
        try:
            return self._read(self.path) not in (None, self._seen.get(real_path(self.path)))
        except OSError:
            return True

    def copy_path(self) -> Path:
        """A free name beside the file or, for a bundled level, in the working folder."""
        folder = self.folder
        endings = ("-copy" if n == 1 else f"-copy-{n}" for n in count(1))
        names = (self.path.stem + ending + self.path.suffix for ending in endings)
        return next(folder / name for name in names if not (folder / name).exists())

    def save(self, tiled_map: TiledMap, path: Path, overwrite: bool) -> None:
        with within(path):
            self.check_format(path)
            try:
                if is_bundled(path):
                    raise LevelError("bundled levels can't be changed; save a copy somewhere else")
                present = self._read(path)
                if not overwrite:
                    self._check_conflict(path, present)
                path.parent.mkdir(parents=True, exist_ok=True)
                copies = self._copy_bundled_files(path.parent)
                data = rewrite(self.data, self.original, tiled_map)
                data = relocate(data, tiled_map.project, self.source.parent, path.parent, copies)
                if data != present:
                    write_whole(path, data)
            except OSError as error:
                raise LevelError(
                    f"can't be saved: {error.strerror or error}. The edits are still in the "
                    "editor, so save them somewhere else"
                ) from None
        self.path, self.saved = path, tiled_map
        self._seen[real_path(path)] = data

    def check_format(self, path: Path) -> None:
        json = is_json(self.data)
        if path != self.path and _JSON_SUFFIXES.get(path.suffix.lower(), json) != json:
            kind, suffix = ("JSON", ".tmj") if json else ("XML", ".tmx")
            raise LevelError(f"this map is {kind}, and stays so; end its name with {suffix}")

    def _check_conflict(self, path: Path, present: bytes | None) -> None:
        seen = self._seen.get(real_path(path))
        if seen is None and present:
            raise SaveConflictError("there is already a file of that name; choose another")
        if seen is not None and present not in (None, seen):
            raise SaveConflictError("it has changed on disk since it was read; save a copy instead")

    def _copy_bundled_files(self, folder: Path) -> dict[Path, Path]:
        """A map takes bundled tilesets along, or it would break when Tilewalk is reinstalled.

        If other files have their names, as an older Tilewalk's may, they go in a new folder. A
        user's map that referred to the bundled ones when it was read goes on doing so.
        """
        done = self._copies.setdefault(folder, {})
        settled = {*done, *(() if is_bundled(self.source) else self._first_needs)}
        wanted = {
            path: path.read_bytes()
            for path in self.reading.needs
            if path not in settled and path.is_relative_to(BUNDLED) and path.is_file()
        }
        for home in chain([folder], (folder / f"bundled-{number}" for number in count(2))):
            copies = {path: home / path.relative_to(BUNDLED) for path in wanted}
            if all(self._read(copies[path]) in (None, data) for path, data in wanted.items()):
                break
        for path, copy in copies.items():
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                write_whole(copy, wanted[path])
        done |= copies
        return done

    @staticmethod
    def _read(path: Path) -> bytes | None:
        if path.exists() and not path.is_file():
            raise OSError("it isn't a file")
        return path.read_bytes() if path.exists() else None
