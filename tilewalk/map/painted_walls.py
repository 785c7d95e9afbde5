"""Stonework for the walls that the editor painted as objects, which have no picture."""

from functools import lru_cache, partial

import numpy as np
from PIL import Image

from levels import Level
from levels.editing.marks import WALL, marked_cells
from pathing import Layout

from .cells import Appearance, CellStamps
from .pictures import Picture
from .stamps import NOTHING, Source
from .walls import cell_pixels

_STONE, _MORTAR = (150, 152, 162), (78, 80, 94)
_COURSES = 4  # rows of stones in a cell


def painted_walls(level: Level) -> Source:
    cells = marked_cells(level.map, WALL)
    if not cells.any():
        return NOTHING
    values, layout = (cells & (level.terrain.costs == 0)).view(np.uint8), level.grid.layout
    stone, reach = _stone(layout), max(layout.size)
    return CellStamps(level.map, values, partial(np.arange, 2), lambda _: stone, reach)


@lru_cache(maxsize=1)
def _stone(layout: Layout) -> Appearance:
    return Appearance.filling_cell(layout, Picture(partial(_masonry, layout)))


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
