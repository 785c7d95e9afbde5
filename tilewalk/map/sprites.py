"""Reads Arcade's sprites into arrays: where each is, where its feet are, and in what order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import arcade
import numpy as np
from arcade import BasicSprite, SpriteList
from numpy.typing import NDArray

from entities import Unit

from .pictures import body_of, extent_of
from .props import Props
from .stamps import FLAT, OVERHEAD, UNIT_CORNERS, Box, Floats

Sprites = BasicSprite | Iterable[BasicSprite | Iterable[BasicSprite]]
"""A sprite, a SpriteList, or a list of either."""

_WHOLE = 0.0, 0.0, 1.0, 1.0

# Where Arcade draws a sprite. A Unit's own `position` is its agent's, and is slower to read.
_drawn_position = vars(BasicSprite)["position"].fget


class GivenSprites(NamedTuple):
    sprites: list[BasicSprite]
    list_colours: Floats
    """For each, the colour of the SpriteList that it was given in."""


@dataclass(frozen=True)
class SpriteRows:
    """The sprites in view, in the order in which they are drawn, with a row of each array each."""

    sprites: Sequence[BasicSprite]
    places: Floats
    """The centre, the width and height, the angle in radians, and the texture's id in the atlas."""
    parts: Floats
    """The part to draw: left, top, right and bottom, as fractions of the picture."""
    colours: Floats
    feet: Floats
    boxes: Floats
    """The left, bottom, right and top of that part in the world."""


class SpriteReader:
    def __init__(self) -> None:
        self._atlas = arcade.get_window().ctx.default_atlas
        self._textures: WeakKeyDictionary[arcade.Texture, list[float]] = WeakKeyDictionary()

    def read(self, given: GivenSprites, view: Box, props: Props) -> SpriteRows | None:
        """The sprites that can be seen in a box, or None if there are none."""
        sprites, list_colours = given
        centres, sizes = _array(_drawn_position, sprites, 2), _array(attrgetter("size"), sprites, 2)
        reach = np.hypot(*sizes.T)[:, None] / 2
        in_reach = np.flatnonzero(view.meets(*(centres - reach).T, *(centres + reach).T))
        near = [index for index in in_reach.tolist() if sprites[index].visible]
        if not near:
            return None
        sprites = [sprites[index] for index in near]
        angles = np.radians([getattr(sprite, "angle", 0) for sprite in sprites])
        textures = self._describe([sprite.texture for sprite in sprites])
        places = np.column_stack([centres[near], sizes[near], angles, textures[:, 0]])
        is_unit = np.array([isinstance(sprite, Unit) for sprite in sprites])
        # A character's picture is half padding. Others are drawn whole, as they may be painted on.
        parts, bodies = np.where(is_unit[:, None], textures[:, 1:5], _WHOLE), textures[:, 5:]
        colours = _array(attrgetter("color"), sprites, 4) / 255 * list_colours[near]
        feet = _feet(sprites, is_unit, places, bodies, props)
        order = np.argsort(-feet, kind="stable")
        places, parts = places[order], parts[order]
        ordered = [sprites[index] for index in order.tolist()]
        return SpriteRows(
            ordered, places, parts, colours[order], feet[order], _boxes(places, parts)
        )

    def _describe(self, textures: list[arcade.Texture]) -> Floats:
        """A row for each: its id in the atlas, its extent and its body."""
        index = {texture: n for n, texture in enumerate(dict.fromkeys(textures))}
        parts = [self._measure(texture) for texture in index]
        # Only now, since an atlas that fills up is rebuilt, and may give out new ids.
        ids = [self._atlas.get_texture_id(texture) for texture in index]
        return np.column_stack([ids, parts])[list(map(index.__getitem__, textures))]

    def _measure(self, texture: arcade.Texture) -> list[float]:
        """Add it to the atlas, and give its extent and its body."""
        if texture not in self._textures:
            self._atlas.add(texture)
            # A flipped or turned texture shares its image. Only the order of its corners differs.
            region = self._atlas.get_texture_region_info(texture.atlas_name)
            corners = np.reshape(region.texture_coordinates, (4, 2))
            top_left, top_right, bottom_left, _ = (corners > corners.mean(axis=0)).astype(float)
            axes = np.array([top_right - top_left, bottom_left - top_left])
            parts = extent_of(texture.image), body_of(texture.image)
            if not texture.image.getbbox():  # it may have been drawn in the atlas, as text is
                parts = _WHOLE, _WHOLE
            boxes = (Box.around((np.reshape(part, (2, 2)) - top_left) @ axes.T) for part in parts)
            self._textures[texture] = list(chain(*boxes))
        return self._textures[texture]


def flatten(given: Sprites) -> GivenSprites:
    sprites: list[BasicSprite] = []
    tinted = []
    waiting: list[object] = [given]
    while waiting:
        item = waiting.pop()
        if isinstance(item, BasicSprite):
            sprites.append(item)
        elif isinstance(item, SpriteList):
            start = len(sprites)
            sprites.extend(item if item.visible else ())
            tinted.append((slice(start, len(sprites)), item.color_normalized))
        elif isinstance(item, Iterable) and not isinstance(item, str):
            waiting.extend(reversed(list(item)))
        else:
            raise TypeError(f"expected a sprite, a SpriteList or a list of them, not {item!r}")
    colours = np.ones((len(sprites), 4))
    for rows, colour in tinted:
        colours[rows] = colour
    return GivenSprites(sprites, colours)


def _array(read: Callable[[Any], Any], sprites: Sequence[BasicSprite], columns: int) -> Floats:
    values = chain.from_iterable(map(read, sprites))
    return np.fromiter(values, np.float64, len(sprites) * columns).reshape(-1, columns)


def _feet(
    sprites: Sequence[BasicSprite],
    is_unit: NDArray[np.bool_],
    places: Floats,
    bodies: Floats,
    props: Props,
) -> Floats:
    is_upright = [getattr(sprite, "y_sort", True) for sprite in sprites]
    feet = np.where(is_upright, places[:, 1], FLAT)  # a Unit stands at its position
    others = np.flatnonzero(~is_unit).tolist()
    bottoms = _boxes(places[others], bodies[others])[:, 1].tolist()
    for index, bottom in zip(others, bottoms, strict=True):
        feet[index] = props.feet(sprites[index], bottom, is_upright[index])
    feet[[bool(getattr(sprite, "overhead", False)) for sprite in sprites]] = OVERHEAD
    return feet


def _boxes(places: Floats, parts: Floats) -> Floats:
    """The box in the world round a part of each sprite's picture."""
    fractions = parts[:, :2] + UNIT_CORNERS[:, None] * (parts[:, 2:] - parts[:, :2])
    across, up = np.moveaxis((fractions - 0.5) * places[:, 2:4] * (1, -1), -1, 0)
    cos, sin = np.cos(places[:, 4]), np.sin(places[:, 4])
    x, y = places[:, 0] + across * cos + up * sin, places[:, 1] + up * cos - across * sin
    return np.column_stack([x.min(axis=0), y.min(axis=0), x.max(axis=0), y.max(axis=0)])
