"""The base of every view of a stage: the camera's controls, gestures, keys and notices."""

from collections.abc import Sequence
from functools import partial

import arcade
from arcade import key

from entities import Game, World
from pathing import Cell, Point, Profile

from . import user_gui
from .keys import Binding, press
from .pointer import Gesture
from .stage import Stage

_ZOOM_STEP = 1.2
_MOST_NOTCHES = 5  # in one event; a flick of a trackpad can report dozens
_PAN_SPEED = 800  # pixels a second
_LONGEST_FRAME = 0.1  # seconds; after a stall, the game goes on from where it was
_ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.DOWN: (0, -1), key.UP: (0, 1)}
_ZOOM_KEYS = {key.PLUS: 1, key.EQUAL: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}


class StageView(arcade.View):
    """Several views can share one stage, and so one game, camera and list of notices."""

    shows_walls = False
    """Whether walls, costs, cuts and spawn points are marked."""
    follows_target = False
    """Whether the camera follows its target in this view."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window)
        self.stage, self.camera, self.notices = stage, stage.camera, stage.notices
        self.gesture: Gesture | None = None
        self._held_arrows: set[int] = set()

    @property
    def game(self) -> Game:
        return self.stage.game

    @property
    def world(self) -> World:
        """The present map's world. Travelling, loading and restarting replace it."""
        return self.stage.world

    @property
    def cursor(self) -> Point | None:
        """Where the mouse is on the screen, if this view is the one that it would click."""
        return self.stage.pointer.position if self.window.current_view is self else None

    @property
    def hovered_point(self) -> Point | None:
        """The world point under the cursor, if the cursor is over the level."""
        cursor = self.cursor
        return self.camera.to_world(*cursor) if cursor and not self.is_covered(cursor) else None

    @property
    def hovered_cell(self) -> Cell | None:
        point, grid = self.hovered_point, self.world.grid
        return cell if point and grid.contains(cell := grid.to_cell(point)) else None

    # For a subclass to override

    def bindings(self) -> Sequence[Binding]:
        """The view's keys. Of two with the same symbol, the first counts."""
        zoom = partial(self.camera.zoom_at, *self.center)
        return [
            *(Binding(arrow, partial(self._held_arrows.add, arrow)) for arrow in _ARROWS),
            *(Binding(symbol, partial(zoom, _ZOOM_STEP**by)) for symbol, by in _ZOOM_KEYS.items()),
        ]

    def is_covered(self, point: Point) -> bool:
        """Whether a widget hides the level at a point of the screen."""
        return user_gui.covers(self.window, point)

    def walls_profile(self) -> Profile | None:
        """Whose rules `draw_level` marks, if it shows the walls."""
        return None

    def advance(self, dt: float) -> None:
        """Advance the game, and the view's own state."""

    def draw_level(self) -> None:
        """Clear the window, and draw the level."""
        self.stage.draw(units=False, beneath=self._draw_walls)

    def draw_world(self) -> None:
        """Draw over the map and its entities, in world units."""

    def draw_screen(self) -> None:
        """Draw under the widgets, in screen units."""

    def draw_widgets(self) -> None:
        right, bottom = self.width - self.camera.margins[1], self.camera.bottom_margin
        self.notices.draw(arcade.LRBT(0, right, bottom, self.height))

    def on_press(self, gesture: Gesture) -> None:
        """A button went down over the level."""

    def on_drag(self, gesture: Gesture) -> None:
        """The left button was dragged. A drag of another pans the camera."""

    def on_release(self, gesture: Gesture) -> None:
        """The button came up, after a click or a drag."""

    # Arcade's events

    def on_hide_view(self) -> None:
        self.gesture = None
        self._held_arrows.clear()

    def on_deactivate(self) -> None:
        self._held_arrows.clear()  # their release will go to another window

    def on_update(self, delta_time: float) -> None:
        dt = min(delta_time, _LONGEST_FRAME)
        for arrow in self._held_arrows:
            x, y = _ARROWS[arrow]
            self.camera.pan(x * _PAN_SPEED * dt, y * _PAN_SPEED * dt)
        self.advance(dt)
        if self.follows_target:
            self.camera.update(dt)
        self.stage.update(dt)

    def on_draw(self) -> None:
        self.draw_level()
        self.camera.use()
        self.draw_world()
        self.window.default_camera.use()
        self.draw_screen()
        self.window.default_camera.use()
        self.draw_widgets()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        press(self.bindings(), symbol, modifiers)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._held_arrows -= {symbol}

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if not self.is_covered((x, y)):
            self.gesture = Gesture.begin(self.camera, x, y, button, modifiers)
            self.on_press(self.gesture)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        if gesture := self.gesture:
            gesture.move_to(self.camera, x, y)
            if gesture.is_drag and gesture.is_left:
                self.on_drag(gesture)
            elif gesture.is_drag:
                self.camera.pin(gesture.start, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if (gesture := self.gesture) and gesture.button == button:
            self.gesture = None
            self.on_release(gesture)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        # On Windows, pyglet scales every event's position to the display except the wheel's.
        self.on_wheel(self.stage.pointer.position or (x, y), scroll_y)

    def on_wheel(self, cursor: Point, notches: float) -> None:
        if not user_gui.covers(self.window, cursor):
            notches = min(max(notches, -_MOST_NOTCHES), _MOST_NOTCHES)
            self.camera.zoom_at(*cursor, _ZOOM_STEP**notches)

    def _draw_walls(self) -> None:
        if self.shows_walls:
            self.stage.draw_walls(self.walls_profile())
