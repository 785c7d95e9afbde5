"""The editor's state: which kit is in hand, the stroke, and keeping the world up with the map."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from levels import Change as Edit
from levels import Level, LevelEditor, LevelError, MapObject
from levels.editing.marks import MARKS
from pathing import Cell

from ... import theme
from ...controls import Button
from ...keys import Key
from ...pointer import Gesture
from ...sidebar import Sidebar
from ..mode import Change, Mode
from ..play import PlayMode
from .files import Files
from .kit import Kit
from .objects import ObjectKit
from .painting import CostKit, Tool, WallKit
from .tiles import TileKit

if TYPE_CHECKING:
    from ...window import GameWindow


class EditMode(Mode):
    name = "Edit"
    has_sidebar = True

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        tool = Tool()
        self.kits: tuple[Kit, ...] = (
            WallKit(window, tool),
            CostKit(window, tool),
            TileKit(window, tool),
            ObjectKit(window),
        )
        self.kit: Kit = self.kits[0]
        self.files = Files(window)
        self._level: Level | None = None
        self._stroke: Gesture | None = None
        self._showed_walls = self._objects_changed = False

    @property
    def editor(self) -> LevelEditor:
        return self.files.editor

    @property
    def has_unsaved_edits(self) -> bool:
        return self.editor.dirty

    def on_level(self, *, reloaded: bool) -> None:
        if self._level is not self.window.session.level:
            if self._level:
                self._end_stroke()
            self._level = self.window.session.level
            self.files.follow_level().changed.connect(self._note_objects)
            for kit in self.kits:
                kit.take_up(self.editor)
        self._played, self._objects_changed = self._objects(), False

    def vetoes(self, change: Change, go_ahead: Callable[[], None]) -> bool:
        return self.files.vetoes(change, go_ahead)

    def enter(self) -> None:
        self._showed_walls = self.window.shows_walls
        self.take(self.kit)

    def leave(self) -> None:
        self._end_stroke()
        self._update_world()
        self.window.shows_walls = self._showed_walls

    def take(self, kit: Kit) -> None:
        self._end_stroke()
        self.kit = kit
        self.window.shows_walls = isinstance(kit, WallKit | CostKit) or self._showed_walls

    def undo(self) -> None:
        self._end_stroke()
        self.editor.undo()

    def redo(self) -> None:
        self._end_stroke()
        self.editor.redo()

    # Keeping up

    def update(self, dt: float) -> None:
        if self._stroke and self._stroke is not self.window.gesture:
            self._end_stroke()  # a menu or another button took the pointer
        self._update_world()
        if self._play:
            self._play.update(dt)

    def _objects(self) -> dict[int, MapObject]:
        return {item.id: item for item in self.editor.level.map.objects if item.name not in MARKS}

    def _note_objects(self, change: Edit) -> None:
        self._objects_changed |= bool(change.objects)

    def _update_world(self) -> None:
        """Walls and costs reach the world through its grid, but objects must be cast again."""
        if not self._objects_changed:
            return
        before, now = self._played, self._objects()
        self._played, self._objects_changed = now, False
        if before.keys() == now.keys() and all(before[id_] is now[id_] for id_ in now):
            return
        self.window.show_level(self.editor.level)
        grid = self.editor.level.grid
        for unit in self.window.session.world.units:
            item = unit.map_object
            if item and before.get(item.id, item) is not item and grid.contains(item.cell):
                unit.position = grid.to_world(item.cell)
                if unit.selectable:
                    unit.stop()

    @property
    def _play(self) -> PlayMode | None:
        return next((mode for mode in self.window.modes if isinstance(mode, PlayMode)), None)

    # Input

    def keys(self) -> Sequence[Key]:
        return (
            *self.kit.keys(),
            Key("Right", "send the units"),
            Key("", "", key.Z, self.redo, ctrl=True, shift=True),
            Key("Ctrl+Z", "undo", key.Z, self.undo, ctrl=True),
            Key("", "", key.Y, self.redo, ctrl=True),
            Key("", "", key.S, self.files.save_as, ctrl=True, shift=True),
            Key("Ctrl+S", "save", key.S, self.files.save, ctrl=True),
            Key("", "", key.N, self.files.new, ctrl=True),
            *(Key("", "", key.KEY_1 + i, partial(self.take, k)) for i, k in enumerate(self.kits)),
        )

    def on_press(self, gesture: Gesture) -> None:
        self._end_stroke()
        if gesture.button == arcade.MOUSE_BUTTON_LEFT:
            self._stroke = gesture
            self.editor.begin_stroke()
            with self._explaining():
                self.kit.press(self._cell(gesture), gesture.shift)

    def on_drag(self, gesture: Gesture) -> None:
        if gesture is self._stroke:
            with self._explaining():
                self.kit.drag(self._cell(gesture))

    def on_drag_end(self, gesture: Gesture) -> None:
        if gesture is self._stroke:
            with self._explaining():
                self.kit.release()
            self._end_stroke()

    def on_click(self, gesture: Gesture) -> None:
        if gesture.button == arcade.MOUSE_BUTTON_RIGHT and self._play:
            self._play.send(gesture.start)
        self.on_drag_end(gesture)

    def _cell(self, gesture: Gesture) -> Cell:
        return self.editor.level.grid.to_cell(gesture.end)

    def _end_stroke(self) -> None:
        self._stroke = None
        self.kit.cancel()
        self.editor.end_stroke()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (LevelError, ValueError) as error:  # an edit that is refused changes nothing
            self.window.notices.say(str(error), theme.ERROR)

    # Drawing

    @property
    def _hovered_cell(self) -> Cell | None:
        point = self.window.hovered_point
        return self.editor.level.grid.to_cell(point) if point else None

    def figures(self) -> Mapping[str, str]:
        level, cell = self.editor.level, self._hovered_cell
        if cell is None or not level.grid.contains(cell):
            return {}
        cost = level.grid.costs[cell[1], cell[0]]
        return {
            "Cell": f"{cell[0] + level.origin[0]}, {cell[1] + level.origin[1]}",
            "Cost": f"{cost:g}" if cost else "blocked",
        }

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        editor, files = self.editor, self.files
        sidebar.row(
            Button("New", files.new, "Start a new map (Ctrl+N)."),
            Button("Save", files.save, "Save the map (Ctrl+S).", editor.dirty),
            Button("Save as", files.save_as, "Save under another name (Ctrl+Shift+S)."),
            Button(
                "Undo",
                self.undo,
                "Undo a stroke (Ctrl+Z)." * editor.can_undo,
                False,
                editor.can_undo,
            ),
            Button(
                "Redo", self.redo, "Redo it (Ctrl+Y)." * editor.can_redo, False, editor.can_redo
            ),
        )
        sidebar.note(files.status)
        if self.window.session.world.ending:
            sidebar.row(Button("The game is over: play it again", self.window.restart))
        sidebar.heading("Edit")
        sidebar.rows(
            [
                Button(kit.name, partial(self.take, kit), selected=kit is self.kit)
                for kit in self.kits
            ],
            len(self.kits),
        )
        self.kit.fill_sidebar(sidebar)

    def draw_ground(self) -> None:
        if self._play:
            self._play.draw_ground()

    def draw_above(self) -> None:
        self.kit.draw(self._hovered_cell)
        if self._play:
            self._play.markers.add_orders()
            self._play.markers.draw()

    def draw_screen(self) -> None:
        self.kit.draw_screen()
