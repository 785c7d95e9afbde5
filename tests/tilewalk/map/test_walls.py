from types import SimpleNamespace

import numpy as np
import pytest

from levels import LevelEditor, load_level
from pathing import Profile
from tests.entities.maps import write_map
from tests.tilewalk.map.scenes import BLACK, SHAPES, colour_at, look, make_level
from tilewalk.map import WallOverlay, render_level
from tilewalk.map.walls import CUT, ONE_WAY


def is_red(colour):
    return colour[0] > 100 and max(colour[1:]) < 50


@pytest.mark.parametrize("shape", SHAPES)
def test_it_covers_exactly_the_blocked_cells_and_follows_edits(window, tmp_path, shape):
    level = make_level(tmp_path, (9, 9), shape=shape)
    overlay, grid = WallOverlay(level), level.grid
    x, y = map(round, grid.to_world((4, 4)))
    assert not look(window, overlay, (x, y)).any()
    walls = {(4, 4), (5, 4), (3, 5)}
    for cell in walls:
        grid.set_blocked(cell, True)
    pixels = look(window, overlay, (x, y))
    samples = [(row, column) for row in range(0, 300, 3) for column in range(0, 400, 3)]
    wrong = sum(
        is_red(pixels[row, column])
        != (grid.to_cell((x + column - 199.499, y + 149.4997 - row)) in walls)
        for row, column in samples
    )
    assert wrong == 0
    for cell in walls:
        grid.set_blocked(cell, False)
    assert not look(window, overlay, (x, y)).any()


@pytest.mark.parametrize("shape", SHAPES)
def test_a_cut_is_a_bar_between_its_cells(window, tmp_path, shape):
    level = make_level(tmp_path, (9, 9), shape=shape)
    overlay, grid = WallOverlay(level), level.grid
    for neighbour in grid.neighbors((4, 4)):
        ends = grid.layout.centres([(4, 4), neighbour])
        for one_way, colour in ((True, ONE_WAY), (False, CUT)):
            grid.cut((4, 4), neighbour, one_way=one_way)
            assert colour_at(window, overlay, tuple(ends.mean(axis=0)), 4) == colour
        assert colour_at(window, overlay, tuple(ends[0]), 4) == BLACK
        grid.uncut((4, 4), neighbour)


def test_slow_and_quick_cells_differ_at_any_zoom(window, tmp_path):
    level = make_level(tmp_path, (600, 600))
    for x, cost in ((0, 0), (200, 4), (400, 0.5)):
        level.grid.fill(x, 0, 200, 300, cost)
    overlay = WallOverlay(level)
    for zoom in (0.01, 0.1):
        wall, slow, quick, plain = (
            colour_at(window, overlay, level.grid.to_world(cell), zoom)
            for cell in ((100, 150), (300, 150), (500, 150), (300, 450))
        )
        assert is_red(wall) and plain == BLACK
        assert slow[0] > slow[1] > slow[2] and quick[0] < quick[1] < quick[2]


def test_render_adds_walls_and_spawn_points_only_when_asked(window):
    level = load_level("maze")
    changed = (np.asarray(render_level(level, overlay=True)) != render_level(level)).any(axis=-1)
    expected = level.grid.costs == 0
    for x, y in level.spawns:
        expected[y, x] = True
    assert (changed.reshape(25, 32, 41, 32).any(axis=(1, 3)) == expected).all()


def test_render_draws_the_walls_that_were_painted_as_objects(window, tmp_path):
    editor = LevelEditor(write_map(tmp_path, "...\n..."))
    before = np.asarray(render_level(editor.level))
    editor.set_blocked((1, 1))
    changed = (np.asarray(render_level(load_level(editor.save()))) != before).any(axis=-1)
    assert changed.reshape(2, 32, 3, 32).all(axis=(1, 3)).tolist() == [[0, 0, 0], [0, 1, 0]]


def test_it_tells_closed_terrain_from_walls_for_each_profile(window, tmp_path):
    level = make_level(tmp_path, (9, 9))
    overlay, grid, boat = WallOverlay(level), level.grid, Profile({"water": 1}, others=0)
    grid.set_terrain([(4, 4), (5, 4)], "water", cost=0)
    grid.set_blocked((5, 4))

    def marks(profile):
        view = SimpleNamespace(draw=lambda camera: overlay.draw(camera, profile))
        colours = (colour_at(window, view, grid.to_world((x, 4))) for x in (3, 4, 5))
        return ["wall" if is_red(c) else "closed" if c[2] > c[0] else "" for c in colours]

    assert marks(None) == ["", "closed", "wall"]
    assert marks(boat) == ["closed", "", "wall"]
