"""A level on the screen."""

from collections.abc import Callable, Iterable, Set
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import arcade
import numpy as np
from arcade.types import Color

from levels import Layer, Level, MapObject, ObjectLayer, TiledMap
from levels.collision.terrain import Terrain
from levels.depth import is_overhead
from pathing import Point

from .atlas import Atlas
from .cover import Cover, DepthPainter
from .layers import LayerStamps, shown_objects, tint_of
from .pages import Pages, VisibleArea
from .painted_walls import painted_walls
from .painter import Painter
from .pictures import Picture
from .props import Props
from .sprite_painter import SpritePainter
from .sprites import SpriteReader, Sprites
from .stamps import EVERYWHERE, FLAT, NOTHING, Box

_THUMBNAIL_SIZE = 64, 64

_Group = tuple[list[Layer], Pages]


class _Depth(NamedTuple):
    cover: Cover
    props: Props
    terrain: Terrain
    """What they were made from, besides the map."""


class MapView:
    """Draws a level, and sprites that pass behind its trees and under its roofs, in any window.

    It draws the visible layers and painted walls, and follows `level.map` as it is edited.
    `hidden_objects` holds the ids of tile objects to leave out, because something else draws them.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.hidden_objects: Set[int] = set()
        self.outline_color = Color(255, 255, 255, 230)
        self._map, self._hidden = level.map, frozenset[int]()
        self._stamps, self._atlas = LayerStamps(level.map), Atlas(arcade.get_window().ctx)
        self._painter, self._reader = Painter(self._atlas), SpriteReader()
        self._known_depth: _Depth | None = None
        self._thumbnails: dict[Picture, arcade.Texture] = {}
        self._milliseconds = 0.0
        self._groups = self._make_groups()
        self._painted_walls = Pages(self._painter, [painted_walls(level)])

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
        outlined: Iterable[arcade.BasicSprite] = (),
        beneath: Callable[[], object] | None = None,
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

            def draw_groups(groups: list[_Group]) -> None:
                for layers, pages in groups:
                    x, y = (
                        travel * parallax * np.subtract(1, layers[0].parallax) + offset
                    ).tolist()
                    pages.draw(visible, self._milliseconds, (x, y))

            draw_groups(self._groups[: self._foreground])
            if self._painted_walls.sources[0] is not NOTHING:
                self._painted_walls.draw(visible, shift=offset)
            self._draw_sprites(visible, sprites, set(outlined), beneath, offset)
            draw_groups(self._groups[self._foreground :])

    def _draw_sprites(
        self,
        visible: VisibleArea,
        sprites: Sprites,
        outlined: Set[arcade.BasicSprite],
        beneath: Callable[[], object] | None,
        offset: Point,
    ) -> None:
        visible = visible.moved(-offset[0], -offset[1])
        rows = self._reader.read(sprites, visible.box, lambda: self._depth().props)
        if rows is None:
            if beneath:
                beneath()
            return
        patches = self._depth().cover.patches(visible, rows.boxes, self._milliseconds)
        painter, is_flat = self._sprite_painter, rows.feet == FLAT
        with self._painter.blending():
            painter.draw(rows, is_flat, patches, visible.scale, offset)
        if beneath:
            beneath()
        with self._painter.blending():
            painter.draw(rows, ~is_flat, patches, visible.scale, offset)
            if outlined:
                painter.outline(rows, outlined, self.outline_color, patches, visible.scale, offset)

    def _depth(self) -> _Depth:
        """It is made when the first sprite is drawn, and again after any edit."""
        if self._known_depth is None or self._known_depth.terrain is not self.level.terrain:
            groups = self._groups[: self._foreground]
            layers = [layer for group, _ in groups for layer in group if layer.parallax == (1, 1)]
            painters = self._painter, self._depth_painter
            cover = Cover(self.level, layers, self._hidden, self._stamps, painters)
            self._known_depth = _Depth(cover, Props(self.level, cover), self.level.terrain)
        return self._known_depth

    @cached_property
    def _depth_painter(self) -> DepthPainter:
        return DepthPainter(self._atlas)

    @cached_property
    def _sprite_painter(self) -> SpritePainter:
        return SpritePainter()

    @property
    def _foreground(self) -> int:
        """The first group that is drawn after the sprites: an overhead one, with parallax.

        It slides over the map, so it can't be part of the cover.
        """
        for index, (layers, _) in enumerate(self._groups):
            if layers[0].parallax != (1, 1) and any(map(is_overhead, layers)):
                return index
        return len(self._groups)

    def _refresh(self) -> None:
        """Catch up with an edit, repainting only what it touched."""
        before, self._map = self._map, self.level.map
        was_hidden, self._hidden = self._hidden, frozenset(self.hidden_objects)
        self._known_depth = None
        self._painted_walls.replace(0, painted_walls(self.level))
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
