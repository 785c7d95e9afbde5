"""SpriteFrames from a Tiled tileset, whose tiles name their animations by a property."""

from collections import defaultdict
from collections.abc import Callable

from PIL import Image

from levels import Tile
from levels.vocabulary import truth
from pathing import Point

from .directions import split_direction
from .frames import Strip

Strips = dict[str, dict[Point | None, Strip]]


def animation_of(tile: Tile) -> tuple[str, Point | None] | None:
    """The name and direction in a tile's `animation` property, if it has one."""
    text = tile.properties.get("animation")
    if not isinstance(text, str) or not text.strip():
        return None
    name, direction = split_direction(text.strip())
    return name.lower(), direction


def strips_with(placed: Tile, picture: Callable[[Tile], Image.Image]) -> Strips:
    """The animations of the tiles that have the same `character` as this one, or none as it has.

    Pictures of different sizes are all given the largest, and stand on the middle of its bottom.
    """
    tileset, character = placed.tileset, placed.properties.get("character", "")
    found = {}
    for tile in [*map(tileset.tile, sorted(tileset.described)), placed]:
        if (key := animation_of(tile)) and tile.properties.get("character", "") == character:
            frames = tile.animation or [(tile.gid, 1000)]
            images = [picture(tileset.tile(gid - tileset.first_gid)) for gid, _ in frames]
            seconds = [max(milliseconds, 1) / 1000 for _, milliseconds in frames]
            loop = truth(str(tile.properties.get("loop", True))) is not False
            found[key] = Strip(images, seconds, loop)
    width = max(image.width for strip in found.values() for image in strip.images)
    height = max(image.height for strip in found.values() for image in strip.images)

    def enlarged(image: Image.Image) -> Image.Image:
        left = (image.width - width) // 2
        return image.crop((left, image.height - height, left + width, image.height))

    strips: Strips = defaultdict(dict)
    for (name, direction), strip in found.items():
        strips[name][direction] = strip._replace(images=[*map(enlarged, strip.images)])
    return strips
