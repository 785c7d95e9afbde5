"""Edits to tile layers."""

from dataclasses import replace

import numpy as np

from ..collision.terrain import Mask, roles_on
from ..layers import Layer, TileLayer
from ..rules import Rules
from ..tiled.read_grid import painted_box, union
from ..tiled.tile_data import Gids
from ..tiled_map import TiledMap


def with_layer(tiled_map: TiledMap, index: int, layer: Layer) -> TiledMap:
    return replace(
        tiled_map, layers=(*tiled_map.layers[:index], layer, *tiled_map.layers[index + 1 :])
    )


def paint(tiled_map: TiledMap, index: int, cells: Mask, gid: int) -> TiledMap:
    gids = tile_layer(tiled_map, index).gids
    return with_gids(tiled_map, index, np.where(cells, np.uint32(gid), gids))


def with_gids(tiled_map: TiledMap, index: int, gids: Gids) -> TiledMap:
    layer = tile_layer(tiled_map, index)
    if np.array_equal(layer.gids, gids):
        return tiled_map
    gids.flags.writeable = False
    return with_layer(tiled_map, index, replace(layer, gids=gids))


def tile_layer(tiled_map: TiledMap, index: int) -> TileLayer:
    layer = tiled_map.layers[index]
    assert isinstance(layer, TileLayer)
    return layer


def count_layers(tiled_map: TiledMap) -> int:
    return sum(isinstance(layer, TileLayer) for layer in tiled_map.layers)


def keeps_its_size(tiled_map: TiledMap) -> bool:
    """Whether the map would load with the grid it has. An infinite one's follows its tiles."""
    if not tiled_map.infinite:
        return True
    layers = (layer for layer in tiled_map.layers if isinstance(layer, TileLayer))
    box = union([painted_box(layer.gids) for layer in layers])
    return box == (0, 0, tiled_map.geometry.width, tiled_map.geometry.height)


def plain_walls(tiled_map: TiledMap, layer: Layer, rules: Rules) -> list[int]:
    """On a collision layer that lies on the grid, the gids that block just their own cell."""
    if not isinstance(layer, TileLayer) or layer.offset != (0, 0):
        return []
    if not rules.layer_role(layer).collision:
        return []
    roles = roles_on(tiled_map, layer, rules).items()
    return [
        gid
        for gid, role in roles
        if role.blocks and not role.bridge and not tiled_map.tile(gid).shapes
    ]


def commonest(layer: Layer, gids: list[int]) -> int:
    """Which of these gids the layer uses most, or 0."""
    if not gids or not isinstance(layer, TileLayer):
        return 0
    found, counts = np.unique(layer.gids[np.isin(layer.gids, gids)], return_counts=True)
    return int(found[counts.argmax()])
