"""The card at the right, which a mode fills with its controls from the top down."""

from collections.abc import Callable, Sequence

from arcade import Texture
from arcade.types import LBWH, LRBT, XYWH, Color, Rect

from pathing import Point

from .. import theme
from ..shapes import Shapes
from ..theme import MARGIN, PADDING
from .controls import Button, Controls, side_by_side

_WIDTH = 304
_BUTTON = 24
_GAP = 4
_SWATCH, _SWATCH_COLUMNS = 28, 3
_HINT_WIDTH = 260
_SCROLL_STEP = 40


class Sidebar(Controls):
    """In a window that is too low for it, the wheel scrolls it."""

    MARGIN = _WIDTH + 2 * theme.MARGIN
    """The width to keep clear for it."""

    def __init__(self, shapes: Shapes, fill: Callable[["Sidebar"], None]) -> None:
        super().__init__(shapes)
        self._fill, self._screen = fill, self.card
        self._hint = Controls(shapes)
        self._scrolled = self._y = 0.0

    def show(self, screen: Rect, cursor: Point | None) -> None:
        self._screen = screen
        # If a click shortens it, it slides back only once the cursor has left.
        if not (cursor and self.card.point_in_rect(cursor)):
            self._scrolled = min(self._scrolled, self._hidden)
        hidden = max(self._hidden, self._scrolled)
        top, right = screen.top - MARGIN + self._scrolled, screen.right - MARGIN
        self.begin(cursor)
        self._y = top - PADDING
        self._fill(self)
        if hidden:
            length = screen.height**2 / (screen.height + hidden)
            y = screen.top - length - (screen.height - length) * self._scrolled / hidden
            self.box(LBWH(right + 4, y, 4, length), theme.MUTED)
        self.draw(LRBT(right - _WIDTH, right, self._y + _GAP - PADDING, top))
        if cursor and (button := self.button_at(cursor)) and button.hint:
            self._show_hint(button.hint, cursor[1])

    def scroll(self, point: Point, notches: float) -> None:
        self._scrolled = min(max(self._scrolled - notches * _SCROLL_STEP, 0), self._hidden)

    @property
    def _hidden(self) -> float:
        return float(max(self.card.height + 2 * MARGIN - self._screen.height, 0))

    def next_strip(self, height: float, gap: float = _GAP) -> Rect:
        """Reserve the next strip of the card, going down."""
        left = self._screen.right - MARGIN - _WIDTH + PADDING
        strip = LBWH(left, self._y - height, _WIDTH - 2 * PADDING, height)
        self._y -= height + gap
        return strip

    def heading(self, text: str) -> Rect:
        strip = self.next_strip(18, gap=2)
        self.text(
            text.upper(), strip.left, strip.bottom + 7, size=8, color=theme.MUTED, weight="bold"
        )
        return strip

    def row(self, *buttons: Button) -> None:
        """Buttons that are each as wide as their text needs."""
        widths = [len(button.text) + 4.0 for button in buttons]
        for rect, button in zip(
            side_by_side(self.next_strip(_BUTTON), widths), buttons, strict=True
        ):
            self.button(rect, button)

    def columns(self, buttons: Sequence[Button], count: int | None = None) -> None:
        """Buttons of equal width, in one row or else `count` to a row."""
        count = count or len(buttons)
        for first in range(0, len(buttons), count):
            rects = side_by_side(self.next_strip(_BUTTON), [1] * count)
            for rect, button in zip(rects, buttons[first:], strict=False):
                self.button(rect, button)

    def swatches(self, swatches: Sequence[tuple[Button, Texture | None]]) -> None:
        """Buttons with a picture each, in a few columns."""
        for first in range(0, len(swatches), _SWATCH_COLUMNS):
            rects = side_by_side(self.next_strip(_SWATCH), [1] * _SWATCH_COLUMNS)
            for rect, (button, texture) in zip(rects, swatches[first:], strict=False):
                self.box(rect, theme.ACCENT if button.selected else theme.KEYCAP)
                self.hotspot(rect, button)
                if texture:
                    self.picture(XYWH(rect.left + 14, rect.y, 22, 22), texture)
                color = theme.INK if button.selected else theme.TEXT
                self.text(button.text, rect.left + 28, rect.y, size=8, color=color)

    def stepper(self, text: str, before: Button, after: Button) -> None:
        left, middle, right = side_by_side(self.next_strip(_BUTTON), [1, 5, 1])
        self.button(left, before)
        self.text(theme.shorten(text, 30), *middle.center, size=9.5, anchor_x="center")
        self.button(right, after)

    def note(self, text: str, color: Color = theme.MUTED) -> None:
        strip = self.next_strip(0, gap=2)
        style = {"multiline": True, "width": int(strip.width), "anchor_y": "top"}
        label = self.text(text, strip.left, strip.top, size=9, color=color, **style)
        self.next_strip(label.content_height)

    def legend(self, colors: dict[str, Color]) -> None:
        strip = self.next_strip(16)
        x = strip.left
        for name, color in colors.items():
            self.box(XYWH(x + 5, strip.y, 10, 10), color.replace(a=255), radius=3)
            x += self.text(name, x + 13, strip.y, size=8.5).content_width + 21

    def _show_hint(self, text: str, y: float) -> None:
        left = self.card.left - _HINT_WIDTH - PADDING - 6
        y = min(max(y, 60), self._screen.top - 60)
        self._hint.begin()
        label = self._hint.text(text, left, y, size=9.5, multiline=True, width=_HINT_WIDTH)
        size = _HINT_WIDTH + 2 * PADDING, label.content_height + 16
        self._hint.draw(XYWH(left + _HINT_WIDTH / 2, y, *size))
