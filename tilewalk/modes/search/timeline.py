"""The card along the bottom: what the step did, over a track that goes to any step."""

from arcade.types import LRBT, XYWH, Color, Rect

from pathing import Point

from ... import theme
from ...theme import PADDING
from ...widgets.controls import Controls
from . import drawing
from .playback import Playback

HEIGHT = 104
"""With up to three lines of text. More make it grow upward, so the track never moves."""

_TRACK_HEIGHT = 22  # of the strip that takes the mouse
_CAPTION_HEIGHT = 18
_KNOB = 14


class Timeline(Controls):
    track = LRBT(0, 0, 0, 0)

    def show(
        self,
        room: Rect,
        cursor: Point | None,
        playback: Playback | None,
        sentence: str,
        marks: dict[str, Color],
    ) -> None:
        """It lies along the bottom of `room`. `marks` is the key to what the step has drawn."""
        self.begin(cursor)
        left, right, bottom = room.left + PADDING, room.right - PADDING, room.bottom + 4
        self.track = LRBT(left, right, bottom, bottom + _TRACK_HEIGHT)
        y = self.track.top + _CAPTION_HEIGHT / 2 - 2
        if playback:
            self._add_track(playback)
            total = f"{playback.length:,}{'' if playback.is_complete else ' so far'}"
            caption = f"Step {playback.search.expanded:,} of {total}"
            label = self.text(caption, left, y, size=9, color=theme.ACCENT, weight="bold")
            self._add_marks(marks, left + label.content_width + PADDING, right, y)
        width = int(right - left)
        label = self.label(sentence, size=10.5, multiline=True, width=width, anchor_y="top")
        needed = self.track.top + _CAPTION_HEIGHT + label.content_height + 8
        top = max(room.bottom + HEIGHT, needed)
        self.place(label, left, top - 8)
        self.draw(LRBT(room.left, room.right, room.bottom, top))

    def share_at(self, x: float) -> float:
        """How far along the track a point of the screen is, from 0 to 1."""
        return min(max((x - self._rail.left) / self._rail.width, 0), 1)

    @property
    def _rail(self) -> Rect:
        return self.track.resize(self.track.width - _KNOB, 6)

    def _add_track(self, playback: Playback) -> None:
        rail = self._rail
        x = rail.left + rail.width * playback.search.expanded / max(playback.length, 1)
        self.box(rail, theme.KEYCAP)
        self.box(LRBT(rail.left, x, rail.bottom, rail.top), drawing.CLOSED.replace(a=255))
        is_hovered = self.cursor and self.track.point_in_rect(self.cursor)
        self.box(XYWH(x, rail.y, _KNOB, _KNOB), theme.TEXT if is_hovered else theme.ACCENT, _KNOB)

    def _add_marks(self, marks: dict[str, Color], left: float, right: float, y: float) -> None:
        """From the right, as many as fit."""
        for name, color in reversed(marks.items()):
            if right - left < 7 * len(name) + 16:
                break
            right -= self.text(name, right, y, size=8.5, anchor_x="right").content_width + 10
            self.box(XYWH(right, y, 10, 10), color.replace(a=255), radius=2, outline=2)
            right -= 16
