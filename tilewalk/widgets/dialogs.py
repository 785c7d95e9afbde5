"""Questions in the middle of the window, made of `arcade.gui` widgets: a menu and a text prompt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import arcade
from arcade import gui, key
from arcade.types import Color
from PIL import Image, ImageDraw

from .. import theme
from ..keys import Binding, press
from ..theme import PADDING

_WIDTH = 540
_INDENT = 11
_INNER_WIDTH = _WIDTH - 2 * (PADDING + _INDENT)
_ROW_HEIGHT = 52
_FRAME_HEIGHT = 86  # of a menu's title and footer
# Opaque, as `arcade.gui` redraws a widget over its own last picture.
_CARD, _RAISED = theme.CARD.replace(a=255), Color(48, 52, 60)


class Dialog(gui.UIView):
    """A view that takes all input, while the view beneath it goes on updating and drawing."""

    def __init__(self, title: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.title = title
        self.bindings = [Binding(key.ESCAPE, self.close)]
        self.card = self.ui.add(gui.UIAnchorLayout()).add(gui.UIBoxLayout(align="left"))
        self.card.with_background(texture=_rounded(_CARD, 14)).with_padding(all=PADDING)
        heading = _label(title, 14, theme.ACCENT, bold=True)
        self.card.add(heading.with_padding(left=_INDENT, top=5, bottom=12))

    def show(self) -> None:
        """It takes the place of any dialog that is open."""
        current = self.window.current_view
        assert current is not None
        self.beneath: arcade.View = current.beneath if isinstance(current, Dialog) else current
        self.window.show_view(self)
        self.on_resize(*self.window.size)

    def close(self) -> None:
        self.window.show_view(self.beneath)

    def on_update(self, delta_time: float) -> None:
        self.beneath.on_update(delta_time)

    def on_resize(self, width: int, height: int) -> None:
        self.beneath.on_resize(width, height)
        self.ui.execute_layout()  # type: ignore[no-untyped-call]
        self.ui.camera.scissor = self.card.rect  # or each frame would blend the whole window

    def on_draw(self) -> None:
        self.beneath.on_draw()
        arcade.draw_rect_filled(self.window.rect, theme.SHADOW)
        self.ui.draw()
        self.window.ctx.scissor = None

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        press(self.bindings, symbol, modifiers)


@dataclass(frozen=True)
class Choice:
    name: str
    action: Callable[[], object] = lambda: None
    detail: str = ""


class Menu(Dialog):
    """Escape, or a click outside it, closes it with no choice."""

    def __init__(self, title: str, choices: Sequence[Choice], footer: str = "") -> None:
        super().__init__(title)
        self.choices, self.footer = choices, footer
        height = min(_ROW_HEIGHT, (self.window.height - _FRAME_HEIGHT) // len(choices))
        self.rows = [self.card.add(self._row(index, height)) for index in range(len(choices))]
        self.card.add(_footer(footer).with_padding(left=_INDENT, top=7))
        self.bindings += [
            Binding(key.UP, lambda: self._highlight(self._current - 1)),
            Binding(key.DOWN, lambda: self._highlight(self._current + 1)),
            Binding(key.ENTER, lambda: self._choose(self._current)),
            Binding(key.NUM_ENTER, lambda: self._choose(self._current)),
        ]
        self._highlight(0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        hovered = (index for index, row in enumerate(self.rows) if row.rect.point_in_rect((x, y)))
        self._highlight(next(hovered, self._current))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not self.card.rect.point_in_rect((x, y)):
            self.close()

    def _row(self, index: int, height: int) -> gui.UITextureButton:
        choice, choose = self.choices[index], partial(self._choose, index)
        self.bindings.append(Binding(key.KEY_1 + index, choose))
        plain, lit, width = _rounded(_CARD, 0), _rounded(_RAISED, 8), _WIDTH - 2 * PADDING
        row = gui.UITextureButton(
            width=width, height=height, texture=plain, texture_hovered=lit, texture_pressed=lit
        )
        row.push_handlers(on_click=lambda event: choose())
        keycap = gui.UIAnchorLayout(width=22, height=22, size_hint=None)
        keycap.with_background(texture=_rounded(Color(66, 70, 78), 5))
        keycap.add(_label(str(index + 1), 10, bold=True), align_x=1)
        row.add(keycap, anchor_x="left", align_x=_INDENT)
        text = row.add(gui.UIBoxLayout(align="left", space_between=1), anchor_x="left", align_x=46)
        text.add(_label(choice.name, 12, bold=True))
        if choice.detail:
            text.add(_label(theme.shorten(choice.detail, 80), 9.5, theme.MUTED))
        return row

    def _highlight(self, index: int) -> None:
        self._current: int = index % len(self.rows)
        for row in self.rows:
            row.hovered = row is self.rows[self._current]

    def _choose(self, index: int) -> None:
        self.close()
        self.choices[index].action()


class Prompt(Dialog):
    """Asks for a line of text. Typing replaces the suggestion."""

    def __init__(
        self,
        title: str,
        text: str,
        footer: str,
        accept: Callable[[str], object],
        *,
        may_be_empty: bool = False,
    ) -> None:
        super().__init__(title)
        self._accept, self._suggestion, self._may_be_empty = accept, text, may_be_empty
        self.bindings += [Binding(key.ENTER, self._answer), Binding(key.NUM_ENTER, self._answer)]
        body = self.card.add(gui.UIBoxLayout(align="left", space_between=8))
        body.with_padding(left=_INDENT, right=_INDENT, bottom=4)
        self.field = body.add(_LineEdit(text))
        body.add(_footer(footer))
        footing = body.add(gui.UIAnchorLayout(width=_INNER_WIDTH, height=30, size_hint=None))
        for name, action, face, ink, x in (
            ("Cancel", self.close, _RAISED, theme.TEXT, -88),
            ("OK", self._answer, theme.ACCENT, theme.INK, 0),
        ):
            button = gui.UITextureButton(width=80, height=26, texture=_rounded(face, 5))
            button.push_handlers(on_click=lambda event, action=action: action())
            button.add(_label(name, 9, ink, bold=True))
            footing.add(button, anchor_x="right", anchor_y="bottom", align_x=x)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        # Not before the first frame, or the key that opened the prompt would be typed into it.
        if not self.field.active:
            self.field.activate()  # type: ignore[no-untyped-call]
            if self.field.text == self._suggestion:
                self.field.caret.select_all()

    def on_hide_view(self) -> None:
        self.ui.disable()
        self.field.caret.visible = False  # or pyglet's clock would go on blinking it

    def _answer(self) -> None:
        if (text := self.field.text.strip()) or self._may_be_empty:
            self.close()
            self._accept(text)


class _LineEdit(gui.UIInputText):
    def __init__(self, text: str) -> None:
        style = dict.fromkeys(self.DEFAULT_STYLE, self.UIStyle(bg=_RAISED, border_width=0))
        super().__init__(
            width=_INNER_WIDTH, height=36, text=text, font_name=theme.font(), style=style
        )
        self.with_padding(all=8)
        self.layout.selection_background_color = theme.ACCENT
        self.layout.selection_color = theme.INK

    def on_event(self, event: gui.UIEvent) -> bool | None:
        if isinstance(event, gui.UITextInputEvent) and not event.text.isprintable():
            return None  # Enter types a line break, and on macOS does so before its key event
        return super().on_event(event)


def _label(text: str, size: float, color: Color = theme.TEXT, *, bold: bool = False) -> gui.UILabel:
    return gui.UILabel(text, font_name=theme.font(), font_size=size, text_color=color, bold=bold)


def _footer(text: str) -> gui.UILabel:
    """A long one loses its start, since it is the end of a path that tells it from others."""
    return _label(theme.shorten(text[::-1], 85)[::-1], 9.5, theme.MUTED)


def _rounded(color: Color, radius: int) -> gui.NinePatchTexture:
    """A rounded box that stretches to any size. It is drawn large and shrunk, to smooth it."""
    border, scale = radius + 1, 4
    side = (2 * border + 2) * scale
    image = Image.new("RGBA", (side, side), color.replace(a=0))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, side - 1, side - 1), radius * scale, color)
    return gui.NinePatchTexture(border, border, border, border, arcade.Texture(image.reduce(scale)))
