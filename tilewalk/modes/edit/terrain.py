"""Painting roads, rivers and fences whose tiles join up."""

from functools import partial

from levels import LevelEditor, TerrainType
from pathing import Cell

from ... import theme
from ...widgets.controls import Button
from ...widgets.sidebar import Sidebar
from .layered import LayerTool
from .painting import Cells


class TerrainTool(LayerTool):
    name = "Terrain"
    fill_region = "the connected cells that show the same terrain"
    _chosen_name = ""
    _terrains: dict[str, TerrainType] | None = None

    @property
    def terrain(self) -> TerrainType | None:
        """The choice outlasts a reload, which makes new terrain sets."""
        return self.terrains.get(self._chosen_name) or next(iter(self.terrains.values()), None)

    @property
    def terrains(self) -> dict[str, TerrainType]:
        """By name, with a number after any that two share. They are read when first needed."""
        if self._terrains is None:
            self._terrains = {}
            for place, terrain in enumerate(self.editor.terrains, 1):
                is_taken = terrain.name in self._terrains
                self._terrains[f"{terrain.name} {place}" if is_taken else terrain.name] = terrain
        return self._terrains

    @property
    def gids(self) -> list[int]:
        return [self.terrain.gid] if self.terrain else []

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        self._terrains = None

    def choose_terrain(self, name: str) -> None:
        self._chosen_name, self.brush.erases = name, False

    def under_brush(self, cell: Cell, previous: Cell | None = None) -> Cells:
        return self.editor.brush(cell, self.brush.size, previous, joined=True)

    def paint(self, cells: Cells, erase: bool) -> None:
        self.editor.paint_terrain(self.layer, cells, None if erase else self.terrain)

    def flood(self, cell: Cell) -> Cells:
        return self.editor.flood_terrain(cell)

    def may_erase(self, index: int, layers: list[int]) -> bool:
        return True  # ground that is a terrain goes back to its set's first, and leaves no hole

    def fill_sidebar(self, bar: Sidebar) -> None:
        if not self.terrains:
            bar.note("None of this map's tilesets has terrain sets. Add one that has, under Map.")
            return
        super().fill_sidebar(bar)
        bar.heading("Terrain")
        chosen, swatches = self.terrain, []
        for name, terrain in self.terrains.items():
            choose = partial(self.choose_terrain, name)
            button = Button(theme.shorten(name, 11), choose, selected=terrain == chosen)
            swatches.append((button, self.stage.map_view.thumbnail(terrain.gid)))
        bar.swatches(swatches)
        self.fill_layers(bar)
        bar.note("Its tiles join up as you paint. Bridges, trees and houses are under Tiles.")
