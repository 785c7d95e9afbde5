"""Goes through a map for what looks like a rule and did nothing, and counts the cells of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from .clues import Clue, Guess, layer_clues, thing_clues
from .collision.marking import marking_of
from .collision.terrain import Mask, Terrain
from .layers import Layer
from .objects import MapObject
from .tiled_map import TiledMap


class Sighting(NamedTuple):
    clue: Clue
    place: str
    layer: Layer
    things: list[Any]
    """The gids or objects that it touches."""


@dataclass(frozen=True)
class Unread:
    """A property, class or name that looks like a rule, and did nothing."""

    remark: str
    cells: int
    place: str
    """The first layer, tile or object that has it."""
    guesses: tuple[Guess, ...] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.remark} (on {self.place})"


def sightings(stored_map: TiledMap, terrain: Terrain) -> Iterator[Sighting]:
    rules, played_map = terrain.rules, terrain.rules.conventions.map(stored_map)
    for layer, effect in terrain.effects.items():
        roles, layer_role = effect.roles, rules.layer_role(layer)
        for each in rules.conventions.layer(layer).with_groups:
            for clue in layer_clues(each, layer_role, rules.conventions):
                yield Sighting(clue, str(each), layer, list(roles))
        for key, role in roles.items():
            thing = key if isinstance(key, MapObject) else played_map.tile(key, layer)
            for clue in thing_clues(thing, role, rules):
                place = f"{layer}: {thing}" if thing is key else str(thing)
                yield Sighting(clue, place, layer, [key])


def find_unread(stored_map: TiledMap, terrain: Terrain) -> list[Unread]:
    """Those that touch the most cells come first."""
    by_remark: dict[str, list[Sighting]] = {}
    for sighting in sightings(stored_map, terrain):
        by_remark.setdefault(sighting.clue.remark, []).append(sighting)
    found = []
    for remark, alike in by_remark.items():
        cells = _cells(stored_map, alike)
        if not alike[0].clue.is_label or terrain.costs[cells].any():
            guesses = tuple(dict.fromkeys(sighting.clue.guess for sighting in alike))
            found.append(Unread(remark, int(np.count_nonzero(cells)), alike[0].place, guesses))
    return sorted(found, key=lambda unread: -unread.cells)


def _cells(stored_map: TiledMap, alike: list[Sighting]) -> Mask:
    geometry = stored_map.geometry
    cells = np.zeros((geometry.height, geometry.width), bool)
    by_layer: dict[Layer, dict[Any, bool]] = {}
    for sighting in alike:
        by_layer.setdefault(sighting.layer, {}).update(dict.fromkeys(sighting.things, True))
    for layer, things in by_layer.items():
        if patch := marking_of(stored_map, layer).patch(things, bool, things):
            patch.paint(cells)
        for item in things:
            is_point = isinstance(item, MapObject) and not item.cover
            if is_point and geometry.holds(*item.cell):
                cells[item.cell[::-1]] = True
    return cells
