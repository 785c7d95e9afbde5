"""The base of the tools that put tiles on a layer, which is chosen for the user unless they say."""

import math
from abc import abstractmethod

from levels import LevelEditor, TileLayer
from pathing import Cell

from ... import theme
from ...widgets.controls import radio_buttons
from ...widgets.sidebar import Sidebar
from .painting import PaintTool


class LayerTool(PaintTool):
    chosen_layer: int | None = None
    """The index of the layer that the user chose. With none, each tile goes where it suits."""
    _layer_names: list[str] | None = None

    @property
    @abstractmethod
    def gids(self) -> list[int]:
        """Tiles that stand for what it would paint. There may be none."""

    @property
    def tile_layers(self) -> dict[int, TileLayer]:
        layers = enumerate(self.editor.level.map.layers)
        return {index: layer for index, layer in layers if isinstance(layer, TileLayer)}

    def set_editor(self, editor: LevelEditor) -> None:
        super().set_editor(editor)
        self._suitable: dict[int, int | str] = {}
        names = [layer.name for layer in self.tile_layers.values()]
        if names != self._layer_names or self.chosen_layer not in self.tile_layers:
            self.chosen_layer, self._layer_names = None, names

    def choose_layer(self, index: int | None) -> None:
        self.chosen_layer = index

    def press(self, cell: Cell, shift: bool) -> None:
        if self.brush.erases != shift:
            layer = self._layer_to_erase(cell)
        elif not self.gids:
            return
        elif isinstance(target := self._target(), str):
            layer = self.editor.add_layer(target)
        else:
            layer = target
        if layer is not None:
            self.layer = layer
            """That of the stroke under way."""
            if not self.tile_layers[layer].visible:
                self.shows_walls = True  # or the stroke would change nothing on screen
            super().press(cell, shift)

    def fill_layers(self, bar: Sidebar) -> None:
        strip = bar.heading("Layer")
        if self.gids:
            target = self._target()
            name = f"{target} (new)" if isinstance(target, str) else self.tile_layers[target].name
            text = f"paints on {theme.shorten(name, 24)}"
            bar.text(text, strip.right, strip.bottom + 7, size=9, anchor_x="right")
        options: dict[int | None, tuple[str, str]] = {
            None: ("Automatic", "Paint on the layer that suits, and erase what is on top.")
        }
        for index, layer in reversed(self.tile_layers.items()):
            options[index] = theme.shorten(layer.name, 12), "" if layer.visible else "It is hidden."
        bar.columns(radio_buttons(options, self.chosen_layer, self.choose_layer), 3)

    def _target(self) -> int | str:
        if self.chosen_layer is not None:
            return self.chosen_layer
        for gid in set(self.gids).difference(self._suitable):
            self._suitable[gid] = self.editor.layer_for(gid)
        # The highest that any tile of a stamp needs, so that none leaves a hole in the ground.
        targets = [self._suitable[gid] for gid in self.gids]
        return max(targets, key=lambda target: target if isinstance(target, int) else math.inf)

    def _layer_to_erase(self, cell: Cell) -> int | None:
        """The topmost with a tile there. The ground is spared, since that would leave a hole."""
        if self.chosen_layer is not None:
            return self.chosen_layer
        layers = [index for index, layer in self.tile_layers.items() if layer.visible]
        if self.editor.level.grid.contains(cell):
            for index in reversed(layers[1:]):
                if self.tile_layers[index].gids[cell[::-1]]:
                    return index
        target = self._target() if self.gids else None
        return target if isinstance(target, int) and self.may_erase(target, layers) else None

    def may_erase(self, index: int, layers: list[int]) -> bool:
        """Whether to erase on the layer that it would paint, when no other has a tile on top."""
        return layers[:1] != [index] or len(layers) == 1
