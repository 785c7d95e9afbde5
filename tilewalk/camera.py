"""A camera that pans, zooms at the cursor, and always keeps the map in view."""

import arcade
from arcade.types import LRBT, Rect

from pathing import Grid, Point

from .map.stamps import Box

# Widths of a cell on the screen, in pixels.
_LARGEST_CELL = 256
_SMALLEST_STARTING_CELL = 14
_STARTING_CELL = 24  # on a map that is too large to show whole


class Camera(arcade.Camera2D):
    """Screen points are in the window's units, as mouse events are, whatever the pixel ratio."""

    def __init__(self, window: arcade.Window) -> None:
        super().__init__(viewport=window.rect, window=window)
        self.margins = 0.0, 0.0
        """The widths at the left and the right of the window that widgets cover."""
        self._map: Rect = window.rect
        self._cell_width = 1.0
        self._whole_map_view: object = None

    @property
    def visible(self) -> Box:
        """The part of the world that is in view."""
        return Box(*self.to_world(0, 0), *self.to_world(*self.viewport.size))

    def pixels(self, count: float = 1) -> float:
        """The length in the world of so many pixels on the screen."""
        return count / self.zoom

    def to_world(self, x: float, y: float) -> Point:
        # `unproject` would do this, but it builds and inverts a matrix each time.
        return (
            self.position.x + (x - self.viewport.x) / self.zoom,
            self.position.y + (y - self.viewport.y) / self.zoom,
        )

    def to_screen(self, point: Point) -> Point:
        return (
            self.viewport.x + (point[0] - self.position.x) * self.zoom,
            self.viewport.y + (point[1] - self.position.y) * self.zoom,
        )

    def limit_to(self, grid: Grid) -> None:
        """From now on, keep the centre of the view on this grid."""
        # Two cells from each end, because every other staggered row or column sticks out.
        columns, rows = (
            (0, min(1, n - 1), max(n - 2, 0), n - 1) for n in (grid.width, grid.height)
        )
        corners = [point for x in columns for y in rows for point in grid.layout.corners((x, y))]
        xs, ys = zip(*corners, strict=True)
        self._map = LRBT(min(xs), max(xs), min(ys), max(ys))
        self._cell_width = grid.layout.size[0]
        self.look_at((self.position.x, self.position.y))

    def look_at(self, point: Point) -> None:
        self.position = (
            min(max(point[0], self._map.left), self._map.right),
            min(max(point[1], self._map.bottom), self._map.top),
        )

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by a distance on the screen."""
        self.look_at(self.to_world(self.viewport.x + dx, self.viewport.y + dy))

    def pin(self, point: Point, x: float, y: float) -> None:
        """Pan until a point of the world is under a point of the screen."""
        now_x, now_y = self.to_screen(point)
        self.pan(now_x - x, now_y - y)

    def zoom_at(self, x: float, y: float, factor: float) -> None:
        """Zoom, keeping what is under the screen point there."""
        anchor = self.to_world(x, y)
        closest = _LARGEST_CELL / self._cell_width
        farthest = min(self._whole_map_zoom(self.margins[1]), closest) / 2
        self.zoom = min(max(self.zoom * factor, farthest), closest)
        self.pin(anchor, x, y)

    def show_all(self) -> None:
        """Fit the map between the margins."""
        left, right = self.margins
        self.zoom = min(self._whole_map_zoom(left + right), _LARGEST_CELL / 2 / self._cell_width)
        self.look_at((self._map.x - self.pixels(left - right) / 2, self._map.y))
        self._whole_map_view = self.position, self.zoom

    def set_margins(self, left: float, right: float) -> None:
        """If the whole map was being shown, it is fitted between the new margins."""
        self.margins = left, right
        if self._whole_map_view == (self.position, self.zoom):
            self.show_all()

    def start_at(self, point: Point) -> None:
        """Show the whole map if units would be large enough to see, or else the part at `point`."""
        self.show_all()
        if self.zoom * self._cell_width >= _SMALLEST_STARTING_CELL:
            return
        self.zoom = _STARTING_CELL / self._cell_width
        # Get as near to the point as is possible without showing what lies beyond the map.
        spare_x = max(self._map.width - self.pixels(self.viewport.width), 0) / 2
        spare_y = max(self._map.height - self.pixels(self.viewport.height), 0) / 2
        leftmost = self._map.x - spare_x - self.pixels(self.margins[0])
        self.position = (
            min(max(point[0], leftmost), self._map.x + spare_x),
            min(max(point[1], self._map.y - spare_y), self._map.y + spare_y),
        )

    def _whole_map_zoom(self, covered_width: float) -> float:
        width = max(self.viewport.width - covered_width, self.viewport.width / 4)
        return min(width / self._map.width, self.viewport.height / self._map.height)
