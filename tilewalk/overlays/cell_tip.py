"""A card beside the pointer that says why the cell under it blocks."""

from typing import Any

from arcade.types import LBWH, Rect

from levels import Level, describe_cell
from pathing import Cell, Point, Profile

from .. import theme
from ..shapes import Shapes
from ..theme import MARGIN, PADDING
from ..widgets.controls import Controls

_WIDTH = 380
_FROM_POINTER = 18
_LINE_GAP = 5
_MOST_LINES = 6
_MOST_CHARACTERS = 240


class CellTip:
    def __init__(self, shapes: Shapes) -> None:
        self._controls = Controls(shapes)
        self._cached: tuple[object, list[str]] | None = None

    @property
    def texts(self) -> list[str]:
        return self._controls.texts

    def draw(
        self,
        level: Level,
        cell: Cell | None,
        pointer: Point,
        screen: Rect,
        profile: Profile | None = None,
    ) -> None:
        """Plain open ground gets no card."""
        controls = self._controls
        controls.begin()
        if not (lines := self._lines(level, cell, profile) if cell else []):
            controls.draw()
            return
        style: dict[str, Any] = {"multiline": True, "width": _WIDTH, "anchor_y": "top"}
        labels = [controls.label(lines[0], size=11, color=theme.ACCENT, weight="bold", **style)]
        labels += [controls.label(line, size=10, **style) for line in lines[1:]]
        width = max(label.content_width for label in labels) + 2 * PADDING
        height = sum(label.content_height + _LINE_GAP for label in labels) - _LINE_GAP + 2 * PADDING
        left, top = pointer[0] + _FROM_POINTER, pointer[1] - _FROM_POINTER
        if left + width > screen.right - MARGIN:
            left = max(pointer[0] - _FROM_POINTER - width, MARGIN)
        if top - height < screen.bottom + MARGIN:
            top = min(pointer[1] + _FROM_POINTER + height, screen.top - MARGIN)
        y = top - PADDING
        for label in labels:
            controls.place(label, left + PADDING, y)
            y -= label.content_height + _LINE_GAP
        controls.draw(LBWH(left, top - height, width, height))

    def _lines(self, level: Level, cell: Cell, profile: Profile | None) -> list[str]:
        inputs = level.map, level.grid.version, cell, profile
        if self._cached is None or self._cached[0] != inputs:
            lines = describe_cell(level, cell)
            if (cost := level.grid.costs_for(profile)[cell[::-1]]) != level.grid.costs[cell[::-1]]:
                verdict = f"crosses it at cost {cost:g}" if cost else "can't go there"
                lines.insert(1, f"the selected unit {verdict}")
            is_plain = level.grid.costs[cell[::-1]] == 1 and not level.grid.terrain_at(cell)
            if len(lines) > _MOST_LINES:
                lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
            shown = [] if is_plain and len(lines) == 1 else lines
            self._cached = inputs, [theme.shorten(line, _MOST_CHARACTERS) for line in shown]
        return self._cached[1]
