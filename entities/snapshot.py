"""A world's units at one moment, to carry them over when the level or its scripts are reloaded."""

from pathing import Cell, Point

from .placing import cells_round, nearest_centre, room_left
from .unit import Unit, UnitWorld


class Snapshot:
    """Units and targets keep their coordinates in Tiled, even if an infinite map has grown."""

    def __init__(self, world: UnitWorld) -> None:
        self._map_origin, self._layout = world.level.origin, world.grid.layout
        self._spawned_by = dict(world.spawned_by)
        self._positions = {unit: unit.position for unit in world.units}
        self._targets = {unit: unit.agent.target_position for unit in world.units}
        self._waypoints = [(stop.point, list(stop.units)) for stop in world.orders.queue]
        self._respawned: dict[Unit, Unit] = {}

    def respawn_units(self, world: UnitWorld, has_spawn_points: bool) -> None:
        """Spawn again the units that neither the map nor a script will make."""
        wanted = {"game"} if has_spawn_points else {"game", "default"}
        units = [unit for unit in self._positions if self._spawned_by.get(unit) in wanted]
        for old in units[: room_left(world.grid, world.service.agents)]:  # the map may have shrunk
            script = world.classes.get(type(old).__name__, type(old))
            new = world.try_spawn(script, self._position(old, world), name=old.name)
            if isinstance(new, Unit):
                new.texture, new.scale, new.color = old.texture, old.scale, old.color
                new.speed, new.selectable, new.pushable = old.speed, old.selectable, old.pushable
                world.spawned_by[new] = self._spawned_by[old]
                self._respawned[old] = new

    def restore(self, world: UnitWorld) -> dict[Unit, Unit]:
        """Give units their places and orders back. Returns the unit that each old one became."""
        by_id = {unit.map_object.id: unit for unit in world.units if unit.map_object}
        successors = {}
        for old in self._positions:
            new = by_id.get(old.map_object.id) if old.map_object else self._respawned.get(old)
            if new is not None and not new.is_freed:
                successors[old] = new
        _teleport_all(world, {new: self._position(old, world) for old, new in successors.items()})
        for old, new in successors.items():
            new.facing, target = old.facing, self._targets[old]
            if new.rotates:
                new.angle = old.angle
            if target is not None and new.agent.target_position is None:
                new.move_to(world.grid.to_world(self._cell(target, world)))
        for point, units in self._waypoints:
            group = [successors[unit] for unit in units if unit in successors]
            world.move_group(group, world.grid.to_world(self._cell(point, world)), queued=True)
        return successors

    def _cell(self, point: Point, world: UnitWorld) -> Cell:
        x, y = self._layout.to_cell(point)
        (old_left, old_top), (left, top) = self._map_origin, world.level.origin
        return x + old_left - left, y + old_top - top

    def _position(self, old: Unit, world: UnitWorld) -> Point:
        cell = self._cell(point := self._positions[old], world)
        unmoved = self._layout == world.grid.layout and self._map_origin == world.level.origin
        return point if unmoved and world.grid.contains(cell) else nearest_centre(world.grid, cell)


def _teleport_all(world: UnitWorld, points: dict[Unit, Point]) -> None:
    """A unit misses its point if another hasn't left it yet. Those move clear, and try again."""
    grid = world.grid
    for unit, point in points.items():
        unit.position = point
    missed = [unit for unit, point in points.items() if unit.position != point]
    taken = {*map(grid.to_cell, points.values()), *(unit.cell for unit in world.units)}
    for unit in missed:
        free = (cell for cell in cells_round(grid, unit.position) if cell not in taken)
        taken.add(aside := next(free, unit.cell))
        unit.position = grid.to_world(aside)
    for unit in missed:
        unit.position = points[unit]
