"""A list to choose from, in the middle of the window: the levels, or the answers to a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arcade import key
from arcade.types import LBWH, XYWH, Rect
from pyglet.graphics import Batch
from pyglet.text import Label

from . import theme
from .shapes import Shapes
from .theme import PADDING

_WIDTH = 540
_HEADER = 52
_FOOTER = 34


@dataclass(frozen=True)
class Choice:
    name: str
    action: Callable[[], object] = lambda: None
    detail: str = ""


class Menu:
    """Takes all input while it is open. Escape, or a click outside, closes it with no choice."""

    def __init__(self, title: str, choices: Sequence[Choice], footer: str = "") -> None:
        self.title, self.choices, self.footer = title, choices, footer
        self.is_open = True
        self.rows: list[Rect] = []
        self._current = 0
        self._screen: Rect | None = None
        self._card = LBWH(0, 0, 0, 0)
        self._batch = Batch()
        self._labels: list[Label] = []

    def on_key(self, symbol: int) -> None:
        if symbol == key.ESCAPE:
            self.is_open = False
        elif symbol in (key.UP, key.DOWN):
            self._current = (self._current + (1 if symbol == key.DOWN else -1)) % len(self.choices)
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self._choose(self._current)
        elif 0 <= symbol - key.KEY_1 < min(len(self.choices), 9):
            self._choose(symbol - key.KEY_1)

    def on_hover(self, x: float, y: float) -> None:
        if (row := self._row_at(x, y)) is not None:
            self._current = row

    def on_click(self, x: float, y: float) -> None:
        if (row := self._row_at(x, y)) is not None:
            self._choose(row)
        elif not self._card.point_in_rect((x, y)):
            self.is_open = False

    def draw(self, shapes: Shapes, screen: Rect) -> None:
        if screen != self._screen:
            self._screen = screen
            self._lay_out(screen)
        shapes.box(screen, theme.SHADOW, radius=0)
        shapes.box(self._card, theme.CARD.replace(a=248), radius=14)
        shapes.box(self.rows[self._current], theme.KEYCAP)
        for row in self.rows:
            shapes.box(XYWH(row.left + 22, row.y, 22, 22), theme.KEYCAP, radius=5)
        shapes.draw()
        self._batch.draw()

    def _row_at(self, x: float, y: float) -> int | None:
        return next((i for i, row in enumerate(self.rows) if row.point_in_rect((x, y))), None)

    def _choose(self, row: int) -> None:
        self.is_open = False
        self.choices[row].action()

    def _lay_out(self, screen: Rect) -> None:
        for label in self._labels:
            label.delete()
        batch, count = self._batch, len(self.choices)
        pitch = min(52, int(screen.height - _HEADER - _FOOTER) // count)
        height = _HEADER + pitch * count + _FOOTER
        left, bottom = (screen.width - _WIDTH) // 2, (screen.height - height) // 2
        self._card = LBWH(left, bottom, _WIDTH, height)
        left, top = left + PADDING, bottom + height - _HEADER
        self._labels = [
            theme.label(self.title, batch, size=14, heading=True, x=left + 11, y=top + 24),
            theme.label(
                self.footer, batch, size=9.5, x=left + 11, y=bottom + 19, color=theme.MUTED
            ),
        ]
        self.rows = [
            LBWH(left, top - pitch * (i + 1), _WIDTH - 2 * PADDING, pitch) for i in range(count)
        ]
        for number, (choice, row) in enumerate(zip(self.choices, self.rows, strict=True), 1):
            x, y, detail = left + 46, int(row.y), theme.shorten(choice.detail, 80)
            self._labels += (
                theme.label(str(number), batch, x=left + 22, y=y, anchor_x="center", weight="bold"),
                theme.label(
                    choice.name, batch, size=12, x=x, y=y + 9 * bool(detail), weight="bold"
                ),
                theme.label(detail, batch, size=9.5, x=x, y=y - 10, color=theme.MUTED),
            )
