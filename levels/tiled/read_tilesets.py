"""Builds tilesets from their elements, and finds their images."""

import warnings
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from ..errors import quoted, within
from ..tilesets import GID_MASK, Frame, ImageFile, Tile, Tileset
from ..transforms import Transform, isometric, shift
from .attributes import colour, integer, number
from .parser import Parser
from .properties import read_properties
from .read_objects import read_shapes

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA", "ICO", "PPM", "DDS", "PCX", "QOI")


class Images:
    """Measures each image once, by its header. As in Tiled, its real size beats the stated one."""

    def __init__(self, seen: dict[Path, None], notes: list[str]) -> None:
        self._seen, self._notes = seen, notes
        self._sizes: dict[str, tuple[int, int] | None] = {}

    def of(self, owner: Element) -> ImageFile | None:
        node = owner.find("image")
        if node is None or not (node.get("source") or len(node)):
            return None
        source = node.get("source", "")
        if source not in self._sizes:
            self._sizes[source] = self._measure(source)
        size = self._sizes[source]
        stated = integer(node, "width", low=-1), integer(node, "height", low=-1)
        stated = max(stated[0], 0), max(stated[1], 0)
        return ImageFile(Path(source), size or stated, colour(node, "trans"), size is None)

    def _measure(self, source: str) -> tuple[int, int] | None:
        if not source:
            self._notes.append("an image stored inside the map can't be drawn; make it a file")
            return None
        path = Path(source)
        self._seen[path] = None
        problem = "is missing"
        try:
            if path.is_file():
                with (
                    warnings.catch_warnings(action="ignore"),
                    Image.open(path, formats=_FORMATS) as image,
                ):
                    return image.width, image.height
        except (OSError, ValueError, Image.DecompressionBombError):
            problem = "can't be read"
        self._notes.append(f"image {quoted(path)} {problem}, so a placeholder is drawn")
        return None


def read_tileset(node: Element, parser: Parser, images: Images) -> Tileset:
    with within(f"tileset {quoted(Path(node.get('file', '')).name or node.get('name', ''))}"):
        first_gid = integer(node, "firstgid", 1, 1, GID_MASK)
        node.set("firstgid", str(first_gid))
        parsed, image = parser.tileset(node), images.of(node)
        size = max(parsed.tilewidth, 1), max(parsed.tileheight, 1)
        columns = count = 0
        if image:
            size = integer(node, "tilewidth", None, 1), integer(node, "tileheight", None, 1)
            columns, rows = (
                max((length - parsed.margin + parsed.spacing) // (tile + parsed.spacing), 0)
                for length, tile in zip(image.size, size, strict=True)
            )
            count = min(columns * rows, GID_MASK)
            if image.missing and not count:
                columns, count = max(integer(node, "columns"), 1), integer(node, "tilecount")
        offset = node.find("tileoffset")
        tileset = Tileset(
            name=parsed.name,
            first_gid=first_gid,
            tile_size=size,
            image=image,
            columns=columns,
            count=count,
            margin=parsed.margin,
            spacing=parsed.spacing,
            offset=(0, 0) if offset is None else (number(offset, "x"), number(offset, "y")),
            alignment=node.get("objectalignment", "unspecified"),
            fit_to_grid=node.get("tilerendersize") == "grid",
            keep_aspect=node.get("fillmode") == "preserve-aspect-fit",
            properties=read_properties(node),
        )
        grid = node.find("grid")
        for entry in node.findall("tile"):
            tile_id = integer(entry, "id", None)
            with within(f"tile {tile_id}"):
                plain = tileset.tile(tile_id)
                own = images.of(entry)
                rect = _rect(entry, own, size) if own else plain.rect
                details = parser.tile_properties[plain.gid]
                tileset.described[tile_id] = Tile(
                    gid=plain.gid,
                    tileset=tileset,
                    image=own or plain.image,
                    rect=rect,
                    class_name=details["type"],
                    properties=read_properties(entry),
                    animation=tuple(Frame(*frame) for frame in details["frames"]),
                    shapes=read_shapes(parser, entry, _projection(grid, rect[3])),
                )
        return tileset


def _rect(entry: Element, image: ImageFile, default: tuple[int, int]) -> tuple[int, int, int, int]:
    width = integer(entry, "width") or image.size[0] or default[0]
    height = integer(entry, "height") or image.size[1] or default[1]
    return integer(entry, "x"), integer(entry, "y"), width, height


def _projection(grid: Element | None, picture_height: int) -> Transform:
    """An isometric tileset's shapes are drawn on a diamond at the foot of the picture."""
    if grid is None or grid.get("orientation") != "isometric":
        return np.identity(3)
    width, height = integer(grid, "width", None, 1), integer(grid, "height", None, 1)
    return shift(width // 2, picture_height - height) @ isometric(width, height)
