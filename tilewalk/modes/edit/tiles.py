"""Painting tiles from the palette, one at a time or as a stamp of several."""

from collections.abc import Sequence

import arcade
import numpy as np
from arcade import key
from arcade.types import LRBT
from numpy.typing import NDArray

from levels import GID_MASK, LevelEditor
from levels.transforms import apply
from pathing import Cell, Point

from ...keys import Binding
from ...stage import Stage
from ...widgets.controls import Button
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .layered import LayerTool
from .painting import Brush, Cells
from .palette import Palette
from .tool import GHOST_ALPHA

_LARGE = 2  # cells across, past which a picture's own cell is hard to find


class TileTool(LayerTool):
    name = "Tiles"
    fill_region = "the connected cells that have the same tile"

    def __init__(self, stage: Stage, notices: Notices, brush: Brush) -> None:
        super().__init__(stage, notices, brush)
        self.palette = Palette(stage.shapes, self.choose_stamp)
        self.stamp = [[0]]
        """Rows of gids."""
        self.is_picking = False

    @property
    def gid(self) -> int:
        """The stamp's first tile, or 0 if the map has none."""
        return self.stamp[0][0]

    @property
    def gids(self) -> list[int]:
        return [gid for row in self.stamp for gid in row if gid]

    @property
    def shows_palette(self) -> bool:
        return True

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        tiled_map = editor.level.map
        self.palette.set_level(editor.level)
        if not (self.gids and all(tiled_map.tile(gid).image for gid in self.gids)):
            self.stamp = [[self.palette.first_gid]]

    def choose_stamp(self, rows: list[list[int]]) -> None:
        self.stamp, self.brush.erases, self.is_picking = rows, False, False

    def choose_tile(self, gid: int) -> None:
        self.choose_stamp([[gid]])
        self.palette.reveal(gid & GID_MASK)

    def toggle_picking(self) -> None:
        self.is_picking = not self.is_picking

    def bindings(self) -> Sequence[Binding]:
        return *super().bindings(), Binding(key.I, self.toggle_picking, "I", "pick a tile")

    def press(self, cell: Cell, shift: bool) -> None:
        if self.is_picking or (self.brush.erases != shift and self.brush.shape == "brush"):
            cell = self._foot_of_picture(cell)
        if not self.is_picking:
            super().press(cell, shift)
        elif self.editor.level.grid.contains(cell):
            for index, layer in reversed(self.tile_layers.items()):
                if layer.visible and (gid := int(layer.gids[cell[::-1]])):
                    self.choose_tile(gid)
                    if self.chosen_layer is not None:
                        self.choose_layer(index)
                    return

    def _foot_of_picture(self, cell: Cell) -> Cell:
        """A house is one tile, in one cell, but a click on any part of it means that one."""
        tiled_map, point = self.editor.level.map, self.editor.level.grid.layout.to_world(cell)
        if not self.editor.level.grid.contains(cell):
            return cell
        for index, layer in reversed(self.tile_layers.items()):
            if not layer.visible or self.chosen_layer not in (None, index):
                continue
            if layer.gids[cell[::-1]]:
                break
            for gid in filter(None, layer.used_gids.tolist()):
                if max(tiled_map.tile(gid).size) > _LARGE * max(tiled_map.geometry.tile_size):
                    feet = np.argwhere(layer.gids == gid)[:, ::-1]
                    away = point - tiled_map.geometry.layout.centres(feet)
                    low, high = self._picture_box(gid)
                    for x, y in feet[((low < away) & (away < high)).all(axis=1)].tolist():
                        return x, y
        return cell

    def _picture_box(self, gid: int) -> NDArray[np.float64]:
        """Its bottom left and top right corners, from the centre of its cell."""
        tiled_map = self.editor.level.map
        return np.sort(apply(tiled_map.tile_transform(gid), [(0, 0), tiled_map.tile(gid).size]), 0)

    def under_brush(self, cell: Cell, previous: Cell | None = None) -> Cells:
        """A stamp goes down whole, and a drag lays copies of it side by side."""
        size = np.array([len(self.stamp[0]), len(self.stamp)])
        if size.prod() == 1 or self.is_erasing:
            return super().under_brush(cell, previous)
        origin = self.stroke[0] if self.stroke else cell
        trail = self.editor.brush(cell, 1, previous)
        corners = np.unique((trail - origin) // size * size + origin, axis=0)
        blocks = [self.editor.rectangle(tuple(c), tuple(c + size - 1)) for c in corners]
        return np.concatenate([trail, *blocks])

    def paint(self, cells: Cells, erase: bool) -> None:
        assert self.stroke is not None
        self.editor.stamp(self.layer, cells, [[0]] if erase else self.stamp, self.stroke[0])

    def flood(self, cell: Cell) -> Cells:
        return self.editor.flood_tiles(cell, self.layer)

    def fill_sidebar(self, bar: Sidebar) -> None:
        super().fill_sidebar(bar)
        self.fill_layers(bar)
        bar.heading("Tiles")
        hint = "Click the map to take the topmost tile there (I)."
        bar.row(Button("Pick from the map", self.toggle_picking, hint, self.is_picking))
        bar.note("Click a tile in the palette, or drag over several for a stamp.")

    def draw_world(self, hovered: Cell | None) -> None:
        super().draw_world(hovered)
        if hovered and self.gid and not (self.stroke or self.brush.erases or self.is_picking):
            layout = self.editor.level.grid.layout
            for y, x in np.ndindex(len(self.stamp), len(self.stamp[0])):
                gid, centre = self.stamp[y][x], layout.to_world((hovered[0] + x, hovered[1] + y))
                (left, right), (bottom, top) = (self._picture_box(gid) + centre).T.tolist()
                box = LRBT(left, right, bottom, top)
                arcade.draw_texture_rect(self.stage.map_view.thumbnail(gid), box, alpha=GHOST_ALPHA)

    def show_palette(self, left: float, right: float, cursor: Point | None) -> None:
        chosen = {gid & GID_MASK for gid in self.gids}
        self.palette.show(left, right, cursor, chosen, self.stage.map_view.thumbnail)
