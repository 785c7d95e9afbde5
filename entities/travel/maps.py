"""The files of one game's maps, and where its `.world` places them."""

import math
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from levels import Level, LevelError, WorldFile, load_level, load_world, locate
from levels.portals import with_map_suffix
from levels.tiled.files import resolve
from levels.world_file import Placement, check_is_map, is_world
from pathing import Point

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""
OpenLevel = Callable[[Path], Level]


class Maps:
    """Points here are the whole `.world`'s, y up. A map is read only when it is needed.

    `given` is a level that is already loaded, and stands for its file.
    """

    def __init__(self, source: Path, open_level: OpenLevel | None, given: Level | None) -> None:
        self.source = source
        self.world_file: WorldFile | None = load_world(source) if is_world(source) else None
        self.errors: list[LevelError] = []
        """Those of neighbours that don't load, for the game to take and report."""
        self._open_level: OpenLevel = open_level or cache(load_level)
        self._given = given
        self._placements = self.world_file.maps if self.world_file else {}
        self._boxes = {path: _near(placement) for path, placement in self._placements.items()}
        self._names = {path.resolve(): path for path in (*self._placements, source)}
        self._peeked: dict[Path, Level | None] = {}

    @property
    def folder(self) -> Path:
        return self.source.parent

    def has(self, path: Path) -> bool:
        # Path's own `is_file` raises for a name that is too long.
        return os.path.isfile(path) or bool(self._given and path == self._given.path)  # noqa: PTH113

    def find(self, name: str | os.PathLike[str], folder: Path) -> Path:
        """A file in `folder`, or else as `load_level` finds it. However spelt, it has one path."""
        path = resolve(folder, os.fspath(name))
        if not self.has(path) and not self.has(path := with_map_suffix(path)):
            if not self.has(locate(name)):
                raise LevelError(f"{path}: no such file")
            path = locate(name)
        return self._names.setdefault(path.resolve(), path)

    def open(self, path: Path) -> Level:
        check_is_map(path)
        level = self._given if self._given and path == self._given.path else self._open_level(path)
        self._peeked[path] = level
        if path in self._placements:
            corner = self.corner(path)
            self._boxes[path] = *corner, *plus(corner, level.map.geometry.pixel_size)
        return level

    def peek(self, path: Path) -> Level | None:
        """A map to look at or plan through, or None if it doesn't load."""
        if path not in self._peeked:
            try:
                self.open(path)
            except LevelError as error:
                self._peeked[path] = None
                self.errors.append(error)
        return self._peeked[path]

    def rename(self, old: Path, new: Path) -> None:
        if self.source == old:
            self.source = new

    def is_placed(self, path: Path) -> bool:
        return path in self._placements

    def corner(self, path: Path) -> Point:
        """Where a map's own (0, 0) lies. Tiled places it by its pixel (0, 0), at the top."""
        level, placement = self.peek(path), self._placements[path]
        x, y = level.map.geometry.to_world((0, 0)) if level else (0, 0)
        return placement.x - x, -placement.y - y

    def box(self, path: Path) -> Box:
        self.peek(path)
        return self._boxes[path]

    def meeting(self, box: Box) -> dict[Path, Level]:
        """The maps that overlap or touch a box."""
        near = [path for path, other in self._boxes.items() if _meet(other, box)]
        return {
            path: level
            for path in near
            if (level := self.peek(path)) and _meet(self.box(path), box)
        }

    def offset(self, path: Path, here: Path) -> Point:
        """Where one map's (0, 0) lies in the coordinates of another."""
        return minus(self.corner(path), self.corner(here))

    def map_at(self, point: Point) -> Path | None:
        """The first map that has a cell there."""
        for path, level in self.meeting((*point, *point)).items():
            if level.grid.contains(level.grid.to_cell(minus(point, self.corner(path)))):
                return path
        return None


def plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def _near(placement: Placement) -> Box:
    """Where a map that hasn't been read may lie. It is anywhere, if its size isn't stated."""
    x, y, width, height = placement
    # An infinite map reaches back past its corner, and any map may have outgrown its size.
    across, down = (side - 1 if side > 0 else math.inf for side in (width, height))
    return x - across, -y - height - down, x + width + across, -y + down


def _meet(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]
