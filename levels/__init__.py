"""Tiled maps in, grids out: reading, checking and editing levels, with no window needed."""

from .errors import LevelError, SaveConflictError
from .geometry import Geometry
from .layers import ImageLayer, Layer, ObjectLayer, TileLayer
from .objects import MapObject, ObjectRef
from .tiled_map import TiledMap
from .tilesets import GID_MASK, Frame, ImageFile, Tile, Tileset

__all__ = [
    "GID_MASK",
    "Frame",
    "Geometry",
    "ImageFile",
    "ImageLayer",
    "Layer",
    "LevelError",
    "MapObject",
    "ObjectLayer",
    "ObjectRef",
    "SaveConflictError",
    "Tile",
    "TileLayer",
    "TiledMap",
    "Tileset",
]
