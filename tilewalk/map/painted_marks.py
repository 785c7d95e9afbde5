"""Pictures for the walls and costs that the editor painted as objects, which have none."""

from functools import lru_cache, partial

import numpy as np
from PIL import Image

from levels import Level
from levels.editing.marks import COST, WALL, marked_cells
from pathing import Layout

from .cells import Appearance, CellStamps
from .pictures import Picture
from .stamps import NOTHING, Source
from .walls import cell_pixels

_STONE, _MORTAR = (150, 152, 162), (78, 80, 94)
_COURSES = 4  # rows of stones in a cell
_MUD, _RUT, _PAVING, _JOINT = (124, 90, 56), (84, 60, 40), (232, 224, 200), (176, 166, 140)
_SLOWER = (1, 2, 4, 8)  # above each of these costs, the mud is darker
_WALL, _QUICK, _FIRST_MUD = 1, 2, 3


def painted_marks(level: Level) -> Source:
    """Walls are stone, slow ground is muddy, and quick ground is paved."""
    walls, costly = marked_cells(level.map, WALL), marked_cells(level.map, COST)
    if not (walls.any() or costly.any()):
        return NOTHING
    costs, layout = level.terrain.costs, level.grid.layout
    values = (walls & (costs == 0)).astype(np.uint8) * _WALL
    costly &= (costs > 0) & (costs != 1)
    values[costly] = _QUICK + np.searchsorted(_SLOWER, costs[costly])
    distinct = partial(np.arange, _FIRST_MUD + len(_SLOWER))
    return CellStamps(level.map, values, distinct, partial(_appearance, layout), max(layout.size))


@lru_cache(maxsize=16)
def _appearance(layout: Layout, value: int) -> Appearance:
    draw = {_WALL: _masonry, _QUICK: _paving}.get(value, partial(_mud, depth=value - _FIRST_MUD))
    return Appearance.filling_cell(layout, Picture(partial(draw, layout)))


def _mud(layout: Layout, depth: int) -> Image.Image:
    inside, _ = cell_pixels(layout)
    y, x = np.indices(inside.shape) * 2 * np.pi / np.reshape(inside.shape, (2, 1, 1))
    ruts = np.sin(3 * y + np.sin(x + y)) + np.sin(2 * x - y) > 1.35
    pixels = np.zeros((*inside.shape, 4), np.uint8)
    pixels[:], pixels[ruts] = (*_MUD, 110 + 35 * depth), (*_RUT, 130 + 35 * depth)
    return Image.fromarray(pixels * inside[..., None])


def _paving(layout: Layout) -> Image.Image:
    inside, inner = cell_pixels(layout)
    height, width = inside.shape
    pixels = np.full((height, width, 4), (*_PAVING, 150), np.uint8)
    pixels[~inner] = pixels[height // 2] = pixels[:, width // 2] = (*_JOINT, 150)
    return Image.fromarray(pixels * inside[..., None])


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
