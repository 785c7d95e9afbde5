"""Marks: the objects that hold a painted wall, opening or cost where no tile can.

Cells are merged into as few marks as a simple scan finds. A mark that a designer has since
reshaped, or given other properties, is an ordinary object, and is left alone.
"""

from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np

from ..collision.coverage import object_footprints
from ..collision.terrain import Mask
from ..geometry import Box, Geometry
from ..layers import ObjectLayer
from ..objects import MapObject
from ..outlines import Form
from ..tiled_map import TiledMap
from .objects import add_objects, block_form, object_layer, swap_objects

MARKS = WALL, OPENING, COST = "Painted wall", "Painted opening", "Painted cost"
_LONGEST_RUN = 32
"""The longest mark on a staggered map. It is a zigzag, and an edit has to trace it again."""

_blocks: WeakKeyDictionary[MapObject, Box | None] = WeakKeyDictionary()


def add_marks(
    tiled_map: TiledMap, index: int, name: str, cells: Mask, cost: float | None = None
) -> TiledMap:
    marks = _marks(object_layer(tiled_map, index), name).get(cost, {})
    return _redraw(tiled_map, index, name, cost, marks, _mask(marks, tiled_map.geometry) | cells)


def remove_marks(tiled_map: TiledMap, name: str, cells: Mask) -> TiledMap:
    for index, layer in enumerate(tiled_map.layers):
        for cost, marks in _marks(layer, name).items() if isinstance(layer, ObjectLayer) else ():
            marked = _mask(marks, tiled_map.geometry)
            if (marked & cells).any():
                tiled_map = _redraw(tiled_map, index, name, cost, marks, marked & ~cells)
    return tiled_map


def marked_cells(tiled_map: TiledMap, name: str) -> Mask:
    layers = (layer for layer in tiled_map.layers if isinstance(layer, ObjectLayer))
    groups = (marks for layer in layers for marks in _marks(layer, name).values())
    return _mask({item: marks[item] for marks in groups for item in marks}, tiled_map.geometry)


def can_take_costs(layer: ObjectLayer) -> bool:
    return not layer.objects or bool(_marks(layer, COST))


def _marks(layer: ObjectLayer, name: str) -> dict[float | None, dict[MapObject, Box]]:
    """A layer's marks of one kind, by their cost."""
    named = [item for item in layer.objects if item.name == name]
    new = [item for item in named if item not in _blocks]
    for item, footprint in zip(new, object_footprints(new), strict=True):
        _blocks[item] = None
        if len(footprint.blocks) and _is_plain(item):
            left, top = footprint.blocks[:, :2].min(axis=0).tolist()
            right, bottom = footprint.blocks[:, 2:].max(axis=0).tolist()
            block = left, top, right, bottom
            form = Form(item.shape, item.position, item.size, item.vertices)
            if item.shape == "polygon":
                form = form._replace(size=(0, 0))
            _blocks[item] = block if form == block_form(item.geometry, block) else None
    found: dict[float | None, dict[MapObject, Box]] = {}
    for item in named:
        if known := _blocks[item]:
            found.setdefault(item.properties["move_cost"] if name == COST else None, {})[item] = (
                known
            )
    if name == COST and found:
        # Where costs overlap, their order decides, and redrawing one would change it.
        blocks = {item: block for marks in found.values() for item, block in marks.items()}
        area = sum((c - a) * (d - b) for a, b, c, d in blocks.values())
        if len(blocks) < len(layer.objects) or area != _mask(blocks, named[0].geometry).sum():
            return {}
    return found


def _is_plain(item: MapObject) -> bool:
    expected = {"move_cost": float} if item.name == COST else {}
    types = {name: type(value) for name, value in item.properties.items()}
    return types == expected and not (item.rotation or item.class_name or any(item.layer_offset))


def _mask(marks: dict[MapObject, Box], geometry: Geometry) -> Mask:
    mask = np.zeros((geometry.height, geometry.width), bool)
    for left, top, right, bottom in marks.values():
        mask[top:bottom, left:right] = True
    return mask


def _redraw(
    tiled_map: TiledMap,
    index: int,
    name: str,
    cost: float | None,
    marks: dict[MapObject, Box],
    cells: Mask,
) -> TiledMap:
    """Make the marks cover just these cells, keeping each one that is still right."""
    wanted = dict.fromkeys(_merge(cells, tiled_map.geometry))
    tiled_map = swap_objects(tiled_map, {item: None for item in marks if marks[item] not in wanted})
    kept = set(marks.values())
    forms = [block_form(tiled_map.geometry, block) for block in wanted if block not in kept]
    return add_objects(tiled_map, index, forms, name, "", {"move_cost": cost} if cost else {})


def _merge(cells: Mask, geometry: Geometry) -> list[Box]:
    """Runs along each row, stacked where they line up. Staggered rows never do."""
    in_columns = geometry.is_staggered and geometry.stagger_axis == "x"
    rows, ends = np.nonzero(np.diff(cells.T if in_columns else cells, prepend=False, append=False))
    runs = np.column_stack([ends[::2], rows[::2], ends[1::2], rows[::2] + 1])
    if len(runs) and not geometry.is_staggered:
        runs = runs[np.lexsort((runs[:, 1], runs[:, 2], runs[:, 0]))]
        breaks = (np.diff(runs, axis=0) != (0, 1, 0, 1)).any(axis=1)
        bottoms = runs[np.append(breaks, True), 3]
        runs = runs[np.append(True, breaks)]
        runs[:, 3] = bottoms
    if not geometry.is_staggered:
        return [(left, top, right, bottom) for left, top, right, bottom in runs.tolist()]
    pieces = [
        (start, top, end, bottom)
        for left, top, right, bottom in runs.tolist()
        for start, end in pairwise(
            [left, *range(left - left % _LONGEST_RUN + _LONGEST_RUN, right, _LONGEST_RUN), right]
        )
    ]
    return [(b, a, d, c) for a, b, c, d in pieces] if in_columns else pieces
