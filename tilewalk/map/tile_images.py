"""The pictures of a map's tiles and image layers, read from disk as they are needed."""

import math
from functools import partial

from PIL import Image, ImageDraw

from levels import GID_MASK, ImageFile, Tile, TiledMap

from .cells import cell_area
from .pictures import Animation, Picture

_LARGEST_PLACEHOLDER = 256  # a map may claim any size for an image that isn't there


class TileImages:
    def __init__(self, tiled_map: TiledMap) -> None:
        self._map = tiled_map
        self._files: dict[ImageFile, Image.Image | None] = {}
        self._stills: dict[int, Picture] = {}
        self._animations: dict[int, Picture] = {}

    def picture(self, gid: int) -> Picture:
        """A tile's picture, animated if the tile is. The gid's flips are left to the stamp."""
        gid &= GID_MASK
        if gid not in self._animations:
            animation = self._map.tile(gid).animation
            frames = [self.still(frame.gid) for frame in animation]
            times = [max(frame.milliseconds, 0) for frame in animation]
            self._animations[gid] = Animation(frames, times) if frames else self.still(gid)
        return self._animations[gid]

    def still(self, gid: int) -> Picture:
        if gid not in self._stills:
            geometry = self._map.geometry
            area = math.inf if geometry.orientation == "orthogonal" else cell_area(geometry)
            self._stills[gid] = Picture(partial(self._cut, self._map.tile(gid)), cell_area=area)
        return self._stills[gid]

    def whole(self, file: ImageFile) -> Image.Image:
        return self._read(file) or placeholder(file.size)

    def _cut(self, tile: Tile) -> Image.Image:
        sheet = self._read(tile.image) if tile.image else None
        return tile.cut_from(sheet) or placeholder(tile.size)

    def _read(self, file: ImageFile) -> Image.Image | None:
        if file not in self._files:
            self._files[file] = file.read()
        return self._files[file]


def placeholder(size: tuple[int, int]) -> Image.Image:
    """A crossed box. It is translucent, so that it doesn't hide the layers that did load."""
    width, height = (min(max(side, 1), _LARGEST_PLACEHOLDER) for side in size)
    image = Image.new("RGBA", (width, height), (120, 110, 140, 130))
    right, bottom = width - 1, height - 1
    outline = [(0, 0), (right, bottom), (right, 0), (0, bottom), (0, 0), (right, 0)]
    ImageDraw.Draw(image).line(outline, (235, 90, 160, 220))
    return image
