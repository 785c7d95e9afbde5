import math
import random
from fractions import Fraction

import numpy as np
import pytest
import tcod.constants
import tcod.map
from hypothesis import given, settings

from pathing import COMPILED, Grid, HexLayout, field_of_view
from tests.pathing.reference import models, seeds
from tests.pathing.terrains import TerrainModel

EXAMPLES = 150 if COMPILED else 25


def drawn(seen):
    return ["".join("o" if cell else "-" for cell in row) for row in seen]


def test_walls_and_smoke_hide_but_rivers_and_windows_do_not():
    grid = Grid.from_text("....#..")
    grid.set_terrain((1, 0), "water", cost=0)
    assert grid.has_line_of_sight((0, 0), (3, 0)) and grid.has_line_of_sight((1, 0), (3, 0))
    assert drawn(field_of_view(grid, (0, 0))) == ["ooooo--"]
    grid.set_opaque((4, 0), False)
    assert grid.has_line_of_sight((0, 0), (6, 0)) and not grid.is_walkable((4, 0))
    assert field_of_view(grid, (0, 0)).all()
    grid.set_opaque([(2, 0), (5, 0)])
    assert not grid.has_line_of_sight((0, 0), (3, 0)) and grid.is_walkable((2, 0))
    assert drawn(field_of_view(grid, (0, 0))) == ["ooo----"]
    assert drawn(field_of_view(grid.copy(), (2, 0))) == ["oooooo-"]
    grid.set_opaque(np.ones((1, 7), bool), None)
    grid.set_blocked((1, 0))  # a wall on the river
    assert grid.opaque_mask.tolist() == [[False, True, False, False, True, False, False]]
    assert not grid.has_line_of_sight((0, 0), (2, 0))


def test_a_cut_still_breaks_a_line_of_sight_across_a_river():
    grid = Grid.from_text("....")
    grid.set_terrain((1, 0), "water", cost=0)
    assert grid.has_line_of_sight((0, 0), (3, 0))
    grid.cut((2, 0), (3, 0))
    assert not grid.has_line_of_sight((0, 0), (3, 0))


@settings(max_examples=EXAMPLES)
@given(models(kind=TerrainModel), seeds)
def test_the_field_of_view_is_symmetric(model, seed):
    rng = random.Random(seed)
    model.paint(rng)
    for opaque in True, False:
        model.grid.set_opaque(rng.choices(model.cells, k=3), opaque)
    radius = rng.choice([None, None, 1, 2.5, 4])
    sees = np.array([field_of_view(model.grid, cell, radius).ravel() for cell in model.cells])
    is_open = ((model.grid.costs > 0) | ~model.grid.opaque_mask).ravel()
    among_open = sees[is_open][:, is_open]
    assert np.array_equal(among_open, among_open.T)
    assert sees.diagonal().all() and sees[np.isclose(model.apart, 1)].all()
    assert not sees[model.apart > (radius or math.inf) + 1e-9].any()


@settings(max_examples=EXAMPLES // 3)
@given(models(), seeds)
def test_on_any_layout_a_clear_line_is_seen_and_one_through_a_wall_is_not(model, seed):
    rng, grid = random.Random(seed), model.grid
    eye = rng.choice(model.cells)
    seen, start = field_of_view(grid, eye), np.array(grid.to_world(eye))
    centres = grid.layout.centres(model.cells)
    rim = [(x, y) for x in range(-2, model.width + 2) for y in range(-2, model.height + 2)]
    outside = grid.layout.centres([cell for cell in rim if not grid.contains(cell)])
    for cell, end in zip(model.cells, centres, strict=True):
        if cell == eye or not model.costs[cell[::-1]]:
            continue
        walls = centres[[not model.costs[y, x] and (x, y) != eye for x, y in model.cells]]
        walls, line = np.vstack([walls, outside]) - start, end - start
        along = np.clip(walls @ line / (line @ line), 0, 1)
        clearance = np.linalg.norm(walls - along[:, None] * line, axis=1).min()
        if clearance > 0.51:
            assert seen[cell[::-1]]
        elif clearance < 0.35:
            assert not seen[cell[::-1]]


def test_a_radius_on_hexagons_is_a_number_of_steps():
    grid = Grid(np.ones((15, 15)), layout=HexLayout(10))
    assert [field_of_view(grid, (7, 7), steps).sum() for steps in range(5)] == [1, 7, 19, 37, 61]


def is_on_a_shadows_edge(eye, cell, walls):
    """Whether the line to a cell's centre, or past one of its sides, just touches a wall."""
    dx, dy = np.subtract(cell, eye).tolist()
    if abs(dy) > abs(dx):
        return is_on_a_shadows_edge(eye[::-1], cell[::-1], walls.T)
    step = 1 if dx > 0 else -1
    for side in (-1, 0, 1):
        for depth in range(1, abs(dx)):
            y = eye[1] + Fraction(2 * dy + side, 2 * abs(dx)) * depth
            rows = [row for row in (math.floor(y), math.ceil(y)) if 0 <= row < len(walls)]
            if y.denominator == 2 and walls[rows, eye[0] + step * depth].any():
                return True
    return False


@pytest.mark.parametrize("density", [0.02, 0.1, 0.3])
def test_it_agrees_with_tcods_symmetric_shadowcasting(density):
    """tcod's slopes are floats, so it may round a cell on the very edge of a shadow either way."""
    rng, differences, total = np.random.default_rng(0), 0, 0
    for _ in range(EXAMPLES):
        walls = rng.random((25, 31)) < density
        x, y = eye = int(rng.integers(31)), int(rng.integers(25))
        walls[y, x] = False
        ours = field_of_view(Grid.from_walls(walls), eye)
        theirs = tcod.map.compute_fov(
            ~walls, (y, x), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        )
        for row, column in np.argwhere(ours != theirs).tolist():
            assert is_on_a_shadows_edge(eye, (column, row), walls)
        differences, total = differences + (ours != theirs).sum(), total + theirs.sum()
    assert differences < 0.01 * total


@pytest.mark.parametrize("radius", [-1, math.nan, "far"])
def test_a_bad_radius_is_named(radius):
    with pytest.raises(ValueError, match="radius must be"):
        field_of_view(Grid([[1]]), (0, 0), radius)
