"""Messages along the bottom of the window. News times out; an error stays until it is cleared."""

import math
from dataclasses import dataclass

from arcade.types import LBWH, Color, Rect

from .. import theme
from ..shapes import Shapes
from ..theme import MARGIN, PADDING
from .controls import Controls

_MOST_SHOWN = 4
_MAX_WIDTH = 720
_MAX_CHARACTERS = 500  # the terminal gets the whole of an error


@dataclass
class _Notice:
    text: str
    color: Color
    seconds_left: float


class Notices:
    def __init__(self, shapes: Shapes) -> None:
        self._notices: list[_Notice] = []
        self._controls = Controls(shapes)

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

    def draw(self, area: Rect) -> None:
        controls, y = self._controls, area.bottom + MARGIN + 8
        width = int(min(area.width - 2 * MARGIN - 48, _MAX_WIDTH))
        controls.begin()
        for notice in self._notices:
            text = theme.shorten(notice.text, _MAX_CHARACTERS)
            label = controls.label(text, size=11, multiline=True, width=width, anchor_y="bottom")
            x, height = area.x - label.content_width // 2 + 6, label.content_height
            controls.place(label, x, y)
            card = LBWH(x - 24, y - 8, label.content_width + 24 + PADDING, height + 16)
            controls.box(card, theme.CARD, radius=8)
            controls.box(LBWH(x - 14, y, 4, height), notice.color)
            y += height + 22
        controls.draw()

    def _add(self, new: _Notice) -> None:
        self._notices = [notice for notice in self._notices if notice.text != new.text] + [new]
        if len(self._notices) > _MOST_SHOWN:
            self._notices.remove(min(self._notices[:-1], key=lambda notice: notice.seconds_left))
