"""What a unit sees: a wedge in front of it, cut short by opaque cells."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pathing import Grid, Point

Points = NDArray[np.float64]

_DEGREES_A_RAY = 1.5
_TOLERANCE = 1e-9  # so that no ray slips between two walls at their shared corner


@dataclass(frozen=True)
class View:
    """`contains` and `rim` cast the same rays, so what is drawn is what is seen."""

    grid: Grid
    eye: Point
    bearing: float
    """In radians, anticlockwise from the x axis."""
    spread: float
    """The whole wedge's angle, in radians."""
    reach: float

    def contains(self, point: Point) -> bool:
        dx, dy = point[0] - self.eye[0], point[1] - self.eye[1]
        distance = math.hypot(dx, dy)
        if distance == 0:
            return True
        aside = abs(math.remainder(math.atan2(dy, dx) - self.bearing, math.tau))
        if distance > self.reach or aside > self.spread / 2:
            return False
        return bool(self._clear_parts(np.array([(dx, dy)]))[0] == 1)

    def rim(self) -> Points:
        """Where its rays end, from one side of the wedge to the other."""
        count = math.ceil(math.degrees(self.spread) / _DEGREES_A_RAY) + 1
        angles = self.bearing + np.linspace(-0.5, 0.5, count) * self.spread
        rays = np.stack([np.cos(angles), np.sin(angles)], axis=-1) * self.reach
        return np.asarray(rays * self._clear_parts(rays)[:, None] + self.eye)

    def _clear_parts(self, rays: Points) -> Points:
        """How much of each ray, from 0 to 1, comes before the first wall."""
        starts, sides = self._wall_sides(rays)
        rays = rays[:, None]
        with np.errstate(divide="ignore", invalid="ignore"):  # parallel lines never meet
            turn = _cross(rays, sides)
            along_ray, along_side = _cross(starts, sides) / turn, _cross(starts, rays) / turn
        hits = (along_ray > 0) & (np.abs(along_side - 0.5) <= 0.5 + _TOLERANCE)
        return np.asarray(np.where(hits, along_ray, 1).min(axis=1, initial=1))

    def _wall_sides(self, rays: Points) -> tuple[Points, Points]:
        """Each side of the opaque cells near the rays: its start from the eye, and its vector."""
        grid, layout = self.grid, self.grid.layout
        xs, ys = np.add([rays.min(axis=0, initial=0), rays.max(axis=0, initial=0)], self.eye).T
        box = np.array([grid.to_cell((x, y)) for x in xs for y in ys])
        left, top = np.maximum(box.min(axis=0) - 1, 0)
        right, bottom = np.maximum(box.max(axis=0) + 2, 0)
        walls = np.argwhere(grid.opaque_mask[top:bottom, left:right])[:, ::-1] + (left, top)
        walls = walls[(walls != grid.to_cell(self.eye)).any(axis=1)]  # from smoke, one sees out
        outline = np.subtract(layout.corners((0, 0)), layout.to_world((0, 0)))
        corners = (layout.centres(walls) - self.eye)[:, None] + outline
        return corners.reshape(-1, 2), (np.roll(corners, 1, axis=1) - corners).reshape(-1, 2)


def _cross(a: Points, b: Points) -> Points:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
