"""The layers of a new map, and which layer a tile or a terrain belongs on."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..depth import is_overhead
from ..layers import Layer, TileLayer
from ..rules import Rules
from ..terrain_sets import TerrainSet
from ..tiled_map import TiledMap
from ..tilesets import GID_MASK, ImageFile
from ..transforms import apply, invert

LAYERS = GROUND, TERRAIN, BARRIERS, DETAILS, WALLS = (
    "Ground",
    "Terrain",
    "Barriers",
    "Details",
    "Walls",
)
"""Lowest first. A road on Terrain runs on under a river on Barriers, and Details has the bridge."""
_PROBE_REACH = 0.9  # of the way from a cell's centre to its corners

_read_sheet = lru_cache(maxsize=1)(ImageFile.read)  # a stamp's tiles share one


def layer_for_tile(
    tiled_map: TiledMap, rules: Rules, gid: int, sets: Iterable[TerrainSet]
) -> int | str:
    """A layer's index or, if the map has none that suits, the name for a new one.

    A tile joins others of its kind. Failing that, only one that hides the ground replaces it.
    """
    gid &= GID_MASK
    terrain_set = next((each for each in sets if gid in each.gids), None)
    layers = {
        index: layer
        for index, layer in enumerate(tiled_map.layers)
        if isinstance(layer, TileLayer) and layer.visible
    }
    kind = terrain_set.gids if terrain_set else [gid]
    if homes := [i for i, each in layers.items() if np.isin(each.used_gids & GID_MASK, kind).any()]:
        return max(homes, key=lambda i: np.isin(layers[i].gids & GID_MASK, kind).sum())
    role = rules.tile_role(tiled_map.tile(gid), rules.layer_role(Layer()))
    named = {layer.name: index for index, layer in layers.items()}
    if terrain_set and terrain_set.is_overlay:
        name = BARRIERS if role.blocks and BARRIERS in named else TERRAIN
    elif terrain_set or (not (role.blocks or role.bridge) and _fills_its_cell(tiled_map, gid)):
        open_layers = (i for i, layer in layers.items() if not rules.layer_role(layer).collision)
        return next(open_layers, GROUND)
    else:
        name = DETAILS
    return named.get(name, name)


def place_for_layer(tiled_map: TiledMap, name: str) -> int:
    """How many layers go under a new one, which is the top tile layer unless its name says not."""
    layers = enumerate(tiled_map.layers, 1)
    places = [n for n, layer in layers if isinstance(layer, TileLayer) and not is_overhead(layer)]
    if name == GROUND or not places:
        return 0
    if is_overhead(Layer(name=name)):
        return len(tiled_map.layers)
    return places[0] if name == TERRAIN else places[-1]


def _fills_its_cell(tiled_map: TiledMap, gid: int) -> bool:
    tile, layout = tiled_map.tile(gid), tiled_map.geometry.layout
    picture = tile.cut_from(_read_sheet(tile.image) if tile.image else None)
    if picture is None:
        return True
    corners = np.subtract(layout.corners((0, 0)), layout.to_world((0, 0)))
    probes = np.concatenate([corners, (corners + np.roll(corners, 1, axis=0)) / 2, [(0, 0)]])
    pixels = apply(invert(tiled_map.tile_transform(gid)), probes * _PROBE_REACH) // 1
    if (pixels < 0).any() or (pixels >= picture.size).any():
        return False
    x, y = pixels.astype(np.intp).T
    return bool((np.asarray(picture)[y, x, 3] == 255).all())
