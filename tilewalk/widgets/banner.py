"""What a game tells its player: the status line and the aim along the top, and how it ended."""

from collections.abc import Sequence

from arcade.types import LBWH, LRBT, XYWH, Color, Rect

from entities import World
from pathing import Point

from .. import theme
from ..theme import MARGIN, PADDING
from .controls import Button, Controls, side_by_side
from .wrapping import wrap

_MAX_CHARACTERS = 500
_SIZE, _LINE = 12, 19  # of the lines along the top
_BUTTON = 150, 34


class Banner(Controls):
    height = 0.0
    """How far down from the top its lines reached, when it was last shown."""

    def show(
        self,
        world: World,
        screen: Rect,
        free: Rect,
        *,
        middle: float,
        cursor: Point | None,
        is_paused: bool,
        ways_on: Sequence[Button],
    ) -> None:
        """`free` is what nothing else covers, and `middle` is the x that the view is centred on.

        `ways_on` are the ending's buttons.
        """
        self.begin(cursor)
        self.height = 0
        if ending := world.ending:
            self.box(screen, theme.SHADOW, radius=0)
            color = theme.SELECTED if ending.won else theme.ERROR
            self._add_ending(ending.headline, color, ending.detail, ways_on, free)
        else:
            if is_paused:
                self._add_pause(screen, middle)
            self._add_top(str(world.status or ""), str(world.aim or ""), free, middle)
        self.draw()

    def _add_top(self, status: str, aim: str, free: Rect, middle: float) -> None:
        """The aim is in the middle. The status line is to its left or, with no room, below it."""
        room = LRBT(free.left + MARGIN, free.right - MARGIN, 0, free.top - MARGIN)
        if aim.strip():
            card = self._add_card(aim, theme.ACCENT, room, x=middle)
            self.height = free.top - card.bottom
            beside = LRBT(room.left, card.left - MARGIN, 0, room.top)
            fits = len(_lines(status, beside)) == 1
            room = beside if fits else LRBT(room.left, room.right, 0, card.bottom - 6)
        if status.strip():
            card = self._add_card(status, theme.TEXT, room, x=room.left)
            self.height = max(self.height, free.top - card.bottom)

    def _add_pause(self, screen: Rect, x: float) -> None:
        self.box(screen, theme.SHADOW.replace(a=70), radius=0)
        y = screen.y + screen.height / 4
        label = self.text("Paused", x, y, size=18, heading=True, anchor_x="center")
        self.box(XYWH(x, y, label.content_width + 48, 48), theme.CARD, radius=12)

    def _add_card(self, text: str, color: Color, room: Rect, x: float) -> Rect:
        """At the top of `room`, and centred as near to `x` as it fits."""
        lines = _lines(text, room)
        labels = [self.label(line, size=_SIZE, color=color) for line in lines]
        width = max(label.content_width for label in labels) + 2 * PADDING + 4
        left = max(min(x - width / 2, room.right - width), room.left)
        card = LRBT(left, left + width, room.top - len(lines) * _LINE - PADDING, room.top)
        self.box(card, theme.CARD, radius=10)
        for row, label in enumerate(labels):
            y = card.top - PADDING / 2 - (row + 0.5) * _LINE
            self.place(label, card.x - label.content_width / 2, y)
        return card

    def _add_ending(
        self, headline: str, color: Color, detail: str, buttons: Sequence[Button], free: Rect
    ) -> None:
        width, padding = int(min(max(free.width - 8 * PADDING, 120), 640)), 28
        style = {"multiline": True, "width": width, "align": "center", "anchor_y": "top"}
        labels = [
            self.label(
                theme.shorten(text, _MAX_CHARACTERS),
                size=size,
                heading=size > 20,
                color=ink,
                **style,
            )
            for text, size, ink in ((headline, 26, color), (detail, 13, theme.TEXT))
            if text
        ]
        row = LBWH(0, 0, min(_BUTTON[0] * len(buttons), width), _BUTTON[1])
        height = sum(label.content_height + 16 for label in labels) + row.height
        widest = max([row.width, *(label.content_width for label in labels)])
        card = XYWH(free.x, free.y + free.height / 16, widest + 2 * padding, height + 2 * padding)
        self.box(card, theme.CARD, radius=14)
        y = card.top - padding
        for label in labels:
            self.place(label, card.x - width / 2, y)
            y -= label.content_height + 16
        places = side_by_side(row.align_x(card.x).align_top(y), [1] * len(buttons), gap=10)
        for place, button in zip(places, buttons, strict=True):
            self.button(place, button, size=10.5)


def _lines(text: str, room: Rect) -> list[str]:
    return wrap(theme.shorten(text, _MAX_CHARACTERS), _SIZE, room.width - 2 * PADDING - 4)
