"""From a map's layers to the cost of every cell and the steps that are cut."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import within
from ..layers import Layer, ObjectLayer, TileLayer
from ..rules import Role, Rules, diagonal_mode
from ..tiled_map import TiledMap
from .coverage import Steps, TileCoverage, mark, object_footprints
from .cuts import clear_steps, find_cuts
from .footprints import footprints

Mask = NDArray[np.bool_]


class Effect(NamedTuple):
    """What one layer does, as arrays [y, x]. None stands for an array of zeros."""

    blocked: Mask | None = None
    steps: Steps | None = None
    bridged: Mask | None = None
    costs: NDArray[np.float64] | None = None


class Terrain(NamedTuple):
    """What all the layers come to."""

    costs: NDArray[np.float64]
    """0 where blocked."""
    cuts: Steps
    """A bit for each of the layout's directions 0 to 3."""
    effects: dict[Layer, Effect]
    rules: Rules


def survey(tiled_map: TiledMap, rules: Rules, before: Terrain | None = None) -> Terrain:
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


def effect_of(
    tiled_map: TiledMap, layer: Layer, rules: Rules, keep: Callable[[Role], bool] = any
) -> Effect:
    """The effect of those of a layer's tiles or objects whose role passes `keep`."""
    geometry = tiled_map.geometry
    with within(layer):
        if isinstance(layer, TileLayer):
            by_gid = {
                gid: role for gid, role in tile_roles(tiled_map, layer, rules).items() if keep(role)
            }
            effect = _blank(list(by_gid.values()), (geometry.height, geometry.width))
            _mark_tiles(tiled_map, layer, by_gid, effect)
        elif isinstance(layer, ObjectLayer):
            effect = _mark_objects(layer, rules, keep, (geometry.height, geometry.width))
        else:
            return Effect()
    return Effect(*(part if part is not None and part.any() else None for part in effect))  # type: ignore[arg-type]


def tile_roles(tiled_map: TiledMap, layer: TileLayer, rules: Rules) -> dict[int, Role]:
    layer_role = rules.layer_role(layer)
    gids = filter(None, layer.used_gids.tolist())
    return {gid: rules.tile_role(tiled_map.tile(gid), layer_role) for gid in gids}


def _blank(roles: list[Role], shape: tuple[int, int]) -> Effect:
    """Zeros for each part that these roles can touch."""
    blocks = any(role.blocks for role in roles)
    return Effect(
        np.zeros(shape, bool) if blocks else None,
        np.zeros(shape, np.uint8) if blocks else None,
        np.zeros(shape, bool) if any(role.bridge for role in roles) else None,
        np.zeros(shape) if any(role.cost for role in roles) else None,
    )


# A tile's shapes stand for all of it, with two exceptions. Shapes that block are a rock on the mud,
# not the mud, so the cost is then the whole tile's. And a bridge's shapes are its railings.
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
        puddles = {gid: costs.pop(gid) for gid in shaped & set(costs) if not roles[gid].blocks}
        coverage.mark_cells(costs, effect.costs)
        coverage.mark_shapes(puddles, effect.costs)


def _mark_objects(
    layer: ObjectLayer, rules: Rules, keep: Callable[[Role], bool], shape: tuple[int, int]
) -> Effect:
    roles = {item: role for item, role in rules.object_roles(layer).items() if keep(role)}
    effect = _blank(list(roles.values()), shape)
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
    return effect
