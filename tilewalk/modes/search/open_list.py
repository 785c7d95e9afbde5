"""The card that lists the open cells, in the order in which the search would take them."""

from collections.abc import Callable
from functools import partial

import pyglet
from arcade.types import LRBT, Color, Rect

from pathing import Cell, Point

from ... import theme
from ...shapes import Shapes
from ...theme import PADDING
from ...widgets.controls import Button, Controls
from . import drawing
from .moment import Moment
from .narration import RANKED_BY, counted, number

_SIZE = 8.5
_HEAD, _FOOT = 42, 8  # heights above and below the rows
_MOST_ROWS = 16
_COLUMN = 36


class OpenList(Controls):
    def __init__(
        self, shapes: Shapes, name: Callable[[Cell], str], look_at: Callable[[Cell], object]
    ) -> None:
        super().__init__(shapes)
        self._name, self._look_at = name, look_at
        font = pyglet.font.load(theme.font(), _SIZE)
        self._row_height = font.ascent - font.descent
        self.rows: list[tuple[Rect, Cell]] = []

    def cell_at(self, point: Point | None) -> Cell | None:
        return next((cell for row, cell in self.rows if point and row.point_in_rect(point)), None)

    def show(self, room: Rect, cursor: Point | None, moment: Moment | None) -> None:
        """It hangs from the top of `room`, with as many rows as fit."""
        self.begin(cursor)
        self.rows, self.card = [], LRBT(0, 0, 0, 0)
        count = min(int((room.height - _HEAD - _FOOT) // self._row_height), _MOST_ROWS)
        if moment is None or count < 1:
            self.draw()
            return
        method, cells = moment.search.method, moment.open_list[:count]
        left, right, top = room.left + PADDING, room.right - PADDING, room.top - _HEAD
        title = f"OPEN, BY {RANKED_BY[method].split()[0].upper()}"
        self.text(title, left, room.top - 16, size=8, color=theme.MUTED, weight="bold")
        total = counted(len(moment.open_list), "cell")
        self.text(total, right, room.top - 16, size=8.5, color=theme.MUTED, anchor_x="right")

        for place, cell in enumerate(cells):
            y = top - place * self._row_height
            self._add_row(LRBT(left - 5, right + 5, y - self._row_height, y), cell, moment)
        self._add_column("cell", list(map(self._name, cells)), left, top, theme.TEXT, "left")
        columns = {"G": drawing.G, "H": drawing.H, "F": drawing.F}
        if method == "wavefront":
            columns = {"ring": drawing.F}
        scores = [moment.search.scores(cell) for cell in cells]
        for place, (caption, color) in enumerate(columns.items()):
            texts = [_short((g, h, f)[place]) for g, h, f, _ in scores]
            x = right - _COLUMN * (len(columns) - 1 - place)
            self._add_column(caption, texts, x, top, color, "right")
        self.draw(LRBT(room.left, room.right, top - count * self._row_height - _FOOT, room.top))

    def _add_row(self, row: Rect, cell: Cell, moment: Moment) -> None:
        if mark := drawing.mark_of(moment, cell):
            self.box(row.resize(height=row.height - 1), mark.replace(a=60), radius=3)
        if cell == moment.next_cell:
            self.box(row, drawing.NEXT, radius=3, outline=1)
        self.hotspot(row, Button(self._name(cell), partial(self._look_at, cell)))
        self.rows.append((row, cell))

    def _add_column(
        self, caption: str, texts: list[str], x: float, top: float, color: Color, side: str
    ) -> None:
        """It is one label, since a label for each number takes several times as long to lay out."""
        text = partial(self.text, size=_SIZE, color=color, anchor_x=side)
        text(caption, x, top + 9, weight="bold")
        text(
            "\n".join(texts), x, top, multiline=True, width=3 * _COLUMN, align=side, anchor_y="top"
        )


def _short(value: float) -> str:
    """With no comma, nor decimals past a thousand, to fit a column."""
    return f"{value:.0f}" if 999.95 <= value < 1e6 else number(value)
