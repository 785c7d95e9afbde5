"""The card in the corner: the level's title, the keys, and a few live figures."""

from collections.abc import Mapping, Sequence

from arcade.types import LBWH, Rect
from pyglet.graphics import Batch
from pyglet.text import Label

from . import theme
from .keys import Key
from .shapes import Shapes
from .theme import MARGIN, PADDING

_ROW = 20
_GAP = 8
_NARROWEST = 156


class Panel:
    """Text is laid out again only when it changes, so `draw` can be given it every frame."""

    def __init__(self) -> None:
        self.shows_keys = True
        self._layout: object = None
        self._batch = Batch()
        self._labels: list[Label] = []
        self._values: list[Label] = []
        self._keycaps: list[Rect] = []
        self.card = LBWH(0, 0, 0, 0)

    @property
    def covered(self) -> int:
        """The width to keep clear for it. With the keys hidden, it is small enough to overlap."""
        return (_NARROWEST + 2 * (MARGIN + PADDING)) * self.shows_keys

    def toggle_keys(self) -> None:
        self.shows_keys = not self.shows_keys

    def draw(
        self, shapes: Shapes, top: int, title: str, keys: Sequence[Key], figures: Mapping[str, str]
    ) -> None:
        rows = [(key.name, key.meaning) for key in keys]
        layout = (top, title, rows, list(figures))
        if layout != self._layout:
            self._layout = layout
            self._lay_out(*layout)
        for label, value in zip(self._values, figures.values(), strict=True):
            if label.text != value:
                label.text = value
        shapes.box(self.card, theme.CARD, radius=10)
        for keycap in self._keycaps:
            shapes.box(keycap, theme.KEYCAP, radius=4)
        shapes.draw()
        self._batch.draw()

    def _lay_out(
        self, top: int, title: str, keys: list[tuple[str, str]], figures: list[str]
    ) -> None:
        for label in self._labels:
            label.delete()
        batch, left, y = self._batch, MARGIN + PADDING, top - MARGIN - PADDING - 6
        heading = theme.label(theme.shorten(title, 24), batch, size=12, heading=True, x=left, y=y)
        self._labels, self._values, self._keycaps = [heading], [], []

        y -= 4
        names = [theme.label(name, batch, size=8.5, weight="bold") for name, _ in keys]
        column = left + max((name.content_width for name in names), default=0) + 10 + _GAP
        for name, (_, meaning) in zip(names, keys, strict=True):
            y -= _ROW
            name.position = (left + 5, y, 0)
            self._keycaps.append(LBWH(left, y - 8, name.content_width + 10, 16))
            self._labels += name, theme.label(meaning, batch, size=9.5, x=column, y=y)

        right = max(left + _NARROWEST, *(label.x + label.content_width for label in self._labels))
        y -= _GAP if keys and figures else 0
        for figure in figures:
            y -= _ROW - 3
            value = theme.label("", batch, size=9.5, x=right, y=y, anchor_x="right", weight="bold")
            caption = theme.label(figure, batch, size=9.5, x=left, y=y, color=theme.MUTED)
            self._labels += caption, value
            self._values.append(value)
        bottom = y - 6 - PADDING
        self.card = LBWH(MARGIN, bottom, right + PADDING - MARGIN, top - MARGIN - bottom)
