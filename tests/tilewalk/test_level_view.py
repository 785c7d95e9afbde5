"""LevelView in a user's own window: beside their views, drawing and widgets."""

import json
from pathlib import Path

import arcade
import pytest
from arcade import MOUSE_BUTTON_RIGHT, gui, key

import entities
import tilewalk
from tests.entities.maps import thing, write_map
from tests.tilewalk.player import Player
from tilewalk import Entity, Game, LevelView

FIELD = """
    ............
    .@..........
    ............
    ............
    ............
    ............
    ............
    ............
"""
MAGENTA = (255, 0, 255)


@pytest.fixture
def field(tmp_path):
    return write_map(tmp_path, FIELD)


def hero(player):
    return player.world.units[0]


def pixel(point):
    return arcade.get_pixel(*map(int, point))[:3]


def push(player, controls, text):
    player.draw()
    player.click_at(next(rect for rect, button in controls.buttons if text in button.text).center)


def test_one_import_has_what_scripts_need():
    engines_own = {"Neighbour", "WorldChange", "saved_source"}
    assert set(entities.__all__) - engines_own <= set(tilewalk.__all__)


@pytest.mark.parametrize("kind", [str, Path, tilewalk.load_level, Game])
def test_it_plays_a_path_a_level_or_a_game(show, field, kind):
    player = show(kind(field))
    player.click((6, 4))
    player.wait(2)
    assert hero(player).cell == (6, 4)


def test_a_bundled_game_brings_its_script_unless_it_is_given_others(show):
    (player := show("adventure")).wait(0.1)
    assert "Mayor" in player.world.aim
    assert show("vault", [Entity]).view.game.scripts == (Entity,)


def test_the_selection_reads_and_is_assigned_like_a_list(show, tmp_path):
    player = show(write_map(tmp_path, "@.@.@\n....."))
    view, (first, *others) = player.view, player.world.units
    assert (list(view.selection), view.selection[0], len(view.selection)) == ([first], first, 1)
    view.selection = others[1:]
    player.click((0, 1))
    player.wait(2)
    assert (first in view.selection, first.cell, others[1].cell) == (False, (0, 0), (0, 1))
    view.selection = []
    assert not view.selection


@pytest.mark.parametrize("x", [5, 400, 795])
def test_a_hovered_name_is_whole_and_clear_of_the_aim(show, tmp_path, x):
    class Tower(Entity):
        interactive = True

    tower = thing(1, "Tower", (6, 4), name="The bell tower", gid=2)
    player = show(write_map(tmp_path, FIELD, tower), [Tower])
    player.world.aim = "Hang the bell in the tower. " * 6
    player.draw()
    player.camera.pin(player.world.find("The bell tower").position, x, 510)
    player.send("on_mouse_motion", x, 510, 0, 0)
    player.draw()
    ((card, *_),) = player.view.click_to_move._hint._boxes
    assert 0 <= card.left < card.right <= 800
    assert not any(card.overlaps(other) for other, *_ in player.view.banner._boxes)


def test_scripts_for_a_game_that_has_its_own_are_refused(window, field):
    with pytest.raises(TypeError, match="already has its scripts"):
        LevelView(Game(field), [Entity])


def test_it_can_be_made_before_a_menu_and_a_resize_and_waits_while_hidden(window, field):
    player = Player(window, LevelView(field))
    window.show_view(menu := arcade.View())
    window.set_size(500, 700)
    player.send("on_resize", 500, 700)
    player.click((6, 4))
    window.show_view(player.view)
    player.wait(1)
    assert hero(player).cell == (1, 1)
    assert player.camera.viewport.size == (500, 700)
    assert all(window.rect.point_in_rect(player.screen_point(c)) for c in ((0, 0), (11, 7)))

    player.click((6, 4))
    window.show_view(menu)
    player.wait(2)
    assert hero(player).cell == (1, 1)
    window.show_view(player.view)
    player.wait(2)
    assert hero(player).cell == (6, 4)


@pytest.mark.parametrize("size", [(40, 30), (3000, 60), (1, 1)])
def test_any_size_of_window_draws(show, tmp_path, size):
    player = show(write_map(tmp_path, FIELD))
    player.world.aim = player.world.status = "a long line " * 30
    hero(player).ask("Well? " * 50, ["Yes " * 50, "No"])
    player.window.set_size(*size)
    player.send("on_resize", *size)
    player.wait(0.1)
    assert player.view.dialogue_box.texts
    player.world.end("The end", "of it all", won=True)
    player.wait(0.1)
    assert "The end" in player.view.banner.texts


def test_the_users_drawing_goes_under_and_over_the_characters_and_on_the_screen(show, field):
    class Painted(LevelView):
        hook = None

        def paint(self, hook, x, y):
            if hook == self.hook:
                arcade.draw_rect_filled(arcade.XYWH(x, y, 90, 90), MAGENTA)

        def draw_ground(self):
            self.paint("ground", *self.world.units[0].position)

        def draw_world(self):
            self.paint("world", *self.world.units[0].position)

        def draw_screen(self):
            self.paint("screen", 700, 100)

    player, seen = show(field, kind=Painted), {}
    x, y = hero(player).position
    body, beside = player.camera.to_screen((x, y + 12)), player.camera.to_screen((x + 35, y))
    for player.view.hook in "ground", "world", "screen":
        player.draw()
        seen[player.view.hook] = [pixel(point) == MAGENTA for point in (beside, body, (700, 100))]
    assert seen == {
        "ground": [True, False, False],
        "world": [True, True, False],
        "screen": [False, False, True],
    }


@pytest.mark.parametrize("manager", ["the view's", "enabled before", "enabled after"])
def test_input_for_the_users_widgets_gives_no_order(window, field, manager):
    view, clicks = LevelView(field), []
    ui = view.ui if manager == "the view's" else gui.UIManager()
    if manager == "enabled before":
        ui.enable()
    window.show_view(view)
    ui.enable()
    ui.add(gui.UIAnchorLayout())  # it fills the window, but shows nothing
    button = ui.add(gui.UIFlatButton(x=300, y=300, text="Shop"))
    button.on_click = clicks.append
    panel = ui.add(gui.UIWidget(x=500, y=300, width=80, height=80).with_background(color=MAGENTA))
    field_of_text = ui.add(gui.UIInputText(x=300, y=200))
    player = Player(window, view)
    player.wait(0.1)
    assert (pixel(panel.center) == MAGENTA) == (manager == "the view's")

    for widget in button, panel, field_of_text:
        player.click_at(widget.center)
    player.press(key.P)
    assert (len(clicks), hero(player).agent.target_position, view.paused) == (1, None, False)
    panel.visible = False
    player.click_at(panel.center)
    assert hero(player).agent.target_position is not None


def test_a_pause_holds_everything_but_takes_orders(show, field):
    player = show(field)
    player.press(key.P)
    player.click((6, 4))
    player.wait(2)
    assert (hero(player).cell, player.view.game.time) == ((1, 1), 0)
    assert "Paused" in player.view.banner.texts
    player.press(key.P)
    player.wait(2)
    assert hero(player).cell == (6, 4)


def test_it_shows_the_status_the_aim_and_what_is_said(show, field):
    player = show(field)
    player.world.status, player.world.aim = "3 coins", "Find <b>{the}</b> key"
    player.world.say("Hello")
    player.wait(0.1)
    assert player.view.banner.texts == ["Find <b>{the}</b> key", "3 coins"]
    assert player.notices.texts == ["Hello"]


def test_scripts_get_keys_and_clicks_first(show, tmp_path):
    heard = []

    class Wand(Entity):
        def _input(self, event):
            cell = event.position and self.world.grid.to_cell(event.position)
            heard.append((event.key or cell, event.pressed))
            return event.is_key_pressed(key.P) or event.is_click(MOUSE_BUTTON_RIGHT)

    player = show(write_map(tmp_path, FIELD, thing(1, "Wand", (0, 0))), [Wand])
    player.press(key.P)
    player.click((6, 4), MOUSE_BUTTON_RIGHT)
    assert heard == [(key.P, True), (key.P, False), ((6, 4), True), ((6, 4), False)]
    assert (player.view.paused, hero(player).agent.target_position) == (False, None)
    player.click((6, 4))
    player.wait(2)
    assert hero(player).cell == (6, 4)


def test_a_scripts_error_reaches_the_screen_and_the_log(show, tmp_path, caplog):
    class Faulty(Entity):
        def _process(self, delta):
            raise KeyError("gold")

    player = show(write_map(tmp_path, FIELD, thing(1, "Faulty", (0, 0))), [Faulty])
    player.wait(20)
    (shown,) = player.notices.texts
    assert shown.startswith("test_level_view.py:") and "KeyError" in shown
    assert shown in caplog.text


def test_the_ending_offers_to_play_again_and_to_load(show, field):
    player = show(field)
    player.world.end("Lost", won=False)
    player.press(key.F5, key.P)
    player.draw()
    assert [button.text for _, button in player.view.banner.buttons] == ["Try again (R)"]
    push(player, player.view.banner, "again")

    player.click((6, 4))
    player.wait(2)
    player.press(key.R, key.F5)  # R does nothing before the ending
    player.world.end("Won", won=True)
    push(player, player.view.banner, "Load")
    player.wait(1)
    assert (player.world.ending, hero(player).cell) == (None, (6, 4))
    assert player.view.selection.units == [hero(player)]


def test_the_quick_save_goes_by_the_title_and_the_map_unless_it_is_given(show, field, saves):
    show(field, save_file=False).press(key.F5, key.F9)
    assert not saves.exists()
    show(field).press(key.F5)
    show(field, save_file=saves / "slot.json").press(key.F5)
    assert sorted(path.name for path in saves.iterdir()) == ["My-game-town.json", "slot.json"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [("missing", "no saved game"), ("cut", "damaged"), ("newer", "newer"), ("orphan", "town.tmx")],
)
def test_a_save_that_cannot_be_loaded_is_explained_and_the_game_goes_on(
    show, field, fault, message
):
    player = show(field)
    file, world = player.view.save_file, player.world
    player.press(key.F5)
    if fault == "cut":
        file.write_text(file.read_text()[:60])
    elif fault == "newer":
        file.write_text(json.dumps(json.loads(file.read_text()) | {"version": 999}))
    else:
        (field if fault == "orphan" else file).unlink()
    player.click((6, 4))
    player.press(key.F9)
    assert message in player.notices.texts[-1]
    player.wait(2)
    assert (player.world, hero(player).cell) == (world, (6, 4))


def test_a_save_that_cannot_be_written_is_explained(show, field, saves):
    saves.write_text("a file is in the way")
    player = show(field)
    player.press(key.F5)
    (notice,) = player.notices.texts
    assert str(saves) in notice


def test_a_lone_hero_stays_selected_and_hides_nothing_from_a_click(show, field):
    player = show(field)
    hero(player).selectable = False
    player.wait(0.1)
    hero(player).selectable = True
    player.wait(0.1)
    x, y = hero(player).position
    head = x, y + 20
    assert hero(player).covers(head)
    player.click_at(player.camera.to_screen(head))
    player.wait(1)
    assert hero(player).cell == (1, 0)


def test_the_views_own_background_colour_surrounds_the_map(show, field):
    player = show(field)
    player.view.background_color = MAGENTA
    player.draw()
    assert pixel((400, 5)) == MAGENTA


def test_a_letter_of_another_alphabet_reaches_scripts_as_the_key_in_its_place(
    show, tmp_path, monkeypatch
):
    class Ear(Entity):
        def _input(self, event):
            self.heard = event.key

    monkeypatch.setattr("pyglet.compat_platform", "linux")
    player = show(write_map(tmp_path, FIELD, thing(1, "Ear", (0, 0))), [Ear])
    player.press(26 << 32, None)  # X11's code for the key that is E on a US keyboard
    assert player.world.props[0].heard == key.E
