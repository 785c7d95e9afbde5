"""Moves the player's units to another map. Each stays the same object, and its script runs on."""

from collections.abc import Sequence
from functools import partial

from pathing import Agent, Point

from ..placing import cells_round, nearest_centre
from ..population import Population
from ..scripting.signals import Signal
from ..spawning import enter
from ..unit import Unit, UnitWorld

_AGENT_SIGNALS = [name for name in Agent.__slots__ if not name.startswith("_")]


def places_round(world: UnitWorld, point: Point, units: Sequence[Unit]) -> list[Point]:
    """A free cell for each unit, nearest first. The first gets the very point, if it is free."""
    grid = world.grid
    taken = {unit.cell for unit in world.units} - {u.cell for u in units if u.world is world}
    free = (cell for cell in cells_round(grid, point) if cell not in taken)
    # In a full room, the rest get the point's cell, and land wherever is nearest.
    crowded = nearest_centre(grid, grid.to_cell(point))
    cells = [next(free, None) for _ in units]
    return [
        crowded if cell is None else point if cell == grid.to_cell(point) else grid.to_world(cell)
        for cell in cells
    ]


def move_unit(unit: Unit, old: Population, world: UnitWorld, point: Point) -> None:
    groups = [group for group, members in old.world.groups.items() if unit in members]
    runner, old_agent, is_visible = unit.__runner__, unit.agent, unit.visible
    if unit.map_object and unit.__provenance__.home == old.path:
        old.departed.add(unit.map_object.id)
    old.world.units.remove(unit)
    unit.__hooks__().leave_for(world)
    unit.position = point
    runner.clean_up(partial(enter, unit))
    unit.visible = is_visible
    for group in groups:
        unit.add_to_group(group)
    # It has a new agent, which must call what its script connected to the old one.
    signals: dict[object, Signal] = {
        getattr(old_agent, name): getattr(unit.agent, name) for name in _AGENT_SIGNALS
    }
    for signal, callback in list(runner.connections):
        if signal in signals:
            signal.disconnect(callback)
            runner.call(signals[signal].connect, callback)
