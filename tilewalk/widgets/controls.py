"""Immediate-mode text, buttons and pictures: each frame describes them from the game's state.

The widgets that are always on screen use this and not `arcade.gui`, which blends a window-sized
texture every frame and redraws a whole card when one number on it changes. On a software renderer
that makes them two to five times as slow. Dialogs, which are seldom open, do use `arcade.gui`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import arcade
from arcade.types import Color, Rect
from pyglet.graphics import Batch
from pyglet.text import Label

from pathing import Point

from .. import theme
from ..shapes import Shapes

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    text: str
    action: Callable[[], object]
    hint: str = ""  # what it does or, if it is disabled, why
    selected: bool = False
    enabled: bool = True


def radio_buttons(
    options: Mapping[T, tuple[str, str]], chosen: object, choose: Callable[[T], object]
) -> list[Button]:
    """A button for each option, given its text and its hint."""
    return [
        Button(text, partial(choose, option), hint, selected=option == chosen)
        for option, (text, hint) in options.items()
    ]


class Controls:
    """Call `begin`, add the controls, and `draw`. Clicks go to what was last drawn."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.card = arcade.LBWH(0, 0, 0, 0)
        """The background that was last drawn. Clicks on it don't reach the level."""
        self.cursor: Point | None = None
        self.buttons: list[tuple[Rect, Button]] = []
        self._batch = Batch()
        self._labels: dict[object, list[Label]] = {}
        self._spare: dict[object, list[Label]] = {}
        self._boxes: list[tuple[Rect, Color, float, float]] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._sprites_used = 0

    @property
    def texts(self) -> list[str]:
        return [label.text for labels in self._labels.values() for label in labels]

    def begin(self, cursor: Point | None = None) -> None:
        self.cursor, self.buttons, self._boxes, self._sprites_used = cursor, [], [], 0
        self._spare, self._labels = self._labels, {}

    def label(self, text: str, *, size: float = 10, heading: bool = False, **style: Any) -> Label:
        """`style` goes to pyglet. Laying text out is slow, so last frame's labels are reused."""
        key = (text, size, heading, *style.items())
        if self._spare.get(key):
            label = self._spare[key].pop(0)
        else:
            style = {"weight": "bold" if heading else "normal"} | style
            style = {"color": theme.ACCENT if heading else theme.TEXT, "anchor_y": "center"} | style
            label = Label(text, font_name=theme.font(), font_size=size, batch=self._batch, **style)
        self._labels.setdefault(key, []).append(label)
        return label

    def place(self, label: Label, x: float, y: float) -> Label:
        if (label.x, label.y) != (round(x), round(y)):
            label.position = round(x), round(y), 0
        return label

    def text(self, text: str, x: float, y: float, **style: Any) -> Label:
        return self.place(self.label(text, **style), x, y)

    def box(self, rect: Rect, color: Color, radius: float = 5, outline: float = 0) -> None:
        self._boxes.append((rect, color, radius, outline))

    def picture(self, rect: Rect, texture: arcade.Texture) -> None:
        if self._sprites_used == len(self._sprites):
            self._sprites.append(arcade.Sprite(texture))
        sprite = self._sprites[self._sprites_used]
        sprite.texture, sprite.position = texture, rect.center
        sprite.scale = min(rect.width / texture.width, rect.height / texture.height)
        self._sprites_used += 1

    def hotspot(self, rect: Rect, button: Button) -> None:
        """A button with no background or text. It lights up under the cursor."""
        self.buttons.append((rect, button))
        if button.enabled and self.cursor and rect.point_in_rect(self.cursor):
            self.box(rect, theme.KEYCAP)

    def button(self, rect: Rect, button: Button, size: float = 9) -> None:
        lit = button.selected and button.enabled
        self.box(rect, theme.ACCENT if lit else theme.KEYCAP if button.enabled else theme.FAINT)
        self.hotspot(rect, button)
        color = theme.INK if lit else theme.TEXT if button.enabled else theme.DISABLED
        x, y = rect.center
        self.text(button.text, x, y, size=size, anchor_x="center", color=color, weight="bold")

    def button_at(self, point: Point | None) -> Button | None:
        under = (button for rect, button in self.buttons if point and rect.point_in_rect(point))
        return next(under, None)

    def draw(self, card: Rect | None = None) -> None:
        for labels in self._spare.values():
            for label in labels:
                label.delete()
        self._spare = {}
        while len(self._sprites) > self._sprites_used:
            self._sprites.pop()
        if card:
            self.card = card
            self.shapes.box(card, theme.CARD.replace(a=246), radius=10)
        for box in self._boxes:
            self.shapes.box(*box)
        self.shapes.draw()
        self._sprites.draw()
        if self._labels:
            self._batch.draw()


def side_by_side(rect: Rect, weights: list[float], gap: float = 4) -> list[Rect]:
    """Split a rectangle into columns, whose widths are in proportion to `weights`."""
    unit = (rect.width - gap * (len(weights) - 1)) / sum(weights)
    parts, left = [], rect.left
    for weight in weights:
        parts.append(arcade.LRBT(round(left), round(left + unit * weight), rect.bottom, rect.top))
        left += unit * weight + gap
    return parts
