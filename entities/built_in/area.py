"""A patch of the map that notices who comes and goes."""

from functools import partial
from typing import Any

import shapely
from arcade.types import Color

from ..appearance import ellipse, has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export
from ..scripting.signals import Signal
from ..sensors import Sensor
from ..unit import Unit
from .door import Door


class Area(Entity):
    """An entity is inside while its centre is within the object's outline, or a point's cell.

    An `interactive` one is a lever: `opens` and `message` wait for it to be used.
    """

    opens: Door | None = export(None)
    """A door that opens when a unit that the player commands steps in."""
    hold: bool = export(False)
    """Whether that door closes again once the last of them has left."""
    message: str = export("")
    """Shown to the player when one of them steps in."""

    body_entered = Signal()
    body_exited = Signal()
    entity_entered = Signal()
    """Like `body_entered`, for an entity that isn't a unit."""
    entity_exited = Signal()

    __sensor: Sensor | None = None

    def get_overlapping_bodies(self) -> list[Unit]:
        return [unit for unit in self.world.sensors.units_in(self.__sensor) if not unit.is_freed]

    def get_overlapping_entities(self) -> list[Entity]:
        return [prop for prop in self.world.sensors.props_in(self.__sensor) if not prop.is_freed]

    def _enter_world(self) -> None:
        item, layout = self.map_object, self.world.grid.layout
        shape: shapely.Geometry
        if item and item.outline.closed:
            shape = shapely.Polygon(item.points)
        else:
            # A polyline is as wide as the cells it covers, or it could be stepped over.
            cells = (item.cells if item else []) or [self.cell]
            shape = shapely.union_all([shapely.Polygon(layout.corners(cell)) for cell in cells])
        on_unit = partial(self.__runner__.call, self.__on_unit)
        on_prop = partial(self.__runner__.call, self.__on_prop)
        self.__sensor = self.world.sensors.add(self, shape, on_unit, on_prop)
        self.interacted.connect(self.__on_used)
        if not self.interactive:
            self.y_sort = False  # something to step on lies flat
        if self.opens and has_no_texture(self):
            plate = ellipse(self.position, layout.size, 0.72)
            set_polygons(self, [plate], Color(255, 214, 92), Color(140, 100, 24))

    def _internal_save(self) -> dict[str, Any]:
        units, props = self.get_overlapping_bodies(), self.get_overlapping_entities()
        inside = {"units": units, "props": props, "pressed": self.__is_pressed()}
        return super()._internal_save() | {key: value for key, value in inside.items() if value}

    def _internal_load(self, data: dict[str, Any]) -> None:
        super()._internal_load(data)
        self.world.sensors.put_inside(self.__sensor, data.get("units", ()), data.get("props", ()))
        if data.get("pressed") and not self.__is_pressed():  # by a unit that left for another map
            self.start(self.__release_next_frame())

    def _exit_world(self) -> None:
        self.world.sensors.remove(self.__sensor)

    def __on_unit(self, unit: Unit, is_inside: bool) -> None:
        is_pressing = unit.selectable and not self.interactive
        if not is_inside:
            if is_pressing:
                self.__release()
            self.body_exited.emit(unit)
        elif not unit.is_freed:
            if self.opens and is_pressing:
                self.opens.__runner__.call(self.opens.open)
            if self.message and is_pressing:
                self.world.say(self.message)
            self.body_entered.emit(unit)

    def __is_pressed(self) -> bool:
        return not self.interactive and any(u.selectable for u in self.get_overlapping_bodies())

    def __release(self) -> None:
        if self.opens and self.hold and not self.__is_pressed():
            self.opens.__runner__.call(self.opens.close)

    async def __release_next_frame(self) -> None:
        await self.wait(0)  # the door may not have been loaded yet
        self.__release()

    def __on_prop(self, prop: Entity, is_inside: bool) -> None:
        if not is_inside:
            self.entity_exited.emit(prop)
        elif not prop.is_freed:
            self.entity_entered.emit(prop)

    def __on_used(self, unit: Unit) -> None:
        if self.opens:
            self.opens.__runner__.call(self.opens.toggle)
        if self.message:
            self.world.say(self.message)
