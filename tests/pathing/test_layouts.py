import numpy as np
import pytest
from scipy.spatial import Delaunay

from pathing import HexLayout, IsometricLayout, SquareLayout, StaggeredLayout
from tests.pathing.reference import STAGGERS

PLACE = {"origin": (7, -30), "y_up": True}
LAYOUTS = [
    SquareLayout((32, 20)),
    IsometricLayout((64, 30), **PLACE),
    *(StaggeredLayout((64, 30), **PLACE, **options) for options in STAGGERS),
    *(HexLayout((14, 12), side_length=5, **PLACE, **options) for options in STAGGERS),
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_point_is_picked_by_the_cell_whose_outline_holds_it(layout):
    for point in np.random.default_rng(0).uniform(-200, 200, (200, 2)):
        cell = layout.to_cell(point)
        assert Delaunay(layout.corners(cell)).find_simplex(point) >= 0
        assert layout.to_cell(layout.to_world(cell)) == cell
        assert layout.to_world(cell) == tuple(layout.centres([cell])[0])


@pytest.mark.parametrize(
    "make",
    [
        lambda: SquareLayout(0),
        lambda: SquareLayout((1, np.nan)),
        lambda: StaggeredLayout(1, stagger_axis="z"),
        lambda: HexLayout(10, side_length=11),
    ],
)
def test_bad_options_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()
