"""Which units are selected, and the orders that they get. It draws nothing."""

import math
from collections.abc import Iterator

from arcade.types import Rect

from entities import Entity, Game, Unit, World, WorldChange
from pathing import Point, Profile, Signal

from .lone_world import game_of


class Selection:
    """Points are in the world, so it works with any camera. It stays with units that travel."""

    def __init__(self, played: Game | World) -> None:
        self._game = game_of(played)
        # Something is always selected, so that the very first click moves a unit.
        self.units = self.selectable[:1]
        self.sent = Signal()
        """Emitted with the point of each order, and the units that set off for it at once."""
        self._game.world_changed.connect(self._on_world_changed)

    def __len__(self) -> int:
        return len(self.units)

    def __iter__(self) -> Iterator[Unit]:
        return iter(self.units)

    def __getitem__(self, index: int) -> Unit:
        return self.units[index]

    @property
    def selectable(self) -> list[Unit]:
        return [unit for unit in self._game.world.units if unit.selectable]

    @property
    def profile(self) -> Profile | None:
        """That of the first selected unit, whose rules the overlays show."""
        return self.units[0].profile if self.units else None

    def update(self) -> None:
        self.units = [unit for unit in self.units if unit.selectable and not unit.is_freed]
        if not self.units and len(selectable := self.selectable) == 1:
            self.units = selectable  # a lone hero is back, as after a cutscene

    def select_all(self) -> None:
        self.units = self.selectable

    def select_box(self, box: Rect, *, add: bool = False) -> None:
        """An empty box changes nothing."""
        boxed = [unit for unit in self.selectable if box.point_in_rect(unit.position)]
        if add:
            self.units = list(dict.fromkeys(self.units + boxed))
        elif boxed:
            self.units = boxed

    def click(self, point: Point, *, shift: bool = False) -> None:
        """Select the unit at the point or, if there is none, give the `order` for it."""
        selectable = self.selectable
        under = [unit for unit in selectable if unit.covers(point)]
        unit = min(under, key=lambda unit: unit.center_y, default=None)  # the frontmost
        # With nobody else to select, a click goes through the hero to the door that is behind.
        if unit is None or self.units == selectable == [unit]:
            self.order(point, queued=shift)
        elif not shift:
            self.units = [unit]
        elif unit in self.units:
            self.units.remove(unit)
        else:
            self.units.append(unit)

    def usable_at(self, point: Point) -> Entity | None:
        """The interactive entity at a point, if there is somebody to use it."""
        entity = self._game.world.interactive_at(point)
        return entity if any(unit is not entity for unit in self.units) else None

    def order(self, point: Point, *, queued: bool = False) -> None:
        """Use what is at the point or, if there is nothing, walk there."""
        if not queued and (entity := self.usable_at(point)):
            self.use(entity)
        else:
            self.send(point, queued=queued)

    def use(self, entity: Entity) -> None:
        """The nearest selected unit walks up to an entity, and uses it."""
        others = [unit for unit in self.units if unit is not entity]
        if others and not self._game.world.ending:
            unit = min(others, key=lambda unit: math.dist(unit.position, entity.position))
            self._game.world.interact(unit, entity)

    def send(self, point: Point, *, queued: bool = False) -> None:
        if self.units and not self._game.world.ending:
            self._game.world.move_group(self.units, point, queued=queued)
            self.sent.emit(point, [] if self.units[0].queued_points else list(self.units))

    def stop(self) -> None:
        for unit in self.units:
            unit.stop()

    def _on_world_changed(self, change: WorldChange) -> None:
        kept = [change.successors[unit] for unit in self.units if unit in change.successors]
        self.units = kept or self.selectable[:1]
