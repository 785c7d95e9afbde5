"""A map's bare ground, which a new map starts with and a resized one gets more of."""

from typing import NamedTuple

import numpy as np

from ..collision.terrain import roles_on
from ..layers import TileLayer
from ..rules import Role, Rules
from ..tiled.tile_data import Gids
from ..tiled_map import TiledMap
from .tiles import commonest

_VARIANT_SHARE = 0.4  # of the commonest tile's count; a rarer tile is a decoration
_VARIANT_MIXING = 0.5  # of how often it would lie beside the commonest, if they were shuffled


class Ground(NamedTuple):
    gids: list[int]
    """The commonest tile, and then its variants: those that are scattered among it."""

    @classmethod
    def of_map(cls, tiled_map: TiledMap, rules: Rules) -> "Ground":
        """That of the lowest layer with plain tiles. With none, it is empty cells."""
        for layer in tiled_map.layers:
            if isinstance(layer, TileLayer) and (plain := _plain_tiles(tiled_map, layer, rules)):
                return cls._among(layer, plain)
        return cls([0])

    @classmethod
    def of_layer(cls, tiled_map: TiledMap, layer: TileLayer, rules: Rules) -> "Ground":
        """If all of its tiles block or cost, as a sea does, it is made of those."""
        used = list(filter(None, layer.used_gids.tolist()))
        return cls._among(layer, _plain_tiles(tiled_map, layer, rules) or used)

    def scatter(self, shape: tuple[int, int], random: np.random.Generator) -> Gids:
        return random.choice(np.array(self.gids, np.uint32), shape)

    @classmethod
    def _among(cls, layer: TileLayer, gids: list[int]) -> "Ground":
        main = commonest(layer, gids)
        is_main = layer.gids == main
        around = np.pad(is_main, 1, mode="edge").astype(np.uint8)
        touching = around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:]
        expected = 4 * is_main.mean()
        found, counts = np.unique(layer.gids[np.isin(layer.gids, gids)], return_counts=True)
        is_common = (counts >= _VARIANT_SHARE * is_main.sum()) & (found != main)
        variants = [
            gid
            for gid in found[is_common].tolist()
            if touching[layer.gids == gid].mean() > _VARIANT_MIXING * expected
        ]
        return cls([main, *variants])


def _plain_tiles(tiled_map: TiledMap, layer: TileLayer, rules: Rules) -> list[int]:
    return [gid for gid, role in roles_on(tiled_map, layer, rules).items() if role == Role()]
