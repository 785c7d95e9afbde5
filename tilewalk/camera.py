"""The camera that looks at the level: it pans, zooms at the cursor, and never loses the map."""

import arcade
from arcade.types import LRBT, Rect

from pathing import Grid, Point

_LARGEST_CELL = 256  # pixels on screen, fully zoomed in
_SMALLEST_STARTING_CELL = 14
_STARTING_CELL = 24  # on a map that is too large to show whole


class Camera(arcade.Camera2D):
    """Screen points are in the window's units, as mouse events are, whatever the pixel ratio."""

    def __init__(self, window: arcade.Window) -> None:
        super().__init__(viewport=window.rect, window=window)
        self._map: Rect = window.rect
        self._cell_width = 1.0
        self._covered_right = 0.0
        self._whole_map_view: object = None

    def to_world(self, x: float, y: float) -> Point:
        # Not `unproject`, which builds and inverts a matrix.
        return (
            self.position.x + (x - self.viewport.x) / self.zoom,
            self.position.y + (y - self.viewport.y) / self.zoom,
        )

    def to_screen(self, point: Point) -> Point:
        return (
            self.viewport.x + (point[0] - self.position.x) * self.zoom,
            self.viewport.y + (point[1] - self.position.y) * self.zoom,
        )

    def keep_to(self, grid: Grid) -> None:
        """From now on, keep this grid in sight."""
        # Two cells from each end, as staggered rows and columns stick out by turns.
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

    def zoom_at(self, x: float, y: float, factor: float) -> None:
        """Zoom, keeping what is under the screen point there."""
        anchor = self.to_world(x, y)
        closest = _LARGEST_CELL / self._cell_width
        farthest = min(self._whole_map_zoom(), closest) / 2
        self.zoom = min(max(self.zoom * factor, farthest), closest)
        drifted_x, drifted_y = self.to_screen(anchor)
        self.pan(drifted_x - x, drifted_y - y)

    def show_all(self, covered: float = 0) -> None:
        """Fit the map in the window, less the `covered` width at its left."""
        self.zoom = min(self._whole_map_zoom(covered), _LARGEST_CELL / 2 / self._cell_width)
        self.look_at((self._map.x - (covered - self._covered_right) / 2 / self.zoom, self._map.y))
        self._whole_map_view = self.position, self.zoom

    def make_room(self, left: float, right: float) -> None:
        """These widths of the window are now covered. A map that was shown whole stays so."""
        self._covered_right = right
        if self._whole_map_view == (self.position, self.zoom):
            self.show_all(left)

    def start_at(self, point: Point, covered: float = 0) -> None:
        """Show the whole map if units would be large enough to see, or else the part at `point`."""
        self.show_all(covered)
        if self.zoom * self._cell_width < _SMALLEST_STARTING_CELL:
            self.zoom = _STARTING_CELL / self._cell_width
            self._fill_view_near(point, covered)

    def _fill_view_near(self, point: Point, covered: float) -> None:
        """Look as near to `point` as is possible without showing what lies beyond the map."""
        spare_x = max(self._map.width - self.viewport.width / self.zoom, 0) / 2
        spare_y = max(self._map.height - self.viewport.height / self.zoom, 0) / 2
        self.position = (
            min(max(point[0], self._map.x - spare_x - covered / self.zoom), self._map.x + spare_x),
            min(max(point[1], self._map.y - spare_y), self._map.y + spare_y),
        )

    def _whole_map_zoom(self, covered: float = 0) -> float:
        width = max(self.viewport.width - covered - self._covered_right, self.viewport.width / 4)
        return min(width / self._map.width, self.viewport.height / self._map.height)
