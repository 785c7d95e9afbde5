"""The card along the bottom that shows a tileset as its sheet has it, to pick tiles from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from arcade import Texture
from arcade.types import LBWH, LRBT, Rect

from levels import GID_MASK, Level, TileLayer, Tileset
from pathing import Cell, Point

from ... import theme
from ...shapes import Shapes
from ...theme import MARGIN, PADDING
from ...widgets.controls import Button, Controls

_TILES_HEIGHT = 132
_TAB_HEIGHT, _TAB_WIDTH, _ARROW_WIDTH = 22, 104, 24
_BAR, _GAP = 8, 4
_SMALLEST_TILE, _LARGEST_TILE = 24, 64  # pixels along the longer side
_USED = "Used here"


@dataclass(frozen=True)
class _Sheet:
    name: str
    gids: Sequence[int]
    columns: int
    """0 for separate pictures, which have no arrangement and fill the rows."""
    tile_size: tuple[int, int]


class Palette(Controls):
    """It scrolls by whole tiles. A drag picks a block of them."""

    HEIGHT = _TILES_HEIGHT + _TAB_HEIGHT + _BAR + 2 * (_GAP + PADDING + MARGIN)
    """The height to keep clear for it."""

    def __init__(self, shapes: Shapes, picked: Callable[[list[list[int]]], None]) -> None:
        super().__init__(shapes)
        self._picked = picked
        self._sheets: list[_Sheet] = []
        self._index, self._scrolled = 0, np.zeros(2)
        self._area, self._pitch = self.card, np.ones(2)
        self._bars: dict[int, Rect] = {}
        self._dragging: Callable[[Point], None] | None = None

    def set_level(self, level: Level) -> None:
        """If the tilesets are the same, it stays where it was."""
        names, self._level, tiled_map = [sheet.name for sheet in self._sheets], level, level.map
        self._sheets = [
            _Sheet(each.name, _gids_of(each), each.columns, each.tile_size)
            for each in tiled_map.tilesets
        ] + [_Sheet(_USED, [], 0, tiled_map.geometry.tile_size)]
        if names != [sheet.name for sheet in self._sheets]:
            self.open(0)
        self._list_used()

    @property
    def first_gid(self) -> int:
        """0 if the map has no tiles."""
        return next((sheet.gids[0] for sheet in self._sheets[:-1] if sheet.gids), 0)

    def open(self, index: int) -> None:
        self._index, self._scrolled = index % len(self._sheets), np.zeros(2)
        self._list_used()

    def reveal(self, gid: int) -> None:
        for index, sheet in enumerate(self._sheets[:-1]):
            if gid in sheet.gids:
                self.open(index)
                place = sheet.gids.index(gid)
                row, column = divmod(place, self._columns())
                self._scrolled = np.array([column, row]) - self._fitting() // 2.0

    # Input

    def press(self, point: Point) -> bool:
        """Whether a tile or a scroll bar is there."""
        axis = next((a for a, bar in self._bars.items() if bar.point_in_rect(point)), None)
        if axis is not None:
            self._dragging = partial(self._drag_bar, axis)
        elif self._area.point_in_rect(point) and self._gid_at(start := self._slot_at(point)):
            self._dragging = partial(self._drag_block, start)
        self.drag(point)
        return self._dragging is not None

    def drag(self, point: Point) -> None:
        if self._dragging:
            self._dragging(point)

    def release(self) -> None:
        self._dragging = None

    def scroll(self, across: float, down: float) -> None:
        """In tiles. A trackpad sends fractions, and rounding lets ten tenths make a whole."""
        self._scrolled = np.clip(np.add(self._scrolled, (across, down)), 0, self._hidden()).round(6)

    def _drag_bar(self, axis: int, point: Point) -> None:
        bar = self._bars[axis]
        share = (bar.top - point[1]) / bar.height if axis else (point[0] - bar.left) / bar.width
        self._scrolled[axis] = round(share * self._extent()[axis] - self._fitting()[axis] / 2)

    def _drag_block(self, start: Cell, point: Point) -> None:
        end = np.clip(self._slot_at(point), 0, self._extent() - 1).tolist()
        (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
        rows = [
            [self._gid_at((x, y)) for x in range(left, right + 1)] for y in range(top, bottom + 1)
        ]
        if all(map(all, rows)):
            self._picked(rows)

    # Drawing

    def show(
        self,
        left: float,
        right: float,
        cursor: Point | None,
        chosen: set[int],
        thumbnail: Callable[[int], Texture],
    ) -> None:
        self.begin(cursor)
        card = LRBT(left, max(right, left + 2 * _TAB_WIDTH), MARGIN, self.HEIGHT - MARGIN)
        inner = card.resize(card.width - 2 * PADDING, card.height - 2 * PADDING)
        self._add_tabs(LRBT(inner.left, inner.right, inner.top - _TAB_HEIGHT, inner.top))
        self._area = LBWH(
            inner.left, inner.bottom + _BAR + _GAP, inner.width - _BAR - _GAP, _TILES_HEIGHT
        )
        size = np.array(self._sheet.tile_size)
        side = min(max(size.max(), _SMALLEST_TILE), _LARGEST_TILE)
        self._pitch = np.maximum(size * side // size.max(), _SMALLEST_TILE // 2) + 1
        self.scroll(0, 0)
        marks = self._add_tiles(chosen, thumbnail)
        self._add_bars()
        self.draw(card)
        for slot in marks:  # over the pictures
            self.shapes.box(slot, theme.INK, radius=2, outline=5)
            self.shapes.box(slot, theme.ACCENT, radius=2, outline=2)
        self.shapes.draw()

    def _add_tabs(self, strip: Rect) -> None:
        for left, by, text in (strip.left, -1, "<"), (strip.right - _ARROW_WIDTH, 1, ">"):
            rect = LBWH(left, strip.bottom, _ARROW_WIDTH, strip.height)
            self.button(rect, Button(text, partial(self.open, self._index + by)))
        count = max(int(strip.width - 2 * _ARROW_WIDTH - _GAP) // _TAB_WIDTH, 1)
        first = self._index // count * count  # a page of tabs, so that a click moves none
        for index, sheet in list(enumerate(self._sheets))[first : first + count]:
            left = strip.left + _ARROW_WIDTH + _GAP + (index - first) * _TAB_WIDTH
            name, is_open = theme.shorten(sheet.name, 15), index == self._index
            rect = LBWH(left, strip.bottom, _TAB_WIDTH - _GAP, strip.height)
            self.button(rect, Button(name, partial(self.open, index), selected=is_open))

    def _add_tiles(self, chosen: set[int], thumbnail: Callable[[int], Texture]) -> list[Rect]:
        (left, top), (width, height) = self._scrolled.astype(int).tolist(), self._pitch.tolist()
        columns, rows = self._fitting().tolist()
        marks = []
        for y, x in np.ndindex(rows, columns):
            if gid := self._gid_at((left + x, top + y)):
                corner = self._area.left + x * width, self._area.top - (y + 1) * height
                slot = LBWH(*corner, width - 1, height - 1)
                self.box(slot, theme.FAINT, radius=0)
                self.hotspot(slot, Button(f"Tile {gid}", partial(self._picked, [[gid]])))
                self.picture(slot, thumbnail(gid))
                marks += [slot] if gid in chosen else []
        return marks

    def _add_bars(self) -> None:
        area, extent = self._area, self._extent()
        tracks = (
            LBWH(area.left, area.bottom - _GAP - _BAR, area.width, _BAR),
            LBWH(area.right + _GAP, area.bottom, _BAR, area.height),
        )
        self._bars = {axis: tracks[axis] for axis in (0, 1) if self._hidden()[axis]}
        for axis, track in self._bars.items():
            start, share = self._scrolled[axis] / extent[axis], self._fitting()[axis] / extent[axis]
            thumb = LBWH(track.left + start * track.width, track.bottom, share * track.width, _BAR)
            if axis:
                top = track.top - start * track.height
                thumb = LRBT(track.left, track.right, top - max(share * track.height, _BAR), top)
            self.box(track, theme.FAINT)
            self.box(thumb, theme.MUTED)

    # Slots are the columns and rows of the whole sheet

    @property
    def _sheet(self) -> _Sheet:
        return self._sheets[self._index]

    def _fitting(self) -> np.typing.NDArray[np.intp]:
        return np.array(np.maximum(self._area.size // self._pitch, 1), np.intp)

    def _columns(self) -> int:
        return self._sheet.columns or int(self._fitting()[0])

    def _extent(self) -> np.typing.NDArray[np.intp]:
        return np.array([self._columns(), math.ceil(len(self._sheet.gids) / self._columns())])

    def _hidden(self) -> np.typing.NDArray[np.intp]:
        return np.array(np.maximum(self._extent() - self._fitting(), 0))

    def _slot_at(self, point: Point) -> Cell:
        within = np.array([point[0] - self._area.left, self._area.top - point[1]]) // self._pitch
        x, y = (within + self._scrolled // 1).astype(int).tolist()
        return x, y

    def _gid_at(self, slot: Cell) -> int:
        place = slot[1] * self._columns() + slot[0]
        is_there = slot[0] < self._columns() and place < len(self._sheet.gids)
        return self._sheet.gids[place] if is_there else 0

    def _list_used(self) -> None:
        """The commonest come first. It is slow on a large map, so it waits until they are shown."""
        if self._sheet is self._sheets[-1]:
            layers = [each.gids for each in self._level.map.layers if isinstance(each, TileLayer)]
            gids, counts = np.unique(np.array(layers, np.uint32) & GID_MASK, return_counts=True)
            used = list(filter(None, gids[np.argsort(-counts, kind="stable")].tolist()))
            self._sheets[-1] = replace(self._sheet, gids=used)


def _gids_of(tileset: Tileset) -> Sequence[int]:
    """A sheet's as a range, since a map may claim millions of tiles for a missing image."""
    first = tileset.first_gid
    return range(first, first + tileset.count) if tileset.image else tileset.gids
