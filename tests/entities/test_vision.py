import math

import pytest
import shapely

from entities import Unit, World
from levels import LevelError, load_level
from tests.entities.maps import make_world, run, thing

HALL = """
    .......
    ...#...
    .......
    .......
"""


@pytest.mark.parametrize(
    ("cell", "seen"),
    [
        ((2, 1), True),
        ((3, 2), True),
        ((4, 1), False),
        ((0, 1), False),
        ((1, 3), False),
        ((6, 3), False),
    ],
    ids=["ahead", "aside", "behind a wall", "behind it", "too far aside", "too far"],
)
def test_a_view_is_a_wedge_that_walls_cut_short(tmp_path, cell, seen):
    world = make_world(tmp_path, HALL, thing(1, "Unit", (1, 1), "guard", view_distance=130))
    guard = world.find("guard")
    guard.look_at(world.grid.to_world((6, 1)))
    run(world, 0.5)
    assert guard.can_see(world.spawn(Unit, world.grid.to_world(cell))) == seen


def test_a_view_turns_no_faster_than_its_unit(tmp_path):
    world = make_world(tmp_path, HALL, thing(1, "Unit", (1, 1), "guard", turn_speed=45))
    guard = world.find("guard")
    guard.look_at(world.grid.to_world((6, 1)))
    run(world, 1)
    assert math.degrees(guard.view.bearing) == pytest.approx(-45)


@pytest.mark.parametrize("name", ["maze", "keep", "islands"])
def test_the_rim_holds_no_wall_and_agrees_with_what_is_seen(name):
    world = World(load_level(name))
    unit, grid = world.units[0], world.grid
    unit.view_distance, unit.view_angle = 9 * world.cell_size, 300
    view = unit.view
    lit = shapely.Polygon([view.eye, *view.rim()])
    cells = [(x, y) for x in range(grid.width) for y in range(grid.height)]
    clear = [c for c in cells if lit.boundary.distance(shapely.Point(grid.to_world(c))) > 6]
    seen = {cell for cell in clear if view.contains(grid.to_world(cell))}
    assert seen == {cell for cell in clear if shapely.contains_xy(lit, *grid.to_world(cell))}
    assert seen
    assert not any(grid.opaque_mask[y, x] for x, y in seen)


@pytest.mark.parametrize("wrong", [{"view_angle": 400}, {"view_distance": -1}, {"turn_speed": -1}])
def test_a_view_that_cannot_be_is_an_error(tmp_path, wrong):
    with pytest.raises(LevelError, match=f'"{min(wrong)}" is'):
        make_world(tmp_path, HALL, thing(1, "Unit", (1, 1), **wrong))
