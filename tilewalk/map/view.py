"""A level on the screen."""

from collections.abc import Iterable, Set
from itertools import groupby

import arcade
import numpy as np
from arcade.types import Color

from levels import Layer, Level, MapObject, ObjectLayer, TiledMap
from pathing import Cell

from .cells import CellStamps
from .layers import LayerStamps, shown_objects, tint_of
from .pages import Pages, Sight
from .painter import Painter
from .pictures import Picture
from .stamps import EVERYWHERE, Box


class MapView:
    """Draws the visible layers of a level, and follows `level.map` as it is edited.

    `hidden_objects` holds the ids of tile objects to leave out, because something else draws them.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.hidden_objects: Set[int] = set()
        self._map, self._hidden = level.map, frozenset[int]()
        self._stamps = LayerStamps(level.map)
        self._textures: dict[Picture, arcade.Texture] = {}
        self._milliseconds = 0.0
        self._painter: Painter | None = None
        self._bands: list[tuple[list[Layer], Pages]] = []

    @property
    def background(self) -> Color | None:
        """The map's background colour, if it has one. `draw` doesn't clear the window."""
        colour = self.level.map.background
        return Color(*colour) if colour else None

    def texture(self, gid: int) -> arcade.Texture:
        """A tile's picture for a sprite or a palette: unflipped, and as it is animated just now."""
        self._follow_tilesets()
        picture, _ = self._stamps.images.picture(gid).at(self._milliseconds)
        if picture not in self._textures:
            box = arcade.hitbox.algo_bounding_box
            self._textures[picture] = arcade.Texture(picture.image, hit_box_algorithm=box)
        return self._textures[picture]

    def update(self, dt: float) -> None:
        """Advance the animated tiles."""
        self._milliseconds += 1000 * dt

    def draw(self, camera: arcade.Camera2D, *, parallax: bool = True) -> None:
        """Draw what an active camera sees."""
        is_current = self._map is self.level.map and self._hidden == self.hidden_objects
        if self._painter is None or not is_current:
            self.refresh()
        sight = Sight.of(camera)
        travel = np.subtract(camera.position, self._map.parallax_origin) * parallax
        for layers, pages in self._bands:
            x, y = (travel * np.subtract(1, layers[0].parallax)).tolist()
            pages.draw(sight, self._milliseconds, (x, y))

    def refresh(self, cells: Iterable[Cell] | None = None) -> None:
        """Catch up with an edit, repainting only what it touched.

        `draw` does this by itself. Naming all the cells whose tiles changed saves it the search.
        """
        before, self._map = self._map, self.level.map
        was_hidden, self._hidden = self._hidden, frozenset(self.hidden_objects)
        self._follow_tilesets()
        if self._painter is None or _styles(before) != _styles(self._map):
            self._start_again()
            return
        changed = None if cells is None else np.array(list(cells), np.intp).reshape(-1, 2)
        for (layers, pages), edited in zip(self._bands, _bands(self._map), strict=True):
            for index, (old, new) in enumerate(zip(layers, edited, strict=True)):
                if isinstance(old, ObjectLayer) and isinstance(new, ObjectLayer):
                    shown = shown_objects(old, was_hidden), shown_objects(new, self._hidden)
                    if boxes := _object_changes(*shown):
                        pages.replace(index, self._stamps.source(new, self._hidden), boxes)
                elif old is not new:
                    source, boxes = self._stamps.source(new, self._hidden), [EVERYWHERE]
                    if isinstance(source, CellStamps):
                        boxes = source.changes_from(pages.sources[index], changed)
                    pages.replace(index, source, boxes)
            layers[:] = edited

    def release(self) -> None:
        """Free the memory that it holds on the graphics card. Drawing again takes it back."""
        if self._painter:
            self._bands = []
            self._painter.release()
            self._painter = None

    def _follow_tilesets(self) -> None:
        old, new = self._stamps.map, self.level.map
        if (old.tilesets, old.geometry) != (new.tilesets, new.geometry):
            self._stamps, self._textures = LayerStamps(new), {}
            self.release()

    def _start_again(self) -> None:
        self._painter = painter = self._painter or Painter()
        self._bands = [
            (layers, Pages(painter, [self._stamps.source(layer, self._hidden) for layer in layers]))
            for layers in _bands(self._map)
        ]


def _bands(tiled_map: TiledMap) -> list[list[Layer]]:
    """Runs of visible layers that move together, and so can share pages."""
    visible = (layer for layer in tiled_map.layers if layer.visible and tint_of(layer)[3] > 0)
    return [list(layers) for _, layers in groupby(visible, lambda layer: layer.parallax)]


def _object_changes(old: list[MapObject], new: list[MapObject]) -> list[Box]:
    differing = set(old) ^ set(new)
    if [o for o in old if o not in differing] != [o for o in new if o not in differing]:
        return [EVERYWHERE]  # the same objects, in another order
    return [Box.around(item.outline.points) for item in differing]


def _styles(tiled_map: TiledMap) -> list[object]:
    return [
        (type(layer), layer.visible, tint_of(layer), layer.offset, layer.parallax)
        for layer in tiled_map.layers
    ]
