"""What a map gives an editor to paint with: its terrains and its wall tiles."""

from functools import cached_property
from operator import index as as_integer

from ..errors import LevelError, quoted
from ..layers import TileLayer
from ..level import Level
from ..terrain_sets import TerrainSet, TerrainType
from ..tiled.includes import TEMPLATE_ONLY_GID
from ..tiled.read_terrain_sets import read_terrain_sets
from ..tilesets import GID_MASK
from . import tiles
from .layer_choice import WALLS


class Materials:
    """`spare_wall` is the gid to use on an empty layer called Walls, as a new map has."""

    def __init__(self, level: Level, spare_wall: int = 0) -> None:
        self._level, self.spare_wall = level, spare_wall

    @cached_property
    def terrain_sets(self) -> list[TerrainSet]:
        file = self._level.file
        return read_terrain_sets(file.data, file.source.parent, file.original)

    @cached_property
    def terrains(self) -> tuple[TerrainType, ...]:
        return tuple(terrain for each in self.terrain_sets for terrain in each.terrains)

    def terrain(self, wanted: TerrainType | str) -> TerrainType:
        """By name, or like one from before the map was last read afresh."""
        for terrain in self.terrains:
            if isinstance(wanted, str):
                if terrain.name == wanted:
                    return terrain
            elif (terrain.number, terrain.set.patterns) == (wanted.number, wanted.set.patterns):
                return terrain
        names = ", ".join(quoted(terrain.name) for terrain in self.terrains) or "none"
        name = wanted if isinstance(wanted, str) else wanted.name
        raise LevelError(f"it has no terrain {quoted(name)}; its terrains are {names}")

    @cached_property
    def wall_tiles(self) -> dict[int, int]:
        """For each layer's index, its commonest wall when it was read."""
        original, rules, found = self._level.file.original, self._level.terrain.rules, {}
        for index, layer in enumerate(original.layers):
            if isinstance(layer, TileLayer):
                own = tiles.commonest(layer, tiles.plain_walls(original, layer, rules))
                found[index] = own or (self.spare_wall if layer.name == WALLS else 0)
        return {index: gid for index, gid in found.items() if gid}

    def checked_gid(self, gid: int) -> int:
        gid = as_integer(gid)
        is_real = 0 < gid < 2**32 and gid & GID_MASK < TEMPLATE_ONLY_GID
        if gid and not (is_real and self._level.stored_map.tile(gid).image):
            raise LevelError(f"none of its tilesets has a tile with the gid {gid}")
        return gid
