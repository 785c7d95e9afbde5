"""Which of a map's tiles and objects stand upright, and where their feet are.

*Feet* are a y in the world. A thing hides the sprites whose feet are higher than its own, so a flat
thing, which hides nothing, has its feet at `FLAT`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levels import Layer, Level, MapObject, Tile, TileLayer
from levels.depth import Depth, stated_depth
from levels.outlines import Outline
from levels.transforms import Transform, apply, invert

from .pictures import BODY_ALPHA, Picture
from .stamps import FLAT, UNIT_CORNERS, Box, Floats
from .tile_images import TileImages

_INSIDE_CELL = 0.6  # how far from a cell's centre to its corners a floor is sampled
_OVERLAP = 2  # pixels by which a ground tile may overlap the next, to leave no seam
_JUST_INSIDE = 0.25  # pixels; on a cell's far edge, a character has left the cell


class _TileFeet(NamedTuple):
    """Measured from the cell's centre."""

    in_open_cell: float
    in_blocked_cell: float


class Feet:
    """Finds the feet of the things on a level. Edits leave its tilesets as they are."""

    def __init__(self, level: Level, images: TileImages) -> None:
        self._level, self._images = level, images
        self._geometry = level.map.geometry
        self._is_diamonds = self._geometry.orientation in ("isometric", "staggered")
        self._tiles: dict[tuple[int, Depth | None], _TileFeet] = {}

    def any_upright(self, layer: TileLayer) -> bool:
        gids = layer.used_gids.tolist()
        return any(self._of_tile(gid, layer).in_open_cell != FLAT for gid in gids if gid)

    def of_cells(self, layer: TileLayer, x: NDArray[np.intp], y: NDArray[np.intp]) -> Floats:
        """The feet of the tiles in these cells, measured from the cells' centres."""
        gids, which = np.unique(layer.gids[y, x], return_inverse=True)
        feet = np.array([self._of_tile(gid, layer) for gid in gids.tolist()])[which]
        return np.where(self._level.terrain.costs[y, x] > 0, feet[:, 0], feet[:, 1])

    def of_object(self, layer: Layer, item: MapObject) -> float:
        is_flat = stated_depth(item.properties, layer) is Depth.FLAT
        return FLAT if is_flat else self.of_upright_object(item)

    def of_upright_object(self, item: MapObject) -> float:
        if item.tile and item.tile.shapes:
            return self._of_shapes(item.cover)
        body = self.body(item)
        if not self._is_diamonds:
            return body.bottom
        # The bottom is the near corner of the diamond that it stands on, which is at most a cell.
        width, height = self._geometry.cell_size
        return body.bottom + min((body.right - body.left) / width, 1) * (height / 2 - _JUST_INSIDE)

    def body(self, item: MapObject) -> Box:
        """The box round a tile object's picture, without its clear margin and its shadow."""
        assert item.tile is not None
        return _placed(self._frames(item.tile)[0].body, item.tile, item.transform())

    def _of_tile(self, gid: int, layer: Layer) -> _TileFeet:
        key = gid, stated_depth(self._level.map.tile(gid, layer).properties, layer)
        if key not in self._tiles:
            self._tiles[key] = self._measure_tile(*key)
        return self._tiles[key]

    def _measure_tile(self, gid: int, stated: Depth | None) -> _TileFeet:
        tile, transform = self._level.map.tile(gid), self._level.map.tile_transform(gid)
        is_tall = stated is not Depth.FLAT and self._is_tall(tile, transform)
        if not (is_tall or stated is Depth.UPRIGHT):
            return _TileFeet(FLAT, FLAT)
        half_cell = self._geometry.cell_size[1] / 2
        if tile.shapes:
            feet = self._of_shapes([shape.moved(transform) for shape in tile.shapes])
            return _TileFeet(feet, feet)
        if not is_tall:  # such as long grass, which is there to hide whoever is in it
            return _TileFeet(-half_cell, -half_cell)
        if stated is None and self._fills_cell(tile, transform):  # a floor
            return _TileFeet(half_cell - _JUST_INSIDE, 0)
        return _TileFeet(0, 0)

    def _of_shapes(self, shapes: Sequence[Outline]) -> float:
        box = Box.around(np.concatenate([shape.points for shape in shapes]))
        # Characters pass in front of a diamond anywhere up to its side corners.
        return (box.bottom + box.top) / 2 if self._is_diamonds else box.bottom

    def _is_tall(self, tile: Tile, transform: Transform) -> bool:
        """Whether it is taller than a cell, and not only by a clear margin or by hanging down."""
        cell_height = self._geometry.tile_size[1]
        whole = _placed((0, 0, 1, 1), tile, transform)
        if whole.top - whole.bottom <= cell_height:
            return False
        tops = (_placed(frame.extent, tile, transform).top for frame in self._frames(tile))
        return max(tops) > cell_height / 2 + _OVERLAP

    def _fills_cell(self, tile: Tile, transform: Transform) -> bool:
        layout, image = self._geometry.layout, self._frames(tile)[0].image
        corners = np.subtract(layout.corners((0, 0)), layout.to_world((0, 0))) * _INSIDE_CELL
        fractions = apply(invert(transform), [(0, 0), *corners.tolist()]) / tile.size
        if fractions.min() < 0 or fractions.max() >= 1:
            return False
        x, y = (fractions * image.size).astype(int).T
        return bool((np.asarray(image)[y, x, 3] >= BODY_ALPHA).all())

    def _frames(self, tile: Tile) -> list[Picture]:
        gids = [frame.gid for frame in tile.animation] or [tile.gid]
        return [self._images.still(gid) for gid in gids]


def _placed(part: Sequence[float], tile: Tile, transform: Transform) -> Box:
    """The box round a part of a tile's picture, which is given as `Picture.extent` is."""
    corners = part[:2] + UNIT_CORNERS * np.subtract(part[2:], part[:2])
    return Box.around(apply(transform, corners * tile.size))
