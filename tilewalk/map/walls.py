"""Shows what a level's grid holds: walls, costs, cuts and spawn points."""

import math
from functools import lru_cache, partial
from typing import Any

import arcade
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from levels import Level
from pathing import Cell, Grid, Layout, Profile

from .cells import Appearance, CellStamps
from .pages import Pages, VisibleArea
from .painter import Painter
from .pictures import Picture
from .stamps import NOTHING, UNIT_CORNERS, Floats, Stamps

WALL, SLOW, QUICK = (235, 40, 50), (255, 160, 20), (40, 170, 255)
CLOSED = 70, 20, 130
CUT, ONE_WAY, SPAWN = (255, 40, 200), (255, 240, 60), (60, 255, 140)
_CLOSED_TERRAIN = -1  # in place of a cost, since a wall has 0
_STRIPES = 4  # across a cell of closed terrain
_LARGEST_PICTURE = 256
_SMALLEST_LABELLED_CELL = 24


class WallOverlay:
    """Walls are red, slow cells orange and quick ones blue, with their cost where it fits.

    Terrain that the mover can't cross has purple stripes. A cut is a magenta bar, or yellow if it
    is one-way, and a spawn point is a green ring. It follows the grid's edits.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self._pages = Pages(Painter(), [NOTHING] * 3)  # costs, cuts and spawn points
        self._bars = [Picture(partial(Image.new, "RGBA", (1, 1), rgb)) for rgb in (CUT, ONE_WAY)]
        self._ring = Picture(_ring)
        self._version: int | None = None
        self._profile: Profile | None = None
        self._terrain = level.terrain
        self._cuts: list[tuple[Cell, Cell]] = []
        self._spawns: list[Cell] = []

    def draw(self, camera: arcade.Camera2D, profile: Profile | None = None) -> None:
        """Draw what an active camera sees, as a mover of this profile finds it."""
        grid = self.level.grid
        if (self._version, self._profile) != (grid.version, profile):
            self._profile = profile
            self._pages.replace(0, self._cost_stamps(grid))
        if self._version != grid.version:
            # Listing cuts is slow, and the terrain tells whether an edit to the map touched any.
            old, new, is_edit = self._terrain, self.level.terrain, self._version is not None
            same_cuts = is_edit and old is not new and np.array_equal(old.cuts, new.cuts)
            self._version = grid.version
            if not same_cuts and (cuts := list(grid.cuts)) != self._cuts:
                self._cuts = cuts
                self._pages.replace(1, self._cut_stamps(grid.layout))
        self._terrain = self.level.terrain
        if (spawns := list(self.level.spawns)) != self._spawns:
            self._spawns = spawns
            self._pages.replace(2, self._spawn_stamps(grid.layout))
        self._pages.draw(VisibleArea.of(camera))

    def _cost_stamps(self, grid: Grid) -> CellStamps:
        costs = grid.costs_for(self._profile).astype(np.float32)
        costs[(costs == 0) & ~grid.wall_mask] = _CLOSED_TERRAIN
        appearance, reach = partial(_appearance, grid.layout), max(grid.layout.size)
        return CellStamps(
            self.level.map, costs, partial(np.unique, costs), appearance, reach, empty=1
        )

    def _cut_stamps(self, layout: Layout) -> Stamps:
        """A bar across the middle of each step."""
        if not self._cuts:
            return NOTHING
        directed = set(self._cuts)
        cuts = [(a, b) for a, b in self._cuts if a < b or (b, a) not in directed]
        one_way = np.array([(b, a) not in directed for a, b in cuts], np.intp)
        ends = layout.centres(cuts)
        middle, step = ends.mean(axis=1, keepdims=True), ends[:, 1:] - ends[:, :1]
        # Where cells are squashed, as diamonds are, the side between two isn't square to the step.
        side = (step / layout.size)[..., ::-1] * (1, -1)
        side *= layout.size * np.full(2, 0.8 * _side_length(layout)) / _length(side)
        thickness = step / _length(step) * max(min(layout.size) / 8, 2)
        along, across = (UNIT_CORNERS - 0.5).T[..., None]
        return Stamps.of(self._bars, middle + along * side + across * thickness, one_way)

    def _spawn_stamps(self, layout: Layout) -> Stamps:
        centres = layout.centres(np.reshape(self._spawns, (-1, 1, 2)))
        corners = centres + (UNIT_CORNERS - 0.5) * min(layout.size) * 0.8
        return Stamps.of([self._ring], corners, np.zeros(len(centres), np.intp))


@lru_cache(maxsize=1024)
def _appearance(layout: Layout, cost: float) -> Appearance:
    return Appearance.filling_cell(layout, Picture(partial(_cell_image, layout, cost)))


def _length(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return lengths


def _side_length(layout: Layout) -> float:
    """The length of a cell's side, once the cell is stretched to fit a box of 1 by 1."""
    first, second = np.divide(layout.corners((0, 0))[:2], layout.size)
    return math.dist(first, second)


def cell_pixels(layout: Layout) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Masks of a cell's pixels, with and without its rim. Neighbours' masks meet exactly."""
    width, height = (min(math.ceil(side), _LARGEST_PICTURE) for side in layout.size)
    x, y = layout.to_world((0, 0))
    # The small offsets settle which cell gets a pixel whose centre is on the boundary.
    xs = x + ((np.arange(width) + 0.501) / width - 0.5) * layout.size[0]
    ys = y - ((np.arange(height) + 0.5003) / height - 0.5) * layout.size[1]
    inside = np.array(
        [[layout.to_cell((a, b)) == (0, 0) for a in xs.tolist()] for b in ys.tolist()]
    )
    padded = np.pad(inside, 1)
    inner = inside & padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
    return inside, inner


def _cell_image(layout: Layout, cost: float) -> Image.Image:
    inside, inner = cell_pixels(layout)
    height, width = inside.shape
    if cost == _CLOSED_TERRAIN:
        return _striped(inside)
    colour = WALL if cost == 0 else SLOW if cost > 1 else QUICK
    alpha = 125 if cost == 0 else min(60 + 45 * abs(math.log2(cost)), 170)
    pixels = np.zeros((height, width, 4), np.uint8)
    pixels[inside], pixels[inner] = (*colour, alpha + 50), (*colour, alpha)
    image = Image.fromarray(pixels)
    if cost and min(width, height) >= _SMALLEST_LABELLED_CELL:
        font = ImageFont.load_default(min(width, height) * 0.38)
        style: dict[str, Any] = {"anchor": "mm", "stroke_width": 1, "stroke_fill": (20, 25, 34)}
        ImageDraw.Draw(image).text((width / 2, height / 2), f"{cost:.3g}", "white", font, **style)
    return image


def _striped(inside: NDArray[np.bool_]) -> Image.Image:
    (height, width), (y, x) = inside.shape, np.indices(inside.shape)
    wave = np.sin((x / width + y / height) * _STRIPES * math.tau)
    pixels = np.empty((height, width, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = CLOSED, inside * np.interp(wave, (-0.2, 0.6), (55, 150))
    return Image.fromarray(pixels)


def _ring() -> Image.Image:
    image = Image.new("RGBA", (128, 128))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, 127, 127), outline=(10, 50, 30), width=30)
    draw.ellipse((6, 6, 121, 121), outline=SPAWN, width=18)
    return image.reduce(4)
