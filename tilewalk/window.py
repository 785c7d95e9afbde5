"""The window: draws the session, moves the camera, and hands the rest to the active mode."""

import logging
import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import arcade
import numpy as np
from arcade import key

from entities import ScriptError, load_scripts
from levels import Level, LevelError
from pathing import Point

from . import theme
from .camera import Camera
from .controls import Button
from .keys import Key, press
from .level_menu import level_menu, title_of
from .map import MapView, PaintedWalls, WallOverlay
from .menu import Menu
from .modes import MODES, Change, Mode
from .notices import Notices
from .panel import Panel
from .pointer import Gesture
from .prompt import Prompt
from .session import Session
from .shapes import Shapes
from .sidebar import Sidebar

_log = logging.getLogger(__name__)

_DRAG_DISTANCE = 8  # a click may slip this far
_ZOOM_STEP = 1.2
_PAN_SPEED = 800
_LONGEST_FRAME = 0.1  # after a stall, the game goes on from where it was
_ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.DOWN: (0, -1), key.UP: (0, 1)}
_ZOOM_KEYS = {key.PLUS: 1, key.EQUAL: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}


class GameWindow(arcade.Window):
    def __init__(
        self,
        session: Session,
        size: tuple[int, int] = (1280, 672),
        *,
        modes: Sequence[type[Mode]] = MODES,
        visible: bool = True,
    ) -> None:
        # Multisampling would blend the edges of tiles into seams.
        super().__init__(
            *size, "Tilewalk", resizable=True, antialiasing=False, vsync=visible, visible=visible
        )
        self.set_minimum_size(560, 400)
        self.session = session
        self.map_view, self._walls = MapView(session.level), WallOverlay(session.level)
        self._painted = PaintedWalls(session.level)
        self.camera = Camera(self)
        self.shapes = Shapes()
        self.panel = Panel(self.shapes)
        self.sidebar = Sidebar(self.shapes)
        self.notices = Notices()
        self.menu: Menu | Prompt | None = None
        self.gesture: Gesture | None = None
        self.shows_walls = False
        self._cursor: Point | None = None
        self._held_arrows: set[int] = set()
        self._warned: set[str] = set()
        self.modes = [mode(self) for mode in modes]
        self.mode = self.modes[0]
        self._show_session(reloaded=False)
        self.mode.enter()

    def _create(self) -> None:
        # Arcade doesn't pass pyglet's `file_drops` on, and pyglet reads it only here.
        self._file_drops = True
        super()._create()

    @property
    def hovered_point(self) -> Point | None:
        """The world point under the cursor, if the cursor is over the level."""
        if self._cursor is None or self.menu or self._card_at(self._cursor):
            return None
        return self.camera.to_world(*self._cursor)

    def show_menu(self, menu: Menu | Prompt) -> None:
        self.menu, self.gesture = menu, None

    def switch_mode(self, mode: Mode) -> None:
        if mode is self.mode:
            return
        self.mode.leave()
        self.mode, self.gesture = mode, None
        self.camera.make_room(self.panel.covered, self._sidebar_width)
        mode.enter()

    def look_at_start(self) -> None:
        """Look at the first unit, and as far towards the rest as keeps it in view."""
        world = self.session.world
        points = np.array([unit.position for unit in world.units if unit.selectable] or [(0, 0)])
        reach = 6 * world.cell_size
        x, y = (points[0] + np.clip(points.mean(axis=0) - points[0], -reach, reach)).tolist()
        self.camera.start_at((x, y), self.panel.covered)

    def toggle_walls(self) -> None:
        self.shows_walls = not self.shows_walls

    # Changes of level. One that fails leaves the old level running.

    def open(self, source: str | Path | Level) -> None:
        self._ask("open", lambda: self._change(partial(self.session.open, source), reloaded=False))

    def restart(self) -> None:
        """Start the level again: from its file or, if it has unsaved edits, as it stands."""
        if self._has_unsaved_edits:
            self._change(self._start_over, reloaded=True)
        else:
            self.open(self.session.level.path)

    def _start_over(self) -> None:
        load_scripts(*self.session.script_files)  # if they fail, the old world is still whole
        self.session.world.close()  # so that it has no units to hand over
        self.session.carry_on_in(self.session.level)

    def reload(self) -> None:
        self._ask("reload", lambda: self._change(self.session.reload, reloaded=True))

    def show_level(self, level: Level) -> None:
        """Make the world again from a level that was edited in memory. No mode is asked."""
        self._change(partial(self.session.carry_on_in, level), reloaded=True)

    def _ask(self, change: Change, action: Callable[[], None], first: int = 0) -> None:
        for following, mode in enumerate(self.modes[first:], first + 1):
            if mode.vetoes(change, partial(self._ask, change, action, following)):
                return
        action()

    def _change(self, load: Callable[[], None], *, reloaded: bool) -> None:
        try:
            load()
        except (LevelError, ScriptError) as error:
            _log.error("%s", error)
            if reloaded:  # it stands until a save mends it
                self.notices.clear()
                self.notices.error(str(error))
            else:
                self.notices.say(str(error), theme.ERROR)
        else:
            self._show_session(reloaded=reloaded)

    def _show_session(self, *, reloaded: bool) -> None:
        level, world = self.session.level, self.session.world
        if self.map_view.level is not level:
            self.map_view.release()
            self._walls.release()
            self._painted.release()
            self._painted, self._warned = PaintedWalls(level), set()
            self.map_view, self._walls = MapView(level), WallOverlay(level)
        self.map_view.hidden_objects = world.played_objects
        self.background_color = (self.map_view.background or theme.BACKDROP).replace(a=255)
        # Tiles are pixel art, but the default pictures aren't.
        self._crisp_units = any(unit.map_object and unit.map_object.tile for unit in world.units)
        self._title = title_of(level)

        self.notices.clear()
        if warnings := [text for text in level.warnings if text not in self._warned]:
            more = len(warnings) - 1
            self.notices.say(warnings[0] + f" (and {more} more: tilewalk check)" * (more > 0))
        self._warned = set(level.warnings)
        self.camera.keep_to(level.grid)
        if not reloaded:
            self.look_at_start()
        for mode in self.modes:
            mode.on_level(reloaded=reloaded)
        self._update_caption()

    @property
    def _has_unsaved_edits(self) -> bool:
        return any(mode.has_unsaved_edits for mode in self.modes)

    def _update_caption(self) -> None:
        if self.caption != (caption := f"{'*' * self._has_unsaved_edits}{self._title} - Tilewalk"):
            self.set_caption(caption)

    # Each frame.

    def on_update(self, delta_time: float) -> None:
        if self.session.watcher.poll(delta_time):
            self.reload()
        dt = min(delta_time, _LONGEST_FRAME)
        for arrow in self._held_arrows:
            self.camera.pan(*(axis * _PAN_SPEED * dt for axis in _ARROWS[arrow]))
        world = self.session.world
        if self.mode.runs_world:
            world.update(dt)
        while world.messages:
            self.notices.say(world.messages.popleft())
        for error in self.session.take_new_errors():
            self.notices.error(str(error))
        self.map_view.update(dt)
        self.mode.update(dt)
        self.notices.update(dt)
        self._update_caption()

    def on_draw(self) -> None:
        self.clear()
        self.camera.use()
        self.map_view.draw(self.camera)
        self._painted.draw(self.camera)
        if self.shows_walls:
            self._walls.draw(self.camera)
        self.session.world.props.draw(pixelated=True)
        self.mode.draw_ground()
        if self.mode.runs_world:
            self.session.world.units.draw(pixelated=self._crisp_units)
        self.mode.draw_above()

        self.default_camera.use()
        self.mode.draw_screen()
        self._draw_cards()
        self.notices.draw(self.shapes, self.width - self._sidebar_width)
        if self.menu:
            self.menu.draw(self.shapes, self.rect)

    def _draw_cards(self) -> None:
        cursor = None if self.menu or self.gesture else self._cursor
        keys = [binding for binding in self._keys() if binding.name]
        if not self.panel.shows_keys:
            keys = [Key("H", "show the keys", key.H, self.panel.toggle_keys)]
        modes = [
            Button(
                mode.name + "*" * mode.has_unsaved_edits,
                partial(self.switch_mode, mode),
                selected=mode is self.mode,
            )
            for mode in self.modes
        ]
        self.panel.show(self.height, cursor, self._title, modes, keys, self.mode.figures())
        if self.mode.has_sidebar:
            self.sidebar.show(self.mode.fill_sidebar, self.rect, cursor)

    @property
    def _sidebar_width(self) -> int:
        return Sidebar.COVERED * self.mode.has_sidebar

    def _card_at(self, point: Point) -> Panel | Sidebar | None:
        if self.mode.has_sidebar and self.sidebar.card.point_in_rect(point):
            return self.sidebar
        return self.panel if self.panel.card.point_in_rect(point) else None

    # Input.

    def _keys(self) -> list[Key]:
        following = self.modes[(self.modes.index(self.mode) + 1) % len(self.modes)]
        switch = Key("Tab", following.name.lower(), key.TAB, partial(self.switch_mode, following))
        return [
            *self.mode.keys(),
            Key("Arrows", "pan, or right drag"),
            Key("Wheel", "zoom"),
            Key("F", "whole map", key.F, lambda: self.camera.show_all(self.panel.covered)),
            Key("W", "walls", key.W, self.toggle_walls),
            Key("R", "restart", key.R, self.restart),
            Key("L", "levels", key.L, lambda: self.show_menu(level_menu(self.open))),
            *[switch] * (following is not self.mode),
            Key("H", "hide the keys", key.H, self.panel.toggle_keys),
        ]

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.menu:
            self.menu.on_key(symbol)
            self._drop_closed_menu()
        elif press(
            [*self._keys(), Key("", "", key.Q, self.on_close, ctrl=True)], symbol, modifiers
        ):
            pass
        elif symbol in _ARROWS:
            self._held_arrows.add(symbol)
        elif symbol in _ZOOM_KEYS:
            self.camera.zoom_at(*self.center, _ZOOM_STEP ** _ZOOM_KEYS[symbol])

    def on_text(self, text: str) -> None:
        if isinstance(self.menu, Prompt):
            self.menu.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        if isinstance(self.menu, Prompt) and motion == key.MOTION_BACKSPACE:
            self.menu.on_backspace()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held_arrows.discard(symbol)

    def on_deactivate(self) -> None:
        self._held_arrows.clear()  # their release goes to the other window

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._cursor = x, y
        if self.menu:
            self.menu.on_hover(x, y)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._cursor = None

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._cursor = x, y
        if self.menu:
            self.menu.on_click(x, y)
            self._drop_closed_menu()
            return
        if card := self._card_at((x, y)):
            if button == arcade.MOUSE_BUTTON_LEFT and (pressed := card.button_at((x, y))):
                if pressed.enabled:
                    pressed.action()
                elif pressed.hint:
                    self.notices.say(pressed.hint)
            return
        point = self.camera.to_world(x, y)
        self.gesture = Gesture(button, bool(modifiers & key.MOD_SHIFT), (x, y), point, point)
        self.mode.on_press(self.gesture)

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None:
        self._cursor = x, y
        if (gesture := self.gesture) is None:
            return
        gesture.is_drag |= math.dist(gesture.screen_start, (x, y)) > _DRAG_DISTANCE
        gesture.end = self.camera.to_world(x, y)
        if gesture.is_drag and gesture.button == arcade.MOUSE_BUTTON_LEFT:
            self.mode.on_drag(gesture)
        elif gesture.is_drag:
            held_x, held_y = self.camera.to_screen(gesture.start)
            self.camera.pan(held_x - x, held_y - y)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if (gesture := self.gesture) is None or gesture.button != button:
            return
        self.gesture = None
        if gesture.is_drag and button == arcade.MOUSE_BUTTON_LEFT:
            self.mode.on_drag_end(gesture)
        elif not gesture.is_drag and button in (
            arcade.MOUSE_BUTTON_LEFT,
            arcade.MOUSE_BUTTON_RIGHT,
        ):
            self.mode.on_click(gesture)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        if self.menu:
            return
        if self._card_at((x, y)) is self.sidebar:
            self.sidebar.scroll((x, y), scroll_y)
        else:
            self.camera.zoom_at(x, y, _ZOOM_STEP ** min(max(scroll_y, -5), 5))

    def on_resize(self, width: int, height: int) -> None:
        if width > 0 and height > 0:  # a minimised window has no size
            self.camera.match_window()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.open(Path(paths[0]))

    def on_close(self) -> None:
        self._ask("quit", self.close)

    def _drop_closed_menu(self) -> None:
        if self.menu and not self.menu.is_open:  # a choice may have opened another
            self.menu = None
