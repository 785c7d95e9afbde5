"""The links that a map's Portals make, for what reads a level without playing it."""

from pathing import Grid
from pathing.costs import MAX_COST

from .level import Level
from .objects import MapObject, ObjectRef
from .rules import truth


def linked_grid(level: Level) -> Grid:
    """The level's grid or, if it has Portals, a copy in which each is linked to its target."""
    portals = [item for item in level.map.objects if item.class_name == "Portal"]
    grid = level.grid.copy() if portals else level.grid
    for portal in portals:
        reference = portal.properties.get("target")
        target = level.map.object(reference) if isinstance(reference, ObjectRef) else None
        ends = {portal.cell, target.cell} if target else set()
        if target and len(ends) == 2 and all(map(grid.contains, ends)):
            one_way = bool(truth(portal.properties.get("one_way", False)))
            grid.link(portal.cell, target.cell, _cost(portal), one_way=one_way)
    return grid


def _cost(portal: MapObject) -> float:
    """As in the game, a value that won't do leaves the default."""
    try:
        cost = float(str(portal.properties.get("cost")))
    except ValueError:
        return 1
    return cost if 0 < cost <= MAX_COST else 1
