import os

import arcade
import pytest
from arcade import MOUSE_BUTTON_RIGHT, key

from levels import load_level
from tests.entities.maps import GRASS, MUD, WALL, thing, write_map
from tests.tilewalk.modes.hands import (
    ORIENTATIONS,
    answer,
    ctrl,
    push,
    type_in,
    write_turned,
)

YARD = """
    ........
    ........
    @.......
    ........
    ......#.
    ......m.
"""
SCRIPT = """from entities import Entity, Unit
class Guard(Unit): ...
class Coin(Entity): ...
"""


@pytest.fixture
def edit(play, tmp_path):
    def start(file=None, *scripts):
        player = play(file or write_map(tmp_path, YARD), scripts)
        push(player, "Edit")
        return player

    return start


def walls(grid):
    return {(x, y) for x in range(grid.width) for y in range(grid.height) if not grid.costs[y, x]}


def objects(player):
    return [(o.class_name or o.name, o.cell) for o in player.window.session.level.map.objects]


@pytest.mark.parametrize("orientation", ORIENTATIONS)
def test_every_kind_of_edit_is_saved(edit, tmp_path, orientation):
    file = write_turned(tmp_path, YARD.replace("@", "."), orientation)
    player = edit(file)
    push(player, "Rectangle")
    player.drag((0, 0), (2, 1))
    player.click((6, 4), shift=True)
    push(player, "Costs", "5", "Brush")  # the first 5 is a brush size
    push(player, "1", "0.5")
    player.click((4, 4))
    push(player, "Tiles", f"Tile {MUD}")
    player.click((7, 0))
    push(player, "Objects")
    player.click((5, 2))
    player.wait(0.05)
    player.drag((5, 2), (3, 3))
    push(player, "Save")

    level = load_level(file)
    assert walls(level.grid) == {(x, y) for x in range(3) for y in range(2)}
    assert (level.grid.costs[4, 4], level.map.layers[0].gids[0, 7]) == (0.5, MUD)
    assert level.spawns == [(3, 3)]
    assert (level.grid.costs == player.world.grid.costs).all()
    assert [unit.cell for unit in player.world.units if unit.map_object] == [(3, 3)]


def test_a_stroke_has_no_gaps_shows_on_screen_and_undoes_as_one(edit):
    player = edit()
    player.drag((3, 0), (3, 5))
    assert walls(player.world.grid) == {(6, 4), *((3, y) for y in range(6))}
    push(player, "Undo")
    assert walls(player.world.grid) == {(6, 4)}
    assert player.window.caption == "town - Tilewalk"
    ctrl(player, key.Z, shift=True)
    push(player, "Play")
    assert player.window.caption == "*town - Tilewalk"
    x, y = player.screen_point((3, 2))
    red, green, blue = arcade.get_pixel(int(x) + 5, int(y) + 5)[:3]
    assert blue > green >= red, "stone, not grass"


def test_fill_pick_and_erase_tiles(edit):
    player = edit()
    push(player, "Tiles", "Pick from the map")
    player.click((6, 5))
    push(player, "Fill")
    player.click((0, 0))
    push(player, "Erase")
    player.click((6, 4))
    gids = player.window.session.level.map.layers[0].gids
    assert (gids[4, 6], (gids == MUD).sum()) == (0, 47)
    assert not {GRASS, WALL} & set(gids.flat)


def test_units_keep_walking_and_go_round_new_walls(edit):
    player = edit()
    (unit,) = player.world.units
    player.click((7, 2), MOUSE_BUTTON_RIGHT)
    player.wait(0.2)
    player.drag((4, 1), (4, 5))
    visited = set()
    for _ in range(60):
        player.update(0.05)
        visited.add(unit.cell)
    assert (4, 0) in visited and unit.cell == (7, 2)
    assert not visited & walls(player.world.grid)


def test_scripted_objects_are_placed_moved_deleted_and_played(edit, tmp_path):
    (script := tmp_path / "things.py").write_text(SCRIPT)
    player = edit(None, script)
    push(player, "Objects", "Guard")
    player.click((6, 4))
    assert "blocked" in player.notices.texts[-1]
    player.click((2, 1))
    push(player, "Coin")
    player.click((4, 4))
    push(player, "Move")
    player.drag((2, 1), (5, 0))
    player.wait(0.05)
    cast = {type(entity).__name__: entity.cell for entity in player.world.entities}
    assert cast == {"Unit": (0, 2), "Guard": (5, 0), "Coin": (4, 4)}
    player.press(key.DELETE)
    player.click((0, 2), shift=True)
    player.wait(0.05)
    assert objects(player) == [("Coin", (4, 4))]
    push(player, "Undo", "Undo")
    assert {(0, 2), (5, 0)} <= {unit.cell for unit in player.world.units}


def test_portals_pair_up_and_an_area_opens_the_selected_door(edit):
    player = edit()
    push(player, "Objects", "Portal")
    for cell in (1, 0), (7, 0):
        player.click(cell)
        player.wait(0.05)
    assert set(player.world.grid.links) == {((1, 0), (7, 0)), ((7, 0), (1, 0))}
    player.click((1, 0), shift=True)
    answer(player, "Delete them all")
    push(player, "Door")
    assert player.world.grid.links == {}
    player.drag((4, 0), (4, 2))
    push(player, "Area")
    player.click((1, 2))
    player.wait(0.05)
    assert walls(player.world.grid) == {(4, 0), (4, 1), (4, 2), (6, 4)}
    player.click((1, 2), MOUSE_BUTTON_RIGHT)
    player.wait(1)
    assert walls(player.world.grid) == {(6, 4)}


def test_walls_leave_a_doors_cells_alone(edit, tmp_path):
    player = edit(write_map(tmp_path, YARD, thing(1, "Door", (3, 1), size=(1, 1))))
    player.drag((3, 0), (3, 2))
    assert player.window.session.level.terrain.costs[:3, 3].tolist() == [0, 1, 0]


@pytest.mark.parametrize("choice", ["Save", "Discard my edits", "Keep editing"])
@pytest.mark.parametrize("change", ["quit", "open"])
def test_quitting_or_changing_level_asks_first(edit, tmp_path, change, choice):
    player = edit()
    window, level = player.window, player.window.session.level
    player.click((1, 1))
    push(player, "Play")
    window.on_close() if change == "quit" else player.files.open(
        write_map(tmp_path, "..", name="b.tmx")
    )
    assert (window.closed, window.session.level) == (False, level)
    answer(player, choice)
    assert (window.closed or window.session.level is not level) == (choice != "Keep editing")
    assert ((1, 1) in walls(load_level(level.path).grid)) == (choice == "Save")


def test_restarting_and_reloading_scripts_keep_unsaved_edits(edit, tmp_path):
    (script := tmp_path / "things.py").write_text(SCRIPT)
    player = edit(None, script)
    player.click((1, 1))
    player.click((5, 2), MOUSE_BUTTON_RIGHT)
    script.write_text(SCRIPT + "class Key(Entity): ...\n")
    player.wait(2)
    assert "Key" in player.world.classes and player.world.units[0].cell == (5, 2)
    player.press(key.R)
    assert [unit.cell for unit in player.world.units] == [(0, 2)]
    assert (player.dialog, walls(player.world.grid)) == (None, {(1, 1), (6, 4)})


def test_a_file_that_changed_on_disk_loses_neither_version(edit, tmp_path):
    player = edit()
    player.click((1, 1))
    theirs = write_map(tmp_path, YARD.replace("m", "#")).read_bytes()
    player.wait(0.3)
    answer(player, "Keep editing")
    push(player, "Save")
    answer(player, "Save a copy")
    player.wait(0.3)
    assert (tmp_path / "town.tmx").read_bytes() == theirs
    assert walls(load_level(tmp_path / "town-copy.tmx").grid) == {(1, 1), (6, 4)}
    write_map(tmp_path, "...", name="town-copy.tmx")
    player.wait(0.3)
    assert player.world.grid.width == 3, "the copy is the file that is watched now"


def test_its_own_save_reloads_nothing(edit):
    player = edit()
    world = player.world
    player.click((1, 1))
    ctrl(player, key.S)
    player.wait(0.5)
    push(player, "Undo")
    assert (player.world, walls(world.grid)) == (world, {(6, 4)})


def test_a_failed_save_does_not_quit(edit, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    player = edit()
    before = (tmp_path / "town.tmx").read_bytes()
    player.click((1, 1))
    player.window.on_close()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        answer(player, "Save")
    assert (player.window.closed, (tmp_path / "town.tmx").read_bytes()) == (False, before)
    assert "No space left" in player.notices.texts[-1]
    answer(player, "Choose another name")
    type_in(player, "elsewhere/yard")
    assert player.window.closed
    assert (1, 1) in walls(load_level(tmp_path / "elsewhere" / "yard.tmx").grid)


def test_a_bundled_level_is_saved_as_a_copy(edit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player = edit("keep")
    cell = player.world.units[1].cell
    push(player, "Costs")
    player.click(cell)
    push(player, "Save")
    assert load_level(tmp_path / "keep-copy.tmx").grid.costs[cell[::-1]] == 3
    assert load_level("keep").grid.costs[cell[::-1]] != 3


def test_a_new_map_is_named_when_it_is_saved(edit, tmp_path):
    player = edit()
    push(player, "New")
    answer(player, "Small")
    player.click((10, 3))
    push(player, "Save")
    type_in(player, "town")
    assert player.dialog.title == "Not saved", "that name is taken"
    answer(player, "Choose another name")
    type_in(player, "field")
    grid = load_level(tmp_path / "field.tmx").grid
    assert (grid.width, grid.height, walls(grid)) == (20, 14, {(10, 3)})


def test_the_sidebar_scrolls_in_a_low_window_and_takes_its_own_clicks(edit):
    player = edit("village")
    window = player.window
    push(player, "Tiles")
    window.set_size(800, 400)
    player.draw()
    assert window.edit.sidebar.card.bottom < 0
    point, zoom = (window.edit.sidebar.card.left + 3, 300), player.camera.zoom
    player.send("on_mouse_motion", *point, 0, 0)
    player.send("on_mouse_scroll", *point, 0, -20)
    player.send("on_mouse_press", *point, arcade.MOUSE_BUTTON_LEFT, 0)
    player.draw()
    assert window.edit.sidebar.card.bottom > 0
    assert (player.camera.zoom, window.edit.editor.dirty) == (zoom, False)


@pytest.mark.parametrize(("button", "saved"), [("OK", ["yard.tmx"]), ("Cancel", [])])
def test_the_prompt_edits_its_text_and_has_buttons(edit, tmp_path, button, saved):
    player = edit()
    push(player, "Save as")
    player.send("on_text", "yd")
    player.send("on_text_motion", key.MOTION_LEFT)
    player.send("on_text", "ar")
    widgets = player.dialog.ui.walk_widgets()
    point = next(each for each in widgets if getattr(each, "text", "") == button).center
    player.send("on_mouse_press", *point, arcade.MOUSE_BUTTON_LEFT, 0)
    player.wait(0.1)
    player.send("on_mouse_release", *point, arcade.MOUSE_BUTTON_LEFT, 0)
    assert (player.dialog, [file.name for file in tmp_path.glob("y*")]) == (None, saved)


def test_a_menu_ends_the_stroke_that_it_interrupts(edit):
    player = edit()
    player.send("on_mouse_press", *player.screen_point((1, 1)), arcade.MOUSE_BUTTON_LEFT, 0)
    player.press(key.L, key.ESCAPE)
    player.send("on_mouse_drag", *player.screen_point((4, 1)), 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)
    assert walls(player.world.grid) == {(1, 1), (6, 4)}
