"""A step between two distant cells."""

from arcade.types import Color

from levels import LevelError
from pathing import Cell, Point

from ..appearance import circle, has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export


class Portal(Entity):
    """Links its cell to its target's. Routes go through it whenever that is cheaper."""

    target: Point | None = export(None)
    """Where it leads: another portal, or any other object."""
    one_way: bool = export(False)
    cost: float = export(1.0)
    """What the step costs, in cells of plain ground."""

    _ends: tuple[Cell, Cell] | None = None

    def _join_world(self) -> None:
        grid = self.world.grid
        if has_no_texture(self):
            width, height = grid.layout.size
            centre = grid.to_world(self.cell)
            rings = [circle(centre, (width * part, height * part)) for part in (0.46, 0.26)]
            set_polygons(self, rings, Color(92, 52, 190), Color(200, 170, 255))
        if self.target is not None and (goal := grid.to_cell(self.target)) != self.cell:
            self._ends = self.cell, goal
            self._link()

    def _check_export(self, name: str) -> None:
        grid = self.world.grid
        if name == "cost" and self.cost <= 0:
            raise LevelError(f"is {self.cost:g}; it must be a positive number")
        ends = (self.position, self.target) if name == "target" and self.target else ()
        if not all(grid.contains(grid.to_cell(end)) for end in ends):
            raise LevelError("leads off the map; both ends of a portal must be on it")

    def _link(self) -> None:
        if self._ends:
            self.world.grid.link(*self._ends, self.cost, one_way=self.one_way)

    def _leave_world(self) -> None:
        if ends := self._ends:
            self._ends = None
            self.world.grid.unlink(*ends)
            # That also removes the link of a portal that leads back here.
            for other in self.world.props:
                if isinstance(other, Portal) and other._ends in (ends, ends[::-1]):
                    other._link()
