"""Setting an object's property by clicking the map: picking a target, or drawing a line."""

from collections.abc import Iterable
from typing import Any

from entities import Entity, Unit
from entities.scripting.exports import is_subclass
from levels import LevelEditor, LevelError, MapObject, ObjectRef
from levels.objects import references
from pathing import Cell, Point

from .fields import Field, profile_of


def store(editor: LevelEditor, field: Field, value: Any) -> None:
    """Set a property, or with None remove it. A mark that only it pointed at goes too."""
    field.check_is_editable()
    field.check_stored(value)
    with editor.stroke():
        editor.set_properties(field.item, {field.name: value})
        delete_spare_marks(editor, references([field.stored]))


def delete_spare_marks(editor: LevelEditor, ids: Iterable[int]) -> None:
    """Delete those that are bare points or lines, and that no object points at any more."""
    for object_id in ids:
        tiled_map = editor.level.map
        item = tiled_map.object(object_id)
        if item is None or item.name or item.class_name or item.properties:
            continue
        is_used = any(object_id in other.references for other in tiled_map.objects)
        if item.shape in ("point", "polyline", "polygon") and not is_used:
            editor.delete_object(item)


class Picking:
    """Waits for a click on the object that a property is to point at."""

    def __init__(self, editor: LevelEditor, field: Field) -> None:
        self.editor, self.field = editor, field
        self.is_over = False
        self.cells = [field.item.cell]
        """A line is shown through these, and on to the cursor."""

    @property
    def advice(self) -> str:
        return f"Click {self._wanted} for {self.field.name}. Escape cancels."

    @property
    def _wanted(self) -> str:
        hint = self.field.target_hint
        if is_subclass(hint, Entity):
            return "an entity" if hint is Entity else f"the {hint.__name__}"
        return "a line" if self.field.is_line else "an object or a place"

    def click(self, cell: Cell, there: list[MapObject]) -> None:
        field = self.field
        others = (item for item in there if item.id != field.item.id and field.accepts(item))
        if field.target_hint == Point:  # a line or a large area that crosses the cell isn't meant
            others = (item for item in others if item.cell == cell)
        if (other := next(others, None)) is None:
            if field.target_hint not in (Point, ObjectRef):
                raise LevelError(f"That isn't {self._wanted}. Escape cancels.")
            self._check_is_open(cell)
            if field.hint == Point:
                field.check(self.editor.level.grid.to_world(cell))
            other = self.editor.add_object("", cell, point=True)
        value: Any = ObjectRef(other.id)
        if field.hint != field.target_hint:  # a list of them
            value = [*(field.stored if isinstance(field.stored, list) else ()), value]
        store(self.editor, field, value)
        self.is_over = True

    def finish(self) -> None:
        self.is_over = True

    def step_back(self) -> None:
        """Take back the last point or, if there is only the first, give up."""
        del self.cells[-1:]
        self.is_over = not self.cells

    def _check_is_open(self, cell: Cell) -> None:
        """A doorway counts, and so does any terrain that the object's unit crosses."""
        level, field = self.editor.level, self.field
        profile = profile_of(field.world, field.script or Entity, field.item)
        if not (level.terrain.costs[cell[::-1]] or level.grid.is_walkable(cell, profile)):
            raise LevelError("That cell is blocked. Click open ground.")


class Drawing(Picking):
    """Takes a click for each point of a line. A unit's starts where the unit does."""

    def __init__(self, editor: LevelEditor, field: Field) -> None:
        super().__init__(editor, field)
        is_unit = is_subclass(field.script, Unit) and editor.level.grid.contains(field.item.cell)
        self.cells = [field.item.cell] if is_unit else []

    @property
    def advice(self) -> str:
        return (
            f"Click each point of the {self.field.name}. Click the last again to finish, "
            "or the first for a loop. Escape cancels."
        )

    def click(self, cell: Cell, there: list[MapObject]) -> None:
        if self.cells[-1:] == [cell]:
            if len(self.cells) > 1:
                self.finish()
        elif self.cells[:1] == [cell]:
            self.finish(closed=len(self.cells) > 2)
        else:
            self._check_is_open(cell)
            self.cells.append(cell)

    def finish(self, closed: bool = False) -> None:
        self.is_over = True
        if len(self.cells) > 1:
            self.field.check([self.editor.level.grid.to_world(cell) for cell in self.cells])
            with self.editor.stroke():
                line = self.editor.add_line(self.cells, closed=closed)
                store(self.editor, self.field, ObjectRef(line.id))
