"""The search view's state, and what clicks and keys do to it."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar, get_args

import arcade
import numpy as np
from arcade import key

from levels.editing.selections import brush
from pathing import DIAGONAL_MODES, Cell, Diagonal, HexLayout, Search, distance_field
from pathing.search import Heuristic, Method

from ... import theme
from ...keys import Key
from ...pointer import Gesture
from ...sidebar import Sidebar
from ..mode import Mode
from . import sidebar as controls
from .comparison import Choice, Comparison, Query, find_miss, heuristics, tightest
from .drawing import SCORES_FROM, Drawing
from .playback import SPEEDS, Playback
from .sketch import Sketch

if TYPE_CHECKING:
    from ...window import GameWindow

Tool = Literal["start", "goal", "wall"]
T = TypeVar("T")

_BACKGROUND_BUDGET = 0.003  # seconds a frame, for the comparison
_FLOOD_SECONDS = 5  # the first speed would close every cell in about this time
_GRIP = 9  # pixels round a marker that pick it up, however small its cell


class SearchMode(Mode):
    """A change shows its whole search at once or, while one is playing, plays from the start."""

    name = "Search"
    has_sidebar = True
    runs_world = False

    sketch: Sketch
    query: Query
    speed: int
    _drawing: Drawing

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.method: Method = "astar"
        self.tool: Tool = "goal"
        self.is_playing = False
        self.is_looking = False
        """Whether it is trying queries, to find one that Manhattan gets wrong."""
        self.comparison = Comparison()
        self.why_not = ""
        """Why the chosen method doesn't apply, if it doesn't."""
        self._heuristic: Heuristic | None = None
        self._playback: Playback | None = None
        self._is_set_up = self._is_stale = False
        self._work: Iterator[None] = iter(())
        self._held: Tool | None = None
        self._blocking, self._last_cell = True, (0, 0)
        self._random = np.random.default_rng(0)

    # A player who never opens the view pays nothing for it, so it catches up only when active.

    def on_level(self, *, reloaded: bool) -> None:
        geometry = self.window.session.level.map.geometry
        self._is_set_up = self._is_set_up and reloaded and geometry == self._drawing.geometry
        if self.window.mode is self:
            self.enter()

    def enter(self) -> None:
        window, level = self.window, self.window.session.level
        if self._is_set_up:
            self.sketch.follow(level.grid)
        else:
            self.sketch, self.comparison = Sketch(level.grid), Comparison()
            self._drawing = Drawing(level.map.geometry, window.shapes, window.camera)
            self.query, self._heuristic = self._first_query(), None
            wanted = np.count_nonzero(level.grid.costs) / _FLOOD_SECONDS
            self.speed = max(speed for speed in SPEEDS if speed <= max(wanted, 10))
            self._is_set_up = self.is_playing = True
        self._is_stale = True

    def _first_query(self) -> Query:
        """From a unit to the farthest cell that it can reach in view."""
        grid, camera = self.sketch.grid, self.window.camera
        cells = [unit.cell for unit in self.window.session.world.units if unit.selectable]
        cells = [cell for cell in cells if grid.contains(cell) and grid.is_walkable(cell)]
        start = (cells or self.window.session.level.starting_cells(1) or [(0, 0)])[0]
        distances = distance_field(grid, [start]) if grid.is_walkable(start) else grid.costs
        reached = np.argwhere(np.isfinite(distances))[:, ::-1]
        x, y = camera.to_screen(tuple(grid.layout.centres(reached).T))
        seen = (x > self.window.panel.covered) & (x < self.window.width - Sidebar.COVERED)
        seen &= (y > 0) & (y < self.window.height)
        x, y = reached[(distances[reached[:, 1], reached[:, 0]] * seen).argmax()].tolist()
        return start, (x, y)

    # The choices

    @property
    def is_hexagonal(self) -> bool:
        return isinstance(self.sketch.grid.layout, HexLayout)

    @property
    def heuristic(self) -> Heuristic | None:
        return self._heuristic or tightest(self.sketch.grid)

    @property
    def choice(self) -> Choice:
        return Choice(self.method, self.heuristic if self.method in ("astar", "jump") else None)

    def choose(self, choice: Choice) -> None:
        self.method, self._is_stale = choice.method, True
        if choice.method in ("astar", "jump"):
            self._heuristic = choice.heuristic

    def set_method(self, method: Method) -> None:
        self.choose(Choice(method, self._heuristic))

    def set_heuristic(self, heuristic: Heuristic | None) -> None:
        self.choose(Choice("jump" if self.method == "jump" else "astar", heuristic))

    def set_diagonal(self, diagonal: Diagonal) -> None:
        self.sketch.set_diagonal(diagonal)
        self._is_stale = True

    def set_tool(self, tool: Tool) -> None:
        self.tool = tool

    def toggle_costs(self) -> None:
        self.sketch.toggle_costs()
        self._is_stale = True

    def clear_walls(self) -> None:
        self.sketch.clear()
        self._is_stale = True

    def show_a_miss(self) -> None:
        def look() -> Iterator[None]:
            yield from waiting
            query = yield from find_miss(self.sketch, self._random)
            self.is_looking = False
            if query:
                self.query, self.is_playing = query, False
                self.choose(Choice("astar", "manhattan"))
                self.window.camera.show_all(self.window.panel.covered)
            else:
                self.window.notices.say(
                    "Manhattan found the cheapest path on every query tried. "
                    "Draw a few walls in open ground, and try again."
                )

        self._catch_up()
        if not self.is_looking:
            waiting, self._work, self.is_looking = self._work, look(), True

    def zoom_to_scores(self) -> None:
        camera, playback = self.window.camera, self.playback
        if camera.zoom * self._drawing.cell_size >= SCORES_FROM:
            camera.show_all(self.window.panel.covered)
            return
        camera.zoom = 1.5 * SCORES_FROM / self._drawing.cell_size
        current = playback.search.current if playback and not playback.search.done else None
        camera.look_at(self.sketch.grid.to_world(current or self.query[0]))

    # Playing the search

    @property
    def playback(self) -> Playback | None:
        self._catch_up()
        return self._playback

    def rewind(self) -> None:
        self._catch_up()
        self._begin()
        self.is_playing = False

    def step(self) -> None:
        if self.playback and self.playback.is_over:
            self.rewind()
        self.is_playing = False
        if playback := self.playback:
            playback.is_rushing = False
            playback.step()

    def play_or_pause(self) -> None:
        if self.playback and self.playback.is_over:
            self.rewind()
        self.is_playing = not self.is_playing

    def finish(self) -> None:
        self.is_playing = False
        if self.playback:
            self.playback.rush()

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def update(self, dt: float) -> None:
        was_stale = self._is_stale
        if playback := self.playback:
            if self.is_playing:
                playback.play(dt, self.speed)
            elif playback.is_rushing and not was_stale:
                playback.rush()
        self.is_playing &= bool(playback and not playback.is_over)
        if not was_stale:  # in a drag, each frame has a search to do already
            until = time.perf_counter() + _BACKGROUND_BUDGET
            for _ in self._work:
                if time.perf_counter() > until:
                    break

    def _catch_up(self) -> None:
        """Search again, once for all the changes since the last frame."""
        if self._is_stale:
            self._is_stale = self.is_looking = False
            self._begin()
            self._work = self.comparison.run(self.sketch, self.query, self.heuristic)
            if self._playback and not self.is_playing:
                self._playback.rush()

    def _begin(self) -> None:
        try:
            search = Search(self.sketch.grid, *self.query, *self.choice)
        except ValueError as error:
            self._playback, self.why_not = None, str(error)
        else:
            self._playback, self.why_not = Playback(search), ""

    # Input

    def keys(self) -> Sequence[Key]:
        return (
            Key("Click", f"place {'a wall' if self.tool == 'wall' else f'the {self.tool}'}"),
            Key("Shift", "draw walls"),
            Key("Space", "play or pause", key.SPACE, self.play_or_pause),
            Key("N", "one step", key.N, self.step),
            Key("M", "next method", key.M, self._next_method),
            Key("Z", "zoom to scores", key.Z, self.zoom_to_scores),
            Key("", "", key.U, self._next_heuristic),
            Key("", "", key.D, self._next_diagonal),
            Key("", "", key.HOME, self.rewind),
            Key("", "", key.END, self.finish),
            Key("", "", key.BRACKETLEFT, partial(self.change_speed, -1)),
            Key("", "", key.BRACKETRIGHT, partial(self.change_speed, 1)),
        )

    def _next_method(self) -> None:
        self.set_method(_after(self.method, get_args(Method)))

    def _next_heuristic(self) -> None:
        self.set_heuristic(_after(self.heuristic, heuristics(self.sketch.grid)))

    def _next_diagonal(self) -> None:
        self.set_diagonal(_after(self.sketch.diagonal, DIAGONAL_MODES))

    def on_press(self, gesture: Gesture) -> None:
        grid, self._held = self.sketch.grid, None
        cell = self._last_cell = grid.to_cell(gesture.start)
        if gesture.button != arcade.MOUSE_BUTTON_LEFT:
            return
        for tool, end in zip(("start", "goal"), self.query, strict=True):
            distance = math.dist(grid.to_world(end), gesture.start) * self.window.camera.zoom
            if cell == end or (distance < _GRIP and not gesture.shift):
                self._held = "start" if tool == "start" else "goal"
                return
        self._held = "wall" if gesture.shift else self.tool
        self._blocking = not grid.contains(cell) or grid.is_walkable(cell)
        self._use(self._held, cell)

    def on_drag(self, gesture: Gesture) -> None:
        cell = self.sketch.grid.to_cell(gesture.end)
        if self._held and cell != self._last_cell:
            self.is_playing = False
            self._use(self._held, cell)

    def on_click(self, gesture: Gesture) -> None:
        if gesture.button == arcade.MOUSE_BUTTON_RIGHT:
            self._use("start", self.sketch.grid.to_cell(gesture.start))

    def _use(self, tool: Tool, cell: Cell) -> None:
        if tool == "wall":
            line = brush(self._drawing.geometry, cell, 1, self._last_cell).tolist()
            cells = [(x, y) for x, y in line if (x, y) not in self.query]
            self.sketch.set_blocked(cells, self._blocking)
        elif self.sketch.grid.contains(cell):
            self.query = (cell, self.query[1]) if tool == "start" else (self.query[0], cell)
        self._last_cell, self._is_stale = cell, True

    # Drawing

    @property
    def hovered_cell(self) -> Cell | None:
        point, grid = self.window.hovered_point, self.sketch.grid
        return cell if point and grid.contains(cell := grid.to_cell(point)) else None

    def figures(self) -> Mapping[str, str]:
        playback, cell = self.playback, self.hovered_cell
        if playback is None:
            return {}
        search = playback.search
        figures = {"Expanded": f"{search.expanded:,}"}
        if cell:
            left, top = self.window.session.level.origin
            figures["Cell"] = f"{cell[0] + left}, {cell[1] + top}"
            cost = self.sketch.grid.costs[cell[::-1]]
            figures["Step into it"] = f"{cost:g}" if cost else "blocked"
            g, h, *_ = search.scores(cell)
            if g < math.inf and search.method == "wavefront":
                figures["Ring"] = f"{g:.0f}"
            elif g < math.inf:
                figures["G + H"] = f"{g:.0f} + {h:.0f} = {round(g) + round(h)}"
        return figures

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        controls.fill(sidebar, self)

    def draw_above(self) -> None:
        self._drawing.draw(self.sketch, self.query, self.playback)
        if cell := self.hovered_cell:
            self._drawing.add_outline(cell, theme.ROUTE)
            self.window.shapes.draw(1 / self.window.camera.zoom)


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]
