"""The editor's view: it hands strokes to the chosen tool, while the level goes on playing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from arcade import MOUSE_BUTTON_RIGHT, key

from levels import LevelError, MapObject, TiledMap
from levels.editing.marks import MARKS

from ... import theme
from ...keys import Binding
from ...pointer import Gesture
from ...widgets.controls import Button, radio_buttons
from ...widgets.sidebar import Sidebar
from ..mode import Mode
from ..play import PlayMode
from ..workspace import Workspace
from .objects import ObjectTool
from .painting import Brush, CostTool, WallTool
from .tiles import TileTool
from .tool import Tool


class EditMode(Mode):
    name = "Edit"

    def __init__(self, workspace: Workspace, play: PlayMode) -> None:
        super().__init__(workspace)
        self.sidebar = Sidebar(self.stage.shapes, self._fill_sidebar)
        self._play, brush = play, Brush()
        self.tools: list[Tool] = [
            *(kind(self.stage, self.notices, brush) for kind in (WallTool, CostTool, TileTool)),
            ObjectTool(self.stage, self.notices),
        ]
        self.tool = self.tools[0]
        self._adopt_editor()
        self.stage.changed.connect(self._on_new_world)

    @property
    def tab_text(self) -> str:
        return f"{self.name}*" if self.editor.dirty else self.name

    @property
    def shows_walls(self) -> bool:
        """Each tool has its own setting."""
        return self.tool.shows_walls

    @shows_walls.setter
    def shows_walls(self, shown: bool) -> None:
        self.tool.shows_walls = shown

    def choose_tool(self, tool: Tool) -> None:
        self._end_stroke()
        self.tool = tool

    def undo(self) -> None:
        self._end_stroke()
        self.editor.undo()

    def redo(self) -> None:
        self._end_stroke()
        self.editor.redo()

    # Keeping the world in step with the map

    def advance(self, dt: float) -> None:
        self._respawn_changed_objects()
        self._play.advance(dt)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._end_stroke()
        self._respawn_changed_objects()

    def _on_new_world(self, reason: str) -> None:
        if self.editor is not self.session.editor:
            self._end_stroke()
            self.gesture = None  # or the rest of a drag would paint on the new map
            self._adopt_editor()
        self._played_map = self.editor.level.map

    def _adopt_editor(self) -> None:
        self.editor, self._played_map = self.session.editor, self.session.level.map
        for tool in self.tools:
            tool.set_editor(self.editor)

    def _respawn_changed_objects(self) -> None:
        """Walls and costs reach the world through its grid, but changed objects need a new one."""
        old, self._played_map = self._played_map, self.editor.level.map
        if old is self._played_map or (before := _objects(old)) == _objects(self._played_map):
            return
        self.files.rebuild_world()
        grid = self.editor.level.grid
        for unit in self.session.world.units:  # a unit whose object was moved goes with it
            item = unit.map_object
            if item and before.get(item.id, item) is not item and grid.contains(item.cell):
                unit.position = grid.to_world(item.cell)
                if unit.selectable:
                    unit.stop()

    # Input

    def own_bindings(self) -> Sequence[Binding]:
        numbered = enumerate(self.tools, start=key.KEY_1)
        return (
            *self.tool.bindings(),
            Binding(name="Right", meaning="send the units"),
            Binding(key.Z, self.redo, ctrl=True, shift=True),
            Binding(key.Z, self.undo, "Ctrl+Z", "undo", ctrl=True),
            Binding(key.Y, self.redo, ctrl=True),
            Binding(key.S, self.files.save_as, ctrl=True, shift=True),
            Binding(key.S, self.files.save, "Ctrl+S", "save", ctrl=True),
            Binding(key.N, self.files.new, ctrl=True),
            *(Binding(digit, partial(self.choose_tool, tool)) for digit, tool in numbered),
        )

    def on_press(self, gesture: Gesture) -> None:
        self._end_stroke()
        if gesture.is_left:
            self.editor.begin_stroke()
            with self._showing_errors():
                self.tool.press(self.editor.level.grid.to_cell(gesture.end), gesture.shift)

    def on_drag(self, gesture: Gesture) -> None:
        with self._showing_errors():
            self.tool.drag(self.editor.level.grid.to_cell(gesture.end))

    def on_release(self, gesture: Gesture) -> None:
        if gesture.button == MOUSE_BUTTON_RIGHT and not gesture.is_drag:
            self._play.selection.send(gesture.start)
        with self._showing_errors():
            self.tool.release()
        self._end_stroke()

    def _end_stroke(self) -> None:
        self.tool.stroke = None
        self.editor.end_stroke()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except (LevelError, ValueError) as error:  # an edit that is refused changes nothing
            self.notices.say(str(error), theme.ERROR)

    # Drawing

    def stats(self) -> Mapping[str, str]:
        if (cell := self.hovered_cell) is None:
            return {}
        (x, y), (left, top) = cell, self.editor.level.origin
        cost = self.editor.level.grid.costs[y, x]
        return {"Cell": f"{x + left}, {y + top}", "Cost": f"{cost:g}" if cost else "blocked"}

    def draw_level(self) -> None:
        self._play.draw_game(walls=self.shows_walls)

    def draw_world(self) -> None:
        if cell := self.hovered_cell:
            self._play.click_to_move.markers.add_hover(self.world.grid.to_world(cell))
        self._play.click_to_move.draw()
        self.tool.draw_world(self.hovered_cell)

    def draw_screen(self) -> None:
        self.tool.draw_screen()

    def _fill_sidebar(self, bar: Sidebar) -> None:
        editor, files = self.editor, self.files
        undo = "Undo a stroke (Ctrl+Z)." if editor.can_undo else "There is nothing to undo."
        redo = "Redo a stroke (Ctrl+Y)." if editor.can_redo else "There is nothing to redo."
        bar.row(
            Button("New", files.new, "Start a new map (Ctrl+N)."),
            Button("Save", files.save, "Save the map (Ctrl+S).", selected=editor.dirty),
            Button("Save as", files.save_as, "Save under another name (Ctrl+Shift+S)."),
            Button("Undo", self.undo, undo, enabled=editor.can_undo),
            Button("Redo", self.redo, redo, enabled=editor.can_redo),
        )
        bar.note(files.status)
        if self.session.world.ending:
            bar.row(Button("The game is over: play it again", files.restart))
        elif self.world.dialogue:
            answer = partial(self.window.show_view, self._play)
            bar.row(Button("Somebody is talking: answer them", answer))
        elif self.game.paused:
            bar.row(Button("The game is paused: go on", self._play.toggle_pause))
        bar.heading("Edit")
        names = {tool: (tool.name, "") for tool in self.tools}
        bar.columns(radio_buttons(names, self.tool, self.choose_tool))
        self.tool.fill_sidebar(bar)


def _objects(tiled_map: TiledMap) -> dict[int, MapObject]:
    """By id, leaving out those that hold painted walls and costs."""
    return {item.id: item for item in tiled_map.objects if item.name not in MARKS}
