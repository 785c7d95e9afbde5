"""Carries units over from one world to the next, when their level or scripts are reloaded."""

from typing import TYPE_CHECKING

from pathing import Cell, Point

from .placing import cells_round, nearest_centre, room_left
from .unit import Unit

if TYPE_CHECKING:
    from .world import World


def _put_back(world: "World", places: dict[Unit, Point]) -> None:
    """A unit lands beside its place if another is still on it, so those step aside and retry."""
    grid = world.grid
    for unit, point in places.items():
        unit.position = point
    astray = [unit for unit, point in places.items() if unit.position != point]
    taken = {*map(grid.to_cell, places.values()), *(unit.cell for unit in world.units)}
    for unit in astray:
        free = (cell for cell in cells_round(grid, unit.position) if cell not in taken)
        taken.add(aside := next(free, unit.cell))
        unit.position = grid.to_world(aside)
    for unit in astray:
        unit.position = places[unit]


class Snapshot:
    """Units and targets keep Tiled's cells, wherever in the world those now lie."""

    def __init__(self, old: "World") -> None:
        self._origin, self._layout = old.level.origin, old.grid.layout
        self._guests = [unit for unit in old.units if unit in old._guests]
        self._places = {unit: (unit.position, unit.agent.target_position) for unit in old.units}
        self._waypoints = [(stop.point, list(stop.units)) for stop in old.waypoints.queue]

    def bring_guests(self, world: "World") -> None:
        """Make again the units that neither the map nor a script will."""
        room = room_left(world.grid, world.service.agents)  # the map may have shrunk
        guests = [old for old in self._guests if not (old._stands_in and world._has_spawn_points)]
        for old in guests[:room]:
            script = world.classes.get(type(old).__name__, type(old))
            position = self._position(self._places[old][0], world)
            new = world.try_spawn(script, position, name=old.name)
            if isinstance(new, Unit):
                new.texture, new.scale, new.color = old.texture, old.scale, old.color
                new.speed, new.selectable, new.pushable = old.speed, old.selectable, old.pushable
                new._stands_in = old._stands_in
                world.successors[old] = new

    def restore(self, world: "World") -> None:
        by_id = {unit.map_object.id: unit for unit in world.units if unit.map_object}
        for old in self._places:
            new = (
                by_id.get(old.map_object.id) if old.map_object else world.successors.pop(old, None)
            )
            if new is not None and not new.is_freed:
                world.successors[old] = new
        heirs = world.successors.items()
        _put_back(world, {new: self._position(self._places[old][0], world) for old, new in heirs})
        for old, new in heirs:
            new.facing, target = old.facing, self._places[old][1]
            if new.rotates:
                new.angle = old.angle
            if target is not None and new.agent.target_position is None:
                new.move_to(world.grid.to_world(self._cell(target, world)))
        for point, units in self._waypoints:
            group = [world.successors[unit] for unit in units if unit in world.successors]
            world.move_group(group, world.grid.to_world(self._cell(point, world)), queued=True)

    def _cell(self, point: Point, world: "World") -> Cell:
        x, y = self._layout.to_cell(point)
        (old_left, old_top), (left, top) = self._origin, world.level.origin
        return x + old_left - left, y + old_top - top

    def _position(self, point: Point, world: "World") -> Point:
        cell = self._cell(point, world)
        unmoved = self._layout == world.grid.layout and self._origin == world.level.origin
        return point if unmoved and world.grid.contains(cell) else nearest_centre(world.grid, cell)
