import pytest
from arcade import MOUSE_BUTTON_LEFT, key

from levels import bundled_levels
from tests.entities.maps import thing, write_map
from tilewalk.keys import Key
from tilewalk.menu import Choice, Menu
from tilewalk.modes import Mode, PlayMode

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
    assert player.window.mode.selection == [second]
    for _ in range(40):
        player.window.on_update(0.05)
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
    (error,) = player.window.notices.texts
    assert "town.tmx" in error

    write_map(tmp_path, WALLED)
    player.wait(0.25)
    assert (player.world.grid.height, player.window.notices.texts) == (4, [])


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
        (notice,) = player.window.notices.texts
        assert notice.startswith(shown)
        assert len(player.world.units) == 3


def test_another_games_portal_does_not_stop_its_map_from_playing(play, tmp_path):
    player = play(write_map(tmp_path, WALLED, thing(1, "Portal", (3, 0), target="cave.tmx")))
    player.click((4, 0))
    player.wait(2)
    assert player.world.units[0].cell == (4, 0)
    assert '"target"' in player.window.notices.texts[0]


def test_a_dropped_map_opens_and_any_other_file_is_explained(play, tmp_path):
    player = play(write_map(tmp_path, OPEN), collision=["Things"])
    player.window.on_file_drop(0, 0, [str(tmp_path / "tiles.png")])
    assert "tiles.png" in player.window.notices.texts[-1]
    player.window.on_file_drop(0, 0, [str(write_map(tmp_path, WALLED, name="other.tmx"))])
    assert player.window.session.level.name == "other"
    assert not player.world.grid.is_walkable((6, 0)), "--collision was for the first map"


def test_the_level_menu_takes_keys_and_clicks(play, tmp_path):
    player = play(write_map(tmp_path, OPEN))
    window = player.window
    player.press(key.L, key.ESCAPE)
    assert (window.menu, window.session.level.name) == (None, "town")
    player.press(key.L, key.DOWN, key.ENTER)
    assert window.session.level.name == bundled_levels()[1]

    player.press(key.L)
    player.wait(0)
    x, y = window.menu.rows[-1].center
    window.on_mouse_press(x, y, MOUSE_BUTTON_LEFT, 0)
    window.on_mouse_release(x, y, MOUSE_BUTTON_LEFT, 0)
    assert window.session.level.name == bundled_levels()[-1]
    assert all(unit.agent.target_position is None for unit in player.world.units)


class Cautious(Mode):
    name = "Cautious"
    pressed = False

    def keys(self):
        return [Key("W", "mine", key.W, lambda: setattr(self, "pressed", True))]

    def vetoes(self, change, go_ahead):
        self.window.show_menu(Menu(change, [Choice("Discard", go_ahead)]))
        return True


def test_tab_switches_mode_and_its_keys_come_first(play, tmp_path):
    player = play(write_map(tmp_path, OPEN), modes=[PlayMode, Cautious])
    player.press(key.TAB, key.W)
    assert (player.window.mode.pressed, player.window.shows_walls) == (True, False)


@pytest.mark.parametrize("change", ["reload", "open", "quit"])
def test_every_mode_can_hold_back_a_change(play, tmp_path, change):
    player = play(write_map(tmp_path, OPEN), modes=[PlayMode, Cautious, Cautious])
    window, world = player.window, player.world
    {"reload": window.reload, "open": window.restart, "quit": window.on_close}[change]()
    for _ in range(2):
        assert (window.menu.title, player.world, window.closed) == (change, world, False)
        player.press(key.ENTER)
    assert window.closed if change == "quit" else player.world is not world
