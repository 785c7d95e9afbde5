"""Goes through a map for what looks like a rule and did nothing, and counts the cells of each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np

from ..collision.marking import marking_of
from ..collision.terrain import Mask, Terrain
from ..layers import Layer, TileLayer
from ..objects import MapObject
from ..rules import PLAIN, Role
from ..tiled_map import TiledMap
from ..tilesets import Tile
from .clue import Clue, Guess, Matters
from .things import layer_clues, mistakes_of, monster_clues, thing_clues

_LEAST_SHOWN = 0.75
"""A guess to block something is doubtful if less than this share of it is uncovered."""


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
        is_placed = self.remark.startswith(self.place)
        return self.remark if is_placed else f"{self.remark} (on {self.place})"


def find_mistakes(stored_map: TiledMap, terrain: Terrain) -> list[tuple[str, str]]:
    """The place and the remark of each clue that loading warns of."""
    found = _sightings(stored_map, terrain, lambda thing, _: mistakes_of(thing, terrain.rules))
    return [(each.place, each.clue.remark) for each in found if each.clue.is_mistake]


def find_unread(stored_map: TiledMap, terrain: Terrain, reached: Mask) -> list[Unread]:
    """Those that touch the most cells come first. `reached` is where units can go."""
    by_remark: dict[str, list[Sighting]] = {}
    rules, found = terrain.rules, []
    for sighting in _sightings(stored_map, terrain, partial(thing_clues, rules=rules)):
        by_remark.setdefault(sighting.clue.remark, []).append(sighting)
    spawns = (item for item in rules.conventions.map(stored_map).objects if item.is_spawn)
    has_spawns = any(not any(monster_clues(item, rules)) for item in spawns)
    for remark, alike in by_remark.items():
        matters, cells = alike[0].clue.matters, _cells(stored_map, alike)
        guesses = [sighting.clue.guess for sighting in alike]
        if matters is Matters.IF_NO_SPAWNS and has_spawns:
            continue
        if matters in (Matters.IF_OPEN, Matters.IF_MOSTLY_OPEN):
            bridged, tiled = _above({sighting.layer for sighting in alike}, terrain)
            judged = cells & ~bridged
            shown = judged & ~tiled
            judged = shown if shown.any() else judged
            if matters is Matters.IF_OPEN and not terrain.costs[judged].any():
                continue
            if matters is Matters.IF_MOSTLY_OPEN and 2 * reached[judged].sum() <= judged.sum():
                continue
            if shown.sum() < cells.sum() * _LEAST_SHOWN or cells.all():
                # It may be a sea that goes on under the islands, or the camera's bounds.
                guesses = [guess._replace(is_likely=False) for guess in guesses]
        count = int(np.count_nonzero(cells))
        found.append(Unread(remark, count, alike[0].place, tuple(dict.fromkeys(guesses))))
    return sorted(found, key=lambda unread: -unread.cells)


def _sightings(
    stored_map: TiledMap, terrain: Terrain, clues_of: Callable[[Tile | MapObject, Role], list[Clue]]
) -> Iterator[Sighting]:
    rules, played_map = terrain.rules, terrain.rules.conventions.map(stored_map)
    for layer, effect in terrain.effects.items():
        roles, layer_role = effect.roles, rules.layer_role(layer)
        for each in rules.conventions.layer(layer).with_groups:
            for clue in layer_clues(each, layer_role, rules):
                yield Sighting(clue, str(each), layer, _touched(clue, roles))
        for key, role in roles.items():
            thing = key if isinstance(key, MapObject) else played_map.tile(key, layer)
            for clue in clues_of(thing, role):
                place = f"{layer}: {thing}" if thing is key else str(thing)
                yield Sighting(clue, place, layer, [key])


def _touched(clue: Clue, roles: Mapping[Any, Role]) -> list[Any]:
    """A layer's name says nothing of the things on it that have a cost, terrain or sides."""
    is_label = clue.matters is Matters.IF_MOSTLY_OPEN
    return [key for key, role in roles.items() if not is_label or role is PLAIN or role.blocks]


def _above(layers: set[Layer], terrain: Terrain) -> tuple[Mask, Mask]:
    """The cells that have a bridge above all of these layers, and those that have other ground."""
    bridged, tiled = np.zeros((2, *terrain.costs.shape), bool)
    for layer in takewhile(lambda layer: layer not in layers, reversed(terrain.effects)):
        effect = terrain.effects[layer]
        if effect.bridged is not None:
            effect.bridged.paint(bridged)
        if isinstance(layer, TileLayer) and layer.visible and effect.blocked is None:
            tiled |= layer.gids > 0
    return bridged, tiled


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
