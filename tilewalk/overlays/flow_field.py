"""Shows a flow field: in each cell, an arrow to the next on the cheapest way to a goal."""

import math

import numpy as np
from arcade.types import LBWH, Color
from numpy.typing import NDArray

from entities import World
from entities.placing import nearest_open_cell
from pathing import FlowField, Grid, Point, Profile, flow_field

from .. import theme
from ..camera import Camera
from ..map.cells import cells_covering
from ..shapes import Shapes

_CLOSEST_ARROWS = 20  # pixels; with smaller cells, only some get one
_HALFWAY_COST = 25  # where the colour is midway from near to far
_COLORS = [
    Color.from_iterable(np.rint(rgb).astype(int).tolist())
    for rgb in np.concatenate(
        [
            np.linspace((255, 226, 70), (255, 255, 255), 5, endpoint=False),
            np.linspace((255, 255, 255), (90, 190, 255), 5),
        ]
    )
]


class FlowOverlay:
    def __init__(self, shapes: Shapes, camera: Camera) -> None:
        self._shapes, self._camera = shapes, camera
        self.is_shown = False
        self.goal: Point | None = None
        self._cached: tuple[object, FlowField] | None = None

    def toggle(self) -> None:
        self.is_shown = not self.is_shown

    def add_arrows(self, world: World, profile: Profile | None) -> None:
        """Collect the arrows that are in view, for the next `Shapes.draw`."""
        if not self.is_shown or self.goal is None:
            return
        grid, pixel = world.grid, self._camera.pixels()
        field = self._field(grid, self.goal, profile)
        stride = math.ceil(_CLOSEST_ARROWS * pixel / world.cell_size)
        cells = self._cells_in_view(grid, stride)
        onward = field.next_cells[cells[:, 1], cells[:, 0]]
        flowing = (onward[:, 0] >= 0) & (onward != cells).any(axis=1)
        cells, onward = cells[flowing], onward[flowing]

        centres = grid.layout.centres(cells)
        ahead = grid.layout.centres(onward) - centres
        ahead *= 0.28 * stride * world.cell_size / np.hypot(*ahead.T)[:, None]
        aside, tips = ahead[:, ::-1] * (0.55, -0.55), centres + ahead
        tails = np.stack(
            [centres - ahead, centres + ahead / 4 + aside, centres + ahead / 4 - aside]
        )
        tips = np.broadcast_to(tips, tails.shape)
        costs = field.costs[cells[:, 1], cells[:, 0]]
        shades = (costs / (costs + _HALFWAY_COST) * len(_COLORS)).astype(int)
        width, height = world.level.map.geometry.pixel_size
        self._shapes.box(LBWH(0, 0, width, height), theme.SHADOW, radius=0)
        for shade, color in enumerate(_COLORS):
            alike = np.minimum(shades, len(_COLORS) - 1) == shade
            self._shapes.lines(tails[:, alike], tips[:, alike], 1.6 * pixel, color)

    def _field(self, grid: Grid, goal: Point, profile: Profile | None) -> FlowField:
        inputs = grid, grid.version, goal, profile
        if self._cached is None or self._cached[0] != inputs:
            cell = nearest_open_cell(grid, goal, profile)
            self._cached = inputs, flow_field(grid, [cell] if cell else [], profile=profile)
        return self._cached[1]

    def _cells_in_view(self, grid: Grid, stride: int) -> NDArray[np.intp]:
        columns, rows = cells_covering(grid.layout, self._camera.visible)
        # Start at a multiple of the stride, so that the arrows stay put as the view pans.
        right, bottom = min(columns.stop, grid.width), min(rows.stop, grid.height)
        left, top = np.minimum((columns.start, rows.start), (right, bottom)) // stride * stride
        return np.mgrid[left:right:stride, top:bottom:stride].reshape(2, -1).T
