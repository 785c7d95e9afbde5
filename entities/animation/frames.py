"""A character's pictures, by animation and direction: Godot's SpriteFrames."""

import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import arcade
from PIL import Image, ImageOps

from pathing import Point

from .directions import DIRECTIONS, DOWN, direction_named, nearest

_SOLID = 128  # the least alpha of a body; what is fainter is its shadow or glow
LARGEST_FRAME = 1024  # pixels; padding may double it, and it must fit in a graphics card's atlas


class Animation(NamedTuple):
    """Some frames of a sheet, by number, and how to play them."""

    frames: Sequence[int]
    fps: float = 8
    loop: bool = True


class Strip(NamedTuple):
    """One animation, seen from one direction."""

    images: Sequence[Image.Image]
    seconds: Sequence[float]
    """How long each image is shown. All are above 0."""
    loop: bool


@dataclass(eq=False)
class Clip:
    """A strip made ready to draw.

    Arcade centres a texture on its sprite, so each picture is padded until its feet are in the
    middle. It then rises from the sprite's position in any SpriteList.
    """

    strip: Strip
    feet: Point
    scale: Point
    mirrored: bool = False

    @cached_property
    def textures(self) -> list[arcade.Texture]:
        images = {id(image): image for image in self.strip.images}
        textures = {key: self._texture(image) for key, image in images.items()}
        return [textures[id(image)] for image in self.strip.images]

    @cached_property
    def ends(self) -> list[float]:
        """The time at which each frame ends."""
        return list(accumulate(self.strip.seconds))

    def _texture(self, image: Image.Image) -> arcade.Texture:
        x, y = map(round, self.feet)
        left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
        across, down = max(x - left, right - x) + 1, max(y - top, bottom - y) + 1
        padded = image.crop((x - across, y - down, x + across, y + down))
        if self.mirrored:
            padded = ImageOps.mirror(padded)
        scale_x, scale_y = self.scale
        left, top, right, bottom = _body(padded) or (0, 0, *padded.size)
        corners = (left, bottom), (right, bottom), (right, top), (left, top)
        hit_box = [((a - across) * scale_x, (down - b) * scale_y) for a, b in corners]
        texture = arcade.Texture(padded, hit_box_points=hit_box)
        # The size is the texture's and not the sprite's, so the sprite's scale is the script's own.
        texture.size = padded.width * scale_x, padded.height * scale_y  # type: ignore[assignment]
        return texture


class SpriteFrames:
    """Named animations, each seen from up to eight directions. Any number of sprites share one."""

    def __init__(
        self,
        strips: Mapping[str, Mapping[Point | None, Strip]],
        feet: Point | None = None,
        scale: Point = (1, 1),
        resting: str = "idle",
    ) -> None:
        """`strips` are by name, and then by direction or None. Their images are all of one size."""
        self.names = list(strips)
        self.resting = resting if resting in strips else self.names[0]
        """The animation to show first."""
        at_rest = [strip.images[0] for strip in strips[self.resting].values()]
        self.frame_size = at_rest[0].size
        if (largest := max(self.frame_size)) > LARGEST_FRAME:
            raise ValueError(f"a frame is {largest} pixels across; the most is {LARGEST_FRAME}")
        if feet is None:  # measured at rest, since a sword may swing lower than the feet
            lowest = max((_body(image) or (0, 0, *image.size))[3] for image in at_rest)
            feet = at_rest[0].width / 2, lowest
        self.feet = feet
        """The point of a frame that is at the sprite's position, in pixels from its top left."""
        views = {name: _clips(strips[name], feet, scale) for name in strips}
        self.directions = list(views.get("walk", views[self.resting]))
        """The ways in which it can face."""
        self._clips = {
            name: {way: clips[nearest(clips, way)] for way in DIRECTIONS.values()}
            for name, clips in views.items()
        }

    @classmethod
    def from_sheet(
        cls,
        path: str | Path,
        frame_size: int | tuple[int, int],
        *,
        directions: str | Iterable[str] | None = "down left right up",
        animations: Mapping[str, Animation | Iterable[int]] | None = None,
        feet: Point | None = None,
        scale: float = 1,
        by_column: bool = False,
    ) -> "SpriteFrames":
        """Cut up a sheet that has a row, or `by_column` a column, for each of `directions`.

        Frames are numbered from 0, row after row. `animations` gives those of the first direction,
        and each later direction is one row further down. Without it, the first rows are a walk.
        A relative `path` starts from the folder of the file that calls this.
        """
        caller = sys._getframe(1).f_globals.get("__file__", "")  # noqa: SLF001 (it is documented)
        if not str(path).startswith(":"):  # which is one of Arcade's resource handles
            path = Path(caller).parent / path
        path = arcade.resources.resolve(path)
        try:
            ways = _parse_directions(directions)
            if not 0 < scale < math.inf:
                raise ValueError(f"scale is {scale!r}; it must be above 0")
            with Image.open(path) as opened:
                rows = _cut(opened.convert("RGBA"), frame_size, by_column)
            if len(rows) < len(ways):
                lines = "columns" if by_column else "rows"
                raise ValueError(f"{len(ways)} directions need as many {lines}; it has {len(rows)}")
            strips = {
                name: _strips(name, animation, rows, ways)
                for name, animation in (animations or _plain_walk(len(rows[0]))).items()
            }
            return cls(strips, feet, (scale, scale))
        except ValueError as error:
            raise ValueError(f"{path.name}: {error}") from None

    def clip(self, name: str, direction: Point) -> Clip:
        """The view of an animation that is nearest to one of the eight directions."""
        if name not in self._clips:
            raise ValueError(f"there is no animation {name!r}, only {', '.join(self.names)}")
        return self._clips[name][direction]

    def has_texture(self, texture: arcade.Texture) -> bool:
        clips = {clip for views in self._clips.values() for clip in views.values()}
        return any(texture in vars(clip).get("textures", ()) for clip in clips)  # if it has any yet


def _body(image: Image.Image) -> tuple[int, int, int, int] | None:
    return image.getchannel("A").point([0] * _SOLID + [255] * (256 - _SOLID)).getbbox()


def _clips(views: Mapping[Point | None, Strip], feet: Point, scale: Point) -> dict[Point, Clip]:
    """A side that isn't drawn is the mirror image of the other."""
    clips = {way or DOWN: Clip(strip, feet, scale) for way, strip in views.items()}
    for (x, y), clip in list(clips.items()):
        clips.setdefault((-x, y), Clip(clip.strip, feet, scale, mirrored=True))
    return clips


def _parse_directions(given: str | Iterable[str] | None) -> list[Point | None]:
    names = given.replace(",", " ").split() if isinstance(given, str) else list(given or ())
    for name in names:
        if direction_named(name) is None:
            raise ValueError(f"{name!r} is no direction; they are {', '.join(DIRECTIONS)}")
    return [direction_named(name) for name in names] or [None]


def _cut(
    sheet: Image.Image, size: int | tuple[int, int], by_column: bool
) -> list[list[Image.Image]]:
    width, height = (size, size) if isinstance(size, int) else size
    if min(width, height) < 1 or sheet.width % width or sheet.height % height:
        raise ValueError(
            f"it is {sheet.width} by {sheet.height} pixels, "
            f"which is no whole number of frames of {width} by {height}"
        )
    rows = [
        [sheet.crop((x, y, x + width, y + height)) for x in range(0, sheet.width, width)]
        for y in range(0, sheet.height, height)
    ]
    return [list(column) for column in zip(*rows, strict=True)] if by_column else rows


def _plain_walk(columns: int) -> dict[str, Animation]:
    if columns == 3:  # by custom these are a step, standing, and the other step
        return {"idle": Animation([1]), "walk": Animation([0, 1, 2, 1])}
    return {"idle": Animation([0]), "walk": Animation(range(columns))}


def _strips(
    name: str,
    animation: Animation | Iterable[int],
    rows: list[list[Image.Image]],
    ways: list[Point | None],
) -> dict[Point | None, Strip]:
    if not isinstance(animation, Animation):
        animation = Animation(list(animation))
    frames, fps, loop = animation
    columns = len(rows[0])
    last = (len(rows) - len(ways) + 1) * columns - 1
    if not frames or not all(0 <= frame <= last for frame in frames):
        raise ValueError(f"{name!r} has the frames {list(frames)}; it needs some from 0 to {last}")
    if not 0 < fps < math.inf:
        raise ValueError(f"{name!r} has an fps of {fps!r}; it must be above 0")
    places, seconds = [divmod(frame, columns) for frame in frames], [1 / fps] * len(frames)
    return {
        way: Strip([rows[row + down][column] for row, column in places], seconds, loop)
        for down, way in enumerate(ways)
    }
