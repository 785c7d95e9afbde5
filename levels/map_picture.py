"""Draws a map with Pillow, for another map that uses it as an image, as metatiles do."""

import math
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
from PIL import Image

from .errors import LevelError
from .layers import ImageLayer, Layer, ObjectLayer, TileLayer
from .limits import MAX_MAP_IMAGE_PIXELS
from .tiled_map import TiledMap
from .tilesets import ImageFile, Tile
from .transforms import Transform, apply, invert, scale, shift

Stamp = tuple[Image.Image | None, Transform, float]
"""A picture, what takes its pixels to the world, and its opacity."""


class MapPicture:
    """Its visible tiles, tile objects and images, on its background colour."""

    def __init__(self, tiled_map: TiledMap) -> None:
        self._map, self._read = tiled_map, cache(ImageFile.read)
        self._cut = cache(self._cut_tile)
        # As in Tiled, the picture grows to hold the layers that are offset.
        offsets = np.array([(0, 0), *(layer.offset for layer in tiled_map.layers)])
        left, bottom = np.floor(offsets.min(axis=0))
        right, top = np.ceil(offsets.max(axis=0)) + tiled_map.geometry.pixel_size
        self.size = int(right - left), int(top - bottom)
        self._from_world = scale(1, -1) @ shift(-left, -top)
        if math.prod(self.size) > MAX_MAP_IMAGE_PIXELS:
            raise LevelError("it is too large to be an image")

    def draw(self) -> Image.Image:
        return self._drawn.copy()

    @cached_property
    def _drawn(self) -> Image.Image:
        canvas = Image.new("RGBA", self.size, self._map.background or 0)
        for layer in self._map.layers:
            for picture, to_world, opacity in self._stamps(layer) if layer.visible else ():
                if picture:
                    tint = np.multiply(layer.tint, (1, 1, 1, layer.opacity * opacity))
                    if (tint != 1).any():
                        picture = Image.fromarray(np.rint(picture * tint).astype(np.uint8))
                    _paste(canvas, picture, self._from_world @ to_world)
        return canvas

    def _stamps(self, layer: Layer) -> Iterator[Stamp]:
        tiled_map = self._map
        if isinstance(layer, TileLayer):
            rows, columns = np.nonzero(layer.gids)
            cells = np.stack([columns, rows], axis=-1)[tiled_map.drawing_order(columns, rows)]
            for x, y in cells.tolist():
                gid = int(layer.gids[y, x])
                there = shift(*layer.offset) @ shift(*tiled_map.geometry.layout.to_world((x, y)))
                yield self._cut(tiled_map.tile(gid)), there @ tiled_map.tile_transform(gid), 1
        elif isinstance(layer, ObjectLayer):
            for item in layer.drawing_order:
                if item.tile and item.visible:
                    yield self._cut(item.tile), item.transform(), item.opacity
        elif isinstance(layer, ImageLayer) and layer.image:
            yield self._read(layer.image), shift(*layer.top_left) @ scale(1, -1), 1

    def _cut_tile(self, tile: Tile) -> Image.Image | None:
        return tile.cut_from(self._read(tile.image) if tile.image else None)


def _paste(canvas: Image.Image, picture: Image.Image, transform: Transform) -> None:
    width, height = picture.size
    corners = apply(transform, [(0, 0), (width, 0), (width, height), (0, height)]).round(6)
    left, top = np.floor(corners.min(axis=0)).clip(0, canvas.size).astype(int).tolist()
    right, bottom = np.ceil(corners.max(axis=0)).clip(0, canvas.size).astype(int).tolist()
    if left < right and top < bottom and np.linalg.det(transform):
        back = invert(shift(-left, -top) @ transform)[:2].ravel().tolist()
        placed = picture.transform((right - left, bottom - top), Image.Transform.AFFINE, back)
        canvas.alpha_composite(placed, (left, top))
