"""The editor that a game or a script drives."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from operator import index as as_integer
from pathlib import Path
from typing import TypeVar

import numpy as np

from pathing import Cell, Signal
from pathing.grid.costs import MAX_COST, MIN_COST

from ..collision.coverage import object_footprints
from ..collision.terrain import Mask, roles_on
from ..errors import LevelError, quoted, within
from ..footprints import Ints
from ..layers import Layer, ObjectLayer, TileLayer
from ..level import Level, Names, load_level, read_level
from ..map_file import absolute
from ..objects import MapObject
from ..outlines import Form
from ..rules import Role
from ..tiled.blank import blank_map
from ..tiled.difference import PROPERTY_TYPES
from ..tiled.includes import TEMPLATE_ONLY_GID
from ..tiled.read_grid import check_size
from ..tiled_map import TiledMap
from ..tilesets import GID_MASK, Properties
from . import objects, selections, tiles
from .history import History
from .marks import MARKS, OPENING, remove_marks
from .terrain import TerrainEdit

Cells = Cell | Iterable[Cell] | Ints
"""One of the grid's cells, or many."""
Source = Level | str | os.PathLike[str]
Kind = TypeVar("Kind", bound=Layer)


@dataclass(frozen=True, eq=False)
class Change:
    """What an edit, an undo or a redo did. It is false if it did nothing."""

    cells: Ints = field(default_factory=lambda: np.zeros((0, 2), np.intp))
    """Rows of x and y: the cells whose cost or cuts changed on the grid."""
    tiles: dict[int, Ints] = field(default_factory=dict)
    """For the index of each tile layer that changed, the cells with another tile."""
    objects: frozenset[int] = frozenset()
    """The ids of the objects that were added, moved or deleted."""

    def __bool__(self) -> bool:
        return bool(len(self.cells) or self.tiles or self.objects)


class LevelEditor:
    """Edits a level in place. `level` always shows what saving and loading again would give.

    Give it a map's path, a bundled level's name, or a `Level` that is being played.
    """

    def __init__(
        self, source: Source, collision: Names | None = None, scripted: Names = ()
    ) -> None:
        self.level = (
            source if isinstance(source, Level) else load_level(source, collision, scripted)
        )
        self.changed = Signal()
        """Emitted with a `Change` after each edit, undo and redo."""
        self._history = History()

    @classmethod
    def new(
        cls,
        path: str | os.PathLike[str],
        width: int = 32,
        height: int = 24,
        like: Source = "village",
    ) -> "LevelEditor":
        """An empty map with the tilesets and cells of another. `save()` will write it to `path`."""
        if min(as_integer(width), as_integer(height)) < 1:
            raise ValueError(f"a map must be at least 1 by 1 cells, not {width} by {height}")
        model = cls(like)
        with within(path):
            check_size(width, height, 2)
        data = blank_map(model.level.file.data, width, height, model._ground_tile())
        editor = cls(read_level(model.level.file.source, None, model.level.scripted, data))
        editor.level.file.start_as(absolute(path))
        # Its Walls layer is empty, so it has no wall tile of its own to repeat.
        editor._wall_tiles = dict(zip([1], model._wall_tiles.values(), strict=False))
        return editor

    # Walls, costs and tiles

    def set_blocked(self, cells: Cells, blocked: bool = True) -> Change:
        edit = TerrainEdit(self.level.map, self.level.terrain, self._mask(cells))
        if blocked:
            edit.block(self._wall_tiles)
        else:
            edit.open()
        return self._commit(edit.map)

    def set_cost(self, cells: Cells, cost: float) -> Change:
        """A wall stays a wall, and has the cost once it is opened."""
        if not MIN_COST <= cost <= MAX_COST:
            raise ValueError(
                f"a cost must be a positive number, not {cost}; set_blocked makes walls"
            )
        edit = TerrainEdit(self.level.map, self.level.terrain, self._mask(cells))
        edit.set_cost(float(cost))
        return self._commit(edit.map)

    def erase_cost(self, cells: Cells) -> Change:
        """Make cells cost 1, whatever set their cost."""
        return self.set_cost(cells, 1)

    def paint(self, layer: str | int, cells: Cells, gid: int) -> Change:
        """Put a tile, which may have flip bits, on the layer of that name or index. 0 erases."""
        tiled_map, mask, gid = self.level.map, self._mask(cells), as_integer(gid)
        rules = self.level.terrain.rules
        with within(self.level.path.name):
            index, target = self._layer(layer, TileLayer)
            tile = tiled_map.tile(gid)
            if gid and not (0 < gid < 2**32 and tile.image and gid & GID_MASK < TEMPLATE_ONLY_GID):
                raise LevelError(f"none of its tilesets has a tile with the gid {gid}")
            tiled_map = tiles.paint(tiled_map, index, mask, gid)
            if tiled_map is not self.level.map and not tiles.keeps_its_size(tiled_map):
                raise LevelError(
                    "an infinite map is as large as what is painted on it, and this would change "
                    "its size; do that in Tiled"
                )
            if gid and rules.tile_role(tile, rules.layer_role(target)).blocks:
                tiled_map = remove_marks(tiled_map, OPENING, mask)
        return self._commit(tiled_map)

    # The cells that a tool selects, clipped to the grid

    def brush(self, cell: Cell, size: int = 1, previous: Cell | None = None) -> Ints:
        """A square brush at a cell, dragged there with no gap from `previous`."""
        return selections.brush(self.level.map.geometry, cell, size, previous)

    def rectangle(self, a: Cell, b: Cell) -> Ints:
        """The block with these two corners, both included."""
        return selections.rectangle(self.level.map.geometry, a, b)

    def flood(self, cell: Cell, layer: str | int | None = None) -> Ints:
        """The connected cells with this one's tile on a layer or, with no layer, its cost."""
        with within(self.level.path.name):
            values = (
                self.level.terrain.costs if layer is None else self._layer(layer, TileLayer)[1].gids
            )
        return selections.flood(self.level.map.geometry, values, cell)

    # Objects

    def add_spawn(self, cell: Cell) -> MapObject:
        return self.add_object("", cell, name="Spawn", point=True)

    def move_spawn(self, old: Cell, new: Cell) -> Change:
        return self.move_object(self._spawn_at(old), new)

    def delete_spawn(self, cell: Cell) -> Change:
        return self.delete_object(self._spawn_at(cell))

    def objects_at(self, cell: Cell) -> list[MapObject]:
        """The objects on a cell, topmost first, except those that hold painted walls and costs."""
        x, y = cell = selections.on_grid(self.level.map.geometry, cell)
        items = [item for item in reversed(self.level.map.objects) if item.name not in MARKS]
        return [
            item
            for item, footprint in zip(items, object_footprints(items), strict=True)
            if item.cell == cell
            or any(a <= x < c and b <= y < d for a, b, c, d in footprint.blocks.tolist())
        ]

    def add_object(
        self,
        class_name: str,
        cell: Cell,
        *,
        name: str = "",
        properties: Properties | None = None,
        point: bool = False,
        corner: Cell | None = None,
        layer: str | int | None = None,
    ) -> MapObject:
        """An object that fills a cell, or a point in its middle. It joins others of its class.

        With a `corner`, it fills the rectangle from the cell to that one.
        """
        tiled_map, properties = self.level.map, properties or {}
        geometry = tiled_map.geometry
        x, y = selections.on_grid(geometry, cell)
        far = selections.on_grid(geometry, corner or cell)
        if geometry.is_staggered and far != (x, y):
            raise ValueError("the cells of a staggered or hexagonal map make no rectangle")
        _check_values(class_name, name, *properties, *properties.values())
        if layer is None:
            tiled_map, index = objects.layer_for(
                tiled_map, self.level.terrain.rules, class_name, name
            )
        else:
            with within(self.level.path.name):
                index = self._layer(layer, ObjectLayer)[0]
        offset = tiled_map.layers[index].offset
        (left, right), (top, bottom) = map(sorted, zip((x, y), far, strict=True))
        form = objects.block_form(geometry, (left, top, right + 1, bottom + 1), offset)
        if point:
            form = Form(
                "point", objects.position_of(geometry, geometry.layout.to_world((x, y)), offset)
            )
        tiled_map = objects.add_objects(tiled_map, index, [form], name, class_name, properties)
        self._commit(tiled_map)
        return objects.object_layer(tiled_map, index).objects[-1]

    def move_object(self, item: MapObject | int, cell: Cell) -> Change:
        """Move an object, or the one with that id, so that its centre is on a cell."""
        cell = selections.on_grid(self.level.map.geometry, cell)
        return self._commit(objects.move_object(self.level.map, self._object(item), cell))

    def delete_object(self, item: MapObject | int) -> Change:
        return self._commit(objects.swap_objects(self.level.map, {self._object(item): None}))

    # History

    def begin_stroke(self) -> None:
        """Until `end_stroke`, edits join into one step to undo."""
        self._history.set_stroke(True)

    def end_stroke(self) -> None:
        self._history.set_stroke(False)

    @contextmanager
    def stroke(self) -> Iterator[None]:
        nested = self._history.in_stroke
        if not nested:
            self.begin_stroke()
        try:
            yield
        finally:
            if not nested:
                self.end_stroke()

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def undo(self) -> Change:
        return self._restore(self._history.undo(self.level.map)) if self.can_undo else Change()

    def redo(self) -> Change:
        return self._restore(self._history.redo(self.level.map)) if self.can_redo else Change()

    # Saving

    @property
    def dirty(self) -> bool:
        """Whether there are edits that the file doesn't have."""
        return self.level.map is not self.level.file.saved

    @property
    def changed_on_disk(self) -> bool:
        """Whether something else has written the file since it was read or saved."""
        return self.level.file.changed_on_disk()

    def copy_path(self) -> Path:
        """A free name to offer for a copy."""
        return self.level.file.copy_path()

    def save(self, path: str | os.PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        """Save atomically, and give the file's path, which `level.path` becomes.

        A bundled level goes to `copy_path()`. A file with contents that the editor hasn't seen is
        a `SaveConflictError`, unless `overwrite`.
        """
        if path is None:
            path = self.copy_path() if self.level.is_bundled else self.level.path
        self.level.file.save(self.level.map, absolute(path), overwrite)
        return self.level.path

    @cached_property
    def _wall_tiles(self) -> dict[int, int]:
        original, rules = self.level.file.original, self.level.terrain.rules
        found = (
            tiles.commonest(layer, tiles.plain_walls(original, layer, rules))
            for layer in original.layers
        )
        return {index: gid for index, gid in enumerate(found) if gid}

    def _ground_tile(self) -> int:
        tiled_map, rules = self.level.map, self.level.terrain.rules
        for layer in tiled_map.layers:
            roles = roles_on(tiled_map, layer, rules) if isinstance(layer, TileLayer) else {}
            if plain := [gid for gid, role in roles.items() if role == Role()]:
                return tiles.commonest(layer, plain)
        return 0

    def _mask(self, cells: Cells) -> Mask:
        return selections.as_mask(self.level.map.geometry, cells)

    def _layer(self, wanted: str | int, kind: type[Kind]) -> tuple[int, Kind]:
        """A layer and its index, by either. If two have the name, it is the upper one."""
        layers = [
            (i, layer) for i, layer in enumerate(self.level.map.layers) if isinstance(layer, kind)
        ]
        for index, layer in reversed(layers):
            if wanted in (index, layer.name):
                return index, layer
        noun = "tile layer" if kind is TileLayer else "object layer"
        names = ", ".join(quoted(layer.name) for _, layer in layers) or "none"
        raise LevelError(f"it has no {noun} {quoted(wanted)}; its {noun}s are {names}")

    def _object(self, item: MapObject | int) -> MapObject:
        object_id = item.id if isinstance(item, MapObject) else item
        if found := self.level.map.object(object_id):
            return found
        raise ValueError(f"the map has no object with the id {object_id}")

    def _spawn_at(self, cell: Cell) -> MapObject:
        cell = selections.on_grid(self.level.map.geometry, cell)
        for item in reversed(self.level.map.objects):
            if item.is_spawn and item.cell == cell:
                return item
        raise ValueError(f"there is no spawn point on cell {cell}")

    def _commit(self, tiled_map: TiledMap) -> Change:
        before = self.level.map
        if tiled_map is before:
            return Change()
        cells = self.level.set_map(tiled_map)  # it may refuse, and then nothing has changed
        self._history.record(before, tiled_map)
        return self._emit_change(before, cells)

    def _restore(self, tiled_map: TiledMap) -> Change:
        return self._emit_change(self.level.map, self.level.set_map(tiled_map))

    def _emit_change(self, before: TiledMap, cells: Ints) -> Change:
        after = self.level.map
        repainted = {
            index: selections.as_cells(old.gids != new.gids)
            for index, (old, new) in enumerate(zip(before.layers, after.layers, strict=False))
            if old is not new and isinstance(old, TileLayer) and isinstance(new, TileLayer)
        }
        touched = set(before.objects).symmetric_difference(after.objects)
        change = Change(cells, repainted, frozenset(item.id for item in touched))
        self.changed.emit(change)
        return change


def _check_values(*values: object) -> None:
    for value in values:
        if type(value) not in PROPERTY_TYPES:
            raise ValueError(
                f"a property must be a bool, int, float, str or ObjectRef, not {value!r}"
            )
        if isinstance(value, float) and not math.isfinite(value):
            raise ValueError(f"a property must be finite, not {value!r}")
        if re.search("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", str(value)):
            raise ValueError(f"{value!r} has a character that a map can't hold")
