"""A patch of the map that notices units."""

import numpy as np
import shapely
from arcade.types import Color

from ..appearance import circle, has_no_texture, set_polygons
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
        return [unit for unit in self._inside if not unit.is_freed]

    def _join_world(self) -> None:
        self._inside: dict[Unit, None] = {}
        item, layout = self.map_object, self.world.grid.layout
        shape: shapely.Geometry
        if item and item.outline.closed:
            shape = shapely.Polygon(item.points)
        else:
            # A polyline is as wide as the cells it covers, or it could be stepped over.
            cells = (item.cells if item else []) or [self.cell]
            shape = shapely.union_all([shapely.Polygon(layout.corners(cell)) for cell in cells])
        self._shape = shapely.transform(shape, lambda points: points - self.position)
        shapely.prepare(self._shape)
        if not self.world._has_areas:
            self.world._has_areas = True
            for unit in self.world.units:
                self.world._tracks.follow(unit)
        if self.opens and has_no_texture(self):
            plate = circle(self.position, (layout.size[0] * 0.36, layout.size[1] * 0.36))
            set_polygons(self, [plate], Color(255, 214, 92), Color(140, 100, 24))

    def _step_world(self) -> None:
        service = self.world.service
        x, y = (service.positions - self.position).T
        found = np.flatnonzero(shapely.intersects_xy(self._shape, x, y)).tolist()
        crossing = self.world._tracks.crossing(self._shape, self.position)
        if not (found or crossing or self._inside):
            return
        agents = service.agents
        units = (self.world._unit_of.get(agents[index]) for index in found)
        before, self._inside = self._inside, dict.fromkeys(filter(None, units))
        for unit in before:
            if unit not in self._inside:
                self._let_out(unit)
        for unit in dict.fromkeys([*crossing, *self._inside]):
            if unit not in before and not unit.is_freed:
                self._let_in(unit)
                if unit not in self._inside:  # it went right through within the frame
                    self._let_out(unit)

    def _let_in(self, unit: Unit) -> None:
        if not self.is_freed:
            if self.opens and unit.selectable:
                self.opens._runner.call(self.opens.open)
            if self.message and unit.selectable:
                self.world.say(self.message)
            self.body_entered.emit(unit)

    def _let_out(self, unit: Unit) -> None:
        if not self.is_freed:
            held = any(other.selectable for other in self._inside)
            if self.opens and self.hold and unit.selectable and not held:
                self.opens._runner.call(self.opens.close)
            self.body_exited.emit(unit)
