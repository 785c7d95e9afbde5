"""Random clicks, keys and answers in the editor never crash it, and never lose an edit."""

import random
import re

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


def test_outside_changes_are_loaded_unless_that_would_drop_an_edit(play, tmp_path):
    player = play(write_game(tmp_path, "orthogonal", 0, ".tmx"), size=(1000, 700))
    chance, session, outcomes = random.Random(1), player.window.session, set()
    for turn in range(6):
        for _ in range(12):
            fiddle(player, chance)
        while player.dialog:
            player.press(key.ESCAPE)
        push(player, "Edit")
        if turn % 2:
            session.editor.save(overwrite=True)
            session.watcher.ignore_changes()
        shown, was_dirty, path = summary(session.level), session.editor.dirty, session.level.path
        path.write_text(
            re.sub(r'value="Yard\d*"', f'value="Yard{turn}"', path.read_text("utf-8")), "utf-8"
        )
        player.wait(0.4)
        assert summary(session.level)["tiles"] == shown["tiles"]
        assert summary(session.level)["objects"] == shown["objects"]
        assert (session.level.map.properties["title"] == f"Yard{turn}") != was_dirty
        outcomes.add(was_dirty)
    assert outcomes == {False, True}
