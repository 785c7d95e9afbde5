"""What a game tells its player: the aim, along the top, and then how it ended."""

from arcade.types import LRBT, Rect

from entities import World

from .. import theme
from ..theme import MARGIN, PADDING
from .controls import Controls

_MAX_CHARACTERS = 200
_LINE_GAP = 10


class Banner(Controls):
    def show(self, world: World, screen: Rect, free: Rect) -> None:
        """`free` is the part of the screen that nothing else covers."""
        self.begin()
        lines = [(str(world.aim), 12, theme.ACCENT)] if world.aim else []
        top, padding = free.top - MARGIN - 4, 7
        if ending := world.ending:
            lines = [
                (ending.headline, 26, theme.SELECTED if ending.won else theme.ERROR),
                (ending.detail, 13, theme.TEXT),
                (f"Press R to {'play' if ending.won else 'try'} again.", 11, theme.MUTED),
            ]
            top, padding = free.y + free.height / 4, 28
            self.box(screen, theme.SHADOW, radius=0)
        width, widest, y = int(max(free.width - 8 * PADDING, 120)), 0, top
        style = {"multiline": True, "width": width, "align": "center", "anchor_y": "top"}
        for line, size, color in lines:
            text = theme.shorten(line, _MAX_CHARACTERS)
            label = self.label(text, size=size, heading=size > 20, color=color, **style)
            self.place(label, free.x - width / 2, y)
            widest, y = max(widest, label.content_width), y - label.content_height - _LINE_GAP
        if lines:
            half = widest / 2 + padding + PADDING
            card = LRBT(free.x - half, free.x + half, y + _LINE_GAP - padding, top + padding)
            self.box(card, theme.CARD, radius=12)
        self.draw()
