"""A tileset's terrain sets, which Tiled's files call Wang sets: which tiles join up with which."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The way from a tile's centre to each of its edges and corners, in the order of a `Pattern`."""
EDGES, CORNERS = (0, 2, 4, 6), (1, 3, 5, 7)

Pattern = tuple[int, ...]
"""Tiled's Wang id: the number of the terrain at each edge and corner, or 0 for none."""
BLANK: Pattern = (0,) * len(AROUND)


@dataclass(frozen=True, eq=False)
class TerrainSet:
    """Gids here have their flip bits."""

    name: str
    slots: tuple[int, ...]
    """The places in a pattern that must match the neighbours': edges, corners or both."""
    names: tuple[str, ...]
    """Of its terrains, which are numbered from 1."""
    icons: tuple[int, ...]
    """For each terrain, the gid that stands for it in Tiled, or 0."""
    patterns: dict[int, Pattern] = field(repr=False)
    """Of each of its tiles, however it is flipped."""
    choices: dict[Pattern, dict[int, float]] = field(repr=False)
    """The tiles that may be painted for each pattern, and their probabilities."""

    @property
    def terrains(self) -> list["TerrainType"]:
        """Those that some tile shows."""
        shown = {number for pattern in self.choices for number in pattern if number}
        return [TerrainType(self, number) for number in sorted(shown)]

    @cached_property
    def is_overlay(self) -> bool:
        """Whether it has transitions to nothing, and so needs ground on a layer beneath it."""
        return any(not pattern[slot] for pattern in self.choices for slot in self.slots)

    @cached_property
    def lone_tiles(self) -> dict[int, int]:
        """For a narrow terrain's number, the tile for a cell with none of it around.

        Such a tile has a blank pattern, which Tiled can't store, so it is the terrain's icon.
        """
        return {
            terrain.number: icon
            for terrain in self.terrains
            if (icon := self.icons[terrain.number - 1]) and icon not in self.patterns
            if self.is_overlay and terrain.is_narrow
        }

    @cached_property
    def gids(self) -> list[int]:
        return [*self.patterns, *self.lone_tiles.values()]

    def choose(
        self, pattern: Pattern, count: int, random: np.random.Generator
    ) -> NDArray[np.uint32]:
        """So many tiles with that pattern, each picked by its probability."""
        weights = np.array(list(self.choices[pattern].values()))
        gids = np.array(list(self.choices[pattern]), np.uint32)
        return random.choice(gids, count, p=weights / weights.sum())

    def solid(self, number: int) -> Pattern:
        """The pattern of a tile that is all one terrain."""
        return tuple(number * (slot in self.slots) for slot in range(len(AROUND)))


class TerrainType(NamedTuple):
    """One terrain of a set, such as sand: what the terrain brush paints."""

    set: TerrainSet
    number: int

    @property
    def name(self) -> str:
        return self.set.names[self.number - 1] or f"{self.set.name} {self.number}"

    @property
    def gid(self) -> int:
        """A tile that shows it."""
        fullest = max(self.set.choices, key=lambda pattern: pattern.count(self.number))
        return self.set.icons[self.number - 1] or next(iter(self.set.choices[fullest]))

    @property
    def is_narrow(self) -> bool:
        """Whether it can be one cell wide, as a fence can, or any terrain of a blob set."""
        return any(
            pattern[edge] == self.number not in (pattern[edge - 1], pattern[edge + 1])
            for pattern in self.set.choices
            for edge in EDGES
        )
