"""Tiled maps in, grids out: reading, checking and editing levels, with no window needed.

`tiled` turns a file into a `TiledMap`. `rules` says what each part of that means,
`collision` turns it into costs and cuts, and a `Level` holds the map and its grid together.
"""

from tilewalk_names import require_packages

require_packages("pathing")

from .check import Report, check_level
from .editing.editor import Change, LevelEditor
from .errors import LevelError, SaveConflictError
from .geometry import Geometry
from .layers import ImageLayer, Layer, ObjectLayer, TileLayer
from .level import Level, bundled_levels, load_level
from .objects import MapObject, ObjectRef
from .tiled_map import TiledMap
from .tilesets import GID_MASK, Frame, ImageFile, Tile, Tileset

__all__ = [
    "GID_MASK",
    "Change",
    "Frame",
    "Geometry",
    "ImageFile",
    "ImageLayer",
    "Layer",
    "Level",
    "LevelEditor",
    "LevelError",
    "MapObject",
    "ObjectLayer",
    "ObjectRef",
    "Report",
    "SaveConflictError",
    "Tile",
    "TileLayer",
    "TiledMap",
    "Tileset",
    "bundled_levels",
    "check_level",
    "load_level",
]
