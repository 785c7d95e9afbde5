"""What goes with putting an object down: room for it, a doorway, and a partner to point at."""

import numpy as np

from entities import Area, Door, Entity, Portal, World
from levels import LevelEditor, LevelError, MapObject, ObjectRef, TileLayer
from levels.collision.terrain import roles_on
from pathing import Cell

from .fields import profile_of
from .painting import Cells


def has_room(world: World, script: type[Entity], cell: Cell, item: MapObject | None = None) -> bool:
    """A door may go in a wall, an area over one, and a boat on the water."""
    profile = profile_of(world, script, item)
    return issubclass(script, Door | Area) or world.grid.is_walkable(cell, profile)


def check_room(
    world: World, script: type[Entity], cell: Cell, item: MapObject | None = None
) -> None:
    if not has_room(world, script, cell, item):
        raise LevelError("That cell is blocked, and this needs open ground.")


def links_to(world: World, script: type[Entity], other: MapObject | None) -> dict[str, ObjectRef]:
    """The properties that join a new object to the selected one, if they make a pair."""
    if not (other and (partner := world.classes.get(other.class_name))):
        return {}
    if issubclass(script, Area) and issubclass(partner, Door):
        return {"opens": ObjectRef(other.id)}
    if issubclass(script, Portal) and issubclass(partner, Portal) and not other.references:
        is_paired = any(other.id in item.references for item in world.level.map.objects)
        return {} if is_paired else {"target": ObjectRef(other.id)}
    return {}


def cut_doorway(editor: LevelEditor, cells: Cells) -> None:
    """A door opens a wall anyway, but a hedge or rampart would still be drawn in the gap."""
    level, (x, y) = editor.level, cells.T
    sets = {terrain.set for terrain in editor.terrains if terrain.set.is_overlay}
    gids, has_ground = [gid for each in sets for gid in each.gids], np.zeros(len(x), bool)
    for index, layer in enumerate(level.stored_map.layers):
        if isinstance(layer, TileLayer):
            roles = roles_on(level.stored_map, layer, level.terrain.rules)
            walls = [gid for gid in gids if gid in roles and roles[gid].blocks]
            if (is_wall := has_ground & np.isin(layer.gids[y, x], walls)).any():
                editor.paint_terrain(index, cells[is_wall], None)
            has_ground |= layer.gids[y, x] > 0
