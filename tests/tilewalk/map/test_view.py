import dataclasses
import gc
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from levels import LevelEditor, load_level
from tests.tilewalk.map.scenes import (
    BLACK,
    BLUE,
    GREEN,
    MAGENTA,
    RED,
    SHAPES,
    cell_tile,
    colour_at,
    layer,
    look,
    make_level,
    plain_tiles,
    tileset,
)
from tilewalk.map import MapView, WallOverlay
from tilewalk.map.painter import Painter

BLINK = (
    '<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="300"/>'
    "</animation></tile>"
)


@pytest.fixture
def painted(monkeypatch):
    """How many stamps went onto a page, each time that one was painted."""
    counts, paint = [], Painter.paint

    def counting(self, target, box, detail, stamps, stills):
        counts.append(len(stamps))
        paint(self, target, box, detail, stamps, stills)

    monkeypatch.setattr(Painter, "paint", counting)
    return counts


def repaint(level, cell, gid):
    """Edit the first layer as the editor does: a new map that shares all the rest."""
    first, *rest = level.map.layers
    gids = first.gids.copy()
    gids[cell[::-1]] = gid
    layers = (dataclasses.replace(first, gids=gids), *rest)
    level.map = dataclasses.replace(level.map, layers=layers)


@pytest.mark.parametrize("shape", SHAPES)
def test_no_magenta_seam_between_opaque_tiles(window, tmp_path, shape):
    # The sheet has magenta beside the tile too, as sampling past a tile's edge is the usual cause.
    tile = cell_tile(tmp_path, shape, GREEN)
    beside = Image.new("RGB", tile.size, MAGENTA)
    tiles = tileset(tmp_path, [beside, tile, beside])
    level = make_level(tmp_path, (400, 400), tiles, layer(np.full((400, 400), 2)), shape=shape)
    view, middle = MapView(level), np.divide(level.map.geometry.pixel_size, 2)
    for zoom in (0.07, 0.16, 0.3, 0.5, 0.73, 1, 1.37, 7.3):
        for pan in ((0.37, 0.81), (-250.5, 101.25)):
            pixels = look(window, view, tuple(middle + pan), zoom, background=MAGENTA)
            assert np.abs(pixels - GREEN).max() <= 2, (zoom, pan)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("zoom", [0.02, 0.2, 3])
def test_cells_are_drawn_where_the_grid_has_them(window, tmp_path, shape, zoom):
    tiles = tileset(tmp_path, [cell_tile(tmp_path, shape, rgb) for rgb in (RED, BLUE)])
    gids = np.ones((90, 140))
    gids[10:30, 100:120] = 2
    level = make_level(tmp_path, (140, 90), tiles, layer(gids), shape=shape)
    view, to_world = MapView(level), level.grid.to_world
    for cell, colour in {(110, 20): BLUE, (110, 70): RED, (30, 20): RED, (160, 20): BLACK}.items():
        assert colour_at(window, view, level.grid.layout.to_world(cell), zoom) == colour
    if zoom > 1:
        assert colour_at(window, view, to_world((100, 10)), zoom) == BLUE
        assert colour_at(window, view, to_world((99, 10)), zoom) == RED


def test_zoomed_in_is_crisp_and_zoomed_out_is_smooth(window, tmp_path):
    chequers = Image.fromarray((np.indices((32, 32)).sum(axis=0) % 2 * 200).astype(np.uint8))
    tiles = tileset(tmp_path, [chequers])
    view = MapView(make_level(tmp_path, (300, 300), tiles, layer(np.ones((300, 300)))))
    assert set(np.unique(look(window, view, (4800, 4800), 8))) == {0, 200}
    for zoom in (0.45, 0.21, 0.05):
        assert np.abs(look(window, view, (4800.3, 4800.6), zoom) - 100).max() <= 2


@pytest.mark.parametrize("zoom", [0.012, 0.15, 1])
def test_the_work_follows_the_window_and_not_the_map(window, tmp_path, painted, zoom):
    work = []
    for side in (256, 1024):
        ground = layer(np.ones((side, side)))
        view = MapView(make_level(tmp_path, (side, side), plain_tiles(tmp_path), ground))
        assert colour_at(window, view, (4096, 4096), zoom) == RED
        work.append(sum(painted))
        painted.clear()
        look(window, view, (4097, 4097), zoom)
        assert painted == []
    assert 0 < work[1] <= 1.1 * work[0] + 4


def test_a_huge_tile_keeps_its_shape_far_out(window, tmp_path):
    gids = np.zeros((64, 64))
    gids[63, 0] = 3
    level = make_level(tmp_path, (64, 64), plain_tiles(tmp_path, size=(900, 900)), layer(gids))
    for zoom in (0.02, 1):
        assert colour_at(window, MapView(level), (700, 700), zoom) == BLUE


def test_pictures_that_fill_several_sheets_keep_their_order(window, tmp_path):
    shades = [Image.new("RGB", (590, 590), (n * 20, 9, 9)) for n in range(12)]
    gids = [*range(1, 13), 1, 12, 2]
    level = make_level(tmp_path, (15, 1), tileset(tmp_path, shades), layer([gids]))
    pixels = look(window, MapView(level), (256, 16), 0.8)
    assert [pixels[150, round(200 + (x * 32 - 240) * 0.8), 0] // 20 + 1 for x in range(15)] == gids


def test_an_animation_keeps_its_timing_and_what_lies_over_it(window, tmp_path):
    tiles, above = plain_tiles(tmp_path, BLINK), layer([[0, 3, 0]], 'opacity="0.5"')
    view = MapView(make_level(tmp_path, (3, 1), tiles, layer([[1, 1, 3]]), above))
    for dt, colour in ((0, RED), (0.09, RED), (0.02, GREEN), (0.28, GREEN), (400.02, RED)):
        view.update(dt)
        row = look(window, view, (48, 16))[150]
        assert np.abs(row[[168, 200, 232]] - [colour, np.add(colour, BLUE) / 2, BLUE]).max() <= 1
        assert view.thumbnail(1).image.getpixel((0, 0))[:3] == colour


@pytest.mark.parametrize("frames", [3, 20])
def test_animations_out_of_step_with_each_other(window, tmp_path, painted, frames):
    def animation(tile, ids):
        steps = "".join(f'<frame tileid="{n}" duration="125"/>' for n in ids)
        return f'<tile id="{tile}"><animation>{steps}</animation></tile>'

    shades = [Image.new("RGB", (32, 32), (n, 0, 0)) for n in range(20)]
    tiles = tileset(tmp_path, shades, animation(0, range(frames)) + animation(1, (7, 9)))
    view = MapView(make_level(tmp_path, (4, 1), tiles, layer([[0, 1, 2, 6]])))
    for step in range(45):
        reds = look(window, view, (80, 16))[150, [168, 200, 232], 0]
        assert reds.tolist() == [step % frames, (7, 9)[step % 2], 5]
        view.update(0.125)
    if frames == 3:  # a short cycle is painted once, and then kept
        assert len(painted) <= 2 * 6


def test_an_animation_stops_at_a_frame_with_no_duration(window, tmp_path):
    tiles = plain_tiles(tmp_path, BLINK.replace("300", "0"))
    view = MapView(make_level(tmp_path, (1, 1), tiles, layer([[1]])))
    assert colour_at(window, view, (16, 16)) == RED
    view.update(10.05)
    assert colour_at(window, view, (16, 16)) == GREEN


def test_parallax_and_offsets(window, tmp_path):
    far = layer([[2]], 'parallaxx="0.5" parallaxy="0" offsetx="64" offsety="-40"')
    view = MapView(make_level(tmp_path, (1, 1), plain_tiles(tmp_path), layer([[1]]), far))

    def top_left(colour, centre):
        return tuple(np.argwhere((look(window, view, centre) == colour).all(axis=-1))[0][::-1])

    # The parallax origin is the map's top left, (0, 32).
    assert (top_left(RED, (0, 32)), top_left(GREEN, (0, 32))) == ((200, 150), (264, 110))
    assert (top_left(RED, (100, 52)), top_left(GREEN, (100, 52))) == ((100, 170), (214, 110))


@pytest.mark.parametrize("repeat", ["", 'repeatx="1"', 'repeatx="1" repeaty="1"'])
def test_an_image_layer_repeats_only_as_it_says(window, tmp_path, repeat):
    image = Image.new("RGB", (30, 20), RED)
    image.paste(BLUE, (0, 0, 10, 10))
    image.save(tmp_path / "sky.png")
    sky = f'<imagelayer offsetx="7" {repeat}><image source="sky.png"/></imagelayer>'
    view = MapView(make_level(tmp_path, (1, 1), sky))
    assert [colour_at(window, view, (x, 27)) for x in (12, 22)] == [BLUE, RED]
    assert colour_at(window, view, (12 - 3000, 27)) == (BLUE if repeat else BLACK)
    assert colour_at(window, view, (12, 27 + 2000)) == (BLUE if "repeaty" in repeat else BLACK)


def test_a_colour_key_is_clear(window, tmp_path):
    images = [Image.new("RGB", (32, 32), rgb) for rgb in (RED, MAGENTA)]
    tiles = tileset(tmp_path, images, image='trans="ff00ff"')
    level = make_level(tmp_path, (1, 1), tiles, layer([[1]]), layer([[2]]))
    assert colour_at(window, MapView(level), (16, 16)) == RED


@pytest.mark.parametrize("damage", ["missing", "cut short"])
def test_an_unreadable_image_is_a_placeholder(window, tmp_path, caplog, damage):
    tiles, path = plain_tiles(tmp_path), tmp_path / "tiles.png"
    path.unlink() if damage == "missing" else path.write_bytes(path.read_bytes()[:60])
    level = make_level(tmp_path, (1, 1), tiles, layer([[1]]))
    assert colour_at(window, MapView(level), (8, 16)) not in (BLACK, RED)
    assert "tiles.png" in caplog.text + "".join(level.warnings)


def test_hidden_objects_are_left_out(window, tmp_path):
    objects = "".join(f'<object id="{n}" gid="{n}" y="32" width="32" height="32"/>' for n in (1, 2))
    objects = f"<objectgroup>{objects}</objectgroup>"
    view = MapView(make_level(tmp_path, (1, 1), plain_tiles(tmp_path), objects))
    assert colour_at(window, view, (16, 16)) == GREEN
    view.hidden_objects.add(2)
    assert colour_at(window, view, (16, 16)) == RED
    view.hidden_objects = {1, 2}
    assert colour_at(window, view, (16, 16)) == BLACK


def test_an_edit_shows_at_every_zoom_and_repaints_only_its_page(window, tmp_path, painted):
    level = make_level(tmp_path, (40, 40), plain_tiles(tmp_path), layer(np.ones((40, 40))))
    view, zooms = MapView(level), (1, 0.3, 0.06)
    before = [look(window, view, (512, 512), zoom) for zoom in zooms]
    painted.clear()
    repaint(level, (20, 20), 3)
    after = [look(window, view, (512, 512), zoom) for zoom in zooms]
    assert len(painted) == len(zooms)
    for zoom, old, new in zip(zooms, before, after, strict=True):
        assert (new != old).any()
        assert (new == look(window, MapView(level), (512, 512), zoom)).all()


def test_it_keeps_up_with_the_editor(window, tmp_path):
    make_level(tmp_path, (6, 6), plain_tiles(tmp_path), layer(np.ones((6, 6))))
    editor = LevelEditor(tmp_path / "scene.tmx")
    view, point = MapView(editor.level), editor.level.grid.to_world((2, 3))
    assert colour_at(window, view, point) == RED
    editor.paint("Ground", (2, 3), 2)
    assert colour_at(window, view, point) == GREEN
    editor.undo()
    assert colour_at(window, view, point) == RED


def test_a_new_layer_shows(window, tmp_path):
    level = make_level(tmp_path, (1, 1), plain_tiles(tmp_path), layer([[1]]), layer([[3]]))
    both = level.map
    level.map = dataclasses.replace(both, layers=both.layers[:1])
    view = MapView(level)
    assert colour_at(window, view, (16, 16)) == RED
    level.map = both
    assert colour_at(window, view, (16, 16)) == BLUE


def test_memory_is_bounded_and_given_back(window, tmp_path):
    def textures():
        created, freed = window.ctx.stats.texture
        return created - freed

    level = make_level(tmp_path, (2400, 1), plain_tiles(tmp_path), layer(np.ones((1, 2400))))
    view = MapView(level)
    before = textures()
    for x in range(0, 2400 * 32, 512):
        look(window, view, (x, 16))
    assert textures() - before < 60
    gc.disable()  # dropping it must be enough: a cycle could wait long for the collector
    try:
        del view
        window.ctx.gc()
    finally:
        gc.enable()
    assert textures() <= before


def test_every_map_that_loads_can_be_drawn(window):
    cases = Path(__file__).parents[2] / "levels" / "cases"
    answers = json.loads((cases / "answers.json").read_text())
    paths = [cases / name for name, answer in answers.items() if "error" not in answer]
    assert paths
    for path in paths:
        level = load_level(path)
        view, walls = MapView(level), WallOverlay(level)
        for zoom in (1, 0.05):
            look(window, view, level.grid.to_world((0, 0)), zoom)
            pixels = look(window, walls, level.grid.to_world((0, 0)), zoom)
            assert zoom < 1 or level.grid.is_walkable((0, 0)) or pixels[150, 200].any(), path.name
