"""Messages along the bottom of the window. News fades away; an error stays until it is mended."""

import math
from dataclasses import dataclass

from arcade.types import LBWH, Color
from pyglet.graphics import Batch
from pyglet.text import Label

from . import theme
from .shapes import Shapes
from .theme import MARGIN, PADDING

_MOST = 4
_WIDEST = 720
_LONGEST = 500  # characters; the terminal gets the whole of an error


@dataclass
class _Notice:
    text: str
    color: Color
    seconds_left: float


class Notices:
    def __init__(self) -> None:
        self._notices: list[_Notice] = []
        self._layout: object = None
        self._batch = Batch()
        self._labels: list[Label] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._notices]

    def say(self, text: str, color: Color = theme.ACCENT) -> None:
        """Show text for about as long as it takes to read."""
        self._add(_Notice(text, color, min(2.5 + len(text) / 20, 12)))

    def error(self, text: str) -> None:
        self._add(_Notice(text, theme.ERROR, math.inf))

    def clear(self) -> None:
        self._notices.clear()

    def update(self, dt: float) -> None:
        for notice in self._notices:
            notice.seconds_left -= dt
        self._notices = [notice for notice in self._notices if notice.seconds_left > 0]

    def draw(self, shapes: Shapes, window_width: int) -> None:
        if self._layout != (layout := (window_width, self.texts)):
            self._layout = layout
            self._lay_out(window_width)
        for notice, label in zip(self._notices, self._labels, strict=True):
            left, bottom, height = label.x, label.y, label.content_height
            card = LBWH(left - 24, bottom - 8, label.content_width + 24 + PADDING, height + 16)
            shapes.box(card, theme.CARD)
            shapes.lines((left - 12, bottom + 2), (left - 12, bottom + height - 2), 4, notice.color)
        shapes.draw()
        self._batch.draw()

    def _add(self, new: _Notice) -> None:
        self._notices = [notice for notice in self._notices if notice.text != new.text] + [new]
        if len(self._notices) > _MOST:
            self._notices.remove(min(self._notices[:-1], key=lambda notice: notice.seconds_left))

    def _lay_out(self, window_width: int) -> None:
        for label in self._labels:
            label.delete()
        self._labels = []
        width = min(window_width - 2 * MARGIN - 48, _WIDEST)
        y = MARGIN + 8
        for notice in self._notices:
            text = theme.shorten(notice.text, _LONGEST)
            label = theme.label(
                text, self._batch, size=11, multiline=True, width=width, anchor_y="bottom"
            )
            label.position = ((window_width - label.content_width) // 2 + 6, y, 0)
            self._labels.append(label)
            y += label.content_height + 22
