"""Placing, moving, inspecting and deleting objects of any class that the world plays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import arcade
import numpy as np
from arcade import key

from entities import Area, Door, Portal, Unit
from entities.appearance import TRANSPARENT
from entities.spawning import script_for
from levels import LevelEditor, MapObject
from pathing import Cell

from ... import theme
from ...keys import Binding
from ...stage import Stage
from ...widgets.controls import Button, radio_buttons
from ...widgets.dialogs import Choice, Menu
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .catalogue import SPAWN, Catalogue, Kind, borrow_picture
from .inspector import Inspector
from .outlines import Outlines
from .placing import check_room, cut_doorway, has_room, links_to
from .pointing import Drawing, Picking, delete_spare_marks
from .tiles import TileTool
from .tool import GHOST_ALPHA, Tool

Action = Literal["Place", "Move", "Delete"]

_ACTIONS: dict[Action, tuple[str, str]] = {
    "Place": ("Place", "Click an empty cell. Click an object to select it, or drag it to move it."),
    "Move": ("Move", "Select or drag any object, by any part of it."),
    "Delete": ("Delete", "Click an object. Shift and a click does the same at any time."),
}
_DRAWN_ANYWAY = Unit, Door, Portal, Area
"""Their built-in class draws them or, for an area, nothing should."""


class ObjectTool(Tool):
    name = "Objects"

    def __init__(
        self, stage: Stage, notices: Notices, tiles: TileTool, respawn: Callable[[], None]
    ) -> None:
        """`respawn` brings the world up to date with the map's objects."""
        super().__init__(stage, notices)
        self._respawn = respawn
        self.action: Action = "Place"
        self.uses_tile = False
        """Whether new objects have the tile that is chosen in the palette as their picture."""
        self._label, self._tiles = SPAWN.label, tiles
        self._catalogue, self._outlines = Catalogue(stage), Outlines(stage)
        self._inspector = Inspector(self, self._start_pointing)
        self._dragged: MapObject | None = None

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        self._selected_id: int | None = None
        self._pointing: Picking | None = None

    @property
    def selected(self) -> MapObject | None:
        chosen = self._selected_id
        return None if chosen is None else self.editor.level.map.object(chosen)

    @property
    def kind(self) -> Kind:
        return self._catalogue.kinds.get(self._label, SPAWN)

    @property
    def pointing(self) -> Picking | None:
        """What the next click on the map sets. It ends if its object is changed meanwhile."""
        pointing, item = self._pointing, self.selected
        is_live = pointing and item and not pointing.is_over and item.id == pointing.field.item.id
        return pointing if is_live else None

    @property
    def shows_palette(self) -> bool:
        return self.uses_tile

    def choose_kind(self, label: str) -> None:
        self._label, self.action, self._pointing = label, "Place", None

    def choose_action(self, action: Action) -> None:
        self.action, self._pointing = action, None

    def interrupt(self) -> None:
        self._pointing = None

    def bindings(self) -> Sequence[Binding]:
        if pointing := self.pointing:
            return (
                Binding(
                    name="Click", meaning="add a point" if isinstance(pointing, Drawing) else "pick"
                ),
                Binding(key.ENTER, pointing.finish, "Enter", "finish"),
                Binding(key.Z, pointing.step_back, ctrl=True),
                Binding(key.NUM_ENTER, pointing.finish),
                Binding(key.ESCAPE, self.interrupt, "Esc", "cancel"),
            )
        return (
            Binding(name="Click", meaning=self.action.lower()),
            Binding(name="Drag", meaning="move"),
            Binding(key.DELETE, self.delete_selected, "Delete", "delete"),
            Binding(key.BACKSPACE, self.delete_selected),
            Binding(key.ESCAPE, self._deselect),
        )

    def fill_sidebar(self, bar: Sidebar) -> None:
        hint = "New objects look like a tile that you choose in the palette, such as a chest."
        as_tile = Button("As a tile", self._toggle_tile, hint, self.uses_tile)
        bar.columns([*radio_buttons(_ACTIONS, self.action, self.choose_action), as_tile])
        swatches = []
        for label, kind in self._catalogue.kinds.items():
            is_chosen = self.action == "Place" and kind is self.kind
            choose = partial(self.choose_kind, label)
            look = self._catalogue.look_of(kind, self._catalogue.gid_for(kind))
            button = Button(theme.shorten(label, 11), choose, kind.advice, is_chosen)
            swatches.append((button, look.icon if look else None))
        bar.swatches(swatches)
        if item := self.selected:
            strip = bar.heading(theme.shorten(f"Selected: {item.class_name or item.shape}", 28))
            rect = strip.resize(60, 16).align_right(strip.right)
            bar.button(rect, Button("Delete it", self.delete_selected), 8)
            self._inspector.fill(bar, item)
        else:
            bar.note(f"{self.kind.advice} Click an object to change its properties.".strip())

    def press(self, cell: Cell, shift: bool) -> None:
        if not self.editor.level.grid.contains(cell):
            return
        items = sorted(self.editor.objects_at(cell), key=lambda item: item.cell != cell)
        if pointing := self.pointing:
            pointing.click(cell, items)
            self.stroke = (cell, cell) if isinstance(pointing, Drawing) else None
            self._dragged = None
            return
        self._pointing = None
        if self.action == "Place" and not shift:
            played = self.stage.world.played_objects
            items = [item for item in items if item.cell == cell and item.id in played]
        if not items and (walker := self._walker_at(cell)) and not shift:
            self._selected_id = walker.id
            return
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
        start, end = self.stroke
        if self._pointing:  # a drag draws a stretch of the line
            if self.pointing and start != end:
                self.pointing.click(end, [])
        elif self._dragged is None:
            self._place(*self._corners(start, end))
        elif start != end:
            level, item = self.editor.level, self._dragged
            grid = level.grid
            x, y = grid.to_cell(tuple(grid.to_world(item.cell) + self._drag_offset()))
            on_map = min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)
            if script := script_for(item, level, self.stage.world.classes):
                check_room(self.stage.world, script, on_map, item)
            self.editor.move_object(item, on_map)

    def delete_selected(self) -> None:
        """A dangling reference is an error, so objects that point at it go too, or lose theirs."""
        if (item := self.selected) is None:
            return
        linked, objects = [item], self.editor.level.map.objects
        for gone in linked:
            linked += [o for o in objects if gone.id in o.references and o not in linked]

        def delete(items: list[MapObject]) -> None:
            with self.editor.stroke():
                for each in items:
                    if self.editor.level.map.object(each.id):
                        self.editor.delete_object(each.id, unset_references=True)
                delete_spare_marks(self.editor, [ref for each in items for ref in each.references])

        if len(linked) == 1:
            delete(linked)
            return
        choices = (
            Choice("Delete only it", partial(delete, [item]), "They will point at nothing."),
            Choice(
                "Delete them all",
                partial(delete, linked),
                f"Also {', '.join(map(str, linked[1:]))}",
            ),
            Choice("Keep it"),
        )
        Menu("Other objects point at it", choices).show()

    def draw_world(self, hovered: Cell | None) -> None:
        self._outlines.add_all(self.selected)
        if pointing := self.pointing:
            self._outlines.add_line([*pointing.cells, *([hovered] if hovered else [])])
        elif self.stroke and self._dragged:
            self._outlines.add_ghost(self._dragged, self._drag_offset())
        elif self.stroke and not self._pointing:
            self._outlines.add_cells(self.editor.rectangle(*self._corners(*self.stroke)))
        elif hovered and self.action == "Place":
            self._draw_ghost(hovered)
        self.stage.draw_shapes()

    def draw_screen(self) -> None:
        self._outlines.draw_names()

    def _draw_ghost(self, cell: Cell) -> None:
        """What a click would place. It is red where there is no room."""
        world, look = self.stage.world, self._catalogue.look_of(self.kind, self._gid())
        if look and not self._outlines.is_played_at(cell):
            fits = has_room(world, self.kind.script(world.classes), cell)
            box = look.box.move(*world.grid.to_world(cell))
            color = theme.ROUTE if fits else theme.ERROR
            arcade.draw_texture_rect(look.texture, box, color=color, alpha=GHOST_ALPHA)

    def _start_pointing(self, pointing: Picking) -> None:
        pointing.field.check_is_editable()
        self._pointing = pointing
        self.notices.say(pointing.advice)

    def _deselect(self) -> None:
        self._selected_id = None

    def _toggle_tile(self) -> None:
        self.uses_tile = not self.uses_tile

    def _gid(self) -> int:
        return self._tiles.gid if self.uses_tile else self._catalogue.gid_for(self.kind)

    def _walker_at(self, cell: Cell) -> MapObject | None:
        """The object of a unit that has walked to this cell."""
        world = self.stage.world
        items = (unit.map_object for unit in world.units if unit.cell == cell)
        return next((item for item in items if item and item.id in world.played_objects), None)

    def _drag_offset(self) -> np.typing.NDArray[np.float64]:
        start, end = self.editor.level.grid.layout.centres(self.stroke or ((0, 0), (0, 0)))
        return np.asarray(end - start)

    def _corners(self, start: Cell, end: Cell) -> tuple[Cell, Cell]:
        """The corners of what a drag would place. Only doors and areas stretch."""
        script = self.kind.script(self.stage.world.classes)
        geometry = self.editor.level.map.geometry
        stretches = issubclass(script, Door | Area) and not (geometry.is_staggered or self._gid())
        return (start if stretches else end), end

    def _place(self, corner: Cell, cell: Cell) -> None:
        world, kind = self.stage.world, self.kind
        check_room(world, script := kind.script(world.classes), cell)
        links = links_to(world, script, self.selected)
        if issubclass(script, Door):
            cut_doorway(self.editor, self.editor.rectangle(corner, cell))
        add = partial(kind.add_to, self.editor, world.classes, cell, properties=links)
        item = add(corner=corner, gid=self._gid())
        if not (item.gid or issubclass(script, _DRAWN_ANYWAY)) and self._is_invisible(item):
            if gid := borrow_picture(self.editor, kind.class_name):
                self.editor.delete_object(item)
                item = add(gid=gid)
            else:
                advice = "For one that shows, turn on As a tile and choose a picture."
                self.notices.say(f"{kind.label} has no picture of its own. {advice}")
        self._selected_id = item.id

    def _is_invisible(self, item: MapObject) -> bool:
        """Only running its script tells, since that may set a texture."""
        self._respawn()
        placed = (e for e in self.stage.world.props if e.map_object and e.map_object.id == item.id)
        return any(entity.texture is TRANSPARENT for entity in placed)
