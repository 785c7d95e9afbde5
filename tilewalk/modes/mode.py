"""What every mode has: the running level, the camera's controls, the panel and the shared keys."""

from collections.abc import Mapping, Sequence
from functools import partial

import arcade
from arcade import key

from pathing import Cell, Point

from ..keys import Binding, press
from ..pointer import Gesture
from ..session import title_of
from ..widgets.controls import Button, Controls
from ..widgets.dialogs import Dialog
from ..widgets.sidebar import Sidebar
from .workspace import Workspace

_ZOOM_STEP = 1.2
_MOST_NOTCHES = 5  # in one event; a flick of a trackpad can report dozens
_PAN_SPEED = 800  # pixels a second
_LONGEST_FRAME = 0.1  # seconds; after a stall, the game goes on from where it was
_ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.DOWN: (0, -1), key.UP: (0, 1)}
_ZOOM_KEYS = {key.PLUS: 1, key.EQUAL: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}


class Mode(arcade.View):
    """A view of the level, for any Arcade window. It turns mouse events into `Gesture`s."""

    name = ""
    shows_walls = False
    sidebar: Sidebar | None = None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.scene.window)
        self.scene, self.session = workspace.scene, workspace.scene.session
        self.camera, self.pointer = workspace.scene.camera, workspace.pointer
        self.panel, self.notices, self.files = workspace.panel, workspace.notices, workspace.files
        self.gesture: Gesture | None = None
        self.tabs: Sequence[Mode] = [self]
        """The modes that Tab and the panel's buttons switch between."""

    @property
    def tab_text(self) -> str:
        return self.name

    @property
    def hovered_point(self) -> Point | None:
        """The world point under the cursor, if the cursor is over the level."""
        cursor = self._cursor
        return self.camera.to_world(*cursor) if cursor and not self._widget_at(cursor) else None

    @property
    def hovered_cell(self) -> Cell | None:
        point, grid = self.hovered_point, self.session.level.grid
        return cell if point and grid.contains(cell := grid.to_cell(point)) else None

    # For a mode to override

    def bindings(self) -> Sequence[Binding]:
        """Its own keys, which come before the shared ones."""
        return ()

    def stats(self) -> Mapping[str, str]:
        """Captions and values for the panel."""
        return {}

    def update(self, dt: float) -> None:
        """Advance the world, and the mode's own state."""

    def draw_world(self) -> None:
        """Draw over the map, in world units."""

    def draw_screen(self) -> None:
        """Draw under the panel, in screen units."""

    def on_press(self, gesture: Gesture) -> None:
        """A button went down over the level."""

    def on_drag(self, gesture: Gesture) -> None:
        """The left button was dragged. A drag of another pans the camera."""

    def on_release(self, gesture: Gesture) -> None:
        """The button came up, after a click or a drag."""

    # Arcade's events

    def on_show_view(self) -> None:
        self.camera.set_margins(self.panel.margin, Sidebar.MARGIN if self.sidebar else 0)

    def on_hide_view(self) -> None:
        self.gesture = None

    def on_resize(self, width: int, height: int) -> None:
        if width > 0 and height > 0:  # a minimised window has no size
            self.camera.match_window()

    def on_update(self, delta_time: float) -> None:
        if self.session.watcher.poll(delta_time):
            self.files.reload()
        dt, held = min(delta_time, _LONGEST_FRAME), self.window.keyboard
        for arrow, (x, y) in _ARROWS.items():
            if held is not None and held[arrow] and self.window.current_view is self:
                self.camera.pan(x * _PAN_SPEED * dt, y * _PAN_SPEED * dt)
        self.update(dt)
        while self.session.world.messages:
            self.notices.say(self.session.world.messages.popleft())
        for error in self.session.take_new_errors():
            self.notices.error(str(error))
        self.scene.map_view.update(dt)
        self.notices.update(dt)

    def on_draw(self) -> None:
        self.scene.draw_map(walls=self.shows_walls)
        self.draw_world()
        self.window.default_camera.use()
        self.draw_screen()
        cursor = None if self.gesture else self._cursor
        tabs = [
            Button(mode.tab_text, partial(self.window.show_view, mode), selected=mode is self)
            for mode in self.tabs
        ]
        title = title_of(self.session.level)
        self.panel.show(self.height, cursor, title, tabs, self._all_bindings(), self.stats())
        if self.sidebar:
            self.sidebar.show(self.window.rect, cursor)
        self.notices.draw(self.width - self.camera.margins[1])

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        press(self._all_bindings(), symbol, modifiers)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if (widget := self._widget_at((x, y))) is None:
            point = self.camera.to_world(x, y)
            self.gesture = Gesture(button, bool(modifiers & key.MOD_SHIFT), (x, y), point, point)
            self.on_press(self.gesture)
        elif button == arcade.MOUSE_BUTTON_LEFT and (pressed := widget.button_at((x, y))):
            if pressed.enabled:
                pressed.action()
            elif pressed.hint:
                self.notices.say(pressed.hint)

    def on_mouse_drag(self, x: float, y: float, *_: object) -> None:
        if gesture := self.gesture:
            gesture.move_to((x, y), self.camera.to_world(x, y))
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
        cursor = self.pointer.position or (x, y)
        if self.sidebar and self._widget_at(cursor) is self.sidebar:
            self.sidebar.scroll(cursor, scroll_y)
        else:
            notches = min(max(scroll_y, -_MOST_NOTCHES), _MOST_NOTCHES)
            self.camera.zoom_at(*cursor, _ZOOM_STEP**notches)

    @property
    def _cursor(self) -> Point | None:
        return None if isinstance(self.window.current_view, Dialog) else self.pointer.position

    def _widget_at(self, point: Point) -> Controls | None:
        widgets = filter(None, (self.sidebar, self.panel))
        return next((widget for widget in widgets if widget.card.point_in_rect(point)), None)

    def _all_bindings(self) -> list[Binding]:
        next_mode = self.tabs[(self.tabs.index(self) + 1) % len(self.tabs)]
        zoom = partial(self.camera.zoom_at, *self.center)
        return [
            *self.bindings(),
            Binding(name="Arrows", meaning="pan, or right drag"),
            Binding(name="Wheel", meaning="zoom"),
            Binding(key.F, self.camera.show_all, "F", "whole map"),
            Binding(key.W, self._toggle_walls, "W", "walls"),
            Binding(key.R, self.files.restart, "R", "restart"),
            Binding(key.L, self.files.choose_level, "L", "levels"),
            Binding(
                key.TAB, partial(self.window.show_view, next_mode), "Tab", next_mode.name.lower()
            ),
            Binding(key.H, self._toggle_keys, "H", "hide the keys"),
            Binding(key.Q, self.window.on_close, ctrl=True),
            *(Binding(symbol, partial(zoom, _ZOOM_STEP**by)) for symbol, by in _ZOOM_KEYS.items()),
        ]

    def _toggle_walls(self) -> None:
        self.shows_walls = not self.shows_walls

    def _toggle_keys(self) -> None:
        self.panel.shows_keys = not self.panel.shows_keys
        self.camera.set_margins(self.panel.margin, self.camera.margins[1])
