"""Placing, moving and deleting spawn points, and objects of any class that the world plays."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from arcade import key

from entities import Area, Door, Entity, Portal, Unit
from levels import LevelEditor, MapObject, ObjectRef
from pathing import Cell

from ... import theme
from ...keys import Binding
from ...stage import Stage
from ...widgets.controls import Button, radio_buttons
from ...widgets.dialogs import Choice, Menu
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .outlines import Outlines
from .tool import Tool

SPAWN = "Spawn point"  # no class can have this name
Action = Literal["Place", "Move", "Delete"]

_ACTIONS: dict[Action, tuple[str, str]] = {
    "Place": ("Place", "Click an empty cell. Dragging an object by its middle cell moves it."),
    "Move": ("Move", "Drag any object, by any part of it."),
    "Delete": ("Delete", "Click an object. Shift and a click does the same at any time."),
}
# A new object's class, its property, and the class of selected object that the property is set to.
_PAIRS: tuple[tuple[type[Entity], str, type[Entity]], ...] = (
    (Portal, "target", Portal),
    (Area, "opens", Door),
)
_ADVICE: dict[type[Entity], str] = {
    Portal: "Place two, one after the other, and they lead to each other.",
    Door: "Drag for a wide door. An Area placed while a door is selected is its switch.",
    Area: "Drag for a larger area. Placed while a door is selected, it opens that door.",
    Entity: "Its fields start at their defaults. Set them in Tiled, after saving.",
}


class ObjectTool(Tool):
    name = "Objects"

    def __init__(self, stage: Stage, notices: Notices) -> None:
        super().__init__(stage, notices)
        self.kind = SPAWN
        self.action: Action = "Place"
        self._outlines = Outlines(stage)
        self._dragged: MapObject | None = None

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        self._selected_id: int | None = None

    @property
    def selected(self) -> MapObject | None:
        chosen = self._selected_id
        return None if chosen is None else self.editor.level.map.object(chosen)

    def choose_kind(self, kind: str) -> None:
        self.kind, self.action = kind, "Place"

    def choose_action(self, action: Action) -> None:
        self.action = action

    def bindings(self) -> Sequence[Binding]:
        return (
            Binding(name="Click", meaning=self.action.lower()),
            Binding(name="Drag", meaning="move"),
            Binding(key.DELETE, self.delete_selected, "Delete", "delete"),
            Binding(key.BACKSPACE, self.delete_selected),
        )

    def fill_sidebar(self, bar: Sidebar) -> None:
        bar.heading("Tool")
        bar.columns(radio_buttons(_ACTIONS, self.action, self.choose_action))
        bar.heading("Class")
        kinds = {k: (theme.shorten(k, 20), "") for k in (SPAWN, *self.stage.world.classes)}
        chosen = self.kind if self.action == "Place" else None
        bar.columns(radio_buttons(kinds, chosen, self.choose_kind), 2)
        script = self._script(self.kind)
        advice = (text for base, text in _ADVICE.items() if script and issubclass(script, base))
        bar.note(next(advice, "A unit starts at each spawn point."))
        if item := self.selected:
            bar.heading("Selected")
            lines = [f"{item.class_name or 'No class'}: {item}"]
            for name, value in list(item.properties.items())[:8]:
                shown = f"object {int(value)}" if isinstance(value, ObjectRef) else value
                lines.append(f"{name} = {shown}")
            bar.note("\n".join(theme.shorten(line, 44) for line in lines), theme.TEXT)
            bar.row(Button("Delete it", self.delete_selected))

    def press(self, cell: Cell, shift: bool) -> None:
        if not self.editor.level.grid.contains(cell):
            return
        items = sorted(self.editor.objects_at(cell), key=lambda item: item.cell != cell)
        if self.action == "Place" and not shift:
            played = self.stage.world.played_objects
            items = [item for item in items if item.cell == cell and item.id in played]
        if items or self.action != "Place":
            self._selected_id = items[0].id if items else None
        if shift or self.action == "Delete":
            if items:
                self.delete_selected()
        elif items or self.action == "Place":
            self.stroke, self._dragged = (cell, cell), next(iter(items), None)

    def drag(self, cell: Cell) -> None:
        if self.stroke and self.editor.level.grid.contains(cell):
            self.stroke = self.stroke[0], cell

    def release(self) -> None:
        if self.stroke is None:
            return
        if self._dragged is None:
            self._place(*self._corners(*self.stroke))
        elif self.stroke[0] != self.stroke[1]:
            grid = self.editor.level.grid
            x, y = grid.to_cell(tuple(grid.to_world(self._dragged.cell) + self._drag_offset()))
            on_map = min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)
            item = self._dragged
            if self._has_room(SPAWN if item.is_spawn else item.class_name, on_map):
                self.editor.move_object(item, on_map)

    def delete_selected(self) -> None:
        """Objects that refer to it are deleted too, since a dangling reference is an error."""
        if (item := self.selected) is None:
            return
        deleted, objects = [item], self.editor.level.map.objects
        for gone in deleted:
            deleted += [o for o in objects if gone.id in o.references and o not in deleted]

        def delete() -> None:
            with self.editor.stroke():
                for each in deleted:
                    if self.editor.level.map.object(each.id):
                        self.editor.delete_object(each.id)

        if len(deleted) == 1:
            delete()
            return
        others = ", ".join(map(str, deleted[1:]))
        choices = Choice("Delete them all", delete, f"Also {others}"), Choice("Keep it")
        Menu("Other objects point at it", choices).show()

    def draw_world(self, hovered: Cell | None) -> None:
        self._outlines.add_all(self.selected)
        if self.stroke and self._dragged:
            self._outlines.add_ghost(self._dragged, self._drag_offset())
        elif self.stroke:
            self._outlines.add_cells(self.editor.rectangle(*self._corners(*self.stroke)))
        self.stage.draw_shapes()

    def draw_screen(self) -> None:
        self._outlines.draw_names()

    def _script(self, class_name: str) -> type[Entity] | None:
        return self.stage.world.classes.get(class_name)

    def _drag_offset(self) -> np.typing.NDArray[np.float64]:
        start, end = self.editor.level.grid.layout.centres(self.stroke or ((0, 0), (0, 0)))
        return np.asarray(end - start)

    def _corners(self, start: Cell, end: Cell) -> tuple[Cell, Cell]:
        """The corners of what a drag would place. Only doors and areas stretch."""
        script, geometry = self._script(self.kind), self.editor.level.map.geometry
        stretches = script and issubclass(script, Door | Area) and not geometry.is_staggered
        return (start if stretches else end), end

    def _has_room(self, kind: str, cell: Cell) -> bool:
        script = self._script(kind)
        needs_floor = kind == SPAWN or (script and issubclass(script, Unit | Portal))
        if needs_floor and not self.editor.level.grid.is_walkable(cell):
            self.notices.say(f"That cell is blocked, and a {kind} needs open ground.")
            return False
        return True

    def _place(self, corner: Cell, cell: Cell) -> None:
        if not self._has_room(self.kind, cell):
            return
        if (script := self._script(self.kind)) is None:
            self._selected_id = self.editor.add_spawn(cell).id
            return
        properties, other = {}, self.selected
        if other and (partner := self._script(other.class_name)):
            taken = other.references or any(
                other.id in item.references for item in self.editor.level.map.objects
            )
            for base, name, wanted in _PAIRS:
                free = wanted is Door or not taken
                if issubclass(script, base) and issubclass(partner, wanted) and free:
                    properties[name] = ObjectRef(other.id)
        point = issubclass(script, Unit | Portal)
        self._selected_id = self.editor.add_object(
            self.kind, cell, properties=properties, point=point, corner=corner
        ).id
