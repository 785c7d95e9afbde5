"""What a game tells its player: the aim, along the top, and then how it ended."""

from arcade.types import LRBT, Rect
from pyglet.graphics import Batch
from pyglet.text import Label

from entities import World

from . import theme
from .shapes import Shapes
from .theme import MARGIN, PADDING

_LONGEST = 200


class Banner:
    def __init__(self) -> None:
        self._layout: object = None
        self._batch = Batch()
        self._labels: list[Label] = []

    @property
    def texts(self) -> list[str]:
        return [label.text for label in self._labels]

    def draw(self, shapes: Shapes, world: World, screen: Rect, room: Rect) -> None:
        """`room` is the part of the screen that nothing else covers."""
        if self._layout != (layout := (world.aim, world.ending, room)):
            self._layout = layout
            self._lay_out(world, room)
        if not self._labels:
            return
        first, last = self._labels[0], self._labels[-1]
        padding = 28 if world.ending else 7
        half = max(label.content_width for label in self._labels) / 2 + padding + PADDING
        bottom = last.y - last.content_height - padding
        card = LRBT(room.x - half, room.x + half, bottom, first.y + padding)
        if world.ending:
            shapes.box(screen, theme.SHADOW, radius=0)
        shapes.box(card, theme.CARD, radius=12)
        shapes.draw()
        self._batch.draw()

    def _lay_out(self, world: World, room: Rect) -> None:
        for label in self._labels:
            label.delete()
        self._labels = []
        lines = [(str(world.aim), 12, theme.ACCENT)] if world.aim else []
        y = room.top - MARGIN - 4
        if ending := world.ending:
            lines = [
                (ending.headline, 26, theme.SELECTED if ending.won else theme.ERROR),
                (ending.detail, 13, theme.TEXT),
                (f"Press R to {'play' if ending.won else 'try'} again.", 11, theme.MUTED),
            ]
            y = room.y + room.height / 4
        width = int(max(room.width - 8 * PADDING, 120))
        for text, size, color in lines:
            label = theme.label(
                theme.shorten(text, _LONGEST),
                self._batch,
                size=size,
                heading=size > 20,
                color=color,
                multiline=True,
                width=width,
                align="center",
                anchor_y="top",
            )
            label.position = int(room.x - width / 2), int(y), 0
            self._labels.append(label)
            y -= label.content_height + 10
