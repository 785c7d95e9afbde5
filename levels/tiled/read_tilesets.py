"""Builds tilesets from pytmx's."""

from typing import Any

from ..tilesets import GID_MASK, Frame, Tile, Tileset
from .images import Images
from .properties import pick_properties
from .read_objects import read_collider


def read_tileset(parsed: Any, images: Images) -> Tileset:
    image = images.of(vars(parsed))
    size = max(parsed.tilewidth, 1), max(parsed.tileheight, 1)
    columns = count = 0
    if image:
        columns, rows = (
            max((length - parsed.margin + parsed.spacing) // (tile + parsed.spacing), 0)
            for length, tile in zip(image.size, size, strict=True)
        )
        count = min(columns * rows, GID_MASK)
        if image.missing and not count:
            columns, count = max(parsed.columns, 1), parsed.tilecount
    is_isometric = hasattr(parsed, "diamond_width")
    tileset = Tileset(
        name=parsed.name,
        first_gid=parsed.firstgid,
        tile_size=size,
        image=image,
        columns=columns,
        count=count,
        margin=parsed.margin,
        spacing=parsed.spacing,
        offset=(float(parsed.offset[0]), float(parsed.offset[1])),
        alignment=parsed.objectalignment or "unspecified",
        fit_to_grid=parsed.tilerendersize == "grid",
        keep_aspect=parsed.fillmode == "preserve-aspect-fit",
        diamond=(int(parsed.diamond_width), int(parsed.diamond_height)) if is_isometric else None,
        properties=pick_properties(parsed.properties),
    )
    tileset.described.update({tile["id"]: _tile(tile, tileset, images) for tile in parsed.tiles})
    return tileset


def _tile(parsed: dict[str, Any], tileset: Tileset, images: Images) -> Tile:
    if image := images.of(parsed):
        x, y, width, height = (int(parsed[f"part_{n}"]) for n in ("x", "y", "width", "height"))
        width = width or image.size[0] or tileset.tile_size[0]
        height = height or image.size[1] or tileset.tile_size[1]
        rect = x, y, width, height
    else:
        image, rect = tileset.locate(parsed["id"])
    return Tile(
        gid=tileset.first_gid + parsed["id"],
        tileset=tileset,
        image=image,
        rect=rect,
        class_name=parsed["type"],
        properties=pick_properties(parsed),
        animation=tuple(map(Frame._make, parsed["frames"])),
        colliders=tuple(map(read_collider, parsed.get("colliders", ()))),
    )
