"""Painting walls and costs, with a brush, a rectangle or a fill."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal

import numpy as np
from arcade import key
from numpy.typing import NDArray

from entities import Door
from levels import LevelEditor
from pathing import Cell

from ... import theme
from ...controls import Button
from ...keys import Key
from ...map import CellTint
from ...sidebar import Sidebar
from .kit import Kit

if TYPE_CHECKING:
    from ...window import GameWindow

Cells = NDArray[np.intp]
Shape = Literal["brush", "rectangle", "fill"]

_SIZES = 1, 2, 3, 5, 9
_COSTS = 0.5, 2, 3, 5, 9
_PREVIEW = theme.ROUTE.replace(a=0), theme.ROUTE.replace(a=120), theme.INK.replace(a=150)


@dataclass
class Tool:
    """The painting kits share one, so the choice holds from one to the next."""

    shape: Shape = "brush"
    size: int = 1
    erases: bool = False


class PaintKit(Kit, ABC):
    verbs = "Paint", "Erase"
    fills = ""

    def __init__(self, window: "GameWindow", tool: Tool) -> None:
        super().__init__(window)
        self.tool = tool
        self._stroke: tuple[Cell, Cell] | None = None  # its first cell and its latest
        self._erasing = False

    @abstractmethod
    def paint(self, cells: Cells, erase: bool) -> None: ...

    def flood(self, cell: Cell) -> Cells:
        return self.editor.flood(cell)

    def take_up(self, editor: LevelEditor) -> None:
        super().take_up(editor)
        self._tint: CellTint | None = None
        self._previewed: object = None

    def keys(self) -> Sequence[Key]:
        return (
            Key("Drag", self.verbs[self.tool.erases].lower()),
            Key("Shift", self.verbs[not self.tool.erases].lower()),
            Key("", "", key.B, partial(self.choose, shape="brush")),
            Key("", "", key.T, partial(self.choose, shape="rectangle")),
            Key("", "", key.G, partial(self.choose, shape="fill")),
            Key("", "", key.E, partial(self.choose, erases=not self.tool.erases)),
        )

    def choose(self, **settings: object) -> None:
        vars(self.tool).update(settings)

    def fill_sidebar(self, bar: Sidebar) -> None:
        def setting(text: str, hint: str, name: str, value: object) -> Button:
            choose = partial(self.choose, **{name: value})
            return Button(text, choose, hint, getattr(self.tool, name) == value)

        bar.heading("Tool")
        bar.rows(
            [
                setting("Brush", "Drag to paint (B).", "shape", "brush"),
                setting("Rectangle", "Drag from corner to corner (T).", "shape", "rectangle"),
                setting("Fill", f"Click to fill {self.fills} (G).", "shape", "fill"),
            ],
            3,
        )
        hint = "Hold Shift for the other, or press E to switch."
        bar.rows([setting(verb, hint, "erases", bool(i)) for i, verb in enumerate(self.verbs)], 2)
        bar.heading("Brush size")
        bar.row(
            *(
                Button(
                    str(size),
                    partial(self.choose, size=size, shape="brush"),
                    selected=(self.tool.shape, self.tool.size) == ("brush", size),
                )
                for size in _SIZES
            )
        )

    def press(self, cell: Cell, shift: bool) -> None:
        self._stroke, self._erasing = (cell, cell), self.tool.erases != shift
        if self.tool.shape == "brush":
            self.paint(self.editor.brush(cell, self.tool.size), self._erasing)
        elif self.tool.shape == "fill" and self.editor.level.grid.contains(cell):
            self.paint(self.flood(cell), self._erasing)

    def drag(self, cell: Cell) -> None:
        if self._stroke and cell != (previous := self._stroke[1]):
            self._stroke = self._stroke[0], cell
            if self.tool.shape == "brush":
                self.paint(self.editor.brush(cell, self.tool.size, previous), self._erasing)

    def release(self) -> None:
        if self._stroke and self.tool.shape == "rectangle":
            self.paint(self.editor.rectangle(*self._stroke), self._erasing)

    def cancel(self) -> None:
        self._stroke = None

    def draw(self, hovered: Cell | None) -> None:
        """The grid's lines, and the cells that are about to be painted."""
        geometry, tool = self.editor.level.map.geometry, self.tool
        self._tint = self._tint or CellTint(geometry, _PREVIEW, 0.14)
        erasing = self._erasing if self._stroke else tool.erases
        if self._previewed != (state := (hovered, self._stroke, tool.shape, tool.size, erasing)):
            self._previewed = state
            values = np.zeros((geometry.height, geometry.width), np.uint8)
            if self._stroke and tool.shape == "rectangle":
                values[*self.editor.rectangle(*self._stroke).T[::-1]] = 1 + erasing
            elif hovered:
                size = tool.size if tool.shape == "brush" else 1
                values[*self.editor.brush(hovered, size).T[::-1]] = 1 + erasing
            self._tint.set(values)
        self._tint.draw(self.window.camera)


class WallKit(PaintKit):
    name = "Walls"
    verbs = "Block", "Open"
    fills = "the connected cells that cost the same"

    def paint(self, cells: Cells, erase: bool) -> None:
        # A door opens whatever the map has under it, so a wall there wouldn't outlast a reload.
        doors = [prop for prop in self.window.session.world.props if isinstance(prop, Door)]
        doorways = np.reshape([cell for door in doors for cell in door.cells], (-1, 2))
        numbering = 1, self.editor.level.grid.width
        in_door = np.isin(cells @ numbering, doorways @ numbering)
        if in_door.any():
            self.window.notices.say("A door rules its own cells. Move or delete it under Objects.")
        self.editor.set_blocked(cells[~in_door], not erase)

    def fill_sidebar(self, bar: Sidebar) -> None:
        super().fill_sidebar(bar)
        bar.note(
            "Blocked cells are red. Walls use the map's own wall tile if it has one, and "
            'otherwise go on a layer such as "Painted walls", which you can change in Tiled.'
        )


class CostKit(PaintKit):
    name = "Costs"
    fills = WallKit.fills
    cost: float = 3

    def paint(self, cells: Cells, erase: bool) -> None:
        self.editor.set_cost(cells, 1 if erase else self.cost)

    def set_cost(self, cost: float) -> None:
        self.cost, self.tool.erases = cost, False

    def fill_sidebar(self, bar: Sidebar) -> None:
        super().fill_sidebar(bar)
        bar.heading("Cost")
        bar.rows(
            [
                Button(f"{cost:g}", partial(self.set_cost, cost), selected=cost == self.cost)
                for cost in _COSTS
            ],
            len(_COSTS),
        )
        bar.note("Plain ground costs 1. Slower cells are orange, and quicker ones blue.")
