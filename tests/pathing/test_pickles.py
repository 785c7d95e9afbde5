"""What users stored with any release opens whole. Never write these files again."""

import math
import pickle
from pathlib import Path

import pytest

from pathing import (
    Grid,
    HexLayout,
    IsometricLayout,
    Profile,
    SquareLayout,
    StaggeredLayout,
    find_path,
)

LAYOUTS_AND_COSTS = [
    (SquareLayout(32, (0, 96), y_up=True), 3.5, 5),
    (IsometricLayout((64, 32)), 3.5, 5),
    (StaggeredLayout((64, 32), stagger_axis="x", stagger_index="even"), 4, math.inf),
    (HexLayout((28, 32), side_length=12), 3.5, 5),
]


@pytest.mark.parametrize("number", range(len(LAYOUTS_AND_COSTS)))
def test_a_grid_of_version_1_opens_whole(number):
    stored = Path(__file__).with_name("pickles") / "grids-version-1.pickle"
    grid = pickle.loads(stored.read_bytes())[number]
    layout, there, back = LAYOUTS_AND_COSTS[number]
    assert (grid.layout, grid.diagonal, grid.diagonal_cost) == (
        layout,
        "at_least_one_walkable",
        1.5,
    )
    assert grid.costs.tolist() == [[1, 1, 0, 0], [1, 3, 0, 1], [1, 1, 1, 1]]
    assert grid.cuts == [((0, 0), (1, 0)), ((1, 0), (0, 0)), ((1, 2), (2, 2))]
    assert grid.links == {((0, 0), (3, 1)): 2.5, ((0, 2), (3, 2)): 7, ((3, 2), (0, 2)): 7}
    grid.prepare()
    assert find_path(grid, (0, 1), (3, 1)).cost == there
    assert find_path(grid, (3, 1), (0, 0)).cost == back
    grid.set_blocked((3, 0), False)
    assert grid.costs[0, 3] == 5


def test_a_new_pickle_names_the_public_modules():
    stored = pickle.dumps(Grid([[1]]), protocol=0)
    assert b"pathing.grid\nGrid\n" in stored
    assert b"pathing.layouts\nSquareLayout\n" in stored


def test_a_grid_with_terrain_opens_whole():
    stored = Path(__file__).with_name("pickles") / "terrain-version-1.pickle"
    grid, boat = pickle.loads(stored.read_bytes())
    assert boat == Profile({"water": 2}, others=0)
    assert [grid.terrain_at((x, 0)) for x in range(5)] == ["forest", "water", "water", None, None]
    assert grid.costs.tolist() == [[3, 0, 0, 0, 1]]
    assert grid.costs_for(boat).tolist() == [[0, 2, 0, 0, 0]]
    assert grid.opaque_mask.tolist() == [[False, False, True, False, True]]
    grid.set_blocked((2, 0), False)
    assert grid.costs_for(boat)[0, 2] == 2 and not grid.is_walkable((2, 0))
