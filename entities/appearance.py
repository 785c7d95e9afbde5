"""What entities look like until a script says otherwise: their tile, or a plain drawing."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import arcade
import numpy as np
from arcade.hitbox import algo_bounding_box
from arcade.types import Color
from PIL import Image, ImageDraw, ImageOps

from levels import ImageFile, Layer, MapObject, Tile, TiledMap
from levels.transforms import apply
from pathing import Point

from .animation import AnimatedSprite, SpriteFrames
from .animation.directions import DIRECTIONS, nearest
from .animation.frames import LARGEST_FRAME
from .animation.looks import LOOKS
from .animation.tilesets import animation_of, strips_with

_LARGEST_TEXTURE = 2048  # pixels; a larger one may not fit in a graphics card's atlas
_PLACEHOLDER = Image.new("RGBA", (16, 16), "magenta")  # a map may claim any size, so stretch it
TRANSPARENT = arcade.Texture(Image.new("RGBA", (16, 16)), hit_box_algorithm=algo_bounding_box)
"""For an entity with no picture. It stays `visible`, so a script need only set a texture."""


def has_no_texture(sprite: arcade.Sprite) -> bool:
    return sprite.texture is arcade.get_default_texture()


def set_polygons(
    sprite: arcade.Sprite, polygons: Sequence[Sequence[Point]], fill: Color, edge: Color
) -> None:
    """Draw these polygons, in world points, as the texture of a sprite that stands among them."""
    offsets = [np.subtract(polygon, sprite.position) * (1, -1) for polygon in polygons]
    half = np.abs(np.concatenate(offsets)).max(axis=0) + 1
    zoom = min(8, 256 / half.max())
    width, height = np.ceil(half * zoom).astype(int).tolist()
    image = Image.new("RGBA", (2 * width, 2 * height), edge.replace(a=0))
    draw = ImageDraw.Draw(image)
    line = max(round(np.ptp(offsets[0], axis=0).min() * zoom / 12), 1)
    for polygon in offsets:
        draw.polygon((polygon * zoom + (width, height)).ravel().tolist(), fill, edge, min(line, 24))
    sprite.texture = arcade.Texture(image.reduce(2), hit_box_algorithm=algo_bounding_box)
    sprite.scale = 2 / zoom


def ellipse(centre: Point, size: Point, scale: float) -> list[Point]:
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    points = np.stack([np.cos(angles), np.sin(angles)], axis=-1) * size * scale / 2 + centre
    return [(x, y) for x, y in points.tolist()]


class TileAppearances:
    """Makes sprites look like their tile objects, and plays those tiles' animations."""

    def __init__(self, tiled_map: TiledMap) -> None:
        self._map = tiled_map
        self._read = cache(ImageFile.read)
        self._textures: dict[tuple[int, bool], arcade.Texture] = {}
        self._frames: dict[tuple[int, bool], SpriteFrames] = {}
        self._animated: dict[arcade.Sprite, tuple[list[arcade.Texture], list[int]]] = {}

    def apply(self, sprite: AnimatedSprite, item: MapObject, layer: Layer) -> None:
        assert item.tile is not None
        transform = item.transform()
        across, up = (transform[:2, :2] * (1, -1)).T.tolist()
        mirrored = across[0] * up[1] < across[1] * up[0]
        x, y = apply(transform, np.divide(item.tile.size, 2)).tolist()
        sprite.position = x, y
        sprite.color = Color.from_normalized(layer.tint)
        sprite.alpha = round(sprite.alpha * layer.opacity * item.opacity)
        if item.properties.get("look") in LOOKS and hasattr(sprite, "look"):
            return  # the tile only stands for that character in Tiled
        sprite.angle = math.degrees(math.atan2(*up))
        stretch = math.hypot(*across), math.hypot(*up)
        if animation_of(item.tile) and max(item.tile.size) <= LARGEST_FRAME:
            sprite.scale = stretch
            self._give_frames(sprite, item.tile, mirrored)
            return
        frames = [self._map.tile(frame.gid) for frame in item.tile.animation] or [item.tile]
        textures = [self._texture(tile, mirrored) for tile in frames]
        sprite.texture = textures[0]
        width, height = frames[0].size
        sprite.size = width * stretch[0], height * stretch[1]
        ends = list(accumulate(frame.milliseconds for frame in item.tile.animation))
        if ends and ends[-1] > 0:
            self._animated[sprite] = textures, ends

    def animate(self, time: float) -> None:
        for sprite, (textures, ends) in self._animated.items():
            if sprite.texture in textures:  # if not, a script has replaced it
                sprite.texture = textures[bisect_right(ends, time * 1000 % ends[-1])]

    def _give_frames(self, sprite: AnimatedSprite, tile: Tile, mirrored: bool) -> None:
        """A tile that faces some way is a character, which stands where its feet are drawn."""
        name, direction = animation_of(tile) or ("", None)
        if (key := (tile.gid, mirrored and not direction)) not in self._frames:

            def picture(frame: Tile) -> Image.Image:
                image = self._picture(frame, LARGEST_FRAME)
                return ImageOps.mirror(image) if key[1] else image

            strips = strips_with(tile, picture)
            width, height = strips[name][direction].images[0].size
            middle = width / 2, height - tile.size[1] / 2
            self._frames[key] = (
                SpriteFrames(strips) if direction else SpriteFrames(strips, middle, resting=name)
            )
        sprite.sprite_frames = frames = self._frames[key]
        if direction:
            x, y = direction
            sprite.animator.direction = nearest(DIRECTIONS.values(), (-x if mirrored else x, y))
            # Half a pixel up, since feet on the edge of a cell belong to the cell above it.
            below_feet = frames.frame_size[1] - frames.feet[1] + 0.5
            sprite.center_y += (below_feet - tile.size[1] / 2) * sprite.scale_y

    def _texture(self, tile: Tile, mirrored: bool) -> arcade.Texture:
        if (key := (tile.gid, mirrored)) not in self._textures:
            picture = ImageOps.mirror(self._picture(tile)) if mirrored else self._picture(tile)
            self._textures[key] = arcade.Texture(picture, hit_box_algorithm=algo_bounding_box)
        return self._textures[key]

    def _picture(self, tile: Tile, largest: int = _LARGEST_TEXTURE) -> Image.Image:
        picture = tile.cut_from(self._read(tile.image) if tile.image else None)
        if picture is None:
            return _PLACEHOLDER
        picture.thumbnail((largest, largest))  # the sprite keeps its size
        return picture
