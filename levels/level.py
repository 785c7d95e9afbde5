"""A map with its grid."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from pathing import Cell, Grid

from .advice import find_warnings
from .causes import Cause, why_blocked
from .collision.terrain import Terrain, build_terrain
from .convention_files import read_conventions
from .errors import LevelError, within
from .footprints import Ints
from .level_grid import make_grid, update_grid
from .map_file import MapFile, absolute, bundled_levels, is_bundled, locate
from .objects import MapObject
from .rules import BUILT_IN_SCRIPTS, Rules, check_layer_names, diagonal_mode, find_routes
from .starting_cells import spawn_cell, starting_cells
from .tiled.files import read_bytes
from .tiled.reader import MapReader
from .tiled_map import TiledMap
from .world_file import is_world, load_world

Names = str | Iterable[str]
File = str | os.PathLike[str]


class Level:
    """What `load_level` gives. Read its attributes; a `LevelEditor` is the way to change them."""

    grid: Grid
    """The walls, costs and cuts, with a layout that gives the world."""
    map: TiledMap
    """The map as it is played: with its classes' defaults, and what the game's rules set."""
    stored_map: TiledMap
    """The map as its file has it, with any edits: what an editor changes and saves."""
    terrain: Terrain
    """What the map alone says of each cell. `grid` also has what a game did, such as doors."""

    def __init__(self, reader: MapReader, data: bytes, rules: Rules, named: Path | None) -> None:
        self.stored_map = stored = reader.read(data, rules.conventions.project)
        self.map = rules.conventions.map(stored)
        self.named_rules = named
        """The rules file that was named outright, if one was."""
        check_layer_names(stored, rules.collision or ())
        self.file = MapFile(reader.path, data, stored, list(reader.files)[1:])
        self.terrain = build_terrain(stored, replace(rules, routes=find_routes(self.map)))
        self.grid = make_grid(self.terrain, stored.geometry, diagonal_mode(self.map))
        self._reader_warnings = reader.warnings

    def __repr__(self) -> str:
        return f"<Level {self.path.name}, {self.grid.width} by {self.grid.height} cells>"

    @property
    def path(self) -> Path:
        """The map's file, as an absolute path."""
        return self.file.path

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that was read or looked for: the map, what it needs, rules and project."""
        return self.path, *self.file.needs, *self.terrain.rules.conventions.files

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_bundled(self) -> bool:
        return is_bundled(self.path)

    @property
    def origin(self) -> Cell:
        """Tiled's coordinates of cell (0, 0). They are (0, 0) unless the map is infinite."""
        return self.map.geometry.origin

    @property
    def spawns(self) -> list[Cell]:
        """The cell of each spawn point on the grid, in the file's order."""
        return [cell for cell in self._spawn_cells if self.map.geometry.holds(*cell)]

    @cached_property
    def _spawn_cells(self) -> list[Cell]:
        return [self.spawn_cell(item) for item in self.map.objects if item.is_spawn]

    @cached_property
    def warnings(self) -> list[str]:
        """What a designer should look at."""
        return [*self._reader_warnings, *find_warnings(self.stored_map, self.terrain)]

    @property
    def collision(self) -> tuple[str, ...] | None:
        """The collision layers that were named outright, if any were."""
        return self.terrain.rules.collision

    @property
    def scripted(self) -> frozenset[str]:
        """The classes that have scripts. Their objects don't block."""
        return self.terrain.rules.scripted

    def set_scripted(self, class_names: Names) -> None:
        """Say which classes have scripts, besides the built-in ones. It edits `grid` in place."""
        scripted = BUILT_IN_SCRIPTS.union(_names(class_names))
        if scripted != self.scripted:
            self.set_map(self.stored_map, replace(self.terrain.rules, scripted=scripted))

    def starting_cells(self, count: int = 3) -> list[Cell]:
        """For a map with no spawn points: cells close together in its largest open region."""
        return starting_cells(self.map, self.grid, count)

    def spawn_cell(self, item: MapObject) -> Cell:
        """A spawn point's cell: of those that it covers, the open one nearest its centre."""
        return spawn_cell(item, self.terrain)

    def why_blocked(self, cell: Cell) -> list[Cause]:
        """What blocks a cell, topmost first. The list is empty if the map leaves it open."""
        if not self.grid.contains(cell):
            raise ValueError(f"cell {cell} is outside the map")
        return why_blocked(self.stored_map, self.terrain, *cell)

    def set_map(self, stored_map: TiledMap, rules: Rules | None = None) -> Ints:
        """Switch to an edited version of `stored_map`, and give the cells that changed."""
        old, rules = self.terrain, rules or self.terrain.rules
        with within(self.path.name):
            played = rules.conventions.map(stored_map)
            new = build_terrain(stored_map, replace(rules, routes=find_routes(played)), old)
            changed = update_grid(self.grid, old, new, stored_map.geometry)
        self.stored_map, self.map, self.terrain = stored_map, played, new
        for cached in "warnings", "_spawn_cells":
            vars(self).pop(cached, None)
        return np.argwhere(changed)[:, ::-1]

    def read_conventions(self) -> Ints:
        """Take the rules and the project of the folder that the map is now saved in.

        A grid's diagonal mode is fixed, so if they give another, `grid` becomes a new one.
        """
        conventions = read_conventions(self.path.parent, self.named_rules, {})
        if conventions.files == self.terrain.rules.conventions.files:
            return np.zeros((0, 2), np.intp)
        cells = self.set_map(self.stored_map, replace(self.terrain.rules, conventions=conventions))
        if (diagonal := diagonal_mode(self.map)) != self.grid.diagonal:
            self.grid = make_grid(self.terrain, self.map.geometry, diagonal)
        return cells


def load_level(
    path: File, collision: Names | None = None, scripted: Names = (), *, rules: File | None = None
) -> Level:
    """Load a Tiled map, or a bundled level by name. Any fault in it is a `LevelError`.

    `collision` names the collision layers outright, and then no other layer blocks. `scripted`
    names the classes that have scripts, besides the built-in ones. `rules` is a file to use in
    place of the nearest `tilewalk.toml`. A `.world` gives its first map that has a spawn point.
    """
    return read_level(path, collision, scripted, rules=rules)


def read_level(
    path: File,
    collision: Names | None,
    scripted: Names,
    data: bytes | None = None,
    *,
    rules: File | None = None,
) -> Level:
    """`load_level`, taking `data` for what the file holds if it is given."""
    given = os.fspath(path)
    reader = MapReader(locate(path) if data is None else absolute(path))
    if is_world(reader.path):
        maps = load_world(path).maps
        levels = (read_level(each, collision, scripted, rules=rules) for each in maps)
        return starting_level(levels, lambda level: bool(level.spawns))
    names = None if collision is None else _names(collision)
    named_rules = None if rules is None else absolute(rules)
    seen: dict[Path, None] = {}
    try:
        with within(given):
            data = _read(reader.path) if data is None else data
            conventions = read_conventions(reader.path.parent, named_rules, seen)
            classes = BUILT_IN_SCRIPTS.union(_names(scripted))
            return Level(reader, data, Rules(names, classes, conventions=conventions), named_rules)
    except LevelError as error:
        error.files = (*reader.files, *seen)
        raise


def starting_level(levels: Iterator[Level], has_player: Callable[[Level], bool]) -> Level:
    """Of a world's maps, the first that has the player, or else the very first."""
    first = next(levels)
    return next(filter(has_player, chain([first], levels)), first)


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except LevelError as error:
        if path.suffix:
            raise
        raise LevelError(f"{error}; the bundled levels are {', '.join(bundled_levels())}") from None


def _names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
