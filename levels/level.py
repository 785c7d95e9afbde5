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
from .collision.cuts import cut_pairs
from .collision.terrain import Terrain, build_terrain
from .errors import LevelError, within
from .footprints import Ints
from .map_file import MapFile, absolute, bundled_levels, is_bundled, locate
from .rules import BUILT_IN_SCRIPTS, Rules, check_layer_names, diagonal_mode, find_routes
from .starting_cells import starting_cells
from .tiled.files import read_bytes
from .tiled.reader import MapReader
from .tiled_map import TiledMap
from .world_file import is_world, load_world

Names = str | Iterable[str]


class Level:
    """What `load_level` gives. Read its attributes; a `LevelEditor` is the way to change them."""

    grid: Grid
    """The walls, costs and cuts, with a layout that gives the world."""
    map: TiledMap
    terrain: Terrain
    """What the map alone says of each cell. `grid` also has what a game did, such as doors."""

    def __init__(self, reader: MapReader, data: bytes, rules: Rules) -> None:
        self.map = tiled_map = reader.read(data)
        check_layer_names(tiled_map, rules.collision or ())
        self.file = MapFile(reader.path, data, tiled_map, list(reader.files)[1:])
        self.terrain = build_terrain(tiled_map, replace(rules, routes=find_routes(tiled_map)))
        layout = tiled_map.geometry.layout
        self.grid = Grid(self.terrain.costs, diagonal=diagonal_mode(tiled_map), layout=layout)
        self.grid.cut_many(*cut_pairs(self.terrain.cuts, tiled_map.geometry))
        self._reader_warnings = reader.warnings

    def __repr__(self) -> str:
        return f"<Level {self.path.name}, {self.grid.width} by {self.grid.height} cells>"

    @property
    def path(self) -> Path:
        """The map's file, as an absolute path."""
        return self.file.path

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that was read or looked for: the map, tilesets, templates and images."""
        return self.path, *self.file.needs

    @property
    def stored_map(self) -> TiledMap:
        """The map as its file has it, with any edits: what an editor changes and saves."""
        return self.map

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
        cells = (item.cell for item in self.map.objects if item.is_spawn)
        return [cell for cell in cells if self.map.geometry.holds(*cell)]

    @cached_property
    def warnings(self) -> list[str]:
        """What a designer should look at."""
        return [*self._reader_warnings, *find_warnings(self.map, self.terrain)]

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
            self.set_map(self.map, replace(self.terrain.rules, scripted=scripted))

    def starting_cells(self, count: int = 3) -> list[Cell]:
        """For a map with no spawn points: cells close together in its largest open region."""
        return starting_cells(self.map, self.grid, count)

    def set_map(self, tiled_map: TiledMap, rules: Rules | None = None) -> Ints:
        """Switch to an edited version of the map, and give the cells that changed."""
        old = self.terrain
        rules = replace(rules or old.rules, routes=find_routes(tiled_map))
        with within(self.path.name):
            new = build_terrain(tiled_map, rules, old)
        changed, recut = old.costs != new.costs, old.cuts != new.cuts
        closed = changed & (old.costs > 0) & (self.grid.costs == 0)  # by the game, such as a door
        self.grid.set_costs(np.argwhere(changed)[:, ::-1], new.costs[changed])
        for y, x in np.argwhere(closed).tolist():
            self.grid.set_blocked((x, y), True)
        if recut.any():
            for a, b in zip(*cut_pairs(old.cuts & ~new.cuts, tiled_map.geometry), strict=True):
                self.grid.uncut(tuple(a), tuple(b))
            self.grid.cut_many(*cut_pairs(new.cuts & ~old.cuts, tiled_map.geometry))
        self.map, self.terrain = tiled_map, new
        vars(self).pop("warnings", None)
        return np.argwhere(changed | recut)[:, ::-1]


def load_level(
    path: str | os.PathLike[str], collision: Names | None = None, scripted: Names = ()
) -> Level:
    """Load a Tiled map, or a bundled level by name. Any fault in it is a `LevelError`.

    `collision` names the collision layers outright, and then no other layer blocks. `scripted`
    names the classes that have scripts, besides the built-in ones. A `.world` gives its first map
    that has a spawn point.
    """
    return read_level(path, collision, scripted)


def read_level(
    path: str | os.PathLike[str],
    collision: Names | None,
    scripted: Names,
    data: bytes | None = None,
) -> Level:
    """`load_level`, taking `data` for what the file holds if it is given."""
    given = os.fspath(path)
    reader = MapReader(locate(path) if data is None else absolute(path))
    if is_world(reader.path):
        levels = (read_level(each, collision, scripted) for each in load_world(path).maps)
        return starting_level(levels, lambda level: bool(level.spawns))
    names = None if collision is None else _names(collision)
    try:
        with within(given):
            data = _read(reader.path) if data is None else data
            rules = Rules(names, BUILT_IN_SCRIPTS.union(_names(scripted)))
            return Level(reader, data, rules)
    except LevelError as error:
        error.files = tuple(reader.files)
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
