"""Turns each kind of Tiled layer into stamps."""

import math
from collections.abc import Callable, Set
from functools import partial

import numpy as np

from levels import ImageLayer, Layer, MapObject, ObjectLayer, TiledMap, TileLayer

from .cells import Appearance, CellFeet, CellStamps
from .pictures import Picture
from .stamps import FLAT, NOTHING, Box, Source, Stamps, corners_of
from .tile_images import TileImages


class LayerStamps:
    """Makes the `Source` of any layer of a map, or of an edited map that has the same tilesets."""

    def __init__(self, tiled_map: TiledMap) -> None:
        self.map, self.images = tiled_map, TileImages(tiled_map)
        self._appearances: dict[int, Appearance] = {}

    def source(self, layer: Layer, hidden_objects: Set[int]) -> Source:
        if isinstance(layer, TileLayer):
            return self.tiles(layer)
        if isinstance(layer, ObjectLayer):
            return self.objects(shown_objects(layer, hidden_objects), layer)
        if isinstance(layer, ImageLayer) and layer.image:
            picture = Picture(partial(self.images.whole, layer.image), repeat=layer.repeat)
            size = layer.image.size if all(layer.image.size) else self.map.geometry.tile_size
            return _Backdrop(layer, picture, size)
        return NOTHING

    def tiles(self, layer: TileLayer, feet: CellFeet | None = None) -> CellStamps:
        cell = max(self.map.geometry.tile_size)
        tiles = (self.map.tile(gid) for gid in layer.used_gids.tolist() if gid)
        sizes = (max(*tile.size, cell) + max(map(abs, tile.tileset.offset)) for tile in tiles)
        reach = max(sizes, default=cell)
        return CellStamps(
            self.map,
            layer.gids,
            lambda: layer.used_gids,
            self._appearance,
            reach,
            offset=layer.offset,
            tint=tint_of(layer),
            feet=feet,
        )

    def _appearance(self, gid: int) -> Appearance:
        if gid not in self._appearances:
            corners = corners_of(self.map.tile(gid).size, self.map.tile_transform(gid))
            self._appearances[gid] = Appearance(self.images.picture(gid), corners)
        return self._appearances[gid]

    def objects(
        self,
        objects: list[MapObject],
        layer: Layer,
        feet: Callable[[MapObject], float] | None = None,
    ) -> Stamps:
        if not objects:
            return NOTHING
        gids, which = np.unique([item.gid for item in objects], return_inverse=True)
        pictures = [self.images.picture(gid) for gid in gids.tolist()]
        corners = [corners_of(item.tile.size, item.transform()) for item in objects if item.tile]
        tints = np.multiply(tint_of(layer), [(1, 1, 1, item.opacity) for item in objects])
        return Stamps.of(
            pictures, corners, which, tints, feet=[*map(feet, objects)] if feet else FLAT
        )


def shown_objects(layer: ObjectLayer, hidden: Set[int]) -> list[MapObject]:
    """Only tile objects are drawn: other shapes are a designer's marks."""
    return [o for o in layer.drawing_order if o.tile and o.visible and o.id not in hidden]


def tint_of(layer: Layer) -> tuple[float, float, float, float]:
    red, green, blue, alpha = layer.tint
    return red, green, blue, alpha * layer.opacity


class _Backdrop:
    """An image layer. One that repeats is a single stamp, stretched over whatever is asked for."""

    def __init__(self, layer: ImageLayer, picture: Picture, size: tuple[int, int]) -> None:
        self._layer, self._picture, self._size = layer, picture, size

    def within(self, box: Box, detail: int) -> Stamps:
        (left, top), (width, height) = self._layer.top_left, self._size
        across = down = 1
        if self._layer.repeat[0]:
            left += (box.left - left) // width * width
            across = math.ceil((box.right - left) / width)
        if self._layer.repeat[1]:
            top -= (top - box.top) // height * height
            down = math.ceil((top - box.bottom) / height)
        right, bottom = left + across * width, top - down * height
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        tint = tint_of(self._layer)
        return Stamps.of([self._picture], corners, tint=tint, repeats=(across, down)).within(box)
