"""What a map will be like when it is played, without running its scripts."""

from collections.abc import Mapping

from levels import Level, MapObject
from levels.portals import linked_grid
from levels.rules import truth
from pathing import Grid

from ..built_in import Door
from ..entity import Entity
from ..grid_edits import write_edits
from ..saving.records import MapRecord
from ..spawning import script_for
from ..unit import Unit

Classes = Mapping[str, type[Entity]]


def has_player(level: Level, classes: Classes) -> bool:
    scripts = ((item, script_for(item, level, classes)) for item in level.map.objects)
    return any(
        script and issubclass(script, Unit) and _flag(item, script, "selectable")
        for item, script in scripts
    )


def forecast_grid(level: Level, classes: Classes, record: MapRecord | None) -> Grid:
    """Its grid with portals and doors: as they start or, given a record, as they were left."""
    level.set_scripted(classes)
    grid, (left, top) = linked_grid(level).copy(), level.origin
    closed = {(x - left, y - top) for x, y in record.closed_doors} if record else set()
    for item in level.map.objects:
        script = classes.get(item.class_name)
        if script and issubclass(script, Door):
            for cell in filter(grid.contains, item.cells or [item.cell]):
                is_open = cell not in closed if record else _flag(item, script, "starts_open")
                grid.set_blocked(cell, not is_open)
    if record and record.grid:
        write_edits(grid, level, record.grid, ())
    return grid


def _flag(item: MapObject, script: type[Entity], name: str) -> bool:
    given = truth(item.properties.get(name))
    export = script.__exports__.get(name)
    return bool(export and export.default) if given is None else given
