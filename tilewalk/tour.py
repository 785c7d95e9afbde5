"""The tour: a round of clicks that suits the map, played through the real input handlers."""

import math
from collections.abc import Callable, Sequence

import arcade
import numpy as np
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key
from numpy.typing import NDArray
from PIL.Image import Image
from pyglet.event import EventDispatcher

from entities import Unit, World
from pathing import Cell, Point, distance_field

from .map.stamps import Floats
from .recording import FRAME_SECONDS, Recording
from .window import GameWindow

SIZE = (960, 600)
_LONGEST_WALK = 24  # as a route's cost, to keep the GIF short
_LONGEST_FILMED = 6.0  # seconds of one walk; the rest is played off camera
_LONGEST_PLAYED = 120.0
_READING_SECONDS = 1.0
_EDGE = 40  # pixels to keep clear of the window's edges and widgets
_GROUP_REACH = 200  # pixels
_CUT_OFF_DISTANCE = 12  # cells from the unit to the ideal click that it can't reach
_PENALTY = 10  # in cells, against choosing a wall or slow ground


class Tour:
    def __init__(self, window: GameWindow, report: Callable[[str], None]) -> None:
        self._window, self._play, self._report = window, window.play, report
        self._selection = window.play.selection
        window.session.watcher.watch([])  # a save mustn't swap the world in mid-tour
        self._cursor: Point = window.center
        self._visited: list[Point] = []
        self._seconds_read = 0.0

    @property
    def _world(self) -> World:
        return self._play.world

    def record(self) -> Recording:
        self._dispatch("on_key_press", key.H, 0)
        self._play.stage.look_at_start()
        self._play.camera.follow(None)  # so that a point stays put while the cursor glides to it
        # The palette must hold the walls' colours too.
        self._recording = Recording([self._screenshot(walls) for walls in (True, False)])
        self._wait(0.3)
        if self._selection.units:
            self._send_and_redirect_one()
            self._click_out_of_reach()
            self._send_a_group()
        else:
            self._report("This level has no unit to send.")
        self._wait(0.4)
        self._dispatch("on_key_press", key.W, 0)
        self._wait(1.4)
        return self._recording

    def _send_and_redirect_one(self) -> None:
        first = self._far_cell()
        self._send(self._far_cell(), MOUSE_BUTTON_LEFT, seconds=0.5)
        self._send(first, MOUSE_BUTTON_LEFT, seconds=0.4)
        self._send(first, MOUSE_BUTTON_LEFT)  # the cache answers this one

    def _click_out_of_reach(self) -> None:
        """Click a cell that is shut off, if one is near, or else a wall."""
        if not self._selection.units:
            return
        cells, points, costs = self._cells_on_screen()
        away = np.hypot(*(points - self._selection.units[0].position).T) / self._world.cell_size
        walls = self._world.grid.costs[cells[:, 1], cells[:, 0]] == 0
        if (cut_off := np.isinf(costs)).any():
            x, y = cells[cut_off][
                (np.abs(away - _CUT_OFF_DISTANCE) + _PENALTY * walls)[cut_off].argmin()
            ]
            self._send((int(x), int(y)), MOUSE_BUTTON_RIGHT)

    def _send_a_group(self) -> None:
        camera, selection = self._play.camera, self._selection
        others = [unit for unit in selection.selectable if unit not in selection.units]
        points = np.array([camera.to_screen(unit.position) for unit in others]).reshape(-1, 2)
        points = points[self._is_on_screen(points)]
        if len(points):
            points = points[np.hypot(*(points - points[0]).T) < _GROUP_REACH]
            margin = min(max(self._world.cell_size * camera.zoom, 12), _EDGE)
            (left, bottom), (right, top) = points.min(0) - margin, points.max(0) + margin
            self._glide((left, top))
            self._dispatch("on_mouse_press", *self._cursor, MOUSE_BUTTON_LEFT, 0)
            self._glide((right, bottom), held=MOUSE_BUTTON_LEFT)
            self._wait(0.15)
            self._dispatch("on_mouse_release", *self._cursor, MOUSE_BUTTON_LEFT, 0)
        self._send(self._far_cell(), MOUSE_BUTTON_RIGHT)

    def _far_cell(self) -> Cell | None:
        """A cell on screen that takes a detour to reach, away from where the tour has been."""
        if not self._selection.units:
            return None
        cells, points, costs = self._cells_on_screen()
        taken = {  # a click on or just above somebody would select them, or talk
            self._world.grid.to_cell((unit.center_x, y))
            for unit in self._world.units
            for y in (unit.center_y, (unit.center_y + unit.top) / 2, unit.top)
        }
        is_free = np.array([(x, y) not in taken for x, y in cells.tolist()], bool)
        reachable = np.isfinite(costs) & is_free
        if not reachable.any():
            return None
        reachable &= costs <= max(_LONGEST_WALK, costs[reachable].min())
        cells, points, costs = cells[reachable], points[reachable], costs[reachable]
        visited = [*self._visited, *(other.position for other in list(self._world.units)[:50])]
        novelty = np.min([np.hypot(*(points - point).T) for point in visited], axis=0)
        ground = self._world.grid.costs[cells[:, 1], cells[:, 0]]
        best = (costs + novelty / self._world.cell_size - _PENALTY * np.maximum(ground, 1)).argmax()
        self._visited.append(tuple(points[best]))
        x, y = cells[best]
        return int(x), int(y)

    def _cells_on_screen(self) -> tuple[NDArray[np.int64], Floats, Floats]:
        """The cells, their centres, and the cost of the first selected unit's way to each."""
        grid, camera = self._world.grid, self._play.camera
        screen = np.mgrid[: self._window.width : 10, : self._window.height : 10].reshape(2, -1).T
        seen = {grid.to_cell(camera.to_world(x, y)) for x, y in screen[self._is_on_screen(screen)]}
        cells = np.array(sorted(filter(grid.contains, seen)), dtype=np.int64).reshape(-1, 2)
        costs = distance_field(grid, [self._selection.units[0].cell])[cells[:, 1], cells[:, 0]]
        return cells, grid.layout.centres(cells), costs

    def _is_on_screen(self, points: Floats) -> NDArray[np.bool_]:
        """Clear of the window's edges, the panel and the minimap."""
        x, y = points.T
        window, card = self._window, self._play.panel.card
        inside = ((points > _EDGE) & (points < np.subtract(window.size, _EDGE))).all(axis=1)
        if (minimap := self._play.minimap).is_shown:
            inside &= (x < minimap.card.left - _EDGE) | (y < minimap.card.bottom - _EDGE)
        return np.asarray(inside & ((x > card.right + _EDGE) | (y < card.bottom - _EDGE)))

    def _send(self, cell: Cell | None, button: int, seconds: float | None = None) -> None:
        """Click a cell, and watch for `seconds` or until the units stop."""
        if cell is None:
            return
        self._glide(self._play.camera.to_screen(self._world.grid.to_world(cell)))
        self._dispatch("on_mouse_press", *self._cursor, button, 0)
        self._dispatch("on_mouse_release", *self._cursor, button, 0)
        units = list(self._selection.units)
        if seconds is None:
            self._wait_for(units)
        else:
            self._wait(seconds)
        for unit in units:
            outcome = "ended at" if unit.agent.is_navigation_finished() else "still walking at"
            self._report(f"{unit}: sent to {self._name(cell)}, {outcome} {self._name(unit.cell)}")

    def _name(self, cell: Cell) -> str:
        left, top = self._world.level.origin
        return f"{cell[0] + left},{cell[1] + top}"

    def _glide(self, goal: Point, held: int = 0) -> None:
        start, frames = np.array(self._cursor), 10 if goal != self._cursor else 0
        for frame in range(1, frames + 1):
            x, y = start + (goal - start) * (1 - math.cos(math.pi * frame / frames)) / 2
            self._cursor = float(x), float(y)
            if held:
                self._dispatch("on_mouse_drag", *self._cursor, 0, 0, held, 0)
            else:
                self._dispatch("on_mouse_motion", *self._cursor, 0, 0)
            self._wait(FRAME_SECONDS)
        self._cursor = goal

    def _wait_for(self, units: Sequence[Unit]) -> None:
        for frame in range(round(_LONGEST_PLAYED / FRAME_SECONDS)):
            if frame * FRAME_SECONDS < _LONGEST_FILMED:
                self._wait(FRAME_SECONDS)
            else:
                self._dispatch("on_update", FRAME_SECONDS)
                self._read_dialogue()
            walking = (not (u.is_freed or u.agent.is_navigation_finished()) for u in units)
            if self._world.ending or not any(walking):
                break

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self._dispatch("on_update", FRAME_SECONDS)
            self._play.on_draw()
            self._recording.add(arcade.get_image(), self._cursor)
            self._read_dialogue()

    def _read_dialogue(self) -> None:
        """Time stands still for a dialogue, so each page gets its first answer after a moment."""
        self._seconds_read = self._seconds_read + FRAME_SECONDS if self._world.dialogue else 0.0
        if self._seconds_read > _READING_SECONDS:
            self._seconds_read = 0.0
            self._dispatch("on_key_press", key.SPACE, 0)

    def _dispatch(self, event: str, *arguments: object) -> None:
        # The window's own method would only queue the event, since pyglet's loop isn't running.
        EventDispatcher.dispatch_event(self._window, event, *arguments)

    def _screenshot(self, walls: bool) -> Image:
        self._play.shows_walls = walls
        self._play.on_draw()
        return arcade.get_image()
