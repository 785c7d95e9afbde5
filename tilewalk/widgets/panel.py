"""The card in the corner: the level's title, the modes, the keys, and a few live stats."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from arcade.types import LBWH, LRBT

from pathing import Point

from .. import theme
from ..keys import Binding
from ..theme import MARGIN, PADDING
from .controls import Button, Controls, side_by_side

_ROW = 20
_GAP = 8
_NARROWEST = 156
_KEY_COLUMN = 56
_LONGEST_HEADING = 12


class Panel(Controls):
    """A key's line can be clicked, too."""

    MARGIN = _NARROWEST + 2 * (theme.MARGIN + PADDING)
    shows_keys = True

    @property
    def margin(self) -> int:
        """The width to keep clear for it. With the keys hidden, it is small enough to overlap."""
        return self.MARGIN if self.shows_keys else 0

    def show(
        self,
        top: float,
        cursor: Point | None,
        title: str,
        modes: Sequence[Button],
        bindings: Sequence[Binding],
        stats: Mapping[str, str],
        invitation: Button | None = None,
    ) -> None:
        self.begin(cursor)
        left, y = MARGIN + PADDING, top - MARGIN - PADDING - 6
        if len(title) <= _LONGEST_HEADING:
            heading = self.text(title, left, y, size=12, heading=True)
        else:  # a wider panel would cover the map
            style = {"size": 10.5, "weight": "bold", "color": theme.ACCENT}
            heading = self.text(theme.shorten(title, 20), left, y, **style)
        right = left + max(_NARROWEST, heading.content_width)
        y -= 4
        if len(modes) > 1:
            y -= 30
            strip = LRBT(left, right, y - 4, y + 20)
            for rect, mode in zip(side_by_side(strip, [1] * len(modes)), modes, strict=True):
                self.button(rect, mode)
        if invitation:
            y -= 30
            self.button(strip := LRBT(left, right, y - 4, y + 20), invitation)
            self.box(strip, theme.SELECTED, outline=1.5)

        keys = [binding for binding in bindings if binding.name]
        if not self.shows_keys:
            keys = [replace(key, meaning="show the keys") for key in keys if key.name == "H"]
        for key in keys:
            y -= _ROW
            if key.action:
                self.hotspot(
                    LRBT(left - 4, right + 4, y - 10, y + 10), Button(key.name, key.action)
                )
            name = self.text(key.name, left + 5, y, size=8.5, weight="bold")
            self.box(LBWH(left, y - 8, name.content_width + 10, 16), theme.KEYCAP, radius=4)
            column = left + max(_KEY_COLUMN, name.content_width + 10 + _GAP)
            right = max(right, column + self.text(key.meaning, column, y, size=9.5).content_width)

        y -= _GAP if stats else 0
        for caption, value in stats.items():
            y -= _ROW - 3
            self.text(caption, left, y, size=9.5, color=theme.MUTED)
            self.text(value, right, y, size=9.5, anchor_x="right", weight="bold")
        self.draw(LRBT(MARGIN, right + PADDING, y - 6 - PADDING, top - MARGIN))
