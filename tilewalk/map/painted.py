"""Draws the walls that the editor painted as objects, which have no picture of their own."""

from functools import partial

import arcade
import numpy as np
from PIL import Image

from levels import Level, TiledMap
from levels.editing.marks import WALL, marked_cells
from pathing import Layout

from .cells import CellStamps, Look
from .pages import Pages, Sight
from .painter import Painter
from .pictures import Picture
from .stamps import NOTHING, UNIT_CORNERS
from .walls import cell_pixels

_STONE, _MORTAR = (150, 152, 162), (78, 80, 94)
_COURSES = 4


class PaintedWalls:
    """It costs nothing on a map that has none."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._seen: TiledMap | None = None
        self._painter: Painter | None = None
        self._pages: Pages | None = None
        layout = level.grid.layout
        corners = (UNIT_CORNERS[::-1] - 0.5) * layout.size
        self._look = Look(Picture(partial(_masonry, layout)), corners)

    def draw(self, camera: arcade.Camera2D) -> None:
        level = self._level
        if self._seen is not level.map:
            self._seen = level.map
            cells = marked_cells(level.map, WALL)
            if self._pages is None and cells.any():
                self._painter = Painter()
                self._pages = Pages(self._painter, [NOTHING])
            if self._pages:
                values = (cells & (level.terrain.costs == 0)).view(np.uint8)
                reach = max(level.grid.layout.size)
                stamps = CellStamps(
                    level.map, values, partial(np.arange, 2), lambda _: self._look, reach
                )
                self._pages.replace(0, stamps, stamps.changes_from(self._pages.sources[0]))
        if self._pages:
            self._pages.draw(Sight.of(camera))

    def release(self) -> None:
        """Free the memory that it holds on the graphics card."""
        if self._pages and self._painter:
            self._pages.release()
            self._painter.release()


def _masonry(layout: Layout) -> Image.Image:
    inside, inner = cell_pixels(layout)
    height, width = inside.shape
    y, x = np.indices(inside.shape)
    course, down = np.divmod(y * _COURSES, height)
    stone, along = np.divmod(x * 2 + course % 2 * (width // 2), width)
    shade = 1.1 - 0.2 * down / height + 0.05 * ((stone * 2 + course) % 3 - 1)
    pixels = np.zeros((height, width, 4), np.uint8)
    pixels[..., :3] = shade[..., None] * _STONE
    pixels[(down < _COURSES) | (along < 2) | ~inner, :3] = _MORTAR
    pixels[..., 3] = 255
    return Image.fromarray(pixels * inside[..., None])
