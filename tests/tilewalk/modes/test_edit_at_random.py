"""Random clicks, keys and answers in the editor never crash it, and never lose an edit."""

import random

import pytest
from arcade import key

from levels import load_level
from tests.levels.maps import summary
from tests.levels.test_editing_sessions import write_game
from tests.tilewalk.modes.hands import ctrl, push, type_in
from tilewalk.widgets.dialogs import Prompt

# These leave the map, which other tests cover.
LEAVING = {"New", "Save as", "Try it"}
ANSWERS = "", "3", "-1", "7 by 5", "0 by 0", "red key", "a = 1, b", "#ff0000", "../x.png", 'é <&"'


def fiddle(player, chance):
    edit, grid = player.window.edit, player.world.grid
    player.draw()
    if isinstance(player.dialog, Prompt):
        type_in(player, chance.choice(ANSWERS))
    if player.dialog:
        player.press(chance.choice([key.KEY_1, key.ESCAPE]))
    elif player.window.current_view is not edit:
        push(player, "Edit")
    elif (roll := chance.random()) < 0.5:
        widget = chance.choice([edit.sidebar, edit.sidebar, *edit.own_widgets()])
        if rects := [rect for rect, button in widget.buttons if button.text not in LEAVING]:
            player.click_at(chance.choice(rects).center)
    elif roll < 0.9:
        a, b = ((chance.randint(-1, grid.width), chance.randint(-1, grid.height)) for _ in "ab")
        if not any(edit.is_covered(player.screen_point(cell)) for cell in (a, b)):
            player.drag(a, chance.choice([a, b]), shift=chance.random() < 0.15)
    else:
        player.press(chance.choice([key.ENTER, key.ESCAPE, key.DELETE, key.KEY_4, key.R]))
    player.update(0.05)


def assert_survives(player, seed, steps):
    chance, session = random.Random(seed), player.window.session
    original = session.level.path.read_bytes()
    push(player, "Edit")
    for _ in range(steps):
        fiddle(player, chance)
    while player.dialog:
        player.press(key.ESCAPE)
    push(player, "Edit", "Map")
    ctrl(player, key.S)
    assert summary(load_level(session.level.path))["objects"] == summary(session.level)["objects"]
    assert summary(load_level(session.level.path))["tiles"] == summary(session.level)["tiles"]
    assert session.editor.can_undo or session.editor.can_redo
    while session.editor.can_undo:
        ctrl(player, key.Z)
    ctrl(player, key.S)
    assert session.level.path.read_bytes() == original


@pytest.mark.parametrize(
    ("orientation", "infinite", "suffix"), [("orthogonal", 0, ".tmx"), ("isometric", 1, ".json")]
)
def test_random_input(play, tmp_path, orientation, infinite, suffix):
    path = write_game(tmp_path, orientation, infinite, suffix)
    assert_survives(play(path, size=(1000, 700)), orientation, steps=80)
