"""A level on the screen."""

import os
from collections.abc import Callable, Set
from functools import cached_property
from itertools import groupby

import arcade
import numpy as np
from arcade.types import Color, RGBOrA255

from levels import Layer, Level, MapObject, ObjectLayer, TiledMap, load_level
from levels.depth import is_overhead
from pathing import Point

from .layers import LayerStamps, shown_objects, tint_of
from .pages import Pages, VisibleArea
from .painted_marks import painted_marks
from .painter import Painter
from .pictures import Picture
from .sorted_sprites import SortedSprites
from .sprites import Sprites, flatten
from .stamps import EVERYWHERE, NOTHING, Box, Floats

_THUMBNAIL_SIZE = 64, 64
_FIXED = 1, 1  # the parallax of a layer that doesn't slide

_Group = tuple[list[Layer], Pages]


class MapView:
    """Draws a level, and sprites that pass behind its trees and under its roofs, in any window.

    It draws the visible layers, painted walls and costs, and follows `level.map` as it is edited.
    `hidden_objects` holds the ids of tile objects to leave out, because something else draws them.
    """

    def __init__(self, level: Level | str | os.PathLike[str]) -> None:
        self.level = level = level if isinstance(level, Level) else load_level(level)
        self.hidden_objects: Set[int] = set()
        self.outline_color: RGBOrA255 = Color(255, 255, 255, 230)
        self._map, self._hidden = level.map, frozenset[int]()
        self._stamps, self._painter = LayerStamps(level.map), Painter()
        self._thumbnails: dict[Picture, arcade.Texture] = {}
        self._milliseconds = 0.0
        self._groups = self._make_groups()
        self._painted_marks = Pages(self._painter, [painted_marks(level)])

    def thumbnail(self, gid: int) -> arcade.Texture:
        """A small picture of a tile, for a palette: unflipped, and as it is animated just now."""
        picture, _ = self._stamps.images.picture(gid).at(self._milliseconds)
        if picture not in self._thumbnails:
            image, box = picture.image.copy(), arcade.hitbox.algo_bounding_box
            image.thumbnail(_THUMBNAIL_SIZE)  # a tile can be larger than any texture
            self._thumbnails[picture] = arcade.Texture(image, hit_box_algorithm=box)
        return self._thumbnails[picture]

    def update(self, dt: float) -> None:
        """Advance the animated tiles."""
        self._milliseconds += 1000 * dt

    def draw(
        self,
        camera: arcade.Camera2D,
        sprites: Sprites = (),
        *,
        outlined: Sprites = (),
        beneath: Callable[[], object] = lambda: None,
        offset: Point = (0, 0),
        parallax: bool = True,
    ) -> None:
        """Draw what a camera sees of the map, and of some sprites that are on it.

        `sprites` is a sprite, a SpriteList, or a list of either. Where one that is also in
        `outlined` is hidden, its outline shows. `beneath` is called to draw marks over the map and
        under the upright sprites. `offset` moves the map and the sprites, but not those marks.
        """
        if self._map is not self.level.map or self._hidden != self.hidden_objects:
            self._refresh()
        with camera.activate():
            visible = VisibleArea.of(camera)
            travel = np.subtract(camera.position, np.add(self._map.parallax_origin, offset))
            shifts = [
                travel * parallax * np.subtract(1, layers[0].parallax) + offset
                for layers, _ in self._groups
            ]
            split = self._foreground()
            self._draw_groups(self._groups[:split], shifts[:split], visible)
            if self._painted_marks.sources[0] is not NOTHING:
                self._painted_marks.draw(visible, shift=offset)
            if (given := flatten(sprites)).sprites:
                behind = (layer for layers, _ in self._groups[:split] for layer in layers)
                self._sorted.follow(
                    [each for each in behind if each.parallax == _FIXED], self._hidden
                )
                self._sorted.draw(
                    given,
                    visible,
                    offset,
                    self._milliseconds,
                    beneath=beneath,
                    outlined=set(flatten(outlined).sprites),
                    outline_colour=Color.from_iterable(self.outline_color),
                )
            else:
                beneath()
            self._draw_groups(self._groups[split:], shifts[split:], visible)

    def _draw_groups(
        self, groups: list[_Group], shifts: list[Floats], visible: VisibleArea
    ) -> None:
        for (_, pages), (x, y) in zip(groups, shifts, strict=True):
            pages.draw(visible, self._milliseconds, (x, y))

    @cached_property
    def _sorted(self) -> SortedSprites:
        return SortedSprites(self.level, self._stamps, self._painter)

    def _foreground(self) -> int:
        """The first group that is drawn after the sprites: an overhead one, with parallax.

        It slides over the map, so it can't be part of the cover.
        """
        for index, (layers, _) in enumerate(self._groups):
            if layers[0].parallax != _FIXED and any(map(is_overhead, layers)):
                return index
        return len(self._groups)

    def _refresh(self) -> None:
        """Catch up with an edit, repainting only what it touched."""
        before, self._map = self._map, self.level.map
        was_hidden, self._hidden = self._hidden, frozenset(self.hidden_objects)
        self._painted_marks.replace(0, painted_marks(self.level))
        if len(before.layers) != len(self._map.layers):
            self._groups = self._make_groups()
            return
        for (layers, pages), edited in zip(self._groups, _parallax_groups(self._map), strict=True):
            for index, (old, new) in enumerate(zip(layers, edited, strict=True)):
                if isinstance(old, ObjectLayer) and isinstance(new, ObjectLayer):
                    shown = shown_objects(old, was_hidden), shown_objects(new, self._hidden)
                    if boxes := _object_changes(*shown):
                        pages.replace(index, self._stamps.source(new, self._hidden), boxes)
                elif old is not new:
                    pages.replace(index, self._stamps.source(new, self._hidden))
            layers[:] = edited

    def _make_groups(self) -> list[_Group]:
        source = self._stamps.source
        return [
            (layers, Pages(self._painter, [source(layer, self._hidden) for layer in layers]))
            for layers in _parallax_groups(self._map)
        ]


def _parallax_groups(tiled_map: TiledMap) -> list[list[Layer]]:
    """Runs of visible layers that move together, and so can share pages."""
    visible = (layer for layer in tiled_map.layers if layer.visible and tint_of(layer)[3] > 0)
    return [list(layers) for _, layers in groupby(visible, lambda layer: layer.parallax)]


def _object_changes(old: list[MapObject], new: list[MapObject]) -> list[Box]:
    differing = set(old) ^ set(new)
    if [o for o in old if o not in differing] != [o for o in new if o not in differing]:
        return [EVERYWHERE]  # the same objects, in another order
    return [Box.around(item.outline.points) for item in differing]
