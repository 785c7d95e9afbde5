"""Tilesets and tiles, and the placing of a tile's picture, for drawing and collision alike."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .errors import quoted
from .outlines import Outline
from .transforms import Transform, scale, shift, turn

_log = logging.getLogger(__name__)

# A gid's top four bits flip its picture. On hexagons the last two turn it 60 and 120 degrees.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
GID_MASK = TURN_120 - 1

Colour = tuple[int, int, int, int]
"""Red, green, blue and alpha, from 0 to 255."""
Properties = Mapping[str, Any]
"""Custom properties: bool, int, float, str, `ObjectRef`, a dict for a class, or a list."""


class Added(dict[str, Any]):
    """Properties that no map file holds: those that a rule sets, or a class's defaults."""

    def __init__(self, values: Properties, origin: str, is_default: bool = False) -> None:
        super().__init__(values)
        self.origin = origin
        """Such as `rule 2 of tilewalk.toml`."""
        self.is_default = is_default
        self.sets_class = False


@dataclass(frozen=True)
class ImageFile:
    """A picture on disk. If it is `missing` or unreadable, `size` is what the map says, or 0."""

    path: Path
    size: tuple[int, int]
    colour_key: Colour | None = None
    missing: bool = False
    draw: Callable[[], Image.Image] | None = field(default=None, compare=False, repr=False)
    """Gives its pixels, if the file is another map."""

    def read(self) -> Image.Image | None:
        """Its pixels as RGBA, with the colour key made clear. None if it can't be read."""
        if self.missing:
            return None
        try:
            with self.draw() if self.draw else Image.open(self.path) as opened:
                pixels = _rgba(opened)
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            # Loading the level read only its header.
            _log.warning("%s can't be read, so a placeholder is drawn: %s", self.path, error)
            return None
        if self.colour_key:
            pixels[(pixels[..., :3] == self.colour_key[:3]).all(axis=-1)] = 0
        return Image.fromarray(pixels)


def _rgba(image: Image.Image) -> NDArray[np.uint8]:
    if not image.mode.startswith("I"):
        return np.array(image.convert("RGBA"))
    # Pillow's own conversion of 16-bit grey clips it, which makes nearly all of it white.
    grey = np.asarray(image)
    alpha = np.where(grey == image.info.get("transparency", -1), 0, 255)
    return np.stack([*[np.rint(grey / 257)] * 3, alpha], axis=-1).clip(0, 255).astype(np.uint8)


class Frame(NamedTuple):
    gid: int
    milliseconds: int


@dataclass(frozen=True, eq=False)
class Tile:
    """One tile. `image` is None if its tileset has no such tile: draw a placeholder."""

    gid: int
    tileset: "Tileset" = field(repr=False)
    image: ImageFile | None
    rect: tuple[int, int, int, int]
    """Left, top, width and height in the image."""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    animation: tuple[Frame, ...] = ()
    shapes: tuple[Outline, ...] = ()
    """Its collision shapes, in the pixels of its picture."""

    def cut_from(self, sheet: Image.Image | None) -> Image.Image | None:
        """Its picture, given its image's pixels. None if they are missing, or too few for it."""
        left, top, width, height = self.rect
        if sheet is None or not (0 < width <= sheet.width and 0 < height <= sheet.height):
            return None
        return sheet.crop((left, top, left + width, top + height))

    def __str__(self) -> str:
        return f"tile {self.id} of {quoted(self.tileset.name)}"

    @property
    def id(self) -> int:
        return self.gid - self.tileset.first_gid

    @property
    def size(self) -> tuple[int, int]:
        return self.rect[2:]

    def fit(self, flips: int, box: tuple[float, float], hexagonal: bool) -> Transform:
        """From the picture's pixels to a box with its top left at (0, 0), y down."""
        width, height = self.size
        stretch_x, stretch_y = box[0] / width, box[1] / height
        if self.tileset.keep_aspect:
            stretch_x = stretch_y = min(stretch_x, stretch_y)
        x = box[0] / 2 + self.tileset.offset[0] * stretch_x
        y = box[1] / 2 + self.tileset.offset[1] * stretch_y
        flip_x, flip_y, angle = bool(flips & FLIP_X), bool(flips & FLIP_Y), 0
        if hexagonal:
            angle = 60 * bool(flips & FLIP_DIAGONAL) + 120 * bool(flips & TURN_120)
        elif flips & FLIP_DIAGONAL:
            flip_x, flip_y, angle = flip_y, not flip_x, 90
            # The turned picture keeps the box's bottom left corner.
            x, y = x + (box[1] - box[0]) / 2, y + (box[1] - box[0]) / 2
        stretch = scale(-stretch_x if flip_x else stretch_x, -stretch_y if flip_y else stretch_y)
        return shift(x, y) @ turn(angle) @ stretch @ shift(-width / 2, -height / 2)


@dataclass(frozen=True, eq=False)
class Tileset:
    """One image cut into tiles or, if `image` is None, a collection of images."""

    name: str
    first_gid: int
    tile_size: tuple[int, int]
    image: ImageFile | None = None
    columns: int = 0
    count: int = 0
    """How many tiles `image` holds."""
    margin: int = 0
    spacing: int = 0
    offset: tuple[float, float] = (0, 0)
    """Moves every picture, in pixels with y down."""
    alignment: str = "unspecified"
    """Which point of a tile object its position is: Tiled's `objectalignment`."""
    fit_to_grid: bool = False
    """Whether tile layers draw these tiles at the map's tile size: Tiled's `tilerendersize`."""
    keep_aspect: bool = False
    properties: Properties = field(default_factory=dict)
    described: dict[int, Callable[[Tile], Tile]] = field(default_factory=dict, repr=False)
    """By id, a function that adds to a bare tile what its entry in the file says. A map uses few of
    a large tileset's tiles, so each is built when it is first asked for."""
    _built: dict[int, Tile] = field(default_factory=dict, init=False, repr=False)

    @property
    def gids(self) -> list[int]:
        """Every tile's gid, for a palette."""
        ids = range(self.count) if self.image else sorted(self.described)
        return [self.first_gid + tile_id for tile_id in ids]

    def tile(self, tile_id: int) -> Tile:
        if tile_id not in self._built:
            tile, describe = self._bare_tile(tile_id), self.described.get(tile_id)
            self._built[tile_id] = describe(tile) if describe else tile
        return self._built[tile_id]

    def _bare_tile(self, tile_id: int) -> Tile:
        width, height = self.tile_size
        if not 0 <= tile_id < self.count:
            return Tile(self.first_gid + tile_id, self, None, (0, 0, width, height))
        row, column = divmod(tile_id, self.columns)
        left = self.margin + column * (width + self.spacing)
        top = self.margin + row * (height + self.spacing)
        return Tile(self.first_gid + tile_id, self, self.image, (left, top, width, height))
