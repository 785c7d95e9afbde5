"""The search view: what clicks and keys do to a `SearchState`. The world waits meanwhile."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeVar, get_args

import numpy as np
from arcade import MOUSE_BUTTON_RIGHT, key

from levels.editing.selections import brush
from pathing import DIAGONAL_MODES, Cell, distance_field
from pathing.search.stepwise import Method

from ...keys import Binding
from ...pointer import Gesture
from ...widgets.sidebar import Sidebar
from ..mode import Mode
from ..play import PlayMode
from ..workspace import Workspace
from .comparison import Query, heuristics
from .drawing import SCORES_FROM, Drawing
from .sidebar import fill_sidebar
from .sketch import Sketch
from .state import SearchState, Tool

T = TypeVar("T")

_GRAB_RADIUS = 9  # pixels round the start or the goal that pick it up, however small its cell


class SearchMode(Mode):
    name = "Search"
    state: SearchState
    _drawing: Drawing

    def __init__(self, workspace: Workspace, play: PlayMode) -> None:
        super().__init__(workspace)
        self._play = play
        self.sidebar = Sidebar(self.stage.shapes, lambda bar: fill_sidebar(bar, self.state))
        self._is_set_up = False
        self._dragged: Tool | None = None
        self._is_blocking, self._last_cell = True, (0, 0)
        self.stage.changed.connect(self._on_new_world)

    def on_show_view(self) -> None:
        super().on_show_view()
        self._follow_level()

    def advance(self, dt: float) -> None:
        self._follow_level()
        self.state.update(dt)

    def _on_new_world(self, reason: str) -> None:
        if self._is_set_up:
            geometry = self.world.level.map.geometry
            self._is_set_up = reason == "reload" and geometry == self._drawing.geometry
        if self.window.current_view is self:
            self._follow_level()

    def _follow_level(self) -> None:
        """Called only while the view is shown, so it costs nothing until it is opened."""
        level = self.session.level
        if self._is_set_up:
            self.state.sketch.follow(level.grid)
            return
        sketch = Sketch(level.grid)
        self.state = SearchState(sketch, self._first_query(sketch))
        self.state.sought_miss.connect(self._show_miss)
        self._drawing = Drawing(level.map.geometry, self.stage.shapes, self.camera)
        self._is_set_up = True

    def _first_query(self, sketch: Sketch) -> Query:
        """From a unit to the farthest cell in view that it can reach."""
        grid, (left, right) = sketch.grid, self.camera.margins
        cells = [unit.cell for unit in self.session.world.units if unit.selectable]
        cells = [cell for cell in cells if grid.contains(cell) and grid.is_walkable(cell)]
        start = (cells or self.session.level.starting_cells(1) or [(0, 0)])[0]
        distances = distance_field(grid, [start]) if grid.is_walkable(start) else grid.costs
        reached = np.argwhere(np.isfinite(distances))[:, ::-1]
        x, y = self.camera.to_screen(tuple(grid.layout.centres(reached).T))
        in_view = (x > left) & (x < self.width - right) & (y > 0) & (y < self.height)
        x, y = reached[(distances[reached[:, 1], reached[:, 0]] * in_view).argmax()].tolist()
        return start, (x, y)

    def _show_miss(self, found: bool) -> None:
        if found:
            self.camera.show_all()
        else:
            self.notices.say(
                "Manhattan found the cheapest path on every query tried. "
                "Draw a few walls in open ground, and try again."
            )

    def _zoom_to_scores(self) -> None:
        if self.camera.zoom * self._drawing.cell_size >= SCORES_FROM:
            self.camera.show_all()
            return
        self.camera.zoom = 1.5 * SCORES_FROM / self._drawing.cell_size
        playback = self.state.playback
        current = playback.search.current if playback and not playback.search.done else None
        self.camera.look_at(self.state.sketch.grid.to_world(current or self.state.query[0]))

    def own_bindings(self) -> Sequence[Binding]:
        state, sketch = self.state, self.state.sketch
        placed = "a wall" if state.tool == "wall" else f"the {state.tool}"
        method = _after(state.method, get_args(Method))
        heuristic = _after(state.heuristic, heuristics(sketch.grid))
        return (
            Binding(name="Click", meaning=f"place {placed}"),
            Binding(name="Shift", meaning="draw walls"),
            Binding(key.SPACE, state.play_or_pause, "Space", "play or pause"),
            Binding(key.N, state.step, "N", "one step"),
            Binding(key.M, partial(state.set_method, method), "M", "next method"),
            Binding(key.Z, self._zoom_to_scores, "Z", "zoom to scores"),
            Binding(key.U, partial(state.set_heuristic, heuristic)),
            Binding(key.D, partial(sketch.set_diagonal, _after(sketch.diagonal, DIAGONAL_MODES))),
            Binding(key.HOME, state.rewind),
            Binding(key.END, state.finish),
            Binding(key.BRACKETLEFT, partial(state.change_speed, -1)),
            Binding(key.BRACKETRIGHT, partial(state.change_speed, 1)),
        )

    def on_press(self, gesture: Gesture) -> None:
        grid, self._dragged = self.state.sketch.grid, None
        cell = self._last_cell = grid.to_cell(gesture.start)
        if not gesture.is_left:
            return
        ends: dict[Tool, Cell] = {"start": self.state.query[0], "goal": self.state.query[1]}
        for tool, end in ends.items():
            distance = math.dist(grid.to_world(end), gesture.start)
            if cell == end or (distance < self.camera.pixels(_GRAB_RADIUS) and not gesture.shift):
                self._dragged = tool
                return
        self._dragged = "wall" if gesture.shift else self.state.tool
        self._is_blocking = not grid.contains(cell) or grid.is_walkable(cell)
        self._place(self._dragged, cell)

    def on_drag(self, gesture: Gesture) -> None:
        cell = self.state.sketch.grid.to_cell(gesture.end)
        if self._dragged and cell != self._last_cell:
            self.state.is_playing = False
            self._place(self._dragged, cell)

    def on_release(self, gesture: Gesture) -> None:
        if gesture.button == MOUSE_BUTTON_RIGHT and not gesture.is_drag:
            self._place("start", self.state.sketch.grid.to_cell(gesture.start))

    def _place(self, tool: Tool, cell: Cell) -> None:
        state = self.state
        if tool == "wall":
            line = brush(self._drawing.geometry, cell, 1, self._last_cell).tolist()
            cells = [(x, y) for x, y in line if (x, y) not in state.query]
            state.sketch.set_blocked(cells, self._is_blocking)
        elif state.sketch.grid.contains(cell):
            state.query = (cell, state.query[1]) if tool == "start" else (state.query[0], cell)
        self._last_cell = cell

    def stats(self) -> Mapping[str, str]:
        if (playback := self.state.playback) is None:
            return {}
        search = playback.search
        stats = {"Expanded": f"{search.expanded:,}"}
        if cell := self.hovered_cell:
            left, top = self.session.level.origin
            stats["Cell"] = f"{cell[0] + left}, {cell[1] + top}"
            cost = self.state.sketch.grid.costs[cell[::-1]]
            stats["Step into it"] = f"{cost:g}" if cost else "blocked"
            g, h, *_ = search.scores(cell)
            if g < math.inf and search.method == "wavefront":
                stats["Ring"] = f"{g:.0f}"
            elif g < math.inf:
                stats["G + H"] = f"{g:.0f} + {h:.0f} = {round(g) + round(h)}"
        return stats

    def draw_world(self) -> None:
        self._drawing.draw(self.state, self.hovered_cell)


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]
