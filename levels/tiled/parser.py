"""pytmx, asked about one element at a time.

Its own walk through a map loses the order of layers and takes a tile's collision shapes for one.
"""

import logging
import os
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from .attributes import integer
from .rewrites import for_pytmx

# pytmx imports pygame, which we don't use. It prints a greeting if present, and an error if not.
logging.getLogger("pytmx.util_pygame").setLevel(logging.CRITICAL)
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx.pytmx as pytmx  # noqa: E402


class Parser(pytmx.TiledMap):  # type: ignore[misc]
    """The parent that pytmx's elements need. It keeps Tiled's gids, which pytmx would renumber."""

    def register_gid(self, tiled_gid: int, flags: Any = None) -> int:
        return tiled_gid

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        return tiled_gid

    def layer(self, node: Element) -> Any:
        """What all kinds of layer have in common, which is all that a group has."""
        plain = for_pytmx(node)
        plain.attrib = {"id": "0", "opacity": "1"} | plain.attrib
        return pytmx.TiledGroupLayer(self, plain)

    def object(self, node: Element) -> Any:
        plain = for_pytmx(node)
        plain.attrib.setdefault("opacity", "1")
        return pytmx.TiledObject(self, plain, None)

    def tileset(self, node: Element) -> Any:
        """A tileset. Its tiles' classes and frames are then in `tile_properties`, by gid."""
        plain = for_pytmx(node)
        for tile in node.findall("tile"):
            entry = SubElement(plain, "tile", type=tile.get("type", ""))
            entry.set("id", str(integer(tile, "id", None)))
            animation = SubElement(entry, "animation")
            for frame in tile.iterfind("animation/frame"):
                if frame.get("tileid") == "-1":  # a frame with no tile, which Tiled keeps
                    continue
                animation.append(for_pytmx(frame))
                animation[-1].attrib = {"tileid": "0", "duration": "0"} | animation[-1].attrib
        return pytmx.TiledTileset(self, plain)
