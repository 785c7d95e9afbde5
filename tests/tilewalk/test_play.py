import json

import arcade
import numpy as np
import pytest
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from levels import bundled_levels
from pathing import distance_field
from tests.entities.maps import Ref, thing, write_map
from tilewalk import theme

GUARDS = """
from entities import Unit, export
from pathing import Point

class Guard(Unit):
    selectable = False
    route: list[Point] = export([])

    async def _ready(self):
        self.thief = self.world.units[0]
        self.gate = self.thief.position
        while True:
            for point in self.route:
                while self.sees_thief() or not await self.move_to(point):
                    await self.wait(0.2)

    def sees_thief(self):
        return self.distance_to(self.thief) < 80 and self.can_see(self.thief)

    def _process(self, delta):
        if self.sees_thief():
            self.move_to(self.thief)
            if self.distance_to(self.thief) < 48:
                self.thief.stop()
                self.thief.position = self.gate
                self.world.say("Caught.")
"""
YARD = """
    ..........#.
    .@..#.....#.
    ....#.....##
    .@..#.......
    ............
    .@..........
    ............
    ............
"""


@pytest.fixture
def player(play, tmp_path):
    return play(write_map(tmp_path, YARD))


def cells(player):
    return [unit.cell for unit in player.world.units]


def shows(player, cell, color):
    x, y = player.screen_point(cell)
    pixels = np.asarray(arcade.get_image(int(x) - 4, int(y) - 4, 8, 8), int)
    return (np.abs(pixels[..., :3] - color.rgb).max(axis=-1) < 20).any()


@pytest.mark.parametrize("button", [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT])
def test_the_very_first_click_moves_a_unit(player, button):
    player.click((7, 2), button)
    player.wait(3)
    assert cells(player) == [(7, 2), (1, 3), (1, 5)]


def test_a_click_on_a_unit_selects_it_and_shift_toggles_it(player):
    first, second, third = player.world.units
    player.click((1, 3))
    assert player.window.play.selection.units == [second]
    player.click((1, 5), shift=True)
    player.click((1, 1), shift=True)
    player.click((1, 3), shift=True)
    assert player.window.play.selection.units == [third, first]


def test_a_drag_selects_several(player):
    player.drag((2, 6), (0, 2))
    player.drag((6, 6), (8, 7))  # round nothing, so the selection stands
    player.click((7, 5))
    player.wait(4)
    first, *sent = cells(player)
    assert first == (1, 1)
    assert (7, 5) in sent
    assert np.abs(np.subtract(sent, (7, 5))).max() <= 1


def test_a_new_click_replans_at_once_and_s_stops(player):
    player.click((9, 7))
    player.wait(0.3)
    player.click((3, 0))
    player.wait(0.05)
    unit = player.world.units[0]
    assert player.world.grid.to_cell(unit.agent.get_final_position()) == (3, 0)
    player.press(key.S)
    player.wait(2)
    assert unit.cell != (3, 0)


def test_a_unit_that_is_not_selectable_takes_no_orders(play, tmp_path):
    player = play(write_map(tmp_path, "....\n.@@.", thing(1, "Unit", (0, 0), selectable=False)))
    player.press(key.A)
    assert (
        player.window.play.selection.units
        == list(player.world.units)[:2]
        != list(player.world.units)
    )


def test_the_route_and_its_end_are_drawn(player):
    player.click((1, 5))
    player.click((9, 5))
    player.wait(0.6)
    assert shows(player, (7, 5), theme.ROUTE)
    assert shows(player, (9, 5), theme.ACCENT)
    assert not shows(player, (2, 5), theme.ROUTE), "the part that was walked is gone"


@pytest.mark.parametrize("cell", [(10, 1), (11, 0)], ids=["wall", "shut off"])
def test_an_unreachable_click_is_crossed_out(player, cell):
    player.click(cell)
    player.wait(0.6)
    assert shows(player, cell, theme.ERROR)
    player.wait(3)
    assert cells(player)[0] == (9, cell[1])


def test_a_click_on_another_units_place_is_not_crossed_out(player):
    player.click((1, 5), MOUSE_BUTTON_RIGHT)
    player.wait(0.3)
    assert [click.reachable for click in player.window.play.click_to_move.markers.clicks] == [True]


def test_w_shows_the_walls(player):
    def redness():
        player.wait(0)
        red, green, *_ = arcade.get_pixel(*map(int, player.screen_point((10, 1))))
        return red - green

    assert redness() == 0
    player.press(key.W)
    assert redness() > 50


def test_the_panel_counts_searches_and_cache_hits(player):
    for cell in (9, 7), (9, 0), (9, 0):
        player.click(cell)
        player.wait(0.1)
    stats, figures = player.world.service.stats, player.window.play.stats()
    assert stats.searches > 0
    assert figures["Searches"] == str(stats.searches)
    assert figures["Cache hits"] == str(stats.cache_hits)
    assert figures["Last search"].endswith(" ms")


@pytest.mark.parametrize("name", bundled_levels())
def test_a_click_is_answered_on_every_bundled_level(play, name):
    player = play(name)
    (unit,) = player.window.play.selection.units
    grid, goal = player.world.grid, unit.cell
    taken = set(cells(player))
    frontier = [goal]
    while goal in taken:
        goal = frontier.pop(0)
        frontier += grid.neighbors(goal)
    player.click(goal, MOUSE_BUTTON_RIGHT)
    player.wait(3)
    assert unit.cell == goal


def test_units_go_round_the_houses_of_a_real_town(play, shared):
    player = play(shared / "maps/real/tuxemon/mods/tuxemon/maps/cotton_town.tmx")
    (unit,), grid = player.window.play.selection.units, player.world.grid
    costs = distance_field(grid, [unit.cell])
    y, x = np.unravel_index(np.where(np.isfinite(costs), costs, 0).argmax(), costs.shape)
    goal = int(x), int(y)
    assert not grid.has_line_of_sight(unit.cell, goal)
    player.click(goal)
    for _ in range(600):
        player.update(0.05)
        assert grid.is_walkable(unit.cell)
    assert unit.cell == goal


def test_every_real_map_opens_and_draws(play, shared):
    player, folder = play("village"), shared / "maps/real"
    for name in json.loads((folder / "answers.json").read_text()):
        player.window.on_file_drop(0, 0, [str(folder / name)])
        assert player.window.session.level.path == folder / name, player.notices.texts
        player.click((0, 0), MOUSE_BUTTON_RIGHT)
        player.wait(0.1)
        assert player.window.play.selection.units


def test_a_small_game_from_a_script_and_the_built_in_classes(play, tmp_path):
    (tmp_path / "guards.py").write_text(GUARDS)
    things = (
        thing(1, "Door", (9, 3)),
        thing(2, "Area", (0, 0), opens=Ref(1)),
        thing(3, "Area", (11, 3), message="You win."),
        thing(4, "Guard", (6, 0), route=Ref(5)),
        thing(5, "", (6, 0), line=[(8, 0)]),
    )
    drawing = "....#....#..\n....#....#..\n....###.##..\n@..........."
    player = play(write_map(tmp_path, drawing, *things), [tmp_path / "guards.py"])
    for cell, said in ((7, 1), "Caught."), ((0, 0), None), ((11, 3), "You win."):
        player.notices.clear()
        player.click(cell)
        player.wait(2.6)
        assert player.notices.texts == [said] * bool(said)


def test_an_aim_that_isnt_text_is_shown_as_text(play, tmp_path):
    player = play(write_map(tmp_path, YARD))
    player.world.aim = 5
    player.wait(0)
    assert player.window.play.banner.texts == ["5"]


def test_the_maps_background_colour_surrounds_it(play, tmp_path):
    file = write_map(tmp_path, "....")
    play(file).draw()
    assert arcade.get_pixel(790, 5)[:3] == theme.BACKDROP.rgb
    file.write_text(file.read_text().replace("<map ", '<map backgroundcolor="#80102030" '))
    play(file).draw()
    assert arcade.get_pixel(790, 5)[:3] == (16, 32, 48)
