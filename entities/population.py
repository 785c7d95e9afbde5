"""Which of a map's objects a world has entities for, and what has become of them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from levels import MapObject
from pathing import Cell

from .appearance import TileAppearances
from .built_in import BUILT_IN, Door, Enemy
from .entity import Entity
from .grid_edits import GridEdits, grid_state
from .scripting.errors import FAULTS
from .spawning import create_all, enter, stop_script
from .unit import Unit, UnitWorld

Respawn = Callable[[type[Entity], tuple[str, int] | None], Entity | None]

_DEFAULT_UNITS = 4  # on a map that has no spawn points


class Population:
    """Making one raises any LevelError that the map's objects have, and starts nothing."""

    def __init__(self, world: UnitWorld, strict: bool) -> None:
        self.world, self.path = world, world.level.path
        self.tiles = TileAppearances(world.level.map)
        self.waiting: dict[MapObject, Entity] = create_all(world, self.tiles, strict)
        """The map's entities, until they enter the world."""
        self.object_ids = {item.id for item in self.waiting}
        self.departed: set[int] = set()
        """The objects whose units are in other maps, or gave way to units from there."""
        self.grid_edits = GridEdits(world.level)
        self.respawn: Respawn | None = None
        """While a record is being restored, gives the entity that a `spawn` made before."""

    def rename(self, path: Path) -> None:
        for entity in self.world.entities:
            if entity.__provenance__.home == self.path:
                entity.__provenance__.home = path
        self.path = path

    def present_ids(self) -> set[int]:
        own = (entity for entity in self.world.entities if entity.__provenance__.home == self.path)
        return {entity.map_object.id for entity in own if entity.map_object}

    def doorways(self) -> set[Cell]:
        return {cell for door in self.world.props if isinstance(door, Door) for cell in door.cells}

    def has_spawn_points(self) -> bool:
        # An Area called "player exit" has a spawn point's name, but nobody starts there.
        return any(
            item.is_spawn and self.world.grid.contains(item.cell)
            for item, entity in self.waiting.items()
            if (isinstance(entity, Unit) and not isinstance(entity, Enemy))
            or not isinstance(entity, BUILT_IN)
        )

    def leave_out(self, items: Iterable[MapObject]) -> None:
        """Their entities never enter. An export that points at one finds it freed."""
        for item in list(items):
            Entity.remove_from_sprite_lists(self.waiting.pop(item))

    def make_way_for(self, visitors: Iterable[type[Entity]], among: Iterable[MapObject]) -> None:
        """Leave out the units that are there so that the map can be played by itself."""
        stand_ins = {"Unit", *(script.__name__ for script in visitors)}
        spare = [
            item
            for item in among
            if isinstance(unit := self.waiting[item], Unit)
            and unit.selectable
            and type(unit).__name__ in stand_ins
        ]
        self.departed.update(item.id for item in spare)
        self.leave_out(spare)

    def enter_all(self) -> list[Entity]:
        entities, self.waiting = list(self.waiting.values()), {}
        before, version = grid_state(self.world.level), self.world.grid.version
        # Units enter first, so that a door doesn't close on one.
        for entity in sorted(entities, key=lambda entity: not isinstance(entity, Unit)):
            try_to_enter(entity)
        if self.world.grid.version != version:
            self.grid_edits.expect_changes_since(before)
        return entities

    def add_default_units(self) -> None:
        world = self.world
        for number, cell in enumerate(world.level.starting_cells(_DEFAULT_UNITS), 1):
            point = world.grid.to_world(cell)
            if unit := world.try_spawn(world.classes["Unit"], point, name=str(number)):
                unit.__provenance__.maker = "default"


def try_to_enter(entity: Entity) -> None:
    try:
        enter(entity)
    except FAULTS as error:  # such as a script's bad default for a built-in export
        stop_script(entity, error)
