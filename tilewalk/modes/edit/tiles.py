"""Painting tiles, from a palette of the map's own."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from arcade import key
from arcade.types import LBWH

from levels import GID_MASK, LevelEditor, TileLayer
from pathing import Cell

from ... import theme
from ...keys import Binding
from ...stage import Stage
from ...widgets.controls import Button
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .painting import Brush, Cells, PaintTool

_COLUMNS, _ROWS, _PITCH = 7, 5, 40
_PAGE = _COLUMNS * _ROWS


class TileTool(PaintTool):
    """The palette shows one group of tiles: those that the layer uses (group 0), or a tileset."""

    name = "Tiles"
    fill_region = "the connected cells that have the same tile"

    def __init__(self, stage: Stage, notices: Notices, brush: Brush) -> None:
        super().__init__(stage, notices, brush)
        self.layer = self.gid = 0
        self.is_picking = False
        self._structure: object = None
        self._palette: list[int] = []

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        tiled_map = editor.level.map
        self._layers = [
            index for index, layer in enumerate(tiled_map.layers) if isinstance(layer, TileLayer)
        ]
        structure = editor.level.path, self._layers, [each.first_gid for each in tiled_map.tilesets]
        if self._layers and structure != self._structure:  # a reload keeps the layer and the tile
            self.gid = 0
            layers = {index: self._layer(index) for index in self._layers}
            variety = {i: layer.visible * len(layer.used_gids) for i, layer in layers.items()}
            self.choose_layer(max(variety, key=variety.__getitem__))
        self._structure = structure

    def choose_layer(self, index: int) -> None:
        self.layer = index
        gids, counts = np.unique(self._layer(index).gids & GID_MASK, return_counts=True)
        self._used = [gid for gid in gids[np.argsort(-counts, kind="stable")].tolist() if gid]
        self._choose_group(0 if self._used else 1)
        self.gid = next(iter(self._used), self.gid or next(iter(self._palette), 0))

    def choose_tile(self, gid: int) -> None:
        self.gid, self.brush.erases, self.is_picking = gid, False, False

    def toggle_picking(self) -> None:
        self.is_picking = not self.is_picking

    def bindings(self) -> Sequence[Binding]:
        return *super().bindings(), Binding(key.I, self.toggle_picking, "I", "pick a tile")

    def press(self, cell: Cell, shift: bool) -> None:
        if self._layers and not self.is_picking:
            super().press(cell, shift)
        elif self.editor.level.grid.contains(cell):
            for index in reversed(self._layers):
                if self._layer(index).visible and (gid := self._layer(index).gids[cell[::-1]]):
                    self.choose_layer(index)
                    self.choose_tile(int(gid))
                    self._page = self._palette.index(self.gid & GID_MASK) // _PAGE
                    return

    def paint(self, cells: Cells, erase: bool) -> None:
        if not self._layer(self.layer).visible:
            self.shows_walls = True  # or the stroke would change nothing on screen
        self.editor.paint(self.layer, cells, 0 if erase else self.gid)

    def flood(self, cell: Cell) -> Cells:
        return self.editor.flood(cell, self.layer)

    def fill_sidebar(self, bar: Sidebar) -> None:
        if not self._layers:
            bar.note("This map has no tile layer. Add one in Tiled.")
            return
        super().fill_sidebar(bar)
        bar.heading("Layer")
        place, layer = self._layers.index(self.layer), self._layer(self.layer)
        below, above = (self._layers[(place + by) % len(self._layers)] for by in (-1, 1))
        hidden = "" if layer.visible else ", hidden"
        bar.stepper(
            f"{theme.shorten(layer.name, 14)} ({place + 1} of {len(self._layers)}{hidden})",
            Button("<", partial(self.choose_layer, below), "The layer below."),
            Button(">", partial(self.choose_layer, above), "The layer above."),
        )
        self._show_palette(bar)
        hint = "Click the map to take the topmost tile there, and its layer (I)."
        bar.row(Button("Pick from the map", self.toggle_picking, hint, self.is_picking))

    def _show_palette(self, bar: Sidebar) -> None:
        bar.heading("Tiles")
        names = ["Used on this layer", *(each.name for each in self.editor.level.map.tilesets)]
        bar.stepper(
            names[self._group],
            Button("<", partial(self._choose_group, self._group - 1), "The previous tileset."),
            Button(">", partial(self._choose_group, self._group + 1), "The next tileset."),
        )
        pages = math.ceil(len(self._palette) / _PAGE)
        rows = min(math.ceil(len(self._palette) / _COLUMNS), _ROWS)
        area = bar.next_strip(rows * _PITCH)
        for place, gid in enumerate(self._palette[self._page * _PAGE :][:_PAGE]):
            row, column = divmod(place, _COLUMNS)
            slot = LBWH(area.left + column * _PITCH, area.top - (row + 1) * _PITCH, *[_PITCH] * 2)
            bar.box(slot.resize(_PITCH - 2, _PITCH - 2), theme.FAINT)
            bar.hotspot(slot, Button(f"Tile {gid}", partial(self.choose_tile, gid)))
            if gid == self.gid & GID_MASK:
                bar.box(slot.resize(_PITCH - 2, _PITCH - 2), theme.ACCENT, outline=2.5)
            bar.picture(slot.resize(32, 32), self.stage.map_view.thumbnail(gid))
        if pages > 1:
            turn = partial(self._turn_page, pages)
            bar.on_wheel(area, turn)
            bar.stepper(
                f"page {self._page + 1} of {pages}",
                Button("<", partial(turn, -1), "The previous page."),
                Button(">", partial(turn, 1), "The next page."),
            )

    def _choose_group(self, group: int) -> None:
        tilesets = self.editor.level.map.tilesets
        self._group, self._page = group % (len(tilesets) + 1), 0
        self._palette = tilesets[self._group - 1].gids if self._group else self._used

    def _turn_page(self, pages: int, by: int) -> None:
        self._page = (self._page + by) % pages

    def _layer(self, index: int) -> TileLayer:
        layer = self.editor.level.map.layers[index]
        assert isinstance(layer, TileLayer)
        return layer
