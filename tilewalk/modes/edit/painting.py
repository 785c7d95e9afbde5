"""Painting walls and costs, with a brush, a rectangle or a fill."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np
from arcade import key
from numpy.typing import NDArray

from entities import Door
from levels import LevelEditor
from pathing import Cell

from ... import theme
from ...keys import Binding
from ...map import CellTint
from ...stage import Stage
from ...widgets.controls import radio_buttons
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .tool import Tool

Cells = NDArray[np.intp]
Shape = Literal["brush", "rectangle", "fill"]

_SIZES = {size: (str(size), "") for size in (1, 2, 3, 5, 9)}
_COSTS = {cost: (f"{cost:g}", "") for cost in (0.5, 2, 3, 5, 9)}
# The tint of a cell that will be left alone, painted or erased.
_PREVIEW = theme.ROUTE.replace(a=0), theme.ROUTE.replace(a=120), theme.INK.replace(a=150)


@dataclass
class Brush:
    """The painting tools share one, so its settings carry over from tool to tool."""

    shape: Shape = "brush"
    size: int = 1
    erases: bool = False

    def set_shape(self, shape: Shape) -> None:
        self.shape = shape

    def set_size(self, size: int) -> None:
        self.shape, self.size = "brush", size

    def set_erases(self, erases: bool) -> None:
        self.erases = erases


class PaintTool(Tool, ABC):
    verbs = "Paint", "Erase"
    fill_region = ""

    def __init__(self, stage: Stage, notices: Notices, brush: Brush) -> None:
        super().__init__(stage, notices)
        self.brush = brush
        self._erasing = False

    @abstractmethod
    def paint(self, cells: Cells, erase: bool) -> None: ...

    def flood(self, cell: Cell) -> Cells:
        return self.editor.flood(cell)

    def under_brush(self, cell: Cell, previous: Cell | None = None) -> Cells:
        return self.editor.brush(cell, self.brush.size, previous)

    @property
    def is_erasing(self) -> bool:
        return self._erasing if self.stroke else self.brush.erases

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        self._tint: CellTint | None = None
        self._previewed: object = None

    def bindings(self) -> Sequence[Binding]:
        erases = self.brush.erases
        return (
            Binding(name="Drag", meaning=self.verbs[erases].lower()),
            Binding(name="Shift", meaning=self.verbs[not erases].lower()),
            Binding(key.B, partial(self.brush.set_shape, "brush")),
            Binding(key.T, partial(self.brush.set_shape, "rectangle")),
            Binding(key.G, partial(self.brush.set_shape, "fill")),
            Binding(key.E, partial(self.brush.set_erases, not erases)),
        )

    def fill_sidebar(self, bar: Sidebar) -> None:
        brush = self.brush
        shapes: dict[Shape, tuple[str, str]] = {
            "brush": ("Brush", "Drag to paint (B)."),
            "rectangle": ("Rectangle", "Drag from corner to corner (T)."),
            "fill": ("Fill", f"Click to fill {self.fill_region} (G)."),
        }
        hint = "Hold Shift for the other, or press E to switch."
        verbs = {False: (self.verbs[0], hint), True: (self.verbs[1], hint)}
        bar.heading("Tool")
        bar.columns(radio_buttons(shapes, brush.shape, brush.set_shape))
        bar.columns(radio_buttons(verbs, brush.erases, brush.set_erases))
        bar.heading("Brush size")
        size = brush.size if brush.shape == "brush" else None
        bar.columns(radio_buttons(_SIZES, size, brush.set_size))

    def press(self, cell: Cell, shift: bool) -> None:
        self.stroke, self._erasing = (cell, cell), self.brush.erases != shift
        if self.brush.shape == "brush":
            self.paint(self.under_brush(cell), self._erasing)
        elif self.brush.shape == "fill" and self.editor.level.grid.contains(cell):
            self.paint(self.flood(cell), self._erasing)

    def drag(self, cell: Cell) -> None:
        if self.stroke and cell != (previous := self.stroke[1]):
            self.stroke = self.stroke[0], cell
            if self.brush.shape == "brush":
                self.paint(self.under_brush(cell, previous), self._erasing)

    def release(self) -> None:
        if self.stroke and self.brush.shape == "rectangle":
            self.paint(self.editor.rectangle(*self.stroke), self._erasing)

    def draw_world(self, hovered: Cell | None) -> None:
        """The grid's lines, and the cells that are about to be painted."""
        geometry, brush = self.editor.level.map.geometry, self.brush
        self._tint = self._tint or CellTint(geometry, _PREVIEW, 0.14)
        erasing = self.is_erasing
        if self._previewed != (state := (hovered, self.stroke, brush.shape, brush.size, erasing)):
            self._previewed = state
            values = np.zeros((geometry.height, geometry.width), np.uint8)
            if self.stroke and brush.shape == "rectangle":
                values[*self.editor.rectangle(*self.stroke).T[::-1]] = 1 + erasing
            elif hovered:
                is_brush = brush.shape == "brush"
                cells = self.under_brush(hovered) if is_brush else self.editor.brush(hovered)
                values[*cells.T[::-1]] = 1 + erasing
            self._tint.set(values)
        self._tint.draw(self.stage.camera)


class WallTool(PaintTool):
    name = "Walls"
    shows_walls = True
    verbs = "Block", "Open"
    fill_region = "the connected cells that cost the same"

    def paint(self, cells: Cells, erase: bool) -> None:
        # A door opens whatever the map has under it, so a wall there wouldn't outlast a reload.
        doors = [prop for prop in self.stage.world.props if isinstance(prop, Door)]
        doorways = np.reshape([cell for door in doors for cell in door.cells], (-1, 2))
        numbering = 1, self.editor.level.grid.width
        in_door = np.isin(cells @ numbering, doorways @ numbering)
        if in_door.any():
            self.notices.say("Walls leave a door's cells alone. Move or delete it under Objects.")
        self.editor.set_blocked(cells[~in_door], not erase)

    def fill_sidebar(self, bar: Sidebar) -> None:
        super().fill_sidebar(bar)
        bar.note(
            "Blocked cells are red. Walls use the map's own wall tile if it has one, and "
            'otherwise go on a layer such as "Painted walls", which you can change in Tiled.'
        )


class CostTool(PaintTool):
    name = "Costs"
    shows_walls = True
    fill_region = WallTool.fill_region
    cost: float = 3

    def paint(self, cells: Cells, erase: bool) -> None:
        self.editor.set_cost(cells, 1 if erase else self.cost)

    def set_cost(self, cost: float) -> None:
        self.cost, self.brush.erases = cost, False

    def fill_sidebar(self, bar: Sidebar) -> None:
        super().fill_sidebar(bar)
        bar.heading("Cost")
        bar.columns(radio_buttons(_COSTS, self.cost, self.set_cost))
        bar.note(
            "Plain ground costs 1. Slower cells are orange here, and muddy in play. "
            "Quicker ones are blue here, and paved in play."
        )
