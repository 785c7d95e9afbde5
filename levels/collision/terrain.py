"""From a map's layers to the cost of every cell and the steps that are cut."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import within
from ..footprints import Footprint, footprints
from ..layers import Layer, ObjectLayer, TileLayer
from ..objects import MapObject
from ..rules import Role, Rules, diagonal_mode
from ..tiled_map import TiledMap
from .coverage import Steps, TileCoverage, object_footprints
from .cuts import clear_steps, find_cuts
from .patches import (
    MetSteps,
    Patch,
    patch_of_array,
    patch_of_footprints,
    steps_of_array,
    steps_of_footprints,
)

Mask = NDArray[np.bool_]


class Effect(NamedTuple):
    """What one layer does. A part is None if it has no cells."""

    blocked: Patch | None = None
    steps: MetSteps | None = None
    bridged: Patch | None = None
    costs: Patch | None = None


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
            effect.bridged.paint(blocked, False)
            clear_steps(steps, effect.bridged, geometry)
        if effect.blocked is not None:
            effect.blocked.paint(blocked)
        if effect.steps is not None:
            effect.steps.add_to(steps)
    costs = ground_costs(effects.values(), shape)
    costs[blocked] = 0
    cuts = find_cuts(steps, ~blocked, geometry, diagonal_mode(tiled_map))
    return Terrain(costs, cuts, effects, rules)


def ground_costs(effects: Iterable[Effect], shape: tuple[int, ...]) -> NDArray[np.float64]:
    """What each cell would cost if it were open."""
    costs = np.ones(shape)
    for effect in effects:
        if effect.costs is not None:
            effect.costs.paint(costs)
    return costs


def effect_of(tiled_map: TiledMap, layer: Layer, rules: Rules, reason: str | None = None) -> Effect:
    """With a `reason`, only the tiles or objects that block for that reason count."""
    with within(layer):
        roles = {
            thing: role
            for thing, role in roles_on(tiled_map, layer, rules).items()
            if (role.blocks == reason if reason else any(role))
        }
        if isinstance(layer, TileLayer):
            return _effect_of_tiles(tiled_map, layer, roles)
        return _effect_of_objects(roles, tiled_map.geometry.width)


def roles_on(tiled_map: TiledMap, layer: Layer, rules: Rules) -> dict[Any, Role]:
    """The role of each gid on a tile layer, or of each `MapObject` on an object layer."""
    if not isinstance(layer, TileLayer):
        return rules.object_roles(layer) if isinstance(layer, ObjectLayer) else {}
    layer_role = rules.layer_role(layer)
    gids = filter(None, layer.used_gids.tolist())
    return {gid: rules.tile_role(tiled_map.tile(gid), layer_role) for gid in gids}


# A tile with shapes affects only the cells under them, with two exceptions. If the shapes block (a
# rock in mud), its cost applies to the whole tile. And a bridge opens the whole tile, since its
# shapes are its railings.
def _effect_of_tiles(tiled_map: TiledMap, layer: TileLayer, roles: dict[int, Role]) -> Effect:
    coverage, effect = TileCoverage(tiled_map, layer), Effect()
    shaped = {gid for gid in roles if tiled_map.tile(gid).shapes}
    if walls := {gid for gid, role in roles.items() if role.blocks}:
        blocked, steps = np.zeros(layer.gids.shape, bool), np.zeros(layer.gids.shape, np.uint8)
        coverage.mark_cells(dict.fromkeys(walls - shaped, True), blocked, steps)
        coverage.mark_shapes(dict.fromkeys(walls & shaped, True), blocked, steps)
        effect = effect._replace(blocked=patch_of_array(blocked), steps=steps_of_array(steps))
    if bridges := {gid for gid, role in roles.items() if role.bridge}:
        bridged = np.zeros(layer.gids.shape, bool)
        coverage.mark_cells(dict.fromkeys(bridges, True), bridged)
        coverage.mark_shapes(dict.fromkeys(bridges & shaped, True), bridged)
        effect = effect._replace(bridged=patch_of_array(bridged))
    if costs := {gid: role.cost for gid, role in roles.items() if role.cost}:
        shape_costs = {gid: costs.pop(gid) for gid in shaped & set(costs) if not roles[gid].blocks}
        cells = np.zeros(layer.gids.shape)
        coverage.mark_cells(costs, cells)
        coverage.mark_shapes(shape_costs, cells)
        effect = effect._replace(costs=patch_of_array(cells))
    return effect


def _effect_of_objects(roles: dict[MapObject, Role], width: int) -> Effect:
    walls: list[Footprint] = []
    bridges: list[Footprint] = []
    costs: list[tuple[Footprint, float]] = []
    for (item, role), cover in zip(roles.items(), object_footprints(list(roles)), strict=True):
        whole = cover
        if item.tile and item.tile.shapes and (role.bridge or (role.cost and role.blocks)):
            (whole,) = footprints([[item.outline, *item.cover]], item.geometry)
        if role.blocks:
            walls.append(cover)
        if role.bridge:
            bridges.append(whole)
        if role.cost:
            costs.append((whole if role.blocks else cover, float(role.cost)))
    return Effect(
        patch_of_footprints([(wall, True) for wall in walls]),
        steps_of_footprints(walls, width),
        patch_of_footprints([(bridge, True) for bridge in bridges]),
        patch_of_footprints(costs),
    )
