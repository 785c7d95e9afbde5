"""Turns the mouse into selections and orders, and draws their markers, through any camera."""

import arcade
from arcade.types import XYWH, Rect

from entities import Entity, Game, Unit, World
from pathing import Point

from . import theme, user_gui
from .overlays.markers import Markers
from .pointer import Gesture, world_point
from .selection import Selection
from .shapes import Shapes
from .widgets.controls import Controls

_LONGEST_HINT = 40


class ClickToMove:
    """Pass it the window's mouse events, as `window.push_handlers(it)` does."""

    def __init__(self, played: Game | World, camera: arcade.Camera2D) -> None:
        self.camera = camera
        self.selection = Selection(played)
        self.cursor: Point | None = None
        """Where the mouse is on the screen, if it is over the level."""
        self.gesture: Gesture | None = None
        self._window, self._shapes = arcade.get_window(), Shapes()
        self._hint = Controls(self._shapes)
        self.markers = Markers(played, self._shapes, camera)
        self.selection.sent.connect(self._mark_order)

    @property
    def hovered(self) -> Entity | None:
        """The entity that a click would use."""
        point = self._hovered_point
        return self.selection.usable_at(point) if point else None

    def update(self, dt: float) -> None:
        """Call this after the game's own `update`."""
        self.selection.update()
        self.markers.update(dt)

    def draw_ground(self) -> None:
        """Draw the markers that lie under the units: rings, routes and waypoints."""
        if entity := self.hovered:
            self.markers.add_rings([entity], theme.ACCENT)
        elif point := self._hovered_point:
            self.markers.add_hover(point, self.selection.units)
        self.markers.add_waypoints()
        self.markers.add_routes(self.selection.units)
        self.markers.add_rings(self.selection.units, theme.SELECTED)
        self._draw_shapes()

    def draw(self, room: Rect | None = None) -> None:
        """Draw those that lie over them: clicks, the selection box, and what a click would use.

        That entity's name stays within `room`, the part of the screen that nothing will cover.
        """
        self.markers.add_clicks()
        if self.gesture and self.gesture.is_box:
            self.markers.add_box(self.gesture.box)
        self._draw_shapes()
        self._hint.begin()
        if (entity := self.hovered) and (name := " ".join(entity.name.split())):
            self._draw_name(name, entity, room or self._window.rect)

    def finish(self, gesture: Gesture) -> None:
        """Act on a click or a drag that has ended."""
        self.gesture = None
        if gesture.is_box:
            self.selection.select_box(gesture.box, add=gesture.shift)
        elif gesture.is_left:
            self.selection.click(gesture.start, shift=gesture.shift)
        elif gesture.button == arcade.MOUSE_BUTTON_RIGHT and not gesture.is_drag:
            self.selection.order(gesture.start, queued=gesture.shift)

    # Arcade's events

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self.cursor = (x, y) if self._is_over_level((x, y)) else None

    def on_mouse_leave(self, x: float, y: float) -> None:
        self.cursor = None

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._is_over_level((x, y)):
            self.gesture = Gesture.begin(self.camera, x, y, button, modifiers)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        self.on_mouse_motion(x, y, dx, dy)
        if self.gesture:
            self.gesture.move_to(self.camera, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self.gesture and self.gesture.button == button:
            self.finish(self.gesture)

    @property
    def _hovered_point(self) -> Point | None:
        is_boxing = self.gesture and self.gesture.is_box
        return world_point(self.camera, self.cursor) if self.cursor and not is_boxing else None

    def _mark_order(self, point: Point, setting_off: list[Unit]) -> None:
        self.markers.mark_click(point, list(self.selection.units), is_queued=not setting_off)

    def _is_over_level(self, point: Point) -> bool:
        is_in_view = self.camera.viewport.point_in_rect(point)
        return is_in_view and not user_gui.covers(self._window, point)

    def _draw_name(self, name: str, entity: Entity, room: Rect) -> None:
        name = theme.shorten(name, _LONGEST_HINT)
        label = self._hint.label(name, weight="bold", anchor_x="center", color=theme.ACCENT)
        width = label.content_width + 18
        x, y = self.camera.project((entity.center_x, entity.top))
        x = min(max(x, room.left + width / 2), room.right - width / 2)
        y = min(y + 18, room.top - 16)
        self._hint.place(label, x, y)
        self._hint.box(XYWH(x, y, width, 22), theme.CARD, radius=7)
        with self._window.default_camera.activate():
            self._hint.draw()

    def _draw_shapes(self) -> None:
        with self.camera.activate():
            self._shapes.draw(1 / self.camera.zoom)
