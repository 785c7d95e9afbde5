"""A question whose answer is a line of text, such as a file's name."""

from collections.abc import Callable

from arcade import key
from arcade.types import LBWH, XYWH, Rect

from . import theme
from .controls import Button, Controls
from .shapes import Shapes

_WIDTH, _HEIGHT = 540, 170
_LONGEST, _LONGEST_SHOWN = 1000, 48


class Prompt:
    """Takes all input while it is open, as a `Menu` does. Typing replaces the suggested text."""

    def __init__(self, title: str, text: str, footer: str, accept: Callable[[str], object]) -> None:
        self.title, self.text, self.footer = title, text, footer
        self.is_open = True
        self._accept = accept
        self._is_suggestion = True
        self._cursor = 0.0, 0.0
        self._controls: Controls | None = None

    def on_key(self, symbol: int) -> None:
        if symbol == key.ESCAPE:
            self._cancel()
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self._answer()

    def on_text(self, text: str) -> None:
        # Until it is drawn, text comes from the key that opened it.
        if self._controls and text.isprintable():
            self.text = (("" if self._is_suggestion else self.text) + text)[:_LONGEST]
            self._is_suggestion = False

    def on_backspace(self) -> None:
        self.text, self._is_suggestion = "" if self._is_suggestion else self.text[:-1], False

    def on_hover(self, x: float, y: float) -> None:
        self._cursor = x, y

    def on_click(self, x: float, y: float) -> None:
        if self._controls and (button := self._controls.button_at((x, y))):
            button.action()
        else:
            self._is_suggestion = False

    def draw(self, shapes: Shapes, screen: Rect) -> None:
        controls = self._controls = self._controls or Controls(shapes)
        card = XYWH(screen.x, screen.y, _WIDTH, _HEIGHT)
        left, y = card.left + 23, card.top - 74
        controls.begin(self._cursor)
        controls.box(screen, theme.SHADOW, radius=0)
        controls.box(card, theme.CARD.replace(a=248), radius=14)
        controls.text(self.title, left, card.top - 28, size=14, heading=True)
        controls.box(XYWH(card.x, y, _WIDTH - 46, 36), theme.KEYCAP)
        width = controls.text(_tail(self.text, _LONGEST_SHOWN), left + 10, y, size=12).content_width
        if self._is_suggestion:
            controls.box(LBWH(left + 8, y - 11, width + 4, 22), theme.ACCENT.replace(a=80), 3)
        else:
            controls.box(LBWH(left + 11 + width, y - 10, 2, 20), theme.ACCENT, 0)
        controls.text(_tail(self.footer, 80), left, y - 32, size=9.5, color=theme.MUTED)
        buttons = Button("OK", self._answer, selected=True), Button("Cancel", self._cancel)
        for place, button in enumerate(buttons):
            controls.button(LBWH(card.right - 103 - 88 * place, card.bottom + 16, 80, 26), button)
        controls.draw()

    def _cancel(self) -> None:
        self.is_open = False

    def _answer(self) -> None:
        if self.text.strip():
            self.is_open = False
            self._accept(self.text.strip())


def _tail(text: str, length: int) -> str:
    return theme.shorten(text[::-1], length)[::-1]
