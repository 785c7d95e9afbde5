import arcade
import pytest
from arcade import MOUSE_BUTTON_LEFT, key

from levels import bundled_levels
from tests.entities.maps import thing, write_map
from tests.tilewalk.player import Player
from tilewalk.modes import PlayMode, Workspace
from tilewalk.session import Session

OPEN = """
    @........
    @........
    .........
"""
WALLED = """
    @.....#....
    @.....#....
    ...........
    ...........
"""
SCRIPT = """from entities import Unit
class Guard(Unit):
    def _ready(self):
        self.world.say({})
"""


def test_a_save_shows_at_once_and_units_keep_their_cells_and_targets(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    player.click((0, 1))
    player.click((3, 0))
    player.wait(1)
    player.click((8, 0))
    write_map(tmp_path, WALLED)
    player.wait(0.25)
    first, second = player.world.units
    assert player.world.grid.height == 4
    assert (first.cell, second.cell) == ((0, 0), (4, 0))
    assert player.window.play.selection.units == [second]
    for _ in range(40):
        player.update(0.05)
        assert player.world.grid.is_walkable(second.cell)
    assert second.cell == (8, 0)


def test_units_keep_tileds_cells_when_an_infinite_map_grows(play, tmp_path):
    player = play(write_map(tmp_path, "....\n....", origin=(0, 0)))
    before = [unit.cell for unit in player.world.units]
    write_map(tmp_path, "......\n......\n......", origin=(-2, -1))
    player.wait(0.25)
    assert [unit.cell for unit in player.world.units] == [(x + 2, y + 1) for x, y in before]


def test_a_unit_stays_on_a_map_that_shrinks(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    player.click((8, 2))
    player.wait(3)
    write_map(tmp_path, "@..\n@..")
    player.wait(1)
    assert player.world.units[0].cell == (2, 1)


def test_a_saved_tileset_counts_too(play, tmp_path):
    player = play(write_map(tmp_path, WALLED))
    tileset = tmp_path / "tiles.tsx"
    tileset.write_text(tileset.read_text().replace('"true"', '"false"'))
    player.wait(0.25)
    assert player.world.grid.is_walkable((6, 0))


@pytest.mark.parametrize("damage", ["half-written", "deleted"])
def test_a_broken_file_leaves_the_last_good_level_running(play, tmp_path, damage):
    file = write_map(tmp_path, OPEN)
    player = play(file)
    file.unlink() if damage == "deleted" else file.write_text(file.read_text()[:200])
    player.click((5, 2))
    player.wait(15)
    assert player.world.units[0].cell == (5, 2)
    (error,) = player.notices.texts
    assert "town.tmx" in error

    write_map(tmp_path, WALLED)
    player.wait(0.25)
    assert (player.world.grid.height, player.notices.texts) == (4, [])


def test_scripts_reload_and_a_broken_one_leaves_the_old_running(play, tmp_path):
    script = tmp_path / "guards.py"
    script.write_text(SCRIPT.format("'one'"))
    player = play(write_map(tmp_path, WALLED, thing(1, "Guard", (3, 0))), [script])
    for said, shown in [
        ("'two'", "two"),
        ("1 / 0", "guards.py:4: Guard 1: ZeroDivisionError"),
        ("1 +* 2", "guards.py:4: SyntaxError"),
        ("'mended'", "mended"),
    ]:
        script.write_text(SCRIPT.format(said))
        player.wait(0.3)
        (notice,) = player.notices.texts
        assert notice.startswith(shown)
        assert len(player.world.units) == 3


def test_another_games_portal_does_not_stop_its_map_from_playing(play, tmp_path):
    player = play(write_map(tmp_path, WALLED, thing(1, "Portal", (3, 0), target="cave.tmx")))
    player.click((4, 0))
    player.wait(2)
    assert player.world.units[0].cell == (4, 0)
    assert '"target"' in player.notices.texts[0]


def test_a_dropped_map_opens_and_any_other_file_is_explained(play, tmp_path):
    player = play(write_map(tmp_path, OPEN), collision=["Things"])
    player.window.on_file_drop(0, 0, [str(tmp_path / "tiles.png")])
    assert "tiles.png" in player.notices.texts[-1]
    player.window.on_file_drop(0, 0, [str(write_map(tmp_path, WALLED, name="other.tmx"))])
    assert player.window.session.level.name == "other"
    assert not player.world.grid.is_walkable((6, 0)), "--collision was for the first map"


def test_the_level_menu_takes_keys_and_clicks(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    window = player.window
    player.press(key.L, key.ESCAPE)
    assert (player.dialog, window.session.level.name) == (None, "town")
    player.press(key.L, key.DOWN, key.ENTER)
    assert window.session.level.name == bundled_levels()[1]

    player.press(key.L)
    player.wait(0)
    x, y = player.dialog.rows[-1].center
    player.send("on_mouse_press", x, y, MOUSE_BUTTON_LEFT, 0)
    player.send("on_mouse_release", x, y, MOUSE_BUTTON_LEFT, 0)
    assert window.session.level.name == bundled_levels()[-1]
    assert all(unit.agent.target_position is None for unit in player.world.units)


def test_tab_goes_round_the_modes_and_a_modes_own_keys_come_first(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    window = player.window
    player.press(key.TAB, key.N)
    assert (window.search.state.playback.search.expanded, len(player.world.units)) == (1, 2)
    player.press(key.TAB)
    assert window.current_view is window.edit
    player.press(key.TAB)
    assert window.current_view is window.play


def test_the_level_plays_on_under_a_menu_which_takes_all_input(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    player.click((5, 2))
    player.press(key.L, key.S)
    player.send("on_key_press", key.LEFT, 0)
    position = player.camera.position
    player.wait(2)
    player.click_at((790, 300))  # outside it
    player.send("on_key_release", key.LEFT, 0)
    player.wait(1)
    assert player.dialog is None
    assert (player.world.units[0].cell, player.camera.position) == ((5, 2), position)


def test_a_mode_plays_in_a_plain_arcade_window(tmp_path):
    window = arcade.Window(800, 600, visible=False, antialiasing=False)
    try:
        window.show_view(PlayMode(Workspace(Session(write_map(tmp_path, OPEN)), window)))
        player = Player(window, window.current_view)
        player.click((5, 2))
        player.wait(2)
        assert player.world.units[0].cell == (5, 2)
    finally:
        window.close()


def test_the_window_asks_the_desktop_for_dropped_files(play, tmp_path):
    assert play(write_map(tmp_path, OPEN)).window._file_drops
