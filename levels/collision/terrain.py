"""From a map's layers to each cell's cost, terrain and opacity, and the steps that are cut.

Everything here takes a map as its file has it. The `Rules` apply the game's conventions.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathing.grid.ground import OPACITIES

from ..errors import within
from ..layers import Layer, ObjectLayer, TileLayer
from ..rules import NO_WAY_IN, PLAIN, Role, Rules, diagonal_mode, void_mode
from ..tiled_map import TiledMap
from .coverage import Steps, TileCoverage
from .cuts import both_ways, clear_steps, find_cuts
from .marking import marking_of
from .patches import MetSteps, Patch
from .sides import EXITS, clear_sides, side_cuts

Mask = NDArray[np.bool_]


class Effect(NamedTuple):
    """What one layer does. A part is None if it has no cells."""

    blocked: Patch | None = None
    steps: MetSteps | None = None
    bridged: Patch | None = None
    costs: Patch | None = None
    walls: Patch | None = None
    """`blocked`, less closed terrain."""
    wall_steps: MetSteps | None = None
    ground: Patch | None = None
    sight: Patch | None = None
    sides: tuple[tuple[int, Patch], ...] = ()
    """Each combination of closed sides, and the cells that have it."""
    roles: Mapping[Any, Role] = {}
    """As `roles_on` gives them."""


class Terrain(NamedTuple):
    """The effects of all the layers, combined. Arrays that a map has no use for are None."""

    costs: NDArray[np.float64]
    """0 where blocked, by a wall or by closed terrain."""
    cuts: Steps
    """A bit for each of the layout's directions 0 to 3, and four places up, for the step back."""
    effects: dict[Layer, Effect]
    rules: Rules
    closed: Mask | None = None
    """Where closed terrain blocks, and no wall does."""
    ground: NDArray[np.uint8] | None = None
    """Each cell's terrain, by its number in `rules.terrain_numbers`, or 0."""
    sight: NDArray[np.uint8] | None = None
    """Each cell's `opaque`, by its place in the grid's `OPACITIES`."""

    def name_at(self, x: int, y: int) -> str | None:
        number = 0 if self.ground is None else self.ground[y, x]
        return list(self.rules.terrain_numbers)[number - 1] if number else None

    def is_closed_terrain(self, x: int, y: int) -> bool:
        return self.closed is not None and bool(self.closed[y, x])


def build_terrain(tiled_map: TiledMap, rules: Rules, before: Terrain | None = None) -> Terrain:
    """Apply the rules. Layers that were there `before` aren't worked out again."""
    geometry, mode = tiled_map.geometry, diagonal_mode(rules.conventions.map(tiled_map))
    known = before.effects if before and before.rules == rules else {}
    effects = {
        layer: known.get(layer) or effect_of(tiled_map, layer, rules) for layer in tiled_map.layers
    }
    parts, void = list(effects.values()), closed_void(tiled_map, rules)
    blocked, steps = _stack(tiled_map, void, [(e.bridged, e.blocked, e.steps) for e in parts])
    costs = ground_costs(parts, blocked.shape)
    costs[blocked] = 0
    cuts, walls, closed = find_cuts(steps, ~blocked, geometry, mode), blocked, None
    if any(effect.walls is not effect.blocked for effect in parts):
        # A fence goes on across water, but the water's own edge is no fence to a boat.
        walls, steps = _stack(tiled_map, void, [(e.bridged, e.walls, e.wall_steps) for e in parts])
        cuts |= find_cuts(steps, ~walls, geometry, mode)
        closed = blocked & ~walls
    if cuts.any():
        cuts = both_ways(cuts)
    if any(effect.sides for effect in parts):
        cuts |= side_cuts(closed_sides(tiled_map, parts), ~walls, geometry, mode)
    ground, sight = _ground(parts, blocked.shape), _sight(parts, blocked.shape)
    return Terrain(costs, cuts, effects, rules, closed, ground, sight)


def ground_costs(effects: Iterable[Effect], shape: tuple[int, ...]) -> NDArray[np.float64]:
    """What each cell would cost if it were open."""
    costs = np.ones(shape)
    for effect in effects:
        if effect.costs is not None:
            effect.costs.paint(costs)
    return costs


def closed_sides(tiled_map: TiledMap, effects: Iterable[Effect]) -> NDArray[np.uint8]:
    geometry = tiled_map.geometry
    sides = np.zeros((geometry.height, geometry.width), np.uint8)
    for effect in effects:
        if effect.bridged is not None:
            clear_sides(sides, effect.bridged, geometry)
        for bits, patch in effect.sides:
            left, top, right, bottom = patch.box
            sides[top:bottom, left:right][patch.mask()] |= bits
    return sides


def void_cells(tiled_map: TiledMap) -> Mask:
    """The cells that no tile layer has a tile on."""
    painted = np.zeros((tiled_map.geometry.height, tiled_map.geometry.width), bool)
    for layer in tiled_map.layers:
        if isinstance(layer, TileLayer) and layer.offset == (0, 0):
            painted |= layer.gids > 0
        elif isinstance(layer, TileLayer):
            gids = filter(None, layer.used_gids.tolist())
            TileCoverage(tiled_map, layer).mark_cells(dict.fromkeys(gids, True), painted)
    return ~painted


def closed_void(tiled_map: TiledMap, rules: Rules) -> Mask:
    """The cells that block for having no tile. They lie below every layer and bridge."""
    if void_mode(rules.conventions.map(tiled_map)) == "blocked":
        return void_cells(tiled_map)
    return np.zeros((tiled_map.geometry.height, tiled_map.geometry.width), bool)


def effect_of(tiled_map: TiledMap, layer: Layer, rules: Rules, reason: str | None = None) -> Effect:
    """With a `reason`, only the tiles or objects that block for that reason count."""
    with within(layer):
        every = roles_on(tiled_map, layer, rules)
        roles = {
            thing: role
            for thing, role in every.items()
            if (role.blocks == reason if reason else role is not PLAIN)
        }
        effect = _effect(tiled_map, layer, roles, rules) if roles else Effect()
    return effect._replace(roles=every)


def roles_on(tiled_map: TiledMap, layer: Layer, rules: Rules) -> dict[Any, Role]:
    """The role of each gid on a tile layer, or of each `MapObject` on an object layer."""
    if not isinstance(layer, TileLayer):
        return rules.object_roles(layer) if isinstance(layer, ObjectLayer) else {}
    layer_role, played = rules.layer_role(layer), rules.conventions.map(tiled_map)
    gids = filter(None, layer.used_gids.tolist())
    return {gid: rules.tile_role(played.tile(gid, layer), layer_role) for gid in gids}


# A tile with shapes affects only the cells under them, with these exceptions. If the shapes are a
# wall (a rock in mud), its cost and terrain apply to the whole tile. A bridge opens the whole tile,
# since its shapes are its railings. And sides are always those of the whole tile.
def _effect(tiled_map: TiledMap, layer: Layer, roles: dict[Any, Role], rules: Rules) -> Effect:
    marking, each = marking_of(tiled_map, layer), roles.items()
    blockers = {thing: role for thing, role in each if role.blocks}
    walls = {thing: role for thing, role in blockers.items() if not role.is_closed_terrain}
    sealed = {thing for thing, role in blockers.items() if role.blocks == NO_WAY_IN}
    blocked = marking.walls(blockers, sealed)
    wall_parts = blocked if len(walls) == len(blockers) else marking.walls(walls, sealed)

    bridges = {thing: True for thing, role in each if role.bridge}
    costs = {thing: role.cost for thing, role in each if role.cost}
    ground = {thing: rules.terrain_number(role.terrain) for thing, role in each if role.terrain}
    stated = ((thing, role.opaque) for thing, role in each if role.opaque is not None)
    sight = {thing: OPACITIES.index(opaque) for thing, opaque in stated}
    by_sides: dict[int, dict[Any, bool]] = {}
    for thing, role in each:
        if role.no_entry or role.no_exit:
            by_sides.setdefault(int(role.no_entry) | int(role.no_exit) << EXITS, {})[thing] = True
    sides = ((bits, marking.patch(things, np.uint8, things)) for bits, things in by_sides.items())
    return Effect(
        *blocked,
        marking.patch(bridges, bool, bridges),
        marking.patch(costs, np.float64, blockers),
        *wall_parts,
        marking.patch(ground, np.uint8, walls.keys() | sealed),
        marking.patch(sight, np.uint8, sealed),
        tuple((bits, patch) for bits, patch in sides if patch),
    )


def _stack(
    tiled_map: TiledMap,
    void: Mask,
    layers: Iterable[tuple[Patch | None, Patch | None, MetSteps | None]],
) -> tuple[Mask, Steps]:
    """The blocked cells and met steps, given each layer's bridges, cells and steps."""
    blocked, steps = void.copy(), np.zeros(void.shape, np.uint8)
    for bridged, cells, met in layers:
        if bridged is not None:
            bridged.paint(blocked, False)
            clear_steps(steps, bridged, tiled_map.geometry)
        if cells is not None:
            cells.paint(blocked)
        if met is not None:
            met.add_to(steps)
    return blocked, steps


def _ground(effects: list[Effect], shape: tuple[int, ...]) -> NDArray[np.uint8] | None:
    if not (patches := [effect.ground for effect in effects if effect.ground]):
        return None
    ground = np.zeros(shape, np.uint8)
    for patch in patches:
        patch.paint(ground)
    return ground


def _sight(effects: list[Effect], shape: tuple[int, ...]) -> NDArray[np.uint8] | None:
    if not any(effect.sight for effect in effects):
        return None
    sight = np.zeros(shape, np.uint8)
    for effect in effects:
        # What a lower layer says doesn't make a wall above it clear, nor a bridge opaque.
        for patch in filter(None, (effect.bridged, effect.walls)):
            patch.paint(sight, 0)
        if effect.sight is not None:
            effect.sight.paint(sight)
    return sight
