"""Builds tilesets from pytmx's."""

from functools import partial
from typing import Any

from ..outlines import outline_of, place
from ..tilesets import GID_MASK, Frame, ImageFile, Tile, Tileset
from ..transforms import isometric, shift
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
    diamond = None
    if hasattr(parsed, "diamond_width"):
        diamond = int(parsed.diamond_width), int(parsed.diamond_height)
    described: dict[int, Any] = {}
    for entry in parsed.tiles:
        # As plain values, because pytmx's objects would keep its whole map in memory.
        entry["colliders"] = [read_collider(shape) for shape in entry.get("colliders", ())]
        described[entry["id"]] = partial(_describe, entry, images.of(entry), diamond)
    return Tileset(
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
        properties=pick_properties(parsed.properties),
        described=described,
    )


def _describe(
    entry: dict[str, Any], image: ImageFile | None, diamond: tuple[int, int] | None, bare: Tile
) -> Tile:
    x, y, width, height = bare.rect
    if image:
        x, y, width, height = (int(entry[f"part_{name}"]) for name in ("x", "y", "width", "height"))
        width = width or image.size[0] or bare.size[0]
        height = height or image.size[1] or bare.size[1]
    projection = shift(0, 0)
    if diamond:  # an isometric tileset's shapes are drawn on a cell at the foot of the picture
        projection = shift(diamond[0] // 2, height - diamond[1]) @ isometric(*diamond)
    shapes = []
    for form in entry["colliders"]:
        outline = outline_of(form.shape, form.size, form.vertices)
        if form.shape != "text" and len(outline.points) > 1:  # points and text are only notes
            shapes.append(outline.moved(place(projection, form.position, form.rotation)))
    return Tile(
        gid=bare.gid,
        tileset=bare.tileset,
        image=image or bare.image,
        rect=(x, y, width, height),
        class_name=entry["type"],
        properties=pick_properties(entry),
        animation=tuple(map(Frame._make, entry["frames"])),
        shapes=tuple(shapes),
    )
