"""Puts sprites into a map that is already drawn: flat ones, then marks, then upright ones."""

from collections.abc import Callable, Sequence, Set

from arcade import BasicSprite
from arcade.types import Color

from levels import Layer, Level
from pathing import Point

from .cover import Cover
from .layers import LayerStamps
from .pages import VisibleArea
from .painter import Painter
from .props import Props
from .sprite_painter import SpritePainter, Target
from .sprites import GivenSprites, SpriteReader
from .stamps import FLAT


class SortedSprites:
    def __init__(self, level: Level, stamps: LayerStamps, painter: Painter) -> None:
        self._level, self._painter = level, painter
        self._cover = Cover(level, stamps, painter)
        self._props = Props(level, self._cover)
        self._reader, self._sprite_painter = SpriteReader(), SpritePainter()
        self._followed: object = None
        self._terrain = level.terrain

    def follow(self, layers: Sequence[Layer], hidden_objects: frozenset[int]) -> None:
        """Take these layers as what can hide a sprite. It costs little unless they have changed."""
        given, terrain = (list(layers), hidden_objects), self._level.terrain
        if given != self._followed or terrain is not self._terrain:
            self._followed, self._terrain = given, terrain
            self._cover.set_layers(layers, hidden_objects)
            self._props = Props(self._level, self._cover)

    def draw(
        self,
        sprites: GivenSprites,
        visible: VisibleArea,
        offset: Point,
        milliseconds: float,
        *,
        beneath: Callable[[], object],
        outlined: Set[BasicSprite],
        outline_colour: Color,
    ) -> None:
        visible = visible.moved(-offset[0], -offset[1])
        rows = self._reader.read(sprites, visible.box, self._props)
        if rows is None:
            beneath()
            return
        patches = self._cover.patches(visible, rows.boxes, milliseconds)
        target, is_flat = Target(patches, visible.scale, offset), rows.feet == FLAT
        with self._painter.blending():
            self._sprite_painter.draw(rows, is_flat, target)
        beneath()
        with self._painter.blending():
            self._sprite_painter.draw(rows, ~is_flat, target)
            if outlined:
                self._sprite_painter.outline(rows, outlined, outline_colour, target)
