"""What can hide a sprite, kept in pages like the map's own.

The map is always drawn whole and first, so it is Tiled's picture. A sprite then leaves out its own
pixels that are behind something solid, and blends in what is translucent and in front of it. For
that, each texel of a page remembers the nearest solid thing there, and the *veil*: all that is
translucent and nearer still. The veil has one depth, so a sprite that stands between two
overlapping translucent things is tinted by both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from arcade.gl import Texture2D

from levels import Layer, Level, ObjectLayer, TileLayer
from levels.depth import is_overhead

from .feet import Feet
from .layers import LayerStamps, shown_objects
from .pages import Pages, VisibleArea
from .painter import Painter
from .stamps import FLAT, NOTHING, Box, Floats, Source, Stamps

_SPARE_PAGES = 8

# With premultiplied blending, an alpha of 1 replaces a value and an alpha of 0 keeps it.
_DEPTH_OUTPUT = """
layout(location = 0) out vec4 solid_nearness;
layout(location = 1) out vec4 veil_nearness;
layout(location = 2) out vec4 veil_colour;
layout(location = 3) out vec4 veil_alpha;
void put(vec4 colour) {
    if (colour.a == 0.0) discard;
    bool is_solid = colour.a > 0.998;
    vec4 replaced = vec4(nearness, 0.0, 0.0, 1.0), cleared = vec4(0.0, 0.0, 0.0, 1.0);
    solid_nearness = is_solid ? replaced : vec4(0.0);
    veil_nearness = replaced;
    veil_colour = is_solid ? cleared : colour;
    veil_alpha = is_solid ? cleared : colour.aaaa;
}
"""
TEXTURES = ("solid_nearness", "veil_nearness", "veil_colour", "veil_alpha", "overhead")
"""What a `Patch` holds. *Nearness* is how far a thing's feet are below the top of the page."""


class DepthPainter(Painter):
    """Paints the pages of upright things."""

    output = _DEPTH_OUTPUT
    formats = ((1, "f4"), (1, "f4"), (4, "f1"), (1, "f1"))


class Patch(NamedTuple):
    """The cover of one page's square of the world."""

    box: Box
    textures: Sequence[Texture2D]
    """As in `TEXTURES`. They reach a little past the box."""
    is_empty: bool


class Cover:
    """The cover that some of a level's layers give. Only pages with sprites on them are painted."""

    def __init__(self, level: Level, stamps: LayerStamps, painter: Painter) -> None:
        self.feet, self._stamps = Feet(level, stamps.images), stamps
        self._sources: dict[tuple[Layer, frozenset[int]], Source] = {}
        self._overhead = Pages(painter, [NOTHING], _SPARE_PAGES)
        self._upright = Pages(DepthPainter(painter.atlas), [NOTHING], _SPARE_PAGES)
        self._blank = painter.context.texture((1, 1), data=bytes(4))

    def set_layers(self, layers: Sequence[Layer], hidden_objects: frozenset[int]) -> None:
        # An edit shares the layers that it didn't touch, and their sources are kept.
        keys = [(layer, hidden_objects) for layer in layers]
        known = self._sources
        self._sources = {key: known[key] if key in known else self._source(*key) for key in keys}
        overhead = [self._sources[key] for key in keys if is_overhead(key[0])]
        upright = [self._sources[key] for key in keys if not is_overhead(key[0])]
        self._overhead.replace(0, _InOrder(overhead))
        self._upright.replace(0, _BackToFront(upright))

    def patches(self, visible: VisibleArea, boxes: Floats, milliseconds: float) -> list[Patch]:
        """The cover of the pages in view that any of these boxes, one a row, touch."""
        keys = [key for key in visible.pages() if key.box.meets(*boxes.T).any()]
        uprights = self._upright.textures(keys, milliseconds)
        overheads = self._overhead.textures(keys, milliseconds)
        return [
            Patch(
                key.box,
                [*(upright or [self._blank] * 4), *(overhead or [self._blank])],
                is_empty=not (upright or overhead),
            )
            for key, upright, overhead in zip(keys, uprights, overheads, strict=True)
        ]

    def nearest_feet(self, box: Box) -> float:
        """The lowest feet of the upright things whose pictures touch a box."""
        return float(self._upright.sources[0].within(box, 0).feet.min(initial=FLAT))

    def _source(self, layer: Layer, hidden_objects: frozenset[int]) -> Source:
        if is_overhead(layer):
            return self._stamps.source(layer, hidden_objects)
        if isinstance(layer, TileLayer) and self.feet.any_upright(layer):
            return self._stamps.tiles(layer, partial(self.feet.of_cells, layer))
        if isinstance(layer, ObjectLayer):
            shown = shown_objects(layer, hidden_objects)
            return self._stamps.objects(shown, layer, partial(self.feet.of_object, layer))
        return NOTHING


@dataclass(frozen=True)
class _InOrder:
    """A `Source` of the stamps of some others, each above the last."""

    sources: Sequence[Source]

    def within(self, box: Box, detail: int) -> Stamps:
        return Stamps.joined([source.within(box, detail) for source in self.sources])


class _BackToFront(_InOrder):
    """Only the upright ones, and the farthest first."""

    def within(self, box: Box, detail: int) -> Stamps:
        stamps = super().within(box, detail)
        order = np.argsort(-stamps.feet, kind="stable")
        return stamps.only(order[stamps.feet[order] != FLAT])
