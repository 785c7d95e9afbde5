"""Painting tiles, from a palette of the map's own."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from arcade import key
from arcade.types import LBWH

from levels import GID_MASK, LevelEditor, TileLayer
from pathing import Cell

from ... import theme
from ...controls import Button
from ...keys import Key
from ...sidebar import Sidebar
from .painting import Cells, PaintKit, Tool

if TYPE_CHECKING:
    from ...window import GameWindow

_COLUMNS, _ROWS, _PITCH = 7, 5, 40
_PAGE = _COLUMNS * _ROWS


class TileKit(PaintKit):
    """The palette's first shelf has the tiles that the layer uses; each tileset has another."""

    name = "Tiles"
    fills = "the connected cells that have the same tile"

    def __init__(self, window: "GameWindow", tool: Tool) -> None:
        super().__init__(window, tool)
        self.layer = self.gid = 0
        self.is_picking = False
        self._home: object = None
        self._shelf_gids: list[int] = []

    def take_up(self, editor: LevelEditor) -> None:
        super().take_up(editor)
        tiled_map = editor.level.map
        self._layers = [
            index for index, layer in enumerate(tiled_map.layers) if isinstance(layer, TileLayer)
        ]
        home = editor.level.path, self._layers, [each.first_gid for each in tiled_map.tilesets]
        if self._layers and home != self._home:
            self.gid = 0
            layers = {index: self._layer(index) for index in self._layers}
            variety = {i: layer.visible * len(layer.used_gids) for i, layer in layers.items()}
            self.choose_layer(max(variety, key=variety.__getitem__))
        self._home = home

    def choose_layer(self, index: int) -> None:
        self.layer = index
        gids, counts = np.unique(self._layer(index).gids & GID_MASK, return_counts=True)
        self._used = [gid for gid in gids[np.argsort(-counts, kind="stable")].tolist() if gid]
        self._choose_shelf(0 if self._used else 1)
        self.gid = next(iter(self._used), self.gid or next(iter(self._shelf_gids), 0))

    def choose_tile(self, gid: int) -> None:
        self.gid, self.tool.erases, self.is_picking = gid, False, False

    def toggle_picking(self) -> None:
        self.is_picking = not self.is_picking

    def keys(self) -> Sequence[Key]:
        return *super().keys(), Key("I", "pick a tile", key.I, self.toggle_picking)

    def press(self, cell: Cell, shift: bool) -> None:
        if self._layers and not self.is_picking:
            super().press(cell, shift)
        elif self.editor.level.grid.contains(cell):
            for index in reversed(self._layers):
                if self._layer(index).visible and (gid := self._layer(index).gids[cell[::-1]]):
                    self.choose_layer(index)
                    self.choose_tile(int(gid))
                    self._page = self._shelf_gids.index(self.gid & GID_MASK) // _PAGE
                    return

    def paint(self, cells: Cells, erase: bool) -> None:
        self.window.shows_walls |= not self._layer(self.layer).visible  # or nothing would show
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
            names[self._shelf],
            Button("<", partial(self._choose_shelf, self._shelf - 1), "The previous tileset."),
            Button(">", partial(self._choose_shelf, self._shelf + 1), "The next tileset."),
        )
        pages = -(-len(self._shelf_gids) // _PAGE)
        rows = min(-(-len(self._shelf_gids) // _COLUMNS), _ROWS)
        shelf = bar.take(rows * _PITCH)
        for place, gid in enumerate(self._shelf_gids[self._page * _PAGE :][:_PAGE]):
            row, column = divmod(place, _COLUMNS)
            slot = LBWH(shelf.left + column * _PITCH, shelf.top - (row + 1) * _PITCH, *[_PITCH] * 2)
            bar.box(slot.resize(_PITCH - 2, _PITCH - 2), theme.FAINT)
            bar.area(slot, Button(f"Tile {gid}", partial(self.choose_tile, gid)))
            if gid == self.gid & GID_MASK:
                bar.box(slot.resize(_PITCH - 2, _PITCH - 2), theme.ACCENT, outline=2.5)
            bar.picture(slot.resize(32, 32), self.window.map_view.texture(gid))
        if pages > 1:
            turn = partial(self._turn_page, pages)
            bar.on_wheel(shelf, turn)
            bar.stepper(
                f"page {self._page + 1} of {pages}",
                Button("<", partial(turn, -1), "The previous page."),
                Button(">", partial(turn, 1), "The next page."),
            )

    def _choose_shelf(self, shelf: int) -> None:
        tilesets = self.editor.level.map.tilesets
        self._shelf, self._page = shelf % (len(tilesets) + 1), 0
        self._shelf_gids = tilesets[self._shelf - 1].gids if self._shelf else self._used

    def _turn_page(self, pages: int, by: int) -> None:
        self._page = (self._page + by) % pages

    def _layer(self, index: int) -> TileLayer:
        layer = self.editor.level.map.layers[index]
        assert isinstance(layer, TileLayer)
        return layer
