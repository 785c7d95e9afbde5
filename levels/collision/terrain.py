"""From a map's layers to the cost of every cell and the steps that are cut."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import within
from ..footprints import footprints
from ..layers import Layer, ObjectLayer, TileLayer
from ..objects import MapObject
from ..rules import Role, Rules, diagonal_mode
from ..tiled_map import TiledMap
from .coverage import Steps, TileCoverage, mark, object_footprints
from .cuts import clear_steps, find_cuts

Mask = NDArray[np.bool_]


class Effect(NamedTuple):
    """What one layer does, as arrays [y, x]. None stands for an array of zeros."""

    blocked: Mask | None = None
    steps: Steps | None = None
    bridged: Mask | None = None
    costs: NDArray[np.float64] | None = None


class Terrain(NamedTuple):
    """The effects of all the layers, combined."""

    costs: NDArray[np.float64]
    """0 where blocked."""
    cuts: Steps
    """A bit for each of the layout's directions 0 to 3."""
    effects: dict[Layer, Effect]
    rules: Rules


def build_terrain(tiled_map: TiledMap, rules: Rules, before: Terrain | None = None) -> Terrain:
    """Apply the rules. Layers that were there `before` aren't worked out again."""
    geometry = tiled_map.geometry
    known = before.effects if before and before.rules == rules else {}
    shape = geometry.height, geometry.width
    blocked, steps = np.zeros(shape, bool), np.zeros(shape, np.uint8)
    effects = {}
    for layer in tiled_map.layers:
        effect = effects[layer] = known.get(layer) or effect_of(tiled_map, layer, rules)
        if effect.bridged is not None:
            blocked &= ~effect.bridged
            clear_steps(steps, effect.bridged, geometry)
        if effect.blocked is not None:
            blocked |= effect.blocked
        if effect.steps is not None:
            steps |= effect.steps
    costs = ground_costs(effects.values(), shape)
    costs[blocked] = 0
    cuts = find_cuts(steps, ~blocked, geometry, diagonal_mode(tiled_map))
    return Terrain(costs, cuts, effects, rules)


def ground_costs(effects: Iterable[Effect], shape: tuple[int, ...]) -> NDArray[np.float64]:
    """What each cell would cost if it were open."""
    costs = np.ones(shape)
    for effect in effects:
        if effect.costs is not None:
            np.copyto(costs, effect.costs, where=effect.costs > 0)
    return costs


def effect_of(tiled_map: TiledMap, layer: Layer, rules: Rules, reason: str | None = None) -> Effect:
    """With a `reason`, only the tiles or objects that block for that reason count."""
    with within(layer):
        roles = {
            thing: role
            for thing, role in roles_on(tiled_map, layer, rules).items()
            if (role.blocks == reason if reason else any(role))
        }
        effect = _blank(roles.values(), (tiled_map.geometry.height, tiled_map.geometry.width))
        if isinstance(layer, TileLayer):
            _mark_tiles(tiled_map, layer, roles, effect)
        else:
            _mark_objects(roles, effect)
    return Effect(*(part if part is not None and part.any() else None for part in effect))  # type: ignore[arg-type]


def roles_on(tiled_map: TiledMap, layer: Layer, rules: Rules) -> dict[Any, Role]:
    """The role of each gid on a tile layer, or of each `MapObject` on an object layer."""
    if not isinstance(layer, TileLayer):
        return rules.object_roles(layer) if isinstance(layer, ObjectLayer) else {}
    layer_role = rules.layer_role(layer)
    gids = filter(None, layer.used_gids.tolist())
    return {gid: rules.tile_role(tiled_map.tile(gid), layer_role) for gid in gids}


def _blank(roles: Collection[Role], shape: tuple[int, int]) -> Effect:
    """Zeros for each part that these roles can touch."""
    blocks = any(role.blocks for role in roles)
    return Effect(
        np.zeros(shape, bool) if blocks else None,
        np.zeros(shape, np.uint8) if blocks else None,
        np.zeros(shape, bool) if any(role.bridge for role in roles) else None,
        np.zeros(shape) if any(role.cost for role in roles) else None,
    )


# A tile with shapes affects only the cells under them, with two exceptions. If the shapes block (a
# rock in mud), its cost applies to the whole tile. And a bridge opens the whole tile, since its
# shapes are its railings.
def _mark_tiles(
    tiled_map: TiledMap, layer: TileLayer, roles: dict[int, Role], effect: Effect
) -> None:
    coverage = TileCoverage(tiled_map, layer)
    shaped = {gid for gid in roles if tiled_map.tile(gid).shapes}
    if effect.blocked is not None:
        walls = {gid for gid, role in roles.items() if role.blocks}
        coverage.mark_cells(dict.fromkeys(walls - shaped, True), effect.blocked, effect.steps)
        coverage.mark_shapes(dict.fromkeys(walls & shaped, True), effect.blocked, effect.steps)
    if effect.bridged is not None:
        bridges = {gid for gid, role in roles.items() if role.bridge}
        coverage.mark_cells(dict.fromkeys(bridges, True), effect.bridged)
        coverage.mark_shapes(dict.fromkeys(bridges & shaped, True), effect.bridged)
    if effect.costs is not None:
        costs = {gid: role.cost for gid, role in roles.items() if role.cost}
        shape_costs = {gid: costs.pop(gid) for gid in shaped & set(costs) if not roles[gid].blocks}
        coverage.mark_cells(costs, effect.costs)
        coverage.mark_shapes(shape_costs, effect.costs)


def _mark_objects(roles: dict[MapObject, Role], effect: Effect) -> None:
    for (item, role), cover in zip(roles.items(), object_footprints(list(roles)), strict=True):
        whole = cover
        if item.tile and item.tile.shapes and (role.bridge or (role.cost and role.blocks)):
            (whole,) = footprints([[item.outline, *item.cover]], item.geometry)
        if role.blocks and effect.blocked is not None:
            mark(cover, True, effect.blocked, effect.steps)
        if role.bridge and effect.bridged is not None:
            mark(whole, True, effect.bridged)
        if role.cost and effect.costs is not None:
            mark(whole if role.blocks else cover, role.cost, effect.costs)
