"""From a new map to a game that is won, without Tiled or code."""

from functools import partial

import arcade
import numpy as np
import pytest
from arcade import key

from entities import Door, Enemy
from levels import check_level, load_level
from tests.entities.maps import write_map
from tests.levels.maps import export_with_tiled, summary
from tests.tilewalk.modes.castle import BRIDGE, DOOR, EXIT, KEY, PATROL, build_castle
from tests.tilewalk.modes.hands import answer, ctrl, push, type_in
from tests.tilewalk.modes.test_edit import YARD
from tests.tilewalk.test_recovery import abandon
from tilewalk.map import render_level


@pytest.fixture
def village(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(play, "village", size=(1280, 720))


@pytest.fixture
def canvas(village):
    player = village()
    push(player, "Edit", "New")
    answer(player, "Small")
    return player


def walk(player, cell):
    """Click a cell, and give the cells that the hero passes until they stop."""
    (hero,) = (unit for unit in player.world.units if unit.selectable)
    player.click(cell)
    passed = []
    for _ in range(300):
        player.update(0.05)
        passed.append(hero.cell)
        if hero.agent.is_navigation_finished() or player.world.ending:
            break
    return passed


@pytest.mark.parametrize("through_tiled", [False, True], ids=["as saved", "as Tiled exports it"])
def test_a_level_is_built_saved_and_won(village, play, tmp_path, through_tiled):
    builder = village()
    build_castle(builder)
    ctrl(builder, key.S)
    type_in(builder, "castle")
    saved = tmp_path / "castle.tmx"
    assert load_level(saved).warnings == [] and check_level(load_level(saved)).ok

    if through_tiled:
        saved = export_with_tiled(saved, tmp_path / "exported.json")
    builder.world.close()  # which opens its door
    assert summary(load_level(saved)) == summary(builder.world.level)

    player = play(saved)
    player.press(key.F)
    world = player.world
    (enemy,) = (unit for unit in world.units if isinstance(unit, Enemy))
    (door,) = (prop for prop in world.props if isinstance(prop, Door))
    assert set(BRIDGE) <= set(walk(player, DOOR)), "the bridge is the only way over the river"
    assert not door.is_open and not world.level.map.layers[2].gids[DOOR[::-1]], "it has a gap"
    patrolled = {enemy.cell}
    for _ in range(240):
        player.update(0.05)
        patrolled.add(enemy.cell)
    assert set(PATROL) <= patrolled
    for cell in KEY, DOOR, EXIT:
        walk(player, cell)
    assert door.is_open and not world.ending, "the exit needs the coins"
    for cell in (16, 5), (16, 9), EXIT:
        walk(player, cell)
    assert world.ending.won and not world.errors


def test_every_step_of_it_is_undone_and_redone(village):
    player = village()
    build_castle(player)
    editor = player.window.edit.editor
    built = summary(editor.level)
    while editor.can_undo:
        ctrl(player, key.Z)
    assert len(editor.level.map.objects) == 1 and editor.level.grid.costs.min() == 1
    while editor.can_redo:
        ctrl(player, key.Y)
    player.update(0)
    assert summary(editor.level) == built


def test_a_new_map_is_a_clean_canvas(canvas):
    assert canvas.notices.texts == [] and canvas.camera.shows_all
    assert len(canvas.world.units) == 1 and canvas.window.edit.tool.name == "Terrain"


def test_mud_and_a_house_go_on_top_of_the_grass_and_come_off_again(canvas):
    level = canvas.window.session.level
    grass, before = level.map.layers[0].gids, np.asarray(render_level(level))
    push(canvas, "Mud")
    canvas.drag((5, 2), (8, 2))
    push(canvas, "Tiles", "Tile 22")
    canvas.click((5, 4))
    push(canvas, "buildings", "Tile 707")
    canvas.click((10, 10))
    assert level.map.layers[0].gids is grass
    assert level.grid.costs[2, 6] == 3 and level.grid.costs[4, 5] == level.grid.costs[10, 12] == 0
    assert np.asarray(render_level(level)).max(axis=-1).min() > 0, "no black holes"
    canvas.click((12, 8), shift=True)  # the roof
    canvas.click((5, 4), shift=True)
    canvas.drag((5, 2), (8, 2), shift=True)
    canvas.click((1, 1), shift=True)  # bare grass
    assert (np.asarray(render_level(level)) == before).all()


def test_a_map_with_no_layer_for_a_terrain_gets_one_in_the_same_step(play, tmp_path):
    player = play(write_map(tmp_path, YARD))
    push(player, "Edit", "Map", "outdoors", "Terrain", "Mud")
    player.drag((1, 0), (4, 0))
    layers = player.world.level.map.layers
    assert [layer.name for layer in layers][1] == "Terrain" and layers[0].gids.all()
    assert player.world.grid.costs[0].tolist() == [1, 3, 3, 3, 3, 1, 1, 1]
    push(player, "Undo")
    assert len(player.world.level.map.layers) == len(layers) - 1


@pytest.mark.parametrize("kind", ["Coin", "Exit", "Key", "Enemy"])
def test_a_thing_looks_like_its_kind_and_needs_open_ground(canvas, kind):
    def pixels():
        canvas.draw()
        x, y = canvas.screen_point((12, 3))
        return np.asarray(arcade.get_image(int(x) - 12, int(y) - 12, 24, 24), int)

    push(canvas, "Water")
    canvas.click((5, 5))
    push(canvas, "Play")
    grass = pixels()
    push(canvas, "Edit", "Objects", kind)
    canvas.click((5, 5))
    assert "open ground" in canvas.notices.texts[-1]
    canvas.click((12, 3))
    canvas.wait(0.05)
    canvas.drag((12, 3), (5, 5))
    assert [item.cell for item in canvas.world.level.map.objects[1:]] == [(12, 3)]
    push(canvas, "Play")
    assert (np.abs(pixels() - grass).max(axis=-1) > 40).sum() > 40


def test_the_palette_keeps_the_sheets_rows_and_a_drag_picks_a_stamp(canvas):
    push(canvas, "Tiles")
    slots = {button.text: rect for rect, button in canvas.window.edit.palette.buttons}
    assert slots["Tile 24"].y == slots["Tile 1"].y and slots["Tile 25"].x == slots["Tile 1"].x
    canvas.send("on_mouse_press", *slots["Tile 27"].center, arcade.MOUSE_BUTTON_LEFT, 0)
    canvas.send("on_mouse_drag", *slots["Tile 2"].center, 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)
    canvas.send("on_mouse_release", *slots["Tile 2"].center, arcade.MOUSE_BUTTON_LEFT, 0)
    canvas.drag((5, 3), (7, 3))
    gids = canvas.world.level.map.layers[3].gids
    assert gids[3:5, 5:9].tolist() == [[2, 3, 2, 3], [26, 27, 26, 27]] and (gids > 0).sum() == 8


def test_a_palettes_tile_can_be_an_objects_picture(canvas):
    push(canvas, "Tiles", "Tile 22", "Objects", "As a tile", "Item")
    canvas.click((6, 7))
    push(canvas, "Try it")
    (chest,) = canvas.world.props
    assert (chest.map_object.gid, chest.cell) == (22, (6, 7))
    walk(canvas, (6, 7))
    assert canvas.world.inventory.count("coin") == 1


def test_resizing_keeps_the_game_going_and_a_crash_loses_nothing(village, play, recovery):
    player = village(recovery_folder=recovery)
    push(player, "Edit", "Map", "+")  # on the left
    assert player.world.units[0].cell == (11, 12)
    push(player, "41 by 25 cells")
    type_in(player, "ten")
    assert "two whole numbers" in player.notices.texts[-1]
    push(player, "41 by 25 cells")
    type_in(player, "30x20")
    push(player, "scenery", "Add a layer")
    type_in(player, "Roof")
    push(player, "Tiles")
    player.click((3, 3))
    level = player.world.level
    assert (level.grid.width, level.map.layers[-1].name) == (30, "Roof")
    assert level.map.tile(level.map.layers[-1].gids[3, 3]).tileset.name == "scenery"
    expected = summary(level)
    abandon(player, recovery)
    player = play("maze", recovery_folder=recovery)
    answer(player, "Restore village.tmx")
    push(player, "Save")
    assert summary(load_level("village-copy.tmx")) == expected


def test_painted_costs_are_drawn_in_play(play, tmp_path):
    player = play(write_map(tmp_path, YARD))
    push(player, "Edit", "Costs")
    player.click((2, 0))
    push(player, "0.5")
    player.click((3, 0))
    push(player, "Play")
    plain, slow, quick = (
        sum(arcade.get_pixel(*(int(n) + 5 for n in player.screen_point((x, 0))))[1:3])
        for x in (1, 2, 3)
    )
    assert slow < plain < quick


def test_a_swimmer_is_moved_into_the_river_and_patrols_it(canvas):
    push(canvas, "Water")
    canvas.drag((15, 0), (15, 13))
    push(canvas, "Objects", "Enemy")
    canvas.click((16, 2))
    push(canvas, "profile")
    type_in(canvas, "water: fast")
    assert canvas.notices.texts[-1].startswith("profile ")
    push(canvas, "profile")
    type_in(canvas, "water, others: 0")
    canvas.drag((16, 2), (15, 2))
    push(canvas, "route")
    canvas.click((15, 5))
    canvas.press(key.ENTER)
    canvas.wait(3)
    assert canvas.world.units[1].cell == (15, 5)


def test_a_slanting_river_is_one_river(canvas):
    push(canvas, "Water")
    canvas.drag((5, 0), (18, 13))
    editor = canvas.window.session.editor
    assert len(editor.flood_terrain((5, 0))) == np.count_nonzero(canvas.world.grid.costs == 0) > 14


def test_a_fill_covers_all_of_a_new_maps_grass(canvas):
    ground = canvas.world.level.map.layers[0]
    assert len(np.unique(ground.gids)) > 1
    push(canvas, "Tiles", "Fill", "Tile 7")
    canvas.click((5, 5))
    assert (canvas.world.level.map.layers[0].gids == 7).all()


def test_undo_spares_a_new_maps_hero(canvas):
    ctrl(canvas, key.Z)
    assert canvas.window.session.editor.level.spawns == [(2, 7)]


def test_a_trial_leaves_the_level_whole_and_its_edits_undoable(canvas):
    push(canvas, "Objects", "Coin")
    canvas.click((3, 7))
    push(canvas, "Exit")
    canvas.click((5, 7))
    push(canvas, "Save")
    type_in(canvas, "mine")
    push(canvas, "Pause", "Try it")
    walk(canvas, (5, 7))
    canvas.wait(0.2)
    assert canvas.world.ending.won
    push(canvas, "Edit")
    assert (canvas.world.ending, len(canvas.world.props)) == (None, 2)
    push(canvas, "Undo")
    assert len(canvas.world.props) == 1


SCRIPTS = """
import arcade
from entities import Entity

class Coin(Entity): ...

class Clock(Entity): ...

class Gem(Entity):
    def _ready(self):
        self.texture = arcade.make_circle_texture(8, arcade.color.RED)
"""


def test_a_scripts_coin_with_no_picture_is_given_one(play, tmp_path):
    (tmp_path / "things.py").write_text(SCRIPTS)
    player = play(path := write_map(tmp_path, YARD), [tmp_path / "things.py"])
    original = path.read_bytes()
    push(player, "Edit", "Objects")
    for x, label in enumerate(["Gem", "Coin", "Coin", "Clock"], 1):
        push(player, label)
        player.click((x, 1))
    assert any("Clock has no picture" in text for text in player.notices.texts)
    push(player, "Save")
    shown = [(bool(p.map_object.gid), bool(p.texture.image.getbbox())) for p in player.world.props]
    assert shown == [(False, True), (True, True), (True, True), (False, False)]
    assert all(file.is_relative_to(tmp_path) for file in load_level(path).files)
    push(player, *["Undo"] * 4, "Save")
    assert path.read_bytes() == original
