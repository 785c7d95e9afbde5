"""The tool for the map as a whole: its size, its layers and its tilesets."""

import os
import re
from functools import partial
from pathlib import Path

from levels import LevelError
from levels.map_file import BUNDLED
from pathing import Cell

from ... import theme
from ...stage import Stage
from ...widgets.controls import Button
from ...widgets.dialogs import Choice, Menu
from ...widgets.notices import Notices
from ...widgets.sidebar import Sidebar
from .tiles import TileTool
from .tool import Tool, showing_errors

# For each side, how a cell more there changes the width, the height, and where the old cells lie.
_SIDES = {"Left": (1, 0, 1, 0), "Right": (1, 0, 0, 0), "Top": (0, 1, 0, 1), "Bottom": (0, 1, 0, 0)}
_ORIENTATIONS = {"isometric": ("isometric", "staggered"), "hexagons": ("hexagonal",)}
"""Those that each bundled tileset is drawn for, if not orthogonal maps."""


class MapTool(Tool):
    name = "Map"

    def __init__(self, stage: Stage, notices: Notices, tiles: TileTool) -> None:
        super().__init__(stage, notices)
        self._tiles = tiles
        self._may_resize: set[Path] = set()
        self._bundled = sorted((BUNDLED / "tilesets").glob("*.tsx"))

    def fill_sidebar(self, bar: Sidebar) -> None:
        tiled_map = self.editor.level.map
        size = f"{tiled_map.geometry.width} by {tiled_map.geometry.height}"
        bar.heading("Size")
        footer = "Cells across and down. The top left corner stays where it is."
        ask_size = partial(self.ask, "Size", size, footer, self._set_size)
        bar.row(Button(f"{size} cells", ask_size, "Type another size."))
        for side in _SIDES:
            less = Button("-", partial(self._grow, side, -1), "Cut a line of cells off this side.")
            more = Button("+", partial(self._grow, side, 1), "Add a line of cells on this side.")
            bar.stepper(side, less, more)

        bar.heading("Layers")
        footer = "With Walls in its name it blocks, and with Roof it is drawn over people."
        ask_name = partial(self.ask, "New layer", "Layer", footer, self._add_layer)
        bar.row(Button("Add a layer", ask_name, "An empty layer of tiles, over the others."))
        bar.heading("Add a tileset")
        present = {tileset.name for tileset in tiled_map.tilesets}
        buttons = [
            Button(path.stem, partial(self._add_tileset, path), enabled=path.stem not in present)
            for path in self._bundled
            if tiled_map.geometry.orientation in _ORIENTATIONS.get(path.stem, ("orthogonal",))
        ]
        footer = f"A Tiled tileset, or an image of tiles, from {self._folder}"
        ask_file = partial(self.ask, "Add a tileset", "", footer, self._add_typed_tileset)
        bar.columns([*buttons, Button("A file…", ask_file, "A tileset or image of your own.")], 3)
        layers = ", ".join(layer.name for layer in reversed(tiled_map.layers))
        bar.note(theme.shorten(f"Layers, from the top: {layers or 'none'}.", 400))

    @property
    def _folder(self) -> Path:
        return self.editor.level.file.folder

    def _grow(self, side: str, cells: int) -> None:
        geometry = self.editor.level.map.geometry
        across, down, x, y = (cells * part for part in _SIDES[side])
        self._resize(geometry.width + across, geometry.height + down, (x, y))

    def _set_size(self, text: str) -> None:
        if not (found := re.fullmatch(r"(\d{1,9})[^\d.-]+(\d{1,9})", text)):
            raise LevelError("A size is two whole numbers, such as 40 by 25.")
        self._resize(int(found[1]), int(found[2]), (0, 0))

    def _resize(self, width: int, height: int, offset: Cell) -> None:
        """A `.world` isn't the editor's to change, so the first resize of one of its maps asks."""
        editor, world_file = self.editor, self.stage.game.world_file
        path = editor.level.path

        def resize() -> None:
            self._may_resize.add(path)
            with showing_errors(self.notices):
                editor.resize(width, height, offset)

        if world_file is None or path not in world_file.maps or path in self._may_resize:
            resize()
            return
        risk = "It may then overlap its neighbours, or no longer meet them."
        choices = Choice("Keep its size"), Choice("Resize it anyway", resize, risk)
        footer = f"Only Tiled can move the maps of {theme.shorten(world_file.path.name, 30)}."
        Menu("This map is part of a world", choices, footer).show()

    def _add_layer(self, name: str) -> None:
        self._tiles.choose_layer(self.editor.add_layer(name))
        self.notices.say(f"Tiles now paints on {name}.", theme.SELECTED)

    def _add_typed_tileset(self, text: str) -> None:
        # Path's own `expanduser` raises for an unknown user.
        self._add_tileset(self._folder / os.path.expanduser(text.strip("\"'")))  # noqa: PTH111

    def _add_tileset(self, path: Path) -> None:
        tileset = self.editor.add_tileset(path)
        if tileset.count or tileset.described:
            self._tiles.choose_tile(
                tileset.first_gid + (0 if tileset.count else min(tileset.described))
            )
        self.notices.say(f"{tileset.name} is in the palette, under Tiles.", theme.SELECTED)
