"""Works out a map's geometry, and decodes its tile layers onto it.

pytmx gap: it has no infinite maps. The grid of one is the box round its painted tiles.
"""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from ..errors import LevelError, within
from ..geometry import Box, Geometry
from ..limits import MAX_CELLS, MAX_LAYER_CELLS, MAX_SIDE
from ..tilesets import GID_MASK
from .mend import layer_label
from .parser import pytmx
from .tile_data import Chunk, Gids, chunks_of


def read_grid(parsed: Any, layers: list[Element]) -> tuple[Geometry, Iterator[Gids]]:
    """The geometry of pytmx's map, and the gids of each of these tile layers in turn."""
    infinite, size = pytmx.convert_to_bool(parsed.infinite), (parsed.width, parsed.height)
    if not infinite:
        check_size(*size, len(layers))
    found: dict[Element, list[Chunk]] = {}
    for layer in layers:
        with within(layer_label(layer)):
            found[layer] = chunks_of(layer, size, infinite)
            for chunk in found[layer]:
                check_size(chunk.width, chunk.height, 1)
    _check_total(sum(chunk.width * chunk.height for each in found.values() for chunk in each))

    decoded: dict[Element, list[tuple[Chunk, Gids]]] = {}
    for layer, chunks in found.items():
        with within(layer_label(layer)):
            decoded[layer] = [(chunk, chunk.decode()) for chunk in chunks]

    box = 0, 0, max(size[0], 1), max(size[1], 1)
    if infinite:
        painted = [painted_box(gids, at.x, at.y) for each in decoded.values() for at, gids in each]
        box = union(painted) or box
        check_size(box[2] - box[0], box[3] - box[1], len(layers))
    return _geometry(parsed, box), (_assemble(decoded.pop(layer), box) for layer in layers)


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


def _geometry(parsed: Any, box: Box) -> Geometry:
    left, top, right, bottom = box
    # An infinite map that starts on an odd row or column has the other ones shifted.
    start = {"x": left, "y": top, None: 0}[parsed.staggeraxis]
    is_even = (parsed.staggerindex == "even") != (start % 2 == 1)
    return Geometry(
        orientation=parsed.orientation,
        width=right - left,
        height=bottom - top,
        tile_size=(parsed.tilewidth, parsed.tileheight),
        origin=(left, top),
        stagger_axis=parsed.staggeraxis or "y",
        stagger_index="even" if is_even else "odd",
        side_length=int(parsed.hexsidelength),
        stated_height=parsed.height,
    )


def _assemble(parts: list[tuple[Chunk, Gids]], box: Box) -> Gids:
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
