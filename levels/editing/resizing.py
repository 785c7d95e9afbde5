"""Gives a map another size. The result is fit only to be written, and read again."""

from dataclasses import replace
from itertools import product
from operator import index as as_integer

import numpy as np
from numpy.typing import NDArray

from pathing import Cell, Point

from ..geometry import Geometry
from ..layers import ImageLayer, Layer, ObjectLayer, TileLayer
from ..objects import MapObject
from ..rules import Rules
from ..terrain_sets import AROUND, TerrainSet
from ..tiled.read_grid import check_size
from ..tiled.tile_data import Gids
from ..tiled_map import TiledMap
from .ground import Ground
from .marks import MARKS, remove_marks
from .objects import delete_with_references, position_of


def check_new_size(width: int, height: int, layers: int) -> None:
    if min(as_integer(width), as_integer(height)) < 1:
        raise ValueError(f"a map must be at least 1 by 1 cells, not {width} by {height}")
    check_size(width, height, layers)


def resized(
    tiled_map: TiledMap,
    size: tuple[int, int],
    offset: Cell,
    rules: Rules,
    sets: list[TerrainSet],
    random: np.random.Generator,
) -> TiledMap:
    """Cell (0, 0) becomes `offset`. New cells get ground, and what is cut off is deleted."""
    old, new = tiled_map.geometry, _geometry(tiled_map, size, offset)
    y, x = np.indices((old.height, old.width), sparse=True)
    kept = new.holds(x + offset[0], y + offset[1])
    for name in MARKS:
        tiled_map = remove_marks(tiled_map, name, ~kept)

    def is_cut_off(item: MapObject) -> bool:
        cells = [cell for cell in (item.cell, *item.cells) if old.holds(*cell)]
        return bool(cells) and not any(kept[y, x] for x, y in cells)

    if not kept.all():
        tiled_map = delete_with_references(tiled_map, filter(is_cut_off, tiled_map.objects))
    before, after = old.layout.to_world((0, 0)), new.layout.to_world(offset)
    in_world = np.subtract(after, before)
    in_file = np.subtract(position_of(new, after), position_of(old, before))
    ground = _ground_layer(tiled_map)

    def moved(layer: Layer) -> Layer:
        if isinstance(layer, TileLayer):
            shape = new.height, new.width
            gids = np.zeros(shape, np.uint32)
            if layer is ground:
                gids = Ground.of_layer(tiled_map, layer, rules).scatter(shape, random)
            if not old.is_staggered:
                _continue_terrains(layer.gids, gids, offset, sets, random)
            rows, columns = np.nonzero(kept)
            gids[rows + offset[1], columns + offset[0]] = layer.gids[kept]
            return replace(layer, gids=gids)
        if isinstance(layer, ImageLayer):
            return replace(layer, top_left=_plus(layer.top_left, in_world))
        assert isinstance(layer, ObjectLayer)
        items = (replace(item, position=_plus(item.position, in_file)) for item in layer.objects)
        return replace(layer, objects=tuple(items)) if in_file.any() else layer

    return replace(
        tiled_map,
        geometry=new,
        layers=tuple(map(moved, tiled_map.layers)),
        parallax_origin=_plus(tiled_map.parallax_origin, in_world),
    )


def _continue_terrains(
    old: Gids, new: Gids, offset: Cell, sets: list[TerrainSet], random: np.random.Generator
) -> None:
    """A river that ran off the old edge runs straight on to the new one."""
    xs, ys = np.arange(new.shape[1]) - offset[0], np.arange(new.shape[0]) - offset[1]
    near_x, near_y = xs.clip(0, old.shape[1] - 1), ys.clip(0, old.shape[0] - 1)
    for across, down in AROUND:
        columns, rows = np.sign(xs - near_x) == across, np.sign(ys - near_y) == down
        edge, part = old[np.ix_(near_y[rows], near_x[columns])], new[np.ix_(rows, columns)]
        for gid, each in product(np.unique(edge).tolist(), sets):
            if pattern := each.patterns.get(gid):
                onward = tuple(pattern[AROUND.index((across or x, down or y))] for x, y in AROUND)
                onward = tuple(number * (slot in each.slots) for slot, number in enumerate(onward))
                if onward in each.choices:
                    part[edge == gid] = each.choose(onward, np.count_nonzero(edge == gid), random)
        new[np.ix_(rows, columns)] = part


def _plus(point: Point, shift: NDArray[np.float64]) -> Point:
    x, y = (point + shift).round(6).tolist()
    return x, y


def _geometry(tiled_map: TiledMap, size: tuple[int, int], offset: Cell) -> Geometry:
    old = tiled_map.geometry
    new = replace(old, width=size[0], height=size[1])
    # The rows or columns that were shifted stay shifted, though their numbers change.
    if old.is_staggered and offset[old.stagger_axis == "y"] % 2:
        new = replace(new, stagger_index="odd" if old.stagger_index == "even" else "even")
    if tiled_map.infinite:  # its tiles keep Tiled's coordinates
        return replace(new, origin=(old.origin[0] - offset[0], old.origin[1] - offset[1]))
    return replace(new, stated_height=new.height)


def _ground_layer(tiled_map: TiledMap) -> TileLayer | None:
    """The lowest that is mostly painted. An infinite map can't grow without one."""
    layers = [each for each in tiled_map.layers if isinstance(each, TileLayer) and each.gids.any()]
    full = [layer for layer in layers if np.count_nonzero(layer.gids) > layer.gids.size / 2]
    return next(iter(full or (layers if tiled_map.infinite else ())), None)
