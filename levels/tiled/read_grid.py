"""Works out a map's geometry, and decodes its tile layers onto it."""

from typing import Any, cast
from xml.etree.ElementTree import Element

import numpy as np

from ..errors import LevelError, quoted, within
from ..geometry import Geometry
from ..limits import MAX_CELLS, MAX_LAYER_CELLS, MAX_SIDE
from ..tilesets import GID_MASK
from .attributes import boolean, choice, integer
from .tile_data import Gids, Patch, patches

ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal")
Box = tuple[int, int, int, int]


def read_grid(root: Element, layers: list[Element]) -> tuple[Geometry, dict[Element, Gids]]:
    infinite = boolean(root, "infinite")
    least = 0 if infinite else 1
    size = integer(root, "width", None, least), integer(root, "height", None, least)
    if not infinite:
        check_size(*size, len(layers))
    found: dict[Element, list[Patch]] = {}
    for layer in layers:
        with within(label(layer)):
            found[layer] = patches(layer, size, infinite)
            for patch in found[layer]:
                check_size(patch.width, patch.height, 1)
    _check_total(sum(patch.width * patch.height for each in found.values() for patch in each))

    decoded: dict[Element, list[tuple[Patch, Gids]]] = {}
    for layer in layers:
        with within(label(layer)):
            decoded[layer] = [(patch, patch.decode()) for patch in found[layer]]

    box = 0, 0, max(size[0], 1), max(size[1], 1)
    if infinite:
        painted = [painted_box(gids, at.x, at.y) for each in decoded.values() for at, gids in each]
        box = union(painted) or box
        check_size(box[2] - box[0], box[3] - box[1], len(layers))
    geometry = _geometry(root, box, size[1])
    return geometry, {layer: _assemble(decoded.pop(layer), box) for layer in layers}


def label(layer: Element) -> str:
    return f"{'group' if layer.tag == 'group' else 'layer'} {quoted(layer.get('name', ''))}"


def painted_box(gids: Gids, x: int = 0, y: int = 0) -> Box | None:
    """Left, top, right and bottom of the cells with tiles, if the array's corner is at (x, y)."""
    painted = (gids & GID_MASK) > 0
    columns, rows = np.flatnonzero(painted.any(axis=0)), np.flatnonzero(painted.any(axis=1))
    if not len(rows):
        return None
    return x + int(columns[0]), y + int(rows[0]), x + int(columns[-1]) + 1, y + int(rows[-1]) + 1


def union(boxes: list[Box | None]) -> Box | None:
    if not any(boxes):
        return None
    left, top, right, bottom = zip(*filter(None, boxes), strict=True)
    return min(left), min(top), max(right), max(bottom)


def check_size(width: int, height: int, layers: int) -> None:
    if width * height > MAX_CELLS or max(width, height) > MAX_SIDE:
        raise LevelError(
            f"it is {width} by {height} cells, and the limit is 4096 by 4096 "
            f"(or as many cells, up to {MAX_SIDE} long); split it into smaller maps"
        )
    _check_total(width * height * layers)


def _check_total(cells: int) -> None:
    if cells > MAX_LAYER_CELLS:
        raise LevelError(
            f"its tile layers have {cells:,} cells in all, and the limit is {MAX_LAYER_CELLS:,}; "
            "merge some layers, or split the map"
        )


def _geometry(root: Element, box: Box, stated_height: int) -> Geometry:
    orientation = choice(root, "orientation", ORIENTATIONS)
    staggered = orientation in ("staggered", "hexagonal")
    least = 2 if staggered else 1
    size = integer(root, "tilewidth", None, least), integer(root, "tileheight", None, least)
    axis, index, side = "y", "odd", 0
    if staggered:
        axis = choice(root, "staggeraxis", ("y", "x"))
        even = choice(root, "staggerindex", ("odd", "even")) == "even"
        index = "even" if (even + box[axis == "y"]) % 2 else "odd"
    if orientation == "hexagonal":
        side = integer(root, "hexsidelength", high=size[axis == "y"])
    return Geometry(
        orientation=cast(Any, orientation),
        width=box[2] - box[0],
        height=box[3] - box[1],
        tile_size=size,
        origin=box[:2],
        stagger_axis=cast(Any, axis),
        stagger_index=cast(Any, index),
        side_length=side,
        stated_height=stated_height,
    )


def _assemble(parts: list[tuple[Patch, Gids]], box: Box) -> Gids:
    left, top, right, bottom = box
    whole = np.zeros((bottom - top, right - left), np.uint32)
    for at, gids in parts:
        x0, x1 = max(at.x, left), min(at.x + at.width, right)
        y0, y1 = max(at.y, top), min(at.y + at.height, bottom)
        if x0 < x1 and y0 < y1:
            part = gids[y0 - at.y : y1 - at.y, x0 - at.x : x1 - at.x]
            # Flip bits with no tile under them are an empty cell.
            whole[y0 - top : y1 - top, x0 - left : x1 - left] = part * (part & GID_MASK > 0)
    whole.flags.writeable = False
    return whole
