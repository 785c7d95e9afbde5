"""Text, buttons and pictures on the screen, described afresh each frame.

Describing them from the game's state means that they can't fall behind it. Laying text out is slow,
so a label is kept for as long as each frame asks for it again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import arcade
from arcade.types import Color, Rect
from pyglet.graphics import Batch
from pyglet.text import Label

from pathing import Point

from . import theme
from .shapes import Shapes


@dataclass(frozen=True)
class Button:
    text: str
    action: Callable[[], object]
    hint: str = ""  # what it does or, if it is disabled, why
    selected: bool = False
    enabled: bool = True


class Controls:
    """Call `begin`, add what there is, and `draw`. Clicks find what was drawn last."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.cursor: Point | None = None
        self.buttons: list[tuple[Rect, Button]] = []
        self._batch = Batch()
        self._labels: dict[object, list[Label]] = {}
        self._spare: dict[object, list[Label]] = {}
        self._boxes: list[tuple[Rect, Color, float, float]] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._pictures = 0

    @property
    def texts(self) -> list[str]:
        return [label.text for alike in self._labels.values() for label in alike]

    def begin(self, cursor: Point | None = None) -> None:
        self.cursor, self.buttons, self._boxes, self._pictures = cursor, [], [], 0
        self._spare, self._labels = self._labels, {}

    def text(self, text: str, x: float, y: float, **style: Any) -> Label:
        """`style` is as for `theme.label`."""
        key = (text, *style.items())
        x, y = round(x), round(y)
        if self._spare.get(key):
            label = self._spare[key].pop(0)
            if (label.x, label.y) != (x, y):
                label.position = x, y, 0
        else:
            label = theme.label(text, self._batch, x=x, y=y, **style)
        self._labels.setdefault(key, []).append(label)
        return label

    def box(self, rect: Rect, color: Color, radius: float = 5, outline: float = 0) -> None:
        self._boxes.append((rect, color, radius, outline))

    def picture(self, rect: Rect, texture: arcade.Texture) -> None:
        if self._pictures == len(self._sprites):
            self._sprites.append(arcade.Sprite(texture))
        sprite = self._sprites[self._pictures]
        sprite.texture, sprite.position = texture, rect.center
        sprite.scale = min(rect.width / texture.width, rect.height / texture.height)
        self._pictures += 1

    def area(self, rect: Rect, button: Button) -> None:
        """Something to click that has no face of its own, and lights up under the cursor."""
        self.buttons.append((rect, button))
        if button.enabled and self.cursor and rect.point_in_rect(self.cursor):
            self.box(rect, theme.KEYCAP)

    def button(self, rect: Rect, button: Button) -> None:
        lit = button.selected and button.enabled
        self.box(rect, theme.ACCENT if lit else theme.KEYCAP if button.enabled else theme.FAINT)
        self.area(rect, button)
        color = theme.INK if lit else theme.TEXT if button.enabled else theme.DISABLED
        self.text(button.text, *rect.center, size=9, anchor_x="center", color=color, weight="bold")

    def button_at(self, point: Point | None) -> Button | None:
        under = (button for rect, button in self.buttons if point and rect.point_in_rect(point))
        return next(under, None)

    def draw(self, card: Rect | None = None) -> None:
        for alike in self._spare.values():
            for label in alike:
                label.delete()
        self._spare = {}
        while len(self._sprites) > self._pictures:
            self._sprites.pop()
        if card:
            self.shapes.box(card, theme.CARD.replace(a=246), radius=10)
        for box in self._boxes:
            self.shapes.box(*box)
        self.shapes.draw()
        self._sprites.draw()
        self._batch.draw()


def side_by_side(rect: Rect, weights: list[float], gap: float = 4) -> list[Rect]:
    """Share a rectangle's width out."""
    unit = (rect.width - gap * (len(weights) - 1)) / sum(weights)
    parts, left = [], rect.left
    for weight in weights:
        parts.append(arcade.LRBT(round(left), round(left + unit * weight), rect.bottom, rect.top))
        left += unit * weight + gap
    return parts
