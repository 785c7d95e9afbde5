"""Draws a level as Tiled shows it, with its walls and costs on top if asked.

Each layer gives the *stamps* (pictures on quads) that touch a box of the world. They are painted
once into *pages*, square textures at the level of detail that the zoom calls for, and a frame draws
only the few pages in view. Nothing but whole pages is ever filtered, so tiles have no seams.

Sprites are drawn last, each without the pixels that the map's *cover* hides: see `cover`.
"""

from .render import Offscreen, render_level
from .tint import CellTint
from .view import MapView
from .walls import WallOverlay

__all__ = ["CellTint", "MapView", "Offscreen", "WallOverlay", "render_level"]
