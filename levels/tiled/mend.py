"""Makes a copy of a map's tree that pytmx can parse whole without losing anything.

pytmx gap: it sets every attribute that it meets on its own objects, even over their methods, and
takes an element for a layer or tile wherever it lies. So only what is named here is copied.

What pytmx would skip is handed to it in attributes of our own, which it keeps as text. Their names
have an underscore, and Tiled's don't.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ..errors import LevelError, quoted, within
from ..tilesets import GID_MASK
from .attributes import LARGEST_GID, boolean, choice, integer, number, points, text

LAYER_TAGS = ("layer", "objectgroup", "imagelayer")
SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal")

Schema = dict[str, Callable[[Element, str], Any]]
"""For each attribute, the function that checks it and gives its value or its default."""

_MAP: Schema = {
    **dict.fromkeys(["renderorder", "backgroundcolor", "class"], text),
    **dict.fromkeys(["parallaxoriginx", "parallaxoriginy"], number),
    **dict.fromkeys(["nextlayerid", "nextobjectid"], integer),
    "infinite": boolean,
}
_TILESET: Schema = {
    **dict.fromkeys(["name", "objectalignment", "tilerendersize", "fillmode"], text),
    **dict.fromkeys(["tilewidth", "tileheight", "spacing", "margin"], integer),
    "firstgid": partial(integer, default=1, low=1, high=GID_MASK),
}
_IMAGE: Schema = {
    **dict.fromkeys(["source", "trans"], text),
    **dict.fromkeys(["width", "height"], partial(integer, low=-1)),
}
_LAYER: Schema = {
    **dict.fromkeys(["name", "class", "tintcolor", "mode", "draworder"], text),
    **dict.fromkeys(["opacity", "parallaxx", "parallaxy"], partial(number, default=1)),
    **dict.fromkeys(["repeatx", "repeaty"], boolean),
    **dict.fromkeys(["x", "y"], number),
    "id": integer,
    "visible": partial(boolean, default=True),
}
_OBJECT: Schema = {
    **dict.fromkeys(["name", "type"], text),
    **dict.fromkeys(["x", "y", "width", "height", "rotation"], number),
    **{name: _LAYER[name] for name in ("id", "opacity", "visible")},
    "gid": partial(integer, high=LARGEST_GID),
}


def mend(root: Element) -> tuple[Element, list[Element]]:
    """The mended tree, and the original tile layers, bottom first, which have the tile data."""
    mended = _map(root)
    mended.extend([_tileset(node) for node in root.findall("tileset")])
    originals: list[Element] = []
    _add_layers(root, mended, originals)
    return mended, [node for node in originals if node.tag == "layer"]


def layer_label(node: Element) -> str:
    return f"{'group' if node.tag == 'group' else 'layer'} {quoted(node.get('name', ''))}"


def _copy(node: Element, schema: Schema, **more: Any) -> Element:
    """Values needn't be text: pytmx only passes each to `int`, `float` or `str`."""
    mended = Element(node.tag, {name: read(node, name) for name, read in schema.items()} | more)
    mended.extend(node.findall("properties"))
    return mended


def _map(node: Element) -> Element:
    least = 0 if boolean(node, "infinite") else 1
    shape: dict[str, Any] = {side: integer(node, side, None, least) for side in ("width", "height")}
    shape["orientation"] = choice(node, "orientation", _ORIENTATIONS)
    is_staggered = shape["orientation"] in ("staggered", "hexagonal")
    for side in "tilewidth", "tileheight":
        shape[side] = integer(node, side, None, 2 if is_staggered else 1)
    if is_staggered:
        shape["staggeraxis"] = choice(node, "staggeraxis", ("y", "x"))
        shape["staggerindex"] = choice(node, "staggerindex", ("odd", "even"))
    if shape["orientation"] == "hexagonal":
        longest = shape["tileheight" if shape["staggeraxis"] == "y" else "tilewidth"]
        shape["hexsidelength"] = integer(node, "hexsidelength", high=longest)
    return _copy(node, _MAP, **shape)


def _tileset(node: Element) -> Element:
    with within(f"tileset {quoted(Path(node.get('file', '')).name or node.get('name', ''))}"):
        mended = _copy(node, _TILESET)
        if (image := _add_image(node, mended)) is not None:
            for side in "width", "height":
                tile_length = integer(node, f"tile{side}", None, low=1)
                if integer(image, side, low=-1) < tile_length:
                    # No size is stated, so if the image is missing, only these count its tiles.
                    mended.attrib |= _copy(node, {"columns": integer, "tilecount": integer}).attrib
        for offset in node.findall("tileoffset"):
            mended.append(_copy(offset, {"x": number, "y": number}))
        tiles = node.findall("tile")
        mended.extend([_tile(tile) for tile in tiles])
        # pytmx gap: it skips the grid that collision shapes are drawn on.
        grid = node.find("grid[@orientation='isometric']")
        if grid is not None and tiles:
            for side in "width", "height":
                mended.set(f"diamond_{side}", str(integer(grid, side, None, low=1)))
    return mended


def _tile(node: Element) -> Element:
    tile_id = integer(node, "id", None)
    mended = Element("tile", id=str(tile_id), type=text(node, "type"))
    # Before Tiled 1.1, the collision editor kept a tile's properties with its shapes.
    if (group := node.find("objectgroup")) is not None:
        mended.extend(group.findall("properties"))
    mended.extend(node.findall("properties"))
    if (animation := node.find("animation")) is not None:
        # pytmx gap: Tiled keeps frames that have no tile, with the id -1.
        frames = [frame for frame in animation.findall("frame") if frame.get("tileid") != "-1"]
        SubElement(mended, "animation").extend([_frame(frame) for frame in frames])
    with within(f"tile {tile_id}"):
        if _add_image(node, mended) is not None:
            # pytmx gap: where a tile is part of an image, it gives it the whole image's size.
            for name in "x", "y", "width", "height":
                mended.set(f"part_{name}", str(integer(node, name)))
        if group is not None:
            shapes = [_object(shape) for shape in group.findall("object")]
            SubElement(mended, "objectgroup").extend(shapes)
    return mended


def _frame(node: Element) -> Element:
    values: Any = {"tileid": integer(node, "tileid"), "duration": integer(node, "duration")}
    return Element("frame", values)


def _add_image(owner: Element, mended: Element) -> Element | None:
    """An image with neither a file nor data is how Tiled writes that there is none."""
    node = owner.find("image")
    if node is None or not (node.get("source") or len(node)):
        return None
    mended.append(_copy(node, _IMAGE))
    return mended[-1]


def _add_layers(parent: Element, mended: Element, originals: list[Element]) -> None:
    for node in parent:
        if node.tag == "group" or node.tag in LAYER_TAGS:
            with within(layer_label(node)):
                layer = _layer(node)
            # pytmx gap: it lists layers by kind, not in order, and forgets which group each is in.
            layer.set("layer_number", str(len(originals)))
            layer.set("group_number", mended.get("layer_number", ""))
            mended.append(layer)
            originals.append(node)
            if node.tag == "group":
                _add_layers(node, layer, originals)


def _layer(node: Element) -> Element:
    # pytmx gap: it takes an offset for a whole number.
    offsets = {f"offset_{axis}": number(node, f"offset{axis}") for axis in "xy"}
    mended = _copy(node, _LAYER, **offsets)
    if node.tag == "objectgroup":
        mended.extend([_object(item) for item in node.findall("object")])
    elif node.tag == "layer":
        # pytmx gap: it is slow on tile data, has no limits, and can't read chunks, zstd or XML
        # tiles. It gets one empty cell, and `tile_data` decodes the real ones.
        mended.set("width", "1")
        SubElement(mended, "data", encoding="csv").text = "0"
    elif node.tag == "imagelayer":
        if "offsetx" in node.attrib:  # before Tiled 0.15, x and y did the work of the offset
            mended.attrib |= {"x": "0", "y": "0"}
        # pytmx gap: it skips the image's size, and fails on a layer with no image.
        if (image := _add_image(node, mended)) is not None:
            mended.attrib |= image.attrib
        else:
            SubElement(mended, "image")
    return mended


def _object(node: Element) -> Element:
    """There can be many thousands, so this writes no defaults and doesn't use `within`."""
    try:
        given = {name: _OBJECT[name](node, name) for name in node.attrib if name in _OBJECT}
        mended = Element("object", given)
        for child in node:
            if child.tag == "properties":
                mended.append(child)
                mended.set("allow_duplicate_names", "1")  # skips a slow search for reserved names
            elif child.tag in SHAPE_TAGS and not mended.get("shape_name"):
                # pytmx gap: it takes ellipses, capsules, points and text for rectangles.
                mended.set("shape_name", child.tag)
                if child.tag == "text":
                    mended.set("shape_text", child.text or "")
                elif child.tag in ("polygon", "polyline"):
                    SubElement(mended, child.tag, points=points(child, "points"))
    except LevelError as error:
        name = node.get("name") or node.get("id", "")
        raise LevelError(f"object {quoted(name)}: {error}") from None
    return mended
