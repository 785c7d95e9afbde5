"""The editor's controls stay under the cursor, and within the smallest window."""

import json

import pytest
from arcade import key

from tests.entities.maps import write_map
from tests.tilewalk.modes.hands import answer, button_rect, push
from tests.tilewalk.modes.test_edit import YARD

SMALLEST = 560, 400


@pytest.fixture
def small(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    player = play("village", size=SMALLEST)
    push(player, "Edit", "New")
    answer(player, "Small")
    player.update(0)
    return player


def assert_stays(player, text):
    """Push a button as a hand does, which then rests on it."""
    bar = player.window.edit.sidebar
    rect = button_rect(player, text)
    if not 0 < rect.y < player.window.height:
        player.send("on_mouse_motion", *(point := (bar.card.left + 3, 200)), 0, 0)
        player.send("on_mouse_scroll", *point, 0, (rect.y - point[1]) / 40)
        rect = button_rect(player, text)
    player.send("on_mouse_motion", *rect.center, 0, 0)
    assert button_rect(player, text) == rect
    player.click_at(rect.center)
    for _ in range(2):
        player.update(0)
        assert button_rect(player, text) == rect, text


def test_no_control_moves_when_it_is_clicked(small):
    for text in "Pause", "Water", "Details", "Costs", "9", "Tiles", "Ground", "Map", "+", "Objects":
        assert_stays(small, text)
    for text in "As a tile", "As a tile", "Enemy":
        assert_stays(small, text)
    small.click((12, 7))
    for text in "look", "goblin", "pushable", "view_color", "red", "view_color", "look", "Pick":
        assert_stays(small, text)


def test_the_palettes_tabs_stay_put(play):
    player = play("village", size=(930, 600))  # room for two of its four
    push(player, "Edit", "Tiles")
    for text in "trees", "outdoors":
        assert_stays(player, text)


def test_the_smallest_window_shows_the_map_and_the_palette(small):
    edit = small.window.edit
    assert not any(edit.is_covered(small.screen_point(cell)) for cell in [(0, 13), (19, 0)])
    push(small, "Tiles")
    assert edit.panel.card.bottom > edit.palette.card.top
    assert edit.palette.card.right < edit.sidebar.card.left
    small.press(key.H)
    small.update(0)
    assert edit.panel.shows_keys, "the user has the last word"


def test_resizing_a_map_of_a_world_asks_once(play, tmp_path):
    maps = [{"fileName": write_map(tmp_path, YARD).name, "x": 0, "y": 0}]
    (tmp_path / "land.world").write_text(json.dumps({"type": "world", "maps": maps}))
    player = play(tmp_path / "land.world")
    width = player.world.grid.width
    push(player, "Edit", "Map", "+")
    answer(player, "Keep its size")
    assert not player.window.session.unsaved
    push(player, "+")
    answer(player, "Resize it anyway")
    push(player, "+")
    assert player.world.grid.width == width + 2
