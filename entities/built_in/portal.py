"""A step between two distant cells. Its rules are in `levels.portals`."""

from arcade.types import Color

from levels.portals import DEFAULT_COST, Link, check_cost, check_end
from pathing import Point

from ..appearance import ellipse, has_no_texture, set_polygons
from ..entity import Entity
from ..scripting.exports import export


def _check_target(portal: Entity, target: Point | None) -> Point | None:
    if target is not None:
        check_end(portal.world.grid, portal.world.grid.to_cell(target))
        if portal.map_object:
            check_end(portal.world.grid, portal.map_object.cell)
    return target


class Portal(Entity):
    """Links its cell to its target's. Routes go through it whenever that is cheaper."""

    target: Point | None = export(None, setter=_check_target)
    """Where it leads: another portal, or any other object."""
    one_way: bool = export(False)
    cost: float = export(DEFAULT_COST, setter=lambda _, cost: check_cost(cost))
    """What the step costs, in cells of plain ground."""

    __link: Link | None = None

    def _enter_world(self) -> None:
        grid = self.world.grid
        if has_no_texture(self):
            centre = grid.to_world(self.cell)
            rings = [ellipse(centre, grid.layout.size, scale) for scale in (0.92, 0.52)]
            set_polygons(self, rings, Color(92, 52, 190), Color(200, 170, 255))
        if self.target is not None:
            self.__link = Link(self.cell, grid.to_cell(self.target), self.cost, self.one_way)
            self.__link.add_to(grid)

    def _exit_world(self) -> None:
        if link := self.__link:
            self.__link = None
            self.world.grid.unlink(link.start, link.end)
            # That also removed the link of any other portal between the same two cells.
            for other in self.world.props:
                if isinstance(other, Portal):
                    Portal.__relink(other, link)

    def __relink(self, removed: Link) -> None:
        if (link := self.__link) and {link.start, link.end} == {removed.start, removed.end}:
            link.add_to(self.world.grid)
