"""A patch of the map that notices units."""

import shapely
from arcade.types import Color

from ..appearance import ellipse, has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export
from ..scripting.signals import Signal
from ..unit import Unit
from .door import Door


class Area(Entity):
    """A unit is inside while its centre is within the object's outline, or a point's cell."""

    opens: Door | None = export(None)
    """A door that opens when a unit that the player commands steps in."""
    hold: bool = export(False)
    """Whether that door closes again once the last of them has left."""
    message: str = export("")
    """Shown to the player when one of them steps in."""

    body_entered = Signal()
    body_exited = Signal()

    def get_overlapping_bodies(self) -> list[Unit]:
        return [unit for unit in self.__inside if not unit.is_freed]

    def _enter_world(self) -> None:
        self.__inside: dict[Unit, None] = {}  # a set that keeps its order
        item, layout = self.map_object, self.world.grid.layout
        shape: shapely.Geometry
        if item and item.outline.closed:
            shape = shapely.Polygon(item.points)
        else:
            # A polyline is as wide as the cells it covers, or it could be stepped over.
            cells = (item.cells if item else []) or [self.cell]
            shape = shapely.union_all([shapely.Polygon(layout.corners(cell)) for cell in cells])
        self.__shape = shapely.transform(shape, lambda points: points - self.position)
        shapely.prepare(self.__shape)
        self.world.motion.record_tracks()
        if self.opens and has_no_texture(self):
            plate = ellipse(self.position, layout.size, 0.72)
            set_polygons(self, [plate], Color(255, 214, 92), Color(140, 100, 24))

    def _internal_process(self, delta: float) -> None:
        inside = self.world.motion.units_inside(self.__shape, self.position)
        crossing = self.world.motion.units_crossing(self.__shape, self.position)
        before, self.__inside = self.__inside, dict.fromkeys(inside)
        for unit in dict.fromkeys([*before, *crossing, *inside]):
            if unit not in before:
                if unit.is_freed:
                    continue
                self.__let_in(unit)
            if unit not in self.__inside:  # it left, or went right through within the frame
                self.__let_out(unit)

    def __let_in(self, unit: Unit) -> None:
        if not self.is_freed:
            if self.opens and unit.selectable:
                self.opens.__runner__.call(self.opens.open)
            if self.message and unit.selectable:
                self.world.say(self.message)
            self.body_entered.emit(unit)

    def __let_out(self, unit: Unit) -> None:
        if not self.is_freed:
            held = any(other.selectable for other in self.__inside)
            if self.opens and self.hold and unit.selectable and not held:
                self.opens.__runner__.call(self.opens.close)
            self.body_exited.emit(unit)
