"""Waypoints, reinforcements, the minimap and the flow field, through the window."""

import math

import arcade
import numpy as np
import pytest
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key
from scipy.spatial.distance import pdist

from tests.entities.maps import write_map
from tests.tilewalk.test_play import YARD, cells, shows
from tilewalk import theme
from tilewalk.modes import minimap


@pytest.fixture
def yard(play, tmp_path):
    return play(write_map(tmp_path, YARD))


@pytest.fixture
def field(play):
    return play("battlefield")


def on_minimap(player, cell):
    return tuple(player.window.play.minimap.to_screen(player.world.grid.to_world(cell)).tolist())


def click_minimap(player, cell, button):
    player.send("on_mouse_press", *on_minimap(player, cell), button, 0)
    player.send("on_mouse_release", *on_minimap(player, cell), button, 0)


def minimap_colour(player, cell):
    player.wait(0)
    return tuple(arcade.get_pixel(*map(int, on_minimap(player, cell))))[:3]


def looked_at(player):
    return player.world.grid.to_cell(tuple(player.camera.position))


def test_shift_clicks_queue_waypoints_which_are_drawn_and_walked_in_order(yard):
    unit, stops = yard.world.units[0], []
    unit.agent.target_reached.connect(lambda: stops.append(unit.cell))
    for cell in (7, 0), (7, 6), (7, 0), (3, 6):
        yard.click(cell, shift=True)
    yard.wait(0.6)
    assert shows(yard, (3, 6), theme.ACCENT)
    yard.wait(7)
    assert stops == [(7, 0), (7, 6), (7, 0), (3, 6)]
    assert not shows(yard, (7, 6), theme.ACCENT)


def test_a_group_gathers_at_each_waypoint(yard):
    yard.press(key.A)
    yard.click((8, 5))
    yard.click((2, 6), shift=True)
    while yard.world.orders.queue:
        assert yard.world.time < 10
        yard.update(0.05)
    assert np.abs(np.subtract(cells(yard), (8, 5))).max() <= 1
    yard.wait(4)
    assert np.abs(np.subtract(cells(yard), (2, 6))).max() <= 1


@pytest.mark.parametrize("cancel", ["click", "stop", "kill"])
def test_a_unit_that_leaves_its_group_holds_nobody_up(yard, cancel):
    first, second, _ = yard.world.units
    yard.drag((0, 0), (2, 4))
    yard.click((8, 5))
    yard.click((7, 0), shift=True)
    yard.click((1, 1))
    {"click": lambda: yard.click((0, 0)), "stop": lambda: yard.press(key.S), "kill": first.kill}[
        cancel
    ]()
    yard.wait(5)
    assert second.cell == (7, 0)
    assert first.cell[0] <= 1


def test_waypoints_outlast_a_reload(yard):
    yard.click((7, 0))
    yard.click((7, 6), shift=True)
    yard.wait(0.2)
    yard.files.reload()
    yard.wait(4)
    assert cells(yard)[0] == (7, 6)


def test_n_adds_a_hundred_units_on_free_cells_at_the_cursor(field):
    field.send("on_mouse_motion", *field.screen_point((104, 122)), 0, 0)
    field.press(key.N)
    added = field.window.play.selection.units
    assert added == list(field.world.units)[300:]
    assert len(set(cells(field))) == 400
    assert all(field.world.grid.is_walkable(unit.cell) for unit in added)
    assert max(math.dist(unit.cell, (104, 122)) for unit in added) < 10


def test_n_says_when_there_is_no_more_room(yard):
    yard.send("on_mouse_motion", *yard.screen_point((4, 2)), 0, 0)  # a wall
    yard.press(key.N, key.N)
    assert len(set(cells(yard))) == len(yard.world.units) == 87
    assert yard.notices.texts == [f"There was room for {n} more here." for n in (84, "no")]


def test_the_minimap_shows_terrain_units_and_the_view(field):
    red, green, blue = minimap_colour(field, (48, 62))
    assert blue > green > red, "a lake"
    assert minimap_colour(field, (161, 127)) == pytest.approx(minimap.OWN.rgb, abs=40)
    field.press(key.A)
    assert minimap_colour(field, (161, 127)) == pytest.approx(theme.SELECTED.rgb, abs=40)
    left_of_view = field.world.grid.to_cell(field.camera.to_world(0, field.window.height / 2))
    assert min(minimap_colour(field, left_of_view)) > 150


def test_the_minimap_moves_the_camera_and_nothing_else(field):
    selection = list(field.window.play.selection.units)
    click_minimap(field, (200, 40), MOUSE_BUTTON_LEFT)
    assert looked_at(field) == (200, 40)
    field.send("on_mouse_press", *on_minimap(field, (90, 110)), MOUSE_BUTTON_LEFT, 0)
    field.send("on_mouse_drag", *on_minimap(field, (130, 180)), 0, 0, MOUSE_BUTTON_LEFT, 0)
    field.send("on_mouse_release", *on_minimap(field, (130, 180)), MOUSE_BUTTON_LEFT, 0)
    assert looked_at(field) == (130, 180)
    assert field.window.play.selection.units == selection
    assert selection[0].agent.target_position is None


def test_a_right_click_on_the_minimap_sends_the_selection(field):
    before = looked_at(field)
    click_minimap(field, (92, 124), MOUSE_BUTTON_RIGHT)
    field.wait(3)
    assert cells(field)[0] == (92, 124)
    assert looked_at(field) == before


def test_a_map_that_fits_has_a_minimap_only_on_request(yard):
    assert not yard.window.play.minimap.is_shown
    yard.press(key.M)
    assert minimap_colour(yard, (1, 3)) == minimap.OWN.rgb


def test_v_shows_the_way_to_the_last_click_and_follows_edits(yard):
    def arrow(cell):
        """Which way it points, on the screen: its head has more ink than its tail."""
        yard.wait(0)
        x, y = map(round, yard.screen_point(cell))
        ink = np.asarray(arcade.get_image(x - 20, y - 20, 40, 40))[..., 0] > 150
        offset = np.argwhere(ink).mean(axis=0)[::-1] - 19.5 if ink.any() else None
        return offset if offset is None else tuple(np.rint(offset / np.hypot(*offset)).tolist())

    yard.click((6, 1))
    yard.wait(3)
    assert arrow((6, 5)) is None
    yard.press(key.V)
    assert (arrow((6, 5)), arrow((8, 1)), arrow((11, 0))) == ((0, -1), (-1, 0), None)
    yard.world.grid.fill(0, 4, 9, 1, 0)
    assert arrow((6, 5)) == (1, 0)


@pytest.mark.parametrize("name", ["keep", "islands", "battlefield"])
def test_the_overlays_draw_on_every_layout_and_at_any_zoom(play, name):
    player = play(name)
    player.window.play.minimap.is_shown = True
    for zoom in (1, 0.01, 1000):
        player.camera.zoom_at(400, 300, zoom)
        pictures = []
        for _ in range(2):
            player.wait(0)
            pictures.append(np.asarray(arcade.get_image()))
            player.press(key.V)
        assert (pictures[0] != pictures[1]).any()


def test_two_hundred_units_cross_a_bridge_and_settle(field):
    field.press(key.F)
    field.drag((95, 115), (122, 180))
    units = field.window.play.selection.units
    assert len(units) == 200
    field.click((142, 96), MOUSE_BUTTON_RIGHT)
    while not all(unit.agent.is_navigation_finished() for unit in units):
        assert field.world.time < 200
        field.update(0.1)
        assert pdist(field.world.service.positions).min() >= 0.7 * 32
    assert len({unit.cell for unit in units}) == 200
    assert max(math.dist(unit.cell, (142, 96)) for unit in units) < 14


@pytest.mark.parametrize("drawing", ["@@@@ @@.. @@..", "@@@@# @@..# @@..#"])
def test_reinforcing_a_crowded_map_as_units_walk_puts_none_in_a_wall(play, tmp_path, drawing):
    player = play(write_map(tmp_path, drawing))
    for frames in range(1, 9):
        player.press(key.R, key.A)
        player.click((3, 2))
        player.wait(frames / 20)
        player.press(key.N)
        assert not player.world.errors
        assert all(player.world.grid.is_walkable(cell) for cell in cells(player))
    player.wait(10)
    player.press(key.N)
    assert len(player.world.units) == 12
