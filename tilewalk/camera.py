"""A camera that pans, zooms at the cursor, follows a sprite, and always keeps the map in view."""

import math
from collections.abc import Iterable

import arcade
from arcade.types import LRBT, Rect

from pathing import Grid, Point

from .map.stamps import Box

# Widths of a cell on the screen, in pixels.
_LARGEST_CELL = 256
_SMALLEST_STARTING_CELL = 14
_STARTING_CELL = 24  # on a map that is too large to show whole

# When it follows a sprite, it starts this many cells high, unless the map is small.
_FOLLOWING_ROWS = 14
_SMALL_MAP = 36, 24  # cells across and down

_CATCH_UP_RATE = 6.0  # a second; the gap to a followed sprite shrinks by a factor of e this often


class Camera(arcade.Camera2D):
    """It fills the window, and keeps doing so as that is resized, unless it is given a viewport.

    Screen points are in the window's units, as mouse events are, whatever the pixel ratio.
    """

    def __init__(self, window: arcade.Window | None = None) -> None:
        window = window or arcade.get_window()
        super().__init__(viewport=window.rect, window=window)
        self.margins = 0.0, 0.0
        """The widths at the left and the right of the window that widgets cover."""
        self.bottom_margin = 0.0
        """The height at the bottom that `show_all` keeps clear."""
        self.target: arcade.BasicSprite | None = None
        """The sprite that it follows."""
        self._window_rect = window.rect
        self._limits: Rect | None = None
        self._cell_width = 32.0
        self._whole_map_view: object = None
        self._is_looking_away = False
        self._target_position: Point | None = None
        self._target_was_moving = False
        window.push_handlers(on_resize=self._on_resize)

    @property
    def visible(self) -> Box:
        """The part of the world that is in view."""
        view = self.viewport
        return Box(*self.to_world(*view.bottom_left), *self.to_world(*view.top_right))

    @property
    def shows_all(self) -> bool:
        """Whether it is as `show_all` left it."""
        return self._whole_map_view == (self.position, self.zoom)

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

    def limit_to(self, grid: Grid, also: Iterable[Rect] = ()) -> None:
        """From now on, keep the centre of the view on this grid, or the areas that adjoin it."""
        # Two cells from each end, because every other staggered row or column sticks out.
        columns, rows = (
            (0, min(1, n - 1), max(n - 2, 0), n - 1) for n in (grid.width, grid.height)
        )
        corners = [point for x in columns for y in rows for point in grid.layout.corners((x, y))]
        corners += [point for area in also for point in (area.bottom_left, area.top_right)]
        xs, ys = zip(*corners, strict=True)
        self._limits = LRBT(min(xs), max(xs), min(ys), max(ys))
        self._cell_width = grid.layout.size[0]
        self._move_to((self.position.x, self.position.y))

    # Following

    def follow(self, target: arcade.BasicSprite | None) -> None:
        """Keep a sprite in the middle of the view, as `update` is called. None stops that.

        `pan` and `look_at` look away from it until it next sets off.
        """
        self.target, self._is_looking_away = target, False

    def update(self, dt: float) -> None:
        """Glide towards the sprite that is followed."""
        if self.target is None or self.shows_all:
            return
        x, y = self.target.position
        if dt > 0:
            is_moving = (x, y) != self._target_position
            if is_moving and not self._target_was_moving and self._target_position:
                self._is_looking_away = False
            self._target_position, self._target_was_moving = (x, y), is_moving
        if not self._is_looking_away:
            share = 1 - math.exp(-_CATCH_UP_RATE * dt)
            self.position = self.position.lerp(arcade.Vec2(*self._framing((x, y))), share)

    # Moving

    def look_at(self, point: Point) -> None:
        self._move_to(point)
        self._is_looking_away = True

    def jump_to(self, point: Point) -> None:
        """Get as near to a point as is possible without showing what lies beyond the map."""
        self.position = self._framing(point)
        self._is_looking_away = False

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by a distance on the screen."""
        self.look_at(self.to_world(self.viewport.x + dx, self.viewport.y + dy))

    def pin(self, point: Point, x: float, y: float) -> None:
        """Pan until a point of the world is under a point of the screen."""
        now_x, now_y = self.to_screen(point)
        self.pan(now_x - x, now_y - y)

    def zoom_at(self, x: float, y: float, factor: float) -> None:
        """Zoom, keeping what is under the screen point there. A moving sprite is still followed."""
        anchor = self.to_world(x, y)
        goes_on_following = self._target_was_moving and not self._is_looking_away
        closest = _LARGEST_CELL / self._cell_width
        farthest = min(self._whole_map_zoom(self.margins[1]), closest) / 2
        self.zoom = min(max(self.zoom * factor, min(farthest, self.zoom)), closest)
        self.pin(anchor, x, y)
        self._is_looking_away = not goes_on_following

    def show_all(self) -> None:
        """Fit the map between the margins."""
        left, right = self.margins
        self.zoom = min(self._whole_map_zoom(left + right), _LARGEST_CELL / 2 / self._cell_width)
        x, y = self._map.center
        # Not `look_at`: beside a wide margin, the middle of the window may be off the map.
        self.position = x - self.pixels(left - right) / 2, y - self.pixels(self.bottom_margin) / 2
        self._is_looking_away = True
        self._whole_map_view = self.position, self.zoom

    def set_margins(self, left: float, right: float) -> None:
        """If the whole map was being shown, it is fitted between the new margins."""
        self.margins = left, right
        if self.shows_all:
            self.show_all()

    def start_at(self, point: Point) -> None:
        """Show the whole map if units would be large enough to see, or else the part at `point`."""
        self.show_all()
        is_legible = self.zoom * self._cell_width >= _SMALLEST_STARTING_CELL
        across, down = self._map.size / self._cell_width
        is_small = across <= _SMALL_MAP[0] and down <= _SMALL_MAP[1]
        if is_legible and (is_small or not self.target):
            return
        cell = self.viewport.height / _FOLLOWING_ROWS if self.target else _STARTING_CELL
        self.zoom = cell / self._cell_width
        self.jump_to(point)

    @property
    def _map(self) -> Rect:
        return self._limits or self._window_rect

    def _move_to(self, point: Point) -> None:
        self.position = _clamp(point, self._limits) if self._limits else point

    def _framing(self, point: Point) -> Point:
        """The position that puts a point between the margins. A small map is centred there."""
        left, right = self.margins
        if self._limits:
            spare_x = self._limits.width - self.pixels(self.viewport.width - left - right)
            spare_y = self._limits.height - self.pixels(self.viewport.height)
            point = _clamp(point, self._limits.resize(max(spare_x, 0), max(spare_y, 0)))
        return point[0] - self.pixels(left - right) / 2, point[1]

    def _whole_map_zoom(self, covered_width: float) -> float:
        width = max(self.viewport.width - covered_width, self.viewport.width / 4)
        height = max(self.viewport.height - self.bottom_margin, self.viewport.height / 4)
        return min(width / self._map.width, height / self._map.height)

    def _on_resize(self, width: int, height: int) -> None:
        if width > 0 and height > 0 and self.viewport == self._window_rect:  # 0 when minimised
            self._window_rect = LRBT(0, width, 0, height)
            self.update_values(self._window_rect)
            self.set_margins(*self.margins)


def _clamp(point: Point, area: Rect) -> Point:
    return min(max(point[0], area.left), area.right), min(max(point[1], area.bottom), area.top)
