"""pytmx, set up to parse a mended tree."""

import logging
import os
from typing import Any
from xml.etree.ElementTree import Element

# pytmx imports pygame, which we don't use. It prints a greeting if present, and an error if not.
logging.getLogger("pytmx.util_pygame").setLevel(logging.CRITICAL)
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx.pytmx as pytmx  # noqa: E402

__all__ = ["ParsedMap", "pytmx"]


class ParsedMap(pytmx.TiledMap):  # type: ignore[misc]
    def __init__(self, root: Element) -> None:
        # pytmx stores this option for the whole process, so give it the value that it has.
        shared_option = pytmx.TiledElement.allow_duplicate_names
        super().__init__(invert_y=False, allow_duplicate_names=shared_option)
        self.parse_xml(root)

    def register_gid(self, tiled_gid: int, flags: Any = None) -> int:
        """pytmx gap: it renumbers tiles and drops their flip bits. Saving needs Tiled's gids."""
        return tiled_gid

    register_gid_check_flags = register_gid

    def add_tileset(self, tileset: Any) -> None:
        """pytmx gap: it keeps all tiles in one table, though tilesets' gids may overlap.

        Emptying the table also stops it from merging a tile's properties into its objects', where
        the rules need to know which are whose.
        """
        tileset.tiles = list(self.tile_properties.values())
        self.tile_properties.clear()
        super().add_tileset(tileset)

    def reload_images(self) -> None:
        """Load no images: a level needs only their sizes."""
